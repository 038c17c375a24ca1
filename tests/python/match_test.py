import copy
import json
import os
import signal

import lanes
import numpy as np
import pytest
import quickstart

IMP = 'name,defense,abilities\nImp,1,"on_summon(itself): damage(opponent, {})"\n'
IMPS = [lanes.Text("imps", "30 Imp")] * 2


def health(match, seat):
    return match.view(None)["game"]["seats"][seat]["health"]


def test_cards_and_decks_come_from_files_or_from_text(tmp_path):
    (tmp_path / "é.csv").write_text(IMP.format(2))
    (tmp_path / "imps.txt").write_bytes(b"\xef\xbb\xbf30 Imp\r\n")
    from_files = lanes.Match(decks=[tmp_path / "imps.txt"] * 2, cards=str(tmp_path / "é.csv"), seed=1)
    from_text = lanes.Match(decks=IMPS, cards=lanes.Text("set.csv", IMP.format(2)), seed=1)
    for match in (from_files, from_text):
        match.apply(np.int64(0))
        assert health(match, 1) == 30 - 2
    assert lanes.check_deck(lanes.Text("mine", "hush x30")) == "30 hush Hush\n"


def test_a_match_goes_on_with_changed_cards_and_a_save_says_that_they_changed():
    match = lanes.Match(IMPS, lanes.Text("set.csv", IMP.format(2)), seed=1)
    stronger = lanes.Rules(cards=lanes.Text("set.csv", IMP.format(5)))
    assert "have changed since the game was played: Imp" in lanes.Match.loads(match.save(), rules=stronger).notes[0]
    assert match.reload(stronger) == ["Imp"]
    match.apply(0)
    assert health(match, 1) == 30 - 5


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda match: match.apply(99), "there is no move 99"),
        (lambda match: match.apply(-1), "there is no move -1"),
        (lambda match: match.apply(2**32), "out of range"),
        (lambda match: match.apply(0, player=1), "seat 0 is to move"),
        (lambda match: match.view(-1), "there is no seat -1"),
        (lambda match: match.view(2), "there is no seat 2"),
        (lambda match: match.submit({"Summon": {"card": "x"}}), "Summon.card"),
        (lambda match: match.suggest("random\0"), "zero byte"),
        (lambda match: match.undo(0), "no move to take back"),
        (lambda match: match.save("no/such/folder/save.json"), "cannot be written"),
        (lambda _: lanes.Match.load("none.json"), "none.json: cannot be read"),
        (lambda _: lanes.Match.loads("{\0}"), "zero byte"),
        (lambda _: lanes.Match.loads("\ud800"), "not JSON"),
        (lambda match: lanes.Match.loads(match.save().encode("utf-16")), "UTF-16"),
        (lambda _: lanes.Match.loads(quickstart.Match().save()), "a game of skirmish"),
        (lambda _: lanes.Match(decks="dawn"), "give 2 decks"),
        (lambda _: lanes.Match(seed=2**64), "seed"),
        (lambda _: lanes.Match(cards="none.csv"), "none.csv"),
        (lambda _: lanes.Match(cards="x.csv", rules=lanes.Rules()), "have their cards already"),
        (lambda _: lanes.simulate(games=0), "games takes a whole number from 1"),
        (lambda _: lanes.simulate(bots=["random"] * 3), "3 players are named for 2 seats"),
    ],
)
def test_bad_input_is_refused_and_the_match_goes_on(misuse, message):
    match = lanes.Match(seed=1)
    before = match.save()
    with pytest.raises(lanes.Refused, match=message):
        misuse(match)
    assert match.save() == before
    match.apply(0)


def test_a_game_without_card_files_does_not_ignore_one():
    with pytest.raises(quickstart.Refused, match="reads no card files"):
        quickstart.Match(cards="cards.csv")


def test_an_illegal_action_gets_its_filter_s_reason():
    match = lanes.Match([lanes.Text("giants", "30 Quarry Giant")] * 2, seed=1)
    giant = next(card for card, face in enumerate(match.view(0)["faces"]) if face)
    with pytest.raises(lanes.Refused, match="too little mana"):
        match.submit({"Summon": {"card": giant, "lane": "left"}})


def test_a_match_that_is_closed_or_collected_gives_up_its_handle():
    with lanes.Match() as match:
        pass
    with pytest.raises(lanes.Closed):
        match.moves()
    match.close()

    handle = lanes.Match()._handle
    with pytest.raises(lanes.Closed):
        lanes._native.call("standing", handle)


def test_a_copy_cannot_share_a_handle():
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.deepcopy(lanes.Match())


def test_a_finished_match_has_no_moves():
    match = lanes.Match()
    match.concede(0)
    assert (match.over, match.to_move, match.moves(), match.winners) == (True, None, [], [1])
    with pytest.raises(lanes.Refused, match="the game is over"):
        match.apply(0)


def test_a_match_with_no_seed_is_dealt_from_a_secret_key():
    assert json.loads(lanes.Match().save()) != json.loads(lanes.Match().save())


def test_ctrl_c_stops_a_batch():
    # A shell's background job begins with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)

    def press_once(_done, pressed=iter([True])):  # noqa: B008
        if next(pressed, False):
            os.kill(os.getpid(), signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        lanes.simulate(games=10**9, threads=1, progress=press_once)
