"""The standard streams, in UTF-8, and ready for a reader that has left, a full disk, or no stream at all."""

import errno
import io
import os
import sys
from pathlib import Path
from typing import Literal, TextIO

from generator.errors import UserError


class ReaderLeft(Exception):
    """The reader of stdout, such as `head`, has all it wants."""


class _Notes(io.TextIOWrapper):
    """Falls silent at its first failure: a note that cannot be shown is no reason to lose a build."""

    def write(self, text: str) -> int:
        if text == "":  # Typer probes a stream so, and would swallow its failure.
            return 0
        try:
            return super().write(text)
        except OSError as error:
            self._fail(error)
            return len(text)

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            self._fail(error)

    def _fail(self, error: OSError) -> None:
        # What is still buffered would fail again as Python exits.
        with _nowhere("w") as nowhere:
            os.dup2(nowhere.fileno(), self.fileno())


class _Results(_Notes):
    """Its failure ends the command, and is no OSError, which other code would blame on a file of its own."""

    def _fail(self, error: OSError) -> None:
        super()._fail(error)
        # Windows reports a pipe without a reader as an invalid argument.
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL):
            raise ReaderLeft from None
        raise UserError(f"Could not write the output: {error.strerror}. Send it somewhere else.") from None


def guard_streams() -> None:
    """A closed stream reads as empty and discards what it is given."""
    # In this order each takes the lowest free descriptor, its own, before some file of the build can.
    sys.stdin = sys.stdin or _nowhere("r")
    sys.stdout = _guarded(sys.stdout, _Results) if sys.stdout else _nowhere("w")
    sys.stderr = _guarded(sys.stderr, _Notes) if sys.stderr else _nowhere("w")


def _nowhere(mode: Literal["r", "w"]) -> TextIO:
    stream = Path(os.devnull).open(mode, encoding="utf-8", errors="backslashreplace")  # noqa: SIM115
    os.set_inheritable(stream.fileno(), True)
    return stream


def _guarded(stream: TextIO, kind: type[_Notes]) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper) or isinstance(stream, _Notes):
        return stream
    return kind(
        stream.buffer,
        encoding="utf-8",
        errors="backslashreplace",
        line_buffering=stream.line_buffering,
        write_through=stream.write_through,
    )
