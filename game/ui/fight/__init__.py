"""The screens of a fight, each in a package of its own. The modules here are what they share."""
