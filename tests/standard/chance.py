"""Random standard fights, and random plans for them."""

from dataclasses import replace
from typing import get_args

from game.rules import engine
from game.rules.abilities import Action
from game.rules.cards import FACES, another
from game.rules.choice import Verb
from game.rules.fight import availability, hands, planning, stations
from game.rules.fight.plan import Plan
from game.rules.intent import BossPhase
from game.rules.scenario import Encounter, Entry, Goal, Scenario
from game.rules.station_rules import Match, Want
from game.rules.temperament import Temperament
from tests.rules.playouts import random_talent, random_trigger
from tests.standard.bench import (
    MINE,
    PAINTED,
    PARTS,
    SUITS,
    design,
    effect,
    effects,
    intent,
    talent,
    with_effects,
)

RULES = with_effects(
    effect("hit", 2, "spade", "stations"),
    effect("ac", 3, "heart", "stations"),
    effect("ac", 3, "long"),
    effect("ac", 2, "full", "stations"),
    effect("worth", 2, "set_pair"),
    effect("initiative", 15, "set_run"),
    effect("satisfied", 1, "set_flush"),
)
HANDS = (
    *(effect("actions", 1, tag) for tag in ("diamond", "set_pair", "set_flush", "slow", "short", "full")),
    *(effect("actions", -1, tag) for tag in ("club", "set_pair")),
    effect("sleeve", 1, "heart"),
    effect("sleeve", 2),
    effect("hand", 2),
)
"""Effects that change what a plan may hold."""
ACTIONS = (
    Action("plant", 1, "other", MINE),
    Action("gain", 1, "other", PAINTED, rounds=2),
    Action("gain", 1, "allies", talent(effect("damage", 3), name="Egged"), rounds=2),
    Action("damage", 4, "other"),
    Action("damage", 2, "enemies"),
    Action("break", 1, "other"),
    Action("call"),
)


def random_intent(rng, guns, suits=(), wild=True, first=True):
    bonus = rng.sample(
        [("hit", 4), ("ac", 3), ("dice", 1), ("closer", 1), ("initiative", 3)], rng.randint(0, 2)
    )
    actions = rng.choice((ACTIONS, random_trigger(rng).do)) if wild else ACTIONS
    return intent(
        f"intent {rng.randint(1, 99)}",
        rng.choice((["all"], ["all"], ["all"], [], guns[:1], guns[:2])),
        suits,
        bonus,
        reach=rng.choice(("any", "any", "medium", "short")),
        spoiled_by=rng.choice((0, 0, 4, 10)),
        screens=rng.choice((0, 0, 0, 8)),
        do=(rng.choice(actions),) if rng.random() < 0.3 else (),
        then=random_intent(rng, guns, (), wild, False) if first and rng.random() < 0.2 else None,
        repairs=rng.random() < 0.05,
        leaves=rng.random() < 0.05,
    )


def random_part(rng):
    part = rng.choice([part for part in PARTS.values() if part.kind != "drive"])
    if part.kind != "armor" and rng.random() < 0.2:
        gives = effects(**{rng.choice(("dice", "hit", "pierce", "double", "damage", "shields")): 1})
        want = Want(gives, rng.choice((None, *SUITS)), match=rng.choice((None, *get_args(Match))))
        return replace(part, wants=want)
    return part


