"""The box in which an item and its target are picked, with the forecast of the plan afterwards."""

from functools import partial

from game.rules.choice import Choice, Verb
from game.rules.queries import about_plan
from game.ui.fight import short_words
from game.ui.fight.draft import Draft
from game.ui.kit.canvas import Canvas, Line, fit, width_of, wrap
from game.ui.kit.chrome import dialog, key_bar
from game.ui.kit.layout import FILL, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.pane import Bridge
from game.words import choices, item_words, plan_contrast, terms

_WIDTH = 70
_DETAILS = 9
_MARGINS = 6
"""The cells of a line that the cursor and the gap before a note take."""
_STEPS = {"left": -1, "previous": -1, "right": 1, "next": 1, "target": 1}


class ItemDialog(Page):
    overlay = True

    def __init__(self, bridge: Bridge, draft: Draft) -> None:
        self._bridge, self._draft = bridge, draft
        self._view = about_plan.view_with_plan(bridge.view, draft.plan)
        self._items = {item.name: item for item in draft.ship.items}
        self._uses = {name: self._ways(name) for name in self._items}
        """The ways to use each item, with the one that is picked first."""
        self._forecasts: dict[Choice, about_plan.ItemOdds | None] = {}
        """None while the forecast of a use is being worked out."""
        self.menu = Menu[str](self._use, numbered=False)
        self._list()
        usable = (n for n, (use, *_) in enumerate(self._uses.values()) if bridge.offer[use] is None)
        self.menu.cursor = next(usable, 0)

    def _ways(self, name: str) -> list[Choice]:
        """List an item's open uses, beginning with that on the guns' target, or else one that is closed."""
        every = [choice for choice in self._bridge.offer if choice[:2] == (Verb.USE, name)]
        ways = [choice for choice in every if self._bridge.offer[choice] is None] or every[:1]
        first = next((n for n, choice in enumerate(ways) if choice.target == self._draft.target), 0)
        return ways[first:] + ways[:first]

    def _list(self) -> None:
        rows = []
        for name, (use, *others) in self._uses.items():
            target, copies = (
                item_words.target(self._draft.fight, use),
                self._draft.ship.items.count(self._items[name]),
            )
            label = f"{name} ×{copies}" if copies > 1 else name
            if code := self._bridge.offer[use]:
                reason = choices.reason(self._view, use, code).rstrip(".")
                note = fit(f"✗ {reason[0].lower()}{reason[1:]}", _WIDTH - width_of(label) - _MARGINS)
                rows.append(Item(label, name, note, style="dim"))
            else:
                note = f"◄ on {target} ►" if others else f"on {target}" if target else ""
                rows.append(Item(label, name, note, note_style="accent bold"))
        self.menu.set(rows)

    @property
    def _picked(self) -> list[Choice]:
        return self._uses[self.menu.items[self.menu.cursor].value]

    def _use(self, name: str) -> None:
        use = self._uses[name][0]
        if self._bridge.offer[use] is None:
            self._bridge.host.pop()
            self._bridge.commit(self._draft.plan, self._draft.rules.choices(self._draft.plan, use))

    def _details(self, use: Choice) -> list[Line]:
        lines = wrap([(item_words.text(self._items[use.what]), "bright")], _WIDTH)
        if code := self._bridge.offer[use]:
            return [*lines, [], [(choices.reason(self._view, use, code), "warn")]]
        if use not in self._forecasts:
            self._forecasts[use] = None
            assert self._view.fight
            job = partial(about_plan.item_odds, self._view.fight, use)
            self._bridge.host.work(job, partial(self._forecasts.__setitem__, use))
        odds = self._forecasts[use]
        if odds and (short := item_words.shortfall(self._items[use.what], odds)):
            lines.append([(short, "warn")])
        return [*lines, [], *(self._forecast(odds) if odds else [])]

    def _forecast(self, odds: about_plan.ItemOdds) -> list[Line]:
        """Say what an item does at once, and set the plan's forecast with it beside that without."""
        draft = self._draft
        done = item_words.results(odds)
        lines = wrap([(f"{terms.capital(done)}.", "good")], _WIDTH) if done else []
        if draft.plan.helm is None:
            return [*lines, [("Lay a plan first to see what it would change.", "dim")]]
        if odds.plan is None:
            return lines
        if odds.drawn:
            return [*lines, [("What that changes depends on the draw.", "dim")]]
        lines.append([(f"{'This plan':12}{'deal':>7}{'lose':>7}{'wound':>7}{'death':>7}", "dim")])
        for name, each, style in (("as it is", draft.odds, "text"), ("with it", odds.plan, "good bold")):
            hull = map(short_words.amount, (plan_contrast.dealt(draft.fight, each), each.take))
            figures = (*hull, terms.percent(each.wound), terms.percent(each.death))
            lines.append([(f"{name:12}" + "".join(f"{figure:>7}" for figure in figures), style)])
        return lines

    def draw(self, canvas: Canvas) -> None:
        rows = len(self.menu.items)
        room = dialog(canvas, _WIDTH, rows + 1 + _DETAILS, "Use an item")
        menu, details = split_rows(room, rows, FILL, gap=1)
        self.menu.draw(menu)
        if len(self._picked) > 1:
            menu.hot(menu.width // 2, self.menu.cursor, menu.width, 1, "right")
        details, foot = split_rows(details, FILL, 1)
        details.write(0, 0, self._details(self._picked[0]))
        foot.text(0, 0, "It acts at once, and cannot be taken back. Your plan stays.", "dim")
        key_bar(canvas, self._bridge.host.keymap, self.keys(), [("help", "help")])

    def act(self, action: str) -> bool:
        if action == "items":
            self._bridge.host.pop()
        elif action in _STEPS:
            ways, step = self._picked, _STEPS[action]
            ways[:] = ways[step:] + ways[:step]
            self._list()
        else:
            return self.menu.act(action)
        return True

    def keys(self) -> list[KeyHint]:
        usable = [("accept", "use it")] if self._bridge.offer[self._picked[0]] is None else []
        targets = [("left right", "target")] if len(self._picked) > 1 else []
        return [*usable, ("up down", "choose"), *targets, ("back", "keep them")]

    def subject(self) -> str:
        return "items"

    def help(self) -> str:
        return (
            "An item is used once, takes no hand, and acts before the commit. You go on planning. A card "
            "that it brings or changes may take the helm, even after a failed Piloting check."
        )
