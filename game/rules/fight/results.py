"""What counts as beating the enemy in a fight that ends with some of them still there."""

BEATEN_SHARE = 0.5
"""The share of the enemy's ships that must be out when the die parts the two sides."""


def beaten_enough(out: int, ships: int) -> bool:
    return out >= BEATEN_SHARE * ships
