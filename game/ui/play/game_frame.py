"""The frame in which a game is played or replayed: status line, panes, log and key bar."""

from game.rules.choice import Choice, Offer
from game.rules.event_log import Log
from game.rules.fight.events import FightEnded
from game.rules.fight.plan import Plan
from game.rules.fight.state import Fight
from game.rules.game_state import View
from game.rules.queries import about_fight
from game.storage.session import NextStep, Session
from game.ui.fight.damage.damage_pane import DamagePane
from game.ui.fight.fight_status import FightStatus
from game.ui.fight.main_pane import MainFightPane
from game.ui.fight.recap import ON_A_ONE_CARD_TABLE, ON_THE_TABLE, recap
from game.ui.fight.table.table_pane import TablePane
from game.ui.fight.turn.turn_pane import TurnPane
from game.ui.fight.weapons.weapons_pane import WeaponsPane
from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.kit.chrome import key_bar
from game.ui.kit.layout import FILL, Flex, split_rows
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.pane import Pane, Tab
from game.ui.play import game_dialogs
from game.ui.play.log_strip import LogStrip
from game.ui.review.log_page import LogPage
from game.ui.shell import Shell
from game.ui.voyage import status_line as voyage_status
from game.ui.voyage.deck.deck_page import DeckPage
from game.ui.voyage.map.map_pane import MapPane
from game.ui.voyage.place.place_pane import TOLD_IN_FULL, PlacePane
from game.words.narration import tell_all

TOGETHER = (130, 42)
"""The window from which weapons and damage are shown at once."""

_PANE_ROWS = 19
_LARGE_PANE_ROWS = 38
_LEAST_PANE_ROWS = 14
_EARLIER_EVENTS = 30
_SHOWN_TOGETHER: tuple[Tab, ...] = ("weapons", "damage")
_TABS: tuple[Tab, ...] = ("main", "weapons", "damage", "map")


def events_to_fight_end(events: Log) -> int:
    """Count the events up to and including the end of a fight. Return 0 if none ended."""
    return next((n for n, event in enumerate(events, 1) if isinstance(event, FightEnded)), 0)


