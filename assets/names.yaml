# Names that generated sectors and hired crew draw on.
systems:
  [Abeyance, Addle, Almanac, Alms, Anselm, Apron, Ballast, Bandy, Barley, Bellwether, Bittern, Bodkin, Bramble,
   Brine, Burdock, Candlemas, Canticle, Capstan, Carrow, Chaff, Cinder, Clemency, Cobble, Cold Comfort, Corrie,
   Cotter, Crake, Culvert, Damson, Dearth, Dimity, Dovetail, Dowry, Dunnock, Eft, Elbow, Ember, Fallow, Farthing,
   Fathom, Fennel, Ferrule, Firkin, Flint, Furlong, Gantry, Gimlet, Glebe, Grist, Groat, Halfway, Halyard, Harrow,
   Hasp, Hearsay, Hob, Inkling, Isinglass, Jetsam, Juniper, Keel, Kiln, Kindling, Lammas, Lanyard, Larder,
   Last Orders, Latch, Leeway, Linnet, Lull, Madder, Mangle, Marl, Meagre, Medlar, Mildew, Mote, Nettle, New Leaf,
   Noon, Oakum, Offcut, Osier, Parsnip, Patience, Pewter, Pinion, Pittance, Plumb, Quern, Quill, Quince, Rafter,
   Remnant, Rill, Rook, Rue, Sallow, Samphire, Scant, Second Try, Sexton, Shale, Sorrel, Spindle, Stint, Tallow,
   Tansy, Tare, Teasel, Thimble, Thrift, Tinder, Trivet, Tuppence, Umber, Upshot, Vellum, Verge, Vetch, Wicket,
   Widdershin, Winnow, Withy, Yarrow, Yonder]
people:
  [Abara, Achterberg, Adeyemi, Banerjee, Bekele, Brandt, Calloway, Castellan, Chaudhry, Dacosta, Delacroix, Dunmore,
   Eze, Farrokh, Fenwick, Galvan, Gundersen, Haddad, Halloran, Ibarra, Ishikawa, Jalloh, Kaplan, Kealoha, Kowal,
   Lindqvist, Lungu, Mahlangu, Marchetti, Nakamura, Ngata, Novak, Obuya, Ortega, Pell, Petrosyan, Quispe, Rahimi,
   Rourke, Sandoval, Seong, Sokolov, Tamura, Tembo, Thackeray, Uddin, Varga, Vuong, Whitlock, Xu, Yilmaz, Zamora]
robots:
  [Abacus, Bracket, Ditto, Docket, Errata, Footnote, Gasket, Ibid, Kettle, Proviso, Rivet, Spare Two, Stet, Tally]
