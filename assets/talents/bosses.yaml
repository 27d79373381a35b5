# The rules of bosses' sections. A rule that changes what cards are worth lends the player's ship a second talent, which follows it.

# Every boss has Blast Doors and Feedback, and by its stage Curtain Fire, Tithe or Last Ditch.
- name: Blast Doors
  text: In each section's first round, shots do it only a quarter of their damage.
  effects: [{stat: exposure, amount: -75, when: [new_section]}]
- name: Feedback
  text: Once it is jammed, your sensors cannot jam in the next round.
  triggers: [{on: jammed, do: [{kind: gain, talent: Deafened, target: other, rounds: 2}]}]
- name: Deafened
  text: No card jams.
  effects: [{stat: jam, amount: -9}]
- name: Curtain Fire
  text: Every round costs you 1 hull, which shields do not stop. That rises by 1 in every tenth round.
  triggers:
    - {on: round_start, every: 10, do: [grow]}
    - {on: card, do: [{kind: damage, target: enemies}, {kind: damage, target: enemies, per: growth}]}
- name: Tithe
  text: Every round costs you and each ally 1 hull in every 10 left, and 1 more for every eighth round. Shields do not stop it.
  triggers:
    - {on: round_start, every: 8, do: [grow]}
    - {on: card, do: [{kind: damage, target: enemies, per: hull_left, every: 10}, {kind: damage, target: enemies, per: growth}]}
- name: Last Ditch
  text: >-
    Every round costs you and each ally 1 hull in every 6 left, and 1 more for every eighth round. Shields do not stop
    it. It has +7 in a chase.
  effects: [{stat: outrun, amount: 7}]
  triggers:
    - {on: round_start, every: 8, do: [grow]}
    - {on: card, do: [{kind: damage, target: enemies, per: hull_left, every: 6}, {kind: damage, target: enemies, per: growth}]}

# Fair Share.
- name: Toll
  text: Your lowest card is taken from every hand.
  triggers: [{on: dealt, do: [{kind: discard, pick: lowest, target: enemies}]}]
- name: Bad Coin
  text: Every round, a Mine is slipped into your next hand.
  triggers: [{on: turn_end, do: [{kind: plant, talent: Mine, target: enemies}]}]
- name: House Rules
  text: At your stations, a ♥ is worth nothing and a ♣ is worth 3 more.
  triggers: [{on: dealt, do: [{kind: gain, talent: Heartless, target: enemies, rounds: 1}]}]
- name: Heartless
  text: At a station, a ♥ is worth nothing and a ♣ is worth 3 more.
  effects: [{stat: worth, amount: -12, when: [laid_heart]}, {stat: worth, amount: 3, when: [laid_club]}]

# Company Store.
- name: Easy Terms
  text: You are dealt an extra card, and your highest is marked Debt for the fight.
  triggers:
    - {on: dealt, do: [{kind: draw, target: enemies}, {kind: mark, talent: Debt, pick: highest, target: enemies}]}
- name: One Per Customer
  text: Laying a pair costs you 3 hull. Three in a row adds a die to your guns.
  triggers: [{on: dealt, do: [{kind: gain, talent: Rationed, target: enemies, rounds: 1}]}]
- name: Rationed
  text: Laying a pair costs 3 hull. Three in a row adds a die to every gun.
  effects: [{stat: dice, when: [set_run], source: One Per Customer}]
  triggers: [{on: card, when: [set_pair], do: [damage 3], source: One Per Customer}]
- name: Everything Must Go
  text: Your stations want any card at all, but every card is worth 3 less.
  triggers: [{on: dealt, do: [{kind: gain, talent: Marked Down, target: enemies, rounds: 1}]}]
- name: Marked Down
  text: Every station wants any card, and every card is worth 3 less.
  effects: [satisfied, {stat: worth, amount: -3}]

