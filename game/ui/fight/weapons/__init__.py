"""The weapons screen: the ship's slots, and each slot action with its gunner, target and odds."""
