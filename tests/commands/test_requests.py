"""What a bot may ask between decisions, and what it may rely on in a line."""

import json
from collections import Counter
from pathlib import Path

import pytest

from game.ai.bots import make_bot
from game.protocol import goods_wire, messages
from game.protocol.channel import encode
from game.protocol.messages import Prompts
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.storage.replay import Replay
from game.storage.saves import Saves
from game.storage.session import Session
from tests.commands.command import bulkrunner, by_default
from tests.storage.playing import FIGHT, JUMP, scenario
from tools.builtin import CONTENT, run_scenario

FRONTS = [("play", "--json"), ("sim", "--bot", "stdio", "--games", 1)]


def start(folder, source=FIGHT, given=b"", front=FRONTS[0]):
    return bulkrunner(folder, *front, source, "--seed", "seed", given=given)


def test_a_choice_has_its_parts(tmp_path):
    lines = start(tmp_path, given=by_default).lines
    parts = {c["id"]: (c["verb"], c["what"], c["target"], c["who"]) for ln in lines for c in ln["choices"]}
    assert parts["speed full"] == ("speed", "full", "", "")
    assert parts["maneuver Red One"] == ("maneuver", "", "Red One", "")
    assert parts["fire quad lasers at Red One by Okoro"] == ("fire", "quad lasers", "Red One", "Okoro")


@pytest.mark.parametrize("front", FRONTS)
def test_odds_gives_a_choice_in_full_and_only_then_where_a_jump_may_land(tmp_path, front):
    first, jump, climb = start(tmp_path, JUMP, b"odds jump 0809\n odds  climb \r\n", front).lines
    offered = {choice["id"]: choice for choice in first["choices"]}
    short = offered["jump 0809"]["odds"]
    assert list(short) == ["on_target", "lost", "displaced", "catastrophic", "stranded", "death", "late"]
    assert jump | {"odds": {key: jump["odds"][key] for key in short}} == offered["jump 0809"]
    assert sum(jump["odds"]["landing"].values()) == pytest.approx(1)
    assert jump["odds"]["landing"]["0809"] == short["on_target"]
    assert climb == offered["climb"]


@pytest.mark.parametrize(
    ("request_", "words"), [(b"odds", "Unknown"), (b"odds nothing", "Unknown"), (b"odds skim", "not open")]
)
def test_odds_of_no_open_choice_is_an_error(tmp_path, request_, words):
    assert words in start(tmp_path, JUMP, request_ + b"\n").lines[1]["error"]


@pytest.mark.parametrize("front", FRONTS)
def test_requests_are_no_decisions(tmp_path, front):
    first, _, answer, second = start(tmp_path, FIGHT, b"odds speed full\nadvice\nspeed slow\n", front).lines
    assert [first, second] == start(tmp_path, FIGHT, b"speed slow\n", front).lines
    advice = answer["advice"]
    assert {each["id"] for each in advice["choices"]} == {choice["id"] for choice in first["choices"]}
    assert (advice["best"], advice["choices"][0]["gap"]) == (advice["choices"][0]["id"], 0)
    assert advice["text"].startswith("Best: ")


@pytest.mark.parametrize(("asked", "advised"), [(b"advice\n", True), (b"odds speed full\n", False)])
def test_only_advice_marks_the_save(tmp_path, asked, advised):
    start(tmp_path, given=asked)
    session = Saves(tmp_path).resume()
    assert (session.advised, session.moves) == (advised, [])


@pytest.mark.parametrize("folder", ["plain", "灯台", "not unicode \udcff"], ids=range(3))
def test_the_last_line_has_the_seed_and_the_replay(tmp_path, folder):
    ran = bulkrunner(tmp_path / folder, "play", FIGHT, "--json", given=by_default)
    last = ran.lines[-1]
    assert ran.out.isascii()
    assert last["seed"] and last["seed"] == Replay.read(Path(last["replay"])).seed
    assert ran.out.count(last["seed"]) == 1


def test_sim_names_each_games_seed_and_no_replay(tmp_path):
    ran = bulkrunner(tmp_path, "sim", FIGHT, "--bot", "stdio", "--games", 2, "--seed", "s", given=by_default)
    assert [(ln["seed"], ln["replay"]) for ln in ran.lines if ln["outcome"]] == [("s", None), ("s-2", None)]


def lines_of(scenario, bot_name, seed):
    session, bot, prompts = Session.unsaved(scenario, seed), make_bot(bot_name, seed), Prompts()
    yield encode(prompts.line(session))
    while session.default:
        session.decide(bot(session.view))
        yield encode(prompts.line(session))


def test_a_runs_lines_stay_under_60_kb():
    sizes = [len(line) for line in lines_of(run_scenario(CONTENT.run.starts[-1].name), "greedy", "bench 4 2")]
    assert 15_000 < max(sizes) <= 60_000


def test_a_line_that_is_too_long_drops_the_words_of_its_wildest_jumps(monkeypatch):
    session = Session.unsaved(run_scenario(), "long")
    while session.view.fight or not any(choice.verb == "jump" for choice in engine.choices(session.view)):
        session.decide(session.default)
    whole = messages.prompt(session)
    monkeypatch.setattr(messages, "_RUN_LINE", most := len(encode(whole)) - 500)
    monkeypatch.setattr(goods_wire, "folded", list)
    short = messages.prompt(session)
    assert most - 500 < len(encode(short)) < most
    changed = [(old, new) for old, new in zip(whole["choices"], short["choices"], strict=True) if old != new]
    for old, new in changed:
        assert new == old | {"summary": ""}
        assert (new["verb"], new["default"], new["odds"]["on_target"]) == ("jump", False, 0)
        assert messages.full_odds(session, Choice(Verb.JUMP, new["what"]))["summary"] == old["summary"]


def test_whatever_takes_hull_names_its_target_and_its_damage():
    kinds, every_kind = Counter(), {"attack", "breach", "befell", "damaged"}
    games = [(FIGHT, number) for number in range(20)] + [("run", number) for number in range(40)]
    for source, number in games:
        if source == "run" and number > 2 and set(kinds) >= every_kind:
            break
        hulls = {}
        for line in map(json.loads, lines_of(scenario(source), "random", str(number))):
            view, taken = line["view"], Counter()
            for event in line["events"]:
                if event.get("damage"):
                    taken[event["target"]] += event["damage"]
                    kinds[event["type"]] += 1
                elif event["type"] == "fight_started":
                    hulls = {name: hull for name, hull in hulls.items() if name == view["player"]["name"]}
            now = {s["name"]: s["hull"] for s in [view["player"], *(view["fight"] or {"ships": []})["ships"]]}
            for name in hulls.keys() & now.keys():
                assert now[name] >= hulls[name] - taken[name]
            hulls = now
    assert set(kinds) == every_kind
