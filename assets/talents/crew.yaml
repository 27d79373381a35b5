# What the crew can learn. game/rules/effects.py lists the stats, the conditions and the counts.
# A talent is offered only to a ship for which its first effect and its first trigger can work.
# One that any model lists among its `traits` belongs to that ship, and is never offered.
# The headings are for the reader: the rules know nothing of builds.

# Low cards, at long range
- name: Long Division
  text: At long range, guns get +4 to hit, and roll a further die for each 7 or lower laid.
  effects:
    - {stat: hit, amount: 4, when: [long]}
    - {stat: dice, per: low, when: [long]}
- name: Underbidder
  text: At a station, a 7 or lower is worth 3 more.
  effects: [{stat: worth, amount: 3, when: [laid_low]}]
- name: Small Change
  text: At long range, guns do 35% more damage for each 7 or lower laid.
  effects: [{stat: multiplier, amount: 35, per: low, when: [long]}]
- name: Low Profile
  text: Lay three cards of 7 or lower for +3 AC.
  effects: [{stat: ac, amount: 3, per: low, every: 3}]
- name: Petty Cash
  text: For every two cards of 7 or lower that you lay, every enemy loses 3 hull.
  triggers: [{on: card, do: [{kind: damage, amount: 3, target: enemies, per: low, every: 2}]}]
- name: Right of Reply
  text: +4 to hit and 25% more damage against a ship that has fired on you this round.
  effects: [{stat: hit, amount: 4, when: [revenge]}, {stat: multiplier, amount: 25, when: [revenge]}]

# Clubs, and jamming
- name: Life Member
  text: +1 AC for each ♣ laid, and a ♣ at the helm brings no complication.
  effects: [{stat: ac, per: clubs}, immune]
- name: Cudgel
  text: A ♣ at the helm gives +3 to hit, and 4 more damage for each ♣ laid. The complication still comes.
  effects: [{stat: damage, amount: 4, per: clubs, when: [club]}, {stat: hit, amount: 3, when: [club]}]
- name: Pessimist
  text: "Saw it coming: a ♣ at the helm counts as a ♥ too, acts three ranks sooner, and gives +4 Vigor."
  effects:
    - {stat: as_heart, when: [club]}
    - {stat: initiative, amount: 3, when: [club]}
    - {stat: vigor, amount: 4, when: [club]}
- name: Bad Penny
  text: At a station, a ♣ is worth 3 more, and a gun there rolls two more dice. Enemies are at -2 Piloting.
  effects: [{stat: worth, amount: 3, when: [laid_club]}, {stat: dice, amount: 2, when: [laid_club]}, {stat: jinx, amount: 2}]
- name: Closed Shop
  text: Guns do 20% more damage for each ♣ laid, and a further 75% for every three.
  effects: [{stat: multiplier, amount: 20, per: clubs}, {stat: multiplier, amount: 75, per: clubs, every: 3}]
- name: Club Night
  text: A ♣ at the helm draws a card for next round. With three of a suit laid too, double damage and a further hand.
  effects: [{stat: multiplier, amount: 100, when: [club, set_flush]}, {stat: actions, when: [club, set_flush]}]
  triggers: [{on: card, when: [club], do: [draw]}]
- name: Blackball
  text: A ship that you jam loses 5 hull for each ♣ laid. Each jam adds 20% damage for the rest of the fight, up to 80%.
  triggers:
    - {on: jam, do: [{kind: damage, amount: 5, target: other, per: clubs}]}
    - {on: jam, limit: 4, do: [grow]}
  effects: [{stat: multiplier, amount: 20, per: growth}]
- name: Heckler
  text: Against a jammed ship, +3 to hit and 60% more damage.
  effects: [{stat: multiplier, amount: 60, when: [target_jammed]}, {stat: hit, amount: 3, when: [target_jammed]}]

# Pairs
- name: Double Entry
  text: A helm card counts as both ♠ and ♥ if you were holding its pair.
  effects: [{stat: as_spade, when: [pair]}, {stat: as_heart, when: [pair]}]
- name: Snap
  text: For each card laid that shares its rank with another, +1 to hit, and you act a rank sooner.
  effects: [{stat: hit, per: paired}, {stat: initiative, per: paired}]
