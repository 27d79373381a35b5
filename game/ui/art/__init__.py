"""Pictures that any screen may draw: ships, playing cards, terrain and the grid of a ship's slots."""
