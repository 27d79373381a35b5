"""After a fight or a game: how the player's prospects went, and how much of that was luck or decisions.

A decision is judged from what the player could see, against the expert's. Luck is what came of a choice,
less what comes of it on average when the dice and the deck are drawn afresh. In a standard round, the
whole plan is one decision, which is made by its commit.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import fsum
from statistics import fmean

from game.ai import adviser, autoplay, expert, plan_advice, run_expert
from game.ai.plan_advice import MoveScale, Option
from game.ai.stopping import checkpoint
from game.ai.win_chance import ahead, prospects
from game.rules import engine
from game.rules.choice import Choice, Verb
from game.rules.dice import Stream
from game.rules.event_log import Log, visible
from game.rules.fight.events import Attack
from game.rules.fight.plan_choices import COMMIT, plan_of
from game.rules.game_state import Game, View
from game.rules.queries.about_plan import is_step

LEAST_MISTAKE = 0.01
"""A smaller loss is never called a mistake, however sure it is."""
MISTAKES = 5
_FIRST_EFFORT = 100
"""The effort of a first look at a decision."""
_SECOND_EFFORT = 500
"""The effort of a second look, which is taken if the first shows a loss."""
_REROLLS = 6
_SWING = 0.03


@dataclass(frozen=True)
class Shots:
    fired: int = 0
    hit: int = 0
    expected: float = 0.0

    def __add__(self, other: "Shots") -> "Shots":
        return Shots(self.fired + other.fired, self.hit + other.hit, self.expected + other.expected)


@dataclass(frozen=True)
class Moment:
    index: int
    view: View
    """What the player saw."""
    fight: int
    """The number of the fight that it was in, or 0."""
    choice: Choice
    better: Choice | None
    """The expert's choice, if it was another. For a better plan, it is the commit."""
    loss: float
    error: float
    luck: float
    before: float
    after: float
    events: Log
    """The events that the player saw come of the choice."""
    moves: tuple[Option, Option] | None = None
    """For a mistake in a standard round, the player's plan or jump and then the expert's."""

    @property
    def mistake(self) -> bool:
        return self.loss > max(self.error, LEAST_MISTAKE)


@dataclass(frozen=True)
class Debrief:
    moments: tuple[Moment, ...]
    prospects: tuple[float, ...]
    """Before each decision, and after the last."""
    luck: float
    decisions: float
    """The change in the prospects from all the mistakes, which is 0 or less."""
    error: float
    """The sampling error on `decisions`."""
    mistakes: tuple[Moment, ...]
    """The costliest first."""
    swings: tuple[Moment, ...]
    """The best and the worst stroke of luck."""
    given: Shots
    taken: Shots

    @property
    def rest(self) -> float:
        """The change in the prospects from neither luck nor mistakes: progress, news and estimation error."""
        return self.prospects[-1] - self.prospects[0] - self.luck - self.decisions if self.prospects else 0.0


def is_decision(before: Game, choice: Choice) -> bool:
    """Say whether a choice is one to judge, which a step in laying a plan is not."""
    return not (before.fight and before.fight.phase == "plan" and is_step(choice))


def weigh(index: int, before: Game, choice: Choice, after: Game) -> Moment:
    """Judge one of the player's decisions, given the games at its prompt and at the next."""
    checkpoint()
    view = engine.view(before)
    beyond = ahead(view)

    def win_chance(game: Game) -> float:
        same_fight = game.fight and before.fight and game.tally.fights == before.tally.fights
        return prospects(engine.view(game), beyond if same_fight else None)

    result, luck = win_chance(after), 0.0
    if _streams(before) != _streams(after) or (before.run and before.voyage.at != after.voyage.at):
        luck = result - fmean(win_chance(_rerolled(before, choice, index, n)) for n in range(_REROLLS))
    fight, events = before.tally.fights if before.fight else 0, visible(autoplay.decide(before, choice)[1])
    moment = Moment(index, view, fight, choice, None, 0.0, 0.0, luck, prospects(view, beyond), result, events)
    if view.fight and view.fight.phase == "plan":
        judged = choice.verb is not Verb.USE and plan_advice.can_weigh(view.fight)
        return _with_move_judged(moment, beyond) if judged else moment
    better, loss, error = _judge(view, choice, index)
    return replace(moment, better=better, loss=loss, error=error)


