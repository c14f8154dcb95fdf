"""Callers catch the built-in error, since the generator's own is no part of the interface."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator.errors import UserError


@contextmanager
def as_value_errors() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise ValueError(str(error)) from None
