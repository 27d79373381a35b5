"""The main screen of a standard fight. It answers the keys that lay a plan, and commits it."""

from functools import partial

from game.rules.event_log import Log
from game.rules.fight.events import CardPlayed
from game.rules.fight.plan import HELM, SLEEVE
from game.rules.game_state import View
from game.rules.queries import about_game
from game.rules.queries.about_build import Contribution
from game.ui.fight import breakdowns, help_texts, plan_breakdowns
from game.ui.fight.draft import Draft
from game.ui.fight.table import build_strip, captions, table_drawing
from game.ui.fight.table.common_table import CommonTable
from game.ui.fight.table.inspection import inspection
from game.ui.fight.table.item_dialog import ItemDialog
from game.ui.fight.table.playout import Moment, committed_spots
from game.ui.fight.table.spots import Spot
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.dialogs import Note
from game.ui.kit.layout import FILL, inset, split_rows
from game.ui.kit.page import KeyHint
from game.ui.kit.pane import Breakdown, Bridge
from game.words import plan as plan_words
from game.words.reasons import REASONS
from game.words.situation import latecomers

SPEED = "skim"
"""The action that changes speed. No fight has fuel to skim, so the two share a key."""

_LOG_ROWS = 3
"""Those that the log and the build keep between them, before the items get any."""


