"""Derelicts, vehicles, a ship's own art, and the optional rule of clubs."""

from dataclasses import replace

import pytest

from game.ai import autoplay
from game.rules import engine
from game.rules.dice import Stream
from game.rules.fight import events, turns
from game.rules.fight.damage import working_systems
from game.storage.fingerprint import fingerprint, identity
from game.ui.art.ship_art import picture_of, sprite
from game.words import choices
from tests.content.writing import FIGHT, read
from tests.plot.tales import SHIP, begin, do, fight_out, open_ids

HULK = "{name: Hulk, chassis: large, crew: [], hidden: true, slots: [radium cannon, armor], faults: %s}"


def wreck(beside="", faults="{}"):
    return f"{SHIP}encounters: [{{enemies: [{beside}{HULK % faults}]}}]\ngoal: {{salvage: Hulk}}\n"


def test_a_derelict_is_found_as_a_hidden_ship_is_and_never_fights():
    game = begin(wreck())
    assert engine.odds(engine.view(game), open_ids(game)["option sweep"]).chance == pytest.approx(0.6)
    ends = [do(begin(wreck(), str(seed)), "option sweep") for seed in range(6)]
    assert {engine.default(each).id for each in ends} == {"option sell", "revisit A faint echo"}
    found = next(each for each in ends if each.plot_state.story)
    sold, stripped = do(found, "option sell"), do(found, "option strip radium cannon", "take radium cannon")
    assert sold.outcome.won and sold.voyage.credits > 2000 and sold.tally.fights == 0
    assert stripped.outcome.won and "radium cannon" in stripped.ship.design.guns


def test_a_derelict_waits_for_the_fight_beside_it_and_a_ruined_part_is_not_offered():
    game = begin(wreck("Gnat, ", "{ruined: [radium cannon]}").replace("hidden: true, ", ""))
    assert list(game.fight.ships) == ["Gull", "Gnat"]
    assert set(open_ids(fight_out(game))) == {"option sell", "option strip armor", "option leave"}


def test_the_crew_take_a_vehicle_with_its_own_figures_and_come_back_to_the_ship():
    tank = "{name: Tank, chassis: tank, slots: [quad lasers], crew: [Driver]}, {name: Gnat"
    text = SHIP.replace("{name: Gnat", tank) + "chassis: [{name: tank, like: speeder, hull: 90, slots: 8}]\n"
    fights = "encounters: [{terrain: atmosphere, vehicle: Tank, enemies: [Gnat], salvage: true}]"
    game = begin(text + fights)
    assert (game.player.hull, game.player.pilot.name, picture_of(game.player.design)) == (
        90,
        "Ada",
        "speeder",
    )
    assert fight_out(game).ship.name == "Gull"


@pytest.mark.parametrize("room", [(60, 12), (20, 4), (9, 2), (4, 1)])
@pytest.mark.parametrize("rows", [["..##..", "*####+"], ["#" * 60] * 60, ["o"], ["#"] * 9])
def test_a_ships_own_art_fits_any_room_however_damaged(rows, room):
    art = "\\n".join(rows)
    design = read(SHIP.replace("name: Gull,", f'name: Gull, art: "{art}",') + FIGHT).player.design
    drawn = sprite(picture_of(design), *room, harm=0.5, scars=2)
    assert drawn.width <= room[0] and drawn.height <= room[1]
    assert room[0] < 20 or drawn != sprite("large", *room, harm=0.5, scars=2)


CLUBS = (
    SHIP + FIGHT.replace("{enemies", "{cards: [5C, 4C], enemies") + "rules: classic\ncomplications: cards\n"
)


def test_by_the_optional_rule_each_system_goes_offline_as_often_as_is_shown():
    game = begin(CLUBS)
    while game.fight.phase != "card":
        game, _ = autoplay.decide(game, engine.default(game))
    view, choice = engine.view(game), open_ids(game)["card 4C"]
    odds = engine.odds(view, choice)
    assert "each system draws, at 24% to go offline" in choices.summary(view, choice, odds)
    lost, most, tries = 0, 0, 1000
    for seed in range(tries):
        fight, log = game.fight.copy(), []
        fight.dice, fight.player.card = Stream.seeded(seed), game.fight.player.playable[-1]
        turns.start_turn(fight, fight.player, log)
        drawn = [event for event in log if isinstance(event, events.ClubDrawn)]
        assert {event.system for event in drawn} == set(fight.player.faults)
        lost, most = lost + len(drawn), max(most, len(drawn))
    each = lost / tries / len(working_systems(game.fight.player))
    assert each == pytest.approx(odds.trouble * 13 / 54, abs=0.02) and most > 1


def test_the_rule_counts_in_a_fingerprint_and_the_runs_figures_only_in_its_second_half():
    assert identity(fingerprint(read(CLUBS))) != identity(
        fingerprint(read(CLUBS.replace("cards\n", "usual\n")))
    )
    scenario = read(wreck())
    campaign = replace(scenario.plot.campaign, fights=replace(scenario.plot.campaign.fights, prize=1))
    marks = (
        fingerprint(scenario),
        fingerprint(replace(scenario, plot=replace(scenario.plot, campaign=campaign))),
    )
    assert marks[0] != marks[1] and identity(marks[0]) == identity(marks[1])
