import pytest

from tools.harness.browser import Person
from tools.harness.server import Server

# Chromium itself logs a connection that fails, which a test that cuts the line asks for.
LINE_CUT = ("WebSocket connection to", "net::ERR_")


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """These tests leave the owner's games unfinished, and a household may have only so many."""
    with Server(tmp_path_factory.mktemp("shared") / "data") as server:
        yield server


@pytest.fixture
def new_person(browser):
    people = []

    def make(size="phone", *, line_is_cut=False, refused=False, **context):
        # Animations nearly double what a move costs, so only the tests that ask have them.
        context.setdefault("reduced_motion", "reduce")
        excused = LINE_CUT * line_is_cut + ("status of 4",) * refused
        people.append((Person(browser, size, **context), excused))
        return people[-1][0]

    yield make
    for person, _ in people:
        person.context.close()
    errors = [
        e for person, excused in people for e in person.errors if not any(x in e for x in excused)
    ]
    assert errors == []


@pytest.fixture
def owner_link(shared_server):
    """It lets one device in."""
    return shared_server.owner_link()


@pytest.fixture
def sit_at(new_person, shared_server):
    """Opens a prepared game of the owner's household."""

    def sit(table, size="phone", **context):
        person = new_person(size, **context).visit(shared_server.owner_link())
        person.page.goto(f"{shared_server.url}#/table/{table}")
        person.page.locator(".table").wait_for()
        return person

    return sit
