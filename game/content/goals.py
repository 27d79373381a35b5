"""A scenario's goal and optional goals, checked against the ships and places that it has."""

from collections import Counter
from typing import Literal

from game.content.atlas import Atlas
from game.content.errors import quoted
from game.content.form import Form
from game.content.scenario_forms import PLAIN_GOALS, BonusForm, ScenarioForm
from game.content.spelling import Index, either, fold, index_of
from game.rules.design import Design
from game.rules.fight.opening import ship_names
from game.rules.scenario import Bonus, Encounter, Goal

_GOALS = "survive, destroy, escape, {capture: NAME}, {protect: NAME} or {reach: HEX}"
_NAMING: tuple[Literal["capture", "protect", "reach"], ...] = ("capture", "protect", "reach")
_Role = Literal["enemy", "ally"]


class Cast:
    """The ships of every encounter, under the names that they have in their fights."""

    def __init__(self, player: str, encounters: list[Encounter], complete: bool) -> None:
        self.complete = complete
        self._roles: dict[str, Counter[_Role]] = {}
        self._numbered: dict[str, list[str]] = {}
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

    def find(self, form: Form, key: str, *roles: _Role) -> str:
        """The one ship that a goal names. An ally may be in several encounters."""
        typed: str = getattr(form, key)
        if not self.complete:
            return typed
        alike = [name for name in self._roles if fold(name) == fold(typed)]
        name = typed if typed in alike else alike[0] if len(alike) == 1 else None
        if name is None:
            if several := alike or self._numbered.get(fold(typed)):
                such = either(map(quoted, list(dict.fromkeys(several))[:4]))
                form.fault(f"{key}: ships that share a name are numbered; say which, such as {such}", key)
            else:
                known = index_of(n for n, has in self._roles.items() if any(has[role] for role in roles))
                form.fault(f"{key}: {known.unknown(either(roles), typed)}", key)
            return typed
        has = self._roles[name]
        if not any(has[role] for role in roles):
            form.fault(f"{key}: expected an {roles[0]}, and {quoted(name)} is an {next(iter(has))}", key)
        elif len(has) > 1 or has["enemy"] > 1:
            form.fault(
                f"{key}: {quoted(name)} is in several encounters; give the one that you mean its own name",
                key,
            )
        return name


def goal(scenario: ScenarioForm, cast: Cast, atlas: Atlas, player: Design | None) -> Goal:
    """`player` is None unless all its parts are known."""
    found = _read_goal(scenario, cast, atlas)
    if found is None:
        return Goal()
    driveless = player is not None and not player.total("drive")
    fights = scenario.encounters or not scenario.sound("encounters")
    if found.kind == "reach":
        if driveless:
            scenario.fault("goal: the player's ship needs a bulk drive to reach another hex", "goal")
        if found.target and found.target == atlas.start:
            scenario.fault(f"goal: the ship starts at {found.target}, so there is nowhere to go", "goal")
    elif found.kind == "escape" and not fights and (driveless or not atlas.mapped):
        scenario.fault('goal: "escape" needs an encounter, or a sector and a bulk drive to leave by', "goal")
    elif found.kind in ("survive", "destroy") and not fights:
        if scenario.given("goal"):
            scenario.fault(f'goal: there is nothing to {found.kind}; add "encounters"', "goal")
        else:
            scenario.fault('a scenario needs "encounters", or a goal such as {reach: HEX}')
    return found


def _read_goal(scenario: ScenarioForm, cast: Cast, atlas: Atlas) -> Goal | None:
    form = scenario.goal
    if form is None:
        return Goal() if scenario.sound("goal") else None
    node = scenario.node["goal"]
    if isinstance(node, str) and form.sound():
        words = Index((kind, kind) for kind in PLAIN_GOALS)
        if word := words.get(node):
            return Goal(word)
        nearest = words.nearest(node)
        advice = f"; did you mean {quoted(nearest)}?" if nearest else ""
        form.fault(f"goal: expected {_GOALS}, not {quoted(node)}{advice}")
        return None
    kinds = [kind for kind in _NAMING if form.given(kind)]
    if len(kinds) != 1 and form.sound() and not form.node.strays:
        form.fault(f"goal: expected one of {_GOALS}")
    if len(kinds) != 1 or not form.has(kind := kinds[0]):
        return None
    if kind == "reach":
        return Goal(kind, atlas.find(form, kind))
    return Goal(kind, cast.find(form, kind, "enemy" if kind == "capture" else "ally"))


def bonus(form: BonusForm, cast: Cast, player: Design | None) -> Bonus:
    kinds = [kind for kind in BonusForm.model_fields if form.given(kind)]
    if len(kinds) > 1:
        form.fault("an optional goal has one key; give each a line of its own, with a dash", kinds[1])
    elif not kinds and form.sound() and not form.node.strays:
        form.fault(f"an optional goal needs one of {either(BonusForm.model_fields)}, with a value")
    if not (kinds and form.has(kind := kinds[0])):
        return Bonus("hull")
    value = getattr(form, kind)
    if isinstance(value, str):
        roles: tuple[_Role, ...] = ("ally", "enemy") if kind == "protect" else ("enemy",)
        return Bonus(kind, target=cast.find(form, kind, *roles))  # type: ignore[arg-type]
    if kind == "hull" and player and value > player.chassis.hull:
        form.fault(f"hull: the player's ship has {player.chassis.hull} at most", kind)
    if kind in ("kills", "captures") and cast.complete and value > cast.enemies:
        form.fault(f"{kind}: expected at most {cast.enemies}, the number of enemies", kind)
    return Bonus(kind, value)  # type: ignore[arg-type]
