"""Sector files, as travellermap.com serves them. docs/maps.md describes what is read."""
