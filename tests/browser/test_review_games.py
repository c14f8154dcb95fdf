"""review/ keeps the visitor's games in their browser, and loses none of them."""

import io
import json
import re
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import downloaded, settle, sideways_scroll
from tests.browser.test_review import review
from tests.sites import visit

PREFIX = "wordle-atlas-game:/:"
LAKE, PILE = "bike.BBGG,lake.GGGG", "role.BBGG,pile.GGGG"
FILL_STORAGE = """() => {
  for (let size = 2 ** 23, key = 0; size >= 1; )
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
}"""
ANSWER_PERSIST = """(agrees) => {
  window.wasAsked = false;
  navigator.storage.persist = async () => { wasAsked = true; return agrees; };
  navigator.storage.persisted = async () => wasAsked && agrees;
}"""


def entries(page):
    found = page.evaluate("({ ...localStorage })")
    return {key.removeprefix(PREFIX): value for key, value in found.items() if key.startswith(PREFIX)}


def stored(page):
    """By their rows, without the day that begins each key."""
    return {key.rpartition(":")[2]: value for key, value in entries(page).items()}


def put(page, key, value):
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", [PREFIX + key, value])


def amend(page, rows, **changes):
    game = json.loads(stored(page)[rows])
    page.evaluate("(key) => localStorage.removeItem(key)", f"{PREFIX}{game['day']}:{rows}")
    game |= changes
    put(page, f"{game['day']}:{rows}", json.dumps(game, separators=(",", ":")))


def play(page, guesses, **more):
    review(page, guesses, **more)
    expect(page.locator("#sum")).to_be_visible()
    settle(page)


def choose_file(page, content):
    text = content if isinstance(content, str) else json.dumps(content)
    page.set_input_files("#import", {"name": "games.json", "mimeType": "application/json", "buffer": text.encode()})


def choose_all_words(page):
    page.locator("#list-fold").evaluate("(fold) => { fold.open = true; }")
    page.locator("[name=list][value=guesses]").check()


def exported(page):
    return json.loads(downloaded(page, page.get_by_role("button", name="Export games")))


@pytest.fixture
def kept(page, two_lists):
    """A page on which the visitor has reviewed one game of their own."""
    visit(page, two_lists, "review/")
    play(page, "bike lake")
    expect(page.locator("#history h3")).to_have_text("1 won of 1 game")
    return page


def test_games_are_kept_with_a_version_and_charted(kept):
    skill = kept.locator("#summary dd b").nth(1).inner_text()
    assert json.loads(stored(kept)[LAKE])["version"] == 1
    play(kept, "bake cake fake lake make rake", answer="wake")
    expect(kept.locator("#history h3")).to_have_text("1 won of 2 games")
    expect(kept.locator("#progress circle")).to_have_count(2)
    assert "A win takes 2.00 guesses" in downloaded(kept, kept.locator("#progress").get_by_text("Save SVG"))
    kept.get_by_text("Every game").click()
    expect(kept.locator("#history td:nth-child(2)")).to_have_text(["Lost", "2"])
    expect(kept.locator("#history td:nth-child(3)").last).to_have_text(skill)
    for summary in kept.locator("#result summary").all():
        summary.click()
    assert sideways_scroll(kept) == 0
    kept.locator("#history").get_by_role("link", name="LAKE").click()
    expect(kept.locator("#played .tiles")).to_have_text(["BIKE", "LAKE"])


def test_a_link_the_example_and_an_unfinished_game_are_not_kept_unasked(kept, two_lists):
    play(kept, "coal", answer="mail")
    kept.get_by_role("button", name="Show an example").click()
    expect(kept.locator("#keeping")).to_contain_text("Is this your game?")
    visit(kept, two_lists, "review/#v=1&rows=role.BBYG,lake.GGGG")
    kept.get_by_role("button", name="Review", exact=True).click()
    choose_all_words(kept)
    settle(kept)
    assert list(stored(kept)) == [LAKE]
    kept.get_by_role("button", name="Add it to your games").click()
    assert set(stored(kept)) == {LAKE, "role.BBYG,lake.GGGG"}


def test_reloading_or_another_list_makes_no_duplicate(kept):
    choose_all_words(kept)
    settle(kept)
    kept.reload()
    expect(kept.locator("#keeping")).to_contain_text("It is among your games")
    play(kept, "bike lake")
    assert [json.loads(game)["list"] for game in stored(kept).values()] == ["guesses"]


