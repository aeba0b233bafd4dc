"""Setting up the kernel's table, for a new game or from what a seat can see."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ..rules import table as engine
from ..rules.dice import Colour
from ..rules.modules.phantom import WHITE_DICE
from ..rules.money import UNIT
from ..rules.options import Options
from ..rules.view import Board
from .cover import POLICIES
from .layout import CASINOS, COLOURS, NEUTRAL, NO_MOVE, PASS, TABLE, WHITE, Table, Tables


def new_tables(options: Options, policies: Sequence[str], count: int = 1) -> Tables:
    """Tables with these rules and one policy a seat. Options that are not covered are ignored."""
    tables = _with_rules(options).repeat(count).view(np.recarray)
    tables["policy"][:, : len(options.dice)] = [POLICIES.index(name) for name in policies]
    return tables


def table_of(board: Board, policies: Sequence[str]) -> Tables:
    """One table that stands as a view does, with the roll in hand if a placement is due.

    Of tiles and other uncovered rules it keeps what they have left in hands and on casinos.
    """
    tables = new_tables(board.options, policies)
    table, seats = tables[0], len(board.players)
    table.round_now, table.first, table.paid_out = board.round, board.first, board.paid_out
    table.choice = NO_MOVE
    for seat, hand in enumerate(board.hands):
        sorts = Counter((stake.colour, size) for stake in hand.stakes for size in stake.dice)
        small, big, white = sorts[seat, "small"], sorts[seat, "big"], sorts["white", "small"]
        table.small[seat], table.big[seat], table.white[seat] = small, big, white
        table.holding |= bool(small + big + white) << seat
        table.chips[seat], table.notes_won[seat] = board.chips[seat], board.notes[seat]
        table.money[seat] = board.money[seat] // UNIT - board.chips[seat]
    if board.paid_out or not board.round:
        table.paid_out, table.holding, table.next_first = 1, 0, _next_first(board)
    # `seat` is the last to have rolled, which before a roll is the one before.
    table.seat = board.turn if board.roll or board.question else (board.turn - 1) % seats
    for die in board.roll if board.question == "place" else ():
        if die.colour == "white":
            table.rolled_white += 1 << 4 * (die.face - 1)
        elif die.colour == board.turn:
            table[f"rolled_{die.size}"] += 1 << 4 * (die.face - 1)
    _lay_casinos(table, board)
    _lay_pile(table, board)
    return tables


def move_code(move: Mapping[str, Any]) -> int:
    """The kernel's number for a placement or a pass."""
    if move.keys() == {"place"}:
        return int(move["place"]) - 1
    if move.keys() == {"pass"}:
        return PASS
    raise ValueError(f"the kernel has no move {dict(move)}")


def packed(numbers: Iterable[int]) -> int:
    return sum(number << 4 * place for place, number in enumerate(numbers))


def unpacked(word: int, count: int) -> list[int]:
    return [int(word) >> 4 * place & 15 for place in range(count)]


@lru_cache(maxsize=64)
def _with_rules(options: Options) -> Tables:
    tables = np.zeros(1, TABLE).view(np.recarray)
    table, seats = tables[0], len(options.dice)
    box = sorted(note // UNIT for note in engine.Table(seats, 0, options).pile.box if note >= UNIT)
    table.seats, table.rounds, table.minimum = seats, options.rounds, options.minimum // UNIT
    table.pairs, table.big_die = options.money == "pairs", options.big_die
    table.new_chips, table.neutral = 2 * options.chips, options.neutral
    table.white_dice = options.phantom * (2 * seats if seats > 4 else WHITE_DICE)
    table.share_white = options.spare_white == "shared"
    table.top_card_starts = options.starter == "top_card"
    table.chips_break_ties = options.tie_break == "notes_and_chips"
    table.own_dice[:seats], table.box[: len(box)], table.box_size = options.dice, box, len(box)
    return tables


def _next_first(board: Board) -> int:
    if not board.round:
        return board.first
    if board.options.starter == "left":
        return (board.first + 1) % len(board.players)
    tops = [next((s.colour for s in one.stakes if not s.tied), None) for one in board.casinos]
    return next((top for top in reversed(tops) if isinstance(top, int)), board.first)


def _lay_casinos(table: Table, board: Board) -> None:
    others: dict[Colour, int] = {"white": WHITE, "neutral": NEUTRAL}
    for number, casino in enumerate(board.casinos[:CASINOS]):
        counts = [0] * COLOURS
        for stake in casino.stakes:
            colour = stake.colour
            if not isinstance(colour, int):
                colour = others.setdefault(colour, min(WHITE + len(others), COLOURS - 1))
            counts[colour] = min(stake.count, 14)
        table.notes[number] = packed(note // UNIT for note in casino.notes if note >= UNIT)
        table.dice[number] = packed(counts)
        table.heights[number] = packed(counts.count(height) for height in range(15))


def _lay_pile(table: Table, board: Board) -> None:
    box = Counter(table.box[: table.box_size].tolist())
    seen = [note // UNIT for note in board.seen if note >= UNIT]
    out = [note // UNIT for casino in board.casinos for note in casino.notes if note >= UNIT]
    table.dealt[:] = np.bincount(np.array(seen + out, int), minlength=len(table.dealt))
    if table.pairs:
        # The whole pile comes back whenever it cannot give a deal.
        deals = table.box_size // (2 * CASINOS)
        seen = seen[max(board.round - 1, 0) // deals * deals * 2 * CASINOS :]
    unseen = sorted((box - Counter(seen + out)).elements())
    table.unseen[: len(unseen)], table.unseen_count = unseen, len(unseen)
    if not table.pairs and Counter(seen + out) <= box:
        paid = seen + out if board.paid_out else seen
        under = _guess_under(paid, sum(board.notes), int(table.money.sum()))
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
