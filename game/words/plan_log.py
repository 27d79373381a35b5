"""What only a standard round has, told in plain sentences: intents, stations, sets and phases."""

from game.rules.fight import events
from game.rules.fight.boosts import want_of
from game.rules.fight.state import Foil
from game.rules.fight.stations import names
from game.rules.game_state import View
from game.words import plan, terms, threats, wants
from game.words.fight_log import tone_for, tone_of_harm
from game.words.told import Told, narrate

_FOILED: dict[Foil, str] = {
    "jammed": "{ship} is jammed. So much for “{intent}”.",
    "spoiled": "{ship} is hit too hard to go on with “{intent}”.",
    "out_of_reach": "{ship} is too far off for “{intent}”.",
    "pinned": "{ship} would like to leave, and cannot.",
    "broken": "{ship} loses “{intent}” along with the section.",
}


@narrate.register
def _(event: events.Declared, view: View) -> Told:
    return Told(f"{event.ship} shows the {terms.card(event.card)}: {event.intent}.", "dim")


@narrate.register
def _(event: events.IntentBegun, view: View) -> Told:
    return Told(f"{event.ship}: {event.intent}.", "dim")


@narrate.register
def _(event: events.Foiled, view: View) -> Told:
    text = _FOILED[event.how].format(ship=event.ship, intent=event.intent)
    return Told(text, tone_of_harm(view, event.ship))


@narrate.register
def _(event: events.SetMade, view: View) -> Told:
    cards, pays = " ".join(map(terms.card, event.cards)), wants.pays(view.rules, event.kind)
    return Told(f"{terms.capital(wants.SETS[event.kind])}, {cards}{f': {pays}' if pays else ''}!", "good")


@narrate.register
def _(event: events.Worked, view: View) -> Told | None:
    """A station without a card needs no line, as its job has one."""
    if event.card is None:
        return None
    laid = f"The {terms.card(event.card)} at {plan.place(event.station)}"
    worth = wants.worth(event.station, event.worth)
    if not event.wanted:
        return Told(f"{laid}: {worth}.", "dim")
    # The view may be a later one, of a ship that has since been refitted.
    fitted = event.station in names(view.player)
    gives = f" ({wants.short_gives(want_of(view.player, event.station))})" if fitted else ""
    return Told(f"{laid}: {worth}, and just what was wanted{gives}.", "good")


@narrate.register
def _(event: events.Shielded, view: View) -> Told:
    return Told(f"The shields will stop {event.amount} this round.", "dim")


@narrate.register
def _(event: events.Planted, view: View) -> Told:
    return Told(f"A {terms.card(event.card)} marked {event.mark} is slipped into your next hand.", "warn")


@narrate.register
def _(event: events.Called, view: View) -> Told:
    return Told(f"{event.ship} calls for help. It will be here next round.", tone_for(view, event.ship, True))


@narrate.register
def _(event: events.PhaseBegun, view: View) -> Told:
    boss = view.fight.ships.get(event.ship) if view.fight else None
    phases = boss.design.phases if boss else ()
    rule = threats.rule(phases[-1 - event.left]) if event.left < len(phases) else ""
    which = "Next" if event.left else "Last"
    guard = threats.opening_guard(boss, "next round") if boss else ""
    said = f"{event.ship} loses a section. {which}: {event.phase}.", rule, guard
    return Told(" ".join(filter(None, said)), "heading")
