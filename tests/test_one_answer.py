"""A position has one answer: in the download, from the commands, and along the opener's strategy."""

import random
from dataclasses import replace

import numpy as np
import pytest

import wordle_atlas
from generator.atlas import rankings
from generator.atlas.advisor import Advisor, best_opener
from generator.game.coloring import Row, color
from generator.game.game import Game
from generator.search.budgets import STANDARD, Effort
from generator.site.build import BuildOptions, build_site
from generator.site.plan import make_plan
from generator.words.load import WordOptions, load_word_lists
from tests import plain
from tests.command import printed_json
from tests.searching import in_mode
from tests.sites import made_once

BOTH_MODES = pytest.mark.parametrize(("hard", "suffix"), [(False, ""), (True, "_hard")])


@pytest.fixture(scope="module", params=["equal", "weighted"])
def built(request, tmp_path_factory):
    """A keeper's game with more openers than can lead, some rare words and some avoided ones."""
    words = plain.random_words(3, STANDARD.leaders + 150, 4, "abcdefghijk")
    files = {"answers": words[::4], "guesses": words, "avoid": words[::9]}
    if request.param == "weighted":
        files["weights"] = [f"{word} {4 ** (at % 5)}" for at, word in enumerate(files["answers"])]

    def lists_in(home):
        return load_word_lists(WordOptions(**{name: str(home / f"{name}.txt") for name in files}))

    def make(home):
        for name, lines in files.items():
            (home / f"{name}.txt").write_text("\n".join(lines))
        build_site(lists_in(home), BuildOptions(home / "site", pages=1), print)

    home = made_once(tmp_path_factory, f"one-answer-{request.param}", make)
    flags = [own for name in files for own in (f"--{name}", f"{name}.txt")]
    return home, flags, lists_in(home), wordle_atlas.load(home / "site")


@BOTH_MODES
def test_the_commands_give_the_downloads_word_and_figure(built, hard, suffix):
    home, flags, _, site = built
    rows = site.follow_ups[site.follow_ups["words_left"] > 1]
    substituted = rows[rows["substitute" + suffix].notna()]
    assert substituted.empty == ("chance" in rows)
    for row in [
        *rows.sample(8, weights="words_left", random_state=1).to_dict("records"),
        *substituted[:2].to_dict("records"),
    ]:
        best = printed_json(home, "next", row["opener"], row["coloring"], *flags, *["--hard"] * hard)["best"]
        word, total = (
            ("substitute", "substitute_total") if isinstance(row["substitute" + suffix], str) else ("best", "total")
        )
        assert (best["word"], best["total"]) == (row[word + suffix], row[total + suffix])
        assert best["mean"] == pytest.approx(row.get("mean" + suffix, best["total"] / row["words_left"]), abs=1e-12)

    for row in site.openers.iloc[[0, 200, -1]].to_dict("records"):
        solved = printed_json(home, "solve", row["word"], *flags, *["--hard"] * hard)
        for field in ("total", "mean", "worst", "proven"):
            assert solved[field] == pytest.approx(row[field + suffix], abs=1e-12)


@BOTH_MODES
def test_the_ranking_and_the_best_opener_are_the_sites(built, hard, suffix):
    _, _, lists, site = built
    ranked, means = (
        rankings.ranked(in_mode(Game(lists), hard), "mean", print),
        site.openers.set_index("word")["mean" + suffix],
    )
    assert ranked["mean"].tolist() == pytest.approx(means[ranked["word"]].tolist(), abs=1e-12)
    assert hard or ranked["word"].tolist() == site.openers["word"].tolist()
    assert best_opener(in_mode(Game(lists), hard), False, print) == lists.showable(ranked["word"].tolist())[0]


def test_the_best_300_openers_all_lead_and_the_worst_do_not(built):
    _, _, lists, site = built
    game = Game(lists)
    leaders = Advisor(game).search.search(np.arange(len(lists.guesses))).leaders
    leads = np.isin(game.indexes(site.openers["word"]), leaders)
    assert leads[:300].all() and not leads[-50:].any()


@BOTH_MODES
def test_following_the_advice_plays_the_openers_strategy(built, hard, suffix):
    lists = replace(built[2], avoided=frozenset())
    advisor, chance = Advisor(in_mode(Game(lists), hard)), random.Random(2)
    for opener in chance.sample(lists.guesses, 2):
        strategy = advisor.opener(opener)
        for game in chance.sample(strategy.games, 4):
            rows = [Row(guess, color(guess, game[-1])) for guess in game]
            for turn in range(1, len(game)):
                advice = advisor.after(rows[:turn])
                assert sorted(advice.games) == sorted(strategy.after(rows[:turn]).games)
                assert advice.proven or len(advice.games) > 2


def test_commands_use_the_openers_strategies_on_every_list_that_a_default_build_searches():
    lists = load_word_lists(WordOptions())
    for count, is_searched in [(4500, True), (14_855, False)]:
        game = Game(replace(lists, answers=replace(lists.answers, words=lists.guesses[:count])))
        assert (make_plan(game.lists, game.openers, None, None).effort is Effort.STANDARD) == is_searched
        assert Advisor(game).has_strategies == is_searched


def test_an_answer_outside_the_list_is_advised_from_a_wider_one(built):
    home, flags, lists, _ = built
    answer = next(word for word in lists.guesses[lists.familiar_count :] if word not in lists.avoided)
    rows, guess = [], lists.guesses[1]
    while guess != answer:
        rows += [guess, color(guess, answer)]
        advice = printed_json(home, "next", *rows, *flags)
        guess = advice["best"]["word"]
        assert len(rows) < 20
    assert not advice["remaining"] and answer in advice["also_possible"]
