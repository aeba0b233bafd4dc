"""Machine instructions that Numba has no name for. Most have a plain twin in `sim/bits.py`."""

from typing import Any

from llvmlite import ir
from numba import boolean, extending, int64, types, void
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features

from .casino_vectors import best_score, four_swings  # noqa: F401

WIDE_VECTORS = "+avx2" in get_host_cpu_features()  # type: ignore[no-untyped-call]
WIDEST_VECTORS = "+avx512vpopcntdq" in get_host_cpu_features()  # type: ignore[no-untyped-call]
_intrinsic: Any = extending.intrinsic
_cgutils: Any = cgutils
_WIDE = ir.IntType(128)


@_intrinsic  # type: ignore[untyped-decorator]
def count_bits(_: Any, word: Any) -> Any:
    return int64(int64), lambda _, builder, __, words: builder.ctpop(words[0])


@_intrinsic  # type: ignore[untyped-decorator]
def lowest_bit(_: Any, word: Any) -> Any:
    """The place of the lowest bit that is set, or 64."""
    return int64(int64), lambda _, builder, __, words: builder.cttz(words[0], ir.IntType(1)(0))


@_intrinsic  # type: ignore[untyped-decorator]
def high_product(_: Any, word: Any, factor: Any) -> Any:
    """The upper half of the 128-bit product, with both read as unsigned."""

    def build(_: Any, builder: Any, __: Any, words: Any) -> Any:
        product = builder.mul(builder.zext(words[0], _WIDE), builder.zext(words[1], _WIDE))
        return builder.trunc(builder.lshr(product, _WIDE(64)), ir.IntType(64))

    return int64(int64, int64), build


@_intrinsic  # type: ignore[untyped-decorator]
def lower(_: Any, word: Any, limit: Any) -> Any:
    """`word < limit`, with both read as unsigned."""
    return boolean(int64, int64), lambda _, builder, __, words: builder.icmp_unsigned("<", *words)


@_intrinsic  # type: ignore[untyped-decorator]
def rarely(_: Any, condition: Any) -> Any:
    """Moves a branch out of the usual path."""

    def build(_: Any, builder: Any, __: Any, values: Any) -> Any:
        bit = ir.IntType(1)
        expect = builder.module.declare_intrinsic(
            "llvm.expect", [bit], ir.FunctionType(bit, [bit] * 2)
        )
        return builder.call(expect, [values[0], bit(0)])

    return boolean(boolean), build


@_intrinsic  # type: ignore[untyped-decorator]
def scratch(_: Any, size: Any) -> Any:
    """So many words on the caller's stack, not cleared. The size must be a constant."""
    if not isinstance(size, types.IntegerLiteral):
        return None

    def build(_: Any, builder: Any, *__: Any) -> Any:
        with builder.goto_entry_block():
            return builder.alloca(ir.IntType(64), size.literal_value)

    return types.CPointer(int64)(size), build  # type: ignore[no-untyped-call]


@_intrinsic  # type: ignore[untyped-decorator]
def copy_into(_: Any, records: Any, place: Any, source: Any) -> Any:
    """Numba's own assignment moves a record byte by byte, which takes minutes to compile."""

    def build(context: Any, builder: Any, _: Any, values: Any) -> Any:
        target = builder.gep(
            context.make_array(records)(context, builder, values[0]).data, [values[1]]
        )
        _cgutils.raw_memcpy(builder, target, values[2], ir.IntType(64)(1), source.size, align=8)
        return context.get_dummy_value()

    return void(records, int64, source), build


def _instruction(name: str) -> Any:
    def typed(_: Any, one: Any, other: Any) -> Any:
        return int64(int64, int64), lambda _, builder, __, words: getattr(builder, name)(*words)

    typed.__name__ = name
    return _intrinsic(typed)


# Numba's own operators leave signed overflow undefined, and turn mixed signs into floats.
plus, times, shifted = _instruction("add"), _instruction("mul"), _instruction("lshr")


def _layer(inputs: int, width: int, rectified: bool) -> Any:
    """`out = start + row @ weights`, held in vector registers. The row's zeros are skipped."""
    number, word = ir.FloatType(), ir.IntType(64)
    vector, chunk, index = ir.VectorType(number, width), ir.VectorType(number, 64), ir.IntType(32)
    zeros = ir.Constant(vector, None)

    def build(context: Any, builder: Any, signature: Any, arrays: Any) -> Any:
        out, start, row, weights = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args, arrays, strict=True)
        )

        def pointer(numbers: Any, place: Any, kind: Any = vector) -> Any:
            return builder.bitcast(builder.gep(numbers, [place]), kind.as_pointer())

        total = builder.load(pointer(start, word(0)), align=4)
        for first in range(0, inputs, 64):
            some = builder.load(pointer(row, word(first), chunk), align=4)
            used = builder.bitcast(builder.fcmp_ordered("!=", some, ir.Constant(chunk, None)), word)
            before = builder.block
            test, body, end = (builder.append_basic_block() for _ in range(3))
            builder.branch(test)
            builder.position_at_end(test)
            left, so_far = builder.phi(word), builder.phi(vector)
            builder.cbranch(builder.icmp_unsigned("!=", left, word(0)), body, end)
            builder.position_at_end(body)
            place = builder.add(builder.cttz(left, ir.IntType(1)(1)), word(first))
            one = builder.insert_element(zeros, builder.load(builder.gep(row, [place])), index(0))
            spread = builder.shuffle_vector(one, zeros, ir.VectorType(index, width)([0] * width))
            line = builder.load(pointer(weights, builder.mul(place, word(width))), align=4)
            left.add_incoming(used, before)
            left.add_incoming(builder.and_(left, builder.sub(left, word(1))), body)
            so_far.add_incoming(total, before)
            so_far.add_incoming(builder.fadd(so_far, builder.fmul(spread, line)), body)
            builder.branch(test)
            builder.position_at_end(end)
            total = so_far
        if rectified:
            total = builder.select(builder.fcmp_ordered(">", total, zeros), total, zeros)
        builder.store(total, pointer(out, word(0)), align=4)
        return context.get_dummy_value()

    def typed(_: Any, out: Any, start: Any, row: Any, weights: Any) -> Any:
        return void(out, start, row, weights), build

    typed.__name__ = f"layer_{inputs}_{width}_{rectified}"
    return _intrinsic(typed)


# The sizes are those of `search/weights.py`.
first_layer, hidden_layer = _layer(256, 64, True), _layer(64, 64, True)
linear_layer, last_layer = _layer(64, 64, False), _layer(64, 8, False)
