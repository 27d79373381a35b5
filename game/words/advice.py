"""Advice in words: the best choice, why, and how the others compare."""

from dataclasses import dataclass

from game.ai.adviser import Advice, Rated
from game.rules import engine
from game.rules.choice import Choice
from game.rules.fight.forecast import CardOdds, SpeedOdds
from game.rules.state import View
from game.words import terms
from game.words.choices import label, summary

_PLANS = {
    "outrun": "Running looks better than fighting this one out.",
    "jump": "The way out of this fight is to hold on and jump.",
}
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
    lead = "Try" if best.prospects is None else "Best"
    return Counsel(f"{lead}: {label(view, best.choice)}", tuple(filter(None, why)), rows, _note(advice))


def _note(advice: Advice) -> str:
    if advice.rated[0].prospects is None:
        return "Nothing was played out."
    if advice.samples:
        played = f"Each choice was played out {advice.samples} times from what you can see"
        method = f"{played}; ± is the sampling error."
    elif advice.usual:
        method = "These are reckoned from the odds shown, with no sampling."
    else:
        method = "There is too much here to play out in a moment, so this is the expert's choice, untried."
    return f"Prospects are an estimate of your chance to win. {method}"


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
