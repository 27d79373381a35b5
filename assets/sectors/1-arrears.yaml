# docs/authors/content.md explains each field.
- name: The Arrears
  text: Farm worlds, a season behind on everything. Those whom the Receivers ruined first have taken up wrecking.
  size: [15, 8]
  density: 33
  ports: 38
  gas_giants: 40
  asteroids: 15
  atmospheres: 35
  debris: 5
  signs: {signal: 8, unknown: 7, hostile: 5, ace: 1}
  unknown_fight: 45
  contested: 38
  head_start: 25
  pace: 2
  exit: Tollgate
  stage: 1
  rule: Lean Year
  caches: 2
  prizes: {talent: 5, rare: 1, upgrade: 2, mark: 3, edit: 3, item: 1}
  purse: 700
  opening:
    - {ships: [Gleaner, Gleaner], late: [Gleaner], text: "Two crop dusters ask for your cargo. One of them says please."}
    - {ships: [Magpie, Tinker], late: [Gleaner], text: "A fighter with one fixed gun, and its mechanics. Play above its card, and it cannot fire."}
    - {ships: [Tinker, Gleaner], late: [Tick], text: "A wrecker hails you twice, with different demands."}
    - {ships: [Rag Barge, Gleaner], late: [Magpie], text: "Someone a long way off begins shelling you, without much hope."}
    - {ships: [Process Server, Process Server], late: [Tick], text: "Two Receivers' scouts have papers for you. They are attached to lasers."}
    - {ships: [Tick, Firework], late: [Gleaner], arrives: 2, text: "One to switch you off, one to open you up, and one to carry things."}
    - {ships: [Scarecrow, Magpie], late: [Gleaner], arrives: 2, text: "A battleship bars the way. A corner of it is flapping."}
    - {ships: [Poacher, Gleaner], late: [Tinker], text: "A man with very large pockets wonders if you have a moment."}
    - {ships: [Combine], late: [Scarecrow], arrives: 2, text: "A harvester has mistaken you for barley. It cannot reach a low card at the helm."}
    - {ships: [Firework, Gleaner], late: [Scarecrow], arrives: 2, text: "Somebody is striking matches. Hit him before one catches."}
  squads:
    - {ships: [Magpie, Rag Barge, Gleaner], late: [Tinker], arrives: 2, text: "A wrecker has brought her mother and her apprentice along to watch."}
    - {ships: [Hookboat, Magpie, Gleaner], late: [Gleaner], arrives: 2, text: "A hookboat is measuring you through a telescope."}
    - {ships: [Tinker, Rag Barge, Tick], late: [Magpie], arrives: 2, answers: armor, text: "They have seen your plating, and brought something that ignores it."}
    - {ships: [Firework, Firework, Tinker], late: [Gleaner], arrives: 2, answers: shields, text: "Quarry charges. They go through shields, if they go anywhere near."}
    - {ships: [Rag Barge, Tick, Gleaner], hidden: [Magpie], text: "A barge sits in plain view, trying to look harmless."}
    - {ships: [Process Server, Process Server, Tick], late: [Bailiff], text: "Two scouts have hired a local guide, and you hear them telling a colleague."}
    - {ships: [Bailiff, Process Server, Process Server], late: [Process Server], text: "A bailiff is putting stickers on a moon. It has one left over."}
    - {ships: [Scarecrow, Magpie, Magpie], late: [Rag Barge], arrives: 2, text: "You need a high card to get above the magpies, and the scarecrow is putting your pilot off."}
    - {ships: [Combine, Rag Barge], late: [Gleaner, Gleaner], arrives: 2, text: "Stand off from the harvester, and you are just where the barge likes you."}
    - {ships: [Poacher, Poacher, Tinker], late: [Scarecrow], arrives: 2, text: "Two poachers, and only time to watch one pair of hands."}
    - {ships: [Poacher, Firework, Rag Barge], late: [Magpie], arrives: 2, answers: shields, text: "A snare, a fuse and a range-finder. You can interrupt about one of them."}
    - {ships: [Hookboat, Scarecrow, Tick], late: [Poacher], arrives: 2, answers: armor, text: "They would like your ship switched off and in one piece. They have a buyer."}
    - {ships: [Combine, Tick, Scarecrow], late: [Firework], arrives: 2, text: "Harvest festival. The little one is keeping the rain off the big one."}
    - {ships: [Tinker, Tinker, Scarecrow], late: [Gleaner], text: "Four brothers, who agree about nothing but mending each other."}
    - {ships: [Gleaner, Gleaner, Gleaner, Scarecrow], late: [Tick], text: "The whole parish has turned out. It will go home once half of it has."}
    - {ships: [Bailiff, Firework, Poacher], late: [Rag Barge], arrives: 2, text: "A bailiff has sworn in two local characters, and is standing in front of them."}
  aces:
    - {ships: [Two-Spoons Maud, Tick], text: "Two-Spoons Maud offers you the first shot. It is not a kindness."}
    - {ships: [Deputy Crale, Process Server], text: "Deputy Crale has come on ahead of the fleet, in hope of a mention."}
    - {ships: [Captain Swing, Scarecrow], late: [Poacher], arrives: 2, text: "A letter arrives about your machinery. It is signed Swing, and he is just behind it."}
  pickets:
    - {ships: [Gleaner, Gleaner], late: [Combine, Rag Barge], arrives: 2, text: "Two crop dusters keep you talking. Something wide is coming over the hill."}
    - {ships: [Scarecrow, Magpie], late: [Combine, Firework], arrives: 3, text: "A scarecrow stands over the lane. The farmer has been sent for."}
    - {ships: [Tick, Gleaner], late: [Firework, Firework, Rag Barge], arrives: 2, text: "A lookout whistles. Down in the quarry, people are running for their seats."}
    - {ships: [Poacher, Gleaner], late: [Combine, Hookboat], arrives: 2, text: "A poacher follows you up, telling somebody your height."}
    - {ships: [Process Server, Scarecrow], late: [Rag Barge, Combine], arrives: 2, text: "A scout is reading out your position, slowly, to people who are writing it down."}
    - {ships: [Rag Barge], late: [Combine, Combine], arrives: 2, text: "One old barge, and behind it the sound of the harvest coming in."}
  fleet:
    - {ships: [Process Server, Bailiff], late: [Writ, Removal Van], arrives: 2, text: "The fleet's outriders. Something heavier is behind them."}
    - {ships: [Lien, Process Server], late: [Removal Van, Bailiff], arrives: 2, text: "The fleet is here, and would like you to stay where you are."}
    - {ships: [Process Server, Process Server], late: [Removal Van, Auditor, Garnisher], arrives: 2, text: "Two scouts ask which of the farms is yours. The van is reversing."}
