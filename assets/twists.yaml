# The twists of daily and custom runs. docs/authors/twists.md explains the keys.
# Adding, removing or reordering one changes the daily run of every date.

# Trades: the deck.
- name: Abridged
  text: Your five lowest cards are gone, and every reshuffle costs 2 hull.
  deck: [{cards: lowest, count: 5, remove: true}]
  player:
    text: Every reshuffle costs 2 hull.
    triggers: [{on: reshuffle, do: [damage 2]}]
  not_for: [Automatic Renewal]
- name: In Duplicate
  text: Every card has a twin, so each edit does half as much. You are dealt one card more.
  deck: [{double: true}]
  player: {text: You are dealt one card more., effects: [hand]}
  excludes: [Abridged]
- name: Two-Party System
  text: Your ♦ have all become ♥, and your ♣ have become ♠. Three of a suit is easy; jamming and welding are not.
  deck: [{cards: diamond, suit: heart}, {cards: club, suit: spade}]
  score: -10
  not_for: [Nothing to Declare, Finders Keepers, Parent Company]
- name: Republic
  text: Every J, Q and K has lost five ranks. Your helm card acts five ranks sooner and one range band closer.
  deck: [{cards: face, rank: -5}]
  player:
    text: The helm card acts five ranks sooner and one range band closer.
    effects: [{stat: initiative, amount: 5}, closer]
- name: Bridging Loan
  text: You start with 5,000 more credits and four Debts in the deck. Removing a card costs double.
  add: {start.credits: 5000}
  scale: {shop.prices.remove: 200}
  deck:
    - add:
        - {card: 5S, marks: [Debt]}
        - {card: 5H, marks: [Debt]}
        - {card: 5D, marks: [Debt]}
        - {card: 5C, marks: [Debt]}
- name: Unexploded
  text: Two Mines join your deck. Every station wants a bad card, and each one laid adds a die to every gun.
  deck: [{add: [{card: 8S, marks: [Mine]}, {card: 8H, marks: [Mine]}]}]
  player:
    text: Every station wants a bad card, and each one laid adds a die to every gun.
    effects: [{stat: satisfied, when: [laid_bad]}, {stat: dice, per: bad}]

# Trades: the hand.
- name: Long Sleeves
  text: The sleeve holds two more cards and starts each fight with two in it, but you are dealt one card fewer.
  player:
    effects: [{stat: sleeve, amount: 2}, {stat: primed, amount: 2}, {stat: hand, amount: -1}]
  not_for: [Rainy Day]
- name: The Meek Inherit
  text: At a station, a 7 or lower is worth 4 more, and an 8 or higher 2 less.
  player:
    effects: [{stat: worth, amount: 4, when: [laid_low]}, {stat: worth, amount: -2, when: [laid_high]}]
  not_for: [Last Word]
- name: Exact Change
  text: A card is worth 2 more at a station that wants it, and 4 less at any other.
  player:
    effects: [{stat: worth, amount: -4}, {stat: worth, amount: 6, when: [wanted]}]
- name: Orderly Queue
  text: Lay three in a row, and your best gun fires again as your turn ends. A pair adds nothing to a card's worth.
  player:
    effects: [{stat: worth, amount: -2, when: [set_pair]}]
    triggers: [{on: turn_end, when: [set_run], do: [fire]}]
  not_for: [Blunt Instrument]
- name: Unpaid Overtime
  text: The pilot works a further station and you are dealt a further card, but every card is worth 2 less.
  player:
    effects: [actions, hand, {stat: worth, amount: -2}]
- name: Grade Inflation
  text: Each hand's lowest card gains three ranks for the fight. Enemies gain +1 to hit in every second round.
  player:
    text: Each hand's lowest card gains three ranks for the fight.
    triggers: [{on: dealt, do: [{kind: rank, amount: 3, pick: lowest}]}]
  enemies:
    text: It gains +1 to hit in every second round.
    effects: [{stat: hit, per: growth}]
    triggers: [{on: round_start, every: 2, do: [grow]}]

# Trades: the fight.
- name: Paper Hulls
  text: Your guns do 60% more damage, and theirs 30% more. Shoot first.
  rules: [standard, classic]
  player: {text: Your guns do 60% more damage., effects: [{stat: multiplier, amount: 60}]}
  enemies: {text: Its guns do 30% more damage., effects: [{stat: multiplier, amount: 30}]}
- name: Express Delivery
  text: A full run keeps the pilot at the stations, and adds 10% to your damage. The fleet starts 8 days sooner.
  add: {sectors.head_start: -8}
  player:
    text: A full run keeps the pilot at the stations, and guns do 10% more damage.
    effects: [{stat: actions, when: [full]}, {stat: multiplier, amount: 10, when: [full]}]