@pytest.mark.quick_cases(0, -1)
@pytest.mark.parametrize("corrected", ["like lake", "bike coal lake", "bike rake", "bike lake make"])
def test_a_likely_correction_replaces_its_game_only_when_asked(kept, two_lists, corrected):
    amend(kept, LAKE, day="2024-01-01")
    visit(kept, two_lists, "review/")
    kept.get_by_text("Every game").click()
    kept.locator("#history").get_by_role("link", name="LAKE").click()
    expect(kept.locator("#keeping")).to_contain_text("It is among your games")
    play(kept, corrected)
    choose_all_words(kept)
    settle(kept)
    both = stored(kept)
    days = {rows: json.loads(game)["day"] for rows, game in both.items()}
    assert days.pop(LAKE) == "2024-01-01" and [day > "2024-01-01" for day in days.values()] == [True]
    expect(kept.locator("#keeping")).to_contain_text("Does it correct BIKE LAKE, of")
    kept.get_by_role("button", name="Replace that one").click()
    assert {rows: json.loads(game)["day"] for rows, game in stored(kept).items()} == dict.fromkeys(days, "2024-01-01")
    kept.get_by_role("button", name="Keep both").click()
    assert stored(kept) == both


def test_a_deleted_game_comes_back_only_when_it_is_submitted_again(kept):
    kept.get_by_role("button", name="Delete all").click()
    kept.get_by_role("button", name="Delete them").click()
    choose_all_words(kept)
    settle(kept)
    assert not stored(kept)
    kept.get_by_role("button", name="Review", exact=True).click()
    expect(kept.locator("#keeping")).to_contain_text("It is among your games")
    assert list(stored(kept)) == [LAKE]


def test_the_same_guesses_on_another_day_are_another_game(kept, two_lists):
    amend(kept, LAKE, date="2024-01-01", day="2024-01-01", cost=1.23)
    before = entries(kept)
    visit(kept, two_lists, "review/")
    play(kept, "bike lake")
    expect(kept.locator("#history h3")).to_have_text("2 won of 2 games")
    assert before.items() < entries(kept).items()


def test_a_link_to_the_guesses_of_an_earlier_day_is_offered_as_a_new_game(kept, two_lists):
    amend(kept, LAKE, day="2024-01-01")
    visit(kept, two_lists, f"review/#v=1&rows={LAKE}")
    kept.get_by_role("button", name="Add it to your games").click()
    expect(kept.locator("#history h3")).to_have_text("2 won of 2 games")


def test_opening_a_kept_game_renews_its_figures(kept):
    right = stored(kept)
    amend(kept, LAKE, cost=0.7)
    kept.reload()
    expect(kept.locator("#keeping")).to_contain_text("It is among your games")
    assert stored(kept) == right


def test_a_game_keeps_its_own_choice_of_familiar_words(kept, two_lists):
    kept.get_by_label("Familiar words only").check()
    settle(kept)
    file = exported(kept)
    assert file["games"][0]["familiar"] is True
    amend(kept, LAKE, cost=0.7)
    visit(kept, two_lists, f"review/#v=1&rows={LAKE}&familiar=0")
    expect(kept.locator("#keeping")).to_contain_text("It is among your games")
    assert json.loads(stored(kept)[LAKE])["cost"] == 0.7
    kept.get_by_text("Every game").click()
    kept.locator("#history").get_by_role("link", name="LAKE").click()
    expect(kept.get_by_label("Familiar words only")).to_be_checked()
    settle(kept)
    assert exported(kept) == file

    kept.evaluate("localStorage.clear()")
    choose_file(kept, file)
    expect(kept.locator("#kept-message")).to_have_text("1 game was added.")
    assert exported(kept) == file


