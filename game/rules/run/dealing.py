"""Deals a run its share of the content, so that a save is no larger however much content there is.

A list within its limit is kept whole. A longer one is sampled evenly, so each entry keeps its chance of
being met. Whatever a kept entry names is kept with it, beyond the limits.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.parts import Part
from game.rules.run.campaign import Campaign, DealLimits, Leg
from game.rules.run.stories import Story, models_named
from game.rules.scenario import Scenario

T = TypeVar("T")

_DRAWN_APART = ("opening", "lost", "wreck", "boss")
"""The settings that have a draw of their own. The events of all others share one."""


def dealt(scenario: Scenario, seed: str) -> Scenario:
    """Return a run with only what this seed deals it. Any other scenario, or a dealt one, is unchanged."""
    campaign = scenario.campaign
    if campaign is None or campaign.deal is None:
        return scenario
    limits, dice = campaign.deal, Stream.seeded(seed, "deal")
    legs = _sectors(campaign, limits, dice)
    stories = _stories(campaign, limits, legs, dice)
    enemies, friends = models_named([squad for leg in legs for squad in leg.every_squad], stories)
    models = {*enemies, *friends, *(story.boss for story in stories)}
    share = replace(
        campaign,
        deal=None,
        legs=legs,
        stories=stories,
        ships={name: design for name, design in campaign.ships.items() if name in models},
        friends={name: design for name, design in campaign.friends.items() if name in models},
    )
    return replace(scenario, campaign=_with_goods(share, limits, scenario.player.design, dice))


def _sample(items: Sequence[T], most: int, dice: Stream) -> tuple[T, ...]:
    """Return at most so many of some items, in their order."""
    if len(items) <= most:
        return tuple(items)
    return tuple(items[place] for place in sorted(dice.shuffled(range(len(items)))[:most]))


def _sectors(campaign: Campaign, limits: DealLimits, dice: Stream) -> tuple[Leg, ...]:
    """Return the first sector and those to choose from after it, with their stages numbered from 1."""
    return tuple(
        replace(
            leg,
            stage=stage,
            squads=_sample(leg.squads, limits.squads, dice),
            opening=_sample(leg.opening, limits.squads, dice),
            aces=_sample(leg.aces, limits.squads, dice),
            pickets=_sample(leg.pickets, limits.squads, dice),
            fleet=_sample(leg.fleet, limits.squads, dice),
        )
        for stage, legs in enumerate(campaign.stages, 1)
        for leg in _sample(legs, limits.sectors if stage > 1 else 1, dice)
    )


def _most_events(limits: DealLimits, draw: str, leg: Leg) -> int:
    """Return how many events a sector needs for one of its draws."""
    match draw:
        case "boss":
            # The first boss is shown at once. A later one must not be told from what was dealt.
            return 0 if leg.set_piece else limits.bosses if leg.stage > 1 else 1
        case "opening":
            return 0 if leg.stage > 1 else limits.rare_events
    return limits.rare_events if draw in _DRAWN_APART else limits.events


def _stories(campaign: Campaign, limits: DealLimits, legs: Sequence[Leg], dice: Stream) -> tuple[Story, ...]:
    """Return the events that are named, enough for each draw of each sector, and all their sequels."""
    named = {campaign.opening, campaign.stranded, *(leg.set_piece for leg in legs)}
    kept = [story for story in campaign.stories if story.id in named]
    counts, sequels = Counter[tuple[str, str]](), dict[str, list[Story]]()
    for story in dice.shuffled(story for story in campaign.stories if story.where != "set_piece"):
        homes = [leg for leg in legs if story.belongs(leg.stage, leg.name)]
        draw = story.where if story.where in _DRAWN_APART else "system"
        if story.flag and draw != "boss":
            sequels.setdefault(story.flag, []).extend([story] if homes else [])
        elif any(counts[draw, leg.name] < _most_events(limits, draw, leg) for leg in homes):
            counts.update((draw, leg.name) for leg in homes)
            kept.append(story)
    for story in kept:  # It grows as it is read.
        for change in story.changes:
            kept += sequels.pop(change.flag, [])
    ids = {story.id for story in kept}
    return tuple(story for story in campaign.stories if story.id in ids)


def _named_goods(campaign: Campaign, ship: Design) -> set[str]:
    """Return the goods that a campaign's events and sectors name, and those that the ship starts with."""
    changes = [change for story in campaign.stories for change in story.changes]
    bad = (*campaign.deck.dents, *campaign.deck.summonses) if campaign.deck else ()
    return {
        *(name for change in changes for name in (change.reward, change.also, change.marked)),
        *(name for leg in campaign.legs for name in leg.prizes),
        *(mark.name for card in (*ship.deck, *bad) for mark in card.marks),
        *(owner.name for owner in ship.able),
    }


def _with_goods(campaign: Campaign, limits: DealLimits, ship: Design, dice: Stream) -> Campaign:
    named = _named_goods(campaign, ship)

    def share(goods: dict[str, T], most: int, *shelves: Iterable[str]) -> dict[str, T]:
        drawn = {name for shelf in shelves or [goods] for name in _sample(list(shelf), most, dice)}
        return {name: each for name, each in goods.items() if name in drawn or name in named}

    weapons = [name for name, part in campaign.parts.items() if part.weapon]
    fittings = [name for name, part in campaign.parts.items() if not part.weapon]
    parts = share(campaign.parts, limits.parts, weapons, fittings)
    rare_parts = share(campaign.rare_parts, limits.rare_parts)
    bases = [*parts, *rare_parts, *(fitting.part.name for fitting in ship.fittings)]
    return replace(
        campaign,
        parts=parts,
        rare_parts=rare_parts,
        upgrades=_upgrades(campaign, bases, limits.upgrades, dice),
        talents=share(campaign.talents, limits.talents),
        items=share(campaign.items, limits.items),
        marks=share(campaign.marks, limits.marks, [n for n, m in campaign.marks.items() if not m.harmful]),
    )


def _upgrades(campaign: Campaign, bases: list[str], most: int, dice: Stream) -> dict[str, tuple[Part, ...]]:
    """Return upgrades for the parts named, and for those upgrades in their turn."""
    found: dict[str, tuple[Part, ...]] = {}
    for base in bases:  # It grows as it is read.
        if base in campaign.upgrades and base not in found:
            found[base] = _sample(campaign.upgrades[base], most, dice)
            bases += [part.name for part in found[base]]
    return found
