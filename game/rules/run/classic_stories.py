"""Narrows a campaign's events and sectors to what can happen with no deck and no items."""

from dataclasses import replace
from typing import TypeVar

from game.rules.classic_fit import suits_classic
from game.rules.run.campaign import Campaign, Leg
from game.rules.run.stories import Change, Option, Result, Squad, Story, models_named

C = TypeVar("C", bound=Change)

CLASSIC_KINDS = ("any", "talent", "rare", "upgrade")
"""The kinds of reward that need neither."""
_DECK_NEEDS = ("bad_card", "marked_card", "item")


def _rewards(campaign: Campaign) -> set[str]:
    return {*CLASSIC_KINDS, *campaign.talents, *campaign.parts, *campaign.rare_parts}


class _Narrower:
    def __init__(self, campaign: Campaign) -> None:
        self._rewards = _rewards(campaign)
        self._models = campaign.ships.keys()

    def _suits(self, change: Change) -> bool:
        """Say whether a change costs nothing of the deck or the items, and keeps a reward if it had any."""
        if change.cards or change.deck not in (None, "cleansed") or change.ship == "emptied":
            return False
        pays = change.reward or change.deck
        return not pays or not self._rewards.isdisjoint((change.reward, change.also))

    def _change(self, change: C) -> C:
        reward, also, *_ = *(name for name in (change.reward, change.also) if name in self._rewards), "", ""
        return replace(change, reward=reward, also=also, deck=None)

    def _result(self, result: Result) -> Result:
        if battle := result.battle:
            beaten = battle.beaten and self._change(battle.beaten)
            battle = replace(
                battle, won=self._change(battle.won), beaten=beaten, lost=self._change(battle.lost)
            )
        return replace(self._change(result), battle=battle)

    def _is_possible(self, story: Story, option: Option) -> bool:
        alone = replace(story, options=(option,))
        enemies, friends = models_named((), [alone])
        return (
            option.needs not in _DECK_NEEDS
            and all(map(self._suits, alone.changes))
            and self._models >= {*enemies, *friends}
        )

    def story(self, story: Story) -> Story | None:
        """Return an event with its possible options, or None if they leave no choice that is always open."""
        options = tuple(
            replace(o, then=self._result(o.then), otherwise=o.otherwise and self._result(o.otherwise))
            for o in story.options
            if self._is_possible(story, o)
        )
        if story.needs in _DECK_NEEDS or len(options) < min(2, len(story.options)):
            return None
        last = options[-1]
        if last.needs or last.flag or last.price or last.rations or last.loads:
            return None
        return replace(story, options=options)


def classic_stories(campaign: Campaign) -> tuple[Story, ...]:
    """Return the events that suit a campaign's ships and goods, less the sequels that nothing leads to."""
    stories = list(filter(None, map(_Narrower(campaign).story, campaign.stories)))
    while True:
        flags = {"", *(change.flag for story in stories for change in story.changes)}
        reached = [story for story in stories if story.flag in flags]
        if len(reached) == len(stories):
            return tuple(stories)
        stories = reached


def classic_legs(campaign: Campaign) -> Campaign:
    """Return a campaign whose ships, goods and events are narrowed, with what is left of its sectors."""
    rewards = _rewards(campaign)

    def flying(squads: tuple[Squad, ...]) -> tuple[Squad, ...]:
        return tuple(each for each in squads if campaign.ships.keys() >= set(models_named([each], ())[0]))

    def narrowed(leg: Leg) -> Leg:
        return replace(
            leg,
            squads=flying(leg.squads),
            opening=flying(leg.opening),
            aces=flying(leg.aces),
            pickets=flying(leg.pickets),
            fleet=flying(leg.fleet),
            prizes={kind: weight for kind, weight in leg.prizes.items() if kind in rewards},
        )

    passable = {story.id: story for story in campaign.stories if story.is_passable}
    bosses = [story for story in passable.values() if story.where == "boss"]
    legs = [
        leg
        for stage, each in enumerate(campaign.stages, 1)
        for leg in map(narrowed, each)
        if leg.squads and leg.fleet and (leg.rule is None or suits_classic(leg.rule))
        if (leg.set_piece in passable if leg.set_piece else any(b.belongs(stage, leg.name) for b in bosses))
    ]
    shop = campaign.shop
    if shop:
        shop = replace(shop, preparing={kind: n for kind, n in shop.preparing.items() if kind in rewards})
    stories = tuple(story for story in campaign.stories if story.where != "boss" or story.id in passable)
    return replace(campaign, legs=tuple(legs), stories=stories, shop=shop)
