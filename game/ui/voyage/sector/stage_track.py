"""The track of a run's stages: those behind the ship, this one, and the sectors of each that is to come."""

from game.rules.game_state import View
from game.rules.queries import about_run
from game.ui.kit.canvas import Line, line_width, width_of


def _stage(view: View, number: int, *, named: bool) -> list[tuple[str, str]]:
    """Return the rows of one stage, all of one width."""
    assert view.run
    if number < view.run.leg:
        return [(f"✓ sector {number + 1}" if named else "✓", "dim")]
    if number == view.run.leg:
        return [(f"▲ {about_run.current_leg(view).name}", "player bold")]
    names = [leg.name for leg in about_run.campaign(view).stages[number]] if named else [str(number + 1)]
    rows = [names[0], *(f"or {name}" for name in names[1:])]
    width = max(map(width_of, rows))
    return [(row + " " * (width - width_of(row)), "dim") for row in rows]


def _track(view: View, *, named: bool) -> list[Line]:
    stages = about_run.campaign(view).stages
    columns = [_stage(view, number, named=named) for number in range(len(stages))]
    if len(ends := {leg.exit for leg in stages[-1]}) == 1:
        columns.append([(f"⚑ {ends.pop()}", "good")])
    lines: list[Line] = [[] for _ in range(max(map(len, columns)))]
    for n, column in enumerate(columns):
        for y, line in enumerate(lines):
            cell = column[y] if y < len(column) else (" " * width_of(column[0][0]), "dim")
            line += [("" if not n else "    " if y else " ── ", "line"), cell]
    return lines


def stage_track(view: View, width: int) -> list[Line]:
    """Return the track in lines of one width. If names do not fit, the stages to come are numbered."""
    track = _track(view, named=True)
    return track if line_width(track[0]) <= width else _track(view, named=False)
