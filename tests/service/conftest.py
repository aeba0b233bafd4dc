import random
import secrets
from pathlib import Path

import pytest

from tools.harness.service import LocalHost
from vegasdice.service.devices import make_key
from vegasdice.storage.keys import OWNER
from vegasdice.storage.store import Transaction

FORMATS = Path(__file__).parents[1] / "fixtures/formats"
DAY = 24 * 3600
SHORT = {"options": {"rounds": 1, "dice": 3}}


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Tables draw their seeds and ids from this."""
    luck = random.Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda count: luck.randbytes(count).hex())


@pytest.fixture
def host(tmp_path):
    with LocalHost(tmp_path / "data") as host:
        yield host


def owners_key(host):
    rows = Transaction(host.service.app.store)
    key = make_key(rows, OWNER, host.clock.now())
    host.run(rows.commit())
    return key
