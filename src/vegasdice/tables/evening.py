"""From one game to the next, with the same people."""

from dataclasses import replace

from .seating import new_code, unique_name
from .session import TableSession
from .settings import Score, Seat, TableSettings

MOST_SCORES = 24


def tally_of(session: TableSession) -> list[Score]:
    """The wins of all who have played at this table's games, the most first."""
    if not (session.engine and session.engine.finished):
        return session.settings.tally
    scores = {score.name: score for score in session.settings.tally}
    winners = session.engine.table.winners()
    for number, seat in enumerate(session.settings.seats):
        old = scores.get(seat.name, Score(seat.name, seat.paint, 0, 0))
        wins = old.wins + (number in winners)
        scores[seat.name] = Score(seat.name, seat.paint, wins, old.games + 1, seat.character)
    return sorted(scores.values(), key=lambda score: -score.wins)[:MOST_SCORES]


def rematch_of(session: TableSession, changing: bool) -> TableSession:
    """Whoever has left, or was removed, has no seat in it. They can sit down again."""
    old, seats = session.settings.copy(), list[Seat]()
    for seat in old.seats:
        if not (seat.bot and seat.former):
            # A seat that went to its player's new phone is not the old phone's to take back.
            by_a_rival = sum(other.device == seat.device for other in old.seats) > 1
            name, owner = unique_name(seat.name, seats), seat.taken_from if by_a_rival else None
            seats.append(replace(seat.for_next_game(), name=name, taken_from=owner))
    seated = {device for seat in seats for device in (seat.device, seat.taken_from)}
    gone = {device for seat in old.seats for device in seat.former} - {*seated, old.host}
    settings = TableSettings(
        old.edition,
        old.options,
        seats,
        old.speed,
        old.timer,
        shared=old.shared,
        code=old.code or (new_code() if old.shared else None),
        host=old.host,
        absent_host=old.absent_host,
        guests=[device for device in old.guests if device not in gone],
        children=old.children,
        hints=old.hints,
        tally=tally_of(session),
        changing=changing,
        own_pace=old.own_pace and replace(old.own_pace, seats=max(len(seats), 2)),
    )
    return TableSession(session.household, settings)
