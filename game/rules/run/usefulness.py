"""Whether a talent, a part or a mark can do anything for a ship, and whether it suits what the ship has."""

from collections import Counter
from collections.abc import Callable, Iterator

from game.rules.abilities import Talent, Trigger
from game.rules.cards import JOKERS, LOW, SUITS, VALUE, is_bad
from game.rules.design import Design
from game.rules.effects import Effect
from game.rules.fight.counting import USUAL_DECK, longest_run
from game.rules.parts import Part
from game.rules.tables import RANGES
from game.rules.vocabulary import ACTIONS, MOMENTS, STATS, TAGS

_EDITS = 1
"""The cards by which a deck may fall short of what something asks, since so many are easily got."""

_TO_MEET, _TO_COUNT = 2, 3
"""The cards of a sort without which too few hands hold one, and too few hold enough to be worth counting."""

_THEMES: dict[str, tuple[str, ...]] = {
    **{suit: (suit, f"laid_{suit}", f"{suit}s") for suit in ("spade", "diamond")},
    "heart": ("heart", "laid_heart", "hearts", "blocked", "stopped"),
    "club": ("club", "laid_club", "clubs"),
    "jam": ("jam", "target_jammed"),
    "low": ("low", "laid_low", "long", "lowest", "revenge"),
    "face": ("face", "laid_face", "faces"),
    "ace": ("ace", "joker"),
    "pair": ("pair", "set_pair", "paired", "copy"),
    "row": ("set_run", "in_row", "rank", "one_up"),
    "one suit": ("set_flush", "helm_suit", "streak", "suited", "unlaid_suit"),
    "many suits": ("suits",),
    "thin": ("thin", "reshuffle"),
    "thick": ("thick",),
    "marks": ("marked", "laid_marked", "mark"),
    "sleeve": ("sleeve", "primed", "sleeved", "laid_sleeved", "from_sleeve", "unlaid", "held"),
    "ordnance": ("ordnance", "reload"),
    "capture": ("beam", "softening", "bay", "capture", "hangar", "escorts", "allies"),
    "bad": ("bad", "laid_bad", "bad_in_deck", "plant"),
    "slow": ("slow",),
    "full": ("full",),
    "lock": ("lock", "locked"),
}
"""The words of the vocabulary that ask for the same sort of deck or ship."""
_THEME_OF = {word: theme for theme, words in _THEMES.items() for word in words}
_NEIGHBOURS = {
    "jam": ("club",), "thin": ("marks",), "marks": ("thin",),
    **dict.fromkeys(("spade", "heart", "diamond"), ("one suit",)), "club": ("one suit", "jam"),
}  # fmt: skip
"""The other themes that each one pays off with."""

Ability = Effect | Trigger


def _words(ability: Ability) -> Iterator[tuple[str, int]]:
    """Yield each word of the vocabulary that an ability uses, with how many of it that takes."""
    yield from ((tag, 1) for tag in ability.when)
    if isinstance(ability, Effect):
        yield ability.stat, 1
    else:
        yield ability.on, 1
        yield from ((word, 1) for action in ability.do for word in (action.kind, action.target))
        yield from ((action.suit, 1) for action in ability.do if action.kind == "dig")
    for scaled in (ability,) if isinstance(ability, Effect) else ability.do:
        if scaled.per:
            yield scaled.per, scaled.every


def _needs(ability: Ability) -> set[str]:
    """Return the equipment that an ability is of no use without."""
    needs = {TAGS[tag].needs for tag in ability.when}
    if isinstance(ability, Effect):
        needs.add(STATS[ability.stat].needs)
    else:
        needs |= {MOMENTS[ability.on].needs, ACTIONS[ability.do[0].kind].needs}
    return {need for need in needs if need}


def _equipment(design: Design) -> set[str]:
    aboard = {tag for gun in design.guns.values() for tag in gun.tags}
    return aboard | {"shields"} if design.shields else aboard


def _if_at_least(least: int, cards: int) -> int:
    return cards if cards >= least else 0


