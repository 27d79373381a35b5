"""The words for the choices and events of travel, which every game has."""

from functools import lru_cache

from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.queries.about_run import brings_the_fleet
from game.rules.queries.about_travel import hexes_in_reach, shortest_jump_odds
from game.rules.travel import travel_events
from game.rules.travel.jump_odds import JumpForecast, JumpOdds
from game.rules.travel.port import Bill
from game.rules.travel.travel_choices import CLIMB_OUT, ClimbOdds, MendOdds, SkimOdds, depot_price
from game.words import terms
from game.words.terms import clauses, percent
from game.words.told import Told, narrate, summarise
from game.words.voyage.wording import Wording

MISHAPS = {"catastrophic": "scattered", "lost": "lost", "displaced": "displaced"}
"""The player's word for each way in which a jump goes wrong, by its name in the rules."""

_PURCHASES = {
    "fuel": "Buy refined fuel",
    "food": "Buy food",
    "ammo": "Buy ammunition",
    "repairs": "Repair systems",
    "hull": "Repair the hull",
}


def _climb_label(view: View, choice: Choice) -> str:
    return "Climb out of the well" if choice == CLIMB_OUT else "Climb for an hour"


def _jump_label(view: View, choice: Choice) -> str:
    if not choice.what:
        return "Jump"
    system = view.voyage.sector.by_hex.get(choice.what) if view.voyage.sector else None
    number = view.voyage.number(choice.what)
    return f"Jump to {system.name} ({number})" if system else f"Jump to empty hex {number}"


def upkeep(view: View, verb: str) -> str:
    """Name a restock or a skim in a word or two, for a key's hint."""
    return "buy fuel" if verb == Verb.SKIM and depot_price(view) is not None else verb


def _skim_label(view: View, choice: Choice) -> str:
    return "Skim fuel" if depot_price(view) is None else "Buy unrefined fuel"


def _drift_warning(view: View, choice: Choice) -> str:
    return "Nobody is coming. Drifting ends the game."


def _purchase_warning(view: View, choice: Choice) -> str | None:
    bill = engine.odds(view, choice)
    if isinstance(bill, Bill) and brings_the_fleet(view, bill.days):
        return f"The work takes {terms.count(bill.days, 'day')}, and the fleet will be here by then."
    return None


WORDING = {
    Verb.RESTOCK: Wording("Restock", "restock"),
    Verb.BUY: Wording(lambda view, choice: _PURCHASES[choice.what], "buy", _purchase_warning),
    Verb.SKIM: Wording(_skim_label, "skim"),
    Verb.MEND: Wording("Stop for repairs", "mend"),
    Verb.DRIFT: Wording("Drift to the end", "drift", _drift_warning),
    Verb.CLIMB: Wording(_climb_label, "climb"),
    Verb.JUMP: Wording(_jump_label, "jump"),
}

REASONS = {
    "no_map": "This game has no map to jump on.",
    "no_drive": "The ship has no bulk drive.",
    "drive_offline": "The bulk drive is offline.",
    "drive_damaged": "The bulk drive is damaged.",
    "drive_ruined": "The bulk drive is ruined.",
    "drive_disabled": "An EMP has disabled the bulk drive.",
    "no_fuel": "There is no fuel.",
    "no_port": "There is no port here.",
    "no_credits": "Not enough credits.",
    "not_needed": "Nothing is needed.",
    "no_gas_giant": "There is no gas giant here.",
    "tanks_full": "The tanks are full.",
    "nothing_damaged": "No system is damaged.",
    "out_of_well": "The ship is clear of any gravity well.",
}


def ware(name: str, count: int) -> str:
    """Return an amount of a port's ware in words, such as `2 loads of fuel`."""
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


def well_price(odds: JumpOdds, *, roomy: bool = False) -> str:
    """Return what the well may do to a jump: `80% scattered, 9% death`. With room, the drive is added."""
    return _well_price(odds.catastrophic, odds.death, odds.drive_damaged + odds.drive_ruined if roomy else 0)


@lru_cache(maxsize=64)
def _well_price(scattered: float, death: float, wrecked: float, stranded: float = 0) -> str:
    drive = f", {percent(wrecked)} drive wrecked" if wrecked else ""
    stuck = f", {percent(stranded)} stranded" if stranded else ""
    return f"{percent(scattered)} scattered{stuck}, {percent(death)} death{drive}"


def jump_now(view: View, *, roomy: bool = False) -> str:
    """Return the well's price for the safest jump. It is empty without a well, or a way to jump."""
    odds = shortest_jump_odds(view)
    if not (odds and odds.catastrophic):
        return ""
    if odds.stranded and view.voyage.sector:
        # The nearest hex is usually empty, and a jump at a system may strand the ship far less often.
        forecast, systems = JumpForecast(view), view.voyage.sector.by_hex
        others = [forecast.odds(where) for where in hexes_in_reach(view) if where in systems]
        odds = min([odds, *others], key=lambda each: each.stranded + each.death)
    wrecked = odds.drive_damaged + odds.drive_ruined if roomy else 0
    return _well_price(odds.catastrophic, odds.death, wrecked, odds.stranded)


