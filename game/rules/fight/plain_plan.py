"""The plain plan, which Enter lays out: a high card at the helm, the guns on the weakest, then the shields.

It works round whatever is laid already. It looks at the forecast only when the round could be the last, or
a card would act by being held back.
"""

from collections.abc import Iterator
from functools import partial

from game.rules.cards import LOW, VALUE, Card, is_bad
from game.rules.choice import Verb
from game.rules.design import ENGINES, SENSORS, SHIELDS, Gun
from game.rules.fight import checks, hands, intents, planning, stations, temper
from game.rules.fight.boosts import boost, fed_factor, satisfies, want_of
from game.rules.fight.crewing import free_hands
from game.rules.fight.gunnery import line_up
from game.rules.fight.held_marks_plan import acts_when_held, with_held_cards_weighed
from game.rules.fight.own_rule_plan import OwnRulePlan, has_counting_rule
from game.rules.fight.plan import Job, Plan
from game.rules.fight.safer_plan import SaferPlan, threats
from game.rules.fight.state import Combatant, Fight
from game.rules.fight.what_if import after_maneuver
from game.rules.tables import Dice
from game.rules.vocabulary import GIVEN

_PROBABLY_GONE = 0.4
"""The chance of outlasting the earlier shots below which an enemy is not fired at again."""
_LEEWAY = 3
"""What a shot may do beyond its dice, for a bonus that it gains in the course of the round."""


def _open_jobs(fight: Fight, ship: Combatant, station: str) -> list[Job]:
    return [job for job, reason in stations.jobs(fight, ship, station) if reason is None]


def marks(fight: Fight, plan: Plan) -> list[Combatant]:
    """The enemies as the guns want them: any already fired at, the goal's, and then the weakest."""
    chosen, goal = [job.target for job in plan.jobs if job.verb is Verb.FIRE], fight.goal.ship
    return sorted(
        fight.foes(fight.player), key=lambda foe: (foe.name not in chosen, foe.name != goal, foe.hull)
    )


def _weight(ship: Combatant, gun: Gun) -> float:
    """What a gun is ranked by. One that gets most of its dice from a card counts them if it has the card."""
    want, plan, factor = want_of(ship, gun.system), ship.plan, fed_factor(ship, gun)
    if (
        plan
        and factor > 1
        and any(satisfies(want, c, plan.helm, None) for c in planning.free_cards(ship, plan))
    ):
        return gun.weapon.weight * factor
    return gun.weapon.weight


def _shots(fight: Fight, ship: Combatant, foes: list[Combatant]) -> Iterator[Job]:
    """A shot for each gun that has one, a beam that can capture first and then the heaviest."""
    guns = sorted(ship.design.guns.values(), key=lambda gun: -_weight(ship, gun))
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
            elif foe.name != prize or foe.phases_left or not gun.weapon.damage.count:
                later.append(job)
            elif foe.hull > gun.weapon.damage.mean * 1.5 and not checks.capturable(ship, foe):
                later.append(job._replace(aim=ENGINES) if foe.works(ENGINES) else job)
            else:
                continue
            break
    yield from later


def _wishes(fight: Fight, ship: Combatant, plan: Plan, first: Combatant | None) -> Iterator[Job]:
    """Jobs in the order that they are taken on."""
    foes = sorted(marks(fight, plan), key=lambda foe: foe is not first)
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
                yield from _shots(fight, after_maneuver(ship, foe, won=True), [foe])
    if ship.has_working(SHIELDS) and (fight.contacts or any(foe.volley or foe.face_down for foe in foes)):
        yield Job(Verb.SHIELD)
    if broken:
        yield Job(Verb.REPAIR, broken[0])
    yield from _open_jobs(fight, ship, SENSORS)[:1] if fight.contacts else ()
    if ship.scanners:
        yield from (Job(Verb.SCAN, "", foe.name) for foe in foes[:1])
    if ship.works(ENGINES):
        yield from (Job(Verb.MANEUVER, "", foe.name) for foe in foes if foe.volley)


def _helps_at(ship: Combatant, card: Card, station: str) -> bool:
    """Whether a card has a good mark that acts only where it lies, and would at this station."""
    gun = ship.design.guns.get(station)
    given = GIVEN[gun.weapon.family if gun else station]
    for mark in () if is_bad(card) else card.marks:
        if any("here" in effect.when and effect.stat in given for effect in mark.effects):
            return True
        if gun and any("here" in trigger.when for trigger in mark.triggers):
            return True
    return False


