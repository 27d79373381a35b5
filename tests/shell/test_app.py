"""The real Textual app: headless, and as a process in a pseudo-terminal."""

import asyncio
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.saves import Saves
from game.ui import warmup
from game.ui.app import Bulkrunner, open_shell
from game.ui.key_events import KeyPress
from game.ui.kit.dialogs import Confirm
from game.ui.kit.palette import palette
from game.ui.review.ending_page import EndingPage
from tests.shell.screens import duel, in_a_game
from tools.builtin import load_shipped
from tools.driver import Driver
from tools.terminal import Terminal


def painted(app):
    return "\n".join(app.widget.render_line(y).text for y in range(app.size.height))


def test_breakout_plays_to_its_end_by_keys(tmp_path):
    saves = Saves(tmp_path)
    app = Bulkrunner(open_shell(saves, saves.start(load_shipped("breakout"), "1")))

    async def play():
        async with app.run_test(size=(80, 24)) as pilot:
            for _ in range(1000):
                if isinstance(page := app.shell.pages[-1], EndingPage):
                    return painted(app)
                # `pilot.press` would wait for the whole process to be idle after every key.
                key = KeyPress("y" if isinstance(page, Confirm) else "enter", None)
                key.repeat = False
                app.post_message(key)
                await pilot.pause(0)
        return None

    text = asyncio.run(play())
    (entry,) = saves.history()
    assert ("Won" if entry.result.won else "Lost") in text
    assert entry.result.decisions > 5
    assert saves.slots() == []


def test_clicks_resizes_jobs_and_settings_reach_the_screen(tmp_path):
    saves = Saves(tmp_path)
    saves.save_settings({"ascii": True})
    app = Bulkrunner(open_shell(saves, saves.start(duel(), "1")))

    async def play():
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.click(offset=(0, 0))
            assert "One drone" not in painted(app)
            await pilot.press("enter")
            while app.shell.animating:
                await pilot.pause(0.05)
            assert painted(app).isascii()
            await pilot.press("a")
            while "Best: " not in painted(app):
                await pilot.pause(0.05)
            await pilot.resize_terminal(40, 10)
            await pilot.pause()
            assert "This window is 40x10" in painted(app)

    asyncio.run(asyncio.wait_for(play(), 60))


def test_what_a_key_sends_the_terminal_turns_one_frame_into_the_next(tmp_path):
    with Terminal("-m", "game", "--saves", tmp_path) as terminal:
        terminal.wait_for("five minutes")
        terminal.settle()
        terminal.repaint("up", patience=30)
        sent = re.sub(r"\x1b\[[\d;]*m", "", terminal.output.decode())
    driver = Driver()
    lines, stretches = driver.lines, re.findall(r"\x1b\[(\d+);(\d+)H([^\x1b]*)", sent)
    for row, column, text in stretches:
        y, x = int(row) - 1, int(column) - 1
        lines[y] = lines[y][:x] + text + lines[y][x + len(text) :]
    assert driver.lines != lines == driver.press("up").lines
    assert sum(len(text) for *_, text in stretches) < 400


def test_the_title_screen_imports_no_rules_content_or_opponents(tmp_path):
    Saves(tmp_path).start(duel()).close()
    code = (
        "import sys, game.cli; from game.ui import app\n"
        "app.open_shell(app.Saves(sys.argv[1])).draw(80, 24); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True).split()
    assert "game.ui.menus.title_page" in modules
    assert [m for m in modules if re.match(r"pydantic|yaml|game\.(rules|content|ai|words)", m)] == []


def test_all_that_is_loaded_behind_the_title_screen_exists():
    shell = Driver().shell
    for folder in (shell.saves.scenario_folder(), shell.saves.pack_folder()):
        (folder / "mine.yaml").touch()
    for step in warmup.STEPS:
        step(shell)
    assert {"game.ui.review.ending_page", "game.content.packs"} <= sys.modules.keys()


@pytest.mark.parametrize("way", ["ctrl+c", "ctrl+q", signal.SIGTERM, signal.SIGHUP])
def test_leaving_restores_the_terminal_and_keeps_the_game(tmp_path, way):
    with in_a_game(tmp_path) as terminal:
        terminal.press("enter")
        terminal.wait_for("Play a card")
        if isinstance(way, str):
            terminal.press(way)
        else:
            os.kill(terminal.process.pid, way)
        assert terminal.finish() == 0
        assert terminal.restored
        assert "Traceback" not in terminal.text
    assert len(Saves(tmp_path).resume().moves) == 1


@pytest.mark.parametrize("controlling", [True, False])
def test_a_closed_terminal_ends_the_game_with_or_without_a_signal(tmp_path, controlling):
    with in_a_game(tmp_path, controlling=controlling) as terminal:
        terminal.hang_up()
        assert terminal.process.wait(30) in (0, -signal.SIGHUP, 128 + signal.SIGHUP)
    assert not Saves(tmp_path).resume().notices
    assert not (tmp_path / "crashes").exists()


def test_an_empty_no_color_leaves_a_terminal_of_256_colours_its_own_palette(tmp_path):
    with in_a_game(tmp_path, environment={"NO_COLOR": "", "COLORTERM": ""}) as terminal:
        assert b"48;5;%d" % palette("dark", "256").style("text").bgcolor.number in terminal.output
        assert b"48;2;" not in terminal.output


def test_a_crash_restores_the_terminal_and_names_its_report(tmp_path):
    code = (
        "import sys, game.cli, game.ai.autoplay as t; t.advance = lambda *_: 1 / 0; sys.exit(game.cli.main())"
    )
    with in_a_game(tmp_path, "-c", code, environment={"NO_COLOR": "1"}) as terminal:
        assert not re.search(rb"\[[0-9;]*[34]8;[25];", terminal.output)
        terminal.press("enter")
        assert terminal.finish() == 1
        assert terminal.restored
        assert "Traceback" not in terminal.text
        report = Path(terminal.text.partition("choices is in ")[2].strip()).read_text()
    assert all(words in report for words in ("ZeroDivisionError", "Seed: 1", "speed "))


def test_a_signal_ends_a_game_whose_screen_is_stuck(tmp_path):
    stuck = "lambda *_: [os.write(1, b'STUCK'), time.sleep(600)]"
    code = f"import os, time, game.cli, game.ai.autoplay as t; t.advance = {stuck}; game.cli.main()"
    with in_a_game(tmp_path, "-c", code) as terminal:
        terminal.press("enter")
        terminal.wait_for("STUCK")
        terminal.process.send_signal(signal.SIGTERM)
        assert terminal.finish() == 0
