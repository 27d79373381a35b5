"""Games to open the screens on: small charts written here, and runs put into a given state."""

from dataclasses import replace
from functools import cache

from game.rules import engine
from game.rules.parts import Fitting
from game.rules.run import market
from game.storage.session import Session
from tools.builtin import read_scenario, whole_run
from tools.driver import Driver

CHART = """
name: Test
rules: classic
player:
  name: Kestrel
  chassis: large
  slots: [bulk drive, laser cannon]
  crew: [{name: Ines, dex: 5, mnd: 2, piloting: d8, repair: d6}]
  food: 60
  credits: 1000
sector:
  size: [12, 8]
  systems:
    - {hex: 0304, name: Harrow, port: true}
    - {hex: 0503, name: Brine, gas_giant: true}
    - {hex: 0704, name: Landfall, port: true}
start: 0304
goal: {reach: 0704}
"""

_PICKET = "{name: Picket, chassis: small, slots: [], crew: [{name: Pilot}], temperament: zealot}"
UNDER_FIRE = CHART + f"encounters: [{{enemies: [{_PICKET}]}}]"
"""A fight from the foot of the well, against a ship that can do no harm."""


@cache
def scenario(text=CHART):
    return read_scenario(text.encode(), "test.yaml")


def waylaid():
    """The fight waits for the climb, and lasts one round."""
    base = scenario(UNDER_FIRE)
    return replace(base, encounters=(replace(base.encounters[0], at="0304", leaving=True, rounds=1),))


def opened(game, size=(80, 24)):
    return Driver(Session(game, []), size)


def charted(text=CHART, **voyage):
    game, _ = engine.new_game(scenario(text), "1")
    for name, value in voyage.items():
        setattr(game.voyage, name, value)
    return game


def docked(seed="1", credits=50_000):
    """A run at its first port, with the opening event behind it."""
    game, _ = engine.new_game(whole_run(), seed)
    game.run.story, game.run.agenda, game.voyage.credits = "", (), credits
    market.dock(game, [])
    return game


def crowded(game):
    """Fill the ship's free slots with sensors."""
    design, sensors = game.ship.design, Fitting(game.scenario.campaign.parts["sensors"])
    spare = design.chassis.slots - design.slots_used
    game.ship.design = replace(design, fittings=(*design.fittings, *[sensors] * spare))
    return game


def click_hex(driver, where):
    spot = next(spot for spot in driver.canvas.hotspots if spot.action == f"hex {where}")
    return driver.click(spot.x + 1, spot.y)


def hex_text(driver, where):
    spot = next(spot for spot in driver.canvas.hotspots if spot.action == f"hex {where}")
    rows = driver.canvas.chars[spot.y : spot.y + spot.height]
    return "".join("".join(row[spot.x : spot.x + spot.width]) for row in rows)


def point_at(driver, entry):
    """Move the cursor down a list until it is on a line."""
    menu = driver.bridge.place.menu
    for _ in menu.items:
        if menu.current.value == entry:
            return driver
        driver.press("down")
    raise AssertionError(f"{entry} is not listed")


def words(driver):
    """The screen's text with its spacing taken out of account."""
    return " ".join(driver.text.split())
