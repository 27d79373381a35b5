"""Events, rewards, prizes, the crew and the set pieces."""

from dataclasses import replace

import pytest

from game.ai import damage_race
from game.ai.fight_payoffs import payoffs_of
from game.rules import engine
from game.rules.choice import Choice
from game.rules.dice import Stream
from game.rules.fight import damage
from game.rules.parts import Crew
from game.rules.run import battles, crew, pursuit, rewards
from game.rules.run.run_events import CrewChanged, OptionTried, Salvaged, SensorsSwept
from game.rules.run.stories import Battle, Change, Option, Result, Story
from game.words import choices
from tests.run.docked import arrive, do, docked, end_fight, of, pass_up_rewards, refit, tell, win
from tools.builtin import CONTENT, run_scenario

CAMPAIGN = run_scenario().campaign
GO = Choice("option", "go")


def event(then=None, **option):
    return Story(
        "trial", "Trial", "", (Option("go", "Go", then or Result(), **option), Option("no", "No", Result()))
    )


def fighting(game, **battle):
    tell(game, event(Result(battle=Battle(**battle))))
    do(game, *GO)
    return game


@pytest.mark.parametrize(
    ("roll", "target", "who", "chance"),
    [
        ("mnd", 15, "Bo", 0.55),
        ("dex", 15, "Ann", 0.45),
        ("sensors", 15, "Bo", 0.7),
        ("piloting", 4, "Ann", 0.8125),
        ("repair", 6, "Bo", 1 - 0.5 * 5 / 6),
        ("luck", 30, "", 0.3),
    ],
)
def test_the_best_hand_rolls_and_succeeds_as_often_as_shown(roll, target, who, chance):
    hands = (Crew("Ann", 3, 0, 8, 4), Crew("Bo", 0, 5, 4, 10))
    game = tell(
        refit(docked(), crew=hands), event(Result(credits=1), roll=roll, target=target, otherwise=Result())
    )
    odds = engine.odds(engine.view(game), GO)
    assert (odds.who, odds.chance) == (who, pytest.approx(chance))
    passes = 0
    for seed in range(1000):
        game.dice = Stream.seeded(seed)
        after, log = engine.apply(game, GO)
        assert of(log, OptionTried)[0].passed == (after.voyage.credits > game.voyage.credits)
        passes += after.voyage.credits > game.voyage.credits
    assert passes / 1000 == pytest.approx(chance, abs=0.05)


@pytest.mark.parametrize(
    ("option", "reason"),
    [
        ({"needs": "beam"}, "needs_beam"),
        ({"needs": "passengers"}, "needs_passengers"),
        ({"price": 60_000}, "no_credits"),
        ({"rations": 500}, "no_food"),
        ({"loads": 2}, "no_fuel"),
    ],
)
def test_an_option_that_is_closed_says_why_and_is_not_the_default(option, reason):
    game = tell(refit(docked()), event(**option))
    assert engine.offer(game)[GO] == reason
    assert choices.reason(engine.view(game), GO, reason)
    assert engine.default(game).what == "no"


@pytest.mark.parametrize(
    ("result", "days_ahead", "hull", "expected"),
    [
        (Result(days=8), 20, 30, "go"),
        (Result(days=9), 20, 30, "no"),
        (Result(days=9, delay=9), 3, 30, "go"),
        (Result(hull=-4), 20, 32, "go"),
        (Result(hull=-4), 20, 10, "no"),
        (Result(battle=Battle()), 20, 32, "go"),
        (Result(battle=Battle()), 20, 10, "no"),
        (Result(ending="surrendered"), 20, 32, "no"),
        (Result(hull=5), 20, 30, "go"),
        (Result(hull=5), 20, 32, "no"),
        (Result(hull=5, credits=100), 20, 32, "go"),
    ],
)
def test_enter_passes_up_an_option_that_the_ship_cannot_spare_or_use(result, days_ahead, hull, expected):
    game = tell(refit(docked()), event(result))
    game.run.fleet_day += days_ahead - pursuit.lead(game)
    game.ship.hull = hull
    assert engine.default(game).what == expected


def test_an_event_never_takes_more_than_there_is():
    game = refit(docked(credits=10), crew=(Crew("Ann"),))
    tell(game, event(Result(credits=-99, hull=-99, fuel=-9, food=-999, crew="lost")))
    do(game, *GO)
    voyage = game.voyage
    assert (voyage.credits, voyage.fuel, voyage.food, game.ship.hull) == (0, 0, 0, 1)
    assert game.ship.design.crew == (Crew("Ann", hurt=True),)


def test_a_deed_is_promised_as_help_only_until_it_is_done():
    game = tell(docked(), event(Result(flag="friends")))
    assert engine.odds(game, GO).then.flag == "friends"
    game.run.flags = ("friends",)
    assert engine.odds(game, GO).then.flag == ""


