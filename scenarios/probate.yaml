name: Probate
briefing: >-
  Your great-aunt Perpetua has died, after ninety years of piracy that she called shipping. She has named you
  her executor. There are three bequests to deliver, a cousin who objects, and the Revenue, which has been
  waiting for this since before you were born. Everything that you give away is something you could have used.
days: 54

weapons:
  - name: Last Say
    text: Her own gun. It has a doily on it.
    damage: 3d10
    to_hit: 2
    range: long
    slots: 4
    family: radium
    price: 5000
    wants: {lowest: J, gives: {dice: 2}}
talents:
  - name: Family temper
    text: Once in a fight, at half hull, every gun gains two dice for good.
    triggers: [{on: damaged, when: [half_hull], limit: 1, do: [gain Seeing red]}]
  - {name: Seeing red, text: Every gun rolls two more dice., effects: [{stat: dice, amount: 2}]}
  - name: Counting trumps
    text: One more card in every hand.
    effects: [{stat: hand}]
  - name: Small print
    text: Left unlaid, it costs 3 hull.
    triggers: [{on: held, do: [damage 3]}]
  - name: Top slice
    text: The highest card of each hand is taken.
    triggers: [{on: dealt, do: [{kind: discard, pick: highest, target: enemies}]}]
  - name: Interest
    text: It gains 2 damage a shot with every round.
    effects: [{stat: damage, amount: 2, per: growth}]
    triggers: [{on: round_start, do: [grow]}]
  - {name: Allowances, text: "+2 AC, until they are used up.", effects: [{stat: ac, amount: 2}]}
marks:
  - name: Thumbnail
    text: She nicked the corner. The gun that it is laid at gets +4 to hit and two more dice.
    effects: [{stat: hit, amount: 4, when: [here]}, {stat: dice, amount: 2, when: [here]}]
items:
  - name: funeral ham
    text: Mends 12 hull, if pressed firmly into the hole.
    do: [mend 12]
    price: 600
  - name: stiff letter
    text: One enemy stops whatever it was doing, to read it.
    do: [{kind: jam, target: other}]
    price: 700

