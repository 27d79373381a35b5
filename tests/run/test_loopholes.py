"""What keeps a run's fights from being won without thought, left without cost or drawn out for ever."""

from dataclasses import replace

import pytest

from game.ai import expert
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.fight import damage, joining
from game.rules.fight.plain_plan import usual_plan
from game.rules.fight.planning import empty_plan
from game.rules.queries.about_fight import last_round
from game.rules.run import battles
from game.rules.run.stories import Battle, Change
from game.words import choices, situation
from tests.run.docked import do, docked, refit, win
from tests.standard.bench import RULES, fight, gun, intent, play, them, us
from tools.builtin import CONTENT, run_scenario

ENDS = CONTENT.run.settings.fight_ends


def fighting(game=None, **terms):
    game = game or docked()
    battles.begin(game, Battle(**{"ships": ("Gleaner",)} | terms), [])
    return game


def test_only_the_standard_run_has_its_own_ends_for_a_fight():
    rules, classic = run_scenario().rules, run_scenario(rules="classic").rules
    assert rules.rounds.longest == ENDS.longest < CONTENT.rules["standard"].rounds.longest
    assert rules.turns.surrender_wounds == ENDS.surrender_wounds > 0
    assert (classic.rounds.longest, classic.turns.surrender_wounds) == (100, 0)
    assert (rules.travel.airless_days, classic.travel.airless_days) == (14, 7)


@pytest.mark.parametrize(
    ("needed", "hull", "status"), [(0, 40, "surrendered"), (2, 21, "fighting"), (2, 20, "surrendered")]
)
def test_an_emp_makes_only_a_wounded_ship_surrender(needed, hull, status):
    rules = replace(RULES, turns=replace(RULES.turns, surrender_wounds=needed))
    state = fight(us(gun("pulser", "emp", (0, 6), disables=3)), them("laser", hull=40), rules=rules)
    state.ships["Them"].hull = hull
    play(state, "KS", "fire pulser>Them")
    assert state.ships["Them"].status == status


def test_a_fight_that_nobody_can_win_is_a_stand_off_with_notice_and_no_prize():
    game = docked()
    harmless = them(does=intent(fires=()), name="Gleaner")
    campaign = game.scenario.campaign
    campaign = replace(campaign, ships=campaign.ships | {"Gleaner": harmless})
    game.scenario = replace(game.scenario, campaign=campaign)
    state, told = fighting(refit(game), parting=False).fight, {}
    while game.fight:
        told[state.round] = situation.heading(engine.view(game), state)
        do(game, *engine.default(game))
    assert (state.ending, state.round, game.run.rewards) == ("time", ENDS.longest, ())
    assert told[1].startswith("Round 1, ")
    assert told[ENDS.longest - 5].startswith(f"Round {ENDS.longest - 5} of {ENDS.longest}, ")


def test_a_timed_fight_shows_its_last_round_from_the_start():
    assert last_round(fighting(rounds=15, parting=False).fight) == 15


@pytest.mark.parametrize(
    ("left", "terms", "runs"),
    [
        (0, {"parting": False}, True),
        (1, {"parting": False}, False),
        (0, {}, False),
        (0, {"parting": False, "rounds": 8}, False),
        (0, {"parting": False, "allies": ("Militia Cutter",)}, False),
    ],
)
def test_enter_runs_from_a_fight_to_the_end_once_nothing_is_left_to_fire(left, terms, runs):
    game = refit(docked(), "torpedoes")
    game.ship.spent = {"torpedoes": game.ship.ammo("torpedoes") - left}
    state = engine.view(fighting(game, **terms)).fight
    assert any(job.verb is Verb.OUTRUN for job in usual_plan(state, empty_plan(state.player)).jobs) == runs


def test_the_expert_runs_too_though_it_is_in_no_danger():
    game = refit(docked(), "torpedoes", "shields", "shields", "shields")
    game.ship.spent, game.voyage.refined = {"torpedoes": game.ship.ammo("torpedoes")}, 0
    plan = expert.plan_or_jump(engine.view(fighting(game, ships=("Scarecrow",), parting=False)))
    assert any(job.verb is Verb.OUTRUN for job in plan.jobs)


@pytest.mark.parametrize(("lost", "fatal"), [(Change(ending="no_judge"), True), (Change(days=2), False)])
def test_a_jump_is_no_way_out_of_a_fight_whose_loss_ends_the_run(lost, fatal):
    game = fighting(allies=("Judge's Launch",), goal="protect", target="Judge's Launch", lost=lost)
    jump = next(choice for choice in engine.choices(game) if choice.verb is Verb.JUMP)
    warning = choices.warning(engine.view(game), jump) or ""
    assert ("loses the game, since your goal is: Protect Judge's Launch" in warning) == fatal
    do(game, *jump)
    assert (game.outcome and game.outcome.reason) == ("no_judge" if fatal else None)


def test_the_last_step_of_an_outrun_warns_if_it_would_lose_the_run():
    game = fighting(lost=Change(ending="no_judge"))
    game.fight.player.lead = game.rules.turns.lead_to_escape - 1
    do(game, *engine.default(game))
    assert "loses the game" in choices.warning(engine.view(game), Choice(Verb.COMMIT))


@pytest.mark.parametrize(("ships", "wins"), [(2, True), (3, False)])
def test_help_that_was_called_too_late_counts_for_neither_side(ships, wins):
    game = fighting(ships=("Gleaner",) * ships)
    state = game.fight
    first = next(ship for ship in state.ships.values() if ship.side == "enemy")
    first.status = "destroyed"
    joining.add_reserve(state, first.design, "enemy")
    damage.end(state, "parted", [])
    assert battles.apply_aftermath(game, state, []) == wins


@pytest.mark.parametrize(("forget", "counted"), [(True, False), (False, True)])
def test_the_fleet_cannot_be_farmed_for_score(forget, counted):
    game = docked(fights=replace(CONTENT.run.settings.fights, forget_unpaid=forget))
    battles.meet_fleet(game, [])
    win(game)
    assert (game.tally.kills > 0) == counted
    before = game.tally.kills
    win(fighting(game))
    assert game.tally.kills == before + 1


def test_only_the_standard_run_leaves_the_fleet_out_of_the_score():
    assert run_scenario().campaign.fights.forget_unpaid
    assert not run_scenario(rules="classic").campaign.fights.forget_unpaid
