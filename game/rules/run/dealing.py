"""Deals a run its share of the content, so that a save is no larger however much content there is.

A list within its limit is kept whole. A longer one is sampled evenly, so each entry keeps its chance of
being met. Whatever a kept entry names is kept with it, beyond the limits.

A campaign's favoured entries, which are those of packs, have up to half the places of each list. They are
made likelier in play as well: an event gains weight, and any other list keeps fewer of the rest.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.parts import Part
from game.rules.run import stretches
from game.rules.run.campaign import Campaign, DealLimits, Leg
from game.rules.run.stories import Squad, Story, models_named
from game.rules.scenario import Scenario

T = TypeVar("T")

_DRAWN_APART = ("opening", "lost", "wreck", "boss")
"""The settings that have a draw of their own. The events of all others share one."""
_REST_FOR_EACH = 6
"""How many other entries a list keeps for each favoured one, unless that is less than half of them."""
_MOST_BOOST, _MOST_WEIGHT = 4, 100


def dealt(scenario: Scenario, seed: str) -> Scenario:
    """Return a run with only what this seed deals it. Any other scenario, or a dealt one, is unchanged."""
    share, whole = _share(scenario, seed), scenario.campaign
    if not (whole and whole.star_map and share.campaign):
        return share
    dice = Stream.seeded(seed, "stretches")
    return stretches.flown_across(share, stretches.cut(whole.star_map, share.campaign, whole, dice))


def _share(scenario: Scenario, seed: str) -> Scenario:
    campaign = scenario.campaign
    if campaign is None or campaign.deal is None:
        return scenario
    limits, deal = campaign.deal, _Deal(Stream.seeded(seed, "deal"), campaign.favoured)
    legs = _sectors(campaign, limits, deal)
    stories = _stories(campaign, limits, legs, deal)
    enemies, friends = models_named([squad for leg in legs for squad in leg.every_squad], stories)
    models = {*enemies, *friends, *(story.boss for story in stories)}
    share = replace(
        campaign,
        deal=None,
        favoured=frozenset(),
        legs=legs,
        stories=stories,
        ships={name: design for name, design in campaign.ships.items() if name in models},
        friends={name: design for name, design in campaign.friends.items() if name in models},
    )
    return replace(scenario, campaign=_with_goods(share, limits, scenario.player.design, deal))


@dataclass(frozen=True)
class _Deal:
    dice: Stream
    favoured: frozenset[str]

    def sample(self, items: Sequence[T], most: int, name: Callable[[T], str]) -> tuple[T, ...]:
        """Return at most so many of some items, in their order."""
        if len(items) <= most:
            return tuple(items)
        order = self.dice.shuffled(range(len(items)))
        if liked := [place for place in range(len(items)) if name(items[place]) in self.favoured]:
            # An odd place is the favoured entries' half of the time.
            reserved = self.dice.shuffled(liked)[: (most + self.dice.d(2) - 1) // 2]
            order = list(dict.fromkeys((*reserved, *order)))
        return tuple(items[place] for place in sorted(order[:most]))

    def thinned(self, items: Sequence[T], most: int, name: Callable[[T], str]) -> tuple[T, ...]:
        """Return a sample that is shortened, so that its favoured items are a noticeable part of it."""
        if liked := sum(name(item) in self.favoured for item in items):
            most = min(most, max((1 + _REST_FOR_EACH) * liked, min(most, len(items)) // 2))
        return self.sample(items, most, name)


def _sectors(campaign: Campaign, limits: DealLimits, deal: _Deal) -> tuple[Leg, ...]:
    """Return the first sector and those to choose from after it, with their stages numbered from 1."""

    def share(squads: Sequence[Squad]) -> tuple[Squad, ...]:
        return deal.thinned(squads, limits.squads, lambda squad: squad.text)

    return tuple(
        replace(
            leg,
            stage=stage,
            squads=share(leg.squads),
            opening=share(leg.opening),
            aces=share(leg.aces),
            pickets=share(leg.pickets),
            fleet=share(leg.fleet),
        )
        for stage, legs in enumerate(campaign.stages, 1)
        for leg in deal.sample(legs, limits.sectors if stage > 1 else 1, lambda leg: leg.name)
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


def _stories(campaign: Campaign, limits: DealLimits, legs: Sequence[Leg], deal: _Deal) -> tuple[Story, ...]:
    """Return the events that are named, enough for each draw of each sector, and all their sequels."""
    named = {campaign.opening, campaign.stranded, *(leg.set_piece for leg in legs)}
    kept = [story for story in campaign.stories if story.id in named]
    counts, sequels = Counter[tuple[str, str]](), dict[str, list[Story]]()
    order = deal.dice.shuffled(story for story in campaign.stories if story.where != "set_piece")
    for story in _favoured_first(order, limits, legs, deal):
        homes, draw = _homes(story, legs), _draw(story)
        if story.flag and draw != "boss":
            sequels.setdefault(story.flag, []).extend([story] if homes else [])
        elif any(counts[draw, leg.name] < _most_events(limits, draw, leg) for leg in homes):
            counts.update((draw, leg.name) for leg in homes)
            kept.append(story)
    for story in kept:  # It grows as it is read.
        for change in story.changes:
            kept += sequels.pop(change.flag, [])
    ids = {story.id for story in kept}
    drawn = {story.id: story for story in kept if not story.flag and story.where != "set_piece"}
    liked = Counter(_draw(story) for story in drawn.values() if story.id in deal.favoured)

    def weighted(story: Story) -> Story:
        if story.id not in deal.favoured or story.id not in drawn:
            return story
        boost = min(_MOST_BOOST, max(1, limits.events // (2 * liked[_draw(story)])))
        return replace(story, weight=min(_MOST_WEIGHT, story.weight * boost))

    return tuple(weighted(story) for story in campaign.stories if story.id in ids)


def _draw(story: Story) -> str:
    return story.where if story.where in _DRAWN_APART else "system"


def _homes(story: Story, legs: Sequence[Leg]) -> list[Leg]:
    return [leg for leg in legs if story.belongs(leg.stage, leg.name)]


def _favoured_first(order: list[Story], limits: DealLimits, legs: Sequence[Leg], deal: _Deal) -> list[Story]:
    """Return events in the order of their deal, with favoured ones first for half of each draw's places."""
    liked = [story for story in order if story.id in deal.favoured and not story.flag]
    if not liked:
        return order
    counts, first, odd = Counter[tuple[str, str]](), dict[str, Story](), deal.dice.d(2) - 1
    for story in deal.dice.shuffled(liked):
        homes, draw = _homes(story, legs), _draw(story)
        if any(counts[draw, leg.name] < (_most_events(limits, draw, leg) + odd) // 2 for leg in homes):
            counts.update((draw, leg.name) for leg in homes)
            first[story.id] = story
    return [*first.values(), *(story for story in order if story.id not in first)]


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


def _with_goods(campaign: Campaign, limits: DealLimits, ship: Design, deal: _Deal) -> Campaign:
    named = _named_goods(campaign, ship)

    def share(goods: dict[str, T], most: int, *shelves: Iterable[str]) -> dict[str, T]:
        drawn = {name for shelf in shelves or [goods] for name in deal.thinned(list(shelf), most, str)}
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
        upgrades=_upgrades(campaign, bases, limits.upgrades, deal),
        talents=share(campaign.talents, limits.talents),
        items=share(campaign.items, limits.items),
        marks=share(campaign.marks, limits.marks, [n for n, m in campaign.marks.items() if not m.harmful]),
    )


def _upgrades(campaign: Campaign, bases: list[str], most: int, deal: _Deal) -> dict[str, tuple[Part, ...]]:
    """Return upgrades for the parts named, and for those upgrades in their turn."""
    found: dict[str, tuple[Part, ...]] = {}
    for base in bases:  # It grows as it is read.
        if base in campaign.upgrades and base not in found:
            found[base] = deal.sample(campaign.upgrades[base], most, lambda part: part.name)
            bases += [part.name for part in found[base]]
    return found
