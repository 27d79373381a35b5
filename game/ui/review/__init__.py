"""Looking back on a game: its ending, log, replay and debrief."""
