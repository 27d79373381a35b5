# The enemies' own.
- name: Self-Repairing
  text: It mends 3 hull when its card is a ♦.
  effects: [{stat: mend, amount: 3, when: [diamond]}]
- name: Plate Finder
  text: +5 to hit with a lock, on top of the usual bonus.
  effects: [{stat: lock, amount: 5}]
- name: Long Reach
  text: It is never out of range, and long range counts as medium.
  effects: [{stat: closer, when: [long]}, {stat: closer, when: [out]}]
- name: Alarming
  text: -4 to your Piloting.
  effects: [{stat: jinx, amount: 4}]
- name: Danger Money
  text: In a round that it starts at half hull or less, it has two more dice.
  effects: [{stat: dice, amount: 2, when: [half_hull]}]
- name: Sings
  text: If it survives a wound, help comes next round.
  triggers: [{on: wound, limit: 1, do: [call]}]
- name: Loose Load
  text: Each hit on it puts a Dent in your next hand, up to three.
  triggers: [{on: struck, limit: 3, do: [{kind: plant, talent: Dent, target: other}]}]
- name: The Hooter
  text: It gains 2 damage as each round starts, up to 8.
  effects: [{stat: damage, amount: 2, per: growth}]
  triggers: [{on: round_start, limit: 4, do: [grow]}]
- name: Other Cheek
  text: Two more dice against a ship that has fired on it this round.
  effects: [{stat: dice, amount: 2, when: [revenge]}]
- name: Nobody In
  text: +3 AC, and +3 in maneuvers.
  effects: [{stat: ac, amount: 3}, {stat: maneuver, amount: 3}]
- name: Boil Wash
  text: As its turn starts, it mends 14 hull and restores a system.
  effects: [{stat: mend, amount: 14}, restore]
- name: Guaranteed Returns
  text: It gains a die as each round starts, and collapses as its fifth does.
  effects: [{stat: dice, per: growth}]
  triggers:
    - {on: round_start, do: [grow]}
    - {on: round_start, every: 5, do: [damage 100, damage 100, damage 100, damage 100, damage 100, damage 100]}
- name: Burning Up
  text: It loses 10 hull as each round starts.
  triggers: [{on: round_start, do: [damage 10]}]
- name: Burning Out
  text: It has a further die, and loses 18 hull as each round starts.
  effects: [{stat: dice, when: [veteran]}]
  triggers: [{on: round_start, do: [damage 18]}]
- name: Gives the Note
  text: Its friends have +2 to hit and +2 damage.
  triggers: [{on: round_start, do: [{kind: gain, talent: In Tune, target: allies, rounds: 1}]}]
- {name: In Tune, text: +2 to hit and +2 damage., effects: [{stat: hit, amount: 2}, {stat: damage, amount: 2}]}

# Those that change the cards of every hand.
- name: On the Slate
  text: The highest card of every hand is marked Debt.
  triggers: [{on: dealt, do: [{kind: mark, talent: Debt, pick: highest, target: enemies}]}]
- name: Subpoena
  text: The lowest card of every hand is marked Summons.
  triggers: [{on: dealt, do: [{kind: mark, talent: Summons, pick: lowest, target: enemies}]}]
- name: Dressing
  text: In every hand the highest card loses two ranks, and then the lowest gains two.
  triggers:
    - on: dealt
      do: [{kind: rank, amount: -2, pick: highest, target: enemies}, {kind: rank, amount: 2, pick: lowest, target: enemies}]
- name: Beginner's Luck
  text: The lowest card of every hand gains five ranks, and she has +2 damage.
  effects: [{stat: damage, amount: 2, when: [veteran]}]
  triggers: [{on: dealt, do: [{kind: rank, amount: 5, pick: lowest, target: enemies}]}]
- name: Losing Streak
  text: The highest card of every hand loses six ranks.
  triggers: [{on: dealt, do: [{kind: rank, amount: -6, pick: highest, target: enemies}]}]

# Those that bind you for as long as their ship is in the fight. Each is followed by the talent that it gives you,
# whose name is shown beside your ship and so says what to do.
- name: No Combinations
  text: Laying a pair costs you 3 hull.
  triggers: [{on: dealt, do: [{kind: gain, talent: Pairs Cost 3, target: enemies, rounds: 1}]}]
