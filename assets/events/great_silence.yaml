# Events of The Great Silence.
- id: silence
  places: [The Great Silence]
  title: The great silence
  text: >-
    Three hundred Listeners are drifting with everything switched off. They believe that the bulk is about to say
    something, and ask you to coast through, which would take three days.
  options:
    - id: coast
      label: Switch off and listen
      then: {days: 4, reward: talent, text: "It says nothing. But {name} has had time to think."}
    - id: tiptoe
      label: Creep through on thrusters
      roll: piloting
      target: 6
      then: {experience: 2, reward: mark, delay: 2, text: "{name} does it in socks, and is blessed in mime."}
      otherwise:
        text: "The kettle whistles."
        battle: {ships: [Novice, Novice, Hush]}
    - id: speak
      label: Put on a deep voice, and be the bulk
      roll: mnd
      target: 18
      then:
        delay: 6
        credits: 800
        text: "{name} reveals that the Receivers are very loud. They take up a collection, and go to see about it."
      otherwise:
        text: "The bulk is not thought to have that accent."
        battle: {ships: [Censer, Novice, Novice]}

- id: vow
  places: [The Great Silence]
  title: A vow
  text: >-
    The abbot holds up a card saying that everything you own is making a noise. He holds up another, offering to
    help. He has a third, but is keeping it face down until he sees how you take the second.
  options:
    - id: loudest
      label: Give up your loudest card
      then:
        deck: loses_highest
        reward: Reserve
        also: mark
        experience: 2
        text: "The third card says THERE. Two of the others turn out to have been trying to speak."
    - id: all
      label: Turn everything down a little
      then: {deck: lowered, reward: talent, text: "You can hear the drive thinking. It has some good ideas."}
    - id: alms
      label: Give up money instead
      price: 400
      then: {reward: remove, also: remove, text: "The third card says THAT WILL DO NICELY."}
    - id: third
      label: Ask to see the third card
      then: {cards: [AC], experience: 1, text: "It is the ace of clubs. He seems as surprised as you are."}

- id: confessional
  places: [The Great Silence]
  title: The drive-through confessional
  text: >-
    A hermit sits in a booth with the largest ear trumpet ever made. She will listen to anything. She has heard
    nothing from the bulk in fifty years, and admits that she has come to prefer gossip.
  options:
    - id: confess
      label: Tell her everything
      needs: bad_card
      then:
        days: 1
        deck: cleansed
        reward: item
        text: "It takes all night. She says that she has heard worse, but not better told."
    - id: fleet
      label: Ask what the fleet's chaplain told her
      price: 400
      then: {delay: 8, text: "She could not possibly. She could, however, write it down."}
    - id: listen
      label: Ask how she is
      then:
        days: 2
        reward: mark
        also: card
        flag: choir
        text: "Nobody has ever asked. She used to sing, and gives you a note for her old choir."

- id: bell
  places: [The Great Silence]
  title: The bell
  text: >-
    The Listeners have cast a bell of nine hundred tons, and hung it in a vacuum so that it can never be heard. A
    novice confides that it would ring through anything that touched it. He has wondered all his life.
  options:
    - id: ram
      label: Nudge it with the ship, with him aboard
      then:
        hull: -7
        deck: raised
        reward: mark
        text: "It is a G. Everything loose has been shaken up a place. He cannot stop laughing."
    - id: rope
      label: Hold a wire to it, and tap
      roll: dex
      target: 16
      then:
        reward: suit
        flag: choir
        credits: 700
        text: "{name} taps once. The novice hums it to the others, who send round a plate."
      otherwise:
        text: "The wire was touching the abbey."
        battle: {ships: [Censer, Novice, Novice]}
    - id: clapper
      label: Point out that it does not need a clapper
      then: {credits: 1000, text: "They see the justice of this. It is solid bronze."}

- id: lost-words
  places: [The Great Silence]
  title: Lost property
  text: >-
    Every signal that ever went astray washes up here, and the Listeners file them. They have three for you: one
    from the fleet, one from a shipyard, and one from your mother. The rule is one to a caller.
  options:
    - id: fleet
      label: The one from the fleet
      then: {delay: 6, text: "It is their orders for next week. You arrange to be elsewhere."}
    - id: yard
      label: The one from the shipyard
      price: 500
      then: {reward: upgrade, text: "It is a recall notice, with postage to pay. The part has been in upside down since it was built."}
    - id: mother
      label: The one from your mother
      then:
        crew: healed
        experience: 2
        reward: copy
        text: "It is mostly about a neighbour's hip. At the end she says to do more of what you are good at."

- id: noisy-child
  places: [The Great Silence]
  title: A difficult child
  text: >-
    A Listener couple have a daughter of nineteen who plays the drums. They love her very much. They have written
    it down, with a sum of money, and are holding it up to your window.
  options:
    - id: aboard
      label: Take her with you
      then:
        crew: joins
        cards: [2C]
        marked: Noisy
        delay: -1
        text: "{name} sets up in the engine room. Her parents wave until you are out of earshot, which is days."
    - id: fleet
      label: Find her a residency in the fleet's path
      then: {delay: 6, text: "Their sensors report an artillery battle, and they go round."}
    - id: choir
      label: Point out that a choir needs a beat
      roll: mnd
      target: 13
      then: {flag: choir, reward: suit, also: mark, text: "She is given one soft drum. Her father is seen to tap a foot."}
      otherwise: {days: 1, reward: card, text: "There is a silence, but it is hard to tell what kind."}

- id: echo
  places: [The Great Silence]
  title: The echo
  text: >-
    There is a spot here where whatever you send into the bulk comes back twice. The Listeners have roped it off.
    The attendant says that it is strictly for prayers, and that he goes to lunch at one.
  options:
    - id: card
      label: Send a card
      then:
        reward: copy
        also: copy
        delay: -1
        text: "They come back slightly warm. So does the sound of your engines, all over the sector."
    - id: money
      label: Send money
      price: 1200
      roll: luck
      target: 75
      then: {credits: 3300, text: "It comes back twice, with a tip. The serial numbers are best not looked at."}
      otherwise: {reward: card, text: "Something comes back. The bulk seems to think that it is a fair swap."}
    - id: prayer
      label: Send a prayer
      then: {reward: Echo, crew: healed, text: "It comes back twice, in a voice that is trying to be kind."}

- id: false-prophet
  places: [The Great Silence]
  title: It has spoken
  text: >-
    The bulk has spoken at last, and ten thousand pilgrims have come. What it said was 'Mind the step.' You
    recognise the voice: it is your own airlock, which has been leaking onto their frequency since Tuesday.
  options:
    - id: own
      label: Own up
      then:
        days: 1
        flag: choir
        reward: edit
        hull: 5
        text: "They take it well, and mend the airlock. Several say that it was good advice anyway."
    - id: more
      label: Have it say something about giving
      then:
        credits: 2100
        cards: [7H]
        marked: Debt
        text: "'Please have your fare ready.' They do. You will be some time forgetting their faces."
    - id: doors
      label: Have it say 'Stand clear'
      then: {delay: 5, text: "They withdraw, reverently, into the fleet's lane."}
