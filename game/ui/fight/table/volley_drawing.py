"""One of the player's shots as it plays out: each talent and mark that builds its dice, and then the dice."""

from math import ceil

from game.rules.fight.events import Attack
from game.rules.queries.about_build import DamageStep
from game.rules.tables import Dice
from game.ui.kit.canvas import Canvas, Line, Span
from game.ui.kit.text_fit import packed
from game.words import build_words, terms

MANY_DICE = 8
"""From so many, a shot's dice are shown even if nothing has added to them."""


def steps_shown(steps: tuple[DamageStep, ...], part: float) -> tuple[DamageStep, ...]:
    """Return the steps that have been counted when so much of the count has played, from 0 to 1."""
    return steps[: max(1, ceil(part * len(steps)))]


def step_label(step: DamageStep) -> str:
    return f"{step.source} {build_words.amount(step.stat, step.amount)}"


def _chain(shot: Attack, weapon: Dice, steps: tuple[DamageStep, ...], width: int, rows: int) -> list[Line]:
    """Lay out the steps between the weapon's dice and those so far. If they are too many, the first go."""
    total: list[Span] = [(f"= {terms.dice(steps[-1].dice)}", "bright bold")] if steps else []
    links = [(step_label(step), "fire bold" if step.stat == "multiplier" else "emp") for step in steps]
    lines: list[Line] = []
    for start in range(len(links) + 1):
        head = (f"{start} more" if start else f"{shot.weapon} {terms.dice(weapon)}", "text")
        if len(lines := packed([head, *links[start:], *total], width)) <= rows:
            break
    return lines


def _faces(shot: Attack, width: int, rows: int, part: float) -> list[Line]:
    """Lay out the dice that have fallen, as tiles if there is room, and at the end their total."""
    fallen = shot.faces[: ceil(len(shot.faces) * min(1.0, 2.5 * part))]
    bonus = f"{terms.signed(shot.dice.plus)} " if shot.dice.plus else ""
    total = [(f"{bonus}{'halved ' if shot.aim else ''}= {shot.rolled}", "good bold")]

    def tiles(faces: tuple[int, ...], pad: str) -> list[Span]:
        top = shot.dice.sides
        return [
            (f"{pad}{face}{pad}", f"{'red_ink' if face == top else 'ink'} bold on card") for face in faces
        ]

    pad = " " if len(packed(tiles(shot.faces, " ") + total, width, " ")) <= rows else ""
    return packed(tiles(fallen, pad) + (total if fallen == shot.faces else []), width, " ")[-rows:]


def draw_volley(
    canvas: Canvas, shot: Attack, weapon: Dice, steps: tuple[DamageStep, ...], fallen: float | None
) -> None:
    """Draw the steps so far and, once the shot has landed, the share of its dice that has `fallen`."""
    chain = _chain(shot, weapon, steps, canvas.width, max(1, canvas.height // 2))
    canvas.write(0, 0, chain)
    y = len(chain) + (1 if canvas.height > 6 else 0)
    if fallen is not None:
        missed: list[Line] = [[(f"All of which misses {shot.target}.", "warn bold")]]
        canvas.write(0, y, _faces(shot, canvas.width, canvas.height - y, fallen) if shot.hit else missed)
