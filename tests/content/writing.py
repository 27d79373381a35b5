"""Scenario files written for a test, and games played from them."""

from pathlib import Path

import pytest

from game.ai import autoplay
from game.content.problems import ContentError
from game.rules import engine
from game.rules.event_log import Log
from tools.builtin import read_scenario

ROOT = Path(__file__).parents[2]

PLAYER = "player: {name: Kestrel, chassis: large, slots: [bulk drive, quad lasers], crew: [Ines]}\n"
FIGHT = "encounters: [{enemies: [{name: Red, chassis: small, slots: [twin lasers], crew: [Pilot]}]}]\n"
SECTOR = "sector: {size: [8, 8], systems: [{hex: 0105, name: Home, port: true}, {hex: 0405, name: Away}]}\n"


def read(text, strict=False):
    return read_scenario(text if isinstance(text, bytes) else text.encode(), "test.yaml", strict=strict)


def problems(text):
    with pytest.raises(ContentError) as caught:
        read(text, strict=True)
    return list(caught.value.problems)


def assert_one_problem(text, words):
    """The file, without its `^`, has one problem, which has these words and stands where the `^` did."""
    before = text[: text.index("^")]
    (problem,) = problems(text.replace("^", ""))
    assert words in problem.message
    assert (problem.line, problem.column) == (before.count("\n") + 1, len(before) - before.rfind("\n"))
    assert str(problem).startswith(f"test.yaml:{problem.line}:{problem.column}: ")
    assert str(problem).isprintable()


def player(fields):
    """A file whose player's ship has these keys."""
    return f"player: {{{fields}}}\n{FIGHT}"


def encounter(fields, rest=""):
    """A file with one encounter of these keys, and the models Red and Mule."""
    models = (
        "models: [{name: Red, chassis: small, crew: [Pilot]}, {name: Mule, chassis: large, crew: [Drover]}]\n"
    )
    return f"{PLAYER}{models}encounters: [{{{fields}}}]\n{rest}"


def play(scenario, seed, choose=engine.default):
    game, _ = autoplay.begin(scenario, seed)
    while game.outcome is None:
        choice = choose(engine.view(game))
        assert choice in engine.choices(game)
        autoplay.advance(game, choice, Log())
    return game
