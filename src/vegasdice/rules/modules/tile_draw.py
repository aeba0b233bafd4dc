from collections.abc import Container

from ..events import Event
from ..luck import Luck
from ..moves import Line
from ..options import Options
from ..plugin import Plugin
from ..refusal import Refusal
from ..table import Table
from ..tiles import TILES
from ..waiting import Chance, Flow, spell


class TileDraw(Plugin):
    """Sets the round's tiles at the first casinos, where each is a plug-in of its own."""

    @staticmethod
    def settle(options: Options, by_hand: Container[str]) -> Options:
        for name in ("kickers", "action_cards", "slot_machine", "solo"):
            if getattr(options, name):
                raise Refusal("tiles_with", name=name)
        return options

    def open_round(self) -> Flow[None]:
        drawn = yield _Draw(self.table)
        for number, tile in enumerate(drawn, 1):
            self.table.plugins.append(TILES[tile](self.table, number))
            self.table.tell(Event("tile_set", casino=number, tile=tile))


class _Draw(Chance):
    kind = "tiles"
    reveals = True

    def __init__(self, table: Table) -> None:
        self.allowed = table.options.tiles
        self.count = table.options.tile_casinos
        self.occasion = f"{table.round}/tiles"

    def draw_from(self, luck: Luck) -> Line:
        letters = sorted({tile[0] for tile in self.allowed})
        drawn = [luck.take(letters) for _ in range(self.count)]
        return {
            "tiles": [luck.pick([t for t in self.allowed if t[0] == letter]) for letter in drawn]
        }

    def read(self, line: Line) -> tuple[Line, list[str]]:
        self.check_keys(line, ["tiles"])
        tiles = line["tiles"]
        if not isinstance(tiles, list) or len(tiles) != self.count:
            raise Refusal("tiles_count", count=self.count)
        for tile in tiles:
            if tile not in self.allowed:
                raise Refusal("tile_not_in_play", given=spell(tile), legal=", ".join(self.allowed))
        if len({tile[0] for tile in tiles}) < self.count:
            raise Refusal("tile_twice")
        return {"tiles": tiles[:]}, tiles[:]
