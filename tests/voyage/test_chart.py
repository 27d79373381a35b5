"""What the map of a run shows: prizes, the cost of detours, the boss, and the choice of sectors."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest

from game.plain import pages
from game.protocol import messages, wire
from game.rules import engine
from game.rules.choice import Choice
from game.rules.queries import about_sector
from game.rules.queries.detours import Detours
from game.rules.run import market, pursuit, sector_setup
from game.rules.run.run_state import Site
from game.rules.run.stories import Battle, Result, Squad
from game.rules.travel.hexes import distance, every_hex
from game.rules.travel.sector import SAFE_JUMP, Sector, System
from game.storage.session import Session
from game.ui.kit.ascii import to_ascii
from game.ui.voyage import symbols
from game.words import chart, run_terms, sector_facts
from tests.voyage.voyages import click_hex, docked, hex_text, opened, point_at, words
from tools.builtin import run_scenario
from tools.driver import Driver

SMALL, LARGE = (80, 24), (140, 45)
CAMPAIGN = run_scenario().campaign
SEEN, LATE, HIDDEN = list(CAMPAIGN.ships)[:3]
SEQUEL = CAMPAIGN.stories[0]
BOSSES = [story for story in CAMPAIGN.stories if story.where == "boss"]


def with_leg(game, **changes):
    campaign, here = game.scenario.campaign, pursuit.leg_of(game)
    legs = tuple(replace(leg, **changes) if leg is here else leg for leg in campaign.legs)
    game.scenario = replace(game.scenario, campaign=replace(campaign, legs=legs))
    return game


def lane():
    """Two jumps to the exit by 0403. A fight is as short a way, and a cache and a story each add a jump."""
    squad = Squad((SEEN, SEEN), (HIDDEN,), (LATE,), 4, text="A squad.")
    game = with_leg(docked(), squads=(squad,), pickets=(squad,), opening=(), contested=35, pace=2)
    names = {"0103": "Start", "0403": "Midway", "0402": "Ambush", "0306": "Isinglass", "0201": "Sequel"}
    systems = [System(at, name, port=True) for at, name in (names | {"0505": "Aside", "0703": "Out"}).items()]
    voyage, run = game.voyage, game.run
    voyage.sector, voyage.at, voyage.destination = Sector((15, 8), tuple(systems)), "0103", "0703"
    voyage.route, run.visited, run.climbed, run.fleet_day = ("0103",), ("0103",), (), 20
    run.signs = {system.hex: "quiet" for system in systems}
    run.signs |= {"0402": "hostile", "0505": "cache", "0201": "signal", "0703": "exit"}
    run.sites = {"0402": Site(("rare",), squad.text), "0505": Site(("talent", "upgrade"))}
    run.sites["0201"] = Site(story=SEQUEL.id)
    market.dock(game, [])
    return game


def at_exit(stage=0):
    game = docked()
    sector_setup.enter(game, stage, 0, 20, [])
    game.voyage.at, game.run.cleared, game.run.agenda = game.voyage.destination, True, ()
    return game


def squeezed(text):
    return "".join(text.split())


def column(driver, left, right):
    """The text between two columns of the screen, without its spaces."""
    return squeezed("".join(line[left:right] for line in driver.lines))


def panel(driver):
    return " ".join(" ".join(line[50:] for line in driver.lines).replace("·", " ").split())


def test_a_detour_is_priced_against_the_suggested_route():
    detours = Detours(engine.view(lane()))
    assert (detours.route, detours.exit_lead) == (("0403", "0703"), 32 - 15)
    level, aside = detours.via("0402"), detours.via("0505")
    assert (level.there, level.onward, level.jumps, level.days) == (("0402",), ("0703",), 0, 0)
    assert (len(aside.there), aside.jumps, aside.days, aside.lead, aside.exit_lead) == (2, 1, 7, 13, 10)
    assert detours.via("0103") is None and detours.via("1508") is None


@pytest.mark.parametrize("seed", "1234")
def test_every_detour_is_made_of_safe_jumps_for_which_there_is_fuel(seed):
    game = docked(seed)
    voyage, detours, tanks = game.voyage, Detours(engine.view(game)), game.ship.design.fuel_capacity
    ways = {at: way for at in every_hex(voyage.sector.size) if (way := detours.via(at))}
    assert len(ways) > len(voyage.sector.systems)
    for where in ways.keys() - detours.route:
        stops, fuel = (voyage.at, *ways[where].there, *ways[where].onward), tanks
        assert (ways[where].there[-1], stops[-1]) == (where, voyage.destination)
        for here, there in pairwise(stops):
            assert fuel and 0 < distance(here, there) <= SAFE_JUMP
            fuel = tanks if there in voyage.sector.fuel_stops else fuel - 1


def test_a_small_hex_has_its_sign_prize_and_price_and_the_legend_names_them():
    driver = opened(lane()).press("m")
    assert "!R" in hex_text(driver, "0402") and "◆T1" in hex_text(driver, "0505")
    assert "&1" in hex_text(driver, "0201")
    for entry in ("! fight", "◆ cache", "& story", "R rare", "T talent", "1 extra jump", "⚑ boss", "○ route"):
        assert entry in driver.text
    assert "On the suggested route" in panel(driver) and "Lead carries" in panel(driver)


def test_a_large_hex_spells_out_its_prizes_and_no_name_is_cut():
    driver = opened(lane(), LARGE).press("m")
    assert all(word in hex_text(driver, "0505") for word in ("◆+1", "pgrade", "talent"))
    assert "Isin-" in driver.text and "glass" in driver.text and "…" not in driver.text
    assert pursuit.leg_of(lane()).rule.name in driver.text
    assert driver.click_on("talent, upgrade").bridge.map.cursor == "0505"


def test_a_prize_that_the_fleet_would_reach_first_is_marked():
    game = lane()
    game.run.fleet_day = 5
    assert "◆T×" in hex_text(opened(game).press("m"), "0505")


def test_the_panel_names_a_squad_but_not_the_ship_that_hides():
    driver = click_hex(opened(lane()).press("m"), "0402")
    assert f"a rare part 2 x {SEEN} and something hidden, then {LATE} in round 4" in panel(driver)
    assert "no extra jump" in panel(driver) and HIDDEN not in driver.text


def test_a_key_steps_through_the_prizes_and_enter_finds_the_first_stop():
    driver = opened(lane()).press("m")
    assert SEQUEL.title in panel(driver.press("t"))
    assert [driver.press("t").bridge.map.cursor for _ in range(4)] == ["0505", "0402", "0703", "0201"]
    for fact in ("a talent and an upgrade", "+1 jump, 7 days", "Lead at exit 10 days"):
        assert fact in panel(click_hex(opened(lane()).press("m"), "0505"))
    assert driver.press("pageup").bridge.map.cursor == "0703"
    assert driver.press("enter").bridge.map.cursor == "0403" and not driver.bridge.view.tally.jumps


def test_a_risky_jump_does_not_pass_for_the_safe_way_whose_price_is_shown():
    shown = panel(click_hex(opened(lane()).press("m"), "0505"))
    assert "on target" in shown and "Or safely 2 jumps" in shown


def test_the_climb_says_who_may_contest_it():
    game = lane()
    game.run.fleet_day = 3
    shown, fleet = panel(opened(game).press("m")), pursuit.fleet_attack_chance(game)
    pickets = pursuit.climb_attack_chance(game) - fleet
    up = f"{pursuit.campaign_of(game).pursuit.caught_at}h up"
    assert f"{pickets}% pickets {up}" in shown and f"{fleet}% fleet {up}, a bad card" in shown
    assert "pickets" not in panel(opened(with_leg(game, pickets=())).press("m"))


def test_in_ascii_every_symbol_of_the_map_differs():
    marks = [symbol for symbol, _, _ in symbols.SIGNS.values()]
    marks += [symbols.SHIP, symbols.GOAL, symbols.PORT, symbols.GAS_GIANT, symbols.STAR, symbols.STOP]
    marks += [symbols.FLEET, symbols.FLEET_SOON, symbols.DELIVERY, symbols.ROUTE]
    glyphs = [to_ascii(glyph) for glyph, _ in marks]
    glyphs += {chart.prize(kind).letter for leg in CAMPAIGN.legs for kind in leg.prizes}
    assert len(set(glyphs)) == len(glyphs)


def rules_of(guard):
    rules = [*guard.boss.traits, *(phase.rule for phase in guard.boss.phases if phase.rule)]
    assert rules
    return [sector_facts.rule_text(rule) for rule in rules]


@pytest.mark.parametrize("story", BOSSES, ids=lambda story: story.id)
def test_the_briefing_shows_every_rule_of_a_boss_without_scrolling(story):
    game = docked()
    game.run.guard = story.id
    driver, guard = opened(game).press("m", "end"), about_sector.guard(game)
    assert story.boss in panel(driver)
    shown = column(driver.press("b"), 1, 32) + column(driver, 33, 77) + column(driver, 1, 79)
    facts = *rules_of(guard), sector_facts.company(guard), pursuit.leg_of(game).rule.text
    assert all(squeezed(fact) in shown for fact in facts) and "scroll" not in driver.lines[-1]
    assert "sector 1 of 3" in driver.text and driver.press("b").page is driver.bridge


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("seed", "13")
def test_a_run_opens_with_its_sectors_rule_and_boss_and_the_stages_ahead(seed, size):
    driver = Driver.playing(run_scenario(), seed, size)
    view = driver.bridge.view
    ahead = [leg.name for stage in CAMPAIGN.stages[1:] for leg in stage]
    for fact in (pursuit.leg_of(view).rule.text, pursuit.guard_of(view).boss, "lead carry", *ahead):
        assert fact in words(driver)


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("stage", [0, 1])
def test_an_exit_lays_two_sectors_side_by_side_and_goes_to_the_one_chosen(stage, size):
    game = at_exit(stage)
    forks, half = about_sector.forks(game), size[0] // 2
    driver = point_at(opened(game, size), Choice("onward")).press("enter")
    width = min(62, half)
    for fork, left in zip(forks, (half - width, half), strict=True):
        shown = column(driver, left, left + width).translate(str.maketrans("", "", "│┃█"))
        facts = fork.leg.name.upper(), fork.leg.rule.text, fork.guard.boss.name, f"{fork.head_start} days"
        assert all(squeezed(fact) in shown for fact in facts)
    assert driver.press("escape").bridge.view.run.leg == stage
    shown = words(driver.press("enter", "right"))
    assert size == SMALL or " ".join(forks[1].leg.text.split()[:5]) in shown
    assert pursuit.guard_of(driver.press("enter").bridge.view).boss == forks[1].guard.boss.name
    assert f"▲ {forks[1].leg.name}" in driver.text and "Set a course" in driver.press("enter").text


@pytest.mark.parametrize("stage", [0, 1])
def test_the_choice_of_sector_shows_every_rule_of_any_boss_without_scrolling(stage):
    game = at_exit(stage)
    driver = point_at(opened(game), Choice("onward")).press("enter")
    page = driver.page
    for story in BOSSES:
        game.run.guard = story.id
        guard = about_sector.guard(game)
        page.forks[0] = replace(page.forks[0], guard=guard)
        shown = column(driver.settle(), 0, 80)
        assert all(squeezed(rule) in shown for rule in rules_of(guard)), story.id
        assert "scroll" not in driver.lines[-1]


def test_a_run_with_no_named_boss_and_one_sector_ahead_shows_what_it_has():
    game = at_exit()
    campaign, boss = game.scenario.campaign, pursuit.guard_of(game).boss
    legs = (pursuit.leg_of(game), *(replace(stage[0], rule=None, prizes={}) for stage in campaign.stages[1:]))
    stories = tuple(replace(story, boss="") for story in campaign.stories)
    game.scenario = replace(game.scenario, campaign=replace(campaign, legs=legs, stories=stories))
    assert f"Boss: {boss}" in opened(game).press("b").text
    driver = point_at(opened(game), Choice("onward")).press("enter", "right", "2")
    assert legs[1].name.upper() in driver.text and "Rule:" not in driver.text
    assert driver.press("enter").bridge.view.run.leg == 1


def test_an_events_fight_says_who_arrives_late_and_names_no_hidden_ship():
    result = Result(battle=Battle((SEEN,), (HIDDEN,), (LATE,), 2))
    assert f"with {SEEN} and something hidden, then {LATE} in round 2" in run_terms.result_text(result)
    sent = wire.data(result)
    assert sent["battle"]["hidden"] is True and HIDDEN not in json.dumps(sent)


def test_plain_text_has_the_chart_and_the_sectors():
    lines = {line[:4]: line for line in pages.chart(engine.view(lane()))}
    assert f"something hidden, then {LATE} in round 4, for a rare part" in lines["0402"]
    assert "+1 jump, 7 days; lead on the fleet 13 days there, and 10 days at the exit" in lines["0505"]
    assert SEQUEL.title in lines["0201"] and "poor one. It goes by 0403 and 0703." in lines["The "]
    game = at_exit()
    told = " ".join(pages.sector(engine.view(game)))
    for leg, story in pursuit.forks_ahead(game):
        assert leg.rule.text in told and story.boss in told


def test_the_protocol_has_the_chart_and_the_sectors():
    game = lane()
    run = json.loads(json.dumps(messages.prompt(Session(game, []))))["view"]["run"]
    squad = {"ships": [SEEN, SEEN], "late": [LATE], "arrives": 4, "hidden": True}
    assert run["sites"]["0402"] == {"prizes": ["rare"], "story": "", **squad}
    assert run["route"] == {"stops": ["0403", "0703"], "exit_lead": 17}
    assert (run["detours"]["0505"]["jumps"], run["climb"]["locals"], run["forks"]) == (1, 35, [])
    assert run["boss"]["name"] == pursuit.guard_of(game).boss
    line = messages.prompt(Session(at_exit(), []))
    onward = [choice["id"] for choice in line["choices"] if choice["verb"] == "onward"]
    assert [fork["id"] for fork in line["view"]["run"]["forks"]] == onward and len(onward) == 2
