"""What a module or a tile derives from. `hooks.py` lists what it can do."""

from typing import TypeAlias

from .hooks import Hooks
from .table import Table

Plugin: TypeAlias = Hooks[Table]
