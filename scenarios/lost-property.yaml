name: Lost Property
rules: classic
complications: cards
briefing: >-
  The liner Punctual is forty years late. Somebody has at last filled in the form, so she is now a matter for
  the Lost Property Office, which is you, a clerk, a robot and a ship that was handed in. Find her. The ship is
  old: when a club goes wrong, every system aboard draws a card to see if it will join in.
days: 100

chassis:
  - {name: tank, like: speeder, hull: 30, agility: 1, slots: 10, vigor: d10, text: It goes through things.}
  - {name: crusher, like: speeder, hull: 22, agility: 0, slots: 6, vigor: d8}
weapons:
  - {name: main gun, damage: 3d8, to_hit: 3, range: long, slots: 4, family: radium}
  - {name: wrecking ball, damage: 4d8, to_hit: 3, range: short, slots: 3}
  - {name: signal cannon, damage: 3d8, to_hit: 3, range: long, slots: 3, family: radium, price: 3500, text: It was meant for salutes.}
parts:
  - name: brass fuse box
    text: They made things properly then. +3 on the Vigor check that a club calls for.
    effects: [{stat: vigor, amount: 3}]
    price: 1200
talents:
  - name: Where did you last have it
    text: +4 on every scan, and +1 to hit.
    effects: [{stat: scan, amount: 4}, {stat: hit}]

models:
  - name: Unclaimed
    text: Left on a tram in the last war.
    chassis: tank
    slots: [main gun, twin lasers, armor x2, shields]
    crew: [Driver, Gunner]
    art: |
      ......=++++=..........
      .....=######+=========
      ..====######====......
      .=##############+=....
      =#################+...
      -o--o--o--o--o--o-....
      .----------------.....
  - name: Compactor
    chassis: crusher
    slots: [wrecking ball, laser cannon]
    crew: [{name: Foreman, dex: 8}]
    temperament: zealot
    art: |
      ........=======.
      .......=......-.
      ..=++==.......-.
      .=#oo#=......+++
      =########=...+++
      =#########=.....
      -o--o--o--o.....
  - {name: Yard Dog, chassis: speeder, slots: [laser cannon], crew: [{name: Lad, dex: 6}], temperament: zealot}
  - {name: Totter, chassis: small, slots: [twin lasers], crew: [{name: Totter, dex: 6}], temperament: pirate}
  - name: Finder's Fee
    text: A salvage tug. Its owner has never found anything that he did not follow someone to.
    chassis: large
    slots: [quad lasers x2, shields, armor]
    crew: [{name: Gannet, dex: 7, piloting: d10}, {name: Mate, dex: 6}]
    temperament: zealot
  - name: Captain's Gig
    chassis: medium
    slots: [quad lasers, shields]
    crew: [{name: Coxswain, dex: 6, piloting: d8}]
    temperament: escort

player:
  name: Handed In
  chassis: large
  slots: [bulk drive, fuel tank x2, quad lasers, twin lasers, shields, armor, sensors]
  crew:
    - {name: Pell, dex: 7, piloting: d8}
    - {name: Miss Okoro, dex: 6, mnd: 4}
    - {name: Ticket, robot: true, dex: 4, repair: d8}
  credits: 3000
  food: 50

