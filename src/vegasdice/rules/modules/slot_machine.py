from collections.abc import Sequence

from ..dice import FACES
from ..moves import Move
from ..plugin import Plugin
from ..table import Table
from ..waiting import Offer, Steps

SLOT = {face: Move(slot=face) for face in FACES}


class SlotMachine(Plugin):
    """A seventh casino that takes each number once a round, and where pips break ties."""

    @staticmethod
    def open_game(table: Table) -> None:
        table.casino_count += 1

    def open_round(self) -> Steps:
        self.machine = self.table.casinos[-1]
        self.machine.shown = []
        return ()

    def offers(self, seat: int) -> Sequence[Offer]:
        hand, machine, offers = self.table.hands[seat], self.machine, []
        for face in FACES:
            dice = [
                hand.send(die, machine, faces.count(face), face)
                for die, faces in self.table.roll.items()
                if face in faces
            ]
            if dice and face not in machine.closed:
                offers.append(Offer(SLOT[face], dice))
        return offers
