"""A card game, built with Riffle.

`Match` plays one game and `simulate` a batch. For learning, `env` is a PettingZoo environment and `VectorEnv`
steps many games at once; only those need NumPy. Riffle's manual has the rest, in docs/python.md.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

from ._match import Match
from ._native import Closed, Error, Failure, Refused
from ._rules import Rules, check_deck, describe, simulate
from ._types import Description, Legend, Move, News, Obstacle, Standing, Text, Totals, View

if TYPE_CHECKING:
    from ._aec import Env, env
    from ._vector import Step, VectorEnv
else:

    def __getattr__(name: str) -> object:
        modules = {"Env": "._aec", "env": "._aec", "Step": "._vector", "VectorEnv": "._vector"}
        if name not in modules:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(modules[name], __name__), name)


__all__ = [
    "Closed",
    "Description",
    "Env",
    "Error",
    "Failure",
    "Legend",
    "Match",
    "Move",
    "News",
    "Obstacle",
    "Refused",
    "Rules",
    "Standing",
    "Step",
    "Text",
    "Totals",
    "VectorEnv",
    "View",
    "check_deck",
    "describe",
    "env",
    "simulate",
]
