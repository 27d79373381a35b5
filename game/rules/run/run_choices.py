"""The table of all the choices between the fights of a run."""

from game.rules.choice import Choice, Verb
from game.rules.design import Design
from game.rules.game_state import Game
from game.rules.run import (
    goods,
    market_choices,
    preparing_choices,
    refit_choices,
    reward_choices,
    sector_choices,
    shop_choices,
    story_choices,
    swaps,
)
from game.rules.run.run_state import Reward
from game.rules.travel import travel_choices
from game.rules.travel.voyage_choice import ChoiceTable

CHOICES = ChoiceTable(
    *reward_choices.KINDS,
    *story_choices.KINDS,
    *preparing_choices.KINDS,
    *sector_choices.KINDS,
    *travel_choices.STOPS,
    *refit_choices.KINDS,
    *market_choices.KINDS,
    *shop_choices.KINDS,
    *sector_choices.DEPARTURES,
)

REFITS = {kind.verb: kind for kind in refit_choices.KINDS}


def goods_of(game: Game, choice: Choice) -> Reward | None:
    """Return the reward that a choice takes or the ware that it buys, if it does either."""
    if choice.verb == Verb.SHOP:
        return shop_choices.ware_named(game, choice.what)
    return reward_choices.reward_named(game, choice.what) if choice.verb == Verb.TAKE else None


def refitted(game: Game, choice: Choice) -> Design:
    """Return the design that the ship would have after a refit, a reward or a purchase."""
    if taken := goods_of(game, choice):
        return goods.design_after(game, taken, choice.target)
    return REFITS[choice.verb].refitted(game, choice)


def refit_price(game: Game, choice: Choice) -> int:
    """Return the price of such a choice, less all that is sold for it."""
    if (taken := goods_of(game, choice)) is None:
        return REFITS[choice.verb].price(game, choice)
    if choice.verb == Verb.SHOP:
        return shop_choices.price(game, taken, choice.target)
    return -swaps.proceeds(game, taken.name, choice.target) if taken.kind == "part" else 0
