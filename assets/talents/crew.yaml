# What the crew can learn. game/rules/effects.py lists the stats and the conditions.
# A talent is offered only to a ship that has what its first effect needs.
# One that any model lists among its `traits` belongs to that ship, and is never offered.

# Spades
- name: Gravedigger
  text: With a ♠ at the helm, you act a rank sooner and every hit does 3 more damage.
  effects: [{stat: damage, amount: 3, when: [spade]}, {stat: initiative, when: [spade]}]
- name: Spadework
  text: A ♠ at the helm acts two ranks sooner and closes a range band.
  effects: [{stat: initiative, amount: 2, when: [spade]}, {stat: closer, when: [spade]}]
# Hearts
- name: Heartbreaker
  text: A ♥ at the helm also gives +4 to hit.
  effects: [{stat: hit, amount: 4, when: [heart]}]
- name: Stout Heart
  text: In a round that the ship starts wounded, a ♥ at the helm mends 5 hull on your turn.
  effects: [{stat: mend, amount: 5, when: [heart, wounded]}]
# Diamonds
- name: Glass Cutter
  text: With a ♦ at the helm, hits pass through shields and do 3 more damage.
  effects: [{stat: pierce, when: [diamond]}, {stat: damage, amount: 3, when: [diamond]}]
- name: Rough Diamond
  text: A ♦ at the helm also gives +2 AC, and the pilot works a further station.
  effects: [{stat: ac, amount: 2, when: [diamond]}, {stat: actions, when: [diamond]}]
# Clubs
- name: Life Member
  text: A ♣ at the helm brings no complication, and gives +2 AC.
  effects: [{stat: immune}, {stat: ac, amount: 2, when: [club]}]
- name: Cudgel
  text: A ♣ at the helm gives +3 to hit and 4 more damage. The complication still comes.
  effects: [{stat: damage, amount: 4, when: [club]}, {stat: hit, amount: 3, when: [club]}]
- name: Pessimist
  text: "Saw it coming: a ♣ at the helm counts as a ♥ too, acts three ranks sooner, and gives +4 Vigor."
  effects:
    - {stat: as_heart, when: [club]}
    - {stat: initiative, amount: 3, when: [club]}
    - {stat: vigor, amount: 4, when: [club]}
# Pairs and runs
- name: Double Entry
  text: A helm card counts as both ♠ and ♥ if you were holding its pair.
  effects: [{stat: as_spade, when: [pair]}, {stat: as_heart, when: [pair]}]
- name: Matching Luggage
  text: +2 AC if you were holding another card of the helm card's suit.
  effects: [{stat: ac, amount: 2, when: [suited]}]
- name: Creature of Habit
  text: Put last round's suit at the helm again for +2 to hit and 2 more damage.
  effects: [{stat: hit, amount: 2, when: [streak]}, {stat: damage, amount: 2, when: [streak]}]
- name: Second Opinion
  text: Draw a further card whenever the Piloting check succeeds. The argument costs -1 Piloting.
  effects: [{stat: cards}, {stat: piloting, amount: -1}]
# The sleeve
- name: Deep Pockets
  text: The sleeve holds one more card, and a helm card from it gives +2 AC.
  effects: [{stat: sleeve}, {stat: ac, amount: 2, when: [sleeved]}]
- name: Early Riser
  text: Start every fight with a card in the sleeve, and +3 to hit in round 1.
  effects: [{stat: primed}, {stat: hit, amount: 3, when: [first_round]}]
- name: Sunday Best
  text: With a helm card from the sleeve, every hit does 4 more damage.
  effects: [{stat: damage, amount: 4, when: [sleeved]}]
- name: Light Fingers
  text: A helm card from the sleeve acts three ranks sooner, gives +1 AC and brings no complication.
  effects:
    - {stat: initiative, amount: 3, when: [sleeved]}
    - {stat: ac, when: [sleeved]}
    - {stat: immune, when: [sleeved]}
# Low cards and high
- name: Underbidder
  text: At the helm, your lowest card counts as a ♠, closes a range band and gives +1 AC.
  effects: [{stat: as_spade, when: [lowest]}, {stat: closer, when: [lowest]}, {stat: ac, when: [lowest]}]
- name: Long Division
  text: At long range, radium cannons get +4 to hit and do 2 more damage.
  effects: [{stat: hit, amount: 4, when: [long, radium]}, {stat: damage, amount: 2, when: [long, radium]}]
- name: Middle Way
  text: At medium range, usually 8 to J, +2 to hit and +1 AC.
  effects: [{stat: hit, amount: 2, when: [medium]}, {stat: ac, when: [medium]}]
- name: Friends at Court
  text: A J, Q or K at the helm gives +1 AC and 2 more damage with every hit.
  effects: [{stat: ac, when: [face]}, {stat: damage, amount: 2, when: [face]}]
- name: Last Laugh
  text: With an ace or a joker at the helm, every hit does 7 more damage.
  effects: [{stat: damage, amount: 7, when: [ace]}, {stat: damage, amount: 7, when: [joker]}]
- name: Unflappable
  text: A failed Piloting check still leaves the helm any card, and gives +2 AC.
  effects: [{stat: steady}, {stat: ac, amount: 2, when: [stuck]}]
# Speed and moves
- name: No Hurry
  text: When slow, +2 to hit and +1 AC.
  effects: [{stat: hit, amount: 2, when: [slow]}, {stat: ac, when: [slow]}]
- name: Lead Foot
  text: A full run no longer takes the pilot from the stations, and gives +3 in a chase.
  effects: [{stat: actions, when: [full]}, {stat: outrun, amount: 3}]
- name: Inside Line
  text: +5 in maneuvers, and 1 more damage with advantage.
  effects: [{stat: maneuver, amount: 5}, {stat: damage, when: [advantage]}]
# Temper
- name: Right of Reply
  text: +4 to hit and 2 more damage against a ship that has fired on you this round.
  effects: [{stat: hit, amount: 4, when: [revenge]}, {stat: damage, amount: 2, when: [revenge]}]
- name: Bad Penny
  text: At a station, a ♣ is worth 3 more. Enemies that make a Piloting check are at -2 to it.
  effects: [{stat: worth, amount: 3, when: [laid_club]}, {stat: jinx, amount: 2}]
- name: Backs to the Wall
  text: In a round that the ship starts wounded, +2 to hit, +1 AC and +1 Piloting.
  effects:
    - {stat: hit, amount: 2, when: [wounded]}
    - {stat: ac, when: [wounded]}
    - {stat: piloting, when: [wounded]}
- name: Small Claims
  text: Against a larger ship, +2 to hit and 4 more damage.
  effects: [{stat: damage, amount: 4, when: [target_larger]}, {stat: hit, amount: 2, when: [target_larger]}]
- name: Ship's Surgeon
  text: Wounds to the ship hurt nobody, repairs are at +2, and 3 hull is mended after each fight.
  effects: [{stat: medic}, {stat: repair, amount: 2}, {stat: patch, amount: 3}]
- name: Reads the Small Print
  text: Ports charge 15% less, and each win offers one more reward.
  effects: [{stat: markup, amount: -15}, {stat: options}]
