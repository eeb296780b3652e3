cardboard: Karton
paper: Papier
fold-first: Falten, kleben, dann schneiden
tile: Teil {tile} von {tiles}
one-tile: Auf Karton
glue: Teil {tile} hier aufkleben
join: An der Punktlinie schneiden, die grauen Streifen stehen lassen. Jedes Nachbarteil Kreuz auf Kreuz auf seinen Streifen kleben. Der Pfeil zeigt nach oben.
trim: An der Punktlinie schneiden.
