"""Advice in words: the best choice, why, and how the others compare."""

from dataclasses import dataclass, replace

from game.ai.adviser import Advice, Rated
from game.ai.plan_advice import Option, Source
from game.rules import engine
from game.rules.choice import Choice
from game.rules.fight.forecast import CardOdds, SpeedOdds
from game.rules.fight.plan import Plan
from game.rules.game_state import View
from game.words import plan as plan_words
from game.words import plan_contrast, terms
from game.words.choices import label, summary

_PLANS = {
    "outrun": "Running looks better than fighting this one out.",
    "jump": "The way out of this fight is to hold on and jump.",
}
_SOURCES: dict[Source, str] = {
    "expert": "the expert's plan",
    "draft": "your plan",
    "plain": "the plain plan",
    "other": "another plan",
}
_RIVALS = ("draft", "plain")
"""The plans with which the best is compared, if they are shown, since the player would otherwise fly one."""
_NOTICEABLE = 0.5
"""Points of expected damage."""


@dataclass(frozen=True)
class Row:
    choice: Choice
    label: str
    prospects: str
    gap: str
    verdict: str
    share: float
    """The prospects, for a bar."""
    option: Option | None = None
    """In a standard round, the plan or the jump; below, that in words, its forecast, and its main figures."""
    move: str = ""
    forecast: str = ""
    figures: str = ""


@dataclass(frozen=True)
class Counsel:
    headline: str
    why: tuple[str, ...]
    rows: tuple[Row, ...]
    note: str


def points(amount: float, error: float = 0.0) -> str:
    """A change in prospects, as `-3.2 ± 0.8`."""
    text = f"{round(100 * amount, 1) + 0:+.1f}"
    return f"{text} ± {100 * error:.1f}" if error >= 0.0005 else text


def explain(view: View, advice: Advice) -> Counsel:
    best, *others = advice.rated
    if best.option:
        return _explain_round(view, advice, best.option)
    if best.prospects is None:
        why = ["This fight is too large to size up in a moment, so this is only the usual choice."]
    else:
        why = [_sentence(summary(view, best.choice, engine.odds(view, best.choice)))]
    if others:
        rival = next((rated for rated in others if rated.choice == advice.usual), others[0])
        why.append(contrast(view, best.choice, rival.choice))
        if not any(rated.worse for rated in others):
            why.append("Little hangs on this choice.")
    elif advice.usual:
        why.append("There is nothing else worth doing here.")
    why.append(_PLANS.get(advice.plan or "", ""))
    rows = tuple(_row(view, rated, rated is best) for rated in advice.rated)
    lead = "Try" if best.prospects is None or (view.fight and view.rules.stations) else "Best"
    return Counsel(f"{lead}: {label(view, best.choice)}", tuple(filter(None, why)), rows, _note(view, advice))


def _explain_round(view: View, advice: Advice, best: Option) -> Counsel:
    """Put the advice for a standard round in words."""
    first, *others = advice.rated
    rows = tuple(_move_row(view, rated, rated is first) for rated in advice.rated)
    if first.prospects is None:
        why = ["This fight is too large to size up in a moment, so this is only a plain plan."]
        return Counsel(f"Try: {_name(view, best)}", tuple(why), rows, "Nothing was weighed.")
    options = [rated.option for rated in others if rated.option]
    rivals = [option for source in _RIVALS for option in options if option.source == source] + options
    why = [next(filter(None, (contrast_moves(view, best, rival) for rival in rivals)), "")]
    if not others:
        why.append("There is nothing else worth doing here.")
    elif not (best.use or any(rated.worse for rated in others)):
        why.append("Little hangs on this choice.")
    note = "The percentages estimate your chance to win the whole game, and not only this fight."
    return Counsel(f"Best: {_name(view, best)}", tuple(filter(None, why)), rows, note)


def _name(view: View, option: Option) -> str:
    """Name a plan by where it comes from, as it stands in a sentence."""
    move = option.move
    if isinstance(move, Choice):
        return label(view, move)
    if option.source == "helm" and move.helm:
        return f"{terms.card(move.helm.face)} at the helm"
    return _SOURCES[option.source]


def move_in_words(view: View, option: Option) -> str:
    """Return a whole plan, or a jump, in a line."""
    if isinstance(option.move, Plan):
        return plan_words.in_brief(option.move, option.odds)
    return label(view, option.move)


def _move_row(view: View, rated: Rated, best: bool) -> Row:
    option, fight = rated.option, view.fight
    assert option and fight
    forecast = figures = ""
    if isinstance(option.move, Choice):
        forecast = _sentence(summary(view, option.move, engine.odds(view, option.move)))
    elif odds := option.odds:
        forecast = " ".join(plan_words.forecast(fight, odds))
        take = f"{odds.take:2.0f}?" if odds.guessed else f"{odds.take:2.0f}"
        figures = f"deal {plan_contrast.dealt(fight, odds):2.0f}, take {take}"
    row = replace(_row(view, rated, best), label=terms.capital(_name(view, option)), option=option)
    return replace(row, move=f"{move_in_words(view, option)}.", forecast=forecast, figures=figures)


