"""Sector files, as travellermap.com serves them. docs/authors/maps.md describes what is read."""
