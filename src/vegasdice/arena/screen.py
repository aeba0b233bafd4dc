"""A match in the terminal: its result, and on standard error its progress and forfeits."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO
from typing import TextIO

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Column, Table

from ..describe import describe_view
from ..position import position_of
from ..words import money, plain, say
from .batch_runners import Played
from .match import Batch, Match
from .running import Outcome, Watcher
from .summary import (
    figures_in_words,
    in_interval,
    percent,
    rules_in_words,
    summary_of,
    tile_figures,
)
from .tally import Forfeit

_LEAST_NAME = 16


def _console(file: TextIO | None = None, *, stderr: bool = False) -> Console:
    return Console(
        file=file, stderr=stderr, force_jupyter=False, markup=False, emoji=False, highlight=False
    )


@contextmanager
def showing_progress(match: Match) -> Iterator[Watcher]:
    console, told = _console(stderr=True), set()
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeRemainingColumn()
    quiet = not console.is_terminal
    progress = Progress(*columns, console=console, transient=True, redirect_stdout=False)
    task = progress.add_task(say("arena.getting_ready"), total=None)

    def watch(outcome: Outcome, batch: Batch, played: Played) -> None:
        tally = outcome.tally
        for kind, forfeit in reversed(played.tally.examples.items()):
            if kind not in told:
                told.add(kind)
                console.print(_forfeit(match, forfeit), soft_wrap=True)
        rates = [percent(tally.of_bot(bot).rate) for bot in range(len(match.bots))]
        text = say("arena.progress", done=f"{tally.games:,}", rates=" : ".join(rates))
        progress.update(task, description=text, completed=tally.games, total=match.games)

    if quiet:
        yield watch
        return
    with progress:
        yield watch


def _forfeit(match: Match, forfeit: Forfeit) -> str:
    who, cause = match.labels[forfeit.bot], str(forfeit.failure)
    lines = [say("arena.forfeit", who=who, game=forfeit.game + 1, cause=cause)]
    lines += [f"  | {plain(line)}" for line in forfeit.failure.last_words]
    return "\n".join(
        [*lines, describe_view(forfeit.view), json.dumps(position_of(forfeit.view)), ""]
    )


def _show_table(console: Console, kind: str, heads: list[str], rows: dict[str, list[str]]) -> None:
    titles = [say(f"arena.{head}") for head in heads]
    widths = [max(map(cell_len, column)) + 3 for column in zip(titles, *rows.values(), strict=True)]
    if sum(widths) + min(_LEAST_NAME, max(map(cell_len, rows))) > console.width:
        # A table would squeeze out the names, so each gets its own line.
        for name, cells in rows.items():
            console.print(name, style="bold", soft_wrap=True)
            console.print(
                *(f"  {title}: {cell}" for title, cell in zip(titles, cells, strict=True)), sep="\n"
            )
        console.print()
        return
    columns = [Column(title, justify="right", no_wrap=True) for title in titles]
    names = Column(say(f"arena.{kind}"), overflow="fold")
    table = Table(names, *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name, cells in rows.items():
        table.add_row(name, *cells)
    console.print(table, "")


def show_outcome(outcome: Outcome, file: TextIO | None = None) -> None:
    console, match, summary = _console(file), outcome.match, summary_of(outcome)
    games = summary["games"]
    console.print(rules_in_words(match), style="bold", soft_wrap=True)
    if games:
        forfeits = any(bot["forfeits"] for bot in summary["bots"])
        heads = ["win_rate", "interval", "mean_money", "forfeits"][: 3 + forfeits]
        rows = {
            label: [
                percent(bot["win_rate"], games),
                in_interval(bot, games),
                money(round(bot["mean_money"])),
                f"{bot['forfeits']:,}",
            ][: len(heads)]
            for label, bot in zip(match.labels, summary["bots"], strict=True)
        }
        _show_table(console, "bot", heads, rows)
        if summary["tiles"]:
            figures = {
                say(f"tile.{tile['id']}.name"): tile_figures(tile) for tile in summary["tiles"]
            }
            heads = [f"tile.{key}" for key in next(iter(figures.values()))]
            _show_table(console, "tile", heads, {k: [*row.values()] for k, row in figures.items()})
            console.print(say("arena.tile.about"), "", sep="\n")
    console.print("\n".join(figures_in_words(outcome, summary)), soft_wrap=True)


def text_of(outcome: Outcome) -> str:
    text = StringIO()
    show_outcome(outcome, text)
    return text.getvalue()
