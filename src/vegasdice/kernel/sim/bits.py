"""Small numbers packed four bits each, as nibbles of one signed 64-bit word."""

from typing import Any

from ..compile.marks import Intrinsic, compiled_as, inlined, instruction

ONES = 0x1111_1111_1111_1111
_ALL, _SIGN = (1 << 64) - 1, 1 << 63
_WIDEST_VECTORS: Any = Intrinsic("WIDEST_VECTORS")


@instruction
def count_bits(word: int) -> int:
    return (word & _ALL).bit_count()


@instruction
def lowest_bit(word: int) -> int:
    """The place of the lowest bit that is set, or 64."""
    return (word & -word).bit_length() - 1 if word else 64


@instruction
def plus(one: int, other: int) -> int:
    """It wraps around, as `times` does."""
    return (one + other + _SIGN & _ALL) - _SIGN


@instruction
def times(one: int, other: int) -> int:
    return (one * other + _SIGN & _ALL) - _SIGN


@instruction
def shifted(word: int, bits: int) -> int:
    """To the right, with zeros coming in."""
    return (word & _ALL) >> bits


@instruction
def high_product(word: int, factor: int) -> int:
    """The upper half of the 128-bit product, with both read as unsigned."""
    return plus((word & _ALL) * (factor & _ALL) >> 64, 0)


@instruction
def lower(word: int, limit: int) -> bool:
    """`word < limit`, with both read as unsigned."""
    return word & _ALL < limit & _ALL


@instruction
def rarely(condition: bool) -> bool:
    """Moves a branch out of the usual path."""
    return condition


@instruction
def scratch(size: int) -> list[int]:
    """So many words on the caller's stack, not cleared. The size must be a constant."""
    return [0] * size


@inlined
def _has_widest_vectors() -> bool:
    has: bool = _WIDEST_VECTORS
    return has


@compiled_as(_has_widest_vectors)
def widest_vectors() -> bool:
    """Whether `compile/casino_vectors.py` can be used."""
    return False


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
