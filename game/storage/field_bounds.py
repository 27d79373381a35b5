"""What each stored field may hold, so that a stranger's file gets the limits that a scenario does.

A field's bounds apply to every number, text and list inside it, short of other records. A field that is not
listed has those of its kind, and a kind that is not listed has the widest.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from game import limits

_REORDERING = "\u2028-\u202e\u2066-\u2069"
_LINE = re.compile(f"[^\n{_REORDERING}]*")
_PROSE = re.compile(f"[^{_REORDERING}]*")
_COLLECTIONS = frozenset((tuple, list, frozenset, dict))


@dataclass(frozen=True)
class Bounds:
    least: int = -(10**14)
    most: int = 10**14
    fewest: int = 0
    """The items of a list, with `items` the most."""
    items: int = 2 * limits.MAP**2
    characters: int = 4 * limits.NAME
    form: re.Pattern[str] = _LINE

    def fault(self, value: Any) -> str | None:
        """Say what is wrong with a value, as the end of a sentence about it, or return None."""
        kind = type(value)
        if kind is int or kind is float:
            if not self.least <= value <= self.most:
                return f"is {value:,}, and must be from {self.least:,} to {self.most:,}"
        elif kind is str:
            if len(value) > self.characters:
                return f"is longer than {self.characters:,} characters"
            if not self.form.fullmatch(value):
                return f"cannot be {value[:40]!a}"
        elif kind in _COLLECTIONS:
            if not self.fewest <= len(value) <= self.items:
                return f"has {len(value):,} items, and must have from {self.fewest} to {self.items:,}"
            for item in (*value, *value.values()) if kind is dict else value:
                if fault := self.fault(item):
                    return fault
        return None


_FIGURE = Bounds(0, 10_000, items=limits.DEFINITIONS)
_SIGNED = replace(_FIGURE, least=-10_000)
_POSITIVE = replace(_FIGURE, least=1, fewest=1)
_COUNT = Bounds(0, 100)
_SOME = Bounds(1, 100, fewest=1)
_MODIFIER = Bounds(-limits.BONUS, limits.BONUS)
_MONEY = Bounds(0, limits.NUMBER)
_HULL = Bounds(0, limits.HULL)
_DIE = Bounds(2, limits.SIDES)
_ROUND = Bounds(0, 1000)
_SIZE = Bounds(1, limits.MAP)
_NAME = Bounds(characters=limits.NAME)
_TEXT = Bounds(characters=2 * limits.TEXT, form=_PROSE)
_SEED = Bounds(characters=limits.SEED, form=re.compile("[^\n]*"))
_HEX = Bounds(form=re.compile("(?:[0-9]{4})?"))
_CARDS = Bounds(items=2 * limits.DECK, form=re.compile("(?:[2-9JQKA]|10)[CDHS]|[RB]J"))
_EFFECTS = Bounds(items=limits.EFFECTS)
_TRIGGERS = Bounds(items=limits.TRIGGERS)
_SHIPS = Bounds(items=limits.SHIPS_IN_ENCOUNTER)
_WITH_PLAYER = Bounds(items=2 * (limits.SHIPS_IN_ENCOUNTER + 1))
"""Each ship may call in a reserve."""
_INTENTS = Bounds(items=4)
_GUNS = Bounds(items=limits.WEAPONS)
_HAND = Bounds(items=20)
_LISTS = Bounds(items=10 * limits.DEFINITIONS)
_SOME_OF = replace(_LISTS, fewest=1)

_ITEMS = Bounds(items=100)
_REWARDS = Bounds(characters=limits.NAME, items=100, form=re.compile(f"[^\n{_REORDERING}]+"))

_SHIP = {"hull": _HULL, "items": _ITEMS, "scars": Bounds(0, 100_000)}
_SQUAD = {"ships hidden late allies": _SHIPS, "": _FIGURE}
_CHANGE = {
    "credits": Bounds(-limits.NUMBER, limits.NUMBER),
    "experience fuel": Bounds(-100, 100),
    "cards": replace(_CARDS, items=10),
    "": _SIGNED,
}
_SCENES = Bounds(0, 10_000, items=10_000)
_RUN = {
    "leg fork": _COUNT,
    "met": _TEXT,
    "visited climbed markets sites": _HEX,
    "escorts prizes rewards contracts guards_ahead": _SHIPS,
    "guard": _NAME,
    "owed": _REWARDS,
    "bought": _MONEY,
}

_EVERYWHERE = {
    "card hand": _CARDS,
    "text briefing note": _TEXT,
    "seed": _SEED,
    "round": _ROUND,
    "hull": Bounds(-10_000, 10_000),
}
"""By field, where its kind says nothing of it."""

_BY_KIND: dict[str, dict[str, Bounds]] = {
    # Content. Several fields may share a line, and "" stands for a kind's other fields.
    "Scenario": {
        "name": _NAME,
        "credits": _MONEY,
        "encounters": Bounds(items=limits.ENCOUNTERS),
        "bonuses": Bounds(items=2),
        "start": _HEX,
        "endings": replace(_TEXT, items=limits.DEFINITIONS),
        "hours": _COUNT,
        "days": Bounds(1, 100 * limits.DAYS),
        "": _FIGURE,
    },
    "Encounter": {
        "enemies": replace(_SHIPS, fewest=1),
        "allies": _SHIPS,
        "at": _HEX,
        "hours": _COUNT,
        "rounds": _SOME,
        "cards": _CARDS,
    },
    "Entry": {
        "hull": replace(_HULL, least=1),
        "arrives": _SOME,
        "cards": _CARDS,
        "": Bounds(items=limits.SLOTS),
    },
    "Plot": {"acts": Bounds(fewest=1, items=limits.ACTS), "scenes": _SCENES, "purse": _MONEY},
    "Act": {"goals": Bounds(fewest=1, items=limits.GOALS)},
    "Scene": {"at": _HEX, "": _FIGURE},
    "Stall": {"goods": Bounds(items=2 * limits.STOCK)},
    "Bonus": {"": _MONEY},
    "Hint": {"at": _HEX, "": _FIGURE},
    "Design": {
        "fittings": Bounds(items=limits.SLOTS),
        "crew": Bounds(items=limits.CREW),
        "traits": _EFFECTS,
        "deck": Bounds(items=limits.DECK),
        "intents": _INTENTS,
        "phases": Bounds(items=limits.PHASES),
        "own_fields": Bounds(items=20),
        "art": Bounds(characters=limits.NAME + (limits.ART + 1) * limits.ART, form=_PROSE),
    },
    "Chassis": {
        "hull": replace(_HULL, least=1),
        "slots engine_slots": Bounds(1, limits.SLOTS),
        "agility sensors": _MODIFIER,
        "vigor": _DIE,
        "size": _COUNT,
        "": _MONEY,
    },
    "Part": {
        "slots": Bounds(0, limits.SLOTS),
        "amount": _COUNT,
        "effects": _EFFECTS,
        "triggers": _TRIGGERS,
        "price": _MONEY,
    },
    "Weapon": {"to_hit": _MODIFIER, "disables": _COUNT, "ammo_price": _MONEY, "": _FIGURE},
    "Dice": {"count": _COUNT, "sides": _DIE},
    "Crew": {"dex mnd": Bounds(-1000, 1000), "piloting repair": _DIE, "talents": _EFFECTS, "": _MONEY},
    "Talent": {"effects": _EFFECTS, "triggers": _TRIGGERS},
    "Trigger": {"do": Bounds(fewest=1, items=limits.ACTIONS), "every": _SOME, "limit": _COUNT},
    "Action": {"amount": _MODIFIER, "rounds": _COUNT, "every": _SOME},
    "Item": {"name": _NAME, "do": Bounds(fewest=1, items=limits.ACTIONS), "price": _MONEY},
    "Card": {"face": _CARDS, "copy": _POSITIVE},
    "Effect": {"amount": _MODIFIER, "every": _SOME},
    "Want": {"gives": _EFFECTS, "lowest highest": Bounds(2, 14)},
    "Intent": {
        "name": _NAME,
        "suits": _INTENTS,
        "fires": _GUNS,
        "effects": _EFFECTS,
        "spoiled_by": _HULL,
        "screens": _COUNT,
        "do": Bounds(items=limits.ACTIONS),
    },
    "BossPhase": {"name": _NAME, "intents": _INTENTS},
    "Temperament": {"foresight": _COUNT, "": _FIGURE},
    "Sector": {
        "size": _SIZE,
        "systems": Bounds(items=limits.MAP**2),
        "origin": Bounds(-1000, 1000),
        "turn": Bounds(0, 5),
    },
    "Stretch": {"start end": _HEX},
    "SectorPlan": {"size": _SIZE, "names": _SOME_OF, "systems": Bounds(items=limits.MAP**2), "": _COUNT},
    "System": {"hex": _HEX, "markup": Bounds(-90, 1000)},
    # The tables.
    "Rules": {"effects triggers": Bounds(items=limits.DEFINITIONS)},
    "ShipRules": {
        "lowest_die": _DIE,
        "agility_dice most_wounds": _SOME,
        "plates_per_agility": _COUNT,
        "": _MODIFIER,
    },
    "RoundRules": {
        "speeds parting longest": _SOME,
        "cards": Bounds(1, 10),
        "crowd": Bounds(2, 26),
        "": _MODIFIER,
    },
    "TurnRules": {"lead_to_escape": _SOME, "surrender_wounds": _FIGURE, "": _MODIFIER},
    "StationRules": {
        "worths aimed_rounds": Bounds(0, 100, items=20),
        "wants": Bounds(items=20),
        "most_cards": Bounds(3, 9),
        "most_welded boss_pulses": _FIGURE,
        "deck other_deck": Bounds(fewest=1, items=limits.DECK),
        "intents": _INTENTS,
        "": _MODIFIER,
    },
    "Club": {"": _MODIFIER},
    "TravelRules": {
        "leaps scatters scatter_die": Bounds(1, 10, fewest=1),
        "well_hours": _SOME,
        "drifting_days": Bounds(1, 1000),
        "": _COUNT,
    },
    "Leap": {"displaced": Bounds(0, 10), "": _COUNT},
    "PortRules": {"": _POSITIVE},
    # The run.
    "Campaign": {"legs": _COUNT, "chassis": _SOME_OF, "": _LISTS},
    "Difficulty": {"enemy_dex": _MODIFIER, "head_start": _SIGNED, "": _FIGURE},
    "Variant": {"daily star_map": _NAME, "": _COUNT},
    "Leg": {"size": _SIZE, "pace": _POSITIVE, "purse": _MONEY, "prizes": _COUNT, "": _FIGURE},
    "PursuitRules": {"near": _SOME, "": _FIGURE},
    "FightRules": {"rewards escorts": _COUNT, "bounty": _MONEY, "": _FIGURE},
    "CrewRules": {"level pilot_gains gains": _POSITIVE, "dex mnd": _MODIFIER, "bunks": _COUNT, "": _FIGURE},
    "MarketRules": {
        "markups": Bounds(-90, 1000, 1),
        "weapons parts rare recruits contracts": _COUNT,
        "": _FIGURE,
    },
    "DeckRules": {
        "fewest most": Bounds(1, limits.DECK),
        "dents summonses": _SOME_OF,
        "reranked resuited purge_days": _SOME,
        "skip": _MONEY,
        "": _COUNT,
    },
    "ShopRules": {"prices rising": _MONEY, "": _COUNT},
    "DealLimits": {"": _POSITIVE},
    "ScoreRules": {"credits_a_point": _POSITIVE, "": _MONEY},
    "Names": {"": _SOME_OF},
    "Story": {"options weight": _SOME, "": _FIGURE},
    "Option": {"price": _MONEY, "": _FIGURE},
    "Squad": _SQUAD,
    "Battle": _SQUAD,
    "Change": _CHANGE,
    "Result": _CHANGE,
    # A game in progress.
    "Stream": {"state": Bounds(0, 2**64)},
    "Voyage": {
        "at destination": _HEX,
        "route": replace(_HEX, items=10**6),
        "refined unrefined passengers hours": Bounds(0, 10**6),
        "day hungry_days airless_days": Bounds(0, 10**7),
    },
    "Tally": {"": _MONEY},
    "Outcome": {"stars": Bounds(0, 3), "bonuses": Bounds(items=2)},
    "Ship": _SHIP,
    "Combatant": _SHIP
    | {
        "stack deck discards playable sleeve": _CARDS,
        "changes counts uses uses_this_round queued": Bounds(0, 10**6),
        "lead wounds_taken held locks disabled steps": _FIGURE,
        "laid unsleeved": _HAND,
        "round_counts card_counts growth": Bounds(0, 1000),
        "volley": _GUNS,
        "barrier lost lost_before welded": Bounds(0, 10**8),
        "stage": Bounds(0, limits.PHASES),
    },
    "Plan": {"jobs": Bounds(items=limits.WEAPONS + 4), "sleeve": _HAND},
    "intent": {"intent": _NAME},
    "set": {"cards": _CARDS},
    "grew": {"charges": _SIGNED},
    "item_used": {"item": _NAME},
    "hours_gained": {"hours": _MODIFIER},
    "rewarded": {"price": Bounds(0)},
    "deck_changed": {"was": _CARDS, "marks": replace(_NAME, items=10)},
    "planted": {"mark": _NAME},
    "phase": {"phase": _NAME, "left": Bounds(0, limits.PHASES)},
    "Fight": {
        "ships": replace(_WITH_PLAYER, fewest=1),
        "queue": _WITH_PLAYER,
        "deck discards": _CARDS,
        "limit": _SOME,
        "pending": Bounds(items=10**5),
        "hours_gained": _FIGURE,
    },
    "Run": _RUN,
    "PlotState": _RUN | {"stakes": _NAME, "goals_met": _COUNT, "done played_here scene": _SCENES},
    "Site": {"prizes": _REWARDS, "squad": _TEXT, "story": _NAME},
    "Reward": {"amount": _MONEY, "to": _NAME, "price": Bounds(0, 10 * limits.NUMBER)},
    "Escort": {"hull": _HULL},
    "Contract": {"to": _HEX, "size": _FIGURE},
    "Market": {"": _COUNT},
    "TraitRoll": {"die": _DIE},
    # What is kept beside it.
    "Notes": {"route": Bounds(items=10**6), "latest": _MONEY},
    "Finish": {
        "title ship": _NAME,
        "ending": _TEXT,
        "stars": Bounds(0, 3),
        "day decisions": _MONEY,
        "ended": Bounds(0, 10**10),
        "level": _COUNT,
    },
    "Header": {"moves": Bounds(items=10**6)},
}


def set_bounds(kind: str, field: str, limit: Bounds) -> None:
    """Add bounds that come from the rules, which this module must not import: listing saves loads it."""
    _BY_KIND[kind][field] = limit


def bounds(kind: str, field: str) -> Bounds:
    own = _BY_KIND.get(kind, {})
    listed = (
        found for table in (own, _EVERYWHERE) for names, found in table.items() if field in names.split()
    )
    return next(listed, None) or own.get("", Bounds())


def _ships(encounter: Any) -> int:
    return len(encounter.enemies) + len(encounter.allies)


TOTALS: dict[str, tuple[str, Callable[[Any], int], int]] = {
    "Scenario": ("ships", lambda scenario: sum(map(_ships, scenario.encounters)), limits.SHIPS),
    "Encounter": ("ships", _ships, limits.SHIPS_IN_ENCOUNTER),
    "Design": ("weapons", lambda design: sum(bool(f.part.weapon) for f in design.fittings), limits.WEAPONS),
}
"""The limits that span several fields: by kind, what is counted, how, and the most that there may be."""