class TablePane(CommonTable):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._draft: Draft | None = None
        self._committed: list[Contribution] = []
        """What the build was to add to the last plan, which stays in sight while that plays out."""

    @property
    def draft(self) -> Draft | None:
        fight = self.bridge.view.fight
        if not (fight and fight.phase == "plan" and self.bridge.offer):
            return None
        if self._draft is None or self._draft.fight is not fight:
            self._draft = Draft(fight, self.bridge.host)
        return self._draft

    def changed(self, before: View | None, events: Log) -> None:
        self._committed = self._build_of(events)
        super().changed(before, events)

    def scene(self) -> object:
        draft = self.draft
        return draft and (draft.fight.round, draft.fills, self.playing)

    def _spots(self, moment: Moment, width: int) -> list[Spot]:
        return committed_spots(moment, width)

    def _build_of(self, events: Log) -> list[Contribution]:
        """Return what the build adds to the plan on the table, if some events are those of its commit."""
        draft, played = self._draft, next((event for event in events if isinstance(event, CardPlayed)), None)
        if draft and played and draft.plan.helm and draft.plan.helm.face == played.card:
            return draft.contributions
        return []

    def rule_label(self, width: int) -> Line:
        draft = None if self.playing else self.draft
        key = self.bridge.host.keymap.label("items")
        return build_strip.item_label(draft.ship.items, key, width) if draft else []

    def draw_foot(self, canvas: Canvas) -> Canvas:
        """Draw the items if there is room, and the build. In few rows, the log stays until a card is laid."""
        label, draft, width = self.bridge.host.keymap.label, self.draft, canvas.width - 2
        if self._playout and self._playout.playing:
            lit = self._playout.acting
            canvas.write(1, 0, build_strip.build_lines(self._committed, width, canvas.height, "", lit))
        if self.playing or draft is None:
            return canvas
        items = build_strip.item_lines(tuple(dict.fromkeys(draft.ship.items)), label("items"))
        if items and canvas.height - len(items) >= _LOG_ROWS:
            canvas, below = split_rows(canvas, FILL, len(items))
            below.write(1, 0, items)
            below.hot(0, 0, below.width, below.height, "items")
        spared = 0 if draft.can_undo and canvas.height <= _LOG_ROWS else 2
        found = draft.contributions
        lines = build_strip.build_lines(found, width, canvas.height - spared, label("explain"))
        canvas.write(1, 0, lines)
        canvas.hot(0, 0, canvas.width, len(lines), "explain")
        return inset(canvas, top=len(lines))

    def act(self, action: str) -> bool:
        verb, _, name = action.partition(" ")
        draft = self.draft
        if action == "jump":
            self.bridge.show("map")
        elif action == "replay":
            return self._watch_again()
        elif action == "inspect" or (verb == "ship" and not (draft and self._point(draft, name))):
            self._inspect(name)
        elif verb == "ship":
            pass
        elif draft:
            return self._lay(draft, action)
        else:
            return self._answer(action)
        return True

    def _point(self, draft: Draft, name: str) -> bool:
        """Turn the cursor's station, or every gun, on a ship. Return False if that changes nothing."""
        if name not in [foe.name for foe in draft.fight.foes(draft.ship)]:
            return False
        before = draft.plan, draft.target
        self._tell(draft.point(draft.cursor, name))
        return before != (draft.plan, draft.target)

    def _inspect(self, name: str) -> None:
        fight, draft, host = self.bridge.view.fight, self.draft, self.bridge.host
        assert fight
        write = partial(inspection, fight, draft.odds if draft else None, name)
        host.push(Note(host, "Decks and intents", write, "inspect"))

    def _lay(self, draft: Draft, action: str) -> bool:
        if self._edit(draft, action, {"aim": partial(draft.aim, draft.cursor)}):
            return True
        if action in (SPEED, "speed"):
            said = draft.change_speed()
            self._tell(f"{captions.speed_sentence(draft)} {said}".strip(), "warn" if said else "text")
        elif action == "items" and draft.ship.items:
            self.bridge.host.push(ItemDialog(self.bridge, draft))
        elif action == "items":
            self._tell("The ship carries no items.")
        elif action == "orders" or (action == "accept" and not draft.finished):
            draft.fill()
        elif action in ("accept", "end") and draft.plan.helm is None:
            self._tell(REASONS["no_helm"])
        elif action in ("accept", "end"):
            self.bridge.commit(draft.plan, draft.rules.choices(draft.plan))
        else:
            return False
        return True

    def _way_out(self, draft: Draft) -> str:
        """Remind the player of a safe jump, once a plan that risks death is ready to commit."""
        said = plan_words.way_out(draft.odds, f"press {self.bridge.host.keymap.label('jump')}")
        return said if said and about_game.can_jump_clear(self.bridge.view) and draft.finished else ""

    def draw(self, canvas: Canvas) -> None:
        view, playout, keymap = self.bridge.view, self._playout, self.bridge.host.keymap
        if playout and playout.playing:
            table_drawing.draw_playout(canvas, playout, view, self._spots)
        elif draft := self.draft:
            dealt = playout.dealt if playout else 1.0
            late, way_out = latecomers(view), self._way_out(draft)
            table_drawing.draw_draft(canvas, draft, keymap, keymap.label(SPEED), dealt, late, way_out)
        elif view.fight:
            self._draw_still(canvas, view.fight)

    def keys(self) -> list[KeyHint]:
        if self.playing:
            return [("accept", "skip")]
        if (draft := self.draft) is None:
            return self._pick_keys()
        cursor, plan = draft.cursor, draft.plan
        hints = [
            ("accept", "commit" if draft.finished else "fill in"),
            (f"pick 1-{min(9, len(draft.cards))}", "lay"),
        ]
        hints += [("undo", "undo")] if draft.can_undo else []
        hints.append(("left right", "move"))
        if cursor in (HELM, SLEEVE):
            hints += [("target", "target")] if len(draft.fight.foes(draft.ship)) > 1 else []
        elif jobs := draft.rules.jobs[cursor]:
            if len(jobs) > 1:
                hints.append(("target", "target" if all(job.target for job in jobs) else "job"))
            hints += [("aim", "aim")] if cursor in draft.ship.design.guns else []
            hints.append(("work", "drop" if plan.job(cursor) else "work"))
        return hints + ([("end", "commit as is")] if plan.helm and not draft.finished else [])

    def more_keys(self) -> list[KeyHint]:
        return [
            ("left right", "move"),
            ("target", "target or job"),
            ("up down", "target or job"),
            ("aim", "aim at a system"),
            ("work", "work or stand down"),
            (SPEED, "speed"),
            ("undo", "undo"),
            ("orders", "fill in"),
            ("end", "commit as is"),
            ("inspect", "decks and intents"),
            ("items", "use an item"),
            ("jump", "jump"),
            ("replay", "last round again"),
        ]

    def help(self) -> str:
        return help_texts.CHOOSE if self._picks else help_texts.TABLE

    def explain(self) -> list[Breakdown]:
        if draft := self.draft:
            return plan_breakdowns.of_plan(draft, draft.cursor)
        return breakdowns.of_ship(self.bridge.view.player)
