"""The odds of many choices at one prompt, for less than the cost of asking for each."""

from collections.abc import Iterable

from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.design import Design
from game.rules.game_state import View
from game.rules.run import run_choices, yard
from game.rules.run.refit_choices import RefitOdds
from game.rules.run.run_jump_odds import RunJumpForecast
from game.rules.run.yard import Figures
from game.rules.travel.jump_odds import JumpForecast


class OfferOdds:
    """Serves the prompts of one scenario, and keeps the figures of each refit until the ship changes."""

    def __init__(self) -> None:
        self._ship: tuple[Design, Figures] | None = None
        self._refitted: dict[Choice, Figures] = {}

    def of(self, view: View, choices: Iterable[Choice]) -> dict[Choice, object]:
        """What `engine.odds` gives for each of some open choices."""
        found: dict[Choice, object] = {}
        jumps: JumpForecast | None = None
        for choice in choices:
            if choice.verb == Verb.JUMP:
                jumps = jumps or (RunJumpForecast if view.run else JumpForecast)(view)
                found[choice] = jumps.odds(choice.what)
            elif choice.verb in run_choices.REFITS:
                found[choice] = self._refit(view, choice)
            else:
                found[choice] = engine.odds(view, choice)
        return found

    def _refit(self, view: View, choice: Choice) -> RefitOdds:
        design = view.ship.design
        if self._ship is None or self._ship[0] != design:
            self._ship, self._refitted = (design, yard.figures(view, design)), {}
        if choice not in self._refitted:
            self._refitted[choice] = yard.figures(view, run_choices.refitted(view, choice))
        return RefitOdds(run_choices.refit_price(view, choice), self._ship[1], self._refitted[choice])