class GameFrame(Page):
    """The page that holds a game's panes, and is their `Bridge`. Play and replay subclass it."""

    def __init__(self, host: Shell, session: Session) -> None:
        self.host, self.session = host, session
        self.view: View = session.view
        self.offer: Offer = session.offer
        self.default: Choice | None = session.default
        self.tab: Tab = "main"
        self.log_strip, self._fight_status = LogStrip([], []), FightStatus(self)
        self.hand: MainFightPane = TablePane(self) if self.view.rules.stations else TurnPane(self)
        self.place, self.map = PlacePane(self), MapPane(self)
        self.sides: dict[Tab, Pane] = {
            "weapons": WeaponsPane(self, self.hand),
            "damage": DamagePane(self, self.hand),
            "map": self.map,
        }

    def decide(self, choice: Choice) -> None:
        """Do nothing, as a replay must. The page of a game in progress overrides this."""

    def commit(self, plan: Plan, steps: list[Choice]) -> None:
        """Do nothing, like `decide`."""

    def follow(self, first: Choice, then: NextStep | None) -> None:
        """Do nothing, like `decide`."""

    def load_plan(self, plan: Plan) -> None:
        """Put a plan for this prompt on the table, where the player can change it, undo it or commit it."""
        if draft := self.hand.draft:
            draft.load(plan)
            self.tab = "main"

    @property
    def playing_out(self) -> bool:
        """Whether a round is playing out, whose end nothing on the screen may give away."""
        return self.hand.shown is not None

    def show(self, tab: Tab) -> None:
        self.tab = tab

    @property
    def pictures(self) -> list[Fight | None]:
        return self.session.pictures

    @property
    def pane(self) -> Pane:
        return self.sides.get(self.tab) or (self.hand if self.view.fight else self.place)

    def catch_up(self, before: View | None, events: Log) -> None:
        """Take the session's present view, and tell every pane."""
        self.view, self.offer, self.default = self.session.view, self.session.offer, self.session.default
        for pane in (self.hand, self.place, *self.sides.values()):
            pane.changed(before, events)

    def show_fight_end(self, before: View, ended: Fight, events: Log) -> None:
        """Show the last picture of a fight, though the session has gone beyond it."""
        self.view = about_fight.view_at_end(before, ended)
        self.offer, self.default, self.tab = {}, None, "main"
        for pane in (self.hand, self.sides["weapons"], self.sides["damage"]):
            pane.changed(before, events)

    def report(self, start: int, end: int | None = None) -> None:
        """Show this slice of the session's recent events as the news in the log strip."""
        recent, start = self.session.recent, max(0, start)
        shown = ON_THE_TABLE if self.view.rules.stations else ON_A_ONE_CARD_TABLE
        earlier, news = (
            [event for event in events if not isinstance(event, (*TOLD_IN_FULL, *shown))]
            for events in (recent[max(0, start - _EARLIER_EVENTS) : start], recent[start:end])
        )
        self.log_strip = LogStrip(
            tell_all(earlier, self.view), tell_all(news, self.view), recap(news, self.view)
        )

    def remark(self) -> str:
        """Return a message for the player, such as a hint, which takes rows from the log."""
        return ""

    def alert(self) -> str:
        """Return a warning to show in place of the tabs, if there is one."""
        return ""

    def draw(self, canvas: Canvas) -> None:
        if self.map.playing:
            # The status line and the log would give away where the jump comes out.
            self.map.draw(canvas)
            return
        status, body, _ = split_rows(canvas, 1, FILL, 1)
        if self.view.fight:
            self._fight_status.draw(status, self.hand.shown or self.view.fight)
        else:
            voyage_status.draw_status(status, self)
        if self.pane is self.place and self.place.opening and not self.remark() + self.alert():
            self.place.draw(body)
        else:
            self._draw_body(body, large=canvas.width >= TOGETHER[0] and canvas.height >= TOGETHER[1])
        key_bar(canvas, self.host.keymap, self.keys(), [("help", "help")])

    def _draw_body(self, canvas: Canvas, *, large: bool) -> None:
        """Draw the pane, or several in a large window, and below it the tabs, the log and the remark."""
        together = large and self.tab in _SHOWN_TOGETHER and not self._at_table
        remark = wrap([(self.remark(), "bright on panel")], canvas.width - 4) if self.remark() else []
        rows, table = canvas.height - 1, None
        if self._at_table:
            table = self.hand.log_rows(rows, len(remark))
        spare = rows - (_LARGE_PANE_ROWS if together or (large and self.tab == "map") else _PANE_ROWS)
        log_rows = min(spare, max(2 + min(6, spare // 4), len(remark) + 2))
        log_rows = max(log_rows, 3 if together else 2)
        if self.tab == "map" and self.view.run and spare <= 2:
            # In the smallest window the legend of a run's map needs the log's rows.
            log_rows = 0
        if not together and self.pane.wants_log():
            log_rows = max(log_rows, min(rows // 3 + 1, rows - _LEAST_PANE_ROWS))
        room, foot = split_rows(canvas, FILL, 1 + (log_rows if table is None else table))
        if together:
            self._draw_together(room)
        else:
            pane = self.hand if self.hand.playing else self.pane
            pane.draw(room)
            self.draw_over(room)
        self._draw_foot(foot, remark)

    def draw_over(self, canvas: Canvas) -> None:
        """Lay something over the main pane."""

    def _draw_together(self, canvas: Canvas) -> None:
        """Draw the weapons above the damage."""
        for tab, room in zip(_SHOWN_TOGETHER, split_rows(canvas, Flex(2), Flex(3)), strict=True):
            pane, since = self.sides[tab], len(canvas.hotspots)
            room.hot(0, 0, room.width, room.height, "")
            pane.draw(room)
            canvas.mark_clicks(since, f"in {tab}:")

    @property
    def _at_table(self) -> bool:
        return bool(self.view.fight) and (self.tab == "main" or self.hand.playing)

    def _draw_foot(self, canvas: Canvas, remark: list[Line]) -> None:
        """Draw the rule with the tabs on it, then the log, then the remark."""
        if len(remark) > canvas.height:
            more = f"… {self.host.keymap.label('help')} has the rest"
            remark = [*remark[: canvas.height - 1], [(more, "dim on panel")]]
        rows = canvas.height - 1 - len(remark)
        log = canvas.part(0, 1, canvas.width, rows)
        if self._at_table:
            log = self.hand.draw_foot(log)
        shown = log.height > 0 and not self.playing_out
        lines, hidden = self.log_strip.lay_out(canvas.width - 2, log.height) if shown else ([], 0)
        log.write(1, 0, lines)
        log.hot(0, 0, log.width, log.height, "log")
        if rows >= 0:
            self._draw_rule(canvas, hidden, squeezed=rows == 0 and self.tab != "map")
        _, note = split_rows(canvas, FILL, len(remark))
        note.fill(" ", "text on panel")
        for y, line in enumerate(remark):
            note.text(0, y, "▌", "accent on panel")
            note.spans(2, y, line)

    def _draw_rule(self, canvas: Canvas, hidden: int, *, squeezed: bool) -> None:
        label = self.host.keymap.label
        canvas.rule(0)
        more = f" log: {hidden} more " if hidden else " log "
        edge = canvas.right(canvas.width - 1, 0, more, "warn" if hidden else "dim")
        edge = canvas.right(edge, 0, f" {label('log')}", "key bold")
        canvas.hot(edge, 0, canvas.width - edge, 1, "log")
        if alert := self.alert():
            canvas.text(1, 0, f" {alert} ", "bad bold reverse", edge - 2)
        elif squeezed and not self.playing_out and (headline := self.log_strip.headline(edge - 3)):
            canvas.spans(1, 0, [(" ", "text"), *headline], edge - 1)
        else:
            x = 1
            for tab in _TABS:
                name = self._name(tab)
                if tab == self.tab:
                    spans = [(f" {name.upper()} ", "heading bold reverse")]
                else:
                    spans = [
                        (f" {label('back' if tab == 'main' else tab)}", "key bold"),
                        (f" {name} ", "dim"),
                    ]
                after = canvas.spans(x, 0, spans, edge - x)
                canvas.hot(x, 0, after - x, 1, f"in {tab}:")
                x = after + 1
            if self.view.story_state and self.view.rules.stations:
                after = canvas.spans(x, 0, [(f" {label('deck')}", "key bold"), (" deck ", "dim")], edge - x)
                canvas.hot(x, 0, after - x, 1, "deck")
                x = after + 1
            if self._at_table:
                after = canvas.spans(x, 0, self.hand.rule_label(edge - x), edge - x)
                canvas.hot(x, 0, after - x, 1, "items")

    def _name(self, tab: Tab) -> str:
        if tab != "main":
            return tab
        return "table" if self.view.fight else "bridge"

    def act(self, action: str) -> bool:
        """Offer an action to the pane, and then answer those that are common to play and replay."""
        if action.startswith("in "):
            name, _, action = action[3:].partition(":")
            self.tab = next(tab for tab in _TABS if tab == name)
            return not action or self.act(action)
        if self.pane.act(action):
            return True
        if tab := next((tab for tab in self.sides if tab == action), None):
            self.tab = "main" if self.tab == tab else tab
        elif action == "back" and self.tab != "main":
            self.tab = "main"
        elif action in ("deck", "inspect") and self.view.rules.stations:
            self.host.push(DeckPage(self.host, self.view))
        elif action == "log":
            self.host.push(LogPage(self.host, self.session))
        elif action == "explain":
            game_dialogs.explain(self.host, self.pane.explain())
        elif action == "search":
            from game.ui.menus.reference_page import ReferencePage

            self.host.push(ReferencePage(self.host, self.view))
        elif action == "briefing":
            self.host.push(game_dialogs.briefing(self.host, self.view))
        else:
            return False
        return True

    def keys(self) -> list[KeyHint]:
        return self.pane.keys()

    def more_keys(self) -> list[KeyHint]:
        tabs: list[KeyHint] = [(tab, tab) for tab in self.sides]
        return [
            *self.pane.more_keys(),
            *tabs,
            *([("deck", "deck")] if self.view.rules.stations else []),
            ("log", "log"),
            ("explain", "numbers"),
            ("briefing", "briefing"),
            ("search", "reference"),
        ]

    def subject(self) -> str:
        return self._name(self.tab)

    def help(self) -> str:
        return "\n\n".join(text for text in (self.remark(), self.pane.help()) if text)
