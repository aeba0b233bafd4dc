"""Learning environments. Each of `gymnasium`, `pettingzoo` and `openspiel` needs its own extra.

Where Gymnasium is installed, importing this registers `VegasDice-v0`.
"""

from importlib.util import find_spec

from .policy import PolicyBot

if find_spec("gymnasium"):
    from . import gymnasium  # noqa: F401

__all__ = ["PolicyBot"]
