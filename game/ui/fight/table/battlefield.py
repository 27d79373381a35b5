"""The ships above the table: the player's and its allies on the left, and a lane for each enemy."""

import re
from collections import Counter
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from game.rules.abilities import Talent
from game.rules.cards import Card
from game.rules.fight.plan_odds import PlanOdds, ShipOdds
from game.rules.fight.state import Combatant, Fight
from game.rules.queries import about_fight
from game.rules.queries.turn_forecast import TurnForecast
from game.ui.art.card_art import BACK, small_card
from game.ui.art.terrain import draw_terrain
from game.ui.fight import short_words
from game.ui.fight.picture.placed_ship import PlacedShip, draw_placed_ship, sprite_for
from game.ui.fight.table import captions
from game.ui.fight.table.field_notes import field_notes
from game.ui.fight.table.intent_lines import intent_lines, stop_chance
from game.ui.fight.table.threat_lines import threat_lines
from game.ui.kit.canvas import Canvas, Line, Span, line_width, width_of, wrap
from game.ui.kit.layout import FILL, inset, share_out, split_columns, split_rows
from game.ui.kit.scroll import first_shown
from game.ui.kit.text_fit import packed, spaced
from game.words import terms, threats
from game.words.terms import percent

_WORTH_TELLING = 0.005
_LEAST_WORDS = 33
_MOST_WORDS = 70
_TALLEST_LANE = 12
_WIDEST_SIGN = 4
_SHORTEST_NAME = 8
_BOSS_LANE = 4
_PIERCES = re.compile(r"\d!")


@dataclass
class Field:
    """What the upper half of the screen shows."""

    fight: Fight
    names: list[str]
    """The other ships that have a place, which keep it while the round plays out."""
    odds: PlanOdds | None = None
    target: str = ""
    """The enemy that the place under the cursor is turned on."""
    lit: str = ""
    """The ship that is acting."""
    late: str = ""
    """Who is known to join the fight later, and when."""
    laid: tuple[Card, ...] = ()
    inspect_key: str = ""
    turn: TurnForecast | None = None
    """In a one-card fight, this stands in for `odds`; below, the fight from which its losses are counted."""
    since: Fight | None = None
    legend: dict[str, str] = field(default_factory=dict)
    """The signs that the lanes have had to use in place of words, each with its meaning."""

    def ships(self, side: str) -> list[Combatant]:
        found = [self.fight.ships[name] for name in self.names if name in self.fight.ships]
        return [ship for ship in found if ship.side == side]

    def odds_of(self, ship: Combatant) -> ShipOdds | None:
        return self.odds.ships.get(ship.name) if self.odds else None

    def acts_first(self, ship: Combatant) -> bool | None:
        """Say whether an enemy acts before the player, or return None if that is not known or is past."""
        if self.turn:
            return self.turn.ships[ship.name].first if ship.name in self.turn.ships else None
        odds = self.odds_of(ship)
        known = odds and self.odds and self.odds.range and not odds.guessed and ship.side == "enemy"
        return odds.first if odds and known else None

    def doings(self, ship: Combatant, width: int, rows: int) -> list[Line]:
        """Tell what another ship means to do or, in a one-card fight, what it can do."""
        if not self.fight.rules.stations:
            return threat_lines(ship, self.turn.ships.get(ship.name) if self.turn else None, width, rows)
        lines = intent_lines(self.fight, ship, self.odds_of(ship), width, rows)
        if any(_PIERCES.search(text) for line in lines for text, _ in line):
            self.legend = {"!": "past shields", **self.legend}
        return lines


def _loss(scene: Field, ship: Combatant) -> list[Span]:
    """Give the hull that a ship has lost in the round just played, or in the one that is playing."""
    lost = ship.lost + ship.lost_before if scene.odds else ship.lost
    fresh = ship.lost > 0
    if not scene.fight.rules.stations and scene.since and ship.name in scene.since.ships:
        lost, fresh = scene.since.ships[ship.name].hull - ship.hull, bool(scene.lit)
    return [(f"-{lost}", "bad bold reverse" if fresh else "bad")] if lost > 0 else []


