"""The speed of the screens in a real pseudo-terminal, beside a Textual app of one widget. Linux only.

python -m tools.bench_ui [--size 80x24] [--starts 7] [--seed bench-3]
"""

import argparse
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from game.storage.saves import Saves
from game.storage.session import Session
from game.ui.kit.dialogs import Confirm
from game.ui.play.play_page import PlayPage
from tools.builtin import run_scenario
from tools.driver import Driver
from tools.terminal import Terminal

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
IDLE_SECONDS = 10
KEY_TARGETS = {"card": ("laying a card, with its forecast", 4), "table": ("table", 6), "map": ("map", 6)}
"""Each kind of key that only repaints, with how many times a one-widget app's key it may take."""

Script = list[tuple[str, str]]
"""Keys, each with what it is a measure of."""


def script_for(seed: str, size: tuple[int, int]) -> tuple[Script, Session]:
    """A whole run by its defaults, with a look around now and then."""
    session = Session.unsaved(run_scenario(), seed)
    driver, script, stalled = Driver(session, size), Script(), 0

    def press(kind: str, *keys: str) -> None:
        script.extend((key, kind) for key in keys)
        driver.press(*keys)

    while isinstance(driver.page, PlayPage | Confirm):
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


def starts(folder: Path, size: tuple[int, int], count: int) -> tuple[float, float]:
    """Turn about, so that both meet the same load."""
    ours, theirs = [], []
    for _ in range(count):
        with Terminal("-m", "game", "--saves", folder, size=size) as game:
            ours.append(game.wait_for("Tutorial"))
        with Terminal("-c", ONE_WIDGET, size=size) as plain:
            theirs.append(plain.wait_for("ready"))
    return median(ours), median(theirs)


def play(game: Terminal, plain: Terminal, script: Script) -> dict[str, list[float]]:
    times = defaultdict(list)
    for number, (key, kind) in enumerate(script):
        # An Enter that follows another so closely would be a repeat, and a bare Esc waits for ESCDELAY.
        sent = f"kitty {key}" if key in ("enter", "escape") else key
        if took := game.repaint(sent, patience=0.5 if kind in KEY_TARGETS else 5):
            times[kind].append(took)
        assert took or kind != "decision", "the game has strayed from its script"
        if number % 5 == 0 and (took := plain.repaint("a")):
            times["plain"].append(took)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--seed", default="bench-3", help="best one that Enter alone wins")
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    size = width, height
    script, session = script_for(options.seed, size)
    with ExitStack() as stack:
        saves = Saves(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        saves.save_settings({"animation": False})
        saves.start(run_scenario(), options.seed).close()
        start, plain_start = starts(saves.folder, size, options.starts)
        game = stack.enter_context(Terminal("-m", "game", "--saves", saves.folder, size=size))
        plain = stack.enter_context(Terminal("-c", ONE_WIDGET, size=size))
        game.wait_for("Tutorial")
        plain.wait_for("ready")
        game.drain(3)
        game.repaint("kitty enter", quiet=1, patience=10)
        half = len(script) // 2
        times = play(game, plain, script[:half])
        idle = idle_share(game)
        for kind, more in play(game, plain, script[half:]).items():
            times[kind] += more
        assert saves.history(), "the run did not reach its end"
        memory, plain_memory = peak_megabytes(game), peak_megabytes(plain)

    key = median(times["plain"])
    rows = [("Start to the title screen", start, plain_start, 1.5)]
    rows += [
        (f"Key to repaint, {name} (median of {len(times[kind])})", median(times[kind]), key, target)
        for kind, (name, target) in KEY_TARGETS.items()
    ]
    for kind, name in (("decision", "A decision with its save"), ("screen", "A change of screen")):
        rows.append(
            (f"{name} (95th percentile of {len(times[kind])})", quantiles(times[kind], n=20)[-1], key, 25)
        )
    tally = session.game.tally
    print(f"{options.size}; a run of {tally.fights} fights and {tally.jumps} jumps\n")
    print("| Measure | Bulkrunner | One widget | Times | Target |\n|---|---|---|---|---|")
    for name, ours, theirs, target in rows:
        print(f"| {name} | {ours * 1000:.1f} ms | {theirs * 1000:.1f} ms | {ours / theirs:.2f} | {target} |")
    print(f"| Idle | {idle:.2%} of a core | | | under 1% |")
    print(
        f"| Memory after the run | {memory:.0f} MB | {plain_memory:.0f} MB | "
        f"{memory / plain_memory:.2f} | 2.5 |"
    )


if __name__ == "__main__":
    main()