def test_a_wait_that_would_starve_the_crew_asks_first():
    game = tell(docked(), event(Result(days=8)))
    assert choices.warning(engine.view(game), GO) is None
    game.voyage.food = 0
    assert "100% to kill" in choices.warning(engine.view(game), GO)
    assert engine.apply(game, GO)[0].outcome.reason == "starved"


@pytest.mark.parametrize(
    ("ending", "enemies", "paid", "rewarded"),
    [
        ("victory", "destroyed", True, True),
        ("victory", "gone", False, True),
        ("parted", "fighting", False, False),
        ("escaped", "fighting", False, False),
    ],
)
def test_what_a_fight_brings_depends_on_how_it_ends(ending, enemies, paid, rewarded):
    game = fighting(docked(), ships=("Magpie",))
    assert bool(of(end_fight(game, ending, enemies), Salvaged)) == paid
    assert (len(game.run.rewards) >= 3) == rewarded


@pytest.mark.parametrize(("ships", "out", "won"), [(2, 1, True), (3, 1, False), (4, 2, True), (5, 2, False)])
def test_a_fight_that_the_die_ends_is_won_with_half_of_the_enemy_out(ships, out, won):
    game = fighting(docked(), ships=("Magpie",) * ships)
    fight, at_stake = game.fight, payoffs_of(game)
    for ship in fight.foes(fight.player)[:out]:
        ship.status = "gone"
    damage.end(fight, "parted", [])
    assert (damage_race.worth(fight, at_stake) > at_stake.parted) == won
    engine._settle(game, [])
    assert bool(game.run.rewards) == won


def test_a_talent_is_learned_once_and_only_by_a_ship_that_can_use_it():
    game = refit(docked(), "twin lasers")
    while rewards.deal(game, "talent") or game.run.rewards[0].kind == "talent":
        do(game, *engine.default(game))
    learned = [talent.name for member in game.ship.design.crew for talent in member.talents]
    assert len(learned) == len(set(learned)) > 20
    assert "Long Division" not in learned


def test_room_can_be_made_for_a_reward():
    game = refit(docked(), *["quad lasers"] * 5)
    rewards.deal(game, "survey lance")
    assert engine.offer(game)[Choice("take", "survey lance")] == "no_slots"
    do(game, "sell", "quad lasers 1")
    do(game, "take", "survey lance")
    assert "survey lance" in game.ship.design.guns


@pytest.mark.parametrize(
    ("ships", "verb"), [(("Magpie", "Antiphon"), "keep"), (("Antiphon", "Magpie"), "ransom")]
)
def test_with_no_room_for_both_enter_keeps_the_stronger_escort(ships, verb):
    game = fighting(refit(docked(), "gravitic beam"), ships=ships)
    end_fight(game, "victory", "captured")
    do(game, "keep", ships[0])
    assert engine.default(game).verb == verb


def test_a_prize_that_is_kept_fights_beside_the_ship_until_it_is_lost():
    game = fighting(refit(docked(), "gravitic beam"), ships=("Magpie", "Magpie"))
    end_fight(game, "victory", "captured")
    do(game, "keep", "Magpie")
    credits, odds = game.voyage.credits, engine.odds(game, Choice("ransom", "Magpie"))
    assert (odds.replaces, engine.default(game).verb) == ("Our Magpie", "ransom")
    do(game, "ransom", "Magpie")
    assert game.voyage.credits == credits + odds.price
    pass_up_rewards(game)
    escort = fighting(game, ships=("Tinker",)).fight.ships["Our Magpie"]
    assert escort.side == "player"
    escort.status = "destroyed"
    win(game)
    assert game.run.escorts == ()


def aim(design):
    return [member.dex for member in design.crew]


@pytest.mark.parametrize("difficulty", CONTENT.run.difficulties, ids=lambda difficulty: difficulty.name)
def test_the_difficulty_changes_the_aim_of_enemies_and_of_no_ship_on_the_players_side(difficulty):
    level, shift, usual = difficulty.name, difficulty.enemy_dex, aim(CONTENT.models["Magpie"])
    game = fighting(docked(difficulty=level), ships=("Magpie",), allies=("Magpie",))
    _, ally, enemy = game.fight.ships.values()
    assert (aim(ally.design), aim(enemy.design)) == (usual, [dex + shift for dex in usual])
    end_fight(game, "victory", "captured")
    do(game, "keep", "Magpie")
    assert aim(game.run.escorts[0].design) == usual

    given = tell(docked(difficulty=level), event(Result(escort="Magpie")))
    do(given, *GO)
    assert aim(given.run.prizes[0].design) == usual


