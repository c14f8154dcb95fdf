"""Arithmetic on a block of guesses at once.

LLVM's vectoriser will not keep running counts in registers across the rows of a table, so the few operations needed
are spelled out as LLVM vectors. LLVM fits them to whatever the processor has: AVX-512, AVX2, NEON or nothing.
Each function here returns its signature and the code that builds it, as Numba's `intrinsic` asks.
"""

import platform
from collections.abc import Callable, Iterable
from typing import Any, cast

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic, models, register_model

_FEATURES = get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
if platform.machine().lower() in ("arm64", "aarch64"):  # LLVM does not list this on every system.
    _FEATURES += ",+neon"
LANES = 256 if "+avx512bw" in _FEATURES else 128
"""As many as keep a row, its counts and the totals in the processor's registers. No result depends on it."""
MASK_BITS, SHORT_MASK_BITS = 64, 16
SET_MASKS = 4
CACHE_LINE = 64
MASKS_A_BLOCK = LANES // 8
"""Lanes can also hold a set of guesses, eight to a lane."""
SHUFFLED = 16
"""The entries of a table that one shuffle can look up."""
_SHUFFLES = (
    ("+avx512bw", "llvm.x86.avx512.pshuf.b.512", 64),
    ("+avx2", "llvm.x86.avx2.pshuf.b", 32),
    ("+ssse3", "llvm.x86.ssse3.pshuf.b.128", 16),
    ("+neon", "llvm.aarch64.neon.tbl1.v16i8", 16),
)
"""LLVM has no portable shuffle. These are the feature, the instruction and its lanes, widest first."""
CAN_SHUFFLE = any(feature in _FEATURES for feature, _, _ in _SHUFFLES)
"""Without such an instruction `shuffle` is right but slow."""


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
def load_bytes(_: Any, array: Any, start: Any) -> Any:
    """LANES bytes, whatever the array's type."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.load(_pointer(context, builder, array, values, _COUNTS.vector), align=1)

    return _COUNTS(array, types.int64), build


@_operation
def store(_: Any, array: Any, start: Any, lanes: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        builder.store(values[2], _pointer(context, builder, array, values, lanes.vector), align=1)
        return context.get_dummy_value()

    return types.none(array, types.int64, lanes), build


@_operation
def filled(_: Any, like: Any, number: Any) -> Any:
    """The number in every lane, as wide as the lanes of `like`."""
    return like(like, types.int64), lambda _, builder, __, values: _splat(builder, values[1], like.vector)


def _lane_by_lane(instruction: str) -> Callable[..., Any]:
    def combine(_: Any, left: Any, right: Any) -> Any:
        return left(left, right), lambda _, builder, __, values: getattr(builder, instruction)(*values)

    return _operation(combine)


either, both, differ, add = map(_lane_by_lane, ("or_", "and_", "xor", "add"))


@_operation
def any_set(_: Any, lanes: Any) -> Any:
    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        found = builder.bitcast(builder.icmp_unsigned("!=", values[0], lanes.vector(None)), ir.IntType(LANES))
        return builder.icmp_unsigned("!=", found, found.type(0))

    return types.boolean(lanes), build


@_operation
def lowered(_: Any, lanes: Any, number: Any) -> Any:
    """max(-128, lanes - number), on signed bytes"""

    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        return _call(builder, "ssub.sat", values[0], _splat(builder, values[1], _COUNTS.vector))

    return lanes(lanes, types.int64), build


def _some_lanes(builder: Any, first: Any, second: Any, places: Iterable[int]) -> Any:
    """Places are counted through the first vector and on into the second."""
    chosen = list(places)
    return builder.shuffle_vector(first, second, ir.VectorType(ir.IntType(32), len(chosen))(chosen))


def _shuffle_register(builder: Any, name: str, entries: Any, ids: Any) -> Any:
    if not name:
        found = ids
        for place in map(ir.IntType(32), range(SHUFFLED)):
            entry = builder.extract_element(ids, place)
            found = builder.insert_element(
                found, builder.extract_element(entries, builder.and_(entry, entry.type(15))), place
            )
        return builder.select(builder.icmp_signed("<", ids, ids.type(None)), ids.type(None), found)
    if "neon" in name:  # It gives 0 for any id past 15.
        ids = builder.and_(ids, ids.type([0x8F - 256] * SHUFFLED))
    function = cgutils.get_or_insert_function(builder.module, ir.FunctionType(ids.type, [ids.type] * 2), name)
    return builder.call(function, [entries, ids])


@_operation
def shuffle(_: Any, table: Any, start: Any, ids: Any) -> Any:
    """table[start + ids % SHUFFLED], or 0 where an id is negative as a signed byte"""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        name, width = next(
            ((name, width) for feature, name, width in _SHUFFLES if feature in _FEATURES), ("", SHUFFLED)
        )
        entries = builder.load(
            _pointer(context, builder, table, values, ir.VectorType(ir.IntType(8), SHUFFLED)), align=1
        )
        entries = _some_lanes(builder, entries, entries, (place % SHUFFLED for place in range(width)))
        parts = [
            _shuffle_register(builder, name, entries, _some_lanes(builder, values[2], values[2], range(at, at + width)))
            for at in range(0, LANES, width)
        ]
        while len(parts) > 1:
            parts = [
                _some_lanes(builder, parts[at], parts[at + 1], range(2 * parts[0].type.count))
                for at in range(0, len(parts), 2)
            ]
        return parts[0]

    return _COUNTS(table, types.int64, _COUNTS), build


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


@_operation
def subtract_joined(_: Any, scores: Any, start: Any, low: Any, high: Any) -> Any:
    """scores[start : start + LANES] -= low + 256 * high, in 16 bits"""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        wide = _Lanes(16).vector
        joined = _some_lanes(
            builder, values[2], values[3], (place // 2 + place % 2 * LANES for place in range(2 * LANES))
        )
        address = _pointer(context, builder, scores, values, wide)
        builder.store(builder.sub(builder.load(address, align=1), builder.bitcast(joined, wide)), address, align=1)
        return context.get_dummy_value()

    return types.none(scores, types.int64, low, high), build


@_operation
def add_products(_: Any, sums: Any, start: Any, left: Any, right: Any) -> Any:
    """sums[start : start + LANES] += left * right"""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        wide, widest = _Lanes(16).vector, _Lanes(sums.dtype.bitwidth).vector
        products = builder.zext(builder.mul(*(builder.zext(lanes, wide) for lanes in values[2:])), widest)
        address = _pointer(context, builder, sums, values, widest)
        builder.store(builder.add(builder.load(address, align=1), products), address, align=1)
        return context.get_dummy_value()

    return types.none(sums, types.int64, left, right), build


@_operation
def drain_rough_spread(_: Any, sums: Any, start: Any, count: Any) -> Any:
    """The sum of x·log2 x over `count` entries from `start`, a multiple of MASK_BITS, which it sets to zero.

    A float's bits, read as an integer, give its logarithm: never too high but for rounding, and at most 0.09 too low.
    """

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        whole, real = (ir.VectorType(lane, MASK_BITS // 2) for lane in (ir.IntType(32), ir.FloatType()))
        total, step = cgutils.alloca_once_value(builder, real(None)), values[1].type(whole.count)
        with cgutils.for_range_slice(builder, values[1], builder.add(*values[1:]), step) as (at, _):
            address = _pointer(context, builder, sums, [values[0], at], whole)
            amounts = builder.sitofp(builder.load(address, align=1), real)
            builder.store(whole(None), address, align=1)
            logs = builder.sitofp(builder.sub(builder.bitcast(amounts, whole), whole([127 << 23] * whole.count)), real)
            terms = builder.fmul(amounts, logs, flags=["contract"])
            builder.store(builder.fadd(builder.load(total), terms, flags=["contract"]), total)
        total = builder.load(total)
        while (half := total.type.count // 2) > 0:
            total = builder.fadd(*(_some_lanes(builder, total, total, range(at, at + half)) for at in (0, half)))
        return builder.fmul(builder.extract_element(total, ir.IntType(32)(0)), ir.FloatType()(2.0**-23))

    return types.float32(sums, types.int64, types.int64), build


@_operation
def keep_lower(_: Any, lowest: Any, at: Any, scores: Any, start: Any, mask: Any) -> Any:
    """lowest[at + i] = min(lowest[at + i], scores[start + i]) for each bit i of the mask"""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        vector = ir.VectorType(ir.IntType(16), MASK_BITS)
        address = _pointer(context, builder, lowest, values, vector)
        old, new = (
            builder.load(address, align=1),
            builder.load(_pointer(context, builder, scores, values[2:], vector), align=1),
        )
        new = builder.select(builder.bitcast(values[4], ir.VectorType(ir.IntType(1), MASK_BITS)), new, old)
        builder.store(builder.select(builder.icmp_unsigned("<", new, old), new, old), address, align=1)
        return context.get_dummy_value()

    return types.none(lowest, types.int64, scores, types.int64, types.uint64), build


@_operation
def count_same(_: Any, array: Any, start: Any, other: Any) -> Any:
    """How many of the MASK_BITS entries from `start` equal those from `other`."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        vector = ir.VectorType(ir.IntType(array.dtype.bitwidth), MASK_BITS)
        runs = [builder.load(_pointer(context, builder, array, [values[0], at], vector), align=1) for at in values[1:]]
        return builder.ctpop(builder.bitcast(builder.icmp_unsigned("==", *runs), ir.IntType(MASK_BITS)))

    return types.int64(array, types.int64, types.int64), build


