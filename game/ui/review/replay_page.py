"""A replay on the game's own panes, a decision or a standard round at a time."""

from collections.abc import Callable
from functools import partial

from game.storage.playback import Playback
from game.ui.kit.page import KeyHint
from game.ui.play.game_frame import GameFrame, events_to_fight_end
from game.ui.review.take_over import TAKE_OVER_HELP, take_over
from game.ui.shell import Shell
from game.words import choices
from game.words.endings import ending

_NEAR = 10
"""Decisions that can be played without the screen seeming to stop."""


class ReplayPage(GameFrame):
    """A replay, with the cursor on what was chosen. The end of a fight is a step of its own."""

    def __init__(
        self, host: Shell, playback: Playback, at: int = 0, notes: dict[int, str] | None = None
    ) -> None:
        super().__init__(host, playback.session(0))
        self.playback, self.notes = playback, notes or {}
        self.at = self._reached = 0
        self._shown = range(1)
        self._seeking = self._at_fight_end = self._problem_shown = False
        self._show(0)
        self._go(at)

    def _go(self, number: int) -> None:
        if number <= self._reached + _NEAR:
            self._show(number)
        else:
            self._seek(partial(self._reach, number))

    def _reach(self, number: int) -> int:
        self.playback.frame(number + 1)
        return number

    def _seek(self, find: Callable[[], int]) -> None:
        self._seeking = True
        self.host.work(find, self._show)

    def _show(self, number: int, *, stepping: bool = False) -> None:
        playback, before = self.playback, self.view
        playback.frame(number + 1)
        self._shown = playback.span(max(0, min(number, playback.last)))
        self.at = number = self._shown[-1]
        frame, was_at_fight_end = playback.frame(self._shown[0]), self._at_fight_end
        self.session, self._reached, self._seeking = (
            playback.session(number),
            max(self._reached, number),
            False,
        )
        chosen = playback.choice(number)
        self.session.default = chosen if chosen in self.session.offer else None
        if stepping:
            self.session.pictures = playback.pictures(self._shown[0])
        events, end = frame.events, len(self.session.recent)
        cut = events_to_fight_end(events) if stepping and before.fight else 0
        self._at_fight_end = bool(cut and frame.ended) and not was_at_fight_end
        if self._at_fight_end and frame.ended:
            self.show_fight_end(before, frame.ended, events[:cut])
            self.report(end - len(events), end - len(events) + cut)
        else:
            self.catch_up(before if stepping else None, events[cut:] if stepping else [])
            self.report(end - len(events) + cut)
        if playback.problem and number == playback.last and not self._problem_shown:
            self._problem_shown = True
            self.host.notify(playback.problem, "bad")

    def _next_scene(self, step: int) -> int:
        """Find the nearest decision, forwards or back, that starts a fight or a stop."""

        def scene(number: int) -> tuple[object, ...]:
            game = self.playback.frame(number).game
            return game.tally.fights, game.tally.jumps, game.fight is None

        number = (self.at if step > 0 else self._shown[0]) + step
        while 0 < number < self.playback.last and scene(number) == scene(number - 1):
            number += step
        return self._reach(number)

    @property
    def _note(self) -> str:
        return " ".join(self.notes[number] for number in self._shown if number in self.notes)

    def remark(self) -> str:
        if self._seeking:
            return "Winding on…"
        where = f"Replay {self.at}/{self.playback.last}."
        if self._at_fight_end:
            return f"{where} The fight is over."
        if self.default:
            return f"{where} {self._note or f'Next: {choices.label(self.view, self.default)}'}"
        if outcome := self.view.outcome:
            return f"{where} {'Won' if outcome.won else 'Lost'}. {ending(outcome, self.view)}"
        if self.at < self.playback.last:
            chosen = self.playback.choice(self.at)
            return f"{where} Next: {chosen.id}" if chosen else f"{where} The recording skips from here."
        why = "It cannot be shown further." if self.playback.problem else "The recording ends here."
        return f"{where} {why}"

    def act(self, action: str) -> bool:
        main = self.tab == "main"
        if action == "back" and (main or self._seeking):
            self.host.pop()
        elif self._seeking:
            pass
        elif action == "accept" or (action == "right" and main):
            if self._at_fight_end or self.at < self.playback.last:
                self._show(self.at + (not self._at_fight_end), stepping=True)
        elif action == "take_over":
            take_over(self.host, self.playback, self.at, self._note)
        elif action == "left" and main:
            self._show(self._shown[0] - 1)
        elif action in ("page_up", "page_down"):
            self._seek(partial(self._next_scene, 1 if action == "page_down" else -1))
        elif action in ("first", "last"):
            self._go(0 if action == "first" else self.playback.last)
        elif action in ("up", "down") and self.pane is self.hand:
            self.hand.act("left" if action == "up" else "right")
        else:
            return super().act(action)
        return True

    def keys(self) -> list[KeyHint]:
        if self.tab != "main":
            return [
                ("accept", "step"),
                ("up down left right", "look"),
                ("explain", "numbers"),
                ("back", "back"),
            ]
        return [
            ("left right", "step"),
            ("take_over", "take over"),
            ("page_up page_down", "scene"),
            ("back", "leave"),
            ("first last", "ends"),
            ("up down", "look"),
        ]

    def subject(self) -> str:
        return "replay"

    def help(self) -> str:
        return (
            f"{self.remark()}\n\nThis is a recording, as its player saw it, and nothing here changes a game. "
            "Step through it a decision or a round at a time, or by scenes: a fight or a stop. The cursor "
            "starts on what was chosen; move it to see the odds of the rest. The table shows the plan that "
            "was committed, and you can lay its cards otherwise to see what might have been."
            f"\n\n{TAKE_OVER_HELP}"
        )
