import json
import os

import pytest

from game.ai.bots import make_bot
from game.rules import engine
from game.storage import files, savefile
from game.storage.codec import encode
from game.storage.frames import first_frame, next_frame
from game.storage.recording import Recorder
from game.storage.saves import Saves
from game.storage.session import RECENT_EVENTS
from tests.storage.playing import FIGHT, JUMP, launch, play, save_path, saved, scenario
from tools import kill_test, reload_test
from tools.builtin import load_scenario


@pytest.mark.parametrize(
    ("source", "games", "most"), [(FIGHT, 4, 99), (JUMP, 4, 20), ("breakout", 2, 40), ("run", 1, 15)]
)
def test_reloading_at_every_decision_of_random_games_changes_nothing(tmp_path, source, games, most):
    checked = [reload_test.play(Saves(tmp_path), scenario(source), f"seed {n}", most) for n in range(games)]
    assert sum(checked) >= games


def test_every_state_of_a_run_is_stored_whole(tmp_path):
    saves = Saves(tmp_path)
    session, bot = saves.start(scenario("run"), "whole", "one"), make_bot("greedy", "whole")
    while session.default and len(session.moves) < 300:
        if len(session.moves) % 30 == 29:
            snapshot = savefile.load(files.read(save_path(saves)))
            assert (snapshot.game, snapshot.recent) == (session.game, session.recent)
        session.decide(bot(session.view))
    assert len(session.recent) <= RECENT_EVENTS


def test_a_state_that_is_stored_by_its_changes_is_stored_as_it_would_be_afresh():
    frame, bot = first_frame(scenario("run"), "whole"), make_bot("greedy", "whole")
    recorder = Recorder.start(frame.game.scenario)
    while not frame.game.outcome:
        recorder.add(frame)
        assert recorder.state == encode(frame.game, recorder.specs)
        frame = next_frame(frame.game, bot(engine.view(frame.game)), frame.decisions + 1)
    assert frame.game.tally.fights > 1


def test_a_game_goes_on_alike_under_other_hash_seeds(tmp_path):
    saves = Saves(tmp_path)
    session = saves.start(scenario("run"), "hash", "one")
    ids = [chosen for chosen, _ in play(session.unsaved(scenario("run"), "hash"), 24).moves]
    session.close()
    for hash_seed, part in (("1", ids[:12]), ("2", ids[12:-1])):
        game = launch("resume", "--json", "--saves", tmp_path, env=os.environ | {"PYTHONHASHSEED": hash_seed})
        assert game.communicate("".join(f"{chosen}\n" for chosen in part).encode())[1] == b""
    twin = play(saves.start(scenario("run"), "hash", "two"), len(ids) - 1)
    one, two = (json.loads(save_path(saves, slot).read_bytes()) for slot in ("one", "two"))
    assert len(one["moves"]) == len(twin.moves)
    assert [one[key] for key in ("moves", "recent", "content")] == [
        two[key] for key in ("moves", "recent", "content")
    ]
    assert saves.resume("one").game == twin.game


def test_a_killed_game_loses_at_most_the_decision_in_flight(tmp_path):
    assert kill_test.run(tmp_path, scenario("breakout"), 4, "quick")["kills"] == 4


def test_a_save_outlives_its_scenario_file(tmp_path):
    file, saves = tmp_path / "mine.yaml", Saves(tmp_path / "saves")
    with open(FIGHT) as original:  # noqa: PTH123
        file.write_text(
            original.read().replace("Kestrel", "灯台 [/]").replace("name: 灯台 [/]", 'name: "灯台 [/]"')
        )
    before = play(saves.start(load_scenario(file), "seed"), 2)
    before.close()
    file.unlink()
    assert saves.resume().game == before.game
    assert saves.slots()[0].ship == "灯台 [/]"


def test_resuming_reads_no_content(tmp_path):
    saved(Saves(tmp_path), source="run")
    game = launch("resume", "--json", "--saves", tmp_path, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    lines, imports = game.communicate(b"")
    assert json.loads(lines)["choices"]
    assert b"game.rules.engine" in imports
    assert b"yaml" not in imports


def test_a_save_opens_after_its_line_ends_and_spacing_are_changed(tmp_path):
    saves = Saves(tmp_path)
    before, path = saved(saves), save_path(saves)
    text = json.dumps(json.loads(path.read_bytes()), indent=2)
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert saves.slots()[0].ship == "Kestrel"
    after = saves.resume()
    assert (after.game, after.notices) == (before.game, [])


def test_advice_is_remembered(tmp_path):
    saves = Saves(tmp_path)
    session = saves.start(scenario(), "seed")
    session.mark_advised()
    session.close()
    finished = play(saves.resume())
    assert finished.entry.result.advised
    assert "with advice" in finished.entry.report()
