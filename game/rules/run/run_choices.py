"""The table of all the choices between the fights of a run."""

from game.rules.choice import Choice, Verb
from game.rules.design import Design
from game.rules.game_state import Game
from game.rules.run import market_choices, refit_choices, reward_choices, sector_choices, story_choices, yard
from game.rules.travel import travel_choices
from game.rules.travel.voyage_choice import ChoiceTable

CHOICES = ChoiceTable(
    *reward_choices.KINDS,
    *story_choices.KINDS,
    *sector_choices.KINDS,
    *travel_choices.STOPS,
    *refit_choices.KINDS,
    *market_choices.KINDS,
    *sector_choices.DEPARTURES,
)

REFITS = {kind.verb: kind for kind in refit_choices.KINDS}


def refitted(game: Game, choice: Choice) -> Design:
    """Return the design that the ship would have after a refit, or after taking a part as a reward."""
    if choice.verb == Verb.TAKE:
        return yard.with_part(game, choice.what)
    return REFITS[choice.verb].refitted(game, choice.what)


def refit_price(game: Game, choice: Choice) -> int:
    """Return the price of such a choice, which is below zero for a sale."""
    return 0 if choice.verb == Verb.TAKE else REFITS[choice.verb].price(game, choice.what)
