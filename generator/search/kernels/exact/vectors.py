"""Vector operations of the exhaustive search, spelled out for LLVM as in lanes.py.

*Bytes* have a lane for each of TILE guesses. *Bits* have a lane for each of BATCH buckets. A *tally* is a count from 0
to 255 in every such lane, kept as eight Bits, the lowest first, so that it adds with a few logical operations.
"""

from collections.abc import Callable, Sequence
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from generator.search.kernels.lanes import MASK_BITS

TILE = MASK_BITS
BATCH = 512
"""The same on every processor, because it affects how far a search gets on a given amount of work."""
BATCH_WORDS = BATCH // MASK_BITS
GROUP = 8
"""The Bits that a tally takes at a time, and the columns that are sorted side by side."""
PLANES = 8
MOST_RECENT = 16
MOST_TALLIED = 2**PLANES - 1


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int, count: int) -> None:
        self.vector = ir.VectorType(ir.IntType(bits), count)
        super().__init__(f"Vector{bits}x{count}")


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, vector.vector)


_BYTES, _BITS = _Vector(8, TILE), _Vector(MASK_BITS, BATCH_WORDS)
_RECENT = _Vector(16, MOST_RECENT)
_TALLY = types.UniTuple(_BITS, PLANES)
_INDEX = ir.IntType(64)


def _operation(definition: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], intrinsic(definition))


def _pointer(context: Any, builder: Any, array_type: Any, array: Any, index: Any, pointee: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), pointee.as_pointer())


def _row(context: Any, builder: Any, array_type: Any, array: Any, row: Any) -> Any:
    """The address of a row of a [rows, BATCH_WORDS] array."""
    return _pointer(context, builder, array_type, array, builder.mul(row, _INDEX(BATCH_WORDS)), _BITS.vector)


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    signature = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, f"llvm.{name}.v{TILE}i8"), values)


@_operation
def zero_bytes(_: Any) -> Any:
    return _BYTES(), lambda *_: _BYTES.vector(None)


@_operation
def one_bytes(_: Any) -> Any:
    return _BYTES(), lambda *_: _BYTES.vector([1] * TILE)


def _loading(count: int) -> Callable[..., Any]:
    def load(_: Any, cells: Any, start: Any) -> Any:
        loaded = _Vector(cells.dtype.bitwidth, count)

        def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
            return builder.load(_pointer(context, builder, cells, values[0], values[1], loaded.vector), align=1)

        return loaded(cells, types.int64), build

    return _operation(load)


# load(cells, start) gives so many entries of a contiguous array.
load_tile = _loading(TILE)
load_group = _loading(GROUP)


