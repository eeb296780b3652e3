title: Accessoires
glue: Colle
envelope:
  holds: Ici se cache une carte de chaque sorte.
  make: "Enveloppe : repliez les languettes hachurées, puis collez le dos par-dessus."
die: "Dé : découpez, marquez tous les plis et collez les languettes à l'intérieur. Terminez par les faces 3 et 4."
reminder: À votre tour
box:
  facts: "{players} joueurs · {minutes} min"
  make: "Boîte : marquez les plis. Collez la languette hachurée sous le côté opposé, puis rentrez les rabats."
  join: "Boîte : marquez les plis. Collez la languette de chaque moitié sous le bord de l'autre, puis rentrez les rabats."
