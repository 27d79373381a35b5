"""A run's sectors as wholes: the opening page, the boss, and the choice of the next."""