sector:
  name: The Branch Line
  systems:
    - {hex: 0204, name: Terminus, port: true, note: The Office.}
    - {hex: 0406, name: Request Stop, gas_giant: true}
    - {hex: 0605, name: Rummage, port: true, gas_giant: true, terrain: atmosphere, yard: [shields, armor, sensors, radium cannon, brass fuse box], note: A world of scrap.}
    - {hex: 0802, name: Sidings, gas_giant: true, terrain: asteroids}
    - {hex: 0503, name: Halt, gas_giant: true}
    - {hex: 1005, name: Journey's End, port: true, note: Where she was going.}

events:
  - id: tea
    where: gas_giant
    title: The refreshment room
    text: >-
      A buffet hangs in orbit here, kept open for the Punctual. The woman behind the urn has changed the
      sandwiches every day for forty years. She asks if there is any news.
    options:
      - id: buy
        label: Buy the sandwiches
        price: 200
        then: {food: 20, hull: 8, text: Her son sees to your hull while you eat. The ones left over are used as patches.}
      - {id: news, label: Say that it will not be long now, then: {fuel: 2, text: She gives you what she was saving for the liner.}}
  - id: astray
    where: lost
    title: Handed in
    text: You are lost. The clerk fills in a form, and the robot ties a label to the ship.
    options:
      - {id: claim, label: Claim it, then: {fuel: 1, text: "Under the rules there is a reward, which is found in a locker."}}

acts:
  - name: "I. Particulars of the Article"
    goal: {salvage: Lifeboat Nine, text: Find the Punctual's lifeboat}
    events:
      - id: claimant
        title: The claimant
        text: >-
          Mrs Adair saw her husband off on the Punctual, and has been meaning to mention it. A lifeboat's beacon
          was heard once, in the empty hex 0403. As she leaves, a salvor named Gannet holds the door, and offers
          you 1,500 credits for a copy of the form.
        options:
          - id: refuse
            label: The form is confidential
            then:
              reward: Where did you last have it
              text: Mrs Adair, who has heard, comes back and tells you how she finds his spectacles.
          - id: sell
            label: It is a public document
            then: {credits: 1500, flag: sold, hint: he knows what you know, text: "He reads it on the stairs, and then he starts to run."}
    encounters:
      - at: "0403"
        requires: sold
        text: Gannet has sent two totters on ahead. They have not found it, and think that you might have.
        enemies: [{model: Totter, count: 2}]
        salvage: true
      - at: "0403"
        text: The beacon died long ago. Somewhere in this hex is a boat the size of a bus shelter.
        enemies:
          - name: Lifeboat Nine
            text: Nobody ever boarded it. It fell off.
            derelict: true
            hidden: true
            chassis: medium
            slots: [signal cannon, shields, fuel tank x2]
        title: The log
        won:
          text: >-
            The boat's log says that the liner stopped to let something pass, and names no place. The position
            was on the purser's recorder. That has been unscrewed, and in its place is a receipt from a scrapyard
            on Rummage.

  - name: "II. Proof of Ownership"
    goal: {flag: recorder, text: Get the recorder from Rummage}
    events:
      - id: baron
        at: Rummage
        repeat: true
        unless: recorder
        title: The Baron of Rummage
        text: >-
          The Baron has the recorder, and uses it as a doorstop. He wants 2,500 for it, now that somebody wants
          it. His yard has a wall, a crusher and a dog. The robot mentions that there is a tank in the hold,
          which nobody has ever come for.
        options:
          - id: tank
            label: Return the tank to him, through the wall
            then:
              battle:
                vehicle: Unclaimed
                ships: [Compactor, Yard Dog]
                terrain: atmosphere
                parting: false
                salvage: false
                text: The wall was load-bearing, in that it bore a load of scrap.
                won: {flag: recorder, hint: the recorder, reward: brass fuse box, credits: 800, text: The door swings shut behind you.}
                lost: {days: 6, credits: -400, text: "The tank comes back as a cube, and takes the robot six days to unfold."}
          - id: form
            label: Prove that it is lost property
            roll: mnd
            target: 17
            then: {flag: recorder, hint: the recorder, text: "{name} finds the liner's name tape sewn inside. The law is the law."}
            otherwise: {days: 8, text: "{name} is referred to the Baron's legal department, which is a pit."}
          - {id: pay, label: Pay him, price: 2500, then: {flag: recorder, hint: the recorder, text: He throws in the door.}}
          - {id: later, label: Say that you will call again}

  - name: "III. Return to Owner"
    text: >-
      The recorder has forty years of a man saying that they will be moving shortly. Behind him a bell is
      ringing, and the robot knows the bell. She is at Sidings, among the rocks, waiting for a signal that was
      taken down for scrap.
    goal:
      - {flag: decided, text: Find the Punctual at Sidings}
      - {reach: Journey's End, text: Report at Journey's End}
    events:
      - id: sweep
        at: Sidings
        repeat: true
        unless: found
        title: Sidings
        text: There are four million rocks here, and one of them has a ballroom.
        options:
          - id: sensors
            label: Sweep the belt
            roll: sensors
            target: 19
            then: {flag: found, hint: you find her, text: "{name} finds a rock with a row of portholes."}
            otherwise: {days: 2, text: "{name} finds a great many rocks."}
          - id: signal
            label: Give her a green light, on every band
            then: {flag: found, hint: you find her, hull: -8, text: "A whistle answers. She sets off at once, through you."}
      - id: sleepers
        requires: found
        title: The Punctual
        text: >-
          Nine hundred passengers are in cold sleep, on the purser's advice. Under the rules, anything unclaimed
          for forty years goes to the finder, and that falls due on Tuesday. She would fetch more than the Office
          has ever spent. Gannet's tug is already on the screen.
        options:
          - id: wake
            label: Wake them, and stand by her
            then:
              flag: woken
              hint: a hard fight for her
              escort: Captain's Gig
              days: 3
              text: They ask if this is Journey's End. The captain lends you his gig, and they all ask for forms.
          - id: gannet
            label: Let Gannet have her, for a share
            requires: sold
            then: {ending: share, win: true}
          - id: tuesday
            label: Turn the lights down, and wait for Tuesday
            then: {flag: kept, hint: a fight with Gannet alone, days: 4, hull: 12, reward: armor, text: You borrow a few things from the boat deck.}
    encounters:
      - at: Rummage
        leaving: true
        hours: 1
        text: Word has got round that the doorstop is worth something.
        enemies: [{model: Totter, count: 2}]
        salvage: true
      - at: Sidings
        requires: woken
        text: Gannet says that she was worth more asleep, and that it can be arranged.
        allies: [{name: Punctual, chassis: gargantuan, hull: 40, crew: [Purser], faults: {ruined: [engines]}}]
        enemies: [Finder's Fee, {model: Totter, count: 2}, {model: Totter, name: Late Totter, arrives: 3}]
        parting: false
        repeat: true
        won: {flag: decided, text: The passengers have been watching from the promenade deck. Some of them clap.}
      - at: Sidings
        requires: kept
        text: Gannet has read the same rule.
        enemies: [Finder's Fee]
        parting: false
        repeat: true
        won: {flag: decided, credits: 3000, text: It is Tuesday.}
      - at: Journey's End
        requires: [decided, woken]
        title: Arrivals
        text: >-
          The board has said DELAYED for so long that the letters have to be chipped off. Mrs Adair is at the
          barrier, with his other coat.
        won: {flag: home, ending: home, win: true}

bonuses:
  - {flag: home, text: Bring the passengers home}
  - days: 42

ending:
  home: >-
    Mr Adair is thirty-one, and his wife is seventy. She says that he might have rung. They go off to find
    the tram, and the clerk rules a line under the entry.
  won: >-
    The Punctual is entered as unclaimed, with contents, and the Office has a new roof. Mrs Adair calls on
    Fridays, to ask if there is any news. You have taken to lunching out.
  share: >-
    Gannet pays promptly, and you do not ask what he did about the passengers. You buy a house with no letterbox.
  lost: In forty years somebody will fill in a form about you.
