"""The page of a game in progress."""

from game.rules.choice import Choice, Verb
from game.rules.event_log import Log
from game.rules.fight.plan import Plan
from game.rules.queries import about_fight, about_game, about_goods, about_plan
from game.storage.errors import StorageError
from game.storage.playback import frames_of
from game.storage.session import NextStep, Session
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialogs import Note
from game.ui.kit.page import KeyHint
from game.ui.play.game_dialogs import Briefing
from game.ui.play.game_frame import GameFrame, events_to_fight_end
from game.ui.play.result_banner import ResultBanner
from game.ui.shell import Shell
from game.ui.voyage.place import counter_memory
from game.words import choices

_RETRY_SECONDS = 3

_KEEPS_RESULT = (
    "help",
    "log",
    "explain",
    "briefing",
    "weapons",
    "damage",
    "map",
    "advice",
    "search",
    "inspect",
    "deck",
    "replay",
)
"""What leaves a result on the screen. Any other key goes on."""


class PlayPage(GameFrame):
    def __init__(self, host: Shell, session: Session) -> None:
        super().__init__(host, session)
        self._result: ResultBanner | None = None
        """The end of a fight or of the game, for as long as it waits for a key."""
        self._held: Log = []
        """What happened after the fight, and is yet to be shown."""
        self._news = 0
        """How many events this key has brought, which may be by several decisions."""
        self._troubled = self._closed = self._over = False
        self._introducing = False
        """Whether the briefing or note that the game opened with still covers it."""

    def open(self, *, briefed: bool) -> None:
        session, host = self.session, self.host
        host.push(self)
        self.catch_up(None, [] if session.moves else session.recent)
        self.report(len(session.recent) - len(session.latest))
        self._show_ending_banner()
        if session.notices:
            host.push(Note.of(host, "About this save", "\n\n".join(session.notices), "warn"))
        elif not (briefed or session.moves or self.view.run):
            host.push(Briefing(host, self.view))
        self._introducing = host.pages[-1] is not self
        self._watch_saving()
        if session.slot and self.view.run:
            # The history needs it, and the run's last key should not wait for it.
            host.work(lambda: session.fingerprint, lambda _: None)
        if session.moves and not self.view.fight and about_goods.in_market(self.view):
            self._recall_counters()

    def _recall_counters(self) -> None:
        """Give a port's lines the numbers that they had when the game was left."""
        view, replay = self.view, self.session.replay()

        def read() -> counter_memory.CounterMemory:
            try:
                return counter_memory.recalled(frames_of(replay))
            except StorageError:
                return counter_memory.CounterMemory()

        self.host.work(read, lambda counters: self.place.recall(view, counters))

    def scene(self) -> object:
        """Return a value that changes with each fight, result, arrival, reward, event and ending.

        In a fight it also changes with each new question, and each plan that is laid out for the player.
        """
        view, run = self.view, self.view.story_state
        shown = self._introducing, self.place.scene(), bool(self._result), self._over
        asked = run and (run.leg, run.prizes, run.rewards, run.story)
        laid = self.hand.scene() if view.fight else None
        return self, shown, asked, laid, view.tally.jumps, view.tally.fights, bool(view.fight)

    def busy(self) -> bool:
        return self.playing_out

    def uncovered(self) -> None:
        """Close once the ending has closed. This page stays beneath it only to keep trying to save."""
        self._introducing = False
        if self._over:
            self.host.pop()

    def close(self) -> None:
        self._closed = True
        self.session.close()

    def decide(self, choice: Choice) -> None:
        self.follow(choice, None)

    def follow(self, first: Choice, then: NextStep | None) -> None:
        if first not in self.offer:
            return
        if code := self.offer[first]:
            self.host.notify(choices.reason(self.view, first, code))
        elif warning := choices.warning(self.view, first):
            self.host.confirm(warning, choices.label(self.view, first), lambda: self._decide([first], then))
        else:
            self._decide([first], then)

    def commit(self, plan: Plan, steps: list[Choice]) -> None:
        laid = about_plan.view_with_plan(self.view, plan)
        if warning := next(filter(None, (choices.warning(laid, step) for step in steps)), None):
            self.host.confirm(warning, choices.label(laid, steps[-1]), lambda: self._decide(steps))
        else:
            self._decide(steps)

    def _decide(self, steps: list[Choice], then: NextStep | None = None) -> None:
        session, before, choice = self.session, self.view, steps[-1]
        events = session.decide_all(steps, pictured=True, then=then, wait=False)
        self.host.before_showing(self._finish_save)
        self._news += len(events)
        start, cut = len(session.recent) - self._news, events_to_fight_end(events) if before.fight else 0
        if cut and session.ended:
            self.show_fight_end(before, session.ended, events[:cut])
            self._held = events[cut:]
            self._result = ResultBanner.of_fight(self.view, events[cut - 1])
            self.report(start, len(session.recent) - len(self._held))
        else:
            was, now = before.fight, session.view.fight
            same_turn = was and now and (was.round, was.phase) == (now.round, now.phase)
            if choice.verb in (Verb.JUMP, Verb.ONWARD) or ((was or now) and not same_turn):
                self.tab = "main"
            self.catch_up(before, events)
            self.report(start)
            self._show_ending_banner()

    def _finish_save(self) -> bool:
        """Wait for the disk, which worked while the frame was drawn. Return whether there is news of it."""
        troubled = self._troubled
        self.session.finish_save()
        self._watch_saving()
        return self._troubled != troubled

    def _show_ending_banner(self) -> None:
        if self.view.outcome:
            self.tab, self._result = "main", ResultBanner.of_game(self.view)

    def _go_on(self) -> None:
        held, self._held, self._result = self._held, [], None
        about_fight.forget_forecasts()
        if self.session.view.outcome:
            from game.ui.review.ending_page import EndingPage

            self._over = True
            self.host.push(EndingPage(self.host, self.session))
            return
        self.tab, self._news = "main", len(held)
        self.catch_up(self.view, held)
        self.report(len(self.session.recent) - len(held))

    def _watch_saving(self) -> None:
        trouble = self.session.trouble
        if trouble and not self._troubled:
            self.host.notify(trouble, "bad")
            self.host.later(_RETRY_SECONDS, self._retry)
        elif self._troubled and not trouble:
            self.host.notify("Saving works again, and your game is saved.", "good")
        self._troubled = bool(trouble)

    def _retry(self) -> None:
        if self._troubled and not self._closed:
            self.session.save()
            self._watch_saving()
            if self._troubled:
                self.host.later(_RETRY_SECONDS, self._retry)

    def alert(self) -> str:
        return f"NOT SAVED  {self.session.trouble}" if self.session.trouble else ""

    def remark(self) -> str:
        return "" if self._result or self.busy() else about_game.hint(self.view)

    def draw_over(self, canvas: Canvas) -> None:
        if self._result and self.tab == "main" and not self.host.animating:
            self._result.draw(canvas)

    def typed(self, key: str, text: str) -> bool:
        self._news = 0
        if self._result and self.tab == "main" and self.host.keymap.action(key) not in _KEEPS_RESULT:
            self._go_on()
            return True
        return False

    def act(self, action: str) -> bool:
        self._news = 0
        if self._result and action == "accept":
            self._go_on()
        elif super().act(action):
            pass
        elif action == "advice":
            self._advise()
        elif action == "back":
            self._open_menu()
        else:
            return False
        return True

    def _open_menu(self) -> None:
        from game.ui.play.pause_menu import PauseMenu

        self.host.push(PauseMenu(self.host, self.session))

    def _debrief(self) -> None:
        from game.ui.review.debrief_page import DebriefPage

        view = self.view
        fight = view.tally.fights if view.fight and not self.session.over else None
        self.host.push(DebriefPage(self.host, self.session.replay(), fight))

    def _advise(self) -> None:
        if self._result:
            self._debrief()
        else:
            from game.ui.play.advice_dialog import AdviceDialog

            self.host.push(AdviceDialog(self.host, self))

    def keys(self) -> list[KeyHint]:
        if self.busy():
            return self.hand.keys()
        if self._result:
            return [("accept", "go on"), ("advice", "debrief"), ("log", "log")]
        hints = self.pane.keys()
        extra = [("explain", "numbers"), ("advice", "advice")]
        extra.insert(*((2, ("back", "menu")) if self.tab == "main" else (0, ("back", "back"))))
        return hints + [hint for hint in extra if hint[0] not in dict(hints)]
