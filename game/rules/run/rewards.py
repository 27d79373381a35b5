"""What a win leaves to choose from: rewards, and ships taken with the beam."""

from dataclasses import replace

from game.rules.abilities import Talent
from game.rules.choice import Choice, Offer, Verb
from game.rules.design import Design
from game.rules.events import Log
from game.rules.parts import Part
from game.rules.run import crew, sector_setup, yard
from game.rules.run.odds import PrizeOdds, RewardOdds
from game.rules.run.pursuit import campaign_of, leg_of, run_of
from game.rules.run.run_events import EscortChanged, Rewarded
from game.rules.run.run_state import Escort, Reward
from game.rules.state import Game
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


def _reward(game: Game, name: str) -> Reward:
    return next(reward for reward in run_of(game).rewards if reward.name == name)


def reward_offer(game: Game) -> Offer:
    """Parts can be sold on the spot, while one on offer lacks room."""
    result = Offer()
    for reward in run_of(game).rewards:
        choice = Choice(Verb.TAKE, reward.name)
        result[choice] = yard.why_not(game, choice) if reward.kind == "part" else None
    return result | yard.sales(game) if "no_slots" in result.values() else result


def reward_default(game: Game) -> Choice:
    """Repairs for a ship that is half gone, and otherwise the first that is open."""
    open_ = [choice for choice, reason in reward_offer(game).items() if reason is None]
    repairs = Choice(Verb.TAKE, "repairs")
    return repairs if repairs in open_ and game.ship.wounds > 1 else open_[0]


def reward_odds(game: Game, choice: Choice) -> RewardOdds:
    campaign, reward = campaign_of(game), _reward(game, choice.what)
    if reward.kind == "talent":
        return RewardOdds(reward, campaign.talents[reward.name].text, crew.next_learner(game).name, None)
    if reward.kind == "part":
        return RewardOdds(reward, campaign.part(reward.name).text, "", yard.odds(game, choice))
    return RewardOdds(reward, "", "", None)


def take(game: Game, choice: Choice, log: Log) -> None:
    reward, ship = _reward(game, choice.what), game.ship
    who = crew.next_learner(game).name if reward.kind == "talent" else ""
    match reward.kind:
        case "talent":
            crew.teach(game, campaign_of(game).talents[reward.name])
        case "part":
            yard.rebuild(game, choice)
        case "credits":
            game.voyage.credits += reward.amount
        case "repairs":
            ship.hull, ship.faults = min(ship.max_hull, ship.hull + reward.amount), {}
    run_of(game).rewards = ()
    log.append(Rewarded(reward.kind, reward.name, reward.amount, who))


def bounty(game: Game, design: Design, percent: int = 100) -> int:
    """What a beaten ship brings in."""
    campaign = campaign_of(game)
    worth = campaign.fights.bounty[design.chassis.name] * percent / 100
    worth *= campaign.fights.veteran_bounty / 100 if design.veteran else 1
    worth *= campaign.difficulty.pay / 100 * (1 + game.ship.amount("salvage") / 100)
    return round(worth / 10) * 10


def _ransom(game: Game, prize: Escort) -> int:
    return bounty(game, prize.design, campaign_of(game).fights.prize)


def _displaced(game: Game) -> Escort | None:
    """The escort that would have to make way for another."""
    escorts = run_of(game).escorts
    if len(escorts) < campaign_of(game).fights.escorts + game.ship.amount("hangar"):
        return None
    return min(escorts, key=lambda escort: (_ransom(game, escort), escort.hull))


def prize_offer(game: Game) -> Offer:
    design = run_of(game).prizes[0].design
    unfit = "no_air" if design.chassis.atmosphere_only else None if design.guns else "unarmed"
    return {Choice(Verb.KEEP, design.name): unfit, Choice(Verb.RANSOM, design.name): None}


def prize_default(game: Game) -> Choice:
    (keep, unfit), (ransom, _) = prize_offer(game).items()
    return ransom if unfit or _displaced(game) else keep


def prize_odds(game: Game) -> PrizeOdds:
    prize, old = run_of(game).prizes[0], _displaced(game)
    design = prize.design
    return PrizeOdds(
        design.name, prize.hull, design.chassis.hull, tuple(design.guns), _ransom(game, prize),
        old.design.name if old else "",
    )  # fmt: skip


def _sell(game: Game, prize: Escort, log: Log) -> None:
    game.voyage.credits += (worth := _ransom(game, prize))
    log.append(EscortChanged(prize.design.name, "sold", worth))


def settle_prize(game: Game, choice: Choice, log: Log) -> None:
    run = run_of(game)
    prize, run.prizes = run.prizes[0], run.prizes[1:]
    if choice.verb == Verb.RANSOM:
        _sell(game, prize, log)
        return
    escorts = list(run.escorts)
    if old := _displaced(game):
        escorts.remove(old)
        _sell(game, old, log)
    campaign = campaign_of(game)
    name = f"{campaign.fights.escort_name} {prize.design.name}"
    design = replace(prize.design, name=name, temperament=campaign.escort)
    run.escorts = (*escorts, Escort(design, prize.hull))
    log.append(EscortChanged(design.name, "joined"))
