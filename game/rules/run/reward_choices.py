"""The choices that follow a win: taking a reward, and keeping or selling a captured ship."""

from dataclasses import dataclass, replace

from game.rules.cards import Card, find
from game.rules.choice import Choice, Offer, Verb
from game.rules.event_log import Log
from game.rules.game_state import Game
from game.rules.run import crew, deck_edits, goods, rewards, swaps
from game.rules.run.pursuit import campaign_of, run_of
from game.rules.run.refit_choices import RefitOdds, refit_odds
from game.rules.run.run_events import EscortChanged
from game.rules.run.run_state import Escort, Reward
from game.rules.travel.voyage_choice import VoyageChoice


@dataclass(frozen=True)
class RewardOdds:
    reward: Reward
    text: str
    """What the talent, part, item or mark says of itself."""
    who: str
    """Who would learn a talent."""
    refit: RefitOdds | None
    """For a part or an upgrade. Its price is less what a swap brings."""
    price: int
    before: Card | None
    """The card that an edit is done to; below, the cards that come of an edit or that join the deck."""
    after: tuple[Card, ...]


def goods_text(game: Game, reward: Reward) -> str:
    """Return what a talent, a part, an item or a mark says of itself."""
    campaign = campaign_of(game)
    match reward.kind:
        case "talent":
            return campaign.talents[reward.name].text
        case "part":
            return campaign.part(reward.name).text
        case "upgrade":
            return campaign.upgrade[reward.name][1].text
        case "item":
            return campaign.items[reward.name].text
        case "mark":
            return campaign.marks[reward.to].text
    return " ".join(mark.text for mark in reward.card.marks) if reward.card else ""


def reward_odds(game: Game, reward: Reward, way: str, price: int = 0) -> RewardOdds:
    campaign, refit, before = campaign_of(game), None, None
    after: tuple[Card, ...] = (reward.card,) if reward.card else ()
    if reward.kind in ("part", "upgrade"):
        refit = refit_odds(
            game, goods.design_after(game, reward, way), price - swaps.proceeds(game, reward.name, way)
        )
    elif reward.kind in deck_edits.EDITS and way:
        before = find(deck_edits.deck_of(game), way)
        after = deck_edits.results(campaign, reward, before)
    who = crew.next_learner(game).name if reward.kind == "talent" else ""
    return RewardOdds(reward, goods_text(game, reward), who, refit, price, before, after)


def reward_named(game: Game, name: str) -> Reward:
    return next(reward for reward in run_of(game).rewards if reward.name == name)


class Take(VoyageChoice):
    """Takes one of the rewards, and the others are lost. `goods.py` explains the `target`."""

    verb, phases = Verb.TAKE, ("reward",)

    def offer(self, game: Game) -> Offer:
        return {
            Choice(self.verb, reward.name, way): reason
            for reward in run_of(game).rewards
            for way, reason in goods.ways(game, reward).items()
        }

    def odds(self, game: Game, choice: Choice) -> RewardOdds:
        return reward_odds(game, reward_named(game, choice.what), choice.target)

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        reward = reward_named(game, choice.what)
        goods.grant(game, reward, choice.target, 0, log)
        left = goods.remainder(game, reward)
        run_of(game).rewards = (left, Reward("credits", "credits")) if left else ()
        rewards.owe(game)


@dataclass(frozen=True)
class PrizeOdds:
    name: str
    hull: int
    max_hull: int
    weapons: tuple[str, ...]
    price: int
    """What selling it brings."""
    replaces: str
    """The escort that keeping it would sell, if there is no room for both."""


def _ransom(game: Game, prize: Escort) -> int:
    return rewards.prize_money(game, prize.design)


def displaced_escort(game: Game) -> Escort | None:
    """Return the escort that would be sold to make room for another, if there is no room for both."""
    escorts = run_of(game).escorts
    if len(escorts) < campaign_of(game).fights.escorts + game.ship.amount("hangar"):
        return None
    return min(escorts, key=lambda escort: (_ransom(game, escort), escort.hull))


def _sell(game: Game, prize: Escort, log: Log) -> None:
    game.voyage.credits += (worth := _ransom(game, prize))
    log.append(EscortChanged(prize.design.name, "sold", worth))


class PrizeChoice(VoyageChoice):
    """Settles what becomes of the first of the captured ships."""

    phases = ("prize",)

    def odds(self, game: Game, choice: Choice) -> PrizeOdds:
        prize, old = run_of(game).prizes[0], displaced_escort(game)
        design = prize.design
        return PrizeOdds(
            design.name, prize.hull, design.chassis.hull, tuple(design.guns), _ransom(game, prize),
            old.design.name if old else "",
        )  # fmt: skip

    def _pop_prize(self, game: Game) -> Escort:
        run = run_of(game)
        prize, run.prizes = run.prizes[0], run.prizes[1:]
        return prize


class Keep(PrizeChoice):
    """Keeps a captured ship as an escort."""

    verb = Verb.KEEP

    def offer(self, game: Game) -> Offer:
        design = run_of(game).prizes[0].design
        reason = "no_air" if design.chassis.atmosphere_only else None if design.guns else "unarmed"
        return {Choice(self.verb, design.name): reason}

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        run, campaign, prize = run_of(game), campaign_of(game), self._pop_prize(game)
        escorts = list(run.escorts)
        if old := displaced_escort(game):
            escorts.remove(old)
            _sell(game, old, log)
        name = f"{campaign.fights.escort_name} {prize.design.name}"
        design = replace(prize.design, name=name, temperament=campaign.escort)
        run.escorts = (*escorts, Escort(design, prize.hull))
        log.append(EscortChanged(design.name, "joined"))


class Ransom(PrizeChoice):
    """Sells a captured ship."""

    verb = Verb.RANSOM

    def offer(self, game: Game) -> Offer:
        return {Choice(self.verb, run_of(game).prizes[0].design.name): None}

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        _sell(game, self._pop_prize(game), log)


KINDS = (Keep(), Ransom(), Take())
