# The rule of each sector. The player's ship has it for as long as it is there.
- name: Lean Year
  text: At a station, a 7 or lower is worth 2 more, and an 8 or higher 1 less.
  effects: [{stat: worth, amount: 2, when: [laid_low]}, {stat: worth, amount: -1, when: [laid_high]}]
- name: Company Scrip
  text: Bounties and prizes pay half as much again, and ports charge a fifth more.
  effects: [{stat: salvage, amount: 50}, {stat: markup, amount: 20}]
- name: War Surplus
  text: Ammunition is free and 3 hull is mended after a fight, but each fight deals you a Mine.
  effects: [reload, {stat: patch, amount: 3}]
  triggers: [{on: fight_start, do: [plant Mine]}]
- name: Indoor Voices
  text: Your lowest card at the helm gives every gun two more dice, but short range costs 3 AC.
  effects: [{stat: dice, amount: 2, when: [lowest]}, {stat: ac, amount: -3, when: [short]}]
- name: Precedent
  text: Repeat your last suit at the helm for a further die on every gun, or change it for -2 to hit.
  effects:
    - {stat: dice, when: [streak]}
    - {stat: hit, amount: -2}
    - {stat: hit, amount: 2, when: [streak]}
    - {stat: hit, amount: 2, when: [first_round]}
- name: The Rake
  text: You are dealt two more cards, and the house takes your highest. Lay a pair for 50% more damage.
  effects: [{stat: hand, amount: 2}, {stat: multiplier, amount: 50, when: [set_pair]}]
  triggers: [{on: dealt, do: [{kind: discard, pick: highest}]}]
