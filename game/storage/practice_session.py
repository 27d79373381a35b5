"""A game that is taken over from a replay, with new dice. It is never saved, so it counts for nothing."""

from game.rules import engine
from game.storage.errors import StorageError
from game.storage.frames import Frame
from game.storage.playback import Playback
from game.storage.session import Session
from game.storage.user_text import fresh_seed


class PracticeSession(Session):
    def __init__(self, playback: Playback, place: int, hint: str = "") -> None:
        """Take over at a place in a replay, or at the deal if a plan was being laid. Raises `StorageError`.

        `hint` is for the first decision. This reads the whole replay.
        """
        latest = playback.frame(playback.last).game
        place = playback.span(min(place, playback.last))[0]
        start = playback.frame(place)
        if start.game.outcome:
            raise StorageError("The game is over here. Step back to take it over.")
        self.one_fight = latest.outcome is None
        """Whether it stops with its fight, since what follows is still to be found out in the real game."""
        if self.one_fight and (playback.still_fought(place) or not start.game.fight):
            raise StorageError(
                "This game is still in progress, so only a fight that is over can be practised."
            )
        super().__init__(engine.with_new_dice(start.game, fresh_seed()), playback.session(place).recent)
        self.latest, self.hint = start.events, hint
        self._playback, self._place, self._fight_over = playback, place, False

    def again(self) -> "PracticeSession":
        """Return the same practice from its start, with other dice."""
        return PracticeSession(self._playback, self._place, self.hint)

    @property
    def over(self) -> bool:
        return super().over or (self.one_fight and self._fight_over)

    def share_lines(self) -> list[str]:
        return []

    def _decided(self, frames: list[Frame], wait: bool) -> None:
        self._fight_over = self._fight_over or any(frame.ended for frame in frames)