- name: Full House
  text: Guns do 15% more damage for each card laid that shares its rank with another.
  effects: [{stat: multiplier, amount: 15, per: paired}]
- name: Second Helping
  text: Lay three of a kind or two pairs, and your best gun fires again as your turn ends.
  triggers: [{on: turn_end, do: [{kind: fire, per: paired, every: 3}]}]
- name: Compound Interest
  text: Each round that you lay a pair, guns do 20% more damage for the rest of the fight, up to 120%.
  triggers: [{on: card, when: [set_pair], limit: 6, do: [grow]}]
  effects: [{stat: multiplier, amount: 20, per: growth}]
- name: Twin Beds
  text: With a pair laid, the shields hold with nobody at them, and stop 3 more for each paired card.
  effects: [{stat: shields, amount: 3, per: paired}, {stat: standby, when: [set_pair]}]

# Three in a row
- name: Chain of Command
  text: Lay three or more in a row, and every hit does 2 more damage for each of them.
  effects: [{stat: damage, amount: 2, per: in_row}]
- name: Procession
  text: Lay three or more in a row, and guns do 20% more damage for each of them.
  effects: [{stat: multiplier, amount: 20, per: in_row}]
- name: Queue Jumper
  text: Lay three or more in a row for +2 AC for each of them, and a range band closer.
  effects: [{stat: ac, amount: 2, per: in_row}, {stat: closer, when: [set_run]}]
- name: Next Please
  text: Lay three in a row to draw two cards for next round, and get +2 to hit in this one.
  triggers: [{on: card, when: [set_run], do: [draw 2]}]
  effects: [{stat: hit, amount: 2, when: [set_run]}]
- name: Right This Way
  text: With three in a row laid, the pilot works a further station, and every station has the card that it wants.
  effects: [{stat: actions, when: [set_run]}, {stat: satisfied, when: [set_run]}]
- name: Domino Theory
  text: With three in a row laid, your best gun fires again after every kill.
  triggers: [{on: kill, when: [set_run], do: [fire]}]

# One suit
- name: Gravedigger
  text: With a ♠ at the helm, every hit does 3 more damage for each ♠ laid.
  effects: [{stat: damage, amount: 3, per: spades, when: [spade]}]
- name: Spadework
  text: A ♠ at the helm closes a range band, acts a rank sooner for each ♠ laid, and adds a die to every gun for every two.
  effects:
    - {stat: initiative, per: spades, when: [spade]}
    - {stat: closer, when: [spade]}
    - {stat: dice, per: spades, every: 2, when: [spade]}
- name: Glass Cutter
  text: With a ♦ at the helm, hits pass through shields, and do 3 more damage for each ♦ laid.
  effects: [{stat: damage, amount: 3, per: diamonds, when: [diamond]}, {stat: pierce, when: [diamond]}]
- name: Rough Diamond
  text: With a ♦ at the helm, the pilot works a further station, and you get +1 AC for each ♦ laid.
  effects: [{stat: actions, when: [diamond]}, {stat: ac, per: diamonds, when: [diamond]}]
- name: Matching Luggage
  text: With three of a suit laid, +1 AC, and 1 more for each card of the helm's suit.
  effects: [{stat: ac, per: helm_suit, when: [set_flush]}, {stat: ac, when: [set_flush]}]
- name: Old School Tie
  text: With three of a suit laid, guns do 25% more damage for each card of the helm's suit.
  effects: [{stat: multiplier, amount: 25, per: helm_suit, when: [set_flush]}]
- name: Creature of Habit
  text: Each time the helm has last round's suit again, +1 to hit and 1 more damage for the rest of the fight, up to 5.
  triggers: [{on: card, when: [streak], limit: 5, do: [grow]}]
  effects: [{stat: hit, per: growth}, {stat: damage, per: growth}]

# A thin deck, and marks
- name: Lean Years
  text: Guns do 12% more damage for each card by which your deck is short of 16.
  effects: [{stat: multiplier, amount: 12, per: thin}]
- name: Travelling Light
  text: +1 to hit for every two cards by which your deck is short of 16. Jumps are a day shorter.
  effects: [{stat: hit, per: thin, every: 2}, {stat: jump_days, amount: -1}]
