"""Questions about the player's build: which talents, parts and marks a plan sets off, and what each adds."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.rules.abilities import Action, index_triggers
from game.rules.choice import Verb
from game.rules.effects import Count, Effect, Stat, Tags
from game.rules.fight import hands, stations
from game.rules.fight.boosts import NO_BOOST, boost
from game.rules.fight.events import Attack
from game.rules.fight.gunnery import DamageSum, line_up, multiplied, shot_tags
from game.rules.fight.plan import HELM, Plan
from game.rules.fight.plan_odds import PlanOdds
from game.rules.fight.plan_preview import PlanPreview
from game.rules.fight.stance import Stance
from game.rules.fight.state import Combatant, Fight
from game.rules.tables import Dice
from game.rules.vocabulary import COUNTS

_AT_THE_HELM: tuple[Stat, ...] = (
    "ac", "initiative", "closer", "actions", "standby", "mend", "as_spade", "as_heart", "as_diamond",
)  # fmt: skip
_OF_A_CARD: tuple[Stat, ...] = ("worth", "double", "satisfied")
_OF_A_JOB: dict[Verb, tuple[Stat, ...]] = {
    Verb.SHIELD: ("shields",),
    Verb.SCAN: ("scan", "jam"),
    Verb.MANEUVER: ("maneuver", "sure"),
    Verb.OUTRUN: ("outrun",),
    Verb.REPAIR: ("repair", "sure", "weld"),
}
_OF_A_SHOT: dict[str, tuple[Stat, ...]] = {
    "emp": ("pulse",),
    "beam": ("beam",),
    "ordnance": ("reload",),
    "laser": ("pierce",),
    "radium": ("pierce",),
}
_BLOWS, _FAVOURS = ("damage", "discard", "break", "plant"), ("mend", "restore", "repair", "fire")
_HARMFUL = {"self": _BLOWS, "allies": _BLOWS, "other": _FAVOURS, "enemies": _FAVOURS}
"""By its target, the kinds of action that work against the ship whose trigger it is."""
_WEIGHTIEST_FIRST = ("multiplier", "dice", "trigger", "damage", "worth", "hit")


class Progress(NamedTuple):
    counted: Count
    has: int
    needs: int


@dataclass
class Contribution:
    """What one talent, part or mark does for a plan."""

    source: str
    amounts: dict[Stat, int] = field(default_factory=dict)
    """For each stat, the most that it adds at any one place."""
    places: list[str] = field(default_factory=list)
    actions: tuple[Action, ...] = ()
    """Those of its triggers, if the round may set one off; below, the chance of that."""
    chance: float = 0.0
    progress: Progress | None = None
    """How near the plan comes to paying, if it has some of the cards that this counts but too few."""

    @property
    def harms(self) -> bool:
        """Whether it does the ship nothing but harm."""
        hurts = [action.kind in _HARMFUL[action.target] for action in self.actions]
        return self.progress is None and all([*hurts, *[amount < 0 for amount in self.amounts.values()]])


def _added(ship: Combatant, stats: tuple[Stat, ...], tags: Tags) -> Iterator[tuple[Stat, dict[str, int]]]:
    return ((stat, ship.effects(stat, tags, {})) for stat in stats)


def _modifiers(stance: Stance, plan: Plan, odds: PlanOdds) -> Iterator[tuple[str, Stat, dict[str, int]]]:
    """Yield each place of a plan with the named modifiers of each stat that counts there."""
    ship = stance.ship
    at_helm: tuple[Stat, ...] = (*_AT_THE_HELM, "immune") if "club" in ship.tags else _AT_THE_HELM
    yield from ((HELM, *each) for each in _added(ship, at_helm, ship.tags))
    for job in plan.jobs:
        place, card, shot = job.station, stance.boost(job), odds.jobs[job.station].gun
        tags, stats = ship.tags | card.tags, _OF_A_JOB.get(job.verb, ())
        if job.verb is Verb.FIRE:
            if shot is None or shot.reason:
                continue
            gun = ship.design.guns[job.what]
            tags = shot_tags(ship, gun, stance.fight.ships[job.target], card, job.aim)
            stats = _OF_A_SHOT[gun.weapon.family]
            yield place, "hit", shot.modifiers or {}
            if terms := shot.terms:
                yield place, "multiplier", terms.percents
                yield place, "dice", terms.dice
                yield place, "damage", terms.damage
        yield from ((place, *each) for each in _added(ship, stats + (_OF_A_CARD if job.card else ()), tags))


def _counted(ship: Combatant, source: str, action: Action) -> Action:
    """Return an action with its whole amount, if it scales by a count that is known by now."""
    times = ship.count(action.per, source) // action.every if action.per else 0
    return replace(action, amount=action.amount * times, per=None, every=1) if times else action


def _short_counts(ship: Combatant) -> Iterator[tuple[str, Progress]]:
    """Yield each talent or part that pays for several cards of a sort, of which a ship has laid too few."""
    for owner in ship.design.able:
        scaled: list[Effect | Action] = [e for e in owner.effects if e.amount > 0]
        scaled += [action for trigger in owner.triggers for action in trigger.do]
        for each in scaled:
            if each.per and COUNTS[each.per].scope != "ship":
                has = ship.count(each.per, owner.name)
                if 0 < has < each.every:
                    yield owner.name, Progress(each.per, has, each.every)


def _rank(found: Contribution) -> int:
    kinds = {*found.amounts, *(["trigger"] if found.actions else [])}
    return next((n for n, kind in enumerate(_WEIGHTIEST_FIRST) if kind in kinds), len(_WEIGHTIEST_FIRST))


def contributions(preview: PlanPreview, plan: Plan, odds: PlanOdds) -> list[Contribution]:
    """List what the ship's own talents, parts and marks do for a plan, the weightiest first."""
    if plan.helm is None:
        return []
    stance, found = preview.stance(plan), dict[str, Contribution]()
    design = stance.ship.design
    own = {effect.source for effects in design.index.values() for effect in effects}
    for place, stat, modifiers in _modifiers(stance, plan, odds):
        for source, amount in modifiers.items():
            if amount and source in own:
                entry = found.setdefault(source, Contribution(source))
                entry.amounts[stat] = max(amount, entry.amounts.get(stat, 0), key=abs)
                entry.places += [] if place in entry.places else [place]
    unlaid = [card for card in hands.held_cards(preview.fight.player) if card not in plan.laid]
    held = index_triggers((mark.name, mark.triggers) for card in unlaid for mark in card.marks)
    heard = [each for moment, group in design.listeners.items() if moment != "held" for each in group]
    # Of the triggers that share a source, one whose condition holds speaks for it.
    heard.sort(key=lambda each: not each[0].when <= stance.ship.tags)
    for trigger, source, _ in (*heard, *held.get("held", ())):
        if chance := odds.triggers.get(source):
            entry = found.setdefault(source, Contribution(source))
            actions = tuple([_counted(stance.ship, source, action) for action in trigger.do])
            entry.actions, entry.chance = entry.actions or actions, chance
    for source, progress in _short_counts(stance.ship):
        found.setdefault(source, Contribution(source, progress=progress))
    return sorted(found.values(), key=lambda entry: (_rank(entry), -max(entry.amounts.values(), default=0)))


