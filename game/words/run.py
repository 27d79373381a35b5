"""The run's words. The other modules ask here for whatever only a run has."""

from game.rules.choice import Choice
from game.rules.state import View

REASONS: dict[str, str] = {}
ENDINGS: dict[str, str] = {}


def label(view: View, choice: Choice) -> str | None:
    """None for a choice that every game has."""
    return None


def prompt(view: View) -> str | None:
    return None


def describe(view: View) -> list[str]:
    return []


def warning(view: View, choice: Choice) -> str | None:
    """The question to ask before a choice that ends the run or throws something away."""
    return None
