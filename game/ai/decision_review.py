"""Judges one of the player's decisions, and the luck that came of it.

A decision is judged from what the player could see, against the expert's and against what Enter would do.
Luck is what came of a choice, less what comes of it on average with new dice. In a standard round, the
whole plan is one decision, which is made by its commit.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from game.ai import adviser, autoplay, expert, plan_advice, run_expert
from game.ai.plan_advice import Move, MoveScale, Source
from game.ai.stopping import checkpoint
from game.ai.win_chance import ahead, prospects
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.event_log import Event
from game.rules.fight import planning
from game.rules.fight.plain_plan import plain_plan
from game.rules.fight.plan_choices import COMMIT, plan_of
from game.rules.game_state import Game, View
from game.rules.run.pursuit import run_of

NOISE = 0.02
"""The estimate is too rough to tell two choices apart that are closer than this."""
_PRICED_NOISE = 0.05
"""The same between the fights of a run or a story, where choices are priced by rules of thumb."""
_FIRST_EFFORT = 100
"""The effort of a first look at a decision."""
_SECOND_EFFORT = 500
"""The effort of a second look, which is taken if the first shows a gap."""
_REROLLS = 6


@dataclass(frozen=True)
class Rival:
    """Another move, weighed against the one that was made."""

    move: Move
    source: Source
    own: float
    other: float
    """The prospects with the move that was made, and with this one."""
    error: float = 0.0
    """The margin of error on the gap between them."""

    @property
    def lead(self) -> float:
        """How far this move is ahead of the one that was made."""
        return self.other - self.own


@dataclass(frozen=True)
class Moment:
    index: int
    view: View
    """What the player saw."""
    fight: int
    """The number of the fight that it was in, or 0."""
    move: Move
    events: Sequence[Event]
    """The events that the player saw come of the move."""
    before: float
    after: float
    luck: float
    weighed: bool = False
    """Whether it was judged, which an item or a round that is too large is not."""
    better: Rival | None = None
    """The expert's move, if it was another."""
    usual: Rival | None = None
    """What Enter would have done, if the player did something else, or the expert's move if they beat it."""
    expected: float | None = None
    error: float = 0.0
    """Where the fight was played out from the move, its mean result and the margin of error on that."""

    @property
    def loss(self) -> float:
        """How far the move trailed the expert's, or 0 if that is within the noise."""
        better = self.better
        return better.lead if better and better.lead > max(better.error, NOISE) else 0.0

    @property
    def mistake(self) -> bool:
        return self.loss > 0

    @property
    def gain(self) -> float:
        """How far the move beat the usual one. It is 0 for a mistake, or within the margin of error."""
        usual = self.usual
        return -usual.lead if usual and -usual.lead > usual.error and not self.mistake else 0.0


def weigh(index: int, before: Game, choice: Choice, after: Game, events: Sequence[Event] = ()) -> Moment:
    """Judge one of the player's decisions, given the games at its prompt and at the next."""
    checkpoint()
    view = engine.view(before)
    beyond = ahead(view)

    def win_chance(game: Game) -> float:
        same_fight = game.fight and before.fight and game.tally.fights == before.tally.fights
        return prospects(engine.view(game), beyond if same_fight else None)

    result, luck = win_chance(after), 0.0
    if engine.streams(before) != engine.streams(after) or (
        before.run and before.voyage.at != after.voyage.at
    ):
        luck = result - fmean(win_chance(_rerolled(before, choice, index, n)) for n in range(_REROLLS))
    fight = before.tally.fights if before.fight else 0
    move = plan_of(view.fight) if view.fight and choice == COMMIT else choice
    moment = Moment(index, view, fight, move, events, prospects(view, beyond), result, luck)
    if (state := before.story_state) and state.rewards and state.rewards == run_of(after).rewards:
        # To sell a part while a reward waits gives up no reward, so the two cannot be compared.
        return moment
    if not (view.fight and view.fight.rules.stations):
        return _with_choice_judged(moment, choice)
    if view.fight.phase == "plan" and choice.verb is not Verb.USE and plan_advice.can_weigh(view.fight):
        return _with_round_judged(moment, beyond)
    return moment


def _rerolled(before: Game, choice: Choice, *salt: int) -> Game:
    game = engine.with_new_dice(before, "luck", *salt)
    autoplay.advance(game, choice, [])
    return game


def _with_round_judged(moment: Moment, beyond: float) -> Moment:
    """Weigh a standard round's committed plan, or its jump, against the expert's and the plain plan."""
    fight, move = moment.view.fight, moment.move
    assert fight
    scale = MoveScale(moment.view, beyond)
    top = scale.prospects(scale.best)
    own = top - scale.loss(move)
    better = None if scale.matches(move) else Rival(scale.best, "expert", own, top)
    moment = replace(moment, before=top, weighed=True, better=better)
    plain = plain_plan(fight, planning.empty_plan(fight.player))
    if plan_advice.same_plan(plain, move):
        return moment
    return replace(moment, usual=Rival(plain, "plain", own, top - scale.loss(plain)))


def _with_choice_judged(moment: Moment, choice: Choice) -> Moment:
    """Weigh a choice between fights, or in a one-card fight, against the expert's and the default."""
    view, index = moment.view, moment.index
    best = _choice_to_compare(view, choice)
    better = None if best == choice else _rival(view, choice, best, "expert", index)
    moment = replace(moment, weighed=best == choice or better is not None, better=better)
    # In a one-card fight, every comparison is played out, so only the card is tried against the default.
    if moment.mistake or not moment.weighed or (view.fight and choice.verb is not Verb.CARD):
        return moment
    if (usual := engine.default(view)) in (choice, best):
        return moment
    return replace(moment, usual=_rival(view, choice, usual, "plain", index))


def _choice_to_compare(view: View, choice: Choice) -> Choice:
    """Return the expert's choice, or its jump if the player's route cost more than a chore left undone."""
    better = expert.choose(view)
    if view.fight or not view.run or choice.verb != Verb.JUMP or better.verb == Verb.JUMP:
        return better
    worths = run_expert.appraise(view, (choice,))
    route = max((other for other in worths if other.verb == Verb.JUMP), key=worths.__getitem__)
    return route if worths[route] - worths[choice] > worths[better] - worths[route] else better


def _rival(view: View, choice: Choice, other: Choice, source: Source, index: int) -> Rival | None:
    """Weigh the expert's choice or the default against the player's. Return None if it is too much work."""

    def look(effort: int) -> Rival | None:
        results = adviser.trials(view, (other, choice), effort, f"{index} {effort}")
        if not (choice in results and other in results):
            return None
        own, theirs = (min(1.0, max(0.0, fmean(results[each]))) for each in (choice, other))
        return Rival(other, source, own, theirs, adviser.compare(results, other, choice).error)

    first = look(_FIRST_EFFORT)
    if first and view.story_state and not view.fight:
        return replace(first, error=max(first.error, _PRICED_NOISE))
    if first is None or not first.error:
        return first
    may_lead, trails = first.lead + first.error / 2 > NOISE, -first.lead > max(first.error, NOISE)
    if may_lead if source == "expert" else trails:
        # The second look draws new worlds, so a first that was off by chance is neither blamed nor praised.
        return look(_SECOND_EFFORT)
    return replace(first, error=max(first.error, NOISE, abs(first.lead)))
