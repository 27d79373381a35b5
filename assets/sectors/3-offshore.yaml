# docs/authors/content.md explains each field.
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
  contested: 38
  head_start: 16
  pace: 2
  exit: Assize
  stage: 3
  rule: The Rake
  caches: 2
  prizes: {talent: 2, rare: 4, upgrade: 1, mark: 4, edit: 2, item: 2}
  purse: 1100
  squads:
    - {ships: [Shell Company, Shell Company, Brass Plate], late: [Bouncer, Tax Exile], text: "You have been attacked by a subsidiary. Its parent knows nothing about it."}
    - {ships: [Croupier, Card Sharp, Bouncer], late: [Loan Shark], text: "A table has been found for you. It is not clear how you would leave it."}
    - {ships: [Bouncer, Card Sharp, Brass Plate], late: [Tax Exile, Croupier], answers: armor, text: "It takes a court card to get past the door, and the sharp has marked them all."}
    - {ships: [Loan Shark, Loan Shark, Brass Plate], late: [Bouncer], answers: shields, text: "Two lenders compete for your business. You can disappoint only one at a time."}
    - {ships: [Pyramid, Bouncer, Card Sharp], late: [Shell Company], text: "You are offered a place on the ground floor. The rest of it is above you."}
    - {ships: [Laundry, Shell Company, Card Sharp], late: [Loan Shark], text: "One wants all your guns at once, and one wants a little every round."}
    - {ships: [Tax Exile, Tax Exile, Bouncer], late: [Laundry], answers: shields, text: "Two yachts, which are never both in the country."}
    - {ships: [Whale, Croupier], late: [Card Sharp, Brass Plate], answers: shields, text: "A guest has bet that he can hit you. The house is giving him every assistance."}
    - {ships: [Pyramid, Laundry, Croupier], late: [Brass Plate], text: "A scheme, and the place where its proceeds go. One of them will see to itself."}
    - {ships: [Brass Plate, Brass Plate, Brass Plate], late: [Laundry, Tax Exile], answers: armor, text: "Nine thousand companies are registered here. Three of them are armed."}
    - {ships: [Loan Shark, Croupier, Shell Company], late: [Card Sharp], text: "Borrow two cards, put them on red, and see how the evening goes."}
    - {ships: [Pyramid, Pyramid], late: [Tax Exile, Brass Plate], text: "Two schemes, each of which has invested in the other."}
    - {ships: [Laundry, Bouncer, Tax Exile], hidden: [Brass Plate], late: [Croupier], text: "An ordinary family laundry, with a doorman."}
    - {ships: [Auditor, Shell Company, Laundry], late: [Writ], answers: armor, text: "An auditor has been here for six years, and has gone over to the other side."}
    - {ships: [Garnisher, Loan Shark, Card Sharp], late: [Lien], text: "Your creditors have formed an orderly queue, and it is moving quickly."}
    - {ships: [Whale, Loan Shark], late: [Bouncer, Shell Company], text: "The shark lends, the whale spends, and you are what it is being spent on."}
  aces:
    - {ships: [Lady Luck, Croupier, Brass Plate], late: [Card Sharp], text: "A lady at the next table seems to like you. The staff have seen this before."}
    - {ships: [Beneficial Owner, Shell Company], late: [Tax Exile], arrives: 2, text: "You have found out who owns all this. He would rather that you had not."}
    - {ships: [Honest Ivo, Card Sharp, Loan Shark], late: [Brass Plate], text: "Honest Ivo has you at forty to one, and is taking steps to protect his position."}
  pickets:
    - {ships: [Brass Plate, Card Sharp], late: [Whale, Bouncer, Tax Exile], arrives: 2, text: "You appear to be leaving while you are ahead. The management is on its way."}
    - {ships: [Croupier, Shell Company], late: [Whale, Loan Shark], arrives: 3, text: "The croupier calls for last bets. A very large guest is getting out of his chair."}
    - {ships: [Bouncer], late: [Whale, Whale], arrives: 2, text: "A doorman holds you up. Two guests have a wager on which of them gets you."}
    - {ships: [Pyramid], late: [Whale, Loan Shark, Tax Exile], arrives: 2, text: "Nobody may withdraw from the scheme. The larger investors are coming to explain."}
    - {ships: [Tax Exile, Brass Plate], late: [Loan Shark, Whale], arrives: 2, text: "There is no tax on arriving here. This is the other one."}
    - {ships: [Shell Company, Card Sharp], late: [Pyramid, Whale], arrives: 2, text: "A small firm objects to your departure. It turns out to be part of a group."}
  fleet:
    - {ships: [Auditor, Writ], late: [Foreclosure, Removal Van, Removal Van], arrives: 2, text: "The fleet has no jurisdiction here, and has brought some."}
    - {ships: [Garnisher, Lien, Brass Plate], late: [Foreclosure, Foreclosure, Removal Van], arrives: 2, text: "The fleet is registered here too. It has come home for the weekend."}
    - {ships: [Writ, Loan Shark], late: [Removal Van, Whale], arrives: 2, text: "The fleet has bought up your markers, and is calling them in."}
