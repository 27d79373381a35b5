"""What the screens of a fight say when the player asks for help."""

PHASES = {
    "speed": (
        "Set your speed for the round. Being faster than every enemy helps the Piloting check that comes "
        "next: a success lets you choose your card, and each raise draws another. A full run costs the "
        "pilot's slot action. With a drive and fuel you may jump instead, but every round of climbing makes "
        "that safer."
    ),
    "card": (
        "Play a card. The highest acts first, and has advantage over every ship with a lower one: fixed "
        "guns fire only with advantage. The rank also sets your range, and a club brings trouble. Under "
        "each card is the damage that you can expect to deal and to take; a ? marks a guess at unknown "
        "guns. The picture shows the round as it would be on the card under the cursor."
    ),
    "sleeve": (
        "Keep one of the cards that you did not play. It can be played in a later round of this fight."
    ),
    "move": (
        "Your turn starts with one move. A maneuver can win advantage over one enemy, but spoils your own "
        "aim if it fails. At a full run you can try to outrun, and leave the fight by building a lead."
    ),
    "act": (
        "Each of the crew has one slot action: to fire a weapon, scan or repair. The orders shown are "
        "sensible ones, and the crew think again if a target is destroyed. To pick each yourself, go to the "
        "weapons."
    ),
    "emp": (
        "Your pulse has hit. Pick the system that it knocks out; that cannot be repaired while it lasts."
    ),
    "choose": "A talent or a part asks for one of the cards that you hold. The fight then goes on.",
}

TABLE = (
    "Split your hand between the helm and the stations. A digit lays that card at the cursor. Enter fills in "
    "a plain plan round what you have laid, and Enter on a finished plan commits it. Nothing is rolled "
    "before that, and anything can be taken back.\n\n"
    "The helm's card sets your turn and range. Each station takes one of the crew's hands. It works without "
    "a card and better with one, and gives more for the card that its empty slot shows. A pair, three in a "
    "row (a run) or three of a suit (a flush) among the laid cards pays a bonus. The sleeve keeps a card for "
    "later.\n\n"
    "Each enemy keeps to the intent of its card. “Stop it” lists the answers: a low helm card, "
    "so much damage, or a jam from the sensors. If your hand has none, “blunt it” lists what lessens "
    "the shot. Killing a ship before it acts stops anything.\n\n"
    "◄ 55% 3d8  its chance to hit, and its dice   !  through shields\n"
    "▲ you act before it   ▼ it acts before you   ✓ answered, or wanted\n"
    "stop, kill  the chances that this plan stops its intent, and ends it\n"
    "◈ shields   ✗ systems out   ◎ your lock   ~40 average damage\n"
    "-7 hull lost last round   ◆◆◇ a boss's sections   ★ your goal\n"
    "░░░ a card face down, or a ship in hiding   ? a guess\n"
    "* a mark on a card   ! a bad card   ^ a card from the sleeve\n"
    "ROUND 2/5+  the ships may part after round 5, or any later one\n\n"
    "Under the table is what your talents and marks add to the plan; a ? there is one that waits on the "
    "dice. An item acts at once, and leaves you planning.\n\n"
    "Deal and Lose are the hull that each side loses on average; death is your ship destroyed or taken. "
    "With the mouse, click a place and then a card. Click the place again to work it or clear it, and an "
    "enemy to target it."
)

HAND = (
    "You are on the left. Each ship's nose is on the line of its card's range.\n"
    "▲ you have advantage over it   ▼ it has advantage over you\n"
    "◄─3.5─ it has a shot at you, and the damage to expect\n"
    "20› speed   ░░░ a card face down   ◈ what its shields stop\n"
    "✚ wounds   ✗ systems out   ◎ you have a lock   !◎ it has one\n"
    "» its lead in running away   → the ship that it is after   ★ your goal\n"
    "↑ a talent makes its card count so many ranks higher   Jkr a joker\n"
    "* a mark on a card, which works in the round that the card is played\n\n"
    "AC is what a shot must roll to hit. Shaken: a hit weighs on your next Piloting check. Aim spoilt or "
    "distracted: your shots are worse this round. Round 1 of 5+ means that from round 5 on, the ships may "
    "part after each round."
)

WEAPONS = (
    "The grid is your chassis, with each part as wide as the slots that it takes. Below it is each weapon's "
    "shot: who fires, at whom, the chances to hit and to kill, and the damage to expect, misses "
    "counted.\n\n"
    "In your turn, ● marks what the crew will do if you give the orders. To act by hand, move to a line, "
    "change its target and gunner, and carry it out. Each of the crew acts once and each weapon fires "
    "once.\n\n"
    "A turret can fire without advantage, at a penalty. A fixed weapon cannot, but hits harder."
)

STATION_WEAPONS = (
    "The grid is your chassis, with each part as wide as the slots that it takes. Below it is each weapon, "
    "with the card that it wants.\n\n"
    "In a fight, ● marks a gun that the plan on the table fires, with its card and that card's worth, its "
    "target, and its chance and dice. A change made here is made on the table too.\n\n"
    "A turret can fire at a ship that acts before it, at a penalty. A fixed weapon cannot, but hits harder."
)

DAMAGE = (
    "Each system is marked on the ship by its number in the list. Every quarter of the hull that is lost is "
    "a wound, which weighs on every check aboard and usually breaks something.\n\n"
    "An offline system comes back by a repair, or by itself after the fight. A damaged one needs a repair, "
    "which is harder; the crew try once a day in travel. A ruined one must be replaced at a port. What an "
    "EMP has disabled cannot be repaired, and comes back in time.\n\n"
    "In a fight, a repair takes one of the crew's hands. Other ships are shown as far as you know them: a "
    "scan shows their weapons."
)
