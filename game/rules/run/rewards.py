"""What a win pays: the rewards that are dealt to choose from, and the bounty on a ship."""

from game.rules.abilities import Talent
from game.rules.design import Design
from game.rules.game_state import Game
from game.rules.parts import Part
from game.rules.run import sector_setup, yard
from game.rules.run.pursuit import campaign_of, leg_of, run_of
from game.rules.run.run_state import Reward
from game.rules.vocabulary import ACTIONS, STATS, TAGS


def is_useful(design: Design, offered: Talent | Part) -> bool:
    """Whether the first and chief of its abilities is new to the ship, and has what it needs there."""
    aboard: set[str | None] = {None, *(tag for gun in design.guns.values() for tag in gun.tags)}
    if design.shields:
        aboard.add("shields")
    if offered.effects:
        effect, stat = offered.effects[0], STATS[offered.effects[0].stat]
        if stat.switch and any(other.when <= effect.when for other in design.index.get(effect.stat, ())):
            return False
        return {stat.needs, *(TAGS[tag].needs for tag in effect.when)} <= aboard
    if offered.triggers:
        trigger = offered.triggers[0]
        return {ACTIONS[trigger.do[0].kind].needs, *(TAGS[tag].needs for tag in trigger.when)} <= aboard
    return True


def deal(game: Game, kind: str) -> None:
    """Lay out a choice of rewards: of `any` kind, each a `talent`, each `rare`, or one by name."""
    campaign, run, ship = campaign_of(game), run_of(game), game.ship
    design, dice = (
        ship.design,
        sector_setup.stream(game, f"rewards {run.story} {game.voyage.at in run.climbed}"),
    )
    owned = {*(talent.name for talent in design.talents), *(f.part.name for f in design.fittings)}
    talents = [
        Reward("talent", talent.name)
        for talent in dice.shuffled(campaign.talents.values())
        if talent.name not in owned and is_useful(design, talent)
    ]
    rare = [
        Reward("part", part.name)
        for part in dice.shuffled(campaign.rare_parts.values())
        if part.name not in owned and (part.weapon or is_useful(design, part))
    ]
    count = campaign.fights.rewards + ship.amount("options")
    if kind == "talent":
        picks = talents[:count]
    elif kind == "rare":
        picks = rare[:count]
    elif kind == "any":
        guns = dice.shuffled(part for part in campaign.parts.values() if part.weapon)
        gun = Reward("part", max(guns[:2], key=lambda part: part.price).name)
        salvage = rare[:1] if rare and dice.percent(campaign.fights.rare) else [gun]
        picks = talents[: count - 1] + salvage
    elif kind in campaign.talents:
        picks = [] if kind in owned else [Reward("talent", kind)]
    else:
        picks = [] if kind in owned and kind in campaign.rare_parts else [Reward("part", kind)]
    if kind == "any" and ship.wounds:
        patch = min(ship.max_hull - ship.hull, ship.max_hull * campaign.fights.patch // 100)
        picks.append(Reward("repairs", "repairs", patch))
    run.rewards = (*picks, Reward("credits", "credits", leg_of(game).purse))


def why_not_take(game: Game, reward: Reward) -> str | None:
    return yard.why_not_add(game, reward.name) if reward.kind == "part" else None


def lack_slots(game: Game) -> bool:
    """Whether a part among the rewards on offer needs more slots than are free."""
    return any(why_not_take(game, reward) == "no_slots" for reward in run_of(game).rewards)


def bounty(game: Game, design: Design, percent: int = 100) -> int:
    """Return the credits that a beaten ship pays, or a percent of them."""
    campaign = campaign_of(game)
    worth = campaign.fights.bounty[design.chassis.name] * percent / 100
    worth *= campaign.fights.veteran_bounty / 100 if design.veteran else 1
    worth *= campaign.difficulty.pay / 100 * (1 + game.ship.amount("salvage") / 100)
    return round(worth / 10) * 10
