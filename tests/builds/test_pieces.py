"""Every talent, rare part, mark and upgrade that a run offers: its words, and that it does something."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

import pytest
import yaml

from game.rules.cards import another
from game.rules.event_log import unveiled
from game.rules.fight import events
from game.rules.parts import Fitting
from game.rules.scenario import Encounter, Entry, Goal, Scenario
from game.rules.ship import Ship
from game.words import abilities
from tests.standard import bench
from tests.standard.chance import prompts
from tools.builtin import CONTENT
from tools.measure_builds import BUILDS, assembled, campaign, with_piece

RUN, RULES = campaign(), CONTENT.rules["standard"]
OFFERED = RUN.talents | RUN.rare_parts
UPGRADES = {name: part for name, (_, part) in RUN.upgrade.items()}
PARTS = CONTENT.parts | UPGRADES
GOOD_MARKS = [mark for mark in RUN.marks.values() if not mark.harmful]
ON_THE_MAP = {
    "Ship's Surgeon": "medic",
    "Reads the Small Print": "markup",
    "moonshine still": "refinery",
    "pilot's almanac": "misjump",
    "filed governor": "jump_days",
    "letter of marque": "salvage",
}
"""The pieces that act only between fights, each with its stat. The run's tests show what those do."""


def test_there_are_as_many_as_the_manual_says():
    assert (len(RUN.talents), len(RUN.rare_parts), len(GOOD_MARKS)) == (85, 35, 16)


def test_no_name_is_defined_twice():
    assets = Path(__file__).parents[2] / "assets"
    files = [
        *assets.glob("talents/*.yaml"),
        *(assets / f"{n}.yaml" for n in ("marks", "rare_parts", "upgrades")),
    ]
    names = Counter(
        each["name"].casefold() for f in files for each in yaml.load(f.read_bytes(), yaml.CSafeLoader)
    )
    assert [name for name, count in names.items() if count > 1] == []


def test_each_has_a_short_text_and_its_rules_can_be_worded():
    for piece in (OFFERED | RUN.marks | UPGRADES).values():
        assert 0 < len(piece.text) <= 130 and piece.text.endswith("."), piece.name
        assert "{" not in abilities.exactly(piece)


def test_good_marks_are_one_word_and_no_two_begin_alike():
    assert all(mark.name.isalpha() for mark in RUN.marks.values())
    assert len({mark.name[0] for mark in GOOD_MARKS}) == len(GOOD_MARKS)


def test_every_station_has_upgrades_that_fit_in_its_place():
    for part in CONTENT.parts.values():
        if part.weapon or part.name in ("shields", "sensors", "engines"):
            assert len(RUN.upgrades[part.name]) == (1 if part.name in RUN.rare_parts else 2), part.name
    for name, (base, part) in RUN.upgrade.items():
        was = PARTS[base]
        assert len(name) <= 18 and 1200 <= part.price <= 3000 and part.slots <= was.slots, name
        assert (part.wants, part.effects, part.triggers) != (was.wants, was.effects, was.triggers), name


def deck(text):
    cards = ()
    for face, *marks in map(str.split, text):
        cards += (another(face, cards, tuple(RUN.marks[mark] for mark in marks)),)
    return cards


DECKS = [
    *(deck(build["deck"]) for build in BUILDS.values()),
    deck([rank + suit for rank in "2479JQA" for suit in "SHDC"] + ["RJ"]),
]
ARMS = [
    ("quad lasers", "radium cannon", "missiles"),
    ("boathook", "fixed quad lasers", "EMP cannon"),
    ("torpedoes", "missiles", "twin lasers"),
]
FIGHTS = 5 * len(DECKS) * len(ARMS)


