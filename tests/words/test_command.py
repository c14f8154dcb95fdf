import json


def test_json_goes_to_stdout_and_the_report_to_stderr(atlas, write):
    done = atlas("words", write("palavra\nIRMÃO\nirmao\ntermo"), "--language", "pt", "--format", "json")
    assert json.loads(done.stdout) == {"words": ["irmão", "termo"], "dropped": {"header": 1, "duplicate": 1}}
    assert "kept 2 words" in done.stderr


def test_csv_is_safe_in_a_spreadsheet_and_reads_back(atlas, write, read):
    words = ["-1+23", '<b>&"', "=1+23"]
    done = atlas("words", write("\n".join(words)), "--format", "csv")
    assert done.stdout == 'word\n\'-1+23\n"<b>&"""\n\'=1+23\n'
    assert read(done.stdout).words == words


def test_a_bundled_list(atlas):
    done = atlas("words", "classic")
    assert (len(done.stdout.split()), done.stderr) == (2309, "")


def test_a_refusal_is_one_line(atlas, write):
    done = atlas("words", write("été\nirmão".encode("cp1252"), "odd\x1b[2Jname"))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "--length" in done.stderr
    assert "\x1b" not in done.stderr
