"""The table of a standard round: every intent, every station and the hand, on one screen."""
