"""What a debrief says of a loss to a boss, of a sudden fall in the chance, and of its own progress."""

from dataclasses import replace
from itertools import count

import pytest

from game.ai import autoplay, played_chances
from game.ai.decision_review import Moment, Rival
from game.ai.game_review import sum_up, why_lost
from game.plain import reading
from game.rules import engine
from game.rules.choice import Choice
from game.rules.event_log import GameEnded
from game.rules.fight.events import Attack, Damaged, FightEnded, ShipOut
from game.rules.game_state import Outcome
from game.rules.run.run_events import ShipChanged
from game.rules.run.stories import Battle, Change, Option, Result, Story
from game.rules.tables import Dice
from game.storage.playback import Playback
from game.storage.session import Session
from game.words.debrief import report
from game.words.debrief_story import story, telling_shots
from tests.run.docked import do, docked, tell
from tests.shell.screens import duel
from tools.builtin import load_shipped

FIGHT, WAIT = Choice("option", "fight"), Choice("end")


@pytest.fixture(scope="module")
def views():
    """A run at a boss's event with a second way past, and in its fight."""
    game = docked(credits=4000)
    boss = next(name for name, ship in game.scenario.campaign.ships.items() if len(ship.phases) > 1)
    options = (
        Option("fight", "Fight", Result(battle=Battle(ships=(boss,), won=Change(passage=True)))),
        Option("sneak", "Sneak by", Result(passage=True)),
        Option("leave", "Not yet"),
    )
    game = tell(game, Story("gate", "Gate", "Hm.", options))
    before = engine.view(game.copy())
    do(game, "option", "fight")
    return before, engine.view(game), boss


def lost_to_boss(views, *, share, chance=0.1, luck=0.0):
    """A game of a choice at 47%, and a round in which a share of the boss's hull is taken."""
    before, during, name = views
    boss = during.fight.ships[name]
    damage = round(share * boss.max_hull * len(boss.design.phases))
    hit = Damaged(during.player.name, name, 1, "gun", damage, 0)
    rival = Rival(Choice("option", "sneak"), "expert", 0.47, 0.5, 0.05)
    trivial = Rival(Choice("commit"), "expert", chance - 0.005, chance)
    return sum_up(
        [
            Moment(0, before, 0, FIGHT, (), 0.47, chance, 0.0, True, rival),
            Moment(1, during, 1, Choice("commit"), (hit,), chance, 0.0, luck, True, trivial),
        ]
    )


def ended(view):
    end = view.copy()
    end.outcome = Outcome(False, "destroyed")
    return end


@pytest.mark.parametrize(
    ("share", "chance", "luck", "weak"),
    [(0.2, 0.1, 0, True), (0.2, 0.8, -0.1, True), (0.2, 0.8, -0.7, False), (0.9, 0.1, 0, False)],
)
def test_a_ship_is_too_weak_if_it_fell_well_short_by_no_fault_of_the_dice(views, share, chance, luck, weak):
    debrief = lost_to_boss(views, share=share, chance=chance, luck=luck)
    assert (why_lost(debrief.moments).cause == "too weak") == weak


def test_a_win_gives_the_hull_with_which_the_last_fight_ended(views):
    _, during, _ = views
    end = during.copy()
    end.outcome, end.ship.hull = Outcome(True, "bank_broken"), 10
    last = Moment(0, during, 1, Choice("commit"), (ShipChanged("patched", hull=4),), 0.9, 1.0, 0.1)
    assert "with 6 of 32 hull left" in story(sum_up([last]), end)


def test_a_ship_that_was_too_weak_is_shown_the_other_way_and_no_close_call_of_the_fight(views):
    told = report(lost_to_boss(views, share=0.2), ended(views[1]))
    assert f"too weak for {views[2]}" in told.why
    first = told.points[0]
    assert (first.kind, first.index) == ("too weak", 0)
    assert "Another way past: “Sneak by”." in first.text and "4,000 cr unspent" in first.text
    assert all(point.index == 0 for point in told.points if point.kind == "close call")


def test_a_chance_that_fell_as_the_fight_began_is_explained(views):
    debrief = lost_to_boss(views, share=0.9)
    choice = replace(debrief.moments[0], better=replace(debrief.moments[0].better, other=0.6))
    (point, *_) = report(sum_up([choice, replace(debrief.moments[1], better=None)])).points
    assert point.sides[0].chance == "47% to win" and "against it, yours was 10%" in point.text


def test_the_fall_as_a_fight_begins_is_not_all_put_down_to_luck(views):
    choice, fought = lost_to_boss(views, share=0.9).moments
    (point,) = report(
        sum_up([replace(choice, better=None, luck=-0.08), replace(fought, weighed=False, better=None)])
    ).points
    assert "fell from 47% to 10%. Luck was 8 points of that" in point.text


def test_a_stroke_of_luck_does_not_tell_of_the_ending():
    view = engine.view(autoplay.begin(duel(), "1")[0])
    foe = view.fight.foes(view.player)[0].name
    events = ShipOut(foe, 1, "captured"), FightEnded(1, "victory"), GameEnded(True, "victory")
    moment = Moment(0, view, 1, engine.default(view), events, 0.5, 1.0, 0.5)
    (point,) = report(sum_up([moment])).points
    assert point.text == f"{foe} is captured. Your chance to win rose from 50% to 100%."


@pytest.mark.parametrize(("seconds", "told"), [(0, False), (2, True)])
def test_a_slow_debrief_in_plain_text_tells_how_far_it_has_come(monkeypatch, seconds, told):
    session, said = Session.unsaved(duel(), "1"), []
    for _ in range(2):
        session.decide(session.default)
    monkeypatch.setattr("game.storage.debriefing._BATCH", 1)
    monkeypatch.setattr(reading, "monotonic", count(step=seconds).__next__)
    reading.weighed(Playback(session.replay()), said.append)
    assert said == ["Weighed 1 of 2 decisions."] * told


@pytest.mark.parametrize(("cost", "beside", "games"), [(1, [], 24), (1, [1.0] * 24, 16), (50_000, [], 3)])
def test_no_game_is_played_out_that_could_tell_nothing(monkeypatch, cost, beside, games):
    game, played = autoplay.begin(load_shipped("torpedo-run"), "1")[0], []

    def play(game, move, work):
        played.append(work.spend(cost))
        return 1.0

    monkeypatch.setattr(played_chances, "_play", play)
    played_chances.results(game, WAIT, beside=beside)
    assert len(played) == games


@pytest.mark.parametrize(("damage", "told"), [(19, True), (0, False)])
def test_a_high_roll_is_told_as_bad_luck_only_if_it_got_through(views, damage, told):
    _, during, boss = views
    figures = {"roll": 15, "bonus": 5, "ac": 10, "chance": 0.8, "hit": True, "rolled": 19, "hull": 9}
    dice = {"modifiers": {}, "defence": {}, "dice": Dice(2, 10), "faces": (9, 10)}
    hit = Attack(boss, during.player.name, 1, "gun", "radium", "Ann", damage=damage, **figures, **dice)
    assert bool(telling_shots(Moment(0, during, 1, Choice("commit"), (hit,), 0.5, 0.2, -0.3))) == told
