"""The forms of ships, and of the weapons and parts that they carry."""

# ruff: noqa: RUF012 (pydantic copies a default for each form)

import re
from typing import Annotated, Any, ClassVar, Literal, get_args, get_type_hints

from pydantic import BeforeValidator

from game import limits
from game.content.ability_forms import CarriedItemForm, Effects, TalentName, Triggers
from game.content.form import Form
from game.content.nodes import Map, Node, Text, text_at
from game.content.problems import Report
from game.content.spelling import fold
from game.content.station_forms import Intents, PhaseForm, WantForm
from game.content.values import (
    COUNTED,
    Amount,
    CardName,
    Cards,
    Damage,
    Die,
    Flag,
    Modifier,
    Name,
    Prose,
    Verbatim,
    at_most,
    one_of,
    suggesting,
    whole,
)
from game.rules.cards import MOST_MARKS
from game.rules.parts import Family, Mount, PartKind, Weapon
from game.rules.tables import Dice, Range

Slots = Annotated[int, whole(0, limits.SLOTS)]
Hull = Annotated[int, whole(1, limits.HULL)]
TalentNames = Annotated[list[TalentName], at_most(limits.EFFECTS)]
Systems = Annotated[list[Name], at_most(limits.SLOTS)]
VARIABLE_FIGURES = {
    "hull": limits.HULL,
    "sensors": limits.BONUS,
    "slots": limits.SLOTS,
    "agility": limits.BONUS,
}
"""The figures that a chassis may let a ship set for itself, each with its limit."""
_FAMILY = get_type_hints(Weapon)["family"]
_KIND = Literal[tuple(kind for kind in get_args(PartKind) if kind != "weapon")]  # type: ignore[valid-type]


def is_armed(node: Node) -> bool:
    return isinstance(node, Map) and any(fold(key) in ("damage", "family") for key in node)


class AnyPartForm(Form):
    """The keys that weapons share with other parts."""

    required: ClassVar[tuple[str, ...]] = ("name",)

    name: Name = ""
    slots: Slots = 1
    effects: Effects = []
    """They act on the whole ship, as do the triggers."""
    triggers: Triggers = []
    wants: WantForm | None = None
    """The card that its station wants, for a weapon, shields, sensors or engines."""
    price: Amount = 1000
    built_in: Flag = False
    """It only comes with a ship. A run's yards neither sell it nor buy it."""
    text: Prose = ""

    @classmethod
    def read(cls, node: Node, report: Report) -> Any:
        """Read an item of a mixed list: a weapon if it has `damage` or `family`, and otherwise a part."""
        return (WeaponForm if is_armed(node) else PartForm).model_validate(node, context=report)


class PartForm(AnyPartForm):
    what = "a part"
    elsewhere = {"weapon": 'write its "damage", "family" and other keys directly, without "kind"'}

    kind: Annotated[PartKind, one_of(_KIND)] = "device"
    amount: Annotated[int, whole(0, limits.BONUS)] = 0
    """The AC, damage stopped, Agility, Sensors, loads, seats or tons that it gives, by its kind."""


class WeaponForm(AnyPartForm):
    what = "a weapon"

    damage: Damage = Dice()
    """Such as 2d6 or 1d8+2. An EMP weapon or a beam has none."""
    family: Annotated[Family, one_of(_FAMILY)] = "laser"
    """Ordnance passes through shields, emp disables systems and beam grabs."""
    to_hit: Modifier = 0
    range: Annotated[Range, one_of(Literal["short", "medium", "long"])] = "medium"
    snapfire: Flag = False
    disables: Annotated[int, whole(1, 20)] = 1
    """The systems that a hit by an EMP weapon takes out."""
    ammo: Annotated[int, whole(0, 1000)] = 0
    """Shots in its magazine; 0 if it never runs out."""
    ammo_price: Amount = 50


class ChassisForm(Form):
    what, short, required = "a chassis", "name", ("name",)

    name: Annotated[str, suggesting("chassis")] = ""
    hull: Hull = 0
    """For a colossal ship: 55 or more."""
    sensors: Modifier = 0
    """For a colossal ship: 22 or more."""
    slots: Slots = 0
    """For a colossal ship, 100 or more; for a speeder, 1 to 3."""
    agility: Modifier = 0
    """For a flier: 8 or 9."""


class SlotForm(Form):
    what, short, required = "a part", "part", ("part",)

    part: Annotated[str, suggesting("parts")] = ""
    mount: Annotated[Mount, one_of(Mount, turreted="turret")] = "turret"
    """A fixed weapon hits harder, but fires only with advantage."""
    count: Annotated[int, whole(1, limits.SLOTS)] = 1
    tons: Amount = 0
    """For a cargo berth: 5, 20 or 50."""
    seats: Amount = 0
    """For a passenger berth: 5 or 20."""
    slots: Slots = 0
    """Another way to give the size of a berth."""


class CrewForm(Form):
    what, short = "one of the crew", "name"

    name: Name = ""
    dex: Modifier = 5
    """Added to shots, maneuvers and outrunning."""
    mnd: Modifier = 2
    """Added to scans."""
    piloting: Die = 6
    repair: Die = 6
    robot: Flag = False
    """A robot eats nothing and needs no air."""
    built_in: Flag = False
    """A robot that is one of the ship's systems, and can be knocked out with them."""
    talents: TalentNames = []
    hurt: Flag = False
    count: Annotated[int, whole(1, limits.CREW)] = 1

    @classmethod
    def likely_slip(cls, text: Text) -> str | None:
        if found := re.fullmatch(r"(.{1,60}) [x×] ?(\d{1,3})", text):
            return f"for several of the crew, write {{name: {found[1]}, count: {found[2]}}}"
        key, colon, _ = text.partition(":")
        if colon and cls.keys().get(key):
            return "write one of the crew as {name: Ada, dex: 7}, with a space after each colon"
        return None


