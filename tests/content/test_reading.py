"""What a file means, however it is saved or typed."""

import unicodedata

import pytest

from game.rules import engine
from game.rules.effects import Effect
from game.rules.parts import Crew, Weapon
from game.rules.scenario import Bonus, Goal, Hint
from game.rules.tables import Dice
from tests.content.writing import FIGHT, PLAYER, ROOT, SECTOR, encounter, play, player, read
from tools.builtin import CONTENT, load_scenario

EXAMPLES = ROOT / "tests" / "examples"
CLEAN = (EXAMPLES / "two-on-one.yaml").read_text("utf-8").replace("Okoro", "Zoë Ōkoro")


def test_the_fight_example():
    scenario = load_scenario(EXAMPLES / "two-on-one.yaml")
    ship = scenario.player.design
    assert (scenario.name, scenario.rules.name, scenario.goal) == ("Two on one", "classic", Goal("survive"))
    assert {name: gun.fixed for name, gun in ship.guns.items()} == {
        "quad lasers": False,
        "radium cannon": False,
        "missiles": True,
    }
    assert ship.veteran and ship.slots_used == 16
    assert ship.crew[2] == Crew("Tally", 4, 4, 4, 8, robot=True)
    enemies = scenario.encounters[0].enemies
    assert [(e.design.name, e.design.veteran) for e in enemies] == [("Red One", False), ("Red Two", False)]


def test_the_jump_example():
    scenario = load_scenario(EXAMPLES / "long-jump.yaml")
    assert (scenario.start, scenario.goal, scenario.hours) == ("0805", Goal("reach", "0809"), 0)
    assert (scenario.fuel, scenario.food, scenario.credits) == ("refined", 60, 1000)
    assert scenario.sector.size == (16, 16)
    assert [(s.hex, s.port, s.gas_giant) for s in scenario.sector.systems] == [
        ("0805", True, False),
        ("0907", False, True),
        ("0809", True, False),
    ]


SAVED = {
    "lines of nothing but tabs": CLEAN.replace("\n", "\n\t\n", 1).encode() + b" \t\n",
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Notepad's Unicode": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "trailing space": CLEAN.replace("\n", " \t\n"),
    "document marks": f"---\n{CLEAN}---\n",
    "title case": CLEAN.replace("quad lasers", "Quad Lasers").replace("classic", "Classic"),
    "underscores": CLEAN.replace("quad lasers", "quad_lasers"),
    "hyphens": CLEAN.replace("quad lasers", "quad-lasers"),
    "capital keys": CLEAN.replace("dex", "DEX").replace("chassis", "Chassis"),
    "dice": CLEAN.replace("d8", "D8").replace("d6", "1d6").replace("d4", "4"),
    "signs": CLEAN.replace("dex: 5", "dex: +5").replace("mnd: 2", 'mnd: "02"'),
    "yes": CLEAN.replace("true", "Yes"),
    "British": CLEAN.replace("armor", "armour").replace("- shields", "- shield"),
    "mount in words": CLEAN.replace("{part: missiles, mount: fixed}", "missiles (fixed)"),
    "mount with an underscore": CLEAN.replace("{part: missiles, mount: fixed}", "Fixed_Missiles"),
    "mount with a hyphen": CLEAN.replace("{part: twin lasers, mount: fixed}", "fixed-twin-lasers"),
    "a line broken in a name": CLEAN.replace(
        "{part: twin lasers, mount: fixed}", "fixed twin\n          lasers"
    ),
    "a null seed": CLEAN + "seed: null\n",
    "empty keys": CLEAN + "seed:\nsector: null\nbonuses: ~\n",
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_is_the_clean_one(way):
    assert read(SAVED[way]) == read(CLEAN)


@pytest.mark.parametrize(
    "name", ["No", "1701", "007", "1:30", "Null", "true", "1e3", "Ястреб", "隼", "نسر", "👨‍🚀"]
)
def test_names_and_seeds_stay_as_typed(name):
    scenario = read(f"{PLAYER}seed: {name}\ngoal:\n  capture: {name}\n{FIGHT.replace('Red', name)}")
    assert scenario.seed == scenario.goal.target == scenario.encounters[0].enemies[0].design.name == name


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("armor x3", ["armor"] * 3),
        ("2 fuel tanks", ["fuel tank"] * 2),
        ("{part: Shields, count: 2}", ["shields"] * 2),
        ("emp cannon", ["EMP cannon"]),
        ("heat-seeking missiles", ["heat seeking missiles"]),
        ("small cargo berth", ["cargo berth"]),
        ("cargo berth (20 tons)", ["medium cargo berth"]),
        ("50-ton cargo berth", ["large cargo berth"]),
        ("cargo berth 50", ["large cargo berth"]),
        ("armor (x2)", ["armor"] * 2),
        ("cargo berth (20 tons) x2", ["medium cargo berth"] * 2),
        ("20-passenger berth", ["large passenger berth"]),
        ("2 cargo berths", ["cargo berth"] * 2),
        ("cargo berth x2", ["cargo berth"] * 2),
        ("{part: cargo berth, tons: 20}", ["medium cargo berth"]),
        ("{part: cargo berth, slots: 3}", ["large cargo berth"]),
        ("{part: passenger berth, seats: 20}", ["large passenger berth"]),
    ],
)
def test_parts_as_typed(typed, parts):
    design = read(player(f"chassis: large, crew: [A], slots: [{typed}]")).player.design
    assert [fitting.part.name for fitting in design.fittings] == parts