class _Condition(NamedTuple):
    words: str
    sign: str
    meaning: str
    """That of the sign's first character."""
    style: str


def _times(share: int) -> str:
    return "×" + f"{share / 100:g}".removeprefix("0")


def _conditions(scene: Field, ship: Combatant) -> list[_Condition]:
    own, odds, goal = scene.fight.player, scene.odds_of(ship), scene.fight.goal
    shields, out = odds.shields if odds else ship.shielding, [*ship.faults, *ship.disabled]
    evades = ship.evading == own.name and not scene.fight.rules.stations
    broken = f"✗ {out[0]}" if len(out) == 1 else f"✗ {len(out)} systems"
    share = about_fight.damage_share(ship)
    facts = [
        (share != 100, _Condition(f"takes {share}%", _times(share), "your damage", "warn bold reverse")),
        (shields, _Condition(f"shields {shields}", f"◈{shields}", "its shields", "shield")),
        (goal.target == ship.name, _Condition(f"★ {goal.kind}", "★", "goal", "accent")),
        (ship.held, _Condition("held", "held", "", "emp")),
        (evades, _Condition("evades you", "evades", "", "warn")),
        (ship.lead, _Condition(f"lead {ship.lead}", f"»{ship.lead}", "its lead", "warn")),
        (ship.name in own.locks, _Condition("locked", "◎", "your lock", "player")),
        (out, _Condition(broken, f"✗{len(out)}", "foe's systems out", "warn")),
    ]
    gained = [_Condition(talent.name, talent.name, "", "warn") for talent in threats.statuses(ship)]
    return [condition for holds, condition in facts if holds] + gained


def _outlook(scene: Field, ship: Combatant) -> list[Span]:
    """Give the chances that the plan stops a ship's intent, and that it puts the ship out."""
    odds, found = scene.odds_of(ship), list[Span]()
    if scene.turn and (threat := scene.turn.ships.get(ship.name)) and threat.out >= _WORTH_TELLING:
        return [(f"{'take' if threat.captured else 'kill'} {percent(threat.out)}", "good bold")]
    if odds is None or ship.side != "enemy":
        return []
    stop = 0.0 if odds.foiled or odds.guessed else stop_chance(ship, odds)
    if stop >= _WORTH_TELLING and percent(stop) != percent(odds.out):
        found.append((f"stop {percent(stop)}", "good"))
    ends = sorted(threats.endings(ship, odds).items(), key=lambda end: end[1])
    return found + [(f"{verb} {percent(p)}", "good bold") for verb, p in ends if p >= _WORTH_TELLING]


def _hull(ship: Combatant, gauge: int) -> Line:
    full = ceil(gauge * ship.hull / ship.max_hull)
    hull: Line = [(" " + "■" * full, short_words.hull_tone(ship)), ("□" * (gauge - full), "line")]
    hull.append((f"{' ' if gauge else ''}{ship.hull}", "bright bold"))
    return [*hull, (f" {captions.section_signs(ship)}", "accent")] if ship.design.phases else hull


