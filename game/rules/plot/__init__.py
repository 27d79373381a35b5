"""A scenario that tells a story: its scenes, acts and goals. Events, rewards and ports are the run's."""
