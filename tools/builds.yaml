# The builds that are measured: for each, the start that suits it best and its pieces, the most needed first.
# `deck` is one that a run could reach, with each card's marks after its face; `escorts`, any prizes that it would keep.
low cards:
  ship: Fair Copy
  talents: [Long Division, Small Change, Underbidder, Low Profile, Petty Cash, Right of Reply]
  parts: [survey lance, plumb line]
  marks: [Hot, Gilded, Quick, Foggy]
  upgrades: [siege radium, deep radium, core sampler, long lasers, horizon lasers]
  deck: [7S Hot, 4S Hot, 5S, 7H Foggy, 4H Gilded, 6D, 3D Hot, 5D Gilded, 5C, 7C Quick, 5H, 9S, QH, 4D]
clubs:
  ship: Nothing to Declare
  talents: [Cudgel, Closed Shop, Club Night, Life Member, Bad Penny, Pessimist, Blackball, Heckler]
  parts: [lightning rod, knuckleduster]
  marks: [Noisy, Hot, Lucky, Captain]
  upgrades: [matched lasers, triple lasers, choir of lasers, blackjack]
  deck: [AC Captain, KC Captain, QC Lucky, JC Hot, 10C Noisy, 9C Hot, 8C, 7C, 5C, JC, KH, QD, AS, 9C]
pairs:
  ship: Fair Copy
  talents: [Full House, Second Helping, Compound Interest, Snap, Double Entry, Twin Beds]
  parts: [adding machine, copying press]
  marks: [Hot, Lucky, Captain, Gilded]
  upgrades: [tandem radium, matched lasers, unison lasers, critical mass]
  deck: [QS Captain, QH Hot, QC, QD Lucky, QS, 10H Hot, 10C Gilded, 10S, 10D Hot, 10S, 9S, 9D, 9H, AS]
three in a row:
  ship: Last Word
  talents: [Chain of Command, Procession, Domino Theory, Queue Jumper, Next Please, Right This Way]
  parts: [ratchet, stepladder]
  marks: [Hot, Echo, Captain, Reserve]
  upgrades: [black lasers, court lasers, deep shields]
  deck: [KS Captain, QS Hot, JS Hot, 10S, QH Echo, 10H, JH, KD, JD Reserve, QC Hot, 10C, 9S, AS, KH]
one suit:
  ship: Fair Copy
  talents: [Gravedigger, Old School Tie, Creature of Habit, Matching Luggage, Spadework, Friends at Court]
  parts: [dowsing rod, calling card]
  marks: [Hot, Captain, Lucky, Wild]
  upgrades: [black lasers, hearse lasers, siege radium]
  deck: [AS Captain, KS Captain, QS Hot, QS, JS Lucky, 10S Hot, 9S, 9S, 7S Hot, 6S, 4S, QH, 10H, QC]
thin deck:
  ship: Fair Copy
  talents: [Lean Years, Familiar Faces, Been Here Before, Small Target, Travelling Light, Hallmark]
  parts: [tumble dryer, branding iron]
  marks: [Hot, Captain, Barbed, Gilded, Foggy]
  upgrades: [black lasers, hearse lasers, siege radium]
  deck: [AS Captain, JS Hot, 9S Barbed, QH Foggy, 10H Gilded, 7H Hot, KD Captain, QC, 7C, 6D]
the sleeve:
  ship: Fair Copy
  talents: [Conjuror, Sunday Best, Deep Pockets, Early Riser, Light Fingers, Nest Egg, Poker Face, Second Opinion]
  parts: [glove box, false cuff]
  marks: [Aged, Lucky, Reserve, Iron]
  upgrades: [black lasers, hearse lasers, siege radium]
  deck: [AS Lucky, JS Aged, 9S Aged, QH Lucky, 10H Iron, 7H Aged, KD, 9D Reserve, 6D, QC, 10C, 7C, KS, 4S]
ordnance:
  ship: Blunt Instrument
  talents: [Special Delivery, Bulk Order, Collateral, Return to Sender, No Hurry, Friends at Court]
  parts: [shell press, smoke pots, limpet rack]
  marks: [Wild, Hot, Echo, Captain]
  upgrades: [heavy torpedoes, ship breakers, salvo missiles]
  deck: [KS Captain, KH Hot, KD, KC Wild, KS, QS Hot, QH Captain, QD Echo, QC, QH, 9S Wild, 9H, 9D, KH]
capture:
  ship: Finders Keepers
  talents: [Firm Handshake, Soft Touch, Press Gang, Flag Officer, Safety in Numbers, Rough Diamond, Example to Others]
  parts: [barn doors, boathook]
  marks: [Quick, Wild, Hot, Overtime]
  upgrades: [bailiff's grip, dead hand, triple lasers, gaff]
  escorts: [Adjuster, Rider]
  deck: [AD, KD Overtime, QD, JD Quick, 10D Quick, 8D Hot, 6D Hot, 5D, 7D, KS Wild, 7S, QH, QC, 9D]
shields:
  ship: Fair Copy
  talents: [Tit for Tat, Big Hearted, Long Memory, Heartbreaker, Stout Heart, Right of Reply]
  parts: [mirror plate, rose lens, storm shutters]
  marks: [Iron, Gilded, Hot, Captain]
  upgrades: [deep shields, spiked shields, matched lasers, bastion shields, hedgehog shields]
  deck: [AH Captain, KH Gilded, QH Captain, JH Hot, 10H Hot, 9H, 9H Gilded, 7H, 6H, 4H, 10H, AS, KD, QC]
bad cards:
  ship: Fair Copy
  talents: [Chip on the Shoulder, Nothing to Lose, Make Do, Scar Tissue, Pass the Parcel, Backs to the Wall, Pack Rat]
  parts: [in-tray]
  marks: [Captain, Lucky, Hot, Foggy]
  upgrades: [black lasers, hearse lasers, siege radium]
  deck: [AS Captain, JS Lucky, 9S Hot, QH Captain, 10H Foggy, KD Lucky, 9D, QC, 10C, 7H, 2S Dent, 2H Dent, 3C Summons, 3C Summons, 2D Debt]
