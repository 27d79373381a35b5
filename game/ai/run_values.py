"""Prices credits, days, hull, fights and events in a run, all in units of ship strength."""

from dataclasses import replace
from functools import cached_property
from math import log, pow
from statistics import fmean

from game.ai.damage_race import Race, kept
from game.ai.fight_payoffs import BEFORE_SET_PIECE, VOYAGE, battle_payoffs
from game.ai.firepower import fresh
from game.ai.item_values import holding_value
from game.ai.leaning import FREE, Leaning
from game.ai.reward_worths import usual_worth
from game.ai.ship_strength import strength_scale
from game.ai.voyage_gains import voyage_gains
from game.rules.abilities import Item
from game.rules.design import Design
from game.rules.dice import Stream
from game.rules.fight.state import Fight
from game.rules.fight.visibility import BLANK
from game.rules.game_state import Game
from game.rules.run import changes, crew, goods, rewards
from game.rules.run.battles import with_squad
from game.rules.run.deck_edits import deck_of
from game.rules.run.preparing_choices import still_to_prepare
from game.rules.run.pursuit import campaign_of, lead, leg_of, run_of
from game.rules.run.run_state import Reward
from game.rules.run.stories import Battle, Change, Result, Squad
from game.rules.scenario import Goal
from game.rules.travel.hexes import distance
from game.rules.travel.port import stranded

WHOLE_RUN = 2.6
"""The value of the whole run. A 1% risk of losing it costs a hundredth of this."""
STRANDED = 0.35 * WHOLE_RUN

_WEALTH, _FORTUNE = 0.5, 6000
"""Credits are worth `_WEALTH` times the logarithm of their number, counted from `_FORTUNE`."""
CREDIT = 0.7 * _WEALTH / _FORTUNE
"""What a credit that is earned later is worth."""
_NO_RESERVE = 0.15
_DAY, _AMPLE = 0.012, 20
"""What a day's lead is worth while there is a later sector to spend it in, and how slowly that falls."""
_MENDING, _IN_TIME = 4, 0.7
"""The days at an exit that go on the hull or to waste, and the share of the rest that buys whole rewards."""
_EXPERIENCE = 0.012
_CREW = {"hurt": -0.025, "lost": -0.2, "healed": 0.0, "joins": 0.14, "robot": 0.1}
_SHIP = {"damaged": -0.02, "stripped": -0.08}
_TANKS = (0.0, 0.0, 0.13, 0.16, 0.17)
"""By the loads of fuel that a ship can carry."""
_PRIZES = 0.08
_BERTH = 0.1
_SLOT, _SLOTS = 0.022, 9
_BUNK = 0.06
_ESCORT = 0.12
_WAYS_OUT = 0.4
"""The share of an ordinary fight's danger that is left once items and a jump are allowed for."""
_INTEREST = 0.8
"""What a reward at the start of a run adds again, by the further fights that it lets the ship take on."""
_CHASE = 2.0
"""The factor on the danger of a chase, in which the race allows too little for a lead that is lost."""
_SAMPLED = 3
_HULL_SAVED = 0.16
_FLAG = 0.04


def _hunger(days: int) -> float:
    """Return the cost of having food for only so many days. Two months' covers a jump that goes astray."""
    return 0.0009 * max(0, 24 - days) ** 2 + 0.00003 * max(0, 65 - days) ** 2


