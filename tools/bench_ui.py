"""The speed of the screens in a real pseudo-terminal, beside a Textual app of one widget. Linux only.

    python -m tools.bench_ui [--size 80x24] [--starts 7] [--seed bench-4] [--ship NAME] [--hurried]

Two runs are played by keys: an ordinary one, and one whose ship is helped so that Enter alone goes far. A key
is timed to the last byte of the frame that answers it. New run and Continue are timed beside release 0.1.0,
which is taken from Git. The rows marked "first start" begin with an empty cache of content, as the game does
once after it is installed or upgraded. All others begin with a full one.
"""

import argparse
import compileall
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from game.rules.scenario import Scenario
from game.storage.saves import Saves
from game.storage.session import Session
from game.ui.kit.dialogs import Confirm
from game.ui.play.play_page import PlayPage
from game.ui.review.ending_page import EndingPage
from tools.builtin import run_scenario
from tools.driver import Driver
from tools.random_runs import aided
from tools.terminal import CHECKOUT, Terminal

RELEASE = "833b127"
ONE_WIDGET = """
from textual.app import App
from textual.widgets import Static

class One(App):
    keys = 0
    def compose(self):
        yield Static("ready")
    def on_key(self):
        self.keys += 1
        self.query_one(Static).update(f"key {self.keys}")

One().run()
"""
AID = 2, 4, 0, 8
"""Mostly hull, so that the helped ship's fights still take several rounds."""
IDLE_SECONDS = 5
READING_SECONDS = 3
"""How long a player looks at the title screen, unless they press a key at once."""
KEYS = {
    "card": "Laying a card, with its forecast",
    "table": "Another key at the table",
    "map": "A key on the map",
}
WAYS_IN = {"New run to the first prompt": ("2", "enter"), "Continue": ("1",)}
MOMENTS = {
    f"after {READING_SECONDS} s on the title": (READING_SECONDS, False),
    "at once": (0, False),
    "at once, first start": (0, True),
}
"""How long the player waits on the title screen, and whether the cache is empty."""

Size = tuple[int, int]
Script = list[tuple[str, str]]
"""Keys, each with what it is a measure of."""
Times = dict[str, list[float]]


class Row(NamedTuple):
    name: str
    ours: float
    theirs: float
    target: float | None
    """The most times `theirs` that `ours` may be."""
    unit: str = "ms"

    def __str__(self) -> str:
        ours, theirs = (each * (1000 if self.unit == "ms" else 1) for each in (self.ours, self.theirs))
        times = ours / theirs
        verdict = (
            "" if self.target is None else f"{self.target}, {'met' if times <= self.target else 'MISSED'}"
        )
        return (
            f"| {self.name} | {ours:.1f} {self.unit} | {theirs:.1f} {self.unit} | {times:.2f} | {verdict} |"
        )


def script_for(scenario: Scenario, seed: str, size: Size) -> tuple[Script, Session]:
    """A whole run by its defaults, with a look around now and then."""
    session = Session.unsaved(scenario, seed)
    driver, script, stalled = Driver(session, size), Script(), 0

    def press(kind: str, *keys: str) -> None:
        script.extend((key, kind) for key in keys)
        driver.press(*keys)

    while not isinstance(driver.page, EndingPage):
        game, made = driver.bridge, len(session.moves)
        if isinstance(driver.page, PlayPage) and game.offer:
            if (draft := game.hand.draft) and not (draft.can_undo or draft.finished):
                free = [str(n) for n, card in enumerate(draft.cards, 1) if not draft.place_of(card)]
                press("card", *free[:4])
                press("table", "right", "left")
                while draft.can_undo:
                    press("table", "backspace")
            elif game.tab == "map":
                press("map", "right", "down", "up", "left")
                press("map", "home")  # Back to the suggested jump.
            if game.tab == "main" and made % 8 == 0:
                press("screen", "w", "d", "m", "m", "l", "l", "?", "escape")
        driver.press(key := "y" if isinstance(driver.page, Confirm) else "enter")
        script.append((key, "decision" if len(session.moves) > made else "screen"))
        stalled = 0 if len(session.moves) > made else stalled + 1
        assert stalled < 10, f"Enter leads nowhere from:\n{driver.text}"
    return script, session