# Overburden.
- name: Conveyor
  text: Your helm card takes you one range band closer than it says.
  triggers: [{on: dealt, do: [{kind: gain, talent: Dragged In, target: enemies, rounds: 1}]}]
- name: Dragged In
  text: The helm card is one range band closer than it says.
  effects: [{stat: closer, source: Conveyor}]
- name: Paid by Results
  text: A card is worth 2 more at a station that wants it, and nothing at any other.
  triggers: [{on: dealt, do: [{kind: gain, talent: On the Clock, target: enemies, rounds: 1}]}]
- name: On the Clock
  text: A card is worth 2 more at a station that wants it, and nothing at any other.
  effects: [{stat: worth, amount: -12}, {stat: worth, amount: 14, when: [wanted]}]
- name: Bag Search
  text: Nothing can be put in your sleeve. Your lowest card at the helm gives +3 AC.
  triggers: [{on: dealt, do: [{kind: gain, talent: Frisked, target: enemies, rounds: 1}]}]
- name: Frisked
  text: Nothing can be put in the sleeve. The lowest card at the helm gives +3 AC.
  effects: [{stat: sleeve, amount: -9}, {stat: ac, amount: 3, when: [lowest], source: Bag Search}]

# Standing Order.
- name: By the Book
  text: The highest card of every hand loses three ranks for the fight.
  triggers: [{on: dealt, do: [{kind: rank, amount: -3, pick: highest, target: enemies}]}]
- name: Other Ranks
  text: At your stations, an 8 or higher is worth 4 less, and a 7 or lower 3 more.
  triggers: [{on: dealt, do: [{kind: gain, talent: Upside Down, target: enemies, rounds: 1}]}]
- name: Upside Down
  text: At a station, an 8 or higher is worth 4 less, and a 7 or lower 3 more.
  effects: [{stat: worth, amount: -4, when: [laid_high]}, {stat: worth, amount: 3, when: [laid_low]}]
- name: Skeleton Crew
  text: You are dealt one card fewer.
  triggers: [{on: round_start, do: [{kind: gain, talent: Snagged, target: enemies, rounds: 1}]}]

# Dead Air.
- name: In Unison
  text: Your cards are worth 2 less, or 3 more if your helm repeats its last suit.
  triggers: [{on: dealt, do: [{kind: gain, talent: Chanting, target: enemies, rounds: 1}]}]
- name: Chanting
  text: Cards at stations are worth 2 less, or 3 more if the helm repeats its last suit.
  effects: [{stat: worth, amount: -2}, {stat: worth, amount: 5, when: [streak]}]
- name: Ringing the Changes
  text: Repeating your helm's last suit costs 3 hull, and so does three of a suit.
  triggers: [{on: dealt, do: [{kind: gain, talent: Ears Ringing, target: enemies, rounds: 1}]}]
- name: Ears Ringing
  text: Repeating the helm's last suit costs 3 hull, and so does three of a suit.
  triggers:
    - {on: card, when: [streak], do: [damage 3], source: Ringing the Changes}
    - {on: card, when: [set_flush], do: [damage 3], source: Ringing the Changes}
- name: Heard It Coming
  text: No ♣ jams, and your ordnance loses a die. Long range gives you +3 AC.
  triggers: [{on: dealt, do: [{kind: gain, talent: Overheard, target: enemies, rounds: 1}]}]
- name: Overheard
  text: No ♣ jams, and ordnance loses a die. Long range gives +3 AC.
  effects:
    - {stat: jam, amount: -9}
    - {stat: dice, amount: -1, when: [ordnance], source: Heard It Coming}
    - {stat: ac, amount: 3, when: [long], source: Heard It Coming}

# Bedside Manner.
- name: Further Tests
  text: Each hand's lowest card is marked Specimen, which mends every enemy 6 hull if laid.
  triggers: [{on: dealt, do: [{kind: mark, talent: Specimen, pick: lowest, target: enemies}]}]
