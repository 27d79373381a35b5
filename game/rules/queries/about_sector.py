"""Questions about a run's sector: what its chart shows, who guards its exit, and which sectors come next."""

from dataclasses import dataclass, replace

from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.game_state import Game, View
from game.rules.run import battles, pursuit, sites
from game.rules.run.campaign import Leg
from game.rules.run.preparing_choices import PrepareOdds
from game.rules.run.sector_choices import ONWARD, at_exit
from game.rules.run.sites import SiteOdds
from game.rules.run.stories import Battle, Story
from game.rules.travel.hexes import Hex
from game.rules.travel.port import Bill
from game.rules.travel.travel_choices import RESTOCK

__all__ = ["Leg", "SiteOdds"]


@dataclass(frozen=True)
class Guard:
    """What is known of the event at a sector's exit."""

    title: str
    text: str
    boss: Design | None
    squad: SiteOdds
    """Those who fight beside the boss, when it is fought in the plainest way."""
    ways: tuple[str, ...]
    """The labels of the options that the event would show now."""


@dataclass(frozen=True)
class Fork:
    """A sector that can come next."""

    choice: Choice
    leg: Leg
    guard: Guard
    head_start: int


@dataclass(frozen=True)
class ClimbThreats:
    """Who may contest a climb from here. Chances are in percent."""

    fleet: int
    locals: int
    pickets: bool
    """Whether the locals are pickets, who never part by the die."""
    bad_card: bool
    """Whether a fight with the fleet leaves a bad card."""
    hours: int
    """The hours of climbing that are done when the fight begins."""


def charted(view: View) -> dict[Hex, SiteOdds]:
    """Return what is known to wait at each hex that is yet to be visited."""
    return {where: site for where in pursuit.run_of(view).sites if (site := sites.shown(view, where))}


def _plainest_battle(story: Story) -> Battle:
    """Return the first fight with the boss, and best one that asks for no flag, need, price or roll."""
    fights = [
        (any((option.flag, option.needs, option.price, option.roll)), result.battle)
        for option in story.options
        for result in (option.then, option.otherwise)
        if result and result.battle and result.battle.ships and not result.battle.vehicle
        if not story.boss or story.boss in result.battle.ships
    ]
    return min(fights, key=lambda fight: fight[0], default=(False, Battle()))[1]


def _guard(view: View, story: Story) -> Guard:
    battle, flags = _plainest_battle(story), pursuit.run_of(view).flags
    name, others = story.boss or next(iter(battle.ships), ""), list(battle.ships)
    if name in others:
        others.remove(name)
    squad = SiteOdds((), tuple(others), battle.late, battle.arrives, bool(battle.hidden), "")
    ways = tuple(option.label for option in story.options if not option.flag or option.flag in flags)
    return Guard(story.title, story.text, pursuit.campaign_of(view).ships.get(name), squad, ways)


def guard(view: View) -> Guard:
    """Return what guards this sector's exit."""
    return _guard(view, pursuit.guard_of(view))


def can_practise(view: View) -> bool:
    """Whether a boss still guards the exit, and the ship is between fights and free to be tried on it."""
    run = pursuit.run_of(view)
    return not (run.cleared or view.fight or view.outcome) and guard(view).boss is not None


def practice_fight(view: View, number: int) -> tuple[Game, str] | None:
    """Return a copy of the game in the plainest fight with the boss, and the boss's name in that fight.

    Its dice depend only on `number`, and ships that hide are left out, so it gives no secret away.
    """
    boss = guard(view).boss
    if boss is None or not can_practise(view):
        return None
    game = view.copy()
    game.dice, game.deck, game.chart = (Stream.seeded("practice", number, n) for n in range(3))
    battle = _plainest_battle(pursuit.guard_of(view))
    if boss.name not in battle.ships:
        return None
    goal = "destroy" if battle.goal == "escape" else battle.goal
    battles.begin(game, replace(battle, hidden=(), rounds=None, parting=False, goal=goal), [])
    assert game.fight
    game.fight.may_jump = False
    foes = [ship.name for ship in game.fight.ships.values() if ship.side == "enemy"]
    return game, foes[battle.ships.index(boss.name)]


def forks(view: View) -> list[Fork]:
    """Return the sectors to choose from. There are none until the ship is at an open exit."""
    if not (at_exit(view) and pursuit.run_of(view).cleared):
        return []
    return [
        Fork(Choice(Verb.ONWARD, leg.name) if n else ONWARD, leg, _guard(view, story), head_start)
        for n, (leg, story) in enumerate(pursuit.forks_ahead(view))
        for head_start in [pursuit.next_head_start(view, leg)]
    ]


def needless_cost(view: View, bill: Bill) -> int:
    """Return what a bill spends on food and fuel at the last exit, where a win ends the run."""
    if not (view.run and at_exit(view) and view.run.leg + 1 == len(pursuit.campaign_of(view).stages)):
        return 0
    return sum(line.cost for line in bill.lines if line.ware in ("food", "fuel"))


def worthwhile(view: View, default: Choice) -> Choice:
    """Return the default or, if that is a needless restock, the one that would follow it.

    The restock stands if what follows takes days that the food aboard would not last.
    """
    bill = engine.odds(view, default) if default == RESTOCK else None
    if not (isinstance(bill, Bill) and 0 < bill.cost == needless_cost(view, bill)):
        return default
    engine.step(stocked := view.copy(), RESTOCK, [])
    after = engine.default(stocked)
    odds = engine.odds(view, after)
    days = odds.days if isinstance(odds, Bill | PrepareOdds) else 0
    return default if days and view.food_days is not None and view.food_days <= days else after


def climb_threats(view: View) -> ClimbThreats:
    campaign, fleet = pursuit.campaign_of(view), pursuit.fleet_attack_chance(view)
    return ClimbThreats(
        fleet, pursuit.climb_attack_chance(view) - fleet, battles.sends_pickets(view),
        campaign.deck is not None, max(view.voyage.hours, campaign.pursuit.caught_at),
    )  # fmt: skip
