"""The jump map: where to go next, and in a fight, whether to go now."""

from game.rules.choice import Choice, Verb
from game.rules.events import Log
from game.rules.state import View
from game.rules.travel import jumps
from game.rules.travel.events import Jumped
from game.rules.travel.hexes import Hex, hex_at, on_map, place
from game.rules.travel.options import CLIMB, CLIMB_OUT, RESTOCK, SKIM
from game.ui.kit.canvas import Canvas
from game.ui.kit.chrome import starfield
from game.ui.kit.page import KeyHint
from game.ui.kit.pane import Bridge, Pane, Sum
from game.ui.voyage import guide, symbols
from game.ui.voyage.chart import Chart
from game.ui.voyage.course import draw_course
from game.ui.voyage.leap import Leap
from game.ui.voyage.plans import Plans
from game.ui.voyage.viewport import Viewport, draw_margins

_STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_ON_THE_SPOT = {"climb": CLIMB, "restock": RESTOCK, "skim": SKIM}


class MapPane(Pane):
    title = "the jump map"

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._plans: Plans | None = None
        self._chosen: Hex | None = None
        """Where the player has put the cursor. It stays there until the ship moves, through any fight."""
        self._viewport = Viewport()
        self._leap: Leap | None = None

    @property
    def plans(self) -> Plans:
        if self._plans is None or self._plans.view is not self.bridge.view:
            self._plans = Plans(self.bridge.view, self.bridge.offer)
        return self._plans

    @property
    def cursor(self) -> Hex:
        default = self.bridge.default
        return self._chosen or (
            default.what if default and default.verb == Verb.JUMP else self.plans.next_stop
        )

    @property
    def playing(self) -> bool:
        """Whether the jump's animation is running."""
        return bool(self._leap and self._leap.playing)

    def changed(self, before: View | None, events: Log) -> None:
        voyage = self.bridge.view.voyage
        if before is None or (before.voyage.route, before.voyage.sector) != (voyage.route, voyage.sector):
            self._chosen = None
            self._viewport.recentre()
        elif self._chosen not in self.plans.reach:
            self._chosen, self._viewport.following = None, True
        if before and (jumped := next((event for event in events if isinstance(event, Jumped)), None)):
            self._leap = Leap(jumped, before)
            self.bridge.host.animate(self._leap)

    def draw(self, canvas: Canvas) -> None:
        view, voyage = self.bridge.view, self.bridge.view.voyage
        if self._leap and self._leap.playing:
            self._leap.draw(canvas)
            return
        if voyage.sector is None:
            starfield(canvas)
            canvas.centre(canvas.height // 2 - 1, "  No chart covers this place.  ", "heading bold")
            canvas.centre(canvas.height // 2 + 1, "  There is nowhere to jump to: it ends here.  ", "dim")
            return
        side = 28 if canvas.width < 120 else 35
        legend = symbols.legend(view, canvas.width - 2, 1 if canvas.height < 21 else 2)
        height = canvas.height - len(legend)
        for y, line in enumerate(legend, height):
            canvas.spans(1, y, line)
        room = canvas.part(0, 0, canvas.width - side - 3, height)
        grid = self._viewport.grid(room, voyage.sector.size, voyage.at, self.cursor)
        Chart(room, grid, self.plans, self.cursor).draw()
        draw_margins(room, grid, voyage.destination)
        top = max(0, -grid.top - 1)
        if view.run and top > 3:
            room.centre(top - 1, "days until the fleet comes", "enemy/70")
        elif view.run:
            canvas.text(room.width + 1, top, "‹ days until the fleet comes", "enemy/70")
        top = min(6, top + bool(view.run) + (height > 22))
        panel = canvas.part(room.width + 2, top, side, height - top)
        draw_course(panel, self.plans, self.cursor, self.bridge.host.keymap, self._chore())

    def _chore(self) -> str:
        return next((name for name in ("restock", "skim") if _ON_THE_SPOT[name] == self.bridge.default), "")

    def act(self, action: str) -> bool:
        sector, (verb, _, what) = self.bridge.view.voyage.sector, action.partition(" ")
        if sector is None:
            if action == "accept":
                self.bridge.show("main")
            return action == "accept"
        if action in _STEPS:
            (column, row), (across, down) = place(self.cursor), _STEPS[action]
            if column + across <= sector.size[0] and row + down <= sector.size[1]:
                self._point(hex_at(column + across, row + down))
        elif action in ("next", "previous"):
            self._cycle(1 if action == "next" else -1)
        elif action in ("first", "last"):
            self._point(self.plans.next_stop if action == "first" else self.bridge.view.voyage.destination)
        elif verb == "pan":
            self._viewport.pan(what)
        elif verb == "hex" and what != self._chosen:
            self._chosen, self._viewport.following = what, False
        elif verb == "hex" or action in ("accept", "jump"):
            self._leave(climb=action != "jump")
        elif _ON_THE_SPOT.get(action) in self.bridge.offer:
            self.bridge.decide(_ON_THE_SPOT[action])
        else:
            return False
        return True

    def _point(self, where: Hex) -> None:
        sector = self.bridge.view.voyage.sector
        if where and sector and on_map(where, sector.size):
            self._chosen, self._viewport.following = where, True

    def _cycle(self, step: int) -> None:
        if stops := self.plans.stops:
            at = stops.index(self.cursor) + step if self.cursor in stops else min(0, step)
            self._point(stops[at % len(stops)])

    def _leave(self, *, climb: bool) -> None:
        bridge, plans, target = self.bridge, self.plans, self.cursor
        if plans.closed:
            # Whatever stands in the way is dealt with on the main screen.
            bridge.show("main")
            bridge.host.notify(plans.closed)
        elif target not in plans.reach:
            reach = bridge.view.rules.travel.reach
            bridge.host.notify(f"Choose a hex from 1 to {reach} away.")
        else:
            self._chosen = target
            if climb and plans.climbs:
                bridge.decide(CLIMB_OUT)
                if self.plans.closed or bridge.view.fight or jumps.hours_to_climb(bridge.view):
                    return
            bridge.decide(Choice(Verb.JUMP, target))

    def keys(self) -> list[KeyHint]:
        if self.bridge.view.voyage.sector is None:
            return [("accept", "back")]
        plans = self.plans
        keys = [("up down left right", "move"), ("next", "next system")]
        keys.insert(0, ("accept", "back" if plans.closed else "go" if plans.climbs else "jump"))
        if plans.climbs and not plans.closed:
            keys += [("jump", "jump now"), ("climb", "climb 1h")]
        return [*keys, ("first", "suggested stop"), ("last", "goal")]

    def help(self) -> str:
        return guide.map_help(self.bridge.view, self.bridge.host.keymap)

    def explain(self) -> list[Sum]:
        return guide.jump_sums(self.plans, self.cursor)
