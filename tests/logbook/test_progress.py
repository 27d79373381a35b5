"""What a history opens, what is kept apart, and that none of it is lost."""

import json
import tarfile
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from game.content.runs import daily
from game.logbook.chapters import Logbook
from game.logbook.news import news_of, next_goal
from game.logbook.progress import Progress
from game.logbook.records import Records
from game.storage import history
from game.storage.facts import Facts
from game.storage.saves import Saves
from tests.clocks import MorningInAuckland
from tests.logbook.attempts import entry
from tests.storage.playing import play
from tools.builtin import CONTENT, run_scenario

RAINY = next(deed for deed in Progress(CONTENT, [], set()).deeds if deed.opens == "Rainy Day")
FEATS = Facts({RAINY.figure: RAINY.goal, "volley": 999}, ["Hot"], met={"Canary": 2}, beaten={"Canary": 1})


def progress(*entries):
    return Progress(CONTENT, list(entries)[::-1], set())


def done(found):
    return {each.deed.name for each in found.standings if each.done}


def store(folder, *entries):
    (folder / "history").mkdir(exist_ok=True)
    for each in entries:
        (folder / "history" / each.path.name).write_text(json.dumps(each.document()))
    return Saves(folder)


@pytest.mark.parametrize(
    ("fields", "level", "ship", "volley"),
    [
        ({}, 1, True, True),
        ({"difficulty": "hard"}, 1, True, True),
        ({"advised": True}, 1, True, True),
        ({"level": 4}, 5, True, True),
        ({"level": 12}, 12, True, True),
        ({"level": 4, "won": False}, 0, True, True),
        ({"difficulty": "easy"}, 0, True, False),
        ({"twists": ("Audit",), "level": 2}, 0, True, False),
        ({"daily": "2027-03-09", "first_try": True}, 0, True, True),
        ({"daily": "2027-03-09"}, 0, True, False),
        ({"rules": "classic"}, 0, False, False),
        ({"packs": ("More",)}, 0, False, False),
        ({"star_map": "Home"}, 0, False, False),
        ({"practice": True}, 0, False, False),
        ({"difficulty": None}, 0, False, False),
    ],
)
def test_what_each_kind_of_game_earns(fields, level, ship, volley):
    found = progress(entry(facts=FEATS, **fields))
    assert (found.level_open("Fair Copy"), found.level_open("Last Word")) == (level, 0)
    assert (found.is_open("Rainy Day"), "Balloon Payment" in done(found)) == (ship, volley)
    assert found.is_open("Fair Copy")


def test_only_standard_runs_make_or_break_a_streak():
    entries = [entry(), entry(), entry(False, difficulty="easy"), entry(), entry(False), entry(packs=("P",))]
    assert Records(progress(*entries, entry()).runs).streaks == (1, 3)


def test_a_deed_knows_how_near_it_has_come_and_the_nearest_is_the_next_goal():
    nearly = Facts({RAINY.figure: RAINY.goal - 1, "boss_deck": 14, "bosses_spared": 3})
    found = progress(entry(False, facts=nearly), entry(False, facts=Facts({"boss_deck": 17})))
    best = {each.deed.figure: each.best for each in found.standings}
    assert (best["boss_deck"], best["bosses_spared"]) == (14, None)
    assert next_goal(found).startswith("To open Rainy Day")
    assert f"{RAINY.goal - 1} of {RAINY.goal}" in next_goal(found)


def test_news_is_told_once(tmp_path):
    first, second = entry(facts=FEATS), entry(facts=FEATS, score=500)
    saves = store(tmp_path, first, second)
    news, again = news_of(first, saves, CONTENT), news_of(second, saves, CONTENT)
    assert news.opened == ["the ship Rainy Day", "level 1 for Fair Copy"]
    assert (news.records, news.met, news.best_score) == (["a volley of 999"], ["Canary", "Hot"], False)
    assert news.goal.startswith("Win level 1 in Fair Copy")
    assert (again.opened, again.deeds, again.met) == ([], [], [])
    assert (again.records, again.best_score) == (["2 wins in a row"], True)


