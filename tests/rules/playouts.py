"""Random legal ships and scenarios, and a random walk through a game."""

from dataclasses import replace
from typing import get_args

from game.rules import engine
from game.rules.abilities import Action, Pick, Talent, Target, Trigger
from game.rules.cards import FACES, another
from game.rules.design import Design
from game.rules.effects import Effect, Stat, Tag
from game.rules.parts import Crew, Fitting
from game.rules.scenario import Encounter, Entry, Goal, Scenario
from game.rules.travel.sector import SectorPlan
from game.rules.vocabulary import ACTIONS, MOMENTS
from tests.one_card import ONE_CARD
from tools.builtin import CONTENT

DICE = (4, 6, 8, 10, 12)
_CLASSIC = CONTENT.rules["classic"]
_DRAWING = replace(_CLASSIC, rounds=replace(_CLASSIC.rounds, draws_for_systems=True))
"""The classic rules with the option that a complication draws a card for each system."""


def random_talent(rng):
    triggers = (random_trigger(rng),) if rng.random() < 0.3 else ()
    return Talent(f"gift {rng.randint(1, 3)}", (Effect(rng.choice(get_args(Stat))),), "", triggers)


def random_trigger(rng):
    if rng.random() < 0.03:
        return Trigger("damaged", (Action("mend"), Action("damage")))  # It sets itself off.
    actions = tuple(
        Action(
            kind,
            rng.randint(1, 2),
            rng.choice(("self", *get_args(Target))),
            random_talent(rng) if "talent" in ACTIONS[kind].reads else None,
            rng.choice(("knack", "gift 1")),
            rng.randint(0, 2),
            rng.choice(("choose", *get_args(Pick))),
        )
        for kind in rng.choices(list(ACTIONS), k=rng.randint(1, 2))
    )
    when = frozenset(rng.sample(get_args(Tag), rng.choice((0, 0, 0, 1))))
    counting = rng.choice((1, 1, 2)), rng.choice((0, 0, 2)), rng.choice(("fight", "round"))
    return Trigger(rng.choice(list(MOMENTS)), actions, when, *counting)


def random_ship(rng, name, terrain, drive=False):
    known = CONTENT
    chassis = rng.choice(
        [c for c in known.chassis.values() if terrain == "atmosphere" or not c.atmosphere_only]
    )
    crew = []
    for n in range(rng.randint(1, 4)):
        robot = rng.random() < 0.3
        figures = rng.randint(-1, 9), rng.randint(-1, 6), rng.choice(DICE), rng.choice(DICE)
        crew.append(Crew(f"Hand {n}", *figures, robot, robot and rng.random() < 0.5))
    effects = tuple(
        Effect(
            rng.choice(get_args(Stat)),
            rng.choice((-2, -1, 1, 1, 2, 4)),
            frozenset(rng.sample(get_args(Tag), k)),
        )
        for k in rng.choices((0, 1), k=rng.choice((0, 0, 6)))
    )
    triggers = tuple(random_trigger(rng) for _ in range(rng.choice((0, 0, 1, 5))))
    design = Design(
        name, chassis, (), tuple(crew), rng.random() < 0.5, (Talent("knack", effects, "", triggers),)
    )
    for face in rng.choices(FACES, k=rng.choice((0, 0, 0, 2, 12))):
        marks = (random_talent(rng),) if rng.random() < 0.2 else ()
        design = replace(design, deck=(*design.deck, another(face, design.deck, marks)))
    parts = [part for part in known.parts.values() if part.kind != "drive"]
    for part in [known.parts["bulk drive"]] * drive + rng.choices(parts, k=rng.randint(0, 9)):
        mount = rng.choice(("turret", "fixed")) if part.weapon else "turret"
        larger = replace(design, fittings=(*design.fittings, Fitting(part, mount)))
        if not (larger.overfull or larger.overarmored):
            design = larger
    faults = {s: rng.choice(("offline", "damaged", "ruined")) for s in design.systems if rng.random() < 0.08}
    return Entry(design, rng.choice((None, None, rng.randint(1, chassis.hull))), faults)


def random_scenario(rng):
    terrain = rng.choice(("open", "asteroids", "debris", "atmosphere"))
    charted = terrain != "atmosphere" and rng.random() < 0.5

    def side(name, count):
        ships = [random_ship(rng, f"{name} {n}", terrain) for n in range(count)]
        return tuple(replace(s, hidden=rng.random() < 0.2, arrives=rng.choice((1, 1, 1, 3))) for s in ships)

    encounters = tuple(
        Encounter(
            side("Foe", rng.choice((1, 1, 2, 2, 3, 4, 18))),
            side("Friend", rng.choice((0, 0, 1, 2))),
            terrain,
            at=rng.choice((None, "0202", "0505")) if charted else None,
            leaving=charted and rng.random() < 0.3,
            ambush=rng.choice((None, None, "player", "enemy")),
            rounds=rng.choice((None, None, 8)) if (parting := rng.random() < 0.8) else 12,
            parting=parting,
            cards=tuple(rng.sample(FACES, rng.choice((0, 0, 5)))),
        )
        for _ in range(rng.randint(1, 2))
    )
    goals = [
        Goal("survive"),
        Goal("destroy"),
        Goal("escape"),
        Goal("capture", "Foe 0"),
        Goal("protect", "Friend 0"),
    ]
    return Scenario(
        "Random",
        rng.choice([*CONTENT.rules.values(), ONE_CARD, _DRAWING]),
        random_ship(rng, "Us", terrain, charted),
        fuel=rng.choice(("refined", "unrefined", "none")),
        food=rng.choice((0, 10, 60)),
        credits=rng.choice((0, 700, 9000)),
        encounters=encounters,
        sector=SectorPlan((8, 7), ("A", "B", "C")) if charted else None,
        start="0202" if charted else "",
        goal=Goal("reach", "0807") if charted and rng.random() < 0.5 else rng.choice(goals),
        days=200,
    )


def random_choice(rng, game):
    """Any open choice. In a plan, the commit comes often enough that a round takes a few steps."""
    open_ = engine.choices(game)
    onward = [choice for choice in open_ if choice.verb in ("card", "commit")]
    return rng.choice(onward if onward and game.fight.phase == "plan" and rng.random() < 0.3 else open_)


def walk(rng, pick):
    """Play a random scenario, with `pick` choosing for every ship. Yields the game and the last events."""
    game, log = engine.new_game(random_scenario(rng), str(rng.random()))
    for _ in range(20_000):
        yield game, log
        if game.outcome:
            return
        log = []
        engine.step(game, pick(game), log)
    raise AssertionError("the game did not end")
