"""Replaying a record against the rules."""

import difflib
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from os import PathLike, fspath

from ..errors import RecordError
from ..position import house_rules, view_of_position
from ..rules.engine import Engine
from ..rules.luck import Seed
from ..rules.moves import Line
from ..rules.refusal import Refusal
from ..rules.resume import engine_at
from ..rules.setup import Setup, make_setup
from ..rules.waiting import spell
from ..words import UNSAFE
from .fairness import Pledge, commit, pledge_of
from .format_1 import upgrade_header
from .lines import MOST_BYTES, read_lines
from .writing import FORMAT

_HEADER_KEYS = ("format", "edition", "players", "first", "options", "fair", "position")


@dataclass(slots=True)
class Record:
    """A game played as far as its record goes."""

    engine: Engine
    pledge: Pledge | None
    seed: Seed | None = None


def read_record_file(path: str | PathLike[str]) -> Record:
    """Read a file or, for `-`, standard input."""
    name = fspath(path)
    try:
        try:
            with open(
                sys.stdin.fileno() if name == "-" else name, "rb", closefd=name != "-"
            ) as file:
                data = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise RecordError("unreadable", cause=error.strerror) from None
        return read_record(data)
    except RecordError as error:
        error.file = name
        raise


def read_record(text: str | bytes) -> Record:
    record: Record | None = None
    numbers = []
    for number, line in read_lines(text):
        numbers.append(number)
        try:
            if record is None:
                record = Record(Engine(setup_of(line)), pledge_of(line))
            else:
                _follow(record, line)
        except Refusal as refusal:
            raise RecordError.at(number, refusal.code, **refusal.facts) from None
    if record is None:
        raise RecordError.at(1, "record_empty")
    if record.pledge and record.seed is not None:
        breach = record.pledge.first_breach(record.seed, record.engine)
        if breach is not None:
            raise RecordError.at(numbers[breach], "pledge_broken")
    return record


def setup_of(header: Line) -> Setup:
    header = upgrade_header(header)
    for key in header.keys() - _HEADER_KEYS:
        # Other keys are someone's own notes, but a misspelt one would change the game in silence.
        for meant in difflib.get_close_matches(key.lower(), _HEADER_KEYS, 1, 0.8):
            if meant not in header:
                raise Refusal("header_key", given=spell(key), key=meant)
    if "format" not in header:
        raise Refusal("header_missing", format=FORMAT)
    if header["format"] != FORMAT:
        raise Refusal("header_format", given=spell(header["format"]), format=FORMAT)
    for key in ("edition", "players"):
        if header.get(key) is None:
            raise Refusal("header_lacks", key=key)
    first, options = header.get("first"), header.get("options")
    setup = make_setup(
        header.get("edition"),
        header.get("players"),
        0 if first is None else first,
        {} if options is None else options,
    )
    return (
        setup
        if header.get("position") is None
        else at_position(header["position"], setup.players)[0]
    )


def at_position(position: object, players: Sequence[str]) -> tuple[Setup, list[Line]]:
    """A game that begins there, and the lines that bring it to the position's question."""
    if not isinstance(position, dict):
        raise Refusal("position_shape", key="position", given=spell(position))
    view = view_of_position(position)
    if len(players) != len(view.players):
        raise Refusal("position_shape", key="players", given=spell(players))
    engine = engine_at(view, "position", view.moves)
    setup = make_setup(view.edition, players, view.first, house_rules(view.edition, view.options))
    return replace(setup, position=position, start=engine.start), engine.history


def _follow(record: Record, line: Line) -> None:
    if record.seed is not None:
        raise Refusal("game_over")
    if "seed" in line:
        if not record.engine.finished:
            raise Refusal("seed_early")
        if type(line["seed"]) not in (int, str) or UNSAFE.search(str(line["seed"])):
            raise Refusal("seed_shape")
        if record.pledge and commit(line["seed"]) != record.pledge.commitment:
            raise Refusal("pledge_seed")
        later = line.get("later_seeds", [])
        if not isinstance(later, list) or not all(
            isinstance(s, str) and s.isascii() for s in later
        ):
            raise Refusal("seed_shape")
        record.seed = line["seed"]
        record.pledge = record.pledge and replace(record.pledge, later_seeds=tuple(later))
        return
    line.pop("comment", None)
    record.engine.apply(line)
