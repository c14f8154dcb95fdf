"""The fields of `rank`, `next`, `solve` and `review`, which scripts read, against the plain rules."""

from math import log2

import pytest

from generator.game.coloring import Row
from tests.command import printed, printed_csv, printed_json
from tests.plain import buckets, color
from tests.trap_game import (
    ANSWERS,
    GUESSES,
    OWN_LISTS,
    TRAP,
    assert_csv,
    assert_json,
    csv_rows,
    figures,
    legal_in_hard_mode,
    lowest_total,
    most_bits,
)


def words_of(records):
    return [record["word"] for record in records]


def play(word, total, count, worst=int, proven=bool):
    return {"word": word, "total": total, "mean": total / count, "worst": worst, "proven": proven}


def test_rank_as_json(home):
    records = printed_json(home, "rank", *OWN_LISTS, "--top", 0, "--by", "word")
    for record, word in zip(records, sorted(GUESSES), strict=True):
        assert_json(record, figures(word, ANSWERS))


@pytest.mark.parametrize("field", ["bits", "buckets", "largest", "singletons", "expected_left", "is_answer"])
def test_rank_as_csv_by_each_field(home, field):
    rows = printed_csv(home, "rank", *OWN_LISTS, "--by", field, "--top", 13)
    for row in rows:
        assert_csv(row, figures(row["word"], ANSWERS))
    values = [figures(word, ANSWERS)[field] for word in GUESSES]
    best_first = sorted(values, reverse=field not in ("largest", "expected_left"))
    assert [figures(word, ANSWERS)[field] for word in words_of(rows)] == pytest.approx(best_first[:13])


def test_next_as_json(home):
    advice = printed_json(home, "next", "bake", "BGGG", *OWN_LISTS)
    assert_json(advice, {"remaining": TRAP, "also_possible": [], "suggestions": list, "best": dict})
    most_first = sorted((figures(word, TRAP)["bits"] for word in GUESSES), reverse=True)
    assert [record["bits"] for record in advice["suggestions"]] == pytest.approx(most_first[:10])
    for record in advice["suggestions"]:
        assert_json(record, figures(record["word"], TRAP))
    totals = {word: lowest_total(word, TRAP, [Row("bake", "BGGG")]) for word in GUESSES}
    assert_json(advice["best"], play(str, min(totals.values()), len(TRAP)))
    assert totals[advice["best"]["word"]] == min(totals.values())


@pytest.mark.parametrize(
    ("flags", "allowed"),
    [
        ([], GUESSES),
        (["--hard"], legal_in_hard_mode(Row("mile", "BBBG"))),
        (["--strict"], buckets("mile", GUESSES)["BBBG"]),
        (["--familiar"], ANSWERS),
    ],
)
def test_next_as_csv_in_each_mode(home, flags, allowed):
    rows = printed_csv(home, "next", "mile", "BBBG", *OWN_LISTS, "--top", 0, *flags)
    assert sorted(words_of(rows)) == sorted(allowed)
    for row in rows:
        assert_csv(row, figures(row["word"], buckets("mile", ANSWERS)["BBBG"]))


def test_next_searches_in_hard_mode(home):
    advice = printed_json(home, "next", "mile", "BBBG", *OWN_LISTS, "--hard", "--top", 2)
    assert len(advice["suggestions"]) == 2
    assert_json(advice["best"], play(str, 15, 5, worst=5))


def test_next_reads_every_notation(home):
    rows = ["CRIB", "bbbb", "warm", "0200", "flew", ".YY.", "mole", "⬛⬜🟨🟩", "like", "GBGG"]
    assert printed_json(home, "next", *rows, *OWN_LISTS)["remaining"] == ["lake"]


def test_next_has_nothing_to_suggest_after_a_win(home):
    advice = printed_json(home, "next", "bake", "GGGG", *OWN_LISTS)
    assert_json(advice, {"remaining": ["bake"], "suggestions": [], "best": type(None), "advised": type(None)})


def test_next_moves_on_to_the_other_words_when_no_answer_fits(home):
    advice = printed_json(home, "next", "warm", "BGBG", *OWN_LISTS)
    assert_json(advice, {"remaining": [], "also_possible": ["calm"], "advised": "calm", "answers": "guesses"})


def test_next_on_classic_lists_the_other_words_that_fit_familiar_ones_first(home):
    advice = printed_json(home, "next", "piano", "BBGGG", "--answers", "classic")
    assert (advice["remaining"], advice["also_possible"]) == ([], ["guano", "beano", "cyano", "grano", "llano"])