class RunValues:
    """The prices that hold at one prompt of a run."""

    def __init__(self, view: Game, leaning: Leaning = FREE) -> None:
        self.leaning = leaning
        self.view, self.run, self.campaign, self.leg = view, run_of(view), campaign_of(view), leg_of(view)
        self.ship, self.scale = self.run.parked or view.player, strength_scale(view)
        voyage, legs = view.voyage, len(self.campaign.stages)
        way = min(1.0, distance(voyage.at, voyage.destination) / self.leg.size[0])
        self.left = (legs - 1 - self.run.leg + way) / legs
        """The share of the run that is still ahead."""
        self.last = self.run.leg == legs - 1
        self.reserve = 0 if self.last and not way else self.ship.fuel_price + 250
        slack = lead(view, voyage.destination) - way * self.leg.size[0] * 2.9
        self.day = 0.002 + 0.008 * max(0.0, 1 - min(slack, lead(view)) / 16) ** 2
        """What a day is worth: more, the closer the fleet."""
        self.day = max(self.day, self.at_exit(slack + 1) - self.at_exit(slack))

    def carried(self, lead: float) -> float:
        """Return the value of a lead at this sector's exit. There are only so many detours to spend it on."""
        rules = self.campaign.pursuit
        days = max(-rules.most_lost, min(rules.most_carried, lead * rules.carried / 100))
        return 0.0 if self.last else _DAY * (days if days < 0 else _AMPLE * days / (_AMPLE + days))

    def preparing(self, kind: str) -> float:
        """Return the gain of spending days at the exit on a kind of reward, and not carrying them on."""
        days, ahead = still_to_prepare(self.view)[kind], lead(self.view)
        return self.reward(kind) + self.food(-days) + self.carried(ahead - days) - self.carried(ahead)

    def at_exit(self, lead: float) -> float:
        """Return the value of reaching the exit with a lead, whose days are spent there or carried on."""
        best, gained, spare = self.carried(lead), 0.0, lead - _MENDING
        for kind, days in still_to_prepare(self.view).items():
            spent = max(0.0, min(days, spare))
            gained, spare, lead = (
                gained + _IN_TIME * self.reward(kind) * spent / days,
                spare - spent,
                lead - spent,
            )
            best = max(best, gained + self.carried(lead))
        return best

    def purse(self, credits: float) -> float:
        """Return the value of holding this many credits."""
        credits = max(0.0, credits)
        short = max(0.0, 1 - credits / self.reserve) if self.reserve else 0.0
        return _WEALTH * min(1.0, 0.02 + 3.5 * self.left) * log(1 + credits / _FORTUNE) - _NO_RESERVE * short

    def credits(self, amount: float) -> float:
        """Return the value of gaining this many credits or, below zero, of paying them."""
        now = self.view.voyage.credits
        return self.purse(now + amount) - self.purse(now)

    def design(self, design: Design) -> float:
        """Return the value of a design: its strength, its fuel, and its room for contracts and new parts."""
        free = design.chassis.slots - design.slots_used
        bunks = crew.bunks(self.view, design) - len(design.crew)
        holds = pow(design.total("cargo") / 5, 0.3) + 0.7 * pow(design.total("passengers") / 5, 0.4)
        room = _SLOT * min(free, _SLOTS) + _BUNK * min(bunks, 1) + _BERTH * holds
        if any(gun.weapon.family == "beam" for gun in design.guns.values()):
            room += _PRIZES
        reach = _TANKS[min(design.fuel_capacity, len(_TANKS) - 1)] * min(1.0, 3 * self.left)
        days, credits = voyage_gains(self.view, design)
        room += (days * _DAY + credits * CREDIT) * len(self.campaign.stages)
        return (
            self.scale.strength_near(design, self.ship.design)
            + reach
            + room * self.left
            + self.leaning.liking(design)
        )

    @cached_property
    def own(self) -> float:
        """The value of the ship's design as it is."""
        return self.design(self.ship.design)

    def item(self, item: Item) -> float:
        """Return the value of carrying an item, as that of the hull that it saves in a tight place."""
        return holding_value(item) * _HULL_SAVED / self.ship.max_hull

    def reward(self, kind: str) -> float:
        """Return the value of a choice of rewards of some kind, or of the one that is named."""
        if kind in rewards.KINDS or not kind:
            return usual_worth(kind) * (1 + _INTEREST * self.left) if kind else 0.0
        if kind in self.campaign.marks:
            return usual_worth("mark")
        if item := self.campaign.items.get(kind):
            return self.item(item)
        named = Reward("talent" if kind in self.campaign.talents else "part", kind)
        gain = self.design(goods.design_after(self.view, named, "")) - self.own
        return max(gain, self.credits(self.leg.purse))

    def _deck(self, change: Change) -> float:
        """Return the value of what a change does to the deck, by making it on a copy."""
        if not (change.cards or change.deck):
            return 0.0
        trial = self.view.copy()
        trial.dice = Stream.seeded("trial")
        changes.alter_deck(trial, change, [])
        return self.design(replace(self.ship.design, deck=deck_of(trial))) - self.own

    def hull(self, points: int) -> float:
        ship = self.ship
        after = min(ship.max_hull, max(1, ship.hull + points))
        return WHOLE_RUN * (kept(VOYAGE, after / ship.max_hull) - kept(VOYAGE, ship.hull / ship.max_hull))

    def food(self, days: int) -> float:
        """Return the value of gaining food for this many days, which is far higher when little is left."""
        have, mouths = self.view.food_days, self.view.mouths
        if have is None:
            return 0.0
        relief = _hunger(have) - _hunger(max(0, have + days))
        return self.credits(days * mouths * self.view.rules.ports.ration) + relief

    def feeding(self, mouths: int, price: int) -> float:
        """Return the cost in hunger of more mouths, if all that is left after their price goes on food."""
        view = self.view
        if not (mouths and view.mouths):
            return 0.0
        food = view.voyage.food + max(0, view.voyage.credits - price) // view.rules.ports.ration
        return _hunger(food // view.mouths) - _hunger(food // (view.mouths + mouths))

    def fuel(self, loads: int) -> float:
        voyage, design = self.view.voyage, self.ship.design
        after = min(design.fuel_capacity, max(0, voyage.fuel + loads))
        dry = not (voyage.system and voyage.system.has_fuel)
        saved = 0.0
        if dry and (after > 0) != (voyage.fuel > 0):
            saved = STRANDED if after else -STRANDED
        return self.credits((after - voyage.fuel) * self.ship.fuel_price) + saved

    def change(self, change: Change) -> float:
        view, ship = self.view, self.ship
        if change.ending:
            return WHOLE_RUN * (1 - BEFORE_SET_PIECE if change.passage else -1)
        worth = self.credits(change.credits) + self.food(change.food - change.days) + self.fuel(change.fuel)
        worth += self.hull(change.hull) + self.day * (change.delay - change.days)
        worth += _EXPERIENCE * change.experience + _SHIP.get(change.ship, 0.0)
        no_bunk = change.crew in ("joins", "robot") and not crew.has_bunk(view)
        worth += 2 * _EXPERIENCE if no_bunk else _CREW.get(change.crew, 0.0)
        if change.crew == "healed":
            worth -= _CREW["hurt"] * sum(member.hurt for member in ship.design.crew)
        if change.ship == "overhauled":
            worth -= _SHIP["damaged"] * (len(ship.faults) + len(ship.spent))
        if change.forfeit:
            worth += self.credits(-sum(contract.pay for contract in self.run.contracts))
        worth += self.reward(change.reward) + self.reward(change.also) + self._deck(change)
        if change.ship == "emptied" and ship.items:
            worth -= self.item(ship.items[0])
        worth += (_ESCORT if change.escort else 0.0) + (_FLAG if change.flag else 0.0)
        if change.rescue and stranded(view):
            worth += STRANDED
        return worth + WHOLE_RUN * (1 - BEFORE_SET_PIECE) if change.passage else worth

    def result(self, result: Result) -> float:
        return self.change(result) + (self.battle(result.battle) if result.battle else 0.0)

    def battle(self, battle: Battle, hull: int | None = None) -> float:
        """Return the value of a fight to come: its prize, less its dangers and the chance of failing."""
        if not (battle.ships or battle.hidden):
            return self.squads(self.locals, battle)
        fight, payoffs = self._set_up_fight(battle, hull or self.ship.hull), battle_payoffs(battle, None)
        share = Race(fight, payoffs).best()[0] / kept(payoffs, fight.player.hull / fight.player.max_hull)
        surprise = {"player": 1.2, "enemy": 0.85, None: 1.0}[battle.ambush]
        if battle.salvage and not battle.won.passage:
            surprise *= _WAYS_OUT
        elif battle.goal == "escape":
            surprise *= _CHASE
        usual = 2 * _EXPERIENCE + self.reward("card" if self.campaign.deck else "") if battle.salvage else 0.0
        return WHOLE_RUN * (share - 1) * surprise + self.change(battle.won) + usual

    def squads(self, squads: tuple[Squad, ...], battle: Battle, hull: int | None = None) -> float:
        """Return the mean value of a fight against one of several squads."""
        sample = squads[:: 1 + (len(squads) - 1) // _SAMPLED]
        return fmean(self.battle(with_squad(squad, battle), hull) for squad in sample)

    @cached_property
    def locals(self) -> tuple[Squad, ...]:
        early = self.view.tally.fights < self.campaign.fights.opening
        return self.leg.opening if early and self.leg.opening else self.leg.squads

    def _set_up_fight(self, battle: Battle, hull: int) -> Fight:
        rules, models = self.view.rules, self.campaign.ships
        player = fresh(rules, self.ship.design, flown=True)
        friends = list(map(self.campaign.friend, battle.allies))
        if battle.vehicle:
            vehicle = models[battle.vehicle]
            player = fresh(
                rules,
                replace(vehicle, crew=self.ship.design.crew[: len(vehicle.crew)], veteran=True),
                flown=True,
            )
        else:
            player.hull, player.spent = hull, self.ship.spent
            friends += [escort.design for escort in self.run.escorts]
        ours = [player, *(fresh(rules, design) for design in friends)]
        theirs = [fresh(rules, models[name]) for name in battle.ships + battle.hidden + battle.late]
        theirs[0].hull -= theirs[0].hull * battle.softened // 100
        ships = {}
        for number, ship in enumerate(ours + theirs):
            ship.name += "" if ship.name not in ships else f" {number}"
            ship.side, ship.scanned = "player" if number < len(ours) else "enemy", True
            ships[ship.name] = ship
        limit = battle.rounds or rules.rounds.longest
        goal = Goal(battle.goal, battle.target)
        return Fight(rules, "open", goal, ships, BLANK, BLANK, (), limit, battle.parting, round=1)
