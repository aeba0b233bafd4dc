"""The value network: which note each seat will end up with at each casino.

It reads one row of features for each seat at each casino, and treats all rows alike, so one small
network serves any number of players. Rows meet once, summed by seat and by casino. `training.py`
makes its weights.
"""

from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numba
import numpy as np
from llvmlite import ir
from numba import extending, float32, void
from numpy.typing import NDArray

from .bits import nibble
from .cover import MOST_SEATS
from .features import FEATURES, describe, is_out
from .jit import called, inlined
from .layout import CASINOS, Table

WEIGHTS = Path(__file__).with_name("weights.npz")
WIDE, NARROW, OUTPUTS = 64, 32, 8
RANKS = 4
"""The outputs are the log odds of taking each of the first notes, against taking none."""
SHAPES = {
    "first": (FEATURES, WIDE),
    "first_bias": (1, WIDE),
    "second": (WIDE, NARROW),
    "by_seat": (WIDE, NARROW),
    "by_casino": (WIDE, NARROW),
    "second_bias": (1, NARROW),
    "third": (NARROW, NARROW),
    "third_bias": (1, NARROW),
    "last": (NARROW, OUTPUTS),
    "last_bias": (1, OUTPUTS),
}
POOLING = 0.25
"""Scales the sums, to keep them about as large as one row."""

_F, _CELLS = np.float32, (CASINOS, MOST_SEATS)
MIND = np.dtype(
    [
        *((name, _F, shape) for name, shape in SHAPES.items()),
        ("features", _F, (*_CELLS, FEATURES)),
        ("hidden", _F, (*_CELLS, WIDE)),
        ("seat_sums", _F, (MOST_SEATS, WIDE)),
        ("casino_sums", _F, (CASINOS, WIDE)),
        ("seat_parts", _F, (MOST_SEATS, NARROW)),
        ("spare", _F, (3, NARROW)),
        ("nothing", _F, (1, NARROW)),
        ("odds", _F, (*_CELLS, RANKS)),
        ("takings", np.float64, MOST_SEATS),
        ("variance", np.float64, MOST_SEATS),
    ],
    align=True,
)
"""The weights, and room to think. One thread uses one at a time."""
Mind: TypeAlias = Any
Minds: TypeAlias = NDArray[np.void]
Weights: TypeAlias = dict[str, NDArray[np.float32]]
MINDS = numba.from_dtype(MIND)[::1]


@cache
def shipped_weights() -> Weights:
    with np.load(WEIGHTS) as file:
        return {name: file[name].astype(np.float32) for name in SHAPES}


def new_mind(weights: Weights | None = None) -> Minds:
    minds = np.zeros(1, MIND)
    for name, values in (weights or shipped_weights()).items():
        minds[name][0] = values
    return minds


def _layer(inputs: int, width: int, rectified: bool) -> Any:
    """`out = start + row @ weights`, with the whole sum held in vector registers."""
    vector, index = ir.VectorType(ir.FloatType(), width), ir.IntType(32)
    zeros = ir.Constant(vector, [0.0] * width)

    def build(context: Any, builder: Any, signature: Any, arrays: Any) -> Any:
        out, start, row, weights = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args, arrays, strict=True)
        )

        def vector_at(numbers: Any, place: int = 0) -> Any:
            return builder.bitcast(builder.gep(numbers, [index(place)]), vector.as_pointer())

        total = builder.load(vector_at(start), align=4)
        everywhere = ir.Constant(ir.VectorType(index, width), [0] * width)
        for place in range(inputs):
            one = builder.load(builder.gep(row, [index(place)]))
            spread = builder.shuffle_vector(
                builder.insert_element(zeros, one, index(0)), zeros, everywhere
            )
            line = builder.load(vector_at(weights, place * width), align=4)
            total = builder.fadd(total, builder.fmul(spread, line))
        if rectified:
            total = builder.select(builder.fcmp_ordered(">", total, zeros), total, zeros)
        builder.store(total, vector_at(out), align=4)
        return context.get_dummy_value()

    def typed(_: Any, out: Any, start: Any, row: Any, weights: Any) -> Any:
        return void(out, start, row, weights), build

    typed.__name__ = f"layer_{inputs}_{width}_{rectified}"
    intrinsic: Any = extending.intrinsic
    return intrinsic(typed)


_first, _pool = _layer(FEATURES, WIDE, True), _layer(WIDE, NARROW, False)
_second, _third = _layer(WIDE, NARROW, True), _layer(NARROW, NARROW, True)
_last = _layer(NARROW, OUTPUTS, False)


@inlined
def exp(power: float) -> float:
    """To within 2% for powers up to 3, and by arithmetic alone, so the same on every machine."""
    base = 1 + max(-40.0, min(40.0, power)) / 256
    for _ in range(8):
        base *= base
    return base


@called
def judge(table: Table, mind: Mind) -> None:
    """Fill in `odds`, and each seat's `takings` this round with their `variance`, before a roll."""
    seats = table.seats
    describe(table, mind.features)
    mind.seat_sums[:seats] = 0
    mind.casino_sums[:] = 0
    for casino in range(CASINOS):
        for seat in range(seats):
            if is_out(table, casino, seat):
                continue
            hidden = mind.hidden[casino, seat]
            _first(hidden, mind.first_bias[0], mind.features[casino, seat], mind.first[0])
            for unit in range(WIDE):
                mind.seat_sums[seat, unit] += float32(POOLING) * hidden[unit]
                mind.casino_sums[casino, unit] += float32(POOLING) * hidden[unit]
    for seat in range(seats):
        _pool(mind.seat_parts[seat], mind.second_bias[0], mind.seat_sums[seat], mind.by_seat[0])
        mind.takings[seat] = mind.variance[seat] = 0
    shared, one, other = mind.spare[0], mind.spare[1], mind.spare[2]
    for casino in range(CASINOS):
        _pool(shared, mind.nothing[0], mind.casino_sums[casino], mind.by_casino[0])
        for seat in range(seats):
            if is_out(table, casino, seat):
                mind.odds[casino, seat, :] = 0
                continue
            for unit in range(NARROW):
                one[unit] = shared[unit] + mind.seat_parts[seat, unit]
            _second(other, one, mind.hidden[casino, seat], mind.second[0])
            _third(one, mind.third_bias[0], other, mind.third[0])
            _last(other, mind.last_bias[0], one, mind.last[0])
            _reckon(table.notes[casino], other, mind, casino, seat)


@inlined
def _reckon(notes: int, outputs: Any, mind: Mind, casino: int, seat: int) -> None:
    odds, whole, mean, square = mind.odds[casino, seat], 1.0, 0.0, 0.0
    for rank in range(RANKS):
        odds[rank] = exp(outputs[rank]) if nibble(notes, rank) else 0
        whole += odds[rank]
    for rank in range(RANKS):
        odds[rank] *= 1 / whole
        mean += odds[rank] * nibble(notes, rank)
        square += odds[rank] * nibble(notes, rank) ** 2
    mind.takings[seat] += mean
    mind.variance[seat] += max(0.0, square - mean * mean)
