# Las pistas de un enigma y su solución razonada. El archivo inglés explica cada clave.
# Ni «a» ni «de» ante {who}, {other} o un objeto: habría que contraer. Ningún adjetivo concuerda con ellos.
mention:
  suspect:
    phrase: ['.+ -> \g<0>']
    name:
      - 'E(l .+) -> e\1'
      - 'L(a .+) -> l\1'
      - 'U(na? .+) -> u\1'
      - 'M(i .+) -> m\1'
      - 'N(uestr[oa] .+) -> n\1'
      - 'D((?:on|oña) .+) -> d\1'
      - '(?P<lower>Pap[ái]|Mam[ái]) -> \g<lower>'
      - '(?P<lower>(?:Abuel|Abuelit|Yay|Tí|Prim|Herman|Señorit|Maestr|Cociner|Jardiner|Vecin|Enfermer|Secretari|Alumn|Niñ|Chic|Médic|Bibliotecari|Carter|Fontaner|Camarer|Señor|Doctor|Profesor|Director|Inspector|Entrenador|Monitor|Tutor|Capitan|Jef)a)\b(.*) -> la \g<lower>\2'
      - '(?P<lower>(?:Abuel|Abuelit|Yay|Tí|Prim|Herman|Señorit|Maestr|Cociner|Jardiner|Vecin|Enfermer|Secretari|Alumn|Niñ|Chic|Médic|Bibliotecari|Carter|Fontaner|Camarer|Mayordom)o|Señor|Doctor|Profesor|Director|Inspector|Entrenador|Monitor|Tutor|Capitán|Coronel|Jefe)\b(.*) -> el \g<lower>\2'
      - '(?:Srt?|Dr)a\b.* -> la \g<0>'
      - '(?:Sr|Dr)\b.* -> el \g<0>'
      # Los verbos de las pistas van en singular.
      - '(?:L[oa]s|Mis) .+ -> el personaje «\g<0>»'
      # Piden artículo, pero valen para una mujer y para un hombre.
      - '(?:Conserje|Profe|Estudiante|Chef|Detective|Policía|Dentista|Periodista|Recepcionista|Canguro)(?: de .+)? -> el personaje «\g<0>»'
    label: "{name}"
  weapon:
    phrase: ['(?:con|usando) (.+) -> \1', '(?:el|la|los|las|una?|unos|unas) .+ -> \g<0>']
    name:
      - '[Ee](l .+) -> e\1'
      - '[Ll]((?:a|os|as) .+) -> l\1'
      - '[Uu](n(?:a|os|as)? .+) -> u\1'
      - '[Mm](is? .+) -> m\1'
      - '(?P<noun>.+?)( del? .+) -> \2'
      - '(?P<lower>Mando|Móvil|Celular|Control|Cuchillo|Tenedor|Cepillo|Jamón|Chorizo|Queso|Balón|Peluche|Ordenador|Rodillo|Reloj|Veneno|Zapato|Sombrero|Plátano|Bastón|Libro|Hacha|Abanico|Anillo|Bolso|Martillo|Destornillador|Mortero|Cucharón|Plato|Vaso|Jarrón|Cuadro|Espejo|Collar|Pañuelo|Guante|Gorro|Patinete|Teléfono|Mapa|Diccionario|Ramo|Pastel|Bocadillo|Tambor|Violín|Piano|Palo|Ladrillo|Cable|Juguete|Muñeco|Sofá|Botijo|Examen|Boli|Subrayador|Microscopio|Micrófono|Candado|Despertador|Paquete|Regalo|Abrigo|Diario)\b(.*) -> el \g<lower>\2'
      - '(?P<lower>Olla|Cacerola|Cazuela|Paellera|Cuchara|Botella|Taza|Tarta|Llave|Lupa|Espada|Pistola|Raqueta|Pelota|Bici|Bicicleta|Chancla|Goma|Flauta|Trompeta|Tele|Consola|Maleta|Bufanda|Vela|Paella|Tortilla|Jarra|Copa|Caja|Bolsa|Gorra|Corbata|Camiseta|Cámara|Tableta|Radio|Pandereta|Piedra|Sierra|Navaja|Daga|Varita|Carpeta|Agenda|Revista|Manzana|Pizza|Pipa|Peluca|Papelera|Campana|Brújula|Cadena|Chaqueta|Chincheta|Cartulina|Plastilina|Fotocopiadora)\b(.*) -> la \g<lower>\2'
      - '(?P<lower>Gafas|Llaves|Zapatillas|Pantuflas|Botas|Chanclas|Tijeras|Galletas|Cartas|Castañuelas|Pesas|Pinzas|Uvas|Tizas|Maracas|Flores)\b(.*) -> las \g<lower>\2'
      - '(?P<lower>Guantes|Patines|Zapatos|Calcetines|Auriculares|Cascos|Dados|Churros|Caramelos|Alicates|Deberes|Apuntes|Libros|Lápices|Rotuladores)\b(.*) -> los \g<lower>\2'
    label: el objeto «{name}»
  room:
    phrase: ['(?:en|junto|cerca|dentro|bajo|debajo|detrás|tras|delante|sobre|encima|frente|al lado|a bordo) .+ -> \g<0>']
    name:
      - '[Ee](l .+) -> en e\1'
      - '[Ll]((?:a|os|as) .+) -> en l\1'
      - '[Uu](na? .+) -> en u\1'
      - '[Mm](i .+) -> en m\1'
      - '(?P<noun>.+?)( del? .+) -> \2'
      - '(?P<lower>Cuarto|Dormitorio|Salón|Baño|Aseo|Recibidor|Despacho|Estudio|Comedor|Pasillo|Patio|Jardín|Garaje|Taller|Almacén|Ático|Aula|Rincón|Armario|Campo|Parque|Living|Gabinete|Mirador|Cenador|Corral|Portal|Rellano|Altillo|Palomar|Pajar|Quiosco|Teatro|Colegio|Hotel|Barco|Coche|Lago|Río|Pabellón|Polideportivo|Auditorio|Departamento|Supermercado|Hospital)\b(.*) -> en el \g<lower>\2'
      - '(?P<lower>Habitación|Sala|Salita|Recámara|Cocina|Oficina|Clase|Terraza|Azotea|Buhardilla|Bodega|Cochera|Alberca|Pileta|Casa|Caseta|Cabaña|Guarida|Pista|Cancha|Plaza|Torre|Secretaría|Alcoba|Lavandería|Capilla|Cripta|Cueva|Mazmorra|Galería|Huerta|Granja|Cuadra|Calle|Estación|Panadería|Conserjería|Dirección|Jefatura|Sacristía|Portería|Cantina|Farmacia)\b(.*) -> en la \g<lower>\2'
      - '(?P<lower>Vestuarios|Aseos|Baños|Servicios|Lavabos|Pasillos|Jardines|Establos|Columpios|Dormitorios)\b(.*) -> en los \g<lower>\2'
      - '(?P<lower>Escaleras|Duchas|Gradas|Pistas|Taquillas|Cocinas|Oficinas|Cuadras|Mazmorras|Celdas)\b(.*) -> en las \g<lower>\2'
    label: en «{name}»
  motive: {label: "«{name}»"}
  own: {label: "«{name}»"}
  namesake: "{card} ({kind})"
