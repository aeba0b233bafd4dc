"""Turning a table into what each page is sent. Secrets are kept out here, by using only views."""

from collections import Counter
from collections.abc import Collection

from ..record import commit
from ..rules.dice import FACES
from ..rules.engine import Engine
from ..rules.view import Board, board_of, cards_seen_by, offers_to
from ..rules.waiting import Offer
from ..sitting.plan import Plan
from ..sitting.sitting import Sitting
from .live import Live
from .seating import is_host, seats_of, undo_of
from .updates import Claim, Ending, Option, SeatCard, TableState, You
from .watcher import Watcher


def seat_cards(plan: Plan, present: Collection[int]) -> list[SeatCard]:
    return [
        SeatCard(
            seat.name,
            seat.paint,
            seat.bot,
            seat.stand_in,
            present=not plan.shared or bool(seat.bot) or seat.device in present,
            hosts=plan.shared and seat.device is not None and seat.device == plan.host,
            child=plan.children or seat.child,
            hints=seat.hints,
        )
        for seat in plan.seats
    ]


def show_table(sitting: Sitting, live: Live) -> TableState:
    plan, engine, present = sitting.plan, sitting.engine, live.present
    waiting = engine.waiting if engine else None
    return TableState(
        id=sitting.id,
        edition=plan.edition,
        most_seats=plan.most_seats,
        seats=seat_cards(plan, present),
        onlookers=len(present - {seat.device for seat in plan.seats}) if plan.shared else 0,
        speed=plan.speed,
        timer=plan.timer,
        children=plan.children,
        hints=plan.hints,
        getting_ready=live.getting_ready,
        shared=plan.shared,
        code=plan.code,
        commitment=commit(sitting.secret),
        mix=list(plan.mix.values()),
        rematch=plan.rematch,
        at=sitting.at,
        due=sitting.due,
        tile=waiting.tile if waiting else None,
        seconds_left=live.seconds_left,
        undo_asker=live.undo.wish.seat if live.undo else None,
        board=board_of(engine) if engine else None,
        ending=_ending(engine, str(sitting.secret)) if engine and engine.finished else None,
    )


def show_you(sitting: Sitting, live: Live, watcher: Watcher, board: Board | None) -> You:
    if watcher.screen:
        return You([], False, True, [], False, None, False, [], [])
    plan, engine, device = sitting.plan, sitting.engine, watcher.device
    seats, host = seats_of(plan, device), is_host(plan, device)
    you = You(
        seats=seats,
        host=host,
        mixed=str(device.id) in plan.mix,
        options=[],
        secret=False,
        undo=None,
        must_consent=bool(live.undo and device.id in live.undo.awaited),
        claims=[
            Claim(who, paint) for who, paint in live.claims.items() if host or who == device.id
        ],
        cards=[one for one in cards_seen_by(engine, seats) if one.seat in seats] if engine else [],
    )
    if engine and engine.waiting and board and seats:
        if undo := undo_of(sitting, seats):
            you.undo = "free" if undo.free else "assisted"
        if board.to_move in seats and sitting.due == "choice":
            you.options, you.secret = options_of(engine, board), engine.waiting.secret
    return you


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
    return Ending(table.winners(), table.takings, rolls, engine.assisted, seed)
