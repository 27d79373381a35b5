# Farmers whom the Receivers ruined first. They want your ship in as few pieces as possible.
- name: Gleaner
  faction: Wreckers
  text: A crop duster with a gun where the hopper was. Brave in company.
  chassis: small
  temperament: skittish
  slots: [twin lasers]
  crew: [{dex: 5}]
  bulkheads: 16
  deck: [QS, 10S, JC, 9C, 8C, 9D]
  intents:
    - {suits: [spade], name: potshot, fires: [all], bonus: {hit: 8}}
    - {suits: [club], name: crop spray, fires: [all], bonus: {hit: 6, dice: 1, damage: -1}, reach: medium}
    - suits: [diamond]
      name: eggs them on
      fires: [all]
      bonus: {hit: 4, damage: -1}
      do: [{kind: gain, talent: Egged On, target: allies, rounds: 2}]
- name: Magpie
  faction: Wreckers
  text: All of its money is in the gun, and the gun only points forward. Get above it, or stand off.
  chassis: small
  temperament: interceptor
  slots: [fixed twin lasers, shields]
  crew: [{dex: 5, piloting: d8}]
  bulkheads: 16
  deck: [AS, KS, QS, JD, 9D, 10C]
  intents:
    - {suits: [spade], name: close pass, fires: [all], bonus: {hit: 6, dice: 2, damage: -1}, reach: short}
    - suits: [diamond]
      name: climbs for a dive
      fires: [all]
      bonus: {hit: 8, dice: -1, damage: -1}
      spoiled_by: 10
      then: {name: dive, fires: [all], bonus: {hit: 7, dice: 3, closer: 2, initiative: 6, damage: -1}, reach: medium}
    - {suits: [club], name: snap shot, fires: [all], bonus: {hit: 8, damage: -1}}
- name: Tick
  faction: Wreckers
  text: It has no gun to speak of. It covers its friends, mines your deck and switches you off.
  chassis: small
  temperament: pirate
  slots: [EMP cannon]
  crew: [{dex: 4}]
  bulkheads: 14
  deck: [JC, 9C, 7H, 5H, 10D, 6D]
  intents:
    - {suits: [club], name: switches you off, fires: [all], bonus: {hit: 4}, reach: medium}
    - {suits: [heart], name: screens a friend, screens: 9}
    - suits: [diamond]
      name: lays a mine
      do: [{kind: plant, talent: Mine, target: other}, {kind: damage, amount: 2, target: other}]
- name: Firework
  faction: Wreckers
  text: A rack of quarry charges with a seat on top. Hit it while the fuse burns.
  chassis: small
  temperament: bomber
  slots: [torpedoes, laser cannon]
  crew: [{dex: 4}]
  bulkheads: 16
  deck: [10D, 7D, 4D, QS, 10S]
  intents:
    - suits: [diamond]
      name: lights the fuse
      fires: [laser cannon]
      bonus: {hit: 9, closer: 1, damage: -1}
      spoiled_by: 11
      then: {name: quarry charge, fires: [torpedoes], bonus: {hit: 14, closer: 3, damage: -1}, spoiled_by: 12}
    - {suits: [spade], name: sparkler, fires: [laser cannon], bonus: {hit: 10, dice: 1, damage: -1}}
- name: Rag Barge
  faction: Wreckers
  text: Hangs back and lobs radium at whatever looks tired.
  chassis: medium
  temperament: sniper
  slots: [radium cannon, cargo berth]
  crew: [{dex: 6}]
  bulkheads: 20
  deck: [7S, 6S, 4S, 5D, 3D, 6H]
  intents:
    - {suits: [spade], name: lobs a shell, fires: [all], bonus: {hit: 12, dice: -1, damage: 1, pierce: 1}}
    - suits: [diamond]
      name: finds the range
      fires: [all]
      bonus: {hit: 12, dice: -1, damage: -1}
      spoiled_by: 17
      then: {name: on the nose, fires: [all], bonus: {hit: 14, dice: 1, damage: -1}, spoiled_by: 29}
    - {suits: [heart], name: fires from the rags, fires: [all], bonus: {hit: 8, damage: -1}, screens: 8}
