"""The refusals that a caller can do something about, such as adding advice."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator.errors import UserError
from generator.words.report import printable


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
