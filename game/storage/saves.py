"""The saves folder. Opening and listing it imports neither the rules nor the content."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.folders import saves_folder
from game.storage import dailies, files, slots
from game.storage.errors import StorageError, cause
from game.storage.history import Entry, History
from game.storage.slots import Slot, SlotInfo
from game.storage.user_text import clean_seed, fresh_seed, slug

if TYPE_CHECKING:
    from game.rules.scenario import Scenario
    from game.storage.session import Session


def seed_for(scenario: "Scenario", seed: str | None) -> str:
    """Return the seed asked for, or else the scenario's own, or else a new one."""
    chosen = scenario.seed if seed is None else seed
    return fresh_seed() if chosen is None else clean_seed(chosen)


class Saves:
    """The saves folder. A method that can fail raises `StorageError`, whose text is for the player."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = Path(os.path.expanduser(folder or saves_folder())).absolute()  # noqa: PTH111 (never raises)
        self.session: Session | None = None
        """The game last started or resumed."""
        self._games, self._history = self.folder / "games", self.folder / "history"
        self._finished = History(self._history, self.folder / "history.cache")

    def slots(self) -> list[SlotInfo]:
        """List the games in progress, the latest first."""
        return slots.listing(self._games)

    def latest(self) -> SlotInfo | None:
        """Return the game that Continue opens."""
        return next(iter(self.slots()), None)

    def _others(self, name: str) -> str:
        """Return a sentence that names the other saved games, to follow a refusal."""
        names = ", ".join([info.name for info in self.slots() if info.name != name][:10])
        return f" Other saved games: {names}." if names else ""

    def start(self, scenario: "Scenario", seed: str | None = None, slot: str | None = None) -> "Session":
        """Start and save a game from a seed as it was typed. Without a slot name it gets a fresh slot."""
        return self.start_exactly(scenario, seed_for(scenario, seed), slot)

    def start_exactly(self, scenario: "Scenario", seed: str, slot: str | None = None) -> "Session":
        """Start and save a game without cleaning its seed, since a stored one may have spaces round it."""
        from game.storage.saved_session import SavedSession

        place = slots.named(self._games, slug(scenario.player.design.name) if slot is None else slot)
        if slot is None:
            place.claim_fresh()
        elif not place.claim_new():
            raise StorageError(f'The slot "{place.name}" is taken. Resume that game, or choose another name.')
        with place.released_on_error():
            self.session = SavedSession.start(scenario, seed, place, self._history)
        return self.session

    def resume(self, name: str | None = None) -> "Session":
        """Open the game in a slot, or the latest. The caller should show the session's `notices`."""
        from game.storage.saved_session import SavedSession

        if name is None:
            if not (latest := self.latest()):
                raise StorageError(f"There is no saved game in {self.folder}.")
            try:
                return self.resume(latest.name)
            except StorageError as error:
                raise StorageError(f"{error}{self._others(latest.name)}") from error
        slot = self._claim(name)
        with slot.released_on_error():
            self.session = SavedSession.resume(slot, self._history)
        return self.session

    def delete(self, name: str) -> None:
        """Delete a game for good. The caller should ask the player first."""
        slot = self._claim(name)
        try:
            slot.erase()
        except OSError as error:
            raise StorageError(f'Cannot delete "{slot.name}": {cause(error)}.') from error
        finally:
            slot.release()

    def _claim(self, name: str) -> Slot:
        slot = slots.named(self._games, name)
        if slot.written() is None:
            raise StorageError(f'There is no saved game "{slot.name}" in {self.folder}.{self._others(name)}')
        if not slot.claim():
            raise StorageError(f'The game "{slot.name}" is in use by another copy of Bulkrunner.')
        return slot

    def history(self) -> list[Entry]:
        """List the finished games, the latest first."""
        return self._finished.listing()

    def has_history(self) -> bool:
        """Say whether any game has been finished, without reading one."""
        return not self._finished.is_empty()

    def dailies_begun(self) -> set[str]:
        """Return the date of each daily run that has been started, whatever became of it."""
        return dailies.begun(self._history)

    def settings(self) -> dict[str, Any]:
        """Return the stored settings unchecked, or none if the file is missing or bad."""
        return self._read_settings() or {}

    def _read_settings(self) -> dict[str, Any] | None:
        try:
            return files.read(self.folder / "settings.json")
        except (OSError, StorageError):
            return None

    def save_settings(self, settings: dict[str, Any]) -> None:
        """Write the settings. An unreadable file is kept aside, since it may have only a typing mistake."""
        path = self.folder / "settings.json"
        unread = path.with_suffix(".json.damaged") if self._read_settings() is None else None
        try:
            files.write_json(path, settings, keep=unread)
        except OSError as error:
            raise StorageError(f"The settings could not be saved: {cause(error)}.") from error

    def scenario_folder(self) -> Path:
        return self._players_folder("scenarios")

    def pack_folder(self) -> Path:
        return self._players_folder("packs")

    def _players_folder(self, name: str) -> Path:
        """Return a folder for the player's own files, and make it if that is possible."""
        folder = self.folder / name
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        return folder

    def report_crash(self, error: BaseException) -> str:
        """Write a report on the game in hand, and return what to tell the player. Never raises."""
        from game.storage.crash import report

        return report(error, self.session, self.folder / "crashes")
