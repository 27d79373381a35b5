"""Draws the goods that rewards and ports offer. None is aboard already, or of no use to the ship."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from game.rules.abilities import Talent
from game.rules.cards import DECK, JOKERS, RANKS, SUITS, VALUE, Card, is_bad
from game.rules.dice import Stream
from game.rules.fight import stations
from game.rules.fight.boosts import satisfies, want_of
from game.rules.game_state import Game
from game.rules.parts import Part
from game.rules.run import goods, yard
from game.rules.run.campaign import DeckRules
from game.rules.run.deck_edits import deck_of
from game.rules.run.pursuit import campaign_of
from game.rules.run.run_state import Reward
from game.rules.run.usefulness import is_never_manned, kindred_to, useful_to

T = TypeVar("T", bound=Talent | Part)

REMOVE = Reward("remove", "remove", 1)
COPY = Reward("copy", "copy", 1)
_STACKED = ("armor", "shields", "engines", "tank")
"""The kinds of part of which a second is as good as the first."""
_PLAIN = tuple(card for card in DECK if card.face not in JOKERS)
_HIGH = 12
"""The rank from which a card with no mark is worth having wherever it goes."""


def _deck_rules(game: Game) -> DeckRules:
    rules = campaign_of(game).deck
    assert rules
    return rules


def is_new(game: Game, reward: Reward) -> bool:
    """Whether some goods are still something that the ship lacks, and could have."""
    design = game.ship.design
    match reward.kind:
        case "talent":
            return all(talent.name != reward.name for talent in design.talents)
        case "upgrade":
            return yard.upgraded(game, reward.name) is not design
    return True


def takeable(game: Game, found: Iterable[Reward], most: int | None = None) -> list[Reward]:
    """Return the goods that the ship has some way to take, or the first so many."""
    return list(islice((reward for reward in found if None in goods.ways(game, reward).values()), most))


def _useful(game: Game, pool: Iterable[T], dice: Stream) -> list[T]:
    """Return what the ship can use, shuffled. Where decks grow, the first suits it if any does."""
    design = game.ship.design
    owned = {owner.name for owner in design.able} | yard.outgrown(game)
    is_useful, is_kindred = useful_to(design), kindred_to(design)
    found: list[T] = [
        each
        for each in dice.shuffled(pool)
        if each.name not in owned and ((isinstance(each, Part) and each.weapon) or is_useful(each))
    ]
    for place, each in enumerate(found if campaign_of(game).deck else ()):
        if is_kindred(each):
            return [each, *found[:place], *found[place + 1 :]]
    return found


def talents(game: Game, dice: Stream) -> list[Reward]:
    campaign = campaign_of(game)
    return [Reward("talent", t.name) for t in _useful(game, campaign.drawn(campaign.talents).values(), dice)]


def rare_parts(game: Game, dice: Stream) -> list[Reward]:
    campaign = campaign_of(game)
    pool = campaign.drawn(campaign.rare_parts).values()
    found = [Reward("part", part.name) for part in _useful(game, pool, dice)]
    return takeable(game, found) if campaign.shop else found


def common_parts(game: Game, dice: Stream) -> list[Part]:
    """Return the parts that a yard might stock. One with a shop leaves out all that would add nothing."""
    campaign, design = campaign_of(game), game.ship.design
    parts = dice.shuffled(campaign.parts.values())
    if campaign.shop is None:
        return parts
    owned = {fitting.part.name for fitting in design.fittings} | yard.outgrown(game)
    berths = [part for part in parts if part.kind in ("cargo", "passengers")]
    berth = next((part for part in berths if part.amount > design.total(part.kind)), None)
    return [
        part
        for part in parts
        if (part.kind in _STACKED or part.name not in owned)
        and (part is berth or part not in berths)
        and takeable(game, [Reward("part", part.name)])
    ]


def _is_worth_fitting(game: Game, upgrade: Part) -> bool:
    """Whether an upgrade is a gun that the crew would fire, or another part that the ship lacks."""
    design = yard.upgraded(game, upgrade.name)
    if upgrade.weapon:
        return not is_never_manned(design, upgrade, yard.shots_a_round(game, design))
    return not yard.is_fitted(game, upgrade)


def upgrades(game: Game, dice: Stream) -> list[Reward]:
    """Return the upgrades of the parts aboard, with one for each part before a second for any."""
    design, known = game.ship.design, campaign_of(game).upgrades
    aboard = dice.shuffled(dict.fromkeys(fitting.part.name for fitting in design.fittings))
    ranked = [
        (place, Reward("upgrade", part.name, to=name))
        for name in aboard
        for place, part in enumerate(dice.shuffled(known.get(name, ())))
        if _is_worth_fitting(game, part)
    ]
    return takeable(game, [reward for _, reward in sorted(ranked, key=lambda entry: entry[0])])


def items(game: Game, dice: Stream) -> list[Reward]:
    campaign, carried = campaign_of(game), {item.name for item in game.ship.items}
    return [Reward("item", n) for n in dice.shuffled(campaign.drawn(campaign.items)) if n not in carried]


def _marks(game: Game, dice: Stream) -> list[Talent]:
    """Return the good marks that the ship can use. Several cards may carry the same one."""
    campaign = campaign_of(game)
    pool = dice.shuffled(campaign.drawn(campaign.marks).values())
    return list(filter(useful_to(game.ship.design), (mark for mark in pool if not mark.harmful)))


def marking(name: str) -> Reward:
    return Reward("mark", name, 1, to=name)


def marks(game: Game, dice: Stream) -> list[Reward]:
    return [marking(mark.name) for mark in _marks(game, dice)]


def _wanted(game: Game) -> list[Card]:
    """Return the faces that the ship's guns and shields want whatever else is laid."""
    ship = game.ship
    names = stations.names(ship) if game.rules.stations else []
    wants = [want_of(ship, name) for name in names if ship.design.part(name)]
    return [card for card in _PLAIN if any(satisfies(want, card, None, None) for want in wants)]


