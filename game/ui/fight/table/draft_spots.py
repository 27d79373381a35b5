"""What each place says while a plan is laid: what it wants and gives or, once worked, its target and odds."""

import re

from game.rules.cards import Card, highest_first
from game.rules.choice import Verb
from game.rules.design import SENSORS, SHIELDS
from game.rules.fight.plan import DAMAGE_CONTROL, HELM, Job, Plan, sets
from game.rules.fight.plan_odds import JobOdds
from game.rules.fight.state import Fight
from game.rules.queries import about_fight
from game.ui.fight.draft import Draft
from game.ui.fight.short_words import short_name, target_name
from game.ui.fight.table.spots import Spot, narrow_room
from game.ui.kit.canvas import Line, Span, width_of
from game.words import plan as plan_words
from game.words import terms, wants
from game.words.reasons import SHORT_REASONS

_ORDINALS = ("1st", "2nd", "3rd")
_TIGHT_REASONS = {
    "needs_advantage": "behind",
    "out_of_range": "too far",
    "no_helm": "no helm",
    "nothing_broken": "no need",
    "no_plate": "no plate",
    "no_sensors": "out",
    "no_engines": "out",
    "no_ammo": "empty",
    "disabled": "disabled",
    "not_fired_on": "behind",
    "scanned": "known",
    "no_crew": "no hand",
}


def ordinal(ahead: int) -> str:
    """Name the place in the order of a ship that has so many ahead of it."""
    return _ORDINALS[ahead] if ahead < len(_ORDINALS) else f"{ahead + 1}th"


def set_edge(card: Card, plan: Plan) -> Span | None:
    kind = next((kind for kind, cards in reversed(sets(plan.laid).items()) if card in cards), None)
    return (kind, "accent bold reverse") if kind else None


def short_reason(code: str, room: int) -> str:
    words = SHORT_REASONS.get(code) or _TIGHT_REASONS.get(code, code)
    return words if width_of(words) <= room else _TIGHT_REASONS.get(code, words)


def want_sign(draft: Draft, station: str) -> str:
    """Give the card that a station wants in five cells, with the helm's or the target's card filled in.

    An idle station has no target yet, so it gives the suits of all that it could take, or their lowest rank.
    """
    helm, job = draft.plan.helm, draft.plan.job(station)
    targets = [each.target for each in ([job] if job else draft.rules.jobs[station]) if each.target]
    theirs = highest_first(tuple([card for name in targets if (card := draft.fight.ships[name].card)]))
    sign = wants.short_want(draft.wants[station])
    known = {
        "=helm": helm.rank if helm else "=rank",
        "helm suit": terms.SUIT_SIGNS[helm.suit] if helm else "=suit",
        "its suit": "".join(sorted({terms.SUIT_SIGNS[card.suit] for card in theirs})) or "?",
        ">its card": f">{theirs[-1].rank[:2] if theirs else '?'}",
    }
    for unknown, filled in known.items():
        sign = sign.replace(unknown, filled)
    return sign.replace(" ", "")


def wanted_cards(draft: Draft, station: str) -> list[Card]:
    """List the cards still in the hand that a station wants."""
    found = []
    for card in draft.rules.free_cards(draft.plan):
        if job := draft.job_at(station, card):
            # A mark acts only in a plan that lays its card.
            plan = draft.plan.with_job(job) if card.marks else draft.plan
            found += [card] if draft.rules.boost(plan, job).wanted else []
    return found


def task_line(fight: Fight, job: Job, room: int) -> Line:
    """Say in a word what a job is done to."""
    if job.aim:
        return [("its " if width_of(job.aim) + 4 <= room else "", "emp"), (short_name(job.aim, room), "emp")]
    if job.target:
        return [(target_name(fight, job.target, room), "enemy")]
    if job.verb is Verb.REPAIR:
        return [(short_name(job.what or "hull", room), "text")]
    return [({Verb.SCAN: "sweep", Verb.OUTRUN: "outrun"}.get(job.verb, "raised"), "text")]


def _figures(job: Job, odds: JobOdds, room: int) -> Line:
    if odds.gun and odds.gun.reason:
        return [(short_reason(odds.gun.reason, room), "dim" if odds.gun.reason == "no_helm" else "bad bold")]
    text = plan_words.figures(job, odds)
    if "half " in text and width_of(text) > room:
        text = re.sub(r"half (\S+[+-]\S+)", r"(\1)", text).replace("half ", "") + "/2"
    if odds.jams:
        return [(text, "good bold")]
    if odds.chance is None and not (odds.gun or odds.amount or job.verb is Verb.SHIELD):
        return [("no use", "bad bold")]
    for long, short in (
        (" lock", ""),
        ("stops ", "◈ "),
        (" hull", ""),
        (", ", " "),
        (" to hit", " hit"),
        ("sure +", "+"),
    ):
        if width_of(text) > room:
            text = text.replace(long, short)
    if odds.gun and (dice := odds.gun.dice) and width_of(text) > room:
        text = f"{terms.percent(odds.gun.hit)} ~{dice.mean / (2 if odds.gun.halved else 1):.0f}"
    if width_of(text) > room:
        # Only a sign can part two figures that have no space between them.
        text = text.replace("% ~", "%~").replace("% +", "%+")
    return [(text, "shield bold" if job.verb is Verb.SHIELD else "bright bold")]


