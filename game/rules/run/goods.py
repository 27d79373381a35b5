"""What a reward or a port's ware does: the ways in which it can be taken, and the ship that results.

A way is the `target` of the choice: the card to edit, the parts to sell for room, or the item to drop. It is
empty where nothing more has to be said.
"""

from dataclasses import replace

from game.rules.cards import find
from game.rules.design import Design
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run import crew, deck_edits, swaps, yard
from game.rules.run.deck_edits import EDITS, deck_of
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.run.run_events import Rewarded
from game.rules.run.run_state import Reward


def ways(game: Game, goods: Reward) -> dict[str, str | None]:
    """Return each way to take some goods, with the reason for any that is closed."""
    match goods.kind:
        case "part":
            return swaps.ways_to_fit(game, goods.name)
        case "upgrade":
            return {"": yard.why_not_hold(yard.upgraded(game, goods.name))}
        case "item" if len(game.ship.items) >= item_room(game):
            others = [item.name for item in game.ship.items if item.name != goods.name]
            return dict.fromkeys(others) or {"": "no_room"}
        case "card":
            return {"": deck_edits.why_not_resize(game, 1)}
        case "copy" if reason := deck_edits.why_not_resize(game, 1):
            return {"": reason}
        case "remove":
            return {c.id: deck_edits.why_not_remove(game, c) for c in deck_edits.candidates(game, goods)}
        case kind if kind in EDITS:
            return {card.id: None for card in deck_edits.candidates(game, goods)}
    return {"": None}


def item_room(game: Game) -> int:
    shop = campaign_of(game).shop
    return shop.item_room if shop else 0


def design_after(game: Game, goods: Reward, way: str) -> Design:
    """Return the ship's design once some goods are taken. A talent is counted as the ship's own."""
    design = game.ship.design
    match goods.kind:
        case "talent":
            return replace(design, traits=(*design.traits, campaign_of(game).talents[goods.name]))
        case "part":
            return swaps.with_swap(game, goods.name, way)
        case "upgrade":
            return yard.upgraded(game, goods.name)
        case "card" if goods.card:
            return replace(design, deck=deck_edits.renumbered((*deck_of(game), goods.card)))
        case kind if kind in EDITS:
            return replace(design, deck=deck_edits.edited(game, goods, find(deck_of(game), way)))
    return design


def grant(game: Game, goods: Reward, way: str, price: int, log: Log) -> None:
    """Give the ship some goods, and take their price."""
    campaign, ship = campaign_of(game), game.ship
    who = crew.next_learner(game).name if goods.kind == "talent" else ""
    game.voyage.credits -= price
    log.append(Rewarded(goods.kind, goods.name, goods.amount, who, way, price))
    match goods.kind:
        case "talent":
            crew.teach(game, campaign.talents[goods.name])
        case "part":
            swaps.fit(game, goods.name, way, log)
        case "upgrade":
            yard.rebuild(game, yard.upgraded(game, goods.name))
        case "item":
            names = [item.name for item in ship.items]
            dropped = names.index(way) if way else len(names)
            ship.items = (*ship.items[:dropped], *ship.items[dropped + 1 :], campaign.items[goods.name])
        case "card" if goods.card:
            deck_edits.add(game, goods.card.face, goods.card.marks, log)
        case "credits":
            game.voyage.credits += goods.amount
        case "repairs":
            ship.hull, ship.faults = min(ship.max_hull, ship.hull + goods.amount), {}
        case "delay":
            run_of(game).fleet_day += goods.amount
        case _:
            deck_edits.apply_edit(game, goods, find(deck_of(game), way), log)


def remainder(game: Game, goods: Reward) -> Reward | None:
    """Return what is left of an edit that is good for several cards, once one of them is done."""
    left = replace(goods, amount=goods.amount - 1)
    return left if goods.kind in EDITS and left.amount > 0 and None in ways(game, left).values() else None
