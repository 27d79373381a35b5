"""Draws the game's screens as SVG: one as a still, or several as a moving picture that loops."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import accumulate, groupby
from operator import itemgetter
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import blend_rgb
from rich.style import Style

from game.ui.kit.canvas import Canvas
from game.ui.kit.palette import palette
from game.ui.kit.themes import DARK

_WIDE, _HIGH, _MARGIN = 10, 20, 14
_BLOCKS = {"▀": (0.0, 0.5), **{block: (1 - n / 8, n / 8) for n, block in enumerate("▁▂▃▄▅▆▇█", 1)}}
"""The top and the height of each, in cells. They are drawn as rectangles, which join up in any font."""
_SHADES = {"░": 0.25, "▒": 0.5, "▓": 0.75}


class Frame(NamedTuple):
    canvas: Canvas
    seconds: float


class _Shape(NamedTuple):
    """A rectangle, as the commands of a path, or a `text` element. Grounds sort first, and so lie beneath."""

    is_ink: bool
    is_text: bool
    look: str
    markup: str


def _rectangle(x: int, y: int, cells: int, colour: str, top: float = 0, height: float = 1) -> _Shape:
    path = f"M{x * _WIDE} {(y + top) * _HIGH:g}h{cells * _WIDE}v{height * _HIGH:g}h-{cells * _WIDE}z"
    return _Shape(True, False, f'fill="{colour}"', path)


def _shapes_of_run(text: str, style: Style, x: int, y: int) -> Iterator[_Shape]:
    assert style.color and style.bgcolor
    ink, ground = style.color.get_truecolor(), style.bgcolor.get_truecolor()
    if style.reverse:
        ink, ground = ground, ink
    if ground.hex != DARK["back"]:
        yield _rectangle(x, y, cell_len(text), ground.hex)._replace(is_ink=False)
    look = f'fill="{ink.hex}"'
    if style.bold:
        look += ' font-weight="bold"'
    if style.italic:
        look += ' font-style="italic"'
    # Words and lines are set whole, and other signs one by one, since fonts differ on their widths.
    for _, run in groupby(text, lambda char: "word" if "!" <= char <= "~" else char):
        piece = "".join(run)
        cells, first = cell_len(piece), piece[0]
        if first in _BLOCKS:
            yield _rectangle(x, y, cells, ink.hex, *_BLOCKS[first])
        elif first in _SHADES:
            yield _rectangle(x, y, cells, blend_rgb(ground, ink, _SHADES[first]).hex)
        elif first == "─":
            yield _rectangle(x, y, cells, ink.hex, 0.45, 0.075)
        elif not first.isspace():
            length = f' textLength="{cells * _WIDE}"' if cells > 1 else ""
            place = f'x="{x * _WIDE}" y="{y * _HIGH + 15}"{length}'
            yield _Shape(True, True, look, f"<text {place}>{escape(piece)}</text>")
        x += cells


def _shapes(canvas: Canvas) -> Iterator[_Shape]:
    for y in range(canvas.height):
        x = 0
        for name, run in groupby(zip(canvas.styles[y], canvas.chars[y], strict=True), itemgetter(0)):
            text, style = palette().paint("".join(map(itemgetter(1), run)), name)
            yield from _shapes_of_run(text, style, x, y)
            x += cell_len(text)


def _elements(shapes: Iterable[_Shape]) -> str:
    """Return the markup of some shapes, with one element for all that look alike."""
    elements = []
    for (_, is_text, look), alike in groupby(sorted(shapes), itemgetter(0, 1, 2)):
        markup = "".join(shape.markup for shape in alike)
        elements.append(f"<g {look}>{markup}</g>" if is_text else f'<path {look} d="{markup}"/>')
    return "".join(elements)


def _timed(markup: str, shown_in: tuple[int, ...], starts: Sequence[float], poster: int) -> str:
    """Wrap markup so that it shows only in some frames. `starts` has the start of each, and then the end."""
    frames, length = range(len(starts) - 1), starts[-1]
    if len(shown_in) == len(frames):
        return markup
    changes = [(next(run), shown) for shown, run in groupby(frames, shown_in.__contains__)]
    values = ";".join("inline" if shown else "none" for _, shown in changes)
    times = ";".join(f"{starts[n] / length:.4g}" for n, _ in changes)
    hidden = "" if poster in shown_in else ' display="none"'
    return (
        f'<g{hidden}><animate attributeName="display" values="{values}" keyTimes="{times}" '
        f'calcMode="discrete" dur="{length:.4g}s" repeatCount="indefinite"/>{markup}</g>'
    )


def moving_picture(frames: Sequence[Frame], poster: int = 0) -> str:
    """Return an SVG that loops through some frames. A viewer that cannot animate shows the frame `poster`.

    A shape is written once however many frames have it, which keeps the file small.
    """
    frames_of: dict[_Shape, list[int]] = defaultdict(list)
    for n, frame in enumerate(frames):
        for shape in _shapes(frame.canvas):
            frames_of[shape].append(n)
    groups: dict[tuple[bool, tuple[int, ...]], list[_Shape]] = defaultdict(list)
    for shape, shown_in in frames_of.items():
        groups[shape.is_ink, tuple(shown_in)].append(shape)
    starts = [0, *accumulate(frame.seconds for frame in frames)]
    canvas = frames[0].canvas
    width, height = canvas.width * _WIDE + 2 * _MARGIN, canvas.height * _HIGH + 2 * _MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">',
            f'<rect width="{width}" height="{height}" rx="8" fill="{DARK["back"]}"/>',
            f'<g transform="translate({_MARGIN} {_MARGIN})" shape-rendering="crispEdges" font-size="16.6" '
            'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">',
            *(
                _timed(_elements(shapes), shown_in, starts, poster)
                for (_, shown_in), shapes in sorted(groups.items())
            ),
            "</g></svg>\n",
        ]
    )


def still(canvas: Canvas) -> str:
    return moving_picture([Frame(canvas, 1)])
