"""A committed turn of a one-card fight, which answers the prompts until there is something new to decide."""

from dataclasses import replace

from game.rules.choice import Choice, Verb
from game.rules.fight.state import Fight
from game.rules.game_state import View
from game.rules.queries import about_game
from game.rules.queries.about_turn import TurnPreview
from game.ui.fight.turn.turn_draft import TurnPlan
from game.ui.fight.turn_places import MOVE, place_of
from game.words import choices, terms
from game.words.reasons import SHORT_REASONS

_END = Choice(Verb.END)


def _shots_and_repairs(turn: TurnPreview) -> set[Choice]:
    return {job for job, why in turn.actions.items() if why is None and job.verb != Verb.SCAN}


def _leaves_a_choice(turn: TurnPreview) -> bool:
    """Say whether there is anything to repair, more than one ship to fire at, or more guns than hands."""
    jobs = _shots_and_repairs(turn)
    several = len({job.target for job in jobs}) > 1 or len(jobs) > len(turn.ship.idle)
    return several or any(job.verb == Verb.REPAIR for job in jobs)


class CommittedTurn:
    def __init__(self, view: View, plan: TurnPlan, *, stepping: bool = False) -> None:
        """With `stepping`, it stops after every step."""
        assert view.fight
        self.plan, self.round, self._stepping = plan, view.fight.round, stepping
        self.wishes = replace(plan.wishes, move=plan.move)
        """Those for the rest of the turn, should it stop."""
        self.news = ""
        """Why it has stopped, if that was for a surprise."""
        self.made: dict[str, Choice] = {}
        """By place, each step that has been made."""
        self._left, self._hint = list(plan.actions), about_game.hint(view)
        self._blind = any(foe.face_down for foe in view.fight.foes(view.fight.player))

    @property
    def first(self) -> Choice:
        plan = self.plan
        return Choice(Verb.CARD, plan.card.id) if plan.card else plan.move or next(iter(plan.actions), _END)

    def next_step(self, view: View, made: Choice) -> Choice | None:
        """Take note of a step, and return the one after it, or None if the player is to be asked."""
        fight, place = view.fight, place_of(made)
        self.made[place], self.wishes = made, self.wishes.without(place)
        self._left = [action for action in self._left if action != made]
        if not fight or self._stepping or fight.round != self.round or fight.phase not in ("move", "act"):
            return None
        if about_game.hint(view) not in ("", self._hint):
            return None
        self.news = ""
        if surprise := self._surprise(fight):
            plan = TurnPlan(fight, self.wishes)
            if fight.phase == "move" or _leaves_a_choice(plan.turn):
                self.news = surprise
                return None
            self.plan, self._left, self._blind = plan, list(plan.actions), False
        step = self.plan.move if fight.phase == "move" else next(iter(self._left), _END)
        return None if step is None or choices.warning(view, step) else step

    def _surprise(self, fight: Fight) -> str:
        """Say what has spoilt the plan or opened a new choice. It is empty if nothing has."""
        was, ship, now = self.plan.turn, fight.player, TurnPreview.of(fight)
        foes = [foe.name for foe in fight.foes(ship)]
        if self._blind:
            return "Their cards are face up now."
        if ship.fumbled and not was.ship.fumbled:
            return "The maneuver failed."
        if gone := [
            a.target for a in (*self._left, *filter(None, [self._move(fight)])) if a.target not in ("", *foes)
        ]:
            return f"{gone[0]} is out of the fight."
        if new := [name for name in foes if name not in was.fight.ships]:
            return f"{terms.listed(new)} can be seen now."
        if faults := [system for system in ship.faults if system not in was.ship.faults]:
            return f"You have lost the {terms.listed(faults)}."
        if fight.phase == "move":
            if self.plan.move not in now.moves:
                return "The moves that are open have changed."
            now = now.after(self.plan.move)
        if spoilt := next((action for action in self._left if not now.is_open(action)), None):
            why = now.actions.get(spoilt._replace(who="")) or now.actions.get(
                Choice(spoilt.verb, spoilt.what)
            )
            if why == "not_fired_on":
                return f"{spoilt.target} has not fired on you."
            return f"{terms.capital(place_of(spoilt))}: {SHORT_REASONS.get(why or '', 'no longer possible')}."
        opened = sorted(_shots_and_repairs(now) - _shots_and_repairs(was))
        return (
            f"The {opened[0].what} can now fire at {opened[0].target}." if opened and opened[0].target else ""
        )

    def _move(self, fight: Fight) -> Choice | None:
        return self.plan.at(MOVE) if fight.phase == "move" else None
