"""Describes and portrays the crew, and those who might join it."""

import random
from dataclasses import replace

from game.rules.abilities import Talent
from game.rules.game_state import View
from game.rules.parts import Crew
from game.rules.queries import about_run
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.layout import centred
from game.ui.kit.pixels import Pixels, paint
from game.ui.kit.text_fit import packed
from game.ui.voyage.scenery import paint_sprite, scenery
from game.ui.voyage.text_lines import GAP, gauge, lay_out
from game.words import abilities, terms

_TOP = 12
"""The figure, or the sides of a die, that fills a gauge."""


def talent_lines(talent: Talent) -> list[Line]:
    rule = terms.capital(abilities.exactly(talent))
    return [
        [
            ("◆ ", "emp"),
            (f"{terms.capital(talent.name)}.", "emp bold"),
            (f" {talent.text or rule + '.'}", "text"),
        ]
    ]


def aboard_lines(view: View, member: Crew, width: int, height: int) -> list[Line]:
    """Describe one of the crew and the ship's own talents. If that is too long, talents are only named."""
    traits = view.ship.design.traits
    heading: list[Line] = [GAP, [(view.ship.name, "player bold")]] if traits else []
    whole = [*member_lines(view, member), *heading, *(line for t in traits for line in talent_lines(t))]
    if len([line for line in lay_out(whole, width) if line]) <= height:
        return whole
    own, ships = (packed([(f"◆ {t.name}", "emp") for t in each], width) for each in (member.talents, traits))
    note: Line = [("The deck screen explains each ◆ talent.", "dim")]
    return [*member_lines(view, replace(member, talents=())), *own, *heading, *ships, GAP, note]


def roster(view: View) -> list[Line]:
    """Return a line for each of the crew."""
    return [
        [
            (member.name, "text"),
            (" hurt" if member.hurt else "", "bad"),
            (" robot" if member.robot else "", "dim"),
            *((f" ◆ {talent.name}", "emp") for talent in member.talents),
        ]
        for member in view.ship.design.crew
    ]


def draw_portrait(canvas: Canvas, member: Crew) -> None:
    """Draw someone's face in the middle of the canvas, if it fits."""
    rng, pixels = random.Random(member.name), Pixels()
    rows = rng.choice(scenery().faces["robots" if member.robot else "people"]).split()
    width, height = len(rows[0]), len(rows) // 2
    if width <= canvas.width and height <= canvas.height:
        paint_sprite(pixels, rows, 0, 0, rng.choice(scenery().paints))
        paint(centred(canvas, width, height), pixels)


def _skills(member: Crew, best: dict[str, int]) -> list[Line]:
    rows = [
        ("DEX", member.dex, terms.signed(member.dex), "shoots"),
        ("MND", member.mnd, terms.signed(member.mnd), "scans"),
        ("Piloting", member.piloting, f"d{member.piloting}", "draws cards"),
        ("Repair", member.repair, f"d{member.repair}", "mends"),
    ]
    lines = []
    for name, value, figure, use in rows:
        remark = (" ▲ your best", "good") if value > best.get(name, value) else (f" {use}", "dim")
        lines.append(
            [(f"{name:<9}", "dim"), (f"{figure:>3} ", "bright"), *gauge(value / _TOP, _TOP, "player"), remark]
        )
    return lines


def member_lines(view: View, member: Crew, *, recruit: bool = False) -> list[Line]:
    crew = view.ship.design.crew
    best = {
        name: max(getattr(other, name.lower()) for other in crew)
        for name in ("DEX", "MND", "Piloting", "Repair")
        if recruit
    }
    lines = _skills(member, best)
    if view.story_state and not (member.robot or recruit):
        level = about_run.campaign(view).crew.level
        done = member.experience % level
        lines.append(
            [
                ("Experience   ", "dim"),
                *gauge(done / level, _TOP, "heading"),
                (f" {level - done} to improve", "dim"),
            ]
        )
    lines.append(GAP)
    if member.hurt:
        cure = " until the next port. Hurt again, they may be lost." if view.story_state else "."
        lines.append(
            [("✗ Hurt: ", "bad bold"), (f"{terms.signed(view.rules.ships.hurt)} on every roll{cure}", "bad")]
        )
    if member.robot:
        lines.append(
            [
                (
                    "A robot: needs no food or air" + (", and never improves." if view.story_state else "."),
                    "text",
                )
            ]
        )
    return lines + [line for talent in member.talents for line in talent_lines(talent)]
