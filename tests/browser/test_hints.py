"""solve/ with "Hints only": one step more at each tap, and nothing before it is asked for."""

import re

import pytest
from playwright.sync_api import expect

import wordle_atlas
from generator.game.coloring import Row, words_that_fit
from generator.numerals import percent
from tests.browser.player import enter, final_word, settle, tap
from tests.sites import visit

TRAP = [Row("slate", "BBBYB"), Row("round", "BBBBB"), Row("pitch", "BGYBY")]


def open_hints(page, site, rows, more=""):
    visit(page, site, f"solve/#v=1&hints=1&rows={','.join(map('.'.join, rows))}{more}")
    expect(page.locator(".advice-card .count")).to_be_visible()


def press(page, name):
    """By key, since a second tap in one place would be taken for a double tap."""
    page.get_by_role("button", name=name).press("Enter")


def words_on(page, site):
    """Every word in capitals in the title or the markup, shown or not, also where it is spelled tile by tile."""
    markup = page.title() + page.locator("main").inner_html()
    found = re.findall(
        rf"\b[A-Z]{{{site.lists.length}}}\b", markup + re.sub("<[^>]*>", "", markup.replace("><span", ""))
    )
    return {word.lower() for word in found} & set(site.lists.guesses)


def verdict(page, word):
    page.locator("#guess").fill(word)
    expect(page.locator("#message")).to_contain_text(word.upper())
    settle(page)
    return page.locator("#message")


def test_each_tap_shows_one_step_and_no_word_comes_before_the_last(page, classic):
    left, card = words_that_fit(classic.lists.answers.words, TRAP), page.locator(".advice-card")
    assert set(left) == {"fight", "might", "tight", "wight"}
    open_hints(page, classic, TRAP, "&explore=")
    for button, new, later in [
        (None, "4 words left", "trap"),
        ("Give me a hint", "repeats a letter is 25.0%. It is a trap: the words left differ", "worth testing"),
        ("Show letters to test", "Letters worth testing: F, M and W.", "Wins in"),
    ]:
        if button:
            press(page, button)
        expect(card).to_contain_text(new)
        assert later not in card.text_content()
        assert words_on(page, classic) <= {guess for guess, _ in TRAP}
        expect(page.locator("[data-advice], .words, figure, table")).to_have_count(0)
    press(page, "Show the best guess")
    expect(final_word(page)).to_be_visible()
    expect(card).to_be_focused()
    assert words_on(page, classic) >= set(left)

    press(page, "I played it")
    tap(page, "YBBBB", row=3)
    expect(card.locator(".count")).to_have_text("1 word left")
    expect(page.locator("[data-advice], .words")).to_have_count(0)


def test_the_choice_is_remembered_and_holds_for_a_link(page, two_lists):
    visit(page, two_lists, "solve/")
    page.get_by_label("Hints only").check()
    visit(page, two_lists, "solve/#v=1&rows=coal.BBYB")
    expect(page.locator(".advice-card .count")).to_have_text("5 words left")
    expect(final_word(page)).to_have_count(0)
    page.get_by_label("Hints only").uncheck()
    expect(final_word(page)).to_be_visible()
    visit(page, two_lists, "solve/")
    expect(page.get_by_label("Hints only")).not_to_be_checked()


def test_the_hints_go_by_each_words_chance(page, as_built):
    rows, answers = [Row("slate", "BBBBY")], as_built.lists.answers
    weights = dict(zip(answers.words, answers.weights, strict=True))
    left = words_that_fit(answers.words, rows)

    def chance(test):
        return sum(weights[word] for word in left if test(word)) / sum(weights[word] for word in left)

    untried = sorted(set("".join(left)) - set("slate"), key=lambda own: abs(chance(lambda word: own in word) - 0.5))
    open_hints(page, as_built, rows)
    press(page, "Give me a hint")
    press(page, "Show letters to test")
    card = page.locator(".advice-card")
    expect(card).to_contain_text(f"repeats a letter is {percent(chance(lambda word: len(set(word)) < 5))}.")
    expect(card).not_to_contain_text("trap")
    expect(card.locator("b")).to_have_text(sorted(letter.upper() for letter in untried[:4]))


