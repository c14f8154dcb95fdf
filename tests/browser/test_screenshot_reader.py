"""Reading a game from a picture. Each is drawn here, in fonts that the reader does not ask for."""

import base64
import io
import random
import re

import pytest
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import expect

from generator.search.budgets import Effort
from tests.browser.drawn_boards import (
    FONTS,
    THEMES,
    Look,
    draw,
    game_rows,
    random_game,
    random_look,
    read,
    saved,
    screenshot,
)
from tests.sites import visit

WON = game_rows(["fjord", "waltz", "quick", "nymph", "vibex", "gypsy"])
LOST = game_rows(["crane", "sight", "might", "fight", "tight", "night", "light"])[:-1]
BEGUN = game_rows(["crane", "moist", "split", "stilt"])[:-1]
ALL_GRAY = game_rows(["crane", "boxer", "stilt"])[:-1]
# In a crop with the usual margin: where the first tile starts, and from one tile to the next.
MARGIN, STEP = 19, 67


@pytest.fixture
def reader(page, classic):
    """Call it with a file or a drawing, for the rows or the problem, and the doubtful rows."""
    visit(page, classic, "data/")
    return lambda file: read(page, file if isinstance(file, bytes) else saved(file, Look()))[:2]


def test_every_letter_is_read_in_every_font(reader):
    assert len({letter for row in WON for letter in row[:5]}) == 26
    for font in FONTS:
        assert reader(screenshot(WON, font=font)) == (WON, []), font


def test_every_theme_is_read(reader):
    for theme in THEMES:
        assert reader(screenshot(BEGUN, theme=theme, radius=0.1)) == (BEGUN, []), theme


SCENES = {
    "a phone's screen": (LOST, {"screen": "phone", "theme": "dark"}),
    "a phone's screen from a chat": (WON, {"screen": "small phone", "scale": 0.6, "jpeg": 50, "saturation": 0.85}),
    "a desktop with a panel": (BEGUN, {"screen": "desktop", "has_panel": True, "theme": "contrast"}),
    "a crop through the tiles": (LOST, {"margin": -0.12}),
    "tiles of 25 pixels": (WON, {"scale": 0.4, "jpeg": 80}),
    "one row": (BEGUN[:1], {"limit": 1, "margin": 0}),
    "only gray": (ALL_GRAY, {"theme": "dark"}),
    "a half-typed row": (BEGUN, {"typed": "sti"}),
    "a last row that is not yet entered": (LOST[:5], {"typed": "light", "theme": "dark"}),
    "a typed row on filled tiles": (BEGUN, {"typed": "stilt", "theme": "brown"}),
    "a dimmed board": (WON, {"dimming": 0.5, "theme": "dark", "saturation": 0.8}),
    "a board so dim that its green is nearly gray": (WON, {"dimming": 0.7, "theme": "dark"}),
    "a pop-up clear of the letters": (WON, {"toast": -0.2, "margin": 1}),
}


def test_the_usual_scenes_are_read_for_certain(reader):
    for name, (rows, look) in SCENES.items():
        assert reader(screenshot(rows, **look)) == (rows, []), name


def test_a_transparent_page_is_no_tile(reader):
    picture = draw(BEGUN, Look(theme="dark")).convert("RGBA")
    picture.putalpha(picture.convert("L").point(lambda light: 255 * (light > 25)))
    file = io.BytesIO()
    picture.save(file, "PNG")
    assert reader(file.getvalue()) == (BEGUN, [])


def test_a_row_under_a_pop_up_is_worked_out_and_marked(reader):
    for toast in (0.1, 0.5):
        assert reader(screenshot(WON, toast=toast, margin=1)) == (WON, [0])


def test_the_other_rows_settle_a_hidden_tile(reader):
    rows = game_rows(["crane", "light", "wight"])
    picture = draw(rows, Look())
    left, top = MARGIN + 2 * STEP, MARGIN
    ImageDraw.Draw(picture).rectangle((left - 12, top - 12, left + 74, top + 64), "black")
    (first, *others), unsure = reader(picture)
    assert (first[:2], first[3:], others, unsure) == ("cr", "ne.BBBBB", rows[1:], [0])

    # Of BATCH, CATCH, HATCH, LATCH, MATCH, PATCH and WATCH, only one gives the first row its yellow.
    rows = game_rows(["plumb", "fjord", "swing", "watch"])
    picture = draw(rows, Look())
    ImageDraw.Draw(picture).rectangle(
        (MARGIN + 8, MARGIN + 3 * STEP + 8, MARGIN + 54, MARGIN + 3 * STEP + 54), "#6aaa64"
    )
    assert reader(picture) == (rows, [3])


