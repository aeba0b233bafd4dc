"""From flags and a few questions to a table."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import Any, TypeVar

from ...bots import BOTS, make_bot
from ...errors import SetupError, VegasError
from ...rules.modules.solo import LEVELS
from ...rules.options import BOX_2012, BOX_2018, EDITIONS
from ...rules.waiting import spell
from ...starting import new_seed, set_up
from ...storage.keys import OWNER
from ...tables.effects import Write
from ...tables.home import Summary
from ...tables.seating import unique_name
from ...tables.session import TableSession
from ...tables.settings import PAINTS, Seat, TableSettings
from ...words import say
from .saved_games import load_game, recent_games, save_game
from .screen import Screen

T = TypeVar("T")
USUAL_BOTS = ["easy", "greedy"]
PILES = {"2012": BOX_2012, "2018": BOX_2018}


@dataclass
class SetupDraft:
    edition: str | None
    people: list[str]
    bots: list[str]
    rules: list[str]
    first: int | None
    seed: int | None
    resume: bool


def sit_down(db: Connection, draft: SetupDraft, screen: Screen) -> TableSession:
    saved = _latest_unfinished(db)
    if draft.resume and saved is None:
        raise VegasError("no_saved_game")
    unsaid = draft == SetupDraft(None, [], [], [], None, None, False)
    if saved and (draft.resume or (unsaid and _wants_to_resume(saved, screen))):
        return load_game(db, saved.id)
    if unsaid:
        prompt = say("term.ask.edition", editions=list(EDITIONS))
        draft.edition, draft.rules = _ask(screen, prompt, _edition)
    if unsaid and draft.edition == "solo":
        screen.write(say("module.solo.rule"))
        for level in range(1, len(LEVELS) + 1):
            screen.write(f"{level}: {say(f'solo.level.{level}')}")
        session = _ask(screen, say("term.ask.level"), lambda answer: _at_level(draft, answer))
    elif unsaid:
        prompt = say("term.ask.seats", bots=list(BOTS), usual=[say("term.you"), *USUAL_BOTS])
        session = _ask(screen, prompt, lambda answer: _seated(draft, answer))
    else:
        session = _new_session(draft)
    save_game(db, [Write("open", session)])
    return session


def _latest_unfinished(db: Connection) -> Summary | None:
    # A table with guests has seats that are not this keyboard's to play.
    own = [game for game in recent_games(db) if game.settings and not game.settings.shared]
    return next((game for game in own if game.round and game.winners is None), None)


def _wants_to_resume(saved: Summary, screen: Screen) -> bool:
    assert saved.settings
    names = [seat.name for seat in saved.settings.seats]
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


def _edition(answer: str) -> tuple[str, list[str]]:
    """An edition, and the option for a box's year if one follows it."""
    words = answer.lower().split()
    rules = [f"pile={words.pop()}"] if words and words[-1] in PILES else []
    edition = " ".join(words) or "classic"
    if edition not in EDITIONS:
        raise SetupError("edition", given=spell(answer), legal=", ".join(EDITIONS))
    names = ["A", "B"][: EDITIONS[edition].fewest_players]
    set_up(edition, names, 0, dict(map(read_option, rules)), 0)
    return edition, rules


def _at_level(draft: SetupDraft, answer: str) -> TableSession:
    return _new_session(replace(draft, rules=[*draft.rules, f"level={answer or 1}"]))


def _seated(draft: SetupDraft, answer: str) -> TableSession:
    names = [name.strip() for name in re.split("[,，]", answer) if name.strip()]
    draft.people = [name for name in names if name.lower() not in BOTS]
    draft.bots = [name.lower() for name in names if name.lower() in BOTS]
    return _new_session(draft)


def _new_session(draft: SetupDraft) -> TableSession:
    people, bots = draft.people, draft.bots
    if draft.edition == "solo":
        people = people or [say("term.you")] * (not bots)
    elif len(people) + len(bots) < 2:
        people, bots = people or [say("term.you")], bots or USUAL_BOTS
    names = list(people)
    for bot in bots:
        if ":" in bot:
            raise SetupError("bot_needs_server", given=spell(bot))
        make_bot(bot)
        own = [say(f"player.bot.{bot}")]
        spare = [say(f"player.spare.{n}") for n in range(1, 5)]
        spare += [say(f"player.bot.{other}") for other in BOTS if other not in bots]
        names.append(next((name for name in own + spare if name not in names), own[0]))
    edition, options = (
        draft.edition or "classic",
        dict(map(read_option, draft.rules)),
    )
    secret = new_seed() if draft.seed is None else draft.seed
    set_up(edition, names, draft.first, options, secret)
    players: list[str | None] = [*[None] * len(people), *bots]
    seats: list[Seat] = []
    for number, name in enumerate(names):
        starts = number == draft.first
        seats.append(Seat(unique_name(name, seats), PAINTS[number], players[number], starts=starts))
    return TableSession(OWNER, TableSettings(edition, options, seats), secret).started()


def read_option(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise SetupError("option_syntax", given=spell(text))
    if name.strip() == "pile" and value.strip() in PILES:
        return "pile", list(PILES[value.strip()])
    values = [_value(item.strip()) for item in value.strip("[]").split(",")]
    return name.strip().replace("-", "_"), values if len(values) > 1 else values[0]


def _value(text: str) -> Any:
    try:
        return json.loads(text.lower() if text.lower() in ("true", "false") else text)
    except (ValueError, RecursionError):
        return text
