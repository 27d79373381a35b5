import base64
import json
import random
import zlib
from copy import deepcopy
from dataclasses import replace
from unittest.mock import Mock, patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ai.bots import make_bot
from game.rules.fight import choices
from game.rules.tables import Dice
from game.storage import files, versions
from game.storage.delta import difference, patched
from game.storage.errors import StorageError
from game.storage.fingerprint import fingerprint
from game.storage.playback import Playback, played_again, recorded_frames
from game.storage.recording import record
from game.storage.replay import Replay, engine_fingerprint
from game.storage.saves import Saves
from game.storage.session import Session
from game.storage.verify import notice, verify
from game.ui.review.replay_file_page import ReplayFilePage
from tests.commands.command import bulkrunner
from tests.storage.faults import JUNK, mutate
from tests.storage.playing import FIGHT, play, rewrite, save_path, saved, scenario, with_record
from tools.builtin import CONTENT
from tools.driver import Driver

DATA = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab"),
    lambda inside: st.lists(inside, max_size=4) | st.dictionaries(st.sampled_from("xy"), inside),
)


def recorded(source=FIGHT, decisions=1000):
    return play(Session.unsaved(scenario(source), "seed"), decisions)


@pytest.fixture
def path(tmp_path):
    with_record(recorded().replay()).write(tmp_path / "game.replay")
    return tmp_path / "game.replay"


@pytest.mark.parametrize(("source", "largest"), [(FIGHT, 12_000), ("breakout", 35_000), ("run", 200_000)])
def test_a_replay_is_small_and_whole_in_itself(tmp_path, source, largest):
    session, path = recorded(source), tmp_path / "game.replay"
    with_record(session.replay()).write(path)
    playback = Playback(Replay.read(path))
    assert (verify(playback.replay).problem, notice(CONTENT, playback.replay, tmp_path)) == (None, None)
    assert playback.frame(playback.last).game == session.game
    assert path.stat().st_size < largest


def test_a_runs_replay_grows_by_little_for_each_round_however_its_plans_are_laid():
    session, bot = Session.unsaved(scenario("run"), "1"), make_bot("greedy", "1", fights="myopic")
    while session.default and session.game.tally.rounds < 25:
        session.decide(bot(session.view))
    rounds = session.game.tally.rounds
    assert len(session.moves) > 4 * rounds > 30
    assert len(with_record(session.replay()).recording.compacted().frames) < 10_000 + 2_500 * rounds


@pytest.mark.parametrize("kept", [with_record, lambda replay: replay])
def test_stepping_forward_and_back_shows_each_prompt_as_it_was(kept):
    session, prompts = Session.unsaved(scenario(), "seed"), []
    while True:
        prompts.append((session.game, session.recent, session.default))
        if not session.default:
            break
        session.decide(session.default)
    playback = Playback(kept(session.replay()))
    for number in [2, 0, *reversed(range(len(prompts)))]:
        shown = playback.session(number)
        assert (shown.game, shown.recent, playback.choice(number)) == prompts[number]
    assert (playback.frame(-5).game, playback.frame(10**9).game) == (prompts[0][0], session.game)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (lambda m: ["card 1X\x1b", m[1]], "not a choice"),
        (lambda m: [m[0], "00000000"], "not the one recorded"),
    ],
)
def test_the_first_decision_that_differs_is_named(path, move, words):
    rewrite(path, lambda replay: replay["moves"].__setitem__(1, move(replay["moves"][1])))
    problem = verify(Replay.read(path)).problem
    assert problem.startswith("Decision 2 of")
    assert words in problem
    assert problem.isprintable()
    assert "other rules" not in problem
    playback = Playback(replace(Replay.read(path), recording=None))
    playback.frame(99)
    assert (playback.last, playback.choice(1), playback.problem) == (1, None, problem)


def test_another_seed_differs_at_once(path):
    rewrite(path, lambda replay: replay.update(seed="another"))
    assert verify(Replay.read(path)).problem.startswith("The start differs")


def test_one_that_differs_and_was_made_by_other_code_says_so():
    replay = replace(recorded().replay(), engine="another")
    assert verify(replay).problem is None
    assert "made under other rules" in verify(replace(replay, seed="drifted")).problem


@pytest.mark.parametrize(
    ("source", "change"),
    [
        (FIGHT, lambda s: replace(s, rules=replace(s.rules, rounds=replace(s.rules.rounds, breach=Dice(9))))),
        ("breakout", lambda s: replace(s, credits=s.credits + 1)),
        ("run", lambda s: replace(s, credits=s.credits + 1)),
    ],
)
def test_one_with_other_figures_plays_by_them_and_says_so(tmp_path, source, change):
    replay = play(Session.unsaved(change(scenario(source)), "seed"), 5).replay()
    assert verify(replay).problem is None
    assert "made under other rules" in notice(CONTENT, replay, tmp_path)
    assert fingerprint(replay.scenario) != fingerprint(scenario(source))


