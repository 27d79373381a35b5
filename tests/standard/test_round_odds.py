"""The forecast of a plan against rounds that are really played, and Enter's plan against other plans."""

from collections import Counter
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from game.rules.abilities import Action
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.event_log import unveiled
from game.rules.fight import choices, events, losses
from game.rules.fight.bells import bells
from game.rules.fight.plan_odds import plan_odds
from game.rules.fight.plan_preview import PlanPreview, fate_of
from game.rules.fight.plan_samples import played
from game.rules.fight.visibility import as_seen
from game.rules.scenario import Entry, Goal
from tests.rules.build import every
from tests.standard.bench import (
    MINE,
    PAINTED,
    cards,
    do,
    effect,
    fight,
    gun,
    intent,
    lay,
    plan,
    talent,
    them,
    trigger,
    us,
)
from tests.standard.chance import prompts, random_plan, random_scenario

BROKEN = ("offline", "damaged", "disabled")


def whole_of(ship):
    """The loss that counts as 100 points, when a loss is compared as a chance is."""
    return 25 if ship.max_hull < 500 else ship.hull


def really(state, whole, rounds):
    """The forecast's figures, as averages over rounds that are played."""
    totals = Counter()
    for seed in range(rounds):
        end, log = state.copy(), []
        end.dice = Stream.seeded(seed)
        played(end, whole, log)
        wounded, begun = ({e.ship for e in every(log, kind)} for kind in (events.Wound, events.IntentBegun))
        silenced = {e.ship for e in every(unveiled(log), events.NoShot) if e.reason in BROKEN}
        for ship in state.fighting():
            after = end.ships[ship.name]
            out = after.status in ("destroyed", "captured") or after.stage > ship.stage
            totals[ship.name, "loss"] += (after.lost - ship.lost) / whole_of(ship)
            totals[ship.name, "out"] += out
            totals[ship.name, "wound"] += out or ship.name in wounded
            totals[ship.name, "acts"] += ship.name in begun and ship.name not in silenced
    return {key: total / rounds for key, total in totals.items()}


def errors(state, whole, rounds):
    """By ship and figure, how far the forecast is above what happens."""
    odds, real = plan_odds(PlanPreview(as_seen(state, "player")), whole), really(state, whole, rounds)
    forecast = {
        ("Us", "loss"): odds.take / whole_of(state.player),
        ("Us", "wound"): odds.wound,
        ("Us", "out"): odds.death,
    }
    for name, ship in odds.ships.items():
        forecast |= {(name, "loss"): ship.loss / whole_of(state.ships[name]), (name, "out"): ship.out}
        if odds.death < 0.02 and len(ship.guns) <= 1 and state.ships[name].side == "enemy":
            forecast[name, "acts"] = ship.acts
    return {key: figure - real[key] for key, figure in forecast.items()}


def case(player, enemies, helm, *jobs, own=(), speed="cruise", **more):
    state = fight(player, *enemies, **more)
    vars(state.player).update(own)
    for foe in state.foes(state.player):
        foe.scanned = True
    return state, plan(state, helm, *jobs, speed=speed)


HARD = intent(bonus={"hit": 6})
GUNNER = them("cannon", does=HARD, name="Gunner", card="8D")
SOUND = us("laser", "cannon", "shields", "hook", "zapper", has=[effect("steady")])
FRAIL = Entry(SOUND, hull=12)
LASER, CANNON = BOTH = "fire laser>Them=9H", "fire cannon>Them=6D"


def acting(*actions, card="AD", hull=40, **more):
    return them(card=card, hull=hull, does=intent(fires=(), do=actions, **more))


