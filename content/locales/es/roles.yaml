# How a suspect's name tells a role: docs/characters.md explains each key. Words are for anybody | a man | a woman.
grammar:
  head: first
  owner: '\b(?:del|de la|de los|de) (\w+)'
  articles: mi | el, un, nuestro | la, una, nuestra
  adjectives: viejo, vieja, joven, pequeño, pequeña, gran, buen, buena, primer, primera, jefe, jefa, robot, fantasma
  surnames: >-
    rey, reina, caballero, conde, duque, marqués, herrero, herrera, zapatero, sastre, barbero, vaquero, cura, guardia,
    gato, mono, hombre, nieto, sobrino, primo, chico
  first_names: ángel, niña, niño, mona, rana, lora, ia, tita
  unpictured: Ratoncito Pérez, hombre araña
  compound_endings: ""
looks:
  one-eyed: tuerto, tuerta, un solo ojo, parche
  peg-leg: pata de palo, patapalo
  hook: garfio
  spectacled: gafotas, cuatro ojos
  red-beard: Barbarroja, Barba Roja
  black-beard: Barbanegra
  grey-beard: Barbagrís
  white-beard: Barbablanca
  blue-beard: Barbazul, Barba Azul
  bearded: barbudo, barbuda, barbas
  moustached: bigotes, bigotudo
  bald: el calvo, la calva, pelón
  curly: rizos, ricitos
  red-haired: pelirrojo, pelirroja
  fair-haired: el rubio, la rubia
