"""When the expert spends an item, what advice says of it, and what holding one is worth."""

from dataclasses import replace

import pytest

from game.ai import expert
from game.ai.adviser import advise
from game.ai.bots import make_bot
from game.ai.decision_review import weigh
from game.ai.item_values import holding_value, stopping_values
from game.rules.abilities import Action, Item
from game.rules.choice import Choice, Verb
from game.rules.dice import Stream
from game.storage.session import Session
from game.words.advice import explain
from tests.fightui.tables import enemy, game
from tools.builtin import CONTENT

SURE_SHOT = {"bonus": {"hit": 15}}


def session(items, enemies=None, hull=None, **fields):
    player = {"items": items} | ({"hull": hull} if hull else {})
    return Session.unsaved(game(enemies, player=player, **fields), "1")


def in_peril(items):
    """An enemy that acts first, cannot be jammed, and is likely to kill."""
    killer = enemy("Rook", "AS", intent=SURE_SHOT, slots=["radium cannon"], bulkheads=30)
    return session(items, [killer], hull=4)


def test_the_expert_keeps_its_items_against_a_harmless_enemy():
    weak = [enemy("Wren", "3D", chassis="medium", hull=2)]
    assert not isinstance(expert.plan_or_jump(session(list(CONTENT.items)[:9], weak).view), Choice)


def test_the_expert_picks_the_item_that_saves_the_ship_and_then_plans_again():
    playing, bot = in_peril(["second wind", "injunction"]), make_bot("expert", "1")
    assert bot(playing.view) == Choice(Verb.USE, "injunction", "Rook")
    while playing.view.fight.round == 1:
        playing.decide(bot(playing.view))
    assert playing.view.player.hull == 4


def test_the_expert_takes_a_short_cut_to_a_safe_jump():
    killers = [enemy(name, "AS", intent=SURE_SHOT, slots=["radium cannon"], bulkheads=30) for name in "AB"]
    playing, bot = (
        session([{"name": "ladder", "do": "climb 2"}], killers, hull=4, hours=3),
        make_bot("expert", "1"),
    )
    playing.decide(bot(playing.view))
    assert (playing.view.voyage.hours, playing.view.fight.round) == (5, 1)
    assert bot(playing.view).verb is Verb.JUMP


def test_the_choice_does_not_depend_on_the_order_of_the_deck():
    playing, chosen = in_peril(["new deal", "second wind"]), set()
    for seed in range(3):
        other = playing.game.copy()
        other.fight.shuffle = Stream.seeded("other", seed)
        chosen.add(expert.plan_or_jump(Session(other, []).view))
    assert len(chosen) == 1


def test_advice_puts_the_item_first_and_says_why():
    view = in_peril(["injunction"]).view
    counsel = explain(view, advise(view))
    assert counsel.headline == "Best: Use the injunction on Rook"
    assert "if it is kept" in counsel.why[0]
    assert len(counsel.rows) > 1


def test_the_debrief_does_not_take_an_item_for_a_jump():
    playing, choice = in_peril(["injunction"]), Choice(Verb.USE, "injunction", "Rook")
    before = playing.game
    playing.decide(choice)
    assert not weigh(0, before, choice, playing.game).mistake


@pytest.mark.parametrize("item", CONTENT.items.values(), ids=CONTENT.items)
def test_every_item_is_worth_more_the_longer_there_is_to_use_it(item):
    assert (
        0 == holding_value(item, 0) < holding_value(item, 4) <= holding_value(item) <= holding_value(item, 99)
    )


def test_an_item_that_the_table_lacks_is_worth_its_price():
    odd = Item("odd thing", (Action("draw"),), 400)
    assert holding_value(replace(odd, price=800)) == pytest.approx(2 * holding_value(odd)) != 0


def test_an_item_is_held_for_a_better_round():
    assert stopping_values([0, 8], 3) == [0, 4, 6, 7]