def _cpu_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def idle_share(terminal: Terminal) -> float:
    terminal.drain(2)
    before = _cpu_seconds(terminal.process.pid)
    time.sleep(IDLE_SECONDS)
    return (_cpu_seconds(terminal.process.pid) - before) / IDLE_SECONDS


def peak_megabytes(terminal: Terminal) -> float:
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def title_screen(saves: Path, size: Size, checkout: Path = CHECKOUT, *, first: bool = False) -> Terminal:
    environment = {"BULKRUNNER_CACHE": str(saves / "empty cache")} if first else {}
    return Terminal("-m", "game", "--saves", saves, size=size, checkout=checkout, environment=environment)


def fill_cache(size: Size) -> None:
    """Leave the game on its title screen until it has loaded everything."""
    with tempfile.TemporaryDirectory() as saves, title_screen(Path(saves), size) as game:
        game.wait_for("Tutorial")
        game.settle(1)


def start_row(saves: Path, size: Size, count: int) -> Row:
    """Turn about, so that both meet the same load."""
    ours, theirs = [], []
    for _ in range(count):
        with title_screen(saves, size) as game:
            ours.append(game.wait_for("Tutorial"))
        with Terminal("-c", ONE_WIDGET, size=size) as plain:
            theirs.append(plain.wait_for("ready"))
    return Row("Start to the title screen", median(ours), median(theirs), 1.2)


def released(folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=CHECKOUT, capture_output=True, check=True)
    folder.mkdir()
    subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    return folder


def game_in_progress(checkout: Path, saves: Path, seed: str) -> Path:
    """Have a version of the game save a run after 20 presses of Enter, and return the saves folder."""
    command = [sys.executable, "-m", "game", "play", "--plain", "--seed", seed, "--saves", saves]
    subprocess.run(command, cwd=checkout, input=b"\n" * 20, capture_output=True, check=True)
    assert Saves(saves).latest(), "the run has ended too soon"
    return saves


def way_in(
    checkout: Path, saves: Path, size: Size, keys: tuple[str, ...], pause: float, first: bool
) -> float:
    """Return the seconds for which these keys, pressed on the title screen, keep the player waiting."""
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(saves, copy, dirs_exist_ok=True)
        with title_screen(Path(copy), size, checkout, first=first) as game:
            game.wait_for("Tutorial")
            game.drain(max(pause, 0.05))
            waits = [game.repaint(key, patience=10) for key in keys]
            assert None not in waits and re.search("Hull|(?i:round)", game.text), (
                f"no prompt came: {game.text}"
            )
            return sum(waits)


def way_in_rows(saves: dict[Path, Path], size: Size, count: int) -> list[Row]:
    """`saves` has a folder for this checkout, and then one for the release's."""
    rows = []
    for name, keys in WAYS_IN.items():
        for when, (pause, first) in MOMENTS.items():
            pairs = [
                [way_in(*each, size, keys, pause, first) for each in saves.items()] for _ in range(count)
            ]
            rows.append(Row(f"{name}, {when}", *map(median, zip(*pairs, strict=True)), 1))
    return rows


def play(game: Terminal, plain: Terminal, script: Script, times: Times, *, hurried: bool) -> None:
    for number, (key, kind) in enumerate(script):
        # An Enter that follows another so closely would be a repeat, and a bare Esc waits for ESCDELAY.
        sent = f"kitty {key}" if key in ("enter", "escape") else key
        took = game.repaint(sent, patience=0.2 if kind in KEYS else 2)
        assert took or kind != "decision", "the game has strayed from its script"
        if took:
            times[kind].append(took)
        if hurried:
            game.drain(0.03)
        elif (later := game.settle()) and kind in ("card", "decision"):
            times["later"].append(later)
        if number % 5 == 0:
            game.settle(0)
            if took := plain.repaint("a"):
                times["plain"].append(took)
            plain.settle()


