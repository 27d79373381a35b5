"""Runs set up for a test, and ways to move them on that do not depend on the dice."""

from dataclasses import replace

from game.rules import engine
from game.rules.choice import Choice
from game.rules.fight import damage
from game.rules.parts import Fitting
from game.rules.run import run_mode, story_play
from game.rules.run.run_state import Market
from tools.builtin import CONTENT, whole_run


def docked(seed="test", ship=None, difficulty=None, credits=50_000, **changes):
    """A run at its first port, with the opening event behind it. `changes` replace parts of the campaign."""
    game, _ = engine.new_game(whole_run(ship, difficulty, **changes), seed)
    game.run.story = ""
    run_mode.perform(game, Choice("skim"), [])
    game.voyage.credits = credits
    return game


def refit(game, *parts, chassis="large", crew=None, traits=()):
    """Rebuild the ship from these parts and a drive, so that a test does not lean on a starting ship."""
    known, design = CONTENT, game.ship.design
    fittings = tuple(Fitting(known.parts[name]) for name in ("bulk drive", *parts))
    game.ship.design = replace(
        design, chassis=known.chassis[chassis], fittings=fittings, crew=crew or design.crew, traits=traits
    )
    game.ship.hull = game.ship.max_hull
    game.voyage.refined, game.voyage.unrefined = game.ship.design.fuel_capacity, 0
    return game


def stock(game, **wares):
    game.run.markets = {game.voyage.at: Market(**wares)}
    return game


def do(game, *words):
    """Make a choice in place, and return what happened. It must be open."""
    choice, log = Choice(*words), []
    assert engine.offer(game)[choice] is None
    engine.step(game, choice, log)
    return log


def tell(game, story):
    """Put the ship in an event, which need not be one of the campaign's."""
    campaign = game.scenario.campaign
    if story not in campaign.stories:
        campaign = replace(campaign, stories=(*campaign.stories, story))
        game.scenario = replace(game.scenario, campaign=campaign)
    story_play.begin(game, story, [])
    return game


def end_fight(game, ending, enemies="fighting"):
    """Decide the fight by decree."""
    fight, log = game.fight, []
    for ship in fight.ships.values():
        if ship.side == "enemy":
            ship.status = enemies
    damage.end(fight, ending, log)
    engine._settle(game, log)
    return log


def win(game):
    return end_fight(game, "victory", "destroyed")


def of(log, kind):
    return [event for event in log if isinstance(event, kind)]


def arrive(game, sign, port=False):
    """Jump safely to a nearby system that has this sign."""
    voyage = game.voyage
    target = next(h for h in ("0204", "0205") if h != voyage.at)
    voyage.at, voyage.hours, voyage.refined = "0104", 5, max(1, voyage.refined)
    system = replace(voyage.sector.systems[0], hex=target, name="Nearby", port=port, terrain="open")
    others = tuple(s for s in voyage.sector.systems if s.hex != target)
    voyage.sector = replace(voyage.sector, systems=(*others, system))
    game.run.signs = {**game.run.signs, target: sign}
    return do(game, "jump", target)


def pass_up_rewards(game):
    """Take the money in place of each choice of rewards that is due, and return what each offered."""
    offered = []
    while game.run.rewards:
        offered.append(game.run.rewards[:-1])
        do(game, "take", "credits")
    return offered