- name: Small Target
  text: +1 AC for every two cards by which your deck is short of 16.
  effects: [{stat: ac, per: thin, every: 2}]
- name: Been Here Before
  text: Each time your deck is reshuffled, every gun rolls two more dice for the rest of the fight, up to eight.
  triggers: [{on: reshuffle, limit: 4, do: [grow]}]
  effects: [{stat: dice, amount: 2, per: growth}]
- name: Familiar Faces
  text: Guns do 20% more damage for each card laid that has a good mark.
  effects: [{stat: multiplier, amount: 20, per: marked}]
- name: Hallmark
  text: Every station wants a card that has a good mark, and it is worth 2 more there.
  effects: [{stat: satisfied, when: [laid_marked]}, {stat: worth, amount: 2, when: [laid_marked]}]

# The sleeve
- name: Deep Pockets
  text: The sleeve holds one more card, and each card laid from it gives +1 AC.
  effects: [sleeve, {stat: ac, per: from_sleeve}]
- name: Early Riser
  text: The sleeve holds one more card, and starts with one more. In round 1, +3 to hit, and 15% more damage for each laid from it.
  effects:
    - sleeve
    - primed
    - {stat: hit, amount: 3, when: [first_round]}
    - {stat: multiplier, amount: 15, per: from_sleeve, when: [first_round]}
- name: Sunday Best
  text: For each card laid from the sleeve, every gun gets +1 to hit and rolls a further die.
  effects: [{stat: dice, per: from_sleeve}, {stat: hit, per: from_sleeve}]
- name: Conjuror
  text: Guns do 25% more damage for each card laid from the sleeve.
  effects: [{stat: multiplier, amount: 25, per: from_sleeve}]
- name: Light Fingers
  text: A helm card from the sleeve acts three ranks sooner, gives +2 AC, and draws you a card for next round.
  effects: [{stat: initiative, amount: 3, when: [sleeved]}, {stat: ac, amount: 2, when: [sleeved]}]
  triggers: [{on: card, when: [sleeved], do: [draw]}]
- name: Poker Face
  text: +1 to hit for each card that you hold and do not lay.
  effects: [{stat: hit, per: unlaid}]
- name: Nest Egg
  text: For every three cards that you hold and do not lay, hits do 3 more damage for the rest of the fight. Four rounds count.
  triggers: [{on: card, limit: 4, do: [{kind: grow, per: unlaid, every: 3}]}]
  effects: [{stat: damage, amount: 3, per: growth}]

# Ordnance
- name: Special Delivery
  text: Ordnance that has the card it wants does 60% more damage.
  effects: [{stat: multiplier, amount: 60, when: [ordnance, wanted]}]
- name: Bulk Order
  text: Ordnance rolls a further die for every two cards laid that share a rank.
  effects: [{stat: dice, per: paired, every: 2, when: [ordnance]}]
- name: Collateral
  text: Whenever your ordnance hits, every enemy loses a tenth of the hull that it has left.
  triggers: [{on: hit, when: [ordnance], do: [{kind: damage, target: enemies, per: hull_left, every: 10}]}]
- name: Return to Sender
  text: Once a round, when ordnance misses with the card that it wants, your best gun fires again.
  triggers: [{on: miss, when: [ordnance, wanted], limit: 1, per: round, do: [fire]}]
- name: No Hurry
  text: When slow, +3 AC, and a gun that has the card it wants does 50% more damage.
  effects:
    - {stat: multiplier, amount: 50, when: [slow, wanted]}
    - {stat: ac, amount: 3, when: [slow]}

# Capture, and escorts
- name: Firm Handshake
  text: For each ♦ laid, the beam gets +4 in its contest, and a ship that it hits but does not take loses 5 hull.
  effects: [{stat: beam, amount: 4, per: diamonds}]
  triggers: [{on: hit, when: [beam], do: [{kind: damage, amount: 5, target: other, per: diamonds}]}]
