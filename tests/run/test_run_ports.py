from dataclasses import replace

import pytest

from game.rules import engine
from game.rules.choice import Choice
from game.rules.parts import Crew
from game.rules.run import pursuit, yard
from game.rules.run.run_events import ContractChanged
from game.rules.run.run_state import Contract
from tests.run.docked import arrive, do, docked, of, refit, stock


def price(game, *words):
    return engine.odds(game, Choice(*words)).price


def closed(game, *words):
    return engine.offer(game)[Choice(*words)]


@pytest.mark.parametrize(
    "words",
    [
        ("fit", "armor"),
        ("fit", "fixed quad lasers"),
        ("fit", "engines"),
        ("sell", "shields"),
        ("trade", "huge"),
    ],
)
def test_a_refit_does_and_costs_what_was_shown(words):
    game = refit(docked(), "twin lasers", "shields", "armor")
    stock(game, parts=("armor", "quad lasers", "engines"), hull="huge")
    odds, credits = engine.odds(engine.view(game), Choice(*words)), game.voyage.credits
    do(game, *words)
    assert odds.before != odds.after == yard.figures(game, game.ship.design)
    assert (game.ship.ac, game.ship.max_hull) == (odds.after.ac, odds.after.hull)
    assert credits - game.voyage.credits == odds.price != 0


@pytest.mark.parametrize("part", ["armor", "shields"])
def test_defences_cost_more_each_time_and_a_yard_has_one(part):
    prices = [price(stock(refit(docked(), *[part] * n), parts=(part,)), "fit", part) for n in range(4)]
    assert prices == sorted(set(prices))
    game = stock(refit(docked()), parts=(part,))
    do(game, "fit", part)
    assert Choice("fit", part) not in engine.offer(game)


def test_a_fixed_mount_is_cheaper_and_nothing_sells_for_what_it_cost():
    game = stock(refit(docked(), "twin lasers"), parts=("quad lasers",))
    game.voyage.sector = replace(
        game.voyage.sector,
        systems=(replace(game.voyage.system, markup=min(game.scenario.campaign.market.markups) - 15),),
    )
    fixed = price(game, "fit", "fixed quad lasers")
    assert fixed < price(game, "fit", "quad lasers")
    do(game, "fit", "fixed quad lasers")
    assert 0 < -price(game, "sell", "quad lasers") < fixed


@pytest.mark.parametrize(
    ("parts", "credits", "words", "reason"),
    [
        (["quad lasers"] * 5, 50_000, ("fit", "armor"), "no_slots"),
        (["armor"] * 8, 50_000, ("fit", "armor"), "armor_limit"),
        ([], 0, ("fit", "armor"), "no_credits"),
        (["glove box"], 50_000, ("fit", "glove box"), "have_one"),
        (["quad lasers"], 0, ("sell", "quad lasers"), "last_weapon"),
        (["engines"] * 6, 50_000, ("trade", "huge"), "no_slots"),
    ],
)
def test_a_refit_that_cannot_be_says_why(parts, credits, words, reason):
    game = stock(refit(docked(credits=credits), *parts), parts=("armor", "glove box"), hull="huge")
    assert closed(game, *words) == reason
    assert Choice("sell", "bulk drive") not in engine.offer(game)


def test_damage_and_magazines_follow_their_weapons_through_a_refit():
    game = stock(refit(docked(), "torpedoes", "torpedoes", "shields"), parts=("torpedoes",))
    game.ship.faults = {"torpedoes 1": "ruined", "torpedoes 2": "damaged", "shields": "damaged"}
    game.ship.spent = {"torpedoes 2": 3}
    assert price(game, "sell", "torpedoes 1") == 0
    do(game, "sell", "torpedoes 1")
    assert (game.ship.faults, game.ship.spent) == (
        {"torpedoes": "damaged", "shields": "damaged"},
        {"torpedoes": 3},
    )
    do(game, "fit", "torpedoes")
    do(game, "sell", "shields")
    assert (game.ship.faults, game.ship.spent) == ({"torpedoes 1": "damaged"}, {"torpedoes 1": 3})


