cardboard: cartulina
paper: papel
fold-first: Dobla, pega y después corta
tile: Pieza {tile} de {tiles}
one-tile: En cartulina
glue: Pega aquí la pieza {tile}
join: Corta por la línea de puntos, sin quitar las franjas grises. Pega cada pieza vecina en su franja, cruz con cruz. La flecha apunta hacia arriba.
trim: Corta por la línea de puntos.