def _draw_headline(row: Canvas, scene: Field, ship: Combatant, chances: list[Span]) -> None:
    """Draw a ship's turn, card, name, hull and conditions, and its chances against the right edge.

    As room runs out, the conditions become signs, then the gauge goes, then some words of the name,
    and then the first of the chances.
    """
    if ship.status != "fighting":
        name = short_words.ship_name(scene.fight, ship.name, row.width - len(ship.status) - 3)
        row.spans(2, 0, [(name, "dim"), (f" {ship.status}", "dim italic")])
        return
    roomy = row.width >= 60
    if (ahead := scene.acts_first(ship)) is not None:
        row.text(0, 0, *(("▼", "bad bold") if ahead else ("▲", "good bold")))
        scene.legend |= {"▼": "foe acts first"} if ahead else {"▲": "you act first"}
    row.text(1, 0, *(small_card(ship.card) if ship.card else BACK if ship.face_down else ("   ", "text")))
    room = row.width - 6 - min(width_of(ship.name), _SHORTEST_NAME) - line_width(_hull(ship, 0))
    tails = [spaced(chances[n:], " ") for n in range(len(chances))]
    tail = next((each for each in tails if line_width(each) <= room), [])
    end, conditions = row.width - line_width(tail), _conditions(scene, ship)
    row.spans(end, 0, tail)
    first = 1 + min(width_of(conditions[0].sign), _WIDEST_SIGN) if conditions else 0
    gauges = (8, 4, 0) if roomy else (4, 0) if end >= 28 else (0,)
    hulls = [_hull(ship, gauge) for gauge in gauges]
    hull = next(
        (each for each in hulls if 6 + width_of(ship.name) + line_width(each) + first <= end), hulls[-1]
    )
    name = short_words.whole_ship_name(scene.fight, ship.name, end - 6 - line_width(hull) - first)
    name = name or short_words.ship_name(scene.fight, ship.name, max(4, end - 6 - line_width(hull)))
    picked = " reverse" if ship.name in (scene.target, scene.lit) else ""
    x = row.spans(5, 0, [(name, f"{short_words.paint(scene.fight, ship)} bold{picked}"), *hull])
    loss = _loss(scene, ship)
    worded = x + sum(1 + width_of(each.words) for each in conditions) + line_width(loss) + len(loss) < end
    spans = [(each.words if worded else each.sign, each.style) for each in conditions]
    meanings = {} if worded else {each.sign: each.meaning for each in conditions}
    for text, style in (*spans[:1], *loss, *spans[1:], *([(f"AC {ship.ac}", "dim")] if roomy else [])):
        if x + 1 + width_of(text) < end:
            x = row.text(x + 1, 0, text, style)
            if meanings.get(text):
                scene.legend = {text[0]: meanings[text], **scene.legend}


