"""solve/: any game, to its end."""

from playwright.sync_api import expect

from tests.browser.player import advised, enter, expect_address, expect_coloring, final_word, tap
from tests.sites import visit


def test_a_game_goes_from_the_first_guess_to_its_review(page, classic):
    visit(page, classic, "solve/")
    expect(advised(page)).to_have_text("TARSE")
    for letter in "SLATT":
        page.locator("#keyboard").get_by_role("button", name=letter, exact=True).click()
    page.get_by_role("button", name="Erase").click()
    page.keyboard.type("e")
    expect(page.locator("#message")).to_contain_text("SLATE would give 5.856 bits")
    page.keyboard.press("Enter")
    tap(page, "BBGBB")
    expect(page.locator("#keyboard").get_by_role("button", name="A, green")).to_be_visible()

    enter(page, "corny")
    tap(page, "BYBGB", row=1)
    expect(advised(page)).to_have_text("PIANO")
    expect(page.locator(".advice-card")).to_contain_text("GUANO")
    page.get_by_role("button", name="It won").click()
    expect(page.locator(".advice-card")).to_contain_text("PIANO, in 3 guesses")
    page.get_by_role("link", name="See what each guess was worth").click()
    expect(page.get_by_role("heading", name="Won in 3 guesses")).to_be_visible()

    visit(page, classic, "solve/")
    page.get_by_role("button", name="I played SLATE").click()
    expect_address(page, "rows=slate.BBBBB&mode=normal&list=classic&familiar=0")


def test_a_wider_list_takes_over_when_no_answer_is_left(page, classic):
    visit(page, classic, "solve/#v=1&rows=slate.BBBYG,chirp.BBBGB")
    expect(page.locator(".advice-card")).to_contain_text("No word on the answer list fits")
    expect(page.locator(".words li")).to_have_text(["METRE", "OUTRE", "ENTRE", "TERRE"])
    page.get_by_role("button", name="I played it").click()
    expect_coloring(page, "BBBGG", row=2)


def test_a_contradiction_is_named_and_rows_can_be_mended(page, classic):
    visit(page, classic, "solve/#v=1&rows=slate.BBBBY,least.GBBBB,crony.BBBBB")
    expect(page.locator(".advice-card")).to_contain_text("row 2, LEAST")
    page.get_by_role("button", name="Edit row 2").click()
    enter(page, "dumpy")
    expect_address(page, "rows=slate.BBBBY,dumpy.GBBBB,crony.BBBBB&mode=normal&list=classic&familiar=0")
    page.get_by_role("button", name="Remove row 1").click()
    expect(page.locator("#rows .picker")).to_have_text(["DUMPY", "CRONY"])
    page.go_back()
    expect(page.locator("#rows .picker")).to_have_text(["SLATE", "DUMPY", "CRONY"])
    page.get_by_role("button", name="New game").click()
    expect(page.locator("#rows li")).to_have_count(0)


def test_hard_and_strict_mode_explain_themselves(page, classic):
    visit(page, classic, "solve/#v=1&rows=slate.GBBBY&mode=hard")
    for word, rule in {"crony": "tile 1 must be S", "sound": "it must contain E"}.items():
        enter(page, word)
        expect(page.locator("#message")).to_contain_text(rule)
    expect(page.locator("#rows li")).to_have_count(1)
    page.get_by_label("Strict").check()
    expect(page.locator(".advice-card")).to_contain_text(
        "Strict mode is not searched, so this advice falls back on bits"
    )


def test_a_position_too_big_to_search_falls_back_on_bits(page, classic):
    visit(page, classic, "solve/#v=1&list=all")
    expect(advised(page)).to_have_text("TARES")
    expect(page.locator(".advice-card")).to_contain_text("too big to search")


def test_a_broken_link_gives_a_message_and_a_usable_page(page, classic):
    visit(page, classic, "solve/#v=1&rows=slate.GGGGG")
    for state in ["rows=<img src=x>.BBBBB", "rows=slate.BB", "mode=<b>", "v=2", "junk"]:
        page.evaluate("state => { location.hash = state }", state)
        expect(page.get_by_role("alert")).to_contain_text("This link could not be opened")
        expect(page.locator("#link-problem *")).to_have_count(0)
        enter(page, "crane")
        expect(page.locator("#rows .picker")).to_have_text(["CRANE"])
        expect(page.get_by_role("alert")).to_be_hidden()


def test_on_a_phone_the_word_and_its_buttons_stay_in_view(page, classic):
    page.set_viewport_size({"width": 375, "height": 560})
    visit(page, classic, "solve/")
    for row, word in enumerate(["fuzzy", "vivid", "mamma", "kebab", "jiffy"]):
        enter(page, word)
        played, tiles = page.get_by_role("button", name="I played it"), page.locator(".picker").nth(row)
        for part in (final_word(page), played, tiles):
            expect(part).to_be_in_viewport(ratio=1)
        own = tiles.bounding_box()
        assert own["y"] + own["height"] <= page.locator("#advice").bounding_box()["y"]


def test_a_doubtful_row_is_marked_until_it_is_changed_or_confirmed(page, two_lists):
    visit(page, two_lists, "solve/#v=1&rows=fuzz.BBBB,crib.BBBB,coal.BBYB&unsure=2,3")
    marked = page.locator("#rows li", has_text="in doubt").locator(".picker")
    page.get_by_role("button", name="Remove row 1").click()
    page.reload()
    expect(marked).to_have_text(["CRIB", "COAL"])
    tap(page, "BYBB")
    expect(marked).to_have_text(["COAL"])
    page.get_by_role("button", name="It is right").click()
    expect(marked).to_have_count(0)

    visit(page, two_lists, "solve/#v=1&rows=coal.BBYB,bake.GGGG&unsure=1")
    page.get_by_role("link", name="See what each guess was worth").click()
    expect(page.locator("#result")).to_contain_text("This review may be wrong")
