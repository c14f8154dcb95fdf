"""Links that people have shared, settings that their browsers hold, and the CSV of an opener's page."""

import re
from math import log2

import pytest

from generator.game.coloring import Row
from generator.search.budgets import Effort
from tests.plain import buckets
from tests.stored import screen
from tests.stored.screen import assert_shows, store_settings, visit
from tests.trap_game import (
    ANSWERS,
    GUESSES,
    TRAP,
    assert_csv,
    csv_rows,
    figures,
    legal_in_hard_mode,
    lowest_total,
    most_bits,
)

# v=1&rows=bike.BBGG,cake.BGGG&answer=lake&mode=hard&list=guesses
HIDDEN = "dj0xJnJvd3M9YmlrZS5CQkdHLGNha2UuQkdHRyZhbnN3ZXI9bGFrZSZtb2RlPWhhcmQmbGlzdD1ndWVzc2Vz"


@pytest.fixture
def address(trap_site):
    return trap_site.url


@pytest.fixture(scope="module")
def accented(own_site):
    """A quick site whose words need slugs."""
    return own_site(["con", "mão", "pão", "sol"], effort=Effort.QUICK).url


def choices(page):
    return screen.choice(page, "mode"), screen.choice(page, "list")


def sorted_words_left(page):
    return sorted(screen.words_left(page))


def downloaded(page):
    with page.expect_download() as download:
        screen.download_button(page).click()
    return download.value.suggested_filename, download.value.path().read_text("utf-8")


@pytest.mark.parametrize("path", ["", "solve/"])
def test_a_game(page, address, path):
    visit(page, f"{address}{path}#v=1&rows=bake.BGGG&mode=normal&list=answers")
    assert_shows(page, screen.board, ["bake.BGGG"])
    assert_shows(page, sorted_words_left, TRAP)
    assert_shows(page, lambda page: screen.advised(page) in ("calm", "flew", "warm"), True)
    assert choices(page) == ("normal", "answers") and not screen.is_familiar_only(page)


@pytest.mark.parametrize("path", ["", "solve/"])
@pytest.mark.parametrize(("names", "mode"), [("mode=hard", "hard"), ("mode=normal&familiar=1", "normal")])
def test_hard_mode_and_familiar_words_rule_out_the_probes(page, address, path, names, mode):
    visit(page, f"{address}{path}#v=1&rows=bake.BGGG&list=answers&{names}")
    assert_shows(page, lambda page: screen.advised(page) in ANSWERS, True)
    assert (screen.choice(page, "mode"), screen.is_familiar_only(page)) == (mode, "familiar" in names)


def test_several_rows_in_strict_mode_on_the_wider_list(page, address):
    visit(page, address + "solve/#v=1&rows=bike.BBBB,flew.BYBB&mode=strict&list=guesses")
    assert_shows(page, screen.board, ["bike.BBBB", "flew.BYBB"])
    assert_shows(page, screen.advised, "calm")
    assert choices(page) == ("strict", "guesses")


def test_a_coloring_of_an_opener(page, address):
    visit(page, address + "opener/bake/#BGGG")
    assert_shows(page, screen.board, ["bake.BGGG"])
    assert_shows(page, sorted_words_left, TRAP)


@pytest.mark.parametrize("path", ["opener/p_e3_o/#BGG", "#v=1&rows=p_e3_o.BGG", "solve/#v=1&rows=p_e3_o.BGG"])
def test_a_slug(page, accented, path):
    visit(page, accented + path)
    assert_shows(page, screen.board, ["pão.BGG"])
    assert_shows(page, screen.advised, "mão")


def test_a_review_of_a_win(page, address):
    visit(page, address + "review/#v=1&rows=bike.BBGG,lake.GGGG&mode=normal&list=answers")
    assert_shows(page, screen.reviewed_rows, ["bike.BBGG", "lake.GGGG"])
    assert choices(page) == ("normal", "answers")


