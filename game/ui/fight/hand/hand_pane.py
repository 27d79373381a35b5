"""The card hand: the fight as a picture, and below it whatever the pilot is asked."""

from dataclasses import replace
from functools import cached_property

from game.rules.choice import Choice, Verb
from game.rules.event_log import Log
from game.rules.fight import forecast
from game.rules.fight.events import FightStarted
from game.rules.fight.state import Combatant
from game.rules.game_state import View
from game.rules.queries.about_game import gravity_well
from game.ui.fight import breakdowns
from game.ui.fight.hand import option_drawing
from game.ui.fight.hand.hand_options import BY_HAND, JUMP, Option, options
from game.ui.fight.help_texts import HAND, PHASES
from game.ui.fight.main_pane import MainFightPane
from game.ui.fight.named_choices import END, ORDERS
from game.ui.fight.picture.animation import FightAnimation
from game.ui.fight.picture.fight_scene import Scene, previewed_scene
from game.ui.fight.picture.scene_drawing import draw_picture
from game.ui.fight.picture.visual_effects import draw_beat
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import FILL, inset, split_rows
from game.ui.kit.menu import Item, Menu
from game.ui.kit.page import KeyHint
from game.ui.kit.pane import Breakdown, Bridge
from game.words.situation import prompt

_VERBS = {
    "speed": "set speed",
    "card": "play",
    "sleeve": "keep",
    "move": "move",
    "act": "do it",
    "emp": "disable",
    "choose": "pick",
}
_SIDEWAYS = {"left": "up", "right": "down", "previous": "up", "next": "down"}


class _Prompt:
    """The options of one question, in a menu whose cursor starts on the default."""

    def __init__(self, pane: "HandPane") -> None:
        self.view = pane.bridge.view
        self.options = options(self.view, pane.bridge.offer)
        items = [
            Item(option.label, option.choice, option.note, option.closed and (option.note or "closed"))
            for option in self.options
        ]
        self.menu = Menu(pane.choose, refuse=lambda item: pane.bridge.decide(item.value))
        self.menu.set(items, pane.bridge.default)

    @property
    def option(self) -> Option | None:
        return self.options[self.menu.cursor] if self.options else None

    @cached_property
    def _bare(self) -> Scene | None:
        return previewed_scene(self.view.fight) if self.view.fight else None

    @property
    def scene(self) -> Scene | None:
        return self.option.scene if self.option else self._bare


class HandPane(MainFightPane):
    title = "The card hand"

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._asked: _Prompt | None = None
        self._animation: FightAnimation | None = None

    @property
    def _prompt(self) -> _Prompt:
        if self._asked is None or self._asked.view is not self.bridge.view:
            self._asked = _Prompt(self)
        return self._asked

    @property
    def playing(self) -> bool:
        return bool(self._animation and self._animation.playing)

    @property
    def preview(self) -> Combatant | None:
        option = self._prompt.option
        return option.own if option and option.choice.verb == Verb.CARD else None

    def changed(self, before: View | None, events: Log) -> None:
        self._asked = self._animation = None
        fight = self.bridge.view.fight
        if fight is None or before is None:
            return
        starts = [n for n, event in enumerate(events) if isinstance(event, FightStarted)]
        if starts:
            self._animation = FightAnimation(fight, [(events[starts[-1]], fight)], fight)
        elif before.fight:
            pictures = self.bridge.pictures or [None] * len(events)
            self._animation = FightAnimation(before.fight, list(zip(events, pictures, strict=False)), fight)
        if self._animation:
            self.bridge.host.animate(self._animation)

    def choose(self, choice: Choice) -> None:
        if choice in (JUMP, BY_HAND):
            self.bridge.show("map" if choice == JUMP else "weapons")
        else:
            self.bridge.decide(choice)

    def act(self, action: str) -> bool:
        asked, offer = self._prompt, self.bridge.offer
        verb, _, number = action.partition(" ")
        if verb == "ship" and asked.scene:
            self._click(asked, [asked.scene.own, *asked.scene.others][int(number) :][:1])
        elif action in ("orders", "end") and ORDERS in offer:
            self.bridge.decide(ORDERS if action == "orders" else END)
        elif action == "jump":
            self.bridge.show("map")
        else:
            return asked.menu.act(_SIDEWAYS.get(action, action))
        return True

    def _click(self, asked: _Prompt, ships: list[Combatant]) -> None:
        """Pick the maneuver against a clicked ship if there is one, or else show the ship's damage."""
        for ship in ships:
            places = [n for n, option in enumerate(asked.options) if option.choice.target == ship.name]
            if places:
                asked.menu.act(f"item {places[0]}")
            else:
                self.clicked = ship.name
                self.bridge.show("damage")

    def draw(self, canvas: Canvas) -> None:
        asked, animation = self._prompt, self._animation
        if asked.scene is None:
            return
        rows = 9 if canvas.height < 23 else 11 if canvas.height < 30 else 12
        picture, question = split_rows(canvas, FILL, rows)
        depth = gravity_well(asked.view).risk / 100
        if animation and animation.playing:
            beat, part = animation.now()
            draw_beat(picture, beat.event, part, draw_picture(picture, animation.scene(), depth))
        else:
            draw_picture(
                picture, replace(asked.scene, marks=animation.marks) if animation else asked.scene, depth
            )
        self.draw_prompt(question, self.bridge.tab == "main")

    def draw_prompt(self, canvas: Canvas, focus: bool) -> None:
        asked = self._prompt
        barred = any(self.bridge.offer.get(option.choice) == "stuck" for option in asked.options)
        rider = " Of those dealt, only the lowest will do." if barred else ""
        canvas.rule(0, prompt(asked.view) + rider if asked.option else "")
        if asked.option is None:
            return
        below, cursor = inset(canvas, top=1), asked.menu.cursor
        match asked.option.fight.phase:
            case "speed":
                option_drawing.draw_speeds(below, asked.view, asked.options, cursor if focus else None)
            case "card" | "sleeve" | "choose":
                option_drawing.draw_cards(
                    below, asked.options, cursor, self._animation.dealt if self._animation else 1
                )
            case _:
                option_drawing.draw_list(below, asked.menu, asked.option, focus)

    def keys(self) -> list[KeyHint]:
        asked, fight = self._prompt, self.bridge.view.fight
        if not (fight and asked.options):
            return []
        arrows = "left right" if fight.phase in ("speed", "card", "sleeve", "choose") else "up down"
        return [("accept", _VERBS[fight.phase]), (f"pick 1-{len(asked.options)}", "choose"), (arrows, "look")]

    def help(self) -> str:
        fight = self.bridge.view.fight
        return f"{PHASES[fight.phase]}\n\n{HAND}" if fight else HAND

    def explain(self) -> list[Breakdown]:
        option, scene = self._prompt.option, self._prompt.scene
        if scene is None:
            return []
        found: list[Breakdown] = []
        if option and isinstance(option.odds, forecast.CardOdds):
            found = breakdowns.of_card(scene.own, option.odds, scene.threats)
        elif option:
            each = option.odds if isinstance(option.odds, dict) else {option.choice: option.odds}
            found = [
                breakdown
                for choice, odds in each.items()
                for breakdown in breakdowns.of_odds(scene.own, choice, odds)
            ]
        found += [
            breakdowns.defence(scene.own),
            *(breakdowns.defence(foe, "") for foe in scene.fight.foes(scene.own)),
        ]
        return list({breakdown.title: breakdown for breakdown in found}.values())
