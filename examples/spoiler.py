"""A bot in Python. It plays for its own takings, and against the leading rival's.

vegas arena examples/spoiler.py:Spoiler greedy greedy
vegas serve --bot Spoiler=examples/spoiler.py:Spoiler
"""

from vegasdice import Move, View

DIE_WORTH = 12_000
"""What a die kept in hand might earn later."""


class Spoiler:
    def choose(self, view: View) -> Move:
        rivals = [seat for seat in range(len(view.players)) if seat != view.seat]
        leader = max(rivals, key=lambda seat: view.money[seat], default=None)

        def worth(move: Move) -> float:
            harm = 0 if leader is None else -view.gain(move, leader)
            dice = sum(die.face == move.get("place") for die in view.roll)
            return view.gain(move) + harm / 2 - DIE_WORTH * dice

        return max(view.moves, key=worth)
