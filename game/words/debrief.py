"""The debrief in words: its turning points, each with the moves that it compares."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple

from game.ai.decision_review import NOISE, Moment, Rival
from game.ai.game_review import Debrief, Shots, dealt, unbeaten_boss, why_lost, with_point
from game.ai.plan_advice import Move, Option, Source
from game.rules import engine
from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.event_log import GameEnded, Log
from game.rules.fight import planning
from game.rules.fight.events import FightEnded, Piloting
from game.rules.fight.hands import held_cards
from game.rules.fight.plan import HELM, SLEEVE, Plan
from game.rules.fight.plan_odds import plan_odds
from game.rules.fight.plan_preview import PlanPreview
from game.rules.game_state import View
from game.words import debrief_boss, debrief_story, plan_contrast, terms
from game.words import plan as plan_words
from game.words.advice import contrast, contrast_moves, move_in_words
from game.words.choices import summary
from game.words.narration import tell_all

NOTE = (
    "A chance to win is an estimate for the whole game, if it were flown well from there. A decision is "
    "judged on what you could see, and never on how it turned out. It is called a mistake only if the "
    "expert's choice leads by more than the estimate could be out."
)

PRACTICE_NOTE = "Practice has new dice, is not saved, and counts for nothing."
_EXPERT = "The expert's choice"
_UNFORESEEN = 0.1
"""A fall of this much in the chance, as a fight begins, is explained."""

Kind = Literal["mistake", "close call", "best move", "good luck", "bad luck", "too weak"]


class Row(NamedTuple):
    """One part of a move: a card or none, where it goes, and what it does."""

    card: Card | None
    place: str
    text: str


@dataclass(frozen=True)
class Side:
    """A move that was made, or one to set beside it."""

    title: str
    chance: str
    """Such as `41% to win`. It is empty where the move is compared with none."""
    rows: tuple[Row, ...]
    line: str
    """The rows in one line."""
    forecast: str


@dataclass(frozen=True)
class Point:
    index: int
    """The place of the decision in the replay."""
    kind: Kind
    when: str
    sides: tuple[Side, ...]
    text: str

    @property
    def remark(self) -> str:
        """What to say on the table at which the decision was made, if the expert's was another."""
        if self.kind not in ("mistake", "close call"):
            return ""
        return f"{self.sides[1].title}: {self.sides[1].line}."


@dataclass(frozen=True)
class Report:
    why: str
    points: tuple[Point, ...] = ()
    counts: tuple[str, ...] = ()


def report(debrief: Debrief, end: View | None = None) -> Report:
    """Put a debrief in words. `end` is the last view of the game, if the debrief covers all of it."""
    if not debrief.moments:
        return Report("There is nothing to look back on yet.")
    points = []
    if end and end.outcome and not end.outcome.won:
        debrief = with_point(debrief, turning := why_lost(debrief.moments))
        if turning.cause == "too weak" and (fight := unbeaten_boss(debrief.moments)):
            lead_in, text = fight.lead_in, debrief_boss.remedies(fight, debrief.moments)
            points.append(Point(lead_in.index, "too weak", when(lead_in), (_alone(lead_in),), text))
    points += [*map(_mistake, debrief.mistakes), *map(_close_call, debrief.close_calls)]
    points += [_best(debrief.best)] if debrief.best else []
    points += map(_swing, debrief.swings)
    points = [_with_fall_explained(point, debrief) for point in points]
    counts = (
        _decisions(debrief),
        _shots("You hit with", debrief.given),
        _shots("You were hit by", debrief.taken),
    )
    return Report(debrief_story.story(debrief, end), tuple(points), tuple(filter(None, counts)))


def _with_fall_explained(point: Point, debrief: Debrief) -> Point:
    """Add why a choice's chance is well above that with which the fight that it led to began."""
    for moment, then in pairwise(debrief.moments):
        if moment.index == point.index and then.fight and not moment.fight:
            return replace(point, text=f"{point.text} {_fall(point, moment, then.before)}".strip())
    return point


def _fall(point: Point, moment: Moment, began: float) -> str:
    """Explain the fall to the chance with which a fight began. Empty if the point shows none to explain."""
    if point.kind == "bad luck" and moment.before + moment.luck - began > _UNFORESEEN:
        points = terms.count(round(-100 * moment.luck), "point")
        return f"Luck was {points} of that, and the rest is this enemy, which the first figure leaves out."
    rival = moment.usual if point.kind == "best move" else moment.better
    if rival and point.sides[0].chance and rival.own - began > _UNFORESEEN:
        return f"These chances do not size up the enemy ahead: against it, yours was {terms.percent(began)}."
    return ""


def _decisions(debrief: Debrief) -> str:
    moments = debrief.moments
    parts = {
        "as good as the expert's": sum(m.weighed and m.better is None for m in moments),
        "not clearly worse": sum(m.better is not None and not m.mistake for m in moments),
        "clearly worse": sum(m.mistake for m in moments),
        "not judged": sum(not m.weighed for m in moments),
    }
    return f"{terms.count(len(moments), 'decision')}: {', '.join(f'{n} {s}' for s, n in parts.items() if n)}."


def _shots(lead: str, shots: Shots) -> str:
    if not shots.fired:
        return ""
    return (
        f"{lead} {shots.hit} of {terms.count(shots.fired, 'shot')}; average dice give {shots.expected:.0f}."
    )


