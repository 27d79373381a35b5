"""What holds in every standard fight, over random ships, intents, triggers and choices."""

import json
import re
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.event_log import unveiled, visible
from game.rules.fight import events, hands, piles, plan_choices, planning
from game.rules.fight.state import Fight
from game.rules.game_state import Game
from game.rules.scenario import Goal
from game.storage import rule_kinds  # noqa: F401 (registers the kinds that are stored)
from game.storage.codec import Specs, Table, decode, encode
from tests.rules.build import every
from tests.standard.chance import prompts, random_plan, random_scenario

COMMIT = Choice(Verb.COMMIT)


def planning_games(seeds, each=3):
    """The first prompts for a plan in some random fights."""
    for seed in seeds:
        rng = Random(seed)
        games = (game for game, _ in prompts(rng, random_scenario(rng)))
        at_plans = (game for game in games if game.fight and game.fight.phase == "plan")
        yield from ((rng, game.copy()) for game in islice(at_plans, each))


def wander(rng, game, steps):
    """Take random steps of a plan, short of the commit."""
    for _ in range(steps):
        open_ = [choice for choice in engine.choices(game) if choice.verb not in (Verb.COMMIT, Verb.ORDERS)]
        verb = rng.choice([*dict.fromkeys(choice.verb for choice in open_), None])
        if verb:
            engine.step(game, rng.choice([choice for choice in open_ if choice.verb == verb]), [])


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_every_fight_ends_with_no_card_lost_or_doubled_and_no_phase_skipped(first):
    for seed in range(first, first + 50):
        rng, sizes = Random(seed), {}
        for game, log in prompts(rng, random_scenario(rng)):
            begun = [(event.ship, event.round) for event in every(log, events.PhaseBegun)]
            assert len(begun) == len(set(begun)), seed
            for ship in game.fight.ships.values() if game.fight else ():
                cards = piles.all_cards(game.fight, ship)
                planted = sum(event.ship == ship.name for event in every(unveiled(log), events.Planted))
                sizes[id(ship)] = sizes.get(id(ship), len(ship.design.deck)) + planted
                if any(event.ship == ship.name for event in every(unveiled(log), events.Drew)):
                    # A card that is drawn may be a copy, which is new to the deck.
                    sizes[id(ship)] = max(sizes[id(ship)], len(cards))
                assert len({card.id for card in cards}) == len(cards) == sizes[id(ship)], seed
                assert len(hands.held_cards(ship)) <= game.rules.stations.most_cards, seed
                assert ship.status != "fighting" or (0 < ship.hull <= ship.max_hull and ship.barrier >= 0), (
                    seed
                )
        assert game.outcome


def test_every_open_choice_works_and_leaves_a_plan_that_can_be_committed():
    for rng, game in planning_games(range(25), 2):
        wander(rng, game, rng.randint(0, 8))
        for choice in engine.choices(game):
            after = game.copy()
            engine.step(after, choice, [])
            if choice != COMMIT:
                plan = after.fight.player.plan
                placed = plan.laid + plan.sleeve
                assert len(set(placed)) == len(placed) and set(placed) <= set(
                    hands.held_cards(after.fight.player)
                )
                assert len({job.station for job in plan.jobs}) == len(plan.jobs)
                if plan.helm and rng.random() < 0.2:
                    engine.step(after, COMMIT, [])


def test_the_steps_from_any_plan_to_any_other_are_all_open_and_end_there():
    for rng, game in planning_games(range(100, 180)):
        for _ in range(2):
            wander(rng, game, rng.choice((0, 1, 6)))
            ship = game.fight.player
            whole = random_plan(rng, game.fight)
            if ship.plan.helm and ship.plan.jobs and rng.random() < 0.3:
                # One that begins as the laid plan does.
                shorter = ship.plan._replace(jobs=ship.plan.jobs[:-1])
                whole = shorter if planning.free_hands(ship, shorter) >= 0 else whole
            for choice in plan_choices.steps(ship.plan, whole):
                assert plan_choices.KINDS[choice.verb].offer(game.fight)[choice] is None, (choice, whole)
                engine.step(game, choice, [])
            assert ship.plan == whole and not plan_choices.steps(whole, whole)


def test_the_offer_the_default_and_the_odds_are_the_same_on_the_view_as_on_the_game():
    for rng, game in planning_games(range(200, 230), 2):
        wander(rng, game, rng.randint(0, 6))
        view = engine.view(game)
        assert (engine.offer(view), engine.default(view)) == (engine.offer(game), engine.default(game))
        choice = rng.choice(engine.choices(game))
        odds = engine.odds(view, choice)
        assert odds == engine.odds(game, choice)
        chances = [
            odds.wound,
            odds.death,
            *(p for ship in odds.ships.values() for p in (ship.out, ship.acts)),
        ]
        assert all(-1e-6 <= chance <= 1 + 1e-6 for chance in chances) and odds.death <= odds.wound + 1e-6


