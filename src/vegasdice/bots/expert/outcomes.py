"""Where each legal move leads, as tables that the kernel can weigh."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...kernel import unsupported
from ...kernel.sim.layout import Table
from ...kernel.sim.tiles.turns import move_on
from ...kernel.sim.views import plays_itself, table_of, tables_after
from ...rules.dice import FACES, KICKER, Transfer
from ...rules.money import UNIT
from ...rules.moves import PASS, Move
from ...rules.standing import standing_after
from ...rules.view import Board, RolledDie, Standing, View
from ..boulevard import CARD_WORTH
from . import estimates


class Outcome(NamedTuple):
    """One way that a move can be followed through. The mover will take the best."""

    board: Board
    table: Table
    extra: float = 0
    """Dollars for the mover that the table does not show."""


def outcomes_of(view: View) -> list[tuple[Move, Outcome]]:
    if not plays_itself(view):
        return [(move, outcome) for move in view.moves for outcome in _beyond_kernel(view, move)]
    outcomes, modules = [], unsupported(view.options)
    for offer, table in zip(view.offers, tables_after(view), strict=True):
        board = moved(view, offer.transfers) if modules else view
        extra = estimates.visit(view, _visited(view, offer.move))
        outcomes.append((offer.move, Outcome(board, table, extra)))
    return outcomes


def _visited(view: View, move: Move) -> int:
    """The casino whose tile the move activates, or 0."""
    chosen = (tile.casino for tile in view.tiles if tile.id == move.get("activate"))
    return next(chosen, move.get("place", move.get("power", 0)))


def _outcome(board: Board, extra: float = 0, rolls_next: bool = False) -> Outcome:
    table = table_of(replace(board, roll=(), question=None if rolls_next else "done"))
    if board.rivals:
        # The network takes each rival to place its own dice.
        table.holding = sum(bool(table.small[n] | table.big[n]) << n for n in range(table.seats))
    if not (table.holding or table.asked or table.paid_out):
        move_on(table)
    return Outcome(board, table, extra)


def moved(board: Board, transfers: Sequence[Transfer]) -> Board:
    touched = {name for transfer in transfers for name in (transfer.source, transfer.target)}

    def after(spots: Sequence[Standing]) -> tuple[Standing, ...]:
        return tuple(
            standing_after(spot, transfers) if spot.name in touched else spot for spot in spots
        )

    tiles = tuple(replace(tile, spaces=after(tile.spaces)) for tile in board.tiles)
    return replace(board, hands=after(board.hands), casinos=after(board.casinos), tiles=tiles)


def _beyond_kernel(view: View, move: Move) -> list[Outcome]:
    transfers = view.offer(move).transfers
    if move == PASS:
        chips = [count - (seat == view.seat) for seat, count in enumerate(view.chips)]
        money = [total - UNIT * (seat == view.seat) for seat, total in enumerate(view.money)]
        return [_outcome(replace(view, chips=tuple(chips), money=tuple(money)))]
    if "card" in move:
        # A card that is kept could serve a later turn, if there will be one.
        cost = CARD_WORTH * min(1, (view.left[view.turn] - 1) / 6)
        return [
            outcome._replace(extra=outcome.extra - cost)
            for outcome in _with_card(view, move["card"])
        ]
    if view.question == "turn":
        return list(_turned(view, [(move["turn"], move["die"], move["to"])]))
    if move.keys() & {"place", "slot"} or (view.instead_of_roll and transfers):
        return list(_placed(view, transfers))
    return [_outcome(moved(view, transfers), view.offer(move).award, view.before_roll)]


def _placed(view: View, dice: Sequence[Transfer]) -> Iterator[Outcome]:
    board = moved(view, dice)
    number = next(n for n, casino in enumerate(view.casinos, 1) if casino.name == dice[0].target)
    kickers = sum(transfer.count for transfer in dice if transfer.colour == KICKER.colour)
    boards = [board]
    for _ in range(kickers):
        boards = [after for board in boards for after in _kicked(board, number)]
    for distinct in {board.casinos: board for board in boards}.values():
        yield _outcome(distinct, estimates.visit(view, number))


def _kicked(board: Board, number: int) -> list[Board]:
    casino, kicks = board.casinos[number - 1], []
    for stake in casino.stakes:
        hand = board.hands[stake.colour if isinstance(stake.colour, int) else board.turn]
        for size, face in dict.fromkeys(
            zip(stake.dice, stake.faces or [0] * len(stake.dice), strict=True)
        ):
            if stake.count:
                kicks.append(Transfer(stake.colour, size, 1, casino.name, hand.name, face))
    return [moved(board, [kick]) for kick in kicks] or [board]


def _with_card(view: View, card: str) -> Iterator[Outcome]:
    match card:
        case "single":
            for dice in (transfer for offer in view.offers for transfer in offer.transfers):
                yield from _placed(view, [replace(dice, count=1)])
        case "turn":
            dice_ = dict.fromkeys((die.face, _name(die)) for die in view.roll)
            yield from _turned(view, [(*die, to) for die in dice_ for to in FACES if to != die[0]])
        case "gather":
            for casino in view.casinos:
                own = [stake for stake in casino.stakes if stake.colour == view.turn]
                hand = view.hands[view.turn].name
                back = [
                    Transfer(stake.colour, size, 1, casino.name, hand, face)
                    for stake in own
                    for size, face in zip(
                        stake.dice, stake.faces or [0] * len(stake.dice), strict=True
                    )
                ]
                if back:
                    yield _outcome(moved(view, back), rolls_next=True)
        case _:
            yield _outcome(view, rolls_next=card == "again")


def _name(die: RolledDie) -> str:
    return die.size if isinstance(die.colour, int) else die.colour


def _turned(view: View, turns: Sequence[tuple[int, str, int]]) -> Iterator[Outcome]:
    """The placements at casinos 1 to 6 that any of these turns of a die allow."""
    groups: dict[tuple[RolledDie, ...], None] = {}
    for face, name, to in turns:
        roll = list(view.roll)
        place = next(n for n, die in enumerate(roll) if (die.face, _name(die)) == (face, name))
        roll[place] = replace(roll[place], face=to)
        groups |= dict.fromkeys(
            tuple(sorted((die for die in roll if die.face == face), key=_name)) for face in FACES
        )
    hand = view.hands[view.turn].name
    for group in filter(None, groups):
        casino = view.casinos[group[0].face - 1].name
        yield from _placed(view, [Transfer(die.colour, die.size, 1, hand, casino) for die in group])
