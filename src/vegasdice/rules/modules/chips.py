from collections.abc import Sequence

from ..events import Event
from ..money import UNIT
from ..moves import PASS
from ..plugin import Plugin
from ..waiting import Flow, Offer, Steps


class Chips(Plugin):
    """Two chips a round. Paying one, after rolling, places nothing."""

    def open_round(self) -> Steps:
        for seat in self.table.seats:
            self.table.chips[seat] += 2
        return ()

    def offers(self, seat: int) -> Sequence[Offer]:
        return [Offer(PASS, award=-UNIT)] if self.table.chips[seat] else ()

    def take(self, seat: int, offer: Offer) -> Flow[None]:
        self.table.chips[seat] -= 1
        self.table.tell(Event("passed", who=seat))
        yield from ()