@_operation
def differ_within(_: Any, sets: Any, one: Any, other: Any, within: Any) -> Any:
    """Whether the SET_MASKS masks from `one` and those from `other` differ in a bit that those from `within` have."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        vector = ir.VectorType(ir.IntType(MASK_BITS), SET_MASKS)
        runs = [builder.load(_pointer(context, builder, sets, [values[0], at], vector), align=1) for at in values[1:]]
        found = builder.icmp_unsigned("!=", builder.and_(builder.xor(runs[0], runs[1]), runs[2]), vector(None))
        return builder.icmp_unsigned("!=", builder.bitcast(found, ir.IntType(SET_MASKS)), ir.IntType(SET_MASKS)(0))

    return types.boolean(sets, types.int64, types.int64, types.int64), build


def _mask(comparison: str, width: int = MASK_BITS) -> Callable[..., Any]:
    def mask(_: Any, array: Any, start: Any, number: Any) -> Any:
        def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
            vector = ir.VectorType(ir.IntType(array.dtype.bitwidth), width)
            entries = builder.load(_pointer(context, builder, array, values, vector), align=1)
            passed = builder.icmp_unsigned(comparison, entries, _splat(builder, values[2], vector))
            return builder.zext(builder.bitcast(passed, ir.IntType(width)), ir.IntType(MASK_BITS))

        return types.uint64(array, types.int64, types.int64), build

    return _operation(mask)


# mask(array, start, number) has bit i set where array.flat[start + i] passes.
mask_at_most = _mask("<=")
mask_equal = _mask("==")
short_mask_equal = _mask("==", SHORT_MASK_BITS)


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
