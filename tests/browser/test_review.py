"""review/: a finished game, measured."""

import re

import pytest
from playwright.sync_api import expect

from generator.game.coloring import color
from tests.browser.player import advised, downloaded, expect_state, final_word, settle
from tests.sites import visit


def review(page, guesses, answer="", grid=""):
    for name, text in {"guesses": guesses, "answer": answer, "grid": grid}.items():
        page.locator(f"[name={name}]").fill(text)
    page.get_by_role("button", name="Review").click()


def test_each_guess_and_tile_is_measured(page, classic):
    visit(page, classic, "review/#v=1&list=all")
    review(page, "salon posts, boost morse horse worse")
    expect(page.get_by_role("heading", name="Won in 6 guesses")).to_be_in_viewport()
    expect(page.locator("#result")).to_be_focused()
    expect(page.locator(".left > b")).to_have_text([f"{left} left" for left in (616, 34, 19, 6, 5)])
    tables = page.locator(".tile-figures")
    expect(tables.first).to_be_hidden()
    expect(tables).to_contain_text([f"{bits:.3f} bits gained" for bits in (4.592, 4.179, 0.84, 1.663, 0.263, 2.322)])
    posts = tables.nth(1)
    expect(posts.locator("td:nth-child(2)")).to_contain_text(["0.287", "0.400", "0.000", "0.418", "0.000"])
    expect(posts.locator("td:nth-child(3)")).to_have_text(["0.287", "0.395", "2.678", "0.819", "0.000", "4.179"])
    whole, kept = (page.locator("#chopped rect").nth(at).bounding_box()["width"] for at in (0, 1))
    assert abs(kept / whole - 616 / 14_855) < 0.005

    # No opener is searched on this list.
    expect(page.locator(".cost").first).to_contain_text("Too many words were left")
    expect(page.locator("#sum")).to_contain_text("= 6. Par counts the guesses with no grade")
    first = page.locator(".cost", has_text="Too many words were left").count() + 1
    for part in (".verdict", "#summary .figures", ".share-text"):
        expect(page.locator(part)).to_contain_text(f"from guess {first} on", ignore_case=True)


def test_a_pasted_grid_gives_the_colors_and_the_mode(page, classic):
    visit(page, classic, "review/")
    grid = "Wordle 1,010 X/6*\n\n⬜⬜⬜⬜🟦\n" + ":black_large_square:" * 3 + ":large_green_square:" * 2
    review(page, "slate", grid=grid)
    expect(page.locator("#message")).to_contain_text("The grid has 2 rows")
    review(page, "slate diner", grid=grid)
    expect(page.locator(".left > b")).to_have_text(["164 left", "29 left"])
    expect(page.get_by_label("Hard", exact=True)).to_be_checked()
    expect(page.locator(".cost").last).to_have_text("No guess does better.")
    expect(page.locator("#workings td").nth(3)).to_have_text(f"{470 / 164:.2f}")
    expect(page.locator("#atlas-game")).to_contain_text("It needs the answer")


def test_an_answer_outside_the_list_moves_the_review(page, classic):
    visit(page, classic, "review/")
    review(page, "slate <b>hi")
    expect(page.locator("#message")).to_contain_text("“<b>hi” is not an allowed word")
    review(page, "slate corny", answer="guano")
    expect(page.locator("#result .notice")).to_contain_text("are counted over the 3,158 extended answers")
    expect(page.locator("#result .notice")).to_be_in_viewport()


@pytest.mark.detail
def test_an_answer_outside_todays_list_is_reviewed_too(page, as_built):
    answer = as_built.lists.showable(sorted(set(as_built.lists.guesses) - set(as_built.lists.answers.words)))[0]
    visit(page, as_built, "review/")
    review(page, f"slate corny {answer}")
    expect(page.locator("#result .notice")).to_contain_text("are counted over all 14,855 allowed words")
    expect(page.locator("#sum")).to_contain_text("= 3.")


def test_familiar_words_only_binds_the_bits_and_goes_into_the_hidden_link(page, two_lists):
    ranked = page.locator(".tile-figures").first
    visit(page, two_lists, "review/#v=1&rows=bike.BBGG,lake.GGGG")
    expect(ranked).to_contain_text(f"of {len(two_lists.lists.guesses)}.")
    page.get_by_label("Familiar words only").check()
    expect(ranked).to_contain_text(f"of {two_lists.lists.familiar_count}.")
    link = page.locator(".share-link").input_value()
    page.get_by_label("Familiar words only").uncheck()
    visit(page, two_lists, link.removeprefix(two_lists.url))
    expect(ranked).to_contain_text(f"of {two_lists.lists.familiar_count}.")


