"""Ships, fights and loaded dice for the tests of the rules."""

from dataclasses import replace

from game.rules import engine
from game.rules.abilities import Talent
from game.rules.cards import Card
from game.rules.choice import Choice
from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.fight import choices, hands, piles, rounds
from game.rules.fight.crewing import slot_actions
from game.rules.fight.opening import open_fight, set_up
from game.rules.parts import Crew, Fitting
from game.rules.scenario import Encounter, Entry, Goal, Scenario
from game.rules.ship import Ship
from game.rules.travel.sector import Sector, System
from tools.builtin import CONTENT

CLASSIC = CONTENT.rules["classic"]


class Loaded(Stream):
    """Dice that show the given faces in order, and fail the test if one more is rolled."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def d(self, sides):
        face = self.faces.pop(0)
        assert 1 <= face <= sides, f"a d{sides} cannot show {face}"
        return face


def design(name, chassis="large", parts=(), crew=1, veteran=False, effects=(), triggers=(), deck=()):
    """Parts go by name, with `fixed ` before a weapon's. Crew are given, or so many with no bonuses."""
    fittings = tuple(
        Fitting(
            CONTENT.parts[part.removeprefix("fixed ")], "fixed" if part.startswith("fixed ") else "turret"
        )
        for part in parts
    )
    if isinstance(crew, int):
        crew = [Crew(name, piloting=8, repair=6) for name in ("Ann", "Bo", "Cy", "Di")[:crew]]
    traits = (Talent("knack", tuple(effects), triggers=tuple(triggers)),) if effects or triggers else ()
    return Design(name, CONTENT.chassis[chassis], fittings, tuple(crew), veteran, traits, deck=tuple(deck))


def us(*parts, **more):
    return design("Us", parts=parts, **more)


def them(*parts, **more):
    return design("Them", parts=parts, **more)


def ship(built, rules=CLASSIC):
    return Ship(built.name, rules, built, built.chassis.hull)


def entries(ships):
    return tuple(each if isinstance(each, Entry) else Entry(each) for each in ships)


def fight(player, *enemies, rules=CLASSIC, seed=0, log=None, goal=None, allies=(), dice=None, **encounter):
    """A fight at its first decision."""
    encounter = Encounter(entries(enemies), entries(allies), **encounter)
    dice, deck = dice or Stream.seeded(seed, "dice"), Stream.seeded(seed, "deck")
    state = set_up(ship(player, rules), encounter, goal or Goal(), dice, deck)
    open_fight(state, encounter.ambush, [] if log is None else log)
    return state


def at_turn(player, *enemies, cards=("AH", "QH"), speed="cruise", **more):
    """A fight at the start of the player's slot actions, with these cards played and nothing rolled."""
    state = fight(player, *enemies, **more)
    for each, card in zip(state.fighting(), cards, strict=True):
        hands.set_speed(each, speed if each is state.player else "cruise")
        hands.apply_card(each, Card(card))
        piles.move((Card(card),), state, "deck", each, "card")
    state.phase, state.queue = "act", tuple(each.name for each in state.fighting())
    state.player.idle = slot_actions(state.player)
    return state


def do(state, *words, dice=()):
    """Make an open choice with loaded dice, which must all be used, and return the events."""
    choice, log = Choice(*words), []
    assert choices.offer(state)[choice] is None
    state.dice = Loaded(*dice)
    rounds.perform(state, choice, log)
    assert not state.dice.faces
    state.dice = Stream.seeded("afterwards")
    return log


def pass_round(state, speed="cruise"):
    """Let every ship play a card that is no club if it can, and do nothing, until the next round."""
    log, start = [], state.round
    while state.round == start and not state.ending:
        open_ = [choice for choice, closed in choices.offer(state).items() if not closed]
        wanted = [
            c for c in open_ if c.verb in ("hold", "end") or c.what == speed or c.what[-1:] in ("S", "H", "D")
        ]
        rounds.perform(state, (wanted or open_)[0], log)
    return log


def only(log, kind):
    (event,) = [event for event in log if isinstance(event, kind)]
    return event


def every(log, kind):
    return [event for event in log if isinstance(event, kind)]


HOME = System("0808", "Home", port=True, gas_giant=True)


def voyage(*systems, player=None, size=(16, 16), start="0808", seed="0", rules=CLASSIC, **more):
    """A game on a map, clear of the well unless `hours` says otherwise."""
    sector = Sector(size, systems or (replace(HOME, hex=start),))
    settings = {"hours": 5, "food": 60, "goal": Goal("reach", "1601")} | more
    player = player or us("bulk drive", "laser cannon", veteran=True)
    scenario = Scenario("Test", rules, *entries([player]), sector=sector, start=start, **settings)
    return engine.new_game(scenario, seed)[0]


def near(count, trials, chance):
    """Whether a count is within four and a half standard errors of what a chance predicts."""
    return abs(count - trials * chance) <= 4.5 * (trials * chance * (1 - chance)) ** 0.5 + 1e-6
