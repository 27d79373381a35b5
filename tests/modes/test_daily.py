"""The daily run, its lines to share, and how each front end shows the rules in force."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

import pytest

from game.content.daily_draw import draw_daily, may_be_drawn
from game.content.layers import FolderLayer
from game.content.runs import daily
from game.protocol.messages import prompt
from game.rules import engine
from game.rules.game_state import Outcome
from game.rules.travel.hexes import hex_at
from game.storage import report, verify
from game.storage.session import Session
from game.words import share
from game.words.reference import topics
from tests.commands.command import bulkrunner
from tools.builtin import CONTENT, run_scenario
from tools.driver import Driver

DAY = date(2026, 3, 9)
DAILY = daily(CONTENT, DAY)
TWISTED = run_scenario(level=2, twists=["Branch Closures"])
IN_FORCE = [*TWISTED.campaign.variant.twists, *reversed(TWISTED.campaign.variant.ladder)]


def test_neighbouring_days_share_nothing_and_all_comes_up_in_a_year():
    ships, twists = [start.name for start in CONTENT.run.starts], CONTENT.run.twists
    draws = [draw_daily(ships, twists, DAY + timedelta(days)) for days in range(365)]
    assert all(may_be_drawn(ship, *pair) for ship, pair in draws)
    names = [{ship, *(twist.name for twist in pair)} for ship, pair in draws]
    assert not any(today & tomorrow for today, tomorrow in pairwise(names))
    assert set().union(*names) == {*ships, *(twist.name for twist in twists)}


def test_only_the_true_daily_has_its_date_and_no_layer_changes_it(tmp_path):
    assert (DAILY.seed, DAILY.scenario.campaign.variant.daily) == ("daily-2026-03-09", "2026-03-09")
    assert not run_scenario(DAILY.ship, twists=[twist.name for twist in DAILY.twists]).campaign.variant.daily
    (tmp_path / "twists.yaml").write_text(f"- {{name: {DAILY.twists[0].name}, text: Hm., set: {{pay: 1}}}}")
    assert daily(CONTENT.with_layer(FolderLayer(tmp_path, "pack")), DAY) == DAILY


@pytest.mark.parametrize(
    ("stage", "column", "cleared", "expected"),
    [
        (0, 1, False, "✗□□□□☆ □□□□□☆ □□□□□☆"),
        (1, 8, False, "■■■■■★ ■■✗□□☆ □□□□□☆"),
        (2, None, False, "■■■■■★ ■■■■■★ ■■■■■✗"),
        (2, None, True, "■■■■■★ ■■■■■★ ■■■■■★"),
    ],
)
def test_the_trace_shows_how_far_the_ship_came(stage, column, cleared, expected):
    game, _ = engine.new_game(DAILY.scenario, DAILY.seed)
    legs = tuple(replace(leg, size=(15, 8)) for leg in game.scenario.campaign.legs)
    game.scenario = replace(game.scenario, campaign=replace(game.scenario.campaign, legs=legs))
    game.run.leg, game.run.cleared = stage, cleared
    game.voyage.at = hex_at(column, 1) if column else game.voyage.destination
    game.outcome = Outcome(cleared, "destroyed")
    assert share.trace(game) == expected
    assert share.lines(game, "abc", first_try=False, advised=True)[0].endswith(
        "(not the day's first try, with advice)"
    )


def test_a_plain_daily_ends_with_lines_whose_command_plays_it_again(tmp_path):
    def ending(*command):
        ran = bulkrunner(tmp_path, *command, "--plain", given=b"\nyes\n" * 2000)
        return ran.out.splitlines()[-6:]

    first = ending("play", "--daily", "--date", DAY)
    assert first[0] == "Bulkrunner daily 2026-03-09 (not the day's first try)"
    assert first[1] == f"{DAILY.ship}, with {DAILY.twists[0].name} and {DAILY.twists[1].name}"
    assert ending(*first[-1].split()[1:]) == first
    checked = bulkrunner(tmp_path, "replay", "--verify", next((tmp_path / "history").glob("*.replay")))
    assert first[-2].split()[-1] in checked.out
    assert "other rules" not in checked.out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--daily --seed 1", "takes no --seed"),
        ("--daily --level 0", "takes no --level"),
        ("--date 2026-03-09", "goes with --daily"),
        ("--daily --date 9999-01-01", "not out yet"),
        ("--daily --date tomorrow", "does not match"),
        ("tutorial --twist audit", "--twist is for the run"),
        ("tutorial --daily", "--daily is for the run"),
    ],
)
def test_options_that_do_not_go_together_are_refused(tmp_path, options, message):
    ran = bulkrunner(tmp_path, "play", "--plain", *options.split())
    assert ran.status == 2
    assert message in ran.err


def test_the_notice_of_a_replay_compares_it_with_its_own_variant(tmp_path):
    def notice(scenario, seed="1"):
        return verify.notice(CONTENT, Session.unsaved(scenario, seed).replay(), tmp_path)

    assert notice(TWISTED) is None
    assert "other rules" in notice(replace(run_scenario(), campaign=TWISTED.campaign))
    assert "its seed is not" in notice(DAILY.scenario)


def test_the_rules_in_force_are_in_the_protocol_the_reference_and_the_report():
    session = Session.unsaved(TWISTED, "1")
    run = prompt(session)["view"]["run"]
    assert (run["level"], run["daily"]) == (2, None)
    assert run["in_force"] == [
        {"source": source, "name": rule.name, "text": rule.text}
        for source, rule in zip(("twist", "level 2", "level 1"), IN_FORCE, strict=True)
    ]
    assert [t.title for t in topics(CONTENT, TWISTED.rules, session.view)[:3]] == [r.name for r in IN_FORCE]
    session.game.outcome = Outcome(False, "destroyed")
    assert not session.share_lines()
    text = " ".join(report.text(session.game, report.result(session.game, 0, False), ()).split())
    assert all(f"{rule.name}: {rule.text}" in text for rule in IN_FORCE)


@pytest.mark.parametrize("key", ["k", "b"])
def test_the_deck_page_and_the_sector_page_list_them(key):
    driver = Driver.playing(TWISTED, size=(140, 45))
    assert "Branch Closures" in driver.text
    driver.press("enter", key, *["down"] * 30)
    assert all(rule.name in driver.text for rule in IN_FORCE)
