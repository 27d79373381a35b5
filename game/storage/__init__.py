"""Saves, replays, history and settings."""
