"""Loads the rules and the content while the player reads the title screen, so the next page opens at once."""

import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import TypeVar

from game.garbage import keep_loaded
from game.ui.kit.cells import cells_of
from game.ui.shell import Shell

T = TypeVar("T")

_busy = threading.Lock()
_stopped = threading.Event()

STEPS: tuple[Callable[[Shell], object], ...] = (
    lambda _: import_module("game.ui.play.practice_page"),  # It imports the page of a game too.
    lambda _: import_module("game.storage.saved_session"),
    lambda _: import_module("filelock"),
    lambda _: cells_of("★"),  # Rich loads its table of widths.
    lambda _: import_module("game.storage.codec").prepare(),
    lambda _: import_module("game.storage.replay").engine_fingerprint(),
    lambda _: import_module("game.ui.menus.new_run_page"),
    lambda _: import_module("game.ui.voyage.scenery").scenery(),
    lambda _: import_module("game.ui.menus.daily_page"),
    # The content is read in pieces, since Continue waits for the step in hand.
    lambda shell: shell.content.talents,
    lambda shell: shell.content.models,
    lambda shell: import_module("game.content.runs").run_scenario(shell.content),
    lambda _: import_module("game.content.deed_list").builtin_deeds(),
    lambda shell: shell.content.run.twists,
    lambda shell: shell.saves.history() is not None,
    lambda _: import_module("game.ui.review.ending_page"),  # It imports the logbook's page too.
    lambda shell: import_module("game.ui.menus.challenges_page").shipped(shell.content),
    lambda shell: not shell.settings.packs or shell.shelf.switched_on(shell.settings.packs),
    lambda shell: shell.content.classic_run,
    lambda _: import_module("game.ui.menus.packs_page"),
    lambda _: import_module("game.content.pack_forms").PackForm.model_rebuild() is not False,
)


def start(shell: Shell) -> None:
    threading.Thread(target=_load, args=(shell,), daemon=True).start()


def stop() -> None:
    """Wait for the step in hand, and take no more: content is not to be loaded by two threads at once."""
    _stopped.set()
    with _busy:
        pass


def alone(job: Callable[[], T]) -> T:
    """Do a job that may load content, in any thread. `stop` waits for it as for a step."""
    with _busy:
        return job()


def _load(shell: Shell) -> None:
    for step in STEPS:
        # Whatever fails here fails again, and is reported, when a page needs it.
        with _busy, suppress(Exception):
            if not _stopped.is_set():
                step(shell)
                keep_loaded()
