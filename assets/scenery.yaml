# What the places between fights look like. Colours are roles of the palette.
#
# A globe is painted to any size and lit from the left. Its `colours` run in `bands` from pole to pole, or
# in `patches` from the deepest ground to the highest; one that `glows` is its own light.
# A system has one of each kind's looks, always the same one.
globes:
  gas giant:
    - {paint: bands, ring: heading, colours: [emp, gas, gas, card, gas, emp, gas, fire, gas, emp]}
    - {paint: bands, colours: [warn, card, fire, warn, card, card, fire, warn, card, warn]}
    - {paint: bands, ring: gas, colours: [shield, emp, shield, player, shield, shield, emp, shield]}
    - {paint: bands, ring: dim, colours: [fire, gas, heading, gas, gas, heading, fire, gas]}
  world:
    - {paint: patches, colours: [shield, shield, shield, shield, good, good, ally, card]}
    - {paint: patches, colours: [player, shield, shield, heading, heading, warn, card]}
    - {paint: patches, colours: [emp, shield, player, player, ally, ally, card]}
  moon:
    - {paint: patches, colours: [line, line, dim, dim, dim, text]}
    - {paint: patches, colours: [enemy, fire, fire, warn, warn, heading]}
    - {paint: patches, colours: [shield, player, text, text, card, card]}
  star:
    - {paint: glows, colours: [card, heading, warn, fire]}
    - {paint: glows, colours: [card, player, shield, shield]}
    - {paint: glows, colours: [heading, fire, enemy, bad]}

# A letter of a sprite is a pixel, half a cell high. `#` is paint. The largest that fits is drawn.
inks: {"+": text, "=": dim, "-": line, "_": faint, "o": accent, "!": bad}

sprites:
  station:
    - |
      ....!....
      #...=...#
      #.++o+=.#
      #-=====-#
      #..=o-..#
      ....-....
    - |
      ......!......
      ......=......
      ##...+++...##
      ##.++o+o==.##
      ##-=======-##
      ##..=o=o-..##
      ##...=--...##
      ......-......
    - |
      ...........!...........
      ...........=...........
      ###.......+++.......###
      ###......++o==......###
      -=-.......=-=.......-=-
      ###..+++++++++++==..###
      ###++++o+o+o+o+o===.###
      -=-=================-=-
      ###.===o=o=o=o=o---.###
      ###..====---------..###
      -=-.......=--.......-=-
      ###......+=o=-......###
      ###.......=--.......###
      ...........-...........
    - |
      .................!.................
      .................=.................
      ...............=.=.................
      ##.##..........=+++...........##.##
      ##.##..........++++=..........##.##
      ##.##.........++o+o==.........##.##
      --=--..........+===-..........--=--
      ##.##...........=-=...........##.##
      ##.##.....+++++++++++++==.....##.##
      ##.##..+++++++++++++++++====..##.##
      ..=...+++o+o+o++oo++o+o=o====...=..
      ..===============================..
      ..=...===o=o=o==oo==o=o-o----...=..
      ##.##..==========-----------..##.##
      ##.##.....=====----------.....##.##
      ##.##...........=--...........##.##
      --=--......o====+=--=====o....--=--
      ##.##..........+=o=-..........##.##
      ##.##..........+==--..........##.##
      ##.##...........=--...........##.##
      .................-.................
      .................!.................
  asteroids:
    - "-"
    - |
      #-
      -_
    - |
      .##.
      ##-_
      .-__
    - |
      ..###..
      .####-_
      ##_##-_
      ###--__
      .---__.
  debris:
    - "-"
    - |
      =.
      .-
    - |
      +==.
      ..=-
      ..!.
    - |
      ++==...
      .+o==-.
      ..=_=--
      ..-..!.

# Portraits. `#` is painted in one of `paints`; someone's name decides which, and which face.
paints: [player, ally, fire, gas, shield, heading]
faces:
  people:
    - |
      ....+++++==....
      ..+++++++====..
      .++---------==.
      .+-_oo_______-.
      #+-_o________-#
      #+-__________-#
      .+=-________--.
      .++==-----===-.
      ..+==========..
      ....-------....
      ..####=+=####..
      .######=######.
      ###o###=#######
      #######=#######
    - |
      ......###......
      ...+++###===...
      ..++++###====..
      .++++++=======.
      .+-----------=.
      =+_ooo_______=-
      =+___________=-
      .++==-___-===-.
      ..+===---===-..
      ...==-=-=-=-...
      ..=+#######=-..
      .==+#######=--.
      ===+##o####=---
      ===+#######=---
    - |
      .!.............
      .=..#######....
      .=.#########...
      .=###########..
      .=#+++++++++##.
      .=#+_o_+_o_=##.
      .=#+___+___=##.
      ..#+++===++=#..
      ..##++---+=##..
      ...##=====##...
      ..--+++++++--..
      .---#+++++#---.
      ----##+++##----
      ----###+###----
  robots:
    - |
      .......!.......
      .......=.......
      ..+++++++++==..
      ..+_________=..
      .=+_##___##_=-.
      .=+_##___##_=-.
      ..+_________=..
      ..++=-=-=-===..
      ..+==========..
      ......---......
      .+++++++++====.
      =-+_#_o_!_===--
      =.+++++++====.-
      =.===========.-
    - |
      ...............
      .....+++==.....
      ...+++++====...
      ..+++_____===..
      ..++__###__==..
      ..++__#+#__==..
      ..++__###__==..
      ..+++_____==-..
      ...+======--...
      ..=...---...-..
      .=..+++++==..-.
      .=.++o+o+===.-.
      .#.++++++===.#.
      ....====---....
