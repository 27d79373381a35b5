"""From the form of an encounter to the fight that it sets up."""

from collections.abc import Sequence
from dataclasses import replace

from game import limits
from game.content.atlas import Atlas
from game.content.errors import quoted
from game.content.scenario_forms import EncounterForm
from game.content.ship_forms import OtherShipForm
from game.content.shipyard import Shipyard
from game.rules.cards import FACES
from game.rules.design import Design
from game.rules.scenario import Encounter, Entry
from game.rules.tables import Rules


def head_count(form: EncounterForm) -> int:
    return sum(ship.count for ship in form.enemies + form.allies)


def stage(
    form: EncounterForm, player: Design | None, yard: Shipyard, atlas: Atlas, rules: Rules
) -> tuple[Encounter, bool]:
    """The encounter, and whether every ship in it could be built."""
    at = atlas.find(form, "at")
    terrain = atlas.systems[at].terrain if at in atlas.systems and not form.given("terrain") else form.terrain
    airless = terrain != "atmosphere" and form.sound("terrain") and (at or not form.given("at"))
    if airless and player and player.chassis.atmosphere_only:
        form.fault(_grounded(player), "terrain")
    if form.has("enemies") and not form.enemies:
        form.fault("an encounter needs an enemy at least", "enemies")
    if form.leaving and not atlas.mapped:
        form.fault('leaving: there is no climb to wait for, as the scenario has no "sector"', "leaving")
    complete = form.has("enemies") and form.sound("allies")
    if head_count(form) > limits.SHIPS_IN_ENCOUNTER:
        form.fault(
            f"too many ships: {head_count(form):,}; the limit is {limits.SHIPS_IN_ENCOUNTER} to an encounter"
        )
        return Encounter(()), False

    def side(ships: Sequence[OtherShipForm], unnamed: str) -> tuple[Entry, ...]:
        nonlocal complete
        entries: list[Entry] = []
        for ship in ships:
            entry = yard.entry(ship, unnamed)
            complete = complete and entry is not None and ship.sound("name", "count")
            if ship.arrives > form.rounds:
                ship.fault(f"arrives: the ships part after round {form.rounds}, before it comes", "arrives")
            if entry:
                if airless and entry.design.chassis.atmosphere_only:
                    ship.fault(_grounded(entry.design), "chassis" if ship.given("chassis") else "model")
                entry = replace(entry, hidden=ship.hidden, arrives=ship.arrives, cards=tuple(ship.cards))
                entries += [entry] * ship.count
        return tuple(entries)

    encounter = Encounter(
        side(form.enemies, "Enemy"),
        side(form.allies, "Ally"),
        terrain,
        at or None,
        form.leaving,
        form.hours if form.given("hours") else None,
        form.ambushed if form.given("ambushed") else None,
        form.rounds if form.given("rounds") else None,
        form.parting if form.given("parting") else not form.given("rounds"),
        tuple(form.cards),
        form.text,
    )
    _check_stacks(form, rules)
    return encounter, complete


def _grounded(design: Design) -> str:
    what = f"{quoted(design.name)} is a {design.chassis.name}"
    return f'{what}, which cannot fight in space; it needs "terrain: atmosphere"'


def _check_stacks(form: EncounterForm, rules: Rules) -> None:
    stacked: set[str] = set()
    holders: list[EncounterForm | OtherShipForm] = [form, *form.allies, *form.enemies]
    for holder in holders:
        if holder.cards and isinstance(holder, OtherShipForm) and holder.count > 1:
            holder.fault("cards: several ships cannot be dealt the same cards; write each out", "cards")
        for place, card in enumerate(holder.cards):
            if card in stacked:
                holder.fault(
                    f"cards: {card} is stacked twice in this encounter; the deck has one", "cards", place
                )
            stacked.add(card)
    ships = min(1 + head_count(form), rules.rounds.crowd)
    if len(stacked) > (room := len(FACES) - ships * rules.rounds.cards):
        message = f"cards: {len(stacked)} are stacked; to leave a deal for {ships} ships, the most is {room}"
        next(holder for holder in holders if holder.cards).fault(message, "cards")