- name: Tinker
  faction: Wreckers
  text: Two brothers, two turrets, and no agreement about targets.
  chassis: medium
  slots: [twin lasers, laser cannon, shields]
  crew: [{dex: 5, count: 2}]
  bulkheads: 22
  deck: [KS, JS, 9S, 10C, 8C, 8H]
  intents:
    - {suits: [spade], name: both brothers fire, fires: [all], bonus: {hit: 8, damage: -1}}
    - suits: [club]
      name: throws a spanner
      fires: [laser cannon]
      bonus: {hit: 6, damage: -1}
      do: [{kind: break, target: other}]
      spoiled_by: 17
    - suits: [heart]
      name: mends and fires
      fires: [twin lasers]
      bonus: {hit: 6, damage: -1}
      do: [{kind: mend, amount: 5}, {kind: mend, amount: 5, target: allies}]
- name: Hookboat
  faction: Wreckers
  text: Kills your engines and reels you in, if you are smaller than it is.
  chassis: large
  temperament: pirate
  slots: [EMP cannon, gravitic beam, twin lasers, cargo berth]
  crew: [{dex: 5, count: 2}]
  bulkheads: 26
  deck: [JS, 10S, 8S, 9C, KD, QD]
  intents:
    - {suits: [spade], name: softens you up, fires: [twin lasers], bonus: {hit: 8, dice: 1, damage: -1}}
    - {suits: [club], name: goes for the fuses, fires: [emp, twin lasers], bonus: {hit: 4, damage: -1}, reach: medium}
    - suits: [diamond]
      name: swings the hook
      fires: [beam, twin lasers]
      bonus: {hit: 5, damage: -1}
      do: [{kind: gain, talent: Snagged, target: other, rounds: 2}]
      reach: short
- name: Dust Devil
  faction: Wreckers
  text: A harvester's speeder, stripped for the chase.
  chassis: speeder
  temperament: interceptor
  slots: [laser cannon]
  crew: [{dex: 3, piloting: d8}]
  deck: [KS, JS, 9C, 8C, 7H]
  intents:
    - {suits: [spade], name: cuts you up, fires: [all], bonus: {hit: 6}, reach: short}
    - {suits: [club], name: rattles your doors, fires: [all], bonus: {hit: 6}}
    - {suits: [heart], name: kicks up dust, do: [{kind: gain, talent: Dazzled, target: other, rounds: 2}]}
- name: Gnat
  faction: Wreckers
  text: Someone's nephew on a flying saddle.
  chassis: flier
  temperament: zealot
  slots: [fixed laser cannon]
  crew: [{dex: 2}]
  deck: [QS, 10S, 9D, 6D]
  intents:
    - {suits: [spade], name: buzzes you, fires: [all], bonus: {hit: 7}}
    - suits: [diamond]
      name: shows off
      bonus: {ac: 3}
      spoiled_by: 1
      then: {name: no hands, fires: [all], bonus: {hit: 10, closer: 2, initiative: 6}}
- name: Two-Spoons Maud
  faction: Wreckers
  text: The best shot in the Arrears. She is worst when she has been shot at.
  chassis: medium
  veteran: true
  temperament: ace
  slots: [quad lasers, shields x2, armor]
  crew: [{name: Maud, dex: 6, mnd: 3, piloting: d10, talents: [Right of Reply]}]
  bulkheads: 26
  deck: [AS, QS, 9H, 8H, JD, 10C]
  reserve: Gleaner
  intents:
    - {suits: [spade], name: trick shot, fires: [all], bonus: {hit: 6}}
    - {suits: [heart], name: offers you first shot, fires: [all], bonus: {hit: 4, dice: 1}}
    - suits: [diamond]
      name: takes her time
      fires: [all]
      bonus: {hit: 5, dice: -3}
      spoiled_by: 18
      then: {name: both spoons, fires: [all], bonus: {hit: 8, dice: 2, closer: 2}, spoiled_by: 22}
    - {suits: [club], name: whistles for help, fires: [all], bonus: {dice: -1, hit: 5}, do: [call]}
  phases:
    - Showing Off
    - {name: In Earnest, rule: Cheek}
