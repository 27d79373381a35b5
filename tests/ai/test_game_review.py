"""Why a game was won or lost, and which of its decisions are shown."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai import autoplay, expert, played_chances
from game.ai.decision_review import Moment, Rival
from game.ai.game_review import sum_up, why_lost, why_won, with_point
from game.rules import engine
from game.rules.choice import Choice
from game.storage.debriefing import Debriefing
from game.storage.playback import Playback
from game.storage.replay import Replay
from game.storage.session import Session
from tests.shell.screens import duel
from tools import fight_chances
from tools.builtin import load_shipped

VIEW = engine.view(autoplay.begin(duel(), "1")[0])


def moments(*rows, end):
    """Make a game of rows of a chance, a fight's number, luck, the expert's lead and the lead over Enter."""
    made = []
    for n, (chance, fight, luck, behind, gain) in enumerate(rows):
        other = Choice("jump", str(n))
        better = Rival(other, "expert", chance - behind, chance) if behind else None
        usual = Rival(other, "plain", chance, chance - gain) if gain else None
        made.append(Moment(n, VIEW, fight, Choice("end"), (), chance, end, luck, True, better, usual))
    return sum_up(made).moments


@pytest.mark.parametrize(
    ("cause", "index", "rows"),
    [
        ("mistakes", 1, [(0.9, 1, 0, 0, 0), (0.9, 1, 0, 0.6, 0), (0.3, 1, -0.3, 0, 0)]),
        ("bad luck", 1, [(0.9, 1, 0, 0.05, 0), (0.85, 1, -0.6, 0, 0), (0.25, 1, -0.25, 0, 0)]),
        ("bad luck", 2, [(0.9, 1, 0, 0.7, 0), (0.2, 1, 0.7, 0, 0), (0.9, 1, -0.9, 0, 0)]),
        ("outmatched", 1, [(0.8, 0, 0, 0, 0), (0.2, 1, -0.1, 0, 0), (0.1, 1, -0.1, 0, 0)]),
        ("wrong fight", 0, [(0.8, 0, 0, 0.1, 0), (0.2, 1, -0.1, 0, 0), (0.1, 1, -0.1, 0, 0)]),
        ("wrong fight", 0, [(0.8, 0, 0, 0.1, 0), (0.1, 1, 0.4, 0, 0), (0.5, 1, -0.5, 0, 0)]),
        ("worn down", 0, [(0.9, 1, 0, 0.015, 0), (0.6, 1, 0, 0.015, 0), (0.2, 1, -0.2, 0, 0)]),
        ("slips", 3, [(0.3 - n * 0.019, 0, 0, 0.019, 0) for n in range(15)]),
    ],
)
def test_a_loss_is_put_down_to_what_cost_most_since_the_last_peak(cause, index, rows):
    turning = why_lost(moments(*rows, end=0.0))
    assert (turning.cause, turning.moment.index) == (cause, index)


@pytest.mark.parametrize(
    ("cause", "rows"),
    [
        ("safe", [(0.8, 1, 0.1, 0, 0), (0.9, 1, 0.1, 0, 0)]),
        ("one decision", [(0.8, 1, 0.1, 0, 0.5), (0.9, 1, 0.1, 0, 0)]),
        ("good luck", [(0.3, 1, 0.6, 0, 0.1), (0.9, 1, 0.1, 0, 0)]),
        ("skill", [(0.3, 1, 0.1, 0, 0.2), (0.9, 1, 0.1, 0, 0.2)]),
        ("held on", [(0.3, 1, 0.1, 0, 0), (0.9, 1, 0.1, 0, 0)]),
    ],
)
def test_a_win_is_put_down_to_what_did_most_since_the_lowest_point(cause, rows):
    assert why_won(moments(*rows, end=1.0)).cause == cause


def test_three_decisions_are_shown_and_only_those_beyond_the_noise_and_the_error_are_mistakes():
    made = list(moments(*[(0.8, 1, 0, behind, 0) for behind in (0.01, 0.1, 0.3, 0.005, 0.2, 0)], end=0.8))
    made[2] = replace(made[2], better=replace(made[2].better, error=0.35))
    made[5] = replace(made[5], usual=Rival(Choice("end"), "plain", 0.8, 0.7))
    summed = sum_up(made)
    assert [[m.index for m in shown] for shown in (summed.mistakes, summed.close_calls)] == [[4, 1], [2]]
    assert summed.best.index == 5


def test_the_mistake_that_lost_the_game_is_shown_though_worse_ones_were_got_away_with():
    summed = sum_up(moments(*[(0.9, 1, 0, behind, 0) for behind in (0.8, 0.7, 0.75, 0.6)], end=0.0))
    assert [m.index for m in with_point(summed, why_lost(summed.moments)).mistakes] == [0, 2, 3]


def test_a_puzzle_lost_by_enter_is_put_down_to_its_plan_and_the_decisions_add_up():
    session = Session.unsaved(load_shipped("arms-length"), "1")
    while session.default:
        session.decide(Choice("card", "AS") if not session.moves else Choice("commit"))
    report = Debriefing(Playback(session.replay())).report()
    assert re.fullmatch(r"Last Legs was destroyed in round 1, against .*from 100% to 0%\.", report.why)
    assert [side.chance for side in report.points[0].sides] == ["0% to win", "100% to win"]
    assert report.counts[0] == "1 decision: 1 clearly worse."


def test_a_puzzle_that_the_expert_cannot_solve_is_credited_to_its_solver():
    report = Debriefing(Playback(Replay.read(Path("scenarios/solutions/small-change.replay")))).report()
    assert "One decision did most" in report.why
    assert [point.kind for point in report.points] == ["best move"]


def test_a_fight_too_long_to_play_out_keeps_its_reckoned_chances(monkeypatch):
    monkeypatch.setattr(played_chances, "_WORK", 10)
    game = autoplay.begin(load_shipped("torpedo-run"), "1")[0]
    move = expert.plan_or_jump(view := engine.view(game))
    moment = Moment(0, view, 1, move, (), 0.3, 0.4, 0.1)
    assert played_chances.played_out(moment, game) is moment


def test_the_calibration_table_counts_a_fight_once_for_its_error():
    flown = [([0.95, 0.95, 0.95], 1.0), ([0.95, 0.2], 0.0)]
    low, high = fight_chances.rows(flown)
    assert low == ("10% to 30%", 1, 1, 0.2, 0.0, 0.0)
    assert high == ("90% to 100%", 2, 4, 0.95, 0.75, pytest.approx(2 * (2 * 0.75**2) ** 0.5 / 4))
