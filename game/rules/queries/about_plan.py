"""Questions about the plan of a standard round: what each station could do, and what a plan would bring."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from game.rules.cards import RANKS, SUITS, Card
from game.rules.choice import Choice, Verb
from game.rules.design import ENGINES
from game.rules.fight import availability, hands, intents, plain_plan, plan_choices, planning, stations, turns
from game.rules.fight.boosts import Boost, want_of
from game.rules.fight.events import Damaged
from game.rules.fight.item_use import ItemOdds as ItemOdds
from game.rules.fight.item_use import UseItem
from game.rules.fight.plan import Job, Plan
from game.rules.fight.plan_odds import PlanOdds, plan_odds
from game.rules.fight.plan_preview import PlanPreview
from game.rules.fight.stance import Stance, alters, is_blow
from game.rules.fight.state import Combatant, Fight
from game.rules.game_state import Game, View
from game.rules.intent import Intent
from game.rules.memo import MethodMemo
from game.rules.queries.about_build import Contribution, contributions
from game.rules.ship import Ship
from game.rules.station_rules import Want
from game.rules.tables import RANGES, Dice, Range, Rules, Speed

_SURE = 0.995
"""The chance from which a forecast reads as certain."""


def stations_of(ship: Ship) -> dict[str, Want]:
    """Return a ship's stations, the guns first, each with the card that it wants."""
    return {station: want_of(ship, station) for station in stations.names(ship)}


def cards_held(ship: Combatant) -> tuple[Card, ...]:
    """Return the cards in a ship's hand and sleeve, the highest first."""
    return hands.held_cards(ship)


def is_burden(card: Card) -> bool:
    """Say whether a card does something when it is not laid down."""
    return planning.is_burden(card)


def meanings(fight: Fight, ship: Combatant) -> dict[str, Intent]:
    """Return what each suit among the cards of a scanned ship means in its present phase."""
    rules = fight.rules.stations
    assert rules
    cards = (*ship.deck, *ship.discards, *ship.hand, *([ship.card] if ship.card else []))
    return {card.suit: intents.meaning(rules, ship.design, ship.stage, card) for card in cards}


def next_shots(fight: Fight, ship: Combatant) -> list[tuple[str, Dice]]:
    """Give the family and the dice of each weapon that a ship will fire next round, if that is known."""
    return [(gun.weapon.family, shot.dice) for gun, shot in intents.sequel_shots(fight, ship)]


def ranks_beyond(rules: Rules, reach: Range, ship: Combatant | None = None) -> list[str]:
    """List the ranks that stand off beyond some range at the helm of a ship, whatever their suit."""

    def ranges(rank: str) -> Iterator[Range]:
        if ship is None or "closer" not in ship.design.index:
            yield rules.rounds.ranges[rank]
            return
        for suit in SUITS:
            hands.apply_card(steered := ship.copy(), Card(rank + suit))
            yield steered.range

    return list(
        takewhile(lambda rank: all(RANGES.index(r) > RANGES.index(reach) for r in ranges(rank)), RANKS)
    )


def _early_losses(stance: Stance) -> Counter[str]:
    """Count the hull that the player loses as the cards are shown, by the talent or mark that takes it."""
    losses = Counter[str]()
    for event in stance.log:
        if isinstance(event, Damaged) and event.target == stance.ship.name:
            losses[event.source] += event.damage
    return losses


def _blows(foe: Combatant, own: str) -> int:
    """Return the hull that an enemy's intent takes outright from the player's ship."""
    actions = foe.intent.do if foe.intent else ()
    return sum(a.amount for a in actions if is_blow(a) and (a.target == "enemies" or foe.target == own))


def shields_at_risk(preview: PlanPreview, plan: Plan, odds: PlanOdds) -> bool:
    """Say whether a wound comes as the cards are shown, and so may break the shields before they are up."""
    return odds.shields > 0 and preview.stance(plan).unshielded > 0


