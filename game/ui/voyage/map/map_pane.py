"""The jump map: where to go next, and in a fight, whether to go now."""

from game.rules.choice import Choice, Verb
from game.rules.event_log import Log
from game.rules.game_state import View
from game.rules.queries.about_game import gravity_well
from game.rules.queries.voyage_odds import CLIMB, CLIMB_OUT, RESTOCK, SKIM
from game.rules.travel.hexes import Hex, hex_at, on_map, place
from game.rules.travel.travel_events import Jumped
from game.ui.kit.canvas import Canvas
from game.ui.kit.chrome import starfield
from game.ui.kit.layout import FILL, inset, split_columns, split_rows
from game.ui.kit.page import KeyHint
from game.ui.kit.pane import Breakdown, Bridge, Pane
from game.ui.voyage import symbols
from game.ui.voyage.jump_animation import JumpAnimation
from game.ui.voyage.jump_planner import JumpPlanner
from game.ui.voyage.map import map_help
from game.ui.voyage.map.hexgrid import Grid
from game.ui.voyage.map.jump_panel import draw_jump_panel
from game.ui.voyage.map.sector_drawing import SectorDrawing
from game.ui.voyage.map.viewport import Viewport, draw_margins

_STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_LEAST_MAP_ROWS = 18
_PLACE_STEPS = {"target": 1, "page_down": 1, "page_up": -1}
_SHORTCUTS = {"climb": CLIMB, "restock": RESTOCK, "skim": SKIM}


