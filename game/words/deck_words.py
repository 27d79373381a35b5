"""The ship's deck in words: its cards and marks, what its stations want of it, and its sets."""

from collections.abc import Iterable

from game.rules.abilities import Talent
from game.rules.cards import Card, highest_first, is_bad
from game.rules.effects import Tag
from game.rules.fight.plan import SetKind
from game.rules.game_state import View
from game.rules.parts import Part
from game.rules.queries import about_deck
from game.rules.queries.about_deck import Deck
from game.rules.station_rules import Want
from game.rules.vocabulary import TAGS
from game.words import abilities, plan, terms, wants

_SUIT_ORDER = list(terms.SUIT_SIGNS)
_MOST_NAMED, _MOST_PIECES = 3, 2
_SORTS: dict[Tag, str] = {
    "wanted": "wanted",
    "laid_spade": "spades",
    "laid_heart": "hearts",
    "laid_diamond": "diamonds",
    "laid_club": "clubs",
    "laid_low": "7 or lower",
    "laid_high": "8 or higher",
    "laid_face": "J, Q or K",
    "laid_marked": "marked",
    "laid_bad": "bad",
}
"""Short names for the sorts of card that a condition may ask for. Any other has its full wording."""


def by_suit(cards: Deck) -> list[list[Card]]:
    """Return the cards of each suit that has any, the highest first."""
    ordered = highest_first(cards)
    return [row for suit in _SUIT_ORDER if (row := [card for card in ordered if card.suit == suit])]


def listed(cards: Deck) -> str:
    """Return a deck by suit and rank, such as `A♠ 7♠ (Gilded) K♥`."""
    return plan.cards(card for row in by_suit(cards) for card in row)


def size(cards: Deck) -> str:
    """Return a count such as `17 cards, 2 marked, 1 bad`."""
    bad = sum(map(is_bad, cards))
    marked = sum(bool(card.marks) for card in cards) - bad
    facts = [
        terms.count(len(cards), "card"),
        f"{marked} marked" if marked else "",
        f"{bad} bad" if bad else "",
    ]
    return ", ".join(filter(None, facts))


def text_of(owner: Talent | Part) -> str:
    """Return what a talent, a mark or a part says of itself, or else its abilities in words."""
    return owner.text or terms.capital(abilities.exactly(owner)) + "."


def marks_among(cards: Deck) -> list[tuple[Talent, list[Card]]]:
    """Return each mark in a deck with the cards that carry it, the harmful ones last."""
    found: dict[str, tuple[Talent, list[Card]]] = {}
    for card in (card for row in by_suit(cards) for card in row):
        for mark in card.marks:
            found.setdefault(mark.name, (mark, []))[1].append(card)
    return sorted(found.values(), key=lambda entry: entry[0].harmful)


def faces(cards: Iterable[Card]) -> str:
    return " ".join(terms.card(card.face) for card in cards)


def wanted_by(view: View, card: Card, others: Deck) -> str:
    """Say in a sentence which stations want a card, in a deck with these others."""
    stations = about_deck.stations_wanting(view, card, others)
    if len(stations) > _MOST_NAMED:
        return f"Wanted by {len(stations)} stations."
    return f"Wanted by {terms.listed(stations)}." if stations else "No station wants it."


def twins(card: Card, cards: Deck) -> str:
    """Say in a sentence which cards of a deck a new one would pair with. It is empty if none."""
    mates = [other for other in highest_first(cards) if other.rank == card.rank != "joker"]
    if len(mates) > _MOST_NAMED:
        return f"Pairs with {len(mates)} of yours."
    return f"Pairs with {faces(mates)}." if mates else ""


def _some(names: list[str]) -> str:
    """List a few names, and count the rest."""
    rest = len(names) - _MOST_PIECES
    return terms.listed([*names[:_MOST_PIECES], f"{rest} more"] if rest > 1 else names)


def serves(view: View, card: Card) -> str:
    """Say in a sentence which talents and parts aboard ask for a card like this. It is empty if none."""
    names = about_deck.pieces_served(view, card)
    return f"Counts for {_some(names)}." if names else ""


def goes_with(view: View, offered: Talent | Part) -> str:
    """Say in a sentence what aboard asks for the same cards as a new piece. It is empty if nothing."""
    names = about_deck.kin(view, offered) if view.rules.stations else []
    return f"Goes with your {_some(names)}." if names else ""


def share(count: int, cards: Deck) -> str:
    return f"{count or 'none'} of {len(cards)} cards"


def how_often_met(view: View, want: Want) -> str:
    """Say in a sentence how well the deck meets a station's want. It is empty if only the round can say."""
    cards = about_deck.deck(view)
    if want.match == "helm_rank":
        return _hands_hold(about_deck.set_chances(view, cards)["pair"], wants.SETS["pair"])
    meeting = about_deck.cards_meeting(view, want)
    return "" if meeting is None else f"It wants {share(len(meeting), cards)}."


def _hands_hold(chance: float, held: str) -> str:
    return f"{terms.percent(chance)} of your hands hold {held}."


def conditions(view: View, owner: Talent | Part) -> list[str]:
    """Say how well the deck meets each thing that a talent or a part asks of it, a sentence each."""
    if view.rules.stations is None:
        return []
    sentences, conditions = [], about_deck.conditions(view, owner)
    for condition in conditions:
        # A suit that is asked of the helm and also of the laid cards is counted once.
        laid = tuple(f"laid_{tag}" for tag in condition.tags)
        if laid and any(other.tags == laid and other.cards == condition.cards for other in conditions):
            continue
        asked = terms.capital(", ".join(_SORTS.get(tag) or TAGS[tag].wording for tag in condition.tags))
        if condition.kind is None:
            sentences.append(f"{asked}: {share(condition.cards, about_deck.deck(view))}.")
        else:
            held = (
                f"{condition.paired} or more paired cards" if condition.paired else wants.SETS[condition.kind]
            )
            sentences.append(_hands_hold(condition.chance, held))
    return sentences


def set_changes(view: View, after: Deck) -> dict[SetKind, tuple[str, str]]:
    """Return the chance of each set in a hand, as it is and as it would be with another deck."""
    now, then = (about_deck.set_chances(view, cards) for cards in (about_deck.deck(view), after))
    return {kind: (terms.percent(now[kind]), terms.percent(then[kind])) for kind in now}


def overview(view: View) -> list[str]:
    """Describe the deck between fights, with what the stations want of it and its chances of a set."""
    cards = about_deck.deck(view)
    lines = [f"Your deck, {size(cards)}: {listed(cards)}."]
    lines += [f"{mark.name}: {text_of(mark)}" for mark, _ in marks_among(cards)]
    for station, want in about_deck.station_wants(view).items():
        meeting = about_deck.cards_meeting(view, want)
        count = "" if meeting is None else f" ({share(len(meeting), cards)})"
        lines.append(
            f"{terms.capital(station)}: wants {wants.want(want)}{count}; gives: {wants.gives(want)}."
        )
    chances = about_deck.set_chances(view, cards).items()
    sets = terms.listed(f"{wants.SETS[kind]} {terms.percent(chance)}" for kind, chance in chances)
    return [*lines, f"In a hand of {about_deck.hand_size(view)}: {sets}."]
