"""Keep a release's files, which every later release must open.

    python -m tools.keep_saves

Run it last before a release. It writes tests/storage/released/RELEASE/, where RELEASE is the version in
pyproject.toml:

- saves.tar.xz, a saves folder. Its history has every ship at every difficulty and every challenge, each
  played in several styles. Its games in progress stop at every kind of prompt.
- shape.json, the shape of everything that can be stored.

It also adds the shipped challenges to scenarios/editions.txt, so that their stars outlast a retuning.
"""

import json
import shutil
import tarfile
import tempfile
import tomllib
from itertools import product
from pathlib import Path

from game.ai.bots import make_bot
from game.content.scenarios import shipped_names
from game.rules.choice import Verb
from game.rules.dice import Stream
from game.storage import versions
from game.storage.fingerprint import fingerprint, identity
from game.storage.saves import Saves
from tools.builtin import CONTENT, load_scenario, load_shipped, run_scenario
from tools.stored_shape import shape

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests" / "storage" / "released"
OWN_FILES = sorted([*ROOT.glob("tests/examples/*.yaml"), *ROOT.glob("tests/fightui/scenarios/*.yaml")])


def prompt_kind(game):
    """A name for what the player is being asked, such as `run-reward-card` or `challenge-card`."""
    run = game.run
    phase = game.fight.phase if game.fight else run.phase if run else "travel"
    if run and game.fight and (run.parked or run.escorts):
        phase = "vehicle" if run.parked else "escort"
    elif phase == "system" and game.voyage.at in run.markets:
        phase = "port"
    elif phase == "reward":
        phase += f"-{run.rewards[0].kind}"
    return f"{'run' if run else 'challenge'}-{phase}"


def _play(saves, scenario, seed, bot, slips):
    """Finish a game in which `slips` percent of the choices are random, and keep each new kind of prompt."""
    session, chance = saves.start(scenario, seed, "playing"), Stream.seeded(seed)
    careful, careless = make_bot(bot, seed), make_bot("random", seed)
    games = saves.folder / "games"
    while not session.game.outcome:
        kept = games / f"{prompt_kind(session.game)}.json"
        if len(session.moves) > 2 and not kept.exists():
            shutil.copy(games / "playing.json", kept)
        slip = chance.percent(slips) and (session.game.fight or slips == 100)
        choice = (careless if slip else careful)(session.view)
        session.decide(careful(session.view) if choice.verb == Verb.JUMP and slips < 100 else choice)


def fill(saves):
    for ship, level in product(CONTENT.run.starts, CONTENT.run.difficulties):
        scenario, seed = run_scenario(ship.name, level.name), f"kept {ship.name} {level.name}"
        _play(saves, scenario, seed, "expert", 15)
        _play(saves, scenario, f"{seed} 2", "greedy", {"easy": 100, "hard": 0}.get(level.name, 30))
    for scenario in [*map(load_shipped, shipped_names()), *map(load_scenario, OWN_FILES)]:
        for number, (bot, slips) in enumerate(
            [("expert", 0), ("greedy", 0), ("expert", 40), ("greedy", 100)]
        ):
            _play(saves, scenario, f"kept {number}" if number else scenario.seed or "kept", bot, slips)
    shutil.rmtree(saves.folder / "games" / "locks")


def _anonymous(member):
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def list_editions():
    path = ROOT / "scenarios" / "editions.txt"
    lines = path.read_text("utf-8").splitlines()
    lines += [f"{identity(fingerprint(each))} {each.name}" for each in map(load_shipped, shipped_names())]
    path.write_text("".join(f"{line}\n" for line in dict.fromkeys(lines)), "utf-8")


def main():
    list_editions()
    folder = RELEASED / tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(folder / "saves.tar.xz", "w:xz") as archive:
        fill(Saves(Path(scratch)))
        archive.add(scratch, ".", filter=_anonymous)
    rows = ",\n".join(f"{json.dumps(kind)}: {json.dumps(row)}" for kind, row in sorted(shape().items()))
    (folder / "shape.json").write_text(f'{{"version": {versions.VERSION}, "kinds": {{\n{rows}\n}}}}\n')
    print(f"Wrote {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
