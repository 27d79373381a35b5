"""The line above a fight: the round, the place, the goal, and how far out of the gravity well the ship is."""

from game.rules.fight.state import Fight
from game.rules.queries.about_game import gravity_well
from game.rules.state import View
from game.ui.kit.canvas import Canvas, Line, width_of
from game.ui.kit.pane import Bridge
from game.words import situation, terms
from game.words.voyage.travel_words import jump_now


def _round(fight: Fight) -> Line:
    """Name the round. In `of 5+`, 5 is the first round after which the ships may part."""
    rules = fight.rules.rounds
    if fight.limit < rules.longest:
        end = f" of {fight.limit}"
    else:
        end = f" of {rules.parting}+" if fight.parting else ""
    return [(f"ROUND {fight.round}", "heading bold"), (end, "dim")]


def _well(view: View, roomy: bool) -> Line:
    (risk, _, reason), hours = gravity_well(view), view.rules.travel.well_hours
    if reason in ("no_map", "no_drive"):
        return []
    if reason:
        verdict = [("no jump: " + reason.replace("_", " "), "warn")]
    elif risk:
        verdict = [("jump: ", "dim"), (jump_now(view), "bad bold" if risk > 40 else "warn bold")]
    else:
        verdict = [("clear to jump", "good bold")]
    if view.voyage.system is None:
        return verdict
    length = hours * (1 + roomy)
    climbed = length * (100 - risk) // 100
    return [
        ("Gravity well " if roomy else " Well ", "dim"),
        ("◗", "player"),
        ("━" * climbed, "player"),
        ("►", "bright"),
        ("·" * (length - climbed) + " ", "dim"),
        *verdict,
    ]


def draw_status(canvas: Canvas, bridge: Bridge) -> None:
    view = bridge.view
    if view.fight is None:
        return
    fight, well = view.fight, _well(view, canvas.width >= 100)
    start = canvas.width - 1 - sum(width_of(text) for text, _ in well)
    canvas.spans(start, 0, well)
    canvas.hot(start, 0, canvas.width - start, 1, "map")
    place = terms.capital(terms.TERRAINS[fight.terrain])
    goal = situation.goal(fight.goal, view)
    left = [*_round(fight), (f"  {place}  ", "text")]
    if sum(width_of(text) for text, _ in left) + width_of(goal) > start - 2:
        goal = goal.partition(" (")[0]
    canvas.spans(1, 0, [*left, (goal, "dim")], start - 2)
