# game/rules/run/campaign.py explains each field.
- name: The Arrears
  text: Farm worlds, a season behind on everything. Those whom the Receivers ruined first have taken up wrecking.
  size: [15, 8]
  density: 33
  ports: 38
  gas_giants: 40
  asteroids: 15
  atmospheres: 35
  debris: 5
  signs: {signal: 8, unknown: 7, hostile: 5, ace: 2}
  unknown_fight: 45
  contested: 35
  head_start: 24
  pace: 2
  exit: Tollgate
  stage: 1
  rule: Lean Year
  caches: 3
  prizes: {talent: 5, rare: 2, upgrade: 3, mark: 2, edit: 1, item: 1}
  purse: 700
  opening:
    - {ships: [Gleaner, Gleaner], late: [Gleaner], text: "Two crop dusters ask for your cargo. One of them says please."}
    - {ships: [Magpie, Tinker], late: [Gleaner], text: "A fighter with one fixed gun, and its mechanics. Play above its card, and it cannot fire."}
    - {ships: [Tinker, Gleaner], late: [Tick], text: "A wrecker hails you twice, with different demands."}
    - {ships: [Rag Barge, Gleaner], late: [Magpie], text: "Someone a long way off begins shelling you, without much hope."}
    - {ships: [Process Server, Process Server], late: [Tick], text: "Two Receivers' scouts have papers for you. They are attached to lasers."}
    - {ships: [Tick, Firework], late: [Gleaner], arrives: 2, text: "One to switch you off, one to open you up, and one to carry things."}
  squads:
    - {ships: [Magpie, Rag Barge, Gleaner], late: [Tinker], arrives: 2, text: "A wrecker has brought her mother and her apprentice along to watch."}
    - {ships: [Hookboat, Magpie, Gleaner], late: [Gleaner], arrives: 2, text: "A hookboat is measuring you through a telescope."}
    - {ships: [Tinker, Rag Barge, Tick], late: [Magpie], arrives: 2, answers: armor, text: "They have seen your plating, and brought something that ignores it."}
    - {ships: [Firework, Firework, Tinker], late: [Gleaner], arrives: 2, answers: shields, text: "Quarry charges. They go through shields, if they go anywhere near."}
    - {ships: [Rag Barge, Tick, Gleaner], hidden: [Magpie], text: "A barge sits in plain view, trying to look harmless."}
    - {ships: [Process Server, Process Server, Tick], late: [Bailiff], text: "Two scouts have hired a local guide, and you hear them telling a colleague."}
    - {ships: [Bailiff, Process Server, Process Server], late: [Process Server], text: "A bailiff is putting stickers on a moon. It has one left over."}
  aces:
    - {ships: [Two-Spoons Maud, Tick], text: "Two-Spoons Maud offers you the first shot. It is not a kindness."}
    - {ships: [Deputy Crale, Process Server], text: "Deputy Crale has come on ahead of the fleet, in hope of a mention."}
  fleet:
    - {ships: [Process Server, Bailiff], late: [Writ], arrives: 4, text: "The fleet's outriders. Something heavier is behind them."}
    - {ships: [Lien, Process Server], late: [Bailiff], text: "The fleet is here, and would like you to stay where you are."}
