"""Builds a scenario's goal and optional goals, and checks them against the ships and places that it has."""

from collections import Counter
from dataclasses import replace
from typing import Literal

from game import limits
from game.content.derelict_scenes import Derelict
from game.content.form import Form
from game.content.problems import quoted
from game.content.scenario_forms import PLAIN_GOALS, ActForm, BonusForm, GoalForm, ScenarioForm
from game.content.sector_builder import SectorBuilder
from game.content.spelling import Index, either, fold, index_of
from game.content.values import list_items
from game.rules.design import Design, numbered
from game.rules.fight.opening import ship_names
from game.rules.run.stories import Battle
from game.rules.scenario import Bonus, Encounter, Goal

_GOALS = (
    "survive, destroy, escape, {capture: NAME}, {protect: NAME}, {reach: HEX}, "
    "{destroy: NAME} or {flag: NAME}"
)
_NAMING: tuple[Literal["capture", "protect", "reach", "destroy", "flag"], ...] = (
    "capture", "protect", "reach", "destroy", "flag",
)  # fmt: skip
_BONUSES = [key for key in BonusForm.model_fields if key != "text"]
_Role = Literal["enemy", "ally"]


class ShipNames:
    """The ships of every encounter, under the names that they have in their fights."""

    def __init__(self, player: str, encounters: list[Encounter], complete: bool) -> None:
        self.complete = complete
        self._roles: dict[str, Counter[_Role]] = {}
        self._numbered: dict[str, list[str]] = {}
        self._derelicts = Index[Derelict]()
        self._unique = True
        self.enemies = sum(len(encounter.enemies) for encounter in encounters)
        for encounter in encounters:
            names = ship_names(player, encounter)[1:]
            for place, (name, entry) in enumerate(
                zip(names, encounter.allies + encounter.enemies, strict=True)
            ):
                role: _Role = "ally" if place < len(encounter.allies) else "enemy"
                self._roles.setdefault(name, Counter())[role] += 1
                if name != entry.design.name:
                    self._numbered.setdefault(fold(entry.design.name), []).append(name)

    def add_story(self, battles: list[Battle], derelicts: list[Derelict]) -> None:
        """Add the ships of a plot's events. In a plot an enemy may be met again, so none are counted."""
        self._unique, self.enemies = False, limits.NUMBER
        self._derelicts = Index((derelict.entry.design.name, derelict) for derelict in derelicts)
        for battle in battles:
            for name in numbered(battle.ships + battle.hidden + battle.late):
                self._roles.setdefault(name, Counter())["enemy"] += 1
            for name in numbered(battle.allies):
                self._roles.setdefault(name, Counter())["ally"] += 1

    def salvage(self, form: GoalForm | BonusForm, key: str) -> tuple[str, str] | None:
        """Return the flag and the words of a goal that names a derelict, if it does."""
        derelict = self._derelicts.get(getattr(form, key))
        if derelict and key != "capture":
            form.refuse(f'{key}: a derelict is only salvaged; write "salvage" or "capture"', key)
        return derelict and (derelict.salvaged, form.text or f"Salvage {derelict.entry.design.name}")

    def find(self, form: Form, key: str, *roles: _Role) -> str:
        """Return the name of the one ship that a goal means. An ally may be in several encounters."""
        typed: str = getattr(form, key)
        if not self.complete:
            return typed
        alike = [name for name in self._roles if fold(name) == fold(typed)]
        name = typed if typed in alike else alike[0] if len(alike) == 1 else None
        if name is None:
            if several := alike or self._numbered.get(fold(typed)):
                such = either(map(quoted, list(dict.fromkeys(several))[:4]))
                form.refuse(f"{key}: ships that share a name are numbered; say which, such as {such}", key)
            else:
                known = index_of(n for n, has in self._roles.items() if any(has[role] for role in roles))
                form.refuse(f"{key}: {known.unknown(either(roles), typed)}", key)
            return typed
        has = self._roles[name]
        if not any(has[role] for role in roles):
            form.refuse(f"{key}: expected an {roles[0]}, and {quoted(name)} is an {next(iter(has))}", key)
        elif self._unique and (len(has) > 1 or has["enemy"] > 1):
            form.refuse(
                f"{key}: {quoted(name)} is in several encounters; give the one that you mean its own name",
                key,
            )
        return name


