"""Prints the JSON Schema of the server's messages, from which the client's types are generated."""

import json
from dataclasses import dataclass

from pydantic import TypeAdapter

from vegasdice.server.messages import Message, NewTable
from vegasdice.server.reviews import Reviewed
from vegasdice.server.updates import DoorKey, Home, Lesson, Sent, TableId


@dataclass
class Protocol:
    message: Message
    sent: Sent
    new_table: NewTable
    home: Home
    table_id: TableId
    door_key: DoorKey
    lesson: Lesson
    reviewed: Reviewed


schema = TypeAdapter(Protocol).json_schema()
for name, definition in schema["$defs"].items():
    definition.pop("description", None)
    for field in definition["properties"].values():
        field.pop("title", None)
    # What the server sends always has every field, defaults or not.
    if name in ("Event", "Options", "Reason", "Taking"):
        definition["required"] = list(definition["properties"])
print(json.dumps(schema))
