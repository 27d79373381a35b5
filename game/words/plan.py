"""A plan in words: the names of its steps, its jobs with their odds, and its forecast.

`wants` has the stations and the sets, and `threats` the intents and the phases.
"""

from collections.abc import Iterable

from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.fight.checks import club_share
from game.rules.fight.forecast import CardOdds
from game.rules.fight.hands import held_cards
from game.rules.fight.plan import DAMAGE_CONTROL, HELM, SLEEVE, Job, Plan
from game.rules.fight.plan_odds import JobOdds, PlanOdds, ShipOdds
from game.rules.fight.state import Combatant, Fight
from game.rules.game_state import View
from game.rules.tables import Rules
from game.words import terms, threats
from game.words.terms import listed, percent
from game.words.told import summarise

_WORTH_TELLING = 0.005
"""The least chance of harm to an enemy that the forecast mentions."""

_FIXED = {
    Verb.SHIELD: "Work the shields",
    Verb.OUTRUN: "Outrun, at a full run",
    Verb.ORDERS: "Lay out the plain plan",
    Verb.COMMIT: "Commit the plan",
}

_DEADLY = 0.01
"""The chance of death from which a safe jump is pointed out."""


def card(card: Card) -> str:
    """A card with its marks: `7♠ (Mine)`."""
    marks = ", ".join(mark.name for mark in card.marks)
    return terms.card(card.face) + (f" ({marks})" if marks else "")


def cards(cards: Iterable[Card]) -> str:
    return " ".join(map(card, cards)) or "none"


def place(name: str) -> str:
    """The helm, the sleeve or a station, as it stands in a sentence."""
    return name if name == DAMAGE_CONTROL else f"the {name}"


def label(fight: Fight, choice: Choice) -> str:
    """The name of a step of the plan."""
    verb, what, target, _ = choice
    if verb in (Verb.CARD, Verb.PLACE, Verb.SLEEVE):
        named = next((card(each) for each in held_cards(fight.player) if each.id == what), terms.card(what))
        return f"{terms.capital(named)} to {place({Verb.CARD: HELM, Verb.SLEEVE: SLEEVE}.get(verb, target))}"
    match verb:
        case Verb.SPEED:
            return terms.capital(terms.SPEEDS[what])
        case Verb.FIRE:
            return f"Fire the {what}" + (f" at {target}" if target else "")
        case Verb.SCAN:
            return f"Scan {target or 'for hidden ships'}"
        case Verb.MANEUVER:
            return f"Maneuver against {target}"
        case Verb.REPAIR:
            return f"Repair the {what or 'hull'}"
        case Verb.AIM:
            return f"Aim the {what} at the target's {target}"
        case Verb.CLEAR:
            return f"Clear {place(what)}"
    return _FIXED[verb]


def task(job: Job, *, jams: bool = False) -> str:
    """What a station is to do, as a phrase that follows its name. Empty for the shields."""
    match job.verb:
        case Verb.FIRE:
            return f"at the {job.aim} of {job.target}" if job.aim else f"at {job.target}"
        case Verb.SCAN:
            return f"{'jam' if jams else 'scan'} {job.target}" if job.target else "sweep"
        case Verb.MANEUVER:
            return f"outmaneuver {job.target}"
        case Verb.OUTRUN:
            return "outrun"
        case Verb.REPAIR:
            return f"repair the {job.what or 'hull'}"
    return ""


def figures(job: Job, odds: JobOdds) -> str:
    """The odds of a job in a few characters: `85% 5d6`, `stops 12`, `60% lock`."""
    if not odds.who:
        return "no hand"
    if odds.gun:
        return threats.shot(odds.gun)
    if job.verb is Verb.SHIELD:
        return f"stops {odds.amount}"
    if odds.jams:
        return "jams"
    found = []
    if odds.chance is not None:
        chance = "sure" if odds.chance == 1 and job.verb is not Verb.SCAN else percent(odds.chance)
        found.append(f"{chance} lock" if job.verb is Verb.SCAN and job.target else chance)
    if odds.amount:
        found.append(f"+{odds.amount} hull")
    return ", ".join(found) or "needs its card"


