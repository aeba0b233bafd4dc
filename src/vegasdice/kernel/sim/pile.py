"""The money, as `rules/money.py` deals it."""

from ..compile.marks import called, inlined
from .bits import ONES, lowest_bit, nibble, nibble_sum, plus, rarely, scratch
from .layout import CASINOS, UNDER, Table
from .luck import STRIDE, below, word_at


@called
def refill(table: Table) -> None:
    """Shuffle in every note that is not on a casino."""
    out = scratch(16)
    for note in range(16):
        out[note] = 0
    for casino in range(CASINOS):
        notes = table.notes[casino]
        while notes:
            out[notes & 15] += 1
            notes >>= 4
    count = 0
    for place in range(table.box_size):
        note = table.box[place]
        if out[note]:
            out[note] -= 1
        else:
            table.unseen[count] = note
            count += 1
    table.unseen_count = count


@inlined
def put_under(table: Table, notes: int) -> None:
    table.under[table.under_to & UNDER - 1] = notes
    table.under_to += notes != 0


@inlined
def _draw(table: Table) -> int:
    if rarely(table.unseen_count == 0):
        if table.under_from != table.under_to:
            return _draw_from_under(table)
        refill(table)
    table.deal_luck = plus(table.deal_luck, STRIDE)
    place = below(word_at(table.deal_luck), table.unseen_count) & 127
    note: int = table.unseen[place]
    table.unseen_count -= 1
    table.unseen[place] = table.unseen[table.unseen_count & 127]
    return note


@inlined
def _draw_from_under(table: Table) -> int:
    notes = table.under[table.under_from & UNDER - 1]
    shift = lowest_bit(notes) & ~3
    note: int = notes >> shift & 15
    table.under[table.under_from & UNDER - 1] = notes - (note << shift)
    table.under_from += notes == note << shift
    return note


@inlined
def _sort_pairs(table: Table) -> None:
    """By their sum and then their higher card. Counting the lower pairs needs no branch."""
    keys = scratch(CASINOS)
    for casino in range(CASINOS):
        pair = table.notes[casino]
        keys[casino] = nibble_sum(pair) << 16 | (pair & 15) << 12 | casino << 8 | pair
    for casino in range(CASINOS):
        place = 0
        for other in range(CASINOS):
            place += keys[other] < keys[casino]
        table.notes[place] = keys[casino] & 255


@called
def deal(table: Table) -> None:
    for casino in range(CASINOS):
        table.notes[casino] = 0
    if table.pairs and table.unseen_count < 2 * CASINOS:
        refill(table)
    # One loop for all casinos, since the end of a loop for each could not be predicted.
    casino = notes = total = higher = 0
    while casino < CASINOS:
        note = _draw(table)
        table.dealt[note] += 1
        # `higher` has a nibble for each value: how many notes here come before one of those.
        shift = 4 * nibble(higher, note)
        before = notes & (1 << shift) - 1
        table.notes[casino & 7] = notes = before | note << shift | notes - before << 4
        total, higher = total + note, higher + (ONES & (1 << 4 * note) - 1)
        full = notes > 15 if table.pairs else total >= table.minimum
        casino, kept = casino + full, full - 1
        notes, total, higher = notes & kept, total & kept, higher & kept
    if table.pairs:
        _sort_pairs(table)
