"""Weighing a move at all six casinos at once, each in a lane of one vector.

These are used only where the processor counts bits in such vectors. Their callers in `sim/` do the
same with a loop elsewhere.
"""

from typing import Any

from llvmlite import ir
from numba import extending, int64
from numba.core import cgutils

_intrinsic: Any = extending.intrinsic
_cgutils: Any = cgutils
_WORD, _INDEX, _LANES, _ONES = ir.IntType(64), ir.IntType(32), 8, 0x1111_1111_1111_1111
_VECTOR = ir.VectorType(_WORD, _LANES)


class _Casinos:
    """Emits the instructions. A count of dice is kept as its shift, which is four times it."""

    def __init__(self, context: Any, builder: Any, signature: Any, values: Any) -> None:
        self.builder = builder
        # Each load takes two words of the table's next field too, whose lanes are never used.
        self.notes, self.dice, self.heights = (
            self.load(context.make_array(kind)(context, builder, array).data)
            for kind, array in zip(signature.args[:3], values, strict=False)
        )

    def load(self, words: Any) -> Any:
        return self.builder.load(self.builder.bitcast(words, _VECTOR.as_pointer()), align=8)

    def each(self, value: Any) -> Any:
        if isinstance(value, int | list):
            return _VECTOR(value if isinstance(value, list) else [value] * _LANES)
        if value.type == _VECTOR:
            return value
        first = self.builder.insert_element(_VECTOR(None), value, _INDEX(0))
        return self.builder.shuffle_vector(first, first, ir.VectorType(_INDEX, _LANES)(None))

    def do(self, instruction: str, one: Any, other: Any) -> Any:
        return getattr(self.builder, instruction)(self.each(one), self.each(other))

    def call(self, name: str, result: Any, vector: Any) -> Any:
        kind = ir.FunctionType(result, [_VECTOR])
        function = _cgutils.get_or_insert_function(self.builder.module, kind, name)
        return self.builder.call(function, [vector])

    def where_odd(self, words: Any, vector: Any) -> Any:
        odd = self.builder.trunc(words, ir.VectorType(ir.IntType(1), _LANES))
        return self.builder.select(odd, vector, self.each(0))

    def count(self, packed: Any, place: Any) -> Any:
        nibbles = self.do("lshr", packed, self.do("shl", place, 2))
        return self.do("and_", self.do("shl", nibbles, 2), 60)

    def raised(self, count: Any, more: Any) -> tuple[Any, Any]:
        """The heights and the count, once a colour has more."""
        after = self.do("and_", self.do("add", count, more), 60)
        without = self.do("sub", self.heights, self.do("shl", 1, count))
        return self.do("add", without, self.do("shl", 1, after)), after

    def takings(self, heights: Any, count: Any) -> Any:
        others = self.do("xor", heights, _ONES)
        for bits in (1, 2):
            others = self.do("or_", others, self.do("lshr", others, bits))
        above = self.do("lshr", self.do("and_", self.do("xor", others, -1), _ONES - 1), count)
        rank = self.call("llvm.ctpop.v8i64", _VECTOR, self.do("lshr", above, 1))
        note = self.do("and_", self.do("lshr", self.notes, self.do("shl", rank, 2)), 15)
        return self.where_odd(above, note)


@_intrinsic  # type: ignore[untyped-decorator]
def best_score(
    _: Any, notes: Any, dice: Any, heights: Any, seat: Any, rolled: Any, faces: Any
) -> Any:
    """For `policies.greedily`."""

    def build(*how: Any) -> Any:
        at, (seat, rolled, faces), numbers = _Casinos(*how), how[3][3:], [*range(_LANES)]
        count = at.count(at.dice, seat)
        after = at.takings(*at.raised(count, at.count(rolled, numbers)))
        gain = at.do("shl", at.do("sub", after, at.takings(at.heights, count)), 3)
        scores = at.do("add", gain, [16 << 3 | 7 - face for face in numbers])
        shown = at.where_odd(at.do("lshr", faces, numbers), scores)
        return at.call("llvm.vector.reduce.umax.v8i64", _WORD, shown)

    return int64(notes, dice, heights, int64, int64, int64), build


@_intrinsic  # type: ignore[untyped-decorator]
def four_swings(
    _: Any, notes: Any, dice: Any, heights: Any, colour: Any, more: Any, seat: Any, seats: Any
) -> Any:
    """For `tiles.common.swings`, with up to four seats."""

    def build(*how: Any) -> Any:
        at, (colour, more, chooser, seats) = _Casinos(*how), how[3][3:]
        heights, _ = at.raised(at.count(at.dice, colour), at.do("shl", more, 2))
        dice = at.do("add", at.dice, at.do("shl", more, at.do("shl", colour, 2)))
        swing = own = at.each(0)
        for seat in range(4):
            now = at.takings(at.heights, at.count(at.dice, seat))
            gain = at.do("sub", at.takings(heights, at.count(dice, seat)), now)
            own = at.builder.select(at.builder.icmp_signed("==", chooser, _WORD(seat)), gain, own)
            swing = at.do("sub", swing, gain)
        swing = at.do("add", at.do("add", swing, 128), at.do("mul", own, seats))
        return at.builder.bitcast(
            at.builder.trunc(swing, ir.VectorType(ir.IntType(8), _LANES)), _WORD
        )

    return int64(notes, dice, heights, int64, int64, int64, int64), build
