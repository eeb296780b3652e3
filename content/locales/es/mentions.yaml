# Una carta dentro de una frase, con su artículo y su preposición. El archivo inglés explica las reglas.
suspect:
  phrase: ['.+ -> \g<0>']
  name:
    - 'E(l .+) -> e\1'
    - 'L(a .+) -> l\1'
    - 'U(na? .+) -> u\1'
    - 'M(i .+) -> m\1'
    - 'N(uestr[oa] .+) -> n\1'
    - 'D((?:on|oña) .+) -> d\1'
    - '(?P<lower>Pap[ái]|Mam[ái]) -> {lower}'
    - '(?P<lower>(?:Abuel|Abuelit|Yay|Tí|Prim|Herman|Señorit|Maestr|Cociner|Jardiner|Vecin|Enfermer|Secretari|Alumn|Niñ|Chic|Médic|Bibliotecari|Carter|Fontaner|Camarer|Señor|Doctor|Profesor|Director|Inspector|Entrenador|Monitor|Tutor|Capitan|Jef)a)\b(.*) -> la {lower}\2'
    - '(?P<lower>(?:Abuel|Abuelit|Yay|Tí|Prim|Herman|Señorit|Maestr|Cociner|Jardiner|Vecin|Enfermer|Secretari|Alumn|Niñ|Chic|Médic|Bibliotecari|Carter|Fontaner|Camarer|Mayordom)o|Señor|Doctor|Profesor|Director|Inspector|Entrenador|Monitor|Tutor|Capitán|Coronel|Jefe)\b(.*) -> el {lower}\2'
    - '(?:Srt?|Dr)a\b.* -> la \g<0>'
    - '(?:Sr|Dr)\b.* -> el \g<0>'
    # Los verbos de las pistas van en singular.
    - '(?:L[oa]s|Mis) .+ -> el personaje «\g<0>»'
    # Piden artículo, pero valen para una mujer y para un hombre.
    - '(?:Conserje|Profe|Estudiante|Chef|Detective|Policía|Dentista|Periodista|Recepcionista|Canguro)(?: de .+)? -> el personaje «\g<0>»'
  label: "{name}"
weapon:
  sample: "{who} tenía {x}."
  phrase: ['(?:con|usando) (.+) -> \1', '(?:el|la|los|las|una?|unos|unas) .+ -> \g<0>']
  name:
    - '[Ee](l .+) -> e\1'
    - '[Ll]((?:a|os|as) .+) -> l\1'
    - '[Uu](n(?:a|os|as)? .+) -> u\1'
    - '[Mm](is? .+) -> m\1'
    - '(?P<noun>.+?)( del? .+) -> \2'
    - '(?P<lower>Mando|Móvil|Celular|Control|Cuchillo|Tenedor|Cepillo|Jamón|Chorizo|Queso|Balón|Peluche|Ordenador|Rodillo|Reloj|Veneno|Zapato|Sombrero|Plátano|Bastón|Libro|Hacha|Abanico|Anillo|Bolso|Martillo|Destornillador|Mortero|Cucharón|Plato|Vaso|Jarrón|Cuadro|Espejo|Collar|Pañuelo|Guante|Gorro|Patinete|Teléfono|Mapa|Diccionario|Ramo|Pastel|Bocadillo|Tambor|Violín|Piano|Palo|Ladrillo|Cable|Juguete|Muñeco|Sofá|Botijo|Examen|Boli|Subrayador|Microscopio|Micrófono|Candado|Despertador|Paquete|Regalo|Abrigo|Diario)\b(.*) -> el {lower}\2'
    - '(?P<lower>Olla|Cacerola|Cazuela|Paellera|Cuchara|Botella|Taza|Tarta|Llave|Lupa|Espada|Pistola|Raqueta|Pelota|Bici|Bicicleta|Chancla|Goma|Flauta|Trompeta|Tele|Consola|Maleta|Bufanda|Vela|Paella|Tortilla|Jarra|Copa|Caja|Bolsa|Gorra|Corbata|Camiseta|Cámara|Tableta|Radio|Pandereta|Piedra|Sierra|Navaja|Daga|Varita|Carpeta|Agenda|Revista|Manzana|Pizza|Pipa|Peluca|Papelera|Campana|Brújula|Cadena|Chaqueta|Chincheta|Cartulina|Plastilina|Fotocopiadora)\b(.*) -> la {lower}\2'
    - '(?P<lower>Gafas|Llaves|Zapatillas|Pantuflas|Botas|Chanclas|Tijeras|Galletas|Cartas|Castañuelas|Pesas|Pinzas|Uvas|Tizas|Maracas|Flores)\b(.*) -> las {lower}\2'
    - '(?P<lower>Guantes|Patines|Zapatos|Calcetines|Auriculares|Cascos|Dados|Churros|Caramelos|Alicates|Deberes|Apuntes|Libros|Lápices|Rotuladores)\b(.*) -> los {lower}\2'
    - '(?P<lower>(?i:[ts]us?|nuestr[oa]s?|es[ae]|est[ae]|es[ao]s|est[ao]s|aquel|aquella|dos|tres|cuatro) .+) -> {lower}'
    - '(?P<one>.+) -> [el|la] {one}'
    - '(?P<many>.+) -> [los|las] {many}'
    - '(?P<lower>\w{3,}dora)( .+|) -> la {lower}\2'
    - 'Exc[aá]libur|Tizona -> \g<0>'
  label: el objeto «{name}»
