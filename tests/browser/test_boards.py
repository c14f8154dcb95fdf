"""solve/ on several boards: the advice against brute force, and the page."""

import random
from collections import Counter
from functools import cache
from itertools import product
from math import log2
from statistics import mean

import pytest
from playwright.sync_api import expect

from generator.game.coloring import Row, color, words_that_fit
from generator.site.data.files import lexicon_data
from tests import plain
from tests.browser.player import enter, expect_state, final_word, sideways_scroll
from tests.browser.test_engine import LOAD
from tests.sites import visit

LINK = "solve/#v=1&boards=4&rows=salet.BBYBB.GBBBB.BBBBB.BYBBG"
LISTS = plain.random_game(4, 70, 50, 3, "abcdefghijklm").lists
PLENTY = 99


@pytest.fixture
def engine(page, two_lists):
    visit(page, two_lists, "data/")
    page.evaluate(LOAD, ["engine/lexicon", "engine/boards-advice"])
    page.evaluate("(data) => { globalThis.lexicon = new Lexicon(data); }", lexicon_data(LISTS))
    return page


def position(boards, guesses_left=PLENTY):
    return {"lefts": [[LISTS.index[word] for word in left] for left in boards], "guessesLeft": guesses_left}


def advice(engine, boards, guesses_left=PLENTY):
    return LISTS.guesses[engine.evaluate("(own) => finish(boardsGuess(lexicon, own))", position(boards, guesses_left))]


def random_positions(count, boards):
    """After two guesses, so that brute force reaches them."""
    chance = random.Random(boards)
    while count:
        guesses, answers = chance.sample(LISTS.guesses, 2), chance.sample(LISTS.answers.words, boards)
        lefts = [
            words_that_fit(LISTS.answers.words, [Row(own, color(own, word)) for own in guesses]) for word in answers
        ]
        if all(1 < len(left) <= 6 for left in lefts):
            count -= 1
            yield tuple(map(tuple, lefts))


def after(boards, guess, answers):
    return tuple(
        tuple(word for word in left if color(guess, word) == color(guess, answer))
        for left, answer in zip(boards, answers, strict=True)
        if answer != guess
    )


def mean_after(boards, guess):
    outcomes = Counter(after(boards, guess, answers) for answers in product(*boards))
    if boards in outcomes:
        return float("inf")
    return 1 + sum(count * fewest(left) for left, count in outcomes.items()) / outcomes.total()


@cache
def fewest(boards):
    if not boards:
        return 0
    last = [left[0] for left in boards if len(left) == 1]
    return min(mean_after(boards, guess) for guess in last[:1] or LISTS.guesses)


@pytest.mark.parametrize("boards", [1, 2, 3])
def test_the_advice_is_as_quick_as_brute_force_finds(engine, boards):
    losses = [mean_after(own, advice(engine, own)) - fewest(own) for own in random_positions(10, boards)]
    assert mean(losses) < 0.005


def test_the_estimate_is_the_plain_one(engine):
    first, second = next(random_positions(1, 2))
    boards = [first, second, first]
    found = engine.evaluate(
        """(own) => {
          const search = new BoardsSearch(lexicon, own);
          return lexicon.widest.words.map((guess) => search.estimate(search.boards, guess, search.codesOf(guess)));
        }""",
        position(boards),
    )

    def waste(guess, left, answer):
        return -1 if guess == answer else 0.5 * log2(len(after([left], guess, [answer])[0])) ** 0.7

    plainly = [sum(mean(waste(guess, left, word) for word in left) for left in boards) for guess in LISTS.guesses]
    assert found == pytest.approx(plainly)


def test_drawn_games_give_each_word_its_share_and_a_position_has_one_answer(engine):
    boards = [LISTS.answers.words[:20], LISTS.answers.words[20:45]]
    games = engine.evaluate("(own) => new BoardsSearch(lexicon, own).games(200)", position(boards))
    assert sorted(sorted(Counter(column).values()) for column in zip(*games, strict=True)) == [[8] * 25, [10] * 20]
    assert len(set(map(tuple, games))) > 140
    assert advice(engine, boards) == advice(engine, boards)


def test_with_no_guess_to_spare_it_goes_for_a_win(page, classic):
    """Five words differ in one tile. A probe is quickest, unless it would use the last guess."""
    visit(page, classic, "data/")
    page.evaluate(LOAD, ["ui/this-site", "engine/boards-advice"])
    left = [classic.lists.index[start + "ight"] for start in "flmnw"]
    found = [
        page.evaluate("(own) => finish(boardsGuess(lexicon, own))", {"lefts": [left], "guessesLeft": guesses_left})
        for guesses_left in (3, 1)
    ]
    assert [guess in left for guess in found] == [False, True]


def paint(page, row, board, coloring):
    tiles = page.get_by_role("group", name=f"Row {row}, board {board}.").get_by_role("button")
    for place, shade in enumerate(coloring):
        while tiles.nth(place).get_attribute("data-shade") != shade:
            tiles.nth(place).click()


