"""Makes the pictures in docs/img by playing the real app.

python -m tools.screenshots
"""

import asyncio
import tempfile
from collections.abc import Callable, Iterator
from html import escape
from itertools import groupby
from pathlib import Path

from rich.cells import cell_len
from rich.color import blend_rgb
from rich.style import Style
from textual.strip import Strip

from game.rules.game_state import View
from game.rules.scenario import Scenario
from game.storage.saves import Saves
from game.storage.session import Session
from game.ui.app import Bulkrunner, open_shell
from game.ui.kit.palette import palette
from game.ui.kit.themes import DARK
from game.ui.review.debrief_page import DebriefPage
from tools.builtin import run_scenario

FOLDER = Path(__file__).parents[1] / "docs" / "img"

_PATIENCE = 120
"""The seconds that a debrief may take."""
_WIDE, _HIGH, _MARGIN = 10, 20, 14
_BLOCKS = {"▀": (0.0, 0.5), **{block: (1 - n / 8, n / 8) for n, block in enumerate("▁▂▃▄▅▆▇█", 1)}}
"""The top and the height of each, in cells. They are drawn as rectangles, which join up in any font."""
_SHADES = {"░": 0.25, "▒": 0.5, "▓": 0.75}


def _shapes(text: str, style: Style, x: int, y: int) -> Iterator[str]:
    assert style.color and style.bgcolor
    ink, ground = style.color.get_truecolor(), style.bgcolor.get_truecolor()
    if style.reverse:
        ink, ground = ground, ink

    def rectangle(cells: int, colour: str, top: float = 0, height: float = 1) -> str:
        place = f'x="{x * _WIDE}" y="{(y + top) * _HIGH:g}"'
        return f'<rect {place} width="{cells * _WIDE}" height="{height * _HIGH:g}" fill="{colour}"/>'

    if ground.hex != DARK["back"]:
        yield rectangle(cell_len(text), ground.hex)
    # Words and lines are set whole, and other signs one by one, since fonts differ on their widths.
    for _, run in groupby(text, lambda char: "word" if "!" <= char <= "~" else char):
        piece = "".join(run)
        cells, first = cell_len(piece), piece[0]
        if first in _BLOCKS:
            yield rectangle(cells, ink.hex, *_BLOCKS[first])
        elif first in _SHADES:
            yield rectangle(cells, blend_rgb(ground, ink, _SHADES[first]).hex)
        elif first == "─":
            yield rectangle(cells, ink.hex, 0.45, 0.075)
        elif not first.isspace():
            look = ' font-weight="bold"' * bool(style.bold) + ' font-style="italic"' * bool(style.italic)
            place = f'x="{x * _WIDE}" y="{y * _HIGH + 15}" textLength="{cells * _WIDE}"'
            yield f'<text {place} fill="{ink.hex}"{look}>{escape(piece)}</text>'
        x += cells


def svg(strips: list[Strip]) -> str:
    width, height = strips[0].cell_length * _WIDE + 2 * _MARGIN, len(strips) * _HIGH + 2 * _MARGIN
    rows = []
    for y, strip in enumerate(strips):
        x, shapes = 0, list[str]()
        for text, style, _ in strip:
            shapes += _shapes(text, style or Style(), x, y)
            x += cell_len(text)
        rows.append("".join(shapes))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">',
            f'<rect width="{width}" height="{height}" rx="8" fill="{DARK["back"]}"/>',
            f'<g transform="translate({_MARGIN} {_MARGIN})" shape-rendering="crispEdges" font-size="16.6" '
            'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">',
            *rows,
            "</g></svg>\n",
        ]
    )


def reach(scenario: Scenario, wanted: Callable[[View], object]) -> Session:
    """The first game, by seed, whose defaults lead to a view that is wanted."""
    for seed in range(500):
        session = Session.unsaved(scenario, str(seed))
        while not wanted(session.view) and session.default:
            session.decide(session.default)
        if wanted(session.view):
            return session
    raise LookupError(f"No game of {scenario.name} has the picture wanted")


def _rich_hand(view: View) -> object:
    """Whether three enemies show their intents to a sound ship with five cards and a free choice of helm."""
    fight = view.fight
    if not (fight and fight.phase == "plan" and fight.player.plan and fight.player.plan.helm is None):
        return False
    ship, foes = fight.player, fight.foes(fight.player)
    sound = ship.piloting and ship.piloting.passed and not ship.faults and fight.round > 1
    return sound and len(ship.hand + ship.sleeve) == 5 and [foe.face_down for foe in foes] == [False] * 3


def _chart(view: View) -> object:
    return view.run and not view.fight and view.run.phase == "system" and view.tally.jumps == 2


async def shoot(name: str, session: Session | None, size: tuple[int, int], *keys: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shell = open_shell(Saves(Path(folder)), session)
        shell.settings.animation = False
        app = Bulkrunner(shell)
        async with app.run_test(size=size) as pilot:
            await pilot.press(*keys)
            async with asyncio.timeout(_PATIENCE):
                while isinstance(page := shell.pages[-1], DebriefPage) and not page.report:
                    await pilot.pause(0.1)
            await pilot.pause()
            app.widget.palette = palette()
            picture = svg([app.widget.render_line(y) for y in range(size[1])])
    (FOLDER / f"{name}.svg").write_text(picture, "utf-8")
    print(FOLDER / f"{name}.svg")


async def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    run, small = run_scenario(), (80, 24)
    await shoot("title", None, small)
    await shoot("hand", reach(run, _rich_hand), small, "1", "2")
    await shoot("weapons", reach(run, _rich_hand), small, "enter", "w")
    await shoot("damage", reach(run, lambda view: view.fight and view.player.wounds == 2), small, "d")
    await shoot("map", reach(run, _chart), small, "m")
    await shoot("large", reach(run, _rich_hand), (140, 45), "1", "2")
    await shoot(
        "debrief", reach(run, lambda view: view.outcome and view.tally.fights > 7), small, "enter", "a"
    )


if __name__ == "__main__":
    asyncio.run(main())
