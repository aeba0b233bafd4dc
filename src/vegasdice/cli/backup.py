from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument

from ..errors import VegasError
from ..outputs import check_output, new_file
from ..words import say
from .options import Data, Force


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help=say("help.backup.file"))],
    force: Force = False,
    data: Data = None,
) -> None:
    from ..storage.backup import back_up
    from ..storage.database import FILE, connect, data_folder

    folder = data_folder(data)
    if not (folder / FILE).exists():
        raise VegasError("no_data", folder=str(folder))
    if file.resolve() in [(folder / f"{FILE}{end}").resolve() for end in ("", "-wal", "-shm")]:
        raise VegasError("backup_over_itself", file=str(file))
    check_output(file, force)
    # Only a checked copy gets the name, so whatever has the name can be trusted.
    with closing(connect(folder)) as db, new_file(file, force) as draft:
        back_up(db, draft, file)
    print(say("cli.backed_up", file=str(file), name=FILE))
