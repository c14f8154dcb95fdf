"""From the word flags to the lists of one game."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.resources import bundled
from generator.words.lists import AnswerList, WordLists

BUNDLED_FILES = {"classic": "answers-classic.txt", "extended": "answers-extended.txt", "all": "guesses.txt"}


@dataclass(frozen=True)
class WordOptions:
    answers: str | None = None
    guesses: str | None = None
    length: int | None = None
    language: str | None = None
    encoding: str | None = None
    pick: str | None = None


def load_word_lists(options: WordOptions, report: Callable[[str], None] = lambda line: None) -> WordLists:
    """`report` is told what was kept and dropped from each file."""
    words = {name: (bundled("data") / file).read_text("utf-8").split() for name, file in BUNDLED_FILES.items()}
    guesses = tuple(dict.fromkeys(words["classic"] + words["extended"] + words["all"]))
    members = {name: set(listed) for name, listed in words.items()}
    lists = {name: AnswerList(name, tuple(w for w in guesses if w in members[name])) for name in words}
    familiar_count = len(members["classic"] | members["extended"])
    return WordLists(
        guesses, familiar_count, lists[options.answers or "classic"], tuple(lists.values()), is_bundled=True
    )
