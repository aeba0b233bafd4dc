"""Files that commands write. None takes another's place unasked, or before it is whole.

Call `check_output` before the work, so that a refusal costs nothing, and write after it.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from .errors import VegasError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Puts the system's refusal into words."""
    try:
        yield
    except OSError as error:
        raise VegasError("unwritable", file=str(path), cause=error.strerror) from None


def check_output(path: Path, force: bool) -> None:
    """Refuse a file that is there already, or that cannot be written. It changes nothing."""
    with writing(path):
        if _is_stream(path):
            return
        if path.is_file() and not force:
            raise VegasError("file_exists", file=str(path))
        if path.exists():
            path.open("a").close()
        TemporaryFile(dir=next(filter(Path.exists, path.resolve().parents))).close()


@contextmanager
def new_file(path: Path, force: bool) -> Iterator[Path]:
    """Gives a draft to write to, which becomes `path` only if the block ends well."""
    check_output(path, force)
    with writing(path):
        if _is_stream(path):
            yield path
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".vegas-", dir=target.parent) as folder:
            draft = Path(folder, target.name)
            yield draft
            # Another program may have taken the name meanwhile.
            check_output(path, force)
            draft.replace(target)


def write_text(path: Path, text: str, force: bool) -> None:
    with new_file(path, force) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


def copy_folder(source: Path, folder: Path, force: bool) -> None:
    """Copy the files of `source` into `folder`, or none if one of them is refused."""
    names = sorted(file.relative_to(source) for file in source.rglob("*") if file.is_file())
    for name in names:
        check_output(folder / name, force)
    for name in names:
        with new_file(folder / name, force) as draft:
            shutil.copyfile(source / name, draft)


def _is_stream(path: Path) -> bool:
    """A terminal or a pipe, such as /dev/stdout, has nothing to lose."""
    return path.is_char_device() or path.is_fifo()
