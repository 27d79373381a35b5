import random
from dataclasses import replace

import pytest
from rich.cells import cell_len

from game.rules.design import Design
from game.rules.effects import Effect
from game.rules.parts import Crew, Fitting
from game.ui.art.ship_art import sprite
from game.ui.art.slot_grid import draw_slots
from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import palette
from game.ui.kit.text_fit import shorten
from tests.fightui.seats import (
    UNHURT,
    reach,
    scenario,
    sit,
    stacked,
    with_enemies,
    with_player,
)
from tools.builtin import CONTENT

ROOMS = [(6, 1), (11, 2), (11, 3), (22, 5), (44, 10)]


@pytest.mark.parametrize("room", ROOMS)
def test_every_chassis_has_a_picture_of_its_own_that_fits(room):
    pictures = [sprite(name, *room) for name in CONTENT.chassis]
    assert len(set(pictures)) == len(pictures) == 8
    assert all(art.width <= room[0] and art.height <= room[1] for art in pictures)


@pytest.mark.parametrize("chassis", CONTENT.chassis)
def test_a_picture_turns_round_and_shows_damage_and_scars(chassis):
    whole = sprite(chassis, 44, 10)
    turned = {(whole.width - 1 - x, y, char, style) for x, y, char, style in whole.cells}
    assert set(sprite(chassis, 44, 10, left=True).cells) == turned
    lost = [len(set(whole.cells) - set(sprite(chassis, 44, 10, harm=harm).cells)) for harm in (0.1, 0.5, 0.9)]
    assert 0 < lost[0] < lost[1] < lost[2]
    assert sprite(chassis, 44, 10, scars=1) != whole


@pytest.mark.parametrize("slots", [1, 5, 20, 60, 100, 150])
def test_the_grid_shows_every_part_as_wide_as_it_is(slots):
    parts = CONTENT.parts
    fittings = [Fitting(parts[name]) for name in ("laser cannon", "quad lasers", "bulk drive") * (slots // 9)]
    fittings = fittings or [Fitting(parts["laser cannon"])]
    design = Design("X", replace(CONTENT.chassis["large"], slots=slots), tuple(fittings), (Crew("A"),))
    canvas = Canvas(79, 6)
    assert 0 < draw_slots(canvas, design) <= 6
    cells = [
        sum(s.width + 1 for s in canvas.hotspots if s.action == f"slot {n}") for n in range(len(fittings))
    ]
    assert cells == [cells[0] * fitting.part.slots for fitting in fittings]
    assert cells[0]


@pytest.mark.parametrize(("width", "shown"), [(14, "torpedoes"), (8, "torpedo"), (6, "tube"), (3, "T")])
def test_a_narrow_slot_has_a_shorter_word_and_never_a_cut_one(width, shown):
    fitting = Fitting(replace(CONTENT.parts["torpedoes"], slots=1))
    canvas = Canvas(width, 1)
    draw_slots(canvas, Design("X", replace(CONTENT.chassis["large"], slots=1), (fitting,), (Crew("A"),)))
    assert "".join(canvas.chars[0]).strip() == shown


def test_a_short_name_keeps_its_number():
    assert shorten("Bailiff's Cutter 12", 10) == "Bailif… 12"
    assert shorten("Red One", 10) == "Red One"


@pytest.mark.parametrize("name", ["[/]", "[b]x", "紅の翼艦隊旗艦紅の翼", "Very " * 11 + "Long"])
def test_odd_names_show_as_typed_and_keep_the_layout(name):
    base = stacked("pair", *UNHURT)
    enemies = [replace(e, design=replace(e.design, name=name)) for e in base.encounters[0].enemies]
    crew = tuple(replace(member, name=f"{name}{n}") for n, member in enumerate(base.player.design.crew))
    driver = sit(with_player(with_enemies(base, enemies), name=name + "!", crew=crew))
    assert " 16" in driver.text
    for phase in ("speed", "card", "move", "act"):
        reach(driver, phase)
        for key in ("w", "d", "escape"):
            assert name[:3] in driver.press(key).text
            assert {cell_len(row) for row in driver.lines} == {80}


def test_cards_are_turned_up_as_they_are_dealt_and_a_key_is_not_lost_to_it():
    driver = sit(stacked("pair", Effect("immune")), animation=True).press("enter")
    assert "9 ♠" not in driver.text
    assert "medium 3rd" in driver.press("2").text


KEYS = (
    ["enter"] * 8
    + list("wdgoetiv12345x? ")
    + ["backspace"]
    + ["up", "down", "down", "left", "right", "pagedown"]
)


def monkey(game, seed, steps):
    """Random keys, clicks and sizes, with every style and width checked. Returns the decisions made."""
    dice, driver = random.Random(seed), sit(game, seed=str(seed), animation=True)
    session = driver.bridge.session
    for _ in range(steps):
        if session.view.outcome or not driver.shell.pages:
            break
        if (luck := dice.random()) < 0.6:
            driver.press(dice.choice(KEYS))
        elif luck < 0.75 and (spots := [s for s in driver.canvas.hotspots if s.y < driver.size[1] - 1]):
            spot = dice.choice(spots)
            driver.click(spot.x, spot.y)
        elif luck < 0.95:
            driver.wait(dice.random() * 0.4)
        else:
            driver.resize(dice.randint(80, 170), dice.randint(24, 55))
        while driver.page is not driver.bridge and len(driver.shell.pages) > 2:
            driver.shell.pop()
        assert all(palette().style(style) for style in {s for row in driver.canvas.styles for s in row})
        assert {cell_len(row) for row in driver.lines} == {driver.canvas.width}
    return len(session.moves)


@pytest.mark.parametrize("name", ["pair", "prize", "swarm"])
def test_random_keys_clicks_and_sizes_break_nothing(name):
    assert sum(monkey(scenario(name), seed, 100) for seed in range(2)) > 5
