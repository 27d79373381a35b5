"""Questions about rewards and wares: which choices are ways to take one thing, and what that thing is."""

from collections.abc import Iterable

from game.rules.abilities import Talent
from game.rules.cards import Card, find
from game.rules.choice import Choice, Offer, Verb
from game.rules.game_state import View
from game.rules.parts import Part
from game.rules.queries import card_picks
from game.rules.run import deck_edits, goods, market, run_choices, swaps
from game.rules.run.pursuit import campaign_of, leg_of
from game.rules.run.run_state import Reward

EDITS = deck_edits.EDITS
PURGE = Choice(Verb.PURGE)
_WITH_WAYS = (Verb.TAKE, Verb.SHOP, Verb.FIT)


def stem(choice: Choice) -> Choice:
    """Return a choice without the card, the swap or the item that it names. That need not be on offer."""
    if choice.verb == Verb.PURGE:
        return PURGE
    return choice._replace(target="") if choice.verb in _WITH_WAYS else choice


def way_of(choice: Choice) -> str:
    """Return what `stem` takes away."""
    return choice.what if choice.verb == Verb.PURGE else choice.target


def grouped(choices: Iterable[Choice]) -> dict[Choice, list[Choice]]:
    """Group choices by their stem. A part that has swaps is left with only those."""
    found: dict[Choice, list[Choice]] = {}
    for choice in choices:
        found.setdefault(stem(choice), []).append(choice)
    return {key: ways[1:] if ways[0] == key and len(ways) > 1 else ways for key, ways in found.items()}


def goods_of(view: View, choice: Choice) -> Reward | None:
    """Return the reward, the ware or the yard's part that a choice is for, if it is for one."""
    return Reward("part", choice.what) if choice.verb == Verb.FIT else run_choices.goods_of(view, choice)


def best_first(view: View, ways: list[Choice], offer: Offer) -> list[Choice]:
    """Order the ways to take one thing: swaps by how little they give up, and others the open first.

    The cards for an edit go by how well they suit it.
    """
    wanted = goods_of(view, ways[0])
    if wanted and wanted.kind == "part":
        return sorted(ways, key=lambda way: (_costs_range(view, way), swap_proceeds(view, way)))
    if wanted and wanted.kind in EDITS:
        rank, deck = card_picks.ranking(view, wanted), deck_edits.deck_of(view)
        ways = sorted(ways, key=lambda way: rank(find(deck, way.target)))
    return sorted(ways, key=lambda way: offer[way] is not None)


def _costs_range(view: View, swap: Choice) -> bool:
    """Whether a swap sells a fuel tank, which is cheap and may be badly missed."""
    return swaps.with_swap(view, swap.what, swap.target).fuel_capacity < view.ship.design.fuel_capacity


def swap_proceeds(view: View, choice: Choice) -> int:
    """Return what the parts that are sold in a swap bring."""
    return swaps.proceeds(view, choice.what, choice.target)


def price(view: View, choice: Choice) -> int:
    """Return the price of a refit, a reward or a ware, less all that is sold for it."""
    return run_choices.refit_price(view, choice)


def upgrade_parts(view: View, upgrade: Reward) -> tuple[Part, Part]:
    """Return the part aboard that an upgrade replaces, and what it becomes."""
    base, part = campaign_of(view).upgrade[upgrade.name]
    return next(fitting.part for fitting in view.ship.design.fittings if fitting.part.name == base), part


def edit_results(view: View, edit: Reward, card: Card) -> tuple[Card, ...]:
    """Return what an edit makes of a card: none, one or two cards. It is the card itself if it cannot."""
    return deck_edits.results(campaign_of(view), edit, card)


def deck_after(view: View, choice: Choice) -> tuple[Card, ...]:
    """Return the deck once a card is taken, an edit is made or a bad card is worked out."""
    if choice.verb == Verb.PURGE:
        return tuple(card for card in deck_edits.deck_of(view) if card.id != choice.what)
    return run_choices.refitted(view, choice).deck


def in_market(view: View) -> bool:
    """Whether the ship is at a port with a market, and free to trade there."""
    return view.story_state is not None and view.story_state.phase == "system" and market.is_open(view)


def price_rises(view: View, ware: Reward) -> bool:
    shop = campaign_of(view).shop
    return shop is not None and ware.kind in shop.rising


def changed_slots(view: View, choice: Choice) -> list[int]:
    """Return the indexes of the fittings that are new in the design after a refit."""
    had = set(map(id, view.ship.design.fittings))
    return [
        n for n, fitting in enumerate(run_choices.refitted(view, choice).fittings) if id(fitting) not in had
    ]


def item_room(view: View) -> int:
    return goods.item_room(view) if view.story_state else 0


def sector_rule(view: View) -> Talent | None:
    """Return the talent that the ship has only while it is in this sector."""
    return leg_of(view).rule if view.run else None
