"""What a win pays: the rewards that are dealt to choose from, and the bounty on a ship."""

from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.game_state import Game
from game.rules.run import goods, pools, sector_setup, yard
from game.rules.run.deck_edits import EDITS
from game.rules.run.pursuit import campaign_of, purse, run_of
from game.rules.run.run_state import Reward

_POOLS = {
    "mark": pools.marks,
    "rank": pools.ranks,
    "suit": pools.suits,
    "edit": pools.edits,
    "upgrade": pools.upgrades,
    "item": pools.items,
}
KINDS = ("any", "talent", "rare", "card", "remove", "copy", *_POOLS)
"""What a result may give a choice of. It may also name one talent, part, mark or item."""
_SMALL = ("card", "item", "edit", *EDITS)
"""The kinds of goods that are passed up for a small sum, and not for the sector's purse."""


def owe(game: Game, *kinds: str) -> None:
    """Add choices of rewards to those that wait, and deal the first unless one is open."""
    run = run_of(game)
    run.owed += tuple(filter(None, kinds))
    if run.owed and not run.rewards:
        kind, run.owed = run.owed[0], run.owed[1:]
        deal(game, kind)


def _stream(game: Game, kind: str) -> Stream:
    run = run_of(game)
    purpose = f"rewards {run.story} {game.voyage.at in run.climbed}"
    return sector_setup.stream(
        game, f"{purpose} {kind} {len(run.owed)}" if campaign_of(game).deck else purpose
    )


def deal(game: Game, kind: str) -> None:
    """Lay out a choice of rewards of one of the `KINDS`, or one by name, with money in its place."""
    campaign, ship = campaign_of(game), game.ship
    picks = _picks(game, kind, _stream(game, kind), campaign.fights.rewards + ship.amount("options"))
    cash = purse(game)
    if campaign.deck and (kind in _SMALL or (picks and all(pick.kind in _SMALL for pick in picks))):
        cash = campaign.deck.skip
    if kind == "any" and ship.wounds:
        patch = min(ship.max_hull - ship.hull, ship.max_hull * campaign.fights.patch // 100)
        picks.append(Reward("repairs", "repairs", patch))
    run_of(game).rewards = (*picks, Reward("credits", "credits", cash))


def has_any(game: Game, kind: str) -> bool:
    """Whether a choice of some kind would hold any goods."""
    return bool(_picks(game, kind, Stream.seeded(kind), 1))


def _picks(game: Game, kind: str, dice: Stream, count: int) -> list[Reward]:
    if kind in _POOLS:
        return pools.takeable(game, _POOLS[kind](game, dice), count)
    match kind:
        case "card":
            return pools.cards(game, dice, count - 1) + pools.edits(game, dice)[:2]
        case "remove" | "copy":
            return pools.takeable(game, [pools.REMOVE if kind == "remove" else pools.COPY])
        case "talent":
            return pools.talents(game, dice)[:count]
        case "rare" | "any":
            talents, rare = pools.talents(game, dice), pools.rare_parts(game, dice)
            if kind == "any":
                return talents[: count - 1] + _salvage(game, rare, dice)
            return rare[:count]
    return _named(game, kind)


def _salvage(game: Game, rare: list[Reward], dice: Stream) -> list[Reward]:
    """Return the part among mixed rewards: a rare one, or else an upgrade or the dearer of two weapons."""
    campaign = campaign_of(game)
    guns = dice.shuffled(part for part in campaign.parts.values() if part.weapon)
    if rare and dice.percent(campaign.fights.rare):
        return rare[:1]
    if campaign.shop:
        return (pools.upgrades(game, dice) or rare)[:1]
    return [Reward("part", max(guns[:2], key=lambda part: part.price).name)]


def _named(game: Game, name: str) -> list[Reward]:
    campaign = campaign_of(game)
    if name in campaign.marks:
        return pools.takeable(game, [pools.marking(name)])
    if name in campaign.items:
        return [Reward("item", name)]
    if name in campaign.talents:
        return [reward] if pools.is_new(game, reward := Reward("talent", name)) else []
    rare = campaign.rare_parts.get(name)
    return [] if rare and yard.is_fitted(game, rare) else [Reward("part", name)]


def lack_slots(game: Game) -> bool:
    """Whether a part among the rewards on offer needs more slots than are free."""
    return any(goods.ways(game, reward).get("") == "no_slots" for reward in run_of(game).rewards)


def bounty(game: Game, design: Design, percent: int = 100) -> int:
    """Return the credits that a beaten ship pays, or a percent of them."""
    campaign = campaign_of(game)
    worth = campaign.fights.bounty[design.chassis.name] * percent / 100
    worth *= campaign.fights.veteran_bounty / 100 if design.veteran else 1
    worth *= campaign.difficulty.pay / 100 * (1 + game.ship.amount("salvage") / 100)
    return round(worth / 10) * 10


def prize_money(game: Game, design: Design) -> int:
    """Return the credits that selling a ship brings."""
    return bounty(game, design, campaign_of(game).fights.prize)
