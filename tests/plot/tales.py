"""Small campaigns written for a test, and steps through them."""

from game.ai import autoplay
from game.rules import engine
from game.rules.choice import ids
from tests.content.writing import read

SHIP = (
    "player: {name: Gull, chassis: large, slots: [bulk drive, fuel tank x5, quad lasers, shields x4],"
    " crew: [{name: Ada, dex: 20}, Bo]}\n"
    "models: [{name: Gnat, chassis: small, slots: [laser cannon], crew: [Pilot], temperament: zealot}]\n"
)
MAP = "sector: {systems: [{hex: 0101, name: Quay, port: true}, {hex: 0301, name: Throne}]}\n"
BEGGAR = """events:
  - id: beggar
    title: A beggar
    text: He has a map.
    options: [{id: refuse, label: Refuse}, {id: pay, label: Pay, then: {credits: -100, flag: Map}}]
"""


def begin(text, seed="a"):
    return autoplay.begin(read(text), seed)[0]


def open_ids(game):
    offer = engine.offer(game)
    return {name: choice for choice, name in ids(offer).items() if offer[choice] is None}


def do(game, *names):
    for name in names:
        game, _ = autoplay.decide(game, open_ids(game)[name])
    return game


def fight_out(game):
    while game.fight:
        game, _ = autoplay.decide(game, engine.default(game))
    return game