def _is_better_kept(ship: Combatant, card: Card) -> bool:
    """Whether a card helps while it is held, or harms when laid and nothing aboard makes up for that."""
    if not card.marks or planning.is_burden(card):
        return False
    if is_bad(card):
        return not ("bad" in ship.design.counted or "laid_bad" in ship.design.conditions)
    return acts_when_held(card)


def _plain_helm(cards: list[Card]) -> Card:
    """The highest card that is neither bad nor a club, or before it a high one with a mark for the helm."""
    sound = [card for card in cards if not is_bad(card)] or cards
    sound = [card for card in sound if card.suit != "club"] or sound
    for card in sound:
        if VALUE[card.face] > LOW and any("at_helm" in e.when for mark in card.marks for e in mark.effects):
            return card
    return sound[0]


def _dealt_out(fight: Fight, ship: Combatant, plan: Plan, fresh: list[Job]) -> Plan:
    """Give new jobs the free cards: those marked for them, those that they want, and the rest by rank."""
    cards = [card for card in planning.free_cards(fight.player, plan) if not _is_better_kept(ship, card)]
    given: dict[Job, Card] = {}
    for job in fresh:
        if marked := [card for card in cards if card.marks and _helps_at(ship, card, job.station)]:
            cards.remove(given.setdefault(job, marked[0]))
    for job in [job for job in fresh if job not in given]:
        want, other = want_of(ship, job.station), stations.opposed(fight, ship, job)
        theirs = other.card if other else None
        if wanted := [card for card in cards if satisfies(want, card, plan.helm, theirs)]:
            cards.remove(given.setdefault(job, wanted[0]))
    bare = [job for job in fresh if job not in given]
    burdens = [card for card in cards if card.marks and planning.is_burden(card)][: len(bare)]
    others = [card for card in cards if card not in burdens][: len(bare) - len(burdens)]
    given |= zip(bare, others + burdens, strict=False)
    return plan.with_jobs([*plan.jobs, *[job.with_card(given.get(job)) for job in fresh]])


def filled(fight: Fight, plan: Plan, first: Combatant | None = None) -> Plan:
    """A plan with a card at the helm and a job for every hand that has a use. `first` is fired on first."""
    plan = _staffed(fight, plan, first)
    if fight.player.design.cards_bring_hands:
        while (more := _with_further_hand(fight, plan, first)) != plan:
            plan = more
    return plan


def _with_further_hand(fight: Fight, plan: Plan, first: Combatant | None) -> Plan:
    """A plan with a job for any hand that its cards have brought, or one more whose card brings its own."""
    holder = fight.player
    if planning.free_hands(holder, plan) > 0:
        return _staffed(fight, plan, first)
    cards = planning.cards_with_a_hand(holder, plan)
    for job in _wishes(fight, planning.in_force(holder, plan), plan, first) if cards else ():
        if not plan.job(job.station):
            return plan.with_job(job.with_card(cards[0]))
    return plan


def can_only_run(fight: Fight) -> bool:
    """Whether the player's ship is out of ammunition, alone, in a fight to the end."""
    ship = fight.player
    if fight.parting or fight.limit != fight.rules.rounds.longest or not ship.spent:
        return False
    return temper.has_no_weapon_left(ship) and sum([s.side == ship.side for s in fight.fighting()]) == 1


def _staffed(fight: Fight, plan: Plan, first: Combatant | None) -> Plan:
    """A plan with a card at the helm, and a job for each of the hands that it has before any more is laid."""
    holder = fight.player
    if plan.helm is None:
        cards, placed = planning.helm_cards(holder), plan.laid + plan.sleeve
        free = [card for card in cards if card not in placed] or list(cards)
        plan = plan.with_helm(_plain_helm(free))
    fleeing = holder.lead or fight.goal.kind == "escape" or can_only_run(fight)
    fresh = []
    able = fleeing and not plan.job(ENGINES) and Job(Verb.OUTRUN) in _open_jobs(fight, holder, ENGINES)
    if able and planning.free_hands(holder, plan.with_speed("full")) >= 0:
        plan, fresh = plan.with_speed("full"), [Job(Verb.OUTRUN)]
    spare = planning.free_hands(holder, plan)
    if spare <= 0 and not fresh:
        return plan
    ship, taken = planning.in_force(holder, plan), {job.station for job in (*plan.jobs, *fresh)}
    for job in _wishes(fight, ship, plan, first) if spare > 0 else ():
        if job.station not in taken:
            taken.add(job.station)
            fresh.append(job)
            if not (spare := spare - 1):
                break
    return _dealt_out(fight, ship, plan, fresh)


