import json
from collections import Counter
from pathlib import Path

import pytest

from game import sim
from tests.commands.command import bulkrunner, by_default
from tests.storage.playing import FIGHT, JUMP

FIELDS = {
    "piloting": "ship round speed agility_passed modifier total hand",
    "card": "ship round card",
    "complication": "ship round card passed",
    "attack": "ship target round weapon roll bonus ac chance hit rolled damage",
    "wound": "ship roll effect",
    "fight_ended": "round reason",
    "jumped": "origin target arrived days lost displaced catastrophic drive fried",
}


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_wilson_intervals(wins, games, interval):
    assert sim.wilson(wins, games) == pytest.approx(interval, abs=5e-5)


def simulate(folder, *arguments):
    """The summary and the events."""
    ran = bulkrunner(folder / "saves", "sim", *arguments, "--json", "--events", folder / "events")
    assert (ran.status, ran.err) == (0, "")
    return json.loads(ran.out), [json.loads(line) for line in (folder / "events").read_text().splitlines()]


@pytest.mark.parametrize("arguments", [(FIGHT, "--games", 40), ("--games", 3)])
def test_results_do_not_depend_on_jobs_and_nothing_is_saved(tmp_path, arguments):
    one, two = (simulate(tmp_path, *arguments, "--bot", "random", "--jobs", jobs) for jobs in (1, 2))
    assert one == two
    assert not (tmp_path / "saves").exists()


def test_the_summary_agrees_with_the_events(tmp_path):
    summary, events = simulate(tmp_path, FIGHT, "--bot", "random", "--games", 60)
    ends = [event for event in events if event["type"] == "game_ended"]
    assert [event["game"] for event in ends] == list(range(1, 61))
    assert summary["wins"] == sum(event["won"] for event in ends) == round(60 * summary["win_rate"])
    assert summary["losses"] == Counter(event["reason"] for event in ends if not event["won"])
    assert summary["interval"][0] <= summary["win_rate"] <= summary["interval"][1]
    events += simulate(tmp_path, JUMP, "--games", 1)[1]
    for kind, fields in FIELDS.items():
        assert set(fields.split()) <= next(event for event in events if event["type"] == kind).keys()


def test_the_summary_in_words(tmp_path):
    arguments = (FIGHT, "--games", 20, "--seed", "x")
    summary, text = simulate(tmp_path, *arguments)[0], bulkrunner(tmp_path, "sim", *arguments).out
    assert f"{summary['wins']} of 20: {summary['win_rate']:.1%} (95% interval" in text
    assert f"{summary['mean']['rounds']:.1f} rounds" in text
    assert all(f"{reason}: {count} (" in text for reason, count in summary["losses"].items())


def test_events_has_the_hidden_ones_and_a_seed_deals_the_game_that_play_does(tmp_path):
    every = [e for e in simulate(tmp_path, FIGHT, "--games", 2, "--seed", "x")[1] if e.pop("game") == 2]
    lines = bulkrunner(tmp_path, "play", FIGHT, "--json", "--seed", "x-2", given=by_default).lines
    seen = [event for line in lines for event in line["events"]]
    assert {event["ship"] for event in seen if event["type"] == "piloting"} == {"Kestrel"}
    assert {event["ship"] for event in every if event["type"] == "piloting"} == {
        "Kestrel",
        "Red One",
        "Red Two",
    }
    assert [e for e in every if e["type"] == "attack"] == [e for e in seen if e["type"] == "attack"]


@pytest.mark.parametrize(("name", "played"), [("mine", True), ("mine.yaml", False), ("mine.YML.txt", False)])
def test_events_never_overwrite_a_scenario(tmp_path, name, played):
    file = tmp_path / name
    file.write_bytes(before := Path(JUMP).read_bytes())
    assert bulkrunner(tmp_path, "sim", *[file] * played, "--events", file).status == 2
    assert file.read_bytes() == before


def test_events_to_a_dash_take_standard_output_and_the_summary_gives_way(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ran = bulkrunner(tmp_path, "sim", FIGHT, "--games", 2, "--json", "--events", "-")
    assert list(tmp_path.iterdir()) == []
    assert (json.loads(ran.err), ran.lines) == simulate(tmp_path, FIGHT, "--games", 2)


def test_stdio_keeps_standard_output_for_the_protocol(tmp_path):
    ran = bulkrunner(tmp_path, "sim", FIGHT, "--bot", "stdio", "--games", 3, "--json", given=by_default)
    outcomes = [line["outcome"] for line in ran.lines if line["outcome"]]
    assert (ran.status, len(outcomes)) == (0, 3)
    assert json.loads(ran.err)["wins"] == sum(outcome["won"] for outcome in outcomes)


def test_quit_starts_the_next_game_and_the_end_of_input_exits(tmp_path):
    ran = bulkrunner(tmp_path, "sim", FIGHT, "--bot", "stdio", "--json", given=b"quit\nquit\n")
    assert [line["events"][0]["type"] for line in ran.lines] == ["fight_started"] * 3
    assert (ran.status, json.loads(ran.err)["losses"]) == (0, {"quit": 2})
    assert "No game" in bulkrunner(tmp_path, "sim", FIGHT, "--bot", "stdio").err


def test_a_game_that_does_not_end_is_counted_as_stalled(tmp_path, monkeypatch):
    monkeypatch.setattr(sim, "MOST_DECISIONS", 3)
    assert simulate(tmp_path, FIGHT, "--games", 2)[0]["losses"] == {"stalled": 2}


@pytest.mark.parametrize("bot", ["naive", "myopic"])
def test_fights_hands_the_fights_to_another_bot(tmp_path, bot):
    game = "breakout", "--games", 1
    alone, events = simulate(tmp_path, *game, "--bot", bot)
    assert simulate(tmp_path, *game, "--fights", bot) == (alone | {"bot": "greedy"}, events)
    assert (alone["fights"], alone["mean"]["fights"] > 0) == (bot, True)
    assert events != simulate(tmp_path, *game)[1]


def test_an_unknown_bot_for_fights_is_bad_usage(tmp_path):
    ran = bulkrunner(tmp_path, "sim", FIGHT, "--fights", "clever")
    assert ran.status == 2 and 'no bot "clever"' in ran.err


@pytest.mark.parametrize(("bot", "fights"), [("greedy", "stdio"), ("stdio", "greedy")])
def test_a_program_may_take_only_the_fights_or_only_the_rest_and_misses_no_event(tmp_path, bot, fights):
    game = ("sim", "breakout", "--games", 1, "--bot")
    whole = bulkrunner(tmp_path, *game, "stdio", given=by_default).lines
    share = bulkrunner(tmp_path, *game, bot, "--fights", fights, given=by_default).lines
    assert all(bool(line["view"]["fight"]) == (fights == "stdio") for line in share[:-1])
    assert 1 < len(share) < len(whole)
    assert [e for line in share for e in line["events"]] == [e for line in whole for e in line["events"]]
