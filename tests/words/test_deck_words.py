"""What is said of a deck, held to the rules that it describes."""

from dataclasses import replace
from itertools import combinations

import pytest

from game.protocol import channel, messages
from game.rules import engine
from game.rules.abilities import Talent
from game.rules.cards import DECK, Card
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.effects import Effect
from game.rules.fight.plan import sets
from game.rules.queries import about_deck
from game.rules.run import battles, deck_edits, market, pools, rewards
from game.rules.run.run_events import DeckChanged
from game.rules.run.stories import Result
from game.rules.station_rules import Want
from game.storage.session import Session
from game.words import choices, deck_words, narration, run_terms
from tests.run.docked import docked
from tests.voyage.voyages import crowded


def holding(*faces):
    game = docked()
    game.ship.design = replace(game.ship.design, deck=deck_edits.renumbered(map(Card, faces)))
    return game


@pytest.mark.parametrize("seed", range(12))
def test_the_chance_of_each_set_is_that_of_all_the_hands(seed):
    dice = Stream.seeded(str(seed), "deck")
    game = holding(*(dice.pick(DECK[seed % 3 * 16 :]).face for _ in range(3 + seed)), *["RJ"] * (seed % 4))
    deck, size = game.ship.design.deck, about_deck.hand_size(game)
    hands = [sets(hand) for hand in combinations(deck, min(size, len(deck)))]
    counted = {kind: sum(kind in hand for hand in hands) / len(hands) for kind in ("pair", "run", "flush")}
    assert about_deck.set_chances(game, deck) == pytest.approx(counted)


@pytest.mark.parametrize(
    ("effect", "said"),
    [
        (Effect("hit", when=frozenset(["spade"])), ["On ♠: 2 of 4 cards."]),
        (Effect("hit", when=frozenset(["laid_low", "laid_spade"])), ["Spades, 7 or lower: 1 of 4 cards."]),
        (Effect("hit", when=frozenset(["spade"]), per="spades"), ["Spades: 2 of 4 cards."]),
        (Effect("hit", per="clubs"), ["Clubs: none of 4 cards."]),
        (Effect("hit", when=frozenset(["set_pair"])), ["100% of your hands hold a pair."]),
        (Effect("hit", when=frozenset(["wounded", "here"])), []),
        (Effect("hit", when=frozenset(["wanted", "ordnance"])), []),
    ],
)
def test_a_talent_says_how_many_cards_meet_its_conditions(effect, said):
    assert deck_words.conditions(holding("2S", "KS", "KH", "9D"), Talent("Test", (effect,))) == said


@pytest.mark.parametrize(
    ("want", "said"),
    [
        (Want((), "spade"), "It wants 2 of 4 cards."),
        (Want((), match="helm_rank"), "100% of your hands hold a pair."),
        (Want((), match="helm_suit"), ""),
    ],
)
def test_a_station_says_how_often_the_deck_gives_it_what_it_wants(want, said):
    assert deck_words.how_often_met(holding("2S", "KS", "KH", "9D"), want) == said


def test_a_mark_that_satisfies_any_station_counts_as_wanted():
    game, wild = docked(), Talent("Test", (Effect("satisfied", when=frozenset(["here"])),))
    assert about_deck.stations_wanting(game, Card("9C"), ()) == []
    assert "shields" in about_deck.stations_wanting(game, Card("9C", marks=(wild,)), ())


@pytest.mark.parametrize("kind", rewards.KINDS)
def test_each_way_to_take_a_reward_has_its_own_label_and_is_told_once(kind):
    game = crowded(docked())
    rewards.deal(game, kind)
    takes = [choice for choice in engine.choices(game) if choice.verb == "take"]
    assert len({choices.label(game, choice) for choice in takes}) == len(takes)
    for choice in takes:
        after, events = engine.apply(game, choice)
        sold = choice.target.count(" and ") + 1 if any(e.type == "refitted" for e in events) else 0
        assert len(narration.tell_all(events, after)) == 1 + sold, choice.id


def test_a_bad_card_says_why_it_came_and_what_it_does():
    game, log = docked(), []
    battles.meet_fleet(game, log)
    event = next(event for event in log if isinstance(event, DeckChanged))
    told = narration.tell(event, game)
    assert "The fleet" in told.text and game.scenario.campaign.marks[event.marks[0]].text in told.text


@pytest.mark.parametrize(
    ("result", "said"),
    [
        (Result(reward="mark", also="item"), "a mark for a card, an item"),
        (Result(reward="upgrade", also="upgrade"), "an upgrade and another"),
        (Result(cards=("2C", "AS"), marked="Debt"), "gain 2♣ A♠ marked Debt"),
        (Result(deck="cleansed", ship="emptied"), "lose an item, every bad card goes"),
    ],
)
def test_an_option_says_what_it_does_to_the_deck(result, said):
    assert run_terms.result_text(result) == said


def test_every_kind_of_reward_has_words():
    assert all(run_terms.result_text(Result(reward=kind)) != kind for kind in rewards.KINDS)


def test_the_protocol_lists_the_wares_and_stays_short_with_the_largest_deck_and_a_full_ship():
    game = crowded(holding(*(card.face for card in DECK[:39])))
    stock = market.stock(game)
    market.set_stock(game, replace(stock, wares=(*stock.wares, pools.COPY)))
    session = Session(game, [])
    line = messages.prompt(session)
    sold = {choice["what"] for choice in line["choices"] if choice["verb"] == "shop"}
    assert sold == {ware["name"] for ware in line["view"]["run"]["wares"]}
    assert len(channel.encode(line)) < 60_000
    listed = [name for choice in line["choices"] for name in (choice["id"], *choice.get("others", ()))]
    assert sorted(listed) == sorted(session.ids[choice] for choice in engine.choices(game))
    assert all(choice["summary"] for choice in line["choices"] if choice["verb"] == "jump")
    assert messages.full_odds(session, Choice("shop", "copy", "2C"))["odds"]["after"] == ["2C", "2C"]
