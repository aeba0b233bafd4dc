from ..dice import Die
from ..plugin import Plugin
from ..waiting import Steps


class BigDie(Plugin):
    """One of each player's dice is big, and counts as two."""

    def open_round(self) -> Steps:
        for seat, hand in enumerate(self.table.hands):
            hand.add(Die(seat), -1)
            hand.add(Die(seat, "big"), 1)
        return ()
