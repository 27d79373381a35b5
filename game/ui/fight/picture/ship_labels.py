"""The few words and signs that stand beside a ship."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from game.rules.fight.state import Combatant
from game.ui.art.card_art import BACK, small_card
from game.ui.fight.picture.fight_scene import Scene
from game.ui.fight.short_words import briefly, hull_tone, paint, ship_name
from game.ui.kit.canvas import Canvas, Line, Span, width_of
from game.ui.kit.text_fit import packed, shorten
from game.words import terms


def card_sign(ship: Combatant) -> Span:
    """Return a ship's card or, before it has one, its speed."""
    return (
        small_card(ship.card) if ship.card else BACK if ship.face_down else (f"{ship.velocity:>2}›", "text")
    )


def _advantage_sign(scene: Scene, ship: Combatant) -> Span:
    own = scene.own
    if ship.side == own.side or not (ship.card and own.card):
        return " ", "text"
    return ("▲", "good bold") if own.has_advantage(ship) else ("▼", "bad bold")


def draw_headline(row: Canvas, scene: Scene, ship: Combatant) -> None:
    """Draw a row with a ship's advantage, card, name and hull."""
    if ship.status != "fighting":
        start = row.right(row.width, 0, ship.status, "dim italic")
        row.text(5, 0, ship_name(scene.fight, ship.name, start - 6), "dim")
        return
    gauge = 4 if row.width < 32 else 8
    x = row.spans(0, 0, [_advantage_sign(scene, ship), card_sign(ship), (" ", "text")])
    style = f"{paint(scene.fight, ship)} bold" + (" reverse" if ship.name in scene.targets else "")
    figure = f" {ship.hull:>2}"
    end = row.width - len(figure) - gauge
    row.text(x, 0, ship_name(scene.fight, ship.name, end - x - 1), style)
    full = ceil(gauge * ship.hull / ship.max_hull)
    row.spans(end, 0, [("■" * full, hull_tone(ship)), ("□" * (gauge - full), "line"), (figure, "bright")])


def chased_ship(scene: Scene, ship: Combatant) -> str:
    """Name the ship that this one is after, unless that is the player's or has left the fight."""
    name = ship.aim or next(iter(ship.locks), "")
    prey = scene.fight.ships.get(name)
    return name if prey and prey.status == "fighting" and name != scene.own.name else ""


def conditions(scene: Scene, ship: Combatant, brief: bool = False) -> list[Span]:
    """List a ship's wounds, locks and other conditions, in words or, if `brief`, in signs."""
    own, goal = scene.own, scene.fight.goal
    lead = f"{ship.lead}/{ship.rules.turns.lead_to_escape}"
    out = len({*ship.faults, *ship.disabled})
    other = ship is not own
    prey = other and chased_ship(scene, ship)
    sooner = ship.amount("initiative") if ship.card else 0
    facts = [
        (goal.target == ship.name, "★", f"★ {goal.kind}", "accent"),
        (ship.lead, f"»{ship.lead}", f"» lead {lead}", "warn"),
        (ship.held, "held", "held", "emp"),
        (ship.name in own.locks, "◎", "◎ locked", "player"),
        (own.name in ship.locks, "!◎", "locks you", "bad"),
        (other and ship.shielding, f"◈{ship.shielding}", f"◈ shields {ship.shielding}", "shield"),
        (ship.wounds, f"✚{ship.wounds}", terms.count(ship.wounds, "wound"), "warn"),
        (other and out, f"✗{out}", f"✗ {out} out", "warn"),
        (
            prey,
            f"→{shorten(prey or '', 8)}",
            f"→ {shorten(prey or '', 14)}",
            "ally" if ship.side == "enemy" else "dim",
        ),
        (ship.hidden, "hid", "hidden", "dim"),
        (not other and ship.shaken, "", "shaken", "warn"),
        (not other and ship.fumbled, "", "aim spoilt", "warn"),
        (not other and ship.distraction, "", "distracted", "warn"),
        (ship.ambushed, "", "ambushed", "warn"),
        (other and sooner > 0, f"↑{sooner}", f"↑ acts {sooner} ranks sooner", "warn"),
    ]
    return [
        (sign if brief else words, style)
        for holds, sign, words, style in facts
        if holds and (sign or not brief)
    ]


