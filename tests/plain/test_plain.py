import io
import re

import pytest

from game.plain import text_loop as plain
from game.storage.session import Session
from tests.run.docked import docked
from tools.builtin import CONTENT, load_scenario, run_scenario

FIGHT, JUMP = "tests/examples/two-on-one.yaml", "tests/examples/long-jump.yaml"


@pytest.fixture
def play(monkeypatch, capsys):
    def play(scenario, typed):
        session = Session.unsaved(load_scenario(scenario) if isinstance(scenario, str) else scenario, "plain")
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        plain.play(session, lambda: CONTENT)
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
    assert "100% to be scattered" in text
    assert session.game.tally.jumps == jumps


@pytest.mark.parametrize("start", CONTENT.run.starts[::5], ids=lambda start: start.name)
def test_a_run_is_played_to_its_end_with_every_page_read_on_the_way(play, start, monkeypatch):
    # The sector's page plays practice fights, so it is read at every tenth prompt, and with one of those.
    monkeypatch.setattr("game.ai.boss_practice.FIGHTS", 1)
    typed = "\nyes\nlook\nship\nmap\nwhy\ndice\ngoal\n" * 10 + "sector\n"
    session, text = play(run_scenario(start.name), typed * 100)
    assert session.game.outcome and f"Score {session.game.outcome.score:,}." in text
    assert session.game.tally.jumps


@pytest.fixture
def in_port(monkeypatch, capsys):
    def play(typed):
        session = Session(docked(), [])
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        plain.play(session, lambda: CONTENT)
        return session, capsys.readouterr().out.split("\n> ")

    return play


def test_a_long_list_is_folded_until_it_is_asked_for_and_keeps_its_numbers(in_port):
    _, (menu, listing, *_) = in_port("sell\n")
    first, last = re.search(r"(\d+) to (\d+)\. Parts to sell: type sell", menu).groups()
    assert "Sell the" not in menu and "Jump to" not in menu
    assert re.findall(r"(\d+)\. Sell the", listing) == [str(n) for n in range(int(first), int(last) + 1)]
    session, _ = in_port(f"{last}\n")
    assert session.moves[-1][0].startswith("sell ")


def test_jumps_are_listed_with_what_is_there_once_they_are_the_choice(in_port):
    _, screens = in_port("\n\n\n")
    assert re.search(r"Jump to .*\(default\).*from the goal", "".join(screens))


def test_a_port_lists_each_ware_once_and_then_asks_for_the_card(in_port):
    session, (menu, wares, question, *_) = in_port("shop\nshop remove\nAS\n")
    assert menu.count("\n") < 25 and "type shop" in menu
    assert wares.count("Remove a card") == 1 and wares.count("\n") < 16
    assert "Remove a card: which?" in question and question.count("\n") < 5
    assert [move[0] for move in session.moves] == ["shop remove at AS"]


def test_the_question_of_a_card_can_be_left_at_no_cost(in_port):
    session, (_, _, mistake, left, *_) = in_port("shop remove\n99\n\n")
    assert "Type a number from 1 to" in mistake and "Not done" in left and not session.moves


def test_deck_gives_the_cards_what_the_stations_want_and_the_chance_of_each_set(in_port):
    _, (_, deck, *_) = in_port("deck\n")
    assert re.search(r"Quad lasers: wants a ♠ \(\d+ of \d+ cards\)", deck) and "three in a row" in deck


def test_advice_names_the_best_choice_and_marks_the_game(play):
    session, text = play(FIGHT, "advice\n")
    assert "Best: " in text and session.advised and not session.moves


def test_the_seed_is_printed_on_a_line_of_its_own(play):
    assert "\nplain\n" in play(FIGHT, "seed\nquit\n")[1]