@_operation
def store(_: Any, array: Any, start: Any, entries: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        builder.store(values[2], _pointer(context, builder, array, values[0], values[1], entries.vector), align=1)
        return context.get_dummy_value()

    return types.none(array, types.int64, entries), build


@_operation
def count_equal(_: Any, counts: Any, left: Any, right: Any) -> Any:
    """counts + (left == right)"""

    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.sub(values[0], builder.sext(builder.icmp_unsigned("==", values[1], values[2]), _BYTES.vector))

    return counts(counts, left, right), build


@_operation
def count_nonzero(_: Any, total: Any, counts: Any) -> Any:
    """total + (counts > 0)"""

    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.add(values[0], _call(builder, "umin", _BYTES.vector, values[1], _BYTES.vector([1] * TILE)))

    return total(total, counts), build


@_operation
def add_bytes(_: Any, total: Any, counts: Any) -> Any:
    """min(255, total + counts)"""
    return total(total, counts), lambda _, builder, __, values: _call(builder, "uadd.sat", _BYTES.vector, *values)


@_operation
def no_colorings(_: Any) -> Any:
    """The last MOST_RECENT colorings seen: none yet."""
    return _RECENT(), lambda *_: _RECENT.vector([-1] * MOST_RECENT)


@_operation
def see(_: Any, recent: Any, coloring: Any) -> Any:
    """The colorings with one more, and whether it was among them."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector, places = _RECENT.vector, ir.VectorType(ir.IntType(32), MOST_RECENT)
        first = builder.insert_element(vector(None), builder.trunc(values[1], vector.element), ir.IntType(32)(0))
        new = builder.shuffle_vector(first, first, places(None))
        equal = builder.bitcast(builder.icmp_unsigned("==", values[0], new), ir.IntType(MOST_RECENT))
        was_seen = builder.zext(builder.icmp_unsigned("!=", equal, equal.type(0)), _INDEX)
        later = builder.shuffle_vector(values[0], new, places(list(range(1, MOST_RECENT + 1))))
        return context.make_tuple(builder, signature.return_type, [later, was_seen])

    return types.Tuple([_RECENT, types.int64])(_RECENT, types.int64), build


@_operation
def no_bits(_: Any) -> Any:
    return _BITS(), lambda *_: _BITS.vector(None)


@_operation
def load_bits(_: Any, rows: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.load(_row(context, builder, rows, *values), align=8)

    return _BITS(rows, types.int64), build


@_operation
def merge_by_coloring(_: Any, met: Any, codes: Any, bits: Any) -> Any:
    """met[at, codes[at]] |= bits, for each `at` below GROUP."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        count = builder.extract_value(context.make_array(met)(context, builder, values[0]).shape, 1)
        width = codes.vector.element.width
        packed = builder.bitcast(values[1], ir.IntType(GROUP * width))
        for at in range(GROUP):
            code = builder.trunc(builder.lshr(packed, packed.type(at * width)), ir.IntType(width))
            first = _row(context, builder, met, values[0], builder.mul(count, _INDEX(at)))
            address = builder.gep(first, [builder.zext(code, _INDEX)])
            builder.store(builder.or_(builder.load(address, align=8), values[2]), address, align=8)
        return context.get_dummy_value()

    return types.none(met, codes, _BITS), build


@_operation
def tally_of(_: Any, bits: Any) -> Any:
    """1 where the bit is set."""

    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return cgutils.pack_array(builder, [values[0], *[_BITS.vector(None)] * (PLANES - 1)])

    return _TALLY(_BITS), build


def _add_group(builder: Any, tally: Any, addends: Sequence[Any]) -> Any:
    """Each plane takes its addends two at a time through a full adder, and passes the carries up."""
    planes = cgutils.unpack_tuple(builder, tally)
    for place, plane in enumerate(planes):
        carries = []
        for one, other in zip(addends[::2], [*addends[1::2], _BITS.vector(None)], strict=False):
            odd = builder.xor(one, other)
            carries.append(builder.or_(builder.and_(one, other), builder.and_(odd, plane)))
            plane = builder.xor(plane, odd)
        planes[place], addends = plane, carries
    return cgutils.pack_array(builder, planes)


def _adding_rows(is_clearing: bool) -> Callable[..., Any]:
    def add(_: Any, tally: Any, rows: Any, chosen: Any, start: Any) -> Any:
        def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
            first = _pointer(context, builder, chosen, values[2], values[3], ir.IntType(chosen.dtype.bitwidth))
            addends = []
            for at in range(GROUP):
                row = builder.zext(builder.load(builder.gep(first, [_INDEX(at)])), _INDEX)
                address = _row(context, builder, rows, values[1], row)
                addends.append(builder.load(address, align=8))
                if is_clearing:
                    builder.store(_BITS.vector(None), address, align=8)
            return _add_group(builder, values[0], addends)

        return _TALLY(_TALLY, rows, chosen, types.int64), build

    return _operation(add)


# add(tally, rows, chosen, start) adds the GROUP rows whose numbers begin at chosen.flat[start].
add_rows = _adding_rows(False)
add_and_clear_rows = _adding_rows(True)


@_operation
def kept_where_equal(_: Any, tally: Any, one: Any, other: Any) -> Any:
    """The tally in the lanes where two other tallies agree, and 0 elsewhere."""

    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        planes, ones, others = (cgutils.unpack_tuple(builder, value) for value in values)
        differing = _BITS.vector(None)
        for left, right in zip(ones, others, strict=True):
            differing = builder.or_(differing, builder.xor(left, right))
        return cgutils.pack_array(builder, [builder.and_(plane, builder.not_(differing)) for plane in planes])

    return _TALLY(_TALLY, _TALLY, _TALLY), build


@_operation
def larger(_: Any, one: Any, other: Any) -> Any:
    """The larger of two tallies, lane by lane."""

    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        ones, others = (cgutils.unpack_tuple(builder, value) for value in values)
        changes = [builder.xor(left, right) for left, right in zip(ones, others, strict=True)]
        is_less = _BITS.vector(None)
        for change, right in zip(changes, others, strict=True):  # The highest plane that differs decides.
            is_less = builder.xor(is_less, builder.and_(change, builder.xor(is_less, right)))
        planes = [builder.xor(left, builder.and_(change, is_less)) for left, change in zip(ones, changes, strict=True)]
        return cgutils.pack_array(builder, planes)

    return _TALLY(_TALLY, _TALLY), build


@_operation
def load_tally(_: Any, rows: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        addresses = (_row(context, builder, rows, values[0], _INDEX(place)) for place in range(PLANES))
        return cgutils.pack_array(builder, [builder.load(address, align=8) for address in addresses])

    return _TALLY(rows), build


@_operation
def store_tally(_: Any, rows: Any, tally: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        for place, plane in enumerate(cgutils.unpack_tuple(builder, values[1])):
            builder.store(plane, _row(context, builder, rows, values[0], _INDEX(place)), align=8)
        return context.get_dummy_value()

    return types.none(rows, _TALLY), build
