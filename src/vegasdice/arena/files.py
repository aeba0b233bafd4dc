"""Where a match's report and records go. Both are checked before any game is played."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from ..errors import VegasError

MOST_RECORDS = 100_000


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise VegasError("arena_write", file=str(path), cause=error.strerror) from None


def check_report(path: Path) -> None:
    with writing(path), path.open("a") if path.exists() else TemporaryFile(dir=path.parent):
        pass


def check_records(folder: Path, games: int) -> None:
    if games > MOST_RECORDS:
        raise VegasError("arena_records_many", most=f"{MOST_RECORDS:,}")
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        if any(folder.glob("game-*.jsonl")) or any(folder.glob("compared-*.jsonl")):
            raise VegasError("arena_records_there", folder=str(folder))


def save_records(folder: Path, prefix: str, start: int, records: Sequence[str]) -> None:
    for number, record in enumerate(records, start + 1):
        with writing(path := folder / f"{prefix}-{number:06}.jsonl"):
            path.write_text(record, encoding="utf-8", newline="\n")
