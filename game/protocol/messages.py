"""The lines that the game sends."""

from itertools import filterfalse
from typing import NamedTuple

from game.ai.adviser import advise
from game.protocol import channel, goods_wire, plan_wire, wire
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.fight.plan import Plan
from game.rules.fight.plan_choices import plan_of
from game.rules.fight.plan_odds import plan_odds
from game.rules.fight.plan_preview import PlanPreview
from game.rules.fight.state import Fight
from game.rules.game_state import View
from game.rules.offer_odds import OfferOdds
from game.rules.queries import about_goods
from game.storage.session import Session
from game.words import choices as words
from game.words.advice import Row, explain
from game.words.endings import ending

_RUN_LINE = 60_000
"""The bytes that a line of a run is kept under, by leaving out what `odds ID` can give."""


class _Round(NamedTuple):
    """What stays the same while a plan is laid."""

    view: wire.Json
    jumps: list[wire.Json]
    preview: PlanPreview


class Prompts:
    """Builds the prompts of one scenario's games, in order, and keeps what one shares with the next."""

    def __init__(self) -> None:
        self._forecasts = OfferOdds()
        self._round: _Round | None = None

    def line(self, session: Session) -> wire.Json:
        """Build the line that has the latest events, the view, and either the choices or the outcome."""
        view, fight = session.view, session.view.fight
        line: wire.Json = {"events": [wire.event(event, view) for event in session.latest]}
        if fight and fight.phase == "plan":
            line |= self._planning(session, fight)
        else:
            self._round = None
            line |= {"view": _view(view), "choices": self._with_odds(session)}
        if outcome := view.outcome:
            return line | {
                "outcome": wire.data(outcome) | {"text": ending(outcome, view)},
                "seed": session.game.seed,
                "replay": str(session.entry.replay_path) if session.entry else None,
            }
        line["outcome"] = None
        return _shortened(line) if view.story_state and not fight else line

    def _with_odds(self, session: Session) -> list[wire.Json]:
        view, choices = session.view, _open(session)
        odds = self._forecasts.of(view, filterfalse(goods_wire.is_one_of_many, choices))
        found = []
        for choice in choices:
            summary = words.summary(view, choice, odds[choice]) if choice in odds else ""
            if choice in odds and choice.verb != Verb.SHOP:
                found.append(_choice(session, choice, summary, wire.short_odds(odds[choice])))
            else:
                # A port has so many of these that their figures, and the words of most, wait for a request.
                priced = _choice(session, choice, summary, {"price": about_goods.price(view, choice)})
                found.append(priced if choice in odds else priced | {"label": ""})
        return found

    def _planning(self, session: Session, fight: Fight) -> wire.Json:
        """The view and the choices of a plan. Summaries, and the odds of a step, wait for a request."""
        choices, plan = _open(session), plan_of(fight)
        # A step of the plan makes no event, and changes nothing but the plan.
        if session.latest or self._round is None:
            odds = self._forecasts.of(session.view, [each for each in choices if each.verb == Verb.JUMP])
            jumps = [_choice(session, jump, "", wire.short_odds(each)) for jump, each in odds.items()]
            self._round = _Round(_view(session.view), jumps, PlanPreview(fight))
        view, jumps, preview = self._round
        return {
            "view": plan_wire.with_plan(view, fight, plan, plan_odds(preview, plan)),
            "choices": [_choice(session, each, "", None) for each in choices if each.verb != Verb.JUMP]
            + jumps,
        }


def _shortened(line: wire.Json) -> wire.Json:
    """Fold a long line's ways to buy each thing and, if it is still long, drop its wildest jumps' words."""
    if len(channel.encode(line)) < _RUN_LINE:
        return line
    line["choices"] = goods_wire.folded(line["choices"])
    size = len(channel.encode(line))
    jumps = [each for each in line["choices"] if each["verb"] == Verb.JUMP and not each["default"]]
    for jump in sorted(jumps, key=lambda jump: (jump["odds"]["on_target"], -jump["odds"]["lost"])):
        if size < _RUN_LINE:
            break
        size, jump["summary"] = size - len(jump["summary"]), ""
    return line


def prompt(session: Session) -> wire.Json:
    """Build one line by itself. A game's lines are quicker from one `Prompts`."""
    return Prompts().line(session)


def _view(view: View) -> wire.Json:
    return plan_wire.added(wire.view(view), view)


def _open(session: Session) -> list[Choice]:
    return [choice for choice, closed in session.offer.items() if closed is None]


def _choice(session: Session, choice: Choice, summary: str, figures: wire.Json | None) -> wire.Json:
    return {
        "id": session.ids[choice],
        "verb": choice.verb,
        "what": choice.what,
        "target": choice.target,
        "who": choice.who,
        "label": words.label(session.view, choice),
        "default": choice == session.default,
        "summary": summary,
        "odds": figures,
    }


def full_odds(session: Session, choice: Choice) -> wire.Json:
    """Answer `odds ID` with an open choice and all of its figures."""
    odds = engine.odds(session.view, choice)
    return _choice(session, choice, words.summary(session.view, choice, odds), wire.data(odds))


def _move(session: Session, row: Row) -> wire.Json:
    """Return the keys that a piece of advice has for a plan or a jump in a standard round."""
    if (option := row.option) is None:
        return {}
    return {
        "source": option.source,
        "steps": session.ids_of(option.steps),
        "plan": plan_wire.plan_data(option.move) if isinstance(option.move, Plan) else None,
        "forecast": wire.data(option.odds) | {"text": row.forecast} if option.odds else None,
        "text": row.move,
    }


def advice(session: Session) -> wire.Json:
    """Answer the request `advice`."""
    given = advise(session.view)
    counsel = explain(session.view, given)
    rated = [
        {"id": session.ids[each.choice]} | wire.pick(each, "prospects gap error worse") | _move(session, row)
        for each, row in zip(given.rated, counsel.rows, strict=True)
    ]
    return {
        "advice": {
            "best": session.ids[given.best],
            "text": " ".join([f"{counsel.headline}.", *counsel.why]),
            "choices": rated,
            "samples": given.samples,
        }
    }
