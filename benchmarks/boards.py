"""Seeded games on several boards, played in Chromium by the advice of solve/."""

import random
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, stdev

from playwright.sync_api import sync_playwright

from benchmarks.measure import Figure, default_site
from generator.site.serve import serving
from generator.words.load import WordOptions, load_word_lists
from tests.chromium import launch

_GAMES = 2000
_MOST_MEANS = {2: 4.70, 4: 6.88, 8: 10.62}

# The guesses that one game takes from SALET, and its longest wait for advice.
_PLAY = """async (words) => {
  const load = (name) => import(new URL(`${name}.js`, document.querySelector("script[data-page]").src));
  const modules = await Promise.all(["ui/this-site", "engine/boards", "engine/boards-advice"].map(load));
  const { lexicon, boardsOf, leftOnBoard, limitFor, boardsGuess } = Object.assign({}, ...modules);
  const [answers, turns] = [words.map((word) => lexicon.find(word)), []];
  for (let guess = lexicon.find("salet"), longest = 0; ; ) {
    turns.push({ guess, colorings: answers.map((answer) => lexicon.color(guess, answer)) });
    const open = boardsOf(turns, answers.length).filter(({ isWon }) => !isWon);
    if (!open.length) return [turns.length, longest];
    const started = performance.now();
    const lefts = open.map(({ rows }) => leftOnBoard(lexicon, rows).left);
    const steps = boardsGuess(lexicon, { lefts, guessesLeft: limitFor(lexicon, answers.length) - turns.length });
    let step = steps.next();
    while (!step.done) step = steps.next();
    [guess, longest] = [step.value, Math.max(longest, performance.now() - started)];
  }
}"""


def boards(scratch: Path) -> Iterator[Figure]:
    answers = load_word_lists(WordOptions(answers="classic")).answers.words
    with serving(default_site(scratch)) as url, sync_playwright() as playwright:
        page = launch(playwright).new_page(service_workers="block")
        page.goto(url + "data/")
        for count, target in _MOST_MEANS.items():
            chance = random.Random(count)
            games = [page.evaluate(_PLAY, chance.sample(answers, count)) for _ in range(_GAMES)]
            lengths, waits = zip(*games, strict=True)
            yield Figure(
                f"{count} boards from SALET: the mean of {_GAMES:,} games", round(mean(lengths), 4), "", target
            )
            yield Figure("  its standard error", stdev(lengths) / _GAMES**0.5, "")
            yield Figure("  games lost", 100 * sum(length > count + 5 for length in lengths) / _GAMES, "%", 0.2)
            yield Figure("  the longest wait for advice", max(waits), "ms", 1000)
