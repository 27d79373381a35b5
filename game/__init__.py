"""Bulkrunner, a roguelike of space combat for the terminal."""

import time

STARTED = time.time()
"""When this process began to load the game's code."""
