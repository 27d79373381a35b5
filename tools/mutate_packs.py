"""Mutate a pack, and report each mutant that gives neither a playable game nor a located error.

    python -m tools.mutate_packs [--mutants 3000] [--first 1] [--show]

A mutant's number fixes it, so `--first N --mutants 1 --show` prints one and tries it again. One that loads is
played where it was changed: its run is begun, saved and read back, and the changed entry is met, with each
choice and event put into words. One mutant in twenty that loads is also flown by Enter to its end,
and one in seven is played by the classic rules.
"""

import argparse
import random
import sys
import traceback
from collections import Counter
from dataclasses import replace
from pathlib import Path
from time import process_time

import yaml

from game.ai.bots import make_bot
from game.content.pack_contents import GOODS
from game.content.pack_layer import read_pack
from game.content.packs import with_packs
from game.content.problems import ContentError
from game.content.runs import run_scenario
from game.content.spelling import fold
from game.rules import engine
from game.rules.queries import about_sector
from game.rules.run import battles, rewards, sector_setup, story_play
from game.rules.run.stories import Battle
from game.storage.frames import first_frame, next_frame
from game.storage.recording import record
from game.words import choices, endings, narration
from tools.builtin import CONTENT

SAMPLE = (Path(__file__).parents[1] / "tests" / "packs" / "laundry.pack.yaml").read_text("utf-8")
MOST_DECISIONS = 5_000
_NUMBERS = ["0", "1", "-1", "2", "3", "5", "20", "40", "99", "100", "-100", "1000", "10000"]
_ODD = ["", "null", "[]", "{}", "No", "x" * 70, "{name}", "{0}", "[/]", "a, b", "٣", "1e9"]
_FROM_THE_GAME = {
    "name": ["Fair Copy", "Magpie", "twin lasers", "shields", "armor", "bulk drive", "Dent", "Lean Year",
             "Carbon Copy", "tea urn", "The Arrears", "Chancery", "normal", "escort", "needle laser", "card"],
    "id": ["stranded", "tollgate"],
    "chassis": ["flier", "speeder", "small", "huge", "colossal"],
    "ship": ["Matron", "Fair Copy"],
    "where": ["opening", "lost", "wreck", "port", "boss"],
    "role": ["usual", "ace", "picket", "fleet"],
    "goal": ["survive", "escape", "destroy"],
    "reward": ["steam iron", "Starched", "Sharp Crease", "upgrade", "remove", "clothes peg", "armor"],
    "crew": ["lost", "hurt", "robot"],
    "on": ["fight_start", "hit", "damaged", "turn_end", "reshuffle", "card"],
    "do": ["fire", "draw 100", "redraw", "damage 100", "gain Spin Cycle", "copy", "discard 9"],
}  # fmt: skip
_EXTRA = {
    "vehicle": "Lost Sock", "hidden": ["Matron"], "ending": "laundered", "passage": "true", "hulk": "Matron",
    "rescue": "true", "ambush": "player", "caches": "9", "unless": "ticketed", "opening": "ticket",
    "stranded": "ticket", "places": ["The Copper"], "loads": "1", "rations": "9", "battle": {}, "delay": "9",
    "deck": ["2C"], "slots": ["bulk drive"], "stage": "4", "days": "9999", "prizes": {"Starched": "1"},
    "ship": "stripped",
}  # fmt: skip


def _spots(node):
    """Yield each container in a tree with each of its keys or places."""
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _spots(node[key])


def _change(holder, chance, like):
    """Drop, repeat, add to or replace one value somewhere in a mapping."""
    node, key = chance.choice(list(_spots(holder)))
    value, kind = node[key], chance.randrange(10)
    if kind < 2:
        del node[key]
    elif isinstance(value, list):
        node[key] = value * chance.choice([0, 2, 2, 30]) if kind < 8 else chance.choice(_ODD)
    elif isinstance(value, dict):
        fitting = [each for each in _EXTRA if each not in value and like.fits(value, each)]
        extra = chance.choice(fitting or list(_EXTRA))
        value[extra] = yaml.load(yaml.dump(_EXTRA[extra]), yaml.CBaseLoader)
    elif kind == 2:
        node[key] = chance.choice(_ODD)
    elif value.lstrip("-").isdigit():
        node[key] = chance.choice(_NUMBERS)
    else:
        node[key] = chance.choice(like.values(key, value))


class _Likeness:
    """Which values and keys might be written at a place, going by the rest of the sample."""

    def __init__(self, tree):
        self._values = {key: list(values) for key, values in _FROM_THE_GAME.items()}
        self._lists = []
        for node, key in _spots(tree):
            if isinstance(node[key], str) and isinstance(key, str):
                self._values.setdefault(key, []).append(node[key])
            elif isinstance(node[key], list):
                self._lists.append([each for each in node[key] if isinstance(each, str)])
                self._lists[-1] += _FROM_THE_GAME.get(key, []) if key == "do" else []

    def values(self, key, value):
        return (
            self._values.get(key) or [word for each in self._lists if value in each for word in each] or _ODD
        )

    @staticmethod
    def fits(mapping, key):
        hosts = {
            ("vehicle", "ambush"): ("won",),
            ("hidden",): ("ships",),
            ("caches", "stage", "prizes"): ("exit",),
            ("unless", "places"): ("options",),
            ("loads", "rations"): ("label",),
            ("deck", "slots"): ("chassis",),
            ("opening", "stranded"): ("yards",),
        }
        signs = next((signs for keys, signs in hosts.items() if key in keys), ("days", "reward", "credits"))
        return any(sign in mapping for sign in signs)