def test_enter_keeps_what_is_laid_and_comes_to_the_commit():
    for rng, game in planning_games(range(300, 340), 2):
        wander(rng, game, rng.choice((0, 0, 3, 6)))
        ship = game.fight.player
        laid, spare = ship.plan, planning.free_hands(ship, ship.plan)
        for _ in range(3):
            if (choice := engine.default(game)) != COMMIT:
                assert choice in engine.choices(game)
                engine.step(game, choice, [])
        plan = ship.plan
        assert engine.default(game) == COMMIT and plan.helm in planning.helm_cards(ship)
        assert [job[:3] for job in plan.jobs[: len(laid.jobs)]] == [job[:3] for job in laid.jobs]
        assert laid.helm in (None, plan.helm) and len(set(plan.laid)) == len(plan.laid), spare


def test_a_program_that_always_takes_the_first_open_choice_comes_to_the_commit():
    for _, game in planning_games(range(10), 1):
        for _ in range(40):
            if (choice := engine.choices(game)[0]) == COMMIT:
                break
            engine.step(game, choice, [])
        assert choice == COMMIT


def with_secret_names(entry, number):
    """An enemy whose own name, weapons and intents, and whose reserve, are found nowhere else."""

    def renamed(intent):
        fires = tuple(name if name == "all" else f"secret-{number}-{name}" for name in intent.fires)
        name = f"secret-{number}-{intent.name.replace(' ', '-')}"
        return replace(intent, name=name, fires=fires, then=intent.then and renamed(intent.then))

    old = entry.design
    fittings = [
        replace(f, part=replace(f.part, name=f"secret-{number}-{f.part.name}")) if f.part.weapon else f
        for f in old.fittings
    ]
    new = replace(
        old,
        name=f"secret-{number}-ship",
        fittings=tuple(fittings),
        intents=tuple(map(renamed, old.intents)),
        phases=tuple(replace(phase, intents=tuple(map(renamed, phase.intents))) for phase in old.phases),
        reserve=old.reserve and replace(old.reserve, name=f"secret-{number}-reserve"),
    )
    return replace(entry, design=new, faults={})


def secrets_in(*things):
    return set(re.findall(r"secret-[\w-]+", repr(things)))


def test_no_view_event_or_forecast_names_a_ship_a_weapon_or_an_intent_that_is_not_in_the_open():
    kept_back = 0
    for seed in range(600, 640):
        rng, known = Random(seed), set()
        scenario = random_scenario(rng)
        (fight,) = scenario.encounters
        enemies = tuple(with_secret_names(entry, number) for number, entry in enumerate(fight.enemies))
        scenario = replace(scenario, encounters=(replace(fight, enemies=enemies),), goal=Goal())
        for game, log in islice(prompts(rng, scenario), 5):
            if not (fight := game.fight):
                break
            for ship in fight.ships.values():
                if ship.status != "waiting" and not ship.hidden:
                    face_up = fight.turns_begun or fight.player.scanners or not ship.card
                    known |= secrets_in(
                        ship.name, ship.seen, ship.scanned and ship.design, face_up and ship.intent
                    )
            known |= secrets_in(
                [e.intent for e in visible(log) if isinstance(e, events.IntentBegun | events.Foiled)]
            )
            view = engine.view(game).fight
            ships = [vars(ship) | {"rules": None} for ship in view.ships.values()]
            odds = engine.odds(game, engine.choices(game)[0]) if fight.phase == "plan" else None
            assert secrets_in(ships, view.pending, view.queue, visible(log), odds) <= known, seed
            kept_back += len(secrets_in(unveiled(log)) - known)
    assert kept_back > 20


def test_every_state_that_play_reaches_passes_the_checks_of_a_stored_one():
    for seed in range(500, 530):
        rng = Random(seed)
        scenario, fight = random_scenario(rng), None
        specs = Specs(scenario)
        table = Table(json.loads(specs.text))
        for game, _ in prompts(rng, scenario):
            fight = game.fight or fight
            assert fight is None or decode(Fight, encode(fight, specs), table) == fight


def test_a_game_that_is_stored_at_any_step_of_a_plan_goes_on_the_same():
    for rng, game in planning_games(range(400, 420)):
        wander(rng, game, rng.randint(0, 8))
        specs = Specs(game.scenario)
        twin = decode(Game, encode(game, specs), Table(json.loads(specs.text)))
        assert twin == game
        whole, logs = random_plan(rng, game.fight), ([], [])
        for each, log in zip((game, twin), logs, strict=True):
            for choice in (*plan_choices.steps(each.fight.player.plan, whole), COMMIT):
                engine.step(each, choice, log)
        assert twin == game and logs[0] == logs[1]