def _draw_words(words: Canvas, scene: Field, ship: Combatant, width: int) -> None:
    """Draw a ship's headline across the canvas, and its intent below that within a width."""
    rows = words.height - 1
    if ship.status != "fighting":
        _draw_headline(words, scene, ship, [])
    elif rows == 0:
        longest = max(width_of(foe.name) + line_width(_hull(foe, 0)) for foe in scene.ships("enemy"))
        head, rest = split_columns(words, min(max(30, longest + 10), words.width * 3 // 5), FILL)
        _draw_headline(head, scene, ship, [])
        rest.write(0, 0, scene.doings(ship, rest.width, 1))
    else:
        _draw_headline(words, scene, ship, _outlook(scene, ship))
        words.tint(4, 0, words.width - 4, "enemy/14")
        words.write(0, 1, scene.doings(ship, width, rows))


def _is_alike(ship: Combatant, other: Combatant) -> bool:
    return ship.design.name == other.design.name


def _draw_lanes(canvas: Canvas, scene: Field, origin: tuple[int, int]) -> dict[str, PlacedShip]:
    """Give each enemy a lane, with its words facing the player. Too many scroll with the target."""
    foes, placed = scene.ships("enemy"), {}
    if len(foes) > canvas.height:
        at = next((n for n, foe in enumerate(foes) if foe.name in (scene.target, scene.lit)), 0)
        canvas, more = split_rows(canvas, FILL, 1)
        top = first_shown(at, canvas.height, len(foes))
        more.text(2, 0, f"… and {len(foes) - canvas.height} more, which the forecast counts", "warn")
        more.hot(0, 0, more.width, 1, "inspect")
        foes = foes[top : top + canvas.height]
    if not foes:
        return {}
    heights = share_out(min(canvas.height, _TALLEST_LANE * len(foes)), [FILL] * len(foes))[::-1]
    heights = heights if heights[-1] > 1 else [1] * len(foes)
    widest = canvas.width - _LEAST_WORDS - 2 if heights[-1] > 3 else 11 if heights[0] > 2 else 8
    # Ships of one model are drawn alike, even where their lanes differ by a row.
    rows = [min(n for other, n in zip(foes, heights, strict=True) if _is_alike(foe, other)) for foe in foes]
    arts = [sprite_for(scene.fight, foe, widest, n - (n > 5)) for foe, n in zip(foes, rows, strict=True)]
    column = max(art.width for art in arts)
    width = min(_MOST_WORDS, canvas.width - column - 3)
    left, y = canvas.width - column - 3 - width, (canvas.height - sum(heights)) // 2
    draw_terrain(canvas.part(0, 0, left - 1, canvas.height), scene.fight.terrain)
    # If every lane has a row to spare, each headline is above its ship, and so at its full width.
    over = 1 if all(n > max(5, art.height) for n, art in zip(rows, arts, strict=True)) else 0
    for foe, art, height in zip(foes, arts, heights, strict=True):
        start = y + max(0, height - art.height - 1) // 2 if over else y
        here = PlacedShip(art, canvas.width - 1 - column + (column - art.width) // 2, start + over, True)
        draw_placed_ship(canvas, foe, here)
        words = canvas.part(left, start, canvas.width - 1 - left if over else width, y + height - start)
        _draw_words(words, scene, foe, width)
        canvas.hot(left, y, canvas.width - left, height, f"ship {foe.name}")
        placed[foe.name] = PlacedShip(art, here.x + origin[0], here.y + origin[1], True)
        y += height
    return placed


def _status(talent: Talent, times: int, width: int, rows: int) -> str:
    """Name a status, with what it does if that fits on a line of its own."""
    name = talent.name + (f" ×{times}" if times > 1 else "")
    full = f"{name}: {threats.rule_text(talent).rstrip('.')}"
    return full if rows > 1 and width_of(full) <= width else name


def _state(scene: Field, width: int, rows: int) -> list[Line]:
    """Lay out the player's defences and whatever is wrong, in the fullest words that fit."""
    own, odds = scene.turn.ship if scene.turn else scene.fight.player, scene.odds
    shields, out = odds.shields if odds else own.shielding, list(dict.fromkeys([*own.faults, *own.disabled]))
    statuses = Counter(threats.own_statuses(scene.fight, own))
    facts = [
        (True, f"AC {odds.ac if odds and odds.range else own.ac}", "text"),
        (shields, f"shields {shields}", "shield bold"),
        *((True, _status(each, times, width, rows), "warn bold") for each, times in statuses.items()),
        *((True, f"no {change.name}", "warn") for change in own.changes if not change.gained),
        (own.held, "held", "emp bold"),
        (own.lead, f"lead {own.lead} of {own.rules.turns.lead_to_escape}", "warn"),
        (own.wounds, terms.count(own.wounds, "wound"), "warn"),
        (own.fumbled or own.distraction, "aim spoilt", "warn"),
        (own.ambushed, "ambushed", "warn"),
    ]
    spans = [(text, style) for holds, text, style in facts if holds]
    broken = [(f"✗ {short_words.short_name(system, width - 2, out)}", "bad") for system in out]
    if len(lines := packed([*spans, *broken], width)) <= rows or len(out) < 2:
        return lines
    return packed([*spans, (f"✗ {len(out)} systems", "bad")], width)


def _legend(scene: Field, width: int) -> list[Line]:
    """Explain the signs in the lanes, with those of the order of turns last."""
    return packed([(f"{sign} {meaning}", "dim") for sign, meaning in scene.legend.items()], width)


def _draw_own(canvas: Canvas, scene: Field) -> dict[str, PlacedShip]:
    own, allies = scene.fight.player, scene.ships("player")
    width, each = canvas.width - 2, 2 if canvas.height - 2 * len(allies) >= 5 else 1
    canvas, friends = split_rows(canvas, FILL, min(len(allies) * each, max(0, canvas.height - 4)))
    state = _state(scene, width, max(1, canvas.height - 5))[: max(1, canvas.height - 3)]
    art = sprite_for(scene.fight, own, width + 1, canvas.height - 2 - len(state))
    # The legend never shrinks the picture. A sign that stands in place of words may take the name's row.
    spare, legend = canvas.height - 2 - len(state) - art.height, _legend(scene, width)
    named = len(legend) <= spare or len(scene.legend.keys() - {"▲", "▼"}) <= spare
    state += legend[: max(0, spare if named else spare + 1)]
    y = max(0, (canvas.height - art.height - 2 - len(state)) // 2) if named else -1
    name = short_words.short_name(own.name, width)
    canvas.text(1, y, name, "player bold" + (" reverse" if scene.lit == own.name else ""))
    placed = {own.name: PlacedShip(art, min(1, canvas.width - 1 - art.width), y + 1, False)}
    draw_placed_ship(canvas, own, placed[own.name])
    y += 1 + art.height
    figure = spaced([(f" {max(0, own.hull)}/{own.max_hull}", "bright bold"), *_loss(scene, own)], " ")
    x = canvas.bar(
        1, y, min(24, width - line_width(figure)), own.hull, own.max_hull, short_words.hull_tone(own)
    )
    canvas.spans(x, y, figure)
    inset(canvas, right=1).write(1, y + 1, state)
    canvas.hot(0, 0, canvas.width, canvas.height, f"ship {own.name}")
    for n, ally in enumerate(allies[: friends.height // each]):
        row = friends.part(0, n * each, friends.width - 1, each)
        _draw_headline(row, scene, ally, [])
        if each > 1 and ally.status == "fighting":
            row.write(1, 1, scene.doings(ally, row.width - 1, 1))
        row.hot(0, 0, row.width, each, f"ship {ally.name}")
        icon = sprite_for(scene.fight, ally, 0, 0)
        placed[ally.name] = PlacedShip(icon, row.width - icon.width, canvas.height + n * each, False)
    return placed


def least_rows(fight: Fight) -> int:
    """Return the rows in which every enemy has two, up to four of them, with one over for notes."""
    return min(9, max(6, 2 * len(fight.foes(fight.player)) + 1))


def draw_field(canvas: Canvas, scene: Field) -> dict[str, PlacedShip]:
    """Draw it all, and return where each ship is. A click on one sends `ship NAME`."""
    count = len(scene.ships("enemy"))
    if canvas.width >= 130 and canvas.height >= 13:
        zone = 47 if count < 4 else 30
    else:
        zone = 19 if canvas.width < 100 and canvas.height < 3 * count else max(23, min(30, canvas.width // 4))
    own, lanes = split_columns(canvas, zone, FILL)
    # An enemy's rules come before the third row of its lane.
    rules = [*captions.rule_notes(scene.fight), *captions.trait_notes(scene.fight).values()]
    told = max(1, bool(scene.late) + sum(len(wrap(note, lanes.width - 2)) for note in rules))
    each = 3 if lanes.height >= 3 * count + told else 2 if lanes.height > 2 * count else 1
    lone = scene.ships("enemy")[0] if count == 1 and scene.fight.round > 1 else None
    if lone and lone.design.phases and "new_section" not in lone.tags:
        # A lone boss has its picture once its rules have had a round to be read.
        each = max(each, min(_BOSS_LANE, lanes.height - _BOSS_LANE))
    spare = max(1 if each == 1 else 0, lanes.height - each * count)
    notes = field_notes(scene.fight, scene.late, scene.laid, scene.inspect_key, lanes.width - 2, spare)
    lanes, below = split_rows(lanes, FILL, len(notes))
    inset(below, left=1).write(0, 0, notes)
    below.hot(0, 0, below.width, below.height, "inspect")
    foes = _draw_lanes(lanes, scene, (zone, 0))
    return {**_draw_own(own, scene), **foes}
