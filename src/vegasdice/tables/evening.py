"""From one game to the next, with the same people."""

from dataclasses import replace

from .seating import unique_name
from .session import TableSession
from .settings import Score, Seat

MOST_SCORES = 24


def tally_of(session: TableSession) -> list[Score]:
    """The wins of all who have played at this table's games, the most first."""
    if not (session.engine and session.engine.finished):
        return session.settings.tally
    scores = {one.name: one for one in session.settings.tally}
    winners = session.engine.table.winners()
    for number, seat in enumerate(session.settings.seats):
        old = scores.get(seat.name, Score(seat.name, seat.paint, 0, 0))
        wins = old.wins + (number in winners)
        scores[seat.name] = Score(seat.name, seat.paint, wins, old.games + 1, seat.character)
    return sorted(scores.values(), key=lambda one: -one.wins)[:MOST_SCORES]


def rematch_of(session: TableSession, changing: bool) -> TableSession:
    old, seats = session.settings.copy(), list[Seat]()
    for seat in old.seats:
        seats.append(replace(seat.for_next_game(), name=unique_name(seat.name, seats)))
    tally = tally_of(session)
    settings = replace(old, seats=seats, mix={}, remarks=[], tally=tally, changing=changing)
    return TableSession(
        session.household, replace(settings, taken_up=False, daily=None, later_seeds=[])
    )
