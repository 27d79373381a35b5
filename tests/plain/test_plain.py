import io

import pytest

from game.content.scenarios import load_scenario
from game.storage.session import Session
from game.ui import plain

FIGHT, JUMP = "tests/examples/two-on-one.yaml", "tests/examples/long-jump.yaml"


@pytest.fixture
def play(monkeypatch, capsys):
    def play(scenario, typed):
        session = Session.unsaved(load_scenario(scenario) if isinstance(scenario, str) else scenario, "plain")
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        plain.play(session)
        return session, capsys.readouterr().out

    return play


@pytest.mark.parametrize("scenario", [FIGHT, JUMP, "breakout", "tutorial"])
def test_enter_and_yes_play_a_game_to_its_end(play, scenario):
    session, text = play(scenario, "\nyes\n" * 2000)
    assert ("You win." if session.game.outcome.won else "You lose.") in text
    assert "\x1b" not in text


@pytest.mark.parametrize("typed", ["3\n", " 3 \r\n", "speed full\n", "Speed  FULL\n", "\ufeff3\n"])
def test_a_choice_goes_by_number_or_id(play, typed):
    session, text = play(FIGHT, typed)
    assert "3. Full run: speed 21; Piloting succeeds" in text
    assert session.view.fight.player.speed == "full"


def test_nothing_but_a_choice_moves_the_game(play):
    session, text = play(JUMP, "?\nlook\nship\nmap\nwhy\ndice\ngoal\n99\nnonsense\nskim\nquit\n1\n")
    assert session.game.tally.decisions == 0
    assert "0907 Brine: 2 hexes away, 3 from the goal, gas giant" in text
    assert "Ines: DEX +5, MND +2, Piloting d8, Repair d6" in text
    assert text.count("There is no gas giant here.") == 2
    assert text.count("Type a number from 1 to") == 2


@pytest.mark.parametrize(("answer", "jumps"), [("", 0), ("no", 0), ("yes", 1)])
def test_a_jump_from_the_planet_asks_first(play, answer, jumps):
    session, text = play(JUMP, f"jump 0806\n{answer}\n")
    assert "100% to be catastrophic" in text
    assert session.game.tally.jumps == jumps
