"""What the tiles share: questions, awards and dice."""

from typing import Any

from ...compile.marks import Intrinsic, called, inlined
from ...supported import MOST_SEATS
from ..bits import nibble, nibble_sum, widest_vectors
from ..layout import CASINOS, Table
from ..payout import paid_to_seats, untied

DIE_WORTH, SHIFT_WORTH, UNIT = 8_000, 15_000, 10_000
"""In dollars, as in `bots/tactics.py`."""
_four_swings: Any = Intrinsic("four_swings")


@inlined
def ask(table: Table, question: int, seat: int) -> None:
    table.asked, table.chooser, table.offer_count, table.liking = question, seat, 0, -1 << 40


@inlined
def offer(table: Table, move: int, swing: int, dollars: int) -> None:
    """`greedy` likes the last of those that are worth most: a `swing`, and `dollars` beside it."""
    offer_if(table, True, move, swing, dollars)


@inlined
def offer_if(table: Table, legal: bool, move: int, swing: int, dollars: int) -> None:
    """With no branch, since which answers are legal cannot be predicted."""
    table.offers[table.offer_count & 31] = move
    table.offer_count += legal
    worth = UNIT * swing + (table.seats - 1) * dollars - ((not legal) << 41)
    table.liked ^= (table.liked ^ move) * (worth >= table.liking)
    table.liking = max(worth, table.liking)


@inlined
def changed(heights: int, count: int, more: int) -> int:
    """The heights once a colour with `count` dice has `more`, which may be negative."""
    return heights + (1 << 4 * (count + more)) - (1 << 4 * count)


@inlined
def lead(table: Table, notes: int, dice: int, heights: int) -> int:
    """The chooser's takings at a spot, times its rivals' number, less all of theirs."""
    paid = paid_to_seats(notes, dice, heights, table.seats)
    ahead: int = table.seats * nibble(paid, table.chooser) - nibble_sum(paid)
    return ahead


@called
def swing_at(table: Table, notes: int, dice: int, heights: int, colour: int, more: int) -> int:
    """What more dice of a colour do for the chooser's `lead`."""
    after = changed(heights, nibble(dice, colour), more)
    return lead(table, notes, dice + (more << 4 * colour), after) - lead(
        table, notes, dice, heights
    )


@inlined
def swing(table: Table, casino: int, colour: int, more: int) -> int:
    notes, dice, heights = table.notes[casino], table.dice[casino], table.heights[casino]
    return swing_at(table, notes, dice, heights, colour, more)


@called
def _swings_one_by_one(table: Table, colour: int, more: int) -> int:
    packed = 0
    for casino in range(CASINOS):
        fits = 0 <= nibble(table.dice[casino], colour) + more < 15
        packed |= (swing(table, casino, colour, more) if fits else 0) + 128 << 8 * casino
    return packed


@inlined
def swings(table: Table, colour: int, more: int) -> int:
    """The `swing` at every casino, for `swing_in`. Where the dice cannot move, it means nothing."""
    if not widest_vectors() or table.seats > 4:
        return _swings_one_by_one(table, colour, more)
    notes, dice, heights = table.notes, table.dice, table.heights
    packed: int = _four_swings(notes, dice, heights, colour, more, table.chooser, table.seats)
    return packed


@inlined
def swing_in(packed: int, casino: int) -> int:
    return (packed >> 8 * casino & 255) - 128


@inlined
def is_open(table: Table, casino: int) -> bool:
    return not table.barred >> casino & 1


@inlined
def to_casino(table: Table, casino: int, colour: int, small: int, big: int) -> None:
    """Dice arrive or, if they are negative, leave."""
    dice, more = table.dice[casino], small + 2 * big
    table.heights[casino] = changed(table.heights[casino], nibble(dice, colour), more)
    table.dice[casino] = dice + (more << 4 * colour)
    table.big_at[casino] += big << colour


@inlined
def to_hand(table: Table, seat: int, small: int, big: int) -> None:
    """Likewise."""
    table.small[seat] += small
    table.big[seat] += big
    holds = (table.small[seat] | table.big[seat] | table.white[seat]) != 0
    table.holding = table.holding & ~(1 << seat) | holds << seat


@inlined
def in_hand(table: Table, seat: int, big: int) -> int:
    count: int = table.big[seat] if big else table.small[seat]
    return count


@inlined
def at_casino(table: Table, casino: int, seat: int, big: int) -> int:
    bigs: int = table.big_at[casino] >> seat & 1
    return bigs if big else nibble(table.dice[casino], seat) - 2 * bigs


@inlined
def left_of(table: Table, seat: int) -> int:
    return seat + 1 if seat + 1 < table.seats else 0


@inlined
def top_seat(table: Table, casino: int) -> int:
    """The seat that would take the top note, or -1."""
    alone, top = untied(table.heights[casino]), -1
    for seat in range(table.seats):
        top = seat if alone >> 4 * nibble(table.dice[casino], seat) == 1 else top
    return top


@inlined
def count_use(table: Table, casino: int, seat: int) -> None:
    """The tile at this casino is the one at work from here on."""
    table.asking = casino
    table.tile_uses[table.tile[casino]] += 1
    table.used[seat] |= 1 << table.tile[casino]


@inlined
def count_money(table: Table, seat: int, amount: int) -> None:
    table.earned[table.asking * MOST_SEATS + seat] += amount
    table.tile_money[table.tile[table.asking]] += amount


@inlined
def award(table: Table, seat: int, amount: int) -> None:
    """One card or, for a small sum, chips."""
    card = amount >= 3
    table.money[seat] += amount * card
    table.notes_won[seat] += card
    table.chips[seat] += amount * (not card)
    count_money(table, seat, amount)
