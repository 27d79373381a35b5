"""Many games played by a bot. Each has its own seed, so the results do not depend on who plays which."""

import math
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from game.ai import autoplay
from game.ai.bots import make_bot
from game.content.pack_contents import Pack
from game.garbage import collect_less_often
from game.pack_figures import Counts, PackFigures, Watcher
from game.protocol import wire
from game.protocol.channel import Channel, EndOfInput, encode
from game.protocol.messages import Prompts
from game.protocol.requests import next_choice
from game.rules import engine
from game.rules.choice import Choice
from game.rules.event_log import Log, unveiled, visible
from game.rules.game_state import Game
from game.rules.scenario import Scenario
from game.storage.session import Session
from game.words import variant_words

STDIO = "stdio"
"""Stands for the other program, in the place of a bot's name."""

MOST_DECISIONS = 100_000
"""A game that a built-in bot has not ended by then is lost as `stalled`."""

MOST_JOBS_ON_WINDOWS = 61
"""Its pools of processes can be no larger."""

_Z = 1.959964
_LENGTHS = ("decisions", "rounds", "fights", "jumps", "days")


@dataclass(frozen=True)
class Plan:
    scenario: Scenario
    bot: str
    seed: str
    games: int
    events: bool = False
    fights: str | None = None
    """The bot that takes the decisions inside fights, if another does."""
    packs: tuple[Pack, ...] = ()
    """Those in the scenario, whose entries are to be counted."""

    @property
    def players(self) -> str:
        return f"{self.bot}, with {self.fights} in fights" if self.fights else self.bot

    def seed_of(self, number: int) -> str:
        """Games count from 1. `play --seed` with this deals the same game."""
        return self.seed if number == 1 else f"{self.seed}-{number}"


