"""A committed round as the dice play it out: each event that can be seen is a beat, with its station lit."""

from dataclasses import dataclass, replace

from game.rules.design import SHIELDS
from game.rules.event_log import Event
from game.rules.fight import events
from game.rules.fight.plan import DAMAGE_CONTROL, HELM, Plan
from game.rules.fight.state import Fight
from game.rules.queries import about_build, about_plan
from game.rules.queries.about_build import DamageStep
from game.rules.tables import Dice
from game.ui.fight.picture.visual_effects import IMPACT
from game.ui.fight.table.draft_spots import set_edge, task_line
from game.ui.fight.table.spots import Spot, column_room
from game.ui.fight.table.volley_drawing import MANY_DICE, steps_shown
from game.ui.fight.turn_places import place_of_event
from game.ui.kit.canvas import Span
from game.words.narration import renewals
from game.words.reasons import SHORT_REASONS

_SECONDS: dict[type[Event], float] = {
    events.CardPlayed: 0.25,
    events.SetMade: 0.75,
    events.Worked: 0.2,
    events.Attack: 0.6,
    events.Foiled: 0.7,
    events.PhaseBegun: 1.1,
    events.ShipOut: 0.7,
    **dict.fromkeys((events.Triggered, events.Damaged, events.Planted, events.Called, events.Beam), 0.45),
    **dict.fromkeys((events.Maneuver, events.Outrun, events.Scan, events.Disabled, events.Breach), 0.4),
    **dict.fromkeys((events.Wound, events.SystemLost, events.Repair, events.Recovered), 0.35),
    **dict.fromkeys((events.Shielded, events.NoShot, events.TalentChanged, events.Revealed), 0.3),
    events.Complication: 0.4,
    **dict.fromkeys((events.ItemUsed, events.HoursGained), 0.5),
}
_LONGEST = 6.0
"""Seconds. A busier round plays faster, but a build that goes off may take as long as this more."""
_FOR_THE_BUILD = 4.0
_A_STEP, _DICE_FALLING = 0.3, 0.7
_DEAL = 0.35


@dataclass(frozen=True)
class Moment:
    """The table at one point of the round."""

    fight: Fight
    results: dict[str, Span]
    """What has come of each place that has acted. It is empty while the place is still at work."""
    worked: dict[str, events.Worked]


@dataclass(frozen=True)
class RoundBeat:
    event: Event
    before: Moment
    after: Moment
    lit: str
    """The place that is acting."""
    chain: int
    """How many triggers the ship of a `Triggered` event has set off this round."""
    seconds: float
    weapon: Dice | None = None
    """For a shot of the player's whose dice are shown, the weapon's own; below, what adds to them."""
    steps: tuple[DamageStep, ...] = ()
    counting: bool = False
    """Whether this beat only counts those steps up, before the one in which the gun fires."""


def _shot_beats(beat: RoundBeat, shot: events.Attack) -> list[RoundBeat]:
    """Return the beats of a shot. One that the player's build adds to is first counted up."""
    fight = beat.before.fight
    if shot.ship != fight.player.name:
        return [beat]
    terms = about_build.terms_of(fight, shot)
    steps = tuple(about_build.damage_steps(terms, shot.dice)) if terms else ()
    own = {effect.source for effects in fight.player.design.index.values() for effect in effects}
    built = any(step.source in own for step in steps)
    if not (built or shot.dice.count >= MANY_DICE):
        return [beat]
    beat = replace(beat, weapon=terms.weapon if terms else shot.dice, steps=steps)
    count = [replace(beat, after=beat.before, counting=True, seconds=_A_STEP * len(steps))] if built else []
    return [*count, replace(beat, seconds=beat.seconds + _DICE_FALLING)]


def _result(event: Event, own: str, station: str, results: dict[str, Span]) -> tuple[str, Span] | None:
    """Return the place that an event tells of, and what came of it. `station` was the last to be worked."""
    if isinstance(event, events.Foiled) and event.how == "jammed":
        return station, ("jammed", "good bold")
    if isinstance(event, events.Attack) and event.target == own and event.stopped:
        return SHIELDS, (f"took {event.stopped}", "shield bold")
    if getattr(event, "ship", "") != own:
        return None
    good, dim = "good bold", "dim"
    match event:
        case events.CardPlayed():
            return HELM, (event.range, "bright bold")
        case events.Attack(hit=True):
            return event.weapon, (f"hit {event.damage}" if event.faces else "hit", good)
        case events.Attack():
            return event.weapon, ("miss", "warn")
        case events.NoShot():
            return event.weapon, (SHORT_REASONS.get(event.reason, "no shot"), "warn")
        case events.Beam():
            return station, (event.result, dim if event.result == "slipped" else good)
        case events.Shielded():
            return SHIELDS, (f"◈ {event.amount}", "shield bold")
        case events.Scan() if not results.get(station, ("", ""))[0]:
            return station, ("lock" if event.lock else "seen", good) if event.passed else ("failed", "warn")
        case events.Maneuver():
            return station, ("won", good) if event.won else ("lost", "warn")
        case events.Outrun():
            return station, (f"lead {event.lead}", good if event.won else "warn")
        case events.Repair():
            return DAMAGE_CONTROL, ("mended", good) if event.passed else ("failed", "warn")
        case events.Recovered() if event.hull and station == DAMAGE_CONTROL:
            return station, (f"+{event.hull} hull", good)
    return None


