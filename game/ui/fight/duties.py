"""The slot actions of a turn, one to a line, each with a target and one of the crew that can be changed."""

from dataclasses import dataclass

from game.rules.choice import Choice, Verb
from game.rules.fight import availability, checks, choices, forecast, orders
from game.rules.fight.crewing import slot_actions
from game.rules.fight.gunnery import why_not_bearing, why_not_ready
from game.rules.fight.state import Combatant, Fight


@dataclass
class Duty:
    choice: Choice
    targets: list[str]
    crew: list[str]

    def turn(self, field: str, step: int) -> None:
        """Go on to another `target` or `who`."""
        choice = self.choice
        ring, now = (self.targets, choice.target) if field == "target" else (self.crew, choice.who)
        if now in ring:
            then = ring[(ring.index(now) + step) % len(ring)]
            self.choice = choice._replace(target=then) if field == "target" else choice._replace(who=then)


class Duties:
    """For a ship that has a card, whether or not its turn has come."""

    def __init__(self, fight: Fight, ship: Combatant) -> None:
        self.fight = fight = fight.copy()
        self.ship = fight.ships[ship.name] = ship = ship.copy()
        fight.queue = (ship.name,)
        ship.idle = ship.idle or slot_actions(ship)
        self.plan = orders.plan(fight, ship)
        self._known: dict[Choice, tuple[str | None, object]] = {}
        foes, hands = [foe.name for foe in fight.foes(ship)], list(dict.fromkeys(ship.idle))
        self.all = [self._duty(Verb.FIRE, system, foes, hands) for system in ship.design.guns]
        self.all += [self._duty(Verb.REPAIR, system, [], hands) for system in ship.faults]
        sweep = [""] if checks.sweep_difficulty(fight, ship) is not None else []
        scanners = [member.name for member in ship.scanners if member.name in hands]
        self.all += [self._duty(Verb.SCAN, "", sweep + foes, scanners)] if sweep + foes else []

    def _duty(self, verb: Verb, what: str, targets: list[str], crew: list[str]) -> Duty:
        """It starts as the plan has it or, failing that, at its best odds."""
        choice = next((order for order in self.plan if order[:2] == (verb, what)), None)
        if choice is None:
            choice = Choice(verb, what, targets[0] if targets else "", crew[0] if crew else "")
            choice = max([choice._replace(target=name) for name in targets] or [choice], key=self._chance)
            choice = max([choice._replace(who=name) for name in crew] or [choice], key=self._chance)
        return Duty(choice, targets, crew)

    def _chance(self, choice: Choice) -> float:
        odds = self.odds(choice)
        return odds.hit if isinstance(odds, forecast.ShotOdds) else getattr(odds, "chance", -1.0)

    def _work_out(self, choice: Choice) -> tuple[str | None, object]:
        ship, (verb, what, name, who) = self.ship, choice
        target = self.fight.ships.get(name)
        if verb == Verb.FIRE:
            gun = ship.design.guns[what]
            reason = why_not_ready(ship, gun) or (
                why_not_bearing(ship, gun, target) if target else "no_target"
            )
        else:
            reason = (
                availability.why_not_repair(ship, what) if what else availability.why_not_scan(ship, target)
            )
        if reason or not who:
            return reason or "no_crew", None
        if verb == Verb.FIRE and target:
            return None, forecast.shot_odds(ship, what, target, who)
        return None, choices.odds(self.fight, choice)

    def _look_up(self, choice: Choice) -> tuple[str | None, object]:
        if choice not in self._known:
            self._known[choice] = self._work_out(choice)
        return self._known[choice]

    def reason(self, choice: Choice) -> str | None:
        return self._look_up(choice)[0]

    def odds(self, choice: Choice) -> object:
        return self._look_up(choice)[1]
