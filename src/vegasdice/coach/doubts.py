"""What is wrong with a table that someone has typed in, though the coach could still weigh it."""

from collections import Counter
from collections.abc import Iterator

from ..rules.money import RAINBOW, NotePile
from ..rules.rounds import open_game
from ..rules.table import Table
from ..rules.view import Board
from .reasons import Reason


def doubts_about(board: Board) -> list[Reason]:
    table = Table(len(board.players), board.first, board.options)
    open_game(table)
    return [*_notes(board, Counter(table.pile.box)), *_deal(board, table), *_winnings(board)]


def _notes(board: Board, box: Counter[int]) -> Iterator[Reason]:
    for note, count in Counter(note for casino in board.casinos for note in casino.notes).items():
        if count > box[note] and note != RAINBOW:
            kind = "doubt.too_many" if box[note] else "doubt.no_such_note"
            yield Reason(kind, amount=note, count=box[note])


def _deal(board: Board, table: Table) -> Iterator[Reason]:
    pile = table.pile
    for number, casino in enumerate(board.casinos, 1):
        if not isinstance(pile, NotePile):
            if len(casino.notes) != 2:
                yield Reason("doubt.not_a_pair", casino=number)
        # A rainbow note that has been turned no longer shows what it counted for.
        elif not (board.options.rainbow and board.paid_out):
            worth = pile.worth(casino.notes)
            if worth < pile.minimum:
                yield Reason("doubt.too_little", casino=number, amount=pile.minimum)
            elif worth - max(pile.worth([note]) for note in casino.notes) >= pile.minimum:
                yield Reason("doubt.too_much", casino=number, amount=pile.minimum)


def _winnings(board: Board) -> Iterator[Reason]:
    if board.round == 1 and not board.paid_out and not board.tiles:
        yield from (Reason("doubt.early_money", n) for n, won in enumerate(board.notes) if won)
