"""Compiling an inner kernel only as part of the entries that call it.

Numba optimises every function and makes machine code of it, together with all that it calls. So a kernel five calls
deep would go through LLVM six times, though only the last copy ever runs.
"""

from types import SimpleNamespace
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _ForLinking(JITCodeLibrary):  # type: ignore[misc]
    """Holds LLVM's intermediate code, and never runs."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    @property
    def codegen(self) -> Any:
        """Numba would write the address of the function's Python objects into its machine code. A kernel has none."""
        return SimpleNamespace(set_env=lambda *_: None)


class InnerCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _ForLinking(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)
