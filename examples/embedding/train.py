"""Trains a policy for lanes against random play, on NumPy alone:  python train.py [--updates N] [--plot FILE]

The policy is one linear layer over the legal actions, and learns by REINFORCE.
"""

import argparse
import sys
from pathlib import Path

import lanes
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
random = np.random.default_rng(1)


def inputs(observations: Floats) -> Floats:
    """Features are as the game has them, from a flag to 30 health, so large ones are pressed down."""
    return np.asarray(np.sign(observations) * np.log1p(np.abs(observations)), np.float32)


def play(envs: lanes.VectorEnv, weights: Floats) -> tuple[Floats, Floats]:
    """Plays one game at each table. Returns the learner's rewards, and the gradient that would raise them."""
    step = envs.reset()
    tables = np.arange(envs.count)
    seats = step.players
    playing = np.ones(envs.count, np.bool_)
    rewards = np.zeros(envs.count, np.float32)
    decisions = []
    while playing.any():
        seen = inputs(step.observations)
        scores = np.where(step.masks, seen @ weights, -np.inf)
        actions = (scores + random.gumbel(size=scores.shape)).argmax(axis=1)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        surprise = -odds / odds.sum(axis=1, keepdims=True)
        surprise[tables, actions] += 1
        decisions.append((tables[playing], seen[playing], surprise[playing]))

        step = envs.step(actions)
        rewards += playing * step.rewards[tables, seats]
        playing &= ~(step.terminated | step.truncated)

    games, seen, surprise = (np.concatenate(part) for part in zip(*decisions, strict=True))
    advantages = (rewards - rewards.mean()) / envs.count
    return rewards, np.asarray(seen.T @ (surprise * advantages[games, None]), np.float32)


def both_seats(games: int, seed: int) -> list[lanes.VectorEnv]:
    return [lanes.VectorEnv(games // 2, seed=seed, bots=bots) for bots in ([None, "random"], ["random", None])]


def win_rate(rounds: list[tuple[Floats, Floats]]) -> float:
    return float(np.mean([rewards > 0 for rewards, _ in rounds]))


def plot(rates: list[float], path: Path) -> None:
    points = " ".join(f"{50 + 520 * i / max(1, len(rates) - 1):.0f},{290 - 250 * r:.0f}" for i, r in enumerate(rates))
    grid = "".join(
        f'<path d="M50 {290 - 2.5 * p}H570" stroke="#ddd"/><text x="8" y="{294 - 2.5 * p}">{p}%</text>'
        for p in range(0, 101, 25)
    )
    path.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 325" font-family="sans-serif" font-size="13">'
        f'<rect width="600" height="325" fill="white"/>{grid}<text x="50" y="22">Games won against random play</text>'
        f'<text x="50" y="312">Update 1</text><text x="570" y="312" text-anchor="end">Update {len(rates)}</text>'
        f'<polyline points="{points}" fill="none" stroke="#26c" stroke-width="2"/></svg>'
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=40, help="each learns from 256 games")
    parser.add_argument("--plot", type=Path, default=Path("training.svg"))
    options = parser.parse_args()

    training = both_seats(256, seed=1)
    weights = np.zeros((training[0].observation_size, training[0].action_count), np.float32)
    rates = []
    for update in range(1, options.updates + 1):
        rounds = [play(envs, weights) for envs in training]
        weights += 0.05 * sum(gradient for _, gradient in rounds)
        rates.append(win_rate(rounds))
        bar = "#" * (30 * update // options.updates)
        print(f"\r[{bar:30}] update {update} of {options.updates}, wins {rates[-1]:4.0%}", end="", file=sys.stderr)
    print(file=sys.stderr)
    plot(rates, options.plot)

    rate = win_rate([play(envs, weights) for envs in both_seats(1000, seed=2)])
    print(f"It wins {rate:.1%} of 1,000 new games, half in each seat. The plot is in {options.plot}.")


if __name__ == "__main__":
    main()
