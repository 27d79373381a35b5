import pytest

from game.rules.design import numbered
from game.rules.parts import Crew
from tests.one_card import ONE_CARD
from tests.rules.build import ship, us
from tools.builtin import CONTENT


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("small", (16, 7, 1, 5, 1, 200, 4)),
        ("medium", (24, 5, 2, 10, 1, 400, 6)),
        ("large", (32, 4, 3, 20, 2, 600, 8)),
        ("huge", (40, 3, 4, 30, 5, 800, 10)),
        ("gargantuan", (48, 2, 5, 60, 7, 1000, 12)),
        ("colossal", (55, 1, 22, 100, 10, 1200, 12)),
        ("speeder", (10, 7, 0, 3, 1, 0, 4)),
        ("flier", (5, 8, None, 1, 1, 0, 4)),
    ],
)
def test_chassis(name, row):
    c = CONTENT.chassis[name]
    assert (c.hull, c.agility, c.sensors, c.slots, c.engine_slots, c.refuel, c.vigor) == row
    assert c.atmosphere_only == (name in ("speeder", "flier"))


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("laser cannon", (1, 1, 1, 6, "medium", False, 0)),
        ("twin lasers", (2, 2, 2, 6, "medium", False, 0)),
        ("quad lasers", (3, 2, 4, 6, "medium", False, 0)),
        ("torpedoes", (1, -5, 4, 8, "short", True, 0)),
        ("missiles", (3, -3, 3, 8, "long", True, 0)),
        ("heat seeking missiles", (3, 5, 3, 8, "short", False, 0)),
        ("radium cannon", (3, 1, 2, 10, "long", False, 0)),
        ("heavy radium cannon", (4, 1, 3, 10, "long", False, 0)),
        ("twin radium cannons", (5, 1, 4, 10, "long", False, 0)),
        ("EMP cannon", (4, 3, 0, 6, "medium", False, 1)),
        ("heavy EMP cannon", (6, 1, 0, 6, "long", False, 3)),
        ("gravitic beam", (5, 1, 0, 6, "short", False, 0)),
    ],
)
def test_weapons(name, row):
    part = CONTENT.parts[name]
    w = part.weapon
    assert (part.slots, w.to_hit, w.damage.count, w.damage.sides, w.range, w.snapfire, w.disables) == row


@pytest.mark.parametrize(
    ("part", "slots", "figure", "value"),
    [
        ("armor", 1, lambda s: s.ac, 16),
        ("shields", 1, lambda s: (s.design.shields, s.ac), (2, 14)),
        ("engines", 2, lambda s: (s.agility, s.ac, s.acceleration), (5, 15, 8)),
        ("sensors", 1, lambda s: s.design.sensors, 4),
        ("bulk drive", 5, lambda s: s.design.fuel_capacity, 1),
        ("fuel tank", 1, lambda s: s.design.fuel_capacity, 1),
        ("passenger berth", 1, lambda s: s.design.total("passengers"), 5),
        ("large passenger berth", 3, lambda s: s.design.total("passengers"), 20),
        ("cargo berth", 1, lambda s: s.design.total("cargo"), 5),
        ("medium cargo berth", 2, lambda s: s.design.total("cargo"), 20),
        ("large cargo berth", 3, lambda s: s.design.total("cargo"), 50),
    ],
)
def test_equipment_in_a_large_ship(part, slots, figure, value):
    built = ship(us(part))
    assert (built.design.slots_used, figure(built)) == (slots, value)


def test_slot_and_armor_limits():
    assert not us(*["armor"] * 4, "laser cannon", chassis="small").overfull
    assert us("quad lasers", "missiles", chassis="small").overfull
    assert not us(*["armor"] * 4, chassis="small").overarmored
    assert us(*["armor"] * 5, chassis="small").overarmored


@pytest.mark.parametrize(("agility", "die"), list(enumerate([4, 4, 6, 6, 8, 8, 10, 10, 12, 12], 1)))
def test_agility_die(agility, die):
    built = ship(us(*["engines"] * (agility - 1), chassis="colossal"))
    assert (built.agility, built.agility_die) == (agility, die)


@pytest.mark.parametrize(("plates", "agility", "ac"), [(1, 4, 16), (2, 3, 17), (3, 3, 19), (4, 2, 20)])
def test_every_second_plate_costs_agility_in_the_standard_rules_only(plates, agility, ac):
    built = ship(us(*["armor"] * plates), ONE_CARD)
    assert (built.agility, built.ac) == (agility, ac)
    assert ship(built.design).agility == 4


@pytest.mark.parametrize(
    ("chassis", "hull", "wounds"),
    [
        *(("large", hull, n) for hull, n in [(32, 0), (25, 0), (24, 1), (17, 1), (16, 2), (8, 3), (1, 3)]),
        *(("speeder", hull, n) for hull, n in [(8, 0), (7, 1), (5, 2), (3, 2), (2, 3)]),
    ],
)
def test_each_full_quarter_lost_is_a_wound(chassis, hull, wounds):
    built = ship(us(chassis=chassis))
    built.hull = hull
    assert built.wounds == wounds
    assert sum(built.vigor_check({}).modifiers.values()) == -wounds


def test_systems():
    robot = Crew("R", robot=True, built_in=True)
    built = us("laser cannon", "laser cannon", "shields", "shields", "bulk drive", "armor", crew=[robot])
    assert built.systems[:2] == ("laser cannon 1", "laser cannon 2")
    assert built.systems[2:] == ("shields", "engines", "sensors", "bulk drive", "life support", "robot")
    assert us(chassis="flier").systems == ("engines", "life support")


def test_the_next_of_the_crew_takes_over_from_a_lost_pilot():
    built = ship(us(crew=[Crew("R", robot=True, built_in=True), Crew("Bo")]))
    assert built.pilot.name == "R"
    built.harm("robot", "offline")
    assert built.pilot.name == "Bo"


def test_only_a_robot_scans_for_a_vehicle_without_sensors():
    built = ship(us(chassis="flier", crew=[Crew("Ann"), Crew("R", robot=True)]))
    assert [member.name for member in built.scanners] == ["R"]


def test_lost_life_support_weighs_on_the_living_only():
    built = ship(us(crew=[Crew("Ann"), Crew("R", robot=True)]))
    built.harm("life support", "offline")
    assert [sum(built.repair_check(m, "life support").modifiers.values()) for m in built.crew] == [-1, 0]
    assert [sum(built.scan_bonus(m).values()) for m in built.crew] == [2, 3]


def test_shared_names_are_numbered_without_a_clash():
    assert numbered(["A", "B", "A", "A 1"]) == ["A 2", "B", "A 3", "A 1"]