def test_a_shared_link_hides_the_words_until_asked(page, classic):
    words = re.compile(r"\b(slate|corny|piano)", re.IGNORECASE)
    visit(page, classic, "review/#v=1&rows=slate.BBGBB,corny.BYBGB,piano.GGGGG")
    link = page.locator(".share-link").input_value()
    visit(page, classic, link.removeprefix(classic.url))
    expect(page.locator(".turn")).to_have_count(3)
    settle(page)
    expect(page.locator(".turn").first).to_contain_text(f"Skill −{(7899 - 7883) / 2309:.2f}")
    expect(page.locator(".turn").nth(1)).to_contain_text("It ignored 1 clue.")
    expect(page.locator("#atlas-game .tile")).to_have_count(0)
    expect(page.locator("#result")).not_to_contain_text("A better guess was")
    assert not words.search(link + page.content())
    expect(page.locator(".tile", has_text=re.compile("."))).to_have_count(0)

    page.get_by_role("button", name="Show the words").click()
    expect(page.locator("#played .tiles")).to_have_text(["SLATE", "CORNY", "PIANO"])
    expect(page.locator(".cost").first).to_contain_text("A better guess was TARSE")
    visit(page, classic, link.removeprefix(classic.url)[:-30])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    expect(page.locator("#game")).to_be_visible()


def test_a_charts_link_hides_the_words_and_opens_at_the_chart_before_and_after_they_are_shown(page, two_lists):
    visit(page, two_lists, "review/#v=1&rows=role.BBYG,bike.BBGG,lake.GGGG")
    settle(page)
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.copied = text; }; }")
    page.locator("#bits").get_by_role("button", name="Copy link").click()
    link = page.evaluate("copied")
    assert link == page.locator(".share-link").input_value() + "&at=bits"
    visit(page, two_lists, link.removeprefix(two_lists.url))
    expect(page.locator("#bits")).to_be_in_viewport()
    page.get_by_role("button", name="Show the words").click()
    expect(page.locator("#played .tiles")).to_have_text(["ROLE", "BIKE", "LAKE"])
    settle(page)
    expect(page.locator("#bits")).to_be_in_viewport()


def test_with_weights_the_block_is_labelled_by_the_share_that_is_gray(page, as_built):
    visit(page, as_built, "review/#v=1&rows=slate.BBBBB,corny.BYBBB,gizmo.GGGGG")
    labels = page.locator("#chopped text")
    expect(labels.nth(3)).to_have_text(page.locator(".left > b").nth(1).inner_text())
    share = re.fullmatch(r"CORNY ruled out (.+)% of the chance", labels.nth(2).text_content())[1]
    whole, kept = (float(page.locator("#chopped rect").nth(at).get_attribute("width")) for at in (2, 3))
    assert float(share) == pytest.approx(100 * (1 - kept / whole), abs=0.06)


def test_new_guesses_get_neither_the_last_answer_nor_its_report(page, two_lists):
    visit(page, two_lists, "review/#v=1&rows=bike.BBGG,cake.BGGG&answer=lake")
    expect(page.locator(".turn")).to_have_count(2)
    page.locator("[name=guesses]").fill("role pile")
    expect(page.locator(".turn")).to_have_count(0)
    page.keyboard.press("Enter")
    expect_state(page, "review/", rows="role.BBGG,pile.GGGG")

    page.go_back()
    expect(page.locator("[name=answer]")).to_have_value("LAKE")
    page.locator("[name=guesses]").fill("role fake")
    page.get_by_role("button", name="Put it back").click()
    page.keyboard.press("Enter")
    expect_state(page, "review/", rows="role.BBYG,fake.BGGG", answer="lake")


@pytest.mark.parametrize("mended", ["bake cake fake lake make wake", "bike cake fake lake make rake"])
def test_mending_a_typo_keeps_the_answer_so_a_loss_stays_a_loss(page, two_lists, mended):
    visit(page, two_lists, "review/")
    review(page, "bake cake fake lake make rake", answer="like")
    expect(page.locator("#result h2").first).to_have_text("Lost after 6 guesses")
    page.locator("[name=guesses]").fill(mended)
    page.keyboard.press("Enter")
    expect(page.locator("#played .tiles")).to_have_text(mended.upper().split())
    expect(page.locator("#result h2").first).to_have_text("Lost after 6 guesses")
    expect(page.locator("#history h3")).to_contain_text("0 won of")


