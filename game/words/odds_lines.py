"""The odds of fight and travel choices, each in a line."""

from functools import lru_cache

from game.rules.choice import Choice, Verb
from game.rules.fight import forecast
from game.rules.state import View
from game.rules.travel.jump_odds import JumpOdds
from game.rules.travel.port import Bill
from game.rules.travel.travel_choices import ClimbOdds, MendOdds, SkimOdds
from game.words import abilities, terms
from game.words.terms import clauses, percent
from game.words.told import summarise
from game.words.travel_words import ware


@summarise.register
def _(odds: None, view: View, choice: Choice) -> str:
    return "the game is lost" if choice.verb == Verb.DRIFT else ""


@summarise.register
def _(odds: forecast.SpeedOdds, view: View, choice: Choice) -> str:
    return clauses(
        f"speed {odds.speed}",
        f"Piloting succeeds {percent(odds.success)}, with a raise {percent(odds.raises[0])}",
        terms.modifiers(odds.modifiers),
        choice.what == "full" and "costs the pilot's slot action, and allows outrunning",
        odds.snapfire and f"snapfire {terms.signed(view.rules.turns.snapfire)} beyond short range",
    )


def complication(odds: forecast.CardOdds) -> str:
    """What a club risks; empty for any other card."""
    match odds.complication:
        case None:
            return ""
        case "distraction":
            return "a distraction spoils the aim"
        case "disaster":
            return f"{percent(odds.trouble)} a disaster: engines, life support or hull"
    return f"{percent(odds.trouble)} a system goes offline"


def set_off(odds: forecast.CardOdds) -> list[str]:
    """A phrase for each trigger that the round may set off. A chance is sampled, so it is given roughly."""
    return [
        f"sets off {source}"
        if chance == 1
        else f"may set off {source} (about {max(5, round(20 * chance) * 5)}%)"
        for source, chance in odds.triggers.items()
    ]


@summarise.register
def _(odds: forecast.CardOdds, view: View, choice: Choice) -> str:
    boons = [
        abilities.effect(effect, conditions=False) + f" ({effect.source})" * bool(effect.source)
        for effect in odds.effects
        if effect.stat not in ("ac", "restore")
    ]
    return clauses(
        terms.RANGES[odds.range],
        f"AC {odds.ac}",
        odds.before and f"advantage over {terms.listed(odds.before)}",
        odds.after and f"acts after {terms.listed(odds.after)}",
        ", ".join(boons),
        odds.restores and f"restores the {terms.listed(odds.restores)}",
        complication(odds),
        ", ".join(set_off(odds)),
        f"expect to deal {odds.deal:.1f} and take {'about ' * odds.guessed}{odds.take:.1f}",
    )


@summarise.register
def _(odds: forecast.ContestOdds, view: View, choice: Choice) -> str:
    rules, chance = view.rules.turns, percent(odds.chance)
    if choice.verb == Verb.OUTRUN:
        lead = view.fight.actor.lead if view.fight else 0
        return f"{chance} to add 1 to a lead of {lead}, else 1 is lost; gone at {rules.lead_to_escape}"
    penalty = terms.signed(rules.maneuver)
    return f"{chance} to gain advantage and put it at {penalty} to hit you; else {penalty} to your shots"


@summarise.register
def _(odds: forecast.ShotOdds, view: View, choice: Choice) -> str:
    hit = f"{percent(odds.hit)} to hit"
    if odds.grab is not None:
        return f"{hit}; {percent(odds.grab)} to {'capture' if odds.captures else 'hold'} it"
    if odds.lasting is not None:
        return clauses(hit, odds.lasting < 1 and f"{percent(odds.lasting)} that a system stays out for long")
    damage = terms.dice(odds.dice) + (f" less {odds.shields} for shields" if odds.shields else "")
    return f"{hit} for {damage}; {percent(odds.kill)} to kill"


@summarise.register
def _(odds: forecast.CheckOdds, view: View, choice: Choice) -> str:
    if choice.verb == Verb.DISABLE:
        short = terms.count(view.rules.turns.emp_resisted_rounds, "round")
        return f"{percent(odds.chance)} for {terms.dice(view.rules.turns.emp_rounds)} rounds, else {short}"
    lock = view.player.amount("lock") if choice.verb == Verb.SCAN else 0
    return clauses(
        f"{percent(odds.chance)} to succeed", lock > 0 and f"a lock gives {terms.signed(lock)} to hit"
    )


def order(choice: Choice) -> str:
    """One of the crew's orders."""
    if choice.verb == Verb.FIRE:
        return f"{choice.who} fires the {choice.what} at {choice.target}"
    if choice.verb == Verb.REPAIR:
        return f"{choice.who} repairs the {choice.what}"
    return f"{choice.who} scans {choice.target or 'for hidden ships'}"


@summarise.register
def _(odds: forecast.OrdersOdds, view: View, choice: Choice) -> str:
    damage = odds.damage and f"expect to deal {odds.damage:.1f}"
    return clauses(*map(order, odds.orders), damage) or "nothing is worth doing"


@summarise.register
def _(odds: JumpOdds, view: View, choice: Choice) -> str:
    # A prompt may offer a hundred jumps, and those of one length differ only in where they may strand you.
    course = _course(odds.distance, odds.days, odds.lost_days, odds.catastrophic, odds.lost, odds.displaced)
    stranded = odds.stranded and f"{percent(odds.stranded)} stranded"
    return clauses(course, stranded, _toll(odds.late, odds.hungry, odds.death))


@lru_cache(maxsize=64)
def _course(
    hexes: int, days: tuple[int, int], extra: tuple[int, int], disaster: float, lost: float, displaced: float
) -> str:
    return clauses(
        f"{terms.count(hexes, 'hex', 'hexes')}, {days[0]} to {days[1]} days",
        disaster and f"{percent(disaster)} catastrophic",
        lost and f"{percent(lost)} lost for {extra[0]} to {extra[1]} days more",
        displaced and f"{percent(displaced)} displaced",
        not (disaster or lost) and "no risk of a misjump",
    )


@lru_cache(maxsize=64)
def _toll(late: float, hungry: float, death: float) -> str:
    return clauses(
        late and f"{percent(late)} too late, and the game is lost",
        hungry and f"{percent(hungry)} the food runs out",
        death and f"{percent(death)} the crew dies",
    )


@summarise.register
def _(odds: ClimbOdds, view: View, choice: Choice) -> str:
    after = f"{percent(odds.risk)} catastrophic" if odds.risk else "safe from the well"
    return f"{terms.count(odds.hours, 'hour')}; a jump is then {after}"


@summarise.register
def _(odds: SkimOdds, view: View, choice: Choice) -> str:
    fuel = f"{terms.count(odds.loads, 'load')} of {'refined' if odds.refined else 'unrefined'} fuel, free"
    return clauses(fuel, terms.count(odds.days, "day"), odds.death and f"{percent(odds.death)} the crew dies")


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