@pytest.mark.parametrize("names", ["rows=bike.BBGG,cake.BGGG&answer=lake&mode=hard&list=guesses", f"hidden={HIDDEN}"])
def test_a_review_with_an_answer_in_the_open_or_hidden(page, address, names):
    visit(page, f"{address}review/#v=1&{names}")
    if names.startswith("hidden"):
        screen.reveal_button(page).wait_for()
        assert not re.search("bike|cake|lake", re.sub(r"\s", "", page.inner_text("body").lower()))
        screen.reveal_button(page).click()
    assert_shows(page, screen.reviewed_rows, ["bike.BBGG", "cake.BGGG"])
    assert (screen.reviewed_answer(page), *choices(page)) == ("lake", "hard", "guesses")


@pytest.mark.parametrize(("listed", "view"), [("answers", "overlaid"), ("guesses", "apart")])
def test_a_comparison(page, address, listed, view):
    visit(page, f"{address}compare/#v=1&openers=wake,crib,role&list={listed}&view={view}")
    assert_shows(page, screen.compared, ["wake", "crib", "role"])
    assert (screen.lost_list(page) or screen.choice(page, "list"), screen.choice(page, "view")) == (listed, view)


def test_stored_settings_hold_until_a_link_says_otherwise(page, address):
    store_settings(page, address, palette="contrast", mode="hard", list="guesses", familiar=True, opener="role")
    visit(page, address)
    assert_shows(page, lambda page: [row.partition(".")[0] for row in screen.board(page)], ["role"])
    assert screen.choice(page, "mode") == "hard" and screen.is_familiar_only(page) and screen.is_high_contrast(page)
    assert screen.lost_list(page) == "guesses"
    visit(page, address + "solve/")
    assert choices(page) == ("hard", "guesses")
    visit(page, address + "solve/#v=1&rows=bake.BGGG&mode=normal&list=answers")
    assert choices(page) == ("normal", "answers")


def follow_up_columns(row, left, ending):
    """Ties may go to any word, so the row's own words are checked for being among the best."""
    played = Row(row["opener"], row["coloring"])
    legal = legal_in_hard_mode(played) if ending else GUESSES
    totals = {word: lowest_total(word, left, [played], bool(ending)) for word in legal}
    total, informative = min(totals.values()), figures(row["most_bits" + ending], left)
    assert totals[row["soonest" + ending]] == total and informative["bits"] == pytest.approx(most_bits(left, legal))
    columns = {"most_bits": str} | {f"most_bits_{name}": informative[name] for name in ("bits", "buckets", "largest")}
    columns |= {"soonest": str, "total": total, "mean": total / len(left), "worst": int, "proven": bool}
    return {name + ending: value for name, value in columns.items()}


def test_the_csv_of_an_opener(page, address):
    visit(page, address + "opener/mile/")
    name, text = downloaded(page)
    rows, expected = csv_rows(text), buckets("mile", ANSWERS)
    assert name == "mile.csv" and sorted(row["coloring"] for row in rows) == sorted(expected)
    for row in rows:
        left = expected[row["coloring"]]
        columns = {"opener": "mile", "coloring": str, "words_left": len(left), "chance": len(left) / len(ANSWERS)}
        columns["bits_gained"] = log2(len(ANSWERS) / len(left))
        if row["coloring"] == "GGGG":
            assert row["most_bits"] == row["total"] == row["soonest_hard"] == ""
        else:
            columns |= follow_up_columns(row, left, "") | follow_up_columns(row, left, "_hard")
        assert_csv(row, columns)


def test_the_csv_of_an_opener_on_a_quick_site(page, accented):
    visit(page, accented + "opener/p_e3_o/")
    name, text = downloaded(page)
    informative = "most_bits,most_bits_bits,most_bits_buckets,most_bits_largest"
    hard = informative.replace(",", "_hard,") + "_hard"
    assert text.startswith(f"\ufeffopener,coloring,words_left,chance,bits_gained,{informative},{hard}")
    assert name == "p_e3_o.csv" and "\npão,BGG,1,0.25,2" in text
