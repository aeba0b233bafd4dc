"""Nobody plays on with a secret that another device has seen: it is drawn or chosen again."""

from collections.abc import Iterator
from dataclasses import replace

from ..record import commit
from ..rules.moves import Line
from ..rules.redeal import hidden_cards
from ..starting import new_seed
from .history import after_undo
from .session import TableSession
from .settings import Seat, TableSettings
from .updates import Notice


def keep_secrets(
    before: TableSession, settings: TableSettings
) -> Iterator[tuple[TableSession, Notice | None]]:
    """The session after each line that a change of settings calls for. It edits `settings`."""
    session, old = replace(before, settings=settings), before.settings
    # A game with no guests is open to all of its household, and a backup holds all of it.
    opened = settings.shared and not old.shared

    def add(line: Line) -> TableSession:
        nonlocal session
        session, _ = session.after(line)
        return session

    if opened:
        settings.later_seeds = [*settings.later_seeds, new_seed()]
        yield add({"commitment": commit(settings.later_seeds[-1])}), None
    for number, (was, seat) in enumerate(zip(old.seats, settings.seats, strict=True)):
        moved, last = was.device != seat.device, session.game.steps[-1:]
        if (opened or moved) and last and last[0].waiting.secret and last[0].waiting.seat == number:
            after_undo(settings, add({"undo": 1}).game)
            yield session, Notice("notice", "asked_again", {"who": seat.name})
        if hidden_cards(session.game.table, number):
            if moved and not was.held_back and was.device is not None:
                seat.seen_by = was.device
            if opened or _is_exposed(seat, settings):
                seat.seen_by, seat.held_back = None, False
                line = session.game.redeal_line(number, session.dice_seed)
                yield add(line), Notice("notice", "dealt_again", {"who": seat.name})


def _is_exposed(seat: Seat, settings: TableSettings) -> bool:
    """A bot may keep cards that were seen only by their own player, or by no player at all."""
    if seat.seen_by in (None, seat.device):
        return False
    if seat.device is not None and not seat.held_back:
        return True
    rivals = {other.device for other in settings.seats} - {seat.taken_from, seat.left}
    return seat.seen_by in rivals
