"""Every stat, tag, count, moment and action that an ability can name, with its wording and what it needs.

A table that leaves one out fails as this module is imported. `words/abilities.py` fills in the wordings.
"""

from dataclasses import dataclass
from typing import Literal, get_args

from game.rules.abilities import Action, ActionKind, Moment
from game.rules.effects import Count, Stat, Tag

Equipment = Literal["fixed", "turret", "laser", "radium", "ordnance", "emp", "beam", "shields"]
ItemTarget = Literal["enemy", "card", "suit"]
Scope = Literal["ship", "card", "hand", "station", "shot"]
"""What a tag tells of: the ship this round, the card that it plays, the hand that held it, the card at a
station, or a shot."""


@dataclass(frozen=True)
class StatInfo:
    wording: str
    needs: Equipment | None = None
    """What it is of no use without."""
    switch: bool = False
    """Whether a second effect on it adds nothing to the first."""


@dataclass(frozen=True)
class TagInfo:
    wording: str
    scope: Scope
    needs: Equipment | None = None


@dataclass(frozen=True)
class CountInfo:
    one: str
    """What is counted, after `for each`; below, after `for every 2`."""
    many: str
    scope: Scope


@dataclass(frozen=True)
class MomentInfo:
    wording: str
    scopes: tuple[Scope, ...]
    """Those of the tags that can hold at it."""
    other: str = ""
    """What to call its other ship; empty if it has none."""
    rolled: bool = False
    """Whether the dice decide if it comes."""
    needs: Equipment | None = None


@dataclass(frozen=True)
class ActionInfo:
    wording: str
    """What the target does."""
    reads: tuple[Literal["amount", "talent", "name", "rounds", "pick", "suit"], ...]
    """The fields of an `Action` that it reads, beside its target."""
    needs: Equipment | None = None
    rolled: bool = False
    """Whether it takes hull outright, and so may set off whatever the dice can."""
    signed: bool = False
    """Whether its amount may be below zero."""


STATS: dict[Stat, StatInfo] = {
    "hit": StatInfo("{n} to hit"),
    "damage": StatInfo("{n} damage"),
    "multiplier": StatInfo("{n}% damage"),
    "exposure": StatInfo("{n}% damage from shots at it"),
    "ac": StatInfo("{n} AC"),
    "shields": StatInfo("{n} to what shields stop", "shields"),
    "piloting": StatInfo("{n} Piloting"),
    "jinx": StatInfo("{minus} to enemy Piloting"),
    "vigor": StatInfo("{n} Vigor"),
    "repair": StatInfo("{n} Repair"),
    "scan": StatInfo("{n} to scan"),
    "maneuver": StatInfo("{n} in maneuvers"),
    "outrun": StatInfo("{n} in a chase"),
    "beam": StatInfo("{n} in a beam's contest", "beam"),
    "cards": StatInfo("{n} card{s} on a Piloting success"),
    "hand": StatInfo("{n} card{s} in the hand"),
    "steady": StatInfo("a failed Piloting check leaves the choice of cards", switch=True),
    "sleeve": StatInfo("{n} place{s} in the sleeve"),
    "primed": StatInfo("a fight starts with {size} card{s} in the sleeve"),
    "initiative": StatInfo("acts {size} rank{s} {sooner}"),
    "closer": StatInfo("{size} range band{s} {closer}"),
    "as_spade": StatInfo("counts as ♠", switch=True),
    "as_heart": StatInfo("counts as ♥", switch=True),
    "as_diamond": StatInfo("counts as ♦", switch=True),
    "immune": StatInfo("no complication", switch=True),
    "worth": StatInfo("{n} to a card's worth"),
    "double": StatInfo("twice the card's worth", switch=True),
    "satisfied": StatInfo("any card is the one wanted (a jam must still beat theirs)", switch=True),
    "dice": StatInfo("{n} damage {dice}"),
    "aim": StatInfo("{n} to hit a system"),
    "jam": StatInfo("the target's intent is jammed", switch=True),
    "sure": StatInfo("no roll is needed", switch=True),
    "weld": StatInfo("mends last round's damage by the card's worth", switch=True),
    "standby": StatInfo("shields hold without a hand", "shields", switch=True),
    "recharge": StatInfo("shields recharge", "shields"),
    "restore": StatInfo("restores {size} offline system{s}"),
    "mend": StatInfo("mends {size} hull"),
    "actions": StatInfo("{n} slot action{s} for the pilot"),
    "pierce": StatInfo("hits pass through shields"),
    "traverse": StatInfo("turrets fire at any enemy", "turret"),
    "gimbal": StatInfo("fixed guns fire without advantage", "fixed", switch=True),
    "reload": StatInfo("shots use no ammunition", "ordnance"),
    "pulse": StatInfo("{n} system{s} for every EMP hit", "emp"),
    "strain": StatInfo("{n} shield strain from a hit", "shields"),
    "lock": StatInfo("{n} to hit from a lock"),
    "softening": StatInfo("{n} wound{s} needed for a capture", "beam"),
    "bay": StatInfo("{n} size{s} to what the beam can capture", "beam"),
    "insight": StatInfo("enemy loadouts are known"),
    "well": StatInfo("{minus} hour{s} to climb a gravity well"),
    "jump_days": StatInfo("{n} day{s} a jump"),
    "misjump": StatInfo("{n} point{s} to the chance of a misjump"),
    "refinery": StatInfo("skimmed fuel is refined", switch=True),
    "markup": StatInfo("{n}% on port prices"),
    "notice": StatInfo("{n} point{s} to the chance that a climb is contested"),
    "salvage": StatInfo("{n}% on bounties and prizes"),
    "hangar": StatInfo("{n} place{s} for an escort", "beam"),
    "patch": StatInfo("{n} hull mended after each fight"),
    "medic": StatInfo("wounds to the ship hurt nobody", switch=True),
    "options": StatInfo("{n} reward{s} to choose from"),
    "bunks": StatInfo("{n} bunk{s}"),
}

