"""The line above a fight: the round, the place, the goal, and how far out of the gravity well the ship is."""

from game.rules.fight.state import Fight
from game.rules.game_state import View
from game.rules.queries.about_fight import last_round
from game.rules.queries.about_game import gravity_well
from game.ui.kit.canvas import Canvas, Line, line_width
from game.ui.kit.pane import Bridge
from game.words import situation, terms
from game.words.voyage.travel_words import jump_now


def _round(fight: Fight, tight: bool = False) -> Line:
    """Name the round, and when the fight ends. In `of 5+`, the ships may part from round 5 on."""
    rules, of = fight.rules.rounds, "/" if tight else " of "
    if last := last_round(fight):
        end = f"{of}{last}", "dim"
    elif fight.parting and fight.round >= rules.parting:
        end = " last?" if tight else " may be the last", "warn"
    else:
        end = f"{of}{rules.parting}+" if fight.parting else "", "dim"
    return [(f"ROUND {fight.round}", "heading bold"), end]


def _wells(view: View, roomy: bool, key: str, price: str) -> list[Line]:
    """List the ways to tell of the well and of a jump made now, the fullest first."""
    (risk, left, reason), hours = gravity_well(view), view.rules.travel.well_hours
    if reason in ("no_map", "no_drive"):
        return [[]]
    if reason:
        verdict = [(" no jump: " + reason.replace("_", " "), "warn")]
    elif risk:
        tone = "bad" if risk > 40 else "warn"
        verdict = [(f" {key} jump ", f"{tone} bold reverse"), (f" {price}", f"{tone} bold")]
    else:
        verdict = [(f" {key} clear to jump ", "good bold reverse")]
    if view.voyage.system is None:
        return [verdict]
    length = hours * (1 + roomy)
    climbed = length * (100 - risk) // 100
    gauge = [
        ("◗" + "━" * climbed, "player bold"),
        ("►", "bright bold"),
        ("·" * (length - climbed) + " ", "text"),
    ]
    name = [("Gravity well " if roomy else "Well ", "bright bold")]
    wait = [(f"safe in {terms.count(left, 'round') if roomy else left} ", "bright")] if left else []
    return [name + gauge + wait + verdict, gauge + wait + verdict, gauge + verdict, verdict]


class FightStatus:
    """Draws the line, and works out the jump's odds once for each prompt."""

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._priced: tuple[View, str] | None = None

    def draw(self, canvas: Canvas, fight: Fight) -> None:
        """Draw it for a fight, which is that of the bridge's view unless a round is still playing out."""
        view = self._bridge.view
        if self._priced is None or (self._priced[0] is not view and fight is view.fight):
            self._priced = view, jump_now(view)
        view = self._priced[0]
        wells = _wells(view, canvas.width >= 120, self._bridge.host.keymap.label("jump"), self._priced[1])
        tight = _round(fight, tight=True)
        well = next((each for each in wells if line_width(tight + each) + 3 <= canvas.width), wells[-1])
        start = canvas.width - 1 - line_width(well)
        canvas.spans(start, 0, well)
        if well:
            canvas.tint(start - 1, 0, canvas.width - start + 1, "panel")
        canvas.hot(start, 0, canvas.width - start, 1, "map")
        place, goal = (
            (f"  {terms.capital(terms.TERRAINS[fight.terrain])}", "text"),
            situation.goal(fight.goal, view),
        )
        full, brief = (f"  {goal}", "dim"), (f"  {goal.partition(' (')[0]}", "dim")
        # A goal that is a ship matters more than the terrain, which the picture shows.
        last = [brief] if fight.goal.ship else [place]
        heads = [[*_round(fight), *rest] for rest in ([place, full], [place, brief], last, [])]
        canvas.spans(1, 0, next((head for head in heads if line_width(head) <= start - 2), tight))