def worst_loss(preview: PlanPreview, plan: Plan, odds: PlanOdds) -> int | None:
    """Return the hull that a plan costs if every shot hits for its most, or None if more could be lost.

    That is so where anything is unseen, a club may strike, or the round itself changes what the shots do.
    """
    stance = preview.stance(plan)
    own, foes = stance.ship.name, [foe for foe in stance.fight.foes(stance.ship) if foe.name in odds.ships]
    shifting = any(alters(action) for foe in foes if foe.intent for action in foe.intent.do)
    shifting = shifting or any("revenge" in foe.design.conditions for foe in foes)
    if plan.helm is None or odds.guessed or odds.sampled or odds.complication or shifting:
        return None
    through, shielded = _early_losses(stance).total(), 0
    for foe in foes:
        if odds.ships[foe.name].foiled:
            continue
        through += _blows(foe, own)
        for gun in odds.ships[foe.name].guns:
            if gun.dice and gun.target == own:
                most = max(0, gun.dice.count * gun.dice.sides + gun.dice.plus)
                through, shielded = (through + most, shielded) if gun.pierces else (through, shielded + most)
    return through + max(0, shielded - (0 if shields_at_risk(preview, plan, odds) else odds.shields))


def is_step(choice: Choice) -> bool:
    """Say whether a choice at the prompt `plan` only changes the plan, and so rolls nothing."""
    return choice.verb in plan_choices.KINDS and choice != plan_choices.COMMIT


def is_decision(before: Game, choice: Choice) -> bool:
    """Say whether a choice decides something, which a step in laying a plan does not."""
    return not (before.fight and before.fight.phase == "plan" and is_step(choice))


def item_odds(fight: Fight, use: Choice) -> ItemOdds:
    """Return what an open use of an item does, and the forecast of the fight's plan afterwards."""
    return UseItem().odds(fight, use)


def odds_before_the_plan(fight: Fight) -> PlanOdds | None:
    """Return the forecast with nothing laid, while a trigger asks about a hand that is yet to be played."""
    dealt = any(foe.card for foe in fight.foes(fight.player))
    if not (fight.rules.stations and fight.phase == "choose" and dealt) or fight.player.card:
        return None
    answered = fight.copy()
    answered.pending = ()
    return plan_odds(PlanPreview(answered), planning.empty_plan(answered.player))


def view_with_plan(view: View, plan: Plan) -> View:
    """Return the view as it would be once a plan is laid, before the commit."""
    laid = view.copy()
    assert laid.fight
    laid.fight.player.plan = plan
    return View(laid)


