"""The plain plan's choice between holding back and laying a card whose mark acts while it is held."""

from math import fsum

from game.rules.cards import Card, is_bad
from game.rules.fight import planning
from game.rules.fight.plan import Plan
from game.rules.fight.plan_preview import PlanPreview, fate_of
from game.rules.fight.state import Fight

_OWN_HULL = 3
"""A point of the player's hull is worth so many of an enemy's."""
_MOST_CARDS = 3


def acts_when_held(card: Card) -> bool:
    """Say whether a card that is not bad has a mark that acts if it is not laid, and takes no hull."""
    if not card.marks or is_bad(card) or planning.is_burden(card):
        return False
    return any(trigger.on == "held" for mark in card.marks for trigger in mark.triggers)


def with_held_cards_weighed(fight: Fight, laid: Plan, plan: Plan) -> Plan:
    """Lay each such card at one of a plan's new jobs, if the round's forecast is better for it."""
    cards = [card for card in planning.free_cards(fight.player, plan) if acts_when_held(card)]
    if not cards:
        return plan
    preview, foes = PlanPreview(fight), fight.foes(fight.player)

    def worth(each: Plan) -> float:
        outcome = preview.of(each)
        dealt = fsum([fate_of(outcome, foe.name).loss for foe in foes])
        return dealt - _OWN_HULL * fate_of(outcome, fight.player.name).loss

    for card in cards[:_MOST_CARDS]:
        fresh = [job for job in plan.jobs if not laid.job(job.station)]
        others = [
            plan.with_jobs([each.with_card(card) if each is job else each for each in plan.jobs])
            for job in fresh
            if not (job.card and planning.is_burden(job.card))
        ]
        manned = [each for each in others if planning.free_hands(fight.player, each) >= 0]
        plan = max([plan, *manned], key=worth)
    return plan