TAGS: dict[Tag, TagInfo] = {
    "veteran": TagInfo("for a veteran", "ship"),
    "stations": TagInfo("for your ship", "ship"),
    "wounded": TagInfo("when wounded", "ship"),
    "half_hull": TagInfo("at half hull or less", "ship"),
    "first_round": TagInfo("in round 1", "ship"),
    "new_section": TagInfo("in a section's first round", "ship"),
    "open": TagInfo("in open space", "ship"),
    "asteroids": TagInfo("among asteroids", "ship"),
    "debris": TagInfo("among debris", "ship"),
    "atmosphere": TagInfo("in an atmosphere", "ship"),
    "slow": TagInfo("when slow", "ship"),
    "cruise": TagInfo("at cruise", "ship"),
    "full": TagInfo("at a full run", "ship"),
    "spade": TagInfo("on ♠", "card"),
    "heart": TagInfo("on ♥", "card"),
    "diamond": TagInfo("on ♦", "card"),
    "club": TagInfo("on ♣", "card"),
    "joker": TagInfo("on a joker", "card"),
    "ace": TagInfo("on an ace", "card"),
    "face": TagInfo("on J, Q or K", "card"),
    "at_helm": TagInfo("with this card at the helm", "card"),
    "short": TagInfo("at short range", "card"),
    "medium": TagInfo("at medium range", "card"),
    "long": TagInfo("at long range", "card"),
    "out": TagInfo("out of range", "card"),
    "pair": TagInfo("on one of a pair", "hand"),
    "suited": TagInfo("holding another of the suit", "hand"),
    "streak": TagInfo("on last round's suit", "hand"),
    "one_up": TagInfo("on the rank above last round's", "hand"),
    "sleeved": TagInfo("from the sleeve", "hand"),
    "lowest": TagInfo("on the lowest card", "hand"),
    "stuck": TagInfo("after a failed Piloting check", "hand"),
    "set_pair": TagInfo("with a pair laid", "hand"),
    "set_run": TagInfo("with three in a row laid", "hand"),
    "set_flush": TagInfo("with three of a suit laid", "hand"),
    "wanted": TagInfo("at a station with the card that it wants", "station"),
    "laid_spade": TagInfo("at a station with a ♠", "station"),
    "laid_heart": TagInfo("at a station with a ♥", "station"),
    "laid_diamond": TagInfo("at a station with a ♦", "station"),
    "laid_club": TagInfo("at a station with a ♣", "station"),
    "laid_low": TagInfo("at a station with a 7 or lower", "station"),
    "laid_high": TagInfo("at a station with an 8 or higher", "station"),
    "laid_face": TagInfo("at a station with a J, Q or K", "station"),
    "laid_marked": TagInfo("at a station with a marked card", "station"),
    "laid_bad": TagInfo("at a station with a bad card", "station"),
    "laid_sleeved": TagInfo("at a station with a card from the sleeve", "station"),
    "here": TagInfo("where this card lies", "station"),
    "aimed": TagInfo("with a shot at one system", "shot"),
    "fixed": TagInfo("with fixed guns", "shot", "fixed"),
    "turret": TagInfo("with turrets", "shot", "turret"),
    "laser": TagInfo("with lasers", "shot", "laser"),
    "radium": TagInfo("with radium cannons", "shot", "radium"),
    "ordnance": TagInfo("with torpedoes and missiles", "shot", "ordnance"),
    "emp": TagInfo("with an EMP", "shot", "emp"),
    "beam": TagInfo("with a beam", "shot", "beam"),
    "advantage": TagInfo("with advantage", "shot"),
    "disadvantage": TagInfo("without advantage", "shot"),
    "locked": TagInfo("against a locked target", "shot"),
    "revenge": TagInfo("returning fire", "shot"),
    "target_wounded": TagInfo("against a wounded ship", "shot"),
    "target_half": TagInfo("against a ship that began the round at half hull or less", "shot"),
    "target_fresh": TagInfo("against a ship that began the round unwounded", "shot"),
    "target_jammed": TagInfo("against a jammed ship", "shot"),
    "target_larger": TagInfo("against a larger ship", "shot"),
    "target_smaller": TagInfo("against a smaller ship", "shot"),
    "natural_20": TagInfo("on a natural 20", "shot"),
}