class PlanQueries:
    """Answers about any plan for one prompt, which share the work of a single preview."""

    def __init__(self, fight: Fight) -> None:
        self._fight, self._ship = fight, fight.player
        self._preview = PlanPreview(fight)
        self._odds: dict[Plan, PlanOdds] = {}
        self._contributions: dict[Plan, tuple[PlanOdds, list[Contribution]]] = {}
        self._finished = MethodMemo(self._is_finished)
        self.laid = plan_choices.plan_of(fight)
        """The plan that the game itself holds."""
        self.could_be_last = plain_plan.could_be_last(fight)
        """Whether the round is so dangerous that the plain plan takes a search."""
        self.helm_cards = planning.helm_cards(fight.player)
        self.sleeve_room = planning.sleeve_room(fight.player, Plan())
        self.jobs: dict[str, list[Job]] = {}
        """What each station could do, as yet without a card."""
        self.closed: dict[str, str] = {}
        """For each station that can do nothing, the code that says why."""
        for station in stations.names(fight.player):
            found = list(stations.jobs(fight, fight.player, station))
            self.jobs[station] = [job for job, reason in found if reason is None]
            if not self.jobs[station]:
                self.closed[station] = next((reason for _, reason in found if reason), "no_target")

    def odds(self, plan: Plan) -> PlanOdds:
        """Return a plan's whole forecast. Like `plain`, it shares no work, so any thread may call it."""
        return plan_odds(PlanPreview(self._fight), plan)

    def reckoned_odds(self, plan: Plan) -> PlanOdds:
        """Return a plan's forecast without the rounds that are sampled for its triggers."""
        if (found := self._odds.get(plan)) is None:
            found = self._odds[plan] = plan_odds(self._preview, plan, with_samples=False)
        return found

    def in_force(self, plan: Plan) -> Combatant:
        """Return the player's ship with the speed, helm card, sets and marks of a plan. Do not change it."""
        return self._preview.stance(plan).ship

    def boost(self, plan: Plan, job: Job) -> Boost:
        """Return what a job's card does under the helm card, sets and marks of a plan."""
        return self._preview.stance(plan).boost(job)

    def sure_losses(self, plan: Plan, odds: PlanOdds) -> dict[str, int]:
        """Return the hull that a plan is sure to cost, by the talent, mark or intent that takes it."""
        stance = self._preview.stance(plan)
        losses = _early_losses(stance)
        for foe in stance.fight.foes(stance.ship):
            fate = odds.ships.get(foe.name)
            if plan.helm and foe.intent and fate and fate.acts >= _SURE and not fate.guessed:
                losses[foe.intent.name] += _blows(foe, self._ship.name)
        return dict(+losses)

    def harm(self, name: str, odds: PlanOdds) -> float:
        """Return the damage that an enemy does to the player's ship on average, before any shields."""
        if (fate := odds.ships.get(name)) is None:
            return 0.0
        own = self._ship.name
        shots = sum(gun.hit * gun.dice.mean for gun in fate.guns if gun.dice and gun.target == own)
        return fate.acts * (shots + _blows(self._fight.ships[name], own))

    def shields_at_risk(self, plan: Plan, odds: PlanOdds) -> bool:
        return shields_at_risk(self._preview, plan, odds)

    def worst_loss(self, plan: Plan, odds: PlanOdds) -> int | None:
        return worst_loss(self._preview, plan, odds)

    def why_not_shot(self, plan: Plan, job: Job) -> str | None:
        """Return the code that says why a gun would not bear with a plan's helm card, if it has one.

        A maneuver in the plan is taken to succeed.
        """
        if plan.helm is None or job.verb is not Verb.FIRE:
            return None
        stance = self._preview.stance(plan)
        ship, target, move = stance.ship, stance.fight.ships[job.target], plan.job(ENGINES)
        if move and move.target == job.target:
            turns.settle_maneuver(ship := ship.copy(), target, True)
        return intents.why_not_shot(ship, ship.design.guns[job.what], target)

    def free_cards(self, plan: Plan) -> list[Card]:
        return planning.free_cards(self._ship, plan)

    def free_hands(self, plan: Plan) -> int:
        return planning.free_hands(self._ship, plan)

    def cards_with_a_hand(self, plan: Plan) -> list[Card]:
        """List the free cards that would bring a hand for themselves, if the plan has none to spare."""
        return planning.cards_with_a_hand(self._ship, plan)

    def usual_speed(self) -> Speed:
        return planning.empty_plan(self._ship).speed

    def speeds(self) -> list[Speed]:
        """List the speeds that are open, the slowest first."""
        speeds = self._fight.rules.rounds.speeds
        return [speed for speed in speeds if not availability.why_not_speed(self._ship, speed)]

    def why_not_speed(self, speed: Speed) -> str | None:
        return availability.why_not_speed(self._ship, speed)

    def aims(self, job: Job) -> list[str]:
        """List the systems of its target that a job's gun can go for."""
        return stations.aims(self._ship, job.what, self._fight.ships[job.target])

    def usual_target(self, plan: Plan) -> str:
        """Name the enemy that the plain plan would fire at, if there is one in sight."""
        return next((foe.name for foe in plain_plan.marks(self._fight, plan)), "")

    def is_finished(self, plan: Plan) -> bool:
        """Say whether a plan has no idle hand with a use. One that a further card would bring is optional."""
        return self._finished[plan]

    def _is_finished(self, plan: Plan) -> bool:
        if self.cards_with_a_hand(plan):
            return True
        if self._fight.unaided:
            return plan.helm is not None
        return plain_plan.filled(self._fight, plan) == plan

    def plain(self, plan: Plan) -> Plan:
        """Return the plain plan, laid round what a plan has already."""
        return plain_plan.plain_plan(self._fight, plan)

    def choices(self, plan: Plan, last: Choice = plan_choices.COMMIT) -> list[Choice]:
        """List the choices that lay a plan, and then commit it or use an item."""
        return [*plan_choices.steps(self.laid, plan), last]

    def contributions(self, plan: Plan, odds: PlanOdds) -> list[Contribution]:
        """List what the ship's talents, parts and marks do for a plan with that forecast."""
        if (found := self._contributions.get(plan)) is None or found[0] is not odds:
            found = self._contributions[plan] = odds, contributions(self._preview, plan, odds)
        return found[1]
