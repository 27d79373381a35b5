"""The main screen of a one-card fight. It answers the keys that set a speed, lay a turn and commit it."""

from dataclasses import replace
from functools import partial

from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.event_log import Log
from game.rules.fight.events import FightStarted
from game.rules.fight.plan import HELM
from game.rules.fight.state import Fight
from game.rules.game_state import View
from game.rules.queries import about_fight
from game.ui.fight import breakdowns, help_texts
from game.ui.fight.table import table_drawing
from game.ui.fight.table.battlefield import Field
from game.ui.fight.table.common_table import CommonTable
from game.ui.fight.table.inspection import inspection
from game.ui.fight.table.playout import Moment
from game.ui.fight.table.spots import Spot
from game.ui.fight.turn import turn_captions, turn_drawing, turn_spots
from game.ui.fight.turn.committed_turn import CommittedTurn
from game.ui.fight.turn.turn_draft import TurnDraft, Wishes
from game.ui.fight.turn_places import MOVE, place_of
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialogs import Note
from game.ui.kit.page import KeyHint
from game.ui.kit.pane import Breakdown, Bridge
from game.words.situation import latecomers

_VERBS = {"speed": "set speed", "sleeve": "keep", "emp": "disable"}


class TurnPane(CommonTable):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._draft: TurnDraft | None = None
        self._committed: CommittedTurn | None = None
        self._made: dict[str, Choice] = {}
        """By place, the steps made in the latest round; below, with those that were only committed."""
        self._jobs: dict[str, Choice] = {}
        self._news = ""
        """Why a committed turn has stopped, until the player next changes it."""

    @property
    def turn(self) -> TurnDraft | None:
        """The turn that is being laid, at a prompt for the card, the move or a slot action."""
        fight = self.bridge.view.fight
        if not (fight and fight.phase in ("card", "move", "act") and self.bridge.offer):
            return None
        if self._draft is None or self._draft.fight is not fight:
            self._draft = TurnDraft(fight, self._wishes(fight))
        return self._draft

    def _wishes(self, fight: Fight) -> Wishes:
        """Return what is left of a turn that has stopped, or else the default, which a replay sets."""
        if self._committed:
            return self._committed.wishes
        default = self.bridge.default or Choice(Verb.ORDERS)
        if default.verb == Verb.CARD:
            return Wishes(about_fight.card_of(fight, default))
        if place_of(default) == MOVE:
            return Wishes(move=default)
        return Wishes(actions=(default,)) if default.who else Wishes()

    def changed(self, before: View | None, events: Log) -> None:
        fight, turn = self.bridge.view.fight, self._committed
        was = before.fight if before else None
        if not was or was.phase in ("speed", "card") or any(isinstance(e, FightStarted) for e in events):
            self._made, self._jobs = {}, {}
        if turn and was and was.round == turn.round:
            planned = {place_of(job): job for job in (turn.plan.move, *turn.plan.actions) if job}
            self._made |= turn.made
            self._jobs = planned | self._made
        goes_on = (
            turn and was and fight and fight.round == turn.round and fight.phase not in ("speed", "card")
        )
        self._committed, self._news = (turn, turn.news) if turn and goes_on else (None, "")
        super().changed(before, events)

    def scene(self) -> object:
        return self.bridge.view.tally.decisions, self.playing

    def _spots(self, moment: Moment, width: int) -> list[Spot]:
        return turn_spots.still_spots(moment.fight, self._jobs, moment.results, width)

    def _decide(self, choice: Choice) -> None:
        """Answer a question. A turn that it has interrupted then goes on."""
        if self._committed:
            self.bridge.follow(choice, self._committed.next_step)
        else:
            self.bridge.decide(choice)

    def _commit(self, draft: TurnDraft, *, stepping: bool) -> None:
        committed = CommittedTurn(self.bridge.view, draft.plan, stepping=stepping)
        self._committed = committed
        self.bridge.follow(committed.first, committed.next_step)

    def act(self, action: str) -> bool:
        verb, _, name = action.partition(" ")
        draft, picks = self.turn, [pick.what for pick in self._picks]
        if action == "jump":
            self.bridge.show("map")
        elif action == "replay":
            return self._watch_again()
        elif action == "inspect" or verb == "ship":
            if not (draft and self._point(draft, name)):
                self._inspect(name)
        elif draft:
            return self._lay(draft, action)
        elif verb == "place" and name in picks and picks.index(name) != self._asked:
            self._asked = picks.index(name)
        elif verb == "place":
            return name in picks and self._answer("accept")
        else:
            return self._answer({"up": "left", "down": "right"}.get(action, action))
        return True

    def _point(self, draft: TurnDraft, name: str) -> bool:
        """Turn the cursor's place, or every gun, on a ship. Return False if that changes nothing."""
        if name not in [foe.name for foe in draft.fight.foes(draft.ship)]:
            return False
        before = draft.plan
        self._tell(said := draft.point(draft.cursor, name))
        return bool(said) or (before.move, before.actions) != (draft.plan.move, draft.plan.actions)

    def _inspect(self, name: str) -> None:
        fight, host = self.bridge.view.fight, self.bridge.host
        assert fight
        host.push(Note(host, "The ships", partial(inspection, fight, None, name), "inspect"))

    def _lay(self, draft: TurnDraft, action: str) -> bool:
        if action in ("accept", "end"):
            self._commit(draft, stepping=action == "end")
        elif self._edit(
            draft, action, {"gunner": partial(draft.next_hand, draft.cursor), "orders": draft.reset}
        ):
            self._news = ""
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        view, playout, keymap = self.bridge.view, self._playout, self.bridge.host.keymap
        fight, picks = view.fight, self._picks
        if playout and playout.playing:
            table_drawing.draw_playout(canvas, playout, view, self._spots)
            return
        if fight is None:
            return
        names = [ship.name for ship in fight.fighting()[1:]]
        scene = Field(fight, names, late=latecomers(view), inspect_key=keymap.label("inspect"))
        scene.since = playout.first if playout else None
        if draft := self.turn:
            spots = turn_spots.draft_spots(draft, self._jobs, self._results(fight), canvas.width)
            news = [(self._news, "warn bold")] if self._news else []
            said = news + turn_captions.about_place(view, draft)
            turn_drawing.draw_turn(canvas, scene, spots, draft, said, keymap, playout.dealt if playout else 1)
        elif picks and fight.phase == "speed":
            spots = turn_spots.still_spots(fight, {}, {}, canvas.width)
            speeds = {pick: self.bridge.offer[pick] for pick in picks}
            turn_drawing.draw_speeds(canvas, view, scene, spots, speeds, self._asked, keymap)
        elif picks and fight.phase == "emp":
            turn_drawing.draw_pulse(canvas, view, scene, picks, self._asked, keymap)
        else:
            self._draw_still(canvas, fight)

    def keys(self) -> list[KeyHint]:
        fight, draft = self.bridge.view.fight, self.turn
        if self.playing:
            return [("accept", "skip")]
        if draft is None:
            return self._pick_keys(_VERBS.get(fight.phase, "pick")) if fight else []
        cursor, plan, hints = draft.cursor, draft.plan, [("accept", "commit")]
        hints += [(f"pick 1-{min(9, len(draft.cards))}", "card")] if len(draft.ship.playable) > 1 else []
        hints += [("undo", "undo")] if draft.can_undo else []
        hints.append(("left right", "move"))
        if len(draft.fight.foes(draft.ship) if cursor == HELM else plan.open_at(cursor)) > 1:
            hints.append(("target", "change" if cursor == MOVE else "target"))
        if cursor not in (HELM, MOVE) and plan.open_at(cursor):
            hints.append(("work", "drop" if plan.at(cursor) else "work"))
            hints += [("gunner", "who")] if plan.at(cursor) and len(set(plan.turn.ship.idle)) > 1 else []
        return hints

    def more_keys(self) -> list[KeyHint]:
        return [
            ("left right", "move"),
            ("target", "target or move"),
            ("up down", "target or move"),
            ("work", "work or stand down"),
            ("gunner", "who does it"),
            ("undo", "undo"),
            ("orders", "leave it to the crew"),
            ("end", "one step only"),
            ("inspect", "the ships"),
            ("jump", "jump"),
            ("replay", "last round again"),
        ]

    def help(self) -> str:
        fight = self.bridge.view.fight
        question = help_texts.QUESTIONS.get(fight.phase) if fight else None
        return f"{question}\n\n{help_texts.TURN}" if question else help_texts.TURN

    def explain(self) -> list[Breakdown]:
        view, draft, picks = self.bridge.view, self.turn, self._picks
        ship, found = draft.plan.start.ship if draft else view.player, []
        if draft:
            plan = draft.plan
            jobs = sorted(
                filter(None, [plan.move, *plan.actions]), key=lambda job: place_of(job) != draft.cursor
            )
            for job in jobs:
                found += breakdowns.of_odds(
                    ship, job, (plan.start if job is plan.move else plan.turn).odds(job)
                )
            for name, threat in plan.forecast.ships.items():
                for system, shot in threat.shots.items():
                    first, _ = breakdowns.of_odds(ship, Choice(Verb.FIRE, system, ship.name), shot)
                    found.append(replace(first, title=f"{name}. {first.title}"))
        elif picks and self.bridge.offer[picks[self._asked]] is None:
            found = breakdowns.of_odds(ship, picks[self._asked], engine.odds(view, picks[self._asked]))
        return list({each.title: each for each in found + breakdowns.of_ship(ship)}.values())
