import csv
import io
import json
from math import log2

import pytest

from generator import __version__
from generator.words.load import WordOptions, load_word_lists
from tests import plain
from tests.command import run_apart

FIGURES = ["word", "bits", "buckets", "largest", "singletons", "expected_left", "is_answer"]


@pytest.fixture(autouse=True)
def on_the_classic_list(tmp_path):
    (tmp_path / "atlas.toml").write_text('answers = "classic"')


@pytest.fixture
def result(atlas):
    def run(line, **options):
        command, *arguments = line.split()
        done = atlas(command, "--format", "json", *arguments, **options)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


def bits_by_word(records):
    return [(record["word"], round(record["bits"], 6)) for record in records]


def test_version(atlas):
    assert atlas("--version").stdout == f"wordle-atlas {__version__}\n"


def test_rank(result):
    everything = result("rank --top 0")
    assert (len(everything), list(everything[0])) == (14_855, FIGURES)
    assert bits_by_word(everything[:1]) == [("tarse", 5.948975)]
    for field, best in [("largest", min), ("expected_left", min), ("buckets", max), ("word", min)]:
        assert result(f"rank --by {field} --top 1")[0][field] == best(record[field] for record in everything)


def test_next(result):
    advice = result("next crane ..... --top 0")
    assert len(advice["remaining"]) == 263
    assert bits_by_word(advice["suggestions"])[0] == ("slipt", 5.677701)
    assert bits_by_word(filter(lambda record: record["is_answer"], advice["suggestions"]))[0] == ("spilt", 5.640498)


def test_next_in_each_mode(result):
    normal, hard = result("next TARSE bgbby"), result("next tarse 02001 --hard")
    assert len(normal["remaining"]) == 14
    assert bits_by_word(normal["suggestions"])[0] == ("lynch", 3.378783)
    assert bits_by_word(hard["suggestions"])[0] == ("lance", 2.842371)
    assert ("labne", 2.842371) in bits_by_word(hard["suggestions"])
    strict = result("next slate BBBBY --strict --top 0")
    assert (len(strict["suggestions"]), strict["best"]) == (942, None)


@pytest.mark.parametrize(("flag", "total"), [("", 459), ("--hard", 470)])
def test_next_finds_the_lowest_total(result, flag, total):
    best = result(f"next slate BBBBY {flag}")["best"]
    assert (best["total"], best["mean"], list(best)) == (
        total,
        total / 164,
        ["word", "total", "mean", "worst", "proven"],
    )


def test_next_keeps_to_familiar_words(result):
    lists = load_word_lists(WordOptions())
    advice = result("next slate BBBBB --familiar")
    assert {advice["best"]["word"], *(own["word"] for own in advice["suggestions"])} < set(lists.guesses[:3166])


def test_a_proof_among_familiar_words_says_so(atlas):
    assert (
        "615 in all, 4 at worst (proven among familiar words)" in atlas("next", "slate", "BBBBB", "--familiar").stdout
    )


def test_next_counts_every_losing_word(atlas):
    rows = [part for word in ("fuzzy", "vivid", "mamma", "queue", "kayak") for part in (word, "BBBBB")]
    [line] = [line for line in atlas("next", *rows).stdout.splitlines() if "can lose" in line]
    assert "63 words take more than 6" in line and line.endswith("and 33 more")


def test_only_commands_that_build_the_whole_table_refuse_a_huge_list(atlas, result, tmp_path):
    (tmp_path / "huge.txt").write_text("\n".join(f"{number:06}" for number in range(30_000)))
    assert result("next 012345 GGGGGB 012346 GGGGGB 012347 GGGGGB --hard --answers huge.txt")["best"]["word"].isdigit()
    assert "3.6 GB" in atlas("solve", "012345", "--answers", "huge.txt").stderr
    assert "3.6 GB" in atlas("rank", "--by", "mean", "--answers", "huge.txt").stderr


