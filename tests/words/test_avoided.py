import pytest
from typer import Typer

from generator.commands.build import build
from generator.errors import UserError
from generator.resources import bundled
from generator.site.plan import coverage_warning
from generator.site.translation.catalogs import shipped_catalogs
from generator.words.avoided import BUNDLED_LISTS
from generator.words.load import WordOptions, load_word_lists


def load(**options):
    lines = []
    return load_word_lists(WordOptions(**options), lines.append).avoided, lines


def warning(**options):
    return coverage_warning(options.get("avoid"), load_word_lists(WordOptions(**options)))


def test_every_shipped_language_has_a_list():
    files = {path.stem for path in (bundled("data") / "avoided").iterdir()}
    assert files == set(BUNDLED_LISTS.values()) == {"en", *shipped_catalogs()}


@pytest.mark.parametrize("code", BUNDLED_LISTS.values())
def test_a_bundled_list_is_tidy(code):
    words = (bundled("data") / "avoided" / f"{code}.txt").read_text("utf-8").splitlines()
    assert words == sorted(set(words))
    assert all(word.isalpha() and word.islower() for word in words)
    assert set(range(4, 11)) <= set(map(len, words)) <= set(range(2, 11))


def test_the_default_game_avoids_slurs_and_obscenities_but_not_ordinary_words():
    lists = load_word_lists(WordOptions())
    assert {"cunts", "fagot", "nigga"} <= lists.avoided <= set(lists.guesses)
    assert not lists.avoided & {"penis", "prick", "queer", "screw", "semen", "spade"}
    assert load() == load(avoid="english") == (lists.avoided, [])
    assert load(avoid="none") == (set(), [])


def test_matches_in_own_files_are_counted_but_not_named(write):
    path = write("negro\nverde\nputas")
    avoided, lines = load(answers=path)
    assert avoided == {"negro", "putas"}
    assert len(lines) == 2 and "2 words" in lines[1] and "--avoid none" in lines[1]
    assert not any(word in lines[1].lower() for word in avoided)
    assert load(answers=path, avoid="english") == (avoided, lines[:1])
    assert len(load(answers=write("crane\nslate"), guesses="all")[1]) == 1


@pytest.mark.parametrize(
    ("language", "rude", "innocent"),
    [
        ("pt", "cagas cague fodeu merda mijou porra putas", "negro porta veado pinto meada"),
        ("pt-BR", "CAGÃO cuzao viado", "bicho pedra"),
        ("pt_PT", "cona foda", "coco pica rola"),
        ("pt", "cagada caguei", "cágado cacete"),
        ("pt", "cu", "eu nu"),
        ("es", "cagar cojón jodió mearé verga", "negro coger cojín pollo meato"),
        ("es-MX", "coño culo joto", "cono jota paja"),
        ("es-419", "chingada pendejos", "conchita culebras"),
        ("de", "arsch FOTZE huren neger nutte mösen", "vögel möhre busen moses niger"),
        ("de-CH", "scheisse scheißen", "scheiben schießen"),
        ("en-GB", "negro wanks", "verde cagas"),
    ],
)
def test_a_language_avoids_its_own_obscenities_but_not_its_ordinary_words(write, language, rude, innocent):
    path = write("\n".join(f"{innocent} {rude}".split()))
    lists = load_word_lists(WordOptions(path, language=language))
    assert len(lists.guesses) == len(f"{innocent} {rude}".split())
    assert lists.avoided == set(lists.language.fold(rude).split())
    assert warning(answers=path, language=language) is None


def test_the_report_names_the_list_that_matched(write):
    _, lines = load(answers=write("cagas\ntermo"), language="pt")
    assert lines[1].startswith("The Portuguese list of slurs and obscenities matches 1 word of yours.")


@pytest.mark.parametrize(
    ("language", "avoid", "avoided"),
    [("es", "english", {"negro"}), ("pt", "none", set()), (None, "portuguese", {"cagão", "cuzao"})],
)
def test_a_named_list_outranks_the_language(write, language, avoid, avoided):
    options = {"answers": write("negro\nverde\ncagão\ncuzao"), "language": language, "avoid": avoid}
    assert load(**options)[0] == avoided
    assert warning(**options) is None


@pytest.mark.parametrize("language", ["pt", "fr"])
def test_the_bundled_words_keep_the_english_list_in_any_language(write, language):
    english = load()[0]
    assert load(language=language)[0] == english and warning(language=language) is None
    assert load(answers=write("negro\nverde"), guesses="all", language=language)[0] == english - {"negro"}


def test_a_language_with_no_list_is_told_that_nothing_is_avoided(write):
    options = {"answers": write("negro\nmerde"), "language": "fr-CA"}
    assert not load(**options)[0]
    assert "for fr, so none of your words is avoided" in warning(**options) and "--avoid FILE" in warning(**options)
    assert warning(**options, avoid="none") is warning(**options, avoid=write("merde", "avoid")) is None


def test_words_of_no_stated_language_are_told_that_only_english_is_avoided(write):
    told = warning(answers=write("cagas\ntermo"))
    assert "only English" in told and "--avoid english, portuguese, spanish, german, none or FILE" in told
    assert warning() is warning(answers=write("1+2=3\n2+2=4")) is None


def test_the_build_prints_the_warning_before_it_computes(write, tmp_path, monkeypatch, capsys):
    def stop(*arguments):
        raise InterruptedError

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("generator.site.build.build_site", stop)
    app = Typer()
    app.command()(build)
    with pytest.raises(InterruptedError):
        app(["--answers", write("merde\nverre"), "--language", "fr"], standalone_mode=False)
    assert "none of your words is avoided" in " ".join(capsys.readouterr().err.split())


@pytest.mark.parametrize(
    "content",
    [
        "IRMÃO\nsol\ntermo\nausente\nzzzzz",
        "irmao\n\ntermo",
        "irmao termo\nsol\nmar",
        "# ours\nirmão, sol; termo",
        '{"mild": ["irmão", "sol"], "strong": ["termo"]}',
        '{"irmão": "rude", "termo": "rude"}',
        "word,why\nirmão,rude\ntermo,rude".encode("utf-16"),
    ],
)
def test_an_owners_file_replaces_the_list(write, content):
    answers = write("irmão\ntermo\nnegro\nverde", "answers")
    assert load(answers=answers, language="pt", avoid=write(content))[0] == {"irmao", "termo"}


@pytest.mark.parametrize("content", ["", "\n", "# none yet\n", "[]"])
def test_an_empty_file_avoids_nothing(write, content):
    assert load(avoid=write(content)) == (set(), [])


def test_a_missing_file_is_refused_with_the_names_that_work(tmp_path):
    with pytest.raises(UserError, match=r"gone: there is no such file.*english, portuguese, spanish, german or none"):
        load(avoid=str(tmp_path / "gone"))
