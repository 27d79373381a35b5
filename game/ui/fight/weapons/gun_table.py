"""The lines of the weapons screen, and the words under them."""

from collections.abc import Iterable

from game.rules.choice import Choice, Verb
from game.rules.design import Gun
from game.rules.fight import forecast
from game.rules.game_state import View
from game.rules.parts import Fitting
from game.rules.queries import about_plan
from game.rules.ship import Ship
from game.ui.fight import short_words
from game.ui.fight.draft import Draft
from game.ui.fight.named_choices import END, ORDERS
from game.ui.fight.short_words import short_name
from game.ui.fight.weapons.action_rows import ActionRow, ActionRows
from game.ui.kit.canvas import Canvas, Line, Span, width_of
from game.words import abilities, choices, odds_lines, plan, terms, threats, wants
from game.words.terms import percent

_LEFT = 5
_FIGURES = ("hit", "kill", "deal", "ammo", "aim")


class Columns:
    """The start and width of each column of the table. A narrow table leaves some out."""

    def __init__(self, width: int, ship: Ship, actions: ActionRows | None, draft: Draft | None) -> None:
        roomy = width >= 68

        def need(names: Iterable[str], least: int) -> int:
            return max([least, *(min(28, width_of(name) + 2) for name in names)])

        sizes = {"weapon": need(ship.design.guns, 14), "mount": 7 if roomy else 0, "damage": 7, "ammo": 5}
        if actions:
            sizes |= {
                "damage": 7 if roomy else 0,
                "ammo": 5 if roomy else 0,
                "gunner": need(actions.ship.idle, 8),
            }
            sizes["target"] = need((name + " " for entry in actions.all for name in entry.targets), 9)
            sizes |= {"hit": 5, "kill": 5, "deal": 5 if roomy else 0}
        elif draft:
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
        shares = {
            name: share for name, share in (("weapon", 3), ("gunner", 2), ("target", 2.5)) if name in sizes
        }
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


def draw_gun(row: Canvas, columns: Columns, ship: Ship, gun: Gun, back: str, closed: bool = False) -> None:
    """Draw the columns of a weapon that do not depend on a target."""
    ammo, fault = ship.ammo(gun.system), short_words.fault_of(ship, gun.system)
    tone = "bad" if fault else "dim" if closed else "bright bold" if back else "text"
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


def draw_action(row: Canvas, columns: Columns, actions: ActionRows, entry: ActionRow, back: str) -> None:
    choice, ship = entry.choice, actions.ship
    reason, odds = actions.reason(choice), actions.odds(choice)
    row.text(3, 0, "●" if choice in actions.plan else "", "accent" + back)
    if choice.verb == Verb.FIRE:
        draw_gun(row, columns, ship, ship.design.guns[choice.what], back, bool(reason))
    else:
        tone = "dim" if reason else "bright bold" if back else "text"
        row.text(_LEFT, 0, f"{choice.verb} {choice.what}", tone + back, columns.at["gunner"][0] - _LEFT - 1)
    if reason and not any(actions.odds(choice._replace(target=name)) for name in entry.targets):
        row.spans(columns.at["gunner"][0], 0, [(f"✗ {short_words.briefly(reason)}", "warn" + back)])
        return
    columns.put(row, "gunner", choice.who, "player" + back)
    x, size = columns.at["target"]
    if entry.targets:
        name = short_name(choice.target or "hidden", size - 2, entry.targets)
        arrows = "‹›" if back and len(entry.targets) > 1 else "  "
        row.spans(
            x - 1, 0, [(arrows[0], "key bold" + back), (name, "enemy" + back), (arrows[1], "key bold" + back)]
        )
    if back:
        row.hot(x - 1, 0, size, 1, "right")
        row.hot(columns.at["gunner"][0], 0, columns.at["gunner"][1] - 1, 1, "gunner")
    if reason:
        row.spans(x + size, 0, [(short_words.briefly(reason), "warn" + back)])
    elif isinstance(odds, forecast.ShotOdds):
        tone = "good" if odds.hit >= 0.6 else "bright" if odds.hit >= 0.3 else "warn"
        columns.put(row, "hit", percent(odds.hit), f"{tone} bold{back}")
        if odds.dice.count:
            columns.put(row, "kill", percent(odds.kill) if odds.kill else "-", "text" + back)
            columns.put(row, "deal", short_words.amount(odds.damage), "text" + back)
        elif odds.grab is not None:
            words = f"{percent(odds.grab):>4} {'take' if odds.captures else 'hold'}"
            row.text(columns.at["kill"][0], 0, words, "emp" + back)
    elif isinstance(odds, forecast.CheckOdds):
        columns.put(row, "hit", percent(odds.chance), "bright bold" + back)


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


def action_lines(view: View, actions: ActionRows, choice: Choice) -> list[Line]:
    """Describe a row's choice: its odds, and the modifiers that make them."""
    if choice == END:
        return [[(f"{terms.count(len(actions.ship.idle), 'slot action')} will go unused.", "text")]]
    if choice == ORDERS:
        plan = [terms.capital(odds_lines.order(order)) for order in actions.plan]
        return [[(". ".join(plan or ["Nothing is worth doing"]) + ".", "text")]]
    reason, odds = actions.reason(choice), actions.odds(choice)
    gun = actions.ship.design.guns.get(choice.what) if choice.verb == Verb.FIRE else None
    if reason:
        why: Span = (choices.reason(view, choice, reason), "warn")
        return [[why], *(part_lines(actions.ship, gun.fitting) if gun else [])]
    lines: list[Line] = [[(terms.capital(choices.summary(view, choice, odds)) + ".", "text")]]
    if isinstance(odds, forecast.ShotOdds) and gun:
        lines.append(_roll_line(f"d20{sum(odds.modifiers.values()):+}", odds.modifiers))
        lines.append(_roll_line(f"AC {sum(odds.defence.values())}", odds.defence))
        ammo = actions.ship.ammo(gun.system)
        lines += [[(f"{terms.count(ammo, 'shot')} left.", "dim")]] if ammo else []
        lines += part_lines(actions.ship, gun.fitting)
    elif isinstance(odds, forecast.CheckOdds):
        lines.append(
            _roll_line(f"d{odds.die}{sum(odds.modifiers.values()):+} needs {odds.difficulty}", odds.modifiers)
        )
    return lines


def draw_targets(canvas: Canvas, actions: ActionRows, entry: ActionRow) -> None:
    """Draw the odds of a row's weapon and gunner against each enemy."""
    names = min(20, max(width_of(name) for name in entry.targets))
    for y, name in enumerate(entry.targets):
        choice = entry.choice._replace(target=name)
        odds, reason = actions.odds(choice), actions.reason(choice) or ""
        canvas.text(0, y, "►" if name == entry.choice.target else "", "accent")
        canvas.text(2, y, short_name(name, names, entry.targets), "enemy")
        if isinstance(odds, forecast.ShotOdds):
            canvas.spans(
                canvas.bar(names + 3, y, 10, odds.hit, 1), y, [(f" {short_words.chances(odds)}", "text")]
            )
        else:
            canvas.spans(names + 3, y, [(short_words.briefly(reason), "dim")])
        canvas.hot(0, y, canvas.width, 1, f"target {y}")
