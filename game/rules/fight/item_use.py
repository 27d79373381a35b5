"""The choice `use`, which spends a one-use item while a round is being planned."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.rules.abilities import Action, Item
from game.rules.cards import SUITS, Card, Face, faces, find, shifted
from game.rules.choice import Choice, ChoiceKind, Offer, Verb
from game.rules.event_log import Log
from game.rules.fight import actions, availability, events, hand_actions, hands, planning, resolve, stations
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_odds import PlanOdds, plan_odds
from game.rules.fight.plan_preview import PlanPreview
from game.rules.fight.stance import Unrolled
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.triggers import enqueue_actions
from game.rules.fight.visibility import as_seen
from game.rules.ship import Ship
from game.rules.vocabulary import ItemTarget, item_target


@dataclass(frozen=True)
class ItemOdds:
    cards: tuple[Face, ...]
    """Those that it is sure to bring into the hand."""
    drawn: int
    """How many more it draws by chance."""
    hull: int
    """What it mends of the ship's own; below 0 for a loss."""
    repairs: tuple[str, ...]
    hours: int
    """Of the climb."""
    destroys: tuple[str, ...]
    plan: PlanOdds | None
    """The forecast of the laid plan afterwards. None without a helm card, or if the fight would be over."""


def carried(ship: Ship, name: str) -> Item:
    return next(item for item in ship.items if item.name == name)


def target_kind(item: Item) -> ItemTarget | None:
    """Return what the player must name to use an item, if anything."""
    return next(filter(None, map(item_target, item.do)), None)


def _targets(fight: Fight, item: Item) -> list[str]:
    match target_kind(item):
        case "enemy":
            return [foe.name for foe in fight.foes(fight.player)]
        case "card":
            return [card.id for card in hands.held_cards(fight.player)]
        case "suit":
            return list(reversed(SUITS.values()))
    return [""]


def _with_suit(action: Action, target: str) -> Action:
    return replace(action, suit=target) if action.suit == "choose" else action  # type: ignore[arg-type]


def _why_idle(fight: Fight, action: Action, target: str) -> str | None:
    """Return why an action would do nothing, as far as the player can tell."""
    ship = fight.player
    if action.target == "other":
        foe = fight.ships[target]
        if action.kind == "jam" and foe.foiled:
            return "foiled"
        return "sheltered" if action.kind == "damage" and foe.sheltered else None
    if action.target != "self":
        return None
    match action.kind:
        case "draw" | "dig" if not hand_actions.hand_room(fight, ship):
            return "hand_full"
        case "copy" if not hand_actions.can_copy(fight, ship):
            return "hand_full"
        case "draw" if not (ship.stack or ship.deck or ship.discards):
            return "none_left"
        case "dig" if not hand_actions.diggable(fight, ship, _with_suit(action, target)):
            return "none_left"
        case "rank" if action.pick == "choose":
            face = find(hands.held_cards(ship), target).face
            return "no_change" if shifted(face, action.amount) == face else None
        case "mend" if ship.hull == ship.max_hull:
            return "hull_whole"
        case "repair" | "restore" if not stations.repairable(ship):
            return "nothing_broken"
        case "climb" if not fight.may_jump:
            return "no_climb"
    return None


def uses(fight: Fight) -> Iterator[tuple[Choice, str | None]]:
    """Yield each way to use each item, with the reason if none of its actions would do anything."""
    for item in fight.player.items:
        if not (targets := _targets(fight, item)):
            yield Choice(Verb.USE, item.name), "no_target"
        for target in targets:
            reasons = [_why_idle(fight, action, target) for action in item.do]
            yield Choice(Verb.USE, item.name, target), reasons[0] if all(reasons) else None


