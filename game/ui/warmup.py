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


def _cache_is_full() -> bool:
    """Say whether an earlier start reached the classic run. What it built then loads within a frame."""
    from game.content.content import CLASSIC_RUN
    from game.content.prebuilt import is_kept

    return is_kept(CLASSIC_RUN)


def _prepare_for_own_files(shell: Shell) -> None:
    """Make the forms for the kinds of file that the player has. They take much memory."""
    from game.content.scenarios import yaml_files

    if yaml_files(shell.saves.folder / "scenarios"):
        import_module("game.content.scenario_builder")
        import_module("game.content.scenario_forms").ScenarioForm.model_rebuild()
    if yaml_files(shell.saves.folder / "packs"):
        import_module("game.content.packs")
        import_module("game.content.pack_forms").PackForm.model_rebuild()


STEPS: tuple[Callable[[Shell], object], ...] = (
    lambda _: import_module("game.ui.play.play_page"),
    lambda _: import_module("game.storage.practice_session"),
    lambda _: import_module("game.storage.saved_session"),
    lambda _: import_module("filelock"),
    lambda _: cells_of("★"),  # Rich loads its table of widths.
    lambda _: import_module("game.storage.codec").prepare(),
    lambda _: import_module("game.storage.replay").engine_fingerprint(),
    lambda _: import_module("game.ui.menus.new_run_page"),
    lambda _: import_module("game.ui.voyage.scenery").scenery(),
    lambda _: import_module("game.ui.menus.daily_page"),
    lambda shell: import_module("game.content.runs").run_scenario(shell.content),
    lambda _: import_module("game.content.deed_list").builtin_deeds(),
    lambda shell: shell.saves.history(),
    lambda _: import_module("game.ui.review.ending_page"),  # It imports the logbook's page too.
    lambda _: import_module("game.ui.menus.challenges_page"),
    lambda shell: _cache_is_full() or import_module("game.ui.menus.challenges_page").shipped(shell.content),
    lambda shell: not shell.settings.packs or shell.shelf.switched_on(shell.settings.packs),
    lambda shell: _cache_is_full() or shell.content.classic_run,
    lambda _: import_module("game.ui.menus.packs_page"),
    _prepare_for_own_files,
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
