"""Turns the odds of a choice, or the figures of a ship, into the modifiers that make them."""

from game.rules.choice import Choice, Verb
from game.rules.dice import SUCCESS
from game.rules.fight import forecast
from game.rules.parts import Crew
from game.rules.ship import Ship
from game.ui.kit.pane import Breakdown
from game.words import terms
from game.words.terms import percent


def defence(ship: Ship, note: str = "What a d20 and a shot's bonus must reach.") -> Breakdown:
    return Breakdown(f"{ship.name}: AC {ship.ac}", ship.defence(), note)


def of_ship(ship: Ship) -> list[Breakdown]:
    design = ship.design
    parts = {"chassis": design.chassis.agility, "engines": design.agility - design.chassis.agility}
    parts["armor's mass and damage"] = ship.agility - design.agility
    note = f"It gives a d{ship.agility_die} for the Agility check, and a slow speed of {ship.acceleration}."
    return [defence(ship), Breakdown(f"{ship.name}: Agility {ship.agility:+}", parts, note)]


def of_repair(ship: Ship, member: Crew, system: str) -> Breakdown:
    odds = forecast.repair_odds(ship, member, system)
    return of_odds(ship, Choice(Verb.REPAIR, system), odds)[0]


def _extra_die(ship: Ship) -> str:
    return ", or the veteran's d6 if that is better" if ship.design.veteran else ""


def of_odds(ship: Ship, choice: Choice, odds: object) -> list[Breakdown]:
    match odds:
        case forecast.SpeedOdds():
            step = ship.rules.rounds.agility_check
            raises = ", ".join(map(percent, odds.raises))
            note = (
                f"A d{odds.die}{_extra_die(ship)}, needing {SUCCESS}. "
                f"The Agility check adds {step:+} if it passes ({percent(odds.agility)}), else {-step:+}. "
                f"The chances of one, two and three raises are {raises}."
            )
            return [
                Breakdown(f"Piloting at speed {odds.speed}: {percent(odds.success)}", odds.modifiers, note)
            ]
        case forecast.ContestOdds() if odds.against:
            return [
                Breakdown(f"{ship.name}: {percent(odds.chance)} to win", odds.modifiers, "Added to a d20."),
                Breakdown(odds.against, odds.opposing, "Added to its d20. It wins a tie."),
            ]
        case forecast.ShotOdds():
            shields = f", less {odds.shields} for shields" if odds.shields else ""
            harm = f" A hit does {terms.dice(odds.dice)}{shields}." if odds.dice.count else ""
            note = f"Added to a d20. A 20 always hits and a 1 always misses.{harm}"
            return [
                Breakdown(f"{terms.capital(choice.what)}: {percent(odds.hit)} to hit", odds.modifiers, note),
                Breakdown(f"{choice.target}: AC {sum(odds.defence.values())}", odds.defence),
            ]
        case forecast.CheckOdds():
            title = f"{terms.capital(choice.verb)} {choice.what or choice.target}".strip()
            extra = _extra_die(ship) if choice.verb == Verb.REPAIR else ""
            note = f"Added to a d{odds.die}{extra}, needing {odds.difficulty}."
            if choice.verb == Verb.DISABLE:
                note = (
                    f"The target's Vigor check, on a d{odds.die}. Below {odds.difficulty} the loss is long."
                )
            return [Breakdown(f"{title}: {percent(odds.chance)}", odds.modifiers, note)]
    return []
