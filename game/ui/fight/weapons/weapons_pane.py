"""The weapon slots: the chassis as a grid, and a line for everything that the crew can do."""

from collections.abc import Callable
from functools import partial

from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.fight.state import Combatant
from game.rules.game_state import View
from game.ui.art.slot_grid import draw_slots, drawing_order
from game.ui.fight import breakdowns, help_texts, plan_breakdowns, short_words
from game.ui.fight.draft import Draft
from game.ui.fight.main_pane import MainFightPane
from game.ui.fight.named_choices import END, ORDERS
from game.ui.fight.short_words import short_name
from game.ui.fight.weapons import gun_table
from game.ui.fight.weapons.action_rows import ActionRow, ActionRows
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.layout import FILL, Flex, inset, split_rows
from game.ui.kit.page import KeyHint
from game.ui.kit.pane import Breakdown, Bridge, Pane
from game.ui.kit.scroll import first_shown, scrollbar
from game.words import choices, situation, terms


class _Table:
    """The rows for one prompt. Before the ship has a card, they are its weapons alone."""

    def __init__(self, view: View, ship: Combatant | None, acting: bool) -> None:
        self.view, self.ship_on_card, self.acting = view, ship, acting
        self.actions = ActionRows(view.fight, ship) if view.fight and ship else None
        bare = [ActionRow(Choice(Verb.FIRE, system), [], []) for system in view.player.design.guns]
        self.numbered = self.actions.all if self.actions else bare
        self.lines = (
            [ActionRow(ORDERS, [], []), *self.numbered, ActionRow(END, [], [])] if acting else self.numbered
        )


