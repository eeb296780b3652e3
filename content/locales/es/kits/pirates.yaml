title: ¿Quién se llevó el tesoro?
tagline: Seis piratas, y ninguno es de fiar.
story: |
  Siete años llevaba la tripulación del Arenque Salado buscando la Piña de Oro. Anoche por fin la desenterraron, le cantaron once canciones y la metieron en un cofre. Alguien la ha cambiado por un nabo.

  No ha llegado ningún bote, ni se ha ido ninguno. El loro lo vio todo, pero solo sabe decir «Galleta».

  ¿Quién se llevó la Piña de Oro? ¿Con qué? ¿Y dónde la escondió? Hay que averiguarlo antes de que suba la marea, o habrá sopa de nabo hasta llegar a puerto.
missing: la Piña de Oro
ending: La Piña de Oro ha vuelto al cofre. ¡Izad las velas, y el nabo, a los tiburones!
credit: Juego casero no oficial. Prohibida su venta.
cards:
  captain-coral:
    name: Capitana Coral
    blurb: Nunca se pierde. Son las islas, que se mueven.
    alibi: Estaba ensayando mi mirada feroz en una cuchara.
    secret: Todavía confundo babor y estribor.
    costume: Un gran sombrero y una casaca roja
    traits: [siempre sin botas, silba en las tormentas]
    power: ¡Habla o al agua!
  barnacle-bill:
    name: Paco Percebe
    blurb: Se le oye a tres islas. Cuando susurra.
    alibi: Estaba deshaciendo un nudo que hice el martes.
    secret: Le tejo gorros al loro.
    costume: Una camiseta de rayas y un silbato
    traits: [con miedo a los cangrejos, en pie antes del alba]
    power: "¡Eh, vosotros!"
  long-tom-ladle:
    name: Ramón Cucharón
    blurb: Sabe cuarenta recetas. Todas son potaje.
    alibi: Estaba cosiendo mi delantal. Que lo diga él.
    secret: Jamás pruebo mi potaje.
    costume: Un delantal y un cucharón
    traits: [silba en las tormentas, as de los nudos]
    power: "¿Más potaje?"
  meg-northstar:
    name: Marina Rumbo
    blurb: Marca todo con una equis, por si acaso.
    alibi: Estaba contando estrellas y perdí la cuenta.
    secret: Una isla de mi mapa es una mancha de café.
    costume: Un chaleco y un mapa enrollado
    traits: [en pie antes del alba, siempre tarareando]
    power: Una X en el mapa
  bonnie-boom:
    name: Lola Pólvora
    blurb: Da los buenos días a cañonazos.
    alibi: Dormía con un calcetín en cada oreja.
    secret: Guardo caramelos en el cañón.
    costume: Un pañuelo y un poco de hollín
    traits: [as de los nudos, siempre sin botas]
    power: Mujer bala
  little-pip:
    name: Pepe Sardina
    blurb: Lo oye todo. Piensa ser capitán el viernes.
    alibi: Le enseñaba a saludar a una gaviota.
    secret: De noche me pruebo el sombrero de la capitana.
    costume: Pantalones remangados y una fregona
    traits: [siempre tarareando, con miedo a los cangrejos]
    power: Yo solo friego
  cutlass: {name: Sable, phrase: con el sable, blurb: Se usa sobre todo para untar mantequilla.}
  hook: {name: Garfio, phrase: con el garfio, blurb: Lo abre todo. Sobre todo los globos.}
  cannonball: {name: Bala de cañón, phrase: con la bala de cañón, blurb: Sale rodando cuando más falta hace.}
  spyglass: {name: Catalejo, phrase: con el catalejo, blurb: Acerca mucho los asuntos ajenos.}
  anchor: {name: Ancla, phrase: con el ancla, blurb: Difícil de esconder bajo el sombrero.}
  treasure-map: {name: Mapa del tesoro, phrase: con el mapa del tesoro, blurb: Funciona mejor del derecho.}
  captains-cabin: {name: Camarote del capitán, phrase: en el camarote del capitán, blurb: "Llama, saluda y límpiate las botas."}
  galley: {name: Cocina, phrase: en la cocina, blurb: El potaje de hoy es el de ayer.}
  crows-nest: {name: Cofa, phrase: en la cofa, blurb: "Vistas al mar, sin ascensor."}
  gun-deck: {name: Cubierta de cañones, phrase: en la cubierta de cañones, blurb: "¿Cómo? ¡Más alto!"}
  hold: {name: Bodega, phrase: en la bodega, blurb: Las ratas se quejan del queso.}
  plank: {name: Plancha, phrase: en la plancha, blurb: "Paseo corto, chapuzón largo."}
  desert-island: {name: Isla desierta, phrase: en la isla desierta, blurb: "Población: un cangrejo."}
  skull-rock: {name: Roca de la calavera, phrase: en la roca de la calavera, blurb: Es más simpática de lo que parece.}
  treasure-cave: {name: Cueva del tesoro, phrase: en la cueva del tesoro, blurb: Alto secreto. Siga las flechas.}
