"""Questions about the slot actions of a ship that has a card, whether or not its turn has come."""

from typing import NamedTuple

from game.rules.choice import Choice, Verb
from game.rules.fight import availability, checks, choices, forecast, orders
from game.rules.fight.crewing import slot_actions
from game.rules.fight.gunnery import why_not_bearing, why_not_ready
from game.rules.fight.state import Combatant, Fight


class Job(NamedTuple):
    """A weapon to fire, a system to repair or a scan, with its possible targets and those who could do it."""

    verb: Verb
    what: str
    targets: list[str]
    crew: list[str]


class TurnPreview:
    """A copy of a fight in which it is a ship's turn. It gives the odds of any slot action, open or not."""

    def __init__(self, fight: Fight, ship: Combatant) -> None:
        self._fight = fight = fight.copy()
        self.ship = fight.ships[ship.name] = ship = ship.copy()
        fight.queue = (ship.name,)
        ship.idle = ship.idle or slot_actions(ship)
        self.plan = orders.plan(fight, ship)
        """What the crew would do if they were given their orders."""
        self._known: dict[Choice, tuple[str | None, object]] = {}

    def jobs(self) -> list[Job]:
        fight, ship = self._fight, self.ship
        foes, hands = [foe.name for foe in fight.foes(ship)], list(dict.fromkeys(ship.idle))
        jobs = [Job(Verb.FIRE, system, foes, hands) for system in ship.design.guns]
        jobs += [Job(Verb.REPAIR, system, [], hands) for system in ship.faults]
        sweep = [""] if checks.sweep_difficulty(fight, ship) is not None else []
        if sweep or foes:
            scanners = [member.name for member in ship.scanners if member.name in hands]
            jobs.append(Job(Verb.SCAN, "", sweep + foes, scanners))
        return jobs

    def reason(self, choice: Choice) -> str | None:
        """Return the code that says why a slot action is closed, or None if it is open."""
        return self._look_up(choice)[0]

    def odds(self, choice: Choice) -> object:
        """Return the odds of a slot action, or None if it is closed."""
        return self._look_up(choice)[1]

    def _look_up(self, choice: Choice) -> tuple[str | None, object]:
        if choice not in self._known:
            self._known[choice] = self._work_out(choice)
        return self._known[choice]

    def _work_out(self, choice: Choice) -> tuple[str | None, object]:
        ship, (verb, what, name, who) = self.ship, choice
        target = self._fight.ships.get(name)
        if verb == Verb.FIRE:
            gun = ship.design.guns[what]
            reason = why_not_ready(ship, gun)
            reason = reason or (why_not_bearing(ship, gun, target) if target else "no_target")
        elif verb == Verb.REPAIR:
            reason = availability.why_not_repair(ship, what)
        else:
            reason = availability.why_not_scan(ship, target)
        if reason or not who:
            return reason or "no_crew", None
        if verb == Verb.FIRE and target:
            return None, forecast.shot_odds(ship, what, target, who)
        return None, choices.odds(self._fight, choice)
