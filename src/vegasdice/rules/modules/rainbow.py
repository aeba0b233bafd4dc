from collections.abc import Callable, Container
from copy import deepcopy
from typing import NamedTuple

from ..events import Event
from ..luck import Luck
from ..money import RAINBOW, NotePile, need_note_pile
from ..moves import Line
from ..options import Options
from ..plugin import Plugin
from ..refusal import Refusal
from ..table import Table
from ..waiting import Chance, Flow, spell

RAINBOWS = (RAINBOW,) * 6


class RainbowNotes(Plugin):
    """Notes that are swapped for ordinary ones before payout."""

    @staticmethod
    def settle(options: Options, by_hand: Container[str]) -> Options:
        need_note_pile(options, "rainbow")
        return options

    @staticmethod
    def open_game(table: Table) -> None:
        assert isinstance(table.pile, NotePile)
        table.pile.shuffle_in(RAINBOWS)
        table.pile.rainbow_worth = table.options.rainbow_worth

    def before_payout(self) -> Flow[None]:
        table = self.table
        if all(RAINBOW not in casino.notes for casino in table.casinos):
            return
        swapped: _Swapped = yield _Swap(table)
        table.pile = swapped.pile
        for number, note in swapped.swaps:
            casino = table.casino(number)
            # Notes lie highest first, so the last is a rainbow.
            casino.notes = sorted([*casino.notes[:-1], note], reverse=True)
            table.tell(Event("rainbow", casino=number, amount=note))


class _Swapped(NamedTuple):
    pile: NotePile
    swaps: list[tuple[int, int]]
    turned: list[int]


class _Swap(Chance):
    """The line holds every note turned from the pile, with the rainbows met on the way."""

    kind = "rainbow"
    reveals = True

    def __init__(self, table: Table) -> None:
        assert isinstance(table.pile, NotePile)
        self.pile = table.pile
        self.notes = [casino.notes[:] for casino in table.casinos]
        self.occasion = f"{table.round}/rainbow"

    def draw_from(self, luck: Luck) -> Line:
        return {"rainbow": self._swap(lambda pile, _, lying: pile.draw(luck, lying)).turned}

    def read(self, line: Line) -> tuple[Line, _Swapped]:
        self.check_keys(line, ["rainbow"])
        wrong = Refusal("rainbow_count", count=sum(note.count(RAINBOW) for note in self.notes))
        if not isinstance(line["rainbow"], list):
            raise wrong
        given = line["rainbow"][::-1]

        def turn(pile: NotePile, casino: int, lying: list[list[int]]) -> int:
            if not given:
                raise wrong
            note = given.pop()
            if type(note) is not int or note not in pile.box:
                raise Refusal("not_a_note", given=spell(note), casino=casino)
            pile.turn(note, casino, lying)
            return note

        swapped = self._swap(turn)
        if given:
            raise wrong
        return {"rainbow": swapped.turned}, swapped

    def _swap(self, turn: Callable[[NotePile, int, list[list[int]]], int]) -> _Swapped:
        pile, lying = self.pile.copy(), deepcopy(self.notes)
        swaps, turned = [], []
        for number, notes in enumerate(lying, 1):
            while RAINBOW in notes:
                note = turn(pile, number, lying)
                turned.append(note)
                # Either the one on the casino or the one just turned leaves the game.
                pile.retire(RAINBOW)
                if note != RAINBOW:
                    notes[notes.index(RAINBOW)] = note
                    swaps.append((number, note))
        return _Swapped(pile, swaps, turned)