def use(fight: Fight, choice: Choice, log: Log) -> None:
    """Spend an item. Any card that it brings or changes may take the helm, even one that is stuck."""
    ship = fight.player
    item, before = carried(ship, choice.what), hands.held_cards(ship)
    at, kind = ship.items.index(item), target_kind(item)
    ship.items = ship.items[:at] + ship.items[at + 1 :]
    card = find(before, choice.target) if kind == "card" else None
    log.append(events.ItemUsed(ship.name, fight.round, item.name, choice.target if kind == "enemy" else ""))
    for action in item.do:
        other = fight.ships[choice.target] if kind == "enemy" else None
        enqueue_actions(fight, ship, item.name, (_with_suit(action, choice.target),), other)
    if card:
        # The action that names a card is the first, so the card is still held.
        task, fight.pending = fight.pending[0], fight.pending[1:]
        actions.perform(fight, task, card, log)
        _follow_card(ship, card, before)
    resolve.run_queue(fight, log)
    held = hands.held_cards(ship)
    ship.playable = tuple([each for each in held if each in ship.playable or each not in before])
    revise_plan(fight)


def _follow_card(ship: Combatant, card: Card, before: tuple[Card, ...]) -> None:
    """Leave a card that has been changed where the plan had put it."""
    held, plan = hands.held_cards(ship), ship.plan
    changed = next((each for each in held if each not in before), None)
    if plan and changed and card not in held:
        ship.plan = Plan(
            plan.speed,
            changed if plan.helm == card else plan.helm,
            tuple([job._replace(card=changed) if job.card == card else job for job in plan.jobs]),
            tuple([changed if kept == card else kept for kept in plan.sleeve]),
        )


def _still_open(fight: Fight, job: Job) -> Job | None:
    """Return a job as far as it can still be done."""
    ship = fight.player
    if (job._replace(card=None, aim=""), None) not in stations.jobs(fight, ship, job.station):
        return None
    if job.aim and job.aim not in stations.aims(ship, job.what, fight.ships[job.target]):
        return job._replace(aim="")
    return job


def revise_plan(fight: Fight) -> None:
    """Keep what is still valid of the laid plan, once an item has changed the hand or the ships."""
    ship, plan = fight.player, fight.player.plan
    if plan is None or fight.ending:
        return
    stations.raise_shields(fight, None)
    held = hands.held_cards(ship)
    for card in plan.laid + plan.sleeve:
        if card not in held or (card == plan.helm and card not in planning.helm_cards(ship)):
            plan = plan.without_card(card)
    if availability.why_not_speed(ship, plan.speed):
        plan = plan.with_speed(planning.empty_plan(ship).speed)
    jobs = tuple(filter(None, [_still_open(fight, job) for job in plan.jobs]))
    plan = plan._replace(jobs=jobs, sleeve=plan.sleeve[: max(0, ship.amount("sleeve"))])
    while plan.jobs and planning.most_hands(ship, plan) < 0:
        plan = plan._replace(jobs=plan.jobs[:-1])
    ship.plan = plan


def tried(seen: Fight, choice: Choice, log: Log) -> Fight:
    """Return a copy of a view after an item is used, with no wound rolled and no question asked.

    It draws from the view's own stream, which says nothing of the real order of the deck.
    """
    fight = seen.copy()
    fight.observer = Unrolled()
    use(fight, choice, log)
    fight.observer = None
    return fight


def draws_by_chance(item: Item) -> bool:
    return any(action.kind in ("draw", "redraw") for action in item.do)


class UseItem(ChoiceKind[Fight]):
    verb = Verb.USE

    def offer(self, fight: Fight) -> Offer:
        return dict(uses(fight))

    def odds(self, fight: Fight, choice: Choice) -> ItemOdds:
        seen, log = as_seen(fight, "player"), Log()
        after = tried(seen, choice, log)
        was, ship = seen.player, after.player
        new = tuple([card for card in hands.held_cards(ship) if card not in hands.held_cards(was)])
        drawn = sum([len(event.cards) for event in log if isinstance(event, events.Drew)])
        lucky = draws_by_chance(carried(was, choice.what))
        plan = ship.plan if ship.plan and ship.plan.helm and not after.ending else None
        return ItemOdds(
            () if lucky else faces(new),
            drawn if lucky else 0,
            ship.hull - was.hull,
            tuple([system for system in was.design.systems if ship.works(system) and not was.works(system)]),
            after.hours_gained,
            tuple([each.name for each in seen.fighting() if after.ships[each.name].status != "fighting"]),
            plan_odds(PlanPreview(after), plan) if plan else None,
        )

    def perform(self, fight: Fight, choice: Choice, log: Log) -> None:
        use(fight, choice, log)
