"""The voyage between fights, told in plain sentences."""

from game.rules.state import View
from game.rules.travel import travel_events
from game.words import terms
from game.words.told import Told, narrate


def ware(name: str, count: int) -> str:
    """So much of something that a port sells."""
    match name:
        case "fuel":
            return terms.count(count, "load") + " of fuel"
        case "food":
            return terms.count(count, "ration")
        case "ammo":
            return terms.count(count, "round") + " of ammunition"
        case "repairs":
            return terms.count(count, "repair")
    return f"{count} {name}"


@narrate.register
def _(event: travel_events.Climbed, view: View) -> Told:
    if not event.risk:
        return Told("You climb clear of the gravity well.", "dim")
    return Told(f"{terms.count(event.hours, 'hour')} out. A jump from here is {event.risk}% catastrophic.")


@narrate.register
def _(event: travel_events.Jumped, view: View) -> Told:
    risks = {"catastrophic": event.well_risk, "lost": event.misjump_risk, "displaced": event.misjump_risk}
    dice = [f"{name} on {risks[name]} or less: d100 rolls {roll}" for name, roll in event.rolls.items()]
    dice.append(
        f"days: {event.days - event.lost_days}" + (f", and {event.lost_days} lost" if event.lost else "")
    )
    place = f"{event.system} ({event.arrived})" if event.system else f"empty space at {event.arrived}"
    arrival = f"{'at' if event.system else 'in'} {place} after {terms.count(event.days, 'day')}"
    parts = []
    if event.catastrophic:
        parts.append("The well tears the jump apart.")
    elif event.well_risk:
        parts.append("The jump holds.")
    if event.lost:
        parts.append(f"You are lost in the bulk for {terms.count(event.lost_days, 'day')}.")
    astray = f", not at {event.target}" if event.arrived != event.target else ""
    parts.append(f"You come out {arrival}{astray}.")
    if event.drive != "ok":
        parts.append(f"The bulk drive is {event.drive}.")
    if event.fried:
        parts.append(f"The {event.fried} {'are' if terms.plural(event.fried) else 'is'} damaged.")
    mishap = event.catastrophic or event.lost or astray
    return Told(" ".join(parts), "bad" if mishap else "heading", tuple(dice))


@narrate.register
def _(event: travel_events.Skimmed, view: View) -> Told:
    fuel = f"{terms.count(event.loads, 'load')} of {'refined' if event.refined else 'unrefined'} fuel"
    return Told(f"You skim {fuel} in {terms.count(event.days, 'day')}.")


@narrate.register
def _(event: travel_events.Bought, view: View) -> Told:
    goods = terms.listed(ware(name, count) for name, count in event.items.items())
    days = f" The work takes {terms.count(event.days, 'day')}." if event.days else ""
    return Told(f"You pay {terms.credits(event.cost)} for {goods}.{days}")


@narrate.register
def _(event: travel_events.Mended, view: View) -> Told:
    text = (
        f"Day {event.day}: {event.who} {'repairs' if event.passed else 'fails to repair'} the {event.system}."
    )
    return Told(text, "good" if event.passed else "dim", (f"Repair: {terms.trait_roll(event.check)}",))


@narrate.register
def _(event: travel_events.Waited, view: View) -> Told:
    days = terms.count(event.days, "day")
    return Told(f"The ship drifts for {days}.", "bad") if event.adrift else Told(f"The work takes {days}.")


@narrate.register
def _(event: travel_events.FoodGone, view: View) -> Told:
    left = terms.count(view.rules.travel.starving_days, "day")
    return Told(f"Day {event.day}: the food is gone. Nobody lasts {left} without it.", "bad")


@narrate.register
def _(event: travel_events.CrewDied, view: View) -> Told:
    who = terms.listed(event.names) or "The passengers"
    cause = "of hunger" if event.cause == "starved" else "for want of air"
    return Told(f"Day {event.day}: {who} {'dies' if len(event.names) == 1 else 'die'} {cause}.", "bad")
