"""The line above a fight: the round, the place, the goal, and how far out of the gravity well the ship is."""

from game.rules.fight.state import Fight
from game.rules.game_state import View
from game.rules.queries.about_game import gravity_well
from game.ui.kit.canvas import Canvas, Line, width_of
from game.ui.kit.pane import Bridge
from game.words import situation, terms
from game.words.voyage.travel_words import jump_now

_BESIDE_GAUGE = 36
"""The longest price that leaves room in a narrow window for the well's gauge."""


def _round(fight: Fight) -> Line:
    """Name the round. In `of 5+`, 5 is the first round after which the ships may part."""
    rules = fight.rules.rounds
    if fight.limit < rules.longest:
        end = f" of {fight.limit}"
    else:
        end = f" of {rules.parting}+" if fight.parting else ""
    return [(f"ROUND {fight.round}", "heading bold"), (end, "dim")]


def _well(view: View, roomy: bool, key: str, price: str) -> Line:
    (risk, _, reason), hours = gravity_well(view), view.rules.travel.well_hours
    if reason in ("no_map", "no_drive"):
        return []
    if reason:
        verdict = [("no jump: " + reason.replace("_", " "), "warn")]
    elif risk:
        verdict = [
            (key, "key bold"),
            (" jump: ", "dim"),
            (price, "bad bold" if risk > 40 else "warn bold"),
        ]
    else:
        verdict = [(key, "key bold"), (" clear to jump", "good bold")]
    if view.voyage.system is None or (not roomy and _size(verdict) > _BESIDE_GAUGE):
        return verdict
    length = hours * (1 + roomy)
    climbed = length * (100 - risk) // 100
    return [
        ("Gravity well " if roomy else "Well ", "dim"),
        ("◗", "player"),
        ("━" * climbed, "player"),
        ("►", "bright"),
        ("·" * (length - climbed) + " ", "dim"),
        *verdict,
    ]


def _size(line: Line) -> int:
    return sum(width_of(text) for text, _ in line)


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
        well = _well(view, canvas.width >= 100, self._bridge.host.keymap.label("jump"), self._priced[1])
        start = canvas.width - 1 - _size(well)
        canvas.spans(start, 0, well)
        canvas.hot(start, 0, canvas.width - start, 1, "map")
        place, goal = (
            (f"  {terms.capital(terms.TERRAINS[fight.terrain])}", "text"),
            situation.goal(fight.goal, view),
        )
        full, brief = (f"  {goal}", "dim"), (f"  {goal.partition(' (')[0]}", "dim")
        # A goal that is a ship matters more than the terrain, which the picture shows.
        last = [brief] if fight.goal.ship else [place]
        fitting = (
            rest for rest in ([place, full], [place, brief]) if _size(_round(fight) + rest) <= start - 2
        )
        canvas.spans(1, 0, [*_round(fight), *next(fitting, last)], start - 2)
