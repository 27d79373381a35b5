"""What a beat draws over the picture: shots, flashes, explosions and a word on what came of them."""

from math import cos, hypot, sin, tau

from game.rules.dice import Stream
from game.rules.event_log import Event
from game.rules.fight import events
from game.ui.fight.picture.placed_ship import PlacedShip, draw_shield
from game.ui.kit.canvas import Canvas, Span, width_of
from game.ui.kit.pixels import two_pixels
from game.words.threats import FOILS

Point = tuple[int, int]

IMPACT = 0.5
"""How far into its beat an event takes effect."""

_SHOTS = {
    "laser": ("━━━━  ━━━", "bright bold", None),
    "radium": ("●•·", "bright bold", "good"),
    "ordnance": ("►≈~··· ·", "bright bold", "fire"),
    "emp": ("◎≈≈~~", "emp bold", "emp"),
}
"""A family's shot from head to tail, the style of its head, and that of its tail if not the ship's own."""


def _path(start: Point, end: Point) -> list[Point]:
    (x, y), steps = start, max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    return [
        (x + round((end[0] - x) * n / steps), y + round((end[1] - y) * n / steps)) for n in range(steps + 1)
    ]


def _beam(canvas: Canvas, start: Point, end: Point, part: float, wave: str, style: str) -> None:
    path = _path(start, end)
    for n, (x, y) in enumerate(path[: round(len(path) * min(1, part / IMPACT))]):
        canvas.text(x, y, wave[(n + round(part * 12)) % len(wave)], style)


def _shot(canvas: Canvas, shot: events.Attack, source: PlacedShip, target: PlacedShip, part: float) -> None:
    if shot.family not in _SHOTS:
        _beam(canvas, source.nose, target.nose, part, "≈≈~", "emp")
        return
    x = target.middle[0]
    if shot.hit:
        path, speed = _path(source.nose, target.nose), 1 / IMPACT
    else:
        past = 12 if x > source.x else -12
        path, speed = _path(source.nose, (x + past, target.y - (target.art.height > 2))), 1.4
    glyphs, head, tail = _SHOTS[shot.family]
    front = round(len(path) * part * speed)
    for n, glyph in enumerate(glyphs.replace("►", "◄") if source.left else glyphs):
        if glyph != " " and 0 <= front - n < len(path):
            canvas.text(
                *path[front - n], glyph, head if n == 0 else tail or ("enemy" if source.left else "player")
            )


def _sparks(canvas: Canvas, centre: Point, reach: float, part: float, count: int, hot: str = "fire") -> None:
    stream = Stream.seeded("sparks", centre)
    for _ in range(count):
        angle, speed = tau * stream.d(360) / 360, stream.d(100) / 100
        age = min(4, int(part * 3.2 + speed * 1.8))
        far = reach * speed * part**0.5
        x, y = centre[0] + round(cos(angle) * far), centre[1] + round(sin(angle) * far / 2)
        canvas.text(x, y, "**+··"[age], ("bright", "accent", hot, hot, "dim")[age])