room:
  sample: "{who} estaba {x}."
  phrase: ['(?:en|junto|cerca|dentro|bajo|debajo|detrás|tras|delante|sobre|encima|frente|al lado|a bordo) .+ -> \g<0>']
  name:
    - '[Ee](l .+) -> en e\1'
    - '[Ll]((?:a|os|as) .+) -> en l\1'
    - '[Uu](na? .+) -> en u\1'
    - '[Mm](i .+) -> en m\1'
    - '(?P<noun>.+?)( del? .+) -> \2'
    - '(?P<lower>Cuarto|Dormitorio|Salón|Baño|Aseo|Recibidor|Despacho|Estudio|Comedor|Pasillo|Patio|Jardín|Garaje|Taller|Almacén|Ático|Aula|Rincón|Armario|Campo|Parque|Living|Gabinete|Mirador|Cenador|Corral|Portal|Rellano|Altillo|Palomar|Pajar|Quiosco|Teatro|Colegio|Hotel|Barco|Coche|Lago|Río|Pabellón|Polideportivo|Auditorio|Departamento|Supermercado|Hospital)\b(.*) -> en el {lower}\2'
    - '(?P<lower>Habitación|Sala|Salita|Recámara|Cocina|Oficina|Clase|Terraza|Azotea|Buhardilla|Bodega|Cochera|Alberca|Pileta|Casa|Caseta|Cabaña|Guarida|Pista|Cancha|Plaza|Torre|Secretaría|Alcoba|Lavandería|Capilla|Cripta|Cueva|Mazmorra|Galería|Huerta|Granja|Cuadra|Calle|Estación|Panadería|Conserjería|Dirección|Jefatura|Sacristía|Portería|Cantina|Farmacia)\b(.*) -> en la {lower}\2'
    - '(?P<lower>Vestuarios|Aseos|Baños|Servicios|Lavabos|Pasillos|Jardines|Establos|Columpios|Dormitorios)\b(.*) -> en los {lower}\2'
    - '(?P<lower>Escaleras|Duchas|Gradas|Pistas|Taquillas|Cocinas|Oficinas|Cuadras|Mazmorras|Celdas)\b(.*) -> en las {lower}\2'
    - '(?P<lower>(?:En|Bajo|Debajo|Detrás|Junto|Dentro|Encima) (?:el|l[ao]s?|del?|al?|casa) .+|Arriba|Abajo|Fuera|Afuera) -> {lower}'
    - '(?P<lower>(?i:mis|[ts]us?|nuestr[oa]s?|es[ae]|est[ae]|aquel|aquella) .+) -> en {lower}'
    - '(?P<one>.+) -> en [el|la] {one}'
    - '(?P<many>.+) -> en [los|las] {many}'
    - '(?P<lower>\w{3,}ería)( .+|) -> en la {lower}\2'
  label: en «{name}»
joins: ['^((?:en )?)la (?=(?:aula|área|arma|ala|águila|hada|hacha|arca|agua|ancla|arpa)\b) -> \1el ']
motive: {label: "«{name}»"}
own: {label: "«{name}»"}
proper: '.'
mine:
  - '\b(?:[Ee]l|[Ll]a) (\*?)((?:(?!el |l[ao]s? )[\w-]+ ){0,2}?[\w-]+) (?:del|de la|de) OWNER\b -> mi \1\2'
  - '\b[Ll][ao]s (\*?)((?:(?!el |l[ao]s? )[\w-]+ ){0,2}?[\w-]+) (?:del|de la|de) OWNER\b -> mis \1\2'
  - '\bdel (\*?)((?:(?!el |l[ao]s? )[\w-]+ ){0,2}?[\w-]+) (?:del|de la|de) OWNER\b -> de mi \1\2'
  - '\bal (\*?)((?:(?!el |l[ao]s? )[\w-]+ ){0,2}?[\w-]+) (?:del|de la|de) OWNER\b -> a mi \1\2'
  - '(?<=[ *])[Cc]asa (?:del|de la|de) OWNER\b -> mi casa'
theirs: ['\bmi(s?)\b -> su\1']
