"""The value network: what each seat will end up with from each casino and its tile.

It reads one row of features for each seat at each casino, and treats all rows alike, so one small
network serves any number of players. Rows meet once, summed by seat and by casino. There is one
set of weights for games with tiles and one for those without; `tools/training/` makes them.
"""

from typing import Any, TypeAlias

import numpy as np

from ..compile.marks import Intrinsic, called, compiled_as, inlined
from ..sim.bits import nibble, scratch
from ..sim.layout import CASINOS, Table
from ..supported import MOST_SEATS
from .features import describe, is_out
from .weights import (
    FEATURES,
    MONEY_SCALE,
    OUTPUTS,
    PASSES,
    POOLING,
    RANKS,
    SHAPES,
    TILE_MONEY,
    TILE_VARIANCE,
    VARIANCE_SCALE,
    WIDE,
    Weights,
    forward,
)  # fmt: skip

_F, _CELLS, _MOST_CELLS = np.float32, (CASINOS, MOST_SEATS), CASINOS * MOST_SEATS
NETWORK = np.dtype(
    [
        *((name, _F, shape) for name, shape in SHAPES.items()),
        ("padding", _F, -OUTPUTS % 16),  # so that all that follows starts on a cache line
        ("features", _F, (*_CELLS, FEATURES)),
        ("hidden", _F, (_MOST_CELLS, WIDE)),
        ("seat_sums", _F, (MOST_SEATS, WIDE)),
        ("casino_sums", _F, (CASINOS, WIDE)),
        ("seat_parts", _F, (MOST_SEATS, WIDE)),
        ("casino_parts", _F, (CASINOS, WIDE)),
        ("spare", _F, (_MOST_CELLS, WIDE)),
        ("nothing", _F, (1, WIDE)),
        ("outputs", _F, (*_CELLS, OUTPUTS)),
        ("takings", np.float64, MOST_SEATS),
        ("variance", np.float64, MOST_SEATS),
    ],
    align=True,
)
"""The weights, and room for the activations. One thread uses one at a time."""
Network: TypeAlias = Any

_first: Any = Intrinsic("first_layer")
_hidden: Any = Intrinsic("hidden_layer")
_linear: Any = Intrinsic("linear_layer")
_last: Any = Intrinsic("last_layer")


def new_networks(weights: Weights) -> Any:
    """An array of one."""
    # Weights that straddle cache lines take half as long again to load.
    room = np.zeros(NETWORK.itemsize + 64, np.uint8)
    networks = room[-room.ctypes.data % 64 :][: NETWORK.itemsize].view(NETWORK)
    for name, values in weights.items():
        networks[name][0] = values
    return networks


@inlined
def exp(power: float) -> float:
    """To within 2% for powers up to 3, and by arithmetic alone, so the same on every machine."""
    base = 1 + max(-40.0, min(40.0, power)) / 256
    for _ in range(8):
        base *= base
    return base


@called
def _forward_compiled(table: Table, net: Network) -> None:
    """A layer at a time, so that one row need not wait for another and the weights stay near."""
    seats, cells, count = table.seats, scratch(_MOST_CELLS), 0
    for casino in range(CASINOS):
        for unit in range(WIDE):
            net.casino_sums[casino, unit] = 0
        for seat in range(seats):
            cells[count] = casino << 3 | seat
            count += not is_out(table, casino, seat)
    for seat in range(seats):
        for unit in range(WIDE):
            net.seat_sums[seat, unit] = 0
    for row in range(count):
        features = net.features[cells[row] >> 3, cells[row] & 7]
        _first(net.hidden[row], net.first_bias[0], features, net.first[0])
    for row in range(count):
        casino, seat = cells[row] >> 3, cells[row] & 7
        for unit in range(WIDE):
            net.seat_sums[seat, unit] += np.float32(POOLING) * net.hidden[row, unit]
            net.casino_sums[casino, unit] += np.float32(POOLING) * net.hidden[row, unit]
    for seat in range(seats):
        _linear(net.seat_parts[seat], net.second_bias[0], net.seat_sums[seat], net.by_seat[0])
    for casino in range(CASINOS):
        _linear(net.casino_parts[casino], net.nothing[0], net.casino_sums[casino], net.by_casino[0])
    for row in range(count):
        casino, seat = cells[row] >> 3, cells[row] & 7
        for unit in range(WIDE):
            net.spare[row, unit] = net.casino_parts[casino, unit] + net.seat_parts[seat, unit]
    for row in range(count):
        _hidden(net.spare[row], net.spare[row], net.hidden[row], net.second[0])
    for row in range(count):
        _hidden(net.hidden[row], net.third_bias[0], net.spare[row], net.third[0])
    for row in range(count):
        outputs = net.outputs[cells[row] >> 3, cells[row] & 7]
        _last(outputs, net.last_bias[0], net.hidden[row], net.last[0])


@compiled_as(_forward_compiled)
def _forward(table: Table, net: Network) -> None:
    seats = table.seats
    live = [[not is_out(table, casino, seat) for seat in range(seats)] for casino in range(CASINOS)]
    layers = forward(vars(net), net.features[None, :, :seats], np.array(live))
    net.outputs[:, :seats] = layers.outputs.reshape(CASINOS, seats, OUTPUTS)


@called
def judge(table: Table, net: Network) -> None:
    """Each seat's `takings` in the rest of the round, with their `variance`.

    It leaves the odds of each rank, not their logs, in `outputs`.
    """
    describe(table, net.features)
    _forward(table, net)
    for seat in range(table.seats):
        takings = variance = 0.0
        for casino in range(CASINOS):
            if is_out(table, casino, seat):
                continue
            outputs = net.outputs[casino, seat]
            mean, square = _notes(table.notes[casino], outputs)
            takings, variance = takings + mean, variance + max(0.0, square - mean * mean)
            if table.tile[casino]:
                takings += MONEY_SCALE * float(outputs[TILE_MONEY])
                variance += VARIANCE_SCALE * max(0.0, float(outputs[TILE_VARIANCE]))
            if table.tile_casinos:
                takings -= float(outputs[PASSES]) / CASINOS
        net.takings[seat], net.variance[seat] = takings, variance


@inlined
def _notes(notes: int, outputs: Any) -> tuple[float, float]:
    whole, mean, square = 1.0, 0.0, 0.0
    for rank in range(RANKS):
        note = nibble(notes, rank)
        odds = exp(float(outputs[rank])) if note else 0.0
        outputs[rank] = odds
        whole, mean, square = whole + odds, mean + odds * note, square + odds * note * note
    for rank in range(RANKS):
        outputs[rank] /= whole
    return mean / whole, square / whole
