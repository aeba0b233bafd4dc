"""From what a seat can see to the kernel's table.

Where `uncovered` is empty this is exact, but for the notes under the pile. Of any other rule the
table keeps the dice that it has left in hands and on casinos 1 to 6: a kicker is its holder's own
die, and a rainbow note is an average one.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..rules.dice import Colour
from ..rules.money import NOTES, RAINBOW, UNIT
from ..rules.moves import PASS, Move
from ..rules.standing import standing_after
from ..rules.view import Board, View
from .layout import CASINOS, COLOURS, NEUTRAL, WHITE, Table, Tables
from .tables import new_tables, packed

Policies = str | Sequence[str]
_AVERAGE_NOTE = round(sum(NOTES) / len(NOTES) / UNIT)


def table_of(board: Board, policies: Policies = "greedy") -> Tables:
    """One table, with the roll if a placement is due. One policy, or one a seat, will play on."""
    seats = len(board.players)
    tables = new_tables(
        board.options, [policies] * seats if isinstance(policies, str) else policies
    )
    table = tables[0]
    colours: dict[Colour, int] = {"white": WHITE, "neutral": NEUTRAL, "grey": NEUTRAL + 1}
    colours |= {rival.colour: seat for seat, rival in enumerate(board.rivals, seats)}
    colours |= {seat: seat for seat in range(seats)}
    table.round_now, table.first = board.round, board.first
    _lay_seats(table, board, colours)
    _lay_casinos(table, board, colours)
    _lay_pile(table, board)
    if board.paid_out or not board.round:
        table.paid_out, table.next_first = 1, _next_first(board)
    # The seat that rolled last, which before a roll is the one before.
    yet_to_roll = (board.question is None or board.before_roll) and not board.roll
    table.seat = (board.turn - yet_to_roll) % seats
    for die in board.roll if board.question == "place" and not board.rivals else ():
        sort = "white" if die.colour == "white" else die.size
        table[f"rolled_{sort}"] += 1 << 4 * (die.face - 1)
    return tables


def tables_after(
    view: View, moves: Sequence[Move] | None = None, policies: Policies = "greedy"
) -> Tables:
    """A table for each of the view's moves, once its dice have moved and its award is paid."""
    moves = view.moves if moves is None else moves
    tables = new_tables(view.options, ["random"] * len(view.players), len(moves))
    for number, move in enumerate(moves):
        offer, seat = view.offer(move), view.seat
        whole_turn = view.instead_of_roll and offer.transfers
        goes_on = move.get("card", "rest") != "rest" or (view.before_roll and not whole_turn)
        board = replace(
            view,
            hands=tuple(standing_after(hand, offer.transfers) for hand in view.hands),
            casinos=tuple(standing_after(casino, offer.transfers) for casino in view.casinos),
            roll=(),
            question=None if goes_on else "done",
        )
        tables[number] = table_of(board, policies)[0]
        tables["chips" if move == PASS else "money"][number, seat] += offer.award // UNIT
    return tables


def _lay_seats(table: Table, board: Board, colours: dict[Colour, int]) -> None:
    for holder, hand in enumerate(board.hands):
        table.chips[holder], table.notes_won[holder] = board.chips[holder], board.notes[holder]
        table.money[holder] = board.money[holder] // UNIT - board.chips[holder]
        table.holding |= bool(hand.stakes) << holder
        for stake in hand.stakes:
            seat = colours.get(stake.colour, holder)
            for size in stake.dice:
                table["white" if seat == WHITE else size][holder if seat == WHITE else seat] += 1
    for rival in board.rivals:
        seat = colours[rival.colour]
        table.money[seat], table.notes_won[seat] = rival.money // UNIT, rival.notes


def _next_first(board: Board) -> int:
    if not board.round:
        return board.first
    if board.options.starter == "left":
        return (board.first + 1) % len(board.players)
    tops = [next((s.colour for s in one.stakes if not s.tied), None) for one in board.casinos]
    return next((top for top in reversed(tops) if isinstance(top, int)), board.first)


def _lay_casinos(table: Table, board: Board, colours: dict[Colour, int]) -> None:
    for number, casino in enumerate(board.casinos[:CASINOS]):
        counts = [0] * COLOURS
        for stake in casino.stakes:
            if stake.colour in colours:
                counts[colours[stake.colour]] = min(stake.count, 14)
        notes = [_AVERAGE_NOTE if note == RAINBOW else note // UNIT for note in casino.notes]
        table.notes[number] = packed(sorted(notes, reverse=True)[:14])
        table.dice[number] = packed(counts)
        table.heights[number] = packed(counts.count(height) for height in range(15))


def _lay_pile(table: Table, board: Board) -> None:
    box = Counter(table.box[: table.box_size].tolist())
    seen = [note // UNIT for note in board.seen if note != RAINBOW]
    out = [note // UNIT for casino in board.casinos for note in casino.notes if note != RAINBOW]
    table.dealt[:] = np.bincount(np.array(seen + out, int), minlength=len(table.dealt))
    if table.pairs:
        # The whole pile comes back whenever it cannot give a deal.
        each = 2 * len(board.casinos)
        deals = table.box_size // each
        seen = seen[max(board.round - 1, 0) // deals * deals * each :]
    unseen = sorted((box - Counter(seen + out)).elements())
    table.unseen[: len(unseen)], table.unseen_count = unseen, len(unseen)
    if not table.pairs and Counter(seen + out) <= box:
        paid = seen + out if board.paid_out else seen
        under = _guess_under(paid, int(table.notes_won.sum()), int(table.money.sum()))
        table.under[: len(under)], table.under_to = under, len(under)


def _guess_under(paid: list[int], won: int, money: int) -> list[int]:
    """Notes for under the pile: as many as went there, and worth as nearly the same as may be.

    A view does not list them. They come up only after every unseen note has.
    """
    left, worth, under = paid[:], sum(paid) - money, []
    for count in range(len(paid) - won, 0, -1):
        _, note = min((abs(note * count - worth), note) for note in left)
        left.remove(note)
        under.append(note)
        worth -= note
    return under
