"""Loads the rules and the content while the player reads the title screen, so the next page opens at once."""

import threading
from contextlib import suppress
from importlib import import_module

_busy = threading.Lock()
_stopped = threading.Event()

STEPS = (
    lambda: import_module("game.ui.play.page"),
    lambda: import_module("game.storage.saved"),
    lambda: import_module("game.ui.menus.new_run"),
    lambda: import_module("game.content.run").run_scenario(),
    lambda: import_module("game.ui.menus.challenges").shipped(),
)


def start() -> None:
    threading.Thread(target=_load, daemon=True).start()


def stop() -> None:
    """Wait for the step in hand, and take no more: content is not to be loaded by two threads at once."""
    _stopped.set()
    with _busy:
        pass


def _load() -> None:
    for step in STEPS:
        # Whatever fails here fails again, and is reported, when a page needs it.
        with _busy, suppress(Exception):
            if not _stopped.is_set():
                step()
