"""Keep a release's files, which every later release must open.

    python -m tools.keep_saves

Run it last before a release. It writes tests/storage/released/RELEASE/, where RELEASE is the version in
pyproject.toml:

- saves.tar.xz, a saves folder. Its history has every ship, every way to set up a run, and every challenge
  in two styles. Its games in progress stop at every kind of prompt, and no setting has its default.
- progress.json, the deeds, ships and levels that this history has earned.
- shape.json, the shape of everything that can be stored.

It also adds the shipped challenges to scenarios/editions.txt, so that their stars outlast a retuning.
"""

import json
import shutil
import tarfile
import tempfile
import tomllib
from datetime import date
from pathlib import Path

from game.ai.bots import make_bot
from game.content import runs
from game.content.packs import load_packs
from game.content.scenarios import shipped_names
from game.logbook.progress import Progress
from game.rules.choice import Verb
from game.rules.dice import Stream
from game.storage import versions
from game.storage.fingerprint import fingerprint, identity
from game.storage.saves import Saves
from game.ui.kit.keys import Keymap
from game.ui.kit.settings import Settings
from tools.builtin import CONTENT, load_scenario, load_shipped, run_scenario
from tools.stored_shape import shape

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests" / "storage" / "released"
PACK = ROOT / "tests" / "packs" / "laundry.pack.yaml"
OWN_FILES = sorted([*ROOT.glob("tests/examples/*.yaml"), *ROOT.glob("tests/fightui/scenarios/*.yaml")])


def prompt_kind(game):
    """A name for what the player is being asked, such as `run-reward-card` or `challenge-card`."""
    run = game.story_state
    phase = game.fight.phase if game.fight else run.phase if run else "travel"
    if run and game.fight and (run.parked or run.escorts):
        phase = "vehicle" if run.parked else "escort"
    elif phase == "system" and game.voyage.at in run.markets:
        phase = "port"
    elif phase == "reward":
        phase += f"-{run.rewards[0].kind}"
    kind = "run" if game.run else "story" if run else "challenge"
    return f"{kind}-{phase}" if game.rules.stations else f"classic-{kind}-{phase}"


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


def _runs():
    """Yield a run with each way of setting one up, and the bot that is to play it."""
    yield run_scenario(), "expert"
    yield run_scenario("Finders Keepers", "easy"), "expert"
    yield run_scenario("Last Word", level=1), "expert"
    yield run_scenario("Blunt Instrument", "hard"), "greedy"
    yield run_scenario(rules="classic"), "greedy"
    yield run_scenario(twists=[twist.name for twist in CONTENT.run.twists[:1]]), "greedy"
    yield runs.daily(CONTENT, date(2026, 12, 9)).scenario, "greedy"
    yield runs.run_scenario(load_packs(CONTENT, [str(PACK)])), "greedy"
    for start in CONTENT.run.starts[3:]:
        yield run_scenario(start.name), "greedy"


def fill(saves):
    for number, (scenario, bot) in enumerate(_runs()):
        _play(saves, scenario, scenario.seed or f"kept {number}", bot, 0 if bot == "expert" else 20)
    for scenario in [*map(load_shipped, shipped_names()), *map(load_scenario, OWN_FILES)]:
        _play(saves, scenario, scenario.seed or "kept", "myopic", 0)
        _play(saves, scenario, "kept 1", "greedy", 60)
    keymap = Keymap({"log": "z"})
    saves.save_settings(Settings("light", True, False, keymap, (PACK.name,), all_open=True).stored())
    shutil.rmtree(saves.folder / "games" / "locks")


def earned(saves):
    """Return what a history has earned, in the form that progress.json has."""
    progress = Progress.read(saves, CONTENT)
    ships = [start.name for start in CONTENT.run.starts if progress.is_open(start.name)]
    return {
        "deeds": [each.deed.name for each in progress.standings if each.done],
        "levels": {ship: progress.level_open(ship) for ship in ships},
    }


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
        fill(saves := Saves(Path(scratch)))
        archive.add(scratch, ".", filter=_anonymous)
        (folder / "progress.json").write_text(json.dumps(earned(saves), indent=1) + "\n")
    rows = ",\n".join(f"{json.dumps(kind)}: {json.dumps(row)}" for kind, row in sorted(shape().items()))
    (folder / "shape.json").write_text(f'{{"version": {versions.VERSION}, "kinds": {{\n{rows}\n}}}}\n')
    print(f"Wrote {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
