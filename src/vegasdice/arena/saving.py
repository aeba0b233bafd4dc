"""Where a match's report, records and list of games go."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from ..errors import VegasError
from ..outputs import check_output, new_file, write_text, writing
from . import files
from .batch_runners import Played
from .match import Batch, Match
from .report import report_of
from .running import Outcome


class ArenaFiles(ExitStack):
    """All are checked at once, and none is touched until some games have been played."""

    def __init__(
        self,
        matches: Sequence[Match],
        report: Path | None = None,
        records: Path | None = None,
        csv: Path | None = None,
        *,
        force: bool,
    ) -> None:
        super().__init__()
        self._first, self._records, self._csv, self._force = matches[0], records, csv, force
        self._report = report
        self._draft: Path | None = None
        paths = [path.resolve() for path in (report, records, csv) if path]
        if len(set(paths)) < len(paths):
            raise VegasError("arena_same_file")
        for path in filter(None, (report, csv)):
            check_output(path, force)
        if records:
            if self._first.games > files.MOST_RECORDS:
                raise VegasError("arena_records_many", most=f"{files.MOST_RECORDS:,}")
            if not force and any(files.records_in(records)):
                raise VegasError("arena_records_there", folder=str(records))
            check_output(files.record_path(records, files.PREFIXES[0], 0), force)

    def save(self, outcome: Outcome, batch: Batch, played: Played) -> None:
        prefix = files.PREFIXES[outcome.match is not self._first]
        if outcome.match is self._first and not batch.start:
            self._begin()
        for game, record in enumerate(played.records, batch.start):
            assert self._records
            path = files.record_path(self._records, prefix, game)
            with writing(path), path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(record)
        if self._csv and self._draft:
            with writing(self._csv):
                files.add_to_csv(self._draft, outcome.match, prefix, batch.start, played.rows)

    def save_report(self, outcomes: Sequence[Outcome]) -> None:
        played = [outcome for outcome in outcomes if outcome.tally.games]
        if self._report and played:
            write_text(self._report, report_of(played), self._force)

    def _begin(self) -> None:
        if self._csv:
            self._draft = self.enter_context(new_file(self._csv, self._force))
            with writing(self._csv):
                files.start_csv(self._draft, len(self._first.bots))
        if self._records:
            with writing(self._records):
                self._records.mkdir(parents=True, exist_ok=True)
                # Or else a longer match's last games would pass for this one's.
                for path in list(files.records_in(self._records)) * self._force:
                    path.unlink()
