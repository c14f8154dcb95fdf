"""Passing a tuple of arrays by its address.

Numba passes a tuple as every word of every array in it: some two hundred for a search. Copying those at each call
slows the search, and compiling the copies takes seconds.
"""

import zlib
from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import intrinsic, lower_getattr_generic, models, register_model

Bundle = TypeVar("Bundle")


class _Reference(types.Type):  # type: ignore[misc]
    def __init__(self, bundle: Any) -> None:
        self.bundle = bundle
        # The name goes into that of every kernel that takes it, so it is kept short.
        super().__init__(f"Reference{zlib.crc32(str(bundle).encode()):08x}")

    @property
    def key(self) -> Any:
        return self.bundle


@register_model(_Reference)
class _ReferenceModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, reference: _Reference) -> None:
        super().__init__(manager, reference, manager.lookup(reference.bundle).get_value_type().as_pointer())


@infer_getattr
class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _Reference

    def generic_resolve(self, reference: _Reference, name: str) -> Any:
        field = reference.bundle[reference.bundle.fields.index(name)]
        return _Reference(field) if _is_bundle(field) else field


def _is_bundle(field: Any) -> bool:
    return isinstance(field, types.BaseNamedTuple)


def _load_field(_: Any, builder: Any, reference: _Reference, address: Any, name: str) -> Any:
    place = reference.bundle.fields.index(name)
    field = cgutils.gep_inbounds(builder, address, 0, place)
    return field if _is_bundle(reference.bundle[place]) else builder.load(field)


def _store_bundle(_: Any, bundle: Any) -> Any:
    return _Reference(bundle)(bundle), lambda _, builder, __, values: cgutils.alloca_once_value(builder, values[0])


lower_getattr_generic(_Reference)(_load_field)
_by_reference = intrinsic(_store_bundle)

by_reference = cast(Callable[[Bundle], Bundle], _by_reference)
"""Stands in for a named tuple, with the same fields, until the kernel that made it returns.

A field that is itself a named tuple is given by reference too. Take an array out before a loop that stores: LLVM cannot
tell that the store leaves the tuple alone, and would read the field again each time.
"""