- name: Soft Touch
  text: With a ♦ at the helm, the beam needs one wound fewer to capture a ship. One that it hits is at -4 to hit through next round.
  effects: [{stat: softening, amount: -1, when: [diamond]}]
  triggers: [{on: hit, when: [beam], do: [{kind: gain, talent: Spoken To, target: other, rounds: 2}]}]
- name: Example to Others
  text: When your beam captures a ship, every other enemy loses 10 hull. Prizes and bounties pay 15% more.
  triggers: [{on: capture, do: [{kind: damage, amount: 10, target: enemies}]}]
  effects: [{stat: salvage, amount: 15}]
- name: Press Gang
  text: Guns do 25% more damage for each ally in the fight, and the bay holds one more escort.
  effects: [{stat: multiplier, amount: 25, per: escorts}, hangar]
- name: Safety in Numbers
  text: For each ally in the fight, +1 AC, and the shields stop 2 more.
  effects: [{stat: ac, per: escorts}, {stat: shields, amount: 2, per: escorts}]
- name: Flag Officer
  text: With a ♦ at the helm, allies get +3 to hit and 50% more damage, and your guns roll two more dice for each ally.
  effects: [{stat: dice, amount: 2, per: escorts, when: [diamond]}]
  triggers: [{on: card, when: [diamond], do: [{kind: gain, talent: Well Led, target: allies, rounds: 1}]}]

# Hearts, and shields that strike back
- name: Big Hearted
  text: The shields stop 2 more for each ♥ laid, and with three ♥ they hold with nobody at them.
  effects: [{stat: shields, amount: 2, per: hearts}, {stat: standby, per: hearts, every: 3}]
- name: Tit for Tat
  text: With a ♥ at the helm, a ship that hits you loses twice as much hull as your shields stopped.
  triggers: [{on: blocked, when: [heart], do: [{kind: damage, amount: 2, target: other, per: stopped}]}]
- name: Long Memory
  text: For every 2 that your shields stop of a hit, guns do 10% more damage for the rest of the fight. Six hits count.
  triggers: [{on: blocked, limit: 6, do: [{kind: grow, per: stopped, every: 2}]}]
  effects: [{stat: multiplier, amount: 10, per: growth}]
- name: Heartbreaker
  text: A ♥ at the helm gives +1 to hit and 25% more damage for each ♥ laid.
  effects: [{stat: hit, per: hearts, when: [heart]}, {stat: multiplier, amount: 25, per: hearts, when: [heart]}]
- name: Stout Heart
  text: Twice a fight, a ♥ at the helm of a wounded ship mends 3 hull for each ♥ laid.
  triggers: [{on: card, when: [heart, wounded], limit: 2, do: [{kind: mend, amount: 3, per: hearts}]}]

# Living on bad cards
- name: Make Do
  text: Every station wants a bad card, and it is worth 6 more there.
  effects: [{stat: worth, amount: 6, when: [laid_bad]}, {stat: satisfied, when: [laid_bad]}]
- name: Nothing to Lose
  text: Guns do 15% more damage for each bad card in your deck.
  effects: [{stat: multiplier, amount: 15, per: bad_in_deck}]
- name: Chip on the Shoulder
  text: Every gun rolls two more dice for each bad card laid.
  effects: [{stat: dice, amount: 2, per: bad}]
- name: Pass the Parcel
  text: Every enemy loses 4 hull for each bad card that you lay.
  triggers: [{on: card, do: [{kind: damage, amount: 4, target: enemies, per: bad}]}]
- name: Scar Tissue
  text: +3 AC for each bad card laid, and 2 hull is mended after each fight.
  effects: [{stat: ac, amount: 3, per: bad}, {stat: patch, amount: 2}]

# Other decks
- name: Friends at Court
  text: A J, Q or K at the helm gives +1 AC, and 1 more damage for each J, Q or K laid.
  effects: [{stat: damage, per: faces, when: [face]}, {stat: ac, when: [face]}]
- name: Last Laugh
  text: With an ace or a joker at the helm, every gun does 50% more damage.
  effects: [{stat: multiplier, amount: 50, when: [ace]}, {stat: multiplier, amount: 50, when: [joker]}]
