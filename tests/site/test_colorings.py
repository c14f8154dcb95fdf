"""Every number in the prose and the tables of colorings/, against plain code."""

import html
import re
from statistics import fmean

import pandas as pd
import pytest

from generator.atlas.alternatives import ANSWERS_TRIED
from generator.search.budgets import Effort
from tests import plain
from tests.plain_colorings import PlainGame, Position, by_size, fit, mean, percentile
from tests.sites import OPENERS, build_own

NUMBER = re.compile(r"(\d[\d,]*(?:\.(\d+))?)(%?)")


def sections_of(folder):
    """The text that shows without a script, in the standard colors."""
    page = (folder / "colorings" / "index.html").read_text("utf-8")
    page = re.sub(r"<span class=in-contrast>.*?</span>|<figure class=js.*?</figure>", "", page, flags=re.DOTALL)
    parts = re.findall(r"<section id=(\w+)>(.*?)</section>", page, re.DOTALL)
    parts.append(("standfirst", re.search("class=standfirst>(.*?)</p>", page, re.DOTALL)[1]))
    return {name: " ".join(html.unescape(re.sub("<[^>]*>", " ", text)).split()) for name, text in parts}


def assert_numbers(text, expected):
    """The text has these numbers in this order, as far as it rounds them, and no others."""
    found = NUMBER.findall(text)
    shown = [
        pytest.approx(float(number.replace(",", "")) / scale, abs=0.501 / 10 ** len(decimals) / scale)
        for number, decimals, percent in found
        for scale in [100 if percent else 1]
    ]
    assert expected == shown, text


def span(low, high):
    return [low] if low == high else [low, high]


