"""The screen for the place where the ship is: a port, an event, a reward or a prize."""
