premises:
  - thing: el caldero de caramelos
    title: Truco o apio
    opening: El caldero de caramelos estaba hasta arriba, y los primeros monstruitos ya llaman a la verja. Pero ha desaparecido. Solo nos queda apio para repartir.
    ending: Vuelve el caldero y hay caramelos para todos. El apio regresa a su cripta.
  - thing: los colmillos del viejo vampiro
    picture: 🦷
    title: Los colmillos del viejo vampiro
    opening: El vampiro más viejo del pueblo dejó los colmillos en un vaso, como cada mañana. Esta noche el vaso está vacío. Tiene que abrir el Baile de los Monstruos, y nadie teme a un vampiro que solo toma sopa.
    ending: Clic, colmillos puestos. El viejo vampiro sonríe de forma espantosa, y todos gritan por educación.
  - thing: la Gran Calabaza
    title: A oscuras
    opening: El Baile de los Monstruos no empieza hasta que se enciende la Gran Calabaza, y alguien se la ha llevado rodando. A los monstruos les cuesta decirlo, pero les da miedo la oscuridad.
    ending: La calabaza sonríe, arranca la orquesta, y los monstruos se sueltan por fin de la mano.
  - thing: la cadena de la fantasmita
    title: La fantasma sin cadena
    opening: Esta noche Bruma sale a asustar por primera vez, y alguien le ha quitado la cadena. Ha probado con una cucharilla y una taza, pero la gente le pide un café.
    ending: Bruma sacude su cadena y todos dan un brinco. Nunca había estado tan orgullosa.
  - thing: el hueso de la risa
    title: El hueso de la risa
    opening: Don Canillas, el esqueleto, cuenta los chistes en todas las fiestas de Halloween. Pero alguien le ha quitado el hueso de la risa, y lleva una hora hablando de tuberías.
    ending: El hueso encaja, y don Canillas se desmonta de risa. Entre todos lo vuelven a ordenar.
openings-theft:
  - El reloj dio las trece y se apagaron las calabazas. Cuando volvieron a encenderse, alguien se había llevado {thing}. Hasta a los monstruos les parece monstruoso.
  - ¿Truco o trato? Alguien ha elegido truco y se ha perdido en la niebla con {thing}. Los murciélagos no sueltan prenda, y la fiesta no puede empezar.
  - Un alarido recorrió la casa encantada y, por una vez, no era por cortesía. ¡Alguien ha robado {thing}! Las arañas han sellado las puertas hasta el amanecer.
  - Dejamos {thing} al cuidado del caballero sin cabeza. Bien pensado, no era el mejor vigilante. Ya sale la luna, y un invitado sonríe más que las calabazas.
openings-deed:
  - Los murciélagos se han desmayado, y las calabazas ya no sonríen. Aquí todos tienen cara de culpable, pero eso es lo normal.
  - Ha caído la niebla, y nadie sale hasta el amanecer. Tras una de estas caras espantosas se esconde una conciencia espantosa.
cleared-suspect:
  - "{who} intentaba pescar una manzana con los dientes, y todavía gotea."
  - "{who} llevaba tantas vendas de momia que no podía dar un paso."
  - "{who} se metió en una telaraña gigante, y tuvo que esperar a que la araña la deshiciera."
  - "{who} le daba la mano a un fantasmita que tiene miedo de la gente."
cleared-weapon:
  - Tres murciélagos durmieron todo el rato sobre {card}, sin moverse.
  - anyone: El culpable tenía las manos llenas de baba verde, y en {card} no hay nada de baba.
    found: La baba verde ha aparecido en {card}.
cleared-room:
  - anyone: El culpable iba soltando pipas de calabaza, y {card} no hay ni una.
    found: Las pipas de calabaza acaban {card}.
cleared-room-child:
  - Había un gato negro {card}. Bufa en cuanto llega alguien, y no bufó ni una vez.
witnesses:
  - name: Bruma, la fantasma
    introduction: Bruma, la fantasma, atravesaba la pared justo en ese momento.
  - name: Un murciélago
    introduction: Un murciélago lo vio todo del revés, y os lo ha puesto del derecho.
  - name: Don Canillas
    introduction: Don Canillas, el esqueleto, lo nota en los huesos.
  - name: El espantapájaros
    introduction: El espantapájaros está encantado de que por fin se le acerque alguien.
motives:
  - motive: Nunca le doy miedo a nadie.
    confession: Fui yo. Digo "¡Bu!" y me contestan "Salud". Solo quería daros un buen susto.
  - motive: Todo el mundo elige trato, con los buenos trucos que tengo.
    confession: Fui yo. Año tras año pregunto "¿Truco o trato?", y nadie ha elegido nunca el truco.
  - motive: Con la luna llena hago cosas raras.
    confession: Fui yo. Es la luna llena. El mes pasado os ordené todos los calcetines.
secrets:
  - sign: "{who} escondió bajo la almohada una cosita que brillaba."
    truth: Es mi lamparita de noche. No me gusta la oscuridad.
  - sign: "{who} entró con una pala y las manos llenas de tierra."
    truth: Estoy plantando margaritas. Ya sé que no da mucho miedo.
costumes:
  - Una capa negra y una sonrisa muy educada.
  - Una sábana con dos agujeros, y pajarita para ir de gala.
  - Vendas que se van soltando.
  - Un sombrero de pico, con su araña.
  - Orejas peludas y guantes de lana.
  - Todo de naranja, con un rabito verde en la cabeza.