class Article(PlainGame):
    def __init__(self, site):
        super().__init__(site.lists)
        self.text, self.is_weighted = sections_of(site.folder), bool(site.lists.answers.weights)
        self.openers = pd.read_csv(site.folder / "downloads" / "openers.csv")
        self.good = self.openers["word"][: -(-len(self.guesses) // 10)].tolist()
        self.after_good = [own for own in self.positions if own.opener in self.good]
        self.tried = [own for own in self.after_good if own.size >= 3]
        # Which of several equal guesses is named is the build's choice.
        self.follow_ups = pd.read_parquet(site.folder / "downloads" / "follow-ups.parquet").set_index(
            ["opener", "coloring"]
        )

    def follow_up(self, position, kind):
        return self.follow_ups.loc[position[:2], kind]

    def promising(self, position):
        def promise(word):
            return round(self.bits(word, position.words) + 3 * self.weights[word] / self.weight(position.words), 9)

        return sorted(position.words, key=promise, reverse=True)

    def without_probe(self, position):
        return min(self.cost(position, word) for word in self.promising(position)[:ANSWERS_TRIED])

    def by_bits(self, position):
        return self.cost(position, self.follow_up(position, "most_bits"))

    def by_any_word(self, position):
        return self.cost(position, self.promising(position)[position.size // 2])

    def a_game(self, positions, figure):
        return sum(own.chance * figure(own) for own in positions) / len(self.good)


@pytest.fixture(scope="module", params=["small_article", "weighted_article"])
def article(request):
    return Article(request.getfixturevalue(request.param))


def test_the_worth_of_each_color(article):
    everywhere, length = article.positions, len(article.guesses[0])
    lines = [
        (everywhere, lambda own: own.bits),
        (everywhere, article.needed),
        (article.after_good, lambda own: own.bits),
    ]
    bits, needed, good = (fit(own, figure, lambda own: [own.yellows, own.greens]) for own, figure in lines)
    by_tile = fit(
        everywhere, lambda own: own.bits, lambda own: [tile == shade for shade in "GY" for tile in own.coloring]
    )
    greens = by_tile[1 : 1 + length]
    two_yellows, one_green = (
        mean([own for own in everywhere if (own.greens, own.yellows) == counts], lambda own: own.bits)
        for counts in [(0, 2), (1, 0)]
    )
    assert round(bits[2] / bits[1], 1) == 1 and article.text["worth"].startswith("A green tells about as much")
    expected = [bits[0], needed[0], bits[1], -needed[1], bits[2], -needed[2]]
    expected += [two_yellows, one_green] * (two_yellows > one_green + 0.01)
    expected += [good[0], good[2]] * (good[2] <= bits[2] - 0.1 and good[0] >= bits[0] + 0.1)
    expected += [greens.index(max(greens)) + 1, max(greens), greens.index(min(greens)) + 1, min(greens)]
    assert_numbers(article.text["worth"], expected)
    assert_numbers(article.text["standfirst"], [len(everywhere)])


def test_a_green_is_worth_more_than_a_yellow_in_the_classic_game(classic):
    answers = classic.lists.answers.words
    buckets = [(opener, *bucket) for opener in OPENERS for bucket in plain.buckets(opener, answers).items()]
    positions = [Position(*own, len(own[2]) / len(answers)) for own in buckets]
    _, yellow, green = fit(positions, lambda own: own.bits, lambda own: [own.yellows, own.greens])
    assert sections_of(classic.folder)["worth"].startswith(f"A green tells {green / yellow:.1f} times as much")


def test_what_the_tiles_tell_twice(article):
    def figures(openers):
        alone = fmean(sum(article.tile_bits(opener)) for opener in openers)
        together = fmean(article.bits(opener, article.answers) for opener in openers)
        return [alone, together, 1 - together / alone]

    repeating = [word for word in article.guesses if len(set(word)) < len(word)]
    good, once, twice, every = map(
        figures, [article.good, set(article.guesses) - set(repeating), repeating, article.guesses]
    )
    expected = [every[2], *every[:2], *[twice[2], once[2]] * (twice[2] >= 1.5 * once[2] + 0.001), every[2]]
    assert_numbers(article.text["overlap"], [*expected, len(article.good), *good, *once, *twice, *every])


def test_what_a_bit_is_worth(article):
    needed, greens = article.needed, len(article.guesses[0]) - 2
    open_positions = [own for own in article.positions if own.words != (own.opener,)]
    a_bit, groups = -fit(open_positions, needed, lambda own: [own.bits])[1], by_size(open_positions)
    expected = [a_bit, 1 / a_bit, groups[-1][0], mean(groups[-1][2], needed), 0.9, 0.9, greens]
    for low, high, positions in groups:
        expected += [
            *span(low, high),
            mean(positions, needed),
            *(percentile(positions, needed, at) for at in (0.05, 0.95)),
        ]
        if alike := [own for own in positions if own.greens >= greens]:
            expected += [mean(alike, needed), mean(alike, lambda own: needed(own, hard=True))]
    text, examples = article.text["needed"].split("Here are the easiest")
    assert_numbers(text, [*expected, 2])

    means = {size: sorted(needed(own) for own in article.after_good if own.size == size) for size in range(4, 13)}
    size = max((size for size in means if means[size]), key=lambda size: means[size][-1] - means[size][0])
    words, expected = [word.lower() for word in re.findall("[A-Z]{3,}", examples)], [size]
    openers = [letters.replace(" ", "").lower() for letters in re.findall(r"((?:\b[A-Z] )+)Needs", examples)]
    for opener, shown, figure in zip(
        openers, [words[:size], words[size:]], [means[size][0], means[size][-1]], strict=True
    ):
        [position] = [own for own in article.after_good if own.opener == opener and set(own.words) == set(shown)]
        assert needed(position) == figure
        expected += [figure, needed(position, hard=True)]
        expected += [article.weights[word] / article.weight(shown) for word in shown if article.is_weighted]
    assert_numbers(examples, expected)


def table_of(article, cost):
    """The peak's row, and then all the rows' numbers."""
    rows = [
        [*span(low, high), mean(positions, cost), mean(positions, lambda own: cost(own) > 1e-9)]
        for low, high, positions in by_size(article.tried)
    ]
    return max(rows, key=lambda row: row[-2]), [number for row in rows for number in row]


def test_what_a_probe_saves(article):
    (*size, saved, share), table = table_of(article, article.without_probe)
    a_game = article.a_game(article.tried, article.without_probe)
    assert_numbers(article.text["probes"], [*size, share, saved, a_game, saved, len(article.good), *table])


def test_what_trusting_the_most_bits_costs(article):
    peak, table = table_of(article, article.by_bits)
    cost = article.a_game(article.tried, article.by_bits)
    assert bool(cost) == article.is_weighted
    if not cost:
        assert article.text["trust"].startswith("Here trusting the most bits costs nothing")
        return
    differs = mean(article.tried, lambda own: article.follow_up(own, "best") != article.follow_up(own, "most_bits"))
    slower = mean(article.tried, lambda own: article.by_bits(own) > 1e-9)
    expected = [cost, 3, differs, *[slower] * (differs >= slower + 0.01), 1 / cost, peak[-2], len(article.good), *table]
    assert_numbers(article.text["trust"], expected)


def test_the_rules_of_thumb(article):
    def rule(positions, gain):
        return [article.a_game(positions, lambda _: 1), mean(positions, gain)]

    def opener_mean(repeats):
        openers = [word for word in article.guesses if (len(set(word)) < len(word)) == repeats]
        return mean([own for own in article.positions if own.opener in openers], article.needed)

    many, most = [own for own in article.tried if own.size >= 4], 0
    for _, high, positions in by_size(many):
        if mean(positions, article.by_bits) <= mean(positions, article.without_probe):
            break
        most = high
    expected = [opener_mean(True) - opener_mean(False)]
    if more := [own for own in many if own.size > most]:
        expected += [max(4, most + 1), *rule(more, lambda own: article.by_any_word(own) - article.by_bits(own))]
    if most:
        few = [own for own in article.tried if own.size <= most]
        expected += [most, *rule(few, lambda own: article.by_bits(own) - article.without_probe(own))]
    with_green = by_size([own for own in more if own.greens]) if more else []
    probed = [low for low, _, own in with_green if mean(own, lambda one: article.without_probe(one) > 1e-9) > 0.5]
    if probed:
        expected += [
            probed[0],
            *rule([own for own in more if own.greens and own.size >= probed[0]], article.without_probe),
        ]
    expected += rule([own for own in article.after_good if own.size in (2, 3)], lambda own: 2 - article.needed(own))
    assert_numbers(article.text["tips"], expected)
    assert_numbers(article.text["method"], [ANSWERS_TRIED])
    assert bool(most) == (not probed) == article.is_weighted


def test_a_finding_that_is_not_true_of_a_list_is_left_out(tmp_path):
    # No tile is ever yellow, the tiles are independent, and every coloring leaves one word.
    build_own(tmp_path, [a + b + c for a in "ab" for b in "cd" for c in "ef"])
    text = sections_of(tmp_path / "site")
    assert set(text) == {"standfirst", "worth", "overlap", "method"}
    assert text["worth"].startswith("The rarer a coloring is") and not NUMBER.search(text["worth"])
    assert text["overlap"].startswith("The tiles do not repeat each other")


def test_a_site_without_the_search_says_nothing_of_guesses(tmp_path, small_article):
    build_own(tmp_path, small_article.lists.guesses, effort=Effort.QUICK)
    text = sections_of(tmp_path / "site")
    assert set(text) == {"standfirst", "worth", "overlap", "method"}
    assert "Guesses" not in text["worth"] and "A green tells" in text["worth"]
    assert "built without the search" in text["method"]