PAINTER = acting(Action("gain", 1, "other", PAINTED, rounds=1), card="10D", spoiled_by=8)
BOMBARD = them(*[gun("big", dice=(20, 10))] * 3, crew=3)
AVENGER = them("laser", has=[effect("dice", 4, "revenge")], hull=400, does=HARD)
TOLLMAN = them(gun("big", dice=(8, 6)), has=[trigger("card", Action("damage", 31, "enemies"))], does=HARD)
CASES = {
    "a race to fire": case(FRAIL, [them("cannon", hull=14, does=HARD)], "KS", *BOTH),
    "shields spent by two ships": case(FRAIL, [them("laser", does=HARD), GUNNER], "KS", "shield=9H"),
    "an intent to spoil": case(SOUND, [them("cannon", does=intent(spoiled_by=12))], "KS", *BOTH),
    "a lock and a maneuver": case(
        FRAIL, [them("cannon", hull=12)], "9H", CANNON, "scan>Them", "maneuver>Them"
    ),
    "a gun to break": case(SOUND, [them("cannon", does=HARD)], "KS", f"{LASER}@cannon"),
    "an EMP": case(SOUND, [them("cannon", does=HARD)], "KS", "fire zapper>Them"),
    "our gun lost to a wound": case(SOUND, [them("cannon", "torpedo", crew=2, does=HARD)], "9H", CANNON),
    "paint for a friend's shot": case(FRAIL, [PAINTER, them("cannon", name="B", card="8D")], "KS", *BOTH),
    "a ship that leaves first": case(SOUND, [acting(hull=9, leaves=True), GUNNER], "KS", *BOTH),
    "a ship that may be stopped": case(SOUND, [acting(hull=24, card="5D", leaves=True)], "KS", *BOTH),
    "a beam after the guns": case(SOUND, [Entry(them(hull=60), 40)], "KS", *BOTH, "fire hook>Them"),
    "their beam": case(Entry(SOUND, 26), [them("cannon", "hook", crew=2, size=6, hull=24, does=HARD)], "KS"),
    "a disaster": case(Entry(us(hand="2C 9H 6D 4C"), hull=3), [them()], "2C"),
    "a complication": case(us("laser", hand="7C 9H 6D 4C"), [them(hull=6)], "7C", LASER),
    "a mine that wounds": case(
        Entry(us("laser", deck=cards("KS 9H 2D", _2D=MINE)), 31), [them(hull=6)], "KS", LASER
    ),
    "a blast on all": case(FRAIL, [acting(Action("damage", 4, "enemies"))], "KS", allies=[them(name="Pal")]),
    "returned fire": case(
        us("laser", has=[effect("hit", 8, "revenge")], hull=400), [them("laser")], "6D", LASER
    ),
    "their returned fire": case(SOUND, [AVENGER], "KS", LASER),
    "no fire to return": case(SOUND, [AVENGER], "KS", "shield"),
    "fire too late to return": case(SOUND, [AVENGER], "6D", LASER),
    "shields broken by a toll": case(
        us("shields", has=[effect("shields", 60)], hull=60), [TOLLMAN], "KS", "shield"
    ),
    "a gun of two broken by a toll": case(
        us("laser", "cannon", has=[effect("damage", 60), effect("hit", 20)], hull=120),
        [Entry(TOLLMAN, 20)],
        "KS",
        *BOTH,
    ),
    "a mending intent": case(SOUND, [Entry(acting(Action("mend", 9)), 9)], "KS", *BOTH),
    "a kill that ends the fight": case(
        FRAIL, [them(hull=12), GUNNER], "KS", *BOTH, goal=Goal("capture", "Them")
    ),
    "an escape": case(FRAIL, [GUNNER], "KS", "outrun=9H", speed="full", own={"lead": 2}),
    "a weld in time": case(FRAIL, [GUNNER], "KS", "repair=6D", own={"lost_before": 9}),
    "an ally's shot": case(SOUND, [them("cannon", hull=14)], "KS", LASER, allies=[GUNNER]),
    "heavy dice": case(Entry(us("shields", hull=900), 150), [BOMBARD], "KS", "shield"),
}


@pytest.mark.parametrize("name", CASES)
def test_the_forecast_is_within_a_few_points_of_what_happens(name):
    state, whole = CASES[name]
    assert {key: error for key, error in errors(state, whole, 400).items() if abs(error) > 0.07} == {}


def random_cases(count):
    def found():
        for seed in range(1000):
            rng = Random(seed)
            for game, _ in islice(prompts(rng, random_scenario(rng, wild=False)), 3):
                if (state := game.fight) and state.phase == "plan" and state.player.scanners:
                    yield rng, state.copy()

    return islice(found(), count)


def test_over_random_fights_and_plans_the_forecast_is_close_and_leans_neither_way():
    by_figure = {}
    for rng, state in random_cases(40):
        for foe in state.foes(state.player):
            foe.scanned = True
        for (name, figure), error in errors(state, random_plan(rng, state), 100).items():
            by_figure.setdefault((name == "Us", figure), []).append(error)
    assert len(by_figure) == 6
    for found in by_figure.values():
        assert abs(fmean(found)) < 0.02 and fmean(map(abs, found)) < 0.03


@pytest.mark.parametrize("barrier", [0, 12])
def test_the_rough_reckoning_of_large_volleys_agrees_with_the_exact_one(barrier):
    blows = (
        (0.6, losses.Hit(3, 6, 1)),
        (0.3, losses.Hit(2, 10, 0, pierces=True)),
        (0.8, losses.Hit(4, 8, 0, True)),
    )
    exact, rough = losses.losses(blows, barrier, 60), bells([(p, hit.moments) for p, hit in blows], barrier)
    for hull in (5, 15, 25, 40):
        chances, means = (
            [sum(p * getattr(loss, figure)(hull) for p, loss in ways) for ways in (exact, rough)]
            for figure in ("at_least", "mean_up_to")
        )
        assert chances[0] == pytest.approx(chances[1], abs=0.04) and means[0] == pytest.approx(
            means[1], abs=0.4
        )


def test_a_trigger_that_is_never_set_off_leaves_the_forecast_as_it_was():
    idle = trigger("hit", Action("damage", 9, "other"), when=["emp"])
    plain, armed = (
        plan_odds(PlanPreview(as_seen(state, "player")), whole)
        for state, whole in (
            case(us("laser", has=has), [them("laser", hull=9)], "KS", BOTH[0]) for has in ([], [idle])
        )
    )
    assert armed.sampled and (armed.take, armed.ships) == (plain.take, plain.ships)


