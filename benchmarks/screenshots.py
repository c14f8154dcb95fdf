"""How often the screenshot reader is right, how long it takes in Chromium, and how much it loads."""

import csv
import random
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import Figure, run
from generator.site.serve import serving
from generator.words.load import WordOptions, load_word_lists
from tests.browser import drawn_boards
from tests.browser.drawn_boards import VERDICTS, Look, draw, random_game, random_look, read, saved
from tests.chromium import launch

Case = tuple[list[str], bytes]

_DRAWN = 500
_LOADED = """performance.getEntriesByType("resource").filter(({ name }) => name.includes("screenshot"))
  .reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0)"""


def _drawn(fonts: list[Path | None]) -> Iterator[Case]:
    seeded, lists = random.Random(2), load_word_lists(WordOptions(answers="classic"))
    for _ in range(_DRAWN):
        rows = random_game(seeded, lists)
        look = random_look(seeded, rows, fonts)
        yield rows, saved(draw(rows, look), look)


def _real(folder: Path) -> list[tuple[list[str], Path]]:
    with (folder / "boards.csv").open(encoding="utf-8") as table:
        return [(line["rows"].split(), folder / line["file"]) for line in csv.DictReader(table)]


def _as_jpegs(folder: Path) -> Iterator[Case]:
    for rows, path in _real(folder):
        for scale in (0.7, 1, 1.5):
            for quality in (40, 75):
                yield rows, saved(Image.open(path).convert("RGB"), Look(scale=scale, jpeg=quality))


def _figures(page: Page, name: str, cases: Iterable[Case]) -> Iterator[Figure]:
    reads = [(rows, read(page, file)) for rows, file in cases]
    counts = Counter(outcome.verdict(rows) for rows, outcome in reads)
    right = sum(outcome.rows == rows for rows, outcome in reads)
    yield Figure(f"Wholly right, of {len(reads)} {name}", 100 * right / len(reads), "%", at_least=95)
    for verdict in VERDICTS:
        yield Figure(f"  {verdict}", counts[verdict], "", 0 if verdict == "wrong and certain" else None)
    times = sorted(outcome.milliseconds for _, outcome in reads)
    yield Figure("  median time", times[len(times) // 2], "ms")
    yield Figure("  longest time", times[-1], "ms", 2000)


def screenshots(scratch: Path, folder: Path | None = None) -> Iterator[Figure]:
    """`folder` may hold real pictures, with their `file` and `rows` in a boards.csv, and fonts to draw others in."""
    run(scratch, "build", "--answers", "classic", "--effort", "quick", "--pages", "0", "--out", "reader")
    with serving(scratch / "reader") as url, sync_playwright() as playwright:
        page = launch(playwright).new_page(service_workers="block")
        page.goto(url + "data/")
        first = read(page, drawn_boards.screenshot(drawn_boards.game_rows(["crane", "moist"]), screen="phone"))
        yield Figure("A first screenshot of a phone, with loading the reader", first.milliseconds, "ms", 2000)
        yield Figure("The reader's code, not gzipped", page.evaluate(_LOADED) / 1000, "kB", 100)
        huge = read(page, saved(Image.new("L", (12_000, 12_000)), Look()))
        yield Figure("Refusing a picture of 144 megapixels", huge.milliseconds, "ms", 500)
        yield from _figures(page, "drawn screenshots", _drawn(drawn_boards.FONTS))
        if folder and (fonts := sorted([*folder.glob("*.ttf"), *folder.glob("*.woff")])):
            yield from _figures(page, f"drawn in {len(fonts)} other fonts", _drawn(fonts))
        if folder and (folder / "boards.csv").exists():
            yield from _figures(page, "real screenshots", ((rows, path.read_bytes()) for rows, path in _real(folder)))
            yield from _figures(page, "rescaled JPEGs of them", _as_jpegs(folder))
