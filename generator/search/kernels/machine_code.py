"""Compiled kernels, kept on disk between runs.

Numba's own cache runs whatever it finds, crashes where it cannot write, and overlooks edits to the functions that a
kernel calls. Here a file is one kernel for one signature, under a SHA-256 that is checked before anything is
unpickled. A file that is missing or damaged is compiled again, and one that cannot be written is not kept.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from generator.runtime.cache import cache_home
from generator.runtime.compile_notice import note_compilation
from generator.search.version import kernel_version

_FORMAT = b"wordle-atlas kernel 1\n"
_DIGEST_BYTES = 32


class MachineCode(NullCache):  # type: ignore[misc]
    """Takes the place of a Numba dispatcher's cache."""

    is_coming: ClassVar[Callable[[str], bool]] = staticmethod(lambda _: False)
    """Waits a moment, and tells whether another process may yet write the missing kernel of this name."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        name = self._file_name(signature, context.codegen())
        if (code := _read(name)) is None:
            note_compilation(can_be_kept())
            while MachineCode.is_coming(self._function.__name__) and _read(name) is None:
                pass
            code = _read(name)
        return None if code is None else CompileResult._rebuild(context, *pickle.loads(code))

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:  # Such code holds addresses in this process.
            return
        name = self._file_name(signature, compiled.codegen)
        sealed = _sealed(name, dumps(compiled._reduce()))
        for folder in _folders():
            temporary = folder / f"{name}.{os.getpid()}.part"
            try:
                folder.mkdir(parents=True, exist_ok=True)
                temporary.write_bytes(sealed)
                temporary.replace(folder / name)
                return
            except OSError:
                with suppress(OSError):
                    temporary.unlink()

    def _file_name(self, signature: Any, codegen: Any) -> str:
        """Differs wherever the machine code would."""
        function = self._function
        kernel = function.__module__, function.__qualname__, str(signature)
        captured = [dumps(cell.cell_contents) for cell in function.__closure__ or ()]
        tools = sys.implementation.cache_tag, numba.__version__, np.__version__
        settings = codegen.magic_tuple(), numba.config.BOUNDSCHECK, int(numba.config.OPT)
        digest = hashlib.sha256(repr((kernel_version(), kernel, captured, tools, settings)).encode())
        return f"{function.__name__}-{digest.hexdigest()[:16]}.kernel"


def _folders() -> Iterator[Path]:
    """Best first. None is shared between users, as the temporary folder is, since these files are run."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen, kernel_version())
    else:
        yield Path(__file__).with_name("__pycache__") / kernel_version()
        yield cache_home() / "kernels" / kernel_version()


def is_any_kept() -> bool:
    return any(any(folder.glob("*.kernel")) for folder in _folders())


def can_be_kept() -> bool:
    for folder in _folders():
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            if os.access(folder, os.W_OK):
                return True
    return False


def _read(name: str) -> bytes | None:
    for folder in _folders():
        with suppress(OSError):
            stored = (folder / name).read_bytes()
            code = stored[len(_FORMAT) + _DIGEST_BYTES :]
            if stored == _sealed(name, code):
                return code
    return None


def _sealed(name: str, code: bytes) -> bytes:
    return _FORMAT + hashlib.sha256(name.encode() + code).digest() + code
