"""Animates the events of a fight: each that can be seen gets a beat, with a scene before and after."""

from dataclasses import dataclass, replace

from game.rules.event_log import Event
from game.rules.fight import events
from game.rules.fight.state import Fight
from game.ui.fight.picture.fight_scene import Scene, bare_scene, roster
from game.ui.kit.canvas import Span

_CARDS = (events.Piloting, events.CardPlayed, events.TurnOrder)
_SECONDS: dict[type[Event], float] = {
    events.FightStarted: 0.5,
    **dict.fromkeys(_CARDS, 0.3),
    events.Attack: 0.42,
    events.ShipOut: 0.55,
    events.Beam: 0.35,
    **dict.fromkeys((events.Maneuver, events.Outrun, events.Scan, events.Disabled, events.Breach), 0.28),
    **dict.fromkeys((events.Damaged, events.Triggered), 0.28),
    **dict.fromkeys((events.Wound, events.SystemLost, events.Repair, events.Recovered), 0.22),
    **dict.fromkeys((events.Revealed, events.Joined), 0.22),
}
_LONGEST = 1.5
"""Seconds. A busier exchange plays faster."""

IMPACT = 0.5
"""How far into its beat an event takes effect."""


@dataclass
class Beat:
    event: Event
    before: Scene
    after: Scene
    seconds: float


def _marks(shots: list[events.Attack]) -> dict[str, Span]:
    """Return a label for each ship that was fired at, which sums up the shots so far."""
    marks = {}
    for name in dict.fromkeys(shot.target for shot in shots):
        hits = [shot for shot in shots if shot.target == name and shot.hit]
        if damage := sum(shot.damage for shot in hits):
            marks[name] = f" -{damage} ", "bad bold reverse"
        elif any(not shot.faces for shot in hits):
            marks[name] = "struck", "emp"
        else:
            marks[name] = ("shielded", "shield") if hits else ("dodged", "dim")
    return marks


class FightAnimation:
    def __init__(self, first: Fight, log: list[tuple[Event, Fight | None]], last: Fight) -> None:
        """Take each event with the fight as it stood afterwards. Where that is None, `last` is shown."""
        names = list(dict.fromkeys([*roster(first), *roster(last)]))
        names += [name for name in last.ships if name not in first.ships and name not in names]
        self.beats: list[Beat] = []
        shots: list[events.Attack] = []
        scene = bare_scene(first, names)
        for event, picture in log:
            fight = picture or last
            shots += [event] if isinstance(event, events.Attack) else []
            before, scene = scene, replace(bare_scene(fight, names), marks=_marks(shots))
            if isinstance(event, _CARDS) and self.beats and isinstance(self.beats[-1].event, _CARDS):
                self.beats[-1].after = scene
            elif seconds := _SECONDS.get(type(event)):
                self.beats.append(Beat(event, before, scene, seconds))
        self.marks = scene.marks
        self.deals = any(isinstance(event, events.Piloting) for event, _ in log)
        self._length = sum(beat.seconds for beat in self.beats)
        self.seconds = min(_LONGEST, self._length)
        self._elapsed = self.seconds

    def seek(self, elapsed: float) -> None:
        self._elapsed = elapsed

    @property
    def playing(self) -> bool:
        return self._elapsed < self.seconds

    def now(self) -> tuple[Beat, float]:
        """Return the beat that is playing, and how much of it has played, from 0 to 1."""
        left = self._elapsed * self._length / self.seconds
        for beat in self.beats:
            if left < beat.seconds:
                return beat, left / beat.seconds
            left -= beat.seconds
        return self.beats[-1], 1.0

    def scene(self) -> Scene:
        """Return the scene at this moment, with the ships on their way to their new ranges."""
        beat, part = self.now()
        ease = part * part * (3 - 2 * part)
        start = beat.before.bands
        if isinstance(beat.event, events.FightStarted):
            start = dict.fromkeys(start, 3.0)
        bands = {n: start.get(n, end) * (1 - ease) + end * ease for n, end in beat.after.bands.items()}
        shown = beat.after if part >= IMPACT or isinstance(beat.event, events.ShipOut) else beat.before
        return replace(shown, bands=bands)

    @property
    def dealt(self) -> float:
        """How far the deal of the player's hand has come, from 0 to 1."""
        if not (self.deals and self.playing):
            return 1.0
        beat, part = self.now()
        return part if beat is self.beats[-1] else 0.0
