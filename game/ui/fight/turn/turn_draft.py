"""A one-card turn while it is laid: what the player has chosen, and the crew's orders for the rest."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.rules.cards import Card, highest_first
from game.rules.choice import Choice, Verb
from game.rules.fight.forecast import CardOdds, ShotOdds, card_odds
from game.rules.fight.plan import HELM
from game.rules.fight.state import Fight
from game.rules.queries.about_turn import TurnPreview
from game.rules.queries.turn_forecast import TurnForecast, turn_forecast
from game.ui.fight.turn_places import MOVE, place_of, places
from game.words import terms
from game.words.reasons import REASONS


@dataclass(frozen=True)
class Wishes:
    """What the player has chosen for a round. Each holds for as long as the rules allow it."""

    card: Card | None = None
    move: Choice | None = None
    actions: tuple[Choice, ...] = ()
    idle: frozenset[str] = frozenset()
    """The places that the crew's orders are to leave alone."""
    target: str = ""
    """The enemy for every gun that has not been given its own."""

    def without(self, place: str) -> "Wishes":
        return replace(self, actions=tuple(each for each in self.actions if place_of(each) != place))


class TurnPlan:
    """The whole turn that some wishes come to at a prompt."""

    def __init__(self, fight: Fight, wishes: Wishes) -> None:
        ship, self._fight, self.wishes = fight.player, fight, wishes
        self.card: Card | None = None
        """The card to play, if none has been played yet; below, the move, if it is still to be made."""
        if ship.card is None:
            self.card = wishes.card if wishes.card in ship.playable else ship.playable[0]
        self.start = TurnPreview.of(fight, self.card)
        self.moves = [] if fight.phase == "act" else self.start.moves
        self.move = wishes.move if wishes.move in self.moves else self._usual_move()
        self.turn = self.start.after(self.move)
        """The turn once the move has succeeded."""
        ordered = [
            each
            for each in self.turn.orders(wishes.actions, wishes.idle)
            if place_of(each) not in wishes.idle
        ]
        self.actions = sorted(map(self._at_target, ordered), key=self._order)

    def _usual_move(self) -> Choice | None:
        move = self.start.usual_move() if self.moves else None
        if move and move.verb == Verb.MANEUVER and self.wishes.target in self.start.fight.ships:
            target, turned = (
                self.start.fight.ships[self.wishes.target],
                move._replace(target=self.wishes.target),
            )
            if turned in self.moves and not self.start.ship.has_advantage(target):
                return turned
        return move

    def _at_target(self, action: Choice) -> Choice:
        turned = action._replace(target=self.wishes.target)
        free = action.verb == Verb.FIRE and action not in self.wishes.actions
        return turned if free and self.turn.is_open(turned) else action

    def _order(self, action: Choice) -> tuple[bool, bool, int]:
        """Put repairs and scans first, then a beam that could take a ship whole, and then the other guns."""
        if action.verb != Verb.FIRE:
            return False, False, 0
        odds = self.turn.odds(action)
        captures = isinstance(odds, ShotOdds) and odds.captures
        return True, not captures, list(self.turn.ship.design.guns).index(action.what)

    def at(self, place: str) -> Choice | None:
        return self.move if place == MOVE else next((a for a in self.actions if place_of(a) == place), None)

    @property
    def free_hands(self) -> list[str]:
        """A name for each slot action that the turn leaves unused."""
        free = list(self.turn.ship.idle)
        for action in self.actions:
            free.remove(action.who)
        return free

    def offer_at(self, place: str) -> dict[Choice, str | None]:
        """Return all that could be laid at a place, with nobody to do it yet, and why each is closed."""
        if place == MOVE:
            return dict.fromkeys(self.moves)
        return {job: why for job, why in self.turn.actions.items() if place_of(job) == place}

    def open_at(self, place: str) -> list[Choice]:
        return [job for job, why in self.offer_at(place).items() if why is None]

    def why_closed(self, place: str) -> str | None:
        """Return the code that says why nothing can be laid at a place, or None if something can."""
        if place == HELM or self.open_at(place):
            return None
        if place == MOVE and self.start.fight.foes(self.start.ship):
            return "no_engines"
        return next(iter(self.offer_at(place).values()), "no_target")

    @cached_property
    def forecast(self) -> TurnForecast:
        return turn_forecast(self.start, self.move, self.actions)

    @cached_property
    def card_odds(self) -> CardOdds | None:
        """What the card brings, until it is played."""
        return self.card and card_odds(self._fight, self._fight.player, self.card)


