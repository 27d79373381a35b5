- name: The Tied Estates
  text: Mines, and the towns that the mines own. There is a shop at every pit, and it is the same shop.
  size: [15, 8]
  density: 34
  ports: 52
  gas_giants: 25
  asteroids: 35
  atmospheres: 10
  debris: 10
  signs: {signal: 7, unknown: 7, hostile: 6, ace: 1}
  unknown_fight: 45
  contested: 25
  head_start: 25
  pace: 2
  exit: Pithead
  stage: 1
  rule: Company Scrip
  caches: 2
  prizes: {talent: 2, rare: 2, upgrade: 3}
  purse: 800
  opening:
    - {ships: [Pit Pony, Pit Pony], text: "Two ore tugs have been told that you are ore."}
    - {ships: [Canary, Pit Pony], text: "Something small and yellow is shouting about you."}
    - {ships: [Tallyman], text: "A tallyman licks his pencil, and waits for you to start it."}
    - {ships: [Rock Drill], text: "A drill turns slowly to face you. Do not be there when it has."}
    - {ships: [Slag Tipper], text: "The sky above you has been designated a spoil heap."}
    - {ships: [Blackleg, Canary], text: "A man crosses a picket line to shoot at you."}
  squads:
    - {ships: [Rock Drill, Canary], late: [Pit Pony], text: "The canary spoils your cards, and the drill is waiting for a bad one."}
    - {ships: [Overman, Pit Pony], answers: armor, text: "An overman would like a look under your plating."}
    - {ships: [Slag Tipper, Rock Drill], answers: shields, text: "They have brought the plant for hard rock."}
    - {ships: [Tallyman, Blackleg], text: "One of them will hit you if you hit him, and the other will anyway."}
    - {ships: [Slag Tipper], hidden: [Blackleg], text: "A tipper is working alone, which the rules forbid."}
    - {ships: [Blackleg, Pit Pony], late: [Tallyman], text: "The night shift comes on, and you are what it has come on to."}
    - {ships: [Bailiff], late: [Canary], text: "A bailiff has come for the mine, and will take you on account."}
  aces:
    - {ships: [Mrs Truck], text: "Mrs Truck has weighed you, and you are short."}
    - {ships: [The Young Master], text: "The Young Master has been told that he may have one go."}
  pickets:
    - {ships: [Canary, Pit Pony], late: [Rock Drill, Tallyman], text: "The hooter goes. You are leaving before the end of the shift."}
    - {ships: [Blackleg], late: [Slag Tipper, Overman], text: "A blackleg stands in the shaft, and calls for the management."}
    - {ships: [Tallyman, Canary], late: [Slag Tipper], text: "You went down with one lamp, and they want it back."}
  fleet:
    - {ships: [Process Server, Bailiff], late: [Writ], arrives: 4, text: "The fleet's outriders. Something heavier is behind them."}
    - {ships: [Lien, Process Server], late: [Bailiff], text: "The fleet is here, and would like you to stay where you are."}
