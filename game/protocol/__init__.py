"""The JSON protocol: the game writes a line, and reads back a line that holds a choice's id."""
