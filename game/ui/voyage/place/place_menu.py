"""Sorts the choices between fights into lists: the main one, called the bridge, and a port's rooms."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from game.rules import engine
from game.rules.choice import Choice, Offer, Verb
from game.rules.game_state import View
from game.rules.parts import Crew
from game.rules.queries import about_goods, about_run, about_sector
from game.rules.queries.voyage_odds import (
    CLIMB_OUT,
    MEND,
    RESTOCK,
    SKIM,
    Bill,
    ContractOdds,
    HireOdds,
    OptionOdds,
    PrepareOdds,
    PrizeOdds,
    PurgeOdds,
    SkimOdds,
)
from game.rules.run.run_state import Contract, Escort, Reward
from game.ui.kit.menu import Item
from game.ui.voyage.sector.boss_measure import BossMeasure
from game.ui.voyage.text_lines import chance_style
from game.words import choices, run_terms, terms
from game.words.voyage import reward_words

T = TypeVar("T")

Room = Literal["bridge", "supplies", "cards", "gear", "buy", "sell", "hire", "contracts", "aboard"]

ROOMS: dict[Room, str] = {
    "supplies": "Supplies",
    "cards": "Cards",
    "gear": "Gear",
    "buy": "Shipyard",
    "sell": "Sell",
    "hire": "Hiring",
    "contracts": "Contracts",
    "aboard": "Aboard",
}
MARKET: tuple[Room, ...] = ("cards", "gear")
"""The two counters that share a screen, and one line on the bridge."""

_ROOM_OF: dict[Verb, Room] = {
    Verb.BUY: "supplies",
    Verb.FIT: "buy",
    Verb.TRADE: "buy",
    Verb.SELL: "sell",
    Verb.HIRE: "hire",
    Verb.ACCEPT: "contracts",
    Verb.DISMISS: "aboard",
}
"""The room in which each verb is listed. Any other verb is listed on the bridge."""
_HIDDEN_REASONS = ("no_gas_giant", "nothing_damaged")
_NOT_NEEDED = ("not_needed", "tanks_full")
_HULL = Choice(Verb.BUY, "hull")
FIXED_MOUNT = "└ as a fixed gun"
RARE, SWAP = "◆", "⇄"
_PRICED = (Verb.SHOP, Verb.FIT, Verb.SELL, Verb.TRADE)


@dataclass(frozen=True)
class Link:
    """A line that opens another list, or the map."""

    to: Room | Literal["map"]


@dataclass(frozen=True)
class Gone:
    """A line that keeps the place of something that has been bought or sold."""

    number: int


Entry = Choice | Link | Gone | Crew | Escort | Contract
"""What a line of a list stands for: a choice, the way to another list, or something aboard to look at.

