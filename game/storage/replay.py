"""A game as one file to share: its scenario, seed and choices, and the record of what came of them."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

from game.rules.scenario import Scenario
from game.storage import files as disk
from game.storage import versions
from game.storage.codec import Table, decode, dumps
from game.storage.errors import OutOfBounds, StorageError, Unfamiliar, cause
from game.storage.field_bounds import bounds
from game.storage.recording import Recording, record
from game.storage.user_text import one_line

Move = tuple[str, str]
"""The id of one of the player's choices, and the digest of the game at their next prompt."""


@cache
def engine_fingerprint() -> str:
    """Hash the code of the rules and the AI. It serves only to explain why a replay differs."""
    running = sha256()
    for package in ("game.rules", "game.ai"):
        for path in sorted(Path(str(files(package))).rglob("*.py")):
            running.update(path.read_text("utf-8").encode())
    return running.hexdigest()[:12]


def _member(document: dict[str, Any], name: str, hint: Any) -> Any:
    value = decode(hint, document.get(name), Table([]))
    if fault := bounds("Header", name).fault(value):
        raise OutOfBounds(f'its "{name}" {fault}')
    return value


def read_moves(document: dict[str, Any]) -> list[Move]:
    return list(_member(document, "moves", list[Move]))


def read_recording(document: dict[str, Any], version: int) -> Recording:
    return Recording(document.get("content"), document.get("record", ""), version)


@dataclass(frozen=True)
class Replay:
    scenario: Scenario
    seed: str
    moves: tuple[Move, ...]
    engine: str
    advised: bool = False
    recording: Recording | None = None
    """None for a game that was never saved. Its frames are found by playing it again."""

    def to_bytes(self) -> bytes:
        recording = (self.recording or record(self.scenario, ())).compacted()
        head = versions.stamp("replay") | {"version": recording.version, "name": self.scenario.name}
        head |= {"seed": self.seed, "engine": self.engine, "advised": self.advised}
        return (
            f'{dumps(head)[:-1]},\n"moves":[\n'
            + ",\n".join(map(dumps, self.moves))
            + f'\n],\n"content":{dumps(recording.content)},\n"record":{dumps(recording.frames)}}}\n'
        ).encode()

    def write(self, path: Path) -> None:
        """Write the replay to a file. Raises `OSError`."""
        disk.write(path, [self.to_bytes()])

    @classmethod
    def read(cls, path: Path) -> "Replay":
        """Read a replay from a file. Raises `StorageError`."""
        try:
            return cls._from(disk.read(path))
        except OSError as error:
            why = cause(error)
        except Unfamiliar as error:
            why = f"it was made under other rules, by a newer version of Bulkrunner ({error})"
        except StorageError as error:
            why = str(error)
        raise StorageError(f"Cannot open the replay {one_line(str(path))}: {why}.")

    @classmethod
    def _from(cls, document: dict[str, Any]) -> "Replay":
        recording = read_recording(document, versions.version_of(document, "replay"))
        return cls(
            recording.table.root(Scenario),
            _member(document, "seed", str),
            tuple(read_moves(document)),
            _member(document, "engine", str),
            _member({"advised": False} | document, "advised", bool),
            recording,
        )
