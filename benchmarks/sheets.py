"""How long a sheet to learn takes: in Chromium on the default site, and on the command line."""

from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.measure import EDITIONS, Figure, compile_kernels, default_site, run
from generator.site.serve import serving
from tests.chromium import launch

# From the choice of a sheet to five rules, and to the whole table; and the longest that the page's thread was held.
_TIME_SHEETS = """(fragment) => new Promise((resolve) => {
  let [last, longest, few] = [performance.now(), 0];
  const started = last;
  location.hash = fragment;
  const look = setInterval(() => {
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    if (!document.querySelector("#rules .rule-table")) return;
    few ??= last - started;
    if (document.querySelector("#rules .rules-body > [role=status] .busy")) return;
    clearInterval(look);
    resolve([few, last - started, longest]);
  });
})"""
_CASES = [
    ("stare", "current", "normal", False),
    ("stare", "current", "hard", False),
    ("stare", "classic", "normal", False),
    ("stare", "classic", "normal", True),
    ("stare", "classic", "hard", False),
    ("fuzzy", "current", "normal", False),
    ("adieu", "classic", "normal", False),
]


def sheets(scratch: Path) -> Iterator[Figure]:
    with serving(default_site(scratch)) as url, sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page(viewport={"width": 375, "height": 740}, service_workers="block")
        for word, name, mode, is_rare in _CASES:
            fragment = f"v=1&mode={mode}"
            page.goto("about:blank")
            page.goto(f"{url}{EDITIONS[name]}opener/{word}/#{fragment}")
            page.wait_for_selector("html[data-ready]", state="attached")
            few, whole, held = page.evaluate(_TIME_SHEETS, f"{fragment}&rules=5{'&rare=1' * is_rare}")
            yield Figure(f"Five rules for {word.upper()} on {name}, {mode}{', rare words' * is_rare}", few, "ms", 5000)
            yield Figure("  every size, and the whole table", whole, "ms", 5000)
            yield Figure("  longest that the page is unresponsive", held, "ms", 100)
        browser.close()
    compile_kernels(scratch)
    for flags in (["--rules", "5", "--familiar"], [], ["--answers", "classic", "--rules", "5", "--familiar"]):
        yield Figure(" ".join(["sheet stare", *flags]), run(scratch, "sheet", "stare", *flags).seconds, "s")
