title: Accesorios
glue: Pegar
envelope:
  holds: Aquí se esconde una carta de cada tipo.
  make: "Sobre: dobla hacia atrás las pestañas rayadas y pega el dorso sobre ellas."
die: "Dado: recórtalo con sus pestañas, dobla por las líneas discontinuas y pega las pestañas por dentro. Cierra el 3 y el 4 al final."
reminder: En tu turno
box:
  facts: "{players} jugadores · {minutes} min"
  make: "Caja: dobla por las líneas discontinuas. Pega la pestaña rayada por dentro del lado opuesto y cierra los dos extremos."
  join: "Caja: dobla por las líneas discontinuas. Pega la pestaña rayada de cada mitad por dentro de la otra y cierra los dos extremos."
