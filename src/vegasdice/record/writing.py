import json
from collections.abc import Iterable

from ..rules.engine import Engine
from ..rules.luck import Seed
from ..rules.moves import Line
from ..rules.setup import Setup
from ..words import UNSAFE
from .fairness import Pledge

FORMAT = "vegas-record/2"


def header_of(setup: Setup, pledge: Pledge | None) -> Line:
    header: Line = {
        "format": FORMAT,
        "edition": setup.edition,
        "players": list(setup.players),
        "first": setup.first,
    }
    if setup.house_rules:
        header["options"] = dict(setup.house_rules)
    if setup.position:
        header["position"] = setup.position
    if pledge:
        header["fair"] = {
            "commitment": pledge.commitment,
            "mix": list(pledge.mix),
            "first_drawn": pledge.first_drawn,
        }
    return header


def write_record(
    engine: Engine, lines: Iterable[Line], seed: Seed | None, pledge: Pledge | None
) -> str:
    """A game's header and these lines. The seed is added only once the game is over."""
    later = {"later_seeds": pledge.later_seeds} if pledge and pledge.later_seeds else {}
    ending = [{"seed": seed, **later}] if engine.finished and seed is not None else []
    header = header_of(engine.setup, pledge)
    return "".join(f"{_spell(line)}\n" for line in (header, *lines, *ending))


def _spell(line: Line) -> str:
    # Names stay readable, but printing the file must not drive a terminal.
    text = json.dumps(line, ensure_ascii=False)
    return UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
