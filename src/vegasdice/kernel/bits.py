"""Small numbers packed four bits each, as nibbles of one integer, and the instructions for them."""

from typing import Any

from llvmlite import ir
from numba import boolean, extending, int64, types

from .jit import inlined

ONES = 0x1111_1111_1111_1111
_intrinsic: Any = extending.intrinsic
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


def _instruction(name: str) -> Any:
    def typed(_: Any, one: Any, other: Any) -> Any:
        return int64(int64, int64), lambda _, builder, __, words: getattr(builder, name)(*words)

    typed.__name__ = name
    return _intrinsic(typed)


# Numba's own operators leave signed overflow undefined, and turn mixed signs into floats.
plus, times, shifted = _instruction("add"), _instruction("mul"), _instruction("lshr")


@inlined
def nibble(word: int, place: int) -> int:
    return word >> 4 * place & 15


@inlined
def filled(word: int) -> int:
    """A 1 in each nibble that is not 0."""
    word |= word >> 1
    return (word | word >> 2) & ONES


@inlined
def nibble_sum(word: int) -> int:
    pairs = (word & 0x0F0F_0F0F_0F0F_0F0F) + (word >> 4 & 0x0F0F_0F0F_0F0F_0F0F)
    total: int = shifted(times(pairs, 0x0101_0101_0101_0101), 56)
    return total