- name: Scarecrow
  faction: Wreckers
  text: A battleship, from the front. While it stands your pilot draws badly, and it is mostly sacking.
  chassis: medium
  temperament: zealot
  traits: [Alarming]
  slots: [laser cannon, large cargo berth]
  crew: [{name: Turnip, dex: 6, robot: true}]
  bulkheads: 10
  deck: [JS, 9S, 8S, 10C, 8C, 9H]
  intents:
    - {suits: [spade], name: throws a stone, fires: [all], bonus: {hit: 11, pierce: 1, damage: -1}}
    - suits: [club]
      name: flaps
      fires: [all]
      bonus: {hit: 9, damage: -1}
      do: [{kind: gain, talent: Dazzled, target: other, rounds: 2}]
    - {suits: [heart], name: looms, fires: [all], bonus: {hit: 9, damage: 1}}
- name: Poacher
  faction: Wreckers
  text: Sets a snare, and is off with a card from every hand. Hit it while it is busy, or jam it.
  chassis: small
  temperament: skittish
  slots: [twin lasers, cargo berth]
  crew: [{dex: 6, piloting: d8}]
  bulkheads: 18
  deck: [10D, 9D, 8D, QS, JS, 9S]
  intents:
    - {suits: [spade], name: one for the pot, fires: [all], bonus: {hit: 9, dice: -1, pierce: 1}}
    - suits: [diamond]
      name: sets a snare
      fires: [all]
      bonus: {hit: 7, damage: -1}
      spoiled_by: 15
      then: {name: bags it, do: [{kind: gain, talent: Poached, target: other}], spoiled_by: 15, leaves: true}
- name: Combine
  faction: Wreckers
  text: Reaps every other round, and nothing puts it off. Keep a 7 or lower for the helm, or jam it.
  chassis: huge
  temperament: zealot
  slots: [quad lasers, laser cannon, armor, large cargo berth x2]
  crew: [{dex: 6, count: 2}]
  bulkheads: 34
  deck: [JD, 10D, 9D, QS, JS, 10S]
  intents:
    - suits: [diamond]
      name: lowers the reel
      fires: [laser cannon]
      bonus: {hit: 10, pierce: 1, damage: -1}
      then: {name: reaps, fires: [all], bonus: {hit: 10, closer: 1, damage: -1}, reach: medium}
    - suits: [spade]
      name: throws up chaff
      do: [{kind: damage, amount: 2, target: other}]
      then: {name: threshes, fires: [quad lasers], bonus: {hit: 11, dice: -1, pierce: 1, damage: -1}, reach: medium}
- name: Captain Swing
  faction: Wreckers
  text: Has never hurt a living soul, and has never passed a machine. Keep a ♦ for damage control.
  chassis: medium
  veteran: true
  temperament: ace
  slots: [twin lasers, EMP cannon, shields, armor]
  crew: [{name: Swing, dex: 7, piloting: d10}, {name: Ned, dex: 5}]
  bulkheads: 32
  deck: [KS, JS, 10C, 9C, QD, 9H]
  intents:
    - {suits: [spade], name: swings, fires: [twin lasers], bonus: {hit: 8, dice: 1}}
    - {suits: [club], name: drops a clog in, fires: [emp, twin lasers], bonus: {hit: 6}, reach: medium}
    - suits: [diamond]
      name: sends a letter
      fires: [twin lasers]
      bonus: {hit: 7}
      spoiled_by: 19
      then: {name: keeps his word, fires: [twin lasers], bonus: {hit: 8}, do: [{kind: break, target: other}], spoiled_by: 22}
    - {suits: [heart], name: fires a rick, do: [{kind: damage, amount: 4, target: other}], spoiled_by: 20}
  phases:
    - By Night
    - {name: By Torchlight, rule: Handicraft}
