"""The debrief in words."""

from dataclasses import dataclass

from game.ai.decision_review import Debrief, Moment, Shots
from game.rules.choice import Verb
from game.rules.event_log import Log
from game.rules.fight.events import Attack, Piloting
from game.words import terms
from game.words.advice import contrast, contrast_moves, move_in_words, points
from game.words.choices import label
from game.words.narration import tell_all

_EVEN = 0.05
"""Luck of less than this, in all, is no story."""
_USUAL_HIT = 10
"""The damage that a shot which missed is taken to have been good for."""

NOTE = (
    "Figures are points of prospects, an estimate of your chance to win. A decision is judged on what you "
    "could see, and is a mistake only if it cost more than a point and than any sampling error (±). A "
    "round's whole plan is one decision."
)


@dataclass(frozen=True)
class Item:
    index: int
    """Of the decision, for opening it in the replay."""
    when: str
    text: str
    cost: str
    remark: str = ""
    """What the replay says at a mistake. It shows the player's plan by itself."""


@dataclass(frozen=True)
class Report:
    headline: str
    luck: tuple[str, ...]
    decisions: tuple[str, ...]
    mistakes: tuple[Item, ...]
    swings: tuple[Item, ...]
    note: str = NOTE


def report(debrief: Debrief) -> Report:
    if not debrief.moments:
        return Report("There is nothing to look back on yet.", (), (), (), ())
    luck = [f"Luck: {points(debrief.luck)} points."]
    for whose, shots in (("Your shots", debrief.given), ("Shots at you", debrief.taken)):
        luck += [_shots(whose, shots)] if shots.fired else []
    total = len(debrief.moments)
    agreed = sum(moment.better is None for moment in debrief.moments)
    wrong = sum(moment.mistake for moment in debrief.moments)
    faults = terms.count(wrong, "mistake") if wrong else "no mistakes"
    decisions: tuple[str, ...] = (
        f"Decisions: {points(debrief.decisions, debrief.error)} points.",
        f"{agreed} of {total} were the expert's own; {faults}.",
    )
    if abs(debrief.rest) >= _EVEN / 2:
        cause = "progress and second chances" if debrief.rest > 0 else "dangers that came to light"
        decisions += (f"The rest: {points(debrief.rest)}, from {cause}.",)
    mistakes, swings = map(_mistake, debrief.mistakes), map(_swing, debrief.swings)
    return Report(_headline(debrief), tuple(luck), decisions, tuple(mistakes), tuple(swings))


def _shots(whose: str, shots: Shots) -> str:
    return f"{whose}: {shots.hit} of {shots.fired} hit, {shots.expected:.1f} expected."


def _headline(debrief: Debrief) -> str:
    first, last = (terms.percent(debrief.prospects[at]) for at in (0, -1))
    cost = -debrief.decisions
    if debrief.luck < -_EVEN and cost > 0:
        verdict = (
            "The dice cost more than your decisions"
            if -debrief.luck > cost
            else "Decisions cost more than the dice"
        )
    else:
        dice = "kind" if debrief.luck > _EVEN else "against you" if debrief.luck < -_EVEN else "fair"
        verdict = (
            f"The dice were {dice}, {'but there was more to be had' if cost > 0 else 'and you flew well'}"
        )
    return f"Prospects went from {first} to {last}. {verdict}."


def when(moment: Moment) -> str:
    view = moment.view
    if view.fight:
        return f"Fight {moment.fight}, round {view.fight.round}"
    system = view.voyage.system
    return f"Day {view.voyage.day}, {system.name if system else view.voyage.number(view.voyage.at)}"


def _mistake(moment: Moment) -> Item:
    view, better = moment.view, moment.better
    assert better
    cost = points(-moment.loss, moment.error)
    if moment.moves:
        made, best = moment.moves
        why = contrast_moves(view, best, made)
        lines = f"You chose: {move_in_words(view, made)}.", f"Better: {move_in_words(view, best)}.", why
        return Item(
            moment.index, when(moment), "\n".join(filter(None, lines)), cost, f"{lines[1]} {why}".rstrip()
        )
    why = (
        contrast(view, better, moment.choice)
        if better.verb == moment.choice.verb in (Verb.CARD, Verb.SPEED)
        else ""
    )
    text = f"You chose: {label(view, moment.choice)}. Better: {label(view, better)}. {why}"
    return Item(moment.index, when(moment), text.rstrip(), cost, text.rstrip())


def _telling_shots(moment: Moment) -> Log:
    """Return the two shots of a round that went furthest the way of its luck, in the order they came."""
    fight = moment.view.fight
    assert fight
    ours = {ship.name for ship in fight.ships.values() if ship.side == "player"}

    def surprise(shot: Attack) -> float:
        size = (1 - shot.chance / 2) * shot.damage if shot.hit else -shot.chance * _USUAL_HIT
        return size if (shot.ship in ours) == (moment.luck > 0) else -size

    shots = [event for event in moment.events if isinstance(event, Attack) and surprise(event) > 0]
    most = sorted(shots, key=surprise)[-2:]
    return [shot for shot in shots if any(shot is each for each in most)]


def _swing(moment: Moment) -> Item:
    """The lines of the log that tell it, the last of them if there are many."""
    if moment.choice.verb == Verb.COMMIT and (shots := _telling_shots(moment)):
        text = " ".join(line.text for line in tell_all(shots, moment.view))
        return Item(moment.index, when(moment), text, points(moment.luck))
    dealt: Log = [event for event in moment.events if isinstance(event, Piloting)]
    events = dealt[:1] if moment.choice.verb == Verb.SPEED and dealt else moment.events
    told = [line for line in tell_all(events, moment.view) if line.tone != "heading"]
    tones = ("good",) if moment.luck > 0 else ("bad", "warn")
    lines = [line.text for line in [line for line in told if line.tone in tones] or told]
    text = " ".join(lines[-2:]) or label(moment.view, moment.choice)
    return Item(moment.index, when(moment), text, points(moment.luck))