models:
  - name: Expectations
    text: Cousin Lionel's yacht, bought on the strength of the will.
    chassis: medium
    bulkheads: 22
    slots: [twin lasers, torpedoes]
    crew: [{name: Lionel, dex: 7}]
    deck: [QS, 10S, JH, 8H, 9D, 7D]
    intents:
      - {suits: [spade], name: makes a scene, fires: [twin lasers], bonus: {hit: 8, dice: 2}, reach: short}
      - {suits: [heart], name: takes offence, fires: [twin lasers], bonus: {ac: 3}}
      - suits: [diamond]
        name: consults his solicitor
        spoiled_by: 12
        then: {name: contests it, fires: [torpedoes], bonus: {hit: 12, closer: 2}}
  - name: Hanger-on
    chassis: small
    bulkheads: 10
    slots: [twin lasers]
    crew: [{name: Friend, dex: 6}]
    temperament: skittish
  - name: False Light
    text: It shows a harbour where there is a reef.
    chassis: medium
    bulkheads: 22
    slots: [quad lasers]
    crew: [{name: Wrecker, dex: 7}]
    temperament: zealot
    deck: [KS, 9S, 10H, 8D, 6D]
    intents:
      - {suits: [spade], name: closes in, fires: [all], bonus: {hit: 8, dice: 1}, reach: short}
      - {suits: [heart], name: covers its friend, screens: 8}
      - {suits: [diamond], name: takes its time, fires: [all], bonus: {hit: 8}, spoiled_by: 8}
  - name: Lamp Tender
    text: Eighty years old, like its keeper, and it has the Last Say.
    chassis: medium
    bulkheads: 8
    slots: [Last Say, shields]
    crew: [{name: Obadiah, dex: 7}]
    temperament: escort
  - name: Grand Slam
    text: The Dowager's barge. She has not paid for a rubber since the war.
    chassis: large
    bulkheads: 80
    slots: [quad lasers, radium cannon, shields]
    crew: [{name: Dowager, dex: 8}, Companion]
    temperament: zealot
    deck: [AS, QS, KH, 10H, JD, 9C]
    intents:
      - {suits: [spade], name: leads trumps, fires: [quad lasers], bonus: {hit: 8, dice: 2}, reach: short}
      - {suits: [heart], name: finesses, fires: [radium cannon], bonus: {hit: 3, ac: 3}}
      - {suits: [diamond], name: doubles, spoiled_by: 24, then: {name: redoubles, fires: [all], bonus: {hit: 6}}}
      - {suits: [club], name: deals you one, do: [{kind: plant, talent: Small print, target: other}]}
  - name: Valuer
    text: It knows what everything aboard would fetch.
    chassis: small
    bulkheads: 16
    slots: [quad lasers]
    crew: [{name: Valuer, dex: 6}]
    temperament: zealot
    deck: [JS, 9S, 8H, 7C]
    intents:
      - {suits: [spade], name: looks closely, fires: [all], bonus: {hit: 6}, reach: short}
      - {suits: [club], name: puts a sticker on, do: [{kind: break, target: other}]}
  - name: School Bus
    text: The upper fifth, who have been told that it is a field trip.
    chassis: large
    slots: [twin lasers x2, shields]
    crew: [{name: Matron, dex: 6}, {name: Prefect, dex: 6}]
    temperament: escort
  - name: Death Duty
    text: It has been in orbit here for sixty years, with one name on its list.
    chassis: gargantuan
    bulkheads: 92
    slots: [quad lasers, heavy radium cannon, missiles, shields x2, armor]
    crew: [{name: Inspector, dex: 8, count: 3}]
    temperament: warden
    reserve: Valuer
    deck: [AS x2, KS x2, 9H, 10D, 5D, 10C]
    art: |
      .........=====..............
      ......===+++++====..........
      ....==+++##o##++++====......
      **==++####ooo#####++++===...
      ***=+######o###########+++=.
      ***=+######o###########++++=
      ***=+######o###########+++=.
      **==--####ooo#####----===...
      ....==---##o##----====......
      ......===-----====..........
      .........=====..............
    intents:
      - {suits: [spade], name: reassesses, do: [mend 100], fires: [quad lasers], bonus: {hit: 4}, reach: short}
      - {suits: [heart], name: writes to you, fires: [heavy radium cannon], bonus: {hit: 8}}
      - suits: [diamond]
        name: adds it all up
        spoiled_by: 60
        then: {name: presents the bill, fires: [missiles], bonus: {hit: 14, dice: 4}}
      - {suits: [club], name: sends for a Valuer, do: [call]}
    phases:
      - {name: Assessment, rule: Allowances}
      - name: Collection
        rule: Top slice
        intents: [{suits: [club], name: encloses a form, do: [{kind: plant, talent: Small print, target: other}]}]
      - name: Penalties
        rule: Interest
        intents: [{suits: [club], name: distrains, fires: [quad lasers], bonus: {hit: 2}}]

player:
  name: Sole Executor
  chassis: large
  bulkheads: 8
  slots: [bulk drive, fuel tank, quad lasers, radium cannon, shields x2]
  crew:
    - {name: Wren, dex: 7, piloting: d8}
    - {name: Mr Tulk, dex: 6, mnd: 5}
    - {name: Dot, dex: 6, repair: d8}
  deck: [AS, QS, 10S, 8S, KH, 10H, 7H, 4H, JD, 8D, 5D, AC, JC, 6C]
  credits: 4400
  food: 70

