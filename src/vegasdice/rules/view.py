"""What a seat can know. Nothing here refers back to the game, so nothing secret is in reach."""

from collections.abc import Container, Sequence
from copy import deepcopy
from dataclasses import dataclass

from .cards import CardKind
from .dice import KICKER, Colour, Size, Transfer
from .engine import Engine
from .moves import Move
from .options import Options
from .standing import Stake, Standing, standing_after, standing_of
from .tiles import ASKS
from .tiles.tile import Tile, TileState
from .waiting import Choice, Offer, Question

__all__ = ["Board", "CardView", "RolledDie", "Stake", "Standing", "View"]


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


@dataclass(frozen=True, slots=True)
class CardView:
    """A card that a seat was dealt. `face` is None for those who may not see it."""

    seat: int
    kind: CardKind
    face: int | str | None
    shown: bool


@dataclass(frozen=True, slots=True)
class Rival:
    """A colour that has no player, yet keeps what it wins."""

    colour: Colour
    money: int
    notes: int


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
    cards: tuple[CardView, ...]
    rivals: tuple[Rival, ...]

    @property
    def left(self) -> tuple[int, ...]:
        """How many dice each seat has in hand, the roll included."""
        return tuple(sum(len(stake.dice) for stake in hand.stakes) for hand in self.hands)

    @property
    def to_beat(self) -> int | None:
        """In the solo game, the rivals' winnings that the player must have more than."""
        won = [rival.money for rival in self.rivals]
        return (sum(won) if self.options.beat == "together" else max(won)) if won else None

    @property
    def instead_of_roll(self) -> bool:
        """Whether a tile offers a move that would be the whole turn."""
        return self.question in ASKS and ASKS[self.question].instead_of_roll

    @property
    def before_roll(self) -> bool:
        """Whether the question comes before the turn's roll."""
        return self.question in ("before_roll", "gather") or self.instead_of_roll

    def after(self, transfers: Sequence[Transfer]) -> list[tuple[Standing, Standing]]:
        """Each casino or tile space that these dice change, as it stands before and after."""
        if self.options.kickers and self.question != "kick":
            transfers = [*transfers, *self._forced_kicks(transfers)]
        touched = {name for transfer in transfers for name in (transfer.source, transfer.target)}
        spots = (*self.casinos, *(space for tile in self.tiles for space in tile.spaces))
        return [(spot, standing_after(spot, transfers)) for spot in spots if spot.name in touched]

    def _forced_kicks(self, placed: Sequence[Transfer]) -> list[Transfer]:
        """The mover's own dice that its kickers must hit, for want of any others there."""
        kicks = sum(transfer.count for transfer in placed if transfer.colour == KICKER.colour)
        if not kicks:
            return []
        casino = next(casino for casino in self.casinos if casino.name == placed[0].target)
        hand, forced = self.hands[self.turn].name, []
        for stake in standing_after(casino, placed).stakes:
            pieces = zip(stake.dice, stake.faces or [0] * len(stake.dice), strict=True)
            if stake.colour == self.turn:
                forced = [Transfer(self.turn, size, 1, casino.name, hand, n) for size, n in pieces]
            elif stake.count:
                kicks -= len(stake.dice)
        # Small dice are listed last, and are the ones to give up.
        return forced[::-1][: max(kicks, 0)]


@dataclass(frozen=True)
class View(Board):
    """The game as one seat sees it. `seat` is None once nobody is to move."""

    seat: int | None
    offers: tuple[Offer, ...]
    secret: Move | None = None
    """This seat's own fist or split, until it is revealed."""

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
    seen = {**vars(board_of(engine)), "cards": cards_seen_by(engine, [seat])}
    last = engine.steps[-1] if engine.steps else None
    secret = (
        last.outcome.move if last and last.waiting.secret and last.waiting.seat == seat else None
    )
    return View(
        **seen, seat=seat, offers=offers_to(engine, seat), secret=secret and deepcopy(secret)
    )


def cards_seen_by(engine: Engine, seats: Container[int | None]) -> tuple[CardView, ...]:
    return tuple(
        CardView(
            card.seat,
            card.kind,
            card.face if card.shown or card.seat in seats else None,
            card.shown,
        )
        for card in engine.table.cards
    )


def offers_to(engine: Engine, seat: int | None) -> tuple[Offer, ...]:
    choice = engine.waiting
    if isinstance(choice, Choice) and choice.seat == seat:
        offers = tuple(map(choice.offer, choice.moves))
        # A question keeps its offers, whereas placements are made afresh for each who asks.
        return deepcopy(offers) if isinstance(choice, Question) else offers
    return ()


def tile_view(tile: Tile) -> TileView:
    return TileView(tile.id, tile.number, tile.show(), tuple(map(standing_of, tile.spaces)))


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
        hands=tuple(map(standing_of, table.hands)),
        casinos=tuple(map(standing_of, table.casinos)),
        tiles=tuple(tile_view(tile) for tile in table.plugins if isinstance(tile, Tile)),
        roll=tuple(RolledDie(*die, face) for die, face in table.rolled_in_hand()),
        black=tuple(table.black),
        cards=cards_seen_by(engine, ()),
        rivals=tuple(Rival(who, sum(won), len(won)) for who, won in table.rivals.items()),
    )
