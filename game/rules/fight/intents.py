"""The ships that the player does not fly, in the standard fight: each shows a card and keeps to it."""

from game.rules.cards import Card
from game.rules.design import ENGINES, Design, Gun
from game.rules.event_log import Log, Secret
from game.rules.fight import events, hands, piles, talents, temper, turns
from game.rules.fight.crewing import assign, free_hands
from game.rules.fight.damage import take_out
from game.rules.fight.foiling import foil
from game.rules.fight.gunnery import Shot, line_up, why_not_bearing, why_not_ready
from game.rules.fight.state import Combatant, Fight, Foil, report
from game.rules.fight.triggers import enqueue_actions
from game.rules.intent import Intent
from game.rules.parts import Crew
from game.rules.station_rules import StationRules
from game.rules.tables import RANGES, Speed


def meaning(rules: StationRules, design: Design, stage: int, card: Card) -> Intent:
    """What a card means for a model, in a phase of it."""
    suit = "spade" if card.suit == "joker" else card.suit
    first = design.phases[stage].intents if design.phases else ()
    return next(intent for intent in (*first, *design.intents, *rules.intents) if suit in intent.suits)


def guns_for(ship: Combatant, intent: Intent) -> list[Gun]:
    """The loaded weapons that an intent fires, one for each hand.

    The hands go to the weapons in the order that the intent names them, and then to the heaviest. A beam
    fires last, when the rest have done what they can to soften its target.
    """
    guns = [gun for gun in temper.loaded_guns(ship) if gun.fired_by(intent)] if intent.fires else []
    if len(guns) > 1:
        guns.sort(key=lambda gun: (_place(intent, gun), gun.weapon.family == "beam", -gun.weapon.weight))
    manned = guns[: len(ship.crew) + max(0, ship.amount("actions"))]
    return sorted(manned, key=lambda gun: gun.weapon.family == "beam")


def _place(intent: Intent, gun: Gun) -> int:
    names = (gun.fitting.part.name, gun.weapon.family)
    return next((place for place, name in enumerate(intent.fires) if name in names), len(intent.fires))


def _choose(fight: Fight, ship: Combatant, card: Card) -> Intent:
    rules = fight.rules.stations
    assert rules
    if ship.intent and ship.intent.then and not ship.foiled:
        intent = ship.intent.then
    elif not ship.design.phases and temper.can_leave(ship) and temper.beaten(fight, ship):
        intent = rules.running
    else:
        intent = meaning(rules, ship.design, ship.stage, card)
    spent = ship.called and any(action.kind == "call" for action in intent.do)
    if spent or (intent.fires and not guns_for(ship, intent)):
        if ship.faults and not temper.loaded_guns(ship):
            return rules.mending
        return next(usual for usual in rules.intents if card.suit in (*usual.suits, "joker"))
    return intent


def _target(fight: Fight, ship: Combatant, intent: Intent) -> str:
    """A friend to screen, or an enemy: the one that its temperament picks, or else the nearest to hand."""
    if intent.lends:
        friends = [s for s in fight.fighting() if s.side == ship.side and s is not ship and not s.hidden]
        return max(friends, key=lambda friend: friend.max_hull, default=ship).name
    foes = fight.foes(ship)
    if not foes:
        return ""
    if ship.side == "player":
        foes = [foe for foe in foes if foe.name != fight.goal.target or fight.goal.kind != "capture"]
        return min(foes, key=lambda foe: foe.hull).name if foes else ""
    if any(action.kind in ("plant", "discard", "rank") for action in intent.do):
        return foes[0].name
    ward = next((foe for foe in foes if foe.name == fight.goal.target), None)
    # Without a liking, the suit decides, so that a squad's fire is split between a ward and its guard.
    usual = ward if ward and ship.card and ship.card.suit in ("spade", "club") else foes[0]
    return (temper.prey(fight, ship, foes) or usual).name


def _speed(fight: Fight, ship: Combatant, intent: Intent) -> Speed:
    if ship.ambushed or not ship.works(ENGINES):
        return "slow"
    return "full" if intent.leaves or (intent.then and intent.then.leaves) else ship.design.temperament.speed


def set_intent(fight: Fight, ship: Combatant, card: Card, intent: Intent) -> None:
    """Give a ship a card and its intent, with the speed, target and guns that follow from them."""
    ship.intent, ship.foiled, ship.card = intent, None, card
    talents.refresh(ship)
    hands.set_speed(ship, _speed(fight, ship, intent))
    hands.apply_card(ship, card)
    ship.target = _target(fight, ship, intent)
    ship.volley = tuple([gun.system for gun in guns_for(ship, intent)])