def _with_move_judged(moment: Moment, beyond: float) -> Moment:
    """Weigh a standard round's committed plan, or its jump, against the expert's."""
    assert moment.view.fight
    move = plan_of(moment.view.fight) if moment.choice == COMMIT else moment.choice
    scale = MoveScale(moment.view, beyond)
    moment = replace(moment, before=scale.prospects(scale.best))
    if scale.matches(move):
        return moment
    better = scale.best if isinstance(scale.best, Choice) else COMMIT
    moment = replace(moment, better=better, loss=scale.loss(move))
    if not moment.mistake:
        return moment
    return replace(moment, moves=(scale.option("draft", move), scale.option("expert", scale.best)))


def _streams(game: Game) -> list[Stream]:
    return [game.dice, game.deck, *((game.fight.dice, game.fight.shuffle) if game.fight else ())]


def _rerolled(before: Game, choice: Choice, *salt: int) -> Game:
    game = before.copy()
    for number, stream in enumerate([game.chart, *_streams(game)]):
        stream.state = Stream.seeded("luck", number, *salt).state
    autoplay.advance(game, choice, [])
    return game


def _choice_to_compare(view: View, choice: Choice) -> Choice:
    """Return the expert's choice, or its jump if the player's route cost more than a chore left undone."""
    better = expert.choose(view)
    if view.fight or not view.run or choice.verb != Verb.JUMP or better.verb == Verb.JUMP:
        return better
    worths = run_expert.appraise(view, (choice,))
    route = max((other for other in worths if other.verb == Verb.JUMP), key=worths.__getitem__)
    return route if worths[route] - worths[choice] > worths[better] - worths[route] else better


def _judge(view: View, choice: Choice, index: int) -> tuple[Choice | None, float, float]:
    better = _choice_to_compare(view, choice)
    if better == choice:
        return None, 0.0, 0.0

    def look(effort: int) -> adviser.Rated:
        results = adviser.trials(view, (better, choice), effort, f"{index} {effort}")
        return adviser.compare(results, better, choice) if results else adviser.Rated(choice, None, 0.0, 0.0)

    # The second look draws new worlds, so a first that was bad by chance does not count against the player.
    rated = look(_FIRST_EFFORT)
    if rated.error and rated.gap + rated.error / 2 > LEAST_MISTAKE:
        rated = look(_SECOND_EFFORT)
    return better, rated.gap, rated.error


def sum_up(moments: Iterable[Moment]) -> Debrief:
    moments = tuple(moments)
    given = taken = Shots()
    for moment in moments:
        player = moment.view.player.name
        for event in moment.events:
            if isinstance(event, Attack):
                shot = Shots(1, event.hit, event.chance)
                given += shot if event.ship == player else Shots()
                taken += shot if event.target == player else Shots()
    mistakes = sorted((moment for moment in moments if moment.mistake), key=lambda moment: -moment.loss)
    lucky = sorted(moments, key=lambda moment: moment.luck)
    swings = [m for m in lucky[-1:] if m.luck > _SWING] + [m for m in lucky[:1] if m.luck < -_SWING]
    return Debrief(
        moments,
        (*(moment.before for moment in moments), *(moment.after for moment in moments[-1:])),
        fsum(moment.luck for moment in moments),
        -fsum(moment.loss for moment in mistakes),
        fsum(moment.error**2 for moment in mistakes) ** 0.5,
        tuple(mistakes[:MISTAKES]),
        tuple(swings),
        given,
        taken,
    )
