- name: The Great Silence
  text: The Listeners' home. Few stars, no radio, and a great many people who wish that you would stop doing that.
  size: [15, 8]
  density: 29
  ports: 34
  gas_giants: 55
  asteroids: 8
  atmospheres: 20
  debris: 3
  signs: {signal: 10, unknown: 7, hostile: 4, ace: 1}
  unknown_fight: 45
  contested: 28
  head_start: 18
  pace: 2
  exit: Amen Corner
  stage: 2
  rule: Indoor Voices
  caches: 2
  prizes: {talent: 4, rare: 2, upgrade: 1}
  purse: 1000
  squads:
    - {ships: [Novice, Novice, Novice], late: [Censer], text: "The Listeners ask you to be quiet. They have brought the means."}
    - {ships: [Hush, Novice, Novice], late: [Censer], answers: armor, text: "A pilgrim ship lays a finger on its lips."}
    - {ships: [Censer, Censer, Novice], answers: shields, text: "You have arrived in the middle of a service."}
    - {ships: [Anchorite, Censer], late: [Novice], text: "A hermit has come out to complain about the noise."}
    - {ships: [Great Bell, Novice], answers: shields, text: "It is nearly the hour. The novice has put her fingers in her ears."}
    - {ships: [Hush, Great Bell], text: "First there will be a short silence."}
    - {ships: [Garnisher, Bailiff], answers: armor, text: "Two Receivers have come for the collection plate, and yours."}
  aces:
    - {ships: [Sister Tacet, Novice], text: "Sister Tacet says nothing, at length, and arms her guns."}
  pickets:
    - {ships: [Novice, Novice], late: [Great Bell, Censer], text: "You are leaving before the blessing. It is being wheeled out."}
    - {ships: [Hush, Novice], late: [Censer, Novice], text: "Your engines can be heard in the crypt."}
  fleet:
    - {ships: [Writ, Process Server], late: [Garnisher], text: "The fleet has caught up, and has added the cost of doing so."}
    - {ships: [Lien, Auditor], late: [Foreclosure], arrives: 5, text: "They mean to hold you until the battleship comes."}
