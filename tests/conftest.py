import os
import signal

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tools.harness.browser import chromium
from tools.harness.server import Server
from tools.harness.site import StaticServer, build_site, with_relay
from tools.relay import Relay
from vegasdice import kernel

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """For tests that only add households and tables."""
    with Server(tmp_path_factory.mktemp("shared") / "data") as server:
        yield server


@pytest.fixture
def own_server(tmp_path):
    """For tests that stop it, or that need the owner's household to themselves."""
    with Server(tmp_path / "data", "--share-on", "127.0.0.2") as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    """Playwright holds the thread's event loop, which other modules need for themselves."""
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site_root(tmp_path_factory):
    """A folder with the static site on a sub-path. All of pytest's workers share one."""
    base = tmp_path_factory.getbasetemp()
    root = (base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base) / "www"
    with FileLock(f"{root}.lock"):
        if not root.exists():
            build_site(root)
    return root


@pytest.fixture
def site(site_root):
    with StaticServer(site_root) as server:
        yield server


@pytest.fixture
def relay():
    with Relay() as running:
        yield running


@pytest.fixture
def relayed_site(site_root, relay, tmp_path):
    with StaticServer(with_relay(site_root, tmp_path / "www", relay.url), gzip=True) as server:
        yield server


@pytest.fixture(scope="session")
def kernel_ready():
    """So that no test's own patience is spent on compiling."""
    kernel.warm_up()
    assert kernel.ready(600)


# Commands speak the language of whoever runs the tests, unless told otherwise.
os.environ["LANGUAGE"] = "en"
# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Likewise `nohup` and a hang-up.
if os.name != "nt":
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
