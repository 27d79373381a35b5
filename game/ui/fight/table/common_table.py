"""What the tables of the standard and the one-card fight share: the playout, and the picking of a card."""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.event_log import Log
from game.rules.fight.events import FightStarted, Piloting
from game.rules.fight.plan_odds import PlanOdds
from game.rules.fight.state import Fight
from game.rules.game_state import View
from game.rules.queries import about_fight, about_plan
from game.ui.fight.main_pane import MainFightPane
from game.ui.fight.table import battlefield, table_drawing
from game.ui.fight.table.hand_row import HeldCard
from game.ui.fight.table.playout import Moment, Playout
from game.ui.fight.table.spots import Spot
from game.ui.fight.table.table_layout import LEAST_TABLE_ROWS
from game.ui.kit.canvas import Canvas, Span
from game.ui.kit.keys import SIDEWAYS
from game.ui.kit.page import KeyHint
from game.ui.kit.pane import Bridge
from game.words.narration import tell
from game.words.situation import prompt

_TURNS = {"up": -1, "down": 1, "target": 1}
"""By action, how far the target under the cursor turns."""

_KEPT = "It can be played in any later round of this fight, even if the Piloting check fails."
_A_BUILD = 4
"""The talents from which a ship's build is given a second row in a small window."""


class AnyDraft(Protocol):
    """What is laid on either table. Each edit returns what to tell the player."""

    cursor: str

    @property
    def cards(self) -> Sequence[Card]: ...
    @property
    def places(self) -> Sequence[str]: ...
    def move(self, by: int, /) -> None: ...
    def lay(self, card: Card, /) -> str: ...
    def retarget(self, place: str, by: int, /) -> str: ...
    def toggle(self, place: str, /) -> str: ...
    def undo(self) -> str: ...


