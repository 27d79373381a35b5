"""The damage screen: each ship's systems and crew, and the odds of each repair."""
