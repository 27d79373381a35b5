# docs/authors/content.md explains each field.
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
  contested: 38
  head_start: 25
  pace: 2
  exit: Pithead
  stage: 1
  rule: Company Scrip
  caches: 2
  prizes: {talent: 3, rare: 3, upgrade: 3, mark: 2, edit: 2, item: 2}
  purse: 700
  opening:
    - {ships: [Blackleg, Blackleg], late: [Canary], text: "Two men are doing somebody else's job. Half wreck one, and he does it harder."}
    - {ships: [Canary, Blackleg], late: [Pit Pony], text: "A small yellow ship is watching you. If it is hurt and lives, it will tell."}
    - {ships: [Rock Drill, Pit Pony], late: [Blackleg], text: "A drill turns to face you. Play above its card, and it cannot fire."}
    - {ships: [Timekeeper, Pit Pony], late: [Canary], text: "You are four minutes late for a shift. The timekeeper is only getting started."}
    - {ships: [Tallyman, Pit Pony], late: [Canary], text: "A man with a book says that your best card is not paid for."}
    - {ships: [Overman, Canary], late: [Pit Pony], text: "A notice forbids gatherings of two or more. It applies to cards."}
    - {ships: [Slag Tipper, Canary], late: [Pit Pony], text: "A tipper pulls out in front of you, loaded well above the line."}
    - {ships: [Pay Wagon, Blackleg], late: [Pit Pony], text: "The week's wages go by, with one guard. They will not go by for long."}
    - {ships: [Pit Pony, Pit Pony], late: [Tallyman], arrives: 2, text: "Two ponies have got out. Any decent club at the sensors will stop one."}
    - {ships: [Steam Hammer], late: [Pit Pony], arrives: 2, text: "A hammer goes up. It would be as well to have a high card when it comes down."}
  squads:
    - {ships: [Rock Drill, Pit Pony, Blackleg], late: [Tallyman], arrives: 2, answers: shields, text: "You could get above the drill, if the pony would stop pulling it forward."}
    - {ships: [Timekeeper, Overman, Canary], late: [Blackleg], arrives: 2, text: "The timekeeper needs seeing to at once, and the overman would like to know who by."}
    - {ships: [Pay Wagon, Blackleg, Blackleg], late: [Rock Drill], arrives: 2, text: "Pay day. You can chase the wagon, or attend to the men who are shooting at you."}
    - {ships: [Tallyman, Rock Drill, Canary], late: [Rock Drill], arrives: 2, answers: shields, text: "Only your best card will beat the drills, and the tallyman has just put it on the slate."}
    - {ships: [Slag Tipper, Timekeeper, Blackleg], late: [Pit Pony], arrives: 2, text: "The night shift comes up, in no mood."}
    - {ships: [Canary, Canary, Overman], late: [Timekeeper], arrives: 2, answers: armor, text: "Two canaries, in a state of nerves. It would take very little."}
    - {ships: [Steam Hammer, Pit Pony, Canary], late: [Blackleg], arrives: 2, text: "The forge has come out to meet you, on a lead."}
    - {ships: [Timekeeper, Timekeeper, Tallyman], late: [Canary], arrives: 2, text: "Two men who keep time, and whose watches agree that you are running out of it."}
    - {ships: [Slag Tipper, Slag Tipper, Pit Pony], late: [Blackleg], arrives: 2, answers: armor, text: "You are in the place where they put the slag. There is a form for complaints."}
    - {ships: [Overman, Blackleg, Blackleg], late: [Blackleg], arrives: 2, text: "There is a strike on, and you look like the sort who would be on it."}
    - {ships: [Pay Wagon, Timekeeper, Slag Tipper], late: [Canary], arrives: 2, text: "The wagon leaves early and the timekeeper turns nasty late. Your morning is full."}
    - {ships: [Tallyman, Overman, Pit Pony], late: [Slag Tipper], arrives: 2, text: "No pairs and no credit. The management thanks you for your custom."}
    - {ships: [Slag Tipper, Canary, Blackleg], hidden: [Rock Drill], text: "There is a grinding noise inside the spoil heap."}
    - {ships: [Bailiff, Tallyman, Timekeeper], late: [Process Server], arrives: 2, text: "The company has sold your debt to the Receivers, and both have come for it."}
    - {ships: [Steam Hammer, Tallyman], late: [Rock Drill, Canary], arrives: 2, text: "Everything here wants your highest card, one way or another."}
    - {ships: [Process Server, Rock Drill, Blackleg], late: [Pay Wagon], text: "An eviction is in progress. The rent will be along in a moment, in a van."}
  aces:
    - {ships: [Mrs Truck, Blackleg], late: [Tallyman], arrives: 2, text: "Mrs Truck has everything that you need, and has already charged you for it."}
    - {ships: [Old Knocker, Pit Pony, Blackleg], late: [Canary], arrives: 2, text: "Something under the moon knocks twice. The miners have all gone home."}
    - {ships: [The Young Master, Rock Drill, Canary], late: [Pit Pony], arrives: 2, text: "The owner's son has a new ship, and has been told that he may keep what he hits."}
  pickets:
    - {ships: [Canary, Blackleg], late: [Steam Hammer, Slag Tipper], arrives: 2, text: "The gate asks to see inside your bag. Behind it, a boiler is being lit."}
    - {ships: [Timekeeper, Pit Pony], late: [Steam Hammer, Rock Drill], arrives: 3, text: "Nobody leaves before the hooter. The hooter is a hammer."}
    - {ships: [Tallyman, Canary], late: [Rock Drill, Rock Drill, Pit Pony], arrives: 2, text: "There is the matter of the air that you used. The drills are on their way up."}
    - {ships: [Blackleg], late: [Steam Hammer, Steam Hammer], arrives: 2, text: "One man on the gate, and he is looking over your shoulder at the forge."}
    - {ships: [Pay Wagon, Canary], late: [Steam Hammer, Overman], arrives: 2, text: "You are sharing the climb with the wages. Their escort has just noticed."}
    - {ships: [Timekeeper, Blackleg], late: [Slag Tipper, Steam Hammer], arrives: 2, text: "You are climbing through the tip, and it is nearly tipping time."}
  fleet:
    - {ships: [Bailiff, Tallyman], late: [Removal Van, Writ], arrives: 2, text: "The fleet has bought the company, and you were on the inventory."}
    - {ships: [Process Server, Blackleg], late: [Removal Van, Removal Van, Garnisher], arrives: 2, text: "The fleet is taking on local labour."}
    - {ships: [Auditor, Canary], late: [Removal Van, Lien, Garnisher], arrives: 2, text: "The fleet has come to do the books, and has brought something to take them away in."}
