# What the player's talents, parts and marks give a ship for a while. None of these is offered.
- name: Ironclad
  text: +4 AC. The shields stop 8 more, and hold with nobody at them. 15% less damage.
  effects: [{stat: shields, amount: 8}, standby, {stat: ac, amount: 4}, {stat: multiplier, amount: -15}]
- name: In Reserve
  text: 15% more damage for each card held back, and -3 AC.
  effects: [{stat: multiplier, amount: 15, per: unlaid}, {stat: ac, amount: -3}]
- {name: Well Led, text: +3 to hit and 50% more damage., effects: [{stat: hit, amount: 3}, {stat: multiplier, amount: 50}]}
- {name: Braced, text: +6 AC., effects: [{stat: ac, amount: 6}]}
- {name: Spoken To, text: -4 to hit., effects: [{stat: hit, amount: -4}]}
- {name: Smoked Out, text: -3 to hit., effects: [{stat: hit, amount: -3}]}