def test_a_replay_is_watched_to_its_end_without_the_rules_or_the_opponents(tmp_path):
    saves = Saves(tmp_path)
    session = play(saves.start(scenario("breakout"), "seed"), 7)
    session.close()
    session = play(saves.resume())
    changed = Mock(side_effect=AssertionError)
    with patch("game.rules.engine.step", changed), patch("game.rules.engine.new_game", changed):
        driver = Driver(folder=tmp_path)
        driver.shell.push(ReplayFilePage(driver.shell, Playback(Replay.read(session.entry.replay_path))))
        seen = [driver.press("right").text for _ in range(len(session.moves) + 5)]
    assert any("The fight is over." in text for text in seen)
    assert f"Replay {len(session.moves)}/{len(session.moves)}." in seen[-1]
    assert driver.page.session.game == session.game


def test_one_that_todays_opponents_play_otherwise_is_not_verified_but_can_be_watched(tmp_path, path):
    rewrite(path, lambda replay: replay.update(engine="another"))
    with patch("game.ai.opponents.choose", lambda fight: next(iter(choices.offer(fight)))):
        ran = bulkrunner(tmp_path, "replay", path, "--verify")
    assert (ran.status, ran.out) == (1, "")
    assert "another version" in ran.err
    assert "It is not verified. It can still be watched to its end" in ran.err


@pytest.mark.parametrize("engine", [engine_fingerprint(), "another"])
def test_a_record_that_shows_a_better_game_than_was_played_is_not_verified(engine):
    replay = replace(recorded().replay(), engine=engine)
    frames = list(played_again(replay))
    frames[-1].game.outcome = replace(frames[-1].game.outcome, stars=3)
    forged = replace(replay, recording=record(replay.scenario, frames))
    assert "what it shows is not what happens" in verify(forged).problem


def test_a_game_too_long_to_record_is_played_again_from_where_the_record_ends(tmp_path, monkeypatch):
    monkeypatch.setattr("game.storage.recording._LONGEST", 8000)
    saves = Saves(tmp_path)
    play(saves.start(scenario(), "seed"), 6).close()
    session = play(saves.resume())
    replay = Replay.read(session.entry.replay_path)
    assert 1 < len(list(recorded_frames(replay))) < 6
    assert (Playback(replay).frame(10**6).game, verify(replay).problem) == (session.game, None)


def test_an_old_save_that_cannot_be_played_again_is_recorded_from_where_it_stands(tmp_path):
    saves = Saves(tmp_path)
    before = saved(saves, 4)

    def drift(save):
        save.update(version=1, record="")
        save["moves"][1][1] = "00000000"

    rewrite(save_path(saves), drift)
    session = play(saves.resume(), 2)
    frames = list(recorded_frames(session.replay()))
    assert [frame.decisions for frame in frames] == [0, 1, 4, 5, 6]
    assert (frames[2].game, frames[-1].game) == (before.game, session.game)


@given(DATA, DATA)
def test_a_difference_turns_one_value_into_the_other(old, new):
    kept = deepcopy(old)
    assert (patched(old, difference(old, new)), old) == (new, kept)


def test_a_replay_opens_after_notepad_has_saved_it(path):
    before = Replay.read(path)
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert Replay.read(path) == before


def packed(data):
    return base64.b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize(
    ("members", "words"),
    [
        ({"version": versions.VERSION + 1}, "newer version"),
        ({"format": "bulkrunner save"}, "not a Bulkrunner replay"),
        ({"content": "é"}, "scenario is damaged"),
        ({"content": None}, "scenario is damaged"),
        ({"content": packed(b" " * (files.LARGEST_FILE * 2))}, "larger than"),
        ({"content": packed(b'{"content":[]}')}, "does not hold"),
        ({"moves": ["speed slow"]}, "where list belongs"),
        ({"seed": 5}, "where str belongs"),
    ],
)
def test_a_bad_replay_gets_a_message(path, members, words):
    rewrite(path, lambda replay: replay.update(members))
    with pytest.raises(StorageError, match=words):
        Replay.read(path)


def test_junk_and_missing_files_get_a_message(path):
    for junk in JUNK:
        path.write_bytes(junk)
        with pytest.raises(StorageError, match="Cannot open the replay"):
            Replay.read(path)
    with pytest.raises(StorageError, match="no such file"):
        Replay.read(path.with_name("missing"))


def test_a_scenario_of_nonsense_plays_or_gets_a_message(path):
    document, chance, results = json.loads(path.read_bytes()), random.Random(2), set()
    good = zlib.decompress(base64.b64decode(document["content"]))
    for _ in range(100):
        mutate((content := json.loads(good))["content"], chance)
        path.write_text(
            json.dumps(document | {"content": packed(json.dumps(content).encode()), "record": ""})
        )
        try:
            results.add("differs" if verify(Replay.read(path)).problem else "plays")
        except StorageError:
            results.add("refused")
    assert results == {"differs", "plays", "refused"}