def test_a_system_may_be_called_null():
    scenario = read(encounter("enemies: [Red], at: Null", SECTOR.replace("Away", "Null") + "start: Null"))
    assert scenario.start == scenario.encounters[0].at == "0405"


@pytest.mark.parametrize("crew", ["'Ada, Countess'", "['Unit x3']", "[Unit X3]", "[3]", "1701", "Ada"])
def test_a_name_that_looks_like_more_is_one_of_the_crew(crew):
    (member,) = read(player(f"chassis: small, crew: {crew}")).player.design.crew
    assert member.name == crew.strip("[']")


def test_a_percentage_may_have_its_sign():
    sector = "sector: {generate: true, shares: {ports: 15%}, systems: [{hex: 0101, markup: +20 %}]}"
    plan = read(PLAYER + FIGHT + sector).sector
    assert (plan.ports, plan.systems[0].markup) == (15, 20)


def test_a_count_and_a_mount_in_words():
    design = read(player("chassis: large, crew: [A], slots: [fixed twin lasers x2]")).player.design
    assert {name: gun.fixed for name, gun in design.guns.items()} == {
        "twin lasers 1": True,
        "twin lasers 2": True,
    }


def test_what_is_left_out_has_a_default():
    scenario = read(player("chassis: small, crew: [{}, {count: 2}, {built_in: true}]"))
    design = scenario.player.design
    assert (scenario.name, scenario.rules.name, scenario.seed) == ("test", "standard", None)
    assert (scenario.fuel, scenario.food, scenario.credits, scenario.days) == ("refined", 60, 2000, 1000)
    assert [member.name for member in design.crew] == ["Pilot", "Crew 1", "Crew 2", "Robot"]
    assert design.crew[0] == Crew("Pilot", 5, 2, 6, 6)
    assert design.veteran and design.crew[3].robot and "robot" in design.systems


@pytest.mark.parametrize(
    ("chassis", "figures"),
    [
        ("{name: colossal, hull: 90, sensors: 30, slots: 120}", (90, 1, 30, 120)),
        ("{name: speeder, slots: 1}", (10, 7, 0, 1)),
        ("{name: flier, agility: +9}", (5, 9, None, 1)),
    ],
)
def test_a_chassis_that_varies(chassis, figures):
    fight = encounter(f"terrain: atmosphere, enemies: [{{chassis: {chassis}, crew: [A]}}]")
    made = read(fight).encounters[0].enemies[0].design.chassis
    assert (made.hull, made.agility, made.sensors, made.slots) == figures


def test_a_model_with_changes():
    ship = "{model: red, name: Ghost, count: 2, hidden: yes, arrives: 3, hull: 9"
    ship += ", faults: {damaged: Life-Support}}"
    plain, first, second = read(encounter(f"enemies: [Red, {ship}]")).encounters[0].enemies
    assert first == second
    assert (first.design.name, first.design.crew) == ("Ghost", plain.design.crew)
    assert (first.hidden, first.arrives, first.hull, first.faults) == (
        True,
        3,
        9,
        {"life support": "damaged"},
    )
    assert (plain.hidden, plain.arrives, plain.hull, plain.faults) == (False, 1, None, {})


