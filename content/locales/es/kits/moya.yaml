title: Conejos a bordo de Moya
tagline: Una nave viva. Dos conejos enormes. Nadie ha visto nada.
story: |
  Moya es una nave viva, y esta mañana tiene cosquillas. Algo anda dando saltos entre sus costillas. Hay pelusa en los conductos del aire, los cables están mordisqueados y el desayuno ha desaparecido, con tazones y todo.

  Las huellas no dejan lugar a dudas: a bordo se esconden dos conejos de casi dos metros. Y los conejos no cruzan el espacio por casualidad. Alguien abrió una escotilla y los atrajo con un arma irresistible, un cebo que ningún conejo podría rechazar.

  Toda la tripulación pone cara de inocente. Registrad la nave, interrogad a vuestros amigos y descubrid quién lo hizo, con qué cebo y dónde se esconden los conejos. ¡Daos prisa, antes de que sean más!
credit: Juego no oficial hecho por aficionados a Farscape. Prohibida su venta.
words: {weapon: Arma irresistible, weapons: Armas irresistibles, suggestion: "Sospecho que {suspect} atrajo a los conejos {weapon} y los escondió {room}."}
cards:
  crichton: {name: Crichton, blurb: Un zorro con un plan. Nunca es un buen plan.}
  aeryn: {name: Aeryn, blurb: "Tiene vista de halcón, pero no vio nada de nada."}
  dargo: {name: D'Argo, blurb: Embiste como un toro. Se derrite ante un peluche.}
  zhaan: {name: Zhaan, blurb: Serena como un cisne. Demasiado serena.}
  chiana: {name: Chiana, blurb: "Sigilosa como una gata. No roba: toma prestado."}
  traltixx: {name: Traltixx, blurb: "Le atrae todo lo que brilla, pero tiene pocas luces."}
  rygel: {name: Rygel, blurb: Presume como un pavo real y come como diez.}
  scorpius: {name: Scorpius, blurb: Todas sus historias llevan aguijón.}
  jool: {name: Jool, blurb: "Con ella, todo secreto es un secreto a voces."}
  pool: {name: Piscina, phrase: con la piscina, blurb: ¿Quién se resiste a un buen salto?}
  doll: {name: Muñeca, phrase: con la muñeca, blurb: Lo vio todo y no hace más que sonreír.}
  crackers: {name: Galletas saladas, phrase: con las galletas saladas, blurb: Un rastro de migas de tres años luz.}
  robot: {name: Robot de cuerda, phrase: con el robot de cuerda, blurb: Dale cuerda y hará amigos.}
  chocolate: {name: Chocolate, phrase: con el chocolate, blurb: La mejor razón para visitar la Tierra.}
  television: {name: Televisor, phrase: con el televisor, blurb: Las orejas ya las traía puestas.}
  guitar: {name: Guitarra, phrase: con la guitarra, blurb: Sus canciones entran por las orejas.}
  carrot: {name: Zanahoria espacial, phrase: con la zanahoria espacial, blurb: El truco más viejo de la galaxia.}
  terrace: {name: Terraza, phrase: en la terraza, blurb: "Mil millones de estrellas... y pelos en la tumbona."}
  command: {name: Puente de mando, phrase: en el puente de mando, blurb: ¿Quién ha puesto rumbo a la nebulosa Lechuga?}
  pilots-den: {name: Guarida de Piloto, phrase: en la guarida de Piloto, blurb: "¡Cuántas palancas, y todas roídas!"}
  galley: {name: Cocina, phrase: en la cocina, blurb: Ya no queda ensalada en el menú. Ni menú.}
  cargo-bay: {name: Bodega, phrase: en la bodega, blurb: Esa caja acaba de estornudar.}
  hangar: {name: Hangar, phrase: en el hangar, blurb: Para viajes largos y saltos cortos.}
  apothecary: {name: Botica, phrase: en la botica, blurb: Se buscan conejillos de Indias.}
  cells: {name: Celdas, phrase: en las celdas, blurb: "Para algunos, una conejera de lujo."}
  starburst-chamber: {name: Cámara de salto estelar, phrase: en la cámara de salto estelar, blurb: Aquí empiezan los saltos de verdad.}
