title: Hojas de detective
notes: Notas
me: Yo
