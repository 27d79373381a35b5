"""Any event as a line of the log."""

from collections.abc import Sequence

from game.rules.event_log import Event, GameEnded, Log
from game.rules.fight.events import FightStarted, TalentChanged, Triggered, TurnOrder
from game.rules.game_state import Outcome, View
from game.words import fight_log, plan_log, run_log, trigger_log  # noqa: F401 (they register their events)
from game.words.endings import ending
from game.words.told import Told, narrate
from game.words.voyage import all_words  # noqa: F401 (so does this)


def tell(event: Event, view: View) -> Told | None:
    """None for an event that needs no words. `view` is any of this game's, at or after the event."""
    if isinstance(event, GameEnded):
        return Told(ending(Outcome(event.won, event.reason), view), "good" if event.won else "bad")
    return narrate(event, view)


def renewals(events: Sequence[Event]) -> set[int]:
    """Return the places of the events that only renew a status.

    They are its wearing off, its return before the next round's turns, and the trigger that brings it back.
    """
    found, lapsed = set[int](), dict[tuple[str, str, int], int]()
    for place, event in enumerate(events):
        if isinstance(event, TurnOrder | FightStarted):
            lapsed.clear()
        elif isinstance(event, TalentChanged) and not event.has:
            lapsed[event.ship, event.talent, event.round + 1] = place
        elif isinstance(event, TalentChanged) and (key := (event.ship, event.talent, event.round)) in lapsed:
            found |= {lapsed.pop(key), place}
    return found | {place for gain in found for place in _triggers_of(events, gain, found)}


def _triggers_of(events: Sequence[Event], first: int, renewed: set[int]) -> list[int]:
    """Return the places of the triggers just before an event whose actions are the renewals from it on.

    Actions run in the order of their triggers, so each talent that is renewed accounts for one more source.
    """
    sources: dict[int, str] = {}
    while (place := first - len(sources) - 1) >= 0 and isinstance(event := events[place], Triggered):
        sources = {place: event.source, **sources}
    talents, place = set(), first
    while place in renewed and isinstance(event := events[place], TalentChanged) and event.has:
        talents.add(event.talent)
        place += 1
    silent = list(dict.fromkeys(sources.values()))[: len(talents)]
    return [place for place, source in sources.items() if source in silent]


def without_renewals(events: Sequence[Event]) -> list[Event]:
    routine = renewals(events)
    return [event for place, event in enumerate(events) if place not in routine]


def tell_all(events: Log, view: View) -> list[Told]:
    return [told for event in without_renewals(events) if (told := tell(event, view))]
