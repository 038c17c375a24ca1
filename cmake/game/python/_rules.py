"""A rule set with its cards, and what needs no match."""

from __future__ import annotations

import functools
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, cast

from . import _native
from ._types import Description, File, Files, Text, Totals


def listed(given: File | Sequence[object] | None) -> list[Any] | None:
    """One name or file stands for a list of it."""
    if given is None:
        return None
    if isinstance(given, str | os.PathLike | Text):
        return [given]
    return list(given)


class Rules(_native.Owner):
    """A rule set with its cards. Pass it as `rules=`, so that card files are read only once."""

    def __init__(self, name: str | None = None, *, cards: Files | None = None, sets: Files | None = None) -> None:
        self._open("open", _native.options(rules=name, cards=listed(cards), sets=listed(sets)))


@functools.cache
def _built_in(name: str | None) -> Rules:
    return Rules(name)


def rules_for(rules: str | Rules | None, cards: Files | None) -> Rules:
    if not isinstance(rules, Rules):
        return _built_in(rules) if cards is None else Rules(rules, cards=cards)
    if cards is not None:
        raise _native.Refused("these Rules have their cards already. Give `cards` to Rules().")
    return rules


def describe(*, cards: Files | None = None, rules: str | Rules | None = None) -> Description:
    """The game's players, decks, zones, moves, cards and types."""
    loaded = rules_for(rules, cards)
    return cast(Description, _native.ask("describe", loaded._handle))


def check_deck(deck: File, *, cards: Files | None = None, rules: str | Rules | None = None) -> str:
    """A deck as it was read. If anything is wrong with it, `Refused` says all of that."""
    loaded = rules_for(rules, cards)
    return _native.call("check_deck", loaded._handle, _native.options(deck=deck))


def simulate(
    decks: Files | None = None,
    cards: Files | None = None,
    games: int = 1000,
    seed: int = 1,
    *,
    first: int = 0,
    threads: int = 0,
    bots: str | Sequence[str] | None = None,
    rules: str | Rules | None = None,
    progress: Callable[[int], object] | None = None,
) -> Totals:
    """Plays a batch, as the command `simulate --json` does. `progress` hears how many games are done."""
    loaded = rules_for(rules, cards)
    options = _native.options(
        decks=listed(decks), games=games, seed=seed, first=first, threads=threads, bots=listed(bots)
    )
    errors: list[BaseException] = []

    def go_on(done: int, _context: object) -> bool:
        try:
            if progress is not None:
                progress(done)
        except BaseException as error:
            errors.append(error)
        return not errors

    # On a thread of its own, so that this one can hear Ctrl-C.
    with ThreadPoolExecutor(1) as pool:
        try:
            batch = pool.submit(_native.ask, "simulate", loaded._handle, options, _native.Progress(go_on), None)
            totals = cast(Totals, batch.result())
        except BaseException as error:
            errors.append(error)
    if errors:
        raise errors[0]
    return totals
