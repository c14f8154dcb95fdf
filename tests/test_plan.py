from functools import cache

import numpy as np
import pytest

from generator.errors import UserError
from generator.game.buckets import SplitStats
from generator.game.game import Game
from generator.search.budgets import Effort
from generator.search.reach import refuse_oversized
from generator.site.plan import make_plan
from generator.words.load import WordOptions, load_word_lists
from tests import plain
from tests.plain import random_words


@cache
def bundled(answers):
    lists = load_word_lists(WordOptions(answers=answers))
    return lists, Game(lists).figures(lists.answers.words)


def plan_for(answers, effort=None, pages=None):
    return make_plan(*bundled(answers), effort, pages)


def numbers(count):
    return plain.game_of([f"{number:08}" for number in range(count)]).lists


def figures(count, buckets):
    same = [np.full(count, value) for value in (0, 9.0, buckets, 100, 0, 30.0, 1)]
    return SplitStats(*same)


@pytest.mark.parametrize("answers", ["classic", "extended", "current"])
def test_the_answer_lists_get_everything(answers):
    plan = plan_for(answers)
    assert (plan.effort, len(plan.studied), plan.page_count, plan.notes) == (Effort.STANDARD, 14_855, 14_855, ())


def test_a_long_search_is_left_out_unless_asked_for():
    assert plan_for("all").effort is Effort.QUICK
    insisted = plan_for("all", Effort.STANDARD, pages=7)
    assert (insisted.effort, insisted.page_count) == (Effort.STANDARD, 7)
    assert "hours" in insisted.notes[0]


def test_pages_are_cut_to_what_fits_unless_asked_for():
    plan = make_plan(numbers(15_000), figures(15_000, 1000), None, None)
    assert plan.effort is Effort.QUICK and 5000 < len(plan.studied) == plan.page_count < 10_000
    assert "1 GB" in plan.notes[-1] and "All are ranked" in plan.notes[-1]
    insisted = make_plan(numbers(15_000), figures(15_000, 1000), Effort.QUICK, 14_000)
    assert len(insisted.studied) == insisted.page_count == 14_000 and "1 GB" in insisted.notes[0]


def test_short_tables_let_more_pages_fit():
    """With whole tables, these would take 1.2 GB."""
    plan = make_plan(numbers(20_000), figures(20_000, 420), Effort.QUICK, None)
    assert (plan.page_count, plan.notes) == (20_000, ())


@pytest.mark.parametrize("count", [20, 100, 101])
def test_words_that_say_little_about_each_other_are_not_searched(count):
    game = plain.game_of([chr(0x4E00 + number) * 4 for number in range(count)])
    plan = make_plan(game.lists, game.figures(game.lists.guesses), None, None)
    assert plan.effort is Effort.QUICK and "say so little" in plan.notes[0]


def test_idioms_that_share_a_few_characters_are_not_searched():
    game = plain.game_of(random_words(1, 100, 4, [chr(0x4E00 + number) for number in range(150)]))
    plan = make_plan(game.lists, game.figures(game.lists.guesses), None, None)
    assert plan.effort is Effort.QUICK and "say so little" in plan.notes[0]


def test_a_table_past_the_limit_is_refused():
    refuse_oversized(numbers(17_723))
    with pytest.raises(UserError, match=r"3\.6 GB"):
        refuse_oversized(numbers(30_000))
