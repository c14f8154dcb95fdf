"""What fixed pairs cost the default build, and how soon an opener's partners show in Chromium."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import EDITIONS, Figure, run
from generator.site.serve import serving
from tests.chromium import launch

# From scrolling to the section to its first row, and the longest that the page's thread was held meanwhile.
_TIME_PARTNERS = """() => new Promise((resolve) => {
  let [last, longest] = [performance.now(), 0];
  const started = last;
  document.getElementById("partners").scrollIntoView();
  const look = setInterval(() => {
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    if (!document.querySelector("#partners tbody tr")) return;
    clearInterval(look);
    resolve([last - started, longest]);
  });
})"""


def _partner_times(page: Page, address: str) -> list[float]:
    times = []
    for _ in range(3):
        page.goto("about:blank")
        page.goto(address)
        page.wait_for_selector("html[data-ready]", state="attached")
        page.wait_for_function("() => !document.querySelector('main .busy')")
        times.append(page.evaluate(_TIME_PARTNERS))
    return [median(column) for column in zip(*times, strict=True)]


def partners(site: Path) -> Iterator[Figure]:
    with serving(site) as url, sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page(viewport={"width": 375, "height": 740}, service_workers="block")
        for name, word in product(EDITIONS, ["crane", "adieu"]):
            whole, held = _partner_times(page, f"{url}{EDITIONS[name]}opener/{word}/")
            yield Figure(f"{word.upper()}'s partners on {name}", whole, "ms", 1000)
            yield Figure("  longest that the page is unresponsive", held, "ms", 100)
        browser.close()


def pairs(scratch: Path) -> Iterator[Figure]:
    lines = run(scratch, "build", "--no-cache", "--out", "paired", is_cold=True).output.splitlines()
    seconds = sum(float(line.split()[-1]) for line in lines if ": Pairs" in line)
    yield Figure("Pairs, in a default build from cold", seconds, "s", 25)
    yield from partners(scratch / "paired")
