"""The public surface is what `docs/promises.md` says it is, and no more."""

import json
import re
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import httpx
import pytest
import typer.main

from tools.harness.server import vegas
from vegasdice import Game
from vegasdice.cli import app
from vegasdice.envs.pettingzoo import env
from vegasdice.words import read_catalogue

DOCS = Path(__file__).parents[1] / "docs"
FORMATS = Path(__file__).parent / "fixtures/formats"


def table(page, heading):
    """The rows of the first table under a heading, each cell as the names quoted in it."""
    section = (DOCS / page).read_text("utf-8").split(f"\n## {heading}\n")[1]
    rows = re.search(r"(?:^\|.*\n)+", section, re.MULTILINE)[0].splitlines()[2:]
    assert rows
    return [[re.findall("`([^`]+)`", cell) for cell in row.split("|")[1:-1]] for row in rows]


def members(heading):
    names = (name for row in table("python.md", heading) for name in row[0])
    return {name.removeprefix("Game.").partition("(")[0] for name in names}


def test_python_names():
    for (module,), names, _ in table("promises.md", "Python"):
        if module.endswith("openspiel") and not find_spec("pyspiel"):
            continue
        imported = import_module(module)
        assert sorted(imported.__all__) == sorted(names)
        assert all(getattr(imported, name) for name in names)


def test_python_members():
    game = Game("royale")
    assert {name for name in dir(game) if not name.startswith("_")} == members("`Game`")
    assert members("Bots and views") <= set(dir(game.view()))


def test_commands_and_flags():
    group = typer.main.get_command(app)
    commands = {"vegas": group} | {
        f"vegas {name}": command for name, command in group.commands.items()
    }
    flags = {
        name: {flag for param in command.params for flag in param.opts if flag.startswith("-")}
        for name, command in commands.items()
    }
    assert flags == {name: set(told) for (name,), told in table("promises.md", "Commands")}


def test_the_promised_route(shared_server):
    assert httpx.get(f"{shared_server.url}api/health", trust_env=False).json()["status"] == "ok"


@pytest.mark.parametrize(
    ("edition", "actions", "numbers"),
    [("classic", 6, 133), ("royale", 208, 367), ("boulevard", 6, 133)],
)
def test_trained_models_keep_their_shapes(edition, actions, numbers):
    table = env(edition)
    agent = table.possible_agents[0]
    assert table.action_space(agent).n == actions
    assert table.observation_space(agent)["observation"].shape == (numbers,)


def test_every_stored_format_has_its_fixture():
    listed = {name for row in table("promises.md", "Stored formats") for name in row[-1]}
    assert listed == {path.name for path in FORMATS.iterdir()}


@pytest.mark.parametrize("name", ["log-1.csv", "log-1.xlsx"])
def test_an_exported_sheet_of_version_1_opens_whole(name):
    done = vegas("score", FORMATS / name, "--json")
    assert done.stderr == ""
    assert json.loads(done.stdout) == {
        "players": [
            {"name": "민아", "money": 160_000, "notes": 2},
            {"name": "=1+1", "money": 160_000, "notes": 3},
        ],
        "winners": ["민아"],
    }


def test_the_manual_lists_every_kind_of_event():
    listed = {kind for _, kinds in table("python.md", "Events") for kind in kinds}
    worded = {key[6:] for key in read_catalogue("en") if key.startswith("event.")}
    # These two are a table's, and no game's.
    worded -= {"time_up", "taken_over"}
    assert listed == {kind for kind in worded if not kind.endswith((".hidden", ".neutral"))}
