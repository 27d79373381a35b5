# docs/authors/content.md explains each field.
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
  contested: 38
  head_start: 16
  pace: 2
  exit: Assize
  stage: 3
  rule: Precedent
  caches: 2
  prizes: {talent: 5, rare: 2, upgrade: 2, mark: 2, edit: 3, item: 1}
  purse: 1100
  squads:
    - {ships: [Adjuster, Adjuster, Rider], late: [Actuary, Rider], text: "Three Underwriters have come about your claim."}
    - {ships: [Actuary, Actuary, Adjuster, Rider], late: [Tipstaff], text: "An actuary transmits your life expectancy. It is in minutes."}
    - {ships: [Act of God, Act of God, Rider, Actuary], late: [Usher], answers: shields, text: "Your shields, they regret, do not cover this."}
    - {ships: [Indemnity, Adjuster, Rider, Rider], late: [Act of God, Silk], text: "A very expensive ship has been told that you are no risk at all."}
    - {ships: [Auditor, Auditor, Usher], late: [Writ, Tipstaff], answers: armor, text: "Your armor has been selected for audit."}
    - {ships: [Garnisher, Garnisher, Usher, Auditor], late: [Tipstaff], answers: shields, text: "A customs patrol proposes to deduct you at source."}
    - {ships: [Lien, Auditor, Rider], hidden: [Adjuster], late: [Garnisher], answers: armor, text: "A tug signals you to a parking orbit. Something else is parked there."}
    - {ships: [Writ, Usher, Auditor], late: [Silk], text: "A frigate reads you your rights. It does not take long."}
    - {ships: [Silk, Usher, Rider], late: [Silk, Actuary], text: "Three in a row would get you in ahead of counsel. The usher is waiting for you to try."}
    - {ships: [Tipstaff, Silk, Adjuster], late: [Rider, Actuary], text: "Come close for counsel, or stay away for the tipstaff. Either is an admission."}
    - {ships: [Long Cause, Usher, Adjuster], late: [Silk], text: "A lawsuit drifts across the lane. You have been joined as a party."}
    - {ships: [Long Cause, Indemnity, Actuary], late: [Adjuster], text: "The suit must be ended quickly, and it is insured against that."}
    - {ships: [Hanging Judge, Act of God, Usher], late: [Rider], answers: shields, text: "Shields for the judge, and something else for the weather."}
    - {ships: [Tipstaff, Tipstaff, Garnisher], late: [Adjuster, Rider], answers: armor, text: "You failed to appear at a hearing, which was held in order that you should."}
    - {ships: [Hanging Judge, Silk], late: [Tipstaff, Rider], text: "The court has come out on circuit, and has the verdict with it."}
    - {ships: [Long Cause, Act of God, Tipstaff], late: [Auditor], text: "Papers are served on you, and under you, and in your next hand."}
  aces:
    - {ships: [Small Print, Rider, Rider], late: [Usher], arrives: 2, text: "Mr Vane draws your attention to clause nineteen, and opens fire."}
    - {ships: [Commissioner Oyle, Auditor, Usher], late: [Silk], arrives: 2, text: "Commissioner Oyle will see you now."}
    - {ships: [Serjeant Snubb, Rider, Actuary], late: [Silk], arrives: 2, text: "Serjeant Snubb appears for the other side, and later for the other one."}
  pickets:
    - {ships: [Usher, Rider], late: [Hanging Judge, Silk, Actuary], arrives: 2, text: "An usher asks you to rise. You are doing your best."}
    - {ships: [Adjuster, Rider], late: [Act of God, Act of God, Hanging Judge], arrives: 2, text: "Your cover lapses at the top of the well. Clouds are gathering there."}
    - {ships: [Tipstaff, Auditor], late: [Hanging Judge, Writ, Silk], arrives: 3, text: "You are asked to wait, as the judge is finishing his lunch."}
    - {ships: [Silk], late: [Hanging Judge, Hanging Judge, Usher], arrives: 2, text: "Counsel has lodged an appeal against your leaving. It will be heard by two judges."}
    - {ships: [Long Cause], late: [Hanging Judge, Actuary, Act of God], arrives: 2, text: "A very old case is, to everyone's surprise, about to be decided."}
    - {ships: [Actuary, Usher], late: [Hanging Judge, Garnisher, Adjuster], arrives: 2, text: "An actuary gives you three hours, and advises against planning for five."}
  fleet:
    - {ships: [Foreclosure, Garnisher], late: [Removal Van, Removal Van], arrives: 2, text: "The main fleet. It takes some time to finish arriving."}
    - {ships: [Writ, Lien], late: [Garnisher, Garnisher, Foreclosure, Removal Van], arrives: 2, text: "The fleet is all around you, and in no hurry now."}
    - {ships: [Writ, Tipstaff], late: [Removal Van, Hanging Judge, Garnisher], arrives: 2, text: "The fleet has obtained judgment in your absence, and would like you to be absent."}
