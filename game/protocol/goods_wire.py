"""A run's rewards and wares, for the protocol. docs/authors/bots.md describes every key."""

from typing import Any

from game.rules.choice import Choice, Verb
from game.rules.game_state import View
from game.rules.queries import about_goods
from game.rules.run import market, pools, shop_choices
from game.rules.run.reward_choices import goods_text
from game.rules.run.run_state import Reward


def _goods(view: View, goods: Reward, price: int) -> dict[str, object]:
    card = goods.card
    return {
        "name": goods.name,
        "kind": goods.kind,
        "amount": goods.amount,
        "card": card.face if card else None,
        "marks": [mark.name for mark in card.marks] if card else [],
        "to": goods.to,
        "price": price,
        "text": goods_text(view, goods),
    }


def on_offer(view: View) -> dict[str, object]:
    """Return the keys that rewards and a port's wares add to `run` or `plot`."""
    assert view.story_state
    wares = market.stock(view).wares if about_goods.in_market(view) and not view.fight else ()
    return {
        "rewards": [_goods(view, reward, 0) for reward in view.story_state.rewards],
        "wares": [_goods(view, w, shop_choices.price(view, w, "")) for w in wares if pools.is_new(view, w)],
        "item_room": about_goods.item_room(view),
    }


def is_one_of_many(choice: Choice) -> bool:
    """Whether a choice is one way to buy a thing, of which a port may offer hundreds."""
    return choice.verb in (Verb.SHOP, Verb.FIT) and bool(choice.target)


def folded(choices: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Return a line's choices with only the first way to buy each thing. It has the rest as its `others`."""
    kept, firsts = [], dict[tuple[str, str], dict[str, Any]]()
    for each in choices:
        choice = Choice(each["verb"], each["what"], each["target"])
        if not is_one_of_many(choice) or firsts.setdefault(choice[:2], each) is each:
            kept.append(each)
        else:
            firsts[choice[:2]].setdefault("others", {})[each["id"]] = each["odds"]["price"]
    return kept