@pytest.mark.parametrize(
    ("need", "parts", "faults", "spent", "reason"),
    [
        ("beam", ["gravitic beam"], {}, {}, None),
        ("beam", ["quad lasers"], {}, {}, "needs_beam"),
        ("beam", ["gravitic beam"], {"gravitic beam": "damaged"}, {}, "broken_beam"),
        ("laser", ["quad lasers", "twin lasers"], {"quad lasers": "ruined"}, {}, None),
        ("ordnance", ["torpedoes"], {}, ["torpedoes"], "broken_ordnance"),
        ("shields", ["shields"], {"shields": "damaged"}, {}, "broken_shields"),
        ("sensors", ["sensors"], {"sensors": "damaged"}, {}, "broken_sensors"),
        ("armor", ["armor", "shields"], {"shields": "damaged"}, {}, None),
    ],
)
def test_what_an_option_needs_must_be_in_working_order(need, parts, faults, spent, reason):
    def closed(**campaign):
        game = tell(refit(docked(**campaign), *parts), event(needs=need))
        game.ship.faults = faults
        game.ship.spent = {system: game.ship.ammo(system) for system in spent}
        code = engine.offer(game)[GO]
        assert code is None or choices.reason(engine.view(game), GO, code).startswith("Needs")
        return code

    assert closed() == reason
    assert closed(needs_working=False) == (reason if reason == "needs_beam" else None)


def test_the_crew_improve_but_robots_do_not():
    game = refit(docked(), crew=(Crew("Ann", piloting=12), Crew("Bolt", robot=True)))
    crew.give_experience(game, 4 * CAMPAIGN.crew.level, log := [])
    ann, bolt = game.ship.design.crew
    assert len(log) == 4 == ann.dex + ann.mnd + (ann.repair - 4) // 2
    assert (ann.piloting, bolt) == (12, Crew("Bolt", robot=True))


def test_wounds_hurt_the_crew_a_second_injury_can_kill_and_a_port_heals():
    game = docked(crew=replace(CAMPAIGN.crew, hurt=100, lost=100))
    refit(game, "twin lasers", crew=(Crew("Ann"), Crew("Bo")))
    fighting(game, ships=("Magpie",)).fight.player.wounds_taken = 30
    log = end_fight(game, "escaped")
    (survivor,) = game.ship.design.crew
    assert (
        [e.who for e in of(log, CrewChanged) if e.what == "lost"] == list(game.run.fallen) != [survivor.name]
    )
    assert survivor.hurt
    arrive(game, "quiet", port=True)
    assert not game.ship.design.crew[0].hurt


@pytest.mark.parametrize("part", ["armor", "shields"])
def test_stacked_defences_draw_enemies_that_answer_them(part):
    shares = []
    for count in (0, CAMPAIGN.fights.stacked):
        game = refit(docked(), *[part] * count)
        game.tally.fights = CAMPAIGN.fights.opening
        shares.append(sum(battles.local_squad(game, game.dice).answers == part for _ in range(200)) / 200)
    assert shares[1] > 2 * shares[0]


def test_losing_a_ground_chase_leaves_the_ship_whole():
    game = docked()
    ship = game.ship.copy()
    fighting(game, ships=("Gnat",), vehicle="Borrowed Speeder", terrain="atmosphere")
    assert game.player.design.chassis.name == "speeder"
    assert game.player.pilot == ship.pilot
    assert not any(choice.verb == "jump" for choice in engine.choices(game))
    game.fight.player.hull = 0
    end_fight(game, "destroyed")
    assert (game.outcome, game.ship) == (None, ship)


def at_set_piece(leg):
    game = docked()
    game.run.leg, game.voyage.at = leg, game.voyage.destination
    game.run.guard = ("tollgate", "narrows", "final-notice")[leg]
    assert Choice("onward") not in engine.offer(game)
    do(game, "confront")
    return game


@pytest.mark.parametrize(
    ("option", "ending", "enemies", "reason"),
    [
        ("storm", "decided", "destroyed", "station_broken"),
        ("broadcast", "time", "fighting", "read_aloud"),
        ("broadcast", "decided", "surrendered", "station_broken"),
        ("run", "escaped", "fighting", "blockade_run"),
        ("storm", "escaped", "fighting", None),
        ("broadcast", "escaped", "fighting", None),
    ],
)
def test_the_finale_is_won_in_three_ways_and_can_be_tried_again(option, ending, enemies, reason):
    game = at_set_piece(2)
    do(game, "option", option)
    station = game.fight.ships["Final Notice"].design
    assert station.chassis.name == "colossal"
    assert "gravitic beam" in station.guns
    end_fight(game, ending, enemies)
    if reason:
        assert (game.outcome.won, game.outcome.reason) == (True, reason)
        assert game.outcome.score > CAMPAIGN.score.win
    else:
        assert game.outcome is None
        assert Choice("confront") in engine.choices(game)