- name: Specimen
  harmful: true
  text: If it is laid, every enemy mends 6 hull.
  triggers: [{on: card, do: [{kind: mend, amount: 6, target: enemies}]}]
- name: Count Back from Ten
  text: You work one station fewer, but cards count twice and guns gain a die.
  triggers: [{on: dealt, do: [{kind: gain, talent: Etherised, target: enemies, rounds: 1}]}]
- name: Etherised
  text: One station fewer is worked, but cards count twice and guns gain a die.
  effects: [{stat: actions, amount: -1}, double, dice]
- name: Kill or Cure
  text: At your helm, a ♣ or ♠ costs 3 hull and a ♥ mends 2.
  triggers: [{on: dealt, do: [{kind: gain, talent: Dosed, target: enemies, rounds: 1}]}]
- name: Dosed
  text: At the helm, a ♣ or ♠ costs 3 hull and a ♥ mends 2.
  triggers:
    - {on: card, when: [stations, club], do: [damage 3], source: Kill or Cure}
    - {on: card, when: [stations, spade], do: [damage 3], source: Kill or Cure}
    - {on: card, when: [stations, heart], do: [mend 2], source: Kill or Cure}

# Final Notice.
- name: Stamp Duty
  text: Coming close is taxed. Your helm card costs 2 hull at short range, and 1 at medium.
  triggers: [{on: dealt, do: [{kind: gain, talent: Dutiable, target: enemies, rounds: 1}]}]
- name: Dutiable
  text: The helm card costs 2 hull at short range, and 1 at medium.
  triggers:
    - {on: card, when: [stations, short], do: [damage 2], source: Stamp Duty}
    - {on: card, when: [stations, medium], do: [damage 1], source: Stamp Duty}
- name: Confiscation
  text: Your highest card is taken from every hand.
  triggers: [{on: dealt, do: [{kind: discard, pick: highest, target: enemies}]}]
- name: In Triplicate
  text: Your guns lose a die. Three in a row adds three, as does three of a suit.
  triggers: [{on: dealt, do: [{kind: gain, talent: Form-Filling, target: enemies, rounds: 1}]}]
- name: Form-Filling
  text: Every gun loses a die. Three in a row adds three, as does three of a suit.
  effects:
    - {stat: dice, amount: -1, source: In Triplicate}
    - {stat: dice, amount: 3, when: [set_run], source: In Triplicate}
    - {stat: dice, amount: 3, when: [set_flush], source: In Triplicate}
- name: Time Lock
  text: You act last, unless your helm card comes from the sleeve. Then you act first.
  triggers: [{on: dealt, do: [{kind: gain, talent: Kept Waiting, target: enemies, rounds: 1}]}]
- name: Kept Waiting
  text: The ship acts last, or first if its helm card comes from the sleeve.
  effects: [{stat: initiative, amount: -40}, {stat: initiative, amount: 80, when: [sleeved]}]

# Utmost Good Faith.
- name: Fully Covered
  text: Each pair, three in a row or three of a suit that you lay mends it 10 hull.
  triggers: [{on: dealt, do: [{kind: gain, talent: Liable, target: enemies, rounds: 1}]}]
- name: Liable
  text: Each pair, three in a row or three of a suit that is laid mends every enemy 10 hull.
  triggers:
    - {on: card, when: [set_pair], do: [{kind: mend, amount: 10, target: enemies}], source: Fully Covered}
    - {on: card, when: [set_run], do: [{kind: mend, amount: 10, target: enemies}], source: Fully Covered}
    - {on: card, when: [set_flush], do: [{kind: mend, amount: 10, target: enemies}], source: Fully Covered}
- name: Policy Excess
  text: Each of your hits does 6 less, or 6 more if the gun has a ♣.
  triggers: [{on: dealt, do: [{kind: gain, talent: Underinsured, target: enemies, rounds: 1}]}]
- name: Underinsured
  text: Each hit does 6 less, or 6 more if the gun has a ♣.
  effects:
    - {stat: damage, amount: -6, source: Policy Excess}
    - {stat: damage, amount: 12, when: [laid_club], source: Policy Excess}
