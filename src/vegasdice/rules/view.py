"""What a seat can know. Nothing here refers back to the game, so nothing secret is in reach."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache

from .dice import WEIGHT, Colour, Die, Size, Spot, Transfer
from .engine import Engine
from .moves import Move
from .options import Options
from .payout import pay
from .tiles.tile import Tile, TileState
from .waiting import Choice, Offer


@dataclass(frozen=True, slots=True)
class Stake:
    """One colour's dice at a spot, and the note they would take if the round ended now."""

    colour: Colour
    dice: tuple[Size, ...]
    count: int
    tied: bool
    note: int


@dataclass(frozen=True, slots=True)
class Standing:
    """A casino, a hand or a space on a tile, with its stakes from most dice to fewest."""

    name: str
    notes: tuple[int, ...]
    stakes: tuple[Stake, ...]
    barred: bool

    def count(self, colour: Colour) -> int:
        """A colour's dice here; a big die counts as two."""
        return sum(stake.count for stake in self.stakes if stake.colour == colour)

    def takings(self, colour: Colour) -> int:
        """What a colour would take here if the round ended now."""
        return sum(stake.note for stake in self.stakes if stake.colour == colour)


@dataclass(frozen=True, slots=True)
class RolledDie:
    colour: Colour
    size: Size
    face: int


@dataclass(frozen=True, slots=True)
class TileView:
    id: str
    casino: int
    state: TileState
    spaces: tuple[Standing, ...]


@dataclass(frozen=True)
class Board:
    """The game as an onlooker sees it."""

    edition: str
    players: tuple[str, ...]
    options: Options
    round: int
    first: int
    turn: int
    to_move: int | None
    question: str | None
    """What `to_move` is asked: `place`, or a tile's question such as `B2.call`."""
    paid_out: bool
    money: tuple[int, ...]
    notes: tuple[int, ...]
    chips: tuple[int, ...]
    seen: tuple[int, ...]
    hands: tuple[Standing, ...]
    casinos: tuple[Standing, ...]
    tiles: tuple[TileView, ...]
    roll: tuple[RolledDie, ...]
    black: tuple[int, ...]

    @property
    def left(self) -> tuple[int, ...]:
        """How many dice each seat has in hand, the roll included."""
        return tuple(sum(len(stake.dice) for stake in hand.stakes) for hand in self.hands)

    def after(self, transfers: Sequence[Transfer]) -> list[tuple[Standing, Standing]]:
        """Each casino or tile space that these dice change, as it stands before and after."""
        touched = {name for transfer in transfers for name in (transfer.source, transfer.target)}
        spots = (*self.casinos, *(space for tile in self.tiles for space in tile.spaces))
        return [(spot, _after(spot, transfers)) for spot in spots if spot.name in touched]


@dataclass(frozen=True)
class View(Board):
    """The game as one seat sees it. `seat` is None once nobody is to move."""

    seat: int | None
    offers: tuple[Offer, ...]

    @property
    def moves(self) -> tuple[Move, ...]:
        """This seat's legal moves; none unless it is to move."""
        return tuple(offer.move for offer in self.offers)

    def preview(self, move: Move) -> list[tuple[Standing, Standing]]:
        """Each casino or tile space that a move changes, as it stands before and after."""
        return self.after(self.offer(move).transfers)

    def gain(self, move: Move, seat: int | None = None) -> int:
        """How much a move raises a seat's takings if the round ended now; by default our own."""
        who = self.seat if seat is None else seat
        assert who is not None
        change = sum(new.takings(who) - old.takings(who) for old, new in self.preview(move))
        return change + (self.offer(move).award if who == self.seat else 0)

    def offer(self, move: Move) -> Offer:
        """The dice that a legal move transfers, and what it is sure to pay."""
        return self.offers[self.moves.index(move)]


def view_of(engine: Engine, seat: int | None) -> View:
    return View(**vars(board_of(engine)), seat=seat, offers=offers_to(engine, seat))


def offers_to(engine: Engine, seat: int | None) -> tuple[Offer, ...]:
    choice = engine.waiting
    if isinstance(choice, Choice) and choice.seat == seat:
        offers = tuple(map(choice.offer, choice.moves))
        # A tile keeps its offers, whereas placements are made afresh for each who asks.
        return deepcopy(offers) if choice.tile else offers
    return ()


def board_of(engine: Engine) -> Board:
    table, waiting = engine.table, engine.waiting
    choice = waiting if isinstance(waiting, Choice) else None
    return Board(
        edition=engine.setup.edition,
        players=engine.setup.players,
        options=table.options,
        round=table.round,
        first=table.first,
        turn=table.turn,
        to_move=waiting.seat if waiting else None,
        question=choice.question if choice else None,
        paid_out=table.paid_out,
        money=tuple(table.totals()),
        notes=tuple(table.notes),
        chips=tuple(table.chips),
        seen=tuple(table.seen),
        hands=tuple(map(_standing, table.hands)),
        casinos=tuple(map(_standing, table.casinos)),
        tiles=tuple(
            TileView(tile.id, tile.number, tile.show(), tuple(map(_standing, tile.spaces)))
            for tile in table.plugins
            if isinstance(tile, Tile)
        ),
        roll=tuple(RolledDie(*die, face) for die, face in table.rolled_in_hand()),
        black=tuple(table.black),
    )


def _standing(spot: Spot) -> Standing:
    return _rank(spot.name, tuple(spot.notes), tuple(spot.dice.items()), spot.barred)


# A move changes two spots of a dozen, so most standings are asked for again and again.
@lru_cache(maxsize=1 << 14)
def _rank(
    name: str, notes: tuple[int, ...], dice: tuple[tuple[Die, int], ...], barred: bool
) -> Standing:
    pieces: dict[Colour, list[Size]] = {}
    for die, count in dice:
        if count:
            pieces.setdefault(die.colour, []).extend([die.size] * count)
    counts = {colour: sum(WEIGHT[size] for size in sizes) for colour, sizes in pieces.items()}
    paid, numbers = pay(notes, counts), list(counts.values())
    stakes = tuple(
        Stake(who, tuple(sorted(pieces[who])), count, numbers.count(count) > 1, paid.get(who, 0))
        for who, count in sorted(counts.items(), key=lambda pair: (-pair[1], str(pair[0])))
    )
    return Standing(name, notes, stakes, barred)


def _after(spot: Standing, transfers: Iterable[Transfer]) -> Standing:
    dice = {
        Die(stake.colour, size): stake.dice.count(size)
        for stake in spot.stakes
        for size in stake.dice
    }
    for transfer in transfers:
        die = Die(transfer.colour, transfer.size)
        way = (transfer.target == spot.name) - (transfer.source == spot.name)
        dice[die] = dice.get(die, 0) + way * transfer.count
    return _rank(spot.name, spot.notes, tuple(dice.items()), spot.barred)