class MapPane(Pane):
    title = "the jump map"

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._planner: JumpPlanner | None = None
        self._chosen: Hex | None = None
        """Where the player has put the cursor. It stays there until the ship moves, through any fight."""
        self._viewport = Viewport()
        self._animation: JumpAnimation | None = None

    @property
    def planner(self) -> JumpPlanner:
        if self._planner is None or self._planner.view is not self.bridge.view:
            self._planner = JumpPlanner(self.bridge.view, self.bridge.offer)
        return self._planner

    @property
    def cursor(self) -> Hex:
        default = self.bridge.default
        return self._chosen or (
            default.what if default and default.verb == Verb.JUMP else self.planner.next_stop
        )

    @property
    def playing(self) -> bool:
        """Whether the jump's animation is running."""
        return bool(self._animation and self._animation.playing)

    def changed(self, before: View | None, events: Log) -> None:
        voyage = self.bridge.view.voyage
        if before is None or (before.voyage.route, before.voyage.sector) != (voyage.route, voyage.sector):
            self._chosen = None
            self._viewport.recentre()
        elif self._chosen not in self.planner.reach:
            self._chosen, self._viewport.following = None, True
        if before and (jumped := next((event for event in events if isinstance(event, Jumped)), None)):
            self._animation = JumpAnimation(jumped, before)
            self.bridge.host.animate(self._animation)

    def draw(self, canvas: Canvas) -> None:
        view, voyage = self.bridge.view, self.bridge.view.voyage
        if self._animation and self._animation.playing:
            self._animation.draw(canvas)
            return
        if voyage.sector is None:
            starfield(canvas)
            canvas.centre(canvas.height // 2 - 1, "  No chart covers this place.  ", "heading bold")
            canvas.centre(canvas.height // 2 + 1, "  There is nowhere to jump to: it ends here.  ", "dim")
            return
        side_width = 31 if canvas.width < 120 else 38
        small = Grid.fitting(voyage.sector.size, canvas.width - side_width, canvas.height - 2).slant == 1
        rows = min(3 if view.run and small else 2, max(1, canvas.height - _LEAST_MAP_ROWS))
        legend = symbols.legend(view, canvas.width - 2, rows, lettered=small)
        body, foot = split_rows(canvas, FILL, len(legend))
        for y, line in enumerate(legend):
            foot.spans(1, y, line)
        room, side = split_columns(body, FILL, side_width)
        grid = self._viewport.grid(room, voyage.sector.size, voyage.at, self.cursor)
        SectorDrawing(room, grid, self.planner, self.cursor).draw()
        draw_margins(room, grid, voyage.destination)
        top = max(0, -grid.top - 1)
        if view.run:
            if top > 3:
                room.centre(top - 1, "days until the fleet comes", "enemy/70")
            else:
                side.text(1, top, "‹ days until the fleet comes", "enemy/70")
            top += 1
        panel = inset(side, left=2, top=min(6, top + 1 if body.height > 22 else top), right=1)
        draw_jump_panel(panel, self.planner, self.cursor, self.bridge.host.keymap, self._upkeep_action())

    def _upkeep_action(self) -> str:
        return next((name for name in ("restock", "skim") if _SHORTCUTS[name] == self.bridge.default), "")

    def act(self, action: str) -> bool:
        sector, (command, _, what) = self.bridge.view.voyage.sector, action.partition(" ")
        if sector is None:
            if action == "accept":
                self.bridge.show("main")
            return action == "accept"
        if action in _STEPS:
            (column, row), (across, down) = place(self.cursor), _STEPS[action]
            if column + across <= sector.size[0] and row + down <= sector.size[1]:
                self._point(hex_at(column + across, row + down))
        elif action in ("next", "previous"):
            self._cycle(self.planner.stops, 1 if action == "next" else -1)
        elif action in _PLACE_STEPS and self.planner.places:
            self._step_to_place(_PLACE_STEPS[action])
        elif command == "point":
            self._point(what)
        elif action in ("first", "last"):
            self._point(self.planner.next_stop if action == "first" else self.bridge.view.voyage.destination)
        elif command == "pan":
            self._viewport.pan(what)
        elif command == "hex" and what != self._chosen:
            self._chosen, self._viewport.following = what, False
        elif command == "hex" or action in ("accept", "jump"):
            self._leave(climb=action != "jump")
        elif _SHORTCUTS.get(action) in self.bridge.offer:
            self.bridge.decide(_SHORTCUTS[action])
        else:
            return False
        return True

    def _point(self, where: Hex) -> None:
        sector = self.bridge.view.voyage.sector
        if where and sector and on_map(where, sector.size):
            self._chosen, self._viewport.following = where, True

    def _step_to_place(self, step: int) -> None:
        if self._chosen:
            self._cycle(self.planner.places, step)
        else:
            # The cursor may have begun on one of them, which is no reason to pass over the best.
            places = [where for where in self.planner.places if where != self.cursor] or self.planner.places
            self._point(places[min(0, step)])

    def _cycle(self, stops: list[Hex], step: int) -> None:
        if stops:
            at = stops.index(self.cursor) + step if self.cursor in stops else min(0, step)
            self._point(stops[at % len(stops)])

    def _leave(self, *, climb: bool) -> None:
        bridge, planner, target = self.bridge, self.planner, self.cursor
        if planner.closed:
            # Whatever stands in the way is dealt with on the main screen.
            bridge.show("main")
            bridge.host.notify(planner.closed)
        elif target not in planner.reach and (detour := planner.detour(target)):
            self._point(detour.there[0])
            bridge.host.notify(f"This is the first stop on the way to {planner.name(target)}.", "text")
        elif target not in planner.reach:
            reach = bridge.view.rules.travel.reach
            bridge.host.notify(f"Choose a hex from 1 to {reach} away.")
        else:
            self._chosen = target
            if climb and planner.climbs:
                bridge.decide(CLIMB_OUT)
                if self.planner.closed or bridge.view.fight or gravity_well(bridge.view).hours:
                    return
            bridge.decide(Choice(Verb.JUMP, target))

    def keys(self) -> list[KeyHint]:
        if self.bridge.view.voyage.sector is None:
            return [("accept", "back")]
        planner = self.planner
        keys = [("up down left right", "move"), ("next", "next system")]
        keys.insert(0, ("accept", "back" if planner.closed else "go" if planner.climbs else "jump"))
        if planner.view.run:
            keys[2:2] = [("target", "next prize"), ("briefing", "boss and rule")]
        if planner.climbs and not planner.closed:
            keys += [("jump", "jump now"), ("climb", "climb 1h")]
        return [*keys, ("first", "suggested stop"), ("last", "exit" if planner.view.run else "goal")]

    def help(self) -> str:
        return map_help.map_help(self.bridge.view, self.bridge.host.keymap)

    def explain(self) -> list[Breakdown]:
        return map_help.jump_breakdowns(self.planner, self.cursor)