def _fireball(canvas: Canvas, centre: Point, reach: float, part: float) -> None:
    """Draw a ball of fire that swells, cools from its rim and burns out from its middle."""
    radius, size = 2 + reach * part**0.5, round(reach) + 3

    def heat(x: int, y: int) -> str | None:
        far = hypot(x, y) / radius + (x * 7 + y * 13 + x * y) % 5 / 18
        if far > 1.1 or far < part * 2.2 - 0.95:
            return None
        return ("bright", "accent", "fire", "bad")[min(3, int(far * 2.2 + part * 2))]

    for y in range(-size // 2, size // 2 + 1):
        for x in range(-size, size + 1):
            if cell := two_pixels(heat(x, 2 * y), heat(x, 2 * y + 1)):
                canvas.text(centre[0] + x, centre[1] + y, *cell)


def _impact(canvas: Canvas, shot: events.Attack, target: PlacedShip, part: float) -> None:
    if shot.rolled > shot.damage:
        draw_shield(canvas, target, "bright bold" if part < 0.5 else "shield bold")
    if shot.damage or not shot.faces:
        hot = "fire" if shot.faces else "emp"
        if part < 0.4:
            target.art.draw(canvas, target.x, target.y, "bright" if shot.faces else "emp")
        _sparks(canvas, target.nose, 4 + min(5, shot.damage / 3), part, 8 + min(12, shot.damage), hot)


def _caption(event: Event) -> Span | None:
    """Return the caption to show on the ship that an event happens to, if it has one."""
    match event:
        case events.Maneuver():
            return ("outflies it", "good") if event.won else ("maneuver fails", "dim")
        case events.Outrun():
            return f"lead {event.lead}", "warn" if event.won else "dim"
        case events.Scan():
            return ("lock" if event.lock else "scanned", "player") if event.passed else ("scan fails", "dim")
        case events.Repair():
            return (f"{event.system} mended", "good") if event.passed else ("repair fails", "dim")
        case events.Recovered():
            return "recovers", "good"
        case events.Wound():
            return f"{event.system} {event.fault}" if event.system else "wound", "warn"
        case events.SystemLost():
            return f"{event.system} offline", "warn"
        case events.Disabled():
            return f"{event.system} disabled", "emp"
        case events.Breach():
            return f"breach -{event.damage}", "bad"
        case events.Triggered():
            return event.source, "accent"
        case events.Damaged():
            return f"-{event.damage}", "bad"
        case events.Revealed() | events.Joined():
            return "contact!", "warn"
        case events.Foiled():
            return FOILS[event.how], "good"
        case events.TalentChanged(has=True):
            return event.talent, "warn"
        case events.Planted():
            return event.mark, "warn"
        case events.Called():
            return "calls for help", "warn"
        case events.ShipOut() if event.status != "destroyed":
            return event.status, "accent"
    return None


def _draw_caption(canvas: Canvas, placed: PlacedShip, text: str, style: str) -> None:
    size = width_of(text) + 2
    x = max(0, min(canvas.width - size, placed.middle[0] - size // 2))
    canvas.text(x, placed.y + max(1, placed.art.height - 1), f" {text} ", f"{style} bold on panel")


def draw_beat(canvas: Canvas, event: Event, part: float, ships_at: dict[str, PlacedShip]) -> None:
    """Draw an event at a moment of its beat, from 0 to 1."""
    source, target = (
        ships_at.get(getattr(event, "ship", "")),
        ships_at.get(getattr(event, "target", None) or ""),
    )
    if source is None:
        return
    match event:
        case events.Attack() if target:
            _shot(canvas, event, source, target, part)
            if event.hit and part >= IMPACT:
                _impact(canvas, event, target, (part - IMPACT) / (1 - IMPACT))
        case events.Beam() if target:
            _beam(canvas, source.nose, target.nose, 1 + part, "«‹" if target.left else "›»", "emp bold")
            _draw_caption(canvas, target, event.result, "emp")
        case events.Scan():
            end = target.nose if target else (canvas.width, source.nose[1])
            _beam(canvas, source.nose, end, part, "(  " if source.left else ")  ", "dim")
        case events.Foiled(how="jammed" | "spoiled"):
            _sparks(canvas, source.middle, 9, part, 16, "emp")
        case events.Shielded():
            draw_shield(canvas, source, "bright bold" if part < 0.5 else "shield bold")
        case events.ShipOut(status="destroyed") | events.PhaseBegun():
            size = min(24, source.art.width)
            if part < 0.3:
                source.art.draw(canvas, source.x, source.y, "bright")
            _sparks(canvas, source.middle, 8 + size, part, 24)
            _fireball(canvas, source.middle, 1 + size / 2, part)
        case events.Breach() | events.Wound() | events.SystemLost() | events.Disabled():
            _sparks(
                canvas, source.middle, 6, part, 9, "emp" if isinstance(event, events.Disabled) else "fire"
            )
    if verdict := _caption(event):
        _draw_caption(
            canvas, target if target and isinstance(event, events.Scan | events.Damaged) else source, *verdict
        )
