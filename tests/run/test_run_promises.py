"""What the run shows or asks beforehand agrees with what then happens."""

from dataclasses import replace

import pytest

from game.rules import engine
from game.rules.abilities import Talent
from game.rules.choice import Choice
from game.rules.effects import Effect
from game.rules.fight import planning
from game.rules.parts import Crew
from game.rules.run import battles, pursuit, yard
from game.rules.run.run_events import SensorsSwept
from game.rules.run.run_state import Escort
from game.rules.run.stories import Battle, Change, Option, Result, Story
from game.words import choices
from tests.run.docked import arrive, do, docked, end_fight, of, refit, stock, tell, win
from tools.builtin import run_scenario

CAMPAIGN = run_scenario().campaign
GO = Choice("option", "go")


def offered(game, then=None, **option):
    options = (Option("go", "Go", then or Result(), **option), Option("no", "No", Result()))
    return tell(game, Story("trial", "Trial", "", options))


def warning(game, *words):
    return choices.warning(engine.view(game), Choice(*words))


def summary(game, *words):
    view, choice = engine.view(game), Choice(*words)
    return choices.summary(view, choice, engine.odds(view, choice))


def days_left(game, days):
    game.run.fleet_day -= pursuit.last_day(game) - game.voyage.day - days
    return game


def at_the_exit():
    game = docked()
    game.voyage.at, game.run.guard = game.voyage.destination, "tollgate"
    do(game, "confront")
    return game


@pytest.mark.parametrize(
    ("days", "delay", "lost"), [(3, 0, False), (4, 0, True), (4, 1, False), (2, -2, True)]
)
def test_an_option_that_would_pass_the_court_date_asks_first(days, delay, lost):
    game = offered(days_left(docked(), 3), Result(days=days, delay=delay))
    assert warning(game, *GO) == ("This choice is 100% to miss the court date." if lost else None)
    assert bool(engine.apply(game, GO)[0].outcome) == lost


def test_work_on_life_support_asks_only_about_the_court_date():
    game = docked()
    game.ship.faults, game.voyage.airless_days = {"life support": "damaged"}, 5
    assert warning(game, "mend") is None
    assert warning(days_left(game, 0), "mend") == "This stop is 100% to miss the court date."


@pytest.mark.parametrize(("left", "lost"), [(1, True), (2, False)])
def test_a_set_piece_with_no_time_to_fail_says_so_before_it_starts_and_before_it_is_left(left, lost):
    game = days_left(at_the_exit(), left)
    assert ("miss the court date" in (warning(game, "option", "fight") or "")) == lost
    do(game, "option", "fight")
    do(game, "card", planning.helm_cards(game.fight.player)[0].id)
    do(game, "outrun")
    assert warning(game, "commit") is None
    game.fight.player.lead = game.rules.turns.lead_to_escape - 1
    assert ("miss the court date" in (warning(game, "commit") or "")) == lost
    end_fight(game, "escaped")
    assert bool(game.outcome) == lost


def test_the_cost_of_failing_a_fight_is_among_the_stakes():
    game = offered(docked(), Result(battle=Battle(lost=Change(credits=-800, days=5, crew="hurt"))))
    assert "not won, -800 cr, 5 days lost, someone hurt" in summary(game, *GO)


@pytest.mark.parametrize(("fuel", "asks"), [(1, True), (2, False)])
def test_giving_away_the_last_fuel_asks_first(fuel, asks):
    game = docked()
    game.voyage.at = next(s.hex for s in game.voyage.sector.systems if not (s.port or s.gas_giant))
    game.voyage.refined, game.voyage.unrefined = fuel, 0
    assert ("stranded" in (warning(offered(game, loads=1), *GO) or "")) == asks


@pytest.mark.parametrize(("aboard", "promise"), [(1, "a recruit"), (2, "experience")])
def test_a_recruit_is_promised_only_where_there_is_a_bunk(aboard, promise):
    game = refit(docked(), chassis="medium", crew=(Crew("Ann"), Crew("Bo"))[:aboard])
    assert summary(offered(game, Result(crew="joins")), *GO) == promise
    shown = engine.odds(game, GO).then.experience
    do(game, *GO)
    assert (len(game.ship.design.crew), game.ship.design.roster["Ann"].experience) == (2, shown)


