"""What the chart shows in a sector: squads and their prizes, caches, and a story's next part."""

from dataclasses import dataclass
from itertools import cycle
from math import ceil

from game.rules.dice import Stream
from game.rules.game_state import Game
from game.rules.run.campaign import Leg
from game.rules.run.pursuit import campaign_of, leg_of, run_of
from game.rules.run.run_state import Site
from game.rules.run.stories import Squad, Story
from game.rules.travel.hexes import Hex, distance, place
from game.rules.travel.sector import SAFE_JUMP

_OPENING_COLUMNS = 5
"""The columns in which a sector that has opening squads shows those."""


@dataclass(frozen=True)
class SiteOdds:
    """What the chart says of a hex that is yet to be visited."""

    prizes: tuple[str, ...]
    """The kinds of reward that a win or a visit brings, beside the usual card for a win."""
    ships: tuple[str, ...]
    late: tuple[str, ...]
    arrives: int
    hidden: bool
    """Whether more ships wait than are named."""
    story: str
    """The title of the event, if it is the next part of a story."""


def fits(game: Game, story: Story) -> bool:
    """Whether an event is new to this run, belongs in this sector, and follows from the flags."""
    run = run_of(game)
    return (
        story.id not in run.told
        and story.belongs(run.leg + 1, leg_of(game).name if game.run else "")
        and (not story.flag or story.flag in run.flags)
        and story.unless not in run.flags
    )


def _jumps(start: Hex, end: Hex) -> int:
    return ceil(distance(start, end) / SAFE_JUMP)


def detour(start: Hex, where: Hex, end: Hex) -> int:
    """Return the safe jumps that a call at a hex adds, at the least, to the way from `start` to `end`."""
    return _jumps(start, where) + _jumps(where, end) - _jumps(start, end)


def _prizes(leg: Leg, dice: Stream, count: int) -> tuple[str, ...]:
    weighted = dice.shuffled(kind for kind, weight in leg.prizes.items() for _ in range(weight))
    return tuple(dict.fromkeys(weighted))[:count]


def lay_out(game: Game, dice: Stream) -> None:
    """Fill the sector that the ship has just entered. One without `prizes` shows only its stories."""
    run, leg, voyage = run_of(game), leg_of(game), game.voyage
    signs, sites = dict(run.signs), dict[Hex, Site]()
    free = dice.shuffled(where for where in signs if where not in (voyage.at, voyage.destination))
    free.sort(key=lambda where: not 2 < place(where)[0] < leg.size[0])
    if leg.prizes:
        aside = [where for where in free if detour(voyage.at, where, voyage.destination) > 0]
        for where in aside[: leg.caches]:
            signs[where], sites[where] = "cache", Site(_prizes(leg, dice, 2))
        aces = dice.shuffled(leg.aces)
        usual = cycle(dice.shuffled(leg.squads))
        opening = cycle(dice.shuffled(leg.opening or leg.squads))
        for where in free:
            early = bool(leg.opening) and place(where)[0] <= _OPENING_COLUMNS
            if signs[where] == "ace" and aces and not early:
                sites[where] = Site(tuple(dict.fromkeys(("rare", *_prizes(leg, dice, 1)))), aces.pop().text)
            elif signs[where] in ("ace", "hostile"):
                squad = next(opening if early else usual)
                signs[where], sites[where] = "hostile", Site(_prizes(leg, dice, 1), squad.text)
    sequels = [s for s in campaign_of(game).stories if s.flag and s.where == "system" and fits(game, s)]
    for story, where in zip(sequels, [where for where in free if where not in sites], strict=False):
        signs[where], sites[where] = "signal", Site(story=story.id)
    run.signs, run.sites = signs, sites


def squad_of(game: Game, site: Site) -> Squad | None:
    leg = leg_of(game)
    return next((s for s in (*leg.opening, *leg.squads, *leg.aces) if site.squad == s.text != ""), None)


def shown(game: Game, where: Hex) -> SiteOdds | None:
    """Return what is known to wait at a hex, or None if its sign says all that is known."""
    run = run_of(game)
    site = run.sites.get(where)
    if site is None or where in run.visited:
        return None
    squad = squad_of(game, site) or Squad()
    title = campaign_of(game).story[site.story].title if site.story else ""
    return SiteOdds(site.prizes, squad.ships, squad.late, squad.arrives, bool(squad.hidden), title)
