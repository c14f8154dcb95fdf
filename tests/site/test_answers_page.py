"""Every number in the prose of answers/, against plain code."""

import csv
import html
import re
from dataclasses import fields, replace
from datetime import date, timedelta
from statistics import correlation, fmean, linear_regression, stdev, variance

import pandas as pd
import pytest

from generator.atlas.hardest import hardness_of
from generator.game.game import Game
from generator.numerals import fixed
from generator.runtime.runner import Runner
from generator.site.model import Site
from generator.site.pages.answers import answers_page, causes_of, hardest_of
from generator.site.templating import Templates
from generator.words.history import History
from tests import plain

FIRST_DAY = date(2023, 12, 1)


@pytest.fixture(scope="module")
def site():
    """Three hundred words, with traps and rare letters, and only as much of a site as this page needs."""
    words = {*plain.random_words(5, 280, 4, "aabbccddeeffgghij"), *(f"{letter}abc" for letter in "defghwxyz")}
    game = plain.game_of(sorted(words | {"wade", "xbad", "aygd", "cfez"}))
    blanks = {own.name: None for own in fields(Site) if not own.kw_only}
    return Site(**blanks | {"title": "", "game": game, "hardness": hardness_of(game, Runner())})


def means_of(site):
    return {word: (mean, hard) for word, mean, hard in site.hardness.table.itertuples(index=False)}


def prose_of(site, **changes):
    game = Game(replace(site.lists, **changes))
    site = replace(site, game=game)
    _, page = Templates(site, "").page("answers/", "answers", difficulty=answers_page(site))
    return " ".join(html.unescape(re.sub("<[^>]*>", "", re.sub("<t[dh]", " <", page.decode()))).split()).replace(
        "−", "-"
    )


def family_size(word, words):
    return max(sum(other[:at] + other[at + 1 :] == word[:at] + word[at + 1 :] for other in words) for at in range(4))


def test_the_hardest_answers_and_the_average(site):
    means, prose = means_of(site), prose_of(site)
    normal, hard = re.search(r"No answer takes longer than (\w+)(?: in normal mode, or (\w+)|,)", prose).groups()
    for mode, word in enumerate([normal, hard or normal]):
        assert means[word.lower()][mode] == max(own[mode] for own in means.values())
    usual = [fixed(fmean(own), 2) for own in zip(*means.values(), strict=True)]
    assert "The average answer takes {} guesses, or {} in hard mode.".format(*usual) in prose
    assert " ".join(f"{word.upper()} {fixed(a, 2)} {fixed(b, 2)}" for word, (a, b) in [*means.items()][:11]) in prose
    assert f"each of the {-(-len(means) // 10)} openers" in prose
    assert f"The largest trap here holds {max(family_size(word, means) for word in means)} look-alikes" in prose


def test_the_hardest_answer_of_hard_mode_is_charted_however_easy_it_is_in_normal_mode():
    means = pd.DataFrame({"mean": range(20, 0, -1), "mean_hard": [6 if at == 17 else 5 for at in range(20)]})
    assert hardest_of(means).index.tolist() == [*range(11), 17]
    assert hardest_of(means[:17]).index.tolist() == [*range(12)]


def test_an_avoided_word_is_counted_but_never_named(site):
    *avoided, following = list(means_of(site))[:8]
    prose = prose_of(site, avoided=frozenset(avoided))
    assert "wabc" in avoided and not any(word.upper() in prose for word in avoided)
    assert f"Apart from words that this site avoids, {following.upper()} takes longest" in prose
    assert re.search(r"holds \d+", prose)[0] in prose_of(site)