@pytest.mark.parametrize(
    ("flag", "leg", "cleared", "helps"),
    [("key", 0, True, True), ("key", 1, False, True), ("key", 1, True, False), ("other", 0, False, False)],
)
def test_help_is_promised_only_for_a_set_piece_that_is_still_ahead(flag, leg, cleared, helps):
    options = Option("key", "Unlock it", Result(), flag="key"), Option("no", "No", Result())
    gate = Story("gate", "Gate", "", options, "boss", sectors=(2,))
    game = offered(docked(stories=(*CAMPAIGN.stories, gate)), Result(flag=flag))
    game.run.guard = gate.id if leg == 1 else game.run.guard
    game.run.leg, game.run.cleared = leg, cleared
    assert summary(game, *GO) == ("may help with a boss" if helps else "nothing")


def test_a_flag_that_only_leads_to_a_sequel_promises_no_help():
    sequel = Story("bill", "The bill", "", (Option("pay", "Pay", Result(credits=-1)),), flag="owing")
    game = offered(docked(stories=(*CAMPAIGN.stories, sequel)), Result(flag="owing"))
    assert summary(game, *GO) == "the story goes on"


def test_an_event_does_not_sell_a_rare_part_that_is_aboard():
    game = offered(refit(docked(), "letter of marque"), Result(reward="letter of marque"), price=500)
    assert engine.offer(game)[GO] == "have_one"


def test_a_fixed_mount_does_not_buy_a_second_rare_weapon():
    game = stock(refit(docked(), "survey lance"), parts=("survey lance",))
    assert engine.offer(game)[Choice("fit", "fixed survey lance")] == "have_one"


def test_the_chart_marks_an_ace_only_while_one_is_left():
    game = docked()
    game.run.signs = {**game.run.signs, "0909": "ace"}
    for _ in pursuit.leg_of(game).aces:
        assert game.run.sign("0909") == "ace"
        battles.meet_ace(game, [])
        win(game)
        do(game, "take", "credits")
    assert game.run.sign("0909") == "hostile"


def test_the_sensors_find_nothing_once_every_event_is_told():
    game = docked(fights=replace(CAMPAIGN.fights, wreck=100, wreck_difficulty=0))
    game.run.told, game.run.fleet_day = tuple(CAMPAIGN.story), 100
    assert of(arrive(game, "signal"), SensorsSwept) == [SensorsSwept(False)]
    game.voyage.hours = 5
    leaps = [c for c in engine.choices(game) if c.verb == "jump" and c.what not in game.run.signs]
    dark = next(leap for leap in leaps if not engine.odds(game, leap).lost)
    assert of(do(game, *dark), SensorsSwept) == [SensorsSwept(False)]


def test_a_port_that_the_fleet_holds_still_sees_to_the_hurt_and_the_escorts():
    game = refit(docked(), "twin lasers", crew=(Crew("Ann", hurt=True),))
    escort = CAMPAIGN.ships["Magpie"]
    game.run.escorts, game.run.fleet_day = (Escort(escort, 1),), -5
    arrive(game, "quiet", port=True)
    win(game)
    assert (game.ship.pilot.hurt, game.run.escorts[0].hull) == (False, escort.chassis.hull)
    assert game.voyage.at not in game.run.markets


def test_the_yard_shows_what_the_shields_really_stop():
    boosted = Talent("Boosted", (Effect("shields", 3), Effect("standby")))
    game = refit(docked(), "shields", traits=(boosted,))
    shown = yard.figures(game, game.ship.design).shields
    battles.meet_ace(game, [])
    assert shown == game.fight.player.shielding > game.ship.design.shields


def test_no_fight_starts_once_the_court_date_has_passed():
    game = offered(days_left(docked(), 0), Result(days=1, battle=Battle()))
    do(game, *GO)
    assert (game.fight, game.outcome.reason) == (None, "foreclosed")
