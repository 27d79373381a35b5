"""The plot of a player's prospects, decision by decision."""

from collections.abc import Mapping, Sequence

from game.ui.kit.canvas import Canvas

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS = 5


def draw_plot(
    canvas: Canvas,
    values: Sequence[float],
    fights: Sequence[int],
    total: int,
    marks: Mapping[int, tuple[str, str]],
    cursor: int | None,
) -> None:
    """Plot `values`, from 0 to 1, which are the first of `total`.

    The last row shows `fights` and `marks`, which go by the same indexes.
    """
    rows, width = canvas.height - 1, canvas.width - _AXIS
    for y in range(rows):
        canvas.text(_AXIS - 1, y, "│", "line")
    canvas.text(0, 0, "100%", "dim")
    canvas.text(2, rows - 1, "0%", "dim")
    canvas.text(_AXIS - 1, rows, "└" + "─" * width, "line")
    canvas.text(_AXIS, rows // 2, "· " * (width // 2), "faint")

    def column(index: int) -> int:
        return min(width - 1, (2 * index + 1) * width // (2 * total))

    for x in range(width):
        index = x * total // width if x < width - 1 else total - 1
        if index >= len(values):
            break
        here = cursor is not None and (index == cursor or x == column(cursor))
        eighths = max(1, round(values[index] * rows * 8))
        for level in range(-(-eighths // 8)):
            crest = eighths - level * 8 <= 8
            style = "accent" if here else "player" if crest else f"player/{20 + 5 * (level * 8 // rows)}"
            canvas.text(_AXIS + x, rows - 1 - level, _EIGHTHS[min(8, eighths - level * 8)], style)
        if index < len(fights) and fights[index]:
            canvas.text(_AXIS + x, rows, "═", "enemy")
        canvas.hot(_AXIS + x, 0, 1, rows, f"moment {index}")
    for index, (sign, style) in sorted(marks.items(), key=lambda mark: mark[0] == cursor):
        canvas.text(_AXIS + column(index), rows, sign, f"{style} bold reverse")
