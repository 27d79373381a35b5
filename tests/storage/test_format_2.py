"""Runs that were stored in format 2 before decks grew. No release made them, so they need not verify."""

import tarfile
from pathlib import Path

import pytest

from game.storage.frames import digest
from game.storage.playback import Playback, recorded_frames
from game.storage.replay import Replay
from game.storage.saves import Saves
from game.words import narration
from tests.storage.playing import play


@pytest.fixture
def saves(tmp_path):
    with tarfile.open(Path(__file__).parent / "format_2" / "saves.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    return Saves(tmp_path)


def test_a_finished_run_can_be_watched_to_its_end(saves):
    history = saves.history()
    assert len(history) == 2
    for entry in history:
        playback = Playback(Replay.read(entry.replay_path))
        end = playback.frame(playback.last)
        assert (playback.problem, end.decisions) == (None, entry.result.decisions)
        assert end.game.outcome.score == entry.result.score
        for place in range(0, playback.last, 40):
            shown = playback.session(place)
            assert narration.tell_all(shown.recent, shown.view)


@pytest.mark.parametrize("slot", ["run-escort", "run-port", "run-reward", "run-story"])
def test_a_run_in_progress_keeps_its_record_and_plays_on_to_an_end(saves, slot):
    session = saves.resume(slot)
    assert (session.notices, digest(session.game)) == ([], session.moves[-1][1])
    play(session, 1).close()
    session = saves.resume(slot)
    session.close()
    assert len(list(recorded_frames(session.replay()))) == len(session.moves) + 1
    assert play(session).game.outcome
