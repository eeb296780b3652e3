powers:
  title: Cartas de poder
  card: Carta de poder
  unnamed: Poder especial
  once: Una vez por partida. Luego, dale la vuelta.
  used: Poder usado
  for_two: "*¿Solo sois dos?* En su lugar, al empezar tu turno, mira una carta de tu rival sacada al azar."
  rules:
    peek: "*Al empezar tu turno,* saca al azar una carta de la mano de otro jugador. Mírala en secreto y devuélvesela. Después, juega tu turno."
    dash: "*En vez de tirar,* pon tu peón en cualquier otra habitación. Plantea allí una sospecha, como siempre."
    suggest-twice: "*Justo después de tu sospecha,* te hayan enseñado una carta o no, plantea otra en la misma habitación."
    eavesdrop: "*Cuando un jugador le enseñe una carta a otro* para responder a su sospecha, haz que te la enseñe también a ti, en secreto."
    from-afar: "*Te muevas o no,* aunque estés en un pasillo, plantea tu sospecha de este turno sobre la habitación que quieras. La sospecha no mueve peones ni fichas."
    interview: "*Al empezar tu turno,* di un tipo de carta: {kinds}. Cada vecino de mesa te enseña en secreto una de ese tipo, o dice que no tiene. Después, juega."
    extra-turn: "*Al terminar tu turno,* juega enseguida otro turno completo."
    ask-on: "*Cuando te enseñen una carta* tras tu sospecha, sigue preguntando a los demás. Todo el que tenga alguna de las que has nombrado te enseña una en secreto."
events:
  title: Cartas de evento
  card: Evento
  unnamed: ¡Sorpresa!
  drawn: {die: "¿Un 1 en el dado?", dice: "¿Dobles?", round: "¿Nueva ronda?"}
  discard: Léela en alto y descártala.
  keep: Léela y guárdala una ronda.
  then: {move: Ahora avanza lo que has sacado., turn: Ahora juega tu turno.}
  rules:
    all-show: "*Cada jugador* elige una carta de su mano y se la enseña en secreto al de su izquierda. Nadie entrega su carta."
    face-up: "*El jugador de tu izquierda* elige una de sus cartas ocultas y la deja boca arriba el resto de la partida. Sigue contando como suya."
    gather: "*En vez de moverte,* elige una habitación donde no estés: *todos los peones* van allí. Plantea una sospecha. Los demás podrán hacerlo allí en su próximo turno, sin tirar."
    passages-shut: "*Hasta tu próximo turno,* nadie puede usar los pasadizos secretos, ni siquiera tú."
    full-speed: "*Hasta tu próximo turno,* nadie tira: todos avanzan como si hubieran sacado un {steps}. Empiezas tú, ahora mismo."
    any-room: "*En vez de moverte,* pon tu peón en cualquier otra habitación. Plantea allí una sospecha, como siempre."
    open-answer: "*Desde ahora y hasta tu próximo turno,* toda carta con la que se responda a una sospecha se enseña a todos."
    trade: "*Elige a otro jugador.* Cada uno de los dos escoge una carta de su propia mano y se la enseña al otro en secreto, sin dársela."
    roll-call: "*Nombra en voz alta una carta,* la que quieras. Quien la tenga en la mano debe decirlo, aunque seas tú."
rulebook:
  box:
    powers: {one: "*{count}* carta de poder", other: "*{count}* cartas de poder"}
    events: {one: "*{count}* carta de evento", other: "*{count}* cartas de evento"}
  setup:
    powers: "*Toma la carta de poder de tu personaje* y ponla boca arriba delante de ti. Nunca forma parte de tu mano."
    powers_no_board: "*Cada jugador elige una carta de poder* y la pone boca arriba en la mesa. Nunca forma parte de su mano."
    events: "*Baraja las cartas de evento* y haz con ellas un mazo aparte, boca abajo."
  powers:
    title: Los poderes
    once: "*Puedes usar tu poder una sola vez por partida,* en el momento que indica tu carta, o no usarlo. Anúncialo, haz lo que dice y dale la vuelta a la carta."
    out: Tras una acusación equivocada, ya no puedes usarlo.
    accuse: Ningún poder cambia cuándo se puede acusar.
  events:
    title: Los eventos
    die: "*Cuando saques un 1,* roba una carta de evento, léela en voz alta y haz lo que dice. Después avanza según tu tirada, salvo que la carta diga otra cosa."
    dice: "*Cuando saques dobles,* roba una carta de evento, léela en voz alta y haz lo que dice. Después avanza según tu tirada, salvo que la carta diga otra cosa."
    round: "*A partir de la segunda ronda,* quien la empieza roba antes una carta de evento, la lee en voz alta y hace lo que dice."
    you: Las cartas hablan a quien las ha robado. Quien haya fallado una acusación sigue enseñando cartas y respondiendo.
    discard: Descarta los eventos usados. Cuando se acabe el mazo, baraja los descartes.
    lasting: "Si una carta dura *hasta tu próximo turno,* déjala delante de ti. Vale también para el resto de este turno, y termina antes si fallas una acusación."
  variants:
    dice: Los eventos salen entonces con dobles.
    uses_board: Jugad sin poderes ni eventos.
    face_down: Jugad sin poderes.
  summary:
    powers: Pon tu carta de poder boca arriba. Sirve una vez por partida.
    events: Haz un mazo aparte con las cartas de evento.
reminder:
  die: Con un 1, roba antes un evento.
  dice: Con dobles, roba antes un evento.
  round: ¿Nueva ronda? Roba antes un evento.
to_write: Escribe aquí tu regla.