class DamageStep(NamedTuple):
    source: str
    stat: Stat
    amount: int
    dice: Dice
    """The shot's, once this step is counted."""


def damage_steps(terms: DamageSum, whole: Dice) -> list[DamageStep]:
    """List the steps by which a weapon's dice become those of a shot, which are `whole`."""
    count, sides, plus, steps = terms.weapon.count, terms.weapon.sides, terms.weapon.plus, []
    for source, amount in terms.dice.items():
        count += amount
        steps.append(DamageStep(source, "dice", amount, Dice(max(1, count), sides, plus)))
    count = max(1, count)
    for source, amount in terms.damage.items():
        plus += amount
        steps.append(DamageStep(source, "damage", amount, Dice(count, sides, plus)))
    percents = {}
    for source, amount in terms.percents.items():
        percents[source] = amount
        dice, bonus = multiplied(count, sides, plus, percents)
        steps.append(DamageStep(source, "multiplier", amount, Dice(dice, sides, bonus)))
    steps = [step for step in steps if step.amount]
    return [*steps[:-1], *[step._replace(dice=whole) for step in steps[-1:]]]


def terms_of(before: Fight, shot: Attack) -> DamageSum | None:
    """Return what made the dice of one of the player's shots, from the fight as it stood just before."""
    ship, target = before.player, before.ships.get(shot.target)
    gun, gunner = ship.design.guns.get(shot.weapon), ship.design.roster.get(shot.gunner)
    if not (shot.ship == ship.name and ship.plan and target and gun and gunner) or ship.range == "out":
        return None
    job = ship.plan.job(shot.weapon)
    laid = boost(ship, job.station, job.card, stations.opposed(before, ship, job)) if job else NO_BOOST
    # A gun that a trigger fires again has no card.
    for card in (laid, NO_BOOST):
        if (lined_up := line_up(ship, gun, target, gunner, card, shot.aim)).dice == shot.dice:
            return lined_up.terms
    return None
