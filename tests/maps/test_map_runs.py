import io
import re
from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from game.content.problems import ContentError
from game.plain import text_loop
from game.rules import engine
from game.rules.run import pursuit, sector_setup
from game.rules.run.dealing import dealt
from game.rules.travel import port
from game.rules.travel.hexes import distance
from game.rules.travel.travel_events import Jumped
from game.storage.saves import Saves
from game.storage.session import Session
from game.words.narration import tell
from tests.commands.command import bulkrunner, by_default
from tests.maps.samples import invented, read, saved
from tests.run.docked import do
from tools.builtin import CONTENT, run_scenario
from tools.driver import Driver


@pytest.fixture(scope="module")
def star_map(tmp_path_factory):
    return read(tmp_path_factory.mktemp("map"), invented()).sector


@pytest.fixture(scope="module")
def begun(star_map):
    game, _ = engine.new_game(run_scenario(star_map=star_map), "maps")
    game.run.story, game.run.agenda = "", ()
    return game


def here_is(game, **features):
    """Return a copy of a game, with empty tanks, in a system that has only these features."""
    game = game.copy()
    voyage, bare = game.voyage, {"port": False, "gas_giant": False, "depot": False, "zone": ""}
    systems = [replace(s, **bare | features) if s.hex == voyage.at else s for s in voyage.sector.systems]
    voyage.sector, voyage.refined = replace(voyage.sector, systems=tuple(systems)), 0
    return game


def reckless(line):
    """Jump from inside the well whenever that is open, which soon ends a game."""
    jumps = [choice["id"] for choice in line["choices"] if choice["verb"] == "jump"]
    return jumps[0] if jumps else by_default(line)


def can_be_crossed(stretch):
    reached = [stretch.start]
    for here in reached:
        reached += [h for h in stretch.sector.fuel_stops if distance(here, h) <= 3 and h not in reached]
    return stretch.end in reached


@pytest.mark.parametrize("density", [22, 60])
def test_stretches_are_true_to_the_map_and_join_up_and_differ_by_seed(tmp_path, density):
    star_map = read(tmp_path, invented(density)).sector
    run, starts = run_scenario(star_map=star_map), set()
    for seed in "ab":
        campaign = dealt(run, seed).campaign
        assert (campaign.star_map, campaign.variant.star_map) == (None, "Invented")
        for leg in campaign.legs:
            stretch = campaign.stretches[leg.name]
            sector = stretch.sector
            assert can_be_crossed(stretch)
            assert (stretch.start[:2], int(stretch.end[:2])) == ("01", leg.size[0])
            assert (sector.by_hex[stretch.end].name, sector.by_hex[stretch.end].port) == (leg.exit, True)
            for system in sector.systems:
                number = sector.number(system.hex)
                assert replace(system, hex=number) == star_map.by_hex[number]
            for a, b in combinations(list(sector.by_hex)[::5], 2):
                assert distance(a, b) == distance(sector.number(a), sector.number(b))
        stages = [[campaign.stretches[leg.name] for leg in legs] for legs in campaign.stages]
        for earlier, later in pairwise(stages):
            (end,) = {each.sector.number(each.end) for each in earlier}
            assert all(distance(end, each.sector.number(each.start)) <= 5 for each in later)
            assert later[0] != later[1]
        starts.add(stages[0][0])
    assert len(starts) > 1
    assert dealt(run, "b").campaign == campaign


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (invented(size=(8, 10)), "it is 8 by 10 hexes"),
        (invented(ports="CDEX"), "starports of class A or B outside red zones, and has 0"),
        (invented(4), "too far apart"),
    ],
    ids=["small", "portless", "sparse"],
)
def test_a_map_that_cannot_be_flown_says_why(tmp_path, text, words):
    with pytest.raises(ContentError, match=words):
        run_scenario(star_map=read(tmp_path, text).sector)


def test_a_twist_is_refused_only_if_the_map_would_undo_it(star_map):
    with pytest.raises(ContentError, match="changes the stars"):
        run_scenario(star_map=star_map, twists=["Branch Closures"])
    campaign = dealt(run_scenario(star_map=star_map, twists=["Abridged"]), "a").campaign
    assert set(campaign.stretches) == {leg.name for leg in campaign.legs}


def test_a_dense_map_charts_no_more_than_a_generated_sector(tmp_path):
    game, _ = engine.new_game(run_scenario(star_map=read(tmp_path, invented(100)).sector), "dense")
    leg = pursuit.leg_of(game)
    usual = leg.density * leg.size[0] * leg.size[1] // 100
    assert len(game.run.signs) > 2 * usual
    assert sum(sign not in ("unknown", "cache", "exit", "quiet") for sign in game.run.signs.values()) <= usual


