# One-use items. Each is used while a round is being planned, and acts at once.
# The talents that they give are in talents/items.yaml.

# For the hand.
- name: new deal
  price: 750
  text: Swap your hand for a new one, and one card more. Nobody saw the first.
  do: [redraw, draw]
- name: second wind
  price: 300
  text: Draw three cards. The kettle has been on.
  do: [draw 3]
- name: search warrant
  price: 500
  text: Name a suit, and dig out your two best cards of it.
  do: [{kind: dig, amount: 2, suit: choose}]
- name: old favour
  price: 400
  text: Dig out your best card, which owes you one, and lay any card at the helm.
  do: [dig, {kind: gain, talent: Called In, rounds: 1}]
- name: sharp pencil
  price: 500
  text: A card becomes the ace of its suit for this fight. It always was.
  do: [{kind: rank, amount: 12}]
- name: carbon paper
  price: 300
  text: Copy a card, marks and all, for this fight. That makes a pair.
  do: [copy]
- name: can of oil
  price: 300
  text: "For this fight: +2 AC, 4 ranks sooner, any helm card, and harmless clubs."
  do: [gain Well Oiled]

# For the round.
- name: blank cheque
  price: 400
  text: This round and next, every card is the one wanted, and is worth 4 more.
  do: [{kind: gain, talent: Carte Blanche, rounds: 2}]
- name: agency temp
  price: 700
  text: A spare hand and a card to go with it, this round and next. Then lunch.
  do: [{kind: gain, talent: Temporary Staff, rounds: 2}, draw]
- name: hot loads
  price: 800
  text: This round every gun has +3 to hit and two more dice. Voids the warranty.
  do: [{kind: gain, talent: Overloaded, rounds: 1}]
- name: smoke screen
  price: 300
  text: +10 AC for three rounds. You are not at home to callers.
  do: [{kind: gain, talent: Not At Home, rounds: 3}]

# For the enemy.
- name: injunction
  price: 700
  text: One enemy's intent is cancelled, pending a hearing.
  do: [{kind: jam, target: other}]
- name: parcel bomb
  price: 900
  text: One enemy loses 14 hull, shields or no. It has to sign for it.
  do: [{kind: damage, amount: 14, target: other}]

# For the ship.
- name: gaffer tape
  price: 350
  text: Mend 8 hull. It will outlast the ship.
  do: [mend 8]
- name: box of fuses
  price: 300
  text: Three broken systems work again. An enemy gets the duds, and loses two.
  do: [repair 3, {kind: break, amount: 2, target: other}]
- name: short cut
  price: 250
  text: Climb five hours of the well at once. This round you act first, with +6 AC.
  do: [climb 5, {kind: gain, talent: Off The Chart, rounds: 1}]
