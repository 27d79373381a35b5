"""The plain plan, which Enter lays out: a high card at the helm, the guns on one enemy, and then the shields.

It works round whatever is laid already. It looks at the forecast only when the round could be the last.
"""

from collections.abc import Iterator

from game.rules.cards import Card
from game.rules.choice import Verb
from game.rules.design import ENGINES, SENSORS, SHIELDS
from game.rules.fight import checks, intents, planning, stations
from game.rules.fight.boosts import boost, satisfies, want_of
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_preview import PlanPreview, fate_of
from game.rules.fight.state import Combatant, Fight

_NEEDLESS = 0.02
"""A plan gives way to one whose chance of death is lower by more than this."""
_MOST_THREATS = 3


def _open_jobs(fight: Fight, ship: Combatant, station: str) -> list[Job]:
    return [job for job, reason in stations.jobs(fight, ship, station) if reason is None]


def marks(fight: Fight, plan: Plan) -> list[Combatant]:
    """The enemies as the guns want them: any already fired at, the goal's, and then the weakest."""
    chosen, goal = [job.target for job in plan.jobs if job.verb is Verb.FIRE], fight.goal.ship
    return sorted(
        fight.foes(fight.player), key=lambda foe: (foe.name not in chosen, foe.name != goal, foe.hull)
    )


def _shots(fight: Fight, ship: Combatant, foes: list[Combatant]) -> Iterator[Job]:
    """A shot for each gun that has one, a beam that can capture first and then the heaviest."""
    guns = sorted(ship.design.guns.values(), key=lambda gun: -(gun.weapon.damage.mean or 8))
    prize = fight.goal.target if fight.goal.kind == "capture" else ""
    later = []
    for gun in guns:
        for foe in foes:
            if intents.why_not_shot(ship, gun, foe):
                continue
            job = Job(Verb.FIRE, gun.system, foe.name)
            if gun.weapon.family == "beam":
                if not checks.capturable(ship, foe):
                    continue
                yield job
            elif foe.name != prize or not gun.weapon.damage.count:
                later.append(job)
            elif foe.hull > gun.weapon.damage.mean * 1.5 and not checks.capturable(ship, foe):
                later.append(job._replace(aim=ENGINES) if foe.works(ENGINES) else job)
            else:
                continue
            break
    yield from later


def _wishes(fight: Fight, ship: Combatant, plan: Plan) -> Iterator[Job]:
    """Jobs in the order that they are taken on."""
    foes = marks(fight, plan)
    broken = stations.repairable(ship)
    vital = [system for system in broken if system in ship.design.guns or system in (SENSORS, ENGINES)]
    if vital and (len(ship.crew) > 2 or not any(ship.works(gun) for gun in ship.design.guns)):
        yield Job(Verb.REPAIR, vital[0])
    if fight.contacts and ship.scanners and not foes:
        yield Job(Verb.SCAN)
    yield from _shots(fight, ship, foes)
    if ship.works(ENGINES) and any(gun.fixed for gun in ship.design.guns.values()):
        for foe in foes[:1]:
            if not ship.has_advantage(foe):
                yield Job(Verb.MANEUVER, "", foe.name)
                outflanking = ship.copy()
                outflanking.outflanked = foe.name
                yield from _shots(fight, outflanking, [foe])
    if ship.has_working(SHIELDS) and (fight.contacts or any(foe.volley or foe.face_down for foe in foes)):
        yield Job(Verb.SHIELD)
    if broken:
        yield Job(Verb.REPAIR, broken[0])
    yield from _open_jobs(fight, ship, SENSORS)[:1] if fight.contacts else ()
    if ship.scanners:
        yield from (Job(Verb.SCAN, "", foe.name) for foe in foes[:1])
    if ship.works(ENGINES):
        yield from (Job(Verb.MANEUVER, "", foe.name) for foe in foes if foe.volley)


def _dealt_out(fight: Fight, ship: Combatant, plan: Plan, fresh: list[Job]) -> Plan:
    """Give new jobs the free cards: first to each the lowest that it wants, then the rest in rank order."""
    cards = planning.free_cards(fight.player, plan)
    given: dict[Job, Card] = {}
    for job in fresh:
        want, other = want_of(ship, job.station), stations.opposed(fight, ship, job)
        theirs = other.card if other else None
        if wanted := [card for card in cards if satisfies(want, card, plan.helm, theirs)]:
            cards.remove(given.setdefault(job, wanted[0]))
    bare = [job for job in fresh if job not in given]
    burdens = [card for card in cards if card.marks and planning.is_burden(card)][: len(bare)]
    others = [card for card in cards if card not in burdens][: len(bare) - len(burdens)]
    given |= zip(bare, others + burdens, strict=False)
    return plan._replace(jobs=(*plan.jobs, *[job._replace(card=given.get(job)) for job in fresh]))