def test_a_set_piece_pays_only_when_it_is_won():
    game = at_set_piece(0)
    do(game, "option", "fight")
    credits = game.voyage.credits
    end_fight(game, "time", "destroyed")
    assert (game.voyage.credits, game.run.cleared, game.run.rewards) == (credits, False, ())
    assert game.tally.kills == 0
    do(game, "confront")
    do(game, "option", "fight")
    win(game)
    assert game.tally.kills > 0
    while game.run.rewards:
        do(game, *engine.choices(game)[-1])
    assert Choice("onward") in engine.choices(game)


def in_the_dark(game):
    game.voyage.hours = 5
    empty = next(
        c
        for c in engine.choices(game)
        if c.verb == "jump" and c.what not in game.run.signs and not engine.odds(game, c).lost
    )
    return do(game, *empty)


@pytest.mark.parametrize(("difficulty", "found"), [(0, True), (99, False)])
def test_sensors_find_a_wreck_in_an_empty_hex(difficulty, found):
    game = docked(fights=replace(CAMPAIGN.fights, wreck=100, wreck_difficulty=difficulty))
    assert of(in_the_dark(game), SensorsSwept) == [SensorsSwept(found)]
    assert (game.run.story and CAMPAIGN.story[game.run.story].where) == ("wreck" if found else "")


def test_a_catastrophic_jump_is_a_story():
    game = docked()
    game.voyage.food = 1000
    game.ship.design = replace(game.ship.design, crew=(Crew("Bolt", robot=True),))
    do(game, *next(c for c in engine.choices(game) if c.verb == "jump" and not engine.odds(game, c).lost))
    assert CAMPAIGN.story[game.run.story].where == "lost"


@pytest.mark.parametrize("option", [option.id for option in CAMPAIGN.story[CAMPAIGN.stranded].options])
@pytest.mark.parametrize("robot", [False, True])
def test_a_stranded_ship_is_rescued_or_ends_whatever_it_keeps_trying(option, robot):
    game = docked(fights=replace(CAMPAIGN.fights, wreck=0))
    refit(game, "twin lasers", "armor", crew=(Crew("Ann", robot=robot),))
    in_the_dark(game)
    game.ship.faults = {"bulk drive": "ruined"}
    for _ in range(100):
        assert engine.default(game) == Choice("distress")
        do(game, "distress")
        do(game, "option", option)
        if game.fight:
            win(game)
        if game.outcome or any(choice.verb == "jump" for choice in engine.choices(game)):
            return
    pytest.fail("still stranded")


def test_enter_does_not_surrender_a_stranded_ship_that_can_spare_nothing():
    game = refit(docked(fights=replace(CAMPAIGN.fights, wreck=0)))
    in_the_dark(game)
    game.ship.faults, game.ship.hull = {"bulk drive": "ruined"}, 10
    game.run.fleet_day += 12 - pursuit.lead(game)
    do(game, "distress")
    assert engine.default(game).what != "surrender"


def test_talents_of_the_run_do_what_they_say():
    known = CONTENT
    plain, fitted = (
        refit(docked(), "twin lasers"),
        refit(docked(), "twin lasers", "letter of marque", "darning engine"),
    )
    fitted.ship.design = replace(
        fitted.ship.design, traits=(known.talents["Ship's Surgeon"], known.talents["Reads the Small Print"])
    )
    results = []
    for game in (plain, fitted):
        player = fighting(game, ships=("Tinker",)).fight.player
        player.hull, player.wounds_taken = 10, 40
        pay = of(win(game), Salvaged)[0].credits
        results.append((pay, game.ship.hull, len(game.run.rewards), not game.run.fallen))
    assert all(better > usual for usual, better in zip(*results, strict=True))


@pytest.mark.parametrize("goal", ["destroy", "survive", "escape"])
@pytest.mark.parametrize(
    ("fallen", "status", "over"),
    [
        ("Writ", "destroyed", True),
        ("Writ", "surrendered", True),
        ("Writ", "gone", False),
        ("Lien", "destroyed", False),
    ],
)
def test_a_battle_with_a_target_is_won_when_that_ship_falls(goal, fallen, status, over):
    battle = {"ships": ("Writ", "Lien"), "goal": goal, "target": "Writ", "won": Change(flag="won")}
    game = fighting(docked(), **battle)
    damage.take_out(game.fight, game.fight.ships[fallen], status, [])
    engine._settle(game, [])
    assert (game.fight is None, "won" in game.run.flags) == (over, over)
