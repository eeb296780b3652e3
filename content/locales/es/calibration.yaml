title: Prueba de impresora
lead: Imprime las dos páginas en una misma cartulina, al 100 %, y dale la vuelta igual que harás con las cartas. Si usas el estudio, no necesitas las opciones en negrita; escribe los valores en sus casillas.
scale:
  heading: ¿Es correcto el tamaño?
  text: Mide esta regla con una de verdad. Si no mide {length} mm, la impresora está ajustando la página. Elige «Tamaño real» o 100 % y vuelve a imprimir antes de seguir.
margin:
  heading: ¿Hasta dónde llega la impresión?
  text: Busca el número más bajo cuya barra se vea en los cuatro bordes de esta hoja. Si es el {usual}, todo está bien. Si es mayor, por ejemplo el 9, genera el juego con --margin 9.
length:
  heading: ¿Se acorta la impresión en cartulina?
  text: Las hojas gruesas pueden patinar en los rodillos. Mide la regla vertical de 0 a {length}. Si mide, por ejemplo, 98,5 mm, usa la opción --cardboard-length 98.5.
cross:
  heading: ¿Coinciden dorsos y anversos?
  text: Dale la vuelta a la hoja. La cruz del centro se lee desde el otro lado. Si le das la vuelta por el borde corto y necesitas --cardboard-length, repite antes esta hoja con esa opción.
back-title: Ajuste de los dorsos
back-lead: Esta cara debe quedar detrás de la página de la cruz. Si usas el estudio, no necesitas las opciones en negrita; escribe los valores en sus casillas.
read:
  heading: Mira la hoja al trasluz
  text: Pon la hoja ante una ventana o una linterna y mira esta cara, con el texto al derecho. Verás la cruz. Lee en la escala X dónde cae su línea vertical, y en la escala Y, dónde cae la horizontal. Hacia la derecha y hacia abajo, el valor es positivo; hacia la izquierda y hacia arriba, negativo. Las marcas largas son milímetros.
use:
  heading: Indica a kitgen los dos números
  text: Si X marca +2 e Y marca −1,5, genera el juego con --back-offset 2,-1.5. Los dorsos, vistos de frente, se moverán 2 mm a la derecha y 1,5 mm hacia arriba. Si las dos marcan 0, no hay nada que corregir.
already: Esta cara se imprimió con --back-offset {offset}. Suma lo que leas a esos números.
notes: Para esta impresora