- name: Pairs Cost 3
  text: Laying a pair costs you 3 hull.
  triggers: [{on: card, when: [stations, set_pair], do: [damage 3], source: No Combinations}]
- name: Handicraft
  text: Your guns are at -4 to hit, unless they have the card that they want.
  triggers: [{on: dealt, do: [{kind: gain, talent: Guns Are Fussy, target: enemies, rounds: 1}]}]
- name: Guns Are Fussy
  text: Your guns are at -4 to hit, unless they have the card that they want.
  effects: [{stat: hit, amount: -4}, {stat: hit, amount: 4, when: [wanted]}]
- name: Low Roof
  text: At short range you have -5 AC, and at long range +3 to hit.
  triggers: [{on: dealt, do: [{kind: gain, talent: Keep Low, target: enemies, rounds: 1}]}]
- name: Keep Low
  text: At short range you have -5 AC, and at long range +3 to hit.
  effects: [{stat: ac, amount: -5, when: [short]}, {stat: hit, amount: 3, when: [long]}]
- name: Deference
  text: At your stations, an 8 or higher is worth 3 less.
  triggers: [{on: dealt, do: [{kind: gain, talent: High Cards Weak, target: enemies, rounds: 1}]}]
- name: High Cards Weak
  text: At your stations, an 8 or higher is worth 3 less.
  effects: [{stat: worth, amount: -3, when: [laid_high]}]
- name: Foil Screen
  text: You are at -5 to hit with ordnance, and -3 at long range.
  triggers: [{on: dealt, do: [{kind: gain, talent: Ordnance Foiled, target: enemies, rounds: 1}]}]
- name: Ordnance Foiled
  text: You are at -5 to hit with ordnance, and -3 at long range.
  effects: [{stat: hit, amount: -5, when: [ordnance]}, {stat: hit, amount: -3, when: [long]}]
- name: Wire
  text: Cruising costs you 2 hull, and a full run 4.
  triggers: [{on: dealt, do: [{kind: gain, talent: Speed Costs Hull, target: enemies, rounds: 1}]}]
- name: Speed Costs Hull
  text: Cruising costs you 2 hull, and a full run 4.
  triggers:
    - {on: card, when: [stations, cruise], do: [damage 2], source: Wire}
    - {on: card, when: [stations, full], do: [damage 4], source: Wire}
- name: Officers Only
  text: You are at -4 to hit, unless a J, Q or K is at the helm.
  triggers: [{on: dealt, do: [{kind: gain, talent: Steer by a Face, target: enemies, rounds: 1}]}]
- name: Steer by a Face
  text: You are at -4 to hit, unless a J, Q or K is at the helm.
  effects: [{stat: hit, amount: -4}, {stat: hit, amount: 4, when: [face]}]
- name: Repetition
  text: Last round's suit at the helm costs you 3 hull.
  triggers: [{on: dealt, do: [{kind: gain, talent: Change Helm Suit, target: enemies, rounds: 1}]}]
- name: Change Helm Suit
  text: Last round's suit at the helm costs you 3 hull.
  triggers: [{on: card, when: [stations, streak], do: [damage 3], source: Repetition}]
- name: No Digging
  text: At your stations, a ♠ is worth nothing and costs a gun a die.
  triggers: [{on: dealt, do: [{kind: gain, talent: Spades Muffled, target: enemies, rounds: 1}]}]
- name: Spades Muffled
  text: At your stations, a ♠ is worth nothing and costs a gun a die.
  effects: [{stat: worth, amount: -12, when: [laid_spade]}, {stat: dice, amount: -1, when: [laid_spade]}]
- name: Plain Living
  text: You are dealt two cards fewer, and each is worth 2 more at a station.
  triggers: [{on: round_start, do: [{kind: gain, talent: Fasting, target: enemies, rounds: 1}]}]
- name: Fasting
  text: You are dealt two cards fewer, and each is worth 2 more at a station.
  effects: [{stat: hand, amount: -2}, {stat: worth, amount: 2}]
- name: Order in Court
  text: Three in a row costs you 4 hull, and so does three of a suit.
  triggers: [{on: dealt, do: [{kind: gain, talent: Threes Cost 4, target: enemies, rounds: 1}]}]
- name: Threes Cost 4
  text: Three in a row costs you 4 hull, and so does three of a suit.
  triggers:
    - {on: card, when: [stations, set_run], do: [damage 4], source: Order in Court}
    - {on: card, when: [stations, set_flush], do: [damage 4], source: Order in Court}
