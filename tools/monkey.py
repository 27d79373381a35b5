"""Random keys, clicks and resizes over every screen. Any exception, or any broken frame, is a failure.

python -m tools.monkey [--events 20000] [--seed 1] [--terminal]

With --terminal they go as bytes to the real program, in a pseudo-terminal. It must then stay up, write no
traceback, and leave the terminal as it found it.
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
from tools.terminal import Terminal, as_bytes

SIZES = [(80, 24), (80, 24), (81, 25), (100, 30), (80, 60), (130, 42), (160, 50), (240, 24)]
CRAMPED = [(79, 24), (80, 23), (20, 5), (1, 1), (0, 0)]
KEYS = [*DEFAULT_KEYS.values(), "f5", "ctrl+u", "Z", "[", " ", "漢"]
PRESSING = ["enter", "enter", "enter", "enter", "y", "down", "right", "1", "2", "3"]
TYPED = [as_bytes(key) for key in KEYS]
COMMANDS = [[], [], ["play"], ["play"], ["play", "--rules", "classic"], ["play", "tutorial"]]
"""The ways in which a sitting in a terminal starts."""
_PAUSE = 0.04
"""The seconds of silence after an event in a terminal. Sooner than this, a key may count as held down."""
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


def _add_odd_scenarios(folder: Path) -> None:
    scenarios = Saves(folder).scenario_folder()
    (scenarios / "odd.yaml").write_text(ODD_NAMES, "utf-8")
    (scenarios / "broken [b].yaml").write_text("player: [/]\n", "utf-8")


def _terminal_event(terminal: Terminal, dice: random.Random, pressing: float) -> str:
    """Send one event, and return its kind."""
    roll = dice.random()
    if roll < 0.02:
        terminal.resize(*dice.choice(CRAMPED[:-1]))
        terminal.send(dice.choice(TYPED))
        terminal.resize(*dice.choice(SIZES))
        return "resizes"
    if roll < 0.1:
        button, x, y = dice.choice([0, 0, 0, 2, 64, 65]), dice.randint(1, 80), dice.randint(1, 24)
        terminal.send(b"\x1b[<%d;%d;%dM" % (button, x, y), b"\x1b[<%d;%d;%dm" % (button, x, y))
        return "clicks"
    if roll < 0.13:
        terminal.send(b"".join(dice.choices(TYPED, k=8)))
        return "bursts"
    terminal.send(as_bytes(dice.choice(PRESSING)) if dice.random() < pressing else dice.choice(TYPED))
    return "keys"


def _terminal_sitting(folder: Path, dice: random.Random, events: int) -> Counter[str]:
    command, pressing = dice.choice(COMMANDS), dice.choice([0.3, 0.7])
    command = [*command, "--seed", str(dice.randrange(10**6))] if command else command
    seen, size = Counter[str](), dice.choice(SIZES)
    # Scrambled keys would otherwise soak up the events of every later sitting.
    (folder / "settings.json").unlink(missing_ok=True)
    with Terminal("-m", "game", "--saves", folder, *command, size=size) as terminal:
        terminal.wait_for("Enter")
        while seen.total() < events and terminal.process.poll() is None:
            seen[_terminal_event(terminal, dice, pressing)] += 1
            terminal.drain(_PAUSE)
        if terminal.process.poll() is None:
            terminal.resize(*SIZES[0])
            terminal.drain(_PAUSE)
            terminal.send(as_bytes("ctrl+q"))
        status = terminal.finish()
        assert status == 0 and "Traceback" not in terminal.text, terminal.text[-3000:]
        assert terminal.restored, "the terminal was not put back"
    return seen


def rampage_in_terminal(folder: Path, events: int, seed: str, spell: int = SPELL) -> Counter[str]:
    """Returns how many events there were of each kind."""
    _add_odd_scenarios(folder)
    dice, seen = random.Random(seed), Counter[str]()
    while seen.total() < events:
        seen += _terminal_sitting(folder, dice, min(spell, events - seen.total()))
    return seen


def rampage(folder: Path, events: int, seed: str, spell: int = SPELL) -> Counter[str]:
    """Returns how many events each kind of page saw."""
    _add_odd_scenarios(folder)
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
    parser.add_argument("--terminal", action="store_true", help="drive the real program in a pseudo-terminal")
    options = parser.parse_args()
    run = rampage_in_terminal if options.terminal else rampage
    with tempfile.TemporaryDirectory() as folder:
        seen = run(Path(folder), options.events, options.seed)
    print(f"{seen.total():,} events, no crash: " + ", ".join(f"{page} {n}" for page, n in seen.most_common()))


if __name__ == "__main__":
    main()
