"""How a server was asked to run."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

if TYPE_CHECKING:
    from ...bots.external import BotSource


@dataclass(frozen=True)
class Settings:
    data: Path
    host: str = "127.0.0.1"
    port: int | None = None
    share: bool = False
    share_on: list[str] = field(default_factory=list)
    public_url: str | None = None
    allowed_hosts: list[str] = field(default_factory=list)
    forget_after_days: int | None = None
    bots: "dict[str, BotSource]" = field(default_factory=dict)
    """The owner's own, by the names that tables may use."""
    open_to_all: bool = False
    push_services: list[str] = field(default_factory=list)

    @property
    def public_origin(self) -> str | None:
        url = urlsplit(self.public_url or "")
        netloc = url.netloc.lower().removesuffix(":443" if url.scheme == "https" else ":80")
        return f"{url.scheme}://{netloc}" if netloc else None