def test_four_boards_are_played_to_the_end_on_a_phone(page, as_built):
    answers = ["world", "spoon", "crumb", "about"]
    page.set_viewport_size({"width": 375, "height": 667})
    visit(page, as_built, "solve/")
    page.get_by_text("Several boards").click()
    page.get_by_role("radio", name="4", exact=True).check()
    expect(page.get_by_label("Hard")).to_be_hidden()
    enter(page, "salet")
    guesses, rows = ["salet"], []
    while True:
        colorings = ["-" if answer in guesses[:-1] else color(guesses[-1], answer) for answer in answers]
        expect(page.locator(".picker:visible")).to_have_count(4 - colorings.count("-"))
        for tile in page.locator(".picker:visible .tile:first-child").all():
            expect(tile).to_be_in_viewport(ratio=1)
            assert min(tile.bounding_box()["width"], tile.bounding_box()["height"]) >= 40
        for board, coloring in enumerate(colorings, 1):
            if coloring == "GGGGG":
                page.get_by_role("button", name=f"Row {len(guesses)} won board {board}").click()
            elif coloring != "-":
                paint(page, len(guesses), board, coloring)
        rows.append(".".join([guesses[-1], *colorings]))
        expect_state(page, "solve/", boards="4", rows=",".join(rows))
        assert sideways_scroll(page) == 0
        if set(answers) <= set(guesses):
            break
        expect(final_word(page)).to_be_in_viewport(ratio=1)
        guesses.append(final_word(page).text_content().lower())
        page.get_by_role("button", name="I played it").press("Enter")
    assert len(guesses) <= 9
    expect(page.locator(".advice-card")).to_contain_text(f"All boards, in {len(guesses)} guesses.")


def test_both_editions_use_the_classic_list_whatever_the_mode(page, as_built, classic):
    counts = [len(words_that_fit(classic.lists.answers.words, [Row("salet", own)])) for own in LINK.split(".")[1:]]
    advised = []
    for site, more in [(as_built, "&mode=hard&list=all"), (classic, "")]:
        visit(page, site, LINK + more)
        headings = [f"Board {board}: {count} words left" for board, count in enumerate(counts, 1)]
        expect(page.locator(".advice-details h3")).to_have_text(headings)
        expect(page.locator("#rows div small")).to_have_text([f"{count} left" for count in counts])
        expect(page.locator(".advice-card")).to_contain_text("2,309 classic answers, all equally likely")
        advised.append(final_word(page).text_content())
    assert advised[0] == advised[1]


def test_a_boards_last_word_is_played_and_each_board_falls_back_alone(page, classic):
    visit(page, classic, "solve/#v=1&boards=2&rows=slate.BBBYG.BBGBB,chirp.BBBGB.BBYBY")
    first, second = (page.locator(".advice-details > div").nth(at) for at in (0, 1))
    expect(first).to_contain_text("No word on the answer list fits")
    expect(first.locator("li")).to_have_text(["METRE", "OUTRE"])
    expect(second).not_to_contain_text("No word on the answer list fits")
    expect(final_word(page)).to_have_text("PIANO")
    expect(page.locator(".advice-card")).to_contain_text("It is the last word left on board 2. This is guess 3 of 7.")
    page.get_by_role("button", name="It won board 2").click()
    enter(page, "metre")
    expect_state(page, "solve/", rows="slate.BBBYG.BBGBB,chirp.BBBGB.BBYBY,piano.BBBBB.GGGGG,metre.BBBGG.-")


def test_a_keepers_list_is_played_without_its_avoided_words(page, two_lists):
    visit(page, two_lists, "solve/#v=1&boards=8")
    expect(final_word(page)).to_be_visible()
    assert final_word(page).text_content() not in {"MILE", "MILK", "FUZZ"}
    expect(page.locator(".advice-card")).to_contain_text("This is guess 1 of 13.")
    visit(page, two_lists, "solve/#v=1&boards=2&rows=pile.BGGG.BBBG")
    expect(final_word(page)).to_have_text("MILE")


@pytest.mark.parametrize(
    ("state", "line"),
    [
        ("boards=3", "A game has 1, 2, 4 or 8 boards."),
        ("boards=2&rows=coal.BBYB", "should have 2 colorings."),
        ("rows=coal.BBYB.BBBB", "should have 1 coloring."),
        ("rows=coal.-", "lacks a whole coloring."),
        ("boards=2&rows=coal.BBYB.-", "Row 1 has no colors on board 2."),
        ("boards=2&rows=coal.BBYB.GGGY", "No word fits board 2 yet."),
        ("boards=2&rows=coal.BBYB.GGGY,fuzz.BBBB.BBBB", "Check board 2."),
        ("boards=2&rows=" + ",".join(["coal.BBYB.BBYB"] * 6), "Too few guesses are left to win every board"),
    ],
)
def test_what_is_wrong_with_a_game_is_named(page, two_lists, state, line):
    visit(page, two_lists, "solve/#v=1&" + state)
    expect(page.locator(".play, #link-problem").filter(has_text=line)).to_be_visible()
