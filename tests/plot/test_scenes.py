"""What a plot does in play: its scenes, goals, acts, endings and ports."""

import pytest

from game.ai import autoplay
from game.rules import challenge, engine
from game.rules.choice import Choice, Verb
from game.words import choices
from game.words.endings import ending
from tests.content.writing import FIGHT, play, read
from tests.plot.tales import BEGGAR, MAP, SHIP, begin, do, fight_out, open_ids

CROWN = "encounters: [{at: Throne, requires: map, enemies: [Gnat], parting: false}]\ngoal: {destroy: Gnat}\n"
GO = "climb out", "jump 0301"


def last_words(game):
    return ending(game.outcome, engine.view(game))


def test_a_file_with_no_story_has_no_plot_and_may_still_have_last_words():
    scenario = read(SHIP + FIGHT + "ending: {Won: '{ship} is {home}.'}")
    assert scenario.plot is None
    assert last_words(play(scenario, "a")) == "Gull is {home}."


def test_a_flag_opens_a_fight_and_puts_it_on_the_chart():
    game = begin(SHIP + MAP + BEGGAR + CROWN)
    assert game.plot_state.signs == {} and engine.view(game).scenario.plot.scenes == ()
    game = do(game, "option pay")
    assert (game.voyage.credits, game.plot_state.signs) == (1900, {"0301": "hostile"})
    game = do(game, *GO)
    assert challenge.forfeit(engine.view(game)) == "dead_end"
    assert fight_out(game).outcome.won


def test_an_option_that_leaves_no_way_to_the_goal_is_warned_of_shunned_by_enter_and_loses():
    game = begin(SHIP + MAP + BEGGAR + CROWN + "ending: {lost: The salt takes you.}")
    assert "no longer be met" in choices.warning(engine.view(game), Choice(Verb.OPTION, "refuse"))
    assert engine.default(engine.view(game)).id == "option pay"
    assert last_words(do(game, "option refuse")).endswith("what it came for. The salt takes you.")


def test_an_event_that_repeats_can_be_gone_back_to_for_a_day_until_it_is_ruled_out():
    game = do(begin(SHIP + MAP + BEGGAR + "    repeat: true\n    unless: map\n" + CROWN), "option refuse")
    game = do(game, "revisit A beggar", "option pay")
    assert game.voyage.day == 1 and "revisit A beggar" not in open_ids(game)


def test_a_fight_that_repeats_may_be_left_and_waits_until_it_is_won():
    fight = "encounters: [{at: Throne, enemies: [Gnat], hours: 5, repeat: true}]\ngoal: {destroy: Gnat}"
    game = do(begin(SHIP + MAP + fight), *GO)
    assert challenge.forfeit(engine.view(game)) is None
    game = do(game, "jump 0101")
    assert game.outcome is None and game.voyage.destination == "0301"
    assert do(game, *GO).fight


def test_goals_are_met_in_order_so_a_reach_can_be_the_way_home():
    game = do(begin(SHIP + MAP + "goal: [{reach: Throne}, {reach: Quay}]"), *GO)
    assert (game.outcome, game.voyage.destination) == (None, "0101")
    assert do(game, "climb out", "jump 0101").outcome.won


def test_the_scenes_of_an_act_wait_for_it_and_a_page_can_need_several_flags():
    acts = """acts:
      - goal: {reach: Throne}
        encounters: [{text: One., won: {flag: a}}]
      - text: Two.
        encounters:
          - {text: Never., requires: [a, b], unless: c}
          - {text: Three., won: {flag: c}}
          - {text: Four., won: {flag: b}}
    """
    game, told = begin(SHIP + MAP + acts), []
    while not game.outcome:
        if game.plot_state.story:
            told.append((game.scenario.plot.campaign.story[game.plot_state.story].text, game.voyage.at))
        game, _ = autoplay.decide(game, engine.default(game))
    assert told == [("One.", "0101"), ("Two.", "0301"), ("Three.", "0301"), ("Four.", "0301")]


@pytest.mark.parametrize(("win", "stars"), [("true", 2), ("false", 0)])
def test_a_result_ends_the_game_with_its_own_words_and_a_flag_earns_a_star(win, stars):
    text = BEGGAR.replace("flag: Map", f"flag: Map, ending: Poor, win: {win}")
    rest = "goal: {reach: Throne}\nending: {poor: Broke.}\nbonuses: [{flag: map, text: Give}]"
    game = do(begin(SHIP + MAP + text + rest), "option pay")
    assert (game.outcome.stars, last_words(game)) == (stars, "Broke.")


def test_a_win_pays_its_reward_and_an_escort_joins_the_next_fight():
    fights = """talents: [{name: Salt, effects: [hit]}]
encounters:
  - {enemies: [Gnat], parting: false, reward: {talent: Salt, credits: 500, escort: Gnat}}
  - {enemies: [Gnat]}
"""
    game = do(fight_out(begin(SHIP + fights)), "keep Gnat", "take Salt")
    assert game.voyage.credits == 2500 and [talent.name for talent in game.ship.design.talents] == ["Salt"]
    assert list(game.fight.ships) == ["Gull", "Our Gnat", "Gnat"]


def test_a_shop_sells_what_it_lists_once_and_ones_own_goods_are_never_drawn():
    own = "parts: [{name: lamp, effects: [scan], price: 10}]\ngoal: {reach: Throne}\n"
    game = begin(SHIP + own + MAP.replace("port: true", "port: true, shop: [lamp, gaffer tape]"))
    assert {name for name in open_ids(game) if name.split()[0] in ("fit", "shop")} == {
        "fit lamp",
        "shop gaffer tape",
    }
    assert "fit lamp" not in open_ids(do(game, "fit lamp"))
    both = MAP.replace("port: true", "port: true, yard: true").replace(
        "Throne}", "Throne, port: true, shop: lamp}"
    )
    campaign = read(SHIP + own + both).plot.campaign
    assert "lamp" in campaign.rare_parts and "lamp" not in campaign.drawn(campaign.rare_parts)
    assert begin(SHIP + own + both).plot_state.markets["0101"].recruits


def test_an_event_with_a_kind_of_place_is_drawn_there():
    text = SHIP + MAP.replace("Throne}", "Throne, gas_giant: true}") + BEGGAR + "    where: gas giant\n"
    game = begin(text + "goal: {flag: map, text: Find the map}")
    assert game.plot_state.story == "" and do(game, *GO).plot_state.story == "beggar"


def test_a_page_that_gives_a_part_which_is_aboard_already_still_goes_on():
    pages = "parts: [{name: lamp, effects: [scan]}]\n"
    pages += "encounters: [{text: A, reward: lamp}, {text: B, reward: lamp}]"
    game = do(begin(SHIP + pages), "option go on", "take lamp", "option go on")
    assert list(open_ids(game)) == ["take credits"]


def test_an_opening_is_drawn_at_the_start_and_a_wreck_where_the_sensors_find_it():
    keen = SHIP.replace("dex: 20", "mnd: 20") + MAP + "goal: {flag: map, text: Find the map}\n" + BEGGAR
    assert begin(keen + "    where: opening\n").plot_state.story == "beggar"
    assert do(begin(keen + "    where: wreck\n"), "climb out", "jump 0201").plot_state.story == "beggar"
