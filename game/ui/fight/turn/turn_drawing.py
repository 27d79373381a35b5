"""Draws the table of a one-card fight: while a speed is set, a turn is laid, or an EMP hit picks a system."""

from math import ceil

from game.rules import engine
from game.rules.choice import Choice, Offer
from game.rules.fight import forecast
from game.rules.game_state import View
from game.ui.fight import short_words
from game.ui.fight.table import hand_row
from game.ui.fight.table.battlefield import Field, draw_field
from game.ui.fight.table.spots import Spot, draw_slot, draw_spots
from game.ui.fight.table.table_drawing import draw_sentence
from game.ui.fight.table.table_layout import TableLayout
from game.ui.fight.turn import turn_captions, turn_spots
from game.ui.fight.turn.turn_draft import TurnDraft
from game.ui.fight.turn_places import place_of
from game.ui.kit.canvas import Canvas, Line, Span, wrap
from game.ui.kit.keys import Keymap
from game.words import choices, situation, terms
from game.words.reasons import REASONS


def _draw_crew(canvas: Canvas, draft: TurnDraft) -> None:
    """Say, where the hand was, who has a slot action left and what it is to be."""
    lines: list[Line] = [
        [("● ", "player"), (f"{action.who} ", "bright"), (place_of(action), "dim")]
        for action in draft.plan.actions
    ]
    lines += [
        [("○ ", "accent bold"), (f"{name} ", "bright"), ("is free", "accent")]
        for name in draft.plan.free_hands
    ]
    canvas.write(1, 0, lines)


def draw_turn(
    canvas: Canvas,
    scene: Field,
    spots: list[Spot],
    draft: TurnDraft,
    sentences: list[Span],
    keymap: Keymap,
    dealt: float,
) -> None:
    """Draw a turn that is being laid. `dealt` is the share of the hand so far."""
    layout = TableLayout(canvas, len(draft.cards), sleeve=False)
    scene.turn, scene.target = draft.plan.forecast, draft.target
    draw_field(layout.field, scene)
    draw_spots(layout.spots, spots, draft.cursor, layout.card)
    draw_sentence(layout.sentence, sentences)
    if cards := turn_spots.hand_cards(draft, layout.held_card[0]):
        hand_row.draw_hand(layout.hand, cards[: ceil(len(cards) * dealt)], layout.held_card, keymap)
    else:
        _draw_crew(layout.hand, draft)
    outlook = layout.outlook
    outlook.write(0, 0, turn_captions.outlook(draft, outlook.width - 1))
    outlook.hot(0, 0, outlook.width, outlook.height, "explain")


def draw_speeds(
    canvas: Canvas, view: View, scene: Field, spots: list[Spot], offer: Offer, at: int, keymap: Keymap
) -> None:
    """Draw the speeds where the hand will be, with the cursor on one. A click sends `pick N`."""
    layout, fight = TableLayout(canvas, 0, sleeve=False), scene.fight
    draw_field(layout.field, scene)
    draw_spots(layout.spots, spots, "", layout.card)
    draw_sentence(layout.sentence, turn_captions.about_speeds(view, fight))
    pitch, height = (layout.hand.width - 1) // len(offer), layout.card[1]
    for n, (speed, code) in enumerate(offer.items()):
        column, here = layout.hand.part(1 + n * pitch, 0, pitch - 1, layout.hand.height), n == at
        tile, odds = column.part(0, 0, column.width, height), None if code else engine.odds(view, speed)
        style = "dim" if code else "accent bold reverse" if here else "bright bold"
        draw_slot(tile, speed.what, style, "accent" if here else "faint" if code else "line", solid=not code)
        tile.centre(0, f" {keymap.label(f'pick {n + 1}')} ", "dim" if code else "key bold reverse")
        column.hot(0, 0, column.width, column.height, f"pick {n + 1}")
        if isinstance(odds, forecast.SpeedOdds):
            column.centre(
                height, f"{odds.speed}: {terms.percent(odds.success)}", "bright" if here else "text"
            )
        if here:
            lines = (
                turn_captions.speed_outlook(fight, speed, odds)
                if isinstance(odds, forecast.SpeedOdds)
                else []
            )
            lines += [[(REASONS[code], "warn")]] if code else []
            layout.outlook.write(
                0, 0, [row for line in lines for row in wrap(line, layout.outlook.width - 1)]
            )


def draw_pulse(
    canvas: Canvas, view: View, scene: Field, picks: list[Choice], at: int, keymap: Keymap
) -> None:
    """Draw the systems that an EMP hit can disable, in the places of the player's own."""
    layout, fight, pick = TableLayout(canvas, 0, sleeve=False), scene.fight, picks[at]
    scene.target = fight.player.aim
    draw_field(layout.field, scene)
    spots = [
        Spot(each.what, want=keymap.label(f"pick {n}") if n <= 9 else "") for n, each in enumerate(picks, 1)
    ]
    draw_spots(layout.spots, spots, pick.what, layout.card)
    draw_sentence(layout.sentence, [(situation.prompt(view), "heading bold")])
    lasting = terms.capital(choices.summary(view, pick, engine.odds(view, pick)))
    loss = short_words.loss(fight.ships[scene.target], pick.what)
    said = [(f"{choices.label(view, pick)}. ", "bright bold"), (f"{loss} ", "good"), (lasting, "dim")]
    layout.foot.paragraph(1, 0, layout.foot.width - 2, said)
