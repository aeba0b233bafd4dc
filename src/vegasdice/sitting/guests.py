"""The bots that a server's owner has registered. A table can name these, but never a command."""

import re
from typing import TYPE_CHECKING

from ..bots import BOTS, COMPILED
from ..errors import SetupError
from ..kernel import installed
from ..rules.waiting import spell

if TYPE_CHECKING:
    from ..bots.guests import Guest

GUESTS: "dict[str, Guest]" = {}


def register(text: str) -> None:
    """Start the bot of a `NAME=BOT` from the command line."""
    from ..bots.guests import invite

    name, _, spec = text.partition("=")
    if not spec or not re.fullmatch(r"[\w-]{1,20}", name):
        raise SetupError("bot_syntax", given=spell(text))
    if name in bot_names():
        raise SetupError("bot_taken", given=spell(name))
    GUESTS[name] = invite(spec)


def bot_names() -> list[str]:
    return [*(name for name in BOTS if installed() or name not in COMPILED), *GUESTS]


def check_bot(name: str) -> None:
    if name not in bot_names():
        raise SetupError("bot_unknown", given=spell(name), legal=", ".join(bot_names()))
