"""What the standard fight adds to a view, as JSON data: decks, stations, intents, phases and the plan."""

from functools import lru_cache

from game.protocol.wire import Json, data, pick
from game.rules.abilities import Action, Item
from game.rules.cards import Card, highest_first
from game.rules.effects import Effect
from game.rules.fight import planning, stations
from game.rules.fight.boosts import want_of
from game.rules.fight.item_use import target_kind
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_odds import PlanOdds
from game.rules.fight.state import Combatant, Fight
from game.rules.game_state import View
from game.rules.intent import Intent
from game.rules.ship import Ship
from game.rules.station_rules import Want
from game.words import item_words, threats, wants
from game.words import plan as plan_words


def _cards(cards: tuple[Card, ...]) -> list[str]:
    return [card.id for card in highest_first(cards)]


def _effects(effects: tuple[Effect, ...]) -> Json:
    return {effect.stat: effect.amount for effect in effects}


@lru_cache(maxsize=64)
def _want(want: Want) -> Json:
    terms = pick(want, "suit lowest highest match")
    return terms | {"gives": _effects(want.gives), "text": wants.bargain(want)}


def _action(action: Action) -> Json:
    return pick(action, "kind amount target") | {"talent": action.talent.name if action.talent else None}


@lru_cache(maxsize=64)
def _item(item: Item) -> Json:
    actions = [_action(action) for action in item.do]
    return {"name": item.name, "text": item_words.text(item), "target": target_kind(item), "do": actions}


@lru_cache(maxsize=256)
def _intent(intent: Intent) -> Json:
    return pick(intent, "name reach spoiled_by screens repairs leaves") | {
        "bonus": _effects(intent.effects),
        "do": [_action(action) for action in intent.do],
        "then": _intent(intent.then) if intent.then else None,
        "text": threats.does(intent),
    }


def _phase(ship: Combatant) -> Json | None:
    if not ship.design.phases:
        return None
    phase = ship.design.phases[ship.stage]
    rule = phase.rule.name if phase.rule else None
    return {"name": phase.name, "left": ship.phases_left, "rule": rule, "text": threats.rule(phase)}


def _own(ship: Ship) -> Json:
    """The player's stations and deck. In a fight, the deck is what is left to draw."""
    cards = ship.design.deck
    found: Json = {
        "stations": [{"name": name, "wants": _want(want_of(ship, name))} for name in stations.names(ship)],
        "deck": _cards(cards),
        "items": [_item(item) for item in ship.items],
    }
    if isinstance(ship, Combatant):
        cards = ship.deck + ship.discards + ship.hand + ship.sleeve
        found |= {"deck": _cards(ship.deck), "discards": _cards(ship.discards)}
        if not ship.card:
            found["playable"] = data(planning.helm_cards(ship))
    return found | {"marks": {card.id: [mark.name for mark in card.marks] for card in cards if card.marks}}


def _other(ship: Combatant) -> Json:
    """A view holds an enemy's cards only once it is scanned, and no intent that is face down."""
    known = bool(ship.hand or ship.deck or ship.discards)
    return pick(ship, "target volley foiled lost") | {
        "intent": _intent(ship.intent) if ship.intent and ship.status == "fighting" else None,
        "next_card": ship.hand[0].id if ship.hand else None,
        "deck": _cards(ship.deck) if known else None,
        "discards": _cards(ship.discards) if known else None,
        "boss": _phase(ship),
    }


def _job(job: Job) -> Json:
    return pick(job, "station verb what target card aim")


def plan_data(plan: Plan) -> Json:
    return pick(plan, "speed helm sleeve") | {"jobs": [_job(job) for job in plan.jobs]}


def added(written: Json, view: View) -> Json:
    """Return a view's JSON with the keys of the standard fight, where it has those rules, but no plan."""
    if view.rules.stations is None:
        return written
    found = {"player": written["player"] | _own(view.player), "worths": view.rules.stations.worths}
    if view.fight:
        _, *others = view.fight.ships.values()
        ships = [entry | _other(ship) for entry, ship in zip(written["fight"]["ships"], others, strict=True)]
        found["fight"] = written["fight"] | {"ships": ships, "plan": None, "forecast": None}
    return written | found


def with_plan(written: Json, fight: Fight, plan: Plan, odds: PlanOdds) -> Json:
    """Return a view's JSON with the plan so far, and its forecast."""
    forecast = data(odds) | {"text": " ".join(plan_words.forecast(fight, odds))}
    return written | {"fight": written["fight"] | {"plan": plan_data(plan), "forecast": forecast}}