COUNTS: dict[Count, CountInfo] = {
    "spades": CountInfo("♠ laid", "♠ laid", "card"),
    "hearts": CountInfo("♥ laid", "♥ laid", "card"),
    "diamonds": CountInfo("♦ laid", "♦ laid", "card"),
    "clubs": CountInfo("♣ laid", "♣ laid", "card"),
    "helm_suit": CountInfo("card laid of the helm's suit", "cards laid of the helm's suit", "card"),
    "suits": CountInfo("suit laid", "suits laid", "card"),
    "low": CountInfo("7 or lower laid", "cards laid of 7 or lower", "card"),
    "faces": CountInfo("J, Q or K laid", "of J, Q and K laid", "card"),
    "paired": CountInfo("paired card laid", "paired cards laid", "card"),
    "in_row": CountInfo("card in a row of three or more", "cards in a row of three or more", "card"),
    "marked": CountInfo("marked card laid", "marked cards laid", "card"),
    "bad": CountInfo("bad card laid", "bad cards laid", "card"),
    "copies": CountInfo("such card laid", "such cards laid", "card"),
    "from_sleeve": CountInfo("card laid from the sleeve", "cards laid from the sleeve", "hand"),
    "unlaid": CountInfo("card held back", "cards held back", "hand"),
    "unlaid_suit": CountInfo(
        "card of the helm's suit held back", "cards of the helm's suit held back", "hand"
    ),
    "thin": CountInfo("card that the deck is short of 16", "cards that the deck is short of 16", "ship"),
    "thick": CountInfo("card in the deck beyond 16", "cards in the deck beyond 16", "ship"),
    "bad_in_deck": CountInfo("bad card in the deck", "bad cards in the deck", "ship"),
    "escorts": CountInfo("ally", "allies", "ship"),
    "growth": CountInfo("charge", "charges", "ship"),
    "stopped": CountInfo("point stopped", "points stopped", "ship"),
    "hull_left": CountInfo("point of hull that it has", "hull that it has", "ship"),
}

_BEFORE_CARDS: tuple[Scope, ...] = ("ship",)
_IN_TURNS: tuple[Scope, ...] = ("ship", "card", "hand")
_OF_A_SHOT: tuple[Scope, ...] = (*_IN_TURNS, "station", "shot")

MOMENTS: dict[Moment, MomentInfo] = {
    "fight_start": MomentInfo("on entering a fight", _BEFORE_CARDS),
    "round_start": MomentInfo("as a round starts", _BEFORE_CARDS),
    "dealt": MomentInfo("once the hand is dealt", _BEFORE_CARDS),
    "held": MomentInfo("if this card is not laid down", _IN_TURNS),
    "card": MomentInfo("as the cards are shown", _IN_TURNS),
    "turn_start": MomentInfo("as the turn starts", _IN_TURNS),
    "turn_end": MomentInfo("as the turn ends", _IN_TURNS),
    "hit": MomentInfo("on a hit", _OF_A_SHOT, "the target", rolled=True),
    "miss": MomentInfo("on a miss", _OF_A_SHOT, "the target", rolled=True),
    "kill": MomentInfo("on a kill", _OF_A_SHOT, rolled=True),
    "struck": MomentInfo("on being hit", _IN_TURNS, "the attacker", rolled=True),
    "damaged": MomentInfo("on losing hull", _IN_TURNS, "the attacker", rolled=True),
    "wound": MomentInfo("on a wound", _IN_TURNS, "the attacker", rolled=True),
    "blocked": MomentInfo(
        "when shields stop damage", _IN_TURNS, "the attacker", rolled=True, needs="shields"
    ),
    "jam": MomentInfo("on a jam", _IN_TURNS, "the target"),
    "jammed": MomentInfo("on being jammed", _IN_TURNS, "the attacker"),
    "capture": MomentInfo("on a capture", _IN_TURNS, rolled=True, needs="beam"),
    "reshuffle": MomentInfo("when the deck is reshuffled", _BEFORE_CARDS),
}

