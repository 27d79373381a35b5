"""A stranger's replay, save or history entry gets the limits of a scenario."""

from dataclasses import replace

import pytest

from game import limits
from game.rules.tables import Dice
from game.storage.errors import StorageError
from game.storage.playback import Playback, played_again
from game.storage.recording import record
from game.storage.replay import Replay
from game.storage.saves import Saves
from game.storage.session import Session
from game.storage.verify import verify
from game.ui.review.replay_file_page import ReplayFilePage
from tests.storage.playing import play, rewrite, save_path, saved, scenario
from tools.builtin import read_scenario
from tools.driver import Driver


def changed(record, path, value):
    name, _, rest = path.partition(".")
    if isinstance(record, tuple):
        return (changed(record[0], rest, value), *record[1:])
    old = getattr(record, name)
    new = changed(old, rest, value) if rest else value(old) if callable(value) else value
    return replace(record, **{name: new})


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("name", "Breakout.\nWon. 3 stars", r'"name" of its Scenario cannot be'),
        ("name", "Break\u202eout", r'"name" of its Scenario cannot be'),
        ("player.design.crew.0.name", "A\nB", r'"name" of its Crew'),
        ("briefing", "x" * 20_000, "longer than"),
        ("encounters.0.enemies", lambda ships: ships[:1] * 10**5, "100,000 items"),
        ("encounters", lambda all: (replace(all[0], enemies=all[0].enemies[:1] * 200),) * 6, "1,200 ships"),
        ("encounters.0.cards", ("1X",), "cannot be '1X'"),
        ("player.design.chassis.hull", 0, r'"hull" of its Chassis is 0'),
        ("player.design.chassis.hull", 10**6, "from 1 to 2,000"),
        ("player.design.crew.0.piloting", 1, r'"piloting" of its Crew is 1'),
        ("rules.travel.well_hours", 0, r'"well_hours" of its TravelRules is 0'),
        ("rules.rounds.breach", Dice(30, 100), "3,000 pips"),
        ("rules.ports.hull_a_day", 0, "hull_a_day"),
    ],
)
def test_a_replay_past_a_limit_is_refused_with_the_figure_named(tmp_path, path, value, words):
    Replay(changed(scenario(), path, value), "seed", (), "").write(file := tmp_path / "odd.replay")
    with pytest.raises(StorageError, match=words):
        Replay.read(file)


@pytest.mark.parametrize("seed", ["3.\nWon", "x" * 1001])
def test_a_replays_seed_is_one_line(tmp_path, seed):
    Replay(scenario(), seed, (), "").write(file := tmp_path / "odd.replay")
    with pytest.raises(StorageError, match='its "seed"'):
        Replay.read(file)


@pytest.mark.parametrize("facts", [{"stars": 10**8}, {"stars": -1}, {"title": "A\nB"}, {"ended": 1e18}])
def test_a_history_entry_past_a_limit_is_left_out(tmp_path, facts):
    saves = Saves(tmp_path)
    rewrite(play(saves.start(scenario())).entry.path, lambda entry: entry["result"].update(facts))
    assert saves.history() == []


def test_a_save_past_a_limit_is_refused(tmp_path):
    saves = Saves(tmp_path)
    saved(saves)
    rewrite(save_path(saves), lambda save: save["game"]["ship"].update(scars=10**9))
    assert '"scars" of its Ship' in saves.resume().notices[0]


def test_a_scenario_at_its_own_limits_is_stored_whole(tmp_path):
    name, most, text = "W" * limits.NAME, limits.BONUS, "{name} " * (limits.TEXT // 7)
    source = f"""
name: {name}
briefing: "{text}"
seed: {"s" * limits.SEED}
days: {limits.DAYS}
hours: 100
sector: {{size: [3, 1], systems: [{{hex: "0101", name: {name}, markup: 1000}}]}}
talents: [{{name: {name}, effects: [{{stat: cards, amount: {most}}}, {{stat: ac, amount: -{most}}}]}}]
weapons: [{{name: {name}, damage: 30d10+{most}, to_hit: {most}, ammo: 1000, price: {limits.NUMBER}}}]
player:
  name: {name}
  chassis: {{name: colossal, hull: {limits.HULL}, slots: {limits.SLOTS}, sensors: {most}}}
  slots: [{{part: {name}, count: {limits.WEAPONS}}}, bulk drive, {{part: passenger berth, seats: 20}}]
  crew: [{{name: {name}, count: {limits.CREW}, dex: {most}, mnd: -{most}}}]
  traits: [{name}]
  credits: {limits.NUMBER}
  food: {limits.DAYS}
encounters:
  - {{enemies: [{{name: {name}, chassis: small, crew: [X], count: {limits.SHIPS_IN_ENCOUNTER}}}]}}
"""
    saves = Saves(tmp_path)
    session = play(saves.start(read_scenario(source.encode(), "big.yaml")), 6)
    session.close()
    assert saves.resume().game == session.game
    session.replay().write(file := tmp_path / "big.replay")
    assert verify(Replay.read(file)).problem is None


def test_a_record_that_makes_no_sense_gets_a_message_on_the_screen():
    replay = play(Session.unsaved(scenario(), "seed"), 3).replay()
    frames = list(played_again(replay))
    frames[2].game.fight.queue = ("Nobody",)
    driver = Driver()
    playback = Playback(replace(replay, recording=record(replay.scenario, frames)))
    driver.shell.push(ReplayFilePage(driver.shell, playback))
    assert "Replay 1/3" in driver.press("right").text
    assert "makes no sense" in driver.press("right").text
    assert "New run" in driver.press("esc").text
