# Being stranded. docs/authors/content.md explains each field. Enter takes the first open option that the ship
# can spare, or else the first that is open. The last is always open.
- id: stranded
  where: set_piece
  title: Stranded
  text: >-
    The ship cannot jump again. It is very quiet. Somebody has counted the food without being asked, and somebody
    else has got out the manual.
  options:
    - id: improvise
      label: Make do with parts of the ship
      needs: spare
      roll: repair
      target: 5
      then: {rescue: true, ship: stripped, days: 3, text: "{name} asks you not to look at how it was done."}
      otherwise: {days: 4, text: "{name} builds something, and it is not that."}
    - id: tow
      label: Offer a reward on the open channel
      price: 1500
      then: {rescue: true, days: 6, food: 8, text: "A tug turns up. Her master counts the money before he says hello."}
    - id: lure
      label: Play dead, and rob whoever comes
      then:
        days: 4
        text: "Four days later something comes to pick the bones."
        battle:
          ambush: enemy
          parting: false
          salvage: false
          won: {rescue: true, food: 10, text: "They had fuel, drive spares and a fruit cake."}
          lost: {text: "You are no better off."}
    - id: surrender
      label: Call the fleet, and hand over the receipt
      then: {ending: surrendered}
    - id: beacon
      label: Light the beacon and wait
      roll: luck
      target: 55
      then: {rescue: true, days: 7, food: 10, text: "A mail boat stops. It is against regulations and she does not mention it."}
      otherwise: {days: 7, text: "A week goes by. Nobody else does."}
