"""Playing a replay again, to step through it or to verify it."""

from dataclasses import dataclass
from functools import cached_property

from game.ai import table
from game.rules import engine
from game.rules.choice import Choice, ids
from game.rules.events import Log, visible
from game.rules.scenario import Scenario
from game.rules.state import Game
from game.storage.errors import StorageError
from game.storage.replay import Replay, digest, engine_fingerprint
from game.storage.session import RECENT_EVENTS, Session
from game.storage.text import one_line


@dataclass
class Frame:
    """The game at one of the player's prompts, or at its end."""

    game: Game
    events: Log
    """What the player saw since the frame before."""
    after: Choice | None
    """The choice that led here."""


def _differing(scenario: Scenario) -> str | None:
    from game.content.catalog import catalog
    from game.content.run import difficulties, run_scenario, starting_ships
    from game.content.scenarios import shipped_scenarios

    if scenario.rules != catalog().rules.get(scenario.rules.name):
        return "its tables are not those of this version"
    if campaign := scenario.campaign:
        levels = [level.name for level in difficulties() if level.name == campaign.difficulty.name]
        if not any(
            scenario == run_scenario(ship.name, level) for ship in starting_ships() for level in levels
        ):
            return "its ships, events or prices are not those of this version's run"
        return None
    namesakes = [
        each.scenario for each in shipped_scenarios() if each.scenario and each.scenario.name == scenario.name
    ]
    if namesakes and scenario not in namesakes:
        return "its scenario is not this version's challenge of that name"
    return None


class Playback:
    """Frame `n` is the game after `n` decisions. Each is played once, when it is first asked for.

    The scenario is a stranger's data, so whatever the rules raise on it ends the playback with a message.
    """

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.last = len(replay.moves)
        """The number of the last frame. It drops if the replay turns out to differ."""
        self.problem: str | None = None
        """Once found, which decision differs first and why."""
        try:
            game, log = table.begin(replay.scenario, replay.seed)
            Session(game, [])
        except Exception as error:
            raise StorageError("The replay holds a scenario that cannot be played.") from error
        self._frames = [Frame(game, visible(log), None)]

    def frame(self, number: int) -> Frame:
        """The nearest frame that there is."""
        while len(self._frames) <= min(number, self.last):
            self._advance()
        return self._frames[max(0, min(number, self.last))]

    def choice(self, number: int) -> Choice | None:
        """What the player chose at a frame; None at the last."""
        following = self.frame(number + 1)
        return following.after if number < self.last else None

    def session(self, number: int) -> Session:
        """An unsaved session at a frame, with the events up to it, for the screens to draw."""
        game, recent = self.frame(number).game, Log()
        for frame in reversed(self._frames[: max(0, number) + 1]):
            recent = frame.events + recent
            if len(recent) >= RECENT_EVENTS:
                break
        return Session(game, recent[-RECENT_EVENTS:])

    @cached_property
    def notice(self) -> str | None:
        """What to tell the viewer if the replay's content is not this version's."""
        if differing := _differing(self.replay.scenario):
            return (
                f"This replay was made under other rules: {differing}. "
                "It plays by the figures that it carries."
            )
        return None

    def verify(self) -> str | None:
        """Play it all, and return the problem if there is one."""
        self.frame(self.last)
        return self.problem

    def _advance(self) -> None:
        game = self._frames[-1].game
        chosen, recorded = self.replay.moves[len(self._frames) - 1]
        try:
            offer = engine.offer(game)
            choice = next((each for each, name in ids(offer).items() if name == chosen), None)
            if choice is None or offer[choice] is not None:
                return self._differs(chosen, "it is not a choice at that point")
            game, log = table.decide(game, choice)
            if digest(game) != recorded:
                return self._differs(chosen, "its result is not the one recorded")
        except Exception:
            return self._differs(chosen, "the rules cannot play it")
        return self._frames.append(Frame(game, visible(log), choice))

    def _differs(self, chosen: str, how: str) -> None:
        self.last = len(self._frames) - 1
        why = "The file has been changed since it was recorded."
        if self.replay.engine != engine_fingerprint():
            why = "This replay was made under other rules, by another version of Bulkrunner."
        self.problem = (
            f'Decision {self.last + 1} of {len(self.replay.moves)} ("{one_line(chosen)[:100]}") differs: '
            f"{how}. {why}"
        )