def _station(draft: Draft, station: str, room: int) -> Spot:
    plan, gun = draft.plan, draft.ship.design.guns.get(station)
    spot, want = Spot(station, family=gun.weapon.family if gun else ""), draft.wants[station]
    narrow = spot.narrow
    room = narrow_room(room) if narrow else room
    if code := draft.rules.closed.get(station):
        tone = "dim" if code in ("nothing_broken", "no_plate", "no_target") else "bad"
        spot.state, spot.lines = "closed", [[(short_reason(code, room), tone)]]
        return spot
    gives, job = wants.short_gives(want), plan.job(station)
    gives = gives if width_of(gives) <= room else gives.partition(",")[0]
    spot.want, ammo = want_sign(draft, station), None if narrow else draft.ship.ammo(station)
    stock: list[Line] = [[(f"{ammo} left", "dim")]] if ammo else []
    no_jam: Line = [("no jam", "bad bold")]
    blocked = station == SENSORS and about_fight.jam_blockers(draft.ship)
    if blocked:
        spot.want = "any"
    if job:
        odds = draft.odds.jobs[station]
        spot.state, spot.card, spot.wanted = "worked", job.card, odds.wanted and not blocked
        spot.lines = [task_line(draft.fight, job, room), _figures(job, odds, room)]
        # The beam's own figure is for its target as it stands, and the guns may soften that first.
        if odds.gun and odds.gun.grab is not None and (taken := draft.odds.ships[job.target].captured):
            spot.lines[1] = [(f"{terms.percent(taken)} take", "good bold")]
        gift = (f"✓ {gives}", "good") if odds.wanted else (f"{spot.want}: {gives}", "dim")
        left = (f", {ammo} left" if ammo and room > 17 else "", "dim")
        spot.lines.append(no_jam if blocked else [gift, left])
        spot.actions = ("target", "" if narrow else "aim")
        if job.card:
            spot.worth, spot.edge = f"+{odds.worth}", set_edge(job.card, plan)
        return spot
    usual = draft.job_at(station)
    if usual and (code := draft.rules.why_not_shot(plan, usual)):
        fitting: Line = [(short_reason(code, room), "warn")]
    elif station == SHIELDS and draft.odds.shields:
        fitting = [(f"◈ {draft.odds.shields} ", "shield"), *_faces(wanted_cards(draft, station), room - 4)]
    else:
        fitting = _faces(wanted_cards(draft, station), room)
    spot.lines, spot.actions = [no_jam] if blocked else [[(gives, "dim")], fitting, *stock], ("target",)
    if station == DAMAGE_CONTROL and usual:
        spot.lines.append(task_line(draft.fight, usual, room))
    return spot


def _faces(cards: list[Card], room: int) -> Line:
    names = [terms.card(card.face) if card.suit != "joker" else "Jkr" for card in cards]
    shown = next(n for n in range(len(names), -1, -1) if len(" ".join(names[:n])) + (n < len(names)) <= room)
    return [(" ".join(names[:shown]) + ("…" if shown < len(names) else ""), "good")]


def _helm(draft: Draft, room: int, speed_key: str) -> Spot:
    plan, odds = draft.plan, draft.odds
    speed: Line = [
        (speed_key, "key bold"),
        (f" {plan.speed}", "dim" if plan.speed == "cruise" else "warn bold"),
    ]
    spot = Spot(HELM, want="any", actions=("", "speed"))
    stuck = len(draft.rules.helm_cards) < len(draft.cards)
    if plan.helm is None or odds.range is None:
        spot.want = "some" if stuck else "any"
        spot.lines = [[("stuck", "bad bold")] if stuck else [], speed]
        return spot
    ahead = sum(each.first for name, each in odds.ships.items() if draft.fight.ships[name].side == "enemy")
    order = ("?", "warn") if odds.guessed else (ordinal(ahead), "warn" if ahead else "good")
    band = odds.range if room > 9 else odds.range.replace("medium", "med")
    spot.state, spot.card, spot.edge = "worked", plan.helm, set_edge(plan.helm, plan)
    spot.lines = [[(f"{band} ", "bright bold"), order], speed, [(f"AC {odds.ac}", "dim")]]
    return spot


def spots_of(draft: Draft, room: int, speed_key: str) -> list[Spot]:
    """Describe the helm and each station. `room` is the width of a line under a gun's card."""
    return [_helm(draft, room, speed_key), *(_station(draft, station, room) for station in draft.wants)]
