"""No event, view, choice or sentence tells the player of a weapon or a ship that they have not seen."""

import re
from dataclasses import replace
from random import Random

import pytest

from game.ai import autoplay
from game.rules import engine
from game.rules.event_log import unveiled, visible
from game.rules.fight import events, turns
from game.rules.fight.visibility import as_seen
from game.rules.run import battles
from game.rules.run.stories import Battle
from game.rules.scenario import Entry, Goal
from game.words import choices, narration, situation
from tests.one_card import ONE_CARD
from tests.rules.build import Loaded, at_turn, design, do, every, fight, pass_round, them, us
from tests.rules.playouts import random_choice, random_scenario
from tests.run.docked import docked
from tools.builtin import read_scenario

SECRET = re.compile(r"secret-\d+-(?:gun-\d+|ship)")


def marked(scenario, rng):
    """The scenario with a name of its own on each enemy and each of its weapons, and many of those broken."""
    count = iter(range(1000))

    def mark(entry):
        number, old = next(count), entry.design
        fittings = tuple(
            replace(f, part=replace(f.part, name=f"secret-{number}-gun-{n}")) if f.part.weapon else f
            for n, f in enumerate(old.fittings)
        )
        new = replace(old, name=f"secret-{number}-ship", fittings=fittings)
        faults = {gun: rng.choice(("offline", "damaged")) for gun in new.guns if rng.random() < 0.5}
        return replace(entry, design=new, faults=faults)

    encounters = tuple(replace(e, enemies=tuple(map(mark, e.enemies[:4]))) for e in scenario.encounters)
    return replace(scenario, encounters=encounters, goal=Goal(), sector=None, start="")


def learnt(game, log):
    """The names that have come into the open: by a shot, a breakage, a scan or a ship's showing itself."""
    names = set()
    for event in visible(log):
        match event:
            case events.FightStarted():
                names |= set(event.enemies)
            case events.Joined() | events.Revealed() | events.ShipOut():
                names.add(event.ship)
            case events.Attack():
                names.add(event.weapon)
            case events.Wound() | events.SystemLost():
                names.add(event.system)
    for ship in game.ships.values() if game else ():
        if ship.status != "waiting" and not ship.hidden:
            names |= set(ship.design.guns if ship.scanned else ship.seen)
    return names


def test_nothing_that_the_player_is_given_names_an_unseen_weapon_or_ship():
    kept_back = set()
    for seed in range(40):
        rng = Random(seed)
        scenario = random_scenario(rng)
        scenario = replace(scenario, encounters=tuple(replace(e, at=None) for e in scenario.encounters))
        game, log = engine.new_game(marked(scenario, rng), str(seed))
        state, known = game.fight, set()
        for _ in range(150):
            known |= learnt(state, log) | learnt(game.fight, [])
            view, state = engine.view(game), game.fight
            given = [visible(log), narration.tell_all(visible(log), view), view.fates]
            if state and not engine.decider(game):
                ships = view.fight.ships.values()
                given += [situation.describe(view), replace(view.fight, ships={}, rules=None)]
                given += [(vars(ship) | {"rules": None}) for ship in ships]
                asked = engine.choices(view)[:2] if state.phase != "plan" or rng.random() < 0.1 else []
                given += [choices.summary(view, c, engine.odds(view, c)) for c in asked]
            assert set(SECRET.findall(repr(given))) <= known
            kept_back |= {type(e) for e in unveiled(log) if set(SECRET.findall(repr(e))) - known}
            if game.outcome:
                break
            engine.step(game, random_choice(rng, game), log := [])
    assert {events.Repair, events.Recovered, events.SpeedSet} <= kept_back


def test_a_recovery_tells_all_but_the_unseen_weapon():
    state = at_turn(us(), them("torpedoes", "shields"), cards=("AH", "QD"), rules=ONE_CARD)
    foe = state.ships["Them"]
    foe.faults, foe.strain = {"torpedoes": "offline"}, 2
    assert every(visible(do(state, "end")), events.Recovered) == [events.Recovered("Them", 1, (), True, 0)]
    assert not foe.faults


