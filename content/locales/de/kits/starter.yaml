title: Das große Rätsel im Haus
cards:
  captain-fox: {name: Kapitän Fuchs}
  doctor-owl: {name: Doktor Eule}
  madam-cat: {name: Gräfin Katze}
  agent-frog: {name: Agent Frosch}
  chef-panda: {name: Chefkoch Panda}
  baron-lion: {name: Baron Löwe}
  umbrella: {name: Regenschirm, phrase: mit dem Regenschirm}
  trumpet: {name: Trompete, phrase: mit der Trompete}
  banana: {name: Banane, phrase: mit der Banane}
  broom: {name: Besen, phrase: mit dem Besen}
  teddy-bear: {name: Teddy, phrase: mit dem Teddy}
  frying-pan: {name: Bratpfanne, phrase: mit der Bratpfanne}
  kitchen: {name: Küche, phrase: in der Küche}
  living-room: {name: Wohnzimmer, phrase: im Wohnzimmer}
  garden: {name: Garten, phrase: im Garten}
  bathroom: {name: Badezimmer, phrase: im Badezimmer}
  bedroom: {name: Schlafzimmer, phrase: im Schlafzimmer}
  library: {name: Bibliothek, phrase: in der Bibliothek}
  garage: {name: Garage, phrase: in der Garage}
  attic: {name: Dachboden, phrase: auf dem Dachboden}
  pool: {name: Pool, phrase: am Pool}
