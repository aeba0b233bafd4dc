"""The solo game, for rollouts. Seat 0 places for everyone, and the rivals have the next seats.

A roll is one word, with six bits for each seat: its die's face, and what that die counts for.
"""

from ..compile.marks import called, inlined
from .bits import nibble, plus
from .dice import add_dice
from .layout import CASINOS, Table
from .luck import STRIDE, below, word_at
from .payout import pay_out, raised, takings, total, untied
from .play import open_round, scatter
from .policies import EASY, EASY_GREED, GREEDY, draw


@inlined
def _roll(table: Table) -> int:
    rolled = 0
    for seat in range(table.seats):
        table.luck[seat] = plus(table.luck[seat], STRIDE)
        weight = 1 if table.small[seat] else 2 * table.big[seat]
        rolled |= (below(word_at(table.luck[seat]), 6) << 2 | weight) << 6 * seat
    return rolled


@inlined
def _showing(rolled: int, seat: int, face: int) -> int:
    die = rolled >> 6 * seat & 63
    return die & 3 if die >> 2 == face else 0


@inlined
def _choose(table: Table, rolled: int) -> int:
    policy = table.policy[0]
    greedy = policy == GREEDY or (policy == EASY and draw(table, 100) < EASY_GREED)
    choice, best, faces = 0, -99, 0
    for face in range(CASINOS):
        notes, dice, heights = table.notes[face], table.dice[face], table.heights[face]
        after = heights
        for seat in range(table.seats):
            after = raised(after, nibble(dice, seat), _showing(rolled, seat, face))
        if after == heights:
            continue
        faces += 1
        gain = 0
        for seat in range(table.seats if table.together else 1):
            count = nibble(dice, seat)
            change = takings(notes, untied(after), count + _showing(rolled, seat, face))
            change -= takings(notes, untied(heights), count)
            gain += -change if seat else change
        if gain > best if greedy else draw(table, faces) == 0:
            choice, best = face, gain
    return choice


@inlined
def open_solo(table: Table) -> None:
    open_round(table)
    early = 0
    while early < table.early_rivals:
        table.deal_luck = plus(table.deal_luck, STRIDE)
        rival = 1 + below(word_at(table.deal_luck), table.seats - 1)
        if table.small[rival]:
            scatter(table, rival, table.small[rival], table.big[rival])
            table.small[rival] = table.big[rival] = 0
            early += 1
    for rival in range(1, table.seats):
        table.chips[rival] = 0


@inlined
def beats_them_together(table: Table) -> bool:
    rivals = 0
    for rival in range(1, table.seats):
        rivals += table.money[rival]
    return total(table, 0) > rivals


@called
def play_solo(table: Table) -> None:
    """To the end. It leaves white dice in hand unplaced, and never pays a chip."""
    while True:
        rolled, weights = _roll(table), 0
        for seat in range(table.seats):
            weights += rolled >> 6 * seat & 3
        if weights:
            face = _choose(table, rolled)
            for seat in range(table.seats):
                weight = _showing(rolled, seat, face)
                add_dice(table, face, seat, weight)
                table.small[seat] -= weight & 1
                table.big[seat] -= weight >> 1
            continue
        if not table.paid_out:
            pay_out(table)
        if table.round_now >= table.rounds:
            return
        open_solo(table)