def test_a_game_that_is_sent_before_the_script_has_come_stays_in_the_form(page, two_lists):
    held = []
    page.route("**/pages/review/main.js", lambda route: held.append(route))
    with page.expect_request("**/pages/review/main.js"):
        page.goto(two_lists.url + "review/")
    review(page, "bike cake", answer="lake")
    held[0].continue_()
    page.locator("html[data-ready]").wait_for(state="attached")
    page.locator("[name=answer]").press("Enter")
    expect_state(page, "review/", rows="bike.BBGG,cake.BGGG", answer="lake")


def test_a_friends_review_changes_none_of_the_readers_choices(page, two_lists):
    visit(page, two_lists, "review/#v=1&rows=bike.BBGG,lake.GGGG&mode=hard&list=guesses")
    expect(page.locator("[name=list][value=guesses]")).to_be_checked()
    page.get_by_role("link", name="Solve", exact=True).click()
    expect(page.locator("#guess")).to_be_visible()
    expect(page.locator("[name=list][value=answers]")).to_be_checked()
    expect(page.locator("[name=mode][value=normal]")).to_be_checked()


def test_a_hard_mode_grid_leaves_the_next_game_in_normal_mode(page, two_lists):
    visit(page, two_lists, "review/")
    review(page, "bike lake", grid="Wordle 1 2/6*\n\n⬛⬛🟩🟩\n🟩🟩🟩🟩")
    expect_state(page, "review/", mode="hard")
    review(page, "bike crib mail")
    expect_state(page, "review/", rows="bike.BYBB,crib.BBGB,mail.GGGG", mode="normal")


def test_a_hidden_link_does_not_say_that_the_answer_is_off_the_list(page, two_lists):
    moved = "The answer is not on the chosen list"
    visit(page, two_lists, "review/#v=1&rows=bike.BBBB,warm.GGGG")
    expect(page.locator("#result")).to_contain_text(moved)
    visit(page, two_lists, page.locator(".share-link").input_value().removeprefix(two_lists.url))
    expect(page.locator(".turn")).to_have_count(2)
    settle(page)
    assert not re.search(f"{moved}|allowed words|Possible answers|Other answer lists", page.inner_text("main"))
    assert "list=guesses" not in page.evaluate("location.hash")
    page.get_by_role("button", name="Show the words").click()
    expect(page.locator("#result")).to_contain_text(moved)


def figures(page):
    """Par, skill and luck, as numbers."""
    settle(page)
    return [float(text.replace("−", "-")) for text in page.locator("#summary dd b").all_inner_texts()]


@pytest.mark.detail
@pytest.mark.parametrize("name", ["classic", "as_built"])
def test_a_win_in_three_by_a_long_shot_is_lucky(page, request, name):
    visit(page, request.getfixturevalue(name), "review/#v=1&rows=slate.BBBBB,corny.BYBBB,gizmo.GGGGG")
    par, skill, luck = figures(page)
    assert luck > 0.25 and par - skill - luck == pytest.approx(3)
    expect(page.locator(".verdict")).to_contain_text("Luck helped")
    expect(page.locator(".verdict")).to_be_in_viewport()
    expect(page.locator("#atlas-game .tiles").last).to_have_text("GIZMO")
    if name == "classic":
        expect(page.locator(".cost").last).to_contain_text("a 1-in-14 shot")
        page.locator(".turn").nth(1).get_by_role("button", name="more").click()
        expect(page.locator(".turn").nth(1).locator("li")).to_have_count(14)
    assert page.locator("#result").bounding_box()["height"] < 2000


def test_a_wasted_guess_costs_a_whole_one(page, classic):
    visit(page, classic, "review/")
    review(page, "slate slate corny stamp piano")
    turns = page.locator(".turn")
    for wasted in (turns.nth(1), turns.nth(3)):
        expect(wasted).to_contain_text(re.compile("Skill −1.00Luck 0.00It was wasted"))
    expect(turns.nth(1)).to_contain_text("A better guess was")
    expect(turns.nth(2).locator(".ignored")).to_have_text("Clue ignored: Tile 3 is A.")
    expect(turns.nth(3).locator(".ignored")).to_contain_text("The answer has no S.")
    par, skill, luck = figures(page)
    assert skill < -2 and par - skill - luck == pytest.approx(5)


