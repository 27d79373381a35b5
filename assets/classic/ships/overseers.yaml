# The mine owners' staff. They fly what the pits can spare, and it is built to last.
- name: Canary
  faction: Overseers
  text: Sent in first. If it stops singing, the others know where you are.
  chassis: small
  temperament: skittish
  slots: [laser cannon, sensors]
  crew: [{dex: 8, piloting: d8, talents: [Bad Penny]}]
- name: Pit Pony
  faction: Overseers
  text: It has never seen daylight, and does not care for it.
  chassis: small
  temperament: escort
  slots: [twin lasers]
  crew: [{dex: 7, piloting: d8}]
- name: Blackleg
  faction: Overseers
  text: Paid double to stand where nobody else will. He does best on a club.
  chassis: small
  temperament: zealot
  slots: [twin lasers, armor]
  crew: [{dex: 6, piloting: d8, talents: [Cudgel]}]
- name: Tallyman
  faction: Overseers
  text: Writes down every shot that you fire, and returns it with interest.
  chassis: medium
  slots: [twin lasers, shields]
  crew: [{dex: 7, piloting: d8, talents: [Right of Reply]}]
- name: Rock Drill
  faction: Overseers
  text: It goes through anything that is directly in front of it, and nothing else.
  chassis: medium
  temperament: interceptor
  slots: [fixed quad lasers]
  crew: [{dex: 5, piloting: d4}]
- name: Slag Tipper
  faction: Overseers
  text: Empties itself in your direction from a great height.
  chassis: large
  temperament: sniper
  traits: [Weapons Free]
  slots: [radium cannon, cargo berth]
  crew: [{dex: 8, piloting: d8}]
- name: Overman
  faction: Overseers
  text: He would like to see your lamp, your tally and your hands.
  chassis: large
  temperament: pirate
  slots: [EMP cannon, twin lasers, shields]
  crew: [{dex: 7, piloting: d8, count: 2}]
- name: Mrs Truck
  faction: Overseers
  text: She owns the shop, the scales and the man who inspects the scales.
  chassis: large
  veteran: true
  temperament: ace
  slots: [twin lasers x2, shields x2, armor]
  crew: [{name: Mrs Truck, dex: 8, piloting: d8, talents: [Middle Way]}, {name: Boy, dex: 7}]
- name: The Young Master
  faction: Overseers
  text: He has been given a fighter for passing nothing.
  chassis: small
  veteran: true
  temperament: ace
  slots: [fixed quad lasers, shields]
  crew: [{name: Rupert, dex: 6, piloting: d10, talents: [Friends at Court]}]