def _spread(fight: Fight, laid: Plan, plan: Plan) -> Plan:
    """Turn each new shot whose target will probably be gone on the next enemy that it can reach."""
    prize = fight.goal.target if fight.goal.kind == "capture" else ""
    foes = [foe for foe in marks(fight, plan) if foe.name != prize]
    if len(foes) < 2 or sum([job.verb is Verb.FIRE for job in plan.jobs]) < 2:
        return plan
    ship, standing = planning.in_force(fight.player, plan), {foe.name: 1.0 for foe in foes}
    for job, gunner in stations.manned(ship, plan.jobs, free_hands(ship)):
        gun = ship.design.guns.get(job.what) if job.verb is Verb.FIRE else None
        if not (gun and gun.weapon.damage.count and job.target in standing) or job.aim:
            continue
        reached = [foe for foe in foes if not intents.why_not_shot(ship, gun, foe)]
        target = fight.ships[job.target]
        if standing[job.target] < _PROBABLY_GONE and not laid.job(job.station):
            target = next((foe for foe in reached if standing[foe.name] >= _PROBABLY_GONE), target)
            plan = plan.with_jobs([j._replace(target=target.name) if j == job else j for j in plan.jobs])
        if target in reached:
            shot = line_up(ship, gun, target, gunner, boost(ship, job.station, job.card, target))
            standing[target.name] *= 1 - shot.harm()[1]
    return plan


def could_be_last(fight: Fight) -> bool:
    """Whether the round could possibly take all the hull that the player's ship has, or capture it."""
    ship = fight.player
    marks = [mark for card in hands.held_cards(ship) for mark in card.marks]
    actions = [action for mark in marks for trigger in mark.triggers for action in trigger.do]
    breach = fight.rules.rounds.breach
    most = breach.count * breach.sides + breach.plus
    for foe in fight.foes(ship):
        if foe.face_down:
            return True
        actions += foe.intent.do if foe.intent else ()
        for system in foe.volley if foe.target == ship.name else ():
            gun = foe.design.guns[system]
            if gun.weapon.family == "beam":
                return True
            dice = line_up(foe, gun, ship, foe.pilot).dice if foe.range != "out" else Dice()
            most += dice.count * dice.sides + dice.plus + _LEEWAY
    most += sum([action.amount for action in actions if action.kind == "damage"])
    return bool(fight.contacts) or most >= ship.hull


def _other_starts(fight: Fight, laid: Plan) -> Iterator[Plan]:
    """Plans that keep what is laid: with each helm card, the guns on each threat or all guards against it."""
    holder, placed = fight.player, laid.laid + laid.sleeve
    for helm in [laid.helm] if laid.helm else [c for c in planning.helm_cards(holder) if c not in placed]:
        start = laid.with_helm(helm)
        ship, spare = planning.in_force(holder, start), planning.free_hands(holder, start)
        if spare < 0:
            continue
        yield (usual := filled(fight, start))
        for foe in threats(fight):
            if (turned := filled(fight, start, foe)) != usual:
                yield turned
            cards, guards = planning.free_cards(holder, start), list[Job]()
            if holder.scanners and any(boost(ship, SENSORS, card, foe).amount("jam") for card in cards):
                guards.append(Job(Verb.SCAN, "", foe.name))
            guards += [Job(Verb.SHIELD)] if holder.has_working(SHIELDS) else []
            guards += [Job(Verb.MANEUVER, "", foe.name)] if holder.works(ENGINES) else []
            if guards := [job for job in guards if not start.job(job.station)][:spare]:
                guarded = _dealt_out(fight, ship, start, guards)
                if planning.free_hands(holder, guarded) >= 0:
                    yield filled(fight, guarded)


def usual_plan(fight: Fight, laid: Plan) -> Plan:
    """The plain plan of a round with no danger. It plays to the ship's own rule, if that counts cards."""
    plan = _spread(fight, laid, filled(fight, laid))
    if plan == laid or not has_counting_rule(fight.player):
        return plan
    return OwnRulePlan(fight, laid, partial(filled, fight)).best(plan)


def plain_plan(fight: Fight, laid: Plan) -> Plan:
    """What Enter makes of a plan, in a view of a fight."""
    if fight.unaided:
        spare = [card for card in planning.helm_cards(fight.player) if card not in laid.laid]
        return laid if laid.helm else laid.with_helm(next(iter(spare or planning.helm_cards(fight.player))))
    if (plan := usual_plan(fight, laid)) == laid:
        return plan
    plan = with_held_cards_weighed(fight, laid, plan)
    if not could_be_last(fight):
        return plan
    return SaferPlan(fight, laid, partial(filled, fight)).best(plan, _other_starts(fight, laid))
