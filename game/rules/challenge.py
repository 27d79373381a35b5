"""The engine's `Mode` for a game played from a scenario file: its encounters, its goal and its stars."""

from dataclasses import replace

from game.rules.choice import Choice, Verb
from game.rules.design import DRIVE
from game.rules.encounters import begin_fight
from game.rules.event_log import Log
from game.rules.fight.state import BEATEN, Fight
from game.rules.game_state import Game, Outcome
from game.rules.scenario import Bonus, Encounter, Goal, Hint
from game.rules.travel import default_choice
from game.rules.travel.hexes import distance
from game.rules.travel.jumps import hours_to_climb
from game.rules.travel.port import stranded_at
from game.rules.travel.travel_choices import CLIMB_OUT, STOPS, Climb, Drift, Jump
from game.rules.travel.voyage_choice import ChoiceTable

TAKEN = ("captured", "surrendered")
GOT_AWAY = ("enemy_survived", "prize_escaped")
"""The reasons for losing in which the enemy is still there to be beaten."""
_LOST = ("destroyed", "captured")


class ChallengeClimb(Climb):
    """A climb, or in its place the fight with an encounter that waits on the way out."""

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        if not _begin_due_encounter(game, log, leaving=True):
            super().perform(game, choice, log)


class ChallengeJump(Jump):
    """A jump, followed by the encounter or the goal at the far end."""

    def perform(self, game: Game, choice: Choice, log: Log) -> None:
        super().perform(game, choice, log)
        if not game.outcome:
            _advance(game, log, jumped=True)


CHOICES = ChoiceTable(*STOPS, Drift(), ChallengeClimb(), ChallengeJump())


def start(game: Game, log: Log) -> None:
    _advance(game, log)


def default(game: Game) -> Choice:
    if game.voyage.destination == game.voyage.at and hours_to_climb(game):
        return default_choice.upkeep(game) or CLIMB_OUT
    return default_choice.default(game)


def perform(game: Game, choice: Choice, log: Log) -> None:
    CHOICES.perform(game, choice, log)


def fight_over(game: Game, fight: Fight, log: Log) -> None:
    game.fates = game.fates | {name: ship.status for name, ship in fight.ships.items()}
    game.outcome = game.outcome or verdict(game.scenario.goal, fight)
    if not game.outcome and fight.ending != "jumped":
        if any(encounter.leaving for _, encounter in _due(game)):
            # That fight was on the way in, so the climb is still to be made.
            game.voyage.hours = 0
        _advance(game, log)


def forfeit(game: Game) -> str | None:
    """Return the reason for which the game would be lost if the player left the fight now."""
    if game.fight is None:
        return None
    if game.run:
        battle = game.run.battle
        return battle.lost.ending if battle and battle.must_stay else None
    if game.plot_state:
        return game.plot_state.stakes or None
    outcome = verdict(game.scenario.goal, replace(game.fight, ending="escaped"))
    return outcome.reason if outcome and not outcome.won else None


def verdict(goal: Goal, fight: Fight) -> Outcome | None:
    """Return the outcome of the game, if a fight that the player survived has decided it."""
    named = fight.ships.get(goal.target)
    if goal.kind == "destroy":
        if any(s.side == "enemy" and s.status not in BEATEN for s in fight.ships.values()):
            return Outcome(False, "enemy_survived")
    elif goal.kind == "capture" and named:
        if named.status in TAKEN:
            return Outcome(True, "prize_taken")
        return Outcome(False, "prize_destroyed" if named.status == "destroyed" else "prize_escaped")
    elif goal.kind == "protect" and named:
        if named.status in _LOST:
            return Outcome(False, "ward_lost")
        if named.status != "gone" and fight.ending in ("escaped", "jumped"):
            return Outcome(False, "ward_abandoned")
    return None


def _waiting(game: Game) -> list[tuple[int, Encounter]]:
    return [(n, encounter) for n, encounter in enumerate(game.scenario.encounters) if n not in game.met]


def _due(game: Game) -> list[tuple[int, Encounter]]:
    """Return the encounters that wait where the ship is. Those with no hex come first."""
    here = [entry for entry in _waiting(game) if entry[1].at in (None, game.voyage.at)]
    return sorted(here, key=lambda entry: entry[1].at is not None)