def test_the_last_word_comes_a_letter_at_a_time(page, classic):
    rows, card = [Row("slate", "BBGBB"), Row("corny", "BYBGB")], page.locator(".advice-card")
    open_hints(page, classic, rows)
    expect(card.locator(".count")).to_have_text("1 word left")
    for shown, letters in enumerate([[], ["P"], ["P", "I"]]):
        if shown:
            press(page, "Show a letter")
        expect(card.locator("b")).to_have_text(letters)
        assert words_on(page, classic) <= {"slate", "corny"}
    expect(card).to_contain_text("Tile 2 is I.")
    press(page, "Show the word")
    expect(final_word(page)).to_have_text("PIANO")


def test_a_word_in_mind_is_judged_without_naming_another(page, classic):
    rows = [Row("slate", "BBBBY")]

    def cost_of(word):
        return wordle_atlas.review("slate", word, "ember", answers="classic")["cost"][1]

    visit(page, classic, "solve/#v=1&rows=slate.BBBBY")
    expect(final_word(page)).to_be_visible()
    advised = final_word(page).text_content().lower()
    open_hints(page, classic, rows)
    for word, text in {
        advised: "good guess",
        "queue": "QUEUE goes against a clue, so it cannot win. Tile 5 is not E. It costs",
        "queer": f"QUEER is wasteful. It costs {cost_of('queer'):.2f} guesses",
        "fever": "FEVER is a good guess.",
    }.items():
        expect(verdict(page, word)).to_contain_text(text)
        assert words_on(page, classic) <= {"slate", word}
    enter(page, "dinxr")
    expect(page.locator("#message")).to_have_text("“dinxr” is not an allowed word.")


def test_a_probe_that_breaks_a_trap_is_good_though_it_cannot_win(page, classic):
    open_hints(page, classic, TRAP)
    expect(verdict(page, "tawaf")).to_contain_text("goes against a clue")
    expect(page.locator("#message")).to_contain_text("It is still a good guess")
    # It leaves TIGHT and WIGHT together, so one game in four takes a guess more.
    expect(verdict(page, "flame")).to_contain_text("It costs 0.25 guesses")


def test_one_likely_word_among_past_answers_is_no_trap(page, as_built):
    open_hints(page, as_built, [("slate", "BBYYB"), ("crony", "YBBBB"), ("patch", "BGGGG")])
    press(page, "Give me a hint")
    expect(page.locator(".advice-card")).to_contain_text("repeats a letter")
    expect(page.locator(".advice-card")).not_to_contain_text("trap")
    expect(verdict(page, "watch")).to_contain_text("It fits every clue, but is an unlikely answer.")


@pytest.mark.parametrize(("word", "text"), [("diner", "is a good guess"), ("fever", "It tells much less")])
def test_where_the_advice_goes_by_bits_so_does_the_verdict(page, classic, word, text):
    open_hints(page, classic, [Row("slate", "BBBBY")], "&mode=strict")
    expect(verdict(page, word)).to_contain_text(text)


def test_several_boards_give_hints_on_the_nearest(page, classic):
    open_hints(page, classic, [("salet", "BBBBB", "BYBBG")], "&boards=2")
    expect(page.locator(".advice-card")).to_contain_text("Board 2 has the fewest words left")
    expect(page.get_by_role("heading", name="Board 1: 221 words left")).to_be_visible()
    expect(verdict(page, "salet")).to_contain_text("That is so on every open board. It costs")
    for name in ["Give me a hint", "Show letters to test"]:
        press(page, name)
    assert words_on(page, classic) <= {"salet"}
    press(page, "Show the best guess")
    expect(final_word(page)).to_be_visible()
    expect(verdict(page, final_word(page).text_content())).to_contain_text("good guess")
