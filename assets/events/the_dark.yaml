# Wrecks that sensors find in empty hexes, and what happens in the bulk when a jump goes wrong.
- id: tanker
  where: wreck
  title: The tanker
  text: >-
    A tanker came out here with a ruined drive and enough fuel for a thousand jumps. Her crew left the valves
    labelled for whoever came next.
  options:
    - id: fill
      label: Fill up, and sign their visitors' book
      then: {fuel: 3, reward: item, text: "You are the third. The other two got home, and each left something for the next."}
    - id: tow
      label: Rig a beacon and claim the salvage
      roll: repair
      target: 5
      then: {fuel: 3, days: 1, credits: 1800, text: "{name} gets it going. A broker buys the claim within the hour."}
      otherwise: {fuel: 1, days: 1, hull: -5, text: "There is a spark. You save one load, and your eyebrows."}

- id: liner
  where: wreck
  title: The liner
  text: >-
    A liner, dark for forty years. The tables are laid. The purser's safe is at the bottom of a lift shaft, and
    the boat deck is empty, which is something.
  options:
    - id: stores
      label: Take fuel and tinned goods
      then: {fuel: 1, food: 25, text: "It is nearly all asparagus."}
    - id: cardroom
      label: Take fuel, and look in the card room
      then: {fuel: 1, reward: card, also: mark, text: "Four hands are lying face down. North was about to do something wonderful."}
    - id: safe
      label: Climb down to the safe
      roll: dex
      target: 17
      then: {fuel: 1, credits: 2600, text: "{name} comes up wearing three tiaras."}
      otherwise: {fuel: 1, crew: hurt, text: "The lift, after forty years, arrives."}

- id: courier
  where: wreck
  title: The other courier
  text: >-
    A small ship of the Marches, ten years adrift. The pilot was taking a copy of the receipt to court. She kept
    notes to the end on what she would do differently.
  options:
    - id: notes
      label: Read her notes, and bury her properly
      then: {days: 1, fuel: 1, reward: talent, text: "The first one is: carry a second tank."}
    - id: parts
      label: Take what she would want you to
      then: {rescue: true, reward: upgrade, text: "She has tied labels on the best bits."}

- id: castaway
  where: wreck
  title: The gardener
  text: >-
    There is a light on in this wreck. Its last crewman has been growing beans in the engine room for six years,
    and asks you to wipe your feet.
  options:
    - id: aboard
      label: Offer him a berth
      then: {crew: joins, food: 10, fuel: 1, text: "{name} takes a long time to say goodbye to the beans."}
    - id: trade
      label: Trade him news for his drive spares
      roll: mnd
      target: 10
      then: {rescue: true, food: 20, ship: overhauled, text: "{name} tells him how the serial ended. He is content to stay."}
      otherwise: {food: 20, text: "The news only upsets him. He gives you beans to go away."}

- id: trap-wreck
  where: wreck
  title: A convenient wreck
  text: >-
    A freighter lies open with her cargo showing and her tanks full. Everything about her is just what a stranded
    captain would hope for, and one of her portholes has recently been cleaned.
  options:
    - id: spring
      label: Spring it, on your own terms
      then:
        battle: {ambush: enemy, text: "The wreck opens, and its owners come out.", won: {rescue: true, reward: any}}
    - id: steal
      label: Steal the bait
      roll: piloting
      target: 6
      then: {fuel: 2, credits: 1200, reward: item, text: "{name} is gone before they have their boots on."}
      otherwise:
        battle: {ambush: player, text: "The wreck opens, and its owners come out.", won: {rescue: true}}
    - id: leave
      label: Recommend it to the fleet
      then: {delay: 3, text: "A curtain twitches."}

