"""Sums up a game's decisions: those that mattered most, and what did most to win or lose it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import fsum, hypot
from typing import Literal

from game.ai.decision_review import NOISE, Moment
from game.rules.choice import Choice, Verb
from game.rules.fight.events import Attack, Damaged
from game.rules.fight.state import Combatant

SHOWN = 3
_SWING = 0.05
"""The least change in the prospects that is called a stroke of luck."""
_LEAST_GAP = 0.002
"""Two moves that are closer than this are not worth showing side by side."""
_MANY_SLIPS = 0.1
"""Small losses are blamed together only if they come to more than this, and to more than their error."""
_NEAR_PEAK = 0.8
"""A lost game is explained from the last time that its prospects were this share of their highest."""
_LONG_ODDS = 0.35
_SAFE = 0.6
_WELL_SHORT = 2 / 3
"""A ship that took less than this share of a boss's hull may be called too weak for it."""
_BUILDING = (Verb.TAKE, Verb.SHOP, Verb.FIT, Verb.TRADE, Verb.HIRE, Verb.PREPARE, Verb.JUMP, Verb.OPTION)
"""The choices between fights that can make a ship stronger."""
_DECISIVE = 0.25
"""A decision that gained this much over the usual one is said to have won the game."""

Cause = Literal[
    "mistakes",
    "slips",
    "bad luck",
    "wrong fight",
    "outmatched",
    "too weak",
    "one decision",
    "worn down",
    "safe",
    "skill",
    "good luck",
    "held on",
]


@dataclass(frozen=True)
class Shots:
    fired: int
    hit: int
    expected: float


@dataclass(frozen=True)
class Turning:
    """What did most to win or lose a game, and the moment that shows it."""

    cause: Cause
    moment: Moment


@dataclass(frozen=True)
class Debrief:
    moments: tuple[Moment, ...]
    mistakes: tuple[Moment, ...]
    close_calls: tuple[Moment, ...]
    """The few decisions that trailed the expert's furthest: clearly, or within the margin of error."""
    best: Moment | None
    swings: tuple[Moment, ...]
    """The best and the worst stroke of luck."""
    given: Shots
    taken: Shots

    @property
    def prospects(self) -> tuple[float, ...]:
        """The prospects before each decision, and after the last."""
        return *(moment.before for moment in self.moments), *(moment.after for moment in self.moments[-1:])


def sum_up(weighed: Iterable[Moment]) -> Debrief:
    made = tuple(weighed)
    moments = (*(_joined(moment, then) for moment, then in pairwise(made)), *made[-1:])
    shots = [(e, m.view.player.name) for m in moments for e in m.events if isinstance(e, Attack)]
    by_luck, costliest = sorted(moments, key=swing), _costliest(moments)
    return Debrief(
        moments,
        tuple(moment for moment in costliest if moment.mistake),
        tuple(moment for moment in costliest if not moment.mistake),
        _best([moment for moment in moments if all(moment is not shown for shown in costliest)]),
        (*(m for m in by_luck[-1:] if swing(m) > _SWING), *(m for m in by_luck[:1] if swing(m) < -_SWING)),
        _tally([shot for shot, player in shots if shot.ship == player]),
        _tally([shot for shot, player in shots if shot.target == player]),
    )


def _joined(moment: Moment, then: Moment) -> Moment:
    """Let a moment end on the figure with which the next begins, since that allows for the next cards."""
    luck = moment.luck if moment.expected is None else then.before - moment.expected
    return replace(moment, after=then.before, luck=luck)


def _tally(shots: list[Attack]) -> Shots:
    return Shots(len(shots), sum(shot.hit for shot in shots), fsum(shot.chance for shot in shots))


def swing(moment: Moment) -> float:
    """Return the part of a moment's change in the prospects that luck clearly accounts for."""
    change = moment.after - moment.before
    part = min(change, moment.luck, key=abs) if change * moment.luck > 0 else 0.0
    return part if abs(part) > moment.error else 0.0


def _behind(moment: Moment) -> float:
    return moment.better.lead if moment.better else 0.0


