"""Computed results, kept between builds.

A file is a format tag, a SHA-256 and zlib-packed NumPy arrays without pickles: nothing in it can run. The digest
covers the key and the file's name as well as the arrays, so another build's file is trusted no more than a torn one.
"""

import contextlib
import hashlib
import io
import os
import re
import shutil
import uuid
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from generator.game.bits import Array

_FORMAT = b"wordle-atlas cache 2\n"
_DIGEST_BYTES = 32
_KEYS_KEPT = 6
_FOLDER_NAME = re.compile(r"results-[0-9a-f]{24}")


def cache_home() -> Path:
    """A user with no home folder gets a path where nothing can be written, as if the cache were read-only."""
    if chosen := os.environ.get("WORDLE_ATLAS_CACHE"):
        return Path(chosen)
    try:
        home = user_cache_path("wordle-atlas", appauthor=False)
    except RuntimeError:
        return Path(os.devnull)
    return home if home.is_absolute() else Path(os.devnull)


class Cache:
    """The results of one key. Trouble with the disk is noted once, and never stops a build."""

    def __init__(self, home: Path, key: str, note: Callable[[str], None]) -> None:
        self._key = hashlib.sha256(key.encode()).hexdigest()
        self._folder = home / f"results-{self._key[:24]}"
        self._note = note
        self._noted: dict[str, object] = {}
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._folder.touch()
            ours = [folder for folder in home.iterdir() if _FOLDER_NAME.fullmatch(folder.name)]
            for unused in sorted(ours, key=lambda folder: folder.stat().st_mtime)[:-_KEYS_KEPT]:
                shutil.rmtree(unused)

    def read(self, name: str) -> tuple[Array, ...] | None:
        """The arrays stored under `name`, if they are there and whole."""
        try:
            stored = (self._folder / f"{name}.bin").read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            stored = b""
        packed = stored[len(_FORMAT) + _DIGEST_BYTES :]
        if stored == self._with_digest(name, packed):
            with contextlib.suppress(zlib.error, ValueError, EOFError):
                data = io.BytesIO(zlib.decompress(packed))
                return tuple(np.load(data, allow_pickle=False) for _ in range(data.read(1)[0]))
        self._note_once(f"Part of the cache in {self._folder} is damaged or not this build's, so it is recomputed.")
        return None

    def write(self, name: str, arrays: Sequence[Array]) -> None:
        data = io.BytesIO()
        data.write(bytes([len(arrays)]))
        for array in arrays:
            np.save(data, array, allow_pickle=False)
        temporary = self._folder / f"{uuid.uuid4().hex}.part"
        try:
            temporary.write_bytes(self._with_digest(name, zlib.compress(data.getvalue(), 1)))
            temporary.replace(self._folder / f"{name}.bin")
        except OSError as error:
            with contextlib.suppress(OSError):
                temporary.unlink()
            self._note_once(f"Results are not being cached in {self._folder}: {error.strerror}.")

    def _with_digest(self, name: str, packed: bytes) -> bytes:
        return _FORMAT + hashlib.sha256(f"{self._key}\n{name}\n".encode() + packed).digest() + packed

    def _note_once(self, line: str) -> None:
        claim = object()
        # One atomic step, because threads meet the same trouble at the same time.
        if self._noted.setdefault(line, claim) is claim:
            self._note(line)
