"""The pane for the place where the ship is, and all that can be done there."""

from game.rules.choice import Choice, Verb
from game.rules.event_log import Log
from game.rules.game_state import View
from game.rules.parts import Crew
from game.rules.queries import about_goods, about_run
from game.rules.queries.voyage_odds import CLIMB, RESTOCK, SKIM
from game.rules.run.run_events import SectorEntered, StoryBegan
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import FURTHER_LINES, as_pick
from game.ui.kit.layout import FILL, inset, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint, Page
from game.ui.kit.pane import Breakdown, Bridge, Pane
from game.ui.voyage.deck.card_picker import CardPicker
from game.ui.voyage.jump_planner import JumpPlanner
from game.ui.voyage.place import place_help
from game.ui.voyage.place.counter_memory import CounterMemory
from game.ui.voyage.place.item_picker import ItemPicker
from game.ui.voyage.place.market_layout import draw_market
from game.ui.voyage.place.place_menu import BACK, MARKET, Entry, Link, PlaceMenu, Room
from game.ui.voyage.place.place_scene import draw_scene, tale_rows
from game.ui.voyage.place.reward_cards import draw_rewards
from game.ui.voyage.place.room_layout import draw_main_list, draw_room, draw_tabs, option_rows
from game.ui.voyage.sector.boss_measure import BossMeasure
from game.ui.voyage.sector.fork_page import ForkPage
from game.ui.voyage.sector.opening import draw_opening
from game.words.narration import tell_all
from game.words.told import Told
from game.words.voyage.travel_words import upkeep

_SHORTCUTS = {"restock": RESTOCK, "skim": SKIM, "climb": CLIMB}
_PICKERS = {"card": CardPicker, "item": ItemPicker}
_LEAST_SCENE_ROWS = 8
_LEAST_NAME_ROWS = 2
"""The rows that a long list leaves for the name of the place."""
_ROOM_ROWS = 24
"""The rows that a room of the port needs. A much taller window keeps the picture above it."""

TOLD_IN_FULL = SectorEntered, StoryBegan
"""Events that have a scene of their own, so that the news and the strip of log leave them out."""


