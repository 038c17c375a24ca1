import json

import jsonschema
import numpy as np


def test_a_batch_has_the_totals_that_the_terminal_gives(played):
    expected = json.loads(played.terminal("simulate", "--games", 12, "--seed", 2**63 + 5, "--json"))
    totals = played.package.simulate(games=12, seed=2**63 + 5, rules=played.rules)
    assert totals | {"seconds": 0} == expected | {"seconds": 0}


def test_a_save_goes_on_in_the_terminal_and_its_record_comes_back(played, tmp_path):
    match = played.match(moves=8)
    match.save(tmp_path / "save.json")
    played.terminal("play", "--load", tmp_path / "save.json", "--bots", "random", "--record", tmp_path / "record.json")

    finished = played.package.Match.load(tmp_path / "record.json")
    assert finished.over
    finished.seek(0)
    assert finished.view(0) == match.view(0)


def test_a_seed_deals_the_game_that_it_does_in_the_terminal(played, tmp_path):
    played.terminal("play", "--seed", 5, "--bots", "random", "--record", tmp_path / "record.json")
    finished = played.package.Match.load(tmp_path / "record.json")
    finished.seek(0)
    assert finished.view(0) == played.match(seed=5).view(0)


def test_what_a_game_gives_has_the_types_that_it_describes(played):
    description = played.package.describe(rules=played.rules)

    def check(name, values):
        jsonschema.Draft202012Validator(description["types"] | {"items": {"$ref": f"#/$defs/{name}"}}).validate(values)

    check("Printed", [card["printed"] for card in description["cards"]])
    check("Stats", [card["stats"] for card in description["cards"]])
    match = played.match()
    match.subscribe(0)
    for decision in range(120):
        if match.over:
            break
        check("Action", [move["action"] for move in match.moves()])
        if decision % 20 == 0:
            check("View", [match.view(match.to_move)])
        match.apply(match.suggest("random"))
    reports = match.news(0)["reports"]
    assert reports
    check("Report", reports)


def test_environments_play_the_games_that_matches_do(played):
    envs = played.package.VectorEnv(2, seed=3, rules=played.rules)
    dealt = [0, 1]
    matches = [played.package.Match(seed=3, game=game, rules=played.rules) for game in dealt]
    step = envs.reset()
    while min(dealt) < 2:
        for i, match in enumerate(matches):
            observation, mask = match.observe(match.to_move)
            assert step.players[i] == match.to_move
            assert np.array_equal(step.observations[i], observation)
            assert np.array_equal(step.masks[i], mask)
            assert mask.sum() == len(match.moves()) or envs.left_out > 0
        actions = envs.sample()
        step = envs.step(actions)
        for i, match in enumerate(matches):
            match.act(actions[i])
            assert step.terminated[i] == match.over
            assert list(step.rewards[i]) == match.standing()["rewards"]
            if match.over:
                dealt[i] += 2
                matches[i] = played.package.Match(seed=3, game=dealt[i], rules=played.rules)


def test_each_feature_and_action_has_a_name_of_its_own(played):
    envs = played.package.VectorEnv(1, rules=played.rules)
    assert len(set(envs.legend()["features"])) == envs.observation_size
    assert len(set(envs.legend()["actions"])) == envs.action_count