def _fate(ship: Combatant, odds: ShipOdds) -> list[str]:
    """What a plan does to one other ship."""
    name, found = ship.name, []
    if (killed := odds.out - odds.captured) >= _WORTH_TELLING:
        found.append(f"{percent(killed)} {name} {'loses a section' if ship.phases_left else 'dies'}")
    elif odds.loss >= 0.5:
        found.append(f"{name} loses about {odds.loss:.0f}")
    if odds.captured >= _WORTH_TELLING:
        found.append(f"{percent(odds.captured)} {'it' if found else name} is captured")
    if odds.foiled and ship.side == "enemy":
        how = threats.FOILS[odds.foiled]
        found.append(f"{'it' if found else name} {how if odds.foiled == 'pinned' else f'is {how}'}")
    elif odds.spoiled - odds.out >= _WORTH_TELLING:
        found.append(f"{percent(odds.spoiled)} {'it' if found else name} is stopped")
    return found


def gains(fight: Fight, odds: PlanOdds) -> str:
    """What a plan does to the other ships, as a sentence."""
    fates = [", ".join(_fate(fight.ships[name], each)) for name, each in odds.ships.items()]
    if said := "; ".join(filter(None, fates)):
        return f"{said}."
    return "It hurts no enemy." if odds.range else "The helm has no card."


def costs(odds: PlanOdds, worst: int | None = None) -> str:
    """What a plan lets through, as a sentence. What is unseen is never called safe."""
    if not (odds.take or odds.wound or odds.death):
        return "What you cannot see may still hurt." if odds.guessed else "You lose no hull."
    amount = "less than 1" if odds.take < 0.5 else f"about {odds.take:.0f}"
    take = f"At a guess, you take {amount}" if odds.guessed else f"You take {amount}"
    take += f", and {worst} at worst" if worst and worst >= odds.take + 1 else ""
    return f"{take}: {percent(odds.wound)} a wound, {percent(odds.death)} death."


def complication(odds: PlanOdds | CardOdds, rules: Rules) -> str:
    """What a club at the helm risks; empty for any other card."""
    match odds.complication:
        case None:
            return ""
        case "distraction":
            return "a distraction spoils the aim"
        case "disaster":
            return f"{percent(odds.trouble)} a disaster: engines, life support or hull"
    if rules.rounds.draws_for_systems:
        return f"{percent(odds.trouble)} each system draws, at {percent(club_share())} to go offline"
    return f"{percent(odds.trouble)} a system goes offline"


def set_off(odds: PlanOdds | CardOdds) -> list[str]:
    """A phrase for each trigger that the round may set off. A chance is sampled, so it is given roughly."""
    return [
        f"sets off {source}"
        if chance == 1
        else f"may set off {source} (about {max(5, round(20 * chance) * 5)}%)"
        for source, chance in odds.triggers.items()
    ]


def forecast(fight: Fight, odds: PlanOdds, worst: int | None = None) -> list[str]:
    """A plan's forecast in two sentences, and a third for a club at the helm."""
    trouble = complication(odds, fight.rules)
    return [gains(fight, odds), costs(odds, worst), *([f"The club: {trouble}."] if trouble else [])]


def way_out(odds: PlanOdds, how: str) -> str:
    """Point to a safe jump, which is made as `how` says. Empty unless a plan has a real chance of death."""
    if odds.range is None or odds.death < _DEADLY:
        return ""
    return f"This plan is {terms.percent(odds.death)} death. You are clear to jump instead: {how}."


def helm(fight: Fight, odds: PlanOdds) -> str:
    """What the helm's card gives: `short range, AC 14, acts first`. Empty until it has one."""
    if odds.range is None:
        return ""
    ahead = [name for name, each in odds.ships.items() if each.first and fight.ships[name].side == "enemy"]
    if odds.guessed and ahead:
        order = "may act last"
    elif not ahead:
        order = "acts first"
    else:
        order = "acts last" if len(ahead) == len(fight.foes(fight.player)) else f"acts after {listed(ahead)}"
    return f"{terms.RANGES[odds.range]}, AC {odds.ac}, {order}"


def in_brief(plan: Plan, odds: PlanOdds | None = None) -> str:
    """A whole plan in a line: `K♦ at the helm; quad lasers at Tick with the 7♠`. Its odds tell a jam."""
    found = [f"{card(plan.helm)} at the helm"] if plan.helm else []
    if plan.speed != "cruise":
        found.append(terms.SPEEDS[plan.speed])
    for job in plan.jobs:
        deed = task(job, jams=odds is not None and odds.jobs[job.station].jams)
        work = f"{job.station} {deed}" if job.verb is Verb.FIRE else deed or job.station
        found.append(f"{work} with the {card(job.card)}" if job.card else work)
    if plan.sleeve:
        found.append(f"sleeve the {listed(map(card, plan.sleeve))}")
    return "; ".join(found)


@summarise.register
def _(odds: PlanOdds, view: View, choice: Choice) -> str:
    assert view.fight
    return " ".join(forecast(view.fight, odds))