@pytest.mark.parametrize(("opener", "flags"), [("bake", []), ("mile", ["--hard"])])
def test_solve_proves_a_total_and_writes_its_tree(home, opener, flags):
    record = printed_json(home, "solve", opener, *OWN_LISTS, "--exact", "--tree", "tree.txt", *flags)
    games = [line.split(",") for line in (home / "tree.txt").read_text().splitlines()]
    total = lowest_total(opener, hard=bool(flags))
    assert_json(record, play(opener, total, len(ANSWERS), worst=max(map(len, games)), proven=True))
    assert [game[-1] for game in games] == ANSWERS
    assert {game[0] for game in games} == {opener} and sum(map(len, games)) == total


def test_solve_as_csv(home):
    [row] = printed_csv(home, "solve", "mile", *OWN_LISTS)
    assert_csv(row, play("mile", lowest_total("mile"), len(ANSWERS)))


def first_row_reviewed():
    """BIKE against LAKE is BBGG, which leaves the trap."""
    expected, best = figures("bike", ANSWERS)["bits"], most_bits(ANSWERS, GUESSES)
    return {
        "guess": "bike",
        "coloring": "BBGG",
        "before": 12,
        "after": 6,
        "bits": 1.0,
        "expected_bits": expected,
        "best_guess": "calm",
        "best_bits": best,
        "skill": expected / best,
        "rank": 1 + sum(figures(word, ANSWERS)["bits"] > expected + 1e-9 for word in GUESSES),
        "luck": 1 - expected,
        "share_worse": 0.0,
        "tile_bits": [log2(12 / 10), log2(12 / 9), log2(12 / 9), 0.0],
        "tile_bits_in_order": [log2(12 / 10), log2(10 / 8), log2(8 / 6), 0.0],
    }


def test_review_as_json(home):
    review = printed_json(home, "review", "bike", "cake", "lake", *OWN_LISTS)
    assert_json(review, {"answers": "answers", "rows": list})
    first, second, last = review["rows"]
    assert_json(first, first_row_reviewed())
    assert_json(second, {"coloring": "BGGG", "before": 6, "after": 5, "best_bits": most_bits(TRAP, GUESSES)})
    assert_json(last, {"guess": "lake", "coloring": "GGGG", "after": 1, "share_worse": 0.8})


def test_review_as_csv_in_hard_mode_with_an_answer(home):
    first, second = printed_csv(home, "review", "bike", "cake", *OWN_LISTS, "--answer", "lake", "--hard")
    assert_csv(first, first_row_reviewed())
    assert second["coloring"] == color("cake", "lake")
    assert float(second["best_bits"]) == pytest.approx(most_bits(TRAP, legal_in_hard_mode(Row("bike", "BBGG"))))


@pytest.mark.parametrize(("source", "star"), [("grid.txt", ""), ("-", "*")])
def test_review_reads_a_grid_whose_star_means_hard_mode(home, source, star):
    grid = f"Wordle 1,234 3/6{star}\n\n⬛⬛🟩🟩\n⬛🟩🟩🟩\n🟩🟩🟩🟩\n"
    (home / "grid.txt").write_text("" if star else grid, "utf-8")
    rows = printed_json(home, "review", "bike", "cake", "lake", *OWN_LISTS, "--grid", source, stdin=grid * len(star))[
        "rows"
    ]
    assert [row["coloring"] for row in rows] == ["BBGG", "BGGG", "GGGG"]
    legal = legal_in_hard_mode(Row("bike", "BBGG")) if star else GUESSES
    assert rows[1]["best_bits"] == pytest.approx(most_bits(TRAP, legal))


def test_review_widens_the_list_for_an_answer_outside_it(home):
    review = printed_json(home, "review", "bike", "calm", *OWN_LISTS)
    assert (review["answers"], review["rows"][0]["before"]) == ("guesses", len(GUESSES))


def test_a_word_that_starts_like_a_flag_or_a_formula(home):
    (home / "sums.txt").write_text("-1+2=1\n-2+3=1\n9+1=10\n")
    [row] = csv_rows(printed(home, "solve", "--answers", "sums.txt", "--format", "csv", "--", "-1+2=1"))
    assert_csv(row, play("'-1+2=1", 5, 3, worst=2))
