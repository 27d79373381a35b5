"""The result of a fight or a game, laid over the foot of its last picture."""

from dataclasses import dataclass

from game.rules.event_log import Event
from game.rules.game_state import View
from game.ui.kit.canvas import Canvas, width_of
from game.ui.kit.layout import FILL, centred, split_rows
from game.words import terms
from game.words.narration import tell_all

_ROWS = 7
_HEADLINES = {
    "victory": "VICTORY",
    "destroyed": "SHIP LOST",
    "captured": "CAPTURED",
    "escaped": "AWAY",
    "jumped": "JUMP",
}


@dataclass(frozen=True)
class ResultBanner:
    headline: str
    style: str
    text: str = ""
    figures: str = ""

    @classmethod
    def of_fight(cls, view: View, ended: Event) -> "ResultBanner":
        fight, (told,) = view.fight, tell_all([ended], view)
        assert fight and fight.ending
        fates = [ship.status for ship in fight.ships.values() if ship.side == "enemy"]
        counts = {
            "destroyed": fates.count("destroyed"),
            "taken": fates.count("captured") + fates.count("surrendered"),
        }
        figures = [f"Round {fight.round}", *(f"{n} {fate}" for fate, n in counts.items() if n)]
        figures += [f"hull {max(0, fight.player.hull)} of {fight.player.max_hull}"]
        figures += (
            [terms.count(len(fight.player.lasting_faults), "system") + " to mend"]
            if fight.player.lasting_faults and fight.player.hull > 0
            else []
        )
        style = told.tone if told.tone in ("good", "bad") else "heading"
        return cls(_HEADLINES.get(fight.ending, "FIGHT OVER"), style, told.text, ", ".join(figures))

    @classmethod
    def of_game(cls, view: View) -> "ResultBanner":
        return cls("YOU MADE IT", "good") if view.outcome and view.outcome.won else cls("THE END", "bad")

    def draw(self, canvas: Canvas) -> None:
        """Draw the banner. With only a headline it is low, and so hides little of the picture."""
        rows = _ROWS if self.text else 3
        _, room = split_rows(canvas, FILL, rows)
        room.fill()
        width = max(36, width_of(self.text), width_of(self.figures)) + 8
        inside = centred(room, width, rows).box("", self.style, "double")
        inside.centre(1 if self.text else 0, " ".join(self.headline), f"{self.style} bold")
        inside.centre(3, self.text)
        inside.centre(4, self.figures, "dim")
        canvas.hot(0, 0, canvas.width, canvas.height, "accept")
