"""What was dropped from a file, why one is refused, and how a user's text is shown in those messages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum

from generator.errors import UserError

Note = Callable[[str], None]


class Reason(StrEnum):
    HEADER = "header"
    TITLE = "title"
    TOTAL = "total row"
    COUNT_LINE = "count line"
    COMMENT = "commented out"
    NOT_TEXT = "not text"
    DAMAGED = "damaged"
    CONTROL = "control characters"
    PHRASE = "several words"
    JOINED = "marks that are not tiles"
    NOT_LETTERS = "punctuation or digits"
    LENGTH = "other length"
    DUPLICATE = "duplicate"


Drop = tuple[Reason, str]


def printable(text: str) -> str:
    """`text` with everything that a terminal would obey, or hide, written as an escape."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def shortened(text: str, width: int = 40) -> str:
    return printable(text if len(text) <= width else text[: width - 1] + "…")


def quoted(text: str) -> str:
    return f'"{shortened(text)}"'


def examples(entries: Sequence[str], count: int = 4) -> str:
    return ", ".join(map(quoted, entries[:count])) + (", …" if len(entries) > count else "")


def by_reason(drops: Iterable[Drop]) -> dict[Reason, list[str]]:
    grouped: dict[Reason, list[str]] = {reason: [] for reason in Reason}
    for reason, entry in drops:
        grouped[reason].append(entry)
    return {reason: entries for reason, entries in grouped.items() if entries}


class EmptyFileError(UserError):
    """The file holds nothing but white space."""


class PickError(UserError):
    """It is unclear which of a file's lists to read, and --pick would say."""


class LengthError(UserError):
    """The file has no words of the length that was asked for."""


@contextmanager
def naming_file(path: str) -> Iterator[None]:
    """Put the file's name before any refusal, which keeps its type."""
    try:
        yield
    except UserError as error:
        label = printable(path) or '""'
        raise type(error)(f"{label}: {error}") from None