def _supply(design: Design) -> dict[str, int]:
    """Return how many of each thing that a word can ask for the ship could have in one round."""
    deck = design.deck
    plain = [card for card in deck if card.face not in JOKERS and not is_bad(card)]
    values, suits = Counter(VALUE[card.face] for card in plain), Counter(card.suit for card in plain)
    owned = {word for owner in design.able for ability in _abilities(owner) for word, _ in _words(ability)}
    bad = sum(map(is_bad, deck)) + ("plant" in owned)
    marked = sum([bool(card.marks) and not is_bad(card) for card in deck]) + ("mark" in owned)
    low = sum([count for value, count in values.items() if value <= LOW])
    reach = max([RANGES.index(gun.weapon.range) + gun.weapon.snapfire for gun in design.guns.values()] or [0])
    places = 1 + len(design.crew) + sum([max(0, e.amount) for e in design.index.get("actions", ())])
    court = sum([values[value] for value in (11, 12, 13)])
    groups = {
        "low laid_low": _if_at_least(_TO_MEET, low),
        "long": _if_at_least(_TO_MEET, low) if reach >= RANGES.index("long") else 0,
        "face laid_face": _if_at_least(_TO_MEET, court),
        "faces": _if_at_least(_TO_COUNT, court),
        "ace": values[14] + len(deck) - len(plain) - sum(map(is_bad, deck)),
        "pair set_pair paired": sum([count for count in values.values() if count > 1]),
        "set_run in_row": int(longest_run(set(values)) >= 3 and places >= 3),
        "set_flush": int(max(suits.values(), default=0) >= 3 and places >= 3),
        "helm_suit": max(suits.values(), default=0),
        "suits": len(suits),
        "marked laid_marked": marked,
        "bad laid_bad": bad,
        "jam target_jammed": int(
            design.sensors is not None and (suits["club"] > 0 or "sensors" in design.wants)
        ),
        "escorts allies": int("beam" in _equipment(design)),
        **{f"{suit} laid_{suit}": _if_at_least(_TO_MEET, suits[suit]) for suit in SUITS.values()},
        **{f"{suit}s": _if_at_least(_TO_COUNT, suits[suit]) for suit in SUITS.values()},
    }
    supply = {word: min(count, places) for words, count in groups.items() for word in words.split()}
    size = len(deck) - USUAL_DECK
    return supply | {"bad_in_deck": bad, "thin": _EDITS - size, "thick": _EDITS + size}


def _abilities(owner: Talent | Part) -> tuple[Ability, ...]:
    return (*owner.effects, *owner.triggers)


def _can_work(design: Design, supply: dict[str, int], ability: Ability) -> bool:
    if not _needs(ability) <= _equipment(design):
        return False
    if isinstance(ability, Trigger):
        first = ability.do[0]
        if (
            first.kind == "gain"
            and first.target == "self"
            and first.talent
            and not is_useful(design, first.talent)
        ):
            return False
    elif STATS[ability.stat].switch:
        others = design.index.get(ability.stat, ())
        if any(other.when <= ability.when and not other.per for other in others):
            return False
    # An effect that jams takes no club to do it.
    asked = [
        (word, least) for word, least in _words(ability) if word != "jam" or isinstance(ability, Trigger)
    ]
    return all(supply.get(word, least) >= least for word, least in asked)


def useful_to(design: Design) -> Callable[[Talent | Part], bool]:
    """Return `is_useful` for one ship. It counts the deck once, however many goods it is asked about."""
    supply = _supply(design) if design.deck else {}

    def can_use(offered: Talent | Part) -> bool:
        chief: tuple[Ability, ...] = (*offered.effects[:1], *offered.triggers[:1])
        return all(_can_work(design, supply, ability) for ability in chief)

    return can_use


def is_useful(design: Design, offered: Talent | Part) -> bool:
    """Whether its first effect and its first trigger are new to the ship, and can work with what it has."""
    return useful_to(design)(offered)


def is_never_manned(design: Design, part: Part, hands: int) -> bool:
    """Whether a gun aboard would stay silent, since each hand has a heavier one that can always fire as far.

    A beam or an EMP cannon has a job of its own, so it is never outdone.
    """
    weapon = part.weapon
    if weapon is None or not weapon.damage.count:
        return False
    others = [gun.weapon for gun in design.guns.values() if not gun.fixed and not gun.weapon.ammo]
    better = [
        other
        for other in others
        if other.damage.mean > weapon.damage.mean and RANGES.index(other.range) >= RANGES.index(weapon.range)
    ]
    return len(better) >= hands


def themes(owner: Talent | Part) -> set[str]:
    """Return the sorts of deck or ship that a talent, a part or a mark asks for."""
    found = {_THEME_OF.get(word) for ability in _abilities(owner) for word, _ in _words(ability)}
    if isinstance(owner, Part):
        if owner.weapon:
            found.add(_THEME_OF.get(owner.weapon.family))
        if want := owner.wants:
            matches = {"helm_rank": "pair", "helm_suit": "one suit"}
            found |= {want.suit, "low" if want.highest <= LOW else None, matches.get(want.match or "")}
    return {theme for theme in found if theme}


def kin(design: Design, offered: Talent | Part) -> list[str]:
    """Return the names of the talents, parts and marks aboard that ask for the same as a new piece."""
    asked, marks = themes(offered), [m for card in design.deck for m in card.marks if not m.harmful]
    owners = [owner for owner in (*design.able, *marks) if owner.name != offered.name]
    return list(dict.fromkeys(owner.name for owner in owners if asked & themes(owner)))


def kindred_to(design: Design) -> Callable[[Talent | Part], bool]:
    """Return the test of whether a piece asks for the same as what a ship has the most pieces for.

    A talent or a part with abilities is a whole piece. A weapon or a kind of mark is half of one.
    """
    marks = {mark.name: mark for card in design.deck for mark in card.marks if not mark.harmful}
    weights = Counter[str]()
    for owner in (*design.able, *marks.values()):
        for theme in themes(owner):
            weights[theme] += 2 if _abilities(owner) and owner.name not in marks else 1
    most = max(weights.values(), default=0)
    leading = {theme for theme, weight in weights.items() if weight >= max(2, most - 1)}
    leading |= {other for theme in leading for other in _NEIGHBOURS.get(theme, ())}
    return lambda offered: not leading.isdisjoint(themes(offered))
