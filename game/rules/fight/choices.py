"""The choices of a fight of one card a round, and the way in to those of a plan.

Each kind has its offer, its odds and its effect in one class.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar

from game.rules.cards import find, highest_first
from game.rules.choice import Choice, ChoiceKind, Offer, Verb
from game.rules.dice import SUCCESS
from game.rules.event_log import Log
from game.rules.fight import (
    availability,
    checks,
    forecast,
    hands,
    item_use,
    orders,
    plan_choices,
    planning,
    resolve,
    stages,
    turns,
)
from game.rules.fight.crewing import spend
from game.rules.fight.forecast import CardOdds, CheckOdds, ContestOdds, OrdersOdds, ShotOdds, SpeedOdds
from game.rules.fight.state import Combatant, Fight, Phase
from game.rules.tables import Speed


class FightChoice(ChoiceKind[Fight]):
    """A choice of the ship that is first in the queue."""

    phase: ClassVar[Phase]

    def odds(self, fight: Fight, choice: Choice) -> object:
        return None


def speed_of(fight: Fight, choice: Choice) -> Speed:
    return next(speed for speed in fight.rules.rounds.speeds if speed == choice.what)


class SetSpeed(FightChoice):
    verb, phase = Verb.SPEED, "speed"

    def offer(self, fight: Fight) -> Offer:
        ship, speeds = fight.actor, fight.rules.rounds.speeds
        return {Choice(self.verb, speed): availability.why_not_speed(ship, speed) for speed in speeds}

    def odds(self, fight: Fight, choice: Choice) -> SpeedOdds:
        return forecast.speed_odds(fight, fight.actor, speed_of(fight, choice))

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        hands.declare_speed(fight, fight.actor, speed_of(fight, choice), log)


class PlayCard(FightChoice):
    verb, phase = Verb.CARD, "card"

    def offer(self, fight: Fight) -> Offer:
        ship = fight.actor
        cards = highest_first(ship.hand) + ship.sleeve
        return {Choice(self.verb, card.id): None if card in ship.playable else "stuck" for card in cards}

    def odds(self, fight: Fight, choice: Choice) -> CardOdds:
        """A card that the pilot may not play has odds too."""
        ship = fight.actor
        return forecast.card_odds(fight, ship, find(ship.hand + ship.sleeve, choice.what))

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        hands.play(fight, fight.actor, find(fight.actor.playable, choice.what), log)


class KeepCard(FightChoice):
    verb, phase = Verb.SLEEVE, "sleeve"

    def offer(self, fight: Fight) -> Offer:
        return {Choice(self.verb, card.id): None for card in fight.actor.playable}

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        hands.keep(fight, fight.actor, (find(fight.actor.playable, choice.what),), log)


class Hold(FightChoice):
    verb, phase = Verb.HOLD, "move"

    def offer(self, fight: Fight) -> Offer:
        return {availability.HOLD: None}

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        fight.phase = "act"


class Maneuver(FightChoice):
    verb, phase = Verb.MANEUVER, "move"

    def offer(self, fight: Fight) -> Offer:
        return {Choice(self.verb, "", foe.name): None for foe in fight.foes(fight.actor)}

    def odds(self, fight: Fight, choice: Choice) -> ContestOdds:
        contest = checks.maneuver_contest(fight.actor, fight.ships[choice.target])
        return ContestOdds(contest.chance(), choice.target, contest.ours, contest.theirs)

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        ship, target = fight.actor, fight.ships[choice.target]
        turns.maneuver(fight, ship, target, log, checks.maneuver_contest(ship, target))
        fight.phase = "act"


class Outrun(FightChoice):
    verb, phase = Verb.OUTRUN, "move"

    def offer(self, fight: Fight) -> Offer:
        return {availability.OUTRUN: availability.why_not_outrun(fight.actor)}

    def odds(self, fight: Fight, choice: Choice) -> ContestOdds:
        if pursuer := checks.best_pursuer(fight, fight.actor):
            contest = checks.outrun_contest(fight.actor, pursuer)
            return ContestOdds(contest.chance(), pursuer.name, contest.ours, contest.theirs)
        return ContestOdds(1.0, None, {}, {})

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        ship, pursuer = fight.actor, checks.best_pursuer(fight, fight.actor)
        turns.outrun(fight, ship, pursuer, checks.outrun_contest(ship, pursuer) if pursuer else None, log)
        fight.phase = "act"


class GiveOrders(FightChoice):
    """Leaves the rest of the turn to the crew, whose orders `rounds.proceed` carries out one by one."""

    verb, phase = Verb.ORDERS, "act"

    def offer(self, fight: Fight) -> Offer:
        return {availability.ORDERS: None}

    def odds(self, fight: Fight, choice: Choice) -> OrdersOdds:
        return forecast.orders_odds(fight, fight.actor)

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        fight.following, fight.orders = True, None


class SlotAction(FightChoice):
    """Something that one of the crew spends a slot action on."""

    phase = "act"

    @abstractmethod
    def jobs(self, fight: Fight, ship: Combatant) -> Iterable[tuple[Choice, str | None]]:
        """Each thing of this kind to do, as yet without anyone to do it, and why it cannot be done."""

    def able(self, ship: Combatant) -> Iterable[str]:
        return ship.idle

    def offer(self, fight: Fight) -> Offer:
        ship, offer = fight.actor, Offer()
        for job, reason in self.jobs(fight, ship):
            if reason:
                offer[job] = reason
            else:
                for who in self.able(ship):
                    offer[Choice(job.verb, job.what, job.target, who)] = None
        return offer


class Fire(SlotAction):
    verb = Verb.FIRE

    def jobs(self, fight: Fight, ship: Combatant) -> Iterator[tuple[Choice, str | None]]:
        return availability.shots(fight, ship)

    def odds(self, fight: Fight, choice: Choice) -> ShotOdds:
        return forecast.shot_odds(fight.actor, choice.what, fight.ships[choice.target], choice.who)

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        ship = fight.actor
        turns.fire(fight, ship, choice.what, fight.ships[choice.target], spend(ship, choice.who), log)
        if fight.pulses:
            fight.phase = "emp"


class Repair(SlotAction):
    verb = Verb.REPAIR

    def jobs(self, fight: Fight, ship: Combatant) -> Iterator[tuple[Choice, str | None]]:
        for system in ship.faults:
            yield Choice(self.verb, system), availability.why_not_repair(ship, system)

    def odds(self, fight: Fight, choice: Choice) -> CheckOdds:
        ship = fight.actor
        return forecast.repair_odds(ship, ship.design.roster[choice.who], choice.what)

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        turns.repair(fight, fight.actor, choice.what, spend(fight.actor, choice.who), log)


class Scan(SlotAction):
    """A scan of one ship or, without a target, a sweep for those that hide."""

    verb = Verb.SCAN

    def jobs(self, fight: Fight, ship: Combatant) -> Iterator[tuple[Choice, str | None]]:
        for foe in fight.foes(ship):
            yield Choice(self.verb, "", foe.name), availability.why_not_scan(ship, foe)
        if checks.sweep_difficulty(fight, ship) is not None:
            yield Choice(self.verb), availability.why_not_scan(ship, None)

    def able(self, ship: Combatant) -> list[str]:
        scanners = [member.name for member in ship.scanners]
        return [who for who in ship.idle if who in scanners]

    def odds(self, fight: Fight, choice: Choice) -> CheckOdds:
        ship = fight.actor
        member, needed = ship.design.roster[choice.who], checks.scan_target(fight, ship, choice.target)
        return CheckOdds(
            orders.scan_chance(fight, ship, choice.target, member), 20, needed, ship.scan_bonus(member)
        )

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        turns.scan(fight, fight.actor, fight.ships.get(choice.target), spend(fight.actor, choice.who), log)


class EndTurn(FightChoice):
    verb, phase = Verb.END, "act"

    def offer(self, fight: Fight) -> Offer:
        return {availability.END: None}

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        stages.end_turn(fight, fight.actor, log)


class Disable(FightChoice):
    """Picks a system for an EMP hit."""

    verb, phase = Verb.DISABLE, "emp"

    def offer(self, fight: Fight) -> Offer:
        return {Choice(self.verb, system): None for system in availability.emp_targets(fight)}

    def odds(self, fight: Fight, choice: Choice) -> CheckOdds | None:
        if not fight.rules.turns.emp_resisted_rounds:
            return None
        check = fight.ships[fight.actor.aim].vigor_check({})
        return CheckOdds(1 - check.chance(), check.die, SUCCESS, check.modifiers)

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        turns.disable(fight, fight.ships[fight.actor.aim], choice.what, log)


class ChooseCard(FightChoice):
    """Answers a trigger that asks for a card."""

    verb, phase = Verb.CHOOSE, "choose"

    def offer(self, fight: Fight) -> Offer:
        return {Choice(self.verb, card.id): None for card in hands.held_cards(fight.actor)}

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        resolve.answer(fight, find(hands.held_cards(fight.actor), choice.what), log)
        if fight.phase == "plan" and fight.player.plan != planning.empty_plan(fight.player):
            resolve.run_queue(fight, log)
            item_use.revise_plan(fight)


SLOT_ACTIONS = (Fire(), Repair(), Scan())
_ALL = (
    SetSpeed(), PlayCard(), KeepCard(), Hold(), Maneuver(), Outrun(),
    GiveOrders(), *SLOT_ACTIONS, EndTurn(), Disable(), ChooseCard(),
)  # fmt: skip

KINDS: dict[Verb, FightChoice] = {kind.verb: kind for kind in _ALL}
_BY_PHASE: dict[Phase, list[FightChoice]] = {
    phase: [kind for kind in _ALL if kind.phase == phase] for phase in {kind.phase for kind in _ALL}
}
_PLANNING: dict[Verb, ChoiceKind[Fight]] = {**plan_choices.KINDS, Verb.USE: item_use.UseItem()}


def kind(fight: Fight, choice: Choice) -> ChoiceKind[Fight]:
    return (_PLANNING if fight.phase == "plan" else KINDS)[choice.verb]


def default(fight: Fight) -> Choice:
    """What Enter does."""
    return plan_choices.default(fight) if fight.phase == "plan" else orders.default(fight)


def offer(fight: Fight) -> Offer:
    """What the ship that is to decide may choose, and why not the rest."""
    found: Offer = {}
    for each in _PLANNING.values() if fight.phase == "plan" else _BY_PHASE[fight.phase]:
        found |= each.offer(fight)
    return found


def odds(fight: Fight, choice: Choice) -> object:
    return kind(fight, choice).odds(fight, choice)


def can_act(fight: Fight, ship: Combatant) -> bool:
    """Whether any slot action is open to a ship."""
    jobs = (job for each in SLOT_ACTIONS for job in each.jobs(fight, ship))
    return bool(ship.idle) and any(reason is None for _, reason in jobs)