- id: own-ship
  where: lost
  title: Oncoming traffic
  text: >-
    Somewhere in that jump you passed a ship going the other way. It was yours, somewhat more dented. Someone at
    the window was holding up a sign.
  options:
    - id: read
      label: Go through the pictures
      roll: sensors
      target: 14
      then: {reward: talent, text: "{name} makes it out. It is good advice, and in {name}'s handwriting."}
      otherwise: {experience: 1, text: "It says DON'T, and then there is a thumb."}
    - id: dents
      label: Note where the dents were, and brace there
      then: {hull: 10, text: "It cannot hurt."}

- id: short-commons
  where: lost
  title: Short commons
  text: >-
    The jump went wrong, and the cold store went with it. Half the food has aged a year. The other half, somehow,
    has not been grown yet.
  options:
    - id: sort
      label: Sort through it
      roll: mnd
      target: 12
      then:
        food: 8
        reward: item
        also: item
        text: "{name} plants the one half and calls the other cheese. Two of the jars have become weapons."
      otherwise: {food: -5, text: "{name} is wrong about the eggs."}
    - id: cards
      label: Put the cards in, to age
      then: {food: -8, deck: raised, text: "They come out a year older, and have all been promoted."}
    - id: eat
      label: Eat it regardless
      roll: luck
      target: 65
      then: {food: 12, text: "It goes further than usual, as nobody wants seconds."}
      otherwise: {crew: hurt, text: "{name} had the fish."}

- id: knocking
  where: lost
  title: Knocking
  text: >-
    There is nothing in the bulk. All the same, for the last three days of that jump it knocked on the airlock,
    politely, at mealtimes. There is now a parcel on the step.
  options:
    - id: open
      label: Bring it in
      roll: luck
      target: 65
      then: {reward: rare, text: "It is something that you lost as a child, much improved."}
      otherwise: {crew: hurt, text: "{name} looks inside, closes it, and goes to lie down."}
    - id: sell
      label: Sell the recording to the Listeners
      then: {credits: 1000, text: "It causes a schism."}

- id: off-the-books
  where: lost
  title: Presumed lost
  text: >-
    Your jump went so visibly wrong that the Receivers have listed you as dead. There is a short notice in the
    paper. It gets the ship's name wrong.
  options:
    - id: stay-dead
      label: Stay dead for as long as you can
      then: {delay: 7, text: "The fleet takes the week off."}
    - id: estate
      label: Let your debts die with you
      needs: bad_card
      then: {deck: cleansed, delay: 2, text: "Your creditors send a wreath, and an invoice for it to nobody."}
    - id: claim
      label: Claim on the insurance
      then: {credits: 2000, cards: [3H], marked: Summons, text: "They pay, and then notice who signed."}

- id: outside
  where: lost
  title: A job outside
  needs: company
  text: >-
    The drive came out of that jump still running, and is pulling the ship slowly inside out. The cut-off is on
    the outside. It can also be shot off, along with whatever is near it.
  options:
    - id: shoot
      label: Shoot it off
      then: {hull: -3, reward: remove, text: "It stops. So does the hot water, and a card that was drying on the pipe."}
    - id: walk
      label: Send someone out
      roll: repair
      target: 3
      then: {experience: 4, delay: 6, text: "{name} pulls the lever. The ship snaps back, and some way forward in the week."}
      otherwise: {crew: lost, text: "The lever is pulled. The line comes back with the clip still fastened."}

- id: mirror
  where: lost
  title: The wrong way round
  text: >-
    You have come out of that jump left-handed. So has the ship, and all the writing. The receipt now says LLUF NI
    DIAP. It can be put right by going back through the same hole, or you could see what else has changed.
  options:
    - id: back
      label: Go back through, carefully
      then: {days: 2, reward: copy, also: copy, text: "You meet some of your cards coming the other way, and keep both."}
    - id: stay
      label: Stay as you are, and carry a mirror
      then: {reward: suit, also: rank, text: "The sixes are nines, and you would rather not say what has happened to the spades."}
    - id: sugar
      label: Sell the sugar, which is now slimming
      then: {food: -8, credits: 1300, text: "A clinic takes the lot by wire."}

