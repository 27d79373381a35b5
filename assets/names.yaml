# Names that generated sectors and hired crew draw on.
systems:
  [Abeyance, Acre, Addle, Almanac, Alms, Anselm, Anvil, Apron, Arbour, Awl, Ballast, Bandy, Bantam, Barley,
   Bellows, Bellwether, Bight, Bittern, Bobbin, Bodkin, Bramble, Brine, Burdock, Bushel, Caddis, Candlemas,
   Canticle, Capstan, Carrow, Caulk, Chaff, Chalk, Churn, Cinder, Cleat, Clemency, Cobble, Cold Comfort,
   Comfrey, Coppice, Corrie, Cotter, Crake, Croft, Culvert, Curlew, Damson, Dearth, Dibble, Dimity, Dovetail,
   Dowry, Dray, Drover, Dunnock, Eddy, Eft, Elbow, Ember, Fallow, Farthing, Fathom, Fennel, Ferrule, Fettle,
   Firkin, Flax, Flint, Forfeit, Furlong, Gable, Gantry, Garner, Gimlet, Glebe, Gorse, Grist, Groat, Halfway,
   Halyard, Harrow, Hasp, Hazel, Hearsay, Heddle, Hinge, Hob, Hurdle, Ingle, Inkling, Isinglass, Jackdaw,
   Jetsam, Juniper, Kedge, Keel, Kiln, Kindling, Knoll, Ladle, Lammas, Lanyard, Larder, Last Orders, Latch,
   Leeway, Linnet, Lintel, Loam, Lull, Madder, Mallow, Mangle, Marl, Meagre, Medlar, Mildew, Millrace, Mizzen,
   Mote, Nettle, New Leaf, Noon, Nutmeg, Oakum, Offcut, Osier, Oxbow, Paddock, Parsnip, Patience, Peck,
   Pewter, Pinion, Pippin, Pittance, Plover, Plumb, Quern, Quill, Quince, Rafter, Ratchet, Reckon, Remnant,
   Rennet, Rill, Rook, Rue, Rushlight, Sallow, Samphire, Scant, Scythe, Second Try, Sedge, Sexton, Shale,
   Shilling, Sluice, Sorrel, Spindle, Stile, Stint, Stook, Swale, Tallow, Tansy, Tare, Teasel, Thimble,
   Thrift, Tinder, Tithe, Trestle, Trivet, Tuppence, Turnip, Umber, Upshot, Vellum, Verge, Vetch, Wattle,
   Weir, Whetstone, Wicket, Widdershin, Winnow, Withy, Yarrow, Yoke, Yonder]
people:
  [Abara, Achterberg, Adeyemi, Banerjee, Bekele, Brandt, Calloway, Castellan, Chaudhry, Dacosta, Delacroix, Dunmore,
   Eze, Farrokh, Fenwick, Galvan, Gundersen, Haddad, Halloran, Ibarra, Ishikawa, Jalloh, Kaplan, Kealoha, Kowal,
   Lindqvist, Lungu, Mahlangu, Marchetti, Nakamura, Ngata, Novak, Obuya, Ortega, Pell, Petrosyan, Quispe, Rahimi,
   Rourke, Sandoval, Seong, Sokolov, Tamura, Tembo, Thackeray, Uddin, Varga, Vuong, Whitlock, Xu, Yilmaz, Zamora]
robots:
  [Abacus, Bracket, Ditto, Docket, Errata, Footnote, Gasket, Ibid, Kettle, Proviso, Rivet, Spare Two, Stet, Tally]