def random_design(rng, name, wild, flown=False):
    """A ship. One that is `wild` may have any trigger, mark or effect, and the rest only standing bonuses."""
    parts = [PARTS["laser"], *(random_part(rng) for _ in range(rng.randint(0, 4)))]
    deck, has = (), rng.sample(HANDS, rng.choice((0, 1, 2))) if flown else []
    for face in rng.choices(FACES, k=rng.choice((0, 1, 5, 12) if wild else (0, 12))):
        marks = (MINE, talent(effect("actions"), name="Spare hand"), random_talent(rng))[: 2 + wild]
        deck += (another(face, deck, (rng.choice(marks),) if rng.random() < 0.15 else ()),)
    if wild:
        has += [random_trigger(rng) for _ in range(rng.choice((0, 0, 1, 4)))]
        has += [each for _ in range(rng.choice((0, 3))) for each in random_talent(rng).effects]
    temperament = Temperament(
        prey=rng.choice(("best", "weakest", "raider")), flees_wounds=rng.choice((2, None))
    )
    ship = design(
        name, *parts, hull=rng.choice((12, 24, 40)), size=rng.randint(2, 4), crew=rng.randint(1, 3), has=has,
        deck=deck, sensors=None if wild and rng.random() < 0.15 else 2, veteran=flown,
        temperament=temperament,
    )  # fmt: skip
    if rng.random() < 0.3:
        ship = replace(ship, fittings=(replace(ship.fittings[0], mount="fixed"), *ship.fittings[1:]))
    if flown:
        return ship
    guns = [part.name for part in parts if part.weapon]

    def intents():
        return tuple(random_intent(rng, guns, [suit], wild) for suit in rng.sample(SUITS, rng.randint(0, 4)))

    phases = [
        BossPhase(f"phase {n}", random_talent(rng) if wild else None, intents())
        for n in range(rng.choice((0, 0, 0, 0, 2, 3)))
    ]
    reserve = design("Reserve", "laser", hull=8) if rng.random() < 0.5 else None
    return replace(ship, intents=intents(), phases=tuple(phases), reserve=reserve)


def random_scenario(rng, wild=True):
    def entry(name, flown=False):
        ship = random_design(rng, name, wild, flown)
        systems = [system for system in ship.systems if wild or system != "sensors"]
        faults = {s: rng.choice(("offline", "damaged", "ruined")) for s in systems if rng.random() < 0.08}
        hidden, arrives = wild and not flown and rng.random() < 0.2, 1 if flown else rng.choice((1, 1, 1, 3))
        return Entry(ship, rng.choice((None, rng.randint(1, ship.chassis.hull))), faults, hidden, arrives)

    encounter = Encounter(
        tuple(entry(f"Foe {number}") for number in range(rng.choice((1, 2, 2, 3, 4)))),
        tuple(entry(f"Friend {number}") for number in range(rng.choice((0, 0, 1)))),
        ambush=rng.choice((None, None, None, "player", "enemy")),
        rounds=rng.choice((None, 8)),
    )
    goals = Goal(), Goal("destroy"), Goal("escape"), Goal("capture", "Foe 0"), Goal("protect", "Friend 0")
    return Scenario("Random", RULES, entry("Us", True), encounters=(encounter,), goal=rng.choice(goals))


def random_plan(rng, fight):
    """A whole plan with a hand for every job. It is made without regard to the order of the choices."""
    ship = fight.player
    helm = rng.choice(planning.helm_cards(ship))
    speeds = [speed for speed in fight.rules.rounds.speeds if not availability.why_not_speed(ship, speed)]
    plan = Plan(rng.choice(speeds), helm)
    cards = [card for card in hands.held_cards(ship) if card != helm]
    rng.shuffle(cards)
    names = stations.names(ship)
    for station in sorted(names, key=lambda name: rng.random() - 0.4 * (name in ship.design.guns)):
        if open_ := [job for job, reason in stations.jobs(fight, ship, station) if reason is None]:
            job = rng.choice(open_)._replace(card=cards.pop() if cards and rng.random() < 0.8 else None)
            if job.verb is Verb.FIRE and rng.random() < 0.25:
                job = job._replace(
                    aim=rng.choice(["", *stations.aims(ship, job.what, fight.ships[job.target])])
                )
            plan = plan.with_job(job)
    while planning.free_hands(ship, plan) < 0:
        plan = plan._replace(jobs=plan.jobs[:-1])
    for card in planning.free_cards(ship, plan):
        if planning.sleeve_room(ship, plan) and rng.random() < 0.3:
            plan = plan.with_sleeved(card)
    return plan


def prompts(rng, scenario):
    """Play a scenario by random plans, and yield the game and the last events at each of its decisions."""
    game, log = engine.new_game(scenario, str(rng.random()))
    for _ in range(5000):
        yield game, log
        if game.outcome:
            return
        if game.fight.phase == "plan":
            game.fight.player.plan = random_plan(rng, game.fight)
        options = [choice for choice in engine.choices(game) if choice.verb in (Verb.COMMIT, Verb.CHOOSE)]
        engine.step(game, rng.choice(options), log := [])
    raise AssertionError("the fight did not end")