def test_every_model_of_the_game_can_be_named():
    names = ", ".join(f'"{name.upper()}"' for name in CONTENT.models)
    scenario = read(f"{PLAYER}encounters: [{{terrain: atmosphere, enemies: [{names}]}}]")
    assert [entry.design for entry in scenario.encounters[0].enemies] == list(CONTENT.models.values())


def test_anchors_and_merges():
    ships = "&a {name: A, chassis: small, crew: [P], veteran: true}, *a, {<<: *a, Name: B, chassis: large}"
    designs = [entry.design for entry in read(encounter(f"enemies: [{ships}]")).encounters[0].enemies]
    assert [(d.name, d.chassis.name, d.veteran) for d in designs] == [
        ("A", "small", True),
        ("A", "small", True),
        ("B", "large", True),
    ]


def test_an_encounter_in_full():
    fields = (
        "enemies: [{model: Red, cards: [2c]}], allies: [Mule], at: away, leaving: true, hours: 2, text: Boo"
    )
    fields += ", ambushed: enemy, rounds: 7, cards: [A♠, 10h, red joker], terrain: Debris"
    rest = "goal: {protect: mule}\nbonuses: [{destroy: RED}, {credits: '1,500'}]\n"
    scenario = read(encounter(fields, SECTOR + rest + "hints: [{phase: card, round: 2, at: Away, text: Hi}]"))
    made = scenario.encounters[0]
    assert (made.at, made.leaving, made.hours, made.terrain, made.text) == ("0405", True, 2, "debris", "Boo")
    assert (made.ambush, made.rounds, made.parting) == ("enemy", 7, False)
    assert (made.cards, made.enemies[0].cards) == (("AS", "10H", "RJ"), ("2C",))
    assert (scenario.start, scenario.goal) == ("0105", Goal("protect", "Mule"))
    assert scenario.bonuses == (Bonus("destroy", target="Red"), Bonus("credits", 1500))
    assert scenario.hints == (Hint("Hi", "card", None, 2, "0405"),)


def test_a_goal_names_one_of_several_by_its_number():
    assert read(encounter("enemies: [Red, Red]", "goal: {destroy: red 2}")).goal == Goal("destroy", "Red 2")


def test_the_files_own_weapons_and_talents():
    own = """
weapons:
  - {name: Harpoon, damage: 3 D 10 + 2, to_hit: −2, range: short, slots: 2, family: ordnance, ammo: 3}
  - {name: quad lasers, family: emp, disables: 2}
talents: [{name: Chief’s Eye, effects: [{stat: hit, amount: 3, when: [slow, Natural 20]}, pierce]}]
"""
    ship = "chassis: small, slots: [harpoon, quad lasers], crew: [{name: A, talents: [chief's eye]}]"
    design = read(own + player(ship)).player.design
    assert design.guns["Harpoon"].weapon == Weapon("ordnance", -2, "short", Dice(3, 10, 2), False, 0, 3, 50)
    assert design.guns["quad lasers"].weapon.disables == 2
    assert design.talents[0].effects == (
        Effect("hit", 3, frozenset({"slow", "natural_20"})),
        Effect("pierce"),
    )
    assert CONTENT.parts["quad lasers"].weapon.family == "laser"


def test_a_generated_sector_follows_the_seed_and_can_be_crossed():
    scenario = read(PLAYER + "sector: {size: 14x8, generate: true}\nstart: 0101\ngoal: {reach: 1408}")
    one, same, other = (engine.new_game(scenario, seed)[0].voyage.sector for seed in "aab")
    assert one == same != other
    assert sum(play(scenario, str(seed)).outcome.won for seed in range(10)) >= 5


def test_more_ships_than_one_deck_serves_can_be_fought():
    game = play(read(encounter("enemies: [{model: Red, count: 40, temperament: zealot}], rounds: 2")), "1")
    assert len(game.fates) == 41
