- name: Chancery
  text: Rich, tidy and closely watched. Everything is for sale here, and the Underwriters have been paid to stop you.
  size: [15, 8]
  density: 35
  ports: 48
  gas_giants: 28
  asteroids: 15
  atmospheres: 25
  debris: 5
  signs: {signal: 8, unknown: 7, hostile: 5, ace: 1}
  unknown_fight: 50
  contested: 28
  head_start: 18
  pace: 2
  exit: Assize
  stage: 3
  rule: Precedent
  caches: 2
  prizes: {talent: 4, rare: 2, upgrade: 3}
  purse: 1200
  squads:
    - {ships: [Adjuster, Rider, Rider], text: "Three Underwriters have come about your claim."}
    - {ships: [Actuary, Actuary, Rider], late: [Rider], text: "Two actuaries transmit your life expectancy. They differ by a minute."}
    - {ships: [Act of God, Act of God, Actuary], late: [Rider], answers: shields, text: "Your shields, they regret, do not cover this."}
    - {ships: [Indemnity, Rider, Rider], text: "A very expensive ship has been told that you are no risk at all."}
    - {ships: [Auditor, Auditor, Process Server], answers: armor, text: "Your armor has been selected for audit."}
    - {ships: [Garnisher, Garnisher, Bailiff], late: [Process Server], answers: shields, text: "A customs patrol proposes to deduct you at source."}
    - {ships: [Lien], hidden: [Adjuster], answers: armor, text: "A tug signals you to a parking orbit. Something else is parked there."}
    - {ships: [Writ, Garnisher], late: [Process Server], text: "A frigate reads you your rights. It does not take long."}
  aces:
    - {ships: [Small Print, Rider], text: "Mr Vane draws your attention to clause nineteen, and opens fire."}
    - {ships: [Commissioner Oyle, Process Server], text: "Commissioner Oyle will see you now."}
  fleet:
    - {ships: [Foreclosure, Process Server], text: "The main fleet. It takes some time to finish arriving."}
    - {ships: [Writ, Lien], late: [Garnisher, Garnisher], text: "The fleet is all around you, and in no hurry now."}
  pickets:
    - {ships: [Rider, Rider], late: [Indemnity, Adjuster], text: "Two riders ask you to hold while they fetch a supervisor."}
    - {ships: [Adjuster], late: [Actuary, Act of God], text: "Your policy does not cover departure."}
