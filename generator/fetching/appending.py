"""Adding to a file of past answers, so that whatever stops a run leaves every row that the file had.

Each save of `history.csv` goes to `.history.csv.new` beside it, and is renamed into place. `.history.csv.lock` keeps a
second run out; the system frees it when the process dies.
"""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

from filelock import FileLock, Timeout

from generator.errors import UserError
from generator.fetching.draft import Draft, Layout
from generator.words.files.decoding import decode
from generator.words.files.workbook import ZIP_SIGNATURE
from generator.words.history import History
from generator.words.history_file import read_history
from generator.words.report import printable

_TRIAL_WORD = "crane"


class HistoryFile:
    def __init__(self, name: str, path: Path, encoding: str | None) -> None:
        self._name, self._path, self._encoding = name, path, encoding
        self._temporary = _beside(path, "new")
        self._read()

    def _read(self) -> None:
        exists = self._path.exists()
        self._as_read = read_history(self._name, self._encoding) if exists else History()
        self.days = {day for day, _ in self._as_read.dated}
        self._content = self._on_disk()
        is_text = self._content and not self._content.startswith(ZIP_SIGNATURE)
        self._layout = Layout.of(decode(self._content, self._encoding, lambda line: None)) if is_text else Layout()
        self._draft: Draft | None = None

    def _on_disk(self) -> bytes:
        return self._path.read_bytes() if self._path.exists() else b""

    def check_addable(self, days: Sequence[date]) -> None:
        """Refuse before any request, unless the file reads as before with the first of these days added, and all."""
        if self._path.exists() and not os.access(self._path, os.W_OK):
            raise UserError(f"{printable(self._name)} is read-only. Change its permissions, or name another --history.")
        if self._content.startswith(ZIP_SIGNATURE) or not (self._takes(days[:1]) and self._takes(days)):
            raise UserError(
                f"{printable(self._name)} is in a form that rows cannot be added to. "
                "Save it as CSV with lines such as 2026-02-03,crane, or name another --history."
            )

    def _takes(self, days: Sequence[date]) -> bool:
        try:
            trial = Draft(self._content, self._layout)
            for day in days:
                trial.add(day, _TRIAL_WORD)
            self._write_temporary(trial.content())
            dated = sorted([*self._as_read.dated, *((day, _TRIAL_WORD) for day in days)])
            return read_history(str(self._temporary), self._encoding) == History(tuple(dated), self._as_read.undated)
        except (UserError, UnicodeError):
            return False

    def add(self, day: date, word: str) -> None:
        # A run can take many minutes, in which someone may edit the file.
        if self._on_disk() != self._content:
            self._read()
            if day not in self.days:
                self.check_addable([day])
        if day in self.days:
            return
        self._draft = self._draft or Draft(self._content, self._layout)
        self._draft.add(day, word)
        self._content = self._draft.content()
        self._write_temporary(self._content)
        self._temporary.replace(self._path)
        self.days.add(day)

    def _write_temporary(self, content: bytes) -> None:
        self._temporary.unlink(missing_ok=True)
        with self._temporary.open("xb") as file:
            with suppress(OSError):  # The file may be new, and some disks have no modes.
                shutil.copymode(self._path, self._temporary)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())


@contextmanager
def opened(name: str, encoding: str | None) -> Iterator[HistoryFile]:
    """The file is made when its first row is added."""
    label = printable(name) or '""'
    try:
        # Through a link, the file it points to is replaced and the link stays.
        path = Path(os.path.realpath(os.path.expanduser(name)))  # noqa: PTH111
        if os.path.lexists(path) and not path.is_file():
            raise UserError(f"{label} is not a plain file. Give --history a name such as history.csv.")
        if not path.parent.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
        with _locked(path, label):
            yield HistoryFile(name, path, encoding)
    except OSError as error:
        raise UserError(
            f"Could not write {label}: {error.strerror}. No row in it was lost. "
            "Check the path, its permissions and the free space, or name another --history."
        ) from None


@contextmanager
def _locked(path: Path, label: str) -> Iterator[None]:
    lock_file = _beside(path, "lock")
    lock = FileLock(lock_file)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise UserError(f"Another run is adding to {label}. Wait for it to end.") from None
    try:
        yield
    finally:
        with suppress(OSError):
            _beside(path, "new").unlink(missing_ok=True)
            if os.name == "nt":
                lock.release()  # Windows deletes no open file.
            # Elsewhere it must go while held, or it could be the next run's lock that is deleted.
            lock_file.unlink(missing_ok=True)
        lock.release()


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f".{path.name}.{suffix}")
