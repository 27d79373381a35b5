# Talents for one card a round. The standard run's are offered too, where they need nothing that the classic rules lack.

# The card.
- name: Life Member
  text: A ♣ brings no complication, and gives +2 AC.
  effects: [immune, {stat: ac, amount: 2, when: [club]}]
- name: Cudgel
  text: A ♣ gives +3 to hit, and every hit on it does 4 more damage. The complication still comes.
  effects: [{stat: damage, amount: 4, when: [club]}, {stat: hit, amount: 3, when: [club]}]
- name: Pessimist
  text: "Saw it coming: a ♣ acts four ranks sooner, and gives +4 Vigor."
  effects: [{stat: initiative, amount: 4, when: [club]}, {stat: vigor, amount: 4, when: [club]}]
- name: Double Entry
  text: Play one of a pair in your hand, and it acts five ranks sooner with +4 to hit.
  effects: [{stat: hit, amount: 4, when: [pair]}, {stat: initiative, amount: 5, when: [pair]}]
- name: Underbidder
  text: Play the lowest of two or more cards, and it acts six ranks sooner and closes a range band.
  effects: [{stat: initiative, amount: 6, when: [lowest]}, {stat: closer, when: [lowest]}]
- name: Long Division
  text: At long range, radium cannons get +4 to hit and do 2 more damage.
  effects: [{stat: hit, amount: 4, when: [long, radium]}, {stat: damage, amount: 2, when: [long, radium]}]
- name: Low Profile
  text: At long range or beyond, +4 AC.
  effects: [{stat: ac, amount: 4, when: [long]}, {stat: ac, amount: 4, when: [out]}]
- name: Middle Way
  text: At medium range, usually 8 to J, +2 to hit and +1 AC.
  effects: [{stat: hit, amount: 2, when: [medium]}, {stat: ac, when: [medium]}]
- name: Friends at Court
  text: A J, Q or K gives +1 AC and 2 more damage with every hit.
  effects: [{stat: ac, when: [face]}, {stat: damage, amount: 2, when: [face]}]
- name: Last Laugh
  text: Every hit on an ace or a joker does 7 more damage.
  effects: [{stat: damage, amount: 7, when: [ace]}, {stat: damage, amount: 7, when: [joker]}]
- name: Second Opinion
  text: Draw a further card whenever the Piloting check succeeds. The argument costs -1 Piloting.
  effects: [cards, {stat: piloting, amount: -1}]
- name: Unflappable
  text: A failed Piloting check still leaves the choice of cards, and gives +2 AC.
  effects: [steady, {stat: ac, amount: 2, when: [stuck]}]
- name: Bad Penny
  text: Every enemy is at -2 to the Piloting check for its cards.
  effects: [{stat: jinx, amount: 2}]

# Speed, moves and shots.
- name: Backs to the Wall
  text: In a round that the ship starts wounded, +2 to hit and +1 AC. At half hull or less, also 20% more damage.
  effects:
    - {stat: hit, amount: 2, when: [wounded]}
    - {stat: ac, when: [wounded]}
    - {stat: multiplier, amount: 20, when: [half_hull]}
- name: Early Riser
  text: In round 1, your card acts three ranks sooner and gives +3 to hit.
  effects: [{stat: hit, amount: 3, when: [first_round]}, {stat: initiative, amount: 3, when: [first_round]}]
- name: No Hurry
  text: When slow, +2 to hit and +1 AC.
  effects: [{stat: hit, amount: 2, when: [slow]}, {stat: ac, when: [slow]}]
- name: Lead Foot
  text: A full run no longer costs the pilot's slot action, and gives +3 in a chase.
  effects: [{stat: actions, when: [full]}, {stat: outrun, amount: 3}]
- name: Inside Line
  text: +5 in maneuvers, and 1 more damage with advantage.
  effects: [{stat: maneuver, amount: 5}, {stat: damage, when: [advantage]}]
- name: Retaliate First
  text: Turrets without advantage may fire at any enemy, and not only at one that has fired on you.
  effects: [{stat: traverse, when: [turret]}]

# The starting ships' own.
- name: Carbon Copy
  text: A failed Piloting check still leaves the choice of cards, and one of a pair gives +3 to hit and +3 AC.
  effects: [steady, {stat: hit, amount: 3, when: [pair]}, {stat: ac, amount: 3, when: [pair]}]
- name: One-Woman Band
  text: >-
    The pilot has two slot actions, a further card on a success, and +3 AC. Shields stop 2 more, and jumps are a
    day shorter.
  effects: [actions, cards, {stat: ac, amount: 3}, {stat: shields, amount: 2}, {stat: jump_days, amount: -1}]
- name: Steady Platform
  text: When slow, ordnance gets +4 to hit and the ship +2 AC.
  effects: [{stat: hit, amount: 4, when: [slow, ordnance]}, {stat: ac, amount: 2, when: [slow]}]
- name: False Bottom
  text: A ♣ is harmless and gives +2 AC. The well is an hour shorter, and climbs are contested less.
  effects: [immune, {stat: ac, amount: 2, when: [club]}, well, {stat: notice, amount: -10}]
- name: Right of Salvage
  text: A card at medium range counts as short, which lets the beam reach. The bay holds two escorts.
  effects: [{stat: closer, when: [medium]}, hangar]

# The enemies' own.
- name: Self-Repairing
  text: Mends 2 hull on its turn, in a round that it starts wounded.
  effects: [{stat: mend, amount: 2, when: [wounded]}]
- name: Plate Finder
  text: +7 to hit with advantage.
  effects: [{stat: hit, amount: 7, when: [advantage]}]
- name: Long Reach
  text: It is never out of range, and long range counts as medium.
  effects: [{stat: closer, when: [long]}, {stat: closer, when: [out]}]
- name: Weapons Free
  text: Its turrets fire without advantage even if you have not fired on it.
  effects: [traverse]
- name: Due Process
  text: Its beam captures only a ship with three wounds or dead engines.
  effects: [{stat: softening, amount: 3}]

# The sectors' rules.
- name: Lean Year
  text: Nobody here can afford to close. At long range you get +2 to hit.
  effects: [{stat: hit, amount: 2, when: [long]}]
- name: Company Scrip
  text: Bounties pay 50% more, and ports charge 20% more.
  effects: [{stat: salvage, amount: 50}, {stat: markup, amount: 20}]
- name: War Surplus
  text: 3 hull is mended after each fight, but a ♣ is at -2 to its Vigor check.
  effects: [{stat: patch, amount: 3}, {stat: vigor, amount: -2, when: [club]}]
- name: Indoor Voices
  text: Flying slow gives +2 Piloting and +2 AC. A full run costs 2 AC.
  effects:
    - {stat: piloting, amount: 2, when: [slow]}
    - {stat: ac, amount: 2, when: [slow]}
    - {stat: ac, amount: -2, when: [full]}
- name: Precedent
  text: The law is with whoever was shot at. Returning fire is at +4 to hit, and round 1 at -2.
  effects: [{stat: hit, amount: 4, when: [revenge]}, {stat: hit, amount: -2, when: [first_round]}]
- name: The Rake
  text: A Piloting success draws a further card, and ports charge 25% more.
  effects: [cards, {stat: markup, amount: 25}]