@pytest.mark.detail
def test_the_editions_share_their_games_and_each_opens_in_its_own(page, as_built, classic):
    """The games are as version 1.1.0 exported them."""
    game = {"version": 1, "mode": "normal", "day": "2026-01-01", "added": 1, "cost": 0.77, "luck": 0.5}
    games = [
        game | {"list": "classic", "rows": "slate.BBGBG,crane.GGGGG"},
        game | {"list": "current", "rows": "slate.BBYBB,cigar.GGGGG", "added": 2},
    ]
    visit(page, classic, "review/")
    choose_file(page, {"format": "wordle-atlas-games", "version": 1, "games": games})
    expect(page.locator("#history h3")).to_have_text("2 won of 2 games")
    visit(page, as_built, f"review/#v=1&rows={games[0]['rows']}&date=2026-01-01")
    expect(page.locator("#keeping")).to_contain_text("It is among your games")
    assert exported(page)["games"] == games

    for word, site in [("CRANE", classic), ("CIGAR", as_built)]:
        page.get_by_text("Every game").click()
        page.locator("#history").get_by_role("link", name=word).click()
        expect(page).to_have_url(re.compile(re.escape(site.url) + "review/#"))
        expect(page.locator("#played .tiles").last).to_have_text(word)
        expect(page.locator("#keeping")).to_contain_text("It is among your games")
    renewed = exported(page)["games"]
    assert [own["list"] for own in renewed] == ["classic", "current"] and all(own["cost"] != 0.77 for own in renewed)


def test_a_date_moves_the_game_on_the_page_and_does_not_pass_to_the_next(page, as_built):
    def days():
        return sorted(game["day"] for game in exported(page)["games"])

    visit(page, as_built, "review/#v=1&list=current&rows=tarse.BYYBB,crony.GYBBB,charm.GBYYB,cigar.GGGGG")
    page.get_by_role("button", name="Add it to your games").click()
    page.locator("[name=date]").fill("2026-01-05")
    page.keyboard.press("Enter")
    expect(page.locator("#keeping")).to_contain_text("It replaces an earlier version")
    assert days() == ["2026-01-05"]

    page.locator("[name=guesses]").select_text()
    page.keyboard.type("tarse crony charm pudgy")
    expect(page.locator("[name=date]")).to_have_value("")


def test_games_that_were_kept_under_their_rows_alone_are_moved_whole(page, two_lists):
    game = {"version": 1, "rows": LAKE, "mode": "hard", "list": "guesses", "day": "2025-01-01", "added": 1}
    game |= {"date": "2025-01-01", "cost": 0.25, "luck": -0.5}
    visit(page, two_lists, "review/")
    put(page, LAKE, json.dumps(game))
    page.reload()
    play(page, "bike lake")
    expect(page.locator("#history h3")).to_have_text("2 won of 2 games")
    assert exported(page)["games"][0] == game and LAKE not in entries(page)


def test_a_game_survives_a_reload_while_it_is_graded(page, two_lists):
    visit(page, two_lists, "review/")
    page.evaluate("() => { Worker.prototype.postMessage = () => {}; }")
    review(page, "bike lake")
    assert json.loads(stored(page)[LAKE])["cost"] is None
    page.reload()
    expect(page.locator("#keeping")).to_contain_text("It is among your games")
    assert json.loads(stored(page)[LAKE])["cost"] >= 0


@pytest.mark.parametrize("agrees", [True, False])
def test_the_browser_is_asked_to_keep_the_games_and_an_export_is_offered_if_it_will_not(page, two_lists, agrees):
    visit(page, two_lists, "review/")
    page.evaluate(ANSWER_PERSIST, agrees)
    play(page, "bike lake")
    assert page.evaluate("wasAsked")
    expect(page.locator("#risk")).to_be_visible(visible=not agrees)
    if not agrees:
        assert LAKE in downloaded(page, page.locator("#risk button"))


def test_the_site_can_be_added_to_a_home_screen(page, as_built):
    visit(page, as_built, "opener/tarse/")
    address = page.locator("link[rel=manifest]").evaluate("link => link.href")
    manifest = page.request.get(address).json()
    assert (urljoin(address, manifest["start_url"]), manifest["display"]) == (as_built.url, "standalone")
    icons = [page.request.get(urljoin(address, icon["src"])).body() for icon in manifest["icons"]]
    assert [Image.open(io.BytesIO(icon)).size for icon in icons] == [(192, 192), (512, 512)]


def test_the_same_answer_on_another_day_is_another_game(kept, two_lists):
    amend(kept, LAKE, day="2024-01-01")
    visit(kept, two_lists, "review/")
    play(kept, "coal lake")
    expect(kept.locator("#keeping")).to_have_text("It is among your games.")
    expect(kept.locator("#history h3")).to_have_text("2 won of 2 games")


