"""Compiling an inner kernel only as part of the entries that call it.

Numba optimises every function and makes machine code of it, together with all that it calls. So a kernel five calls
deep would go through LLVM six times, though only the last copy ever runs.
"""

from types import SimpleNamespace
from typing import Any

from llvmlite.binding import Linkage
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


class _ForRunning(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        """Once nothing outside can call the inner kernels, LLVM may drop the arguments that they do not use."""
        for function in self._final_module.functions:
            if function.linkage == Linkage.linkonce_odr:
                function.linkage = Linkage.internal
        super()._optimize_final_module()


class InnerCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _ForLinking(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


class EntryCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _ForRunning(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)
