"""The commands that look beyond the prompt: `reference`, `debrief` and `practice`."""

from collections.abc import Callable

from game.content.content import Content
from game.plain import reading
from game.storage.errors import StorageError
from game.storage.playback import Playback
from game.storage.practice_session import PracticeSession
from game.storage.session import Session
from game.words.debrief import PRACTICE_NOTE, Report


class ReviewCommands:
    def __init__(
        self,
        session: Session,
        content: Callable[[], Content],
        say: Callable[..., None],
        play: Callable[["ReviewCommands"], object],
    ) -> None:
        """`content` loads the game's content. `play` plays the session of other such commands."""
        self.session, self._content, self._say, self._play = session, content, say, play
        self._made: tuple[int, Playback, Report] | None = None

    def answer(self, typed: str) -> list[str]:
        """Carry out a line, and return what to say. One that is none of these commands gets no answer."""
        command, _, rest = typed.partition(" ")
        if command == "reference":
            return reading.look_up(self._content(), self.session.view, rest)
        if typed != "debrief" and command not in ("practice", "practise"):
            return []
        if isinstance(self.session, PracticeSession):
            return ["This is a practice. Type quit to end it first."]
        if typed != "debrief":
            return self._practise(rest)
        report = self._debriefed()[1]
        more = ["Type practice and a number to take over at that point."] if report.points else []
        return [*reading.debrief(report), *more]

    def _debriefed(self) -> tuple[Playback, Report]:
        moves = len(self.session.moves)
        if self._made is None or self._made[0] != moves:
            self._say("Weighing your decisions.")
            playback = Playback(self.session.replay())
            self._made = moves, playback, reading.weighed(playback, self._say)
        return self._made[1:]

    def _practise(self, number: str) -> list[str]:
        playback, report = self._debriefed()
        points = {str(n): point for n, point in enumerate(report.points, 1)}
        if (point := points.get(number)) is None:
            return ["Type practice and the number of a turning point that debrief lists."]
        try:
            practice = PracticeSession(playback, point.index)
        except StorageError as refusal:
            return [str(refusal)]
        self._say(f"{PRACTICE_NOTE} Type quit to end it.", *filter(None, [point.remark]))
        self._play(ReviewCommands(practice, self._content, self._say, self._play))
        outcome = practice.game.outcome
        result = "over" if outcome is None else "won" if outcome.won else "lost"
        back = "" if self.session.over else " You are back in your game: look shows how it stands."
        return [f"The practice is {result}.{back}"]