def test_a_second_tab_adds_to_the_first(kept, two_lists):
    with kept.context.new_page() as second:
        visit(second, two_lists, "review/")
        play(kept, "coal crib")
        play(second, "role pile")
        expect(kept.locator("#history h3")).to_have_text("3 won of 3 games")


def test_full_storage_loses_nothing(kept):
    before, file = stored(kept), exported(kept)
    kept.evaluate(FILL_STORAGE)
    play(kept, "bike coal lake")
    expect(kept.locator("#keeping")).to_contain_text("could not be kept")
    choose_file(kept, file | {"games": [file["games"][0] | {"rows": PILE}]})
    expect(kept.locator("#kept-message")).to_contain_text("1 could not be kept")
    assert stored(kept) == before


@pytest.mark.own_tab
def test_blocked_storage_still_gives_the_review(page, two_lists):
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('Denied'); } })")
    visit(page, two_lists, "review/")
    play(page, "bike lake")
    expect(page.locator("#keeping")).to_contain_text("could not be kept")


def test_damaged_and_newer_entries_are_left_as_they_are(kept):
    today = json.loads(stored(kept)[LAKE])["day"]
    odd = {f"{today}:{PILE}": '{"version":2,"rows":[1,2]}', "coal.GGGG": '{"version":1,"ro', "mail.GGGG": "null"}
    for key, value in odd.items():
        put(kept, key, value)
    kept.reload()
    expect(kept.locator("#history")).to_contain_text(re.compile("1 won of 1 game.*3 games are damaged or from a newer"))
    play(kept, "role pile")
    expect(kept.locator("#keeping")).to_contain_text("could not be kept")
    kept.get_by_role("button", name="Delete all").click()
    kept.get_by_role("button", name="Delete them").click()
    assert entries(kept) == odd


def test_export_delete_and_import(kept):
    play(kept, "role pile")
    expect(kept.locator("#history h3")).to_have_text("2 won of 2 games")
    file = exported(kept)
    kept.get_by_text("Every game").click()
    kept.get_by_role("button", name="Delete the game of").first.click()
    assert list(stored(kept)) == [LAKE]
    kept.get_by_role("button", name="Undo").click()
    kept.get_by_role("button", name="Delete all").click()
    assert len(stored(kept)) == 2
    kept.get_by_role("button", name="Delete them").click()
    assert not stored(kept)

    choose_file(kept, file | {"games": file["games"][:1]})
    expect(kept.locator("#history h3")).to_have_text("1 won of 1 game")
    choose_file(kept, file)
    expect(kept.locator("#kept-message")).to_have_text("1 game was added. 1 was here already.")
    assert exported(kept) == file


def test_a_bad_import_changes_nothing(kept):
    before, file = stored(kept), exported(kept)
    sound = file["games"][0] | {"rows": PILE}
    flaws = [{"rows": "<b>x.GGGG"}, {"rows": ""}, {"day": "2026-02-30"}, {"cost": "1"}, {"version": 2}, {"answer": 3}]
    cases = [("{", "not a file of exported games"), (file | {"version": 2}, "from a newer version")]
    cases += [(file | {"games": {}}, "not a file of exported games")]
    cases += [
        (file | {"games": [*[sound] * at, sound | flaw]}, f"Game {at + 1} in that file")
        for at, flaw in enumerate(flaws)
    ]
    for content, cause in cases:
        choose_file(kept, content)
        expect(kept.locator("#kept-message")).to_contain_text(re.compile(f"{cause}.*Nothing was changed"))
        expect(kept.locator("#import")).to_have_value("")
        assert stored(kept) == before


def figures_of(game):
    return [f"{value:+.2f}".replace("+0.00", "0.00").replace("-", "−") for value in (0 - game["cost"], game["luck"])]


