# What the player's talents, parts and marks give a ship for a while. None of these is offered.
- {name: Ironclad, text: The shields hold with nobody at them., effects: [standby]}
- {name: In Reserve, text: 15% more damage., effects: [{stat: multiplier, amount: 15}]}
