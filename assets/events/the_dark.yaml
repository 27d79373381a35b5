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
      then: {fuel: 3, text: "You are the third. The other two got home."}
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
      then: {rescue: true, reward: rare, text: "She has tied labels on the best bits."}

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
        battle: {ships: [Hookboat, Tinker], ambush: enemy, text: "The wreck starts its engines.", won: {rescue: true, reward: any}}
    - id: steal
      label: Steal the bait
      roll: piloting
      target: 6
      then: {fuel: 2, credits: 900, text: "{name} is gone before they have their boots on."}
      otherwise: {battle: {ships: [Hookboat, Tinker], ambush: player, text: "The wreck starts its engines.", won: {rescue: true}}}
    - id: leave
      label: Keep your distance
      then: {text: "A curtain twitches."}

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
      then: {hull: 8, text: "It cannot hurt."}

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
      then: {food: 8, text: "{name} plants the one half and calls the other cheese."}
      otherwise: {food: -5, text: "{name} is wrong about the eggs."}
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
    - id: claim
      label: Claim on the insurance
      then: {credits: 2000, text: "They pay, and then notice who signed."}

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
      then: {hull: -5, text: "It stops. So does the hot water."}
    - id: walk
      label: Send someone out
      roll: repair
      target: 3
      then: {experience: 4, delay: 3, text: "{name} pulls the lever. The ship snaps back, and a little way forward in the week."}
      otherwise: {crew: lost, text: "The lever is pulled. The line comes back with the clip still fastened."}
