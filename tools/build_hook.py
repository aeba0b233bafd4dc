"""Builds the browser client into every wheel, so that a wheel needs Python alone."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

client = runpy.run_path(str(Path(__file__).with_name("client.py")))


class ClientHook(BuildHookInterface):  # type: ignore[misc]
    def dependencies(self) -> list[str]:
        return [] if client["has_node"]() else [client["NODE_PACKAGE"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        client["install"](for_development=False)
        client["npm"]("run", "--silent", "build")
