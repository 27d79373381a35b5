"""Text that is sent to the clipboard, and shown for terminals that do not take it."""

import asyncio

import pytest

from game.storage.saves import Saves
from game.storage.user_text import LONGEST_SEED
from game.ui.app import Bulkrunner, open_shell
from tests.shell.screens import duel
from tools.driver import Driver


@pytest.mark.parametrize("seed", ["kestrel", "[b]x" * (LONGEST_SEED // 4), "名" * 300])
def test_the_menu_copies_the_seed_and_shows_all_of_it(seed):
    driver = Driver.playing(duel(), seed).press("escape")
    assert "…" not in driver.text
    driver.click_on("Copy the seed")
    assert driver.shell.clipboard == [seed]
    assert seed in "".join(driver.lines)
    assert driver.click(3, 5).press("enter").page is driver.bridge


def test_lines_stay_as_they_are_and_a_long_text_scrolls():
    driver, lines = Driver(), [f"  line  {n}" for n in range(30)]
    driver.shell.copy("\n".join(lines))
    assert "\n".join(lines[:18]) in driver.settle().text
    assert "\n".join(lines[-18:]) in driver.press(*["down"] * 20).text


def test_the_app_hands_it_to_the_terminal(tmp_path):
    app = Bulkrunner(open_shell(Saves(tmp_path)))

    async def copy():
        async with app.run_test(size=(80, 24)) as pilot:
            app.shell.copy("two\nlines")
            await pilot.press("down")

    asyncio.run(copy())
    assert (app.clipboard, app.shell.clipboard) == ("two\nlines", [])
