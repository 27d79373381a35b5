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

# The starting ships' own.
- name: Carbon Copy
  text: Every fight starts with a card in the sleeve, and a pair laid down gives +2 AC and a card for next round.
  effects: [primed, {stat: ac, amount: 2, when: [set_pair]}]
  triggers: [{on: card, when: [set_pair], do: [draw]}]
- name: One-Woman Band
  text: >-
    The pilot works two stations and has two more cards, and the shields hold without her. Three in a row adds two
    dice to every gun. The ship has +2 AC, and jumps are a day shorter.
  effects:
    - actions
    - {stat: hand, amount: 2}
    - standby
    - {stat: dice, amount: 2, when: [set_run]}
    - {stat: ac, amount: 2}
    - {stat: jump_days, amount: -1}
- name: Steady Platform
  text: Flying slow costs no AC, and ordnance that has the card it wants uses no ammunition.
  effects:
    - {stat: ac, amount: 2, when: [slow]}
    - {stat: reload, when: [wanted]}
- name: False Bottom
  text: >-
    Every station takes a ♣ for the card that it wants, and at the helm a ♣ is harmless. The well is an hour
    shorter, and climbs are contested less.
  effects:
    - {stat: satisfied, when: [laid_club]}
    - immune
    - well
    - {stat: notice, amount: -10}
- name: Right of Salvage
  text: >-
    At a station, a 7 or lower is worth 2 more. A ♦ at the helm closes a range band. The beam takes a smaller ship
    after one wound, and the bay holds two escorts.
  effects:
    - {stat: worth, amount: 2, when: [laid_low]}
    - {stat: softening, amount: -1}
    - {stat: closer, when: [diamond]}
    - hangar

# The enemies' own.
- name: Self-Repairing
  text: A ♦ mends 3 hull.
  effects: [{stat: mend, amount: 3, when: [diamond]}]
- name: Plate Finder
  text: +5 to hit with a lock, on top of the usual bonus.
  effects: [{stat: lock, amount: 5}]
- name: Long Reach
  text: It is never out of range, and long range counts as medium.
  effects: [{stat: closer, when: [long]}, {stat: closer, when: [out]}]

# What intents leave behind.
- {name: Egged On, text: +3 damage., effects: [{stat: damage, amount: 3}]}
- {name: Painted, text: -4 AC., effects: [{stat: ac, amount: -4}]}
- {name: Dazzled, text: -3 to hit., effects: [{stat: hit, amount: -3}]}
- {name: Hushed, text: Cards at stations are worth 3 less., effects: [{stat: worth, amount: -3}]}
- {name: Snagged, text: One card fewer in the hand., effects: [{stat: hand, amount: -1}]}
- name: Mine
  text: Lay it down somewhere, or lose 5 hull.
  triggers: [{on: held, do: [damage 5]}]
- name: Paperwork
  text: If it is laid, every card at a station is worth 2 less.
  effects: [{stat: worth, amount: -2}]

# The rules of bosses and their phases.
- name: Stamp Duty
  text: Coming close is taxed. Your helm card costs 3 hull at short range, and 2 at medium.
  triggers: [{on: dealt, do: [{kind: gain, talent: Dutiable, target: enemies, rounds: 1}]}]
- name: Dutiable
  text: The helm card costs 3 hull at short range, and 2 at medium.
  triggers:
    - {on: card, when: [stations, short], do: [damage 3], source: Stamp Duty}
    - {on: card, when: [stations, medium], do: [damage 2], source: Stamp Duty}
- name: Toll
  text: Your lowest card is taken from every hand.
  triggers: [{on: dealt, do: [{kind: discard, pick: lowest, target: enemies}]}]
- name: Confiscation
  text: Your highest card is taken from every hand.
  triggers: [{on: dealt, do: [{kind: discard, pick: highest, target: enemies}]}]
- name: Bad Coin
  text: Every round, a mine is slipped into your next hand.
  triggers: [{on: turn_end, do: [{kind: plant, talent: Mine, target: enemies}]}]
- name: In Triplicate
  text: Every round, paperwork is slipped into your next hand.
  triggers: [{on: turn_end, do: [{kind: plant, talent: Paperwork, target: enemies}]}]
- name: By the Book
  text: The highest card of every hand is demoted by three ranks, and stays so.
  triggers: [{on: dealt, do: [{kind: rank, amount: -3, pick: highest, target: enemies}]}]
- name: Depreciation
  text: The two highest cards of every hand each lose two ranks, and stay so.
  triggers:
    - on: dealt
      do: [{kind: rank, amount: -2, pick: highest, target: enemies}, {kind: rank, amount: -2, pick: highest, target: enemies}]
- name: House Rules
  text: At your stations, a ♥ is worth nothing and a ♣ is worth 3 more.
  triggers: [{on: dealt, do: [{kind: gain, talent: Heartless, target: enemies, rounds: 1}]}]
- name: Heartless
  text: At a station, a ♥ is worth nothing and a ♣ is worth 3 more.
  effects: [{stat: worth, amount: -12, when: [laid_heart]}, {stat: worth, amount: 3, when: [laid_club]}]
- name: Other Ranks
  text: At your stations, an 8 or higher is worth 4 less, and a 7 or lower 3 more.
  triggers: [{on: dealt, do: [{kind: gain, talent: Upside Down, target: enemies, rounds: 1}]}]
- name: Vow of Poverty
  text: At your stations, an 8 or higher is worth 4 less, and a 7 or lower 3 more.
  triggers: [{on: dealt, do: [{kind: gain, talent: Upside Down, target: enemies, rounds: 1}]}]
- name: Upside Down
  text: At a station, an 8 or higher is worth 4 less, and a 7 or lower 3 more.
  effects: [{stat: worth, amount: -4, when: [laid_high]}, {stat: worth, amount: 3, when: [laid_low]}]
- name: Skeleton Crew
  text: You are dealt one card fewer.
  triggers: [{on: round_start, do: [{kind: gain, talent: Snagged, target: enemies, rounds: 1}]}]
- name: Two Minutes
  text: Cards at your stations are worth 3 less.
  triggers: [{on: dealt, do: [{kind: gain, talent: Hushed, target: enemies, rounds: 1}]}]
- name: Cheek
  text: The lowest card of every hand is raised by four ranks, whether you like it or not, and she has +2 to hit.
  effects: [{stat: hit, amount: 2}]
  triggers: [{on: dealt, do: [{kind: rank, amount: 4, pick: lowest, target: enemies}]}]
