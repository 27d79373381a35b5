"""The report of a crash: enough to make it happen again."""

import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.user_text import one_line, printable

if TYPE_CHECKING:
    from game.storage.session import Session


def _release() -> str:
    try:
        return version("bulkrunner")
    except PackageNotFoundError:
        return "(not installed)"


def _text(error: BaseException, session: "Session | None") -> str:
    lines = [f"Bulkrunner {_release()}, Python {platform.python_version()}, {platform.platform()}", ""]
    lines += ["".join(traceback.format_exception(error))]
    if session:
        game = session.game
        lines += [f"Scenario: {game.scenario.name}", f"Ship: {game.scenario.player.design.name}"]
        lines += [f"Seed: {game.seed}", "Choices:", *(chosen for chosen, _ in session.moves)]
        lines += [choice.id for choice in session.attempt]
    return printable("\n".join(lines)) + "\n"


def report(error: BaseException, session: "Session | None", folder: Path) -> str:
    """Write the report, with the game's replay beside it, and return what to tell the player."""
    message = f"Bulkrunner has crashed ({one_line(f'{type(error).__name__}: {error}')[:200]})."
    if session:
        with suppress(Exception):
            session.finish_save()
    if session and session.slot and not (session.trouble or session.entry):
        message += f' Your game is saved as "{session.slot}".'
    prefix = f"bulkrunner-crash-{datetime.now():%Y-%m-%d-%H%M}-"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    for place in (folder, None):
        with suppress(OSError):
            handle, name = tempfile.mkstemp(".txt", prefix, place)
            with os.fdopen(handle, "w", encoding="utf-8") as file:
                file.write(_text(error, session))
            if session:
                # The crash may be in the very code that writes a replay.
                with suppress(Exception):
                    session.replay().write(Path(name).with_suffix(".replay"))
            return f"{message}\nA report with the seed and your choices is in {name}"
    return f"{message}\nNo report could be written, so here it is.\n{_text(error, session)}"
