"""The columns that a file is read as, each judged by how much it looks like words."""

import random
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import TypeVar

from generator.words.limits import MAX_ENTRIES, check_count
from generator.words.report import Drop, quoted

Item = TypeVar("Item")

SEPARATORS = re.compile(r"[\s,;|،؛]+")
_NUMBER = re.compile(r"[-+(]?[$€£]?[.,]?\d[\d.,:/\s'TZ-]*(?:[eE][-+]?\d+|\+\d\d:?\d\d)?\s?[%)$€£]?")
_TAGS = {"true", "false", "yes", "no", "noun", "verb", "adjective", "adverb", "adj", "adv"}

_WORD_HEADINGS = re.compile(
    r"words?|wordlist|answers?|solutions?|guesses|equations?|headwords?|palavras?|respostas?|palabras?|respuestas?"
    r"|mots?|réponses?|wort|wörter|woerter|lösung(?:en)?|parola|woord(?:en)?|słowo|słowa|slovo|kelime(?:ler)?"
    r"|slova|wörterliste|ord|sana|sanat|szó|szavak|kata|cuvinte|слово|слова|λέξη|λεξη|λέξεις|מילה|מילים|كلمة"
)
# These head columns too, but are as likely to be the first word of a list.
_OTHER_HEADINGS = re.compile(
    r"guess|terms?|termos?|parole|names?|nomes?|text|values?|lista?|liste|entry|items?|tokens?|lemmas?|targets?"
    r"|secrets?|valid|allowed|wordle|title|label|data|string|count|rank|freq|frequency|id|date|day|hint|clue|used|datum|fecha|puzzle|number"
)


class Content(IntEnum):
    """From the least like a word list to the most."""

    OTHER = 0
    DIGITS = 1
    CATEGORIES = 2
    SYMBOLS = 3
    LETTERS = 4


def sample(items: Sequence[Item], size: int = 400) -> Sequence[Item]:
    """The first item and others from all through `items`, so that judging a list costs the same whatever its length."""
    if len(items) <= size:
        return items
    # An even stride would see only one side of a list that alternates. The seed keeps every run alike.
    return [items[at] for at in [0, *sorted(random.Random(0).sample(range(1, len(items)), size - 1))]]


def size_of(text: str) -> int:
    """A count of tiles that is good enough to judge a file's shape."""
    return len(text) if text.isascii() else sum(not unicodedata.combining(c) for c in text)


def shared_size(texts: Sequence[str], share: float = 0.8) -> int | None:
    """The size that at least `share` of `texts` have, if there is one."""
    for size, count in Counter(map(size_of, texts)).most_common(1):
        if count >= share * len(texts):
            return size
    return None


def is_number(text: str) -> bool:
    """Dates, times and amounts count as numbers."""
    return len(text) < 40 and bool(_NUMBER.fullmatch(text))


def is_letters(text: str) -> bool:
    return text.isalpha() or (text[:1].isalpha() and all(unicodedata.category(c)[0] in "LM" for c in text[:40]))


def has_space(text: str) -> bool:
    return len(text.split(maxsplit=1)) > 1


def is_word_heading(text: str) -> bool:
    return bool(_WORD_HEADINGS.fullmatch(unicodedata.normalize("NFC", text[:80]).lower().strip(" :")))


def mentions_words(text: str) -> bool:
    """Whether a name such as "Valid words" or "answerList" says that it holds words."""
    parts = re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", text[:80]))
    return any(is_word_heading(part) or part.lower() in ("guess", "valid", "allowed") for part in parts)


def is_heading(text: str) -> bool:
    return is_word_heading(text) or bool(_OTHER_HEADINGS.fullmatch(text[:80].lower().strip(" :")))


def dotted(*parts: str) -> str:
    return ".".join(filter(None, parts))


