# Ninguna palabra lleva tilde, porque los códigos y las sopas de letras la perderían.
alphabet: ABCDEFGHIJKLMNÑOPQRSTUVWXYZ
words:
  [secreto, misterio, cortina, testigo, linterna, huella, coartada, enigma, bandido, bolsillo, susurro, ventana, espejo,
  candela, carta, gabardina, tesoro, escalera, madrugada, pasadizo, indicio, detective, disfraz, candado]
riddles:
  elephant: Tiene trompa larga
  giraffe: De cuello muy largo
  snail: Lento y con baba
  fish: Nada y tiene aletas
  butterfly: Antes fue oruga
  train: Tira de los vagones
  rocket: Vuela a la Luna
  anchor: Sujeta el barco
  guitar: Tiene seis cuerdas
  glasses: Sirven para ver
  duck: Hace cua cua
  cactus: Planta que pincha
  bicycle: Tiene dos pedales
  hammer: Golpea los clavos
  trumpet: Soplas y suena
  camel: Tiene dos jorobas
  bell: Hace din don
  crown: La lleva el rey
  crab: Anda de lado
  rooster: Canta al amanecer
