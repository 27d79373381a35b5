"""The types of the odds that `engine.odds` gives between fights, and the choices that a screen names."""

from game.rules.run.market_choices import ContractOdds, HireOdds
from game.rules.run.preparing_choices import PrepareOdds
from game.rules.run.refit_choices import RefitOdds
from game.rules.run.reward_choices import PrizeOdds, RewardOdds
from game.rules.run.run_jump_odds import RunJumpOdds
from game.rules.run.sector_choices import CONFRONT, DISTRESS, OnwardOdds, RunClimbOdds
from game.rules.run.shop_choices import PurgeOdds
from game.rules.run.story_choices import OptionOdds
from game.rules.run.yard import PRACTICE_AC, Figures
from game.rules.travel.jump_odds import JumpOdds
from game.rules.travel.port import Bill
from game.rules.travel.travel_choices import CLIMB, CLIMB_OUT, MEND, RESTOCK, SKIM, MendOdds, SkimOdds

__all__ = [
    "CLIMB",
    "CLIMB_OUT",
    "CONFRONT",
    "DISTRESS",
    "MEND",
    "PRACTICE_AC",
    "RESTOCK",
    "SKIM",
    "Bill",
    "ContractOdds",
    "Figures",
    "HireOdds",
    "JumpOdds",
    "MendOdds",
    "OnwardOdds",
    "OptionOdds",
    "PrepareOdds",
    "PrizeOdds",
    "PurgeOdds",
    "RefitOdds",
    "RewardOdds",
    "RunClimbOdds",
    "RunJumpOdds",
    "SkimOdds",
]  # fmt: skip