def test_the_games_of_the_first_release_count(tmp_path):
    with tarfile.open(Path(__file__).parents[1] / "storage/released/0.1.0/saves.tar.xz") as archive:
        entries = [each for each in archive if "history/" in each.name and each.name.endswith(".json")]
        archive.extractall(tmp_path, entries, filter="data")
    found = Progress.read(Saves(tmp_path), CONTENT)
    assert [found.level_open(start.name) for start in CONTENT.run.starts[:6]] == [1, 1, 1, 1, 1, 0]
    assert done(found) == {"Paid in Full"}
    endings = {row.name: row.note for row in Logbook(found).endings}
    assert endings == {"Destroyed": "17", "Gave up": "2", "Starved": "1", "Broke the Final Notice": "10"}


def test_a_run_that_is_left_and_resumed_has_the_same_facts(tmp_path):
    saves = Saves(tmp_path)
    session = saves.start(run_scenario(), "facts", "broken")
    while not (session.game.fight and session.game.fight.round > 1 and session.game.fight.player.plan):
        play(session, 1)
    session.close()
    (tmp_path / "games/copy.json").write_bytes((tmp_path / "games/broken.json").read_bytes())
    resumed = saves.resume("copy")
    assert resumed._notes.keeper == session._notes.keeper
    assert resumed._notes.keeper.in_fight
    assert resumed._notes.keeper.facts.parts


@pytest.mark.parametrize("day", [8, 10])
def test_another_days_daily_does_not_count_or_use_up_its_try(tmp_path, monkeypatch, day):
    monkeypatch.setattr("game.storage.dailies.datetime", MorningInAuckland)
    session = Saves(tmp_path).start(daily(CONTENT, date(2027, 3, day)).scenario)
    session.close()
    assert (session.first_try, Saves(tmp_path).dailies_begun()) == (False, set())


@pytest.mark.parametrize("deleted", [False, True])
def test_a_daily_that_was_started_is_the_try_that_counts(tmp_path, monkeypatch, deleted):
    monkeypatch.setattr("game.storage.dailies.datetime", MorningInAuckland)
    scenario, saves = daily(CONTENT, date(2027, 3, 9)).scenario, Saves(tmp_path)
    first = saves.start(scenario, slot="first")
    first.close()
    if deleted:
        saves.delete("first")
    second = Saves(tmp_path).start(scenario)
    second.close()
    assert (first.first_try, second.first_try) == (True, False)
    found = Progress.read(saves, CONTENT)
    assert (found.daily_begun("2027-03-09"), found.daily("2027-03-09")) == (True, None)


def test_of_two_copies_of_a_first_try_the_earlier_to_end_counts():
    lost, won = (entry(each, daily="2027-03-09", first_try=True) for each in (False, True))
    found = progress(lost, won)
    assert found.daily("2027-03-09") is lost
    assert not done(found)


def test_two_copies_of_the_game_see_each_others_runs_through_one_cache(tmp_path):
    one = store(tmp_path, *(entry(False) for _ in range(history.UNCACHED + 1)))
    other = Saves(tmp_path)
    assert one.history() == other.history()
    store(tmp_path, entry(ship="Last Word"), entry(facts=FEATS))
    for saves in (one, other, Saves(tmp_path)):
        found = Progress.read(saves, CONTENT)
        assert (found.level_open("Last Word"), found.is_open("Rainy Day")) == (1, True)


@pytest.mark.parametrize(
    "damage",
    [lambda data: data, lambda data: data[:-9], lambda data: data.replace(b"999", b"998"), bytes.upper],
)
def test_the_cache_gives_what_the_entries_do_whatever_befalls_it(tmp_path, damage):
    entries = [entry(facts=FEATS, twists=("Audit",)) for _ in range(history.UNCACHED + 1)]
    listed, cache = store(tmp_path, *entries).history(), tmp_path / "history.cache"
    whole = cache.read_bytes()
    cache.write_bytes(damage(whole))
    assert Saves(tmp_path).history() == listed
    assert cache.read_bytes() == whole
    listed[0].path.unlink()
    store(tmp_path, replace(entries[0], result=replace(entries[0].result, score=1)))
    assert [each.result.score for each in Saves(tmp_path).history()] == [100] * (len(entries) - 2) + [1]


@pytest.mark.parametrize("facts", [[], {}, vars(FEATS) | {"met": {"a": "b"}}, vars(FEATS) | {"marks": [[]]}])
def test_an_entry_whose_facts_are_malformed_keeps_its_result(tmp_path, facts):
    (tmp_path / "history").mkdir()
    (tmp_path / "history/one.json").write_text(json.dumps(entry().document() | {"facts": facts}))
    (listed,) = Saves(tmp_path).history()
    assert (listed.result.won, listed.facts) == (True, None)
