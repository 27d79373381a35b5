"""The forecast of a card or of the orders, against what playing them brings."""

from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev

import pytest

from game.rules.abilities import Action, Talent, Trigger
from game.rules.cards import Card
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.effects import Effect
from game.rules.fight import availability, choices, events, forecast, hands, orders, preview, rounds
from game.rules.fight.visibility import as_seen
from game.rules.scenario import Entry
from tests.one_card import ONE_CARD
from tests.rules.build import at_turn, every, fight, them, us

PLAYS = 1500
SHIELDS = ("shields",) * 3


def dealt(player, enemy, ours, theirs, own=(), other=()):
    """A fight in which the enemy has played its card, and the player is about to play theirs."""
    state = fight(player, Entry(enemy), rules=ONE_CARD)
    ship, foe = state.ships.values()
    for each, changes in ((ship, dict(own)), (foe, dict(other))):
        hands.set_speed(each, "cruise")
        vars(each).update(changes)
    hands.apply_card(foe, Card(theirs))
    ship.hand = ship.playable = (Card(ours),)
    state.phase, state.queue, foe.scanned = "card", ("Us",), True
    return state


def play(state, card, seed, by_orders=False):
    """The events of the round, when every ship holds steady and fires all that it can."""
    state, log = state.copy(), []
    state.dice = Stream.seeded(seed)
    rounds.perform(state, Choice("card", card), log)
    while state.round == 1 and not state.ending:
        open_ = [choice for choice, closed in choices.offer(state).items() if not closed]
        if by_orders and state.phase == "act":
            open_ = [*orders.open_fire(state, state.actor, state.foes(state.actor)), availability.END]
        rounds.perform(state, next(c for c in open_ if c.verb in ("sleeve", "hold", "fire", "end")), log)
    return log


def played(state, card, seed):
    """The damage dealt and taken in that round."""
    shots = every(play(state, card, seed), events.Attack)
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
    odds = forecast.card_odds(state, state.player, Card(card))
    given, taken = zip(*(played(state, card, seed) for seed in range(PLAYS)), strict=True)
    assert agrees(odds.deal, given) and agrees(odds.take, taken)


def test_the_forecast_allows_for_strain_within_a_volley_and_for_revenge():
    vengeful = [Effect("damage", 5, frozenset(["revenge"]))]
    player = stout(us, *["twin lasers"] * 3, crew=3, effects=vengeful)
    state = dealt(player, stout(them, *SHIELDED), "QS", "KS")
    odds = forecast.card_odds(state, state.player, Card("QS"))
    assert agrees(odds.deal, [played(state, "QS", seed)[0] for seed in range(PLAYS)])


def test_the_orders_forecast_allows_for_strain_within_the_volley():
    state = at_turn(stout(us, *["twin lasers"] * 3, crew=3), stout(them, *SHIELDS), rules=ONE_CARD)
    state.player.faults = {"sensors": "ruined"}
    results = []
    for seed in range(PLAYS):
        trial, log = state.copy(), []
        trial.dice = Stream.seeded(seed)
        rounds.perform(trial, availability.ORDERS, log)
        results.append(sum(shot.damage for shot in every(log, events.Attack)))
    assert agrees(choices.odds(state, availability.ORDERS).damage, results)


def test_hull_that_is_mended_as_the_turn_starts_eases_the_check_of_a_club():
    def risk(effects):
        state = dealt(us(effects=effects), them(), "KC", "QS", {"hull": 24})
        return forecast.card_odds(state, state.player, Card("KC")).trouble

    # A d8 at -2 fails on 1 to 5, and with a wound on 6 too.
    assert (risk([]), risk([Effect("mend", 1)])) == (6 / 8, 5 / 8)


def test_a_turn_that_has_begun_is_not_begun_again():
    healer = us("shields", effects=[Effect("mend", 5)])
    state = at_turn(healer, them("twin radium cannons", effects=[Effect("hit", 30)]), rules=ONE_CARD)
    state.player.hull = 1
    assert preview.rest_of_round(state, state.player).take <= 1
    state.starting = True
    assert preview.rest_of_round(state, state.player).take > 5


