"""The table of the standard fight: runs with each bot in the fights and the expert between them.

python -m tools.balance_fights [--runs 200] [--seed fights] [--jobs 2]
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from statistics import fmean, median

from game.ai import autoplay
from game.ai.bots import make_bot
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.event_log import Log
from game.rules.fight import events, hands
from game.rules.fight.state import Fight
from game.rules.game_state import Game
from game.rules.run.pursuit import campaign_of, run_of
from game.sim import wilson
from tools.balance import markdown
from tools.builtin import CONTENT, run_scenario

FIGHTERS = ("expert", "myopic", "greedy", "naive")


@dataclass
class Fought:
    set_piece: bool
    boss: str
    """The ship with phases that a set piece is won by beating, if any."""
    rounds: int = 0
    damage: int = 0
    ending: str = ""


@dataclass
class Flown:
    ship: str
    won: bool = False
    lowest: float = 1.0
    """The least share of its hull that the ship had."""
    fights: list[Fought] = field(default_factory=list)
    rounds: Counter[str] = field(default_factory=Counter)
    """By what happened in them, with every round under "all"."""
    finale: dict[str, bool] = field(default_factory=dict)
    """Whether each open way through the last set piece was won at the first try, on a copy of the game."""


def note_round(fight: Fight, rounds: Counter[str]) -> None:
    """Count what the plan that is about to be committed makes use of."""
    plan = fight.player.plan
    assert plan
    assert plan.helm
    lower = plan.helm.rank != hands.held_cards(fight.player)[0].rank
    jobs = {"guns" if job.verb is Verb.FIRE else job.station for job in plan.jobs}
    aims = {"aimed shot" for job in plan.jobs if job.aim}
    rounds.update({"all", f"{plan.helm.suit} at the helm", f"speed {plan.speed}", *jobs, *aims})
    rounds["lower helm"] += lower


def note_events(log: Log, player: str, fought: Fought, rounds: Counter[str]) -> None:
    """Count what came of a round."""
    seen, lively = set(), False
    for event in log:
        if isinstance(event, events.Attack | events.Damaged):
            lively = lively or getattr(event, "hit", True)
            fought.damage += event.damage if event.target == player else 0
        elif isinstance(event, events.Breach) and event.ship == player:
            lively, fought.damage = True, fought.damage + event.damage
        elif isinstance(event, events.Foiled):
            lively = True
            seen.add(f"an intent {event.how.replace('_', ' ')}")
        elif isinstance(event, events.SetMade):
            seen.add(f"set: {event.kind}")
        elif isinstance(event, events.SystemLost):
            lively = True
    rounds.update(seen | (set() if lively else {"dull"}))


def _ways(game: Game) -> list[str]:
    """The ways through the last set piece that need nothing, if the game is at it."""
    run, campaign = run_of(game), campaign_of(game)
    if run.story != campaign.legs[-1].set_piece:
        return []
    options = campaign.story[run.story].options
    return [option.id for option in options if option.then.battle and not (option.flag or option.roll)]


def _wins_by(game: Game, way: str, seed: str) -> bool:
    game, bot = game.copy(), make_bot("expert", seed)
    autoplay.advance(game, Choice(Verb.OPTION, way), Log())
    while game.fight:
        autoplay.advance(game, bot(engine.view(game)), Log())
    return bool(game.outcome and game.outcome.won)


def fly(fighter: str, ship: str, seed: str) -> Flown:
    bot, flown, last = make_bot("expert", seed, fighter), Flown(ship), None
    game, _ = autoplay.begin(run_scenario(ship), seed)
    while not game.outcome:
        fight, log, run = game.fight, Log(), run_of(game)
        if fight and fight is not last and (battle := run.battle):
            target = fight.ships.get(battle.target)
            boss = battle.target if battle.goal == "destroy" and target and target.design.phases else ""
            flown.fights.append(Fought(battle.won.passage, boss))
        elif fighter == "expert" and not (fight or flown.finale):
            flown.finale = {way: _wins_by(game, way, seed) for way in _ways(game)}
        choice, borrowed, last = bot(engine.view(game)), run.parked, fight
        if fight and choice.verb is Verb.COMMIT:
            note_round(fight, flown.rounds)
        autoplay.advance(game, choice, log)
        if fight:
            fought, player = flown.fights[-1], fight.player
            fought.rounds, fought.ending = fight.round, fight.ending or ""
            if choice.verb is Verb.COMMIT:
                note_events(log, player.name, fought, flown.rounds)
            if not borrowed:
                flown.lowest = min(flown.lowest, player.hull / player.max_hull)
    flown.won = game.outcome.won
    return flown


def measure(runs: int, seed: str, jobs: int) -> dict[str, list[Flown]]:
    ships = [start.name for start in CONTENT.run.starts]
    games = [(bot, ships[n % len(ships)], f"{seed}-{n}") for bot in FIGHTERS for n in range(runs)]
    with ProcessPoolExecutor(jobs) as pool:
        flown = list(pool.map(fly, *zip(*games, strict=True), chunksize=5))
    return {bot: flown[place * runs : (place + 1) * runs] for place, bot in enumerate(FIGHTERS)}


def _share(facts: Sequence[bool]) -> float:
    return fmean(facts or [0.0])


def _rate(runs: list[Flown]) -> str:
    low, high = wilson(sum(run.won for run in runs), len(runs))
    return f"{_share([run.won for run in runs]):.1%} ({low:.0%} to {high:.0%})"


def targets(results: dict[str, list[Flown]]) -> list[tuple[str, str, str, bool]]:
    """Each measure, its target, what was measured, and whether that meets the target."""
    won = {bot: _share([run.won for run in runs]) for bot, runs in results.items()}
    expert = results["expert"]
    fights = [fight for run in expert for fight in run.fights]
    ordinary = [fight.rounds for fight in fights if not fight.set_piece and fight.ending != "jumped"]
    rounds = sum((run.rounds for run in expert), Counter[str]())
    unhurt, short = _share([not fight.damage for fight in fights]), _share([n <= 2 for n in ordinary])
    dull, lower = rounds["dull"] / rounds["all"], rounds["lower helm"] / rounds["all"]
    close = _share([run.lowest < 1 / 3 for run in expert if run.won])
    rows = [
        ("Runs won with `expert` in fights", "75 to 90%", _rate(expert), 0.75 <= won["expert"] <= 0.9),
        *(
            (
                f"with `{bot}`",
                f"{gap * 100:.0f} points fewer",
                _rate(results[bot]),
                won["expert"] - won[bot] >= gap,
            )
            for bot, gap in (("myopic", 0.1), ("greedy", 0.35))
        ),
        ("with `naive`", "25% at most", _rate(results["naive"]), won["naive"] <= 0.25),
        ("Fights with no damage taken", "25 to 45%", f"{unhurt:.0%}", 0.25 <= unhurt <= 0.45),
        ("Ordinary fights over within two rounds", "15% at most", f"{short:.0%}", short <= 0.15),
        ("Their median length", "4 or 5 rounds", f"{median(ordinary):g}", 4 <= median(ordinary) <= 5),
    ]
    for boss in dict.fromkeys(fight.boss for fight in fights if fight.boss):
        lengths = [fight.rounds for fight in fights if fight.boss == boss]
        found = f"{median(lengths):g} ({len(lengths)} fights)"
        rows.append((f"Rounds that {boss} lasts", "median 6 to 9", found, 6 <= median(lengths) <= 9))
    return [
        *rows,
        ("Rounds with nothing hit, broken or answered", "10% at most", f"{dull:.1%}", dull <= 0.1),
        ("Won runs that fell below a third of the hull", "half or more", f"{close:.0%}", close >= 0.5),
        ("Rounds with the highest card not at the helm", "50% or more", f"{lower:.0%}", lower >= 0.5),
    ]


def report(results: dict[str, list[Flown]]) -> str:
    expert = results["expert"]
    rows = [(name, target, found, "yes" if met else "NO") for name, target, found, met in targets(results)]
    rounds = sum((run.rounds for run in expert), Counter[str]())
    uses = sorted(set(rounds) - {"all", "dull", "lower helm"})
    ways = list(dict.fromkeys(way for run in expert for way in run.finale))
    ships = []
    for ship in dict.fromkeys(run.ship for run in expert):
        rates = [_share([run.won for run in runs if run.ship == ship]) for runs in results.values()]
        finales = [run.finale for run in expert if run.ship == ship and run.finale]
        rates += [_share([finale[way] for finale in finales]) for way in ways]
        ships.append((ship, *(f"{rate:.0%}" for rate in rates)))
    return "\n\n".join(
        (
            markdown(("Measure", "Target", "Measured", "Met"), rows),
            markdown(("Ship", *(f"`{bot}`" for bot in results), *(f"Finale: {way}" for way in ways)), ships),
            f"The expert has {fmean(len(run.fights) for run in expert):.1f} fights a run. Of its rounds: "
            + ", ".join(f"{use} {rounds[use] / rounds['all']:.0%}" for use in uses)
            + ".",
        )
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Print the table of the standard fight.")
    parser.add_argument("--runs", type=int, default=200, help="the runs behind each bot's rate")
    parser.add_argument("--seed", default="fights", help="the family of seeds; tune on another")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    print(report(measure(args.runs, args.seed, args.jobs)))


if __name__ == "__main__":
    main()
