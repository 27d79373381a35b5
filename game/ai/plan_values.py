"""What a plan is worth, in the player's own hull: once the rest of the fight is allowed for."""

from copy import copy
from math import fsum

from game.ai.damage_race import kept, overwhelmed
from game.ai.fight_payoffs import Payoffs
from game.ai.foe_threat import GETS_THROUGH, NO_DICE, OVERKILL, Foe, gun_dice
from game.ai.ship_form import losses_to, usual_fire
from game.ai.trigger_values import Prices, TriggerValue
from game.rules.cards import JOKERS, Card, is_bad
from game.rules.choice import Verb
from game.rules.design import DRIVE, ENGINES, SENSORS, SHIELDS
from game.rules.fight import checks, hands, next_rank, planning, stations, turns
from game.rules.fight.boosts import satisfies, want_of
from game.rules.fight.fates import unharmed
from game.rules.fight.forecast import speed_odds
from game.rules.fight.plain_plan import can_only_run
from game.rules.fight.plan import Plan
from game.rules.fight.plan_preview import Outcome, PlanPreview, acts, fate_of
from game.rules.fight.stance import Stance
from game.rules.fight.stand_ins import UNSEEN
from game.rules.fight.state import Combatant
from game.rules.tables import Speed

_URGENT = 0.8
"""The share of the fire that a quicker kill saves which is worth giving up answers for."""
_MOST_FELT = 1.5
_TURTLING = 0.6
"""The share of the deaths that such losses imply which a ship that sees them coming cannot put off."""
_LAST_KILL = 5.0
"""For the kill that ends a fight or a phase. It outweighs all that is put by for a later round."""
_PUT_BY = 0.6
"""The most that the sleeve can count against that kill, as a share of it."""
_HOARD = 0.12
"""The most that a sleeved card is worth, in rounds of fire. With more, it would never be spent."""
_LIFE = 60.0
"""The ship, when it is likely to be lost anyway. A safe one is worth up to three times as much."""
_WOUND = 2.0
_LOST_GOAL = 45.0
_CARD = 1.3
"""One more card in next round's hand."""
_MARK = 0.6
"""What a good mark adds to that, as a share of it."""
_FOLLOWED = 0.5
"""The share of what the next rank adds that is worth planning for. It may come with a bad range or suit."""


