"""The screens of the game, drawn in a terminal with Textual."""
