"""Worked examples: a game told line by line, as a record is typed at a real table."""

import pytest

from vegasdice.rules.engine import Engine
from vegasdice.rules.refusal import Refusal
from vegasdice.rules.setup import make_setup
from vegasdice.rules.view import view_of

K = 1000
PAIRS = [[40, 30], [50, 30], [50, 40], [60, 40], [70, 40], [70, 50]]
IDLE_TILES = ["C1", "D1", "A2", "H1"]


class Script:
    """Amounts are in thousands. Rolls are strings, and `B` marks the big die: "113B6"."""

    def __init__(self, edition="classic", seats=3, first=0, **options):
        self.engine = Engine(make_setup(edition, list("ABCDEFGH"[:seats]), first, options))

    def line(self, **line):
        self.events = self.engine.apply(line)
        return self

    def deal(self, notes=PAIRS):
        return self.line(deal=[[note * K for note in casino] for casino in notes])

    def do(self, seat, **move):
        return self.line(seat=seat, **move)

    def roll(self, seat, faces, white="", kickers=""):
        small, _, big = faces.partition("B")
        line = {"roll": [int(n) for n in small], "neutral": [int(n) for n in white]}
        line["kicker"] = [int(n) for n in kickers]
        return self.do(seat, **line, **({"big": int(big)} if big else {}))

    def turn(self, seat, faces, place=None, white="", kickers=""):
        """Roll, and place the first number written unless another is given."""
        first = int((faces.lstrip("B") or white or kickers)[0])
        return self.roll(seat, faces, white, kickers).do(seat, place=place or first)

    def black(self, seat, one, other):
        return self.do(seat, black=[one, other])

    def refuses(self, code, **line):
        before = self.view
        with pytest.raises(Refusal) as refused:
            self.line(**line)
        assert refused.value.code == code
        assert self.view == before
        return self

    @property
    def view(self):
        return view_of(self.engine, self.engine.waiting and self.engine.waiting.seat)

    @property
    def moves(self):
        return [dict(move) for move in self.view.moves]

    @property
    def money(self):
        """Without chips."""
        view = self.view
        return [
            total // K - 10 * chips for total, chips in zip(view.money, view.chips, strict=True)
        ]

    @property
    def chips(self):
        return list(self.view.chips)

    @property
    def left(self):
        return list(self.view.left)

    def dice(self, casino):
        return {stake.colour: stake.count for stake in self.view.casinos[casino - 1].stakes}

    def state(self, tile):
        return next(shown.state for shown in self.view.tiles if shown.id == tile)

    def told(self, kind):
        return [event for event in self.engine.table.events if event.kind == kind]


def royale(*tiles, dice, big_die=False, **options):
    """Royale with these tiles from casino 1 up. Any casino left over gets one that tests avoid."""
    spare = [tile for tile in IDLE_TILES if all(tile[0] != other[0] for other in tiles)]
    script = Script(
        "royale", len(dice), dice=dice, big_die=big_die, **{"neutral": False, **options}
    )
    return script.deal().line(tiles=[*tiles, *spare][: options.get("tile_casinos", 3)])