def contrast_moves(view: View, better: Option, other: Option) -> str:
    """Say what one plan or jump has over another, in a sentence. Empty if the figures show nothing."""
    assert view.fight
    ours, theirs = better.move, other.move
    if use := better.use:
        return f"It is worth about {use.gain:.0f} hull now, and about {use.kept:.0f} if it is kept for later."
    if isinstance(ours, Choice) and isinstance(theirs, Choice):
        return contrast(view, ours, theirs)
    if isinstance(ours, Choice):
        foes = terms.count(len(view.fight.foes(view.fight.player)), "enemy", "enemies")
        return f"With {view.player.hull} hull against {foes}, staying is likely to cost more than the jump."
    if isinstance(theirs, Choice):
        risks = summary(view, theirs, engine.odds(view, theirs))
        return _sentence(f"staying is likely to cost less than the jump: {risks}")
    if not (better.odds and other.odds):
        return ""
    forecasts = plan_contrast.Forecast(ours, better.odds), plan_contrast.Forecast(theirs, other.odds)
    return plan_contrast.contrast(view.fight, *forecasts, _name(view, other))


def _note(view: View, advice: Advice) -> str:
    if advice.rated[0].prospects is None:
        return "Nothing was played out."
    if advice.samples:
        played = f"Each choice was played out {advice.samples} times from what you can see"
        method = f"{played}; ± is the sampling error."
    elif advice.usual:
        method = "These are reckoned from the odds shown, with no sampling."
    elif view.fight and view.fight.rules.stations:
        method = "This is the usual card, and the others were not weighed."
    else:
        method = "There is too much here to play out in a moment, so this is the expert's choice, untried."
    return f"The percentages estimate your chance to win the whole game. {method}"


def _row(view: View, rated: Rated, best: bool) -> Row:
    if rated.prospects is None:
        return Row(rated.choice, label(view, rated.choice), "?", "", "not weighed", 0.0)
    verdict = "best" if best else "worse" if rated.worse else "too close to call"
    gap = "" if best else points(-rated.gap, rated.error)
    share = rated.prospects
    return Row(rated.choice, label(view, rated.choice), terms.percent(share), gap, verdict, share)


def _sentence(text: str) -> str:
    return terms.capital(text).rstrip(".") + "." if text else ""


def contrast(view: View, better: Choice, other: Choice) -> str:
    """What one choice has over another, in a sentence."""
    ours, theirs = engine.odds(view, better), engine.odds(view, other)
    gains: list[str] = []
    name = label(view, other)
    if isinstance(ours, CardOdds) and isinstance(theirs, CardOdds):
        gains, name = (
            _card_gains(view, better.what, ours, other.what, theirs),
            f"the {terms.card(other.what)}",
        )
    elif isinstance(ours, SpeedOdds) and isinstance(theirs, SpeedOdds):
        gains, name = _speed_gains(better.what, ours, theirs), terms.SPEEDS[other.what]
    if gains:
        return f"Compared with {name}, it {terms.listed(gains)}."
    line = summary(view, other, theirs)
    return _sentence(f"{label(view, other)} instead: {line}") if line else ""


def _card_gains(view: View, card: str, ours: CardOdds, other: str, theirs: CardOdds) -> list[str]:
    assert view.fight
    ship, gains = view.fight.player, []
    if ours.deal - theirs.deal >= _NOTICEABLE:
        gains.append(f"deals {ours.deal - theirs.deal:.1f} more")
    if theirs.take - ours.take >= _NOTICEABLE:
        gains.append(f"takes {theirs.take - ours.take:.1f} less")
    if theirs.trouble > ours.trouble:
        gains.append("risks a lesser complication" if ours.trouble else "avoids a complication")
    if ours.restores and not theirs.restores:
        gains.append(f"restores the {terms.listed(ours.restores)}")
    playable = [each.id for each in ship.playable]
    if ship.amount("sleeve") > 0 and playable.index(other) < playable.index(card):
        gains.append(f"leaves the {terms.card(other)} for the sleeve")
    return gains


def _speed_gains(speed: str, ours: SpeedOdds, theirs: SpeedOdds) -> list[str]:
    gains = []
    if ours.success > theirs.success:
        gains.append(
            f"passes Piloting {terms.percent(ours.success)} of the time, not {terms.percent(theirs.success)}"
        )
    if ours.actions > theirs.actions:
        gains.append("keeps the pilot's slot action")
    if theirs.snapfire and not ours.snapfire:
        gains.append("steadies the ordnance")
    if speed == "full":
        gains.append("allows outrunning")
    return gains
