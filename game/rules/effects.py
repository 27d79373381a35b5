"""Effects: the standing modifiers of a standard rule, a talent or a rare part.

An effect adds an amount to one stat while all of its tags hold. Stats that read as "whether" are on
when their total is above zero. An effect with `per` adds its amount once for each of something counted.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, cast

Stat = Literal[
    # Added to rolls and figures.
    "hit",
    "damage",
    "multiplier",  # percent on a shot's damage; those of different sources multiply each other
    "ac",
    "shields",  # what working shields stop
    "piloting",
    "jinx",  # taken off the initiative checks of every opponent
    "vigor",
    "repair",
    "scan",
    "maneuver",
    "outrun",
    "beam",  # the beam's opposed check, on either end of it
    # The hand.
    "cards",  # further cards drawn on a successful Piloting check
    "hand",  # further cards dealt in a standard fight
    "steady",  # whether a failed Piloting check still leaves the choice of cards
    "sleeve",  # how many cards the sleeve holds
    "primed",  # cards drawn into the sleeve as a fight starts
    "initiative",  # ranks by which the card acts sooner
    "closer",  # range bands by which the card is nearer
    "as_spade",
    "as_heart",
    "as_diamond",
    "immune",  # whether a club brings no complication
    # Stations.
    "worth",  # of a card at a station
    "double",  # whether that worth counts twice
    "satisfied",  # whether a station takes any card for the one that it wants
    "dice",  # further dice of damage
    "aim",  # to hit, for a shot at one system
    "jam",  # whether the sensors jam their target's intent
    "sure",  # whether a maneuver or a repair needs no roll
    "weld",  # whether damage control mends hull
    "standby",  # whether the shields hold with nobody at them
    # As the ship's turn starts.
    "recharge",  # whether strained shields recover
    "restore",  # offline systems that come back
    "mend",  # hull regained
    "actions",  # further slot actions for the pilot
    # Weapons and sensors.
    "pierce",  # whether a hit passes through shields
    "traverse",  # whether turrets without advantage may fire at any enemy
    "gimbal",  # whether fixed weapons may fire as turrets do
    "reload",  # whether a shot uses no ammunition
    "pulse",  # further systems that an EMP hit disables
    "exposure",  # the percent that is added to the damage of shots at this ship
    "strain",  # what this ship's shields lose to each hit that they meet
    "lock",  # the bonus to hit that a scan gives
    "softening",  # wounds that a target needs before this ship's beam can capture it
    "bay",  # sizes by which the ships that the beam can capture are larger
    "insight",  # whether enemy loadouts are known from the start
    # Travel.
    "well",  # hours of climbing spared
    "jump_days",
    "misjump",  # points on the chances of getting lost and of being displaced
    "refinery",  # whether skimmed fuel is refined
    "markup",  # percent on a port's prices
    # The run.
    "notice",  # points on the chance that a climb is contested
    "salvage",  # percent on bounties and prizes
    "hangar",  # further escorts
    "patch",  # hull regained after a fight
    "medic",  # whether nobody is hurt when the ship is wounded
    "options",  # further rewards to choose from
    "bunks",
]

Tag = Literal[
    # The ship, as the round starts.
    "veteran",
    "stations",  # it is the player's, in a standard fight
    "wounded",
    "half_hull",
    "first_round",
    "new_section",  # a boss's section is in its first round
    "open",
    "asteroids",
    "debris",
    "atmosphere",
    "slow",
    "cruise",
    "full",
    # The card that it plays.
    "spade",
    "heart",
    "diamond",
    "club",
    "joker",
    "ace",
    "face",  # J, Q or K
    "at_helm",  # it has the mark that asks
    "short",
    "medium",
    "long",
    "out",
    "pair",  # another card in hand or sleeve has its rank
    "suited",  # another card in hand or sleeve has its suit
    "streak",  # it has the suit of last round's card
    "one_up",  # it is one rank above last round's card
    "sleeved",  # it comes from the sleeve
    "lowest",  # it is the lowest of several playable cards
    "stuck",  # the Piloting check failed
    "set_pair",  # the sets among the cards laid down
    "set_run",
    "set_flush",
    # The card at a station.
    "wanted",
    "laid_spade",
    "laid_heart",
    "laid_diamond",
    "laid_club",
    "laid_low",  # 7 or lower
    "laid_high",
    "laid_face",
    "laid_marked",  # it has a mark, and none that is harmful
    "laid_bad",
    "laid_sleeved",
    "here",  # it has the mark that asks
    # The shot.
    "aimed",
    "fixed",
    "turret",
    "laser",
    "radium",
    "ordnance",
    "emp",
    "beam",
    "advantage",
    "disadvantage",
    "locked",
    "revenge",  # the target has fired on this ship this round
    "target_wounded",
    "target_half",  # as the round started
    "target_fresh",  # it started the round with no wound
    "target_jammed",
    "target_larger",
    "target_smaller",
    "natural_20",
]

Count = Literal[
    # The cards laid, at the helm and the stations.
    "spades",
    "hearts",
    "diamonds",
    "clubs",
    "helm_suit",
    "suits",
    "low",
    "faces",
    "paired",
    "in_row",  # those of the longest run, if it has three or more
    "marked",
    "bad",
    "copies",  # those with the mark that asks
    "from_sleeve",
    "unlaid",
    "unlaid_suit",  # those of them that have the helm's suit
    # The ship, as the round starts.
    "thin",
    "thick",
    "bad_in_deck",
    "escorts",
    # The fight so far.
    "growth",  # what `grow` has added to the talent or part that asks
    "stopped",  # what shields took off the hit that has just come
    "hull_left",  # that of the ship to which an action is done
]

Tags = frozenset[str]
NO_TAGS: Tags = frozenset()
OWN_CARD: frozenset[Tag] = frozenset(("here", "at_helm"))
"""The tags by which a mark asks where its own card lies."""


@lru_cache(maxsize=2048)
def bound(when: frozenset[Tag], mark: str) -> frozenset[Tag]:
    """Return some tags with, beside each that asks after a mark's own card, one that names the mark."""
    if own := when & OWN_CARD:
        return when.union([cast(Tag, f"{tag} {mark}") for tag in own])
    return when


@dataclass(frozen=True)
class Effect:
    stat: Stat
    amount: int = 1
    when: frozenset[Tag] = frozenset()
    source: str = ""
    """The name under which it is listed among a roll's modifiers; that of its owner if left empty."""
    per: Count | None = None
    every: int = 1
    """With `per`, the amount is added once for every so many."""


EffectIndex = dict[str, tuple[Effect, ...]]


@lru_cache(maxsize=2048)
def _named(name: str, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Return an owner's effects as a ship has them. The expert's many trial designs share these."""
    return tuple(
        [Effect(e.stat, e.amount, bound(e.when, name), e.source or name, e.per, e.every) for e in effects]
    )


def index_effects(owners: Iterable[tuple[str, tuple[Effect, ...]]]) -> EffectIndex:
    """Group the effects of named owners by stat."""
    index: dict[str, list[Effect]] = {}
    for name, effects in owners:
        for effect in _named(name, effects) if effects else ():
            index.setdefault(effect.stat, []).append(effect)
    return {stat: tuple(effects) for stat, effects in index.items()}