- name: Party Line
  text: Any card at the sensors jams its target, but your guns do 20% less damage to a ship that is not jammed.
  player:
    effects: [jam, {stat: multiplier, amount: -20}, {stat: multiplier, amount: 20, when: [target_jammed]}]
- name: Brinkmanship
  text: At half hull or less you have +4 AC and do 50% more damage. Above it, you do 10% less.
  rules: [standard, classic]
  player:
    effects:
      - {stat: multiplier, amount: -10}
      - {stat: multiplier, amount: 60, when: [half_hull]}
      - {stat: ac, amount: 4, when: [half_hull]}
- name: Knock-On Effect
  text: Each ship that you shoot down takes 6 hull from every other enemy, and 2 from you.
  rules: [standard, classic]
  player:
    triggers: [{on: kill, do: [{kind: damage, amount: 6, target: enemies}, damage 2]}]
- name: Spares or Repair
  text: Each ship that you shoot down mends 3 hull. Yards charge four times as much for hull.
  rules: [standard, classic]
  scale: {yards.hull: 400}
  player:
    text: Each ship that you shoot down mends 3 hull.
    triggers: [{on: kill, do: [mend 3]}]

# Trades: the map and the ports.
- name: Rogues' Gallery
  text: Aces are five times as common on the chart, with their prizes. Each has a quarter more hull.
  rules: [standard, classic]
  scale: {sectors.signs.ace: 500}
  aces: {hull: 125}
- name: Stocktaking
  text: Markets sell no cards, talents or upgrades. Each choice of rewards has two more to pick from.
  set: {shop.stock.card: 0, shop.stock.talent: 0, shop.stock.upgrade: 0}
  player: {text: Each choice of rewards has two more to pick from., effects: [{stat: options, amount: 2}]}
- name: Blockade
  text: Climbs are contested 40 points more often, but every well is an hour shorter and bounties pay 40% more.
  rules: [standard, classic]
  add: {sectors.contested: 40, travel.well_hours: -1}
  player: {text: Bounties and prizes pay 40% more., effects: [{stat: salvage, amount: 40}]}

# Boons.
- name: Court Jesters
  kind: boon
  text: Both jokers join your deck, and one at the helm draws a card for next round.
  score: -15
  deck: [{add: [RJ, BJ]}]
  player:
    text: A joker at the helm draws a card for next round.
    triggers: [{on: card, when: [joker], do: [draw]}]
- name: Heirlooms
  kind: boon
  text: Your two lowest cards are Hot, your highest is a Captain, and every card on offer has a mark.
  score: -15
  set: {deck.marked: 100}
  deck: [{cards: lowest, count: 2, mark: Hot}, {cards: highest, count: 1, mark: Captain}]
- name: Hand Luggage
  kind: boon
  text: You have room for six items and start with four. Markets stock two more.
  score: -10
  set: {shop.item_room: 6}
  add: {shop.stock.item: 2}
  items: [new deal, blank cheque, injunction, parcel bomb]
- name: Lost in the Post
  kind: boon
  text: The fleet starts 10 days late in every sector, and each sector has two more caches. See the sights.
  rules: [standard, classic]
  score: -20
  add: {sectors.head_start: 10, sectors.caches: 2}
- name: Tempting Fate
  kind: boon
  text: With a ♣ at the helm, every gun rolls three more dice. The complication still comes.
  score: -15
  player:
    effects: [{stat: dice, amount: 3, when: [club]}]

# Banes.
- name: Dawn Raid
  kind: bane
  text: In round 1, every enemy acts 13 ranks sooner and has +3 to hit. Open with something defensive.
  score: 20
  enemies:
    text: In round 1 it acts 13 ranks sooner, and has +3 to hit.
    effects: [{stat: initiative, amount: 13, when: [first_round]}, {stat: hit, amount: 3, when: [first_round]}]
- name: Reinsurance
  kind: bane
  text: Every enemy mends 3 hull as its turn starts. Finish one before you start on the next.
  score: 20
  enemies:
    text: It mends 3 hull as its turn starts.
    effects: [{stat: mend, amount: 3}]
- name: Audit
  kind: bane
  text: The highest card of every hand is marked Debt for the rest of the fight.
  score: 25
  player:
    triggers: [{on: dealt, do: [{kind: mark, talent: Debt, pick: highest}]}]
- name: Branch Closures
  kind: bane
  text: Each sector has half as many ports and gas giants. Plan your fuel and your repairs.
  score: 20
  scale: {sectors.ports: 50, sectors.gas_giants: 50}