@pytest.mark.parametrize("hull", range(8, 30, 4))
def test_a_trigger_does_not_make_a_kill_certain_while_the_shots_can_miss(hull):
    has = [effect("hit", 30), trigger("hit", Action("damage", 30, "other"))]
    state, whole = case(us("laser", "cannon", has=has), [them(hull=hull), GUNNER], "KS", *BOTH)
    assert 0.9 < plan_odds(PlanPreview(as_seen(state, "player")), whole).ships["Them"].out < 1


def test_an_intent_that_a_trigger_will_probably_spoil_is_not_forecast_as_sure():
    has = [effect("hit", 30), trigger("hit", Action("damage", 30, "enemies"))]
    ringer = them("cannon", name="Ringer", card="5S", hull=90, does=intent(spoiled_by=20))
    state, whole = case(us("laser", has=has), [them(hull=90), ringer], "KS", LASER)
    odds = plan_odds(PlanPreview(as_seen(state, "player")), whole).ships["Ringer"]
    assert odds.spoiled == pytest.approx(0.95, abs=0.05) == 1 - odds.acts


def death(state, whole):
    return fate_of(PlanPreview(as_seen(state, "player")).of(whole), "Us").out


def entered(state):
    do(state, Choice("orders"))
    assert choices.default(state) == Choice("commit")
    return state.player.plan


SURE = {"hit": 20}
LAST_GASPS = {
    "standing off": [them("cannon", card="AD", does=intent(bonus=SURE, reach="medium"))],
    "a jam": [them("torpedo", card="10D", does=intent(bonus=SURE), hull=400), them(name="Weak", hull=1)],
    "the shields": [them("laser", card="AD", does=intent(bonus=SURE))],
    "a gun that hits harder than its dice": [
        them(gun("pin", dice=(1, 2, 9)), card="AD", does=intent(bonus=SURE))
    ],
    "the guns on the threat": [
        them("torpedo", card="QD", does=intent(bonus=SURE, spoiled_by=1)),
        them(name="Weak", hull=1),
    ],
}


@pytest.mark.parametrize("name", LAST_GASPS)
def test_enter_finds_the_answer_to_a_shot_that_would_kill(name):
    has = [effect("hit", 9), effect("hand"), effect("steady")]
    player = us("laser", "cannon", "shields", hand="KS 9H 6D JC", has=has, crew=2)
    state = fight(Entry(player, 6), *LAST_GASPS[name])
    assert death(state, plan(state, "KS")) > 0.5 and death(state, entered(state)) < 0.06


def test_enter_lays_a_mine_that_would_kill():
    state = fight(
        Entry(us("laser", crew=1, deck=cards("KS 2D 9H", _2D=MINE), has=[effect("hand")]), 4), them()
    )
    assert death(state, entered(state)) == 0


def test_enter_keeps_to_the_plain_plan_when_there_is_no_danger_and_to_what_is_laid_when_there_is():
    threat = LAST_GASPS["standing off"]
    state = fight(us("laser", hull=400, crew=1), *threat)
    assert entered(state) == plan(state, "KS", "fire laser>Them=9H")
    state = fight(Entry(SOUND, 3), *threat)
    lay(state, plan(state, "KS", speed="slow"))
    assert entered(state)[:2] == plan(state, "KS", speed="slow")[:2]


def test_over_random_fights_no_plan_is_much_safer_than_enters():
    gaps = []
    for rng, state in random_cases(60):
        state.player.hull = min(state.player.hull, rng.randint(1, 12))
        preview = PlanPreview(as_seen(state, "player"))
        do(state, Choice("orders"))
        if (risk := fate_of(preview.of(state.player.plan), "Us").out) > 0.02:
            gaps.append(risk - min(fate_of(preview.of(random_plan(rng, state)), "Us").out for _ in range(40)))
    assert len(gaps) > 10 and max(gaps) < 0.08


def held_for(*abilities):
    status = talent(*abilities, name="status")
    return talent(trigger("held", Action("gain", 1, "self", status, rounds=1)), name="mark")


ARMOUR = held_for(effect("ac", 9), effect("multiplier", -15))
DARING = held_for(effect("ac", -6), effect("multiplier", 20))
HARMLESS, HARMFUL = them(hull=400), them("cannon", hull=400, card="AD")


@pytest.mark.parametrize(
    ("mark", "foe", "held"),
    [(ARMOUR, HARMFUL, True), (ARMOUR, HARMLESS, False), (DARING, HARMFUL, False), (DARING, HARMLESS, True)],
)
def test_enter_holds_back_a_card_for_its_mark_only_in_a_round_where_that_pays(mark, foe, held):
    deck = cards("KH 9H 8D", _8D=mark)
    state = fight(us("laser", crew=1, hull=400, deck=deck, has=[effect("hand")]), foe)
    assert ("8D" not in [card.face for card in entered(state).laid]) == held