def read_goals(part: ScenarioForm | ActForm, ships: ShipNames, places: SectorBuilder) -> list[Goal] | None:
    """Return the goals of a scenario or an act, or None if any was refused."""
    if not part.has("goal"):
        return [Goal()] if part.valid("goal") else None
    nodes = list_items(part.node["goal"], limits.GOALS)
    goals = [_read_goal(form, node, ships, places) for form, node in zip(part.goal, nodes, strict=True)]
    return None if None in goals else list(filter(None, goals))


def check_goal(scenario: ScenarioForm, found: Goal, places: SectorBuilder, player: Design | None) -> None:
    """Refuse a goal that is nothing to play for. `player` is None unless all its parts are known."""
    driveless = player is not None and not player.total("drive")
    fights = (
        scenario.all_encounters or scenario.all_events or not scenario.valid("encounters", "events", "acts")
    )
    if found.kind == "reach":
        if driveless:
            scenario.refuse("goal: the player's ship needs a bulk drive to reach another hex", "goal")
        if found.target and found.target == places.start and not scenario.tells_story:
            scenario.refuse(f"goal: the ship starts at {found.target}, so there is nowhere to go", "goal")
    elif found.kind == "escape" and not fights and (driveless or not places.has_sector):
        scenario.refuse('goal: "escape" needs an encounter, or a sector and a bulk drive to leave by', "goal")
    elif found.kind in ("survive", "destroy") and not fights:
        if scenario.given("goal"):
            scenario.refuse(f'goal: there is nothing to {found.kind}; add "encounters"', "goal")
        else:
            scenario.refuse('a scenario needs "encounters", or a goal such as {reach: HEX}')


def _read_goal(form: GoalForm, node: object, ships: ShipNames, places: SectorBuilder) -> Goal | None:
    if isinstance(node, str) and form.valid():
        words = Index((kind, kind) for kind in PLAIN_GOALS)
        if word := words.get(node):
            return Goal(word)
        nearest = words.nearest(node)
        advice = f"; did you mean {quoted(nearest)}?" if nearest else ""
        form.refuse(f"goal: expected {_GOALS}, not {quoted(node)}{advice}")
        return None
    kinds = [kind for kind in _NAMING if form.given(kind)]
    if len(kinds) != 1 and form.valid() and not form.node.has_unknown_keys:
        form.refuse(f"goal: expected one of {_GOALS}")
    if len(kinds) != 1 or not form.has(kind := kinds[0]):
        return None
    if kind == "reach":
        return Goal(kind, places.find(form, kind), form.text)
    if kind == "flag":
        form.require("text", "what the player is told to do")
        return Goal(kind, form.flag, form.text)
    if salvage := ships.salvage(form, kind):
        return Goal("flag", *salvage)
    return Goal(kind, ships.find(form, kind, "ally" if kind == "protect" else "enemy"), form.text)


def build_bonus(form: BonusForm, ships: ShipNames, player: Design | None) -> Bonus:
    """Return an optional goal. `player` is None if its hull is unknown, or may grow."""
    return replace(bonus := _read_bonus(form, ships, player), text=bonus.text or form.text)


def _read_bonus(form: BonusForm, ships: ShipNames, player: Design | None) -> Bonus:
    kinds = [kind for kind in _BONUSES if form.given(kind)]
    if len(kinds) > 1:
        form.refuse("an optional goal has one key; give each a line of its own, with a dash", kinds[1])
    elif not kinds and form.valid() and not form.node.has_unknown_keys:
        form.refuse(f"an optional goal needs one of {either(_BONUSES)}, with a value")
    if not (kinds and form.has(kind := kinds[0])):
        return Bonus("hull")
    value = getattr(form, kind)
    if kind == "flag":
        form.require("text", "what the player is told to do")
        return Bonus("flag", target=value)
    if isinstance(value, str) and (salvage := ships.salvage(form, kind)):
        return Bonus("flag", 0, *salvage)
    if isinstance(value, str):
        roles: tuple[_Role, ...] = ("ally", "enemy") if kind == "protect" else ("enemy",)
        return Bonus(kind, target=ships.find(form, kind, *roles))  # type: ignore[arg-type]
    if kind == "hull" and player and value > player.chassis.hull:
        form.refuse(f"hull: the player's ship has {player.chassis.hull} at most", kind)
    if kind in ("kills", "captures") and ships.complete and value > ships.enemies:
        form.refuse(f"{kind}: expected at most {ships.enemies}, the number of enemies", kind)
    return Bonus(kind, value)  # type: ignore[arg-type]