@pytest.mark.slow
def test_partly_graded_games_are_marked_and_averaged_apart(page, classic, as_built):
    # FUZZY leaves too many words for the browser to search, and this build lacks it.
    games = [
        ("classic", "slate corny guano", "", False),
        ("all", "salon posts horse", "", True),
        ("extended", "fuzzy slate trace", "", True),
        ("current", "slate crony mound", "", False),
        ("classic", "slate light might night right sight", "tight", False),
        ("classic", "fuzzy match patch batch hatch latch", "watch", True),
    ]
    for count, (name, guesses, answer, is_partial) in enumerate(games, 1):
        visit(page, as_built if name == "current" else classic, f"review/#v=1&list={name}")
        play(page, guesses, answer=answer)
        assert ("with no grade" in page.locator("#sum").inner_text()) == is_partial, guesses
        expect(page.locator("#history tbody tr")).to_have_count(count)
        assert ("Partly graded" in page.locator("#history tbody tr").first.text_content()) == is_partial, guesses
        if count == 2:
            whole, partial = (figures_of(game) for game in exported(page)["games"])
            expect(page.locator("#progress figcaption")).to_contain_text(
                "In 1 fully graded game, skill is {} and luck {}. A hollow dot marks 1 game whose start has no grade. "
                "Over its graded guesses, skill is {} and luck {}.".format(*whole, *partial)
            )

    kept = exported(page)["games"]
    for is_partial, text in [(False, "In 3 fully graded games"), (True, "Hollow dots mark 3 games")]:
        own = [game for game, (*_, kind) in zip(kept, games, strict=True) if kind == is_partial]
        note = page.locator("#progress figcaption").inner_text().replace("−", "-")
        shown = re.search(rf"{text}.*?skill averages (\S+) and luck (\S+\d)", note).groups()
        means = [sign * sum(game[name] for game in own) / len(own) for sign, name in [(-1, "cost"), (1, "luck")]]
        assert [float(figure) for figure in shown] == pytest.approx(means, abs=0.0051)
    hollow = page.locator("#progress circle").evaluate_all("(dots) => dots.map((dot) => dot.getAttribute('fill'))")
    assert [fill == "var(--paper)" for fill in hollow] == [is_partial for *_, is_partial in games]


def test_an_imported_game_stays_partly_graded(page, two_lists):
    game = {"version": 1, "rows": LAKE, "mode": "normal", "list": "all", "day": "2025-01-01", "added": 1}
    games = [game | {"cost": 1, "luck": 0, "partial": True}]
    visit(page, two_lists, "review/")
    choose_file(page, {"format": "wordle-atlas-games", "version": 1, "games": games})
    expect(page.locator("#progress figcaption")).to_contain_text("A hollow dot marks 1 game")
    assert exported(page)["games"] == games


def test_games_that_are_all_fully_graded_have_one_average(kept):
    skill, luck = figures_of(json.loads(stored(kept)[LAKE]))
    expect(kept.locator("#progress figcaption")).to_contain_text(f"Skill averages {skill} a game, and luck {luck}.")


@pytest.mark.parametrize(
    ("rows", "answer", "listed"),
    [
        (["bake.BGGG"] * 6, {"answer": "wake"}, "WAKE"),
        ([f"{first}ake.BGGG" for first in "bcflmr"], {}, "WAKE"),
        (["bake.BGGG"] * 6, {}, "Not known"),
        (["fuzz.BBBB", "peel.BBBB", "like.BBBB"] * 2, {}, "WARM"),
        (["flew.BYBB", "crib.GBBB"] * 3, {}, "Probably COAL"),
    ],
)
def test_a_lost_game_is_listed_under_its_answer(page, two_lists, rows, answer, listed):
    game = {"version": 1, "rows": ",".join(rows), "mode": "normal", "list": "answers", "day": "2025-01-01", "added": 1}
    visit(page, two_lists, "review/")
    games = [game | answer | {"cost": None, "luck": None}]
    choose_file(page, {"format": "wordle-atlas-games", "version": 1, "games": games})
    expect(page.locator("#history tbody a")).to_have_text(listed)


def test_a_kept_game_opens_even_with_a_date_in_the_future(page, as_built):
    game = {"version": 1, "rows": "cigar.GGGGG", "mode": "normal", "list": "current", "added": 1, "cost": 0, "luck": 0}
    games = [game | {"day": "2999-01-01", "date": "2999-01-01"}]
    visit(page, as_built, "review/")
    choose_file(page, {"format": "wordle-atlas-games", "version": 1, "games": games})
    page.get_by_text("Every game").click()
    page.locator("#history").get_by_role("link", name="CIGAR").click()
    expect(page.locator("#keeping")).to_contain_text("It is among your games")
