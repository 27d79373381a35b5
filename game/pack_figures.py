"""Counts how often each entry of some packs is met and taken in simulated runs, and how those runs go."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.content.pack_contents import GOODS, NOUNS, EntryKey, Pack, PackEntry, entry_key
from game.rules.design import Design, with_granted
from game.rules.event_log import Log, unveiled
from game.rules.game_state import Game
from game.rules.run import pursuit
from game.rules.run.run_events import OptionTried
from game.rules.run.run_state import Reward

Counts = Counter[tuple[EntryKey, str, str]]
"""By an entry, a measure such as `met`, and the id of the option that it is of, if any."""

_CHOSEN = (*GOODS, "sectors")
"""The sections whose entries the player may take or leave."""
_UNCOUNTED = ("names", "run")


def _goods(design: Design) -> Iterator[EntryKey]:
    owners = [*design.able, *design.gained, *(mark for card in design.deck for mark in card.marks)]
    owners += [phase.rule for phase in design.phases if phase.rule]
    return (entry_key("talents", owner.name) for owner in with_granted(owners))


def _offered(rewards: Sequence[Reward]) -> Iterator[EntryKey]:
    for reward in rewards:
        marks = reward.card.marks if reward.card else ()
        yield from (entry_key("talents", name) for name in (reward.name, *(mark.name for mark in marks)))


class Watcher:
    """Follows one run from decision to decision."""

    def __init__(self, entries: Sequence[PackEntry]) -> None:
        self._wanted = {entry_key(entry.section, entry.name) for entry in entries}
        self._met, self._taken, self._counts = set[EntryKey](), set[EntryKey](), Counts()
        self._foes, self._hull, self._lost = set[EntryKey](), 0, 0
        """The enemies of the fight under way, the ship's hull at the last look, and what it has lost."""
        self._fights = -1

    def see(self, game: Game, log: Log) -> None:
        """Take note of a game as it stands, and of what has just happened in it."""
        for event in unveiled(log):
            if isinstance(event, OptionTried) and (key := entry_key("events", event.story)) in self._wanted:
                self._counts[key, "chosen", event.option] += 1
                self._counts[key, "rolled", event.option] += event.passed is not None
                self._counts[key, "passed", event.option] += event.passed is True
        if self._foes:
            self._follow_fight(game)
        if game.fight and not self._foes and not game.outcome:
            self._begin_fight(game)
        elif not game.fight:
            self._see_between_fights(game)

    def _follow_fight(self, game: Game) -> None:
        hull = max(0, (game.fight.player if game.fight else game.ship).hull)
        self._lost, self._hull = self._lost + max(0, self._hull - hull), hull
        if game.outcome or not game.fight or game.tally.fights != self._fights:
            for key in self._foes & self._wanted:
                self._counts[key, "fights", ""] += 1
                self._counts[key, "hull_lost", ""] += self._lost
                self._counts[key, "fatal", ""] += game.outcome is not None and not game.outcome.won
            self._foes = set()

    def _begin_fight(self, game: Game) -> None:
        assert game.fight and game.run and game.run.battle
        fight, battle = game.fight, game.run.battle
        enemies = battle.ships, battle.hidden, battle.late
        self._foes = {entry_key("models", name) for names in enemies for name in names}
        squads = [s for s in pursuit.leg_of(game).every_squad if (s.ships, s.hidden, s.late) == enemies]
        self._foes |= {entry_key("squads", squad.text) for squad in squads}
        self._hull, self._lost, self._fights = fight.player.hull, 0, game.tally.fights
        self._met |= self._foes | {entry_key("models", name) for name in (*battle.allies, battle.vehicle)}
        for ship in fight.ships.values():
            self._met |= {*_goods(ship.design), entry_key("temperaments", ship.design.temperament.name)}
            self._met.add(entry_key("chassis", ship.design.chassis.name))
            if ship.design.reserve:
                self._met.add(entry_key("models", ship.design.reserve.name))

    def _see_between_fights(self, game: Game) -> None:
        run = pursuit.run_of(game)
        self._met |= {*_offered(run.rewards), *(entry_key("models", each.design.name) for each in run.prizes)}
        if market := run.markets.get(game.voyage.at):
            self._met |= {*_offered(market.wares), *(entry_key("parts", name) for name in market.parts)}
            self._met |= {
                entry_key("talents", each.name) for hand in market.recruits for each in hand.talents
            }
        if run.cleared and not game.outcome:
            self._met |= {entry_key("sectors", leg.name) for leg, _ in pursuit.forks_ahead(game)}
        self._taken |= {
            *_goods(game.ship.design),
            *(entry_key("items", item.name) for item in game.ship.items),
        }
        self._taken.add(entry_key("sectors", pursuit.leg_of(game).name))

    def counts(self, game: Game) -> Counts:
        """Return the figures of the run, which has ended."""
        campaign, ship = pursuit.campaign_of(game), game.scenario.player.design.name
        met = self._met | self._taken | {entry_key("events", name) for name in pursuit.run_of(game).told}
        met |= {
            entry_key("starts", ship),
            entry_key("models", ship),
            entry_key("difficulties", campaign.difficulty.name),
        }
        met |= {entry_key("twists", twist.name) for twist in campaign.variant.twists}
        won, score = (game.outcome.won, game.outcome.score) if game.outcome else (False, 0)
        met.add(entry_key("endings", game.outcome.reason if game.outcome else ""))
        counts = self._counts.copy()
        for key in met & self._wanted:
            counts[key, "met", ""] += 1
            if key in self._taken or key[0] not in ("goods", "sectors"):
                counts[key, "had", ""] += 1
                counts[key, "won", ""] += won
                counts[key, "score", ""] += score
        return counts


