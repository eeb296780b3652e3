title: Misterio en la Estación Nueve
tagline: En el espacio no hay tienda en la esquina.
story: |
  La Estación Nueve está a cuatro años de la frutería más cercana. Por eso, cuando maduró a bordo una fresa de verdad, toda la tripulación fue a verla. El domingo iban a partirla en seis.

  El sábado por la noche parpadearon las luces, a la gravedad le entró hipo y la fresa desapareció. El ordenador dice que estaba mirando hacia otro lado.

  ¿Quién se llevó la primera fresa del espacio? ¿Con qué? ¿Y dónde está? Empieza la cuenta atrás.
missing: la fresa espacial
ending: La fresa está a salvo y hay un sexto para cada cual. ¡Misión cumplida!
credit: Juego casero no oficial. Prohibida su venta.
cards:
  commander-vega:
    name: Comandante Vega
    blurb: No teme a los meteoritos. A los lunes, sí.
    alibi: Estaba dictando el diario de a bordo. Entero.
    secret: Duermo con una lucecita.
    costume: Una chaqueta con una estrella de aluminio
    traits: [fan de los botones rojos, siempre contando hacia atrás]
    power: ¡Informe!
  dash-comet:
    name: Rayo Cometa
    blurb: Lo pilota todo. No aparca nada.
    alibi: Estaba saludando a un satélite.
    secret: La abolladura de la luna la hice yo.
    costume: Gafas de natación y una bufanda
    traits: [a menudo cabeza abajo, as del ajedrez]
    power: Aterrizaje forzoso
  doctor-nova:
    name: Doctora Nova
    blurb: Tiene una tirita para cada tentáculo.
    alibi: Perseguía una gota de jarabe.
    secret: No entiendo mi propia letra.
    costume: Una bata blanca y una linterna
    traits: [siempre contando hacia atrás, nunca puntual]
    power: Radiografía
  chief-sprocket:
    name: Tito Tuerca
    blurb: Siempre le sobra un tornillo.
    alibi: Estaba apagando y encendiendo una cosa.
    secret: Media estación está pegada con cinta.
    costume: Un mono y una llave inglesa
    traits: [as del ajedrez, fan de los cometas]
    power: Pila de repuesto
  zib-from-zog:
    name: Zib del planeta Zog
    blurb: Vino a pedir azúcar. Hace un año.
    alibi: Llamaba a la familia. Somos nueve mil.
    secret: No recuerdo dónde dejé el platillo.
    costume: Algo verde y dos antenas
    traits: [nunca puntual, fan de los botones rojos]
    power: Antenas arriba
  bleep-7:
    name: Bip-7
    blurb: No sabe mentir. Sabe cambiar de tema.
    alibi: Instalaba la actualización 3 de 9000.
    secret: Cuento con los dedos.
    costume: Una caja de cartón con botones
    traits: [fan de los cometas, a menudo cabeza abajo]
    power: Recalculando
  ray-gun: {name: Pistola láser, phrase: con la pistola láser, blurb: "Tres modos: aturdir, cosquillas y tostar."}
  jetpack: {name: Mochila propulsora, phrase: con la mochila propulsora, blurb: Los frenos se venden aparte.}
  robot-arm: {name: Brazo robótico, phrase: con el brazo robótico, blurb: Siempre dispuesto a echar una mano.}
  space-helmet: {name: Casco espacial, phrase: con el casco espacial, blurb: Prohibido estornudar.}
  meteorite: {name: Meteorito, phrase: con el meteorito, blurb: Entró sin llamar.}
  energy-crystal: {name: Cristal de energía, phrase: con el cristal de energía, blurb: Zumba cuando nadie mira.}
  bridge: {name: Puente de mando, phrase: en el puente de mando, blurb: Cuatrocientos botones. Uno hace café.}
  engine-room: {name: Sala de máquinas, phrase: en la sala de máquinas, blurb: Siempre ha hecho ese ruido.}
  airlock: {name: Esclusa, phrase: en la esclusa, blurb: "Cierre al salir, por favor."}
  medbay: {name: Enfermería, phrase: en la enfermería, blurb: Diga «aaa» con todas las bocas.}
  laboratory: {name: Laboratorio, phrase: en el laboratorio, blurb: El experimento acaba de saludar.}
  hydroponics-bay: {name: Huerto hidropónico, phrase: en el huerto hidropónico, blurb: "Casi todo lechuga, por desgracia."}
  mess-hall: {name: Comedor, phrase: en el comedor, blurb: Cada cual atrapa su sopa.}
  observation-deck: {name: Observatorio, phrase: en el observatorio, blurb: Desde aquí se ve tu casa.}
  teleporter: {name: Teletransportador, phrase: en el teletransportador, blurb: Los calcetines llegan después.}
