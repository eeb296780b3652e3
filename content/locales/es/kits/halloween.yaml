title: Medianoche en Villa Crujidos
tagline: Mucho truco y ningún trato.
story: |
  Una vez al año, los monstruos de Villa Crujidos peinan sus telarañas, se cepillan los colmillos y llenan un cuenco enorme de caramelos para los niños del pueblo.

  Esta noche el reloj dio trece campanadas, se apagaron las velas y a alguien se le escapó una risita. Al volver la luz, el cuenco no estaba. Y ya se oyen pasitos por el camino.

  ¿Quién se llevó los caramelos? ¿Con qué? ¿Y dónde están? ¡Deprisa! Nada asusta más a un monstruo que un niño con el cubo vacío.
missing: el cuenco de caramelos
ending: ¡Din, don! Los caramelos han vuelto justo a tiempo. Cara de susto, y a abrir la puerta.
credit: Juego casero no oficial. Prohibida su venta.
cards:
  count-nibble:
    name: Conde Mordisco
    blurb: Tiene dos colmillos, los dos golosos.
    alibi: Me estaba peinando. Sin reflejo se tarda.
    secret: Me encanta el alioli.
    costume: Una capa negra y dos colmillos
    traits: [con miedo a la oscuridad, as del vals]
    power: Mírame a los ojos
  hattie-hex:
    name: Maruja Burbuja
    blurb: Convierte a la gente en rana, pero solo un rato.
    alibi: Intentaba sacar al gato de mi sombrero.
    secret: He venido en autobús.
    costume: Un sombrero de pico y medias de rayas
    traits: [fan del regaliz, inseparable de las arañas]
    power: Visto en el caldero
  lady-boo:
    name: Doña Buu
    blurb: Es de lo más transparente.
    alibi: Estaba en la colada, con las demás sábanas.
    secret: Cuando nadie mira, uso la puerta.
    costume: Una sábana blanca y perlas
    traits: [as del vals, todo el día en la cama]
    power: Atravesar paredes
  howling-harry:
    name: Lope Aullidos
    blurb: Muy educado, veintinueve noches al mes.
    alibi: Alguien tiró un palo. No tuve elección.
    secret: Voy a clases de aullido.
    costume: Orejas peludas y camisa de cuadros
    traits: [inseparable de las arañas, de risa fácil]
    power: Para oírte mejor
  mr-rattles:
    name: Don Huesitos
    blurb: Nunca ha logrado llegar sin hacer ruido.
    alibi: Estaba buscando mi pie izquierdo.
    secret: Tengo muchísimas cosquillas.
    costume: Ropa negra con huesos de papel
    traits: [todo el día en la cama, con miedo a la oscuridad]
    power: Dedos de hueso
  queen-tanglefoot:
    name: Nefer-Tirita
    blurb: Se enrolla muchísimo.
    alibi: Me enganché en un clavo y tuve que rebobinarme.
    secret: Parte de esto es papel higiénico.
    costume: Muchas vendas
    traits: [de risa fácil, fan del regaliz]
    power: Una segunda vida
  jack-o-lantern: {name: Calabaza, phrase: con la calabaza, blurb: Sonríe como si supiera algo.}
  broomstick: {name: Escoba voladora, phrase: con la escoba voladora, blurb: "Dos plazas: bruja y gato."}
  cobweb: {name: Telaraña, phrase: con la telaraña, blurb: Tejida a mano. A ocho manos.}
  bone: {name: Hueso, phrase: con el hueso, blurb: Alguien lo echará de menos.}
  poisoned-apple: {name: Manzana envenenada, phrase: con la manzana envenenada, blurb: Sigue contando como fruta.}
  candle: {name: Vela, phrase: con la vela, blurb: Se apaga siempre en el peor momento.}
  graveyard: {name: Cementerio, phrase: en el cementerio, blurb: Unos vecinos muy tranquilos.}
  crypt: {name: Cripta, phrase: en la cripta, blurb: No molestar hasta que anochezca.}
  pumpkin-patch: {name: Huerto de calabazas, phrase: en el huerto de calabazas, blurb: Aquí todo el mundo sonríe.}
  witchs-kitchen: {name: Cocina de la bruja, phrase: en la cocina de la bruja, blurb: Mejor no preguntar qué hay de cena.}
  haunted-attic: {name: Desván encantado, phrase: en el desván encantado, blurb: Cruje a las horas en punto.}
  mad-scientists-lab: {name: Laboratorio del científico loco, phrase: en el laboratorio del científico loco, blurb: El frasco se lo está pensando.}
  haunted-ballroom: {name: Salón de baile, phrase: en el salón de baile, blurb: Aquí nadie te pisa.}
  haunted-forest: {name: Bosque tenebroso, phrase: en el bosque tenebroso, blurb: Ese árbol antes estaba más lejos.}
  swamp: {name: Pantano, phrase: en el pantano, blurb: Se queda una bota de cada visita.}
