"""The deck between fights: its own page, and the picker for a card to edit."""