def _plain_cards(game: Game) -> list[Card]:
    return [card for card in deck_of(game) if card.face not in JOKERS and not is_bad(card)]


def ranks(game: Game, dice: Stream) -> list[Reward]:
    """Return edits that set a rank. The more of a rank the deck has, the likelier that is to come first."""
    found = [*(card.rank for card in dice.shuffled(_plain_cards(game))), *dice.shuffled(RANKS[1:])]
    times = _deck_rules(game).reranked
    return [Reward("rank", f"rank {rank}", times, to=rank) for rank in dict.fromkeys(found)]


def suits(game: Game, dice: Stream) -> list[Reward]:
    """Return edits that set a suit, drawn as the ranks are."""
    found = [*(card.suit for card in dice.shuffled(_plain_cards(game))), *SUITS.values()]
    times = _deck_rules(game).resuited
    return takeable(game, [Reward("suit", f"suit {suit}", times, to=suit) for suit in dict.fromkeys(found)])


def edits(game: Game, dice: Stream) -> list[Reward]:
    """Return one edit of each kind that the deck allows."""
    found = [REMOVE, COPY, *marks(game, dice)[:1], *ranks(game, dice)[:1], *suits(game, dice)[:1]]
    return takeable(game, dice.shuffled(found))


def cards(game: Game, dice: Stream, count: int) -> list[Reward]:
    """Return new cards: in turn one that a station wants, one like those in the deck, and any.

    A low card that no station wants always has a mark.
    """
    rules, wanted, own = _deck_rules(game), _wanted(game), _plain_cards(game)
    spare = _marks(game, dice)
    found: dict[str, Reward] = {}
    for number in range(count):
        rank, suit = (dice.pick(own or _PLAIN).rank, dice.pick(own or _PLAIN).suit)
        like = [card for card in _PLAIN if card.rank == rank and card.suit == suit]
        card = dice.pick((wanted or _PLAIN, like, DECK)[number % 3])
        dull = card not in wanted and VALUE[card.face] < _HIGH
        if spare and card.face not in JOKERS and (dice.percent(rules.marked) or dull):
            card = card._replace(marks=(spare.pop(),))
        name = " ".join([card.face, *(mark.name for mark in card.marks)])
        found[name] = Reward("card", name, card=card)
    return takeable(game, found.values())
