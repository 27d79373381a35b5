"""What the weapons screen, the damage screen and the frame need of a fight's main screen."""

from game.rules.fight.state import Fight
from game.ui.fight.draft import Draft
from game.ui.kit.canvas import Canvas, Line
from game.ui.kit.pane import Pane


class MainFightPane(Pane):
    """The pane that shows the picture of a fight and asks its questions: the table."""

    @property
    def playing(self) -> bool:
        """Whether an animation is running, for which this pane must be in sight."""
        raise NotImplementedError

    @property
    def shown(self) -> Fight | None:
        """The fight at the point that a round has played out to, while nothing may tell how it ends."""
        return None

    @property
    def draft(self) -> Draft | None:
        """The plan that is being laid, at the prompt of a standard round."""
        return None

    def log_rows(self, rows: int, remark: int) -> int:
        """Return how many rows the log and a remark get."""
        raise NotImplementedError

    def rule_label(self, width: int) -> Line:
        """Return what stands on the rule beside the tabs."""
        return []

    def draw_foot(self, canvas: Canvas) -> Canvas:
        """Draw what the pane has for the rows of the log, and return those that it leaves."""
        return canvas
