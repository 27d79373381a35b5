"""The course of a run between its fights: the engine's `Mode` for a scenario with a campaign."""

from dataclasses import replace

from game.rules.choice import Choice, Offer
from game.rules.events import Log
from game.rules.fight.state import Fight
from game.rules.run import arrival, battles, market, rewards, sector_choices, sector_setup, story_play, yard
from game.rules.run.pursuit import campaign_of, last_day, lead, leg_of, run_of
from game.rules.run.run_state import Run
from game.rules.state import Game, Outcome


def start(game: Game, log: Log) -> None:
    campaign, game.run = campaign_of(game), Run()
    sector_setup.enter(game, 0, campaign.legs[0].head_start + campaign.difficulty.head_start, log)
    story_play.begin(game, campaign.story[campaign.opening], log)


def offer(game: Game) -> Offer:
    match run_of(game).phase:
        case "prize":
            return rewards.prize_offer(game)
        case "reward":
            return rewards.reward_offer(game)
        case "story":
            return story_play.offer(game)
    return sector_choices.offer(game)


def default(game: Game) -> Choice:
    match run_of(game).phase:
        case "prize":
            return rewards.prize_default(game)
        case "reward":
            return rewards.reward_default(game)
        case "story":
            return story_play.default(game)
    return sector_choices.default(game)


def odds(game: Game, choice: Choice) -> object:
    match choice.verb:
        case "keep" | "ransom":
            return rewards.prize_odds(game)
        case "take":
            return rewards.reward_odds(game, choice)
        case "option":
            return story_play.odds(game, choice)
        case verb if verb in market.VERBS:
            return market.odds(game, choice)
    return sector_choices.odds(game, choice)


def perform(game: Game, choice: Choice, log: Log) -> None:
    campaign = campaign_of(game)
    match choice.verb:
        case "keep" | "ransom":
            rewards.settle_prize(game, choice, log)
        case "take":
            rewards.take(game, choice, log)
        case "sell" if run_of(game).rewards:
            yard.perform(game, choice, log)
        case "option":
            story_play.perform(game, choice, log)
        case "distress":
            story_play.begin(game, campaign.story[campaign.stranded], log)
        case "confront":
            game.voyage.hours = 0
            story_play.begin(game, campaign.story[leg_of(game).set_piece], log)
        case "jump":
            arrival.jump(game, choice.what, log)
        case verb if verb in market.VERBS:
            market.perform(game, choice, log)
        case _:
            sector_choices.perform(game, choice, log)
    _carry_on(game, log)


def fight_over(game: Game, fight: Fight, log: Log) -> None:
    battles.apply_aftermath(game, fight, log)
    if fight.ending != "jumped":
        _carry_on(game, log)


def _carry_on(game: Game, log: Log) -> None:
    if game.outcome or game.fight:
        return
    if game.voyage.day > last_day(game):
        game.outcome = Outcome(False, "foreclosed")
        return
    market.void_contracts(game, log)
    arrival.resume(game, log)


def score_lines(game: Game, won: bool) -> dict[str, int]:
    """What the score is made of, before the difficulty's percent."""
    rules, run, tally = campaign_of(game).score, run_of(game), game.tally
    lines = {
        "sectors": rules.sector * (run.leg + run.cleared),
        "kills": rules.kill * tally.kills,
        "captures": rules.capture * tally.captures,
        "days ahead": rules.day_ahead * (run.days_ahead + (max(0, lead(game)) if won else 0)),
    }
    if won:
        lines["delivery"] = rules.win
        lines["crew"] = rules.crew * len(game.ship.design.crew)
        lines["credits"] = game.voyage.credits // rules.credits_a_point
    return lines


def finish(game: Game, outcome: Outcome) -> Outcome:
    total = sum(score_lines(game, outcome.won).values())
    return replace(outcome, score=total * campaign_of(game).difficulty.score // 100)