def declare(fight: Fight, ship: Combatant, log: Log) -> None:
    """Turn up a ship's next card, and draw the one after it."""
    piles.draw(fight, ship, 2 - len(ship.hand), log)
    card = ship.hand[0]
    piles.move((card,), ship, "hand", ship, "card")
    set_intent(fight, ship, card, intent := _choose(fight, ship, card))
    seen = ship.side == "player" or (not ship.hidden and hands.sees_cards(fight.player))
    if seen:
        ship.show_intent()
    event = events.Declared(ship.name, fight.round, card.face, intent.name, ship.target)
    log.append(event if seen else Secret(event))


def screen_of(fight: Fight, ship: Combatant, jammed: str = "") -> int:
    """The shields that a ship has from the intents of its side, but for one that is to be jammed.

    A ship that hides screens no other, which would give it away.
    """
    total = 0
    for other in fight.fighting():
        intent = other.intent
        if intent and intent.screens and not other.foiled and other.name != jammed:
            screened = other.target if intent.lends and not other.hidden else other.name
            if screened == ship.name:
                total += intent.screens
    return total


def why_not_carried_out(fight: Fight, ship: Combatant) -> Foil | None:
    """Why a ship's intent would come to nothing, as things stand."""
    intent, target = ship.intent, fight.ships.get(ship.target)
    if ship.foiled or intent is None:
        return ship.foiled
    if intent.leaves and not temper.can_leave(ship):
        return "pinned"
    if (
        intent.reach != "any"
        and target
        and target.card
        and RANGES.index(target.range) > RANGES.index(intent.reach)
    ):
        return "out_of_reach"
    return None


def gunners(ship: Combatant) -> list[tuple[Gun, Crew]]:
    """Each weapon of a ship's intent, with whoever fires it."""
    guns = ship.design.guns
    return assign([guns[system] for system in ship.volley if system in guns], free_hands(ship))


def sequel_shots(fight: Fight, ship: Combatant) -> list[tuple[Gun, Shot]]:
    """The shots of next round's intent, if this one forces it. Their chances suppose a card like the last."""
    if not (ship.intent and (then := ship.intent.then) and ship.card):
        return []
    card, ship = ship.hand[0] if ship.hand else ship.card, ship.copy()
    ship.tags = frozenset()
    set_intent(fight, ship, card, then)
    target = fight.ships.get(ship.target)
    if target is None or ship.range == "out":
        return []
    return [(gun, line_up(ship, gun, target, gunner)) for gun, gunner in gunners(ship)]


def why_not_shot(ship: Combatant, gun: Gun, target: Combatant | None) -> str | None:
    """Why a gun that is to fire at a target cannot."""
    if target is None or target.status != "fighting":
        return "target_gone"
    if target.sheltered:
        return "sheltered"
    return why_not_ready(ship, gun) or why_not_bearing(ship, gun, target)


def step(fight: Fight, ship: Combatant, log: Log) -> bool:
    """Do the next part of a ship's intent: first all but its shots, then one shot. False if none is left."""
    intent, target, done = ship.intent, fight.ships.get(ship.target), ship.steps
    if intent is None or ship.foiled:
        return False
    ship.steps += 1
    if done == 0:
        if how := why_not_carried_out(fight, ship):
            foil(fight, ship, how, log)
        else:
            _begin(fight, ship, intent, target, log)
        return True
    if done > len(manned := gunners(ship)):
        return False
    gun, gunner = manned[done - 1]
    if reason := why_not_shot(ship, gun, target):
        report(log, ship, events.NoShot(ship.name, fight.round, reason, gun.system), gun.system)
    elif target:
        turns.fire(fight, ship, gun.system, target, gunner, log)
        turns.spend_pulses(fight, ship, target, "", log)
    return True


def _begin(fight: Fight, ship: Combatant, intent: Intent, target: Combatant | None, log: Log) -> None:
    # A ship that hides stays hidden for as long as its intents do nothing.
    if ship.volley or intent.do or intent.screens or intent.then or intent.repairs or intent.leaves:
        turns.reveal(fight, ship, log)
    report(log, ship, events.IntentBegun(ship.name, fight.round, intent.name, ship.target))
    if intent.repairs:
        broken = ship.broken()
        systems = turns.by_need(ship, [s for s in broken if s in ship.design.guns] or broken)[:1]
        for system in systems:
            ship.fix(system)
        turns.report_recovery(fight, ship, systems, False, 0, log)
    enqueue_actions(fight, ship, intent.name, intent.do, target)
    if intent.leaves:
        take_out(fight, ship, "gone", log)