@dataclass(eq=False)
class Column:
    """A column of a table, or a list on its own, such as an array in JSON."""

    name: str
    entries: list[str]
    """The cells that could be words."""
    drops: list[Drop] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    aliases: tuple[str, ...] = ()
    is_secondary: bool = False
    """Whether a neighbour is plainly the word list, so that this one is read only when picked."""
    may_be_names: bool = False
    """Whether these are the keys of a small object, which any other list outranks."""
    cells: Sequence[str] = ()
    """One for each row, blank or not. Columns with the same `table` and as many cells lie side by side."""
    table: str = field(init=False)
    heading: str = field(init=False)
    row_numbers: Sequence[int] = ()
    separator: str | None = None
    """What parted the cells, if they were lines of text."""

    def __post_init__(self) -> None:
        check_count(len(self.entries), MAX_ENTRIES, "entries")
        self.cells = self.cells or self.entries
        self.table, _, self.heading = self.name.rpartition(".")

    @classmethod
    def of(cls, table: str, heading: str, cells: Sequence[str], row_numbers: Sequence[int]) -> "Column":
        column = cls(dotted(table, heading), list(filter(None, cells)), cells=cells, row_numbers=row_numbers)
        column.table, column.heading = table, heading
        return column

    @property
    def spaced_heading(self) -> str:
        """With print_date or lastUsed as two words."""
        return re.sub("_|(?<=[a-z])(?=[A-Z])", " ", self.heading)

    @property
    def label(self) -> str:
        return f"column {self.name if self.name.isdecimal() else quoted(self.name)}" if self.name else "its one list"

    def place(self, at: int) -> str:
        return f"row {self.row_numbers[at] if self.row_numbers else at + 1:,}"

    @cached_property
    def _sample(self) -> list[str]:
        return [entry.strip() for entry in sample(self.entries)]

    @cached_property
    def size(self) -> int | None:
        """The length that nearly all entries share."""
        return shared_size(self._sample)

    @cached_property
    def content(self) -> Content:
        entries = self._sample
        single = [entry for entry in entries if 2 <= len(entry) <= 30 and not has_space(entry)]
        words = [entry for entry in single if not is_number(entry)]
        if not words or len(words) < len(entries) / 2:
            is_digits = self.size and sum(entry.isdigit() for entry in single) > len(entries) / 2
            return Content.DIGITS if is_digits else Content.OTHER
        distinct = {word.lower() for word in words}
        if distinct <= _TAGS or len(distinct) <= min(len(words) / 2, 40):
            return Content.CATEGORIES
        return Content.LETTERS if sum(map(is_letters, words)) >= len(words) / 2 else Content.SYMBOLS


def tables_among(columns: Sequence[Column]) -> list[list[Column]]:
    tables: dict[tuple[str, int], list[Column]] = {}
    for column in columns:
        tables.setdefault((column.table, len(column.cells)), []).append(column)
    return list(tables.values())


def joined(lists: Sequence[Column], name: str | None = None) -> Column:
    return Column(
        "+".join(column.name for column in lists) if name is None else name,
        [entry for column in lists for entry in column.entries],
        # Columns of one table share its header, which is dropped once.
        [drop for drops in dict.fromkeys(tuple(column.drops) for column in lists) for drop in drops],
        list(dict.fromkeys(line for column in lists for line in column.notes)),
    )


def as_secondary(lists: Sequence[Column]) -> list[Column]:
    for column in lists:
        column.is_secondary = True
    return list(lists)


def favour_word_columns(columns: Sequence[Column]) -> None:
    """Among the columns of one table, mark as secondary those that a heading or the content rules out."""
    # A column of guesses does not outrank its neighbour, which may well hold the answers.
    naming = [column.name.lower() for column in columns if mentions_words(column.heading)]
    names_decide = not all(re.search("guess|valid|allowed", name) for name in naming)

    def merit(column: Column) -> tuple[bool, Content, bool]:
        heading = column.heading
        if column.content >= Content.SYMBOLS:
            is_named = names_decide and mentions_words(heading)
        else:
            is_named = column.content > Content.OTHER and is_word_heading(heading)
        return is_named, column.content, is_named or (column.size is not None and len(column.entries) > 1)

    best = max(map(merit, columns), default=None)
    for column in columns:
        column.is_secondary = column.is_secondary or merit(column) != best
