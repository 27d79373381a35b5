"""Sorts the choices between fights into lists: the main one, called the bridge, and a port's rooms."""

from dataclasses import dataclass
from typing import Literal

from game.rules import engine
from game.rules.choice import Choice, Offer, Verb
from game.rules.game_state import View
from game.rules.parts import Crew
from game.rules.queries import about_run
from game.rules.queries.voyage_odds import (
    CLIMB_OUT,
    MEND,
    RESTOCK,
    SKIM,
    Bill,
    ContractOdds,
    HireOdds,
    OptionOdds,
    PrizeOdds,
    RefitOdds,
    SkimOdds,
)
from game.rules.run.run_state import Contract, Escort
from game.ui.kit.menu import Item
from game.ui.voyage.text_lines import chance_style
from game.words import choices, run_terms, terms

Room = Literal["bridge", "supplies", "buy", "sell", "hire", "contracts", "aboard"]

ROOMS: dict[Room, str] = {
    "supplies": "Supplies",
    "buy": "Shipyard",
    "sell": "Sell",
    "hire": "Hiring",
    "contracts": "Contracts",
    "aboard": "Aboard",
}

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


@dataclass(frozen=True)
class Link:
    """A line that opens another list, or the map."""

    to: Room | Literal["map"]


Entry = Choice | Link | Crew | Escort | Contract
"""What a line of a list stands for: a choice, the way to another list, or something aboard to look at."""

BACK, TO_MAP = Link("bridge"), Link("map")


def made_on_map(choice: Choice) -> bool:
    """Whether a choice is made on the map, and not from a list."""
    return choice.verb in (Verb.CLIMB, Verb.JUMP)


def _note(odds: object, choice: Choice) -> tuple[str, str]:
    """Return the one figure that matters most, and its style."""
    match odds:
        case Bill(cost=price) | HireOdds(price=price):
            return terms.credits(price), "heading"
        case RefitOdds(price=price):
            return (terms.credits(price), "heading") if price > 0 else ("+" + terms.credits(-price), "good")
        case ContractOdds():
            return "+" + terms.credits(odds.contract.pay), "good"
        case PrizeOdds() if choice.verb == Verb.RANSOM:
            return "+" + terms.credits(odds.price), "good"
        case SkimOdds():
            return terms.count(odds.days, "day"), "dim"
        case OptionOdds():
            facts = [run_terms.cost(odds), terms.percent(odds.chance) if odds.roll else ""]
            facts.append("fight" if odds.then.battle else "")
            role = chance_style(odds.chance) if odds.roll else "enemy" if odds.then.battle else "heading"
            return "  ".join(filter(None, facts)), role
    return "", "dim"


class PlaceMenu:
    """The lists and odds of one prompt."""

    def __init__(self, view: View, offer: Offer, default: Choice | None) -> None:
        self.view, self.offer, self.default = view, offer, default
        self.phase = view.run.phase if view.run else "system"
        self._odds: dict[Choice, object] = {}
        self.by_room: dict[Room, list[Choice]] = {}
        for choice in offer:
            if room := self._room_of(choice):
                self.by_room.setdefault(room, []).append(choice)

    def _room_of(self, choice: Choice) -> Room | None:
        """Return the room that lists a choice, or None if it is made on the map or does not apply here."""
        offer = self.offer
        if choice == CLIMB_OUT and offer[choice] is None and offer.get(Choice(Verb.JUMP)):
            # With no jump to follow it, the map has no use for it.
            return "supplies" if RESTOCK in offer else "bridge"
        if made_on_map(choice) or offer[choice] in _HIDDEN_REASONS:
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
        return TO_MAP if self.default and made_on_map(self.default) else self.default

    def odds(self, choice: Choice) -> object:
        """Return a choice's odds. A closed choice has them too, if its kind can work them out."""
        if choice not in self._odds:
            known = self.offer[choice] is None or choice.verb in (
                *_ROOM_OF,
                Verb.TAKE,
                Verb.OPTION,
                Verb.KEEP,
            )
            self._odds[choice] = engine.odds(self.view, choice) if known else None
        return self._odds[choice]

    def reason(self, choice: Choice) -> str:
        code = self.offer[choice]
        return choices.reason(self.view, choice, code) if code else ""

    def _item(self, choice: Choice, room: Room) -> Item[Entry]:
        odds, closed = self.odds(choice), self.offer[choice] is not None
        note, style = _note(odds, choice)
        label = choices.label(self.view, choice)
        if room in ("buy", "sell", "hire", "contracts"):
            label = terms.capital(choice.what) + (" hull" if choice.verb == Verb.TRADE else "")
        if choice.verb == Verb.FIT and (fitting := about_run.fitting_of(self.view, choice)):
            label = FIXED_MOUNT if fitting.mount == "fixed" else label
        if choice.verb == Verb.KEEP:
            label = "Keep it as an escort"
        if closed:
            note = (
                "not needed"
                if self.offer[choice] in _NOT_NEEDED
                else "✗"
                if isinstance(odds, Bill)
                else f"{note} ✗"
            )
            return Item(label, choice, note.strip(), style="dim")
        if choice.verb in (Verb.FIT, Verb.SELL) and choice.what in about_run.campaign(self.view).rare_parts:
            return Item(f"{label} ◆", choice, note, style="emp", note_style=style)
        return Item(label, choice, note, note_style=style)

    def _link(self, room: Room) -> Item[Entry]:
        ready = sum(self.offer[choice] is None for choice in self.by_room.get(room, ()))
        what = {"buy": "you can fit", "hire": "for hire", "contracts": "you can take"}.get(room)
        note = f"{ready} {what} ›" if ready and what else "›"
        labels = {
            "sell": "Sell a part",
            "aboard": "Aboard: crew and cargo" if self.view.run else "Aboard: crew",
        }
        return Item(labels.get(room, ROOMS[room]), Link(room), note)

    def _bridge(self) -> list[Item[Entry]]:
        wanted = {
            *self.by_room.get("bridge", ()),
            self.start,
            _HULL if self.offer.get(_HULL, "") is None else None,
        }
        here = [choice for choice in self.offer if choice in wanted]
        items = [self._item(choice, "bridge") for choice in here]
        unlisted = {"sell"} if "buy" in self.by_room else set() if self.phase == "system" else {"aboard"}
        items += [self._link(room) for room in self.rooms if room not in unlisted]
        if any(map(made_on_map, self.offer)):
            items.append(Item("Set a course", TO_MAP, "›"))
        return items

    def _aboard(self) -> list[Item[Entry]]:
        run, items = self.view.run, list[Item[Entry]]()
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
        items = self._aboard() if room == "aboard" else [self._item(c, room) for c in self.by_room[room]]
        return [*items, Item("‹ Back", BACK, style="dim")]
