"""Arithmetic on a block of guesses at once.

LLVM's vectoriser will not keep running counts in registers across the rows of a table, so the few operations needed
are spelled out as LLVM vectors. LLVM fits them to whatever the processor has: AVX-512, AVX2, NEON or nothing.
Each function here returns its signature and the code that builds it, as Numba's `intrinsic` asks.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic, models, register_model

_FEATURES = get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
LANES = 256 if "+avx512bw" in _FEATURES else 128
"""As many as keep a row, its counts and the totals in the processor's registers. No result depends on it."""
MASK_BITS = 64
CACHE_LINE = 64


class _Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, bits: int) -> None:
        self.vector = ir.VectorType(ir.IntType(bits), LANES)
        super().__init__(f"Lanes{bits}")


@register_model(_Lanes)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: _Lanes) -> None:
        super().__init__(manager, lanes, lanes.vector)


_COUNTS = _Lanes(8)


def _operation(definition: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], intrinsic(definition))


def _splat(builder: Any, number: Any, vector: Any) -> Any:
    lane = builder.trunc(number, vector.element)
    one = builder.insert_element(vector(ir.Undefined), lane, ir.IntType(32)(0))
    return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), vector.count)(None))


def _call(builder: Any, name: str, left: Any, right: Any) -> Any:
    signature = ir.FunctionType(_COUNTS.vector, [_COUNTS.vector] * 2)
    function = cgutils.get_or_insert_function(builder.module, signature, f"llvm.{name}.v{LANES}i8")
    return builder.call(function, [left, right])


def _pointer(context: Any, builder: Any, array_type: Any, values: Any, pointee: Any) -> Any:
    """The address of an operation's first argument, an array, at the flat index in its second."""
    data = context.make_array(array_type)(context, builder, values[0]).data
    return builder.bitcast(builder.gep(data, [values[1]]), pointee.as_pointer())


@_operation
def zeros(_: Any) -> Any:
    """A count of 0 in every lane. Counts are bytes."""
    return _COUNTS(), lambda *_: _COUNTS.vector(None)


@_operation
def load(_: Any, table: Any, start: Any) -> Any:
    """LANES entries of a contiguous array from the flat index `start`."""
    lanes = _Lanes(table.dtype.bitwidth)

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.load(_pointer(context, builder, table, values, lanes.vector), align=1)

    return lanes(table, types.int64), build


@_operation
def prefetch(_: Any, table: Any, start: Any) -> Any:
    """Start to bring the cache line at this flat index nearer. Harmless past the end of the array."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        byte, option = ir.IntType(8), ir.IntType(32)
        signature = ir.FunctionType(ir.VoidType(), [byte.as_pointer(), option, option, option])
        function = cgutils.get_or_insert_function(builder.module, signature, "llvm.prefetch.p0")
        to_read, keep_nearest, is_data = option(0), option(3), option(1)
        builder.call(function, [_pointer(context, builder, table, values, byte), to_read, keep_nearest, is_data])
        return context.get_dummy_value()

    return types.none(table, types.int64), build


@_operation
def count_equal(_: Any, counts: Any, left: Any, right: Any) -> Any:
    """counts + (left == right)"""

    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        equal = builder.icmp_unsigned("==", values[1], values[2])
        return builder.sub(values[0], builder.sext(equal, _COUNTS.vector))

    return counts(counts, left, right), build


@_operation
def add_capped(_: Any, total: Any, counts: Any, cap: Any) -> Any:
    """min(255, total + min(counts, cap))"""

    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        capped = _call(builder, "umin", values[1], _splat(builder, values[2], _COUNTS.vector))
        return _call(builder, "uadd.sat", values[0], capped)

    return total(total, counts, types.int64), build


@_operation
def raise_where_equal(_: Any, counts: Any, left: Any, right: Any, least: Any) -> Any:
    """max(counts, least) where left == right, and elsewhere counts"""

    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        equal = builder.sext(builder.icmp_unsigned("==", values[1], values[2]), _COUNTS.vector)
        return _call(builder, "umax", values[0], builder.and_(equal, _splat(builder, values[3], _COUNTS.vector)))

    return counts(counts, left, right, types.int64), build


@_operation
def store_weighted(_: Any, scores: Any, start: Any, left: Any, left_weight: Any, right: Any, right_weight: Any) -> Any:
    """scores[start : start + LANES] = left * left_weight + right * right_weight, in 16 bits"""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        wide = _Lanes(16).vector
        terms = [builder.mul(builder.zext(values[at], wide), _splat(builder, values[at + 1], wide)) for at in (2, 4)]
        builder.store(builder.add(*terms), _pointer(context, builder, scores, values, wide), align=1)
        return context.get_dummy_value()

    return types.none(scores, types.int64, left, types.int64, right, types.int64), build


def _mask(comparison: str) -> Callable[..., Any]:
    def mask(_: Any, array: Any, start: Any, number: Any) -> Any:
        def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
            vector = ir.VectorType(ir.IntType(array.dtype.bitwidth), MASK_BITS)
            entries = builder.load(_pointer(context, builder, array, values, vector), align=1)
            passed = builder.icmp_unsigned(comparison, entries, _splat(builder, values[2], vector))
            return builder.bitcast(passed, ir.IntType(MASK_BITS))

        return types.uint64(array, types.int64, types.int64), build

    return _operation(mask)


# mask(array, start, number) has bit i set where array.flat[start + i] passes.
mask_at_most = _mask("<=")
mask_equal = _mask("==")


@_operation
def count_bits(_: Any, mask: Any) -> Any:
    return types.int64(types.uint64), lambda _, builder, __, values: builder.ctpop(values[0])


@_operation
def lowest_bit(_: Any, mask: Any) -> Any:
    """The place of the lowest bit that is set."""
    return types.int64(types.uint64), lambda _, builder, __, values: builder.cttz(values[0], cgutils.true_bit)


@_operation
def highest_bit(_: Any, number: Any) -> Any:
    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.sub(values[0].type(MASK_BITS - 1), builder.ctlz(values[0], cgutils.true_bit))

    return types.int64(types.int64), build


@_operation
def without_lowest_bit(_: Any, mask: Any) -> Any:
    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return builder.and_(values[0], builder.sub(values[0], values[0].type(1)))

    return types.uint64(types.uint64), build