words:
  lady: "| | señora, Sra, señorita, Srta, doña, mujer, viuda, seño"
  gentleman: "| señor, Sr, don, hombre"
  mum: "| | mamá, madre, mami, madrastra, esposa"
  dad: "| papá, padre, papi, padrastro, esposo, marido"
  gran: "| | abuela, abuelita, yaya, bisabuela, anciana"
  grandpa: "| abuelo, abuelito, yayo, bisabuelo, anciano"
  aunt: "| | tía, tita, madrina"
  uncle: "| tío, padrino"
  child: >-
    peque | niño, chico, hermano, hermanito, hijo, sobrino, nieto, gemelo | niña, chica, hermana, hermanita, hija,
    sobrina, nieta, gemela
  cousin: adolescente | primo | prima
  baby: bebé
  neighbour: "| vecino | vecina"
  bride: "| | novia"
  groom: "| novio"
  babysitter: canguro | | niñera
  baker: "| panadero | panadera"
  pastry-cook: "| pastelero, repostero, churrero | pastelera, repostera, churrera"
  cook: chef, pinche | cocinero, pizzero | cocinera, pizzera
  butcher: "| carnicero, charcutero | carnicera, charcutera"
  grocer: >-
    comerciante, mercader | tendero, frutero, verdulero, vendedor, cajero | tendera, frutera, verdulera, vendedora,
    cajera, dependienta
  fishmonger: "| pescador, pescadero | pescadora, pescadera"
  ice-cream-seller: "| heladero | heladera"
  florist: florista
  gardener: guardabosques | jardinero, botánico, herbolario | jardinera, botánica, herbolaria
  farmer: "| granjero, agricultor, campesino, apicultor | granjera, agricultora, campesina, apicultora"
  postman: "| cartero, repartidor, mensajero | cartera, repartidora, mensajera"
  police-officer: policía, guardia civil, sargento, guardia urbano, agente de policía
  guard: guardia, vigilante, guarda | jefe de seguridad, carcelero | jefa de seguridad
  detective: detective | inspector, comisario | inspectora, comisaria
  firefighter: "| bombero | bombera"
  doctor: "| médico, doctor, cirujano | médica, doctora, cirujana"
  dr: Dr | | Dra
  nurse: "| enfermero, sanador | enfermera, sanadora"
  dentist: dentista
  vet: "| veterinario | veterinaria"
  chemist: "| farmacéutico, boticario | farmacéutica, boticaria"
  scientist: >-
    | científico, investigador, biólogo, inventor, químico, astrofísico, astrobiólogo, físico, geólogo | científica,
    investigadora, bióloga, inventora, química, astrofísica, astrobióloga, geóloga
  mad-scientist: "| científico loco | científica loca"
  teacher: profe | maestro | maestra
  professor: "| profesor, catedrático | profesora"
  head-teacher: "| director | directora"
  pupil: estudiante | alumno, prefecto | alumna, prefecta
  trainee: recluta | becario | becaria
  librarian: "| bibliotecario, librero | bibliotecaria, librera"
  caretaker: conserje, bedel | portero, celador, guardián | portera, guardiana
  cleaner: "| barrendero, limpiador, basurero | barrendera, limpiadora"
  mayor: "| alcalde, concejal | alcaldesa, concejala"
  builder: albañil | obrero, minero, arquitecto | obrera, minera, arquitecta
  carpenter: "| carpintero, herrero, zapatero | carpintera, herrera, zapatera"
  mechanic: electricista | mecánico, fontanero, plomero, ingeniero, técnico | mecánica, fontanera, ingeniera, técnica
  driver: chófer, taxista | conductor | conductora
  station-master: "| jefe de estación, revisor | revisora"
  crossing-guard: guardia de tráfico
  pilot: piloto, copiloto | aviador | aviadora
  hairdresser: "| peluquero, barbero | peluquera"
  tailor: modista | sastre | costurera
  waiter: >-
    | camarero, mesero, tabernero, posadero, dueño del bar | camarera, mesera, tabernera, posadera, dueña del bar
  butler: "| mayordomo, criado"
  maid: "| | criada, doncella, ama de llaves, sirvienta"
  artist: artista | pintor | pintora
  musician: guitarrista | músico
  singer: cantante | actor | actriz
  reporter: periodista | reportero, fotógrafo, pregonero | reportera, fotógrafa
  newsagent: "| quiosquero, kiosquero | quiosquera, kiosquera"
  writer: poeta, recepcionista | escritor, secretario | escritora, secretaria
  banker: contable | banquero, abogado, embajador, presidente, notario | banquera, abogada, embajadora, presidenta
  judge: juez | | jueza
  vicar: "| cura, sacerdote, párroco"
  coach: socorrista | entrenador, árbitro | entrenadora
  footballer: futbolista, deportista, atleta
  explorer: turista | explorador, arqueólogo, aventurero | exploradora, arqueóloga, aventurera
  spy: espía, agente secreto
  burglar: contrabandista | ladrón, bandido | ladrona, bandida
  clown: "| payaso | payasa"
  magician: ilusionista
  cowboy: sheriff | vaquero | vaquera
  superhero: "| superhéroe | superheroína"
  milkman: "| lechero | lechera"
  cheesemonger: "| quesero | quesera"
  jeweller: "| joyero | joyera"
  optician: "| óptico, relojero | óptica, relojera"
  dancer: "| bailarín | bailarina"
  assistant: ayudante, asistente
  hunter: cazafantasmas, cazavampiros, cazarrecompensas | cazador | cazadora
  keeper: "| cuidador, domador, paseador de perros | cuidadora, domadora"
  king: "| rey, emperador"
  queen: "| | reina, emperatriz"
  prince: "| príncipe"
  princess: "| | princesa"
  noble: >-
    | conde, barón, duque, marqués, gobernador | condesa, baronesa, duquesa, marquesa, gobernadora, hija del
    gobernador
  knight: "| caballero"
  jester: bufón
  viking: "| vikingo | vikinga"
  fairy: "| | hada"
  elf: duende, gnomo | elfo | elfa
  angel: ángel
  santa: "| Papá Noel, Santa Claus"
  snowman: muñeco de nieve
  captain: "| capitán | capitana"
  admiral: almirante, general
  commander: comandante, coronel, soldado
  mate: teniente, oficial, primer oficial, segundo de a bordo | | primera oficial
  sailor: "| marinero | marinera"
  pirate: >-
    pirata, pata de palo, patapalo, lobo de mar, filibustero | corsario, bucanero, tuerto | corsaria, bucanera, tuerta
  pirate-captain: "| capitán pirata, rey pirata, Barbazul, Barbagrís, Barbablanca | capitana pirata, reina pirata"
  redbeard: "| Barbarroja, Barba Roja"
  blackbeard: "| Barbanegra"
  bosun: contramaestre
  quartermaster: intendente | tesorero | tesorera
  navigator: navegante | cartógrafo | cartógrafa
  helmsman: timonel | | timonela
  lookout: vigía
  gunner: "| artillero, cañonero | artillera"
  cabin-boy: grumete
  stowaway: polizón | náufrago, prisionero | polizona, náufraga, prisionera
  mermaid: "| | sirena"
  astronaut: astronauta, cosmonauta
  cadet: cadete
  radio-operator: oficial de comunicaciones, comunicaciones | operador, informático | operadora, informática
  astronomer: "| astrónomo, astrólogo | astrónoma, astróloga"
  robot: robot, androide, cíborg, ordenador, computadora, IA, holograma
  alien: extraterrestre, alienígena, alien, marciano, marciana, hombrecillo verde
  wizard: nigromante | mago, brujo, hechicero, druida, archimago, Merlín | maga, hechicera
  witch: "| | bruja, brujita"
  apprentice: aprendiz, aprendiz de mago, aprendiz de brujo | | aprendiza, aprendiz de bruja
  alchemist: >-
    alquimista, pociones | profesor de pociones, maestro de pociones | profesora de pociones, maestra de pociones
  fortune-teller: vidente | adivino | adivina, pitonisa
  magic-coach: "| profesor de vuelo | profesora de vuelo"
  vampire: "| vampiro, Drácula | vampira, vampiresa"
  ghost: fantasma, espectro, espíritu, fantasmita | | Llorona
  skeleton: esqueleto, calavera, Catrina
  werewolf: hombre lobo, mujer lobo, licántropo
  mummy: momia
  pumpkin: calabaza
  zombie: zombi, zombie, muerto viviente
  monster: monstruo, Frankenstein
  goblin: goblin, trol, troll, ogro, trasgo, gárgola, gigante
  devil: "| diablo, demonio, diablillo | diabla, diablesa"
  reaper: parca, la muerte
  scarecrow: espantapájaros
  gravedigger: enterrador, sepulturero
  trick-or-treater: niño disfrazado
  headless-rider: jinete sin cabeza
  invisible-man: hombre invisible, mujer invisible
  raven: cuervo
  unicorn: unicornio
  spider: araña
  octopus: pulpo, kraken, monstruo marino
  rat: rata, ratón
  cat: gato, gata, gatito, gato negro, gata negra
  dog: perro, perra, perrito
  parrot: loro, lora, cotorra, papagayo
  monkey: mono, mona, monito
  owl: búho, lechuza
  dragon: dragón, dragona
  frog: rana, sapo
  bat: murciélago