Where a thing can be taken in several ways, its one line holds the stem of those choices.
"""

BACK, TO_MAP = Link("bridge"), Link("map")


def made_on_map(choice: Choice) -> bool:
    """Whether a choice is made on the map, and not from a list."""
    return choice.verb in (Verb.CLIMB, Verb.JUMP)


def _note(odds: object, choice: Choice) -> tuple[str, str]:
    """Return the one figure that matters most, and its style."""
    match odds:
        case Bill() if odds.days:
            return f"{terms.credits(odds.cost)}, {odds.days}d", "heading"
        case Bill(cost=price) | HireOdds(price=price):
            return terms.credits(price), "heading"
        case ContractOdds():
            return "+" + terms.credits(odds.contract.pay), "good"
        case PrizeOdds() if choice.verb == Verb.RANSOM:
            return "+" + terms.credits(odds.price), "good"
        case SkimOdds(cost=int(cost)):
            return terms.credits(cost), "heading"
        case SkimOdds() | PurgeOdds() | PrepareOdds():
            return terms.count(odds.days, "day"), "dim"
        case OptionOdds():
            facts = [run_terms.cost(odds), terms.percent(odds.chance) if odds.roll else ""]
            facts.append("fight" if odds.then.battle else "")
            role = chance_style(odds.chance) if odds.roll else "enemy" if odds.then.battle else "heading"
            return "  ".join(filter(None, facts)), role
    return "", "dim"


def _price_note(price: int) -> tuple[str, str]:
    return (terms.credits(price), "heading") if price > 0 else ("+" + terms.credits(-price), "good")


class PlaceMenu:
    """The lists and odds of one prompt. Its methods take a stem for whichever of its ways is on show."""

    def __init__(
        self, view: View, offer: Offer, default: Choice | None, measure: BossMeasure | None = None
    ) -> None:
        self.view, self.offer, self.measure = view, offer, measure
        self.default = about_sector.worthwhile(view, default) if default and default in offer else default
        self.phase = view.story_state.phase if view.story_state else "system"
        self._known: dict[Hashable, Any] = {}
        self._ways = about_goods.grouped(offer)
        self._turns: dict[Choice, int] = {}
        self.by_room: dict[Room, list[Choice]] = {}
        self.counters = MARKET if view.story_state and about_run.campaign(view).deck else MARKET[1:]
        """Those of the market. A ship without a deck has no use for the first."""
        if offer and view.run and about_goods.in_market(view):
            counters = self.counters if about_run.campaign(view).shop else ()
            self.by_room = {room: [] for room in ROOMS if room not in MARKET or room in counters}
        for stem in self._ways:
            if room := self._room_of(stem):
                self.by_room.setdefault(room, []).append(stem)
        if self.by_room.keys() & MARKET:
            self.by_room = {room: [] for room in self.counters} | self.by_room

    def remember(self, key: Hashable, work: Callable[[], T]) -> T:
        """Return what some work gives, which is done only the first time at this prompt."""
        if key not in self._known:
            self._known[key] = work()
        found: T = self._known[key]
        return found

    def _room_of(self, choice: Choice) -> Room | None:
        """Return the room that lists a choice, or None if it is made on the map or does not apply here."""
        offer = self.offer
        if choice.verb == Verb.SHOP and (ware := self.goods(choice)):
            return "cards" if ware.card or ware.kind in about_goods.EDITS else "gear"
        if choice == CLIMB_OUT and offer[choice] is None and offer.get(Choice(Verb.JUMP)):
            # With no jump to follow it, the map has no use for it.
            return "supplies" if RESTOCK in offer else "bridge"
        if made_on_map(choice) or offer.get(choice) in _HIDDEN_REASONS:
            return None
        if RESTOCK in offer and choice in (MEND, SKIM) and (choice == MEND or offer[choice]):
            return "supplies"
        return _ROOM_OF.get(choice.verb, "bridge")

    @property
    def rooms(self) -> list[Room]:
        return [room for room in ROOMS if room in self.by_room or (room == "aboard" and self.offer)]

    @property
    def start(self) -> Entry | None:
        """The line on which the cursor starts in the bridge's list."""
        if self.default is None:
            return None
        return TO_MAP if made_on_map(self.default) else about_goods.stem(self.default)

    def goods(self, choice: Choice) -> Reward | None:
        return about_goods.goods_of(self.view, choice)

    def ways(self, stem: Choice) -> list[Choice]:
        """Return the choices that a line stands for, the most likely first."""
        ways = self._ways.get(stem, [stem])
        if len(ways) == 1:
            return ways
        return self.remember(("ways", stem), lambda: about_goods.best_first(self.view, ways, self.offer))

    def way(self, stem: Choice) -> Choice:
        ways = self.ways(stem)
        return ways[self._turns.get(stem, 0) % len(ways)]

    def question(self, stem: Choice) -> Literal["card", "item"] | None:
        """Return what the player must pick before a line's choice can be made, if anything."""
        goods = self.goods(stem)
        if self.way(stem) == stem or (goods and goods.kind == "part"):
            return None
        return "item" if goods and goods.kind == "item" else "card"

    def swaps(self, stem: Choice) -> list[Choice]:
        """Return the swaps by which a part can be fitted. There are none if it needs none."""
        return [] if self.way(stem) == stem or self.question(stem) else self.ways(stem)

    def show_next_swap(self, stem: Choice) -> None:
        self._turns[stem] = self._turns.get(stem, 0) + 1

    def changes_slots(self, choice: Choice) -> bool:
        goods = self.goods(choice)
        return goods.kind in ("part", "upgrade") if goods else choice.verb in _PRICED

    def closed(self, choice: Choice) -> str | None:
        """Return the code that says why a choice cannot be made."""
        codes = {self.offer[way] for way in self._ways.get(choice, [choice])}
        # Putting the ways in order is slow, and a port's first list asks this of every ware.
        return codes.pop() if len(codes) == 1 else self.offer[self.way(choice)]

    def odds(self, choice: Choice) -> object:
        """Return a choice's odds. A closed choice has them too, if its kind can work them out."""
        way, always = (
            self.way(choice),
            (*_ROOM_OF, Verb.SHOP, Verb.TAKE, Verb.OPTION, Verb.KEEP, Verb.PREPARE),
        )
        if self.offer[way] and way.verb not in always:
            return None
        return self.remember(("odds", way), lambda: engine.odds(self.view, way))

    def reason(self, choice: Choice) -> str:
        code = self.closed(choice)
        return choices.reason(self.view, self.way(choice), code) if code else ""

    def _label(self, choice: Choice, room: Room) -> str:
        if choice.verb == Verb.SHOP and (ware := self.goods(choice)):
            return reward_words.ware_name(ware)
        if choice.verb == Verb.KEEP:
            return "Keep it as an escort"
        fitting = about_run.fitting_of(self.view, choice) if choice.verb == Verb.FIT else None
        if fitting and fitting.mount == "fixed":
            return FIXED_MOUNT
        if room in ("buy", "sell", "hire", "contracts"):
            return terms.capital(choice.what) + (" hull" if choice.verb == Verb.TRADE else "")
        return choices.label(self.view, choice)

    def _new_item(self, stem: Choice, room: Room) -> Item[Entry]:
        label, closed = self._label(stem, room), self.closed(stem)
        odds = None if stem.verb in (*_PRICED, Verb.TAKE) else self.odds(stem)
        note, style = _note(odds, stem)
        if stem.verb in _PRICED:
            note, style = _price_note(about_goods.price(self.view, self.way(stem)))
            note = f"{SWAP} {note}" if self.swaps(stem) else note
        if closed:
            note = "not needed" if closed in _NOT_NEEDED else "✗" if isinstance(odds, Bill) else f"{note} ✗"
            return Item(label, stem, note.strip(), style="dim")
        if stem.verb in (Verb.FIT, Verb.SELL) and stem.what in about_run.campaign(self.view).rare_parts:
            return Item(f"{label} {RARE}", stem, note, style="emp", note_style=style)
        return Item(label, stem, note, note_style=style)

    def _item(self, stem: Choice, room: Room) -> Item[Entry]:
        return self.remember(("item", self.way(stem), room), lambda: self._new_item(stem, room))

    def _link(self, room: Room) -> Item[Entry]:
        stems = [
            stem for each in (MARKET if room in MARKET else (room,)) for stem in self.by_room.get(each, ())
        ]
        ready = sum(self.closed(stem) is None for stem in stems)
        counted = {
            self.counters[0]: "you can buy",
            "buy": "you can fit",
            "hire": "for hire",
            "contracts": "you can take",
        }
        note = f"{ready} {counted[room]} ›" if ready and room in counted else "›"
        labels = {
            self.counters[0]: "Market",
            "sell": "Sell a part",
            "aboard": "Aboard: crew and cargo" if self.view.run else "Aboard: crew",
        }
        return Item(labels.get(room, ROOMS[room]), Link(room), note)

    def _bridge(self) -> list[Item[Entry]]:
        """List what can be done here. In port what comes and goes is last, so ports number alike."""
        wanted = {*self.by_room.get("bridge", ()), self.start, _HULL}
        here = [self._item(stem, "bridge") for stem in self._ways if stem in wanted]
        unlisted = {"sell"} if "buy" in self.by_room else set() if self.phase == "system" else {"aboard"}
        links = [self._link(room) for room in self.rooms if room not in {*unlisted, *self.counters[1:]}]
        if any(map(made_on_map, self.offer)):
            links.append(Item("Set a course", TO_MAP, "›"))
        if RESTOCK not in self.offer:
            return here + links
        restock, *rest = sorted(here, key=lambda item: (item.value != RESTOCK, item.value != _HULL))
        return [restock, *links, *rest]

    def _aboard(self) -> list[Item[Entry]]:
        run, items = self.view.story_state, list[Item[Entry]]()
        for seat, member in enumerate(self.view.ship.design.crew):
            role = "robot" if member.robot else "crew" if seat else "pilot"
            items.append(
                Item(member.name, member, *(("hurt", "", "text", "bad") if member.hurt else (role,)))
            )
        items += [
            Item(escort.design.name, escort, "escort", style="ally")
            for escort in (run.escorts if run else ())
        ]
        return items + [
            Item(terms.capital(job.name), job, job.kind) for job in (run.contracts if run else ())
        ]

    def items(self, room: Room) -> list[Item[Entry]]:
        if room == "bridge":
            return self._bridge()
        if room == "aboard":
            return self._aboard()
        return [self._item(stem, room) for stem in self.by_room.get(room, ())]