- name: Middle Way
  text: At medium range, usually 8 to J, +1 AC, and +1 to hit and 25% more damage for each suit laid.
  effects:
    - {stat: hit, per: suits, when: [medium]}
    - {stat: multiplier, amount: 25, per: suits, when: [medium]}
    - {stat: ac, when: [medium]}
- name: Broad Church
  text: Lay three suits, and guns do 30% more damage. Lay all four, and they do double, and you get +3 AC.
  effects:
    - {stat: multiplier, amount: 30, per: suits, every: 3}
    - {stat: multiplier, amount: 70, per: suits, every: 4}
    - {stat: ac, amount: 3, per: suits, every: 4}
- name: Pack Rat
  text: For every three cards in your deck beyond 16, you are dealt one more, and hits do 2 more damage.
  effects: [{stat: hand, per: thick, every: 3}, {stat: damage, amount: 2, per: thick, every: 3}]

# Flying and gunnery
- name: Second Opinion
  text: Draw a further card whenever the Piloting check succeeds. +1 to hit for each card of the helm's suit that you hold back.
  effects: [cards, {stat: hit, per: unlaid_suit}]
- name: Unflappable
  text: A failed Piloting check still leaves the helm any card, and gives +2 AC and 30% more damage.
  effects: [steady, {stat: ac, amount: 2, when: [stuck]}, {stat: multiplier, amount: 30, when: [stuck]}]
- name: Lead Foot
  text: A full run no longer takes the pilot from the stations, and gives +3 in a chase.
  effects: [{stat: actions, when: [full]}, {stat: outrun, amount: 3}]
- name: Inside Line
  text: +5 in maneuvers. With advantage, a gun that has the card it wants does 3 more damage.
  effects: [{stat: maneuver, amount: 5}, {stat: damage, amount: 3, when: [advantage, wanted]}]
- name: Homework
  text: +4 to scan, and guns do 50% more damage to a ship that you have locked.
  effects: [{stat: multiplier, amount: 50, when: [locked]}, {stat: scan, amount: 4}]
- name: Keyhole Surgery
  text: A shot at one system is at +3 to hit. If its gun has the card that it wants, it does twice its usual damage.
  effects: [{stat: aim, amount: 3}, {stat: multiplier, amount: 100, when: [aimed, wanted]}]
- name: Closing Time
  text: Against a ship that began the round at half hull or less, +3 to hit and double damage, and a kill draws you a card.
  effects: [{stat: hit, amount: 3, when: [target_half]}, {stat: multiplier, amount: 100, when: [target_half]}]
  triggers: [{on: kill, when: [target_half], do: [draw]}]
- name: Small Claims
  text: Against a larger ship, +2 to hit and 30% more damage.
  effects: [{stat: multiplier, amount: 30, when: [target_larger]}, {stat: hit, amount: 2, when: [target_larger]}]
- name: Backs to the Wall
  text: Each time that you lose hull, +1 AC and 20% more damage for the rest of the fight. Four times count.
  triggers: [{on: damaged, limit: 4, do: [grow]}]
  effects: [{stat: ac, per: growth}, {stat: multiplier, amount: 20, per: growth}]
- name: Stiff Upper Lip
  text: At your first wound in a fight, you get +6 AC through next round and draw two cards.
  triggers: [{on: wound, limit: 1, do: [{kind: gain, talent: Braced, rounds: 2}, draw 2]}]

# Between fights
- name: Ship's Surgeon
  text: Wounds to the ship hurt nobody, repairs are at +2, and 3 hull is mended after each fight.
  effects: [medic, {stat: repair, amount: 2}, {stat: patch, amount: 3}]
- name: Reads the Small Print
  text: Ports charge 15% less, and each win offers one more reward. You act a rank later, once it has all been read.
  effects: [{stat: markup, amount: -15}, options, {stat: initiative, amount: -1}]
- name: Back Roads
  text: Climbs are contested 15 points less often. Among asteroids or debris you get +3 AC, and do 30% more damage.
  effects:
    - {stat: notice, amount: -15}
    - {stat: ac, amount: 3, when: [asteroids]}
    - {stat: ac, amount: 3, when: [debris]}
    - {stat: multiplier, amount: 30, when: [asteroids]}
    - {stat: multiplier, amount: 30, when: [debris]}
