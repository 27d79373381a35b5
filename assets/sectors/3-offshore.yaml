# game/rules/run/campaign.py explains each field.
- name: The Offshore
  text: Casinos, tax havens and nine million companies, all at one address. Nobody lives here, officially.
  size: [15, 8]
  density: 31
  ports: 60
  gas_giants: 20
  asteroids: 10
  atmospheres: 35
  debris: 10
  signs: {signal: 7, unknown: 10, hostile: 4, ace: 2}
  unknown_fight: 50
  contested: 35
  head_start: 18
  pace: 2
  exit: Assize
  stage: 3
  rule: The Rake
  caches: 3
  prizes: {talent: 2, rare: 4, upgrade: 1, mark: 4, edit: 2, item: 2}
  purse: 1100
  squads:
    - {ships: [Adjuster, Adjuster, Rider], late: [Actuary, Rider], text: "Three Underwriters have come about your claim."}
    - {ships: [Actuary, Actuary, Adjuster, Rider], late: [Rider], text: "An actuary transmits your life expectancy. It is in minutes."}
    - {ships: [Act of God, Act of God, Rider, Actuary], late: [Rider], answers: shields, text: "Your shields, they regret, do not cover this."}
    - {ships: [Indemnity, Adjuster, Rider, Rider], late: [Act of God], text: "A very expensive ship has been told that you are no risk at all."}
    - {ships: [Auditor, Auditor, Bailiff], late: [Writ], arrives: 2, answers: armor, text: "Your armor has been selected for audit."}
    - {ships: [Garnisher, Garnisher, Bailiff, Auditor], late: [Process Server], answers: shields, text: "A customs patrol proposes to deduct you at source."}
    - {ships: [Lien, Auditor, Rider], hidden: [Adjuster], late: [Garnisher], answers: armor, text: "A tug signals you to a parking orbit. Something else is parked there."}
    - {ships: [Writ, Bailiff, Auditor], late: [Garnisher], arrives: 2, text: "A frigate reads you your rights. It does not take long."}
  aces:
    - {ships: [Small Print, Rider, Rider], text: "Mr Vane draws your attention to clause nineteen, and opens fire."}
    - {ships: [Commissioner Oyle, Auditor, Process Server], text: "Commissioner Oyle will see you now."}
  fleet:
    - {ships: [Foreclosure, Process Server], text: "The main fleet. It takes some time to finish arriving."}
    - {ships: [Writ, Lien], late: [Garnisher, Garnisher], text: "The fleet is all around you, and in no hurry now."}
