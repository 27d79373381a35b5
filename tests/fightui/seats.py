"""Games on the screen, from this folder's scenarios, with talents that take the luck out of a test."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from game.rules.abilities import Talent
from game.rules.effects import Effect
from game.storage.session import Session
from tests.one_card import load_scenario
from tools.driver import Driver

UNHURT = Effect("ac", 99), Effect("shields", 99), Effect("immune")


@cache
def scenario(name):
    return load_scenario(str(Path(__file__).parent / "scenarios" / f"{name}.yaml"))


def with_player(base, entry=None, **design):
    player = replace(base.player, design=replace(base.player.design, **design), **(entry or {}))
    return replace(base, player=player)


def with_enemies(base, enemies):
    return replace(base, encounters=(replace(base.encounters[0], enemies=tuple(enemies)),))


def gifted(base, *effects):
    return with_player(base, traits=(Talent("knack", effects),))


def stacked(name, *effects):
    """Every Piloting check fails, so that no ship draws past its stacked cards, but the player may choose."""
    return gifted(scenario(name), Effect("piloting", -99), Effect("jinx", 99), Effect("steady"), *effects)


def sit(game, size=(80, 24), seed="1", animation=False):
    return Driver(Session.unsaved(game, seed), size, animation=animation)


def reach(driver, phase):
    """Take the defaults, one step at a time, until the fight asks this."""
    while driver.bridge.view.fight.phase != phase:
        driver.press("e" if driver.bridge.hand.turn else "enter")
    return driver


def line(driver, text):
    return next(row for row in driver.lines if text in row)


def happened(driver, kind):
    return [event for event in driver.bridge.session.recent if event.type == kind]
