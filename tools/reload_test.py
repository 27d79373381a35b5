"""Save and resume at every decision of random games, beside a twin that stays in memory.

    python -m tools.reload_test [--games 5]

It plays that many games of each shipped scenario, and of the run with each ship. Those runs end early, so
it also plays one whose ship is helped to the late game.
"""

import argparse
import tempfile
from pathlib import Path

from game.ai.bots import make_bot
from game.content.scenarios import shipped_names
from game.storage.saves import Saves
from game.storage.session import Session
from tools.builtin import CONTENT, load_shipped, run_scenario
from tools.random_runs import aided, wanderer


def facts(session):
    game = session.game
    order = list(game.fight.ships) if game.fight else None
    return (
        game,
        order,
        list(session.offer.items()),
        session.default,
        session.recent,
        session.latest,
        session.moves,
    )


def play(saves, scenario, seed, most=10**6, bot_name="random"):
    """The number of decisions checked."""
    twin, session = Session.unsaved(scenario, seed), saves.start(scenario, seed)
    bot = wanderer(seed, in_fights=50) if bot_name == "wanderer" else make_bot(bot_name, seed)
    while twin.default and len(twin.moves) < most:
        session.close()
        session = saves.resume(session.slot)
        assert facts(session) == facts(twin), f"{scenario.name}, {seed}: decision {len(twin.moves)}"
        choice = bot(twin.view)
        assert session.decide(choice) == twin.decide(choice)
    session.close()
    assert facts(session) == facts(twin)
    return len(twin.moves)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=5)
    games = parser.parse_args().games
    scenarios = [
        *map(load_shipped, shipped_names()),
        *(run_scenario(ship.name) for ship in CONTENT.run.starts),
    ]
    with tempfile.TemporaryDirectory() as folder:
        saves = Saves(Path(folder))
        decisions = sum(play(saves, each, f"reload-{n}") for each in scenarios for n in range(games))
        decisions += play(saves, aided(None, None, credits=20_000), "reload", bot_name="wanderer")
    print(f"{games * len(scenarios) + 1} games and {decisions} decisions: reloading changed nothing.")


if __name__ == "__main__":
    main()