person:
  weapon: ["la persona que tenía {x}", "la persona que llevaba {x}"]
  room: ["la persona que estaba {x}", "la persona que se encontraba {x}"]
  motive: ["la persona cuyo motivo era {x}", "la persona que tenía como motivo {x}"]
  own: ["la persona relacionada con {x}"]

is:
  weapon: ["{who} tenía {x}.", "Una cosa es segura: {who} tenía {x}.", "No hay duda de que {who} tenía {x}."]
  room: ["{who} estaba {x}.", "{who} se quedó todo el rato {x}.", "Las pisadas lo demuestran: {who} estaba {x}."]
  motive: ["{who} tenía como motivo {x}.", "Un diario lo demuestra: {who} tenía como motivo {x}."]
  own: ["{who} tenía relación con {x}.", "Para {who}, la respuesta a «{question}» era {x}."]
not:
  weapon: ["{who} no tenía {x}.", "{who} nunca tocó {x}.", "Está claro que {who} no tenía {x}."]
  room: ["{who} no estaba {x}.", "{who} nunca puso un pie {x}.", "Sabemos con certeza que {who} no estaba {x}."]
  motive: ["{who} no tenía como motivo {x}.", "Está claro que {who} no tenía como motivo {x}."]
  own: ["{who} no tenía relación con {x}.", "Para {who}, la respuesta a «{question}» no era {x}."]
either:
  weapon: ["{who} tenía o bien {x}, o bien {y}.", "{who} tenía una de estas dos cosas: {x} o {y}."]
  room: ["{who} estaba o bien {x}, o bien {y}.", "Una de dos: {who} estaba {x} o {y}."]
  motive: ["{who} tenía como motivo o bien {x}, o bien {y}.", "{who} tenía uno de estos dos motivos: {x} o {y}."]
  own: ["{who} tenía relación o bien con {x}, o bien con {y}.", "Para {who}, la respuesta a «{question}» era {x} o {y}."]