class TurnDraft:
    """Each edit returns what to tell the player, which is empty if it was made."""

    def __init__(self, fight: Fight, wishes: Wishes) -> None:
        self.fight, self.ship = fight, fight.player
        self.cards = [*highest_first(self.ship.hand), *self.ship.sleeve] if self.ship.card is None else []
        self.plan = TurnPlan(fight, wishes)
        self.places = places(self.ship)
        first = place_of(self.plan.actions[0]) if self.plan.actions else MOVE
        self.cursor = HELM if self.cards else MOVE if self.plan.move else first
        self._earlier: list[tuple[TurnPlan, str]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def _wish(self, wishes: Wishes) -> str:
        if wishes != self.plan.wishes:
            self._earlier.append((self.plan, self.cursor))
            self.plan = TurnPlan(self.fight, wishes)
        return ""

    def undo(self) -> str:
        if not self._earlier:
            return "There is nothing to take back."
        self.plan, self.cursor = self._earlier.pop()
        return ""

    def move(self, by: int) -> None:
        self.cursor = self.places[(self.places.index(self.cursor) + by) % len(self.places)]

    def reset(self) -> str:
        """Leave the move and every slot action to the crew."""
        return self._wish(Wishes(self.plan.wishes.card))

    def lay(self, card: Card) -> str:
        """Put a card at the helm. A maneuver that was chosen for another card is dropped."""
        if card not in self.ship.playable:
            return REASONS["stuck"]
        wishes = self.plan.wishes
        if card == self.plan.card:
            return ""
        move = None if wishes.move and wishes.move.verb == Verb.MANEUVER else wishes.move
        return self._wish(replace(wishes, card=card, move=move))

    def give(self, job: Choice) -> str:
        """Lay a move or a slot action. If the action names nobody, it takes the hand that is least missed."""
        plan, place = self.plan, place_of(job)
        if place == MOVE:
            return self._wish(replace(plan.wishes, move=job))
        able, now = plan.turn.hands_for(job), plan.at(place)
        if not able:
            return REASONS["no_crew"]
        free = plan.free_hands
        busy = [action.who for action in reversed(plan.actions) if action not in plan.wishes.actions]
        likeliest = [
            *(name for name in able if name in free),
            *(name for name in busy if name in able),
            *able,
        ]
        job = job._replace(who=job.who or (now.who if now else likeliest[0]))
        wishes = plan.wishes.without(place)
        return self._wish(replace(wishes, actions=(job, *wishes.actions), idle=wishes.idle - {place}))

    def _refusal(self, place: str) -> str:
        if place == MOVE and self.fight.phase == "act":
            return "The move has been made."
        return REASONS[code] if (code := self.plan.why_closed(place)) else ""

    def toggle(self, place: str) -> str:
        """Work a place, or stand it down."""
        if place in (HELM, MOVE):
            return self.retarget(place, 1)
        plan = self.plan
        if plan.at(place):
            return self._wish(replace(plan.wishes.without(place), idle=plan.wishes.idle | {place}))
        jobs = plan.open_at(place)
        return self._refusal(place) or self.give(
            next((job for job in jobs if job.target == self.target), jobs[0])
        )

    @property
    def target(self) -> str:
        """The enemy that the place under the cursor is turned on, or else the one that the guns are."""
        laid = [self.plan.at(self.cursor), *(each for each in self.plan.actions if each.verb == Verb.FIRE)]
        return next((job.target for job in laid if job and job.target), self.plan.wishes.target)

    def retarget(self, place: str, by: int) -> str:
        """Give a place its next target or move. At the helm, turn every gun."""
        if place == HELM:
            names = [foe.name for foe in self.fight.foes(self.ship)]
            now = self.plan.wishes.target or self.target
            at = names.index(now) if now in names else -by
            return self.point(HELM, names[(at + by) % len(names)]) if names else REASONS["no_target"]
        if refusal := self._refusal(place):
            return refusal
        jobs, laid = self.plan.open_at(place), self.plan.at(place)
        if laid and len(jobs) == 1:
            return next((REASONS[why] for why in self.plan.offer_at(place).values() if why), "")
        return self.give(jobs[(jobs.index(laid._replace(who="")) + by) % len(jobs)] if laid else jobs[0])

    def point(self, place: str, name: str) -> str:
        """Turn a place on an enemy or, if it takes no target, every gun."""
        offer = self.plan.offer_at(place)
        if job := next((job for job in offer if job.target == name), None):
            return REASONS[why] if (why := offer[job]) else self.give(job)
        wishes = self.plan.wishes
        chores = tuple(action for action in wishes.actions if action.verb != Verb.FIRE)
        self._wish(replace(wishes, actions=chores, target=name))
        if any(action.verb == Verb.FIRE and action.target == name for action in self.plan.actions):
            return ""
        reasons = [
            why for job, why in self.plan.turn.actions.items() if job.verb == Verb.FIRE and job.target == name
        ]
        return (
            f"No gun bears on {name}. {REASONS[reasons[0]]}"
            if reasons and reasons[0] and all(reasons)
            else ""
        )

    def next_hand(self, place: str) -> str:
        """Give a slot action to the next of the crew who can do it."""
        laid = self.plan.at(place)
        if laid is None or not laid.who:
            return "Nobody is working there."
        able = self.plan.turn.hands_for(laid)
        if len(able) == 1:
            return f"Only {terms.listed(able)} can do it."
        return self.give(laid._replace(who=able[(able.index(laid.who) + 1) % len(able)]))
