"""The screens between fights say what a choice costs before it is made."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from game.rules import engine
from game.rules.abilities import Talent
from game.rules.choice import Choice, Verb
from game.rules.effects import Effect
from game.rules.queries import about_deck, about_run
from game.rules.queries.voyage_odds import SKIM
from game.rules.run import changes, market
from game.rules.run.run_state import Contract, Reward
from game.rules.run.stories import Option, Result, Story
from game.rules.run.story_choices import OptionOdds
from game.rules.travel import port
from game.rules.travel.hexes import distance
from game.storage.frames import Frame
from game.ui.kit.canvas import width_of
from game.ui.voyage.place.counter_memory import recalled
from game.ui.voyage.place.option_lines import at_best
from game.ui.voyage.place.place_menu import PlaceMenu
from game.ui.voyage.place.place_scene import news_lines
from game.words import choices, deck_words, plan, terms
from game.words.told import Told
from game.words.voyage import reward_words, story_words
from tests.run.docked import tell
from tests.voyage.voyages import crowded, docked, opened, point_at, words


def certain(result):
    return OptionOdds(1.0, None, "", 0, 0, {}, 0, 0, 0, result, None)


def beside(game, result, width):
    return "".join(text for text, _ in at_best(game, certain(result), width))


LOAN = Result(credits=2800, reward="item", cards=("4D", "6H", "8S"), marked="Debt", days=2)


@pytest.mark.parametrize(
    ("result", "width", "said"),
    [
        (LOAN, 60, "an item, +2,800 cr; 3 bad cards, 2 days lost"),
        (LOAN, 42, "an item and more; 3 bad cards, 2 days lost"),
        (LOAN, 36, "an item; 3 bad cards, 2 days lost"),
        (LOAN, 30, "an item; 3 bad cards and more"),
        (LOAN, 20, "an item; 2 catches"),
        (Result(reward="talent", ship="stripped"), 30, "a talent; lose a part"),
        (Result(delay=-3), 30, "-3 days' lead"),
        (Result(delay=1), 30, "+1 day's lead"),
        (Result(credits=500, experience=1), 30, "+500 cr, experience"),
        (Result(), 30, "nothing"),
    ],
)
def test_an_option_drops_its_gains_before_its_losses(result, width, said):
    game = tell(docked(), Story("x", "X", "Hm.", (Option("a", "Yes", result), Option("b", "No"))))
    assert beside(game, result, width) == said


def test_no_event_hides_that_an_option_has_a_loss_in_the_narrowest_column():
    game = docked()
    for story in game.scenario.campaign.stories:
        for option in story.options:
            (_, _), (loss, _) = (*at_best(game, certain(option.then), 200), ("", ""))[:2]
            line = at_best(game, certain(option.then), 20)
            if loss:
                assert line[-1][0] and width_of("".join(text for text, _ in line)) <= 20, story.id


@pytest.mark.parametrize("deck", ["loses_highest", "loses_lowest"])
def test_an_option_names_the_part_and_the_card_that_it_takes(deck):
    game, result = docked(), Result(ship="stripped", deck=deck)
    said, before, log = story_words.things_lost(game, certain(result)), game.ship.design.deck, []
    changes.apply_change(game, result, None, log)
    (card,) = set(before) - set(game.ship.design.deck)
    part = next(event.system for event in log if getattr(event, "what", "") == "stripped")
    assert said == f"What you would lose is the {part} and the {plan.card(card)}."


def test_a_delivery_that_pays_for_fuel_is_no_stranding():
    game = docked(credits=0)
    voyage, reach = game.voyage, game.rules.travel.reach
    voyage.refined, voyage.unrefined = 1, 0
    ports = [s.hex for s in voyage.sector.by_hex.values() if s.port and not s.gas_giant]
    to = min((where for where in ports if where != voyage.at), key=lambda where: distance(voyage.at, where))
    assert distance(voyage.at, to) <= reach
    voyage.hours, jump = 99, Choice(Verb.JUMP, to)
    penniless = engine.odds(engine.view(game), jump)
    game.run.contracts = (Contract("Gin", "cargo", 1, to, 5000),)
    paid = engine.odds(engine.view(game), jump)
    assert penniless.stranded - paid.stranded == pytest.approx(paid.on_target)


@pytest.mark.parametrize("has_port", [True, False])
def test_a_stranded_ship_is_told_when_a_sale_would_pay_for_fuel(has_port):
    game = docked(credits=0)
    voyage = game.voyage
    voyage.refined = voyage.unrefined = 0
    dry = [s for s in voyage.sector.by_hex.values() if not s.has_unrefined and s.hex != voyage.destination]
    voyage.at = next(s.hex for s in dry if bool(s.port) == has_port)
    market.dock(game, [])
    text = " ".join(opened(game).text.split())
    assert "Stranded: the ship cannot jump again" in text
    assert ("unless" in text) == has_port


def test_a_restock_says_what_it_leaves_broken():
    game = docked()
    gun = next(iter(game.ship.design.guns))
    game.voyage.food -= 2
    game.voyage.credits = port.bill(game, port.RESTOCK).cost
    game.ship.harm(gun, "damaged")
    assert f"It does not repair the {gun}." in words(point_at(opened(game, (140, 45)), Choice(Verb.RESTOCK)))
    game.voyage.credits = 50_000
    assert "does not repair" not in words(point_at(opened(game, (140, 45)), Choice(Verb.RESTOCK)))


def test_a_port_does_not_offer_two_edits_for_the_price_of_one():
    edit = Reward("suit", "", to="club", amount=2)
    assert reward_words.name(edit) == "Make a card a ♣, twice"
    assert reward_words.ware_name(edit) == "Make a card a ♣ (2 left)"
    assert reward_words.ware_name(replace(edit, amount=1)) == "Make a card a ♣"


def test_a_recruit_works_one_more_station():
    game = docked()
    crew = game.ship.design.crew
    game.ship.design = replace(game.ship.design, crew=crew[:2])
    assert about_run.hands_after_hiring(game, replace(crew[1], name="Newcomer")) == (2, 3)


def test_the_question_before_a_risky_jump_gives_the_chance_of_landing_in_the_fleet():
    view = engine.view(docked())
    view.voyage.day += about_run.fleet_lead(view) - 3
    jumps = [choice for choice in engine.offer(view) if choice.verb == Verb.JUMP and choice.what]
    jump = next(choice for choice in jumps if engine.odds(view, choice).overtaken)
    chance = terms.percent(engine.odds(view, jump).overtaken)
    assert f"{chance} to land in the fleet" in choices.warning(view, jump)


def test_a_talent_that_needs_more_than_a_pair_gives_the_chance_of_that():
    view = engine.view(docked())
    hands = list(combinations(about_deck.deck(view), about_deck.hand_size(view)))
    paired = [sum(n for n in Counter(card.rank for card in hand).values() if n > 1) for hand in hands]
    chance = terms.percent(sum(count >= 3 for count in paired) / len(hands))
    talent = Talent("Thrice", (Effect("dice", per="paired", every=3),))
    assert deck_words.conditions(view, talent) == [f"{chance} of your hands hold 3 or more paired cards."]


def numbers(driver):
    return [item.label for item in driver.bridge.place.menu.items]


@pytest.mark.parametrize("label", ["Repair the hull", "Skim fuel"])
def test_no_line_of_the_bridge_changes_its_number_and_a_second_press_does_nothing(label):
    game = docked()
    game.ship.hull, game.voyage.refined = game.ship.hull - 3, 0
    driver = opened(game)
    before = numbers(driver)
    key = driver.bridge.place.menu.key_of(before.index(label))
    day = driver.press(key).bridge.view.voyage.day
    assert day > 0 and numbers(driver)[: len(before)] == before
    assert driver.press(key).bridge.view.voyage.day == day and driver.bridge.tab == "main"


def test_a_resumed_game_keeps_no_line_of_the_bridge_that_has_gone():
    game = docked()
    game.voyage.refined = 0
    skimmed, _ = engine.apply(game, SKIM)
    memory = recalled([Frame(0, game, []), Frame(1, skimmed, [], SKIM)])
    place = PlaceMenu(view := engine.view(skimmed), engine.offer(view), None)
    assert memory.items(place, "bridge") == place.items("bridge")


def test_the_longest_list_of_an_exit_fits_the_smallest_window():
    game = docked()
    game.voyage.at, game.voyage.refined = game.voyage.destination, 0
    market.dock(game, [])
    driver = opened(game)
    assert len(numbers(driver)) > 10 and all(label in driver.text for label in numbers(driver))


def test_news_that_does_not_fit_ends_with_a_whole_sentence():
    (line,) = news_lines([Told("Winch is hurt. A second injury could be the last.")], 30, 1)
    assert "".join(text for text, _ in line).strip() == "Winch is hurt."


@pytest.mark.parametrize(("days", "warned"), [(3, False), (40, True)])
def test_an_option_says_when_its_days_may_bring_the_fleet(days, warned):
    game = tell(docked(), Story("x", "X", "Hm.", (Option("a", "Yes", Result(days=days)),)))
    assert ("The fleet may arrive" in opened(game).text) == warned


def test_the_line_for_hull_repair_gives_its_days():
    game = docked()
    game.ship.hull -= 12
    bill = engine.odds(game, Choice(Verb.BUY, "hull"))
    assert f"{terms.credits(bill.cost)}, {bill.days}d" in opened(game).text


def test_the_yards_cursor_does_not_start_on_a_swap():
    for seed in "1234":
        driver = opened(crowded(docked(seed))).press("4")
        assert "⇄" in driver.text and "Enter swap" not in driver.text


@pytest.mark.parametrize(("days_ahead", "asks"), [(20, False), (1, True)])
def test_a_hull_repair_that_would_bring_the_fleet_asks_first(days_ahead, asks):
    game = docked()
    game.ship.hull -= 12
    game.run.fleet_day += days_ahead - about_run.fleet_lead(engine.view(game))
    assert bool(choices.warning(engine.view(game), Choice(Verb.BUY, "hull"))) == asks
