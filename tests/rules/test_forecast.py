"""The forecast of a card or of the orders, against what playing them brings."""

from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev

import pytest

from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.effects import Effect
from game.rules.fight import events, forecast, hands, options, rounds
from game.rules.scenario import Entry
from tests.rules.build import STANDARD, at_turn, every, fight, them, us

PLAYS = 1500
SHIELDS = ("shields",) * 3


def dealt(player, enemy, ours, theirs, own=(), other=()):
    """A fight in which the enemy has played its card, and the player is about to play theirs."""
    state = fight(player, Entry(enemy), rules=STANDARD)
    ship, foe = state.ships.values()
    for each, changes in ((ship, dict(own)), (foe, dict(other))):
        rounds.set_speed(each, "cruise")
        vars(each).update(changes)
    hands.adopt(foe, theirs)
    ship.hand = ship.playable = (ours,)
    state.phase, state.queue, foe.scanned = "card", ("Us",), True
    return state


def played(state, card, seed):
    """The damage dealt and taken in the round, when both hold steady and fire all that they can."""
    state, log = state.copy(), []
    state.dice = Stream.seeded(seed)
    rounds.perform(state, Choice("card", card), log)
    while state.round == 1 and not state.ending:
        open_ = [choice for choice, closed in options.offer(state).items() if not closed]
        rounds.perform(state, next(c for c in open_ if c.verb in ("hold", "fire", "end")), log)
    shots = every(log, events.Attack)
    return [sum(shot.damage for shot in shots if shot.ship == name) for name in ("Us", "Them")]


def stout(make, *parts, **more):
    """A ship so large that a round's fire leaves it unwounded, since a forecast allows for no wounds."""
    design = make(*parts, effects=[Effect("hit", 10), *more.pop("effects", ())], **more)
    return replace(design, chassis=replace(design.chassis, hull=400))


def agrees(expected, results):
    return abs(expected - fmean(results)) <= 4 * stdev(results) / sqrt(len(results)) + 1e-9


ARMED, SHIELDED = ("quad lasers",), ("quad lasers", *SHIELDS)
STRAINED, DOWN = {"strain": 6}, {"faults": {"shields": "offline"}}
SILENT = {"faults": {"quad lasers": "offline"}}
CASES = {
    "our recharge, in time": (SHIELDED, ARMED, "KD", "QS", STRAINED, {}),
    "our recharge, too late": (SHIELDED, ARMED, "QD", "KS", STRAINED, {}),
    "their recharge, in time": (ARMED, SHIELDED, "QS", "KD", {}, STRAINED),
    "their recharge, too late": (ARMED, SHIELDED, "KS", "QD", {}, STRAINED),
    "our shields back, in time": (SHIELDED, ARMED, "KD", "QS", DOWN, {}),
    "our shields back, too late": (SHIELDED, ARMED, "QD", "KS", DOWN, {}),
    "our gun back": (ARMED, ARMED, "QD", "KS", SILENT, {}),
    "their gun back": (ARMED, ARMED, "KS", "QD", {}, SILENT),
    "our distraction": (ARMED, ARMED, "AC", "KH", {}, {}),
    "their distraction": (ARMED, ARMED, "KH", "AC", {}, {}),
    "our evasion ends": (ARMED, ARMED, "KH", "QH", {"evading": "Them"}, {}),
    "our evasion lasts": (ARMED, ARMED, "QH", "KH", {"evading": "Them"}, {}),
    "their evasion ends": (ARMED, ARMED, "QH", "KH", {}, {"evading": "Us"}),
    "their evasion lasts": (ARMED, ARMED, "KH", "QH", {}, {"evading": "Us"}),
}


@pytest.mark.parametrize("case", CASES)
def test_a_cards_forecast_is_what_the_round_brings_on_average(case):
    ours, theirs, card, *rest = CASES[case]
    state = dealt(stout(us, *ours), stout(them, *theirs), card, *rest)
    odds = forecast.card_odds(state, state.player, card)
    given, taken = zip(*(played(state, card, seed) for seed in range(PLAYS)), strict=True)
    assert agrees(odds.deal, given) and agrees(odds.take, taken)


def test_the_forecast_allows_for_strain_within_a_volley_and_for_revenge():
    vengeful = [Effect("damage", 5, frozenset(["revenge"]))]
    player = stout(us, *["twin lasers"] * 3, crew=3, effects=vengeful)
    state = dealt(player, stout(them, *SHIELDED), "QS", "KS")
    odds = forecast.card_odds(state, state.player, "QS")
    assert agrees(odds.deal, [played(state, "QS", seed)[0] for seed in range(PLAYS)])


def test_the_orders_forecast_allows_for_strain_within_the_volley():
    state = at_turn(stout(us, *["twin lasers"] * 3, crew=3), stout(them, *SHIELDS), rules=STANDARD)
    state.player.faults = {"sensors": "ruined"}
    results = []
    for seed in range(PLAYS):
        trial, log = state.copy(), []
        trial.dice = Stream.seeded(seed)
        rounds.perform(trial, options.ORDERS, log)
        results.append(sum(shot.damage for shot in every(log, events.Attack)))
    assert agrees(forecast.odds(state, options.ORDERS).damage, results)


def test_hull_that_is_mended_as_the_turn_starts_eases_the_check_of_a_club():
    def risk(effects):
        state = dealt(us(effects=effects), them(), "KC", "QS", {"hull": 24})
        return forecast.card_odds(state, state.player, "KC").trouble

    # A d8 at -2 fails on 1 to 5, and with a wound on 6 too.
    assert (risk([]), risk([Effect("mend", 1)])) == (6 / 8, 5 / 8)


def test_a_turn_that_has_begun_is_not_begun_again():
    healer = us("shields", effects=[Effect("mend", 5)])
    state = at_turn(healer, them("twin radium cannons", effects=[Effect("hit", 30)]), rules=STANDARD)
    state.player.hull = 1
    assert forecast.exchange(*state.ships.values(), begun=True)[1].damage <= 1
    assert forecast.exchange(*state.ships.values())[1].damage > 5
