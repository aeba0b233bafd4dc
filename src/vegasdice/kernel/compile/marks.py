"""Marks on the kernel's functions, which say how to compile them.

A marked function stays plain Python. `jit.py` compiles a copy of it, when an entry is first called.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

OPTIONS: dict[Callable[..., Any], dict[str, bool]] = {}
TWINS: dict[Callable[..., Any], object] = {}


@dataclass(frozen=True)
class Intrinsic:
    """Stands for the thing of this name in `intrinsics.py`."""

    name: str


def inlined(function: F) -> F:
    """Merged into each compiled caller."""
    OPTIONS[function] = {"forceinline": True}
    return function


def called(function: F) -> F:
    """Too large to merge into each compiled caller."""
    OPTIONS[function] = {}
    return function


def compiled_as(twin: object) -> Callable[[F], F]:
    """Compiled callers get `twin` in its place, which must give the same results."""

    def mark(function: F) -> F:
        TWINS[function] = twin
        return function

    return mark


def instruction(function: F) -> F:
    """Compiled callers get the intrinsic of the same name."""
    return compiled_as(Intrinsic(function.__name__))(function)
