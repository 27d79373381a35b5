"""Rewards and wares: what is offered, what it costs, and what it does to the deck and the ship."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from game.rules import engine
from game.rules.cards import Card, faces, is_bad
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.parts import Fitting
from game.rules.run import deck_edits, goods, market, pools, pursuit, rewards, run_choices, swaps, yard
from game.rules.run.changes import apply_change
from game.rules.run.deck_edits import deck_of
from game.rules.run.run_state import Contract, Reward
from game.rules.run.stories import Change
from game.rules.run.usefulness import is_useful
from tests.run.docked import do, docked, pass_up_rewards, refit, stock
from tools.builtin import CONTENT, run_scenario
from tools.random_runs import check_state

CAMPAIGN = run_scenario().campaign
SHIPS = [start.name for start in CONTENT.run.starts]
GOOD = [name for name, mark in CAMPAIGN.marks.items() if not mark.harmful]
ITEMS = list(CAMPAIGN.items.values())


def with_deck(text, fewest=1, most=40):
    """A run whose deck is written as in `2C! 7S* KH`, where `!` is a bad mark and each `*` a good one."""
    game = docked(deck=replace(CAMPAIGN.deck, fewest=fewest, most=most))
    cards = []
    for word in text.split():
        names = ["Dent"] * word.count("!") + GOOD[: word.count("*")]
        cards.append(Card(word.strip("!*"), marks=tuple(CAMPAIGN.marks[name] for name in names)))
    game.ship.design = replace(game.ship.design, deck=deck_edits.renumbered(cards))
    return game


def written(game):
    signs = {True: "!", False: "*"}
    return " ".join(card.face + "".join(signs[m.harmful] for m in card.marks) for card in deck_of(game))


def restock(game, seed):
    game.chart, game.run.markets = Stream.seeded(seed), {}
    market.dock(game, [])
    return game


@cache
def growth(ship):
    """The prompts of a ship that takes a reward of every kind, and buys in port after each."""
    game, dice, prompts = docked(ship=ship), Stream.seeded(ship), []
    for number, kind in enumerate((*rewards.KINDS, "rare", "upgrade", "item", "item")):
        rewards.owe(restock(game, number), kind)
        while game.run.rewards:
            prompts.append(game.copy())
            takes = [choice for choice in engine.choices(game) if choice.verb == "take"]
            do(game, *dice.pick(takes[:-1] or takes))
        game.voyage.credits = 50_000
        prompts.append(restock(game, number).copy())
        do(game, *dice.pick([c for c in engine.choices(game) if c.verb in ("shop", "fit")]))
    return prompts


@pytest.mark.parametrize("ship", SHIPS)
def test_nothing_on_offer_is_aboard_or_useless_and_all_of_it_can_be_taken(ship):
    for game in growth(ship):
        design, here = game.ship.design, market.stock(game)
        offered = game.run.rewards or (*here.wares, *(Reward("part", name) for name in here.parts))
        aboard = {each.name for each in (*design.able, *game.ship.items)} | yard.outgrown(game)
        assert len({each.name for each in offered}) == len(offered)
        for each in offered:
            endless = each in here.wares and each.kind in CAMPAIGN.shop.rising
            assert endless or None in goods.ways(game, each).values(), each
            if each.kind in ("talent", "item") or each.name in CAMPAIGN.rare_parts:
                assert each.name not in aboard
            if each.kind == "talent":
                assert is_useful(design, CAMPAIGN.talents[each.name])
            if each.kind == "upgrade":
                assert each.to in aboard
            assert not (each.card and is_bad(each.card))
            assert each.kind != "mark" or each.to in GOOD


@pytest.mark.parametrize("ship", SHIPS)
def test_a_take_a_purchase_or_a_fit_does_what_its_odds_say(ship):
    dice, verbs = Stream.seeded(ship), set()
    for game in growth(ship):
        choices = dice.shuffled(c for c in engine.choices(game) if c.verb in ("take", "shop", "fit"))
        for choice in list({(c.verb, c.what): c for c in choices}.values())[:6]:
            odds, after = engine.odds(engine.view(game), choice), game.copy()
            engine.step(after, choice, [])
            check_state(after)
            taken = run_choices.goods_of(game, choice)
            refit = odds.refit if taken else odds
            paid = (refit or odds).price - (taken.amount if taken and taken.kind == "credits" else 0)
            assert after.voyage.credits == game.voyage.credits - paid
            promised, design = run_choices.refitted(game, choice), after.ship.design
            assert (design.fittings, design.deck) == (promised.fittings, promised.deck)
            assert {talent.name for talent in design.talents} == {talent.name for talent in promised.talents}
            assert refit is None or refit.after == yard.figures(after, design)
            if taken:
                gained = Counter(faces(odds.after)) + Counter(faces(deck_of(game)))
                assert Counter(faces(deck_of(after))) == gained - Counter([odds.before and odds.before.face])
            verbs.add(choice.verb)
    assert verbs == {"take", "shop", "fit"}


@pytest.mark.parametrize("ship", SHIPS)
def test_no_reward_is_a_dead_end_and_a_port_always_has_something_to_buy(ship):
    for game in growth(ship):
        assert engine.default(game) in engine.choices(game)
        assert not game.run.rewards or Choice("take", "credits") in engine.choices(game)
    game = growth(ship)[-1].copy()
    for _ in range(40):
        game.voyage.credits = 10**6
        do(game, *next(choice for choice in engine.choices(game) if choice.verb == "shop"))
        check_state(game)


@pytest.mark.parametrize(
    ("edit", "card", "after"),
    [
        (pools.REMOVE, "7S#2", "7S 2C! RJ"),
        (pools.COPY, "7S", "7S 7S 7S* 2C! RJ"),
        (pools.COPY, "7S#2", "7S 7S* 7S* 2C! RJ"),
        (pools.marking(GOOD[1]), "7S#2", "7S 7S** 2C! RJ"),
        (Reward("rank", "rank 10", 1, to="10"), "7S#2", "7S 10S* 2C! RJ"),
        (Reward("rank", "rank 7", 1, to="7"), "2C", "7S 7S* 7C! RJ"),
        (Reward("suit", "suit heart", 1, to="heart"), "7S", "7H 7S* 2C! RJ"),
    ],
)
def test_an_edit_changes_only_its_card_and_ids_stay_unique(edit, card, after):
    game = with_deck("7S 7S* 2C! RJ")
    game.run.rewards = (edit,)
    do(game, "take", edit.name, card)
    assert written(game) == after
    check_state(game)


@pytest.mark.parametrize(
    ("deck", "edit", "ways"),
    [
        ("7S 7S 7S* 2C!", pools.REMOVE, {"2C": None, "7S": "deck_thin", "7S#3": "deck_thin"}),
        ("7S 7S KH 9D", pools.REMOVE, {"7S": None, "9D": None, "KH": None}),
        ("2C 3C 4C 5C 6C", pools.COPY, {"": "deck_full"}),
        ("7S 8S* 9S***", pools.marking(GOOD[0]), {"7S": None}),
        ("7S 8S RJ", Reward("rank", "rank 7", 1, to="7"), {"8S": None}),
        ("7S 8H RJ", Reward("suit", "suit spade", 1, to="spade"), {"8H": None}),
    ],
)
def test_an_edit_is_offered_once_for_each_sort_of_card_that_it_would_change(deck, edit, ways):
    assert goods.ways(with_deck(deck, fewest=3, most=5), edit) == ways


@pytest.mark.parametrize(
    ("deck", "kind"),
    [("2C 3C", "remove"), ("2C 3C", "copy"), ("2C*** 3C***", "mark"), ("RJ BJ", "rank"), ("RJ BJ", "suit")],
)
def test_an_edit_that_no_card_can_take_is_not_dealt(deck, kind):
    game = with_deck(deck, fewest=2, most=2)
    rewards.deal(game, kind)
    assert game.run.rewards == (Reward("credits", "credits", CAMPAIGN.deck.skip),)


def test_an_edit_for_several_cards_may_be_stopped_early_and_then_pays_nothing():
    game, edit = with_deck("2C 3C 4C"), Reward("suit", "suit heart", 2, to="heart")
    game.run.rewards, credits = (edit, Reward("credits", "credits", 200)), game.voyage.credits
    do(game, "take", edit.name, "2C")
    stopped, _ = engine.apply(game, Choice("take", "credits"))
    assert (written(stopped), stopped.voyage.credits, stopped.run.rewards) == ("2H 3C 4C", credits, ())
    do(game, "take", edit.name, "4C")
    assert (written(game), game.run.rewards) == ("2H 3C 4H", ())


@pytest.mark.parametrize(
    ("change", "after"),
    [
        (Change(deck="loses_highest"), "2C! 3D 9S* 2H!"),
        (Change(deck="loses_lowest"), "2C! 9S* AH 2H!"),
        (Change(deck="loses_marked"), "2C! 3D AH 2H!"),
        (Change(deck="cleansed"), "3D 9S* AH"),
        (Change(deck="raised"), "3C! 4D 10S* AH 3H!"),
        (Change(deck="lowered"), "2C! 2D 8S* KH 2H!"),
        (Change(cards=("AH",)), "2C! 3D 9S* AH 2H! AH"),
        (Change(cards=("2C", "2D"), marked="Dent"), "2C! 3D 9S* AH 2H! 2C!"),
    ],
)
def test_an_event_changes_the_deck_within_its_limits(change, after):
    game, thin = with_deck("2C! 3D 9S* AH 2H!", most=6), with_deck("2C! 3D 9S* AH 2H!", fewest=3)
    for each in (game, thin):
        apply_change(each, change, None, [])
        check_state(each)
    assert written(game) == after
    assert sum(not is_bad(card) for card in deck_of(thin)) >= 3


def test_removal_grows_dearer_but_not_for_a_bad_card():
    game, paid = restock(with_deck("2C! 2D! 3C 4C 5C"), 1), []
    for card in ("2C", "3C", "4C", "2D"):
        before = game.voyage.credits
        do(game, "shop", "remove", card)
        paid.append(before - game.voyage.credits)
    assert paid[0] == paid[1] == paid[3] < paid[2]
    game.voyage.credits = 0
    assert not any(choice.verb == "shop" for choice in engine.choices(game))


def test_a_ware_is_sold_once_and_an_appeal_delays_the_fleet():
    game = restock(docked(), 1)
    talent, lead = next(w for w in market.stock(game).wares if w.kind == "talent"), pursuit.lead(game)
    do(game, "shop", talent.name)
    do(game, "shop", "delay")
    assert talent not in market.stock(game).wares
    assert pursuit.lead(game) == lead + CAMPAIGN.shop.delay


def test_only_a_bad_card_can_be_worked_out_and_that_takes_days():
    game = with_deck("2C! 3C")
    day = game.voyage.day
    assert [choice.what for choice in engine.offer(game) if choice.verb == "purge"] == ["2C"]
    do(game, "purge", "2C")
    assert (written(game), game.voyage.day - day) == ("3C", CAMPAIGN.deck.purge_days)


def test_an_item_with_no_room_takes_the_place_of_one_that_is_named():
    game, room = docked(), CAMPAIGN.shop.item_room
    game.ship.items, new = tuple(ITEMS[:room]), ITEMS[room]
    rewards.deal(game, new.name)
    assert engine.default(game) == Choice("take", "credits")
    do(game, "take", new.name, ITEMS[1].name)
    assert game.ship.items == (ITEMS[0], *ITEMS[2 : room + 1])


def test_every_reward_that_is_owed_is_dealt_in_turn():
    game = docked()
    apply_change(game, Change(reward="talent", also="item"), None, [])
    rewards.owe(game, "upgrade", "", "remove")
    kinds = [{reward.kind for reward in offered} for offered in pass_up_rewards(game)]
    assert (kinds, game.run.owed) == ([{"talent"}, {"item"}, {"upgrade"}, {"remove"}], ())


def crowded(*parts):
    """A ship with these parts, whose hull has no slot free."""
    game = refit(docked(), *parts, chassis="huge")
    design = game.ship.design
    game.ship.design = replace(design, chassis=replace(design.chassis, slots=design.slots_used))
    return game


@pytest.mark.parametrize(
    "parts",
    [
        ("twin lasers", "armor", "fuel tank"),
        ("gravitic beam", "shields"),
        ("twin lasers", "gravitic beam", "cargo berth", "sensors"),
        ("torpedoes", "twin lasers", "twin lasers", "passenger berth"),
    ],
)
def test_a_swap_leaves_the_ship_neither_overfull_nor_unarmed(parts):
    def hurts(design):
        return any(gun.weapon.damage.count for gun in design.guns.values())

    game, tried = crowded(*parts), 0
    for name in (*CAMPAIGN.parts, *CAMPAIGN.rare_parts):
        for way in filter(None, swaps.ways_to_fit(game, name)):
            after, tried = game.copy(), tried + 1
            swaps.fit(after, name, way, [])
            design = after.ship.design
            assert not (design.overfull or design.overarmored)
            assert design.guns and hurts(design) >= hurts(game.ship.design), (name, way)
            assert after.voyage.credits == game.voyage.credits + swaps.proceeds(game, name, way)
    assert tried


def test_a_swap_never_sells_the_room_that_a_contract_needs():
    game = crowded("twin lasers", "cargo berth")
    assert "cargo berth" in swaps.ways_to_fit(game, "sensors")
    game.run.contracts = (Contract("gin", "cargo", 1, game.voyage.destination, 1),)
    assert "cargo berth" not in swaps.ways_to_fit(game, "sensors")


def test_faults_and_magazines_follow_their_guns_through_a_swap_and_an_upgrade():
    game = stock(crowded("torpedoes", "torpedoes", "torpedoes"), parts=("sensors",))
    game.ship.faults = {"torpedoes 1": "ruined", "torpedoes 3": "damaged"}
    game.ship.spent = {"torpedoes 1": 2, "torpedoes 2": 1}
    do(game, "fit", "sensors", "torpedoes 1")
    assert (game.ship.faults, game.ship.spent) == ({"torpedoes 2": "damaged"}, {"torpedoes 1": 1})
    better = replace(CAMPAIGN.parts["torpedoes"], name="eels")
    game.scenario = replace(game.scenario, campaign=replace(CAMPAIGN, upgrades={"torpedoes": (better,)}))
    rewards.deal(game, "upgrade")
    do(game, "take", "eels")
    assert (game.ship.faults, game.ship.spent) == ({"torpedoes": "damaged"}, {"eels": 1})
    assert Fitting(better) in game.ship.design.fittings
