premises:
  - thing: las alianzas
    title: Sí, quiero, pero ¿con qué?
    opening: Las alianzas estaban en un estuche, el estuche en un bolsillo, y el bolsillo se palpaba cada dos minutos. Ahora en el estuche hay dos anillas de cortina, y la música va a empezar.
    ending: Las alianzas están por fin en sus dedos. La feliz pareja se queda también con las anillas.
  - thing: el ramo
    title: El ramo
    opening: El ramo se lanza a las seis, y hay quien lleva semanas entrenando. Pero alguien lo ha atrapado antes de tiempo. La florista espera instrucciones con un brócoli.
    ending: El ramo vuela sobre los invitados, y lo atrapa un camarero que pasaba por allí.
  - thing: las figuritas de la tarta
    title: Pareja a la fuga
    opening: Las dos figuritas de azúcar han desaparecido de la tarta, dejando cuatro huellas diminutas en la nata. El pastelero se niega a creer que se hayan fugado.
    ending: Las figuritas vuelven a lo alto, con cara de haber descansado. Ya se puede cortar la tarta.
  - thing: el texto del discurso
    title: Seré breve
    opening: Ha desaparecido la única copia del gran discurso. El maestro de ceremonias avisa de que, si no aparece, cantará. Ya está calentando la voz.
    ending: Aparece el discurso, y todos lloran donde toca. El maestro de ceremonias canta de todos modos.
  - thing: el plano de las mesas
    title: ¿Y yo dónde me siento?
    opening: El plano de las mesas costó cinco meses y once lápices. Alguien se lo ha llevado, y cien invitados dan vueltas como aviones sin pista.
    ending: Vuelve el plano y todos se sientan. A los diez minutos, todos se han cambiado de sitio.
cleared-suspect:
  - "{who} estuvo todo el rato en la foto de grupo. Siempre parpadeaba alguien."
  - "{who} se metió en la conga, y de una conga no se sale."
  - "{who} llevaba la punta de un velo larguísimo, y no la soltó."
  - "{who} dobló doscientas servilletas en forma de cisne, sin levantar la vista."
cleared-weapon:
  - La florista había llenado de cintas {card}, y no se ha movido ni un lazo.
  - Hemos visto {card} en todas y cada una de las fotos, siempre en el mismo sitio.
cleared-room:
  - anyone: El culpable iba soltando granos de arroz, y {card} no hay ni uno.
    found: Los granos de arroz acaban {card}.
  - Un paje estuvo todo el rato escondido {card}. Le encanta chivarse, pero no vio a nadie.
witnesses:
  - name: La fotógrafa
    introduction: La fotógrafa os pide que os juntéis un poco más.
  - name: La niña de las flores
    introduction: La niña de las flores lleva todo el día bajo la mesa, y lo ha oído todo.
  - name: El maestro de ceremonias
    introduction: El maestro de ceremonias hace sonar una copa y ruega silencio.
  - name: Un invitado al que nadie conoce
    introduction: Cada familia cree que este invitado es de la otra.
motives:
  - motive: Lloro en todas las bodas, y necesitaba tiempo para buscar un pañuelo.
    confession: Fui yo. Solo quería retrasarlo todo hasta dejar de llorar. Puede ir para largo.
  - motive: Me parecía que a las dos familias les faltaba tema de conversación.
    confession: Fui yo. Hace una hora no os conocíais, y miraos ahora, acusándoos como una familia de verdad.
  - motive: Le tengo pánico al baile.
    confession: Fui yo. He ido a clases de vals, y solo me faltaba una hora para aprender a girar.
secrets:
  - sign: "{who} cambió dos tarjetas en la mesa de los regalos."
    truth: He traído una tostadora. Otras cinco personas, también.
  - sign: "{who} movió su nombre de mesa cuando nadie miraba."
    truth: Quería estar más cerca de la tarta.
costumes:
  - Una pamela tan ancha que necesite su propia silla.
  - Una flor en el ojal del tamaño de una lechuga.
  - Tus mejores galas, y zapatillas para bailar.
  - Un pañuelo en cada mano, por si acaso.
  - Una banda que diga "Persona muy importante".
  - Tu chaqueta más elegante, con confeti en los hombros.
