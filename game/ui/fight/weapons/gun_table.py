"""The lines of the weapons screen, and the words under them."""

from collections.abc import Iterable

from game.rules.design import Gun
from game.rules.parts import Fitting
from game.rules.queries import about_plan
from game.rules.ship import Ship
from game.ui.fight import short_words
from game.ui.fight.draft import Draft
from game.ui.fight.short_words import short_name
from game.ui.kit.canvas import Canvas, Line, width_of
from game.words import abilities, plan, terms, threats, wants

_LEFT = 5
_FIGURES = ("ammo", "aim")


class Columns:
    """The start and width of each column of the table. A narrow table leaves some out."""

    def __init__(self, width: int, ship: Ship, draft: Draft | None) -> None:
        roomy = width >= 68

        def need(names: Iterable[str], least: int) -> int:
            return max([least, *(min(28, width_of(name) + 2) for name in names)])

        sizes = {"weapon": need(ship.design.guns, 14), "mount": 7 if roomy else 0, "damage": 7, "ammo": 5}
        if draft:
            foes = (foe.name for foe in draft.fight.foes(draft.ship))
            sizes |= {
                "mount": 7 if width >= 100 else 0,
                "wants": 7,
                "card": 8,
                "target": need(foes, 9),
                "shot": 16,
            }
        else:
            sizes |= {"aim": 6, "range": 8, "wants": 11 if ship.rules.stations else 0}
            sizes["state"] = 11 if roomy else 0
        if all(ship.ammo(system) is None for system in ship.design.guns):
            sizes["ammo"] = 0
        shares = {name: share for name, share in (("weapon", 3), ("target", 2.5)) if name in sizes}
        for _ in range(_LEFT + sum(sizes.values()) - width):
            sizes[max(shares, key=lambda name: sizes[name] / shares[name])] -= 1
        self._rivals = {"weapon": list(ship.design.guns), "target": list(draft.fight.ships) if draft else []}
        """For a column of names, those from which a shortened one must still differ."""
        self.at, x = {}, _LEFT
        for name, size in sizes.items():
            if size:
                self.at[name] = x, size
            x += size

    def put(self, row: Canvas, name: str, text: str, style: str) -> None:
        if name in self.at:
            x, size = self.at[name]
            if name in _FIGURES:
                row.right(x + size - 1, 0, text, style)
            else:
                row.text(x, 0, short_name(text, size - 1, self._rivals.get(name, ())), style)

    def draw_heads(self, row: Canvas) -> None:
        for name in self.at:
            self.put(row, name, "bonus" if name == "aim" else name, "dim")


def _damage_text(gun: Gun) -> str:
    weapon = gun.weapon
    return "EMP" if weapon.disables else terms.dice(weapon.damage) if weapon.damage.count else "grab"


def draw_gun(row: Canvas, columns: Columns, ship: Ship, gun: Gun, back: str) -> None:
    """Draw the columns of a weapon that do not depend on a target."""
    ammo, fault = ship.ammo(gun.system), short_words.fault_of(ship, gun.system)
    tone = "bad" if fault else "bright bold" if back else "text"
    columns.put(row, "weapon", gun.system, tone + back)
    columns.put(row, "mount", gun.fitting.mount, "dim" + back)
    columns.put(row, "damage", _damage_text(gun), "dim" + back)
    columns.put(
        row,
        "ammo",
        "" if ammo is None else str(ammo),
        ("text" if ammo else "bad") + back,
    )
    columns.put(row, "aim", terms.signed(gun.weapon.to_hit), "text" + back)
    if ship.rules.stations:
        columns.put(row, "wants", wants.short_want(about_plan.stations_of(ship)[gun.system]), "good" + back)
    columns.put(row, "range", gun.weapon.range, "text" + back)
    columns.put(
        row,
        "state",
        f"✗ {fault}" if fault else "empty" if ammo == 0 else "ready",
        ("bad" if fault or ammo == 0 else "good") + back,
    )


def draw_planned(row: Canvas, columns: Columns, draft: Draft, gun: Gun, back: str) -> None:
    """Draw what the plan on the table does with a weapon."""
    job, code = draft.plan.job(gun.system), draft.rules.closed.get(gun.system)
    if job is None:
        columns.put(row, "shot", short_words.briefly(code) or "idle", ("warn" if code else "dim") + back)
        return
    odds = draft.odds.jobs[gun.system]
    row.text(3, 0, "●", "accent" + back)
    if job.card:
        card = f"{terms.card(job.card.face)} +{odds.worth}{'✓' if odds.wanted else ''}"
        columns.put(row, "card", card, ("good bold" if odds.wanted else "bright") + back)
    columns.put(row, "target", job.target, "enemy" + back)
    wasted = odds.gun and odds.gun.reason
    columns.put(row, "shot", plan.figures(job, odds), ("warn" if wasted else "bright bold") + back)


def planned_lines(draft: Draft, system: str) -> list[Line]:
    """Describe the shot that the plan on the table takes with a weapon, if it takes one."""
    job = draft.plan.job(system)
    gun = draft.odds.jobs[system].gun if job else None
    if not (job and gun and gun.modifiers and gun.defence):
        return []
    return [
        [(f"{draft.odds.jobs[system].who} fires {plan.task(job)}: {threats.shot(gun)}.", "bright bold")],
        _roll_line(f"d20{sum(gun.modifiers.values()):+}", gun.modifiers),
        _roll_line(f"AC {sum(gun.defence.values())}", gun.defence),
    ]


def part_lines(ship: Ship, fitting: Fitting) -> list[Line]:
    part = fitting.part
    size = terms.count(ship.design.width(part), "slot")
    mount = f", {fitting.mount}" if part.weapon else ""
    facts = f"{size}{mount}: {abilities.part(part)}."
    lines: list[Line] = [[(f"{terms.capital(part.name)}, ", "bright bold"), (facts, "text")]]
    if bargain := wants.part_bargain(ship.rules, part):
        lines.append([(bargain, "good")])
    if part.weapon and fitting.mount == "fixed":
        lines.append(
            [(f"Fires only with advantage, for {ship.rules.turns.fixed_damage:+} a damage die.", "dim")]
        )
    elif part.weapon:
        lines.append([(f"Without advantage it is at {ship.rules.turns.no_advantage:+} to hit.", "dim")])
    return lines + ([[(part.text, "dim")]] if part.text else [])


def _roll_line(head: str, modifiers: dict[str, int]) -> Line:
    return [(head, "bright bold"), (f" {terms.modifiers(modifiers)}", "dim")]
