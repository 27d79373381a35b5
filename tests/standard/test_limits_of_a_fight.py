"""What keeps a fight from being stalled: the plate for welding, an EMP on a boss, and rising fire."""

from dataclasses import replace

import pytest

from game.rules.abilities import Action, Talent, Trigger
from game.rules.choice import Choice
from game.rules.fight import choices, events
from game.rules.intent import BossPhase
from game.rules.scenario import Entry
from tests.standard.bench import RULES, fight, gun, intent, odds, play, them, us


def rules(**limits):
    return replace(RULES, stations=replace(RULES.stations, **limits))


@pytest.mark.parametrize(("most", "mended"), [(0, [6, 6, 6]), (8, [6, 2, 0])])
def test_damage_control_mends_only_while_its_plate_lasts(most, mended):
    ship = Entry(us(hand="KS AD KS AD KS AD KS AD", hull=400), hull=300)
    state, found = fight(ship, them(does=intent(fires=())), rules=rules(most_welded=most)), []
    for _ in mended:
        state.player.lost_before, before = 6, state.player.hull
        helm, card = (next(c.id for c in state.player.hand if c.face == face) for face in ("KS", "AD"))
        if choices.offer(state)[Choice("repair")] == "no_plate":
            found.append(0)
            continue
        found.append(odds(state, helm, f"repair={card}").jobs["damage control"].amount)
        play(state, helm, f"repair={card}")
        assert state.player.hull == before + found[-1]
    assert found == mended


@pytest.mark.parametrize(("phases", "disabled"), [((), 3), ((BossPhase("Only"),), 1)])
def test_a_ship_with_phases_loses_fewer_systems_to_an_emp(phases, disabled):
    ship = us(gun("pulser", "emp", (0, 6), disables=3))
    state = fight(ship, them("laser", "cannon", phases=phases), rules=rules(boss_pulses=1))
    log = play(state, "KS", "fire pulser>Them", d20=19)
    assert sum(isinstance(event, events.Disabled) for event in log) == disabled


RISING = Action("damage", 1, "enemies", per="growth")


@pytest.mark.parametrize(
    ("toll", "lost"),
    [
        (Action("damage", 1, "enemies"), [1, 1, 2, 2, 2, 3, 3]),
        (Action("damage", 1, "enemies", per="hull_left", every=98), [4, 4, 5, 4, 4, 5, 5]),
    ],
)
def test_the_fire_of_a_boss_rises(toll, lost):
    triggers = Trigger("round_start", (Action("grow"),), every=3), Trigger("card", (toll, RISING))
    boss = them(does=intent(fires=()), phases=(BossPhase("Only", Talent("Fire", (), triggers=triggers)),))
    state, found = fight(us(hand="KS QS JS 10S", hull=400), boss, parting=False), []
    for _ in lost:
        before = state.player.hull
        play(state, state.player.playable[0].id)
        found.append(before - state.player.hull)
    assert found == lost