def test_a_word_that_is_not_allowed_is_never_certain(reader):
    for word in ("cranf", "crqne", "molst"):
        assert reader(screenshot([f"{word}.BBBBB"]))[1] == [0], word


def test_rows_that_fit_no_answer_are_marked(reader):
    rows = ["crane.GBBBB", "moist.BBBBB", "clump.BBBBB"]
    assert reader(screenshot(rows)) == (rows, [0, 2])
    # FIGHT would fit, but the tile is clearly an E.
    rows = ["eight.YBBBB", "loafs.GGGGG"]
    assert reader(screenshot(rows)) == (rows, [0, 1])


def test_a_row_that_cannot_be_read_is_not_dropped(reader):
    assert reader(screenshot(["crane.BBBBB", "xqzjq.BBBBB"]))[0].startswith("Row 2 of this picture could not be read.")
    picture = draw(BEGUN, Look())
    cut = picture.crop((0, 0, picture.width, MARGIN + 2 * STEP + 16))
    assert reader(cut)[0].startswith("Row 3 of this picture could not be read.")
    ImageDraw.Draw(picture).rectangle((0, MARGIN + 2 * STEP - 2, picture.width, picture.height), "#333333")
    assert reader(picture) == (BEGUN[:2], [0, 1])


def test_a_board_whose_top_is_cropped_away_is_marked(reader):
    picture = draw(BEGUN, Look(margin=2))
    assert reader(picture.crop((0, 2 * 62 + STEP - 3, picture.width, picture.height))) == (BEGUN[1:], [0, 1])


def side_by_side(*pictures, is_stacked=False):
    width, height = pictures[0].size
    whole = Image.new("RGB", (width, height * len(pictures)) if is_stacked else (width * len(pictures), height))
    for at, picture in enumerate(pictures):
        whole.paste(picture, (0, at * height) if is_stacked else (at * width, 0))
    return whole


def test_several_boards_are_refused(reader):
    for margin, is_stacked in ((0.5, False), (0.1, False), (0.5, True), (0.05, True)):
        boards = [draw(rows, Look(margin=margin)) for rows in (BEGUN, ALL_GRAY)]
        assert "more than one board" in reader(side_by_side(*boards, is_stacked=is_stacked))[0]


def test_each_picture_without_a_game_gets_its_own_line(reader):
    noise = Image.frombytes("RGB", (300, 300), random.Random(1).randbytes(270_000))
    cases = [
        (noise, "No board was found in this picture."),
        (Image.new("RGB", (1, 1)), "No board was found in this picture."),
        (screenshot([row[5:] for row in WON]), "This picture shows colors but no letters."),
        (screenshot([], screen="small phone", typed="cra"), "The board in this picture has no guesses yet."),
        (screenshot(game_rows(["planet", "stream"])), "is 6 tiles wide, but the words here have 5."),
        (b"crane moist", "This file could not be opened as a picture."),
        (b"", "This file could not be opened as a picture."),
        (Image.new("1", (5100, 5100)), "The limit is 20 MB and 25 megapixels."),
    ]
    for file, line in cases:
        assert line in reader(file)[0]


@pytest.mark.detail
def test_random_screenshots_are_right_or_marked(page, classic):
    visit(page, classic, "data/")
    seeded, verdicts = random.Random(1), []
    for _ in range(40):
        rows = random_game(seeded, classic.lists)
        look = random_look(seeded, rows)
        verdicts.append(read(page, saved(draw(rows, look), look)).verdict(rows))
    assert "wrong and certain" not in verdicts
    assert sum(verdict.startswith("right") for verdict in verdicts) >= 38


ALPHABETS = {
    "ru": "шишка книга мойка щенок жизнь цифра объем пчела дюйма выход",
    "el": "θάλαμο ψυγείο ξύλινο ζάχαρη βιβλίο φωτιές δρόμος πίνακα",
    "pt": "maçã avós pães órfã você juiz",
    "symbols": "12+35=47 9*8-2=70 56/7+1=9 40-32=08",
}


@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("language", ALPHABETS)
def test_a_site_reads_its_own_alphabet_and_length(page, own_site, language):
    site = own_site(ALPHABETS[language].split(), language=language, effort=Effort.QUICK, pages=0)
    visit(page, site, "data/")
    rows = game_rows(site.lists.guesses[:6])
    spelled = [f"{site.lists.spellings.get(word, word)}.{colors}" for word, colors in (row.split(".") for row in rows)]
    for shown in (rows, spelled):
        found, unsure, _ = read(page, screenshot(shown))
        # Fonts differ so much on the digit 1 that its rows may be marked.
        assert found == rows and all("1" in rows[at] for at in unsure)


