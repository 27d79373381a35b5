"""What a player has done over all their runs, worked out from the history."""