ACTIONS: dict[ActionKind, ActionInfo] = {
    "draw": ActionInfo("draws {cards}", ("amount",)),
    "discard": ActionInfo("discards {picked}", ("amount", "pick")),
    "mark": ActionInfo("marks {one} with {talent}", ("talent", "pick")),
    "rank": ActionInfo("{raises} {one} by {size} rank{s}", ("amount", "pick"), signed=True),
    "damage": ActionInfo("loses {size} hull", ("amount",), rolled=True),
    "mend": ActionInfo("mends {size} hull", ("amount",)),
    "restore": ActionInfo("restores {size} offline system{s}", ("amount",)),
    "recharge": ActionInfo("recharges its shields", (), "shields"),
    "fire": ActionInfo("fires its best gun again", ()),
    "gain": ActionInfo("gains {talent}{lasting}", ("talent", "rounds")),
    "lose": ActionInfo("loses {name}{lasting}", ("name", "rounds")),
    "plant": ActionInfo("gets {cards} marked {talent} in its next hand", ("amount", "talent")),
    "break": ActionInfo("has {size} system{s} put offline", ("amount",)),
    "call": ActionInfo("calls in its reserve", ()),
    "grow": ActionInfo("gains {size} charge{s}", ("amount",)),
    "redraw": ActionInfo("changes its hand for a new one", ()),
    "dig": ActionInfo("digs out {dug}", ("amount", "suit")),
    "copy": ActionInfo("copies {one}", ("pick",)),
    "jam": ActionInfo("has its intent jammed", ()),
    "repair": ActionInfo("repairs {size} broken system{s}", ("amount",)),
    "climb": ActionInfo("climbs {size} hour{s} of the well", ("amount",)),
}

_TABLES = ((Stat, STATS), (Tag, TAGS), (Count, COUNTS), (Moment, MOMENTS), (ActionKind, ACTIONS))
for _names, _table in _TABLES:
    if _missing := set(get_args(_names)).difference(_table):
        raise NotImplementedError(f"The vocabulary lacks {sorted(_missing)}")

STATION_TAGS = frozenset(tag for tag, info in TAGS.items() if info.scope == "station")
_OF_A_GUN: tuple[Stat, ...] = ("double", "hit", "reload")
GIVEN: dict[str, tuple[Stat, ...]] = {
    **dict.fromkeys(("laser", "radium", "ordnance"), (*_OF_A_GUN, "damage", "dice", "multiplier", "pierce")),
    "emp": (*_OF_A_GUN, "pulse"),
    "beam": (*_OF_A_GUN, "beam"),
    "shields": ("double", "shields"),
    "sensors": ("double", "scan", "jam"),
    "engines": ("double", "maneuver", "outrun", "sure"),
    "damage control": ("double", "repair", "sure", "weld"),
}
"""What each kind of station can give for the card that it wants."""
STATION_STATS = frozenset(
    ("worth", "satisfied", "aim", *(stat for stats in GIVEN.values() for stat in stats))
)
"""The stats that may depend on the card at a station."""

SCALED_STATS: tuple[Stat, ...] = (
    "hit", "damage", "dice", "multiplier", "pierce", "aim", "pulse", "beam", "ac", "shields", "standby",
    "mend", "worth", "satisfied", "initiative", "hand", "piloting", "scan", "maneuver", "outrun", "repair",
    "actions",
)  # fmt: skip
"""The stats whose effects may have `per`."""

SHIP_TAGS = frozenset(tag for tag, info in TAGS.items() if info.scope == "ship")
"""The tags that give away nothing of a ship's cards."""


def item_target(action: Action) -> ItemTarget | None:
    """Return what the player must name for an action of an item, if anything."""
    if action.target == "other":
        return "enemy"
    if action.suit == "choose":
        return "suit"
    chosen = "pick" in ACTIONS[action.kind].reads and action.pick == "choose"
    return "card" if chosen and action.target == "self" else None