def test_each_cause_has_its_measured_effect_and_one_without_any_is_left_out(site):
    means, prose = means_of(site), prose_of(site)
    holders = {letter: sum(letter in word for word in means) for letter in sorted(set("".join(means)))}
    rare = sorted((letter for letter in holders if holders[letter] < fmean(holders.values()) / 2), key=holders.get)
    kinds = {
        "In a trap": lambda word: family_size(word, means) >= 3,
        "In a trap of 6 or more": lambda word: family_size(word, means) >= 6,
        "With a repeated letter": lambda word: len(set(word)) < 4,
        "With a rare letter": lambda word: any(letter in word for letter in rare),
    }
    shown = []
    for label, has in kinds.items():
        groups = [[own for word, own in means.items() if has(word) == side] for side in (True, False)]
        modes = [[[own[mode] for own in group] for group in groups] for mode in (0, 1)]
        extras = [fmean(inside) - fmean(outside) for inside, outside in modes]
        errors = [sum(variance(group) / len(group) for group in mode) ** 0.5 for mode in modes]
        shown.append(any(extra > 2 * error for extra, error in zip(extras, errors, strict=True)))
        row = " ".join([label, str(len(groups[0])), *("+" * (extra > 0) + fixed(extra, 2) for extra in extras)])
        assert row in prose if shown[-1] else f"{label} {len(groups[0])}" not in prose
    assert shown[1] and shown[3] and not all(shown)
    assert f"Rarest first: {', '.join(rare).upper()}." in prose


def test_nothing_is_a_cause_where_all_words_are_equally_hard(site):
    assert causes_of(site.lists, pd.DataFrame({"mean": 3.1, "mean_hard": 3.3}, site.lists.answers.words)) == {}


def history_of(words):
    return History(tuple((FIRST_DAY + timedelta(at + at // 7), word) for at, word in enumerate(words)))


@pytest.mark.parametrize(
    ("order", "heading"),
    [
        (lambda words: words[::-1], "The game has got harder, by {} guesses"),
        (lambda words: words, "The game has got easier, by {} guesses"),
        (lambda words: words[::2] + words[::-2], "There is no clear sign that the game is getting harder"),
    ],
    ids=["harder", "easier", "neither"],
)
def test_the_timeline_says_only_what_its_line_supports(site, order, heading):
    means = means_of(site)
    history = history_of(order(list(means)))
    prose, count = prose_of(site, history=history), len(history.dated)
    days, played = [(day - FIRST_DAY).days for day, _ in history.dated], [means[word][0] for _, word in history.dated]
    rise = linear_regression(days, played).slope * days[-1]
    error = days[-1] * stdev(played) / stdev(days) * ((1 - correlation(days, played) ** 2) / (count - 2)) ** 0.5
    assert heading.format(fixed(abs(rise), 2)) in prose
    assert f"one of {count} real puzzles from 1 December 2023" in prose
    assert f"The puzzles take {fixed(fmean(played), 2)} guesses" in prose
    assert f"{fixed(rise, 3)} guesses, with a standard error of {fixed(error, 3)}." in prose
    for year in (2023, 2024):
        own = [means[word] for day, word in history.dated if day.year == year]
        assert " ".join([f"{year} {len(own)}", *(fixed(fmean(mode), 2) for mode in zip(*own, strict=True))]) in prose


def test_no_trend_is_claimed_from_few_puzzles_or_with_many_left_out(site):
    words = list(means_of(site))[::-1]
    for played in (words[::20], [*words, *["qqqq"] * 5]):
        prose = prose_of(site, history=history_of(played))
        assert (
            "no trend is given" if "qqqq" in played else "It would take more puzzles"
        ) in prose and "has got" not in prose
        assert ("5 puzzles are left out" in prose) == ("qqqq" in played)
    assert "real puzzle" not in prose_of(site, history=History(undated=dict.fromkeys(words)))


def test_a_site_without_a_search_has_traps_and_says_what_it_lacks(site):
    words, prose = site.lists.answers.words, prose_of(replace(site, hardness=None))
    assert "built without the search" in prose and "The largest trap" in prose and "Download" not in prose
    assert f"With a repeated letter {sum(len(set(word)) < 4 for word in words)} " in prose


def test_the_classic_page_agrees_with_its_download(classic):
    page = (classic.folder / "answers/index.html").read_text("utf-8")
    with (classic.folder / "downloads/answers.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == len(classic.lists.answers.words)
    assert f"{rows[0]['word'].upper()}</bdi><td>{fixed(float(rows[0]['mean']), 2)}" in page
    assert "EIGHT, FIGHT, LIGHT, MIGHT, NIGHT, RIGHT, SIGHT, TIGHT and WIGHT" in re.sub("<[^>]*>", "", page)
