"""The title page of a sector that the ship has just entered."""

from game.rules.game_state import View
from game.rules.queries import about_run
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.layout import FILL, centred, split_rows
from game.ui.voyage.system_picture import draw_surroundings
from game.ui.voyage.text_lines import GAP, lay_out, write_centred
from game.words import terms

_WIDEST_TEXT = 64


def draw_opening(canvas: Canvas, view: View) -> None:
    """Draw the title page of a sector that the ship has just entered. The first has the briefing too."""
    leg, legs = about_run.current_leg(view), about_run.campaign(view).stages
    number, lead = (
        next(n for n, stage in enumerate(legs) if leg in stage),
        terms.count(about_run.fleet_lead(view), "day"),
    )
    width = min(_WIDEST_TEXT + 10, canvas.width - 6)
    track: Line = []
    for n in range(len(legs)):
        mark, style = ("✓", "dim") if n < number else ("▲", "player bold") if n == number else ("·", "dim")
        track += [(" ── " if n else "", "line"), (f"{mark} {leg.name if n == number else n + 1}", style)]
    aim: Line = [(f"Cross it to {leg.exit}. ", "good"), (f"The fleet is {lead} behind you.", "enemy")]
    title: Line = [(" ".join(leg.name.upper()), "heading bold")]
    premise: list[Line] = [[(view.scenario.briefing.strip(), "bright")], GAP] if number == 0 else []
    lines = lay_out([*premise, title, [(leg.text, "text")], GAP, aim, track], width)
    tall = min(22, canvas.height - len(lines) - 2)
    picture, text = split_rows(centred(canvas, canvas.width, tall + 1 + len(lines)), tall, FILL, gap=1)
    draw_surroundings(centred(picture, min(canvas.width, 5 * tall + 14), tall), view)
    write_centred(text, lines)
    canvas.hot(0, 0, canvas.width, canvas.height, "accept")
