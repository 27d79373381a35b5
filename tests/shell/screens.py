"""Ways to reach the screens under test."""

from functools import cache
from pathlib import Path

from game.storage.saves import Saves
from game.ui.kit.dialogs import Confirm
from game.ui.review.ending_page import EndingPage
from tests.one_card import load_scenario
from tools.driver import Driver
from tools.terminal import Terminal

DUEL = Path(__file__).with_name("duel.yaml")


@cache
def duel():
    return load_scenario(DUEL)


def saved_duel(folder, **options):
    return Driver(Saves(folder).start(duel(), "1"), folder=folder, **options)


def in_a_game(folder, *program, **options):
    Saves(folder).start(duel(), "1").close()
    terminal = Terminal(*program or ("-m", "game"), "--saves", folder, "resume", **options)
    terminal.wait_for("One drone")
    terminal.press("escape")
    terminal.wait_for("Set your speed")
    return terminal


def press_on(driver, until):
    """Enter, or yes to a question, until something holds."""
    for _ in range(2000):
        if until(driver):
            return driver
        driver.press("y" if isinstance(driver.page, Confirm) else "enter")
    raise AssertionError(driver.text)


def fight_over(driver):
    return bool(driver.bridge.view.fight and driver.bridge.view.fight.ending)


def travelling(driver):
    return driver.bridge.view.fight is None


def ended(driver):
    return isinstance(driver.page, EndingPage)


def prose(driver):
    """The screen's words as one line, without its frames."""
    return " ".join(driver.text.replace("│", " ").replace("▌", " ").split())
