title: Conejos a bordo de Moya
tagline: Una nave viva. Dos conejos enormes. Nadie ha visto nada.
story: |
  Moya es una nave viva, y esta mañana tiene cosquillas. Algo anda dando saltos entre sus costillas. Hay pelusa en los conductos del aire, los cables están mordisqueados y el desayuno ha desaparecido, con tazones y todo.

  Las huellas no dejan lugar a dudas: a bordo se esconden dos conejos de casi dos metros. Y los conejos no cruzan el espacio por casualidad. Alguien abrió una escotilla y los atrajo con un arma irresistible, un cebo que ningún conejo podría rechazar.

  Toda la tripulación pone cara de inocente. Registrad la nave, interrogad a vuestros amigos y descubrid quién lo hizo, con qué cebo y dónde se esconden los conejos. ¡Daos prisa, antes de que sean más!
missing: el desayuno de la tripulación
ending: "Los conejos aparecen dormidos encima del desayuno. Moya se ha aficionado a las cosquillas, así que pueden quedarse. Ya son cinco."
credit: Juego no oficial hecho por aficionados a Farscape. Prohibida su venta.
words: {weapon: Arma irresistible, weapons: Armas irresistibles, suggestion: "Sospecho que {suspect} atrajo a los conejos {weapon} y los escondió {room}."}
cards:
  crichton:
    name: Crichton
    blurb: Un zorro con un plan. Nunca es un buen plan.
    traits: [sabe pilotar, habla en sueños]
    alibi: Le estaba explicando el béisbol a un robot.
    secret: No sé para qué sirve la mayoría de los botones.
    costume: Cazadora de piloto y cara de no entender nada.
    power: Plan B
  aeryn:
    name: Aeryn
    blurb: "Tiene vista de halcón, pero no vio nada de nada."
    traits: [sabe pilotar, madruga]
    alibi: Estaba haciendo flexiones. Iba por novecientas.
    secret: Le he puesto un mote cariñoso a mi nave.
    costume: "Todo de negro, con botas relucientes."
    power: Reflejos de combate
  dargo:
    name: D'Argo
    blurb: Embiste como un toro. Se derrite ante un peluche.
    traits: [sabe pilotar, estornuda con la pelusa]
    alibi: Contaba hasta diez para calmarme. Me llevó toda la mañana.
    secret: Hago punto. Es un arte de guerreros.
    costume: Una túnica roja y una barba de lana trenzada.
    power: Embestida
  zhaan:
    name: Zhaan
    blurb: Serena como un cisne. Demasiado serena.
    traits: [tararea, madruga]
    alibi: Estaba meditando. Alguien me colgó un abrigo encima.
    secret: "Cuando medito, casi siempre estoy dormida."
    costume: "Azul vaporoso, y nada de movimientos bruscos."
    power: Meditación profunda
  chiana:
    name: Chiana
    blurb: "Sigilosa como una gata. No roba: toma prestado."
    traits: [picotea de noche, trasnocha]
    alibi: Estaba devolviendo cosas prestadas. Había cola.
    secret: Una vez pagué una cosa.
    costume: "Todo de gris, con la bufanda de otra persona."
    power: Solo es un préstamo
  traltixx:
    name: Traltixx
    blurb: "Le atrae todo lo que brilla, pero tiene pocas luces."
    traits: [trasnocha, tararea]
    alibi: Estaba admirando una lámpara. Una lámpara maravillosa.
    secret: Mi gran invento es una linterna.
    costume: Gafas oscuras y una guirnalda de luces.
    power: Todo oídos
  rygel:
    name: Rygel
    blurb: Presume como un pavo real y come como diez.
    traits: [picotea de noche, habla en sueños]
    alibi: "Recitaba mis títulos, y nadie podía marcharse."
    secret: En el fondo os tengo cariño.
    costume: Un manto morado y un cojín como trono.
    power: Tributo real
  scorpius:
    name: Scorpius
    blurb: Todas sus historias llevan aguijón.
    traits: [trasnocha, estornuda con la pelusa]
    alibi: Estaba tramando algo completamente distinto.
    secret: Colecciono flores secas.
    costume: Una capucha negra y modales exquisitos.
    power: Toma asiento
  jool:
    name: Jool
    blurb: "Con ella, todo secreto es un secreto a voces."
    traits: [estornuda con la pelusa, picotea de noche]
    alibi: Le estaba gritando a una araña. Me oísteis todos.
    secret: Una vez quedé segunda en un examen.
    costume: "Rizos naranjas, y tapones para los demás."
    power: ¡No he terminado!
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
