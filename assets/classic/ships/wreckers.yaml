# Farmers whom the Receivers ruined first. They want your ship in as few pieces as possible.
- name: Gleaner
  faction: Wreckers
  text: A crop duster with a gun where the hopper was.
  chassis: small
  temperament: skittish
  slots: [twin lasers]
  crew: [{dex: 7, piloting: d8}]
- name: Magpie
  faction: Wreckers
  text: All of its money is in the gun, and the gun only points forward.
  chassis: small
  temperament: interceptor
  slots: [fixed twin lasers, shields]
  crew: [{dex: 7, piloting: d8}]
- name: Tick
  faction: Wreckers
  text: It does no damage. It switches you off for its friends.
  chassis: small
  temperament: pirate
  slots: [EMP cannon]
  crew: [{dex: 6, piloting: d8}]
- name: Firework
  faction: Wreckers
  text: A rack of quarry charges with a seat on top. It seldom hits, and once is plenty.
  chassis: small
  temperament: bomber
  slots: [torpedoes, laser cannon]
  crew: [{dex: 6, piloting: d8}]
- name: Rag Barge
  faction: Wreckers
  text: Hangs back and lobs radium at whatever looks tired.
  chassis: medium
  temperament: sniper
  slots: [radium cannon, cargo berth]
  crew: [{dex: 8, piloting: d8}]
- name: Tinker
  faction: Wreckers
  text: Two brothers, two turrets, and no agreement about targets.
  chassis: medium
  traits: [Weapons Free]
  slots: [twin lasers, laser cannon, shields]
  crew: [{dex: 7, piloting: d8, count: 2}]
- name: Hookboat
  faction: Wreckers
  text: Kills your engines and reels you in, if you are smaller than it is.
  chassis: large
  temperament: pirate
  slots: [EMP cannon, gravitic beam, twin lasers, cargo berth]
  crew: [{dex: 7, piloting: d8, count: 2}]
- name: Dust Devil
  faction: Wreckers
  text: A harvester's speeder, stripped for the chase.
  chassis: speeder
  temperament: interceptor
  slots: [laser cannon]
  crew: [{dex: 5, piloting: d8}]
- name: Gnat
  faction: Wreckers
  text: Someone's nephew on a flying saddle.
  chassis: flier
  temperament: zealot
  slots: [fixed laser cannon]
  crew: [{dex: 4, piloting: d8}]
- name: Two-Spoons Maud
  faction: Wreckers
  text: The best shot in the Arrears. She is worst when she has been shot at.
  chassis: medium
  veteran: true
  temperament: ace
  slots: [quad lasers, shields x2, armor]
  crew: [{name: Maud, dex: 6, mnd: 3, piloting: d10, talents: [Right of Reply]}]
- name: Cousin Wilf
  faction: Wreckers
  text: He knows every bend in the canyon, having hit most of them.
  chassis: speeder
  temperament: interceptor
  slots: [laser cannon]
  crew: [{dex: 6, piloting: d8}]
