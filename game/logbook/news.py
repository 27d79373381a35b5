"""What one run added to the logbook, and the nearest goal after it."""

from dataclasses import dataclass, field

from game.content.content import Content
from game.logbook import deed_words
from game.logbook.counted_runs import CountedRun
from game.logbook.progress import Progress
from game.logbook.records import Records
from game.rules.run.deeds import Deed
from game.storage.history import Entry
from game.storage.saves import Saves
from game.words import terms

_NAMED = 3
"""The most first meetings that are told by name."""


@dataclass
class News:
    deeds: list[Deed] = field(default_factory=list)
    opened: list[str] = field(default_factory=list)
    """A phrase for each ship or level; below, for each record and each sort of first meeting."""
    records: list[str] = field(default_factory=list)
    met: list[str] = field(default_factory=list)
    best_score: bool = False
    caveat: str = ""
    """Why the run counts for less than most."""
    goal: str = ""

    def rows(self) -> dict[str, str]:
        """Return the news by heading, the most important first and the next goal last."""
        rows = {
            "Opened": "; ".join(self.opened),
            "Deeds": "; ".join(deed.name for deed in self.deeds),
            "Records": "; ".join(self.records),
            "First met": terms.listed(self.met),
            "Note": self.caveat,
            "Next": self.goal,
        }
        return {heading: text for heading, text in rows.items() if text}


def news_of(entry: Entry, saves: Saves, content: Content) -> News:
    """Compare the logbook just after a run with the logbook just before it."""
    history = saves.history()
    place = next((n for n, each in enumerate(history) if each.result == entry.result), -1)
    earlier = history[place + 1 :]
    before, after = Progress(content, earlier, set()), Progress(content, [entry, *earlier], set())
    run = next((each for each in after.runs[-1:] if each.entry is entry), None)
    news = News(goal=next_goal(after, run), caveat=deed_words.caveat(entry.result, run))
    if run:
        ship = entry.result.ship
        news.deeds = [each.deed for each in after.standings if each.done is run]
        if ships := [deed.opens for deed in news.deeds if deed.opens]:
            news.opened.append(f"{'the ships' if ships[1:] else 'the ship'} {terms.listed(ships)}")
        if after.level_open(ship) > before.level_open(ship):
            news.opened.append(f"level {after.level_open(ship)} for {ship}")
        old, new = Records(before.runs), Records(after.runs)
        news.best_score = bool(old.best_score) and new.best_score is run
        news.records, news.met = _records(run, old, new), _first_meetings(run, old)
    return news


def _records(run: CountedRun, old: Records, new: Records) -> list[str]:
    records = []
    if new.best_volley is run:
        was = f", up from {old.best_volley.figures['volley']:,}" if old.best_volley else ""
        records.append(f"a volley of {run.figures['volley']:,}{was}")
    if old.quickest_win and new.quickest_win is run:
        records.append(f"a win in {terms.count(run.result.day, 'day')}")
    if new.streaks[1] > max(1, old.streaks[1]):
        records.append(f"{new.streaks[1]} wins in a row")
    return records


def _first_meetings(run: CountedRun, old: Records) -> list[str]:
    if not (facts := run.entry.facts):
        return []
    fresh = {
        ("enemy", "enemies"): facts.met.keys() - old.names_met("met"),
        ("mark", "marks"): set(facts.marks) - old.names_met("marks"),
        ("talent", "talents"): set(facts.talents) - old.names_met("talents"),
        ("part", "parts"): set(facts.parts) - old.names_met("parts"),
    }
    if sum(map(len, fresh.values())) <= _NAMED:
        return [name for names in fresh.values() for name in sorted(names)]
    return [terms.count(len(names), *words) for words, names in fresh.items() if names]


def next_goal(progress: Progress, latest: CountedRun | None = None) -> str:
    """Return the nearest goal: the next level after a win, or else a closed ship, a deed or any level."""
    ships = [start.name for start in progress.content.run.starts]
    unwon = [ship for ship in ships if progress.level_won(ship) != progress.level_open(ship)]
    if latest and latest.kind == "standard" and latest.result.won and latest.result.ship in unwon:
        return _level_goal(progress, latest.result.ship)
    if undone := [each for each in progress.standings if not each.done]:
        return deed_words.goal(max(undone, key=lambda each: (bool(each.deed.opens), each.nearness)))
    return _level_goal(progress, max(unwon, key=progress.level_open)) if unwon else ""


def _level_goal(progress: Progress, ship: str) -> str:
    if not (level := progress.level_open(ship)):
        return f"Win a run in {ship}."
    step = progress.content.run.ladder[level - 1]
    return f"Win level {level} in {ship}. {step.name}: {step.text}"
