"""The proofs file: a line with its version, a line with a SHA-256 of the rest, a line of JSON, and packed sections.

A save reads the file again under a lock, changes its list of sections, and renames a new file over it. So a reader
always finds a whole file, and runs that share one keep each other's work. Sections stay packed, which makes that cheap.
"""

import hashlib
import json
import os
import re
import shutil
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from filelock import FileLock, Timeout

from generator.errors import UserError
from generator.game.bits import Array
from generator.words.lists import WordLists

_VERSION = 1
_FIRST_LINE = re.compile(rb"wordle-atlas proofs (\d{1,9})\n")
_LOCK_SECONDS = 60


class Section(NamedTuple):
    """Columns of whole numbers."""

    kind: str
    mode: str
    tag: str
    """Empty, or else what must be unchanged for the section to hold."""
    lengths: tuple[int, ...]
    packed: bytes

    @classmethod
    def of(cls, kind: str, mode: str, columns: Sequence[Array], tag: str = "") -> "Section":
        numbers = np.concatenate([column.astype("<i8") for column in columns])
        # All first bytes, then all second bytes: most of those planes are zeros.
        planes = numbers.view(np.uint8).reshape(-1, 8).T.tobytes()
        return cls(kind, mode, tag, tuple(map(len, columns)), zlib.compress(planes))

    def columns(self) -> list[Array]:
        planes = zlib.decompressobj().decompress(self.packed, 8 * sum(self.lengths) + 1)
        numbers = np.frombuffer(planes, np.uint8).reshape(8, sum(self.lengths)).T.copy().view("<i8").ravel()
        return np.split(numbers, np.cumsum(self.lengths)[:-1])


class StoredProofs(NamedTuple):
    """What a file held when it was read."""

    file: "ProofsFile"
    sections: list[Section]


def _digest(words: Sequence[str]) -> str:
    return hashlib.sha256("\n".join(sorted(words)).encode()).hexdigest()


class ProofsFile:
    def __init__(self, path: Path, lists: WordLists) -> None:
        if lists.answers.weights:
            raise UserError(
                f"Only a list of equally likely answers can be proven, and this is {lists.answers.described()}. "
                "Give --answers a list without weights."
            )
        self.path, self.guesses, self.limit = path, lists.guesses, lists.limit
        self._game = {"answers": _digest(lists.answers.words), "guesses": _digest(lists.guesses), "limit": lists.limit}
        self._name = f"{lists.answers.described()} with {len(lists.guesses):,} guesses"

    @contextmanager
    def checking(self) -> Iterator[None]:
        """For a block that takes the file's contents apart, and so may trip over them."""
        try:
            yield
        except (ValueError, TypeError, LookupError, OverflowError, zlib.error):
            message = f"The proofs file {self.path} is damaged. Restore a copy, or give --proofs another file."
            raise UserError(message) from None

    def read(self) -> StoredProofs | None:
        """None if there is no such file."""
        try:
            if self.path.exists() and not self.path.is_file():
                raise UserError(f"{self.path} is not a file. Give --proofs a proofs file.")
            with self.path.open("rb") as file:
                first_line = _FIRST_LINE.fullmatch(file.readline(40))
                if not first_line:
                    raise UserError(f"{self.path} is not a proofs file, or is damaged. Give --proofs another file.")
                if int(first_line[1]) > _VERSION:
                    raise UserError(f"The proofs file {self.path} has a newer format. Upgrade wordle-atlas to use it.")
                checksum, contents, packed = file.readline(), file.readline(), file.read()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise UserError(f"Could not read the proofs file {self.path}: {error.strerror}.") from None
        with self.checking():
            if first_line[0] + checksum != _heading(contents + packed):
                raise ValueError
            return StoredProofs(self, self._sections(json.loads(contents), packed))

    def _sections(self, contents: Any, packed: bytes) -> list[Section]:
        if (limit := int(contents["game"]["limit"])) != self.limit:
            raise UserError(
                f"The proofs file {self.path} is for a game of {limit} guesses, and this one has {self.limit}. "
                f"Give --max-guesses {limit}, or give --proofs another file."
            )
        if contents["game"] != self._game:
            name = "".join(filter(str.isprintable, contents["name"]))
            theirs = "other words" if name == self._name else name
            raise UserError(
                f"The proofs file {self.path} is for {theirs}, and not for {self._name} in use here. "
                "Choose its lists, or give --proofs another file."
            )
        sections, start = [], 0
        for kind, mode, tag, lengths, size in contents["sections"]:
            own = packed[start : start + size]
            sections.append(Section(str(kind), str(mode), str(tag), tuple(map(int, lengths)), own))
            start += size
        return sections

    def change(self, added: Sequence[Section], dropped: Collection[Section] = ()) -> None:
        """Creates the file if need be. After any failure it is as it was."""
        target = Path(os.path.realpath(self.path))
        temporary = target.with_name(f".{target.name}.part")
        try:
            target.parent.stat()  # The lock would make a mistyped folder.
            with FileLock(target.with_name(f".{target.name}.lock"), _LOCK_SECONDS):
                sections = stored.sections if (stored := self.read()) else []
                kept = [section for section in sections if not (section.tag and section in dropped)]
                try:
                    self._write(temporary, [*kept, *added])
                    with suppress(OSError):
                        shutil.copymode(target, temporary)
                    temporary.replace(target)
                finally:
                    temporary.unlink(missing_ok=True)
        except OSError as error:
            cause = "another run has kept it locked" if isinstance(error, Timeout) else error.strerror
            raise UserError(f"Could not save the proofs in {self.path}: {cause}. Earlier saves are safe.") from None

    def _write(self, path: Path, sections: Sequence[Section]) -> None:
        listed = [[*section[:-1], len(section.packed)] for section in sections]
        contents = json.dumps({"name": self._name, "game": self._game, "sections": listed}).encode() + b"\n"
        body = b"".join([contents, *(section.packed for section in sections)])
        with path.open("wb") as file:
            file.writelines([_heading(body), body])
            file.flush()
            os.fsync(file.fileno())


def _heading(body: bytes) -> bytes:
    return f"wordle-atlas proofs {_VERSION}\n{hashlib.sha256(body).hexdigest()}\n".encode()
