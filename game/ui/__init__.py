"""What a player sees: the screens, the plain and JSON front ends, and their words."""
