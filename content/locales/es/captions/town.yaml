drawings:
  bakery: "No tiene pérdida: sigue el olor."
  post-office: Seis ventanillas. Abre una.
  butchers: Se pasa un poquito. ¿Se lo dejo?
  florists: Hasta la acera huele bien.
  hairdressers: Diez minutos de corte y una hora de charla.
  pharmacy: Aquí entienden cualquier letra.
  ice-cream-parlour: Cuarenta sabores. «De vainilla, por favor».
  bookshop: Entras un minuto y sales de noche.
  toy-shop: Los mayores «solo están mirando».
  sweet-shop: Marcas de nariz por todo el cristal.
  pizzeria: Sigue el debate de la piña.
  greengrocers: Nunca saques la naranja de abajo.
  chip-shop: Aquí se fríe hasta la coartada.
  town-pool: Aquí nadie quiere mojarse.
  fish-shop: Se encuentra con los ojos cerrados.
  vets: Aquí se hace cola moviendo la cola.
  pub: Aquí se arregla el mundo cada tarde.
  fire-station: Nadie baja por la escalera.
  police-station: "Objetos perdidos: once guantes izquierdos."
  train-station: El tren de las ocho llegará el jueves.
  hospital: Siga la línea azul. No, la otra azul.
  school-house: "Asignatura favorita: el recreo."
  bank: Hasta el bolígrafo va con correa.
  town-square: Aquí llegan todas las calles y los chismes.
  petrol-station: El tapón siempre está al otro lado.
  bus-stop: Una hora sin nada y luego tres seguidos.
  river-bridge: Los patos tienen preferencia.
  hotel: Aquí vive el jabón más pequeño del mundo.
  zoo: A los animales les encanta ver gente.
  skate-park: «Lo he hecho a propósito».
  stadium: Un árbitro, y mil más en la grada.
  clock-tower: La hora exacta, dos veces al día.
  windmill: No, don Quijote, no es un gigante.
  lighthouse: La lamparita de noche de los barcos.
  factory: Clanc, fsss, tilín. ¿Qué fabricarán?
  funfair: Una vuelta más. La novena.
  town-library: Aquí se estornuda en voz baja.
  theatre: El que más habla es el apuntador.
  dentists: Abra bien. ¿Y qué tal las vacaciones?
  cheese-shop: El olor vale por cualquier letrero.
  newsagents: Aquí se sabe todo antes que la prensa.
  recycling-centre: Dejas una silla y te llevas dos.
  car-wash: Sube la ventanilla. Demasiado tarde.
  baguette: La punta nunca llega a casa.
  croissant: Un mordisco, mil migas.
  bicycle: Cuesta arriba a la ida y a la vuelta.
  shopping-trolley: Tres ruedas están de acuerdo. La cuarta, no.
  postbox: "Menú del día: postales."
  parcel: Siempre llega cuando no estás.
  street-lamp: Trabaja de noche y de pie.
  road-sign: Siempre con el mismo tema.
  traffic-light: Siempre en rojo cuando hay prisa.
  dustbin: Sale todas las noches.
  fire-hydrant: Una fuente que espera su gran día.
  bouquet: La nariz le pone un diez.
  scooter: Siempre trabaja la misma pierna.
  park-bench: Ojo, pintura fresca. Uy, tarde.
  mayors-chain: El discurso se oye venir de lejos.
  ice-cream: Una carrera contra el sol.
  bell: Una sola nota, ¡pero qué nota!
  shopping-bag: De todo, menos lo de la lista.
  megaphone: Para comentarle algo a toda la calle.
  mail-bag: Doscientas veces «aquí hace sol».
  truncheon: Muy útil para estirar la masa.
  parking-meter: Los minutos más cortos de la ciudad.
  mayors-hall: Para pedir el impreso, rellene el impreso.
  town-church: El último banco se llena primero.
  town-park: No pisar el césped. Salvo si hace sol.
  town-playground: Los padres también quieren tobogán.
  town-street: A tu paso se mueven los visillos.
  town-cafe: El cotilleo va incluido en el café.
  town-restaurant: El camarero lo oye todo.
  town-museum: Aquí vive el vecino más antiguo.
  town-cinema: Siempre se sienta delante el más alto.
  town-supermarket: Han vuelto a cambiar los huevos de sitio.
  market-square: Quien más grita, más vende.
  town-umbrella: Olvidado tres veces en el autobús.
  farm-tractor: Para huir sin ninguna prisa.
  hand-saw: Todo lo deja a medias.
  maypole: Difícil de esconder bajo el abrigo.

roles:
  mayor: Inaugura todo lo que se está quieto.
  baker: Le da los buenos días a la luna.
  postman: Conoce a cada perro por el ladrido.
  police-officer: Para el tráfico si cruzan patitos.
  firefighter: Ha rescatado siete veces al mismo gato.
  teacher: Oye un chicle a treinta metros.
  doctor: Tiene una letra aún sin descifrar.
  vicar: Dice «y para terminar» cuatro veces.
  butcher: Es el ídolo de todos los perros.
  florist: Da las buenas noches a cada tulipán.
  hairdresser: No puede ver un seto sin igualarlo.
  librarian: Ordena las especias por autor.
  farmer: Despierta al gallo cada mañana.
  grocer: Levanta pirámides antes de desayunar.
  gran: Opina que deberías llevar chaqueta.
  grandpa: Tiene una historia justo sobre eso.
  neighbour: Corta el césped con regla.

suspects:
  - Saluda a todo el mundo. Tarda todo el día.
  - Casi gana el concurso de mermeladas.
  - Toca el triángulo en la banda.
  - Conoce a todos los gatos de la calle.
  - Conoce un atajo. Es más largo.
  - Siempre sabe qué va en cada contenedor.
  - Salió en el periódico local. Tiene copias.
  - Entrena a un girasol de competición.
  - Saluda a los trenes.
  - Nunca pisa las rayas de la acera.
  - Huele la lluvia con dos días de antelación.
  - Les ha puesto nombre a todas las palomas.

weapons:
  - "Es una prueba: no se presta."
  - Toda la calle tiene su teoría al respecto.
  - Consta en el atestado, por triplicado.
  - El periódico local quiere una foto.
  - Los vecinos no vieron nada, con todo detalle.
  - El pleno tratará el asunto el martes.
  - Se examinará después de la siesta.
  - Se ruega al dueño que pase por comisaría.
  - No va a la tómbola hasta cerrar el caso.
  - El agente ha hecho un dibujo. Más o menos.

rooms:
  - De fama mundial en todo el barrio.
  - No hay nada que ver. Han venido todos.
  - En el plano del agente, el círculo rojo.
  - Se registrará en cuanto firmen el permiso.
  - "Pregunta cómo llegar: tres respuestas."
  - Los testigos, de uno en uno, por favor.
  - El reportero local viene de camino.
  - Se ruega a los detectives que saluden.
  - La cinta policial no dio para rodearlo todo.
  - Los rumores llegan antes que tú.
  - No tiene pérdida. Y aun así…
  - Dejen las pistas como las encontraron.
  - Aquí no aparcan ni los detectives.
  - Próxima parada de la ronda del detective.
  - Se permite husmear de nueve a dos.
  - Merece otro vistazo, dicen los cotillas.
