title: Guía de impresión
scale: Imprime al 100 %, sin «ajustar a la página».
check: Imprime primero esta página en papel {paper} y mide la regla. Si no mide {length} mm, elige «Tamaño real» al imprimir.
papers: {a4: A4, a3: A3, letter: carta, legal: Legal}
columns: {part: Parte, pages: Páginas, stock: Soporte, sides: Caras, sheets: Hojas, ink: Tinta}
stock: {cardboard: Cartulina, paper: Papel, shop: Copistería}
sides:
  one: Una cara
  blank: Una cara (dorso en blanco)
  long: Dos, por el borde largo
  short: Dos, por el borde corto
  by-hand: Da la vuelta e imprime {pages}
  folded: Una cara, para doblar
percent: "{number} %"
total: "En total: {cardboard} y {paper}, contando esta"
sheets:
  cardboard: {one: "{count} hoja de cartulina", other: "{count} hojas de cartulina"}
  paper: {one: "{count} de papel", other: "{count} de papel"}
steps:
  none:
    heading: Dorsos, si quieres
    text: Una cartulina gruesa apenas se transparenta. Para imprimir los dorsos, vuelve a generar el juego y elige esa opción.
  duplex:
    heading: Imprime a doble cara
    text: Elige doble cara por el borde largo en todas las páginas. Si los dorsos no coinciden, calibra la impresora con la hoja de prueba de kitgen.
  duplex-short:
    heading: Imprime a doble cara
    text: Elige doble cara por el borde corto en todas las páginas. Si los dorsos no coinciden, calibra la impresora con la hoja de prueba de kitgen.
  manual:
    heading: Anversos y dorsos
    text: Imprime los anversos. Vuelve a cargar las hojas en orden y por el mismo borde, para imprimir la cara en blanco. Prueba con una.
  fold:
    heading: Dobla antes de cortar
    text: Marca la línea central y dobla con el dibujo hacia fuera. Pega las mitades, déjalas secar planas y córtalas juntas.
  tiles:
    heading: Monta el tablero
    text: Corta por la línea de puntos, sin quitar las franjas grises. Pega las piezas en orden sobre ellas, cruz con cruz.
  one-page:
    heading: Recorta el tablero
    text: Cabe en una sola hoja. Corta por la línea de puntos, de cruz a cruz.
  travel:
    heading: Recorta el tablero
    text: Corta por la línea de puntos, de cruz a cruz. Dobla el tablero y el cuadernillo hasta que quepan en la caja.
  travel-tiles:
    heading: Monta el tablero
    text: Corta por la línea de puntos, sin quitar las franjas grises. Pega en orden, cruz con cruz. Dobla el tablero para guardarlo.
  shop:
    heading: Encarga el tablero
    text: Lleva board.pdf a una copistería. Pídelo a tamaño real, en cartón rígido y cortado por las marcas.
  signs:
    heading: Cuelga los carteles
    text: Cada cartel va en una puerta o en un rincón de la sala. Los equipos van de uno a otro.
  shared-signs:
    heading: Cuelga los carteles
    text: Cada cartel va en una puerta o en un rincón de la sala. Los mismos carteles sirven para todos los juegos.
  cards:
    heading: Corta las cartas
    text: Corta de cruz a cruz, empezando por las líneas largas. Las cartas se tocan, así que cada corte sirve para dos.
  folding:
    heading: Dobla el resto
    text: Corta por las líneas continuas y las de puntos. Marca las discontinuas con un bolígrafo sin tinta, dobla y pega las pestañas.
  envelope:
    heading: Dobla el sobre
    text: Corta por las líneas continuas y las de puntos, dobla por las discontinuas y pega las pestañas. Monta igual las fichas.
  rulebook:
    heading: Grapa las reglas
    text: Ordena las páginas, con la portada encima, y grapa la esquina superior izquierda.
  booklet:
    heading: Dobla el cuadernillo
    text: Imprime a doble cara. Ordena las hojas, dóblalas por la mitad con la portada hacia fuera y grapa el lomo.
  pad:
    heading: Corta las hojas
    text:
      one: Cada jugador necesita una hoja de detective y un lápiz. Para tener más hojas, imprime pad.pdf.
      other: Cada jugador necesita un lápiz y {count} hojas, una de cada tipo. Para tener más hojas, imprime pad.pdf.
  sets:
    heading: Separa los juegos
    text: Hay {sets} juegos. Cada carta lleva en el anverso el número del suyo; todos los dorsos son iguales.