@pytest.mark.detail
def test_a_board_is_read_from_right_to_left(page, own_site):
    site = own_site(["שלום", "ספרי", "כלבה", "דגים", "מחשב"], language="he", effort=Effort.QUICK, pages=0)
    visit(page, site, "data/")
    rows = game_rows(site.lists.guesses)
    mirrored = [f"{site.lists.spellings.get(row[:4], row[:4])[::-1]}.{row[5:][::-1]}" for row in rows]
    # No font among the dependencies has Hebrew.
    try:
        font = ImageFont.truetype("DejaVuSans-Bold.ttf").path
    except OSError:
        pytest.skip("needs the font DejaVu Sans")
    assert read(page, screenshot(mirrored, font=font))[:2] == (rows, [])


def test_the_sites_own_board_is_read(page, classic):
    visit(page, classic, "solve/#v=1&rows=" + ",".join(BEGUN))
    assert read(page, page.screenshot()).rows == BEGUN


# Whether the page took the event for itself.
SEND = """([type, target, encoded, text]) => {
  const [data, bytes] = [new DataTransfer(), Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))];
  data.items.add(new File([bytes], "a.png", { type: "image/png" }));
  if (text) data.setData("text/plain", text);
  const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  const event = new (type === "paste" ? ClipboardEvent : DragEvent)(type, options);
  return !document.querySelector(target).dispatchEvent(event);
}"""


def send(page, kind, target, rows, text=""):
    return page.evaluate(SEND, [kind, target, base64.b64encode(screenshot(rows)).decode(), text])


def choose(page, content):
    page.set_input_files("#screenshot", {"name": "a.png", "mimeType": "image/png", "buffer": content})


def expect_rows(page, rows):
    expect(page).to_have_url(re.compile("rows=" + ",".join(rows) + "(&|$)"), timeout=20_000)


def test_a_picture_is_chosen_pasted_or_dropped(page, classic, requested):
    visit(page, classic, "solve/")
    assert not any("screenshot/" in address for address in requested)
    choose(page, screenshot(BEGUN))
    expect_rows(page, BEGUN)
    assert page.input_value("#screenshot") == "", "or the same file could not be chosen again"
    assert send(page, "paste", "#guess", WON)
    expect_rows(page, WON)
    assert send(page, "dragover", "h1", LOST) and send(page, "drop", "h1", LOST)
    expect_rows(page, LOST)
    assert not send(page, "paste", "#guess", WON, text="crane")


def test_a_picture_is_reviewed(page, classic):
    visit(page, classic, "review/")
    choose(page, screenshot(LOST, screen="small phone", jpeg=70))
    expect_rows(page, LOST)
    expect(page.get_by_role("heading", name="Lost after 6 guesses")).to_be_visible()


def test_a_picture_leaves_a_game_on_several_boards_alone(page, classic):
    visit(page, classic, "solve/#v=1&boards=2&rows=salet.BBBBB.BYBBB")
    send(page, "drop", "h1", BEGUN)
    expect(page.locator("#message.problem")).to_contain_text("only for a game on one board")
    expect_rows(page, ["salet.BBBBB.BYBBB"])


def test_a_problem_is_one_line_and_leaves_the_game(page, classic, tmp_path):
    visit(page, classic, "solve/#v=1&rows=" + ",".join(BEGUN))
    (tmp_path / "large.png").write_bytes(bytes(20_000_001))
    page.set_input_files("#screenshot", tmp_path / "large.png")
    expect(page.locator("#message.problem")).to_contain_text("This picture is too large.", timeout=20_000)
    expect_rows(page, BEGUN)


def test_a_newer_picture_supersedes_an_older(page, classic):
    visit(page, classic, "solve/")
    held = []
    page.route("**/screenshot-reader.js", lambda route: held.append(route))
    with page.expect_request("**/screenshot-reader.js"):
        choose(page, screenshot(LOST, screen="phone"))
    expect(page.locator("#message .busy")).to_have_text("Reading the screenshot…")
    choose(page, screenshot(BEGUN))
    held[0].continue_()
    expect_rows(page, BEGUN)
    # By the time that the same picture has been read again, the older reading is over.
    read(page, screenshot(LOST, screen="phone"))
    expect_rows(page, BEGUN)
