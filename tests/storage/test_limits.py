"""A stranger's replay, save or history entry gets the limits of a scenario."""

from dataclasses import replace
from typing import get_args

import pytest

from game import limits
from game.rules import engine
from game.rules.abilities import Action
from game.rules.cards import Card
from game.rules.choice import Verb
from game.rules.fight.plan import Job, Plan
from game.rules.fight.state import Phase
from game.rules.intent import Intent
from game.rules.station_rules import Want
from game.rules.tables import Dice
from game.storage.codec import Specs, encode
from game.storage.errors import StorageError
from game.storage.playback import Playback, played_again
from game.storage.recording import record
from game.storage.replay import Replay
from game.storage.saves import Saves
from game.storage.session import Session
from game.storage.verify import verify
from game.ui.review.replay_file_page import ReplayFilePage
from tests.storage.faults import changed
from tests.storage.playing import play, rewrite, save_path, saved, scenario
from tools.builtin import read_scenario
from tools.driver import Driver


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


BOSS = b"""
player: {chassis: large, slots: [twin lasers, shields], crew: [A, B, C]}
encounters:
  - parting: false
    rounds: 4
    enemies:
      - {model: Magpie, phases: [One, Two], reserve: Tick, intents: {name: a, suits: club, do: call}}
"""


def boss_fight():
    return read_scenario(BOSS, "boss.yaml")


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("rules.stations.worths", {"2": 1}, "has no row for 3"),
        ("rules.stations.wants", {}, "has no row for laser"),
        ("rules.stations.intents", (), "has no row for spade"),
        ("rules.stations.other_deck", (), '"other_deck" of its StationRules has 0 items'),
        ("rules.stations.most_cards", 10**6, "from 3 to 9"),
        ("rules.stations.mending.then", Intent("a", then=Intent("b")), "follow-up with one of its own"),
        ("rules.stations.mending.screens", -1, '"screens" of its Intent'),
        ("rules.stations.mending.do", (Action("call"),) * 11, "11 items"),
        ("encounters.0.enemies.0.design.phases", lambda phases: phases * 5, "10 items"),
        (
            "encounters.0.enemies.0.design",
            lambda ship: replace(ship, reserve=ship),
            "reserve with one of its own",
        ),
        ("player.design.fittings.0.part.wants", Want((), lowest=99), '"lowest" of its Want'),
        ("player.design.fittings.0.part.weapon.damage", Dice(40, 2), "more than 30 dice"),
    ],
)
def test_a_replay_with_odd_tables_intents_or_phases_is_refused(tmp_path, path, value, words):
    Replay(changed(boss_fight(), path, value), "seed", (), "").write(file := tmp_path / "odd.replay")
    with pytest.raises(StorageError, match=words):
        Replay.read(file)


def test_a_shot_that_talents_take_past_a_weapons_limits_is_saved(tmp_path):
    text = b"""
weapons: [{name: big, damage: 30d10+100, range: long}]
talents: [{name: More, effects: [{stat: dice, amount: 100}, {stat: damage, amount: 100}]}]
player: {chassis: large, slots: [big], crew: [A], traits: [More]}
encounters: {enemies: {chassis: small, crew: [B], count: 9}}
"""
    saves = Saves(tmp_path)
    session = play(saves.start(read_scenario(text, "big.yaml"), "1"), 6)
    session.close()
    assert any(getattr(event, "dice", None) == Dice(40, 10, 200) for event in saves.resume().recent)


def odd_states(game):
    """Yield copies of a game in the middle of a plan, each with one field as no game leaves it."""
    us, boss = game.fight.ships.values()
    plan, card, gun = us.plan, Card("3C", 7), next(iter(us.design.guns))
    jobs = [
        *(Job(verb, what, target) for verb in Verb for what, target in (("", ""), (gun, boss.name))),
        *(
            Job(verb, what, target)
            for verb in (Verb.FIRE, Verb.SCAN, Verb.REPAIR)
            for what in (gun, "x")
            for target in ("x", us.name)
        ),
        Job(Verb.FIRE, gun, boss.name, card),
        Job(Verb.FIRE, gun, boss.name, plan.helm),
        Job(Verb.FIRE, gun, boss.name, aim="x"),
    ]
    plans = [None, Plan(helm=card), Plan(sleeve=us.hand), *(plan._replace(jobs=(job,)) for job in jobs)]
    for_any = {
        "intent": [
            None,
            Intent("x", fires=("x",), screens=9, do=(Action("plant"), Action("call", target="other"))),
        ],
        "target": ["", "x", us.name, boss.name],
        "volley": [("x",), (gun,) * 3],
        "foiled": ["jammed"],
        "steps": [-1, 99],
        "barrier": [-5, 10**6],
        "lost": [-5, 10**6],
        "lost_before": [10**6],
        "stage": [-1, 1, 5],
        "sheltered": [True],
        "face_down": [True],
        "laid": [(card,)],
        "card": [None, card],
        "hand": [(), (card, card)],
        "deck": [()],
    }
    changes = [(us.name, "plan", each) for each in plans] + [(boss.name, "plan", plan)]
    changes += [(ship.name, key, v) for ship in (us, boss) for key, values in for_any.items() for v in values]
    changes += [("", "phase", phase) for phase in get_args(Phase)] + [("", "resume", "plan")]
    changes += [("", "queue", queue) for queue in ((), (boss.name,), (us.name, boss.name))]
    for name, key, value in changes:
        odd = game.copy()
        setattr(odd.fight.ships[name] if name else odd.fight, key, value)
        yield (name, key, value), odd


def test_a_save_with_an_odd_plan_intent_or_phase_is_refused_or_plays_to_its_end(tmp_path):
    session = play(Saves(tmp_path).start(boss_fight(), "seed", "one"), 1)
    session.close()
    specs, original, refused = Specs(session.game.scenario), save_path(Saves(tmp_path)).read_bytes(), 0
    for number, (change, odd) in enumerate(odd_states(session.game)):
        saves = Saves(tmp_path / str(number))
        save_path(saves).parent.mkdir(parents=True)
        save_path(saves).write_bytes(original)
        rewrite(save_path(saves), lambda save, odd=odd: save.update(game=encode(odd, specs)))
        try:
            opened = saves.resume("one")
        except StorageError:
            refused += 1
            continue
        opened.close()
        unsaved = Session(opened.game, [])
        for choice in engine.choices(unsaved.view)[::5]:
            engine.odds(unsaved.view, choice)
        assert play(unsaved, 50).game.outcome, change
    assert 20 < refused < number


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
