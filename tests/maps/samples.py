"""Sector files that are written for the tests. No line of them is from a published map."""

from game.content.star_maps.sector_file import read_sector_file
from game.rules.dice import Stream
from game.rules.travel.hexes import every_hex

TABS = """# Name: Sample
Name\tPBG\tHex\tRemarks\tUWP\tZone
Anvil\t503\t0101\tAg Ni\tA564500-B\t
Café Noir\t010\t0204\tAs\tC200410-9\tA
0042\t002\t1210\tBa\tX7A0000-0\tR
\t???\t1507\t\t???????-?\t
Anvil\t10A\t3240\tDe\tB000777-8\t-
"""
COLUMNS = """# Name: Sample
Hex  Name       UWP       Remarks B Z PBG A
---- ---------- --------- ------- - - --- --
0101 Anvil      A564500-B Ag Ni   A - 503 Na
0204 Café Noir  C200410-9 As      - A 010 Na
1210 0042       X7A0000-0 Ba      - R 002 Na
1507            ???????-?         - - ???
3240 Anvil      B000777-8 De      - - 10A Na
"""
LEGACY = """Sector: Sample
Drawn up in 1999, for a game.
 1-13: Name
$0101 0204 0 0 13

Anvil         0101 A564500-B  A                    503 Na G2 V
Café Noir     0204 C200410-9    As O:0101 404   A  010 Na
00421210 X7A0000-0    Ba                 R002Na
.             1507 ???????-?                       ??? --
Anvil         3240 B000777-8    De                 10A Na
"""


def saved(folder, text, name="sample.sec"):
    (path := folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def read(folder, text):
    return read_sector_file(saved(folder, text))


def invented(density=45, ports="AABBCCDEEX", size=(32, 40), giants="0123"):
    """Return a whole sector in tab-separated lines, in which each world is named after its hex."""
    dice = Stream.seeded("invented")
    lines = [
        f"{where}\tW{where}\t{dice.pick(ports)}564500-B\t{dice.pick('-------AAR')}\t10{dice.pick(giants)}"
        for where in every_hex(size)
        if dice.percent(density)
    ]
    return "\n".join(["# Name: Invented", "Hex\tName\tUWP\tZone\tPBG", *lines])