def _option(moment: Moment, source: Source, move: Move) -> Option:
    """Return a move with its forecast, if it is a plan in a round that was small enough to weigh."""
    fight = moment.view.fight
    odds = (
        plan_odds(PlanPreview(fight), move) if fight and moment.weighed and isinstance(move, Plan) else None
    )
    return Option(source, move, (), odds)


def _side(view: View, title: str, option: Option, chance: float | None = None) -> Side:
    move, fight, odds, line = option.move, view.fight, option.odds, move_in_words(view, option)
    share = "" if chance is None else f"{terms.percent(chance)} to win"
    if isinstance(move, Choice):
        held = (
            held_cards(fight.player) if fight and move.verb in (Verb.CARD, Verb.SLEEVE, Verb.CHOOSE) else ()
        )
        card = next((card for card in held if card.id == move.what), None)
        forecast = terms.capital(summary(view, move, engine.odds(view, move)))
        return Side(title, share, (Row(card, "", line),), line, forecast)
    assert fight
    rows = [Row(move.helm, HELM, f"helm, {terms.SPEEDS[move.speed]}")]
    for job in sorted(move.jobs, key=lambda job: (job.verb is not Verb.FIRE, job.station)):
        task = plan_words.task(job, jams=odds is not None and odds.jobs[job.station].jams)
        text = f"{job.station} {task}" if job.verb is Verb.FIRE else task or job.station
        rows.append(Row(job.card, job.station, text))
    rows += [Row(card, SLEEVE, SLEEVE) for card in planning.kept(fight.player, move)]
    forecast = ""
    if odds:
        death = f", {terms.percent(odds.death)} death" if odds.death else ""
        forecast = f"Deal about {plan_contrast.dealt(fight, odds):.0f}, take {odds.take:.0f}{death}"
    return Side(title, share, tuple(rows), line, forecast)


def _contrast(view: View, better: Option, other: Option) -> str:
    """Say what one move has over another, where their own forecasts do not already."""
    ours, theirs = better.move, other.move
    if isinstance(ours, Choice) and isinstance(theirs, Choice):
        if view.fight and view.fight.phase == "act" and ours.verb not in (Verb.ORDERS, Verb.END):
            return "That is only its first order: the expert chooses the rest of the turn too."
        return contrast(view, ours, theirs) if ours.verb == theirs.verb == Verb.CARD else ""
    return contrast_moves(view, better, other)


def _pair(moment: Moment, rival: Rival, title: str) -> tuple[tuple[Side, Side], str]:
    """Return the move that was made beside another, and what the better of them has over the worse."""
    view, made, other = (
        moment.view,
        _option(moment, "draft", moment.move),
        _option(moment, rival.source, rival.move),
    )
    own, theirs = (rival.own, rival.other) if abs(rival.lead) > max(NOISE, rival.error) else (None, None)
    why = _contrast(view, other, made) if rival.lead > 0 else _contrast(view, made, other)
    return (_side(view, "You chose", made, own), _side(view, title, other, theirs)), why


def _mistake(moment: Moment) -> Point:
    assert moment.better
    return Point(moment.index, "mistake", when(moment), *_pair(moment, moment.better, "Better"))


def _close_call(moment: Moment) -> Point:
    assert moment.better
    sides, why = _pair(moment, moment.better, _EXPERT)
    doubt = "The gap in your chances is too small to be sure of."
    return Point(moment.index, "close call", when(moment), sides, f"{why} {doubt}".lstrip())


def _best(moment: Moment) -> Point:
    if moment.usual and moment.gain:
        title = "The plain plan" if isinstance(moment.usual.move, Plan) else "The default"
        sides, why = _pair(moment, moment.usual, _EXPERT if moment.usual.source == "expert" else title)
        return Point(moment.index, "best move", when(moment), sides, why)
    verdict = "had nothing clearly better" if moment.better else "would have done no better"
    text = f"It dealt {dealt([moment]).total()} damage, and the expert {verdict}."
    return Point(moment.index, "best move", when(moment), (_alone(moment),), text)


def _alone(moment: Moment) -> Side:
    return _side(moment.view, "You chose", _option(moment, "draft", moment.move))


def when(moment: Moment) -> str:
    view = moment.view
    if view.fight:
        return f"Fight {moment.fight}, round {view.fight.round}"
    return f"Day {view.voyage.day}, {debrief_story.place(view)}"


def _swing(moment: Moment) -> Point:
    """Tell a stroke of luck by its shots or, if it had none, by the last lines of its log."""
    lucky, view = moment.luck > 0, moment.view
    lines = [
        f"{terms.capital(debrief_story.shot(view, shot))}." for shot in debrief_story.telling_shots(moment)
    ]
    if not lines:
        deal: Log = [event for event in moment.events if isinstance(event, Piloting)]
        by_speed = isinstance(moment.move, Choice) and moment.move.verb == Verb.SPEED
        deeds: Log = [event for event in moment.events if not isinstance(event, FightEnded | GameEnded)]
        told = tell_all(deal[:1] if by_speed and deal else deeds, view)
        told = [line for line in told if line.tone != "heading"]
        tones = ("good",) if lucky else ("bad", "warn")
        lines = [line.text for line in [line for line in told if line.tone in tones] or told][-2:]
    text = " ".join([*lines, f"Your chance to win {debrief_story.change(moment.before, moment.after)}."])
    return Point(moment.index, "good luck" if lucky else "bad luck", when(moment), (_alone(moment),), text)
