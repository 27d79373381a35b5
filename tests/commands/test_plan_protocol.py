"""A standard round over the protocol."""

import json

import pytest

from game.ai.bots import make_bot
from game.protocol.channel import encode
from game.protocol.messages import Prompts, full_odds, prompt
from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.intent import BossPhase, Intent
from game.storage.session import Session
from tests.commands.test_protocol import MANUAL
from tests.fightui import tables
from tests.storage.playing import scenario
from tests.words.set_table import dealt, enemy, take


def line_of(game):
    return json.loads(encode(prompt(Session(game, []))))


def test_a_plan_is_laid_a_step_at_a_time_and_the_view_follows():
    session = dealt(enemy("Them", phases=(BossPhase("Porch"), BossPhase("Hall"))))
    take(session, "card KD", "fire quad lasers at Them")
    asked = full_odds(session, Choice(Verb.PLACE, "7S", "quad lasers"))
    assert take(session, asked["id"]) == []
    line = line_of(session.game)
    fight, (them,) = line["view"]["fight"], line["view"]["fight"]["ships"]
    shot = {"verb": "fire", "what": "quad lasers", "target": "Them", "card": "7S", "aim": ""}
    assert fight["plan"] == {
        "speed": "cruise", "helm": "KD", "sleeve": [], "jobs": [{"station": "quad lasers"} | shot]
    }  # fmt: skip
    assert fight["forecast"] == asked["odds"] | {"text": asked["summary"]}
    assert fight["forecast"]["jobs"]["quad lasers"]["wanted"]
    assert (them["intent"]["name"], them["volley"], them["boss"]["left"]) == ("volley", ["twin lasers"], 1)
    assert line["view"]["player"]["stations"][0]["wants"]["gives"] == {"dice": 1}
    assert all(choice["odds"] is None for choice in line["choices"])


def test_an_enemys_cards_come_only_with_a_scan():
    game = dealt(enemy("Them")).game
    before, other = line_of(game), game.copy()
    them = other.fight.ships["Them"]
    them.hand, them.deck, them.discards = (Card("2C"),), (Card("3C"), Card("AH")), (Card("4C"),)
    assert line_of(other) == before
    assert [before["view"]["fight"]["ships"][0][key] for key in ("next_card", "deck")] == [None, None]
    them.scanned = True
    (seen,) = line_of(other)["view"]["fight"]["ships"]
    assert (seen["next_card"], seen["deck"], seen["discards"]) == ("2C", ["AH", "3C"], ["4C"])


@pytest.mark.parametrize(
    "intent", [Intent("broadside", fires=("all",), spoiled_by=5), Intent("hides", screens=9)]
)
def test_a_line_does_not_change_with_an_intent_that_is_face_down(intent):
    lines = []
    for foe in (enemy("Them"), enemy("Them", intent=intent)):
        session = dealt(foe, chassis="flier", parts=("laser cannon",))
        lines.append(prompt(session))
    assert lines[0] == lines[1]
    assert lines[0]["view"]["fight"]["ships"][0]["intent"] is None
    assert lines[0]["view"]["fight"]["forecast"]["guessed"]


def test_what_is_kept_between_steps_changes_no_line_and_every_key_is_documented():
    session, bot, prompts = Session.unsaved(scenario("run"), "kept"), make_bot("naive", "kept"), Prompts()
    keys, plans = set(), 0
    while session.default and plans < 25:
        line = prompts.line(session)
        assert json.loads(encode(line)) == prompt(session)
        if (fight := line["view"]["fight"]) and fight["plan"]:
            plans += 1
            intents = [ship["intent"] for ship in fight["ships"] if ship["intent"]]
            for table in (fight, line["view"]["player"], fight["plan"], fight["forecast"], *intents):
                keys |= set(table)
            keys |= {key for ship in fight["ships"] for key in ship}
        session.decide(bot(session.view))
    assert "forecast" in keys
    assert {key for key in keys if f"`{key}`" not in MANUAL} == set()


def test_an_item_is_in_the_view_and_its_use_brings_a_fresh_one():
    session, prompts = Session.unsaved(tables.game(player={"items": ["search warrant"]}), "1"), Prompts()
    line = prompts.line(session)
    (item,) = line["view"]["player"]["items"]
    assert (item["name"], item["target"], item["do"][0]["kind"]) == ("search warrant", "suit", "dig")
    assert "use search warrant at heart" in [choice["id"] for choice in line["choices"]]
    choice = Choice(Verb.USE, "search warrant", "heart")
    assert full_odds(session, choice)["odds"]["cards"] == ["3H", "2H"]
    session.decide(choice)
    line = json.loads(encode(prompts.line(session)))
    assert [event["type"] for event in line["events"]] == ["item_used", "drew"]
    assert line["view"]["player"]["items"] == [] and "3H" in line["view"]["player"]["hand"]