def filled(fight: Fight, plan: Plan) -> Plan:
    """A plan with a card at the helm and a job for every hand that has a use."""
    holder = fight.player
    if plan.helm is None:
        cards, placed = planning.helm_cards(holder), plan.laid + plan.sleeve
        free = [card for card in cards if card not in placed] or list(cards)
        plan = plan.with_helm(next((card for card in free if card.suit != "club"), free[0]))
    fleeing = holder.lead or fight.goal.kind == "escape"
    fresh = []
    able = fleeing and not plan.job(ENGINES) and Job(Verb.OUTRUN) in _open_jobs(fight, holder, ENGINES)
    if able and planning.free_hands(holder, plan.with_speed("full")) >= 0:
        plan, fresh = plan.with_speed("full"), [Job(Verb.OUTRUN)]
    spare = planning.free_hands(holder, plan)
    if spare <= 0 and not fresh:
        return plan
    ship, taken = planning.in_force(holder, plan), {job.station for job in (*plan.jobs, *fresh)}
    for job in _wishes(fight, ship, plan) if spare > 0 else ():
        if job.station not in taken:
            taken.add(job.station)
            fresh.append(job)
            if not (spare := spare - 1):
                break
    return _dealt_out(fight, ship, plan, fresh)


def _most_damage(fight: Fight) -> float:
    """About the most that the enemy could take off the player's ship this round."""
    ship, most = fight.player, 0.0
    if fight.contacts:
        return ship.hull
    for foe in fight.foes(ship):
        if foe.face_down:
            return ship.hull
        if foe.intent and foe.target == ship.name:
            most += sum([action.amount for action in foe.intent.do if action.kind == "damage"])
            for system in foe.volley:
                weapon = foe.design.guns[system].weapon
                if weapon.family == "beam" and ship.wounds:
                    return ship.hull
                if weapon.damage.count:
                    dice = weapon.damage.count + sum([e.amount for e in foe.design.index.get("dice", ())])
                    most += dice * (weapon.damage.sides * 0.8 + 1) + 2
    return most + 5 * sum([planning.is_burden(card) for card in ship.hand if card.marks])


def _answers(fight: Fight, laid: Plan) -> Iterator[Plan]:
    """Plans that keep what is laid, and begin with each helm card and each way of shielding the ship."""
    holder = fight.player
    threats = [foe for foe in fight.foes(holder) if foe.volley and foe.target == holder.name][:_MOST_THREATS]
    for helm in [laid.helm] if laid.helm else planning.helm_cards(holder):
        if not laid.helm and helm in laid.laid:
            continue
        start = laid.with_helm(helm)
        ship, guards = planning.in_force(holder, start), list[Job]()
        if holder.has_working(SHIELDS) and not start.job(SHIELDS):
            guards.append(Job(Verb.SHIELD))
        for foe in threats:
            if holder.scanners and not start.job(SENSORS):
                cards = planning.free_cards(holder, start)
                if any(boost(ship, SENSORS, card, foe).amount("jam") for card in cards):
                    guards.insert(0, Job(Verb.SCAN, "", foe.name))
            if holder.works(ENGINES) and not start.job(ENGINES):
                guards.append(Job(Verb.MANEUVER, "", foe.name))
        spare = planning.free_hands(holder, start)
        one_each = list({job.station: job for job in reversed(guards)}.values())[::-1]
        for chosen in ([], *([job] for job in guards), one_each[:2], one_each):
            if len(chosen) <= spare:
                yield filled(fight, _dealt_out(fight, ship, start, chosen))


def plain_plan(fight: Fight, laid: Plan) -> Plan:
    """What Enter makes of a plan. It gives the same on a view as on the fight."""
    plan = filled(fight, laid)
    if plan == laid or _most_damage(fight) < fight.player.hull:
        return plan
    preview = PlanPreview(fight)

    def death(plan: Plan) -> float:
        return fate_of(preview.of(plan), fight.player.name).out

    if (risk := death(plan)) <= _NEEDLESS:
        return plan
    risks = [(death(other), other) for other in _answers(fight, laid)]
    least = min([chance for chance, _ in risks], default=risk)
    if risk <= least + _NEEDLESS:
        return plan
    return next(other for chance, other in risks if chance <= least + _NEEDLESS / 2)
