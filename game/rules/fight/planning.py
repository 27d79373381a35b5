"""The player's side of a standard round: the deal, what a plan may hold, and its commit."""

from game.rules.cards import Card, faces, highest_first, is_bad
from game.rules.choice import Verb
from game.rules.effects import Tags
from game.rules.event_log import Log
from game.rules.fight import (
    availability,
    counting,
    events,
    hands,
    intents,
    next_rank,
    piles,
    stages,
    stations,
    talents,
)
from game.rules.fight.boosts import needs_hand
from game.rules.fight.crewing import slot_actions
from game.rules.fight.plan import Job, Plan, sets
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.triggers import notify, notify_held
from game.rules.vocabulary import SHIP_TAGS

_SPEEDS: Tags = frozenset(("slow", "cruise", "full"))
_HARMS = ("damage", "discard", "break", "lose", "plant")


def empty_plan(ship: Combatant) -> Plan:
    """A plan at cruise, or at a full run if the ship's own rule pays for that and gives its hand back."""
    if availability.why_not_speed(ship, "cruise"):
        return Plan("slow")
    own = (effect for trait in ship.design.traits for effect in trait.effects)
    at_full = {effect.stat for effect in own if effect.amount > 0 and effect.when == {"full"}}
    races = "actions" in at_full and len(at_full) > 1
    return Plan("full" if races and not availability.why_not_speed(ship, "full") else "cruise")


def further_cards(ship: Combatant) -> int:
    """The cards that are dealt beside the pilot's, whatever the checks bring."""
    return len(ship.crew) - 1 + ship.amount("hand")


def least_dealt(ship: Combatant) -> int:
    """The cards of a deal with no raise."""
    return ship.rules.rounds.cards + max(0, further_cards(ship))


def deal(fight: Fight, log: Log) -> None:
    """Turn up every other ship's card, and deal the player's hand at the speed that the ship came in at."""
    ship, ships = fight.player, fight.fighting()
    for other in ships[1:]:
        intents.declare(fight, other, log)
    ship.plan = empty_plan(ship)
    stations.raise_shields(fight, None)
    hands.set_speed(ship, "slow" if ship.ambushed else ship.speed)
    first = piles.draw(fight, ship, fight.rules.rounds.cards, log)
    hands.check_piloting(fight, ship, first, log, further=further_cards(ship))
    ship.tags -= _SPEEDS
    fight.phase, fight.queue = "plan", (ship.name,)
    for each in ships:
        notify(fight, each, "dealt", log)


def helm_cards(ship: Combatant) -> tuple[Card, ...]:
    """The cards that the helm may take, the highest first."""
    held = hands.held_cards(ship)
    if not hands.is_stuck(ship):
        return held
    # A trigger may have taken or changed the pilot's card since the deal.
    return tuple([card for card in held if card in ship.playable]) or held[-1:]


def free_cards(ship: Combatant, plan: Plan) -> list[Card]:
    """The cards that a plan has not placed, the highest first."""
    placed = plan.laid + plan.sleeve
    return [card for card in hands.held_cards(ship) if card not in placed]


def is_burden(card: Card) -> bool:
    """Whether a card does its own ship harm when it is not laid down."""
    if not card.marks:
        return False
    return any(
        mark.harmful or (action.target == "self" and action.kind in _HARMS)
        for mark in card.marks
        for trigger in mark.triggers
        if trigger.on == "held"
        for action in trigger.do
    )


def take_stance(ship: Combatant, plan: Plan) -> None:
    """Give a ship the speed, marks, sets, counts and helm card of a plan. No card is moved."""
    laid = plan.laid
    ship.plan = plan
    hands.set_speed(ship, plan.speed)
    ship.tags = ship.tags.union([f"set_{kind}" for kind in sets(laid)])
    ship.card_counts = counting.of_cards(ship, plan.helm, laid)
    ship.unsleeved = tuple([card.id for card in ship.sleeve])
    if any(card.marks for card in laid):
        talents.refresh(ship, laid)
    if plan.helm:
        hands.apply_card(ship, plan.helm, laid)


def in_force(ship: Combatant, plan: Plan) -> Combatant:
    """A copy of a ship as a plan would leave it."""
    ship = ship.copy()
    take_stance(ship, plan)
    return ship


def _may_change_hands(ship: Combatant, cards: tuple[Card, ...]) -> bool:
    """Whether a ship's slot actions may depend on which of some cards are laid, and where."""
    own = ship.rules.index.get("actions", ()) + ship.design.index.get("actions", ())
    if own and any(effect.per or not effect.when <= SHIP_TAGS for effect in own):
        return True
    return "actions" in [effect.stat for card in cards for mark in card.marks for effect in mark.effects]