@pytest.mark.parametrize("scanned", [False, True])
def test_the_repair_of_a_weapon_is_told_once_the_weapon_is_known(scanned):
    state = at_turn(us(), them("torpedoes"))
    state.ships["Them"].faults, state.ships["Them"].scanned = {"torpedoes": "damaged"}, scanned
    do(state, "end")
    do(state, "hold")
    log = visible(do(state, "repair", "torpedoes", "", "Ann", dice=[1]))
    assert [event.system for event in every(log, events.Repair)] == (["torpedoes"] if scanned else [])


@pytest.mark.parametrize("unseen", [(), ("torpedoes",)])
def test_a_silent_enemy_does_not_give_away_whether_it_has_more_weapons(unseen):
    state = at_turn(us(), them("twin lasers", *unseen), cards=("AH", "3H"), rules=ONE_CARD)
    state.ships["Them"].show("twin lasers")
    assert every(visible(pass_round(state)), events.NoShot) == [events.NoShot("Them", 1, "too_far")]


def test_a_runs_view_says_what_is_on_its_way_but_not_what_hides():
    game = docked()
    battles.begin(game, Battle(ships=("Tinker",), hidden=("Magpie",), late=("Bailiff",)), [])
    seen = engine.view(game).run.battle
    assert "Magpie" not in repr(seen)
    assert (game.run.battle.hidden, seen.late) == (("Magpie",), ("Bailiff",))


RED = design("Red")
LURKS, LATE = Entry(RED, hidden=True), Entry(RED, arrives=2)


def in_sight(state):
    return list(as_seen(state, "player").ships)[1:]


def unfound(*enemies, **more):
    """A fight in which the player's first scan has found nothing."""
    return fight(us(), *enemies, dice=Loaded(1), **more)


@pytest.mark.parametrize(
    ("enemies", "names"),
    [
        ((RED,), ["Red"]),
        ((LURKS, RED), ["Red"]),
        ((RED, LURKS), ["Red"]),
        ((LATE, RED), ["Red"]),
        ((RED, RED), ["Red 1", "Red 2"]),
        ((LURKS, RED, LATE, RED), ["Red 1", "Red 2"]),
    ],
)
def test_the_names_in_sight_owe_nothing_to_ships_out_of_sight(enemies, names):
    assert in_sight(unfound(*enemies)) == names


def test_namesakes_are_numbered_in_the_order_that_they_show_themselves():
    state = unfound(LURKS, LURKS, LATE, Entry(RED, hidden=True, hull=5))
    first, second, late, weak = list(state.ships.values())[1:]
    turns.reveal(state, weak, log := [])
    assert log == [events.Revealed("Red", 1)] and state.ships["Red"] is weak
    state.dice = state.shuffle.fork()
    assert every(visible(pass_round(state)), events.Joined) == [events.Joined("Red 2", 2)]
    turns.reveal(state, second, log)
    assert [ship.name for ship in (weak, late, second, first)] == ["Red", "Red 2", "Red 3", "Red 4"]
    assert set(state.queue) <= set(state.ships) == {ship.name for ship in state.ships.values()}


@pytest.mark.parametrize("aim", ["goal: {capture: Red 2}", "bonuses: [{destroy: Red 2}]"])
def test_a_goal_that_names_a_numbered_ship_keeps_its_ship(aim):
    text = """
player: {name: Us, chassis: large, crew: [Ada], faults: {ruined: [sensors]}}
encounters:
  - enemies:
      - {name: Red, chassis: small, crew: [Bo], hidden: true}
      - {name: Red, chassis: medium, crew: [Bo]}
"""
    game, _ = autoplay.begin(read_scenario((text + aim).encode(), "red.yaml"), "a")
    assert game.fight.ships["Red 2"].design.chassis.name == "medium"


def test_rules_without_the_setting_number_ships_as_they_are_listed():
    listed = replace(ONE_CARD, rounds=replace(ONE_CARD.rounds, numbered_as_seen=False))
    assert in_sight(unfound(LURKS, RED, rules=listed)) == ["Red 2"]
    assert listed == ONE_CARD
