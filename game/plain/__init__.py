"""The whole game as lines of text with numbered choices, for screen readers and pipes."""