def trial_ship(number):
    """A ship with many hands, and one of many decks and armaments."""
    parts = [*ARMS[number // len(DECKS) % len(ARMS)], "shields", "sensors", "engines"]
    fittings = [
        Fitting(
            CONTENT.parts[name.removeprefix("fixed ")], "fixed" if name.startswith("fixed ") else "turret"
        )
        for name in parts
    ]
    ship = bench.design("Us", hull=60, size=4, crew=4, deck=DECKS[number % len(DECKS)], sensors=4)
    return replace(ship, fittings=tuple(fittings), crew=tuple(replace(c, dex=4, mnd=4) for c in ship.crew))


def fought(design, number):
    """What happens in a fight that is played at random, without the announcements of triggers."""
    foes = [
        bench.design(f"Foe {size}", "laser", "shields", hull=24, size=size, deck="QS 9H 8D 4C")
        for size in (3, 4, 5)
    ]
    hurt = [Entry(foe, foe.chassis.hull - 7 * (number % 3)) for foe in foes]
    friend = Entry(bench.design("Friend", "laser", deck="QS 9H"))
    terrain = ("open", "asteroids", "debris")[number % 3]
    encounter = Encounter(tuple(hurt), (friend,), terrain, rounds=5, parting=False)
    own = Entry(design, 60 - 12 * (number % 4))
    scenario = Scenario("", RULES, own, encounters=(encounter,), goal=Goal("destroy"))
    told = (events.Triggered, events.TalentChanged, events.Grew)
    logs = islice(prompts(Random(number), scenario), 30)
    return [event for _, log in logs for event in unveiled(log) if not isinstance(event, told)]


@cache
def plainly_fought(number):
    return fought(trial_ship(number), number)


def changes_a_fight(changed):
    """Whether a change to the ship changes what happens in any of the fights."""
    return any(
        fought(changed(trial_ship(number)), number) != plainly_fought(number) for number in range(FIGHTS)
    )


def test_a_fight_is_the_same_when_nothing_is_changed():
    assert all(fought(trial_ship(number), number) == plainly_fought(number) for number in range(3))


@pytest.mark.parametrize("name", sorted(OFFERED.keys() - ON_THE_MAP.keys()))
def test_a_talent_or_a_rare_part_changes_a_fight(name):
    assert changes_a_fight(lambda design: with_piece(RUN, design, name))


@pytest.mark.parametrize(("name", "stat"), ON_THE_MAP.items())
def test_a_piece_for_the_map_counts_outside_a_fight(name, stat):
    plain, changed = (
        Ship("", RULES, design, 1) for design in (trial_ship(0), with_piece(RUN, trial_ship(0), name))
    )
    assert changed.amount(stat) != plain.amount(stat)


@pytest.mark.parametrize("name", RUN.marks)
def test_a_mark_changes_a_fight(name):
    def marked(design, mark):
        return replace(design, deck=tuple(card._replace(marks=(mark,)) for card in design.deck))

    real = RUN.marks[name]
    blank = replace(real, effects=(), triggers=())
    pairs = ([fought(marked(trial_ship(n), mark), n) for mark in (real, blank)] for n in range(FIGHTS))
    assert any(with_it != without for with_it, without in pairs)


@pytest.mark.parametrize("name", UPGRADES)
def test_an_upgrade_fights_otherwise_than_its_part(name):
    def armed(design, part):
        kept = [fitting for fitting in design.fittings if fitting.part.kind != part.kind]
        return replace(design, fittings=(*kept, Fitting(replace(part, name="tried"))))

    parts = UPGRADES[name], PARTS[RUN.upgrade[name][0]]
    pairs = ([fought(armed(trial_ship(n), part), n) for part in parts] for n in range(FIGHTS))
    assert any(new != old for new, old in pairs)


@pytest.mark.parametrize("name", BUILDS)
def test_a_build_names_only_what_a_run_offers(name):
    build = BUILDS[name]
    for kind, known in (("talents", RUN.talents), ("parts", RUN.rare_parts), ("upgrades", UPGRADES)):
        assert set(build[kind]) <= known.keys()
    assert set(build["marks"]) <= {mark.name for mark in GOOD_MARKS}
    assert len(assembled(RUN, name).able) >= len(CONTENT.models[build["ship"]].able) + 7
