"""A match as a PettingZoo environment, in which agents take turns."""

from __future__ import annotations

import functools
import importlib.util
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypedDict

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._match import Match
from ._rules import Rules, listed, rules_for
from ._types import Files

if TYPE_CHECKING:
    import gymnasium

# PettingZoo's wrappers ask for its base class, but nothing else here needs it.
if TYPE_CHECKING or importlib.util.find_spec("pettingzoo") is None:
    _Base = object
else:
    from pettingzoo import AECEnv as _Base


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class Env(_Base):
    """PettingZoo's AEC API. The agents are `player_0`, `player_1` and so on, and `match` is the game in hand."""

    def __init__(
        self,
        decks: Files | None = None,
        cards: Files | None = None,
        seed: int | None = None,
        *,
        rules: str | Rules | None = None,
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        modes = ["ansi", "human"]
        if render_mode is not None and render_mode not in modes:
            raise _native.Refused(f"render_mode is ansi, human or None, not {render_mode!r}")
        self.metadata = {"name": f"{__package__}_v0", "render_modes": modes, "is_parallelizable": False}
        self.render_mode = render_mode
        self._rules = rules_for(rules, cards)
        self._decks = listed(decks)
        self._seed = seed
        self._next_game = 0
        self.match = Match(self._decks, seed=seed, rules=self._rules)
        self._shape = _native.shape_of(self.match._handle)
        self.possible_agents = [f"player_{seat}" for seat in range(self._shape.seats)]
        self._begin()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals the first game of `seed`, or with none, the next game."""
        seed, game = (self._seed, self._next_game) if seed is None else (seed, 0)
        self.match = Match(self._decks, seed=seed, game=0 if seed is None else game, rules=self._rules)
        self._seed, self._next_game = seed, game + 1
        self._begin()

    def step(self, action: SupportsIndex | None) -> None:
        """Moves for `agent_selection`. Once the game is over, each agent leaves with the action None."""
        if not self.agents:
            raise _native.Refused("every agent has left. Call reset.")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            if action is not None:
                raise _native.Refused("the game is over, so the only action is None")
            self._leave(agent)
            return
        if action is None:
            raise _native.Refused(f"{agent} must choose an action")
        self.match.act(action)
        self._select()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        observation, mask = self.match.observe(self._seat_of(agent))
        mask &= agent == self.agent_selection  # Where several may choose at once, they are still asked in turn.
        return {"observation": observation, "action_mask": mask.view(np.int8)}

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        agent = self.agent_selection
        seen = self.observe(agent) if observe else None
        reward = self._cumulative_rewards[agent]
        return seen, reward, self.terminations[agent], self.truncations[agent], self.infos[agent]

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    def render(self) -> str | None:
        """The board as a spectator sees it: printed in the mode "human", and otherwise returned."""
        board = self.match.board(None)
        if self.render_mode != "human":
            return board
        print(board)
        return None

    def close(self) -> None:
        self.match.close()

    def observation_space(self, agent: str) -> gymnasium.spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gymnasium.spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    @functools.cached_property
    def observation_spaces(self) -> dict[str, gymnasium.spaces.Dict]:
        from gymnasium import spaces

        most = np.finfo(np.float32).max
        return {
            agent: spaces.Dict(
                observation=spaces.Box(-most, most, (self._shape.features,), np.float32),
                action_mask=spaces.Box(0, 1, (self._shape.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @functools.cached_property
    def action_spaces(self) -> dict[str, gymnasium.spaces.Discrete[np.int64]]:
        from gymnasium import spaces

        return {agent: spaces.Discrete(self._shape.actions) for agent in self.possible_agents}

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> Env:
        return self

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise _native.Refused(f"there is no agent {agent!r}: they are {', '.join(self.possible_agents)}")
        return self.possible_agents.index(agent)

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def _select(self) -> None:
        player = self.match.to_move
        self.agent_selection = self.agents[player or 0]
        if player is not None:
            return
        standing = self.match.standing()
        self.rewards = dict(zip(self.agents, map(float, standing["rewards"]), strict=True))
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, not standing["cut_short"])
        self.truncations = dict.fromkeys(self.agents, standing["cut_short"])

    def _leave(self, agent: str) -> None:
        self.agents.remove(agent)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        del self._cumulative_rewards[agent], self.terminations[agent], self.truncations[agent], self.infos[agent]
        if self.agents:
            self.agent_selection = self.agents[0]


env = Env
