# What the player's talents, parts and marks give a ship for a while. None of these is offered.
- {name: Ironclad, text: "The shields stop 5 more, and hold with nobody at them.", effects: [{stat: shields, amount: 5}, standby]}
- {name: In Reserve, text: 25% more damage., effects: [{stat: multiplier, amount: 25}]}
- {name: Well Led, text: +3 to hit and 50% more damage., effects: [{stat: hit, amount: 3}, {stat: multiplier, amount: 50}]}
- {name: Braced, text: +6 AC., effects: [{stat: ac, amount: 6}]}
- {name: Smoked Out, text: -3 to hit., effects: [{stat: hit, amount: -3}]}
