"""Many games, stepped in one native call."""

from __future__ import annotations

from collections.abc import Sequence
from ctypes import byref, c_uint64
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._rules import Rules, listed, rules_for
from ._types import Files, Legend


class Step(NamedTuple):
    """A row for each game. One that has just ended shows its rewards, and the first decision of the next."""

    observations: NDArray[np.float32]
    """What the player to move may know."""
    masks: NDArray[np.bool_]
    """Which actions are legal."""
    players: NDArray[np.int32]
    """Who is to move."""
    rewards: NDArray[np.float32]
    """A column for each seat: from -1 to 1 where a game has just ended, and otherwise 0."""
    terminated: NDArray[np.bool_]
    """The game has just ended."""
    truncated: NDArray[np.bool_]
    """The same, if a limit of the engine ended it."""


class VectorEnv(_native.Owner):
    """`count` games, each of which is dealt afresh as soon as it ends.

    `bots` has a bot or None for each seat, such as `[None, "random"]`. By default the caller plays them all.
    Each step has arrays of its own, unless `copy` is False: that is quicker, and writes over the last step.
    """

    def __init__(
        self,
        count: int,
        decks: Files | None = None,
        cards: Files | None = None,
        seed: int | None = None,
        *,
        bots: Sequence[str | None] | None = None,
        rules: str | Rules | None = None,
        copy: bool = True,
    ) -> None:
        loaded = rules_for(rules, cards)
        options = _native.options(count=count, decks=listed(decks), seed=seed, bots=listed(bots))
        self._open("envs_open", loaded._handle, options)
        self._shape = _native.shape_of(self._handle)
        self._kept = None if copy else self._new_arrays()

    @property
    def count(self) -> int:
        return int(self._shape.games)

    @property
    def seats(self) -> int:
        return int(self._shape.seats)

    @property
    def observation_size(self) -> int:
        return int(self._shape.features)

    @property
    def action_count(self) -> int:
        return int(self._shape.actions)

    @property
    def left_out(self) -> int:
        """How many legal moves have been masked so far, because there was no number left for them."""
        moves = c_uint64()
        _native.call("envs_left_out", self._handle, byref(moves))
        return moves.value

    def legend(self) -> Legend:
        """What each place of an observation, and each action, stands for."""
        return cast(Legend, _native.ask("shape_of", self._handle, None))

    def reset(self, seed: int | None = None) -> Step:
        """Deals every game afresh: the first games of `seed`, or with none, the next ones."""
        return self._fill("envs_reset", _native.options(seed=seed))

    def step(self, actions: ArrayLike) -> Step:
        """Takes one action in each game. If any is not legal, no game moves."""
        given = np.asarray(actions)
        if given.shape != (self.count,) or given.dtype.kind not in "iu":
            raise _native.Refused(f"give {self.count} integers, not an array {given.shape} of {given.dtype}")
        narrow = np.ascontiguousarray(given, np.int32)
        if narrow is not given and (narrow != given).any():
            raise _native.Refused(f"action {given[narrow != given][0]} is out of range")
        return self._fill("envs_step", narrow.ctypes.data)

    def sample(self) -> NDArray[np.int32]:
        """A legal action for each game, each equally likely."""
        actions = np.empty(self.count, np.int32)
        _native.call("envs_sample", self._handle, actions.ctypes.data, self.count)
        return actions

    def _fill(self, function: str, argument: object) -> Step:
        step, arrays = self._kept or self._new_arrays()
        _native.call(function, self._handle, argument, byref(arrays))
        return step

    def _new_arrays(self) -> tuple[Step, _native.Arrays]:
        count = self.count
        step = Step(
            np.empty((count, self.observation_size), np.float32),
            np.empty((count, self.action_count), np.bool_),
            np.empty(count, np.int32),
            np.empty((count, self.seats), np.float32),
            np.empty(count, np.bool_),
            np.empty(count, np.bool_),
        )
        return step, _native.Arrays(self._shape, *(array.ctypes.data for array in step))
