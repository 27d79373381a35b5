"""Keeps each line of a port's lists in its place for the whole visit, so that its number never shifts."""

from collections.abc import Iterable
from itertools import pairwise

from game.rules import engine
from game.rules.queries import about_goods
from game.storage.frames import Frame
from game.ui.kit.menu import Item
from game.ui.voyage.place.place_menu import BACK, MARKET, Entry, Gone, PlaceMenu, Room

_GONE_NOTES: dict[Room, str] = {
    "bridge": "not now",
    "supplies": "not needed",
    "hire": "hired",
    "contracts": "taken",
}


class CounterMemory:
    def __init__(self) -> None:
        self._seen: dict[Room, list[Item[Entry]]] = {}
        self._gone: set[Entry] = set()

    def update(self, place: PlaceMenu, chosen: Entry | None) -> None:
        """Take in a new prompt. In a room, a new line is the new name of one that went unchosen."""
        for room, seen in self._seen.items():
            now = {item.value: item for item in place.items(room)}
            known = {item.value for item in seen}
            new = [item for value, item in now.items() if value not in known]
            for n, item in enumerate(seen):
                if item.value in now:
                    self._gone.discard(item.value)
                elif new and room != "bridge" and item.value != chosen and item.value not in self._gone:
                    seen[n] = new.pop(0)
                else:
                    self._gone.add(item.value)
            seen += new

    def forget_bridge(self) -> None:
        """Let the bridge's list start afresh, as it may once a fight or a question has come between."""
        self._seen.pop("bridge", None)

    def items(self, place: PlaceMenu, room: Room) -> list[Item[Entry]]:
        """Return a room's lines, with those that have gone still in their places."""
        items = place.items(room)
        if room != "aboard" and (room != "bridge" or place.phase == "system"):
            now, note = {item.value: item for item in items}, _GONE_NOTES.get(room, "sold")
            items = [
                now.get(item.value) or Item(item.label, Gone(n), note, style="dim")
                for n, item in enumerate(self._seen.setdefault(room, list(items)))
            ]
        if room == "bridge" or (room in MARKET and items):
            return items
        return [*items, Item("‹ Back", BACK, style="dim")]


def recalled(frames: Iterable[Frame]) -> CounterMemory:
    """Return the memory of the visit with which a game's frames end, for a game that is resumed in port."""
    visit: list[Frame] = []
    for frame in frames:
        if visit and frame.game.voyage.route != visit[-1].game.voyage.route:
            visit = []
        visit.append(frame)
    visit = list(filter(_is_shopping, visit))
    views, memory = [engine.view(frame.game) for frame in visit], CounterMemory()
    places = [PlaceMenu(view, engine.offer(view), None) for view in views]
    for (before, after), frame in zip(pairwise(places), visit[1:], strict=True):
        chosen = about_goods.stem(frame.after) if frame.after else None
        for room, stems in before.by_room.items():
            if chosen in stems:
                for seen in before.counters if room in MARKET else (room,):
                    memory.items(before, seen)
        memory.update(after, chosen)
    memory.forget_bridge()
    return memory


def _is_shopping(frame: Frame) -> bool:
    return frame.game.fight is None and about_goods.in_market(engine.view(frame.game))
