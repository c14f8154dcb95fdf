"""Strategies and lists of words, as sentences."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from generator.numerals import counted, fixed, percent

if TYPE_CHECKING:
    from generator.atlas.strategy import Strategy
    from generator.words.lists import WordLists

WORDS_SHOWN = 30


def listed(lists: "WordLists", words: Sequence[str], may_name: Sequence[str] = (), most: int = WORDS_SHOWN) -> str:
    """The first of the words, without the avoided ones that are not in `may_name`."""
    named = [lists.show(word) for word in words if word not in lists.avoided or word in may_name][:most]
    if not named:
        return f"{counted(len(words), 'word')}, not shown"
    return " ".join(named) + (f" and {len(words) - len(named):,} more" if len(words) > len(named) else "")


def print_strategy(lists: "WordLists", strategy: "Strategy", opening: str, among: str = "") -> None:
    sureness = f"{'proven' if strategy.proven else 'best found'}{among}"
    if strategy.weights:
        print(f"{opening}: {fixed(strategy.mean, 4)} guesses on average{f' ({sureness})' * strategy.proven}.")
        if strategy.risk:
            print(f"The chance of needing more than {lists.limit} guesses is {percent(strategy.risk)}.")
        return
    print(
        f"{opening}: {fixed(strategy.mean, 4)} guesses on average, {strategy.total:,} in all, "
        f"{strategy.worst} at worst ({sureness})."
    )
    if losers := strategy.losers:
        count = counted(len(losers), "word takes", "words take")
        finding = "It can lose" if strategy.has_no_sure_win else "No sure win was found"
        print(f"{finding}. {count} more than {lists.limit} guesses: {listed(lists, losers)}")
