"""What a plan is worth for this round alone, in points of the player's own hull."""

from math import fsum

from game.rules.choice import Verb
from game.rules.fight.plan import Plan
from game.rules.fight.plan_preview import Outcome, PlanPreview, fate_of

_DEALT, _KILL, _DEATH = 0.5, 5.0, 60.0
"""For one round alone: a point of an enemy's hull, an enemy out, and the end of the ship."""


class RoundValue:
    """The forecast for this round and nothing else: hull taken and lost, kills, and the chance of death."""

    def __init__(self, preview: PlanPreview) -> None:
        fight = preview.fight
        self.own, self.foes = fight.player.name, [foe.name for foe in fight.foes(fight.player)]
        self.goal = fight.goal
        prize = fight.ships.get(fight.goal.target) if fight.goal.kind == "capture" else None
        self.prize = prize.name if prize and not prize.phases_left else ""
        """The ship to be taken whole. A boss is not spared until its last phase."""

    def __call__(self, plan: Plan, outcome: Outcome) -> float:
        own = fate_of(outcome, self.own)
        value = -own.loss - _DEATH * own.out
        for name in self.foes:
            fate = fate_of(outcome, name)
            value += _DEALT * fate.loss + _KILL * fate.out
            if name == self.prize:
                value += _DEATH * (2 * fate.captured - fate.out)
        if self.goal.kind == "protect" and self.goal.target in outcome.stance.fight.ships:
            ward = fate_of(outcome, self.goal.target)
            value -= ward.loss + _DEATH * ward.out
        if self.goal.kind == "escape":
            chases = [outcome.stance.chance(w) for w in outcome.work if w.job.verb is Verb.OUTRUN]
            value += _DEATH / 4 * fsum(chases)
        return value
