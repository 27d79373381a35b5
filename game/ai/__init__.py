"""Opponents and bots. They decide from views, never from the true state."""
