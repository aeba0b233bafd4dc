"""A household's best results in the solo game."""

from dataclasses import dataclass
from sqlite3 import Connection

from ..rules.setup import make_setup
from ..sitting.sitting import Sitting


@dataclass(frozen=True, slots=True)
class SoloBest:
    level: int
    games: int
    wins: int
    money: int


def note_solo_game(db: Connection, sitting: Sitting) -> None:
    """Keep a finished game's result, if a person played it unassisted by its level's own rules."""
    game = sitting.game
    options, seat = game.setup.options, sitting.plan.seats[0]
    if not options.solo or game.assisted or seat.played_by or seat.hints:
        return
    plain = {"level": options.level, "face_up": options.face_up}
    if options == make_setup("solo", game.setup.players, 0, plain).options:
        row = (sitting.id, options.level, game.table.totals()[0])
        db.execute("REPLACE INTO solo_games VALUES (?, ?, ?)", row)


def best_solo_games(db: Connection, household: int) -> list[SoloBest]:
    rows = db.execute(
        """SELECT level, count(*), sum(winners != '[]'), max(money)
            FROM tables JOIN solo_games ON table_id = id WHERE household = ? GROUP BY level""",
        (household,),
    )
    return [SoloBest(*row) for row in rows]
