"""The title page of a sector that the ship has just entered."""

from game.rules.game_state import View
from game.rules.queries import about_run, about_sector
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.layout import FILL, Flex, centred, split_columns, split_rows
from game.ui.voyage.sector.boss_lines import (
    company_lines,
    draw_boss,
    in_force_line,
    rule_lines,
    section_lines,
    standing_lines,
)
from game.ui.voyage.sector.stage_track import stage_track
from game.ui.voyage.system_picture import draw_surroundings
from game.ui.voyage.text_lines import GAP, lay_out, write_centred
from game.words import chart, sector_facts, terms, variant_words

_WIDEST_TEXT = 96
_ROOMY_ROWS = 36
_PICTURE_ROWS = 4, 20


def _set_up(view: View, *, roomy: bool) -> list[Line]:
    """Name the run's level and twists or, given the room, state each twist and the level's own rule."""
    rules, variant = variant_words.in_force(view.scenario), variant_words.variant_of(view.scenario)
    if not roomy:
        return (
            [[("This run: ", "dim"), (f"{variant_words.set_up(view.scenario)}.", "accent")]] if rules else []
        )
    return [in_force_line(rule) for rule in rules[: len(variant.twists) + 1]]


def _paragraphs(view: View, guard: about_sector.Guard, key: str, *, roomy: bool) -> list[Line]:
    assert view.run
    leg, lead = about_run.current_leg(view), terms.count(about_run.fleet_lead(view), "day")
    premise: list[Line] = [] if view.run.leg else [[(view.scenario.briefing.strip(), "bright")], GAP]
    return [
        *premise,
        [(" ".join(leg.name.upper()), "heading bold")],
        [(leg.text, "text")],
        GAP,
        *rule_lines(leg),
        *_set_up(view, roomy=roomy),
        *([GAP] if roomy else []),
        [
            ("Boss: ", "dim"),
            (sector_facts.boss_name(guard), "enemy bold"),
            (f", at {leg.exit}. ", "text"),
            (key, "key bold"),
            (" shows it, and how you measure up.", "dim"),
        ],
        *(
            [*standing_lines(guard), *section_lines(guard, named=False), *company_lines(guard), GAP]
            if roomy
            else []
        ),
        [(f"The fleet is {lead} behind{chart.carried_in(view)}. ", "enemy"), (chart.carrying(view), "dim")],
    ]


def draw_opening(canvas: Canvas, view: View, key: str) -> None:
    """Draw the page, which in the first sector has the briefing too. `key` opens the page of the boss."""
    guard, width = about_sector.guard(view), min(_WIDEST_TEXT, canvas.width - 2)
    track, (least, most) = stage_track(view, width), _PICTURE_ROWS
    paragraphs = _paragraphs(view, guard, key, roomy=canvas.height >= _ROOMY_ROWS)
    lines = [*lay_out(paragraphs, width, canvas.height - len(track) - 1), GAP, *track]
    tall = min(most, canvas.height - len(lines) - 1)
    tall = tall if tall >= least else 0
    picture, text = split_rows(centred(canvas, canvas.width, tall + 1 + len(lines)), tall, FILL, gap=1)
    here, ahead = split_columns(centred(picture, min(canvas.width, 6 * tall + 30), tall), Flex(2), Flex(1))
    draw_surroundings(here, view)
    draw_boss(ahead, guard)
    write_centred(text, lines)
    canvas.hot(0, 0, canvas.width, canvas.height, "accept")
