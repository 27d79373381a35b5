"""A stored run refers to its content by row, and is damaged if it names what that content lacks."""

import json
from dataclasses import replace
from functools import cache

import pytest

from game.rules import engine
from game.rules.cards import Card
from game.rules.run import crew, deck_edits, market, yard
from game.rules.run.run_events import Rewarded
from game.rules.run.run_state import Contract, Market, Reward, Site
from game.rules.run.stories import Battle, Change, Squad
from game.storage.codec import Specs, Table, decode, dumps, encode
from game.storage.errors import Damaged
from game.storage.saves import Saves
from tests.storage.faults import changed
from tests.storage.playing import rewrite, save_path, saved, scenario


@cache
def in_port():
    game, _ = engine.new_game(scenario("run"), "seed")
    game.run.story = ""
    market.dock(game, [])
    return game, Specs(game.scenario)


@cache
def table():
    return Table(json.loads(in_port()[1].text))


def test_what_a_ship_gains_is_stored_by_its_row():
    start, specs = in_port()
    game, campaign = start.copy(), start.scenario.campaign
    crew.teach(game, next(iter(campaign.talents.values())))
    deck_edits.add(game, "7S", tuple(campaign.marks.values())[:3], [])
    game.ship.items = tuple(campaign.items.values())[:3]
    upgrade = next(name for name in campaign.upgrade if yard.upgraded(game, name) is not game.ship.design)
    game.ship.design = yard.upgraded(game, upgrade)
    text = dumps(encode(game.ship, specs))
    assert not any(f'"$":"{kind}"' in text for kind in ("Talent", "Effect", "Trigger", "Item", "Part"))
    assert decode(type(game), encode(game, specs), table()) == game


def shop(**stock):
    return lambda run: {next(iter(run.markets)): Market(**stock)}


def site(**facts):
    return lambda run: {next(iter(run.signs)): Site(**facts)}


ODD_GOODS = [
    *(Reward(kind, "x", 1, to="x") for kind in ("talent", "part", "upgrade", "item", "mark", "rank", "suit")),
    Reward("card", "x"),
]


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("leg", 3, "a sector that it lacks"),
        ("fork", 1, "a sector that it lacks"),
        ("fork", -1, '"fork" of its Run'),
        ("guard", "x", "the event 'x'"),
        ("guard", "", "no guard"),
        ("guards_ahead", (), "no guard"),
        ("guards_ahead", ("x", "x"), "the event 'x'"),
        ("story", "x", "the event 'x'"),
        ("owed", ("x",), "the reward 'x'"),
        ("owed", ("",), '"owed" of its Run'),
        ("bought", {"remove": -1}, '"bought" of its Run'),
        ("sites", {"9999": Site()}, "the system '9999'"),
        ("sites", site(story="x"), "the event 'x'"),
        ("sites", site(squad="x"), "the squad 'x'"),
        ("sites", site(prizes=("x",)), "the reward 'x'"),
        ("markets", shop(parts=("x",)), "the part 'x'"),
        ("markets", shop(hull="x"), "the chassis 'x'"),
        ("markets", shop(wares=(Reward("copy", "copy", price=-1),)), '"price" of its Reward'),
        ("contracts", (Contract("gin", "cargo", 1, "", 1),), "the system"),
        ("battle", Battle(won=Change(also="x")), "the reward 'x'"),
        ("battle", Battle(lost=Change(cards=("2C",), marked="x")), "the mark 'x'"),
        ("battle", Battle(won=Change(cards=("1X",))), "cannot be '1X'"),
        *(("rewards", (goods,), "offers 'x'") for goods in ODD_GOODS),
        *(("markets", shop(wares=(goods,)), "offers 'x'") for goods in ODD_GOODS),
    ],
)
def test_a_run_that_names_what_its_campaign_lacks_is_damaged(field, value, words):
    start, specs = in_port()
    game = start.copy()
    setattr(game.run, field, value(game.run) if callable(value) else value)
    with pytest.raises(Damaged, match=words):
        decode(type(game), encode(game, specs), table())


def test_a_deck_with_one_card_twice_is_damaged():
    start, specs = in_port()
    game = start.copy()
    game.ship.design = replace(game.ship.design, deck=(Card("2C"), Card("2C")))
    with pytest.raises(Damaged, match="same card twice"):
        decode(type(game), encode(game, specs), table())


def test_a_run_that_is_past_its_last_exit_and_not_over_is_damaged():
    start, specs = in_port()
    game = start.copy()
    game.run.leg, game.run.cleared = len(game.scenario.campaign.stages) - 1, True
    with pytest.raises(Damaged, match="last exit"):
        decode(type(game), encode(game, specs), table())


def circle(upgrades):
    part = next(iter(upgrades.values()))[0]
    return {part.name: (part,)}


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("stranded", "x", "the event 'x'"),
        ("stories", lambda all: tuple(s for s in all if s.where != "boss"), "none to guard an exit"),
        ("stories.0.options.0.then.reward", "x", "the reward 'x'"),
        ("stories.0.weight", 10_000, '"weight" of its Story'),
        ("legs.0.prizes", {"x": 1}, "the reward 'x'"),
        ("legs.0.pickets", (Squad(("x",)),), "the model 'x'"),
        ("legs.0.aces", (Squad(),), "an empty squad"),
        ("legs.0.fleet", (), "lacks squads"),
        ("items", lambda items: items | {"x": next(iter(items.values()))}, "another name"),
        ("upgrades", circle, "made from itself"),
        ("deck", None, "names the reward"),
        ("deck.dents", (), '"dents" of its DeckRules'),
        ("deck.most", 10**6, '"most" of its DeckRules'),
        ("shop.prices", {}, "the price 'card'"),
        ("shop.stock", {"card": 10**6}, '"stock" of its ShopRules'),
        ("fights.bounty", {}, "the bounty"),
    ],
)
def test_a_campaign_that_is_not_whole_is_damaged(path, value, words):
    campaign = changed(in_port()[0].scenario.campaign, path, value)
    with pytest.raises(Damaged, match=words):
        Table(json.loads(Specs(campaign).text)).root(type(campaign))


@pytest.mark.parametrize(
    "change",
    [
        lambda save: save["game"]["run"].update(guard="x"),
        lambda save: save["recent"].append(encode(Rewarded("upgrade", "x", 0, ""), Specs())),
    ],
)
def test_such_a_save_gives_way_to_the_one_before_it(tmp_path, change):
    saves = Saves(tmp_path)
    saved(saves, source="run")
    rewrite(save_path(saves), change)
    session = saves.resume()
    session.close()
    assert ("is damaged" in session.notices[0], len(session.moves)) == (True, 1)
