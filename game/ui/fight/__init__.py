"""The screens of a fight: the card hand, the weapon slots and the damage readout."""
