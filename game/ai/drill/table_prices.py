"""Prices what a drill cannot play, from the figures that `python -m tools.fit_worths` measures."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.ai.drill import measured
from game.ai.drill.panel import SQUAD
from game.ai.drill.station_yields import WORST_FOE
from game.rules.abilities import Action, Talent, Trigger
from game.rules.effects import Stat

PLAYED: frozenset[Stat] = frozenset(
    (
        "hit", "damage", "ac", "shields", "scan", "maneuver", "beam", "initiative", "closer", "as_spade",
        "as_heart", "as_diamond", "immune", "worth", "double", "satisfied", "dice", "jam", "sure", "weld",
        "standby", "mend", "actions", "pierce", "gimbal", "reload", "pulse", "lock", "softening", "traverse",
        "multiplier", "bay",
    )
)  # fmt: skip
"""The stats that the drill gets from the rules' own functions."""
DEALT: frozenset[Stat] = frozenset(("piloting", "cards", "hand", "steady", "sleeve", "primed"))
"""Those that it plays in the deal, as far as they always hold. The table prices the rest of them."""
PLAYED_ACTIONS = frozenset(("damage", "mend", "fire", "gain", "mark", "grow"))
"""Those that it plays when a ship does them for itself."""
_UNMEASURED = 0.25
"""How often a tag holds, or a moment comes, if the table is older than it."""
_MOST_POINTS = 6


def how_often(tag: str) -> float:
    return measured.TAGS.get(tag, _UNMEASURED)


def stat_worth(stat: str, amount: float) -> float:
    return measured.STATS.get(stat, 0.0) * max(-_MOST_POINTS, min(_MOST_POINTS, amount))


def action_worth(kind: str, *, own: bool) -> float:
    """Return the worth of one point of an action in every round, done to the ship itself or to one enemy."""
    return measured.ACTIONS.get(kind, (0.0, 0.0))[not own]


def rate(trigger: Trigger, moments: Mapping[str, float], share: float) -> float:
    """Return the times a round that a trigger acts, if its tags hold for this share of its moments."""
    times = moments.get(trigger.on, measured.MOMENTS.get(trigger.on, _UNMEASURED)) * share / trigger.every
    if trigger.every > 1:
        # What is counted towards the next time is lost when the fight ends.
        times = max(times / 3, times - (1 - 1 / trigger.every) / 2 / measured.ROUNDS)
    if not trigger.limit:
        return times
    if trigger.per == "round":
        return min(times, trigger.limit * share)
    return min(times, trigger.limit / measured.ROUNDS * (2 if trigger.when else 1))


@dataclass(slots=True)
class Proceeds:
    """What some actions bring in a round."""

    fire: float = 0.0
    shots: float = 0.0
    """Further shots of the best gun."""
    hurt: float = 0.0
    mended: float = 0.0
    bonus: float = 0.0
    """In units of strength."""
    grants: list[tuple[Talent, float]] = field(default_factory=list)
    """Talents, each with the share of the rounds for which the ship has it; below zero for an enemy's."""

    def add(self, action: Action, times: float) -> None:
        """Count an action that is done so many times a round. A ship is taken to have no allies."""
        if action.target == "allies" or action.kind == "grow":
            return
        own, kind = action.target == "self", action.kind
        times *= SQUAD if action.target == "enemies" else 1.0
        if kind == "damage" and own:
            self.hurt += times * action.amount
        elif kind == "damage":
            self.fire += times * action.amount
        elif kind == "mend" and own:
            self.mended += times * action.amount
        elif kind == "mend":
            self.fire -= times * action.amount / 2
        elif kind == "fire" and own:
            self.shots += times
        elif kind in ("gain", "mark") and action.talent:
            rounds = 0.8 if kind == "mark" else _lasting(action.rounds, times)
            share = min(1.0, times * rounds if own else times * rounds * WORST_FOE)
            self.grants.append((action.talent, share if own else -share))
        else:
            points = max(-_MOST_POINTS, min(_MOST_POINTS, times * action.amount))
            # A copy is a further card in the hand, and never a worse one than a draw brings.
            self.bonus += points * action_worth("draw" if kind == "copy" else kind, own=own)


def _lasting(rounds: int, times: float) -> float:
    """Return the rounds for which a talent is of use after each of so many gains a round."""
    left = measured.ROUNDS * 0.75 / (1 + times / 2)
    return min(left, rounds - 0.3) if rounds else left
