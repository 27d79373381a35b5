"""A line of text that the player types."""

from game.ui.kit.canvas import Canvas, width_of


class TextField:
    def __init__(self, longest: int) -> None:
        self.text, self.longest = "", longest

    def typed(self, key: str, text: str) -> bool:
        """False for a key that is no part of typing."""
        if key == "backspace":
            self.text = self.text[:-1]
        elif key in ("ctrl+u", "ctrl+w"):
            self.text = ""
        elif text:
            pasted = text.strip() if key == "paste" else text
            self.text = (self.text + "".join(filter(str.isprintable, pasted)))[: self.longest]
        else:
            return False
        return True

    def draw(self, canvas: Canvas, prompt: str) -> None:
        """The end of the text with a caret after it or, while there is none, the prompt."""
        canvas.fill(" ", "text on panel")
        x = canvas.text(min(1, canvas.width - 2 - width_of(self.text)), 0, self.text, "bright bold on panel")
        x = canvas.text(x, 0, "_", "accent bold on panel")
        if not self.text:
            canvas.text(x, 0, prompt, "dim italic on panel", canvas.width - x)