class FightValue:
    """This round's forecast, and what the round leaves for the rest of the fight.

    The rest is a race: each enemy fires until the guns have come to it, so a point of its hull is worth the
    fire that it brings forward the end of.
    """

    def __init__(self, preview: PlanPreview, payoffs: Payoffs) -> None:
        self.fight = fight = preview.fight
        self.ship = ship = fight.player
        self.payoffs, goal = payoffs, fight.goal
        friends = [other for other in fight.fighting() if other.side == ship.side and other is not ship]
        self.friends = {friend.name: (0.25, 6.0) for friend in friends}
        """What a point of each one's hull is worth, and its loss."""
        if goal.kind == "protect" and goal.target in self.friends:
            self.friends[goal.target] = (1.0, _LOST_GOAL)
        self.own_fire = max(1.0, usual_fire(ship))
        self.fire = self.own_fire + fsum(
            [GETS_THROUGH * gun_dice(friend, len(friend.crew)) for friend in friends]
        )
        self.foes = [Foe(fight, foe) for foe in fight.fighting() if foe.side != ship.side]
        self.foes.sort(key=lambda foe: (foe.name != goal.ship, -foe.threat / foe.hull))
        self.threat = fsum([foe.threat for foe in self.foes])

        staying = [foe.ship for foe in self.foes if not foe.leaving]
        self.felt = min(_MOST_FELT, fsum(losses_to(ship, staying)) / max(1.0, self.threat))
        """The share of that which is really lost. The rest is paid for in hands and cards that answer it."""
        self.rounds = float(fight.limit - fight.round)
        if fight.parting:
            self.rounds = min(self.rounds, max(0, fight.rules.rounds.parting - fight.round) + 1.0)
        if (
            payoffs.safe_jump_round is not None
            and ship.has_working(DRIVE)
            and self._to_come(self.rounds) > ship.hull
        ):
            self.rounds = min(self.rounds, max(0.0, payoffs.safe_jump_round - fight.round - 1))
        self.lead = 0.0
        """What a step towards outrunning them is worth."""
        self._weigh_running()
        self.to_come = self._to_come(self.rounds)
        self.death = min(3 * _LIFE, _LIFE + 3 * max(0.0, ship.hull - self.to_come)) * (
            1 - payoffs.wrecked / 2
        )
        self._price_foes()
        self.later = min(1.0, self.rounds)
        self.round = fsum([foe.point for foe in self.foes[:1]]) * self.own_fire
        """What a round of the ship's guns is worth."""
        self._triggers = self._trigger_value()
        self._price_cards()
        self._stances: dict[int, float] = {}
        self._speeds: dict[Speed, float] = {}
        self._systems: dict[str, float] = {}

    def repriced(self, preview: PlanPreview) -> "FightValue":
        """Return a value at these same prices for the round as an item has changed it."""
        twin = copy(self)
        twin.fight, twin.ship = preview.fight, preview.fight.player
        twin.foes = [foe for foe in self.foes if preview.fight.ships[foe.name].status == "fighting"]
        twin._triggers = twin._trigger_value()
        twin._price_cards()
        twin._stances, twin._systems, twin._speeds = {}, {}, {**self._speeds}
        return twin

    def _trigger_value(self) -> TriggerValue:
        foes = [foe for foe in self.foes if UNSEEN not in foe.name]
        return TriggerValue(self.fight, Prices(foes, self.round, _CARD, self.rounds_left))

    @property
    def rounds_left(self) -> float:
        """About how many rounds the fight will last after this one."""
        return min(self.rounds, max(0.0, max(self._times(), default=0.0) - 1))

    def _times(self) -> list[float]:
        """When each enemy is out, in rounds from now. Those that the goal's ship leads outlast it."""
        times, time = list[float](), 0.0
        for foe in self.foes:
            if not (foe.leaving or (times and self.foes[0].name == self.fight.goal.ship)):
                time += foe.hull / max(1.0, self.fire - foe.ship.design.shields)
            times.append(time)
        return times

    def _to_come(self, rounds: float) -> float:
        """The hull that the ship can expect to lose after this round."""
        times = zip(self.foes, self._times(), strict=True)
        return self.felt * fsum([foe.threat * min(rounds, max(0.0, time - 0.7)) for foe, time in times])

    def _best_chase(self, pursuer: Combatant) -> float:
        """The chance to outrun a ship with no card at the engines, under the helm card that helps most."""
        ship = self.ship
        ways = [ship]
        if "outrun" in ship.design.index:
            ways += [planning.in_force(ship, Plan("full", card)) for card in hands.held_cards(ship)]
        return max([checks.outrun_contest(way, pursuer).chance() for way in ways])

    def _weigh_running(self) -> None:
        fight, ship = self.fight, self.ship
        if not (self.payoffs.fled and ship.works(ENGINES)):
            return
        pursuer = checks.best_pursuer(fight, ship)
        chance = min(0.95, 0.22 + self._best_chase(pursuer)) if pursuer else 1.0
        time = (fight.rules.turns.lead_to_escape - ship.lead) / max(0.15, 2 * chance - 0.85)
        staying = self._to_come(self.rounds)
        asked = fight.goal.kind == "escape"
        price = 0.0 if asked else ship.hull + _LOST_GOAL * (1 - self.payoffs.fled)
        cheaper = self.felt * self.threat * (time - 1) + price < staying
        if cheaper or (asked and ship.lead) or can_only_run(fight):
            self.rounds = min(self.rounds, time - 0.5)
            self.lead = max(6.0, self.threat) * 1.6

    def _price_foes(self) -> None:
        goal, times, payoffs = self.fight.goal, self._times(), self.payoffs
        bounty = 3.0 if payoffs.bounty else 0.5
        pressed = payoffs.parted < 0.9 and self.rounds < min(20, self.fight.rules.rounds.longest / 2)
        for place, foe in enumerate(self.foes):
            led = place > 0 and self.foes[0].name == goal.ship
            later = [] if led else zip(self.foes[place:], times[place:], strict=True)
            foe.point = (
                fsum([other.threat * min(1.0, max(0.15, self.rounds + 1.5 - time)) for other, time in later])
                * _URGENT
                / self.fire
            )
            if led:
                foe.point = foe.threat * min(self.rounds, times[0]) * 0.7 / foe.hull
            foe.point = foe.point * min(1.0, self.rounds) + bounty / 2 / foe.hull
            foe.kill = foe.point * OVERKILL + foe.threat * min(1.0, self.rounds) + bounty / 2
            foe.kill += _LAST_KILL * (len(self.foes) == 1 or foe.name == goal.ship)
            foe.capture = bounty * 2
            if (pressed or (foe.leaving and payoffs.parted < 0.9)) and not led:
                foe.point += _LOST_GOAL * (1 - payoffs.parted) / fsum([other.hull for other in self.foes])
            if goal.kind == "capture" and goal.target == foe.name and not foe.ship.phases_left:
                soft = checks.capturable(self.ship, foe.ship)
                foe.point, foe.kill, foe.capture = 0.0 if soft else 0.8, -2 * _LOST_GOAL, 3 * _LOST_GOAL
            if foe.ship.intent and foe.ship.intent.leaves:
                foe.menace = _LOST_GOAL * (1 - payoffs.parted) if goal.ship in ("", foe.name) else 0.0

    def _price_cards(self) -> None:
        held = hands.held_cards(self.ship)
        self._promise = promise = {card[:2]: self._card_promise(card) for card in held}
        good = [card for card in held if promise[card[:2]] > 0]
        self._keepers = sorted(good, key=lambda card: -promise[card[:2]])
        """The cards that are worth a place in the sleeve, the best first."""

    def _card_promise(self, card: Card) -> float:
        """What a card is worth in next round's hand: more if it can lead, is wanted, marked or counted."""
        if planning.is_burden(card):
            return -3.0
        ship, rules = self.ship, self.fight.rules.stations
        assert rules
        counted = self._triggers.promise(card)
        if is_bad(card):
            return counted - _CARD
        wants = [want_of(ship, station) for station in (*ship.design.guns, SHIELDS, SENSORS)]
        wanted = sum([satisfies(want, card, None, Card("9D")) for want in wants])
        plain = 0.35 + rules.worths[card.rank] / 9 + 0.3 * min(2, wanted) + (card.face in JOKERS)
        return _CARD * (plain + _MARK * len(card.marks)) + counted

    def system(self, system: str) -> float:
        """What it is worth to have a system work in the rounds to come."""
        if system not in self._systems:
            self._systems[system] = self._system(system)
        return self._systems[system]

    def _system(self, system: str) -> float:
        ship, rounds = self.ship, min(self.rounds, self._times()[-1] if self.foes else 0.0, 3.0)
        if gun := ship.design.guns.get(system):
            share = (gun.weapon.damage.mean or NO_DICE) / max(1.0, gun_dice(ship, max(1, len(ship.crew) - 1)))
            return min(1.0, share) * self.round * rounds * 0.7 + 1
        if system == DRIVE and self.to_come > ship.hull * 0.7 and self.fight.may_jump:
            return 8.0
        each = {
            SHIELDS: 0.3 * self.threat,
            SENSORS: 0.3 * self.threat,
            ENGINES: 0.3 * self.threat + self.lead,
        }
        return each.get(system, 0.6) * rounds * 0.7 + 0.5

    def _speed(self, speed: Speed) -> float:
        """What coming into the next deal at a speed is worth."""
        if speed not in self._speeds:
            odds = speed_odds(self.fight, self.ship, speed)
            self._speeds[speed] = _CARD * (1.5 * odds.success + odds.raises[0] + odds.raises[1])
        return self._speeds[speed]

    def _stance(self, stance: Stance, plan: Plan) -> float:
        """What the helm card, the speed and the sets leave for later, and the risk of a club."""
        ship = stance.ship
        value = self.later * (self._speed(plan.speed) + _CARD * len(ship.hand))
        value += min(ship.max_hull - ship.hull, max(0, ship.amount("mend"))) + self._triggers.settled(stance)
        if (trouble := checks.club(ship)) and (check := checks.club_check(ship, trouble)):
            systems = [system for system in ship.design.systems if ship.works(system)]
            gunnery = self.round if ship.design.guns else 0.0
            cost = (fsum([min(self.system(s), 6.0) for s in systems]) + gunnery) / max(1, len(systems))
            value -= (1 - check.chance()) * cost
        return value

    def sleeved(self, plan: Plan) -> tuple[Card, ...]:
        """The best of the cards that a plan leaves over, as many as the sleeve holds."""
        if not (room := planning.sleeve_room(self.ship, plan)):
            return ()
        placed = plan.laid + plan.sleeve
        spare = [card for card in self._keepers if card not in placed]
        return tuple(next_rank.successor_first(self.ship, plan.helm, spare)[:room])

    def _put_by(self, plan: Plan) -> float:
        """What the sleeve is worth next round, with the chance that the helm can then count upwards."""
        ship, sleeved = self.ship, self.sleeved(plan)
        value = fsum([self._promise[card[:2]] for card in sleeved])
        value += self._triggers.of_full_sleeve(len(plan.sleeve + sleeved))
        if "from_sleeve" in ship.design.counted:
            value = min(value, len(sleeved) * (_CARD + _HOARD * self.round))
        if plan.helm and next_rank.counts_up(ship):
            chance = next_rank.chance_to_be_dealt(
                ship, plan.helm, plan.sleeve + sleeved, planning.least_dealt(ship)
            )
            value += _FOLLOWED * chance * self._triggers.of_tag("one_up")
        return value

    def __call__(self, plan: Plan, outcome: Outcome) -> float:
        stance = outcome.stance
        own = fate_of(outcome, self.ship.name)
        value = -own.loss - self.death * own.out - _WOUND * own.wound * self.later
        if stance.ship.status != "fighting":
            return value
        goes_on = 1.0
        for foe in self.foes:
            if UNSEEN in foe.name:
                continue
            fate = fate_of(outcome, foe.name)
            value += foe.point * fate.loss + foe.kill * fate.out + foe.capture * fate.captured
            if foe.menace:
                value -= foe.menace * acts(outcome, foe.name) * self.later
            if foe.charge and foe.name != outcome.jammed and not stance.foiled.get(foe.name):
                value -= foe.charge * (1 - fate.stopped) * self.later
            if foe.name == self.fight.goal.ship or len(self.foes) == 1:
                goes_on = 1.0 if foe.ship.phases_left else 1 - fate.out
        for name, (point, lost) in self.friends.items():
            fate = fate_of(outcome, name)
            value -= point * fate.loss + lost * fate.out
        if (steady := self._stances.get(id(stance))) is None:
            steady = self._stances[id(stance)] = self._stance(stance, plan)
        later = self._put_by(plan) * self.later
        # However much is in the sleeve, it must never pay to spare the last enemy for its sake.
        later -= min(later, _LAST_KILL * _PUT_BY) * (1 - goes_on)
        value += self._triggers.awaited(outcome)
        return value + self._jobs(outcome, goes_on) + self._pulses(outcome) + steady + later

    def _jobs(self, outcome: Outcome, goes_on: float) -> float:
        """What locks, repairs, a lead, spent ordnance and systems put out leave for later rounds."""
        value, stance, ship = 0.0, outcome.stance, self.ship
        for done in outcome.work:
            verb, what, target, _, aim = done.job
            if verb is Verb.FIRE:
                gun = ship.design.guns[what]
                if gun.weapon.ammo and turns.uses_ammo(
                    stance.ship, gun, stance.fight.ships[target], done.boost
                ):
                    value -= 0.4 + 2.0 / max(1, ship.ammo(what) or 100)
                if aim or gun.weapon.disables:
                    value += self._knocks(outcome, what, target)
            elif verb is Verb.REPAIR:
                value += stations.welded(stance.ship, done)
                value += stance.chance(done) * self.system(what) * goes_on if what else 0.0
            elif verb is Verb.OUTRUN:
                chance = stance.chance(done)
                lost = 1 - chance if ship.lead > 0 else 0.0
                value += self.lead * (chance - lost) if self.lead else -1.0
            elif verb is Verb.SCAN and not target:
                value += stance.chance(done) * (13.0 if len(self.foes) == len(self.fight.contacts) else 3.0)
            elif verb is Verb.SCAN and not outcome.jammed and self.foes and target == self.foes[0].name:
                lasts = 1 - fate_of(outcome, target).out
                value += stance.chance(done) * lasts * self.later * self.round * ship.amount("lock") / 20
        return value

    def _knocks(self, outcome: Outcome, gun: str, target: str) -> float:
        foe = next(foe for foe in self.foes if foe.name == target)
        attempt = next(each for each in outcome.branches[0].volleys[self.ship.name] if each.system == gun)
        if attempt.shot is None:
            return 0.0
        guns, value = foe.ship.design.guns, 0.0
        for system in attempt.knocks:
            if system in guns:
                first = outcome.stance.ship.initiative > foe.ship.initiative
                rounds = 0.0 if first and system in foe.ship.volley else 0.6
                rounds += 0.0 if attempt.shot.count else 0.25
                value += (foe.threat + foe.charge) / len(guns) * rounds
            elif system == ENGINES and not checks.capturable(self.ship, foe.ship):
                value += (
                    foe.capture / 4 * any(g.weapon.family == "beam" for g in self.ship.design.guns.values())
                )
                value += foe.menace * foe.leaving
        return value * attempt.shot.chance * (1 - fate_of(outcome, target).out) * self.later

    def _pulses(self, outcome: Outcome) -> float:
        """What the enemy's EMP hits and beams would cost."""
        value = 0.0
        for branch in outcome.branches:
            for foe in self.foes:
                for attempt in branch.volleys.get(foe.name, ()):
                    if attempt.knocks and attempt.target == self.ship.name:
                        cost = fsum([min(8.0, self.system(system)) for system in attempt.knocks])
                        hit = 1 - unharmed((attempt,), attempt.knocks[0])
                        value -= branch.chance * branch.acts[foe.name] * hit * cost
        return value

    def prospects(self, outcome: Outcome) -> float:
        """What is left of the player's prospects if they stay: to the end, or until a jump is safe."""
        payoffs = self.payoffs
        best = self._staying(outcome, self.to_come, 1 + payoffs.bounty * len(self.foes))
        if (wait := (payoffs.safe_jump_round or 0) - self.fight.round) > 0:
            to_come = self._to_come(min(self.rounds, wait - 1))
            best = max(best, self._staying(outcome, to_come, payoffs.fled))
        return best

    def _staying(self, outcome: Outcome, to_come: float, reward: float) -> float:
        own, ship, payoffs = fate_of(outcome, self.ship.name), self.ship, self.payoffs
        hull = max(1.0, ship.hull - own.loss)
        lost = own.out + (1 - own.out) * overwhelmed(to_come, hull) * _TURTLING
        left = kept(payoffs, max(1.0, hull - to_come) / ship.max_hull) * reward
        return (1 - lost) * left + lost * payoffs.wrecked