@dataclass(frozen=True)
class Played:
    won: bool
    reason: str
    score: int
    stars: int
    length: tuple[int, ...]
    """In the order of `_LENGTHS`."""
    events: str
    """Its lines for `--events`."""
    met: Counts = field(default_factory=Counts)
    """The figures of the packs' entries."""


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a win rate."""
    if not games:
        return 0.0, 1.0
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return (middle - half if wins else 0.0), (middle + half if wins < games else 1.0)


@dataclass
class Totals:
    games: int = 0
    wins: int = 0
    score: int = 0
    length: tuple[int, ...] = (0,) * len(_LENGTHS)
    losses: Counter[str] = field(default_factory=Counter)
    stars: Counter[int] = field(default_factory=Counter)
    met: Counts = field(default_factory=Counts)

    def add(self, played: Played) -> None:
        self.length = tuple(map(sum, zip(self.length, played.length, strict=True)))
        self.score += played.score
        self.stars[played.stars] += 1
        if not played.won:
            self.losses[played.reason] += 1
        self.wins += played.won
        self.met.update(played.met)
        self.games += 1

    def summary(self, plan: Plan) -> dict[str, Any]:
        games, variant = self.games or 1, variant_words.variant_of(plan.scenario)
        return {
            "scenario": plan.scenario.name,
            "level": variant.level,
            "twists": [twist.name for twist in variant.twists],
            "bot": plan.bot,
            "fights": plan.fights or plan.bot,
            "seed": plan.seed,
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.wins / games,
            "interval": [round(bound, 4) for bound in wilson(self.wins, self.games)],
            "mean": {name: round(n / games, 2) for name, n in zip(_LENGTHS, self.length, strict=True)}
            | {"score": round(self.score / games, 2)},
            "stars": {str(stars): n for stars, n in sorted(self.stars.items())},
            "losses": dict(self.losses.most_common()),
        } | ({"packs": PackFigures(plan.packs, self.met).summary()} if plan.packs else {})

    def text(self, plan: Plan) -> str:
        summary = self.summary(plan)
        (low, high), mean = summary["interval"], summary["mean"]
        title = variant_words.title(plan.scenario)
        lines = [
            f"{title}, played by {plan.players}, seed {plan.seed}",
            f"Won     {self.wins} of {self.games}: {summary['win_rate']:.1%} "
            f"(95% interval {low:.1%} to {high:.1%})",
            "Length  " + ", ".join(f"{mean[name]:.1f} {name}" for name in _LENGTHS if mean[name]) + " a game",
            f"Score   {mean['score']:.0f} a game",
        ]
        if plan.scenario.bonuses:
            shares = [f"{stars} in {n / self.games:.1%}" for stars, n in sorted(self.stars.items()) if stars]
            lines.append("Stars   " + (", ".join(shares) or "none"))
        for row, (reason, n) in enumerate(self.losses.most_common()):
            lines.append(f"{'' if row else 'Lost':8}{reason.replace('_', ' ')}: {n} ({n / self.games:.1%})")
        if plan.packs and self.games:
            lines += PackFigures(plan.packs, self.met).lines(self.games)
        return "\n".join(lines if self.games else [lines[0], "No game was finished."])


def _play(plan: Plan, number: int, choose: Callable[[Game, Log], Choice | None]) -> Played:
    """`choose` is given the game and what has just happened, the end too. None gives the game up."""
    decisions, lines = 0, []
    watcher = Watcher([entry for pack in plan.packs for entry in pack.entries]) if plan.packs else None
    try:
        game, log = autoplay.begin(plan.scenario, plan.seed_of(number))
        while True:
            if plan.events:
                lines += [encode({"game": number} | wire.event(e, game)).decode() for e in unveiled(log)]
            if watcher:
                watcher.see(game, log)
            if (choice := choose(game, log)) is None:
                break
            log = []
            autoplay.advance(game, choice, log)
            decisions += 1
    except Exception as error:
        seed = plan.seed_of(number)
        error.add_note(f"In {plan.scenario.name}, played by {plan.players}, with the seed {seed}")
        raise
    tally, outcome, events = game.tally, game.outcome, "".join(lines)
    length = (decisions, tally.rounds, tally.fights, tally.jumps, game.voyage.day)
    met = watcher.counts(game) if watcher else Counts()
    if outcome is None:
        reason = "stalled" if tally.decisions > MOST_DECISIONS else "quit"
        return Played(False, reason, 0, 0, length, events, met)
    return Played(outcome.won, outcome.reason, outcome.score, outcome.stars, length, events, met)


def _by_bot(plan: Plan, number: int) -> Played:
    bot = make_bot(plan.bot, plan.seed_of(number), plan.fights)

    def choose(game: Game, log: Log) -> Choice | None:
        return None if game.outcome or game.tally.decisions > MOST_DECISIONS else bot(engine.view(game))

    return _play(plan, number, choose)


def _by_stdio(plan: Plan, number: int, channel: Channel, prompts: Prompts) -> Played:
    """The other program is told of whatever happened while a built-in bot was deciding."""
    own = plan.bot if plan.fights == STDIO else plan.fights
    bot, untold = make_bot(own, plan.seed_of(number)) if own and own != STDIO else None, Log()

    def choose(game: Game, log: Log) -> Choice | None:
        untold.extend(visible(log))
        if bot and not game.outcome and (game.fight is None) == (plan.fights == STDIO):
            return bot(engine.view(game)) if game.tally.decisions <= MOST_DECISIONS else None
        session = Session(game, untold.copy())
        untold.clear()
        channel.send(prompts.line(session))
        return None if game.outcome else next_choice(session, channel)

    return _play(plan, number, choose)


def by_stdio(plan: Plan, channel: Channel) -> Generator[Played, None, None]:
    """A game cut short by the end of input is not counted."""
    prompts = Prompts()
    with suppress(EndOfInput, BrokenPipeError):
        for number in range(1, plan.games + 1):
            yield _by_stdio(plan, number, channel, prompts)


_plan: Plan
"""In a worker, what it was started for."""


def _start_worker(plan: Plan) -> None:
    global _plan
    _plan = plan
    collect_less_often()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _batch(numbers: range) -> list[Played]:
    return [_by_bot(_plan, number) for number in numbers]


def by_bot(plan: Plan, jobs: int) -> Generator[Played, None, None]:
    """In order. Only a few batches are under way at a time, so memory stays flat."""
    numbers, jobs = range(1, plan.games + 1), min(jobs, plan.games)
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    if jobs == 1:
        yield from (_by_bot(plan, number) for number in numbers)
        return
    slow = plan.scenario.campaign or "expert" in (plan.bot, plan.fights)
    size = 1 if slow else max(1, min(25, plan.games // (jobs * 8)))
    pending: deque[Future[list[Played]]] = deque()
    with ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(plan,)) as pool:
        try:
            for first in range(0, plan.games, size):
                pending.append(pool.submit(_batch, numbers[first : first + size]))
                if len(pending) >= jobs * 8:
                    yield from pending.popleft().result()
            while pending:
                yield from pending.popleft().result()
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise
