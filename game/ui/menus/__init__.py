"""The pages around a game: the title, the ways to start one, settings and reference."""