def mutant(number):
    """Return the text of a mutant, and the section and the entry that were changed."""
    chance, tree = random.Random(number), yaml.load(SAMPLE, yaml.CBaseLoader)
    if number % 8 == 0:
        at = chance.randrange(len(SAMPLE))
        slip = chance.choice(["", *"\t\n:-[]{},&*!#'\"?|%\0é", "\n  ", "&a [*a, *a]"])
        return SAMPLE[:at] + slip + SAMPLE[at + chance.randrange(3) :], "", {}
    like = _Likeness(tree)
    entries = [(key, each) for key, held in tree.items() if isinstance(held, list) for each in held]
    entries += [(key, held) for key, held in tree.items() if isinstance(held, dict)]
    section, entry = chance.choices(entries, [5 + len(list(_spots(each))) for _, each in entries])[0]
    for _ in range(chance.choice([1, 1, 2, 3])):
        if entry:
            _change(entry, chance, like)
    return yaml.dump(tree, Dumper=yaml.CDumper, allow_unicode=True, sort_keys=False), section, entry


def _play_on(game, decisions, bot, first=None):
    """Play some decisions, and put each into words. Return the frames."""
    frames = []
    while not game.outcome and len(frames) < decisions:
        view = engine.view(game)
        choice = first if first and not frames else bot(view)
        assert choices.label(view, choice)
        if not view.fight:
            choices.summary(view, choice, engine.odds(view, choice))
        frames.append(frame := next_frame(game, choice, len(frames) + 1))
        game = frame.game
        narration.tell_all(frame.events, engine.view(game))
    if game.outcome:
        assert endings.ending(game.outcome, engine.view(game))
    return frames


def _meetings(game, section, entry):
    """Yield copies of a game in which an entry has just been met."""
    campaign, name = game.scenario.campaign, fold(str(entry.get("name", entry.get("id", ""))))

    def begun(begin, *arguments):
        copy = game.copy()
        copy.run.story = ""
        begin(copy, *arguments)
        return copy

    if section == "events":
        yield from (begun(story_play.begin, s, []) for s in campaign.stories if fold(s.id) == name)
    elif section in GOODS:
        goods = [*campaign.talents, *campaign.parts, *campaign.rare_parts, *campaign.items, *campaign.marks]
        yield begun(rewards.owe, next((each for each in goods if fold(each) == name), "upgrade"))
    elif section == "sectors":
        for stage, legs in enumerate(campaign.stages):
            for fork in (fork for fork, leg in enumerate(legs) if fold(leg.name) == name):
                yield (there := begun(sector_setup.enter, stage, fork, 20, []))
                about_sector.guard(engine.view(there))
                there = there.copy()
                battles.meet_ace(there, [])
                yield there
    else:
        ships = tuple(each for each in campaign.ships if fold(each) == name) or ("Lost Sock",)
        squads = [s for leg in campaign.legs for s in leg.every_squad if s.text == entry.get("text")]
        battle = battles.with_squad(squads[0], Battle()) if squads else Battle(ships=ships)
        if campaign.ships.keys() >= set(battle.ships):
            yield begun(battles.begin, battle, [])


def play(content, number, section, entry):
    seed, greedy = str(number), make_bot("greedy", str(number))
    entries = content.packs[0].entries
    ship, twist, level = (
        next((each.name for each in entries if each.section == key), None)
        for key in ("starts", "twists", "difficulties")
    )
    twists = [twist] if twist and section in ("twists", "marks", "items") else []
    level = level if section == "difficulties" else None
    if number % 7 == 3 and not content.classic_run.why_not():
        scenario = run_scenario(content, rules="classic")
    else:
        scenario = run_scenario(content, ship, level, twists=twists)
    first = first_frame(scenario, seed)
    frames = [first, *_play_on(first.game, MOST_DECISIONS if number % 20 == 1 else 2, greedy)]
    assert len(frames) <= MOST_DECISIONS, "the run does not end"
    if number % 4 == 1:
        assert list(record(first.game.scenario, frames).read()) == frames
    whole = first_frame(replace(scenario, campaign=replace(scenario.campaign, deal=None)), seed).game
    for game in _meetings(whole, section, entry):
        options = engine.choices(engine.view(game)) if game.run.story else [None]
        for choice in options:
            _play_on(game, 8, greedy, choice)


def trial(number):
    """Return what became of a mutant: `refused` or `played`. Any other end is an exception."""
    text, section, entry = mutant(number)
    try:
        content = with_packs(CONTENT, [read_pack(text.encode(), "mutant.yaml")])
    except ContentError as error:
        assert error.problems
        for problem in error.problems:
            assert problem.file == "mutant.yaml" and str(problem).isprintable(), problem
            assert 1 <= problem.line <= text.count("\n") + 2 and problem.column >= 1, problem
        return "refused"
    play(content, number, section, entry)
    return "played"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--mutants", type=int, default=3000)
    parser.add_argument("--first", type=int, default=1, help="the number of the first mutant")
    parser.add_argument("--show", action="store_true", help="print each mutant")
    options, totals, slowest = parser.parse_args(), Counter(), (0.0, 0)
    for number in range(options.first, options.first + options.mutants):
        if options.show:
            print(mutant(number)[0])
        start = process_time()
        try:
            totals[trial(number)] += 1
        except Exception:
            totals["failed"] += 1
            print(
                f"Mutant {number} failed, with {mutant(number)[2]}:\n{traceback.format_exc(-3)}", flush=True
            )
        slowest = max(slowest, (process_time() - start, number))
    print(", ".join(f"{totals[end]:,} {end}" for end in ("played", "refused", "failed")))
    print(f"{process_time():.0f} s of CPU; the slowest was mutant {slowest[1]}, at {slowest[0]:.1f} s")
    sys.exit(1 if totals["failed"] else 0)


if __name__ == "__main__":
    main()
