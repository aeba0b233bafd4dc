"""Turning a table into what each page is sent. Secrets are kept out here, by using only views."""

from collections import Counter
from collections.abc import Collection, Iterator

from ..record import commit
from ..rules.dice import FACES
from ..rules.engine import Engine
from ..rules.view import Board, board_of, cards_seen_by, offers_to
from ..rules.waiting import Offer
from .evening import tally_of
from .hand_over import heir_of
from .room import Connection, Room
from .seating import can_resign, is_host, onlookers_of, seat_of, seats_of, undo_of
from .settings import Device, TableSettings
from .updates import Claim, Ending, Option, SeatCard, TableState, You


def seat_cards(settings: TableSettings, present: Collection[int], over: bool) -> list[SeatCard]:
    """Once a game is `over`, someone who has left shows as the person who played it."""
    return [
        SeatCard(
            seat.name,
            seat.paint,
            None if over and seat.is_someones else seat.counted_as,
            seat.stand_in,
            present=not settings.shared or bool(seat.bot) or seat.device in present,
            hosts=settings.shared and seat.device is not None and seat.device == settings.host,
            child=settings.children or seat.child,
            hints=seat.hints,
            character=None if seat.is_stood_in_for else seat.character,
            open=settings.is_open(seat),
            held_back=seat.held_back,
            mostly_bot=seat.mostly_bot,
            elsewhere=seat.elsewhere,
            person=seat.person,
            dice=seat.dice,
            replaced=seat.is_stood_in_for,
        )
        for seat in settings.seats
    ]


def show_table(room: Room, now: float = 0) -> TableState:
    session = room.session
    settings, engine, present = session.settings, session.engine, room.present
    waiting = engine.waiting if engine else None
    awaited = room.undo.awaited & present if room.undo else ()
    at_home = [device.id for device in room.devices if device.household == session.household]
    return TableState(
        id=session.id,
        edition=settings.edition,
        most_seats=settings.most_seats,
        seats=seat_cards(settings, present, over=session.due == "nothing"),
        onlookers=len(onlookers_of(session, room.devices)),
        speed=settings.speed,
        timer=settings.timer,
        children=settings.children,
        hints=settings.hints,
        getting_ready=room.getting_ready,
        shared=settings.shared,
        code=settings.code,
        commitment=commit(session.secret),
        later_commitments=[*map(commit, settings.later_seeds)],
        client_seeds=list(settings.mix.values()),
        rematch=settings.rematch,
        at=session.at,
        due=session.due,
        tile=waiting.tile if waiting else None,
        seconds_left=room.clock.seconds_left(now),
        undo_asker=room.undo.wish.seat if room.undo else None,
        board=board_of(engine) if engine else None,
        ending=_ending(engine, str(session.secret)) if engine and engine.finished else None,
        options=settings.options,
        changing=settings.changing,
        tally=tally_of(session),
        undo_awaited=[n for n, seat in enumerate(settings.seats) if seat.device in awaited],
        daily=settings.daily,
        stop=settings.stop,
        own_pace=settings.own_pace,
        owner=next((seat.name for seat in settings.seats if seat.device in at_home), None),
    )


def show_you(room: Room, connection: Connection, board: Board | None) -> You:
    if connection.screen:
        return You([], False, True, [], False, None, False, [], [])
    session = room.session
    settings, engine, device = session.settings, session.engine, connection.device
    seats, host = seats_of(settings, device), is_host(settings, device)
    you = You(
        seats=seats,
        host=host,
        gave_seed=str(device.id) in settings.mix,
        options=[],
        secret=False,
        undo=None,
        must_consent=bool(room.undo and device.id in room.undo.awaited),
        claims=list(_claims(room, device)) if room.claims else [],
        cards=[],
        can_resign=can_resign(session, seats),
        can_take_back=[
            seat.paint for seat in settings.seats if device.id in (seat.taken_from, seat.left)
        ],
    )
    if engine and engine.table.cards:
        seen = [number for number in seats if not settings.seats[number].held_back]
        you.cards = [card for card in cards_seen_by(engine, seen) if card.seat in seen]
    if engine and engine.waiting and board and seats:
        if undo := undo_of(session, seats):
            you.undo = "free" if undo.free else "assisted"
        if board.to_move in seats and session.due == "choice":
            you.options, you.secret = options_of(engine, board), engine.waiting.secret
    return you


def _claims(room: Room, device: Device) -> Iterator[Claim]:
    settings = room.session.settings
    for who, paint in room.claims.items():
        holder = seat_of(settings, paint).device
        decider = holder if holder in room.present else settings.host
        claim = Claim(who, paint, who == device.id, "holder" if decider == holder else "host")
        if decider == who or (decider not in room.present and heir_of(room) == who):
            claim.asked = "clock"
        elif decider not in room.present:
            claim.asked = "nobody"
        elif decider == device.id:
            claim.asked = "you"
        if device.id in (who, holder, settings.host):
            yield claim


def options_of(engine: Engine, board: Board) -> list[Option]:
    return [option_of(offer, board) for offer in offers_to(engine, board.to_move)]


def option_of(offer: Offer, board: Board) -> Option:
    preview = [after for _, after in board.after(offer.transfers)]
    return Option(dict(offer.move), list(offer.transfers), offer.award, preview)


def _ending(engine: Engine, seed: str) -> Ending:
    table = engine.table
    rolled = Counter(
        (event.who, face)
        for event in table.events
        if event.kind == "rolled"
        for face in event.numbers
    )
    rolls = [[rolled[seat, face] for face in FACES] for seat in table.seats]
    return Ending(table.winners(), table.takings, rolls, engine.assisted, seed, engine.resigned)
