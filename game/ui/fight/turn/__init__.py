"""The table of a one-card fight, on which a speed is set and then a whole turn is laid."""
