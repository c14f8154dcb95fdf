"""Every claim of compare/'s verdict, against the downloads and the plain rules, on seeded sets of openers."""

import csv
import random
import re
from collections import Counter, defaultdict
from math import log2
from types import SimpleNamespace

import pytest

from generator.game.coloring import color
from generator.search.budgets import Effort
from generator.site import build, urls
from generator.site.serve import serving
from generator.words.load import WordOptions, load_word_lists
from tests.plain import random_words
from tests.sites import Built, visit

TIE = 2e-8
READ = """async (fragment) => {
  await new Promise((changed) => { onhashchange = changed; location.hash = fragment; });
  while (document.querySelector("#judgement .busy")) await new Promise((later) => setTimeout(later, 10));
  const texts = (selector) => [...document.querySelectorAll(selector)].map((part) => part.textContent);
  return [...texts("#judgement h2"), ...texts("#judgement > p"), texts("#judgement li")];
}"""
NUMBER = r"([\d,]+(?:\.\d+)?)"
# A sentence, the figure that it quotes, and whether it has the opener's as the lower (-1) or the higher.
COMPARISONS = {
    rf"It tells less: {NUMBER} bits against {NUMBER} for BEST\.": ("bits", -1),
    rf"It splits the words into fewer buckets: {NUMBER} against {NUMBER} for BEST\.": ("buckets", -1),
    rf"The words that it leaves take longer to finish: {NUMBER} guesses against {NUMBER} for BEST\.": ("finish", 1),
    rf"Yet it tells more: {NUMBER} bits against {NUMBER}\.": ("bits", 1),
    rf"Yet it leaves fewer words on average: {NUMBER} against {NUMBER}\.": ("left", -1),
}


def assert_shows(text, value):
    digits = len(text.partition(".")[2])
    assert abs(float(text.replace(",", "")) - value) <= 0.5 * 10**-digits + 1e-7


def facts_of(word, listed, row, mode, limit):
    weights = listed.weights or [1] * len(listed.words)
    whole, buckets = sum(weights), defaultdict(list)
    for answer, weight in zip(listed.words, weights, strict=True):
        buckets[color(word, answer)].append(weight / whole)
    ending = "_hard" if mode == "hard" else ""
    mean, wins = float(row.get(f"mean{ending}") or 0), sum(buckets.get("G" * len(word), []))
    return SimpleNamespace(
        bits=-sum(sum(own) * log2(sum(own)) for own in buckets.values()),
        buckets=len(buckets),
        left=sum(sum(own) * len(own) for own in buckets.values()),
        wins=wins,
        mean=mean,
        finish=(mean - 1) / (1 - wins),
        loses=bool(mean) and not listed.weights and int(row[f"worst{ending}"]) > limit,
    )


def check_sentence(sentence, own, best):
    """Returns what the sentence is about. One that is unknown here fails."""
    for pattern, (figure, sign) in COMPARISONS.items():
        if found := re.fullmatch(pattern, sentence):
            assert found[1] != found[2] and sign * (getattr(own, figure) - getattr(best, figure)) > 0
            assert_shows(found[1], getattr(own, figure))
            assert_shows(found[2], getattr(best, figure))
            return f"{figure} {sign}"
    if sentence.startswith("No way was found"):
        assert own.loses and not best.loses
        return "loses"
    assert sentence == "It is less likely than BEST to be the answer itself."
    assert own.wins < best.wins and own.finish <= best.finish + TIE
    return "wins"


def check_verdict(headline, basis, cards, facts):
    by_mean = all(own.mean for own in facts.values())
    assert basis.startswith("By mean guesses" if by_mean else "By bits")
    key = {word: own.mean + 1000 * own.loses if by_mean else -own.bits for word, own in facts.items()}
    leaders = {word for word in key if key[word] - min(key.values()) <= TIE}
    assert set(re.findall(r"\b[A-Z]{3,}\b", headline)) == leaders
    assert headline.endswith(" tie") == (len(leaders) > 1)

    parts = [re.fullmatch(rf"(\w+) {NUMBER} (guesses|bits) (.+)", card).groups() for card in cards]
    order = [word for word, *_ in parts]
    assert sorted(order) == sorted(facts)
    assert [key[word] for word in order] == pytest.approx(sorted(key.values()), abs=TIE)
    for word, figure, unit, why in parts:
        own = facts[word]
        assert_shows(figure, own.mean if unit == "guesses" else own.bits)
        if word in leaders:
            found = re.fullmatch(rf"It gives {NUMBER} bits, and leaves {NUMBER} words on average\.", why)
            assert_shows(found[1], own.bits)
            assert_shows(found[2], own.left)
            yield "tie" if len(leaders) > 1 else "best"
            continue
        sentences = re.split(r"(?<=\.) ", why.replace(order[0], "BEST"))
        assert not sentences[0].startswith("Yet")
        yield from (check_sentence(sentence, own, facts[order[0]]) for sentence in sentences)


def claims_checked(page, site, sets_each):
    # The charts are not under test, and would take most of the time.
    page.route("**/plotly.min.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    visit(page, site, "compare/#v=1&openers=")
    chance, claims = random.Random(15), Counter()
    with (site.folder / urls.OPENERS).open(encoding="utf-8-sig") as file:
        rows = {row["word"]: row for row in csv.DictReader(file)}
    words = sorted(word for word, row in rows.items() if row.get("mean")) or sorted(rows)
    for mode in ("normal", "hard"):
        facts = {word: facts_of(word, site.lists.answers, rows[word], mode, site.lists.limit) for word in words}
        sets = [chance.sample(words, chance.randint(2, min(6, len(words)))) for _ in range(sets_each)]
        for openers in dict.fromkeys(map(tuple, sets)):
            shown = page.evaluate(READ, f"#v=1&openers={','.join(openers)}&mode={mode}")
            claims.update(check_verdict(*shown, {word.upper(): facts[word] for word in openers}))
    return set(claims)


@pytest.mark.slow
def test_on_the_bundled_lists(page, classic, as_built):
    assert claims_checked(page, classic, 6) >= {"best", "bits -1", "bits 1", "left -1", "finish 1", "loses"}
    assert claims_checked(page, as_built, 6) >= {"best", "bits -1"}


@pytest.mark.slow
def test_on_a_site_built_without_the_search(page, own_site):
    site = own_site(random_words(3, 70, 4, "abcdefg"), effort=Effort.QUICK, pages=0)
    assert claims_checked(page, site, 6) >= {"best", "bits -1"}


@pytest.mark.detail
def test_on_a_tiny_list_full_of_ties(page, two_lists):
    assert claims_checked(page, two_lists, 25) >= {"tie", "wins", "buckets -1"}


@pytest.mark.slow
def test_on_a_list_with_weights(page, tmp_path):
    chance, words = random.Random(3), random_words(3, 70, 4, "abcdefg")
    (tmp_path / "words.txt").write_text("\n".join(words))
    (tmp_path / "weights.csv").write_text("".join(f"{word},{chance.choice([1, 5, 40])}\n" for word in words))
    lists = load_word_lists(WordOptions(answers=str(tmp_path / "words.txt"), weights=str(tmp_path / "weights.csv")))
    build.build_site(lists, build.BuildOptions(tmp_path / "site"), print)
    with serving(tmp_path / "site") as url:
        assert claims_checked(page, Built(url, tmp_path / "site", lists), 20) >= {"bits -1", "bits 1", "finish 1"}
