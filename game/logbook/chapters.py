"""The logbook in words, as chapters of rows. The screen and the `logbook` command both show these."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from game.logbook import deed_words
from game.logbook.counted_runs import CountedRun
from game.logbook.news import next_goal
from game.logbook.progress import Progress, Standing
from game.logbook.records import Goods, Records
from game.rules.abilities import Item, Talent
from game.rules.design import Design
from game.rules.parts import Part
from game.rules.run.stories import models_named
from game.storage.history import Entry
from game.storage.user_text import one_line
from game.words import abilities, item_words, terms
from game.words.endings import SHORT_ENDINGS


@dataclass(frozen=True)
class Row:
    name: str
    note: str
    """The record in a few words, to stand beside the name."""
    text: str = ""
    facts: dict[str, str] = field(default_factory=dict)
    known: bool = True
    """Whether it has been met, opened or done."""
    won: bool = False
    gauge: float | None = None
    """How near it is to done, from 0 to 1."""
    design: Design | None = None
    entry: Entry | None = None
    """The game that it tells of."""


@dataclass(frozen=True)
class Chapter:
    summary: str
    rows: list[Row]
    empty: str = ""
    """What to say while it has no rows."""


def _won_of(wins: int, runs: int) -> str:
    return f"{wins:,} won of {runs:,}"


def _when(run: CountedRun) -> str:
    advised = ", with advice" if run.result.advised else ""
    return f"{run.result.ship}, {run.entry.ended:%d %b %Y}{advised}"


def _text(thing: Talent | Part | Item) -> str:
    if isinstance(thing, Item):
        return item_words.text(thing)
    return thing.text or (abilities.part(thing) if isinstance(thing, Part) else abilities.exactly(thing))


class Logbook:
    def __init__(self, progress: Progress) -> None:
        self.progress, self.content = progress, progress.content
        self.records = Records(progress.runs)
        self.chapters: dict[str, Callable[[], Chapter]] = {
            "Ships": self._ships,
            "Deeds": self._deeds,
            "Cards": lambda: self._goods("marks", self.content.marks.values()),
            "Talents": lambda: self._goods("talents", self.content.run.talents.values()),
            "Parts": self._parts,
            "Enemies": self._enemies,
            "Dailies": self._dailies,
        }
        """By title, what makes each. They follow the `overview` and the `endings`."""

    @cached_property
    def overview(self) -> dict[str, str]:
        """The totals and the records, by heading."""
        progress, records, runs = self.progress, self.records, self.progress.runs
        played = [
            entry for entry in progress.history if entry.result.difficulty and not entry.result.practice
        ]
        uncounted = len(played) - len(runs)
        more = f"; {uncounted:,} more with packs or star maps" if uncounted else ""
        score, volley, quickest = records.best_score, records.best_volley, records.quickest_win
        rows = {
            "Runs": _won_of(sum(each.result.won for each in runs), len(runs)) + more,
            "Streak": "{:,} now, {:,} at best".format(*records.streaks),
            "Deeds": f"{sum(bool(each.done) for each in progress.standings)} of {len(progress.deeds)}",
            "Best score": f"{score.result.score:,}: {_when(score)}" if score else "none yet",
            "Best volley": "none yet",
        }
        if quickest:
            rows["Quickest win"] = f"{terms.count(quickest.result.day, 'day')}: {_when(quickest)}"
        if volley and (facts := volley.entry.facts):
            rows["Best volley"] = (
                f"{volley.figures['volley']:,} on {one_line(facts.volley_on)}: {_when(volley)}"
            )
        if lost_to := records.lost_to:
            name, count = lost_to.most_common(1)[0]
            rows["Nemesis"] = f"{one_line(name)}, which has ended {terms.count(count, 'run')}"
        return {heading: text for heading, text in (rows | {"Next": next_goal(progress)}).items() if text}

    @cached_property
    def endings(self) -> list[Row]:
        """How the runs have ended: the losses and then the wins, each with the commonest first."""
        counts = Counter((each.result.won, _ending(each)) for each in self.progress.runs)
        most = max(counts.values(), default=1)
        return [
            Row(name, f"{count:,}", won=won, gauge=count / most)
            for (won, name), count in sorted(counts.items(), key=lambda pair: (pair[0][0], -pair[1]))
        ]

    def _ships(self) -> Chapter:
        starts, progress = self.content.run.starts, self.progress
        rows = [self._ship(start.name, start.design) for start in starts]
        won = sum(progress.level_won(start.name) is not None for start in starts)
        return Chapter(f"{sum(row.known for row in rows)} of {len(rows)} open, {won} with a win", rows)

    def _ship(self, name: str, design: Design) -> Row:
        progress, ladder = self.progress, self.content.run.ladder
        flown = [each for each in progress.runs if each.result.ship == name]
        wins = sum(each.result.won for each in flown)
        won, level = progress.level_won(name), progress.level_open(name)
        facts, note = {}, _won_of(wins, len(flown)) if flown else "not flown"
        if (deed := progress.opener(name)) and not progress.is_open(name):
            facts = {
                "To open": f"{deed.name}. {deed.text}",
                "So far": deed_words.so_far(progress.standing(deed)),
            }
            note = "locked"
        if flown:
            facts["Runs"] = _won_of(wins, len(flown))
        if best := Records(flown).best_score:
            facts["Best"] = f"{best.result.score:,} points"
        if won is not None:
            note = f"level {won} won" if won else "level 1 open"
            facts["Ladder"] = f"level {won} of {len(ladder)} won" if won else "level 1 is open"
            if level > won:
                facts["Next"] = f"Level {level}, {ladder[level - 1].name}. {ladder[level - 1].text}"
        elif note != "locked":
            facts["Next"] = "Win on normal or hard to open level 1."
        gauge = won / len(ladder) if won else None
        return Row(name, note, "", facts, progress.is_open(name), won is not None, gauge, design)

    def _deeds(self) -> Chapter:
        rows = [_deed(standing) for standing in self.progress.standings]
        return Chapter(f"{sum(row.won for row in rows)} of {len(rows)} done", rows)

    def _parts(self) -> Chapter:
        content = self.content
        upgrades = [part for parts in content.upgrades.values() for part in parts]
        return self._goods("parts", [*content.parts.values(), *upgrades, *content.items.values()])

    def _goods(self, goods: Goods, things: Iterable[Talent | Part | Item]) -> Chapter:
        runs, wins = self.records.carried(goods)
        rows = []
        for thing in sorted(things, key=lambda thing: (-runs[thing.name], thing.name.casefold())):
            name, carried = thing.name, runs[thing.name]
            facts = {"Carried": f"in {terms.count(carried, 'run')}" if carried else "not yet"}
            if carried:
                facts["Won"] = f"{wins[name]:,}, or {round(100 * wins[name] / carried)}%"
            note = _won_of(wins[name], carried) if carried else ""
            rows.append(Row(terms.capital(name), note, _text(thing), facts, carried > 0, wins[name] > 0))
        return Chapter(f"{sum(row.known for row in rows)} of {len(rows)} carried", rows)

    def _enemies(self) -> Chapter:
        run, models, (met, beaten, lost_to) = self.content.run, self.content.models, self.records.foes
        names, _ = models_named([squad for leg in run.sectors for squad in leg.every_squad], run.events)
        rows = []
        for name in sorted({*names, *(met.keys() & models)}, key=lambda n: (-lost_to[n], -met[n], n)):
            facts = {"Faction": models[name].faction, "Met": f"{met[name]:,}" if met[name] else "not yet"}
            note = f"beat {beaten[name]:,} of {met[name]:,}" if met[name] else ""
            if met[name]:
                facts |= {"Beaten": f"{beaten[name]:,}", "Lost to": terms.count(lost_to[name], "time")}
                note += f", lost {lost_to[name]:,}" if lost_to[name] else ""
            won = beaten[name] > 0 and not lost_to[name]
            rows.append(Row(name, note, models[name].text, facts, met[name] > 0, won, design=models[name]))
        return Chapter(f"{sum(row.known for row in rows)} of {len(rows)} met", rows)

    def _dailies(self) -> Chapter:
        counted = self.progress.dailies
        dates = sorted(self.progress.dailies_begun | counted.keys(), reverse=True)
        rows = [_daily(date, counted.get(date)) for date in dates]
        summary = _won_of(sum(row.won for row in rows), len(rows)) if rows else ""
        return Chapter(
            summary, rows, "No daily run yet. Everyone gets the same one, and the first try counts."
        )


def _ending(run: CountedRun) -> str:
    name = SHORT_ENDINGS.get(run.reason, "Won" if run.result.won else "Lost")
    if run.reason != "destroyed" or not run.entry.facts:
        return name
    return f"{name} in sector {run.figures.get('exits', 0) + 1}"


def _deed(standing: Standing) -> Row:
    deed, done = standing.deed, standing.done
    near = deed_words.so_far(standing)
    facts = {"Opens": deed.opens, "Done": _when(done) if done else "", "So far": near}
    facts["Counts"] = "" if done else terms.capital(deed_words.counts_in(deed))
    if done:
        return Row(deed.name, "done", deed.text, facts, won=True, entry=done.entry)
    return Row(deed.name, near, deed.text, facts, gauge=standing.nearness if near else None)


def _daily(date: str, entry: Entry | None) -> Row:
    if entry is None:
        return Row(one_line(date), "not finished", "The first try is still in its slot, or was deleted.")
    result = entry.result
    facts = {"Ship": result.ship, "Twists": terms.listed(result.twists), "Days": f"{result.day:,}"}
    note = f"{'advised, ' if result.advised else ''}{'won' if result.won else 'lost'}, {result.score:,}"
    return Row(date, note, result.ending, facts, won=result.won, entry=entry)
