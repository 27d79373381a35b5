"""What triggers do, told in plain sentences."""

from game.rules.design import with_granted
from game.rules.fight import events
from game.rules.game_state import View
from game.rules.queries import about_fight
from game.words import terms
from game.words.fight_log import tone_for
from game.words.told import Told, narrate


@narrate.register
def _(event: events.Triggered, view: View) -> Told:
    return Told(f"{event.ship}: {event.source}!", tone_for(view, event.ship, True))


@narrate.register
def _(event: events.Grew, view: View) -> Told:
    return Told(f"{terms.capital(event.source)} has {terms.count(event.charges, 'charge')}.", "heading")


@narrate.register
def _(event: events.ItemUsed, view: View) -> Told:
    target = f" on {event.target}" if event.target else ""
    return Told(f"{event.ship} uses the {event.item}{target}.", "heading")


@narrate.register
def _(event: events.HoursGained, view: View) -> Told:
    return Told(f"{event.ship} is {terms.count(event.hours, 'hour')} further up the well.", "good")


@narrate.register
def _(event: events.ChainBroken, view: View) -> Told:
    return Told(f"The triggers of {event.ship} have done all that they can this round.", "dim")


@narrate.register
def _(event: events.Drew, view: View) -> Told:
    return Told(f"{event.ship} draws the {terms.listed(map(terms.card, event.cards))}.")


@narrate.register
def _(event: events.Discarded, view: View) -> Told:
    return Told(f"{event.ship} discards the {terms.card(event.card)}.", "warn")


@narrate.register
def _(event: events.CardAltered, view: View) -> Told:
    change = f"is marked with {event.mark}" if event.mark else f"becomes the {terms.card(event.card)}"
    return Told(f"The {terms.card(event.was)} {change}.", "heading")


@narrate.register
def _(event: events.Damaged, view: View) -> Told:
    text = f"{event.target} loses {event.damage} hull ({event.source}), and has {event.hull} left."
    return Told(text, tone_for(view, event.target, False))


@narrate.register
def _(event: events.TalentChanged, view: View) -> Told:
    """What wears off, what befalls an ally, and what the player's own marks give, is routine."""
    ship = view.fight.ships.get(event.ship) if view.fight else None
    ally = ship is not None and ship.side == "player" and ship is not view.player
    text = f"{event.ship} {'gains' if event.has else 'loses'} {event.talent}."
    if event.has and ship and ship is view.player and event.talent in about_fight.jam_blockers(ship):
        text = f"{event.ship} gains {event.talent}: the sensors cannot jam while it lasts."
    marks = {mark for card in view.player.design.deck for mark in card.marks if not mark.harmful}
    chosen = ship is view.player and any(each.name == event.talent for each in with_granted(marks))
    return Told(text, "heading" if event.has and not (ally or chosen) else "dim")
