from random import Random
from typing import get_args

import pytest

from game.rules import engine
from game.rules.choice import Choice
from game.rules.effects import Effect, Stat, Tag
from game.rules.event_log import unveiled
from game.rules.fight import events as fight_events
from game.rules.scenario import Encounter, Entry, Goal
from game.words import abilities, choices, narration, situation, terms
from game.words.told import narrate
from tests.rules.build import at_turn, do, them, us, voyage
from tests.rules.playouts import walk


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (0.001, "<1%"), (0.625, "63%"), (0.9999, ">99%"), (1, "100%"), (sum([0.1] * 10), "100%")],
)
def test_a_percentage_never_claims_a_false_certainty(chance, text):
    assert terms.percent(chance) == text


def test_every_stat_and_tag_has_words_of_its_own():
    assert len({abilities.effect(Effect(stat)) for stat in get_args(Stat)}) == len(get_args(Stat))
    conditions = [frozenset(), *(frozenset([tag]) for tag in get_args(Tag))]
    assert len({abilities.effect(Effect("hit", 1, when)) for when in conditions}) == len(conditions)


@pytest.mark.parametrize(
    ("stat", "amount", "words"),
    [
        ("notice", -10, "-10 points to the chance that a climb is contested"),
        ("salvage", 40, "+40% on bounties and prizes"),
        ("hangar", 1, "+1 place for an escort"),
        ("patch", 5, "+5 hull mended after each fight"),
        ("medic", 1, "wounds to the ship hurt nobody"),
        ("options", 2, "+2 rewards to choose from"),
    ],
)
def test_the_stats_of_the_run_are_put_in_a_players_words(stat, amount, words):
    assert abilities.effect(Effect(stat, amount)) == words


def test_a_stat_without_words_is_an_error_and_not_its_own_name():
    with pytest.raises(KeyError):
        abilities.effect(Effect("luck"))


def test_a_hit_is_told_with_its_dice():
    state = at_turn(us("fixed quad lasers"), them("shields", "missiles"))
    log = do(state, "fire", "quad lasers", "Them", "Ann", dice=[12, 1, 2, 3, 1, 3, 4, 1])
    hit, wound = narration.tell_all(log, engine.view(voyage()))[:2]
    assert hit.text == "Ann hits Them with the quad lasers for 9 (shields stop 2)."
    assert hit.dice == (
        "d20 rolls 12, weapon +2 = 14",
        "against AC 14 (base +10, Agility +4); 45% to hit",
        "damage 4d6+4 rolls 1+2+3+1 +4 = 11",
    )
    assert wound.text == "Them is wounded: the missiles are damaged."


def test_a_jump_that_could_kill_is_asked_about_with_its_chance():
    jump = Choice("jump", "0809")
    tanked = us("bulk drive", "fuel tank")
    assert choices.warning(engine.view(voyage(player=tanked)), jump) is None
    assert "33% to kill the crew" in choices.warning(engine.view(voyage(player=Entry(tanked), food=2)), jump)


@pytest.mark.parametrize(
    ("settings", "choice", "words"),
    [
        ({"days": 8}, Choice("jump", "0809"), "This jump is 33% to run past the last day."),
        ({"days": 0, "fuel": "none"}, Choice("skim"), "This stop is 100% to run past the last day."),
        ({"days": 1, "fuel": "none"}, Choice("skim"), None),
    ],
)
def test_a_choice_that_could_pass_the_last_day_is_asked_about(settings, choice, words):
    view = engine.view(voyage(player=us("bulk drive", "fuel tank"), **settings))
    assert choices.warning(view, choice) == words


@pytest.mark.parametrize(("goal", "asks"), [("destroy", True), ("survive", False)])
def test_leaving_a_fight_that_must_be_won_is_asked_about(goal, asks):
    fights = (Encounter((Entry(them()),)),)
    game = voyage(player=us("bulk drive", "fuel tank"), goal=Goal(goal), encounters=fights)
    assert bool(choices.warning(engine.view(game), Choice("jump", "0809"))) == asks
    assert choices.warning(engine.view(game), Choice("outrun")) is None
    game.fight.player.lead = 2
    assert bool(choices.warning(engine.view(game), Choice("outrun"))) == asks


def test_every_event_choice_and_refusal_of_random_games_has_words():
    told = set()
    for seed in range(30):
        rng = Random(seed)
        for game, log in walk(rng, lambda game, rng=rng: rng.choice(engine.choices(game))):
            view = engine.view(game)
            for event in unveiled(log):
                idle = isinstance(event, fight_events.Worked) and event.card is None
                assert idle or narration.tell(event, view).text
                told.add(type(event))
            if not game.outcome and not engine.decider(game):
                assert situation.prompt(view)
                assert all(situation.describe(view))
                offer = list(engine.offer(view).items())
                sample = rng.sample(offer, min(4, len(offer)))
                # The odds of a plan are slow, so they are worded at every third prompt, for one choice.
                if game.fight and game.fight.phase == "plan":
                    sample = sample[:1] if game.tally.decisions % 3 == 0 else []
                for choice, closed in sample:
                    assert choices.label(view, choice)
                    if closed:
                        assert choices.reason(view, choice, closed)
                    elif odds := engine.odds(view, choice):
                        assert choices.summary(view, choice, odds)
    kinds = {kind for kind in vars(fight_events).values() if hasattr(kind, "type")}
    assert kinds <= set(narrate.registry)
    assert len(told & kinds) > 0.8 * len(kinds)
