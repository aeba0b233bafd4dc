"""From what a seat can see to the kernel's table.

Where `unsupported` is empty this is exact, but for the notes under the pile. Of any other rule the
table keeps the dice that it has left in hands and on casinos 1 to 6: a kicker is its holder's own
die, and a rainbow note is an average one.
"""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from ...rules.dice import Colour
from ...rules.money import RAINBOW, UNIT, notes_in
from ...rules.moves import PASS, PLACE, SKIP, Move
from ...rules.resume import pile_of
from ...rules.standing import standing_after
from ...rules.view import Board, View
from .layout import CASINOS, COLOURS, GREY, NEUTRAL, WHITE, Table
from .tables import new_pile, new_table, packed
from .tiles.moves import codes_of
from .tiles.names import GUESS, PILE
from .tiles.turns import make_move, move_on
from .tiles.views import knows, lay_tiles, open_question

Policies = str | Sequence[str]
_AFTER_ROLL = {*PLACE.values(), PASS, SKIP}


def table_of(board: Board, policies: Policies = "greedy") -> Table:
    """A plain table, with the roll or the tile's question that is to be answered.

    One policy, or one a seat, will play on.
    """
    seats = len(board.players)
    table = new_table(board.options, [policies] * seats if isinstance(policies, str) else policies)
    colours: dict[Colour, int] = {"white": WHITE, "neutral": NEUTRAL, "grey": GREY}
    colours |= {rival.colour: seat for seat, rival in enumerate(board.rivals, seats)}
    colours |= {seat: seat for seat in range(seats)}
    table.round_now, table.first = board.round, board.first
    _lay_seats(table, board, colours)
    _lay_casinos(table, board, colours)
    _lay_pile(table, board)
    lay_tiles(table, board)
    if board.round and not table.in_play:
        # A typed position may leave the edition's tiles out.
        table.tile_casinos = 0
    if board.paid_out or not board.round:
        table.paid_out, table.next_first = 1, _next_first(board)
    # The seat that rolled last, which before a roll is the one before.
    yet_to_roll = (board.question is None or board.before_roll) and not board.roll
    table.seat = (board.turn - yet_to_roll) % seats
    if knows(board.question):
        open_question(table, board)
    elif board.question in ("place", "barred") and not board.rivals:
        for die in board.roll:
            field = f"rolled_{'white' if die.colour == 'white' else die.size}"
            setattr(table, field, getattr(table, field) + (1 << 4 * (die.face - 1)))
    elif table.tile_casinos and not table.paid_out and not yet_to_roll:
        move_on(table)
    return table


def plays_itself(view: View) -> bool:
    """Whether the kernel has this decision."""
    plain = view.question in ("place", "barred") and not view.rivals and not view.options.kickers
    return knows(view.question) or (plain and all(move in _AFTER_ROLL for move in view.moves))


def tables_after(
    view: View, moves: Sequence[Move] | None = None, policies: Policies = "greedy"
) -> list[Table]:
    """A plain table for each of the view's moves, once it is made."""
    moves = view.moves if moves is None else moves
    if not plays_itself(view):
        return [_after_dice(view, move, policies) for move in moves]
    table = table_of(view, policies)
    codes = codes_of(table)
    # My Choice can activate a tile that the kernel lacks.
    return [
        _after_code(table, codes[move]) if move in codes else _after_dice(view, move, policies)
        for move in moves
    ]


def _after_code(table: Table, code: int) -> Table:
    after = table.copy()
    if after.asked in (GUESS, PILE):
        # Each rollout draws the secret anew, so the answer must wait for it.
        after.choice = code
    else:
        make_move(after, code)
    return after


def _after_dice(view: View, move: Move, policies: Policies) -> Table:
    """All that the kernel can follow of a module's move: its dice move, and its award is paid."""
    offer = view.offer(move)
    whole_turn = view.instead_of_roll and offer.transfers
    goes_on = move.get("card", "rest") != "rest" or (view.before_roll and not whole_turn)
    board = replace(
        view,
        hands=tuple(standing_after(hand, offer.transfers) for hand in view.hands),
        casinos=tuple(standing_after(casino, offer.transfers) for casino in view.casinos),
        roll=(),
        question=None if goes_on else "done",
    )
    table = table_of(board, policies)
    (table.chips if move == PASS else table.money)[view.seat] += offer.award // UNIT
    return table


def _lay_seats(table: Table, board: Board, colours: dict[Colour, int]) -> None:
    for holder, hand in enumerate(board.hands):
        table.chips[holder], table.notes_won[holder] = board.chips[holder], board.notes[holder]
        table.money[holder] = board.money[holder] // UNIT - board.chips[holder]
        table.holding |= bool(hand.stakes) << holder
        for stake in hand.stakes:
            seat = colours.get(stake.colour, holder)
            for size in stake.dice:
                if seat == WHITE:
                    table.white[holder] += 1
                else:
                    getattr(table, size)[seat] += 1
    for rival in board.rivals:
        seat = colours[rival.colour]
        table.money[seat], table.notes_won[seat] = rival.money // UNIT, rival.notes


def _next_first(board: Board) -> int:
    if not board.round:
        return board.first
    if board.options.starter == "left":
        return (board.first + 1) % len(board.players)
    tops = [next((s.colour for s in casino.stakes if not s.tied), None) for casino in board.casinos]
    return next((top for top in reversed(tops) if isinstance(top, int)), board.first)


def _lay_casinos(table: Table, board: Board, colours: dict[Colour, int]) -> None:
    average = round(fmean(notes_in(board.options.pile) or [UNIT]) / UNIT)
    for number, casino in enumerate(board.casinos[:CASINOS]):
        counts = [0] * COLOURS
        for stake in casino.stakes:
            if stake.colour in colours:
                counts[colours[stake.colour]] = min(stake.count, 14)
        notes = [average if note == RAINBOW else note // UNIT for note in casino.notes]
        table.notes[number] = packed(sorted(notes, reverse=True)[:15])
        table.dice[number] = packed(counts)
        table.heights[number] = packed(counts.count(height) for height in range(15))


def _lay_pile(table: Table, board: Board) -> None:
    dealt = [*board.seen, *(note for casino in board.casinos for note in casino.notes)]
    table.dealt = [note and dealt.count(note * UNIT) for note in range(len(table.dealt))]
    pile = pile_of(board, new_pile(board.options))
    unseen, under = (
        [n // UNIT for n in notes if n != RAINBOW] for notes in (pile.unseen, pile.under)
    )
    table.unseen[: len(unseen)], table.unseen_count = unseen, len(unseen)
    words = [packed(under[start : start + 15]) for start in range(0, len(under), 15)]
    table.under[: len(words)], table.under_to = words, len(words)
