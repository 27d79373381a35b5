"""Draws the whole table: while a plan is laid, a round plays out, or a trigger asks for a card."""

from collections.abc import Callable
from math import ceil

from game.rules.fight.events import Attack
from game.rules.fight.plan import HELM, SLEEVE
from game.rules.game_state import View
from game.ui.fight.draft import Draft
from game.ui.fight.picture.visual_effects import IMPACT, draw_beat
from game.ui.fight.table import captions, hand_row, playout_drawing, volley_drawing
from game.ui.fight.table.battlefield import Field, draw_field
from game.ui.fight.table.draft_spots import spots_of
from game.ui.fight.table.playout import Moment, Playout, has_landed
from game.ui.fight.table.spots import Spot, column_room, draw_spots
from game.ui.fight.table.table_layout import TableLayout
from game.ui.kit.canvas import Canvas, Span
from game.ui.kit.keys import Keymap
from game.ui.kit.layout import FILL, inset, split_rows
from game.words import terms

SpotsAt = Callable[[Moment, int], list[Spot]]
"""Describes the places at a moment of a round that is committed, for a table of some width."""


def draw_sentence(canvas: Canvas, spans: list[Span]) -> None:
    canvas.fill(" ", "text on panel")
    spans = [(text, f"{style} on panel") for text, style in spans]
    canvas.write(1, 0, captions.as_many_as_fit(spans, canvas.width - 2, canvas.height))


def _draw_outlook(canvas: Canvas, draft: Draft, keymap: Keymap) -> None:
    figures, foot = split_rows(canvas, FILL, 1)
    figures.write(0, 0, captions.outlook(draft, canvas.width - 1, figures.height))
    figures.hot(0, 0, figures.width, figures.height, "explain")
    free, ship = draft.odds.hands, draft.ship
    crew = [("●" * len(draft.plan.jobs), "player"), ("○" * free, "accent bold")]
    hands = f"{terms.count(free, 'hand')} free ", "accent" if free else "dim"
    if bringing := draft.rules.cards_with_a_hand(draft.plan):
        hands = f"+1 hand: {' '.join(terms.card(card.face) for card in bringing[:3])} ", "accent"
    foot.spans(0, 0, [hands, *crew][: 3 if foot.width > 36 else 1])
    x = foot.right(min(foot.width, 48) - 1, 0, f" deck {len(ship.deck)}", "dim")
    x = foot.right(x, 0, keymap.label("inspect"), "key bold")
    foot.hot(x, 0, foot.width - x, 1, "inspect")


def draw_draft(
    canvas: Canvas, draft: Draft, keymap: Keymap, speed_key: str, dealt: float, late: str, way_out: str
) -> None:
    """Draw a plan that is being laid.

    `dealt` is the share of the hand so far, `late` is who will join, and `way_out` any reminder of a jump.
    """
    fight, cursor = draft.fight, draft.cursor
    layout = TableLayout(canvas, len(draft.cards), sleeve=SLEEVE in draft.places)
    job = draft.job_at(cursor)
    target = draft.target if cursor in (HELM, SLEEVE) else job.target if job else ""
    names = [ship.name for ship in fight.fighting()[1:]]
    scene = Field(fight, names, draft.odds, target, "", late, draft.plan.laid, keymap.label("inspect"))
    draw_field(layout.field, scene)
    room = column_room(canvas.width, len(draft.ship.design.guns), len(draft.wants))
    draw_spots(layout.spots, spots_of(draft, room, speed_key), cursor, layout.card)
    reminder = [(way_out, "warn bold reverse")] if way_out else []
    draw_sentence(layout.sentence, [*reminder, *captions.about_place(draft)])
    cards = hand_row.held_cards(draft, layout.held_card[0])
    hand_row.draw_hand(layout.hand, cards[: ceil(len(cards) * dealt)], layout.held_card, keymap)
    if SLEEVE in draft.places:
        hand_row.draw_sleeve(layout.sleeve, draft, layout.card[1])
    _draw_outlook(layout.outlook, draft, keymap)


def draw_playout(canvas: Canvas, playout: Playout, view: View, spots: SpotsAt) -> None:
    layout, (index, part) = TableLayout(canvas, 0, sleeve=False), playout.now()
    beat = playout.beats[index]
    landed = has_landed(beat, part)
    moment = beat.after if landed else beat.before
    scene = Field(moment.fight, playout.names, lit=getattr(beat.event, "ship", ""), since=playout.first)
    placed = draw_field(layout.field, scene)
    if not beat.counting:
        draw_beat(layout.field, beat.event, part, placed)
    draw_spots(layout.spots, spots(moment, canvas.width), beat.lit, layout.card)
    if landed and (words := playout_drawing.headline(beat)):
        playout_drawing.draw_headline(layout.sentence, words, part)
    story = inset(layout.foot, left=1, right=1)
    if beat.weapon and isinstance(beat.event, Attack):
        steps = volley_drawing.steps_shown(beat.steps, part) if beat.counting else beat.steps
        if beat.counting:
            count = f"{volley_drawing.step_label(steps[-1])} → {terms.dice(steps[-1].dice)}"
            playout_drawing.draw_headline(layout.sentence, (count, "emp"), part / 3)
        fallen = (part - IMPACT) / (1 - IMPACT) if landed else None
        volley_drawing.draw_volley(story, beat.event, beat.weapon, steps, fallen)
    else:
        playout_drawing.draw_story(story, playout.beats[: index + (1 if landed else 0)], view)


def draw_still(
    canvas: Canvas,
    scene: Field,
    spots: list[Spot],
    cards: list[hand_row.HeldCard],
    question: list[Span],
    keymap: Keymap,
) -> None:
    """Draw the table when no plan is being laid: at the end of a fight, or with a trigger's question."""
    layout = TableLayout(canvas, len(cards), sleeve=False)
    draw_field(layout.field, scene)
    draw_spots(layout.spots, spots, "", layout.card)
    if cards:
        draw_sentence(layout.sentence, question[:1])
        hand_row.draw_hand(layout.hand, cards, layout.held_card, keymap)
        layout.outlook.paragraph(0, 0, layout.outlook.width - 1, question[1:])
