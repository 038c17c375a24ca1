import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import lanes
import numpy as np
import pytest


def test_an_observation_does_not_change_with_the_other_player_s_deck():
    def observations(other_deck):
        match = lanes.Match([lanes.Text("own", "30 Hush"), lanes.Text("other", other_deck)], seed=1)
        return [match.observe(seat)[0] for seat in (0, 1)]

    one, other = observations("30 Ink Viper"), observations("30 Old Wyrm")
    assert np.array_equal(one[0], other[0])
    assert not np.array_equal(one[1], other[1])


def test_features_are_what_their_names_say():
    envs = lanes.VectorEnv(1, seed=1)
    seen = dict(zip(envs.legend()["features"], envs.reset().observations[0], strict=True))
    assert (seen["seats.you.health"], seen["seats.you.mana"], seen["seats.other1.bonus_mana"]) == (30, 1, 1)
    assert (seen["you.LimitedHand.size"], seen["you.Deck.size"]) == (4 + 1, 30 - 5)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda legal: legal[:1], "give 2 integers"),
        (lambda legal: legal + 0.5, "give 2 integers"),
        (lambda legal: legal.astype(np.int64) + 2**32, "out of range"),
        (lambda legal: [legal[0], -1], "action -1 is not legal in game 1"),
    ],
)
def test_a_bad_action_moves_no_game(change, message):
    envs, twins = lanes.VectorEnv(2, seed=1), lanes.VectorEnv(2, seed=1)
    legal = envs.reset().masks.argmax(axis=1)
    twins.reset()
    with pytest.raises(lanes.Refused, match=message):
        envs.step(change(legal))
    assert np.array_equal(envs.step(legal).observations, twins.step(legal).observations)


def test_after_a_failure_in_the_rules_the_games_must_be_dealt_again():
    flood = lanes.Text(
        "set.csv", 'name;defense;abilities\nImp;1;on_summon(itself): create_tokens(deck, you, "Imp", 50)'
    )
    envs = lanes.VectorEnv(1, [lanes.Text("imps", "30 Imp")] * 2, flood)
    summon = envs.reset().masks.argmax(axis=1)
    with pytest.raises(lanes.Failure):
        envs.step(summon)
    with pytest.raises(lanes.Refused, match="Call reset"):
        envs.step(summon)
    assert envs.reset().masks[0, summon]


def test_a_seed_repeats_and_no_seed_does_not():
    envs = lanes.VectorEnv(8)
    first = envs.reset(seed=4).observations
    assert not np.array_equal(first, envs.reset().observations)
    assert np.array_equal(first, envs.reset(seed=4).observations)
    assert not np.array_equal(lanes.VectorEnv(8).reset().observations, lanes.VectorEnv(8).reset().observations)


@pytest.mark.parametrize("copy", [True, False])
def test_a_step_is_kept_unless_copy_is_off(copy):
    envs = lanes.VectorEnv(1, seed=1, copy=copy)
    first = envs.reset()
    envs.step([envs.legend()["actions"].index("EndTurn")])
    assert first.players[0] == (0 if copy else 1)


def test_bots_play_their_seats_and_beat_a_learner_who_only_passes():
    envs = lanes.VectorEnv(4, seed=1, bots=["random", None])
    end_turn = envs.legend()["actions"].index("EndTurn")
    step = envs.reset()
    while not step.terminated.any():
        assert (step.players == 1).all()
        step = envs.step([end_turn] * 4)
    assert (step.rewards[step.terminated] == [1, -1]).all()


@pytest.mark.parametrize("options", [{"count": 0}, {"count": 10**9}, {"count": 1, "bots": ["random"]}])
def test_environments_that_make_no_sense_are_refused(options):
    with pytest.raises(lanes.Refused):
        lanes.VectorEnv(**options)


def test_agents_take_turns_and_each_leaves_with_its_reward():
    env = lanes.env(render_mode="ansi")
    env.reset(seed=1)
    rewards = {}
    for agent in env.agent_iter():
        seen, reward, terminated, _, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        if terminated:
            rewards[agent] = reward
            env.step(None)
            continue
        assert agent == f"player_{env.match.to_move}"
        with pytest.raises(lanes.Refused):
            env.step(seen["action_mask"].argmin())
        env.step(seen["action_mask"].argmax())
    (winner,) = env.match.winners
    assert rewards == {f"player_{winner}": 1, f"player_{1 - winner}": -1}
    assert env.agents == []
    assert "health" in env.render()

    env.reset()
    assert json.loads(env.match.save()) == json.loads(lanes.Match(seed=1, game=1).save())


def test_the_training_example_reports_and_plots(tmp_path):
    script = Path(__file__).parents[2] / "examples/embedding/train.py"
    output = subprocess.check_output([sys.executable, script, "--updates", "2"], cwd=tmp_path, text=True)
    assert "of 1,000 new games" in output
    assert len(ElementTree.parse(tmp_path / "training.svg").find("{*}polyline").get("points").split()) == 2