def test_selling_a_tank_loses_the_unrefined_fuel_first():
    game = stock(refit(docked(), "fuel tank"))
    game.voyage.refined = game.voyage.unrefined = 1
    do(game, "sell", "fuel tank")
    assert (game.voyage.refined, game.voyage.unrefined) == (1, 0)


def test_scars_lower_a_trade_in():
    game = stock(refit(docked()), hull="huge")
    unmarked, game.ship.scars = price(game, "trade", "huge"), 2
    assert price(game, "trade", "huge") > unmarked


def test_a_better_pilot_takes_the_helm_and_bunks_run_out():
    game = refit(docked(), chassis="medium", crew=(Crew("Ann", piloting=6),))
    stock(game, recruits=(Crew("Bo", piloting=10), Crew("Cy")))
    assert engine.odds(game, Choice("hire", "Bo")).pilot
    do(game, "hire", "Bo")
    assert list(game.ship.design.roster) == ["Bo", "Ann"]
    assert closed(game, "hire", "Cy") == "no_bunk"
    do(game, "dismiss", "Ann")
    do(game, "hire", "Cy")
    assert list(game.ship.design.roster) == ["Bo", "Cy"]


def test_a_contract_needs_its_berth_and_pays_once_on_delivery():
    jobs = (Contract("nuns", "passengers", 5, "0204", 900), Contract("oats", "cargo", 5, "0204", 700))
    game = docked()
    arrive(game, "quiet", port=True)
    game.voyage.at = game.voyage.route[0]
    stock(refit(game, "passenger berth", "twin lasers"), contracts=jobs)
    mouths = game.mouths
    assert closed(game, "accept", "oats") == "no_hold"
    do(game, "accept", "nuns")
    assert game.mouths == mouths + 5
    assert closed(game, "sell", "passenger berth") == "in_use"
    game.run.fleet_day, game.voyage.food, credits = 100, 500, game.voyage.credits
    arrive(game, "quiet", port=True)
    assert (game.voyage.credits, game.mouths, game.run.contracts) == (credits + 900, mouths, ())


def test_a_contract_lapses_when_the_fleet_takes_its_port():
    game = docked()
    game.run.contracts = (Contract("oats", "cargo", 5, game.voyage.at, 700),)
    game.run.fleet_day = game.voyage.day + 1
    assert [event.what for event in of(arrive(game, "quiet"), ContractChanged)] == ["lapsed"]


def test_contraband_draws_attention():
    game = docked()
    game.run.climbed = ()
    honest = pursuit.climb_attack_chance(game)
    game.run.contracts = (Contract("gin", "contraband", 5, game.voyage.destination, 700),)
    assert pursuit.climb_attack_chance(game) == honest + game.scenario.campaign.pursuit.contraband


def test_a_port_does_not_restock_for_a_second_visit():
    game = docked()
    arrive(game, "quiet", port=True)
    game.run.fleet_day = 100
    emptied = game.run.markets = {game.voyage.at: replace(game.run.markets[game.voyage.at], parts=())}
    game.voyage.at = "0104"
    arrive(game, "hostile", port=True)
    assert game.run.markets == emptied
    assert game.fight is None


@pytest.mark.parametrize(
    ("guns", "hands", "firepower"),
    [
        (["missiles"], 1, 0.35 * 13.5),
        (["heat seeking missiles"], 1, 0.75 * 13.5),
        (["laser cannon", "quad lasers"], 1, 0.6 * 14),
        (["twin lasers", "quad lasers"], 2, 0.6 * 14 + 0.6 * 7),
        ([], 1, 0),
    ],
)
def test_firepower_counts_misses_and_the_hands_to_fire(guns, hands, firepower):
    game = refit(docked(), *guns, crew=tuple(Crew(f"Hand {n}", dex=6) for n in range(hands)))
    assert yard.figures(game, game.ship.design).firepower == pytest.approx(firepower, abs=0.051)
