"""A page may stay open while its server is upgraded."""

from starlette.requests import HTTPConnection

from ...tables.refusals import Refused
from ...words import say, speaking


def outdated(connection: HTTPConnection, protocol: str) -> Refused | None:
    """The refusal for a page that was built for other messages than ours."""
    spoken = connection.headers.get("vegas-protocol") or connection.query_params.get("protocol")
    if spoken:
        return None if spoken == protocol else Refused("outdated")
    if "origin" not in connection.headers:
        return None
    # A browser's page that names no protocol has no words for this, so they go as another's facts.
    with speaking("ko"):
        korean = say("error.outdated")
    with speaking("en"):
        return Refused("in_file", file="Vegas Dice", cause=f"{say('error.outdated')} {korean}")
