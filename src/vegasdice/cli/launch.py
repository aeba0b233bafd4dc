from typing import Annotated

from typer import Context, Exit, Option

from ..words import say
from .options import Data, Port, Share, ShareOn


def launch(
    context: Context,
    port: Port = None,
    data: Data = None,
    share: Share = False,
    share_on: ShareOn = None,
    no_browser: Annotated[bool, Option("--no-browser", help=say("help.no_browser"))] = False,
    version: Annotated[bool, Option("--version", help=say("help.version"))] = False,
) -> None:
    if version:
        from importlib import metadata

        print(metadata.version("vegas-dice"))
        raise Exit
    if command := context.invoked_subcommand:
        # An option given before a command means the same as after it.
        given = {"port": port, "data": data, "share": share, "share_on": share_on}
        context.default_map = {command: {name: value for name, value in given.items() if value}}
        return

    from ..hosts.server.settings import Settings
    from ..storage.database import data_folder
    from .serving import run_server

    settings = Settings(data_folder(data), port=port, share=share, share_on=share_on or [])
    run_server(settings, for_owner=True, open_browser=not no_browser)
