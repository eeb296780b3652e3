# Como en los crucigramas, los códigos y las sopas de letras van sin tildes.
alphabet: ABCDEFGHIJKLMNÑOPQRSTUVWXYZ
words:
  [secreto, misterio, cortina, testigo, linterna, huella, coartada, enigma, bandido, bolsillo, susurro, ventana, espejo,
  candela, carta, gabardina, tesoro, escalera, madrugada, pasadizo, indicio, detective, disfraz, candado]
spellings: ""
drawings: ["Dibujé {thing}", "Pinté {thing}", "Pintamos {thing}", "Dibujamos {thing}"]
passwords: ["La clave es {name}", "Hoy decid {name}", "La señal es {name}", "Llamad y decid {name}"]
mimes:
  {juggle: Hacer malabares, shiver: Tener frío, guitar: Tocar la guitarra, ski: Esquiar, sneeze: Estornudar, trumpet: Tocar la trompeta,
  phone: Llamar por teléfono, paint: Pintar, photo: Hacer una foto, fish: Pescar, sweep: Barrer, drum: Tocar el tambor}
charades:
  {safe: Abrir una caja fuerte, tail: Seguir a un sospechoso, tent: Montar una tienda, pancake: Dar la vuelta a la tortilla,
  orchestra: Dirigir una orquesta, dog: Pasear a un perro enorme, jar: Abrir un tarro rebelde,
  needle: Enhebrar una aguja, umbrella: Un paraguas en un vendaval, spaghetti: Comer espaguetis,
  cobweb: Cruzar una telaraña, suitcase: Cerrar una maleta llena}