class WeaponsPane(Pane):
    title = "The weapon slots"

    def __init__(self, bridge: Bridge, hand: MainFightPane | None = None) -> None:
        super().__init__(bridge)
        self._hand = hand
        self._view: View | None = None
        self._tables: dict[Card | None, _Table] = {}
        """Those of this view, by the card that they are for."""
        self._cursor = 0
        self._part: int | None = None
        """A part that is no weapon, picked in the grid."""

    @property
    def _table(self) -> _Table:
        view, ship = self.bridge.view, None
        if view.fight and self.bridge.offer and not view.rules.stations:
            ship = view.fight.player if view.fight.player.card else self._hand.preview if self._hand else None
        card = ship.card if ship else None
        if self._view is not view:
            self._view, self._tables, self._cursor, self._part = view, {}, 0, None
        if card not in self._tables:
            self._tables[card] = _Table(view, ship, ship is not None and ORDERS in self.bridge.offer)
        self._cursor = max(0, min(self._cursor, len(self._tables[card].lines) - 1))
        return self._tables[card]

    @property
    def _entry(self) -> ActionRow | None:
        lines = self._table.lines
        return lines[self._cursor] if lines else None

    @property
    def _emp_prompt(self) -> MainFightPane | None:
        """The hand, while it asks which system an EMP disables. The question is put here too."""
        return self._hand if any(choice.verb == Verb.DISABLE for choice in self.bridge.offer) else None

    @property
    def _draft(self) -> Draft | None:
        return self._hand.draft if self._hand else None

    def _edit_plan(self, action: str) -> bool:
        """Change what the plan on the table does with the gun under the cursor, if the action is for that."""
        draft, entry = self._draft, self._entry
        if not (draft and entry and self._part is None):
            return False
        gun = entry.choice.what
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
        if hand := self._emp_prompt:
            return hand.act(action)
        table, entry = self._table, self._entry
        verb, _, number = action.partition(" ")
        if verb == "slot":
            self._pick_part(int(number))
        elif action in ("next", "previous") or (action in ("left", "right") and not self._aiming):
            self._walk_grid(1 if action in ("right", "next") else -1)
        elif entry is None:
            return False
        elif action in ("up", "down", "page_up", "page_down"):
            step = (1 if "down" in action else -1) * (5 if "page" in action else 1)
            self._cursor, self._part = (self._cursor + step) % len(table.lines), None
        elif action in ("left", "right"):
            entry.next_target(1 if action == "right" else -1)
        elif action == "gunner":
            entry.next_gunner()
        elif verb == "target" and number and int(number) < len(entry.targets):
            entry.choice = entry.choice._replace(target=entry.targets[int(number)])
        elif action in ("orders", "end") and table.acting:
            self._carry_out(ORDERS if action == "orders" else END)
        elif action == "accept" or (action == f"line {self._cursor}" and table.acting and self._part is None):
            self._carry_out(entry.choice)
        elif verb == "line" and int(number) < len(table.lines):
            self._cursor, self._part = int(number), None
        elif verb == "pick" and int(number) <= len(table.numbered):
            self._cursor, self._part = int(number) - 1 + table.acting, None
            if table.acting:
                self._carry_out(table.lines[self._cursor].choice)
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
    def _aiming(self) -> bool:
        """Whether the line under the cursor has a choice of targets."""
        return self._part is None and bool(self._entry and len(self._entry.targets) > 1)

    @property
    def _marked(self) -> int | None:
        """The place of the fitting that the cursor is on."""
        entry = self._entry
        if self._part is None and entry and entry.choice.verb == Verb.FIRE:
            return self._fittings()[entry.choice.what]
        return self._part

    def _walk_grid(self, step: int) -> None:
        if order := drawing_order(self.bridge.view.player.design):
            at = self._marked
            self._pick_part(order[0 if at not in order else (order.index(at) + step) % len(order)])

    def _pick_part(self, place: int) -> None:
        guns = list(self._fittings().values())
        self._part = None if place in guns else place
        if place in guns:
            self._cursor = guns.index(place) + self._table.acting

    def _carry_out(self, choice: Choice) -> None:
        table, bridge = self._table, self.bridge
        if not (table.acting and table.actions):
            bridge.show("main")
        elif choice not in (ORDERS, END) and (code := table.actions.reason(choice)):
            bridge.host.notify(choices.reason(bridge.view, choice, code))
        else:
            bridge.decide(choice)

    def _heading(self, table: _Table) -> str:
        fight, ship = table.view.fight, table.ship_on_card
        if table.acting:
            return situation.prompt(table.view)
        if not (fight and ship and ship.card):
            return "Weapons, as the plan has them" if self._draft else "Weapons"
        hidden = any(foe.face_down for foe in fight.foes(ship))
        return f"On the {terms.card(ship.card.face)}, {terms.RANGES[ship.range]}" + ", at best" * hidden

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
            min(canvas.height // 2 - 3, canvas.height - len(self._table.lines) - 7),
        )
        return 1 + draw_slots(canvas.part(1, 1, canvas.width - 1, rows), design, marked, notes)

    def _draw_lines(self, canvas: Canvas, table: _Table, focus: bool) -> None:
        columns = gun_table.Columns(canvas.width - 1, table.view.player, table.actions, self._draft)
        columns.draw_heads(canvas)
        rows, ship = canvas.height - 1, table.view.player
        top = first_shown(self._cursor, rows, len(table.lines))
        for n, entry in list(enumerate(table.lines))[top : top + rows]:
            row, choice = canvas.part(0, 1 + n - top, canvas.width - 1, 1), entry.choice
            back = " on panel" if focus and n == self._cursor and self._part is None else ""
            row.fill(" ", "text" + back)
            row.hot(0, 0, row.width, 1, f"line {n}")
            number = n + 1 - table.acting
            key = (
                self.bridge.host.keymap.label(choice.verb)
                if choice in (ORDERS, END)
                else (str(number) if number < 10 else "")
            )
            row.spans(0, 0, [("►" if back else " ", "accent bold" + back), (key[:1], "key" + back)])
            if choice in (ORDERS, END):
                words = "Give the orders marked ●" if choice == ORDERS else "End the turn"
                row.text(5, 0, words, ("bright bold" if back else "text") + back)
            elif table.actions:
                gun_table.draw_action(row, columns, table.actions, entry, back)
            else:
                gun_table.draw_gun(row, columns, ship, ship.design.guns[choice.what], back)
                if draft := self._draft:
                    gun_table.draw_planned(row, columns, draft, ship.design.guns[choice.what], back)
        scrollbar(inset(canvas, top=1), top, len(table.lines))

    def _details(self, table: _Table, entry: ActionRow | None) -> list[Line]:
        ship = table.view.player
        if self._part is not None and self._part < len(ship.design.fittings):
            return gun_table.part_lines(ship, ship.design.fittings[self._part])
        if entry is None:
            return [[("The ship has no weapon.", "dim")]]
        if table.actions:
            return gun_table.action_lines(table.view, table.actions, entry.choice)
        planned = gun_table.planned_lines(draft, entry.choice.what) if (draft := self._draft) else []
        return planned + gun_table.part_lines(ship, ship.design.guns[entry.choice.what].fitting)

    def draw(self, canvas: Canvas) -> None:
        table, entry, focus = self._table, self._entry, self.bridge.tab == "weapons"
        below = inset(canvas, top=self._draw_grid(canvas, focus))
        if hand := self._emp_prompt:
            hand.draw_prompt(below, focus)
            return
        rows = Flex(most=len(table.lines) + 1 if table.lines else 0)
        _, listing, _ = split_rows(below, 1, rows, 3 if canvas.height < 19 else 4)
        details = inset(below, top=1 + listing.height)
        below.rule(0, self._heading(table))
        self._draw_lines(inset(listing, left=1), table, focus)
        details.rule(0, style="faint")
        text = inset(details, left=2, top=1, right=1)
        lines = [row for line in self._details(table, entry) for row in wrap(line, text.width)]
        _, targets = split_rows(text, text.write(0, 0, lines), FILL, gap=1)
        if (
            table.actions
            and entry
            and entry.choice.verb == Verb.FIRE
            and 1 < len(entry.targets) <= targets.height
        ):
            gun_table.draw_targets(targets, table.actions, entry)

    def keys(self) -> list[KeyHint]:
        if hand := self._emp_prompt:
            return hand.keys()
        table, entry = self._table, self._entry
        hints = [("up down", "look")] if entry else []
        if entry:
            hints[:0] = [("left right", "target")] if self._aiming else []
            hints[:0] = [("gunner", "gunner")] if len(entry.crew) > 1 else []
        if entry and table.acting:
            hints = [("accept", entry.choice.verb), *hints, ("orders", "orders"), ("end", "end turn")]
        if entry and self._draft and self._part is None:
            hints += [("target", "target"), ("aim", "aim"), ("work", "work")]
        return [*hints, ("next", "parts")]

    def help(self) -> str:
        if self.bridge.view.rules.stations:
            return help_texts.STATION_WEAPONS
        return help_texts.PHASES["emp"] if self._emp_prompt else help_texts.WEAPONS

    def explain(self) -> list[Breakdown]:
        if hand := self._emp_prompt:
            return hand.explain()
        table, entry = self._table, self._entry
        if draft := self._draft:
            return plan_breakdowns.of_plan(draft, entry.choice.what if entry else "")
        if not (entry and table.actions):
            return breakdowns.of_ship(table.view.player)
        actions = table.actions
        each = actions.plan if entry.choice == ORDERS else [] if entry.choice == END else [entry.choice]
        found = [
            breakdown
            for choice in each
            for breakdown in breakdowns.of_odds(actions.ship, choice, actions.odds(choice))
        ]
        return found or breakdowns.of_ship(actions.ship)
