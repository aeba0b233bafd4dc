"""The hooks that the round offers to modules and tiles."""

from collections.abc import Container, Sequence
from typing import Generic, TypeVar

from .dice import Die, Spot, Transfer
from .moves import Move
from .options import Options
from .waiting import Flow, Offer, Steps

Table = TypeVar("Table")
"""A table holds its plug-ins, so this file cannot import it."""


class Hooks(Generic[Table]):
    """A rule that joins in for one round, so its state starts clean in the next.

    Hooks are listed in the order of a round. One that returns `Steps` may wait for choices and
    chance by yielding them, and returns `()` if it never does.

    Its attributes are its state, which snapshots share: give one a new value, and never change
    it in place. One may be a spot, but a list or dict must not hold spots.
    """

    __slots__ = ("__dict__", "table")

    def __init__(self, table: Table) -> None:
        self.table = table

    @staticmethod
    def settle(options: Options, by_hand: Container[str]) -> Options:
        """At set-up: refuse a mix that cannot work, or fill in options that were not given."""
        return options

    @staticmethod
    def open_game(table: Table) -> None:
        """Before the first deal: add notes to the pile, or a casino."""

    def open_round(self) -> Steps:
        """The notes are dealt and the hands are full."""
        return ()

    def instead_of_roll(self, seat: int) -> Flow[Offer | None]:
        """Return an offer to make its transfers the whole turn, with no roll."""
        yield from ()
        return None

    def to_roll(self, seat: int, dice: dict[Die, int]) -> dict[Die, int]:
        """Which of these dice, at first the whole hand, a turn rolls."""
        return dice

    def offers(self, seat: int) -> Sequence[Offer]:
        """Moves beside placing, after a roll."""
        return ()

    def take(self, seat: int, offer: Offer) -> Flow[Offer | None]:
        """The seat chose one of `offers`. Return the dice to place, or None to end the turn."""
        yield from ()
        return offer

    def placed(self, seat: int, casino: Spot, dice: Sequence[Transfer]) -> Steps:
        """The dice of a seat's turn have landed."""
        return ()

    def dice_moved(self) -> None:
        """Any dice moved, for any reason."""

    def before_payout(self) -> Steps:
        """Every hand is empty."""
        return ()

    def after_payout(self) -> Steps:
        """The casinos have paid."""
        return ()

    def close_round(self) -> None:
        """Every award has been paid."""

    def puts(self, question: str) -> bool:
        """Whether a question is one of its own."""
        return False

    def resume(self, question: str, seat: int, moves: Sequence[Move]) -> Steps:
        """On a table laid out from a view: put that question to the seat, and finish the turn.

        It may start earlier, at a roll of the black dice or a secret answer, which are then given.
        """
        return ()
