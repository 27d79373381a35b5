"""The row of difficulties and levels on the page of a new run, and what is said of the one that is picked."""

from game.ui.kit.canvas import Canvas, Line, wrap
from game.ui.menus.run_setup import RunSetup

_PICKED = "bright bold on panel"


def draw_steps(row: Canvas, setup: RunSetup) -> None:
    """Draw the difficulties and then the levels, the closed ones faint. A click sends `step N`."""
    names = [each.name for each in setup.difficulties]
    levels = [str(n) for n, _ in enumerate(setup.ladder, 1)] if setup.has_ladder else []
    x = 0
    for step, name in enumerate((*names, *levels)):
        if step == len(names):
            x = row.text(x, 0, "level" if row.width < 80 else "  level ", "heading")
        here, closed = step == setup.step, step > setup.last_step
        text = f"◄{name}►" if here else " · " if closed else f" {name} "
        text = f" {text} " if row.width >= 80 and step < len(names) else text
        row.hot(x, 0, len(text), 1, f"step {step}")
        x = row.text(x, 0, text, _PICKED if here else "dim" if closed else "text")


def step_line(setup: RunSetup, key: str) -> Line:
    """Say what the difficulty changes, or give the level's new rule. `key` opens the rules below it."""
    if not setup.level:
        return [(setup.difficulty_text, "dim")]
    rule, below = setup.ladder[setup.level - 1], setup.level - 1
    line: Line = [(f"{rule.name}. ", "accent bold"), (rule.text, "text")]
    if below:
        rest = "level 1" if below == 1 else f"the {below} below"
        line += [(f" Also {rest}, which", "dim"), (f" {key}", "key bold"), (" lists.", "dim")]
    return line


def ladder_lines(setup: RunSetup, width: int) -> list[Line]:
    """List every level's rule, with those in force marked."""
    intro = f"Each level is {setup.content.run.settings.difficulty} with its own rule and all those below."
    lines = [*wrap([(f"{intro} A win opens the next, for that ship.", "dim")], width), []]
    for number, rule in enumerate(setup.ladder, 1):
        in_force, closed = number <= setup.level, number > setup.top_level
        name = f"{rule.name}{' (locked)' if closed else ''}. "
        spans = [(name, "accent bold" if in_force else "dim"), (rule.text, "text" if in_force else "dim")]
        head = f"{'✓' if in_force else ' '}{number:>3} "
        for n, line in enumerate(wrap(spans, width - len(head) - 2)):
            lines.append([(" " * len(head) if n else head, "good" if in_force else "dim"), *line])
    return lines
