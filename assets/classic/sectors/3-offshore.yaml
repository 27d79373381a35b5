- name: The Offshore
  text: Casinos, tax havens and nine million companies, all at one address. Nobody lives here, officially.
  size: [15, 8]
  density: 31
  ports: 60
  gas_giants: 20
  asteroids: 10
  atmospheres: 35
  debris: 10
  signs: {signal: 7, unknown: 10, hostile: 4, ace: 1}
  unknown_fight: 50
  contested: 28
  head_start: 18
  pace: 2
  exit: Assize
  stage: 3
  rule: The Rake
  caches: 2
  prizes: {talent: 2, rare: 4, upgrade: 2}
  purse: 1200
  squads:
    - {ships: [Brass Plate, Brass Plate, Brass Plate], text: "Three companies deny being here, and open fire."}
    - {ships: [Card Sharp, Croupier, Bouncer], text: "There is a seat free at the table. It is the one with the stain."}
    - {ships: [Loan Shark, Loan Shark, Bouncer], answers: armor, text: "Somebody has bought your debts, and would like to meet you."}
    - {ships: [Tax Exile, Bouncer], late: [Tax Exile], arrives: 2, answers: shields, text: "A gentleman a long way off asks his man to keep you there."}
    - {ships: [Croupier], hidden: [Card Sharp, Card Sharp], text: "The croupier keeps glancing at something behind you."}
    - {ships: [Tax Exile, Brass Plate], late: [Loan Shark], text: "You are being attacked through a subsidiary."}
    - {ships: [Removal Van, Auditor, Garnisher], answers: armor, text: "The Receivers have found nobody in at nine million addresses, and then you."}
  aces:
    - {ships: [Lady Luck, Brass Plate], text: "Lady Luck is smiling. It is not on you."}
    - {ships: [Honest Ivo, Bouncer], text: "Honest Ivo shows you that there is nothing in either hand. The guns are elsewhere."}
  pickets:
    - {ships: [Brass Plate], late: [Bouncer, Loan Shark], text: "There is the small matter of your bill."}
    - {ships: [Croupier], late: [Tax Exile, Card Sharp], text: "Nobody leaves while they are ahead."}
  fleet:
    - {ships: [Foreclosure, Process Server], text: "The main fleet. It takes some time to finish arriving."}
    - {ships: [Writ, Lien], late: [Garnisher, Garnisher], text: "The fleet is all around you, and in no hurry now."}