- name: Bench Warrant
  text: Long range or beyond costs you 3 hull.
  triggers: [{on: dealt, do: [{kind: gain, talent: Distance Costs 3, target: enemies, rounds: 1}]}]
- name: Distance Costs 3
  text: Long range or beyond costs you 3 hull.
  triggers:
    - {on: card, when: [stations, long], do: [damage 3], source: Bench Warrant}
    - {on: card, when: [stations, out], do: [damage 3], source: Bench Warrant}
- name: Marked Pack
  text: With a J, Q or K at the helm, you have -5 AC and -2 to hit.
  triggers: [{on: dealt, do: [{kind: gain, talent: Faces Marked, target: enemies, rounds: 1}]}]
- name: Faces Marked
  text: With a J, Q or K at the helm, you have -5 AC and -2 to hit.
  effects: [{stat: ac, amount: -5, when: [face]}, {stat: hit, amount: -2, when: [face]}]
- name: Undisclosed
  text: You are at -5 to hit, unless you have a lock.
  triggers: [{on: dealt, do: [{kind: gain, talent: Lock Needed, target: enemies, rounds: 1}]}]
- name: Lock Needed
  text: You are at -5 to hit, unless you have a lock.
  effects: [{stat: hit, amount: -5}, {stat: hit, amount: 5, when: [locked]}]
- name: Side Bet
  text: Your guns have a die fewer, and two more for each kind of set that you lay.
  triggers: [{on: dealt, do: [{kind: gain, talent: Sets Pay Dice, target: enemies, rounds: 1}]}]
- name: Sets Pay Dice
  text: Your guns have a die fewer, and two more for each kind of set that you lay.
  effects:
    - {stat: dice, amount: -1}
    - {stat: dice, amount: 2, when: [set_pair]}
    - {stat: dice, amount: 2, when: [set_run]}
    - {stat: dice, amount: 2, when: [set_flush]}
- name: Leading for Red
  text: At your stations, a red card is worth 2 more and a black one 4 less.
  triggers: [{on: dealt, do: [{kind: gain, talent: Red Pays, target: enemies, rounds: 1}]}]
- name: Leading for Black
  text: At your stations, a black card is worth 2 more and a red one 4 less.
  triggers: [{on: dealt, do: [{kind: gain, talent: Black Pays, target: enemies, rounds: 1}]}]

# What intents leave behind.
- {name: Egged On, text: +3 damage., effects: [{stat: damage, amount: 3}]}
- {name: Painted, text: -4 AC., effects: [{stat: ac, amount: -4}]}
- {name: Dazzled, text: -3 to hit., effects: [{stat: hit, amount: -3}]}
- {name: Hushed, text: Cards at stations are worth 3 less., effects: [{stat: worth, amount: -3}]}
- {name: Snagged, text: One card fewer in the hand., effects: [{stat: hand, amount: -1}]}
- {name: Poached, text: "One card fewer in the hand, and no sleeve.", effects: [{stat: hand, amount: -1}, {stat: sleeve, amount: -9}]}
- {name: Hauled Up, text: "Acts four ranks sooner, with +2 to hit.", effects: [{stat: initiative, amount: 4}, {stat: hit, amount: 2}]}
- {name: Barred, text: One range band further off., effects: [{stat: closer, amount: -1}]}
- name: Red Pays
  text: At a station, a red card is worth 2 more and a black one 4 less.
  effects:
    - {stat: worth, amount: 2, when: [laid_heart]}
    - {stat: worth, amount: 2, when: [laid_diamond]}
    - {stat: worth, amount: -4, when: [laid_spade]}
    - {stat: worth, amount: -4, when: [laid_club]}
- name: Black Pays
  text: At a station, a black card is worth 2 more and a red one 4 less.
  effects:
    - {stat: worth, amount: 2, when: [laid_spade]}
    - {stat: worth, amount: 2, when: [laid_club]}
    - {stat: worth, amount: -4, when: [laid_heart]}
    - {stat: worth, amount: -4, when: [laid_diamond]}
- name: Cornered
  text: Once wounded it has +2 to hit and +3 AC. At half hull or less it also does 50% more damage.
  effects:
    - {stat: hit, amount: 2, when: [wounded]}
    - {stat: ac, amount: 3, when: [wounded]}
    - {stat: multiplier, amount: 50, when: [half_hull]}
