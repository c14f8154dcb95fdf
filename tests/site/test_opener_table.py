"""How many rows of its table each opener's page holds."""

import numpy as np

from generator.site.pages.opener_table import MOST_ROWS, SHORT_TABLE, WHOLE_TABLES, static_rows
from generator.words.load import WordOptions, load_word_lists


def test_only_a_large_edition_shortens_tables_and_never_the_best_or_the_popular():
    lists = load_word_lists(WordOptions())
    adieu, count = lists.index["adieu"], len(lists.guesses)
    buckets = np.full(count, MOST_ROWS // count + 1)
    buckets[adieu + 1] = SHORT_TABLE - 1
    paged = np.arange(count)[::-1]

    few = static_rows(lists, buckets, paged[:1000])
    assert np.array_equal(few[-1000:], buckets[-1000:]) and not few[:-1000].any()

    rows = static_rows(lists, buckets, paged)
    assert np.array_equal(rows[-WHOLE_TABLES:], buckets[-WHOLE_TABLES:])
    assert [rows[-WHOLE_TABLES - 1], rows[adieu], rows[adieu + 1]] == [SHORT_TABLE, buckets[adieu], SHORT_TABLE - 1]