@summarise.register
def _(odds: None, view: View, choice: Choice) -> str:
    return "the game is lost" if choice.verb == Verb.DRIFT else ""


@summarise.register
def _(odds: JumpOdds, view: View, choice: Choice) -> str:
    # A prompt may offer a hundred jumps, and those of one length differ only in where they may strand you.
    well = well_price(odds, roomy=True) if odds.catastrophic else ""
    course = _jump_terms(odds.distance, odds.days, odds.lost_days, well, odds.lost, odds.displaced)
    stranded = odds.stranded and f"{percent(odds.stranded)} stranded"
    return clauses(course, stranded, _jump_dangers(odds.late, odds.hungry, 0 if well else odds.death))


@lru_cache(maxsize=64)
def _jump_terms(
    hexes: int, days: tuple[int, int], extra: tuple[int, int], well: str, lost: float, displaced: float
) -> str:
    return clauses(
        f"{terms.count(hexes, 'hex', 'hexes')}, {days[0]} to {days[1]} days",
        well,
        lost and f"{percent(lost)} lost for {extra[0]} to {extra[1]} days more",
        displaced and f"{percent(displaced)} displaced",
        not (well or lost) and "no risk of a misjump",
    )


@lru_cache(maxsize=64)
def _jump_dangers(late: float, hungry: float, death: float) -> str:
    return clauses(
        late and f"{percent(late)} too late, and the game is lost",
        hungry and f"{percent(hungry)} the food runs out",
        death and f"{percent(death)} the crew dies",
    )


@summarise.register
def _(odds: ClimbOdds, view: View, choice: Choice) -> str:
    after = f"{percent(odds.risk)} scattered" if odds.risk else "safe from the well"
    return f"{terms.count(odds.hours, 'hour')}; a jump is then {after}"


@summarise.register
def _(odds: SkimOdds, view: View, choice: Choice) -> str:
    fuel = f"{terms.count(odds.loads, 'load')} of {'refined' if odds.refined else 'unrefined'} fuel"
    if odds.cost is not None:
        return f"{terms.credits(odds.cost)} for {fuel}; no delay"
    return clauses(
        f"{fuel}, free", terms.count(odds.days, "day"), odds.death and f"{percent(odds.death)} the crew dies"
    )


@summarise.register
def _(odds: MendOdds, view: View, choice: Choice) -> str:
    work = f"{odds.who} works on the {odds.system}"
    return f"{work}: {percent(odds.chance)} a day, for up to {odds.most_days} days"


@summarise.register
def _(odds: Bill, view: View, choice: Choice) -> str:
    goods = [
        f"repairs to the {line.system}" if line.ware == "repairs" else ware(line.ware, line.count)
        for line in odds.lines
    ]
    return clauses(
        f"{terms.credits(odds.cost)} for {terms.listed(goods)}",
        odds.days and terms.count(odds.days, "day"),
        odds.short and "all that the credits allow",
    )


@narrate.register
def _(event: travel_events.Climbed, view: View) -> Told:
    if not event.risk:
        return Told("You climb clear of the gravity well.", "dim")
    return Told(f"{terms.count(event.hours, 'hour')} out. A jump from here is {event.risk}% scattered.")


@narrate.register
def _(event: travel_events.Jumped, view: View) -> Told:
    risks = {"catastrophic": event.well_risk, "lost": event.misjump_risk, "displaced": event.misjump_risk}
    dice = [
        f"{MISHAPS[name]} on {risks[name]} or less: d100 rolls {roll}" for name, roll in event.rolls.items()
    ]
    dice.append(
        f"days: {event.days - event.lost_days}" + (f", and {event.lost_days} lost" if event.lost else "")
    )
    arrived, target = (event.numbers.get(where, where) for where in (event.arrived, event.target))
    place = f"{event.system} ({arrived})" if event.system else f"empty space at {arrived}"
    arrival = f"{'at' if event.system else 'in'} {place} after {terms.count(event.days, 'day')}"
    parts = []
    if event.catastrophic:
        parts.append("The well tears the jump apart, and you are scattered.")
    elif event.well_risk:
        parts.append("The jump holds.")
    if event.lost:
        parts.append(f"You are lost in the bulk for {terms.count(event.lost_days, 'day')}.")
    astray = f", not at {target}" if arrived != target else ""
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
    if event.cost is not None:
        return Told(f"The depot pumps {fuel} for {terms.credits(event.cost)}.")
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