class PlacePane(Pane):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.room: Room = "bridge"
        self.menu: Menu[Entry] = Menu(self._choose)
        self._news: list[Told] = []
        self.opening = False
        """Whether a new sector's name is on the screen, waiting for a key."""
        self.picker: Page | None = None
        """The question of which card or item a choice is for, while it is being asked."""
        self._place, self._counters = PlaceMenu(bridge.view, {}, None), CounterMemory()
        self._planner = JumpPlanner(bridge.view, {})

    def changed(self, before: View | None, events: Log) -> None:
        bridge, view = self.bridge, self.bridge.view
        was, phase = self.menu.current.value if self.menu.current else None, self._place.phase
        offer = {} if view.fight else bridge.offer
        self._place = PlaceMenu(view, offer, bridge.default, BossMeasure(bridge.host, view))
        self._planner = JumpPlanner(view, offer)
        picking, self.picker = isinstance(self.picker, CardPicker), None
        moved = before is None or before.voyage.route != view.voyage.route
        if moved:
            self._counters = CounterMemory()
        if view.fight or self._place.phase != "system" or not (before and offer):
            self._counters.forget_bridge()
        if view.fight:
            self.room = "bridge"
            return
        self.opening = bool(offer) and any(isinstance(event, SectorEntered) for event in events)
        news = [event for event in events if not isinstance(event, TOLD_IN_FULL)]
        self._news = [told for told in tell_all(news, view) if told.tone != "dim"]
        if moved or phase != "system" or self.room not in self._place.rooms:
            self.room = "bridge"
        if self._place.phase == "system":
            self._counters.update(self._place, was)
        items = self._items(self.room)
        if self.room == "bridge":
            self.menu.set(items, self._place.start)
        else:
            # A second Enter must not buy or sell what the player has not asked for.
            again = self.room in MARKET or (self.room == "supplies" and offer.get(was, "") is None)  # type: ignore[arg-type]
            self.menu.set(items, None if again else BACK)
        if picking and before and before.story_state and isinstance(was, Choice) and was.verb == Verb.TAKE:
            self._pick_again(before, was)

    def recall(self, view: View, counters: CounterMemory) -> None:
        """Take the lines that a port's lists had at a view, unless the game has moved on from it."""
        if view is self._place.view:
            self._counters = counters
            self.menu.set(self._items(self.room))

    def _pick_again(self, before: View, stem: Choice) -> None:
        """Ask for the next card, if the edit that was just taken is good for another."""
        edit = about_goods.goods_of(before, stem)
        if edit and edit.amount > 1 and stem == self._place.start:
            self._choose(stem)

    def _items(self, room: Room) -> list[Item[Entry]]:
        return self._counters.items(self._place, room)

    def _enter(self, room: Room, start: Entry | None = None) -> None:
        self.room, items = room, self._items(room)
        self.menu.set(items, self._place.start if room == "bridge" else start or self._first_line(items))

    def _first_line(self, items: list[Item[Entry]]) -> Entry:
        """Pick the line to start on. Enter must not begin by selling something to make room."""

        def rank(item: Item[Entry]) -> int:
            if item.style == "dim":
                return 1
            return 2 if isinstance(item.value, Choice) and self._place.swaps(item.value) else 0

        return min(items, key=rank).value

    def _choose(self, entry: Entry) -> None:
        place = self._place
        if isinstance(entry, Link):
            if entry.to == "map":
                self.bridge.show("map")
            else:
                self._enter(entry.to)
        elif isinstance(entry, Choice) and entry.verb == Verb.ONWARD:
            self.bridge.host.push(ForkPage(self.bridge, entry))
        elif isinstance(entry, Choice):
            if (question := place.question(entry)) and not place.closed(entry):
                self.picker = _PICKERS[question](place, entry, self.bridge.decide)
            else:
                self.bridge.decide(place.way(entry))
        elif isinstance(entry, Crew) and (choice := Choice(Verb.DISMISS, entry.name)) in self.bridge.offer:
            self.bridge.decide(choice)

    def scene(self) -> object:
        """Return a value that changes with each question, and each purchase whose price then rises."""
        run = self.bridge.view.story_state
        return self.opening, self.picker, run and sum(run.bought.values())

    def draw(self, canvas: Canvas) -> None:
        view, place = self.bridge.view, self._place
        self.menu.further_keys = [self.bridge.host.keymap.label(action) for action in FURTHER_LINES]
        if self.picker:
            self.picker.draw(canvas)
        elif self.opening:
            draw_opening(canvas, view, self.bridge.host.keymap.label("briefing"))
        elif not self.menu.items:
            draw_scene(inset(canvas, bottom=7), view, self._news)
        elif self.room == "bridge" and place.phase == "reward":
            draw_rewards(canvas, place, self.menu, self._news)
        elif self.room == "bridge":
            scene, listing = split_rows(canvas, FILL, self._list_rows(canvas))
            draw_scene(scene, view, self._news)
            draw_main_list(listing, place, self.menu, self._planner)
        else:
            scene, room = split_rows(canvas, FILL, _ROOM_ROWS)
            if scene.height >= _LEAST_SCENE_ROWS:
                draw_scene(scene, view, self._news)
            else:
                room = canvas
            if self.room in MARKET:
                draw_tabs(room, place.rooms, self.room)
                counters = {each: self._items(each) for each in place.counters}
                draw_market(inset(room, top=1), place, counters, self.room, self.menu)
            else:
                draw_room(room, place, self.menu, self._planner, self.room)

    def _list_rows(self, canvas: Canvas) -> int:
        """Return the rows for the bridge's list, which gets up to four more in a tall window."""
        place, count, extra = self._place, len(self.menu.items), min(4, max(0, canvas.height - 19) // 3)
        if place.phase != "story":
            wanted = max(count + 1, 10 if RESTOCK in place.offer else 8) + extra
            return min(wanted, canvas.height - _LEAST_NAME_ROWS)
        needed = place.remember(
            ("rows", canvas.width), lambda: option_rows(place, self.menu, self._planner, canvas.width)
        )
        most = canvas.height - tale_rows(place.view, canvas.width - 2)
        return min(most, max(needed, min(11, count + 6)) + extra)

    def act(self, action: str) -> bool:
        action = as_pick(action)
        command, _, what = action.partition(" ")
        if self.opening:
            self.opening = command not in ("accept", "pick")
            return not self.opening
        if self.picker and action == "back":
            self.picker = None
            return True
        if self.picker:
            return self.picker.act(action)
        rooms: list[Room] = ["bridge", *self._place.rooms]
        if _SHORTCUTS.get(action) in self.bridge.offer:
            self.bridge.decide(_SHORTCUTS[action])
        elif action == "jump":
            self.bridge.show("map")
        elif action == "back" and self.room != "bridge":
            self._enter("bridge")
        elif command == "room":
            self._enter(next((room for room in rooms if room == what), "bridge"))
        elif command == "ware":
            self._click_ware(*what.split())
        elif action == "work" and (stem := self._swappable()):
            self._place.show_next_swap(stem)
            self.menu.set(self._items(self.room))
        elif command == "slot":
            self._point_at_part(int(what))
        elif action in ("left", "right", "next", "previous") and self.menu.items:
            step = 1 if action in ("right", "next") else -1
            if self.room == "bridge" and self._place.phase != "system":
                self.menu.act("down" if step > 0 else "up")
            else:
                self._enter(rooms[(rooms.index(self.room) + step) % len(rooms)])
        elif command == "pick" and self.room != "bridge":
            # In a shop a number shows the terms, and the same number again accepts them.
            self.menu.act(f"item {int(what) - 1}")
        else:
            return self.menu.act(action)
        return True

    def _click_ware(self, counter: str, number: str) -> None:
        if counter == self.room:
            self.menu.act(f"item {number}")
        else:
            room = next(room for room in MARKET if room == counter)
            self._enter(room, self._items(room)[int(number)].value)

    def _swappable(self) -> Choice | None:
        """Return the line under the cursor, if it is a part that can be fitted by several swaps."""
        entry = self.menu.current and self.menu.current.value
        return entry if isinstance(entry, Choice) and len(self._place.swaps(entry)) > 1 else None

    def _point_at_part(self, number: int) -> None:
        names = [name for name, index in about_run.part_indices(self.bridge.view).items() if index == number]
        if names and (choice := Choice(Verb.SELL, names[0])) in self.bridge.offer:
            self._enter("sell", choice)

    def keys(self) -> list[KeyHint]:
        if self.opening or not self.menu.current:
            return [("accept", "go on")]
        if self.picker:
            return self.picker.keys()
        entry, count = self.menu.current.value, len(self.menu.items)
        hint = place_help.accept_hint(entry, self._place)
        keys = [("accept", hint)] if hint else []
        keys += [("work", "another swap")] if self._swappable() else []
        if self.room != "bridge":
            return [*keys, ("up down", "look"), ("left right", "counter"), ("back", "bridge")]
        keys += [
            ("left right" if self._place.phase == "reward" else "up down", "look"),
            (f"pick 1-{count}", "pick"),
        ]
        return keys + [
            (name, upkeep(self.bridge.view, name))
            for name in ("restock", "skim")
            if self.bridge.offer.get(_SHORTCUTS[name], "") is None
        ]

    def help(self) -> str:
        if self.picker:
            return self.picker.help()
        return place_help.place_help(self._place, self.room, self.bridge.host.keymap)

    def explain(self) -> list[Breakdown]:
        return (
            place_help.breakdowns(self._place, self.menu.current.value, self._planner)
            if self.menu.current
            else []
        )
