"""All that one running server holds."""

from starlette.requests import HTTPConnection

from ..storage.database import connect, setting
from ..storage.households import Device, find_device
from . import limits
from .analyst import Analyst
from .ledger import Ledger
from .limits import Limiter, Refused
from .network import Network
from .reviews import Reviews
from .rooms import Rooms
from .settings import Settings


class Unknown(Refused):
    status = 401


class House:
    def __init__(self, settings: Settings, network: Network) -> None:
        self.settings = settings
        self.network = network
        self.ledger = Ledger(connect(settings.data), connect(settings.data))
        self.rooms = Rooms(self.ledger)
        # Cookies ignore ports, so two servers on one machine need different names for theirs.
        self.cookie = f"vegas_{setting(self.ledger.reader, 'instance')}"
        self.wrong_codes = Limiter(limits.WRONG_CODES)
        self.new_tables = Limiter(limits.NEW_TABLES)
        self.new_logs = Limiter(limits.NEW_LOGS)
        self.renames = Limiter(limits.RENAMES)
        self.analyst = Analyst()
        self.reviews = Reviews(self.analyst)
        self.analyses = Limiter(limits.ANALYSES)
        self.new_devices = Limiter(limits.NEW_DEVICES)

    def known_device(self, connection: HTTPConnection) -> Device | None:
        token = connection.cookies.get(self.cookie)
        return find_device(self.ledger.reader, token) if token else None

    def device(self, connection: HTTPConnection) -> Device:
        if device := self.known_device(connection):
            return device
        raise Unknown("unknown_device")


def house_of(connection: HTTPConnection) -> House:
    house: House = connection.app.state.house
    return house


def address_of(connection: HTTPConnection) -> str:
    """Only limits go by address. Rights never do."""
    return connection.client.host if connection.client else ""