def _not_a_head_count(node: Node) -> Node:
    if isinstance(node, Text) and not node.quoted and re.fullmatch(r"\d{1,2}", node):
        raise ValueError(f"expected a list of names; for so many without names, write [{{count: {node}}}]")
    return node


class CardForm(Form):
    what, short, required = "a card", "card", ("card",)

    card: CardName = ""
    count: Annotated[int, whole(1, limits.DECK)] = 1
    marks: Annotated[list[TalentName], at_most(MOST_MARKS)] = []
    """Talents that the ship has for the round in which it plays the card."""

    @classmethod
    def expand(cls, text: Text) -> dict[str, Node]:
        """Read `7D`, or `7D x2` for two of them."""
        if found := re.fullmatch(r"(.{1,20}?) ?[xX×] ?(\d{1,9})", text):
            return {"card": text_at(found[1], text.position), "count": text_at(found[2], text.position)}
        return {"card": text}

    @classmethod
    def schemas(cls, mapping: dict[str, Any]) -> list[dict[str, Any]]:
        return [*super().schemas(mapping), {"type": "string", "pattern": r"[xX×] ?\d+$"}]


class DesignForm(Form):
    what = "a ship"
    elsewhere = dict.fromkeys(("weapons", "parts", "armor", "shields"), 'parts are listed under "slots"')

    name: Name = ""
    chassis: ChassisForm | None = None
    model: Annotated[str, suggesting("models")] = ""
    """A model to start from. Whatever else is given here takes the place of the model's."""
    slots: Annotated[list[SlotForm], at_most(limits.SLOTS)] = []
    """Its weapons and equipment."""
    crew: Annotated[list[CrewForm], at_most(limits.CREW), BeforeValidator(_not_a_head_count)] = []
    """The pilot first."""
    veteran: Flag = False
    """Veterans roll an extra d6 and keep a card in the sleeve. The player's crew always are."""
    temperament: Annotated[str, suggesting("temperaments")] = ""
    """How it likes to fight."""
    traits: TalentNames = []
    """Talents of the ship itself."""
    deck: Annotated[list[CardForm], at_most(limits.DECK)] = []
    """Its own cards. Without any, it has the rules' plain deck or, by the classic rules, the table's."""
    bulkheads: Annotated[int, whole(0, limits.HULL // 2)] = 0
    """Hull over and above that of its chassis."""
    intents: Intents = []
    """What its suits mean in a standard fight, if the player does not fly it."""
    phases: Annotated[list[PhaseForm], at_most(limits.PHASES)] = []
    """For a boss: its sections, each with the whole hull of its chassis."""
    reserve: Annotated[str, suggesting("models")] = ""
    """The model that its "call" action brings in."""
    art: Verbatim = ""
    """The name of a picture to draw it with in place of its chassis's, or its own rows of pixels."""
    faction: Name = ""
    text: Prose = ""

    @property
    def is_derelict(self) -> bool:
        return False


class ModelForm(DesignForm):
    required = ("name",)


class FaultsForm(Form):
    what = "faults"

    offline: Systems = []
    """Systems that come back by a repair, or after the fight."""
    damaged: Systems = []
    """Systems that need a repair."""
    ruined: Systems = []
    """Systems that only a port can replace."""


class ShipForm(DesignForm):
    short = "model"

    hull: Hull = 0
    """The hull that it has left at the start."""
    faults: FaultsForm | None = None


class PlayerForm(ShipForm):
    what = "the player's ship"
    elsewhere = ShipForm.elsewhere | {"cards": 'the player\'s cards are stacked in one of the "encounters"'}

    fuel: Annotated[
        Literal["refined", "unrefined", "none"], one_of(Literal["refined", "unrefined", "none"])
    ] = "refined"
    """What fills the drive and the tanks."""
    food: Annotated[int, whole(0, limits.DAYS)] = 60
    """Days of it."""
    credits: Amount = 2000
    items: Annotated[list[CarriedItemForm], at_most(limits.ITEMS)] = []
    """One-use items for a standard fight."""


class OtherShipForm(ShipForm):
    count: Annotated[int, whole(1, limits.SHIPS_IN_ENCOUNTER)] = 1
    """So many alike, numbered."""
    hidden: Flag = False
    """Unseen until it is scanned or fires."""
    arrives: Annotated[int, whole(1, 100)] = 1
    """The round in which it joins the fight."""
    cards: Cards = []
    """Dealt to it first, in order."""
    derelict: Flag = False
    """Whether it is a wreck to be salvaged, with no crew. It takes no part in a fight."""

    @classmethod
    def expand(cls, text: Text) -> dict[str, Node]:
        """Read a model's name, or `Tick x2` for two of them."""
        if not text.quoted and (found := COUNTED.fullmatch(text)):
            return {"model": text_at(found[1], text.position), "count": text_at(found[2], text.position)}
        return {"model": text}

    @property
    def is_derelict(self) -> bool:
        return self.derelict or (self.has("crew") and not self.crew)
