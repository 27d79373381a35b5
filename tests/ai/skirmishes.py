"""Standard fights between the ships of `tests/standard/bench.py`, as whole games."""

from dataclasses import replace

from game.ai import autoplay
from game.rules import engine
from game.rules.abilities import Action
from game.rules.dice import Stream
from game.rules.fight import plan_choices
from game.rules.scenario import Encounter, Entry, Goal, Scenario
from tests.standard import bench
from tests.standard.bench import MINE, design, effect, gun, intent, them, us

STEADY = effect("piloting", -99), effect("steady"), effect("immune")
"""No raise adds to the hand, any card may take the helm, and a club there does no harm."""
CHARGE = intent("charges", (), spoiled_by=5, then=intent("lets fly", bonus={"hit": 12}))
MORTAR = gun("mortar", "ordnance", (6, 8), to_hit=6)


def entry(ship):
    """A ship's entry, on a chassis of which the screens have a picture."""
    found = ship if isinstance(ship, Entry) else Entry(ship)
    return replace(found, design=replace(found.design, chassis=replace(found.design.chassis, name="large")))


def scenario(player, *enemies, allies=(), goal=None, **encounter):
    sides = tuple(map(entry, enemies)), tuple(map(entry, allies))
    encounters = (Encounter(*sides, **{"parting": False} | encounter),)
    return Scenario("Test", bench.RULES, entry(player), encounters=encounters, goal=goal or Goal("destroy"))


def dealt(player, *enemies, **more):
    """A game at its first plan, in which the player holds the first cards of their deck."""
    stack = tuple(card.face for card in entry(player).design.deck)
    return autoplay.begin(scenario(player, *enemies, cards=stack, **more), "1")[0]


def charging(hand, charge=CHARGE, crew=1):
    """A round with too few hands, in which the ship that charges its mortar is the harder one to hit."""
    bomber, other = (
        them(MORTAR, "armor", does=charge, hull=60),
        them("laser", name="Other", hull=60, card="AD"),
    )
    return dealt(us("laser", "shields", hand=hand, crew=crew, has=STEADY), bomber, other)


def skirmish(seed):
    """A fight against a charge, a mine and a screen, with something hidden in most."""
    stream = Stream.seeded("skirmish", seed)
    mine = intent("mines", (), ["club"], do=(Action("plant", 1, "other", talent=MINE),))
    charge = intent("charges", (), ["diamond"], spoiled_by=6, then=intent("lets fly", bonus={"hit": 6}))
    screen = intent("screens", (), ["heart"], screens=5)

    def one(name, **more):
        weapon, intents = stream.pick(["laser", "cannon", "torpedo", "fixed stub"]), (mine, charge, screen)
        return Entry(design(name, weapon, hull=12 + stream.d(12), intents=intents[: stream.d(3)]), **more)

    player = us("laser", "cannon", "shields", hand="", sensors=stream.pick([0, 0, 0, None]))
    goal = stream.pick([Goal("destroy"), Goal(), Goal("escape"), Goal("protect", "D")])
    enemies = one("A"), one("B", hidden=stream.percent(30)), one("C", arrives=2)
    return scenario(player, *enemies, allies=[one("D")] if goal.target else [], goal=goal, rounds=6)


def with_other_secrets(game):
    """The game with other dice to come, and other cards in the hand of each enemy that is not scanned."""
    game, stream = game.copy(), Stream.seeded("secrets")
    game.dice, game.deck, game.fight.dice, game.fight.shuffle = (stream.fork() for _ in range(4))
    for ship in game.fight.ships.values():
        if ship.side == "enemy" and not ship.scanned:
            cards = tuple(stream.shuffled(ship.hand + ship.deck))
            ship.hand, ship.deck = cards[: len(ship.hand)], cards[len(ship.hand) :]
    return game


def laid(game, plan):
    """The game with a plan laid by its steps, each of which must be open."""
    for step in plan_choices.steps(game.fight.player.plan, plan):
        game = autoplay.decide(game, step)[0]
    return game


def plan_by(bot, game):
    """The plan that a bot commits."""
    while (choice := bot(engine.view(game))) != plan_choices.COMMIT:
        game = autoplay.decide(game, choice)[0]
    return game.fight.player.plan