def free_hands(ship: Combatant, plan: Plan) -> int:
    """The slot actions that a plan leaves unused; below 0 if it has more jobs than hands."""
    ship = ship.copy()
    if _may_change_hands(ship, plan.laid):
        take_stance(ship, plan)
    else:
        hands.set_speed(ship, plan.speed)
    return len(slot_actions(ship)) - sum([needs_hand(job.verb) for job in plan.jobs])


def cards_with_a_hand(ship: Combatant, plan: Plan) -> list[Card]:
    """The free cards that would bring the hand to work one more station, if a plan has none spare."""
    if not (plan.helm and ship.design.cards_bring_hands) or free_hands(ship, plan) > 0:
        return []
    more = {card: (*plan.jobs, Job(Verb.SHIELD, card=card)) for card in free_cards(ship, plan)}
    return [card for card, jobs in more.items() if free_hands(ship, plan.with_jobs(jobs)) >= 0]


def most_hands(ship: Combatant, plan: Plan) -> int:
    """As `free_hands`, but with every slot action that a card or a set which is still to be laid could add.

    A station is manned before it takes a card, so it is on offer before the card that pays for it is down.
    """
    if not _may_change_hands(ship, held := hands.held_cards(ship)):
        return free_hands(ship, plan)
    own = ship.rules.index.get("actions", ()) + ship.design.index.get("actions", ())
    marked = [e for card in held for mark in card.marks for e in mark.effects if e.stat == "actions"]
    settled, possible, counted = ship.tags | {plan.speed}, set[str](), 0
    for helm in [plan.helm] if plan.helm else helm_cards(ship):
        for jobs in ((), tuple([Job(Verb.SHIELD, card=card) for card in held if card != helm])):
            laid = in_force(ship, Plan(plan.speed, helm, jobs))
            possible |= laid.tags
            scaled = [laid.scaled(e) for e in laid.design.index.get("actions", ()) if e.per]
            counted = max(counted, sum([amount for amount in scaled if amount > 0]))
    sure = [effect for effect in own if effect.when <= settled]
    hoped = [e for e in (*own, *marked) if e.amount > 0 and e not in sure and e.when <= possible]
    further = counted + sum([effect.amount for effect in sure + hoped if not effect.per])
    pilot = max(0, 1 + further - (plan.speed == "full"))
    crew = pilot + len(ship.crew) - 1 if ship.crew else 0
    return crew - sum([needs_hand(job.verb) for job in plan.jobs])


def could_be_manned(ship: Combatant, plan: Plan) -> bool:
    """Whether `most_hands` is at least 0. No card matters if the crew need no help from the pilot."""
    if not _may_change_hands(ship, hands.held_cards(ship)):
        return free_hands(ship, plan) >= 0
    return sum([needs_hand(job.verb) for job in plan.jobs]) < len(ship.crew) or most_hands(ship, plan) >= 0


def sleeve_room(ship: Combatant, plan: Plan) -> int:
    return max(0, ship.amount("sleeve") - len(plan.sleeve))


def kept(ship: Combatant, plan: Plan) -> tuple[Card, ...]:
    """What goes into the sleeve: the cards put there, and the highest other good ones that fit.

    A ship that counts upwards keeps the next rank first.
    """
    return _kept_in_stance(in_force(ship, plan), plan)


def _kept_in_stance(ship: Combatant, plan: Plan) -> tuple[Card, ...]:
    # A talent or a mark may give the sleeve a place for the sake of what is laid.
    if not (room := sleeve_room(ship, plan)):
        return plan.sleeve
    spare = [card for card in free_cards(ship, plan) if not (is_bad(card) or is_burden(card))]
    return (*plan.sleeve, *next_rank.successor_first(ship, plan.helm, spare)[:room])


def lay_down(fight: Fight, plan: Plan, log: Log) -> None:
    """Commit a plan that has a helm card, up to the point at which the stations are worked."""
    ship, helm = fight.player, plan.helm
    assert helm
    take_stance(ship, plan)
    sleeved, keeping, laid = helm in ship.sleeve, _kept_in_stance(ship, plan), plan.laid
    log.append(events.SpeedSet(ship.name, fight.round, plan.speed, ship.velocity))
    piles.move(ship.sleeve, ship, "sleeve", ship, "hand")
    piles.move((helm,), ship, "hand", ship, "card")
    piles.move(laid[1:], ship, "hand", ship, "laid")
    log.append(events.CardPlayed(ship.name, fight.round, helm.face, ship.range, sleeved))
    for kind, cards in sets(laid).items():
        log.append(events.SetMade(ship.name, fight.round, kind, faces(highest_first(cards))))
    for card in ship.hand:
        if card.marks:
            notify_held(fight, ship, card, log)
    if keeping:
        hands.keep(fight, ship, keeping, log)
    hands.discard_hand(fight, ship)
    stages.show_cards(fight, log)
    fight.phase = "stations"
