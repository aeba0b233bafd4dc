"""The placement game, compiled. It copies the rules, and tests hold it equal to the engine.

Importing this file, `cover` or `warming` loads neither NumPy nor Numba. The others do.
"""

from .cover import POLICIES, WHOLE_WIN, installed, uncovered
from .warming import ready, warm_up

__all__ = ["POLICIES", "WHOLE_WIN", "installed", "ready", "uncovered", "warm_up"]
