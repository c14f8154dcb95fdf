"""Tables of pairs as JSON and CSV give them."""

from typing import Any

import pandas as pd

from generator.words.lists import WordLists


def with_words(lists: WordLists, table: pd.DataFrame) -> pd.DataFrame:
    words = {name: [lists.spell(lists.guesses[guess]) for guess in table[name]] for name in ("first", "second")}
    return table.assign(**words)


def plain_rows(table: pd.DataFrame) -> list[dict[Any, Any]]:
    """With None where no strategy was found."""
    return table.astype(object).where(table.notna(), None).to_dict("records")
