"""Runs someone's Python class as a process of its own, where it can hang or crash alone.

`bots/external/runners.py` is the other side. It is sent pickled views, and it answers in JSON.
"""

import inspect
import json
import operator
import os
import pickle
import random
import sys
import traceback
from base64 import b64decode
from collections.abc import Mapping
from functools import lru_cache, partial
from importlib import import_module, util
from pathlib import Path
from typing import Any

from .game import View


def load(spec: str) -> Any:
    """The class, or the bot itself, named by `FILE.py:CLASS` or `MODULE:CLASS`."""
    place, _, name = spec.rpartition(":")
    if place.endswith(".py"):
        found = getattr(_import_file(Path(place).resolve()), name, None)
    else:
        sys.path.insert(0, os.getcwd())
        found = getattr(import_module(place), name, None)
    return found if hasattr(found, "choose") else None


def _import_file(path: Path) -> object:
    """As a module that can be found again by its name, which pickling and process pools need."""
    sys.path.insert(0, str(path.parent))
    name = path.stem.replace(".", "_")
    spec = util.spec_from_file_location(f"{name}_bot" if name in sys.modules else name, path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def new_bot(kind: Any, token: int, seed: int) -> Any:
    """One for each token. The shared generators are seeded too, for bots that use those."""
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)
    if not isinstance(kind, type):
        return kind
    return kind(seed=seed) if "seed" in inspect.signature(kind).parameters else kind()


def answer_of(bot: Any, asked: dict[str, Any]) -> str:
    move = bot.choose(View.of(pickle.loads(b64decode(asked["view"]))))
    if hasattr(move, "__index__") and not isinstance(move, bool):
        move = {"place": move}
    return json.dumps(dict(move) if isinstance(move, Mapping) else move, default=_plain)


def _plain(value: Any) -> object:
    return operator.index(value) if hasattr(value, "__index__") else repr(value)


def main(spec: str) -> None:
    # The bot may print and read as it likes without touching the protocol.
    answers = os.fdopen(os.dup(1), "w", buffering=1, encoding="utf-8")
    questions = os.fdopen(os.dup(0), encoding="utf-8")
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdout = sys.stderr
    starting = True
    try:
        questions.readline()
        kind = load(spec)
        print(json.dumps({"loaded": kind is not None}), file=answers)
        bots = lru_cache(maxsize=16)(partial(new_bot, kind))
        for line in questions:
            asked = json.loads(line)
            bot, starting = bots(asked["bot"], asked["seed"]), False
            print(answer_of(bot, asked), file=answers)
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__}: {error}"[:400]
        if where.filename != __file__ and not where.filename.startswith("<"):
            cause += f" ({Path(where.filename).name}:{where.lineno})"
        print(json.dumps({"raised": cause, "starting": starting}), file=answers)


if __name__ == "__main__":
    main(sys.argv[1])