# CIGAR is a past answer, so on `current` it is a repeat.
@pytest.mark.parametrize(
    ("name", "choices", "answer"),
    [
        ("classic", "mode=hard", "gusto"),
        ("classic", "mode=normal", "gofer"),
        ("as_built", "familiar=0", "cigar"),
        ("as_built", "familiar=1", "cigar"),
    ],
)
def test_the_atlas_plays_the_sites_advice_and_that_costs_nothing(page, request, name, choices, answer):
    site = request.getfixturevalue(name)
    visit(page, site, f"review/#v=1&{choices}&rows={answer}.GGGGG")
    settle(page)
    words = [word.lower() for word in page.locator("#atlas-game .tiles").all_text_contents()]
    assert choices != "familiar=1" or max(map(site.lists.index.get, words)) < site.lists.familiar_count
    rows = [f"{word}.{color(word, answer)}" for word in words]
    for turn, word in enumerate(words):
        page.goto(f"{site.url}solve/#v=1&{choices}&rows={','.join(rows[:turn])}")
        expect(advised(page)).to_have_text(word.upper())
    visit(page, site, f"review/#v=1&{choices}&rows={','.join(rows)}")
    assert figures(page)[1] == 0 and len(words) > 2
    expect(page.locator(".verdict")).to_contain_text("no better guess")
    expect(page.locator(".turns")).not_to_contain_text(re.compile("ignored|A better guess"))


def test_a_probe_as_good_as_the_advice_ignores_no_clue(page, two_lists):
    visit(page, two_lists, "solve/#v=1&rows=bake.BGGG")
    probe = final_word(page).inner_text().replace("\n", "").lower()
    assert color("bake", probe) != "BGGG"
    visit(page, two_lists, f"review/#v=1&rows=bake.BGGG,{probe}.{color(probe, 'wake')}")
    settle(page)
    expect(page.locator(".turn").last).to_contain_text("Skill 0.00")
    expect(page.locator(".turn").last).not_to_contain_text(re.compile("ignored|A better guess"))


def test_lost_and_unfinished_games_count_the_guesses_still_needed(page, two_lists):
    visit(page, two_lists, "review/")
    review(page, "bake cake fake lake make rake", answer="wake")
    expect(page.locator("#result h2").first).to_have_text("Lost after 6 guesses")
    expect(page.locator("#sum")).to_contain_text("= 7.00. That counts 1.00 guesses still needed")
    expect(page.locator(".cost").nth(4)).to_contain_text("the chance of running out of guesses was 33.3%, against 0%")
    review(page, "bake cake fake lake make", answer="wake")
    expect(page.locator("#result h2").first).to_have_text("Not finished after 5 guesses")
    expect(page.locator("#sum")).to_contain_text("= 6.50.")


def test_the_text_for_a_chat_names_no_word(page, classic):
    visit(page, classic, "review/#v=1&rows=slate.BBBBB,corny.BYBBB,gizmo.GGGGG")
    _, skill, luck = figures(page)
    last = f"Skill −{-skill:.2f} and luck +{luck:.2f}, in guesses"
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => { window.copied = text; }; }")
    page.get_by_role("button", name="Copy for a chat").click()
    assert page.evaluate("copied") == f"Wordle Atlas 3/6\n⬛⬛⬛⬛⬛ 309 left\n⬛🟨⬛⬛⬛ 14 left\n🟩🟩🟩🟩🟩\n{last}"

    page.get_by_label("High contrast").check()
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    page.get_by_role("button", name="Copy for a chat").click()
    expect(page.locator(".share-text")).to_be_focused()
    expect(page.locator(".share-text")).to_have_value(re.compile("⬛🟦⬛⬛⬛ 14 left\n🟧🟧"))


@pytest.mark.parametrize(("figure", "text"), [("#chopped", "BIKE ruled out"), ("#bits", "told the most")])
def test_the_pictures_save(page, two_lists, figure, text):
    visit(page, two_lists, "review/#v=1&rows=bike.BBGG,lake.GGGG")
    settle(page)
    svg = downloaded(page, page.locator(figure).get_by_role("button", name="Save SVG"))
    assert text in svg and "Over the 16 answers" in re.sub("</text><text[^>]*>", " ", svg) and "var(" not in svg
    with page.expect_download() as download:
        page.locator(figure).get_by_role("button", name="Save PNG").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_finished_game_leads_to_how_hard_its_answer_was(page, classic):
    visit(page, classic, "review/#v=1&rows=slate.BBYYB,watch.GGGGG")
    page.get_by_role("link", name="How hard was that word?").click()
    expect(page.locator("#spread h2")).to_contain_text("WATCH is harder")