def committed_spots(moment: Moment, width: int) -> list[Spot]:
    """Describe the places of the plan that a fight holds. A card stays unlit until its station has acted."""
    ship = moment.fight.player
    plan, spots = ship.plan or Plan(), []
    stations = about_plan.stations_of(ship)
    room = column_room(width, len(ship.design.guns), len(stations))
    for place in (HELM, *stations):
        job, gun = plan.job(place), ship.design.guns.get(place)
        card = plan.helm if place == HELM else job.card if job else None
        spot = Spot(place, "worked" if job or card else "idle", card, family=gun.weapon.family if gun else "")
        result = [moment.results[place]] if place in moment.results else []
        if job:
            spot.lines = [
                task_line(moment.fight, job, max(7, room * 4 // 5) if spot.narrow else room),
                result,
            ]
        else:
            spot.lines = [result, [(plan.speed, "dim")]] if card else [[], result]
        if card:
            spot.grey, spot.edge = not result, set_edge(card, plan)
        if card and (worked := moment.worked.get(place)):
            spot.worth, spot.wanted = f"+{worked.worth}", worked.wanted
        spots.append(spot)
    return spots


class Playout:
    """The animation of a round and of the deal that follows it. Either may be missing."""

    def __init__(
        self,
        first: Fight,
        log: list[tuple[Event, Fight | None]],
        *,
        deals: bool,
        results: dict[str, Span] | None = None,
    ) -> None:
        """Take each event with the fight as it stood afterwards, where that is known.

        A one-card round may play out in parts, and `results` are then those of the earlier ones.
        """
        self.first, one_card = first, not first.rules.stations
        self.beats: list[RoundBeat] = []
        self.names = [ship.name for ship in first.fighting() if ship is not first.player]
        self.last = Moment(first, results or {}, {})
        own, station, chains = first.player.name, "", dict[str, int]()
        routine = renewals([event for event, _ in log])
        for place, (event, picture) in enumerate(log):
            if isinstance(event, events.RoundStarted | events.FightEnded):
                break
            before, lit = self.last, ""
            results, worked = dict(before.results), before.worked
            if isinstance(event, events.Worked):
                lit = station = event.station
                results[station], worked = ("", "text"), {**worked, station: event}
            elif found := _result(event, own, station, results):
                lit = place_of_event(event, picture or before.fight, found[0]) if one_card else found[0]
                results[lit] = found[1]
            elif isinstance(event, events.Revealed) and event.ship not in self.names:
                self.names.append(event.ship)
            chain = 0
            if isinstance(event, events.Triggered):
                chain = chains[event.ship] = chains.get(event.ship, 0) + 1
            self.last = Moment(picture or before.fight, results, worked)
            # The cards of a one-card round are all on the table before its dice are rolled.
            unseen = place in routine or (one_card and isinstance(event, events.CardPlayed))
            if not unseen and (seconds := _SECONDS.get(type(event))):
                before = before if self.beats or one_card else Moment(self.last.fight, {}, {})
                beat = RoundBeat(event, before, self.last, lit, chain, seconds)
                self.beats += _shot_beats(beat, event) if isinstance(event, events.Attack) else [beat]
        self._length = sum(beat.seconds for beat in self.beats)
        shown = sum(beat.seconds for beat in self.beats if beat.weapon)
        self._round = min(_LONGEST + min(_FOR_THE_BUILD, shown), self._length)
        self.seconds = self._elapsed = self._round + (_DEAL if deals else 0)

    def seek(self, elapsed: float) -> None:
        self._elapsed = elapsed

    @property
    def playing(self) -> bool:
        """Whether the round itself is playing, and not yet the deal."""
        return self._elapsed < self._round

    @property
    def dealt(self) -> float:
        """How far the deal has come, from 0 to 1."""
        return 1.0 if self._elapsed >= self.seconds else (self._elapsed - self._round) / _DEAL

    @property
    def acting(self) -> str:
        """The talent, part or mark that is going off at this moment, if one is."""
        index, part = self.now()
        beat = self.beats[index]
        if beat.counting:
            return steps_shown(beat.steps, part)[-1].source
        return beat.event.source if isinstance(beat.event, events.Triggered | events.Damaged) else ""

    def now(self) -> tuple[int, float]:
        """Return the index of the beat that is playing, and how much of it has played, from 0 to 1."""
        left = self._elapsed * self._length / self._round
        for n, beat in enumerate(self.beats):
            if left < beat.seconds:
                return n, left / beat.seconds
            left -= beat.seconds
        return len(self.beats) - 1, 1.0


def has_landed(beat: RoundBeat, part: float) -> bool:
    """Say whether a beat's event has taken effect. Only a roll keeps the player waiting."""
    if beat.counting:
        return False
    return part >= IMPACT or not isinstance(beat.event, events.Attack | events.Scan | events.Beam)
