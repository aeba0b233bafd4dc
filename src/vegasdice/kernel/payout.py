"""Who takes which note, read off a casino's `heights` with no sorting."""

from .bits import ONES, count_bits, filled, lowest_bit, nibble, nibble_sum, shifted
from .cover import WHOLE_WIN
from .jit import called, inlined
from .layout import CASINOS, Table
from .pile import put_under

_SOME_DICE = ONES - 1


@inlined
def untied(heights: int) -> int:
    """A 1 in the nibble of each count of dice that just one colour has."""
    return ~filled(heights ^ ONES) & _SOME_DICE


@inlined
def note_mask(alone: int, count: int) -> int:
    """Picks, from a casino's notes, that of the colour with this count. `alone` is `untied`."""
    above = alone >> 4 * count
    mask: int = (above & 1) * 15 << 4 * count_bits(above >> 1)
    return mask


@inlined
def takings(notes: int, alone: int, count: int) -> int:
    above = alone >> 4 * count
    return nibble(notes, count_bits(above >> 1)) & -(above & 1)


@inlined
def raised(heights: int, count: int, more: int) -> int:
    """The heights once a colour that had `count` dice has `more`."""
    return heights + ((1 << 4 * more) - 1 << 4 * count)


@inlined
def _lost_to_ties(notes: int, heights: int, alone: int) -> int:
    """The notes at the ranks that tied colours would have filled."""
    tied, lost = filled(heights) & _SOME_DICE & ~alone, 0
    while tied:
        above = shifted(heights, lowest_bit(tied))
        lost |= notes & (1 << 4 * (above & 15)) - 1 << 4 * nibble_sum(above >> 4)
        tied &= tied - 1
    return nibble_sum(lost)


@called
def pay_out(table: Table) -> None:
    seats, starter = table.seats, table.first
    for casino in range(CASINOS):
        notes, dice, heights = table.notes[casino], table.dice[casino], table.heights[casino]
        alone, taken, paid = untied(heights), 0, 0
        for seat in range(seats):
            count = nibble(dice, seat)
            note, mask = takings(notes, alone, count), note_mask(alone, count)
            table.money[seat] += note
            table.notes_won[seat] += note != 0
            taken |= mask
            paid |= note << 4 * seat
            starter = seat if mask == 15 else starter
        table.paid[casino] = paid
        table.lost_to_ties += _lost_to_ties(notes, heights, alone)
        if not table.pairs:
            put_under(table, notes & ~taken)
    table.next_first = starter if table.top_card_starts else (table.first + 1) % seats
    table.paid_out = 1


@inlined
def total(table: Table, seat: int) -> int:
    money: int = table.money[seat] + table.chips[seat]
    return money


@inlined
def winners(table: Table) -> int:
    """A bit for each seat that leads."""
    best = leaders = 0
    for seat in range(table.seats):
        pieces = table.notes_won[seat] + table.chips_break_ties * table.chips[seat]
        score = total(table, seat) << 16 | pieces
        leaders = (0 if score > best else leaders) | (score >= best) << seat
        best = max(best, score)
    return leaders


@inlined
def win_share(leaders: int, seat: int) -> int:
    share: int = (leaders >> seat & 1) * (WHOLE_WIN // count_bits(leaders))
    return share
