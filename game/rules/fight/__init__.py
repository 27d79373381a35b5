"""A fight between two sides, from the first declared speed to the last ship leaving."""
