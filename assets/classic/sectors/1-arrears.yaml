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
  contested: 25
  head_start: 25
  pace: 2
  exit: Tollgate
  stage: 1
  rule: Lean Year
  caches: 2
  prizes: {talent: 4, rare: 2, upgrade: 1}
  purse: 800
  opening:
    - {ships: [Gleaner, Gleaner], text: "Two crop dusters ask for your cargo. One of them says please."}
    - {ships: [Magpie], text: "A fighter with one fixed gun. Play above its card, and it must outfly you to fire."}
    - {ships: [Tinker], text: "A wrecker hails you twice, with different demands."}
    - {ships: [Rag Barge], text: "Someone a long way off begins shelling you, without much hope."}
    - {ships: [Process Server], text: "A Receivers' scout has papers for you. They are attached to a laser."}
    - {ships: [Tick, Gleaner], text: "One to switch you off, and one to carry things."}
  squads:
    - {ships: [Magpie, Gleaner], text: "A wrecker has brought her apprentice along to watch."}
    - {ships: [Hookboat, Gleaner], text: "A hookboat is measuring you through a telescope."}
    - {ships: [Tinker, Tick], answers: armor, text: "They have seen your plating, and brought something to switch you off inside it."}
    - {ships: [Firework, Gleaner], answers: shields, text: "Quarry charges. Your shields will hardly notice them going by."}
    - {ships: [Rag Barge], hidden: [Magpie], text: "A barge sits in plain view, trying to look alone."}
    - {ships: [Process Server], late: [Process Server], text: "A scout finds you, and you hear it telling a colleague."}
    - {ships: [Bailiff], late: [Process Server], text: "A bailiff is putting stickers on a moon. It has one left over."}
  aces:
    - {ships: [Two-Spoons Maud], text: "Two-Spoons Maud offers you the first shot. It is not a kindness."}
    - {ships: [Deputy Crale], text: "Deputy Crale has come on ahead of the fleet, in hope of a mention."}
  fleet:
    - {ships: [Process Server, Bailiff], late: [Writ], arrives: 4, text: "The fleet's outriders. Something heavier is behind them."}
    - {ships: [Lien, Process Server], late: [Bailiff], text: "The fleet is here, and would like you to stay where you are."}
  pickets:
    - {ships: [Gleaner, Magpie], late: [Rag Barge], text: "Two wreckers follow you up. Their mother is getting her coat."}
    - {ships: [Tick, Gleaner], late: [Firework, Tinker], text: "A lookout whistles, and the quarry empties."}
    - {ships: [Process Server], late: [Bailiff, Magpie], text: "A scout is reading out your height to somebody."}