class CommonTable(MainFightPane):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._playout: Playout | None = None
        self._asked = 0
        """Which of the `_picks` is under the cursor."""
        self._threats: PlanOdds | None = None
        """What the other ships mean to do, while one of those picks comes before the plan."""

    @property
    def playing(self) -> bool:
        return bool(self._playout and self._playout.playing)

    @property
    def shown(self) -> Fight | None:
        if self._playout and self._playout.playing:
            return self._playout.beats[self._playout.now()[0]].before.fight
        return None

    @property
    def _picks(self) -> list[Choice]:
        """The answers to a question that is no plan, such as which card a trigger takes."""
        asked = (Verb.CHOOSE, Verb.SLEEVE, Verb.SPEED, Verb.DISABLE)
        return [] if self.draft else [choice for choice in self.bridge.offer if choice.verb in asked]

    def _spots(self, moment: Moment, width: int) -> list[Spot]:
        """Describe the places at a moment of a round that is committed."""
        raise NotImplementedError

    def _results(self, fight: Fight) -> dict[str, Span]:
        """Return what has come of each place so far in a fight's round."""
        playout = self._playout
        return playout.last.results if playout and playout.last.fight.round == fight.round else {}

    def changed(self, before: View | None, events: Log) -> None:
        fight, picks = self.bridge.view.fight, self._picks
        earlier = self._results(before.fight) if before and before.fight and not before.rules.stations else {}
        self._playout = None
        self._threats = about_plan.odds_before_the_plan(fight) if fight and picks else None
        self._asked = picks.index(self.bridge.default) if self.bridge.default in picks else 0
        if fight is None or before is None:
            return
        deals = any(isinstance(event, Piloting) for event in events)
        if before.fight is None or any(isinstance(event, FightStarted) for event in events):
            self._playout = Playout(fight, [], deals=deals)
        else:
            pictured = list(zip(events, self.bridge.pictures or [None] * len(events), strict=False))
            self._playout = Playout(before.fight, pictured, deals=deals, results=earlier)
        self.bridge.host.animate(self._playout)

    def log_rows(self, rows: int, remark: int) -> int:
        """Leave the log less in a crowded fight, and a hint as much as the enemies can spare."""
        fight = self.bridge.view.fight
        assert fight
        foes = sum(ship.side == "enemy" for ship in (self.shown or fight).fighting())
        # A build needs its two rows more than any lanes but four do, which would each lose their second.
        crowded = foes == 4 if len(fight.player.design.altered().talents) >= _A_BUILD else foes > 2
        wanted = 2 + min(4, (rows - 21) // 5) - (1 if crowded and rows == 21 else 0)
        spare = rows - LEAST_TABLE_ROWS - battlefield.least_rows(fight)
        return max(wanted, min(remark + 1, spare)) if remark else wanted

    def _watch_again(self) -> bool:
        if not (self._playout and self._playout.beats):
            return False
        self.bridge.host.animate(self._playout)
        return self.playing or self.bridge.act("log")

    def _tell(self, text: str, style: str = "warn") -> None:
        if text:
            self.bridge.host.notify(text, style)

    def _edit(self, draft: AnyDraft, action: str, edits: dict[str, Callable[[], str]]) -> bool:
        """Answer a key or a click that moves the cursor or changes a draft, with a table's own `edits`."""
        verb, _, name = action.partition(" ")
        if action in edits:
            self._tell(edits[action]())
        elif action == "undo":
            self._tell(draft.undo())
        elif action in SIDEWAYS:
            draft.move(SIDEWAYS[action])
        elif action in _TURNS:
            self._tell(draft.retarget(draft.cursor, _TURNS[action]))
        elif verb == "pick" and int(name) <= len(draft.cards):
            self._tell(draft.lay(draft.cards[int(name) - 1]))
        elif action in ("work", f"place {draft.cursor}"):
            self._tell(draft.toggle(draft.cursor))
        elif verb == "place" and name in draft.places:
            draft.cursor = name
        else:
            return False
        return True

    def _decide(self, choice: Choice) -> None:
        self.bridge.decide(choice)

    def _answer(self, action: str) -> bool:
        """Answer a question that is no plan."""
        picks, (verb, _, number) = self._picks, action.partition(" ")
        if not picks:
            return False
        if action in SIDEWAYS:
            self._asked = (self._asked + SIDEWAYS[action]) % len(picks)
        elif action == "accept":
            self._decide(picks[self._asked])
        elif verb == "pick" and int(number) <= len(picks):
            self._decide(picks[int(number) - 1])
        else:
            return False
        return True

    def _draw_still(self, canvas: Canvas, fight: Fight) -> None:
        """Draw the table at the end of a fight, or with a question about the cards in the hand."""
        view, playout, picks = self.bridge.view, self._playout, self._picks
        moment = Moment(fight, {}, {})
        scene = battlefield.Field(fight, [s.name for s in fight.fighting() if s is not fight.player])
        if playout and playout.last.fight.round == fight.round:
            moment = Moment(fight, playout.last.results, playout.last.worked)
            scene.names, scene.since = playout.names, playout.first
        cards = [HeldCard(about_fight.card_of(fight, pick)) for pick in picks]
        question = []
        if picks:
            scene.odds = self._threats
            cards[self._asked].labels = [("▲", "accent bold")]
            question = [(prompt(view), "heading bold"), (self._outcome(fight, picks[self._asked]), "bright")]
        spots = self._spots(moment, canvas.width)
        table_drawing.draw_still(canvas, scene, spots, cards, question, self.bridge.host.keymap)

    def _outcome(self, fight: Fight, pick: Choice) -> str:
        if pick.verb == Verb.SLEEVE:
            return _KEPT
        event = about_fight.answer_event(fight, pick)
        told = tell(event, self.bridge.view) if event else None
        return told.text if told else "Nothing would change."

    def _pick_keys(self, verb: str = "pick") -> list[KeyHint]:
        picks = min(9, len(self._picks))
        return [("accept", verb), (f"pick 1-{picks}", "choose"), ("left right", "look")] if picks else []