neither:
  weapon: ["{who} no tenía ni {x} ni {y}.", "{who} no tocó ni {x} ni {y}."]
  room: ["{who} no estaba ni {x} ni {y}.", "{who} no estaba {x}, y tampoco {y}."]
  motive: ["{who} no tenía como motivo ni {x} ni {y}."]
  own: ["{who} no tenía relación ni con {x} ni con {y}."]
either-suspect:
  weapon: ["Quien tenía {x} era o bien {who}, o bien {other}.", "Una de dos: quien tenía {x} era {who} o {other}."]
  room: ["Quien estaba {x} era o bien {who}, o bien {other}.", "Una de dos: quien estaba {x} era {who} o {other}."]
  motive: ["Quien tenía como motivo {x} era o bien {who}, o bien {other}."]
  own: ["Quien tenía relación con {x} era o bien {who}, o bien {other}."]
neither-suspect:
  weapon: ["Ni {who} ni {other} tenían {x}.", "{who} no tenía {x}, y {other} tampoco."]
  room: ["Ni {who} ni {other} estaban {x}.", "{who} no estaba {x}, y {other} tampoco."]
  motive: ["Ni {who} ni {other} tenían como motivo {x}."]
  own: ["Ni {who} ni {other} tenían relación con {x}."]
different: ["Estas son tres personas distintas: a)\u00a0{who}; b)\u00a0{other}; c)\u00a0{third}."]
next:
  - "{who} y {other} estaban en habitaciones vecinas."
  - "{who} y {other} podían oírse: sus habitaciones eran vecinas."
apart: ["{who} y {other} no estaban en habitaciones vecinas."]
one:
  - "Una de estas frases es verdadera y la otra es falsa: a)\u00a0{first}; b)\u00a0{second}."
  - "O bien {first}, o bien {second}, pero no las dos cosas."
some: ["Al menos una de estas frases es verdadera, y quizá las dos: a)\u00a0{first}; b)\u00a0{second}."]
reveal:
  weapon: ["Una huella dactilar lo aclara todo: quien lo hizo tenía {x}.", "Ha llegado el informe: lo hizo la persona que tenía {x}."]
  room: ["Unas pisadas lo aclaran todo: quien lo hizo estaba {x}.", "Ha llegado el informe: lo hizo la persona que estaba {x}."]
  motive: ["Una carta rota lo aclara todo: quien lo hizo tenía como motivo {x}."]
  own: ["Ha llegado el informe: lo hizo la persona relacionada con {x}."]

fact:
  weapon: {ticked: "{who} tenía {x}", crossed: "{who} no tenía {x}", neither: "{who} no tenía ni {x} ni {y}"}
  room: {ticked: "{who} estaba {x}", crossed: "{who} no estaba {x}", neither: "{who} no estaba ni {x} ni {y}"}
  motive: {ticked: "{who} tenía como motivo {x}", crossed: "{who} no tenía como motivo {x}", neither: "{who} no tenía como motivo ni {x} ni {y}"}
  own: {ticked: "{who} tenía relación con {x}", crossed: "{who} no tenía relación con {x}", neither: "{who} no tenía relación ni con {x} ni con {y}"}
ask:
  weapon: {suspect: "¿Quién tenía {x}?", card: "¿Qué tenía {who}?"}
  room: {suspect: "¿Quién estaba {x}?", card: "¿Dónde estaba {who}?"}
  motive: {suspect: "¿Quién tenía como motivo {x}?", card: "¿Qué motivo tenía {who}?"}
  own: {suspect: "¿Quién tenía relación con {x}?", card: "¿Con qué tenía relación {who}?"}
step:
  read: "La pista {clue} nos dice que {facts}."
  last: "{question} Se descartan {names}. Por tanto, {facts}."
  link: "{known}. Por tanto, {facts}."
  reread: "Vuelve a la pista {clue}, sabiendo que {known}. Ahora se deduce que {facts}."
  no_overlap: "{name} solo puede ir con {names}, y {other_name}, solo con {other_names} ({sources}). No tienen nada en común, así que {facts}."
  shared: "{name} y {other_name} solo pueden ir con {names} ({sources}), de modo que se reparten esas dos opciones. Por tanto, {facts}."
  suppose: "Supongamos que {fact}. Entonces {known}, lo que contradice la pista {clue}. Por tanto, {facts}."
  culprit: "Lee ahora la última pista: ya sabemos que {fact}. ¡Así que lo hizo {who}!"
cited: "{fact} ({sources})"
source: {clue: "pista\u00a0{number}", step: "paso\u00a0{number}"}
hint:
  one: "Si te atascas, vuelve a leer la pista {clues}. Te ayudará a responder a esta pregunta: {question}"
  other: "Si te atascas, combina las pistas {clues}. Te ayudarán a responder a esta pregunta: {question}"
