"""The picture of a fight and its animation, which know nothing of what the player is asked."""
