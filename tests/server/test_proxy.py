"""Two households behind nginx, with TLS and a sub-path, set up by the recipe in the docs."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tools.harness.browser import Person
from tools.harness.server import Device, Server
from vegasdice.service import service  # noqa: F401
from vegasdice.service.routing import ROUTES

from .conftest import gather, play_shared

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
RECIPE = Path(__file__).parents[2] / "docs/hosting.md"

pytestmark = pytest.mark.skipif(not NGINX and not os.environ.get("CI"), reason="needs nginx")


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    with behind_nginx(tmp_path_factory.mktemp("nginx"), "--open") as (url, tls, _):
        yield url, tls


@contextmanager
def behind_nginx(folder, *flags, https=True):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http{'s' * https}://127.0.0.1:{port}/vegas/"
    make_certificate = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem"
    subject = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        f"{make_certificate} {subject}".split(), cwd=folder, check=True, capture_output=True
    )
    with Server(folder / "data", "--public-url", url, *flags) as server:
        recipe = re.search(r"```nginx\n(.*?)```", RECIPE.read_text("utf-8"), re.DOTALL)[1]
        temporary = "".join(
            f"{kind}_temp_path {folder}/{kind};"
            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (folder / "nginx.conf").write_text(
            f"""daemon off; master_process off; pid {folder}/pid; events {{}}
            http {{ access_log off; {temporary} server {{
                listen 127.0.0.1:{port} {"ssl" * https};
                ssl_certificate cert.pem; ssl_certificate_key key.pem;
                {recipe.replace("7777", str(server.port))}
            }} }}"""
        )
        with subprocess.Popen([NGINX, "-e", "stderr", "-c", folder / "nginx.conf"]) as nginx:
            while not (folder / "pid").exists():
                assert nginx.poll() is None
                time.sleep(0.05)
            try:
                yield url, ssl.create_default_context(cafile=folder / "cert.pem"), server
            finally:
                nginx.terminate()


def test_the_recipe_passes_the_largest_body_that_we_take(proxy):
    url, tls = proxy
    most = max(route.most_bytes for route in ROUTES)
    device = Device(url, tls=tls)
    assert device.http.post("backup", content=b"{}".ljust(most)).json()["added"] == 0
    assert device.http.post("backup", content=b"{}".ljust(most + 1)).status_code == 413


def test_two_households_see_nothing_of_each_other(proxy):
    url, tls = proxy
    (ours, _), pages = gather(url, "Mina", "Joon", tls=tls, options={"rounds": 1})
    theirs, table = Device(url, tls=tls), pages[0].table["id"]
    own = theirs.new_table("Sora", "easy")
    assert [table["id"] for table in theirs.hello()["tables"]] == [own]
    assert [table["id"] for table in ours.hello()["tables"]] == [table]
    assert theirs.open(table).heard[0]["code"] == "no_table"
    assert theirs.http.get(f"tables/{table}/record").status_code == 404
    assert theirs.http.delete(f"tables/{table}").status_code == 404
    assert theirs.http.post("share").status_code == 403
    assert play_shared(pages, lambda table: table["ending"])[1].table["ending"]


def test_a_guest_cannot_delete_the_table_or_see_the_hosts_others(proxy):
    url, tls = proxy
    (host, guest), pages = gather(url, "Mina", "Joon", tls=tls)
    host.new_table("Mina", "easy")
    assert [table["id"] for table in guest.hello()["tables"]] == [pages[0].table["id"]]
    assert guest.http.delete(f"tables/{pages[0].table['id']}").status_code == 403


def test_a_browser_plays_under_the_sub_path(proxy, browser):
    url, _ = proxy
    # No service worker is ever fetched with a certificate that signs itself.
    person = Person(browser, ignore_https_errors=True, service_workers="block")
    person.visit(url.rstrip("/"))
    person.tap("New game")
    person.tap("Add a bot")
    person.tap("Invite phones")
    assert person.page.get_by_label("Link to share").input_value().startswith(f"{url}#/join/")
    person.tap("Start")
    person.play(moves=2)
    (cookie,) = person.context.cookies()
    assert (cookie["secure"], cookie["path"], person.errors) == (True, "/vegas/api", [])
    person.context.close()