@dataclass
class PackFigures:
    """The figures of many runs together."""

    packs: Sequence[Pack]
    counts: Counts = field(default_factory=Counts)

    def summary(self) -> list[dict[str, Any]]:
        """Return each pack with its entries. Counts are of runs, but for fights and options."""
        options: dict[EntryKey, list[str]] = {}
        for key, measure, option in sorted(self.counts):
            if measure == "chosen":
                options.setdefault(key, []).append(option)
        return [
            {
                "pack": pack.name,
                "entries": [self._entry(e, options) for e in pack.entries if e.section not in _UNCOUNTED],
            }
            for pack in self.packs
        ]

    def _entry(self, entry: PackEntry, options: dict[EntryKey, list[str]]) -> dict[str, Any]:
        key = entry_key(entry.section, entry.name)

        def count(measure: str, option: str = "") -> int:
            return self.counts[key, measure, option]

        had, fights = count("had"), count("fights")
        row: dict[str, Any] = {
            "kind": NOUNS[entry.section],
            "name": entry.name,
            "met": count("met"),
            "taken": had if entry.section in _CHOSEN else None,
            "win_rate": round(count("won") / had, 4) if had else None,
            "mean_score": round(count("score") / had, 2) if had else None,
        }
        if entry.section in ("models", "squads"):
            lost = round(count("hull_lost") / fights, 2) if fights else None
            row |= {"fights": fights, "mean_hull_lost": lost, "fatal": count("fatal")}
        if entry.section == "events":
            row["options"] = {
                option: {measure: count(measure, option) for measure in ("chosen", "rolled", "passed")}
                for option in options.get(key, ())
            }
        return row

    def lines(self, games: int) -> Iterator[str]:
        for pack in self.summary():
            yield ""
            yield f"{'Pack ' + _short(pack['pack'], 39):<44}{'met':>6}{'taken':>7}{'won':>7}{'score':>8}"
            for row in pack["entries"]:
                shares = row["met"] / games, None if row["taken"] is None else row["taken"] / games
                met, taken, won = ("-" if n is None else f"{n:.0%}" for n in (*shares, row["win_rate"]))
                score = "-" if row["mean_score"] is None else f"{row['mean_score']:.0f}"
                yield f"  {row['kind']:<14}{_short(row['name'], 28):<28}{met:>6}{taken:>7}{won:>7}{score:>8}"
                yield from (" " * 18 + note for note in _notes(row))
        yield ""
        yield "Met and taken are shares of all runs. Won and score are of the runs that took it,"
        yield "or that met it if it cannot be taken."


def _short(name: str, width: int) -> str:
    line = " ".join(name.split())
    return line if len(line) <= width else f"{line[: width - 3]}..."


def _notes(row: dict[str, Any]) -> Iterator[str]:
    if row.get("fights"):
        yield f"fights: {row['fights']}, costing {row['mean_hull_lost']:.1f} hull each; fatal: {row['fatal']}"
    for name, option in row.get("options", {}).items():
        passed = f", passed {option['passed']}" if option["rolled"] else ""
        yield f"{name}: chosen {option['chosen']}{passed}"
    if row["kind"] in ("starting ship", "twist", "difficulty") and not row["met"]:
        yield f"not played; add --{row['kind'].split()[-1]} and its name"
