# The levels above normal, in order. Each holds at every level above it too. docs/authors/twists.md explains the keys.
# A text repeats its rule's figures, so change the two together.
- name: Wrong Window
  text: A gun does 20% less damage unless it has the card that it wants.
  score: 10
  player:
    effects: [{stat: multiplier, amount: -20}, {stat: multiplier, amount: 20, when: [wanted]}]
- name: Work to Rule
  text: Yards mend a third less hull in a day, and damage control a third less in a fight.
  score: 10
  scale: {yards.hull_a_day: 67, stations.most_welded: 67}
- name: Known Habits
  text: Last round's suit at the helm costs 1 hull. They have a file on you.
  score: 10
  player:
    triggers: [{on: card, when: [streak], do: [damage 1]}]
- name: Death Duties
  text: Twice a fight, shooting a ship down puts a Summons in your next hand. Lay it, or lose hull.
  score: 10
  player:
    triggers: [{on: kill, limit: 2, do: [plant Summons]}]
- name: Seniority
  text: A boss that acts before you does 50% more damage.
  score: 10
  bosses:
    effects: [{stat: multiplier, amount: 50, when: [advantage]}]
- name: Exit Visa
  text: Every gravity well takes an hour longer to climb, and the climb is contested 10 points more often.
  score: 10
  add: {travel.well_hours: 1, sectors.contested: 10}
- name: Red Tape
  text: Twice a fight, a reshuffle puts a Paperwork in your next hand. It stays until the fight ends.
  score: 15
  player:
    triggers: [{on: reshuffle, limit: 2, do: [plant Paperwork]}]
- name: Storage Charges
  text: A helm card from the sleeve acts eight ranks later. It has to be signed out.
  score: 15
  player:
    effects: [{stat: initiative, amount: -8, when: [sleeved]}]
- name: Year End
  text: Your lead over the fleet is not carried into the next sector. Spend it.
  score: 15
  set: {pursuit.most_carried: 0}
- name: No-Claims Bonus
  text: In a round that your ship starts wounded, you are dealt one card fewer.
  score: 15
  player:
    effects: [{stat: hand, amount: -1, when: [wounded]}]
- name: Unlawful Assembly
  text: Three of a suit costs 1 hull to lay. It looks like a meeting.
  score: 15
  player:
    triggers:
      - {on: card, when: [set_flush], do: [damage 1]}
- name: Distraint
  text: In every second round, the bailiffs take the highest card that you hold.
  score: 15
  player:
    triggers: [{on: dealt, every: 2, do: [{kind: discard, pick: highest}]}]
