title: El gran misterio de la casa
cards:
  captain-fox: {name: Capitán Zorro, phrase: el capitán Zorro}
  doctor-owl: {name: Doctor Búho, phrase: el doctor Búho}
  madam-cat: {name: Doña Gata, phrase: doña Gata}
  agent-frog: {name: Agente Rana, phrase: la agente Rana}
  chef-panda: {name: Chef Panda, phrase: el chef Panda}
  baron-lion: {name: Barón León, phrase: el barón León}
  umbrella: {name: Paraguas, phrase: con el paraguas}
  trumpet: {name: Trompeta, phrase: con la trompeta}
  banana: {name: Plátano, phrase: con el plátano}
  broom: {name: Escoba, phrase: con la escoba}
  teddy-bear: {name: Osito de peluche, phrase: con el osito de peluche}
  frying-pan: {name: Sartén, phrase: con la sartén}
  kitchen: {name: Cocina, phrase: en la cocina}
  living-room: {name: Salón, phrase: en el salón}
  garden: {name: Jardín, phrase: en el jardín}
  bathroom: {name: Baño, phrase: en el baño}
  bedroom: {name: Dormitorio, phrase: en el dormitorio}
  library: {name: Biblioteca, phrase: en la biblioteca}
  garage: {name: Garaje, phrase: en el garaje}
  attic: {name: Desván, phrase: en el desván}
  pool: {name: Piscina, phrase: en la piscina}
