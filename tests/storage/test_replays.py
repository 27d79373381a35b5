import base64
import json
import random
import zlib
from dataclasses import replace

import pytest

from game.rules.tables import Dice
from game.storage import files, versions
from game.storage.errors import StorageError
from game.storage.playback import Playback
from game.storage.replay import Replay
from game.storage.session import Session
from tests.storage.playing import FIGHT, play, rewrite, scenario
from tests.storage.test_faults import JUNK, mutate


def recorded(source=FIGHT, decisions=1000):
    return play(Session.unsaved(scenario(source), "seed"), decisions)


@pytest.fixture
def path(tmp_path):
    recorded().replay().write(tmp_path / "game.replay")
    return tmp_path / "game.replay"


@pytest.mark.parametrize(("source", "largest"), [(FIGHT, 8_000), ("breakout", 12_000), ("run", 80_000)])
def test_a_replay_is_small_and_whole_in_itself(tmp_path, source, largest):
    session, path = recorded(source, 100), tmp_path / "game.replay"
    session.replay().write(path)
    playback = Playback(Replay.read(path))
    assert (playback.verify(), playback.notice) == (None, None)
    assert playback.frame(playback.last).game == session.game
    assert path.stat().st_size < largest


def test_stepping_forward_and_back_shows_each_prompt_as_it_was():
    session, prompts = Session.unsaved(scenario(), "seed"), []
    while True:
        prompts.append((session.game, session.recent, session.default))
        if not session.default:
            break
        session.decide(session.default)
    playback = Playback(session.replay())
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
    playback = Playback(Replay.read(path))
    problem = playback.verify()
    assert problem.startswith("Decision 2 of")
    assert words in problem
    assert problem.isprintable()
    assert "other rules" not in problem
    assert (playback.last, playback.choice(1)) == (1, None)


def test_another_seed_differs_at_once(path):
    rewrite(path, lambda replay: replay.update(seed="another"))
    assert Playback(Replay.read(path)).verify().startswith("Decision 1 of")


def test_one_that_differs_and_was_made_by_other_code_says_so():
    replay = replace(recorded().replay(), engine="another")
    assert Playback(replay).verify() is None
    assert "made under other rules" in Playback(replace(replay, seed="drifted")).verify()


@pytest.mark.parametrize(
    ("source", "change"),
    [
        (FIGHT, lambda s: replace(s, rules=replace(s.rules, rounds=replace(s.rules.rounds, breach=Dice(9))))),
        ("breakout", lambda s: replace(s, credits=s.credits + 1)),
        ("run", lambda s: replace(s, credits=s.credits + 1)),
    ],
)
def test_one_with_other_figures_plays_by_them_and_says_so(source, change):
    playback = Playback(play(Session.unsaved(change(scenario(source)), "seed"), 5).replay())
    assert playback.verify() is None
    assert "made under other rules" in playback.notice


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
        path.write_text(json.dumps(document | {"content": packed(json.dumps(content).encode())}))
        try:
            results.add("differs" if Playback(Replay.read(path)).verify() else "plays")
        except StorageError:
            results.add("refused")
    assert results == {"differs", "plays", "refused"}
