"""The words for what only a scenario with a plot has: going back to a scene, and meeting a goal."""

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.plot.plot_mode import RevisitOdds
from game.rules.run import run_events
from game.words import situation, terms
from game.words.told import Told, narrate, summarise
from game.words.voyage.wording import Wording

WORDING = {Verb.REVISIT: Wording("Go back: {what}", "go back")}

REASONS: dict[str, str] = {}


@summarise.register
def _(odds: RevisitOdds, view: View, choice: Choice) -> str:
    death = odds.death and f"{terms.percent(odds.death)} the crew dies"
    return terms.clauses(f"takes {terms.count(odds.days, 'day')}", death)


@narrate.register
def _(event: run_events.GoalMet, view: View) -> Told:
    return Told(f"Done: {situation.goal(event.goal, view)}.", "good")
