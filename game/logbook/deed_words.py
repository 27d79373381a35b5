"""The English for how near a deed is, and for which runs count."""

from game.logbook.counted_runs import CountedRun
from game.logbook.progress import Standing
from game.rules.run.deeds import LEAST, Deed, RunKind
from game.storage.history import GameResult
from game.words import terms

_KINDS: dict[RunKind, str] = {
    "standard": "normal and harder runs",
    "daily": "a daily's first try",
    "easy": "easy runs",
    "custom": "runs with twists",
    "classic": "classic runs, normal or hard",
}
_CAVEATS: dict[RunKind, str] = {
    "easy": "An easy run can open ships, but no level and no other deed.",
    "custom": "A run with twists can open ships, but no level, and sets no record.",
}


def so_far(standing: Standing) -> str:
    """Return how near a deed has come, such as `4 of 6`, or nothing for one that is done or has no count."""
    deed = standing.deed
    if standing.done or (deed.goal == 1 and deed.figure not in LEAST):
        return ""
    if deed.figure in LEAST:
        return "" if standing.best is None else f"down to {standing.best:,}"
    return f"{standing.best or 0:,} of {deed.goal:,}"


def goal(standing: Standing) -> str:
    deed = standing.deed
    near = f" Best so far: {so_far(standing)}." if standing.best else ""
    return f"{f'To open {deed.opens}' if deed.opens else deed.name}: {deed.text}{near}"


def counts_in(deed: Deed) -> str:
    return terms.listed([_KINDS[kind] for kind in deed.runs])


def caveat(result: GameResult, run: CountedRun | None) -> str:
    """Say why a run counts for less than most, if it does."""
    if run is None:
        return "A run with packs or on a star map is kept in the history, and earns nothing."
    if result.daily and run.kind != "daily":
        return "Only the first try on a daily's own date counts. This one can still open ships."
    return "" if result.rules == "classic" else _CAVEATS.get(run.kind, "")


def set_up(result: GameResult) -> str:
    """Return what sets a run apart, such as `level 3` or `classic, hard, 2 packs`."""
    marks = ["classic" if result.rules == "classic" else ""]
    if result.daily:
        marks.append("daily" if result.first_try else "daily, not counted")
    else:
        marks.append(f"level {result.level}" if result.level else f"{result.difficulty} run")
        marks.append(terms.count(len(result.twists), "twist") if result.twists else "")
    marks.append(terms.count(len(result.packs), "pack") if result.packs else "")
    marks.append("star map" if result.star_map else "")
    return ", ".join(filter(None, marks))
