"""The run: three sectors with a fleet behind."""
