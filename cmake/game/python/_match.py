"""One game, with its history."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from ctypes import byref, c_int32
from typing import TYPE_CHECKING, SupportsIndex, cast

from . import _native
from ._native import NOBODY, ask, call, int32
from ._rules import Rules, listed, rules_for
from ._types import Files, History, Legend, Move, News, Obstacle, Standing, View

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def _seat(player: SupportsIndex) -> int:
    if int32(player) == NOBODY:
        raise _native.Refused("there is no seat -1: they count from 0")
    return int32(player)


def _viewer(viewer: SupportsIndex | None) -> int:
    return NOBODY if viewer is None else _seat(viewer)


class Match(_native.Owner):
    """One game. With no seed, its chance comes from a secret key.

    Seats count from 0. Where `player` is optional it is the one to move, and elsewhere None is a spectator.
    Whatever raises an error has changed nothing.
    """

    notes: list[str]
    """What whoever loaded the match should be told, such as that its cards have changed since."""

    def __init__(
        self,
        decks: Files | None = None,
        cards: Files | None = None,
        seed: int | None = None,
        *,
        game: int = 0,
        rules: str | Rules | None = None,
    ) -> None:
        loaded = rules_for(rules, cards)
        self._open("start", loaded._handle, _native.options(decks=listed(decks), seed=seed, game=game))
        self.notes = []

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], *, cards: Files | None = None, rules: str | Rules | None = None
    ) -> Match:
        """Goes on from the file of a save, or from the end of a record."""
        return cls._loaded("load_file", rules_for(rules, cards), _native.c_string(path))

    @classmethod
    def loads(cls, text: str | bytes, *, cards: Files | None = None, rules: str | Rules | None = None) -> Match:
        """The same from its text."""
        data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
        return cls._loaded("load", rules_for(rules, cards), data, len(data))

    @classmethod
    def _loaded(cls, function: str, rules: Rules, *arguments: object) -> Match:
        match = cls.__new__(cls)
        match.notes = json.loads(match._open(function, rules._handle, *arguments))
        return match

    def save(self, path: str | os.PathLike[str] | None = None) -> str:
        """The match as JSON text, which is also written to `path` if there is one. It holds every secret."""
        return self._store("save", path)

    def record(self, path: str | os.PathLike[str] | None = None) -> str:
        """The same for its opening and all its moves."""
        return self._store("record", path)

    def _store(self, function: str, path: str | os.PathLike[str] | None) -> str:
        if path is not None:
            call(function, self._handle, _native.c_string(path))
        return call(function, self._handle, None)

    def reload(self, rules: Rules) -> list[str]:
        """Goes on with other cards, and names those of the match that have changed."""
        return cast(list[str], ask("reload", self._handle, rules._handle))

    @property
    def to_move(self) -> int | None:
        """The first of those who may move, or None once the match is over."""
        player = c_int32()
        call("to_move", self._handle, byref(player))
        return None if player.value == NOBODY else player.value

    @property
    def over(self) -> bool:
        return self.to_move is None

    @property
    def winners(self) -> list[int]:
        return self.standing()["winners"]

    def standing(self) -> Standing:
        """What anybody may know of how the match stands."""
        return cast(Standing, ask("standing", self._handle))

    def view(self, player: SupportsIndex | None) -> View:
        """All that a player or a spectator may know."""
        return cast(View, ask("view", self._handle, _viewer(player)))

    def board(self, player: SupportsIndex | None) -> str:
        """The board, as the terminal shows it to a player."""
        return call("board", self._handle, _viewer(player))

    def subscribe(self, player: SupportsIndex | None) -> None:
        """From now on, keeps what a player sees happen."""
        call("subscribe", self._handle, _viewer(player))

    def news(self, player: SupportsIndex | None) -> News:
        """Hands over a player's reports and story since the last call."""
        return cast(News, ask("news", self._handle, _viewer(player)))

    def moves(self, player: SupportsIndex | None = None) -> list[Move]:
        """A player's legal moves, with their cards in the ids of that player's view."""
        return cast(list[Move], ask("moves", self._handle, self._player(player), None))

    def obstacles(self, player: SupportsIndex | None = None) -> list[Obstacle]:
        """Moves that a player might try, and why each is refused."""
        return cast(list[Obstacle], ask("obstacles", self._handle, self._player(player)))

    def suggest(self, bot: str = "mcts", player: SupportsIndex | None = None) -> int:
        """The index of a bot's move: "random", "mcts", "mcts:PLAYOUTS" or one of the game's own."""
        index = c_int32()
        call("suggest", self._handle, self._player(player), _native.c_string(bot), byref(index))
        return index.value

    def apply(self, index: SupportsIndex, player: SupportsIndex | None = None) -> None:
        """Makes the move at an index of `moves()`."""
        call("apply", self._handle, self._player(player), int32(index))

    def submit(self, action: Mapping[str, object], player: SupportsIndex | None = None) -> None:
        """Makes a move from its action, or says why it is refused."""
        call("submit", self._handle, self._player(player), _native.as_json(action))

    def concede(self, player: SupportsIndex) -> None:
        call("concede", self._handle, _seat(player))

    def undo(self, player: SupportsIndex, *, anyway: bool = False) -> None:
        """Takes back a player's last move, and all since. It refuses if that revealed something."""
        call("undo", self._handle, _seat(player), bool(anyway))

    def history(self) -> History:
        """How many moves have been made, and taken back. Secret picks count too, so do not tell the players."""
        made, undone = c_int32(), c_int32()
        call("history", self._handle, byref(made), byref(undone))
        return History(made.value, undone.value)

    def seek(self, moves: SupportsIndex) -> None:
        """Goes back, or forward again, to where this many moves had been made."""
        call("seek", self._handle, int32(moves))

    def legend(self) -> Legend:
        """What each place of an observation, and each action, stands for."""
        return cast(Legend, ask("shape_of", self._handle, None))

    def observe(self, player: SupportsIndex) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """A player's observation and mask, as `VectorEnv` gives them."""
        import numpy as np

        shape = _native.shape_of(self._handle)
        observation = np.empty(shape.features, np.float32)
        mask = np.empty(shape.actions, np.bool_)
        arrays = (observation.ctypes.data, shape.features, mask.ctypes.data, shape.actions)
        call("observe", self._handle, _seat(player), *arrays)
        return observation, mask

    def act(self, action: SupportsIndex, player: SupportsIndex | None = None) -> None:
        """Makes the move that has this place in the mask."""
        call("act", self._handle, self._player(player), int32(action))

    def _player(self, player: SupportsIndex | None) -> int:
        return _viewer(self.to_move if player is None else player)
