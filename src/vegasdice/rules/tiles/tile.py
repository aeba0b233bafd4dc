"""What every tile can do."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, TypeAlias

from ..dice import FACES, Die, Spot, Transfer
from ..events import Event
from ..luck import Luck
from ..moves import SKIP, Line, Move, with_die
from ..payout import pay
from ..plugin import Plugin
from ..rolls import read_faces
from ..table import Table
from ..waiting import Chance, Flow, Offer, Steps, ask
from .asks import Ask

TileState: TypeAlias = dict[str, int | list[int] | None]
GREY = Die("grey")
DECLINE = Offer(SKIP)


class Tile(Plugin):
    """A plug-in that lies at one casino. Most tiles need only `activate`."""

    id: ClassVar[str]
    asks: ClassVar[Mapping[str, Ask]] = {}
    counters: ClassVar[Sequence[str]] = ()
    """The keys of `show` that change, and that neither the dice nor a `holder` would tell."""

    def __init__(self, table: Table, number: int) -> None:
        super().__init__(table)
        self.number = number
        self.casino = table.casino(number)
        self.space_names: tuple[str, ...] = ()
        self.lay_out()

    def lay_out(self) -> None:
        """Add the tile's spaces. Pages draw a tile from when it is set, before `open_round`."""

    @property
    def spaces(self) -> list[Spot]:
        return [self.table.spots[name] for name in self.space_names]

    def activate(self, seat: int, dice: Sequence[Transfer]) -> Steps:
        """`dice` have just been placed here. There are none when another tile activates this."""
        return ()

    def show(self) -> TileState:
        """What everyone can see on the tile, beside the dice on its spaces."""
        return {}

    def state_keys(self) -> set[str]:
        """The keys of `show` that are its state. Each is an attribute too."""
        return {key for key in self.show() if hasattr(type(self), key)}

    def restore(self, state: Mapping[str, Any]) -> None:
        """Take up what `show` gave."""
        for key in self.state_keys() & state.keys():
            is_tuple = isinstance(getattr(self, key), tuple)
            setattr(self, key, tuple(state[key]) if is_tuple else state[key])

    def puts(self, question: str) -> bool:
        return question in (f"{self.id}.{what}" for what in self.asks)

    def resume(self, question: str, seat: int, moves: Sequence[Move]) -> Steps:
        turn = self.table.turn
        return self.shift(turn) if question.endswith(".shift") else self.activate(turn, ())

    @classmethod
    def has_activation(cls) -> bool:
        return cls.activate is not Tile.activate

    def placed(self, seat: int, casino: Spot, dice: Sequence[Transfer]) -> Steps:
        return self.activate(seat, dice) if casino is self.casino else ()

    def add_space(self, name: object, notes: Sequence[int] = ()) -> Spot:
        """Make room for dice on the tile. `pay_spaces` pays its notes as a casino would."""
        space = self.table.add_spot(f"{self.id}-{name}", notes=notes)
        self.space_names += (space.name,)
        return space

    def pay_spaces(self) -> None:
        for space in self.spaces:
            for colour, note in pay(space.notes, space.counts()).items():
                if isinstance(colour, int):
                    self.award(colour, note)

    def award(self, seat: int, amount: int) -> None:
        self.table.award(seat, amount, self.id)

    def tell(self, what: str, who: int | None, **facts: Any) -> None:
        """Tell this tile's event `what`, and carry out any `transfers` among the facts."""
        self.table.move(Event(f"{self.id}.{what}", who=who, tile=self.id, **facts))

    def ask(self, seat: int, what: str, offers: Sequence[Offer]) -> Flow[Offer]:
        """Put one of `asks`."""
        secrecy = {"secret": self.asks[what].secret, "reveals": self.asks[what].reveals}
        return ask(seat, f"{self.id}.{what}", offers, tile=self.id, **secrecy)

    def roll_black(self, seat: int) -> Flow[list[int]]:
        table = self.table
        table.black_rolls += 1
        faces: list[int] = yield _BlackRoll(
            seat, f"{table.occasion(seat)}/{self.id}/{table.black_rolls}", self.id
        )
        table.black = faces
        table.tell(Event("black", who=seat, tile=self.id, numbers=faces))
        return faces

    def shift(self, seat: int) -> Flow[None]:
        """Put one die from the hand on any casino, or take one back. It asks `A_SHIFT`."""
        hand, offers = self.table.hands[seat], []
        for casino in self.table.open_casinos():
            for die in hand.of(seat):
                offers.append(Offer(with_die(die, send=casino.casino), [hand.send(die, casino)]))
            for die in casino.of(seat):
                offers.append(Offer(with_die(die, recall=casino.casino), [casino.send(die, hand)]))
        offer = yield from self.ask(seat, "shift", [*offers, DECLINE])
        for kind, key in (("sent", "send"), ("recalled", "recall")):
            if key in offer.move:
                casino_number, dice = offer.move[key], offer.transfers
                self.table.move(
                    Event(kind, who=seat, tile=self.id, casino=casino_number, transfers=dice)
                )


class _BlackRoll(Chance):
    kind = "black"

    def __init__(self, seat: int, occasion: str, tile: str) -> None:
        self.seat = seat
        self.occasion = occasion
        self.tile = tile

    def draw_from(self, luck: Luck) -> Line:
        return {"seat": self.seat, "black": sorted([luck.pick(FACES), luck.pick(FACES)])}

    def read(self, line: Line) -> tuple[Line, list[int]]:
        self.check_keys(line, ["black"])
        faces = read_faces("black", line["black"], 2)
        return {"seat": self.seat, "black": faces[:]}, faces
