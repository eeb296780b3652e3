# Lo que una cena toma del tema del kit. El archivo inglés da las reglas.
parlour:
  sleuth: el inspector Pepinillo
  double: "el repartidor"
  middle: "el patio"
  report: Informe del inspector
  paper: La Trompeta de la Tarde
  log: La libreta de la ornitóloga
  shop: El Carrito del Café
  drink: Café con leche
  setting: Baja las luces y apunta a la mesa con un flexo.
  events:
    - {when: cuando sonó el timbre, log: Suena el timbre. Otra vez se equivocan.}
    - {when: cuando silbó la olla, log: Silba la olla. No me invitan.}
    - {when: cuando saltó la alarma del coche, log: Salta la alarma del coche. Fue una paloma.}
deco:
  sleuth: Montalbo el mayordomo
  double: Fermín el botones
  middle: "el patio"
  report: Informe del mayordomo
  paper: Ecos de Sociedad
  log: El diario del mayordomo
  shop: La Despensa
  drink: Taza de té
  setting: Unas velas, un mantel blanco y jazz de los años treinta darán ambiente.
  events:
    - {when: cuando sonó el gong, log: Suena el gong. No acude nadie.}
    - {when: cuando se atascó el gramófono, log: Se atasca el gramófono. Mejora.}
    - {when: cuando estalló el trueno, log: Un trueno. No he chillado.}
pirates:
  sleuth: el almirante Mesana
  double: el polizón
  middle: "la bahía"
  report: Por orden del almirante
  paper: El Tablón Diario
  log: El cuaderno de bitácora
  shop: La Lapa Sedienta
  drink: Jarra de leche de coco
  setting: Unos faroles, monedas de chocolate y canciones marineras darán ambiente.
  events:
    - {when: cuando se disparó el cañón, log: Se dispara el cañón. Le damos al mar.}
    - {when: cuando resopló la ballena, log: Resopla la ballena. Adiós a la colada.}
    - {when: cuando crujió el mástil, log: Cruje el mástil. Yo también.}
starship:
  sleuth: la comisaria espacial Quark
  double: el robot de limpieza
  middle: "la cúpula central"
  report: Informe de seguridad
  paper: La Gaceta Galáctica
  log: El registro de a bordo
  shop: Picoteomatic 3000
  drink: Infusión de estrellas
  setting: Un mantel de aluminio, luz azul y música misteriosa darán ambiente.
  events:
    - {when: cuando chocó el meteorito, log: Choca un meteorito. No deja nota.}
    - {when: cuando falló la gravedad, log: Falla la gravedad. Sopa en el techo.}
    - {when: cuando sonó la alerta roja, log: Alerta roja. Eran las tostadas.}
living-ship:
  sleuth: el investigador Vorn
  double: el pequeño dron de reparaciones
  middle: "el gran pozo"
  report: Informe del investigador
  paper: El Eco de los Confines
  log: La memoria de a bordo
  shop: Dispensador de raciones
  drink: Vaso de algo azul
  setting: Luz ámbar, un zumbido suave y comida cortada en cubos darán ambiente.
  events:
    - {when: cuando estornudó la nave, log: La nave estornuda. Salud.}
    - {when: cuando falló la gravedad, log: Falla la gravedad. Sopa en el techo.}
    - {when: cuando nos rozó el cometa, log: Nos roza un cometa. La nave se enfurruña.}
wizards:
  sleuth: la inspectora Mandrágora
  double: Trasto el recadero
  middle: "el patio"
  report: Parte de fechorías mágicas
  paper: El Caldero Vespertino
  log: El diario de una gárgola
  shop: El Puchero Burbujeante
  drink: Infusión de sapo
  setting: Enciende velas y etiqueta cada botella como una poción.
  events:
    - {when: cuando explotó el caldero, log: Explota el caldero. Ahora soy morada.}
    - {when: cuando hipó el dragón, log: Hipa el dragón. Comprar cortinas.}
    - {when: cuando llovieron ranas, log: Llueven ranas. Anunciaban tritones.}
halloween:
  sleuth: el inspector Tinieblas
  double: el zombi en prácticas
  middle: "el patio"
  report: Informe del más allá
  paper: El Lamento de Medianoche
  log: El diario del cuervo
  shop: Café La Telaraña
  drink: Tazón de baba tibia
  setting: Una calabaza encendida, telarañas y música de órgano darán ambiente.
  events:
    - {when: cuando el órgano tocó solo, log: El órgano toca solo. Y desafina.}
    - {when: cuando volaron los murciélagos, log: Vuelan los murciélagos. Sin despedirse.}
    - {when: cuando estalló el trueno, log: Un trueno. Por fin buen tiempo.}
town:
  sleuth: el inspector Pepinillo
  double: "el repartidor"
  middle: "la plaza"
  report: Atestado policial
  paper: El Pregonero
  log: La libreta del guardia
  shop: La Churrería
  drink: Taza de chocolate
  setting: Unos banderines y un mantel de cuadros convertirán tu mesa en el bar del pueblo.
  events:
    - {when: cuando petardeó el autobús, log: Petardea el autobús. Multado.}
    - {when: cuando reventó la fuente, log: Revienta la fuente. Patos encantados.}
    - {when: cuando arrancó la banda, log: Arranca la banda. Pieza sin identificar.}
