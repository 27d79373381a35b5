"""A game as its scenario, seed and choices: a small file to share."""

import base64
import zlib
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

import game.rules.engine  # noqa: F401 (defines every kind of event and state that a file may name)
from game.rules.scenario import Scenario
from game.rules.state import Game
from game.storage import files as disk
from game.storage import versions
from game.storage.codec import Specs, Table, decode, dumps
from game.storage.errors import Damaged, StorageError, Unfamiliar, cause
from game.storage.text import one_line

Move = tuple[str, str]
"""The id of one of the player's choices, and the digest of the game at their next prompt."""


def digest(game: Game) -> str:
    """Tells apart games that have drifted. Stored replays rely on it, so what it reads is fixed."""
    voyage, fight, outcome = game.voyage, game.fight, game.outcome
    facts: list[object] = [game.dice.state, game.deck.state, game.chart.state, game.tally.decisions]
    facts += [voyage.at, voyage.day, voyage.hours, voyage.credits, voyage.food, voyage.fuel]
    facts += [game.player.hull, sorted(game.player.faults.items())]
    if fight:
        facts += [fight.dice.state, fight.shuffle.state, fight.round, fight.phase]
        facts += [[s.hull, s.status, s.speed, s.card, s.hand, s.sleeve] for s in fight.ships.values()]
    if outcome:
        facts += [outcome.won, outcome.reason, outcome.score, outcome.stars]
    return sha256(dumps(facts).encode()).hexdigest()[:8]


@cache
def engine_fingerprint() -> str:
    """Of the code of the rules and the opponents. It only ever explains a replay that differs."""
    running = sha256()
    for package in ("game.rules", "game.ai"):
        for path in sorted(Path(str(files(package))).rglob("*.py")):
            running.update(path.read_text("utf-8").encode())
    return running.hexdigest()[:12]


def read_moves(data: Any) -> list[Move]:
    return decode(list[Move], data, Table([]))


@dataclass(frozen=True)
class Replay:
    scenario: Scenario
    seed: str
    moves: tuple[Move, ...]
    engine: str
    advised: bool = False

    def to_bytes(self) -> bytes:
        content = zlib.compress(b'{"content":%b}' % Specs(self.scenario).text.encode(), 9)
        head = {"name": self.scenario.name, "seed": self.seed, "engine": self.engine, "advised": self.advised}
        return (
            f'{dumps(versions.stamp("replay") | head)[:-1]},\n"moves":[\n'
            + ",\n".join(map(dumps, self.moves))
            + f'\n],\n"content":"{base64.b64encode(content).decode()}"}}\n'
        ).encode()

    def write(self, path: Path) -> None:
        """Raises `OSError`."""
        disk.write(path, [self.to_bytes()])

    @classmethod
    def read(cls, path: Path) -> "Replay":
        """Raises `StorageError`."""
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
        version = versions.version_of(document, "replay")
        try:
            packed = base64.b64decode(document["content"])
            unpacked = zlib.decompressobj().decompress(packed, disk.LARGEST_FILE + 1)
        except (KeyError, TypeError, ValueError, zlib.error):
            raise Damaged("its scenario is damaged") from None
        rows = disk.parse(unpacked).get("content")
        versions.migrate(rows, version)
        table = Table(rows)
        return cls(
            table.root(Scenario),
            decode(str, document.get("seed"), table),
            tuple(read_moves(document.get("moves"))),
            decode(str, document.get("engine"), table),
            decode(bool, document.get("advised", False), table),
        )