def _costliest(moments: Sequence[Moment]) -> tuple[Moment, ...]:
    """Return the decisions that trailed furthest. A choice that was often passed over counts once."""
    found: dict[object, Moment] = {}
    for moment in sorted(moments, key=lambda moment: (-moment.loss, -_behind(moment))):
        if moment.better and _behind(moment) > _LEAST_GAP:
            move = moment.better.move
            same = (moment.fight, moment.view.tally.jumps, move) if isinstance(move, Choice) else moment.index
            found.setdefault(same, moment)
    return tuple(found.values())[:SHOWN]


def _best(moments: Sequence[Moment]) -> Moment | None:
    """Return the decision that gained most over Enter's or, failing any, the sound one that did most harm."""
    if gains := [moment for moment in moments if moment.gain > _LEAST_GAP]:
        # A fight's figures are the surer, so a clear gain in one comes first.
        return max(gains, key=lambda moment: (bool(moment.fight) and moment.gain > NOISE, moment.gain))
    sound = [m for m in moments if m.weighed and not m.mistake and swing(m) > -_SWING and dealt([m])]
    return max(sound, key=lambda moment: (moment.better is None, dealt([moment]).total()), default=None)


def _harm(moments: Iterable[Moment]) -> Iterable[tuple[str, Attack | Damaged, str]]:
    """Yield each loss of hull, with the name of the player's ship and of the weapon or talent behind it."""
    for moment in moments:
        for event in moment.events:
            if isinstance(event, Attack | Damaged) and event.damage:
                source = event.weapon if isinstance(event, Attack) else event.source
                yield moment.view.player.name, event, source


def dealt(moments: Iterable[Moment]) -> Counter[str]:
    """Count the damage that the player's ship did to others, by its weapon or talent."""
    found = Counter[str]()
    for player, event, source in _harm(moments):
        if event.ship == player != event.target:
            found[source] += event.damage
    return found


def suffered(moments: Iterable[Moment]) -> Counter[str]:
    """Count the damage that other ships did to the player's, by the ship."""
    found = Counter[str]()
    for player, event, _ in _harm(moments):
        if event.target == player != event.ship:
            found[event.ship] += event.damage
    return found


def last_fight(moments: Sequence[Moment]) -> list[Moment]:
    """Return the moments of the fight that the last one is in, if it is in any."""
    return [moment for moment in moments if moment.fight and moment.fight == moments[-1].fight]


@dataclass(frozen=True)
class BossFight:
    """A fight with the boss of the sector in which a run ended."""

    boss: Combatant
    """As it began the fight."""
    moments: list[Moment]
    lead_in: Moment
    """The choice that led to it."""

    @property
    def hull(self) -> int:
        return self.boss.hull + self.boss.phases_left * self.boss.max_hull

    @property
    def dealt(self) -> int:
        """The damage that the boss took."""
        return sum(event.damage for _, event, _ in _harm(self.moments) if event.target == self.boss.name)

    @property
    def rounds(self) -> int:
        return max(moment.view.fight.round for moment in self.moments if moment.view.fight)


def _boss_of(moment: Moment) -> Combatant | None:
    fight = moment.view.fight
    return next((foe for foe in fight.foes(fight.player) if foe.design.phases), None) if fight else None


def unbeaten_boss(moments: Sequence[Moment]) -> BossFight | None:
    """Return the last fight with the boss of a run's last sector, unless the way was opened after all."""
    run = moments[-1].view.run
    if run is None or run.cleared:
        return None
    here = [moment for moment in moments if moment.view.run and moment.view.run.leg == run.leg]
    number = max((moment.fight for moment in here if _boss_of(moment)), default=0)
    fight = [moment for moment in here if number and moment.fight == number]
    earlier = [moment for moment in here if fight and moment.index < fight[0].index]
    boss = next(filter(None, map(_boss_of, fight)), None)
    return BossFight(boss, fight, earlier[-1]) if boss and earlier else None


def _was_too_weak(fight: BossFight) -> bool:
    """Say whether the ship fell well short, and neither the dice nor the plans of that fight explain it."""
    best = max(moment.before for moment in fight.moments)
    lost = fsum(moment.loss - moment.luck for moment in fight.moments)
    return fight.dealt < _WELL_SHORT * fight.hull and (best < _LONG_ODDS or lost < best / 2)