@pytest.mark.parametrize("line", ["--help", "next slate BBBBY"])
def test_pandas_stays_out_of_the_quick_commands(tmp_path, line):
    imported = run_apart(*line.split(), cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "typer" in imported and "pandas" not in imported and "pyarrow" not in imported


def test_next_shows_the_wider_lists(result, atlas):
    advice = result("next slate BBGBB corny BYBGB")
    assert (advice["remaining"], advice["also_possible"][0], advice["best"]["total"]) == (["piano"], "guano", 1)
    advice = result("next slate BBBYG chirp BBBGB")
    assert (advice["remaining"], sorted(advice["also_possible"])) == ([], ["entre", "metre", "outre", "terre"])
    assert "OUTRE" in atlas("next", "slate", "BBBYG", "chirp", "BBBGB").stdout


def test_review(result):
    rows = result("review salon posts boost morse horse worse --answers all")["rows"]
    assert [row["after"] for row in rows] == [616, 34, 19, 6, 5, 1]
    assert [round(row["bits"], 3) for row in rows] == [4.592, 4.179, 0.840, 1.663, 0.263, 2.322]
    assert sum(row["bits"] for row in rows) == pytest.approx(log2(14_855))
    assert [round(bits, 3) for bits in rows[1]["tile_bits"]] == [0.287, 0.400, 0, 0.418, 0]
    assert [round(bits, 3) for bits in rows[1]["tile_bits_in_order"]] == [0.287, 0.395, 2.678, 0.819, 0]
    assert all(sum(row["tile_bits_in_order"]) == pytest.approx(row["bits"]) for row in rows)
    # HORSE splits six words into one and five, and five of the six are as unlucky as this.
    assert (rows[4]["share_worse"], rows[5]["share_worse"]) == (0, 0.8)


@pytest.mark.slow
def test_review_grades_equal_guesses_equally(result):
    lance, labne = (result(f"review tarse {word} --answer haven --hard")["rows"][1] for word in ("lance", "labne"))
    assert (lance["skill"], lance["rank"]) == (labne["skill"], labne["rank"]) == (1, 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_review_reads_a_grid(result, home, encoding):
    (home / "grid").write_text("Wordle 1,010 X/6\n\n⬛⬛🟩🟩\n⬛🟩🟩🟩\n", encoding=encoding)
    line = "review bike cake --answers answers.txt"
    assert result(f"{line} --grid grid")["rows"] == result(f"{line} --answer lake")["rows"]


def test_review_moves_to_a_list_that_has_the_answer(atlas):
    done = atlas("review", "slate", "guano", "--grid", "-", "--format", "json", stdin="⬛⬛🟩⬛⬛\n🟩🟩🟩🟩🟩")
    assert "count the 3,158 extended answers" in done.stderr
    assert json.loads(done.stdout)["rows"][0]["before"] == 3158


def test_solve_writes_its_strategy(result, tmp_path):
    found = result("solve salet --hard --tree tree.txt")
    games = [line.split(",") for line in (tmp_path / "tree.txt").read_text().splitlines()]
    answers = load_word_lists(WordOptions()).answers.words
    assert plain.check_strategy(games, answers, hard=True) == found["total"] == 8097


def test_solve_takes_a_fixed_opening_and_a_limit(atlas, result, tmp_path):
    (tmp_path / "words.txt").write_text("bake\ncake\nfake\nlake\ncalf\nmilk\n")
    pair = result("solve milk calf --answers words.txt --tree tree.txt")
    assert (pair["words"], pair["total"], pair["worst"]) == (["milk", "calf"], 15, 3)
    assert {"milk", "milk,calf", "milk,calf,bake"} < set((tmp_path / "tree.txt").read_text().splitlines())
    assert result("solve milk,calf --answers words.txt") == pair
    assert result("solve calf --limit 2 --answers words.txt")["total"] == 11

    none = result("solve bake --limit 2 --answers words.txt --tree tree.txt")
    assert none == {"word": "bake", "total": None, "mean": None, "worst": None, "proven": True, "limit": 2}
    assert "milk,calf" in (tmp_path / "tree.txt").read_text()
    assert "no strategy always wins within 2" in atlas("solve", "bake", "--limit", "2", "--answers", "words.txt").stdout


def test_pairs(atlas, result, tmp_path):
    (tmp_path / "sums.txt").write_text("-1+3=2\n1+1=02\n=2+1-1\n2*3=06\n")
    figures = ["bits", "buckets", "largest", "expected_left"]
    every = result("pairs --answers sums.txt")
    assert (len(every), list(every[0]), every[0]["bits"]) == (6, ["words", *figures], 2)
    own = result("pairs 1+1=02 --by mean --top 2 --answers sums.txt")
    assert [(pair["words"][0], pair["total"], pair["mean"]) for pair in own] == [("1+1=02", 9, 2.25)] * 2
    assert "best found" in atlas("pairs", "--by", "mean", "--answers", "sums.txt").stdout
    rows = list(csv.reader(io.StringIO(atlas("pairs", "--answers", "sums.txt", "--format", "csv").stdout)))
    assert rows[0] == ["first", "second", *figures]
    assert {word for row in rows[1:] for word in row[:2]} == {"'-1+3=2", "'=2+1-1", "1+1=02", "2*3=06"}


def test_a_list_of_ones_own(atlas, result, tmp_path):
    (tmp_path / "sums.txt").write_text("-1+3=2\n1+1=02\n=2+1-1\n2*3=06\n")
    rows = list(csv.reader(io.StringIO(atlas("rank", "--answers", "sums.txt", "--format", "csv").stdout)))
    assert (rows[0], sorted(row[0] for row in rows[1:])) == (FIGURES, ["'-1+3=2", "'=2+1-1", "1+1=02", "2*3=06"])
    assert result("next --answers sums.txt -- -1+3=2 GGGGGG")["remaining"] == ["-1+3=2"]
    result("solve =2+1-1 --answers sums.txt --tree tree.csv")
    assert {"'=2+1-1,'-1+3=2", "'=2+1-1"} < set((tmp_path / "tree.csv").read_text().splitlines())
    (tmp_path / "pt.txt").write_text("irmão\nsagaz\nações\n", encoding="utf-8")
    assert result("solve IRMAO --answers pt.txt --language pt") | {"mean": 0} == {
        "word": "irmão",
        **{"total": 5, "mean": 0, "worst": 2, "proven": True},
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("next slatr BBBBB", "Nearest: SLATE"),
        ("next slat BBBBB", "4 tiles, not 5"),
        ("next slate BBXBB", "BBYGB, bbygb, 00120"),
        ("next slate", "SLATE has no coloring"),
        ("next rigor YGGGG", "cannot occur"),
        ("next slate BBBBB tales GGGGG", "Row 2, TALES GGGGG, leaves no word"),
        ("next slate BBBBY corny BBBBB --hard", "it must contain E"),
        ("next slate BBBBY --hard --strict", "two different modes"),
        ("next slate BBBBY --hrad", "--hrad"),
        ("review slate slate crane --answer slate", "after the game was won"),
        ("review slate --grid missing.txt", "missing.txt"),
        ("solve slate --tree no/such/tree.txt", "folder that exists"),
        ("solve stare cloud --hard", "Hard mode has no fixed openings"),
        ("pairs --hard", "Hard mode has no fixed pairs"),
        ("pairs slatr", "Nearest: SLATE"),
        ("solve stare stare", "STARE is given twice"),
        ("solve stare --limit 0", "--limit"),
        ("next -1+3=2 BBBBBB", "-- before the words"),
        ("rank --by luck", "expected_left"),
        ("rank --top -1", "--top"),
        ("build --effort heroic", "thorough"),
        ("build --base-url example.org", "https://"),
    ],
)
def test_a_mistake_gets_one_line(atlas, line, cause):
    done = atlas(*line.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
