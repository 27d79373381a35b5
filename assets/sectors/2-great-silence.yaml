# docs/authors/content.md explains each field.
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
  contested: 38
  head_start: 16
  pace: 2
  exit: Amen Corner
  stage: 2
  rule: Indoor Voices
  caches: 2
  prizes: {talent: 5, rare: 1, upgrade: 1, mark: 4, edit: 3, item: 1}
  purse: 900
  squads:
    - {ships: [Novice, Novice, Hush], late: [Anchorite], text: "The Listeners ask you to be quiet. They have brought the means."}
    - {ships: [Hush, Censer, Novice], late: [Penitent, Antiphon], answers: armor, text: "A pilgrim ship lays a finger on its lips."}
    - {ships: [Censer, Censer, Novice], late: [Anchorite], answers: shields, text: "You have arrived in the middle of a service."}
    - {ships: [Anchorite, Novice, Censer], late: [Antiphon], text: "A hermit has come out to complain about the noise."}
    - {ships: [Precentor, Novice, Novice], late: [Antiphon, Novice], text: "Choir practice. They are nothing without the little one in front."}
    - {ships: [Penitent, Penitent, Almoner], late: [Precentor], text: "Two penitents hope that you will strike first. The almoner has the bandages."}
    - {ships: [Verger, Antiphon, Censer], late: [Novice], text: "No spades, and no suit twice. The rest of the rules are on a card in the porch."}
    - {ships: [Great Bell, Anchorite], late: [Novice, Antiphon], answers: armor, text: "The bell has to be hit hard, and the hermit has built a wall round it."}
    - {ships: [Almoner, Hush, Penitent], late: [Censer], text: "A collection is being taken. You were keeping that card for something."}
    - {ships: [Antiphon, Antiphon, Precentor], late: [Verger], text: "You say that you come in peace. So, twice, do they."}
    - {ships: [Great Bell, Penitent, Precentor], late: [Novice], answers: shields, text: "Be quick with the bell and slow with the penitent. You have one helm."}
    - {ships: [Verger, Almoner, Novice], late: [Penitent], text: "You are in somebody's pew."}
    - {ships: [Hush, Almoner, Antiphon], hidden: [Novice], late: [Censer], text: "It is very quiet here. It is slightly quieter just behind you."}
    - {ships: [Censer, Precentor, Penitent], late: [Verger], answers: shields, text: "A procession crosses the lane, at the pace of its oldest member."}
    - {ships: [Garnisher, Almoner, Antiphon], late: [Auditor], text: "The Receivers and the Church have agreed to go halves."}
    - {ships: [Lien, Verger, Precentor], late: [Novice], answers: armor, text: "A tug has come for the lead off the roof, and both parties blame you."}
  aces:
    - {ships: [Sister Tacet, Novice, Precentor], late: [Censer], arrives: 2, text: "Sister Tacet says nothing, at length, and arms her guns."}
    - {ships: [The Abbess, Almoner], late: [Antiphon], arrives: 2, text: "The Abbess has looked at your hand, and thinks that you have enough."}
    - {ships: [Brother Anon, Penitent, Precentor], late: [Censer], arrives: 2, text: "Somebody is here, and did not give a name."}
  pickets:
    - {ships: [Novice, Antiphon], late: [Great Bell, Censer, Precentor], arrives: 2, text: "Your engines have been heard. Somebody has gone to ring the bell."}
    - {ships: [Almoner, Precentor], late: [Great Bell, Anchorite, Censer], arrives: 3, text: "There is a retiring collection. Those who do not give are rung out."}
    - {ships: [Verger], late: [Great Bell, Great Bell], arrives: 2, text: "A verger looks at its watch. It is about to be twelve."}
    - {ships: [Hush, Novice], late: [Censer, Censer, Great Bell], arrives: 2, text: "You are leaving before the sermon, and it has been noticed."}
    - {ships: [Penitent, Antiphon], late: [Great Bell, Hush, Novice], arrives: 2, text: "A penitent follows you up, apologising for what is coming."}
    - {ships: [Antiphon, Precentor], late: [Censer, Penitent, Great Bell], arrives: 2, text: "Two voices begin it. The whole congregation comes in at the second verse."}
  fleet:
    - {ships: [Auditor, Garnisher], late: [Removal Van, Writ, Garnisher], arrives: 2, text: "The fleet arrives with its sirens on. The Listeners will never forgive either of you."}
    - {ships: [Garnisher, Process Server], late: [Foreclosure, Removal Van], arrives: 2, text: "Something in the bulk has spoken at last. It says that you are in arrears."}
    - {ships: [Writ, Lien], late: [Removal Van, Removal Van, Auditor], arrives: 2, text: "The fleet has come for the bells, and has room for one more."}
