"""The finished runs of a history, each with its kind and the figures that deeds ask about."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from game.rules.run.deeds import RunKind
from game.storage.history import Entry, GameResult
from game.words.endings import reason_of


class CountedRun(NamedTuple):
    entry: Entry
    result: GameResult
    kind: RunKind
    reason: str
    """The code of its ending, or nothing if that is not known."""
    figures: dict[str, int]


def kind_of(result: GameResult, easy: Collection[str]) -> RunKind | None:
    """Return a game's kind, or None unless it was a run through the game's own content.

    `easy` names the difficulties below the default.
    """
    if not result.difficulty or result.practice or result.packs or result.star_map:
        return None
    if result.daily:
        return "daily" if result.first_try else "custom"
    if result.difficulty in easy:
        return "easy"
    if result.twists:
        return "custom"
    return "classic" if result.rules == "classic" else "standard"


_reason_of = lru_cache(maxsize=256)(reason_of)


def counted_runs(history: Iterable[Entry], easy: Collection[str]) -> list[CountedRun]:
    """Return the runs that count for anything, given entries with the earliest first."""
    runs, streak, endings, dailies = [], 0, set(), set()
    for entry in history:
        result = entry.result
        if not (kind := kind_of(result, easy)):
            continue
        if kind == "daily":
            # Copies of one save can each end, and only the earliest counts.
            kind = "custom" if result.daily in dailies else kind
            dailies.add(result.daily)
        # An entry of version 1 has only the sentence.
        reason = result.reason or _reason_of(result.ending, result.ship)
        figures = {"won": int(result.won), "level": result.level, "twists": len(result.twists)}
        if kind == "standard":
            streak = streak + 1 if result.won else 0
            if result.won and reason:
                endings.add(reason)
            figures["streak"], figures["endings"] = streak, len(endings)
        if entry.facts:
            figures = entry.facts.figures | figures
        runs.append(CountedRun(entry, result, kind, reason, figures))
    return runs
