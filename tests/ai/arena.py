"""Ships and one-card fights for the tests of the opponents, the bots, advice and the debrief."""

from dataclasses import replace

from game.ai import autoplay
from game.rules import engine
from game.rules.cards import DECK
from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.event_log import unveiled
from game.rules.parts import Crew, Fitting
from game.rules.scenario import Encounter, Entry, Goal, Scenario
from tests.one_card import CONTENT

GOALS = [Goal(), Goal("protect", "D"), Goal("capture", "A"), Goal("destroy"), Goal("escape")]


def ship(name, chassis, parts, temperament="steady", crew=1, dex=5, veteran=False, **entry):
    known = CONTENT
    fittings = tuple(
        Fitting(known.parts[part.removeprefix("fixed ")], "fixed" if part.startswith("fixed ") else "turret")
        for part in parts
    )
    hands = tuple(Crew(f"{name} hand {n}", dex, 3, 8, 6) for n in range(crew))
    design = Design(
        name, known.chassis[chassis], fittings, hands, veteran, temperament=CONTENT.temperaments[temperament]
    )
    return Entry(design, **entry)


def corvette(*more, **entry):
    parts = ["quad lasers", "radium cannon", "shields", *more]
    return ship("Kestrel", "large", parts, crew=3, dex=6, veteran=True, **entry)


def duel(*enemies, player=None, goal=None, rules="standard", **encounter):
    return Scenario(
        "Test",
        CONTENT.rules[rules],
        player or corvette(),
        encounters=(Encounter(tuple(enemies), **encounter),),
        goal=goal or Goal(),
    )


def play(scenario, seed, bot=engine.default):
    """The finished game, and every event of it."""
    game, log = autoplay.begin(scenario, str(seed))
    while not game.outcome:
        autoplay.advance(game, bot(engine.view(game)), log)
    return game, unveiled(log)


def steps(scenario, seed, bot=engine.default):
    """Each decision of a game as (before, choice, after)."""
    game, _ = autoplay.begin(scenario, str(seed))
    while not game.outcome:
        choice = bot(engine.view(game))
        after, _ = autoplay.decide(game, choice)
        yield game, choice, after
        game = after


def happenings(scenario, kind, who, games=40, bot=engine.default):
    logs = (play(scenario, seed, bot)[1] for seed in range(games))
    return [event for log in logs for event in log if event.type == kind and event.ship == who]


def share(events, test):
    assert events
    return sum(map(test, events)) / len(events)


def melee(seed):
    """A fight of every temperament, with something hidden on each side."""
    stream = Stream.seeded("melee", seed)
    arms = ["fixed twin lasers", "missiles", "torpedoes", "EMP cannon", "gravitic beam", "radium cannon"]

    def one(name, **entry):
        parts = [stream.pick(arms), stream.pick(arms), "shields"]
        temperament, chassis = stream.pick(list(CONTENT.temperaments)), stream.pick(["large", "huge"])
        return ship(name, chassis, parts, temperament, stream.d(3), veteran=stream.percent(50), **entry)

    return duel(
        one("A"), one("B", hidden=stream.percent(40)), one("C", arrives=2),
        allies=(one("D", hidden=stream.percent(40)),),
        player=corvette("EMP cannon"),
        goal=stream.pick(GOALS),
        rules=stream.pick(["standard", "standard", "classic"]),
        terrain=stream.pick(["open", "asteroids"]),
    )  # fmt: skip


def scrambled(game, side, stream):
    """The game with everything changed that a side cannot see."""
    game = game.copy()
    fight = game.fight
    game.dice, game.deck, fight.dice, fight.shuffle = (stream.fork() for _ in range(4))
    fight.deck = tuple(stream.shuffled(DECK)[:20])
    seen = engine.view(game).fight if side == "player" else engine.fight_view(game)
    spare = corvette("missiles").design.fittings
    for other in fight.ships.values():
        if other.side == side:
            continue
        other.hand = other.playable = other.sleeve = tuple(stream.shuffled(DECK)[:2])
        if other.name not in seen.ships:
            other.hull = stream.d(other.max_hull)
            continue
        if seen.ships[other.name].face_down:
            other.card, other.initiative = stream.pick(DECK), stream.d(2000)
        if not other.scanned:
            known = {gun.fitting.part for gun in other.design.guns.values()}
            more = tuple(f for f in spare if f.part.weapon and f.part not in known)
            other.design = replace(other.design, fittings=other.design.fittings + more)
    return game
