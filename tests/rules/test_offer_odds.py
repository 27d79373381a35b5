from dataclasses import replace

import pytest

from game.ai.bots import make_bot
from game.rules import engine
from game.rules.offer_odds import OfferOdds
from game.storage.session import Session
from tests.storage.playing import JUMP, scenario


@pytest.mark.parametrize(("source", "bot_name"), [("run", "greedy"), ("run", "random"), (JUMP, "random")])
def test_the_odds_of_a_whole_offer_are_exactly_those_of_each_choice(source, bot_name):
    forecasts, verbs = OfferOdds(), set()
    for seed in "ab":
        session, bot = Session.unsaved(scenario(source), seed), make_bot(bot_name, seed)
        while session.default and len(session.moves) < 25:
            view, choices = session.view, engine.choices(session.view)
            found = forecasts.of(view, choices)
            assert found == {choice: engine.odds(view, choice) for choice in choices}
            # Jump odds are made without their constructor, so this shows that they have its fields only.
            assert all(vars(found[c]) == vars(replace(found[c])) for c in choices if c.verb == "jump")
            verbs |= {choice.verb for choice in choices}
            session.decide(bot(view))
    assert verbs >= ({"jump", "fit", "sell"} if source == "run" else {"jump"})