sector:
  name: The Family Plot
  systems:
    - {hex: 0104, name: Wake, port: true}
    - {hex: 0402, name: Little Mercy, gas_giant: true, terrain: asteroids, note: "Her gun goes to the lighthouse keeper."}
    - {hex: 0504, name: Tontine, port: true, gas_giant: true, shop: true, note: "Her cards go to the Dowager. A good market."}
    - {hex: 0702, name: Foundling, port: true, gas_giant: true, note: "Her savings go to the school."}
    - {hex: 0706, name: Potter's Field, gas_giant: true}
    - hex: 0904
      name: Hock
      port: true
      gas_giant: true
      yard: true
      shop: [funeral ham, stiff letter, Thumbnail, remove]
      note: The last yard before the Registry.
    - {hex: 1203, name: Somerset, port: true, note: The Probate Registry.}

acts:
  - name: "I. The Reading"
    goal: {flag: under way, text: Get the estate away from the wake}
    events:
      - id: will
        title: The will
        text: >-
          "My gun to Obadiah, who kept a light for me. My cards to the Dowager, who knows why. My savings to the
          Foundling School. To Lionel, my regards. My executor may have one thing from the sideboard, and is not
          to take all day."
        options:
          - id: file
            label: Her nail file
            then: {reward: Thumbnail, text: It has been used on a great many playing cards.}
          - id: portrait
            label: Her portrait, which glares
            then: {reward: Family temper, text: It is hung where the gunners can feel it.}
          - id: ham
            label: The ham, and her letter to the bishop
            then: {reward: funeral ham, also: stiff letter, text: Both will keep.}
      - id: lionel
        title: Cousin Lionel
        text: >-
          Lionel has borrowed against her death for twenty years, and regards will not cover it. He is parked
          across the exit with a friend. He says that he only wants what is fair, and that he knows a man at the
          Revenue.
        options:
          - id: refuse
            label: Give him her regards
            then:
              flag: lionel sore
              hint: he will tell
              battle:
                ships: [Expectations, Hanger-on]
                parting: false
                text: He has had the yacht's guns polished.
                won: {reward: upgrade, text: "Lionel is picked up by the caterers, and asks for a telephone."}
          - id: pay
            label: Settle his tailor's bill
            price: 2000
            then:
              escort: Expectations
              text: He weeps, and insists on coming. Nobody has ever given him anything but credit.
          - id: slip
            label: Leave by the caterers' entrance
            roll: piloting
            target: 6
            then: {flag: lionel sore, hint: he will tell, reward: item, text: "{name} gets out behind a van, and something falls off it."}
            otherwise: {flag: lionel sore, hint: he will tell, hull: -10, text: "{name} finds that it is a smaller entrance."}
    encounters:
      - title: Cast off
        text: >-
          The Registry at Somerset closes the file on day 54. The three heirs live at Little Mercy, Tontine and
          Foundling, and you need call on none of them. Nobody checks on an executor. She knew that.
        won: {flag: under way}

  - name: "II. The Bequests"
    goal: {reach: Hock, text: "Call on any heirs you like, then go to Hock"}
    events:
      - id: keeper
        at: Little Mercy
        requires: lamp saved
        title: The gun
        text: >-
          Obadiah kept the lamp dark for her on eleven nights, and lit it on one. He is eighty. He looks at the
          Last Say for some time, and then at your empty mounting, and says that he would quite understand.
        options:
          - id: give
            label: It is his
            then:
              flag: gun given
              hint: a bequest made
              text: He bolts it to the lamp tender, and asks casually when you expect to be at Somerset.
          - id: keep
            label: Say that it was lost in the post
            then: {reward: Last Say, text: He says that the post is dreadful. He does not come to the door.}
      - id: dowager
        at: Tontine
        title: The cards
        text: >-
          The Dowager lost to your aunt every Thursday for fifty years. She holds the famous pack up to the
          light, and finds the nicks. "I knew it," she says, very happily. "I will play you for them. With ships."
        options:
          - id: give
            label: They are hers already
            then:
              flag: cards given
              hint: a bequest made
              reward: Counting trumps
              text: She is put out, and revenges herself by teaching your crew bridge.
          - id: play
            label: Play her, and keep them if you win
            then:
              battle:
                ships: [Grand Slam]
                rounds: 6
                parting: false
                text: Six rounds, and no talking across the table.
                won: {cards: [KS, 7D, 5S], marked: Thumbnail, reward: rare, text: "\"Thursday,\" she says, from the lifeboat."}
                lost: {flag: cards given, hint: a bequest made, credits: -500, text: She takes the cards and the stake. She has waited fifty years.}
      - id: school
        at: Foundling
        title: The savings
        text: >-
          The mattress holds 4,000 credits. The school has no roof, and has never heard of your aunt, although it
          does wonder who kept leaving crates of oranges with the labels cut off. Matron would be glad of anything.
        options:
          - id: give
            label: Hand over the mattress
            then:
              flag: savings given
              hint: a bequest made
              text: Matron counts it twice, and asks whether the Revenue is giving you any trouble.
          - id: roof
            label: Mend the roof yourselves, and keep the change
            roll: repair
            target: 5
            then: {flag: savings given, hint: a bequest made, credits: 2000, days: 5, text: "{name} does it with hull plate. It will outlast the planet."}
            otherwise: {credits: 2000, days: 5, text: "{name} goes through it, on to prayers. You are asked to leave."}
          - id: keep
            label: Leave a crate of oranges
            then: {credits: 4000, text: The children sing you a song of thanks. It has a great many verses.}
      - id: grave
        at: Potter's Field
        title: Her first crew
        text: >-
          Nine graves on a moon, and a tenth with a hatch in it. The robot inside has been told to wait until
          she comes back. It asks if she will be long.
        options:
          - id: tell
            label: Tell it
            then: {crew: robot, text: "{name} is quiet for four seconds, which is a long time for a robot, and picks up its bag."}
          - id: stores
            label: Say that she sent you for the stores
            then: {reward: rare, text: "It signs them out to you, and goes back to waiting."}
    encounters:
      - at: Little Mercy
        text: Two wreckers have come to put the lighthouse out.
        enemies: [{model: False Light, count: 2}]
        parting: false
        salvage: true
        won: {flag: lamp saved}
      - requires: [gun given, cards given, savings given]
        title: A codicil
        text: >-
          With the last parcel gone you can see the bottom of the trunk, where there is a note. "Good. I did
          wonder. Under this is a false bottom, and under that is what I really left you."
        won: {flag: faithful, reward: rare, also: talent}
      - at: Hock
        requires: lionel sore
        text: Lionel did know a man at the Revenue. It has sent some people ahead, to make a list.
        enemies: [{model: Valuer, count: 2}, {model: Valuer, arrives: 2}]
        parting: false
        salvage: true

  - name: "III. The Residue"
    text: >-
      A letter is waiting at Hock. The Revenue has valued the estate at everything, and assessed the duty at all
      of it. Its ship is at Somerset, and has three departments. Spend what you have: you cannot take it with
      you, as she would be the first to say.
    goal: {destroy: Death Duty, text: Settle with the Revenue at Somerset}
    events:
      - id: keeper-comes
        at: Somerset
        requires: gun given
        title: A light astern
        text: Obadiah has left the lamp to a neighbour. He says that he was passing.
        options:
          - {id: welcome, label: Make room for him, then: {escort: Lamp Tender}}
          - {id: home, label: Send him home safe, then: {hull: 20, text: He leaves you his spare plating.}}
      - id: revenue
        at: Somerset
        title: Death Duty
        text: >-
          The Inspector is sorry for your loss. He has followed your aunt's career with interest, at eight per
          cent. You may pay now, or he can collect. The Registry closes in fourteen rounds, and whenever he can get
          near enough to read your books, he starts again from the top.
        options:
          - id: school
            label: Let Matron have a word with him
            requires: savings given
            then:
              battle:
                ships: [Death Duty]
                allies: [School Bus]
                goal: destroy
                target: Death Duty
                rounds: 14
                parting: false
                salvage: false
                text: The upper fifth have brought sandwiches.
                won: {flag: settled, hint: the estate is settled}
                lost: {ending: closed}
          - id: dowager
            label: Mention that the Dowager knows his mother
            requires: cards given
            then:
              battle:
                ships: [Death Duty]
                goal: destroy
                target: Death Duty
                softened: 75
                rounds: 14
                parting: false
                salvage: false
                text: The Assessment goes very quickly.
                won: {flag: settled, hint: the estate is settled}
                lost: {ending: closed}
          - id: pay
            label: Pay him
            price: 7500
            then: {ending: paid, win: true}
          - id: fight
            label: Let him collect
            then:
              battle:
                ships: [Death Duty]
                goal: destroy
                target: Death Duty
                rounds: 14
                parting: false
                salvage: false
                text: He opens the file.
                won: {flag: settled, hint: the estate is settled}
                lost: {ending: closed}
    encounters:
      - requires: [settled, faithful]
        title: The Registry
        text: The clerk looks for something wrong with the accounts, and then fetches a colleague to look too.
        won: {ending: faithful, win: true}

bonuses:
  - {flag: faithful, text: Deliver all three bequests}
  - hull: 25

ending:
  won: >-
    The file is closed, with the Revenue's ship still coming down in the Registry's garden. The accounts do not
    bear looking into. She would have said that you had the makings.
  faithful: >-
    Every bequest delivered, and not a penny to the Revenue. It is the only honest estate that the family has
    ever had. At Little Mercy the lamp is lit, and stays lit.
  paid: >-
    The Inspector writes a receipt, and has nothing left to live for. The estate is wound up, lawfully and in
    full. Somewhere under a slab at Wake there is a slow, steady rotation.
  closed: >-
    The Registry's clock strikes five, and the Inspector stops firing at once. He has only to wait. By morning the
    estate is the Revenue's, and so is the ship.
  lost: The estate goes to the Revenue, which sends a wreath and deducts it.
