"""The hand under the stations. Each card has its key, and says what it would do at the cursor."""

from dataclasses import dataclass, field

from game.rules.cards import Card
from game.rules.fight.plan import HELM, SLEEVE, sets
from game.ui.art.card_art import draw_card, small_card
from game.ui.fight import short_words
from game.ui.fight.draft import Draft
from game.ui.fight.table.draft_spots import ordinal
from game.ui.fight.table.spots import draw_slot, draw_tags
from game.ui.kit.canvas import Canvas, Span
from game.ui.kit.keys import Keymap
from game.words import build_words, terms

_SLEEVED = "^"
"""The sign of a card that came from the sleeve."""
_MOST_NAMED = 2
"""The most kept cards that the sleeve shows by the first of them. It counts any more."""


@dataclass
class HeldCard:
    card: Card
    labels: list[Span] = field(default_factory=list)
    """What stands under it, one to a row."""
    edge: Span | None = None
    laid: bool = False
    barred: bool = False
    sleeved: bool = False


def _at_helm(draft: Draft, card: Card, held: HeldCard, width: int) -> None:
    if card not in draft.rules.helm_cards:
        held.barred, held.labels = True, [("✗ helm" if width > 5 else "✗helm", "dim")]
        return
    ship = draft.rules.in_force(draft.plan.with_helm(card))
    foes = draft.fight.foes(draft.ship)
    ahead = sum(foe.initiative > ship.initiative for foe in foes)
    band = short_words.band(ship, tight=width <= 5)
    held.labels = [(band, "text")]
    if (dice := ship.amount("dice") - draft.ship.amount("dice")) > 0:
        held.edge = f"+{dice}d", "good bold on panel"
    if (percent := ship.amount("multiplier") - draft.ship.amount("multiplier")) > 0:
        held.edge = build_words.amount("multiplier", percent), "good bold on panel"
    if foes and not any(foe.face_down for foe in foes):
        held.labels.append((ordinal(ahead), "dim" if ahead else "good"))


def _held(draft: Draft, card: Card, width: int) -> HeldCard:
    place, cursor = draft.place_of(card), draft.cursor
    held = HeldCard(card, laid=bool(place), sleeved=card in draft.ship.sleeve)
    if place or cursor == SLEEVE:
        return held
    if cursor == HELM:
        _at_helm(draft, card, held, width)
    if plan := draft.with_card(cursor, card):
        if job := plan.job(cursor):
            boost = draft.rules.boost(plan, job)
            held.labels = [
                (f"+{boost.worth} ✓", "good bold") if boost.wanted else (f"+{boost.worth}", "text")
            ]
        made = [kind for kind in sets(plan.laid) if kind not in draft.odds.sets]
        held.edge = (made[-1], "accent bold on panel") if made else held.edge
    return held


def held_cards(draft: Draft, width: int) -> list[HeldCard]:
    """Describe each card of a draft's hand, for cards that are so many cells wide."""
    return [_held(draft, card, width) for card in draft.cards]


def draw_hand(canvas: Canvas, cards: list[HeldCard], size: tuple[int, int], keymap: Keymap) -> None:
    """Draw the cards side by side. One that is laid leaves its outline. A click sends `pick N`."""
    width, height = size
    for n, held in enumerate(cards, 1):
        column = canvas.part(1 + (n - 1) * (width + 1), 0, width, canvas.height)
        face = column.part(0, 0, width, height)
        if held.laid:
            draw_slot(face, small_card(held.card)[0], "dim", "faint")
        else:
            draw_card(face, held.card, held.barred)
            draw_tags(face, width, held.card, held.edge)
        if n <= 9:
            key = keymap.label(f"pick {n}")[:width]
            face.centre(0, key if held.laid else f" {key} ", "dim" if held.laid else "key bold reverse")
        if held.sleeved:
            face.text(0, 0, _SLEEVED, "good bold" if held.laid else "good bold reverse")
        for y, (text, style) in enumerate(held.labels, height):
            column.centre(y, text, style)
        column.hot(0, 0, width, column.height, f"pick {n}")


def draw_sleeve(canvas: Canvas, draft: Draft, height: int) -> None:
    """Draw what will be kept for a later round, whether the player chose it or it is merely left over."""
    here, kept, face = draft.cursor == SLEEVE, draft.odds.kept, canvas.part(1, 0, canvas.width - 2, height)
    if len(kept) == 1 and draft.plan.sleeve:
        draw_card(face, draft.plan.sleeve[0])
        draw_tags(face, face.width, draft.plan.sleeve[0], None)
    else:
        chosen = bool(draft.plan.sleeve)
        names = ["Jkr" if each.endswith("J") else terms.card(each) for each in kept if draft.plan.helm]
        shown = names[0] + ("…" if len(names) > 1 else "") if names else ""
        if len(names) > _MOST_NAMED:
            shown = f"{len(names)}/{draft.rules.sleeve_room}"
        draw_slot(
            face, shown, "bright bold" if chosen else "text", "accent" if here else "line", solid=chosen
        )
    canvas.text(0, height // 2, "►" if here else "", "accent bold")
    x = max(1, (canvas.width - 5) // 2)
    canvas.text(x, height, SLEEVE, "accent bold reverse" if here else "dim")
    if draft.ship.sleeve:
        canvas.text(x - 1, height, _SLEEVED, "good bold")
    canvas.hot(0, 0, canvas.width, canvas.height, f"place {SLEEVE}")