def _begin_due_encounter(game: Game, log: Log, *, leaving: bool) -> bool:
    """Begin the next encounter that is due, if there is one."""
    # Nothing waits for a climb that will never be made: there is no well left, or the voyage ends here.
    climb_to_come = (
        not leaving and hours_to_climb(game) and game.scenario.goal != Goal("reach", game.voyage.at)
    )
    for number, encounter in _due(game):
        if not (encounter.leaving and climb_to_come):
            game.met += (number,)
            begin_fight(game, encounter, game.scenario.goal, log)
            return True
    return False


def _marooned(game: Game) -> bool:
    """Whether a jump has left the ship with a ruined drive, or with no fuel in empty space."""
    voyage = game.voyage
    wrecked = game.ship.faults.get(DRIVE) == "ruined" and stranded_at(game, voyage.at, 1, True)
    return wrecked or not (voyage.system or voyage.fuel)


def _advance(game: Game, log: Log, *, jumped: bool = False) -> None:
    """Begin the next fight, or end the game if its goal is met, or set the next destination."""
    goal, voyage = game.scenario.goal, game.voyage
    fighting = _begin_due_encounter(game, log, leaving=False)
    if not fighting:
        # A system that starts offline stays so only through a fight that opens the game.
        game.ship.faults = game.ship.lasting_faults
    if goal.kind == "reach":
        voyage.destination = goal.target
        if voyage.at == goal.target and not fighting:
            game.outcome = Outcome(True, "reached")
        return
    hexes = [encounter.at or voyage.at for _, encounter in _waiting(game)]
    voyage.destination = min(hexes, key=lambda where: where and distance(voyage.at, where), default="")
    if not (fighting or hexes) and (not _marooned(game) if jumped else game.met or voyage.sector is None):
        reasons = {"destroy": "enemies_destroyed", "escape": "escaped", "protect": "ward_safe"}
        won = goal.kind != "capture"
        game.outcome = Outcome(won, reasons.get(goal.kind, "survived") if won else "prize_escaped")


def bonus_met(game: Game, bonus: Bonus) -> bool:
    """Whether an optional goal would be met if the game ended now."""
    tally, voyage, fate = game.tally, game.voyage, game.fates.get(bonus.target)
    least = {
        "hull": game.player.hull,
        "credits": voyage.credits,
        "kills": tally.kills,
        "captures": tally.captures,
    }
    most = {"rounds": tally.rounds, "days": voyage.day, "jumps": tally.jumps}
    if bonus.kind in least:
        return least[bonus.kind] >= bonus.amount
    if bonus.kind in most:
        return most[bonus.kind] <= bonus.amount
    if bonus.kind == "flag":
        return game.plot_state is not None and bonus.target in game.plot_state.flags
    if bonus.kind == "protect":
        return fate not in _LOST
    return fate in (TAKEN if bonus.kind == "capture" else ("destroyed",))


def finish(game: Game, outcome: Outcome) -> Outcome:
    """Add the stars, one for winning and one for each optional goal, and a score to break ties."""
    met = tuple(outcome.won and bonus_met(game, bonus) for bonus in game.scenario.bonuses)
    stars = outcome.won + sum(met)
    score = 1000 * stars + 50 * (game.tally.kills + 2 * game.tally.captures)
    if outcome.won:
        score += 500 * game.ship.hull // game.ship.max_hull
    return replace(outcome, stars=stars, bonuses=met, score=score)


def _hint_phases(fight: Fight | None) -> tuple[str, ...]:
    """Return the phases whose hints fit a prompt, the most fitting first.

    A plan answers at one prompt what a fight of one card asks at several, so their hints follow its steps.
    """
    if fight is None:
        return ("travel",)
    if fight.phase != "plan" or (plan := fight.player.plan) is None:
        return (fight.phase,)
    if plan.helm is None:
        return "plan", "card", "speed"
    if not plan.jobs:
        return "plan", "speed", "move", "act", "sleeve"
    guns = fight.player.design.guns
    pulses = any(job.verb is Verb.FIRE and guns[job.what].weapon.disables for job in plan.jobs)
    return "plan", *(["emp"] if pulses else []), "act", "move", "sleeve"


def hint(game: Game) -> Hint | None:
    """Return the scenario's hint for this prompt, if it has one."""
    fight, phases = game.fight, _hint_phases(game.fight)
    encounter = game.met[-1] + 1 if game.met else None
    fitting = [
        candidate
        for candidate in game.scenario.hints
        if candidate.phase in phases
        and candidate.encounter in (None, encounter)
        and candidate.round in (None, fight.round if fight else None)
        and candidate.at in (None, game.voyage.at)
    ]
    return min(fitting, key=lambda candidate: phases.index(candidate.phase), default=None)