def play_run(
    scenario: Scenario, times: Times, *, seed: str, size: Size, hurried: bool, first: bool = False
) -> None:
    """Play a run to its end in a new process, and add what is measured to `times`."""
    script, session = script_for(scenario, seed, size)
    tally, half = session.game.tally, len(script) // 2
    print(f"A run of {tally.fights} fights and {tally.jumps} jumps, in {len(script)} keys")
    with tempfile.TemporaryDirectory() as folder:
        saves = Saves(Path(folder))
        saves.save_settings({"animation": False})
        saves.start(scenario, seed).close()
        with (
            title_screen(saves.folder, size, first=first) as game,
            Terminal("-c", ONE_WIDGET, size=size) as plain,
        ):
            game.wait_for("Tutorial")
            plain.wait_for("ready")
            game.settle(READING_SECONDS)
            game.repaint("kitty enter")
            game.settle(1)
            play(game, plain, script[:half], times, hurried=hurried)
            times["idle"].append(idle_share(game))
            play(game, plain, script[half:], times, hurried=hurried)
            assert saves.history(), "the run did not reach its end"
            times["memory"].append(peak_megabytes(game))
            times["plain memory"].append(peak_megabytes(plain))


def play_rows(times: Times) -> list[Row]:
    key = median(times["plain"])
    rows = [
        Row(f"{name}, median of {len(times[kind])}", median(times[kind]), key, 3)
        for kind, name in KEYS.items()
    ]
    for kind, name, target in (
        ("decision", "A decision with its save", 6),
        ("screen", "A change of screen", 6),
        ("later", "A second frame, with what was worked out in the background", None),
    ):
        if len(each := times[kind]) > 1:
            rows.append(
                Row(f"{name}, 95th percentile of {len(each)}", quantiles(each, n=20)[-1], key, target)
            )
    return rows


def memory_row(name: str, times: Times) -> Row:
    return Row(name, max(times["memory"]), max(times["plain memory"]), 2.0, "MB")


def print_table(beside: str, rows: list[Row]) -> None:
    print(f"\n| Measure | Bulkrunner | {beside} | Times | Target |\n|---|---|---|---|---|", *rows, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--starts", type=int, default=7, help="how often each way of starting is timed")
    parser.add_argument("--seed", default="bench-4")
    parser.add_argument("--ship")
    parser.add_argument(
        "--hurried", action="store_true", help="press each key without waiting for the background"
    )
    parser.add_argument("--only", choices=("starts", "play"), help="leave out the other half")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    size, rows, ways_in, times = (width, height), [], [], defaultdict(list)
    # An installed game has its bytecode, whatever this shell says about writing it.
    compile_game = partial(compileall.compile_dir, quiet=1)
    compile_game(CHECKOUT / "game")
    fill_cache(size)
    if options.only != "play":
        with tempfile.TemporaryDirectory() as scratch:
            compile_game((release := released(Path(scratch, "release"))) / "game")
            saves = {
                checkout: game_in_progress(checkout, Path(scratch, str(n)), options.seed)
                for n, checkout in enumerate((CHECKOUT, release))
            }
            rows.append(start_row(saves[CHECKOUT], size, options.starts))
            ways_in = way_in_rows(saves, size, options.starts)
    if options.only != "starts":
        run = partial(play_run, seed=options.seed, size=size, hurried=options.hurried)
        helped, first = aided(options.ship, "normal", AID), defaultdict(list)
        run(run_scenario(options.ship), times)
        run(helped, times)
        run(helped, first, first=True)
        rows += play_rows(times)
        rows += [memory_row("Memory after a run", times), memory_row("The same, first start", first)]
    print_table("One widget", rows)
    if times:
        print(f"| Idle | {max(times['idle']):.2%} of a core | | | under 1% |")
    if ways_in:
        print_table("0.1.0", ways_in)


if __name__ == "__main__":
    main()