def with_talent(design, talent):
    return replace(design, traits=(*design.traits, talent))


def test_the_forecast_counts_the_shot_that_a_third_spade_brings():
    player = stout(us, *ARMED, triggers=[Trigger("turn_end", (Action("fire"),), frozenset(["spade"]), 3)])
    deals = []
    for spades, card in ((1, "KS"), (2, "KH"), (2, "KS")):
        state = dealt(player, stout(them, *ARMED), card, "QS", {"counts": {"knack 1": spades}})
        odds = forecast.card_odds(state, state.player, Card(card))
        assert agrees(odds.deal, [played(state, card, seed)[0] for seed in range(PLAYS // 3)])
        deals.append((round(odds.deal), odds.triggers, odds.guessed))
    assert deals == [(13, {}, False), (13, {}, False), (27, {"knack": 1.0}, False)]


def test_the_forecast_allows_for_an_enemy_that_our_fire_may_enrage():
    fury = Action("gain", talent=Talent("Fury", (Effect("damage", 20),)))
    boss = stout(them, *ARMED, triggers=[Trigger("damaged", (fury,), frozenset(["half_hull"]), limit=1)])
    takes = []
    for card in ("KS", "JS"):
        # At 214 hull, about half of our hits bring it to half, and a wound, which here breaks nothing.
        state = dealt(stout(us, *ARMED), boss, card, "QS", {}, {"hull": 214})
        harmless = replace(ONE_CARD.turns, wounds=dict.fromkeys(range(2, 13), "maimed"))
        state.rules = replace(ONE_CARD, turns=harmless)
        odds = forecast.card_odds(state, state.player, Card(card))
        assert odds.take == pytest.approx(
            fmean(played(state, card, seed)[1] for seed in range(PLAYS)), rel=0.1
        )
        assert odds.guessed
        takes.append(odds.take)
    assert takes[0] > takes[1] + 7


@pytest.mark.parametrize(
    ("moment", "action", "hulls"), [("kill", "draw", (400, 14)), ("wound", "discard", (314, 400))]
)
def test_the_forecast_gives_the_chance_that_the_dice_set_a_trigger_off(moment, action, hulls):
    player = stout(us, *ARMED, triggers=[Trigger(moment, (Action(action),))])
    state = dealt(player, stout(them, *ARMED), "KS", "QS", *({"hull": hull} for hull in hulls))
    state.ships["Other"] = replace(state.ships["Them"], name="Other", hull=400, design=them())
    chance = forecast.card_odds(as_seen(state, "player"), state.player, Card("KS")).triggers["knack"]
    rounds_played = [every(play(state, "KS", seed), events.Triggered) for seed in range(PLAYS // 3)]
    assert chance == pytest.approx(fmean(map(bool, rounds_played)), abs=0.15)
    assert 0.3 < chance < 0.7


def test_forecasts_agree_with_many_played_rounds_of_a_mixed_squad():
    player = stout(us, "quad lasers", "fixed radium cannon", "twin lasers", crew=2)
    squad = [
        stout(them, *ARMED),
        stout(them, "fixed twin lasers", "missiles", crew=2),
        stout(them, "torpedoes"),
    ]
    for seed in range(6):
        state = fight(player, *squad, rules=ONE_CARD, seed=seed)
        for ship in state.ships.values():
            ship.scanned, ship.design = True, with_talent(ship.design, Talent("Calm", (Effect("immune"),)))
        while (state.phase, state.actor.name) != ("card", "Us"):
            rounds.perform(state, orders.default(state), [])
        card = state.player.playable[0]
        odds = forecast.card_odds(as_seen(state, "player"), state.player, card)
        shots = [every(play(state, card.id, n, by_orders=True), events.Attack) for n in range(150)]
        assert agrees(odds.deal, [sum(s.damage for s in each if s.ship == "Us") for each in shots])
        assert agrees(odds.take, [sum(s.damage for s in each if s.target == "Us") for each in shots])