def why_lost(moments: Sequence[Moment]) -> Turning:
    """Find what cost most, from the last time that the prospects were near their highest."""
    if (boss_fight := unbeaten_boss(moments)) and _was_too_weak(boss_fight):
        return Turning("too weak", boss_fight.lead_in)
    peak = max(moment.before for moment in moments)
    fall = moments[max(n for n, moment in enumerate(moments) if moment.before >= _NEAR_PEAK * peak) :]
    fault, dice = fsum(moment.loss for moment in fall), -fsum(moment.luck for moment in fall)
    close = [moment.better for moment in fall if moment.better and not moment.mistake]
    slips = fsum(rival.lead for rival in close)
    slips = slips if slips > max(_MANY_SLIPS, hypot(*(rival.error for rival in close))) else 0.0
    rest = fall[0].before - fault - slips - dice
    if fault + slips > max(dice, rest, 0.0):
        worst = max(fall, key=lambda moment: moment.loss)
        return Turning("mistakes", worst) if fault else Turning("slips", fall[0])
    fight = last_fight(moments)
    lead_in, hopeless = moments[: len(moments) - len(fight)], _never_likely(fight)
    if not hopeless and dice >= rest and swing(worst := min(fall, key=swing)) < -_SWING:
        return Turning("bad luck", worst)
    if hopeless or (lead_in and _never_likely(fight[:1]) and fall[0].index <= lead_in[-1].index):
        if lead_in and lead_in[-1].mistake:
            return Turning("wrong fight", lead_in[-1])
        return Turning("outmatched", max(fight, key=lambda moment: moment.before))
    return Turning("worn down", fall[0])


def _never_likely(fight: Sequence[Moment]) -> bool:
    return bool(fight) and max(moment.before for moment in fight) < _LONG_ODDS


def why_won(moments: Sequence[Moment]) -> Turning:
    """Find what did most for the prospects, from their lowest point on."""
    best = max(moments, key=lambda moment: (bool(moment.fight), moment.gain))
    if best.fight and best.gain >= _DECISIVE:
        return Turning("one decision", best)
    lowest = min(range(len(moments)), key=lambda n: moments[n].before)
    rise = moments[lowest:]
    skill, dice = fsum(moment.gain for moment in rise), fsum(moment.luck for moment in rise)
    cause: Cause = "held on"
    if rise[0].before >= _SAFE:
        cause = "safe"
    elif skill > max(dice, _SWING):
        cause = "skill"
    elif dice > (1 - rise[0].before) / 2:
        cause = "good luck"
    return Turning(cause, rise[0])


def _would_have_built(moment: Moment) -> bool:
    move = moment.better and moment.better.move
    return not moment.fight and isinstance(move, Choice) and move.verb in _BUILDING


def with_point(debrief: Debrief, turning: Turning) -> Debrief:
    """Return a debrief whose points include the mistake or the bad luck that lost the game, if one did.

    For a ship that was too weak, the only close calls are the choices that could have made it stronger.
    """
    moment = turning.moment
    if turning.cause == "too weak":
        building = _costliest([m for m in debrief.moments if m.index < moment.index and _would_have_built(m)])
        shown = [*building[: SHOWN - 1], *(m for m in debrief.mistakes if all(m is not b for b in building))]
        return replace(
            debrief,
            mistakes=tuple(each for each in shown[: SHOWN - 1] if each.mistake),
            close_calls=tuple(each for each in shown[: SHOWN - 1] if not each.mistake),
        )
    if turning.cause == "bad luck":
        return replace(debrief, swings=(*(each for each in debrief.swings if swing(each) > 0), moment))
    if turning.cause in ("mistakes", "wrong fight") and all(each is not moment for each in debrief.mistakes):
        mistakes = (*debrief.mistakes[: SHOWN - 1], moment)
        return replace(debrief, mistakes=mistakes, close_calls=debrief.close_calls[: SHOWN - len(mistakes)])
    return debrief
