"""What a twist or a level of the ladder does, and the applying of it to a run that is being set up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from game import limits
from game.content.twist_figures import FigureChange, with_figure
from game.rules.abilities import Item, Talent
from game.rules.cards import (
    JOKERS,
    LOW,
    MOST_MARKS,
    SUITS,
    VALUE,
    Card,
    another,
    highest_first,
    is_bad,
    shifted,
)
from game.rules.design import Design
from game.rules.intent import Suit
from game.rules.run.campaign import Campaign, Twist
from game.rules.run.stories import models_named
from game.rules.scenario import Scenario

Kind = Literal["boon", "bane", "trade"]
CardGroup = Literal["all", "highest", "lowest", "low", "high", "face", "spade", "heart", "diamond", "club"]

_LEAST_SCORE = 10
"""The percent below which no twists take the score."""
_LETTERS = {suit: letter for letter, suit in SUITS.items()}


@dataclass(frozen=True)
class ShipChange:
    talents: tuple[Talent, ...] = ()
    hull: int = 100
    """The percent of its hull that the ship keeps."""


@dataclass(frozen=True)
class DeckChange:
    """One change to the starting deck. `DeckChangeForm` explains the fields."""

    add: tuple[Card, ...] = ()
    cards: CardGroup = "all"
    count: int = limits.DECK
    remove: bool = False
    double: bool = False
    mark: Talent | None = None
    rank: int = 0
    suit: Suit | None = None


@dataclass(frozen=True)
class TwistSpec:
    """A twist, or a level of the ladder. `TwistForm` explains the fields."""

    name: str
    text: str
    kind: Kind
    player: ShipChange
    enemies: ShipChange
    bosses: ShipChange
    aces: ShipChange
    deck: tuple[DeckChange, ...]
    items: tuple[Item, ...]
    figures: tuple[FigureChange, ...]
    score: int
    excludes: tuple[str, ...]
    not_for: tuple[str, ...]
    rules: tuple[str, ...]

    @property
    def told(self) -> Twist:
        return Twist(self.name, self.text)

    def clashes(self, other: "TwistSpec") -> bool:
        """Whether either of two twists excludes the other."""
        return other.name in self.excludes or self.name in other.excludes

    def fits(self, ship: str, rules: str = "standard") -> bool:
        """Whether it can be played in a starting ship by a rule set."""
        return ship not in self.not_for and rules in self.rules


def twisted(scenario: Scenario, ladder: Sequence[TwistSpec], twists: Sequence[TwistSpec]) -> Scenario:
    """Return a run with some levels of the ladder and then some twists applied, and recorded in it."""
    if not (specs := (*ladder, *twists)):
        return scenario
    for change in (change for spec in specs for change in spec.figures):
        scenario = with_figure(scenario, change)
    campaign = scenario.campaign
    assert campaign
    score = campaign.difficulty.score * max(_LEAST_SCORE, 100 + sum(spec.score for spec in specs)) // 100
    campaign = replace(
        _with_enemies(campaign, specs),
        difficulty=replace(campaign.difficulty, score=score),
        variant=replace(
            campaign.variant,
            ladder=tuple(spec.told for spec in ladder),
            twists=tuple(spec.told for spec in twists),
        ),
    )
    design = _with_changes(scenario.player.design, [spec.player for spec in specs])
    items = (*scenario.player.items, *(item for spec in specs for item in spec.items))
    if campaign.deck:
        deck = design.deck or (scenario.rules.stations.deck if scenario.rules.stations else ())
        for edit in (edit for spec in specs for edit in spec.deck):
            deck = _edited(deck, edit, campaign.deck.fewest, campaign.deck.most)
            design = replace(design, deck=deck)
    room = campaign.shop.item_room if campaign.shop else 0
    return replace(
        scenario, campaign=campaign, player=replace(scenario.player, design=design, items=items[:room])
    )


def _with_changes(design: Design, changes: Iterable[ShipChange]) -> Design:
    for change in changes:
        if change.talents:
            design = replace(design, traits=(*design.traits, *change.talents))
        if change.hull != 100:
            hull = max(1, min(limits.HULL, design.chassis.hull * change.hull // 100))
            design = replace(design, chassis=replace(design.chassis, hull=hull))
    return design


def _with_enemies(campaign: Campaign, specs: Sequence[TwistSpec]) -> Campaign:
    """Return a campaign with its enemies changed. A ship that comes over to the player is as it was."""
    if all(spec.enemies == spec.bosses == spec.aces == ShipChange() for spec in specs):
        return campaign
    enemies, _ = models_named([s for leg in campaign.legs for s in leg.every_squad], campaign.stories)
    aces = {name for leg in campaign.legs for squad in leg.aces for name in (squad.ships + squad.hidden)[:1]}

    def changed(design: Design) -> Design:
        changes = [spec.enemies for spec in specs]
        changes += [spec.bosses for spec in specs if design.phases]
        changes += [spec.aces for spec in specs if design.name in aces]
        if design.reserve and (reserve := changed(design.reserve)) is not design.reserve:
            design = replace(design, reserve=reserve)
        return _with_changes(design, changes)

    ships = {name: changed(campaign.ships[name]) for name in enemies}
    friends = {name: campaign.friend(name) for name in enemies if ships[name] is not campaign.ships[name]}
    return replace(campaign, ships=campaign.ships | ships, friends=campaign.friends | friends)


def _picked(deck: tuple[Card, ...], change: DeckChange) -> list[Card]:
    """Return the cards that a change acts on. Jokers and bad cards are never among them."""
    cards = [card for card in highest_first(deck) if card.face not in JOKERS and not is_bad(card)]
    match change.cards:
        case "lowest":
            cards.reverse()
        case "low" | "high":
            cards = [card for card in cards if (VALUE[card.face] <= LOW) == (change.cards == "low")]
        case "face":
            cards = [card for card in cards if card.rank in ("J", "Q", "K")]
        case "spade" | "heart" | "diamond" | "club":
            cards = [card for card in cards if card.suit == change.cards]
    return cards[: change.count]


def _altered(card: Card, change: DeckChange) -> Card:
    face = shifted(card.face, change.rank)
    if change.suit:
        face = face[:-1] + _LETTERS[change.suit]
    if change.mark and change.mark not in card.marks and len(card.marks) < MOST_MARKS:
        return Card(face, marks=(*card.marks, change.mark))
    return Card(face, marks=card.marks)


def _edited(deck: tuple[Card, ...], change: DeckChange, fewest: int, most: int) -> tuple[Card, ...]:
    """Return a deck after a change, which stops short of taking it past either limit on its size."""
    picked = _picked(deck, change)
    if change.remove:
        gone = picked[: max(0, len(deck) - fewest)]
        cards = [card for card in deck if card not in gone]
    else:
        cards = [_altered(card, change) if card in picked else card for card in deck]
    joining = [*(_altered(card, change) for card in picked if change.double), *change.add]
    numbered: list[Card] = []
    for card in cards + joining[: max(0, most - len(cards))]:
        numbered.append(another(card.face, numbered, card.marks))
    return tuple(numbered)
