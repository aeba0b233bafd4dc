"""From flags and a few questions to a table."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any, TypeVar

from ..bots import BOTS, make_bot
from ..errors import SetupError, VegasError
from ..rules.options import EDITIONS
from ..rules.waiting import spell
from ..sitting.plan import PAINTS, Plan, Seat
from ..sitting.sitting import Sitting
from ..starting import new_seed, set_up
from ..storage.database import transaction
from ..storage.households import OWNER
from ..storage.tables import Listing, fetch_table, list_tables, save_table
from ..words import say
from .screen import Screen

T = TypeVar("T")
USUAL_BOTS = ["easy", "greedy"]


@dataclass
class Wishes:
    edition: str | None
    people: list[str]
    bots: list[str]
    rules: list[str]
    first: int | None
    seed: int | None
    resume: bool


def sit_down(db: Connection, wishes: Wishes, screen: Screen) -> Sitting:
    saved = _latest_unfinished(db)
    if wishes.resume and saved is None:
        raise VegasError("no_saved_game")
    unsaid = wishes == Wishes(None, [], [], [], None, None, False)
    if saved and (wishes.resume or (unsaid and _wants_to_resume(saved, screen))):
        stored = fetch_table(db, saved.id)
        assert stored
        return stored.replay()
    if unsaid:
        wishes.edition = _ask(screen, say("term.ask.edition", editions=list(EDITIONS)), _edition)
    if unsaid and wishes.edition != "solo":
        prompt = say("term.ask.seats", bots=list(BOTS), usual=[say("term.you"), *USUAL_BOTS])
        sitting = _ask(screen, prompt, lambda answer: _seated(wishes, answer))
    else:
        sitting = _new_sitting(wishes)
    with transaction(db):
        save_table(db, sitting)
    return sitting


def _latest_unfinished(db: Connection) -> Listing | None:
    # A table with guests has seats that are not this keyboard's to play.
    own = [one for one in list_tables(db, OWNER, None, 100) if not one.plan.shared]
    return next((one for one in own if one.round and one.winners is None), None)


def _wants_to_resume(saved: Listing, screen: Screen) -> bool:
    names = [seat.name for seat in saved.plan.seats]
    return confirm(screen, say("term.ask.resume", names=names, round=saved.round), usual=True)


def confirm(screen: Screen, question: str, usual: bool) -> bool:
    while True:
        answer = screen.read(question).lower()
        if not answer:
            return usual
        for key, meaning in (("term.yes", True), ("term.no", False)):
            if any(word.startswith(answer) for word in say(key).split()):
                return meaning
        screen.write(say("term.yes_or_no"))


def _ask(screen: Screen, prompt: str, understand: Callable[[str], T]) -> T:
    while True:
        try:
            return understand(screen.read(prompt))
        except SetupError as error:
            screen.write(str(error))


def _edition(answer: str) -> str:
    if answer and answer.lower() not in EDITIONS:
        raise SetupError("edition", given=spell(answer), legal=", ".join(EDITIONS))
    return answer.lower() or "classic"


def _seated(wishes: Wishes, answer: str) -> Sitting:
    names = [name.strip() for name in re.split("[,，]", answer) if name.strip()]
    wishes.people = [name for name in names if name.lower() not in BOTS]
    wishes.bots = [name.lower() for name in names if name.lower() in BOTS]
    return _new_sitting(wishes)


def _new_sitting(wishes: Wishes) -> Sitting:
    people, bots = wishes.people, wishes.bots
    if wishes.edition == "solo":
        people = people or [say("term.you")] * (not bots)
    elif len(people) + len(bots) < 2:
        people, bots = people or [say("term.you")], bots or USUAL_BOTS
    names = list(people)
    for number, bot in enumerate(bots):
        if ":" in bot:
            raise SetupError("bot_needs_server", given=spell(bot))
        make_bot(bot)
        name, earlier = say(f"player.bot.{bot}"), bots[:number].count(bot)
        names.append(say("player.repeated", name=name, number=earlier + 1) if earlier else name)
    edition, options = wishes.edition or "classic", dict(map(read_option, wishes.rules))
    secret = new_seed() if wishes.seed is None else wishes.seed
    set_up(edition, names, wishes.first, options, secret)
    players: list[str | None] = [*[None] * len(people), *bots]
    seats = [
        Seat(name, PAINTS[number], players[number], starts=number == wishes.first)
        for number, name in enumerate(names)
    ]
    return Sitting(OWNER, Plan(edition, options, seats), secret).started()


def read_option(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise SetupError("option_syntax", given=spell(text))
    values = [_value(one.strip()) for one in value.strip("[]").split(",")]
    return name.strip().replace("-", "_"), values if len(values) > 1 else values[0]


def _value(text: str) -> Any:
    try:
        return json.loads(text.lower() if text.lower() in ("true", "false") else text)
    except (ValueError, RecursionError):
        return text