def _guns(ship: Combatant, systems: Iterable[str], width: int) -> str:
    """Name some weapons, with a count in place of those that do not fit the width."""
    counts = Counter(ship.design.guns[system].fitting.part.name for system in systems)
    names = [name + (f" x{n}" if n > 1 else "") for name, n in counts.items()]
    for shown in range(len(names), 0, -1):
        rest = sum(list(counts.values())[shown:])
        if width_of(text := ", ".join(names[:shown]) + (f" +{rest}" if rest else "")) <= width:
            return text
    return terms.count(counts.total(), "weapon") if counts.total() > 1 else ", ".join(names)


def _armament(ship: Combatant, width: int) -> str:
    """Name a ship's weapons that are known and could fire."""
    known = [gun for gun in ship.design.guns.values() if not gun.fitting.presumed]
    ready = [gun.system for gun in known if ship.works(gun.system) and ship.ammo(gun.system) != 0]
    if ready:
        return _guns(ship, ready, width)
    if not (ship.scanned or ship.side == "player"):
        return "other guns unknown" if known else "guns unknown"
    return "nothing to fire" if known else "unarmed"


def intent(scene: Scene, ship: Combatant, width: int) -> Line:
    """Say what a ship is about to do to the player or, until that is known, what it is armed with."""
    threat = scene.threats.get(ship.name)
    if threat and threat.guns:
        if ship.design.guns[threat.guns[0]].fitting.presumed:
            return [("may fire", "bad"), (": guns unknown", "dim")]
        return [("aims ", "bad"), (_guns(ship, threat.guns, width - 5), "text")]
    if threat:
        unsure = not (ship.scanned or threat.reason in ("out_of_range", "no_crew"))
        reason = briefly(threat.reason) + ("?" if unsure else "")
        if len(f"no shot: {reason}") > width:
            return [(reason, "good")]
        return [("no shot", "good"), (f": {reason}", "dim")]
    if ship.acted:
        return [("has acted", "dim")]
    return [(_armament(ship, width), "dim")]


def stats_line(ship: Combatant, width: int) -> Line:
    """Return one line with a ship's range once it has played, its AC, temperament and speed."""
    pace = f"{ship.velocity}›" if ship.card or ship.face_down else ship.pace
    facts = [(words, "dim") for words in (f"AC {ship.ac}", ship.design.temperament.name, pace)]
    return packed(([(ship.range, "text")] if ship.card else []) + facts, width)[0]


def defences(ship: Combatant) -> list[Span]:
    full = max(ship.design.shields, ship.shielding)
    return [(f"AC {ship.ac}", "text"), *([(f"◈ shields {ship.shielding}/{full}", "shield")] if full else [])]


def own_lines(scene: Scene, facts: list[Span], width: int, rows: int) -> list[Line]:
    """Lay out `facts` and the state of the player's ship, in the fullest words that fit."""
    own = scene.own
    states = {**dict.fromkeys(own.disabled, "disabled"), **own.faults}
    kept = " ".join(small_card(card)[0].replace(" ", "") for card in own.sleeve)
    sleeve = [(f"sleeve {kept}", "player")] if kept else []
    wordings = [
        [(f"✗ {system} {state}", "bad") for system, state in states.items()],
        [(f"✗ {system}", "bad") for system in states],
        [(f"✗ {len(states)} out", "bad")] if states else [],
    ]
    for out in wordings:
        lines = packed([*facts, *out, *conditions(scene, own), *sleeve], width)
        if len(lines) <= rows and all(width_of(text) <= width for text, _ in out):
            break
    return lines
