"""A page may stay open while its server is upgraded."""

from starlette.requests import HTTPConnection

from ...tables.refusals import Refused
from ...words import say, speaking
from .client_files import client_protocol


def outdated(connection: HTTPConnection, protocol: str) -> Refused | None:
    """The refusal for a page that was built for other messages than ours."""
    spoken = connection.headers.get("vegas-protocol") or connection.query_params.get("protocol")
    if spoken == protocol:
        return None
    if spoken:
        # The client's files are served as they are now, which may be newer than this process.
        return Refused("server_outdated" if spoken == client_protocol() else "outdated")
    # A page of ours names its origin on a socket and on a change, but never on a GET.
    if "origin" not in connection.headers or connection.scope.get("method") == "GET":
        return None
    # A browser's page that names no protocol has no words for this, so they go as another's facts.
    with speaking("ko"):
        korean = say("error.outdated")
    with speaking("en"):
        return Refused("in_file", file="Vegas Dice", cause=f"{say('error.outdated')} {korean}")