def test_a_depot_sells_unrefined_fuel_at_once_and_strands_nobody(begun):
    game = here_is(begun, depot=True)
    tanks, before = game.ship.design.fuel_capacity, game.voyage.credits
    (event,) = do(game, "skim")
    assert event.cost == before - game.voyage.credits == tanks * game.ship.fuel_price // 5
    assert (game.voyage.unrefined, game.voyage.day) == (tanks, 0)
    for gas_giant, credits, day in ((False, 0, 0), (True, 1, 1)):
        game = here_is(begun, depot=True, gas_giant=gas_giant)
        game.voyage.credits = 1
        assert not port.stranded(game)
        do(game, "skim")
        assert (game.voyage.unrefined, game.voyage.credits, game.voyage.day) == (tanks, credits, day)


def test_danger_zones_make_fights_likelier(begun):
    chances = []
    for zone in ("", "amber", "red"):
        game = here_is(begun, zone=zone)
        game.run.climbed, game.run.visited, game.run.signs = (), (), {game.voyage.at: "unknown"}
        chances.append((pursuit.climb_attack_chance(game), sector_setup.fight_chance(game, game.voyage.at)))
    assert all(safer[0] < worse[0] and safer[1] < worse[1] for safer, worse in pairwise(chances))


def test_the_log_keeps_the_maps_numbers_in_a_later_sector(begun):
    game = begun.copy()
    game.voyage.hours = game.rules.travel.well_hours
    target = next(h for h in game.voyage.sector.by_hex if 0 < distance(h, game.voyage.at) <= 3)
    name = game.voyage.sector.by_hex[target].name
    jumped = next(event for event in do(game, "jump", target) if isinstance(event, Jumped))
    sector_setup.enter(game, 1, 0, 10, [])
    assert f"{name} ({name[1:]})" in tell(jumped, engine.view(game)).text


def test_plain_play_shows_and_takes_the_maps_numbers(begun, monkeypatch, capsys):
    game = begun.copy()
    game.voyage.hours = game.rules.travel.well_hours
    sector = game.voyage.sector
    target = next(h for h in sector.by_hex if 0 < distance(h, game.voyage.at) <= 3)
    session, number = Session(game, []), sector.number(target)
    monkeypatch.setattr("sys.stdin", io.StringIO(f"map\njump {number}\nyes\nquit\n"))
    text_loop.play(session, lambda: CONTENT)
    assert session.game.voyage.at == target != number
    assert f"{number} W{number}:" in capsys.readouterr().out


@pytest.mark.parametrize(("feature", "hint"), [("depot", "s buy fuel"), ("gas_giant", "s skim")])
def test_the_keys_say_whether_fuel_is_bought_or_skimmed(begun, feature, hint):
    game = here_is(begun, **{feature: True})
    driver = Driver(session=Session(game, []), size=(140, 45))
    assert hint in driver.lines[-1]


def test_the_chart_shows_zones_depots_and_the_maps_numbers(begun):
    game = here_is(begun, zone="red", depot=True)
    text = Driver(session=Session(game, [])).press("m").text
    assert all(words in text for words in ("Z∩", "Z red", "∩ depot"))
    assert re.search(r"W(\d{4}) +\1", text)


@pytest.mark.parametrize("options", [["--level", "3"], ["--rules", "classic"]], ids=["level", "classic"])
def test_a_run_is_flown_to_its_end(tmp_path, options):
    path = saved(tmp_path, invented())
    ran = bulkrunner(tmp_path, "sim", "--map", path, "--bot", "random", "--games", 1, "--json", *options)
    assert (ran.status, ran.lines[0]["games"]) == (0, 1)
    assert "stalled" not in ran.out


def test_a_save_and_its_replay_need_no_file(tmp_path):
    path = saved(tmp_path, invented())
    assert bulkrunner(tmp_path, "play", "--map", path, "--plain", given=b"\n\n\nquit\n").status == 0
    path.unlink()
    session = Saves(tmp_path).resume()
    assert session.game.scenario.campaign.star_map is None
    session.close()
    ended = bulkrunner(tmp_path, "resume", "--json", given=reckless).lines[-1]
    verified = bulkrunner(tmp_path, "replay", ended["replay"], "--verify")
    assert verified.status == 0
    assert 'the star map "Invented"' in verified.out
    assert "The rest is this version's run." in verified.out
