title: Fichas
