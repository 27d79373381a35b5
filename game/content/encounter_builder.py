"""Builds an encounter from its form."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game import limits
from game.content.problems import quoted
from game.content.scenario_forms import EncounterForm
from game.content.sector_builder import SectorBuilder
from game.content.ship_builder import ShipBuilder
from game.content.ship_forms import OtherShipForm
from game.rules.cards import FACES, Card, faces
from game.rules.design import Design
from game.rules.scenario import Encounter, Entry
from game.rules.tables import Rules, Terrain

_Holder = EncounterForm | OtherShipForm
"""A form that may stack cards. Those of an encounter are the player's."""
_Decks = list[tuple[_Holder, tuple[Card, ...]]]


def ship_count(form: EncounterForm) -> int:
    return sum(ship.count for ship in form.enemies + form.allies)


class EncounterBuilder:
    """Builds a scenario's fights, and keeps them in the order in which they are added."""

    def __init__(
        self, player: Design | None, ships: ShipBuilder, places: SectorBuilder, rules: Rules
    ) -> None:
        self.player, self.ships, self.places, self.rules = player, ships, places, rules
        self.player_name = player.name if player else ""
        self.built: list[Encounter] = []
        self.complete = True
        """Whether every ship in them could be built."""

    def terrain(self, form: EncounterForm) -> Terrain:
        system = self.places.systems.get(self.places.find(form, "at"))
        return system.terrain if system and not form.given("terrain") else form.terrain

    def add(self, form: EncounterForm, vehicle: Design | None = None) -> Encounter:
        """Build a fight, without its derelicts. The player is in `vehicle`, if there is one."""
        form.require("enemies", 'or "text" alone, for a page of the story')
        for ship in (ship for ship in form.allies if ship.is_derelict):
            ship.refuse('an ally needs a crew: a pilot at least; a derelict is listed under "enemies"')
        encounter = self._build(form, vehicle or self.player)
        self.built.append(encounter)
        return encounter

    def _build(self, form: EncounterForm, player: Design | None) -> Encounter:
        if self._in_space(form) and player and player.chassis.atmosphere_only:
            form.refuse(_cannot_fight_in_space(player), "terrain")
        if form.has("enemies") and not form.enemies:
            form.refuse("an encounter needs an enemy at least", "enemies")
        if form.leaving and not self.places.has_sector:
            form.refuse('leaving: there is no climb to wait for, as the scenario has no "sector"', "leaving")
        if (count := ship_count(form)) > (most := limits.SHIPS_IN_ENCOUNTER):
            form.refuse(f"too many ships: {count:,}; the limit is {most} to an encounter")
            self.complete = False
            return Encounter(())
        if not (form.has("enemies") and form.valid("allies")):
            self.complete = False
        decks: _Decks = []
        _add_deck(decks, form, player)
        encounter = Encounter(
            self._side(form, [ship for ship in form.enemies if not ship.is_derelict], "Enemy", decks),
            self._side(form, form.allies, "Ally", decks),
            self.terrain(form),
            self.places.find(form, "at") or None,
            form.leaving,
            form.hours if form.given("hours") else None,
            form.ambushed if form.given("ambushed") else None,
            form.rounds if form.given("rounds") else None,
            form.parting if form.given("parting") else not form.given("rounds"),
            tuple(form.cards),
            form.text,
            form.unaided,
        )
        _check_stacked_cards(decks, self.rules)
        return encounter

    def _in_space(self, form: EncounterForm) -> bool:
        """Whether a fight is known to be outside an atmosphere."""
        placed = bool(self.places.find(form, "at")) or not form.given("at")
        return self.terrain(form) != "atmosphere" and form.valid("terrain") and placed

    def _side(
        self, form: EncounterForm, ships: Sequence[OtherShipForm], unnamed: str, decks: _Decks
    ) -> tuple[Entry, ...]:
        """Build the ships of one side, and add their decks to those that are to be checked."""
        entries: list[Entry] = []
        for ship in ships:
            entry = self.ships.entry(ship, unnamed)
            if entry is None or not ship.valid("name", "count"):
                self.complete = False
            if ship.arrives > form.rounds:
                ship.refuse(f"arrives: the ships part after round {form.rounds}, before it comes", "arrives")
            if entry:
                if entry.design.chassis.atmosphere_only and self._in_space(form):
                    key = "chassis" if ship.given("chassis") else "model"
                    ship.refuse(_cannot_fight_in_space(entry.design), key)
                entry = replace(entry, hidden=ship.hidden, arrives=ship.arrives, cards=tuple(ship.cards))
                entries += [entry] * ship.count
                _add_deck(decks, ship, entry.design)
        return tuple(entries)


def _add_deck(decks: _Decks, holder: _Holder, design: Design | None) -> None:
    """List a deck to be checked, unless it is that of one of the game's models, which gains what it lacks."""
    if not (design and design.deck and design.is_stock("deck")):
        decks.append((holder, design.deck if design else ()))


def _cannot_fight_in_space(design: Design) -> str:
    what = f"{quoted(design.name)} is a {design.chassis.name}"
    return f'{what}, which cannot fight in space; it needs "terrain: atmosphere"'


def _check_stacked_cards(decks: _Decks, rules: Rules) -> None:
    """Refuse stacked cards that their deck cannot supply. A ship with an empty deck uses the table's."""
    for holder, deck in decks:
        if deck:
            _check_own_stack(holder, deck)
    holders = [holder for holder, deck in decks if not deck]
    stacked: set[str] = set()
    for holder in holders:
        if holder.cards and _ships_of(holder) > 1:
            holder.refuse("cards: several ships cannot be dealt the same cards; write each out", "cards")
        for place, card in enumerate(holder.cards):
            if card in stacked:
                holder.refuse(
                    f"cards: {card} is stacked twice in this encounter; the deck has one", "cards", place
                )
            stacked.add(card)
    ships = min(sum(map(_ships_of, holders)), rules.rounds.crowd)
    if len(stacked) > (room := len(FACES) - ships * rules.rounds.cards):
        message = f"cards: {len(stacked)} are stacked; to leave a deal for {ships} ships, the most is {room}"
        next(holder for holder in holders if holder.cards).refuse(message, "cards")


def _ships_of(holder: _Holder) -> int:
    return holder.count if isinstance(holder, OtherShipForm) else 1


def _check_own_stack(holder: _Holder, deck: tuple[Card, ...]) -> None:
    owned, stacked = Counter(faces(deck)), Counter[str]()
    for place, card in enumerate(holder.cards):
        stacked[card] += 1
        if stacked[card] > owned[card]:
            has = f"only {owned[card]}" if owned[card] else "none"
            holder.refuse(f"cards: {card} cannot be stacked here; this ship's deck has {has}", "cards", place)
