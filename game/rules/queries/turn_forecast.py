"""What a planned turn of a one-card fight would deal and cost.

Each shot's odds are exact. The round's are estimates: every enemy goes for the player, by the move that suits
its guns, and what a trigger, a wound or a club would do is left out.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import fsum, prod

from game.rules.cards import Card
from game.rules.choice import Choice, Verb
from game.rules.fight import availability, checks, forecast, orders, what_if
from game.rules.fight.forecast import ShotOdds
from game.rules.fight.losses import Blow, Hit, losses
from game.rules.fight.state import Combatant, Fight
from game.rules.queries.about_turn import TurnPreview, ready_for_its_turn

_WORST_CARD = Card("AS")
"""What a card that is face down is taken for."""


@dataclass(frozen=True)
class EnemyForecast:
    first: bool | None
    """Whether it acts before the player. It is None if its card is face down, or if it has acted."""
    shots: dict[str, ShotOdds]
    """Its weapons' odds against the player, if its move succeeds."""
    maneuver: float | None
    """The chance of the maneuver that it must win to have those odds."""
    reason: str | None
    """Why it has no shot, if it has none."""
    out: float
    """The chance that the player's turn destroys or captures it."""
    captured: bool
    """Whether a capture is the likelier of those."""
    loss: float


@dataclass(frozen=True)
class TurnForecast:
    ship: Combatant
    """The player's, as its turn finds it."""
    ships: dict[str, EnemyForecast]
    take: float
    wound: float
    death: float
    guessed: bool


def _blow(shot: ShotOdds, chance: float) -> Blow:
    return chance * shot.hit, Hit(shot.dice.count, shot.dice.sides, shot.dice.plus - shot.shields)


def _merged(cases: Iterable[tuple[float, dict[str, ShotOdds]]]) -> list[Blow]:
    """Return a blow for each weapon that does damage, with its chance over some cases of which one holds."""
    chances: dict[tuple[str, Hit], float] = {}
    for likelihood, shots in cases:
        for system, shot in shots.items():
            chance, hit = _blow(shot, likelihood)
            chances[system, hit] = chances.get((system, hit), 0.0) + chance
    return [(chance, hit) for (_, hit), chance in chances.items() if hit.count_ and chance > 0]


def _loss(blows: Sequence[Blow], hull: int, *amounts: int) -> list[float]:
    """Return the hull that some blows take on average, and the chance that they take each amount."""
    cases = losses(tuple(blows), 0, hull)
    mean = fsum([p * loss.mean_up_to(hull) for p, loss in cases])
    return [mean, *(fsum([p * loss.at_least(amount) for p, loss in cases]) for amount in amounts)]


def _to_next_wound(ship: Combatant) -> int:
    hurt = ship.copy()
    while hurt.hull > 0 and hurt.wounds == ship.wounds:
        hurt.hull -= 1
    return ship.hull - hurt.hull


def _volley(fight: Fight, foe: Combatant, ship: Combatant) -> dict[str, ShotOdds]:
    shots = orders.open_fire(fight, foe, [ship])
    return {shot.what: forecast.shot_odds(foe, shot.what, ship, shot.who) for shot in shots}


class _Threat:
    """What one enemy can do to the player's ship in its turn."""

    def __init__(self, fight: Fight, foe: Combatant, ship: Combatant, fired_on: bool) -> None:
        foe = ready_for_its_turn(foe if foe.card else what_if.playing(foe, _WORST_CARD))
        foe.attackers += (ship.name,) if fired_on else ()
        duel = TurnPreview(fight, foe)
        duel.fight.ships = {ship.name: ship, foe.name: duel.ship}
        move = orders.best_attack_move(duel.fight, foe) if duel.moves else availability.HOLD
        self.maneuver = checks.maneuver_contest(foe, ship).chance() if move.target else None
        self.cases = [(1.0, _volley(fight, foe, ship))]
        if self.maneuver is not None:
            won, lost = (
                _volley(fight, what_if.after_maneuver(foe, ship, won=w), ship) for w in (True, False)
            )
            self.cases = [(self.maneuver, won), (1 - self.maneuver, lost)]
        self.reason = availability.why_no_shot(duel.fight, foe) or (
            "harmless" if foe.design.guns else "unarmed"
        )


def _own_shots(turn: TurnPreview, actions: Sequence[Choice], name: str) -> dict[str, ShotOdds]:
    target = turn.fight.ships[name]
    shots = [
        shot for shot in actions if shot.verb == Verb.FIRE and shot.target == name and turn.is_open(shot)
    ]
    return {shot.what: forecast.shot_odds(turn.ship, shot.what, target, shot.who) for shot in shots}


def turn_forecast(turn: TurnPreview, move: Choice | None, actions: Sequence[Choice]) -> TurnForecast:
    """Forecast the rest of a round in which the player makes a move and then some slot actions."""
    fight, ship, cases = turn.fight, turn.ship, [(1.0, turn)]
    if move and move.verb == Verb.MANEUVER:
        chance = checks.maneuver_contest(ship, fight.ships[move.target]).chance()
        cases = [(chance, turn.after(move)), (1 - chance, turn.after(move, won=False))]
    enemies, incoming = {}, list[Blow]()
    for foe in fight.foes(ship):
        volleys = [(p, _own_shots(case, actions, foe.name)) for p, case in cases]
        harms = [(p, _loss(_merged([(1.0, shots)]), foe.hull, foe.hull)) for p, shots in volleys]
        loss, kill = (fsum([p * harm[n] for p, harm in harms]) for n in range(2))
        taken = fsum(
            [p * (1 - prod(1 - (s.grab or 0) for s in shots.values() if s.captures)) for p, shots in volleys]
        )
        out, first = kill + taken - kill * taken, not foe.card or foe.initiative > ship.initiative
        if foe.acted:
            enemies[foe.name] = EnemyForecast(None, {}, None, None, out, taken > kill, loss)
            continue
        # A ship that acts later meets the result of the player's move, and may return fire.
        threats = [(1.0, _Threat(fight, foe, ship, False))] if first else [
            (p, _Threat(fight, foe, case.ship, bool(shots)))
            for (p, case), (_, shots) in zip(cases, volleys, strict=True)
        ]  # fmt: skip
        lives = 1.0 if first else 1 - out
        incoming += _merged((lives * p * q, shots) for p, threat in threats for q, shots in threat.cases)
        shown = threats[0][1]
        enemies[foe.name] = EnemyForecast(
            first if foe.card else None,
            shown.cases[0][1],
            shown.maneuver,
            shown.reason,
            out,
            taken > kill,
            loss,
        )
    take, wound, death = _loss(incoming, ship.hull, _to_next_wound(ship), ship.hull)
    unknown = any(not (foe.acted or (foe.scanned and foe.card)) for foe in fight.foes(ship))
    return TurnForecast(ship, enemies, take, wound, death, unknown or bool(fight.contacts))