- name: Knock for Knock
  text: A J, Q or K at your helm adds two dice to your guns, and one to its guns.
  triggers: [{on: dealt, do: [{kind: gain, talent: Third Party, target: enemies, rounds: 1}]}]
- name: Third Party
  text: A J, Q or K at the helm adds two dice to every gun, and one to the enemy's.
  effects: [{stat: dice, amount: 2, when: [face], source: Knock for Knock}]
  triggers:
    - on: card
      when: [stations, face]
      do: [{kind: gain, talent: Counterclaim, target: enemies, rounds: 1}]
      source: Knock for Knock
- name: Counterclaim
  text: Every gun has a further die.
  effects: [{stat: dice, source: Knock for Knock}]

# House Edge.
- name: Doormen
  text: Nobody leaves in a hurry. It has a further +4 in a chase, while its engines work.
  effects: [{stat: outrun, amount: 4}]
- name: Minimum Stake
  text: Long range or beyond costs you 3 hull. An ace at the helm adds 4 to every card.
  triggers: [{on: dealt, do: [{kind: gain, talent: Staked, target: enemies, rounds: 1}]}]
- name: Staked
  text: A helm card at long range or beyond costs 3 hull. An ace at the helm makes every card worth 4 more.
  effects: [{stat: worth, amount: 4, when: [ace]}]
  triggers:
    - {on: card, when: [stations, long], do: [damage 3], source: Minimum Stake}
    - {on: card, when: [stations, out], do: [damage 3], source: Minimum Stake}
- name: Rouge et Noir
  text: A card of your helm's colour is worth 3 more. One of the other is worth 5 less.
  triggers: [{on: dealt, do: [{kind: gain, talent: Colour Called, target: enemies, rounds: 1}]}]
- name: Colour Called
  text: At a station, a card of the helm's colour is worth 3 more, and one of the other colour 5 less.
  effects:
    - {stat: worth, amount: -5}
    - {stat: worth, amount: 8, when: [heart, laid_heart]}
    - {stat: worth, amount: 8, when: [heart, laid_diamond]}
    - {stat: worth, amount: 8, when: [diamond, laid_heart]}
    - {stat: worth, amount: 8, when: [diamond, laid_diamond]}
    - {stat: worth, amount: 8, when: [spade, laid_spade]}
    - {stat: worth, amount: 8, when: [spade, laid_club]}
    - {stat: worth, amount: 8, when: [club, laid_spade]}
    - {stat: worth, amount: 8, when: [club, laid_club]}
- name: Double or Quits
  text: With a pair laid, your guns gain two dice. Without one, you have -4 AC.
  triggers: [{on: dealt, do: [{kind: gain, talent: In Too Deep, target: enemies, rounds: 1}]}]
- name: In Too Deep
  text: With a pair laid, every gun gains two dice. Without one, -4 AC.
  effects:
    - {stat: dice, amount: 2, when: [set_pair], source: Double or Quits}
    - {stat: ac, amount: -4, source: Double or Quits}
    - {stat: ac, amount: 4, when: [set_pair], source: Double or Quits}

# The aces'.
- name: Vow of Poverty
  text: At your stations, an 8 or higher is worth 4 less, and a 7 or lower 3 more.
  triggers: [{on: dealt, do: [{kind: gain, talent: Upside Down, target: enemies, rounds: 1}]}]
- name: Two Minutes
  text: Cards at your stations are worth 3 less.
  triggers: [{on: dealt, do: [{kind: gain, talent: Hushed, target: enemies, rounds: 1}]}]
- name: Cheek
  text: The lowest card of every hand is raised by four ranks, whether you like it or not, and she has +2 to hit.
  effects: [{stat: hit, amount: 2}]
  triggers: [{on: dealt, do: [{kind: rank, amount: 4, pick: lowest, target: enemies}]}]
