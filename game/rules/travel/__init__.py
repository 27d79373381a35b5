"""Everything between fights: the map, jumps, passing days and ports."""
