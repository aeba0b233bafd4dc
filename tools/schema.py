"""Prints the JSON Schema of the server's messages, from which the client's types are generated."""

import json
from dataclasses import is_dataclass, make_dataclass
from typing import get_args, get_type_hints

from pydantic import TypeAdapter

from vegasdice.coach.progress import Progress
from vegasdice.coach.table_review import Reviewed
from vegasdice.service import service  # noqa: F401
from vegasdice.service.facts import LogAnswer
from vegasdice.service.moving import Belongings
from vegasdice.service.ports import Answer
from vegasdice.service.reviews import Working
from vegasdice.service.routes.sheets import SheetAnswer
from vegasdice.service.routing import ROUTES, Call
from vegasdice.tables.home import Home
from vegasdice.tables.messages import Message
from vegasdice.tables.updates import Sent

IN_ANSWERS = (Belongings, Home, LogAnswer, Progress, Reviewed, SheetAnswer, Working)
"""What routes send in an `Answer` or a refusal, and so have in no annotation."""
hints = [hint for route in ROUTES for hint in get_type_hints(route.handler).values()]
parts = [part for hint in hints for part in (hint, *get_args(hint)) if is_dataclass(part)]
kinds = {kind.__name__: kind for kind in (*parts, *IN_ANSWERS) if isinstance(kind, type)}
fields = [(name, kind) for name, kind in sorted(kinds.items()) if kind not in (Answer, Call)]
Protocol = make_dataclass("Protocol", [("message", Message), ("sent", Sent), *fields])

WHOLE = (
    *("Draft", "DraftSpot", "DraftTile", "Event", "GameSummary", "Hint", "KeptGames", "Options"),
    *("OwnPace", "Reason", "Restored", "Score", "Taking", "Weighed", "You"),
)
"""What the server sends always has every field, defaults or not."""

schema = TypeAdapter(Protocol).json_schema()
for name, definition in schema["$defs"].items():
    definition.pop("description", None)
    for field in definition["properties"].values():
        field.pop("title", None)
    if name in WHOLE:
        definition["required"] = list(definition["properties"])
print(json.dumps(schema))
