"""What the weapons screen, the damage screen and the frame need of a fight's main screen."""

from game.rules.fight.state import Combatant
from game.ui.kit.canvas import Canvas
from game.ui.kit.pane import Pane


class MainFightPane(Pane):
    """The pane that shows the picture of a fight and asks its questions."""

    clicked = ""
    """The name of the ship that was clicked in the picture, until the damage screen has turned to it."""

    @property
    def playing(self) -> bool:
        """Whether an animation is running, for which this pane must be in sight."""
        raise NotImplementedError

    @property
    def preview(self) -> Combatant | None:
        """The player's ship as it would be on the card under the cursor."""
        raise NotImplementedError

    def draw_prompt(self, canvas: Canvas, focus: bool) -> None:
        """Draw the question and its options, without the picture."""
        raise NotImplementedError
