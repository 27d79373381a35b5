"""Bulkrunner, a roguelike of space combat for the terminal."""
