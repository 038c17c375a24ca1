"""The shapes of what the game takes and gives. The JSON Schema of its own parts is in `describe()["types"]`."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict


@dataclass(frozen=True)
class Text:
    """A deck list or a card file that is in memory, and what messages call it."""

    name: str
    text: str


File: TypeAlias = str | os.PathLike[str] | Text
Files: TypeAlias = File | Sequence[File]


class Totals(TypedDict):
    games: int
    wins: list[int]
    shared: int
    draws: int
    decisions: int
    turns: int
    seconds: float
    signature: str


class Move(TypedDict):
    text: str
    action: dict[str, Any]
    cards: list[int]


class Obstacle(TypedDict):
    move: str
    reason: str
    cards: list[int]


class Standing(TypedDict):
    names: list[str]
    over: bool
    to_move: int | None
    deciders: list[int]
    turn: int
    ending: str
    cut_short: bool
    winners: list[int]
    rewards: list[float]
    verdict: str


class History(NamedTuple):
    made: int
    undone: int


class Face(TypedDict):
    name: str
    controller: int | None
    stats: dict[str, Any]


class Seat(TypedDict):
    name: str
    stats: dict[str, Any]


class View(TypedDict):
    viewer: int | None
    decision: int
    deciders: list[int]
    game: dict[str, Any]
    moves: list[dict[str, Any]]
    question: dict[str, Any] | None
    prompt: str
    faces: list[Face | None]
    seats: list[Seat]


class Line(TypedDict):
    kind: Literal["heading", "action", "effect"]
    text: str


class News(TypedDict):
    reports: list[dict[str, Any]]
    story: list[Line]


class Legend(TypedDict):
    features: list[str]
    actions: list[str]


class Zone(TypedDict):
    name: str
    seen: Literal["by_everyone", "by_owner", "by_nobody"]
    role: Literal["none", "deck", "hand", "discard"]
    in_play: bool
    shared: bool
    capacity: int | None


class Card(TypedDict):
    key: str
    name: str
    text: str
    display: str
    printed: dict[str, Any]
    stats: dict[str, Any]
    abilities: list[str]
    extras: dict[str, str]


class Ability(TypedDict):
    key: str
    name: str
    kind: str
    text: str
    words: str


class Description(TypedDict):
    riffle: str
    name: str
    summary: str
    least_players: int
    most_players: int
    rule_sets: list[str]
    rules: str
    decks: list[str]
    bots: list[str]
    card_files: str | None
    zones: list[Zone]
    phases: list[str]
    moves: list[str]
    events: list[str]
    stats: list[str]
    cards: list[Card]
    abilities: list[Ability]
    words: str | None
    types: dict[str, Any]
