from dataclasses import replace

import pytest

from game.ai import opponents
from game.ai.bots import make_bot
from game.rules import engine
from game.rules.cards import Card
from game.rules.dice import Stream
from game.rules.scenario import Goal
from game.rules.temperament import Temperament
from tests.ai.arena import corvette, duel, happenings, melee, play, scrambled, share, ship
from tests.one_card import CONTENT

HULK = ship("Kestrel", "gargantuan", ["laser cannon"], crew=2, veteran=True)
"""A player who lasts, and does little harm."""


def foe(temperament, parts=("radium cannon",), chassis="medium", **more):
    return ship("Foe", chassis, parts, temperament, **more)


def test_the_default_temperament_is_the_one_in_the_data():
    """The default text is stored with what 0.1.0 saved, so only the data's is reworded."""
    assert replace(CONTENT.temperaments["steady"], text="") == Temperament(text="")


def test_an_interceptor_presses_close_and_a_sniper_hangs_back():
    def ranges(temperament):
        return happenings(duel(foe(temperament, dex=8), player=HULK), "card", "Foe")

    close, far = ranges("interceptor"), ranges("sniper")
    assert share(close, lambda e: e.range == "short") > 1.5 * share(far, lambda e: e.range == "short")
    assert share(far, lambda e: e.range == "long") > 1.5 * share(close, lambda e: e.range == "long")


@pytest.mark.parametrize(("crew", "speed"), [(1, "cruise"), (2, "full")])
def test_an_interceptor_flies_flat_out_only_with_a_hand_to_spare(crew, speed):
    speeds = happenings(duel(foe("interceptor", crew=crew), player=HULK), "speed", "Foe", games=5)
    assert {event.setting for event in speeds if event.round == 1} == {speed}


def test_a_bomber_slows_down_and_locks():
    def shots(temperament):
        return happenings(duel(foe(temperament, ["missiles"]), player=HULK), "attack", "Foe")

    assert share(shots("bomber"), lambda e: "lock" in e.modifiers) > 0.8
    assert share(shots("bomber"), lambda e: "snapfire" in e.modifiers) < 0.1
    assert share(shots("steady"), lambda e: "snapfire" in e.modifiers) > 0.2


def test_a_pirate_takes_the_engines_and_then_the_ship():
    def endings(temperament):
        raider = foe(
            temperament, ["EMP cannon", "gravitic beam", "twin radium cannons"], "huge", crew=3, dex=9
        )
        scenario = duel(raider, player=ship("Kestrel", "medium", ["laser cannon"]), parting=False)
        return [play(scenario, seed)[0].outcome.reason for seed in range(30)]

    assert endings("pirate").count("captured") >= 24
    assert endings("zealot").count("captured") < 20
    scenario = duel(foe("pirate", ["EMP cannon"]), player=corvette(), rounds=1)
    assert {event.system for event in happenings(scenario, "disabled", "Kestrel")} == {"engines"}


def test_an_escort_goes_for_whoever_fires_on_its_charge():
    def at_raider(temperament):
        raider = ship("Raider", "gargantuan", ["radium cannon", "armor"], "pirate")
        bystander = ship("Bystander", "gargantuan", [], "zealot")
        allies = (foe(temperament, chassis="huge"), ship("Ward", "large", [], "zealot"))
        scenario = duel(bystander, raider, player=HULK, allies=allies)
        shots = [shot for shot in happenings(scenario, "attack", "Foe", games=20) if shot.round > 1]
        return share(shots, lambda e: e.target == "Raider")

    assert at_raider("escort") > 0.8 > 0.5 > at_raider("zealot")


def test_a_warden_is_not_drawn_off_by_an_easier_mark():
    def at_player(temperament):
        player = ship("Kestrel", "gargantuan", ["armor"] * 4)
        scenario = duel(foe(temperament), player=player, allies=(ship("Decoy", "huge", [], "zealot"),))
        return share(happenings(scenario, "attack", "Foe", games=10), lambda e: e.target == "Kestrel")

    assert at_player("warden") > 0.8 > 0.5 > at_player("zealot")


@pytest.mark.parametrize(
    ("temperament", "hull", "runs"),
    [
        ("skittish", 18, False),
        ("skittish", 12, True),
        ("steady", 12, False),
        ("steady", 6, True),
        ("zealot", 1, False),
    ],
)
def test_the_beaten_run(temperament, hull, runs):
    scenario = duel(foe(temperament, hull=hull), player=ship("Kestrel", "gargantuan", []), rounds=1)
    assert bool(happenings(scenario, "outrun", "Foe", games=10)) == runs


def test_a_pack_breaks_when_half_of_it_is_gone():
    def runs(temperament):
        wreck = ship("Wreck", "large", ["laser cannon"], "zealot", hull=1)
        scenario = duel(wreck, foe(temperament, chassis="colossal"), player=HULK)
        return bool(happenings(scenario, "outrun", "Foe", games=10))

    assert runs("pirate") and not runs("steady")


def test_a_protected_ally_looks_after_itself():
    def ward(goal):
        allies = (ship("Ward", "huge", ["radium cannon"], "zealot", hull=28),)
        return duel(foe("zealot", ["laser cannon"]), allies=allies, goal=goal, player=HULK)

    assert happenings(ward(Goal("protect", "Ward")), "outrun", "Ward", games=5)
    assert not happenings(ward(Goal()), "outrun", "Ward", games=5)


@pytest.mark.parametrize(("mount", "card"), [("fixed ", "AC"), ("", "JH")])
def test_an_ace_weighs_how_its_enemy_could_answer(mount, card):
    """Above a fixed gun it is safe, so it wants the ace. Against turrets it takes the heart's cover."""
    ace = foe("ace", ["laser cannon"], "small", veteran=True, cards=("AC", "JH"))
    player = ship("Kestrel", "colossal", [f"{mount}twin radium cannons"], dex=8)
    game, log = engine.new_game(duel(ace, player=player), "ace")
    while game.fight.phase == "speed":
        engine.step(game, engine.default(game), log)
    game.fight.queue, game.fight.player.scanned = ("Foe", "Kestrel"), True
    game.fight.ships["Foe"].hand = game.fight.ships["Foe"].playable = (Card("AC"), Card("JH"))
    assert opponents.choose(engine.fight_view(game)).what == card


@pytest.mark.parametrize("seed", range(40))
def test_every_choice_is_legal_and_owes_nothing_to_what_is_hidden(seed):
    game, log = engine.new_game(melee(seed), str(seed))
    bot, stream = make_bot("random", str(seed)), Stream.seeded(seed)
    while not game.outcome:
        if decider := engine.decider(game):
            choice = opponents.choose(engine.fight_view(game))
            assert choice in engine.choices(game)
            assert opponents.choose(engine.fight_view(scrambled(game, decider.side, stream))) == choice
        else:
            choice = bot(engine.view(game))
        engine.step(game, choice, log)
