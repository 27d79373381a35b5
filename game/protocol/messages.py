"""The lines that the game sends."""

from game.ai.adviser import advise
from game.protocol import wire
from game.rules import engine
from game.rules.choice import Choice
from game.rules.offer_odds import OfferOdds
from game.storage.session import Session
from game.words import choices as words
from game.words.advice import explain
from game.words.endings import ending


def prompt(session: Session, forecasts: OfferOdds | None = None) -> wire.Json:
    """Build the line that has the latest events, the view, and either the choices or the outcome.

    It is quicker if every prompt of a game is given the same `forecasts`.
    """
    view = session.view
    line = {"events": [wire.event(event, view) for event in session.latest], "view": wire.view(view)}
    if outcome := view.outcome:
        return line | {
            "choices": [],
            "outcome": wire.data(outcome) | {"text": ending(outcome, view)},
            "seed": session.game.seed,
            "replay": str(session.entry.replay_path) if session.entry else None,
        }
    open_now = [choice for choice, closed in session.offer.items() if closed is None]
    odds = (forecasts or OfferOdds()).of(view, open_now)
    choices = [_choice(session, choice, each, wire.short_odds(each)) for choice, each in odds.items()]
    return line | {"choices": choices, "outcome": None}


def _choice(session: Session, choice: Choice, odds: object, figures: wire.Json | None) -> wire.Json:
    return {
        "id": session.ids[choice],
        "verb": choice.verb,
        "what": choice.what,
        "target": choice.target,
        "who": choice.who,
        "label": words.label(session.view, choice),
        "default": choice == session.default,
        "summary": words.summary(session.view, choice, odds),
        "odds": figures,
    }


def full_odds(session: Session, choice: Choice) -> wire.Json:
    """Answer `odds ID` with an open choice and all of its figures."""
    odds = engine.odds(session.view, choice)
    return _choice(session, choice, odds, wire.data(odds))


def advice(session: Session) -> wire.Json:
    """Answer the request `advice`."""
    given = advise(session.view)
    counsel = explain(session.view, given)
    rated = [
        {"id": session.ids[each.choice]} | wire.pick(each, "prospects gap error worse")
        for each in given.rated
    ]
    return {
        "advice": {
            "best": session.ids[given.best],
            "text": " ".join([f"{counsel.headline}.", *counsel.why]),
            "choices": rated,
            "samples": given.samples,
        }
    }
