"""What the screens of a fight say when the player asks for help."""

CHOOSE = "A talent or a part asks for one of the cards that you hold. The fight then goes on."

QUESTIONS = {
    "speed": (
        "Set your speed for the round. Being faster than every enemy helps the Piloting check that comes "
        "next: a success lets you choose your card, and each raise draws another. A full run costs the "
        "pilot's slot action, and lets you try to outrun. With a drive and fuel you may jump instead, but "
        "every round of climbing makes that safer."
    ),
    "sleeve": (
        "Keep one of the cards that you did not play. It can be played in a later round of this fight, and "
        "has a ^ in your hand."
    ),
    "emp": "Your pulse has hit. Pick the system that it knocks out; that cannot be repaired while it lasts.",
    "choose": CHOOSE,
}
"""For each prompt of a one-card fight that is no plan."""

TABLE = (
    "Split your hand between the helm and the stations. A digit lays that card at the cursor. Enter fills in "
    "a plain plan round what you have laid, and Enter on a finished plan commits it. Nothing is rolled "
    "before that, and anything can be taken back.\n\n"
    "The helm's card sets your turn and range. Each station takes one of the crew's hands. It works without "
    "a card and better with one, and gives more for the card that its empty slot shows. A pair, three in a "
    "row (a run) or three of a suit (a flush) among the laid cards pays a bonus, which the deck's page "
    "gives. The sleeve keeps a card for later.\n\n"
    "Each enemy keeps to the intent of its card. “Stop it” lists the answers: a low helm card, "
    "so much damage, or a jam from the sensors. If your hand has none, “blunt it” lists the stations "
    "that lessen the shot. Killing a ship before it acts stops anything.\n\n"
    "◄ 55% 3d8  its chance to hit, and its dice   !  through shields\n"
    "▲ you act before it   ▼ it acts before you   ✓ answered, or wanted\n"
    "stop, kill  the chances that this plan stops its intent, and ends it\n"
    "take, break  those of a capture, and of ending a boss's section\n"
    "◈ shields   ✗ systems out   ◎ your lock   ~40 average damage\n"
    "-7 hull lost last round   ◆◆◇ a boss's sections   ★ your goal\n"
    "░░░ a card face down, or a ship in hiding   ? a guess\n"
    "* a mark on a card   ! a bad card   ^ a card from the sleeve\n"
    "Hot… and further marks   10♠[1,3] cards 1 and 3 of your hand\n"
    "ROUND 2/5+  the ships may part after round 5, or any later one\n\n"
    "Under the table is what your talents and marks add to the plan; a ? there is one that waits on the "
    "dice. An item acts at once, and leaves you planning.\n\n"
    "Deal and Lose are the hull that each side loses on average; death is your ship destroyed or taken. "
    "Beneath them is the most that you can lose and, in red, what takes hull whatever the dice. "
    "A wound is each quarter of the hull lost: it may break a system and, in a run, leave a bad card. "
    "With the mouse, click a place and then a card. Click the place again to work it or clear it, and an "
    "enemy to target it."
)

TURN = (
    "Play one card. The highest acts first, and has advantage over every ship with a lower one. Its rank "
    "also sets your range, and a club brings trouble. The table holds a whole turn for the card at the helm: "
    "the pilot's move, and a slot action for each of the crew. Change what you like; Enter commits it.\n\n"
    "Without advantage a fixed gun cannot fire, and a turret only returns fire. A maneuver that wins "
    "gives advantage over one ship; one that fails spoils your aim. The shots shown are those if it wins.\n\n"
    "Repairs and scans are made first, and then the guns fire from left to right. The round stops to ask "
    "again if it spoils the plan or opens a new choice. To see each result before you go on, take one step "
    "at a time.\n\n"
    "◄ 55% 3d8  its chance to hit you, and its dice   ? a guess at its guns\n"
    "▲ you act before it   ▼ it acts before you   ░░░ face down, or hiding\n"
    "◈ shields   ✗ systems out   » its lead in running   ★ your goal\n"
    "-7 hull just lost   evades  it won a maneuver, and is harder to hit\n"
    "ROUND 2/5+  the ships may part after round 5, or any later one\n\n"
    "Deal and Lose are the hull that each side loses on average, if every enemy goes for you. With the "
    "mouse, click a card to lay it, a place twice to work it or stand it down, and an enemy to target it."
)

WEAPONS = (
    "The grid is your chassis, with each part as wide as the slots that it takes. Below it is each weapon. "
    "In a fight, they are given their targets on the table.\n\n"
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
