"""The default site in Chromium. Lighthouse is fetched with npx, so this group needs Node 20 or later."""

import gzip
import json
import os
import random
import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import EDITIONS, Figure, default_site
from generator.game.coloring import color
from generator.game.game import Game
from generator.site.serve import serving
from generator.words.load import WordOptions, load_word_lists
from tests.chromium import QUIET, chromium_path, launch

# From a change of the game to the table of suggestions, and the longest that the page's thread was held meanwhile.
_TIME_SUGGESTIONS = """(fragment) => new Promise((resolve) => {
  let [last, longest] = [performance.now(), 0];
  const started = last, stale = document.querySelector(".advice-details .choices");
  location.hash = fragment;
  const look = setInterval(() => {
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    const table = document.querySelector(".advice-details .choices");
    if (!table || table === stale) return;
    clearInterval(look);
    resolve([last - started, longest]);
  });
})"""

# From a change of the game to the first word, and to the word that stays.
_TIME_ADVICE = """(fragment) => new Promise((resolve) => {
  const started = performance.now(), stale = document.querySelector(".advice-card .tiles");
  let first;
  location.hash = fragment;
  const look = setInterval(() => {
    const word = document.querySelector(".advice-card .tiles");
    if (!word || word === stale) return;
    first ??= performance.now() - started;
    if (!word.dataset.advice) return;
    clearInterval(look);
    resolve([first, performance.now() - started]);
  });
})"""
_SLOW_POSITIONS = {
    "SLATE all gray on All": "v=1&list=all&mode=normal&rows=slate.BBBBB",
    "SLATE BBBBY on All, hard": "v=1&list=all&mode=hard&rows=slate.BBBBY",
    "711 classic answers": "v=1&list=classic&mode=normal&rows=fuzzy.BBBBB,vivid.BBBBB",
    "FUZZY and VIVID all gray on Current": "v=1&mode=normal&rows=fuzzy.BBBBB,vivid.BBBBB",
    "VIVID all gray on Current, hard and familiar": "v=1&mode=hard&familiar=1&rows=vivid.BBBBB",
}

# From the last letter of an opener to its final word.
_TIME_LOOK_UP = """(word) => new Promise((resolve) => {
  const started = performance.now(), box = document.getElementById("opener");
  box.value = word;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  const look = setInterval(() => {
    if (!document.querySelector("[data-advice]")) return;
    clearInterval(look);
    resolve(performance.now() - started);
  });
})"""
_LOOKED_UP = 30

_AUDITED = ("", "opener/slate/", "opener/fuzzy/", "solve/", "review/", "compare/", "pairs/", "learn/", "data/")
_AUDITED += ("colorings/", "answers/")


def _median_times(page: Page, url: str, script: str, fragment: str) -> list[float]:
    times = []
    for _ in range(5):
        page.goto("about:blank")
        page.goto(url + EDITIONS["classic" if "list=classic" in fragment else "current"] + "solve/")
        page.wait_for_selector("#advice .advice-card .tiles")
        page.wait_for_selector("#advice .busy", state="detached")
        times.append(page.evaluate(script, fragment))
    return [median(column) for column in zip(*times, strict=True)]


def _slowest_look_up(page: Page, url: str) -> float:
    """Of random openers, each all gray and in a page that has just loaded."""
    times = []
    for word in random.Random(1).sample(load_word_lists(WordOptions()).guesses, _LOOKED_UP):
        page.goto("about:blank")
        page.goto(url + "#v=1&rows=")
        page.wait_for_selector("html[data-ready]", state="attached")
        times.append(page.evaluate(_TIME_LOOK_UP, word))
    return float(max(times))


def _largest_buckets() -> tuple[str, str]:
    """Fragments for a position of 300 classic answers, and for the largest of all with every word an answer."""
    game = Game(load_word_lists(WordOptions()))
    fragments = []
    for name, wanted in [("classic", 300), ("all", len(game.lists.guesses))]:
        words = next(listed.words for listed in game.lists.answer_lists if listed.name == name)
        opener = game.lists.guesses[abs(game.figures(words).largest - wanted).argmin()]
        colorings = [color(opener, word) for word in words]
        fragments.append(f"v=1&list={name}&rows={opener}.{max(set(colorings), key=colorings.count)}")
    return fragments[0], fragments[1]


def _look_up_kilobytes(page: Page, url: str) -> float:
    responses = {}
    page.context.on("response", lambda response: responses.setdefault(response.url, response))
    page.goto(url)
    page.fill("#opener", "slate")
    page.wait_for_selector(".advice-details .choices")
    page.wait_for_selector("#advice .busy", state="detached")
    # The service worker is blocked here. What it would add to the page's own fetches is its two scripts.
    worker = [url + "sw.js", *(name.replace("boot.js", "service-worker.js") for name in responses if "boot.js" in name)]
    return sum(len(gzip.compress(page.request.get(address).body())) for address in [*responses, *worker]) / 1000


def _lighthouse(address: str, browser: str) -> dict[str, float]:
    flags = ["--headless", *QUIET, *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    command = ["npx", "--yes", "lighthouse@12.2.3", address, "--quiet", "--output=json", "--no-enable-error-reporting"]
    done = subprocess.run(
        [*command, f"--chrome-flags={' '.join(flags)}"],
        env=os.environ | {"CHROME_PATH": browser},
        capture_output=True,
        check=True,
    )
    return {name: round(100 * category["score"]) for name, category in json.loads(done.stdout)["categories"].items()}


def pages(scratch: Path) -> Iterator[Figure]:
    with serving(default_site(scratch)) as url, sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page(viewport={"width": 375, "height": 740}, service_workers="block")
        yield Figure("All that a first look-up fetches, gzipped", _look_up_kilobytes(page, url), "kB", 160)
        for name, fragment, target in zip(
            ["300 words", "the worst position"], _largest_buckets(), [150, 2000], strict=True
        ):
            whole, held = _median_times(page, url, _TIME_SUGGESTIONS, fragment)
            yield Figure(f"Suggestions for {name}", whole, "ms", target)
            yield Figure("  longest that the page is unresponsive", held, "ms", 100)
        for name, fragment in _SLOW_POSITIONS.items():
            first, settled = _median_times(page, url, _TIME_ADVICE, fragment)
            yield Figure(f"A first pick for {name}", first, "ms", 500)
            yield Figure("  the word is settled", settled, "ms", 3000)
        for name, folder in EDITIONS.items():
            yield Figure(
                f"The slowest of {_LOOKED_UP} look-ups on {name}", _slowest_look_up(page, url + folder), "ms", 300
            )
        browser.close()
        chromium = chromium_path() or playwright.chromium.executable_path
        for path in _AUDITED:
            runs = [_lighthouse(url + path, chromium) for _ in range(3)]
            for name in runs[0]:
                score, target = median(run[name] for run in runs), 95 if name == "performance" else 100
                yield Figure(f"Lighthouse mobile, /{path}: {name}", score, "", at_least=target)
