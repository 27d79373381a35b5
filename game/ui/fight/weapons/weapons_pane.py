"""The weapon slots: the chassis as a grid, and a line for each weapon."""

from collections.abc import Callable
from functools import partial

from game.rules.event_log import Log
from game.rules.game_state import View
from game.ui.art.slot_grid import draw_slots, drawing_order
from game.ui.fight import breakdowns, help_texts, plan_breakdowns, short_words
from game.ui.fight.draft import Draft
from game.ui.fight.main_pane import MainFightPane
from game.ui.fight.short_words import short_name
from game.ui.fight.weapons import gun_table
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.layout import Flex, inset, split_rows
from game.ui.kit.page import KeyHint
from game.ui.kit.pane import Breakdown, Bridge, Pane
from game.ui.kit.scroll import first_shown, scrollbar


class WeaponsPane(Pane):
    title = "The weapon slots"

    def __init__(self, bridge: Bridge, hand: MainFightPane | None = None) -> None:
        super().__init__(bridge)
        self._hand = hand
        self._cursor = 0
        self._part: int | None = None
        """A part that is no weapon, picked in the grid."""

    def changed(self, before: View | None, events: Log) -> None:
        self._cursor, self._part = 0, None

    @property
    def _guns(self) -> list[str]:
        return list(self.bridge.view.player.design.guns)

    @property
    def _gun(self) -> str:
        """The weapon under the cursor. It is empty if the ship has none."""
        return self._guns[self._cursor] if self._guns else ""

    @property
    def _draft(self) -> Draft | None:
        return self._hand.draft if self._hand else None

    def _edit_plan(self, action: str) -> bool:
        """Change what the plan on the table does with the gun under the cursor, if the action is for that."""
        draft, gun = self._draft, self._gun
        if not (draft and gun and self._part is None):
            return False
        edits: dict[str, Callable[[], str]] = {
            "target": partial(draft.retarget, gun, 1),
            "aim": partial(draft.aim, gun),
            "work": partial(draft.toggle, gun),
            "undo": draft.undo,
        }
        if action in edits and (said := edits[action]()):
            self.bridge.host.notify(said)
        return action in edits

    def act(self, action: str) -> bool:
        if self._edit_plan(action):
            return True
        verb, _, number = action.partition(" ")
        if verb == "slot":
            self._pick_part(int(number))
        elif action in ("next", "previous", "left", "right"):
            self._walk_grid(1 if action in ("right", "next") else -1)
        elif not (guns := len(self._guns)):
            return False
        elif action in ("up", "down", "page_up", "page_down"):
            step = (1 if "down" in action else -1) * (5 if "page" in action else 1)
            self._cursor, self._part = (self._cursor + step) % guns, None
        elif action == "accept":
            self.bridge.show("main")
        elif verb == "pick" and int(number) <= guns:
            self._cursor, self._part = int(number) - 1, None
        else:
            return False
        return True

    def _fittings(self) -> dict[str, int]:
        """Return the index of each weapon among the ship's fittings."""
        design = self.bridge.view.player.design
        return dict(
            zip(design.guns, (n for n, f in enumerate(design.fittings) if f.part.weapon), strict=True)
        )

    @property
    def _marked(self) -> int | None:
        """The place of the fitting that the cursor is on."""
        return self._fittings()[self._gun] if self._part is None and self._gun else self._part

    def _walk_grid(self, step: int) -> None:
        if order := drawing_order(self.bridge.view.player.design):
            at = self._marked
            self._pick_part(order[0 if at not in order else (order.index(at) + step) % len(order)])

    def _pick_part(self, place: int) -> None:
        guns = list(self._fittings().values())
        self._part = None if place in guns else place
        if place in guns:
            self._cursor = guns.index(place)

    def _draw_grid(self, canvas: Canvas, focus: bool) -> int:
        ship, places = self.bridge.view.player, self._fittings()
        design = ship.design
        canvas.rule(0)
        used = f" {design.chassis.name}, {design.slots_used} of {design.chassis.slots} slots "
        room = canvas.right(canvas.width - 1, 0, used, "dim") - 4
        canvas.text(1, 0, f" {short_name(ship.name, room)} ", "player bold")
        kinds = {"shields": "shields", "engines": "engines", "sensors": "sensors", "drive": "bulk drive"}
        systems = {n: kinds.get(fitting.part.kind, "") for n, fitting in enumerate(design.fittings)}
        systems |= {n: system for system, n in places.items()}
        notes = {n: note for n, system in systems.items() if (note := short_words.fault_of(ship, system))}
        marked = [n for n in [self._marked] if focus and n is not None]
        rows = max(
            4 if design.chassis.slots < canvas.width - 4 else 6,
            min(canvas.height // 2 - 3, canvas.height - len(self._guns) - 7),
        )
        return 1 + draw_slots(canvas.part(1, 1, canvas.width - 1, rows), design, marked, notes)

    def _draw_lines(self, canvas: Canvas, focus: bool) -> None:
        ship, draft, guns = self.bridge.view.player, self._draft, self._guns
        columns = gun_table.Columns(canvas.width - 1, ship, draft)
        columns.draw_heads(canvas)
        rows = canvas.height - 1
        top = first_shown(self._cursor, rows, len(guns))
        for n, system in list(enumerate(guns))[top : top + rows]:
            row, gun = canvas.part(0, 1 + n - top, canvas.width - 1, 1), ship.design.guns[system]
            back = " on panel" if focus and n == self._cursor and self._part is None else ""
            row.fill(" ", "text" + back)
            row.hot(0, 0, row.width, 1, f"pick {n + 1}")
            key = str(n + 1) if n < 9 else ""
            row.spans(0, 0, [("►" if back else " ", "accent bold" + back), (key, "key" + back)])
            gun_table.draw_gun(row, columns, ship, gun, back)
            if draft:
                gun_table.draw_planned(row, columns, draft, gun, back)
        scrollbar(inset(canvas, top=1), top, len(guns))

    def _details(self) -> list[Line]:
        ship, draft = self.bridge.view.player, self._draft
        if self._part is not None and self._part < len(ship.design.fittings):
            return gun_table.part_lines(ship, ship.design.fittings[self._part])
        if not self._gun:
            return [[("The ship has no weapon.", "dim")]]
        planned = gun_table.planned_lines(draft, self._gun) if draft else []
        return planned + gun_table.part_lines(ship, ship.design.guns[self._gun].fitting)

    def draw(self, canvas: Canvas) -> None:
        focus, guns = self.bridge.tab == "weapons", len(self._guns)
        below = inset(canvas, top=self._draw_grid(canvas, focus))
        _, listing, _ = split_rows(
            below, 1, Flex(most=guns + 1 if guns else 0), 3 if canvas.height < 19 else 4
        )
        details = inset(below, top=1 + listing.height)
        below.rule(0, "Weapons, as the plan has them" if self._draft else "Weapons")
        self._draw_lines(inset(listing, left=1), focus)
        details.rule(0, style="faint")
        text = inset(details, left=2, top=1, right=1)
        text.write(0, 0, [row for line in self._details() for row in wrap(line, text.width)])

    def keys(self) -> list[KeyHint]:
        hints = [("up down", "look")] if self._gun else []
        if self._gun and self._draft and self._part is None:
            hints += [("target", "target"), ("aim", "aim"), ("work", "work")]
        return [*hints, ("next", "parts")]

    def help(self) -> str:
        return help_texts.STATION_WEAPONS if self.bridge.view.rules.stations else help_texts.WEAPONS

    def explain(self) -> list[Breakdown]:
        if draft := self._draft:
            return plan_breakdowns.of_plan(draft, self._gun)
        return breakdowns.of_ship(self.bridge.view.player)
