"""The standard streams, in UTF-8, and ready for a reader that has left, a full disk, or no stream at all."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from generator.errors import UserError


class BrokenPipe(Exception):
    """The reader of stdout, such as `head`, has all it wants. Typer would exit with 1 on a BrokenPipeError."""


class _Output(io.TextIOWrapper):
    """A failure of stdout ends the command. Stderr only falls silent: a lost note is no reason to lose a build."""

    def write(self, text: str) -> int:
        if text != "":  # Typer probes a stream with an empty text, and would swallow the failure.
            with self._handling_failure():
                super().write(text)
        return len(text)

    def flush(self) -> None:
        with self._handling_failure():
            super().flush()

    @contextmanager
    def _handling_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())  # What is buffered would fail again on exit.
            if self is not sys.stdout:
                return
            # Windows reports a pipe without a reader as an invalid argument.
            if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL):
                raise BrokenPipe from None
            raise UserError(f"Could not write the output: {error.strerror}. Send it somewhere else.") from None


def guard_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # It takes the lowest free descriptor, which is its own, before some file of the build can.
            stream = open(os.devnull, "r" if name == "stdin" else "w", errors="replace")  # noqa: PTH123, SIM115
            os.set_inheritable(stream.fileno(), True)
        elif name != "stdin" and type(stream) is io.TextIOWrapper:
            stream = _Output(
                stream.buffer, "utf-8", "backslashreplace", None, stream.line_buffering, stream.write_through
            )
        setattr(sys, name, stream)
