"""A game being played by a person or their program. Every front end goes through one of these."""

from collections.abc import Callable
from functools import cached_property
from itertools import pairwise

from game.rules import engine
from game.rules.choice import Choice, IllegalChoice, Offer, ids
from game.rules.event_log import Log
from game.rules.fight.plan_choices import KINDS
from game.rules.fight.state import Fight
from game.rules.game_state import Game, View
from game.rules.scenario import Scenario
from game.storage.fingerprint import fingerprint
from game.storage.frames import Frame, digest, first_frame, next_frame
from game.storage.history import Entry
from game.storage.replay import Move, Replay, engine_fingerprint
from game.words import share

RECENT_EVENTS = 400

NextStep = Callable[[View, Choice], Choice | None]
"""Given the view after a choice, and that choice, it returns the next one or None to stop."""


def _offer_like(view: View, choice: Choice) -> Offer:
    """Return as much of the offer as tells whether a choice is open, and what its id is.

    For a step of a plan that is its own verb's, since only choices of one verb can be spelled alike.
    """
    if view.fight and view.fight.phase == "plan" and choice.verb in KINDS and not view.outcome:
        return KINDS[choice.verb].offer(view.fight)
    return engine.offer(view)


class Session:
    """A game that is held only in memory. `Saves` starts and resumes those that are kept on disk."""

    def __init__(self, game: Game, recent: Log) -> None:
        self.recent = recent
        """The last events that the player saw, oldest first."""
        self.latest = recent
        """Those since the prompt before this one."""
        self.ended: Fight | None = None
        """The fight that the latest decision ended, as it stood then."""
        self.pictures: list[Fight | None] = []
        """The fight after each of the latest events, if the decision was `pictured`."""
        self.advised = False
        """Whether the player has asked for advice."""
        self.trouble: str | None = None
        """Why the game is not on disk, for as long as it is not."""
        self.notices: list[str] = []
        """To tell the player once, as the game opens."""
        self.entry: Entry | None = None
        """Its place in the history, once it is over."""
        self.moves: list[Move] = []
        self.attempt: list[Choice] = []
        """The choices being made, which a crash report needs."""
        self._show(game)

    @staticmethod
    def unsaved(scenario: Scenario, seed: str) -> "Session":
        frame = first_frame(scenario, seed)
        return Session(frame.game, frame.events)

    @property
    def slot(self) -> str | None:
        return None

    @property
    def first_try(self) -> bool:
        """Whether this is the try at a daily run that counts."""
        return False

    @property
    def over(self) -> bool:
        """Whether there is nothing more to play."""
        return self.game.outcome is not None

    @cached_property
    def fingerprint(self) -> str:
        """That of the scenario. A run's takes several frames to work out."""
        return fingerprint(self.game.scenario)

    def share_lines(self) -> list[str]:
        """Return the lines to paste to a friend, if this is a daily run that is over."""
        if not share.can_share(self.game):
            return []
        return share.lines(self.game, self.fingerprint, first_try=self.first_try, advised=self.advised)

    def _show(self, game: Game) -> None:
        self.game = game
        self.view = engine.view(game)
        self.offer = engine.offer(self.view)
        self.ids = ids(self.offer)
        self.default = None if game.outcome else engine.default(self.view)

    def decide(self, choice: Choice, *, pictured: bool = False) -> Log:
        """Make a choice, save, and return what the player sees of it. Raises `IllegalChoice`."""
        return self.decide_all([choice], pictured=pictured)

    def ids_of(self, choices: tuple[Choice, ...]) -> list[str]:
        """Return the id that each of a plan's steps will have in its turn. None of them is made."""
        trial, found = self.view.copy(), [self.ids[choices[0]]]
        for made, choice in pairwise(choices):
            engine.step(trial, made, [])
            found.append(ids(_offer_like(trial, choice))[choice])
        return found

    def decide_all(
        self,
        choices: list[Choice],
        *,
        pictured: bool = False,
        then: NextStep | None = None,
        wait: bool = True,
    ) -> Log:
        """Make some choices in a row, with one save, and return what the player sees of them.

        Each is a move of its own. If any is not open in its turn, none is made. `then` is asked for more
        once they are made, until it has none or the fight is over. Without `wait` the save is only begun,
        and the caller must call `finish_save` before it shows the result.
        """
        game, offer, names, made = self.game, self.offer, self.ids, list[tuple[Frame, str]]()
        choices, view = list(choices), None
        for choice in choices:  # It grows as it is read.
            if made:
                names = ids(offer := _offer_like(view or engine.view(game), choice))
            if offer.get(choice, "unknown") is not None:
                self.attempt = []
                raise IllegalChoice(choice.id)
            self.attempt = choices[: len(made) + 1]
            frame = next_frame(game, choice, len(self.moves) + len(made) + 1, pictured=pictured)
            made.append((frame, names[choice]))
            game = frame.game
            if then and len(made) == len(choices) and game.fight and not frame.ended:
                view = engine.view(game)
                choices += [step] if (step := then(view, choice)) else []
        seen = [event for frame, _ in made for event in frame.events]
        self.ended = made[-1][0].ended
        self.pictures = [picture for frame, _ in made for picture in frame.pictures]
        self._show(game)
        self.recent, self.latest = (self.recent + seen)[-RECENT_EVENTS:], seen
        self.moves += [(name, digest(frame.game)) for frame, name in made]
        self.attempt = []
        self._decided([frame for frame, _ in made], wait)
        return seen

    def _decided(self, frames: list[Frame], wait: bool) -> None:
        """Keep the latest moves."""

    def replay(self) -> Replay:
        """Return the game so far as a replay."""
        return Replay(
            self.game.scenario, self.game.seed, tuple(self.moves), engine_fingerprint(), self.advised
        )

    def mark_advised(self) -> None:
        self.advised = True
        self.save()

    def save(self) -> None:
        """Save the game, and set or clear `trouble`. It never raises, so retry it while there is trouble."""

    def finish_save(self) -> None:
        """Wait for a save that was only begun, and set `trouble` if it failed."""

    def close(self) -> None:
        """Release the slot. It is safe to call this twice."""