- id: early
  where: lost
  title: Early
  text: >-
    You have come out of the jump some days before you went in. If you keep quiet, the time is yours. On the other
    hand you are just about to set off, back there, and could be sent a short message.
  options:
    - id: quiet
      label: Keep quiet, and keep the days
      then: {delay: 6, text: "You spend them feeling that you have left something on."}
    - id: warn
      label: Tell yourself what to leave behind
      then: {reward: remove, also: edit, text: "You remember getting that message, now. You thought that it was rather curt."}
    - id: horse
      label: Send the name of a horse
      roll: luck
      target: 60
      then: {credits: 2200, text: "The slip is in your pocket, and always was."}
      otherwise: {credits: -300, text: "You never could read your own writing."}

- id: extra-room
  where: lost
  title: The spare room
  text: >-
    Since that jump there has been one more door in the corridor. Behind it is a bedroom, with a view of a garden,
    and rain. It is getting a little smaller every hour.
  options:
    - id: sleep
      label: Let everyone have one night in it
      then:
        days: 1
        crew: healed
        experience: 2
        reward: mark
        text: "Nobody has slept like that since they were six. Somebody has left a card under the pillow."
    - id: junk
      label: Put your rubbish in it, and shut the door
      then: {deck: cleansed, reward: remove, text: "By morning there is only wall. You hope that it was nobody's."}
    - id: furniture
      label: Get the furniture out
      roll: dex
      target: 14
      then: {credits: 1700, text: "{name} comes through with the wardrobe as the door closes to a slot."}
      otherwise: {credits: 500, crew: hurt, text: "{name} gets out with a lamp, and most of a sleeve."}

- id: shuffled
  where: lost
  title: Shuffled
  text: >-
    Something in the bulk has been through your cards. They are laid out on the galley table in a game that nobody
    knows, and it is evidently your turn. The chair opposite is slightly warm.
  options:
    - id: high
      label: Play your highest
      then:
        deck: loses_highest
        reward: upgrade
        text: "It is taken. There is a pause, and a part of the ship is replaced by a better one."
    - id: low
      label: Play your lowest
      then: {deck: loses_lowest, reward: card, text: "It is taken, with what feels like a sigh, and you are dealt another."}
    - id: snap
      label: Say 'Snap'
      roll: luck
      target: 50
      then: {reward: talent, text: "It had not thought of that. It pays up."}
      otherwise: {deck: lowered, text: "It was not snap."}

- id: pilgrim-wreck
  where: wreck
  title: The generation ship
  text: >-
    She set out four hundred years before the bulk drive, and is nearly a tenth of the way. Everyone aboard is
    asleep but the caretaker, who asks whether anything has been invented.
  options:
    - id: tell
      label: Tell him, and call them a tow
      then:
        days: 2
        fuel: 1
        flag: witnesses
        reward: mark
        text: "They will be there on Thursday. He goes to wake the others, rehearsing."
    - id: antiques
      label: Say no, and buy some antiques
      price: 300
      then: {fuel: 1, credits: 1600, text: "He is glad to hear it. He had been worried that it might all be for nothing."}
    - id: learn
      label: Ask how he keeps it all going
      then: {rescue: true, hull: 10, text: "It is mostly string. He does your drive while he explains."}

- id: card-factory
  where: wreck
  title: Seconds
  text: >-
    A freighter has burst, and eleven million playing cards are drifting in a slow ring round the wreck. They were
    on their way to be pulped. Every one has something wrong with it, and some have something right.
  options:
    - id: sift
      label: Go through them properly
      then: {days: 2, fuel: 1, reward: card, also: mark, cards: [AH], text: "You find one with an extra corner, and one that is warm."}
    - id: net
      label: Take a netful, as they come
      then: {fuel: 1, cards: [9C, 9D, 9S, 9H], text: "It is a bad place in the ring for variety."}
    - id: burn
      label: Shovel them into the tanks
      then: {rescue: true, credits: 400, text: "The drive runs on them quite well, with a riffling noise."}
