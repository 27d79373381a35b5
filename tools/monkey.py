"""Random keys, clicks and resizes over every screen. Any exception, or any broken frame, is a failure.

python -m tools.monkey [--events 20000] [--seed 1]
"""

import argparse
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from rich.cells import cell_len

from game.storage.saves import Saves
from game.ui.kit.ascii import to_ascii
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import DEFAULT_KEYS, Keymap
from game.ui.kit.palette import palette
from game.ui.menus.rebind_page import RebindPage
from game.ui.play.play_page import PlayPage
from tools.driver import Driver

SIZES = [(80, 24), (80, 24), (81, 25), (100, 30), (80, 60), (130, 42), (160, 50), (240, 24)]
CRAMPED = [(79, 24), (80, 23), (20, 5), (1, 1), (0, 0)]
KEYS = [*DEFAULT_KEYS.values(), "f5", "ctrl+u", "Z", "[", " ", "漢"]
PRESSING = ["enter", "enter", "enter", "enter", "y", "down", "right", "1", "2", "3"]
SPELL = 250
"""Events in one sitting, after which the game is opened afresh."""

ODD_NAMES = """
name: "[b]Odd[/] 名前"
briefing: "[/] {0} %s 長い長い長い長い長い長い長い長い長い長い長い長い長い長い長い長い長い長い長い長い長い"
player:
  name: "[/]"
  chassis: large
  slots: [bulk drive, quad lasers, EMP cannon, gravitic beam]
  crew: [{name: "[b]x", dex: 9}, {name: 田中さん田中さん田中さん田中さん, dex: 9}, {name: "in map:", dex: 9}]
encounters:
  - enemies:
      - {name: 幽霊船幽霊船幽霊船幽霊船幽霊船, chassis: small, slots: [twin lasers], crew: [{name: a}]}
      - {name: "pick 1", chassis: small, slots: [twin lasers], crew: [{name: b}]}
goal: destroy
"""


def check(canvas: Canvas) -> None:
    """Every row is as wide as the window, has styles that exist, and is ASCII once translated."""
    for line in canvas.lines():
        assert cell_len(line) == canvas.width, line
        assert all(char.isascii() or "\u3040" <= char <= "\u9fff" for char in set(to_ascii(line))), line
    for style in {style for row in canvas.styles for style in row}:
        palette().style(style)


def _sitting(folder: Path, dice: random.Random, events: int) -> Iterator[Driver]:
    driver = Driver(folder=folder, size=dice.choice(SIZES), animation=dice.random() < 0.5)
    driver.press(
        *dice.choice(
            [
                ["1"],
                ["1"],
                ["2", "enter"],
                ["2"],
                ["3", "end", "enter"],
                ["3"],
                ["4"],
                ["5"],
                ["6"],
                ["7"],
                ["8"],
            ]
        )
    )
    pressing = dice.choice([0.0, 0.3, 0.7])
    for _ in range(events):
        if not driver.shell.pages:
            return
        # Scrambled keys, and pages that only Esc leaves, would otherwise soak up the events.
        if not isinstance(driver.page, RebindPage):
            driver.shell.settings.keymap = Keymap()
        if not isinstance(driver.page, PlayPage) and dice.random() < 0.06:
            driver.shell.send("back")
            driver.settle()
        driver.working = dice.random() < 0.4
        roll, spots = dice.random(), driver.canvas.hotspots
        if roll < 0.03 or driver.size in CRAMPED:
            driver.resize(*dice.choice(SIZES + CRAMPED)).press(dice.choice(KEYS))
        elif roll < 0.06:
            driver.click(dice.randrange(driver.size[0]), dice.randrange(driver.size[1]))
        elif roll < 0.2 and spots:
            driver.click(*dice.choice(spots)[:2])
        elif driver.shell.animating and roll < 0.4:
            driver.wait(dice.random() / 2)
        else:
            driver.press(dice.choice(PRESSING if dice.random() < pressing else KEYS))
        yield driver
    driver.shell.settings.keymap = Keymap()
    driver.shell.keep_settings()
    driver.shell.unwind(0)


def rampage(folder: Path, events: int, seed: str, spell: int = SPELL) -> Counter[str]:
    """Returns how many events each kind of page saw."""
    scenarios = Saves(folder).scenario_folder()
    (scenarios / "odd.yaml").write_text(ODD_NAMES, "utf-8")
    (scenarios / "broken [b].yaml").write_text("player: [/]\n", "utf-8")
    dice, seen = random.Random(seed), Counter[str]()
    with mock.patch("game.storage.saves.fresh_seed", lambda: str(dice.randrange(10**6))):
        while seen.total() < events:
            for driver in _sitting(folder, dice, min(spell, events - seen.total())):
                if driver.shell.pages:
                    check(driver.canvas)
                    page = driver.page
                    seen[type(page.pane if isinstance(page, PlayPage) else page).__name__] += 1
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        seen = rampage(Path(folder), options.events, options.seed)
    print(f"{seen.total():,} events, no crash: " + ", ".join(f"{page} {n}" for page, n in seen.most_common()))


if __name__ == "__main__":
    main()
