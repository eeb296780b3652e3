# Los sospechosos que completan una mesa más grande que el kit.
fortune-teller: {name: "Madame Topacio", blurb: "Habla con los muertos, que apenas logran meter baza.", costume: "Mantones, collares y un anillo en cada dedo."}
pilot: {name: "Capitán Pizarra", blurb: "Cruzó el Atlántico en solitario. Iba a Cuenca.", costume: "Cazadora de cuero, gafas de piloto y bufanda blanca."}
nurse: {name: "Sor Turquesa", blurb: "Jamás perdió un paciente. Sabe dónde está enterrado cada uno.", costume: "Una cofia almidonada y un reloj prendido."}
lawyer: {name: "Don Severo Sepia", blurb: "Notario de la familia. Sale en todos los testamentos.", costume: "Traje oscuro, y un sobre que diga TESTAMENTO."}
singer: {name: "Lola Coral", blurb: "Canta en los cabarés, y cantaría en comisaría.", costume: "Lentejuelas, guantes largos y una pluma."}
gardener: {name: "Fabián Musgo", blurb: "El jardinero. Cava muy hondo, para ser begonias.", costume: "Boina, alpargatas y una maceta."}
neighbour: {name: "Doña Mirilla", blurb: "Vino en marzo a pedir un huevo, y desde entonces no se pierde nada.", costume: "Rulos, zapatillas y una tacita vacía."}
postman: {name: "Don Matasellos", blurb: "El cartero. Nunca lee tus postales, y siente que te lloviera.", costume: "Una gorra y una bolsa de cartas."}
babysitter: {name: "Tata Piruleta", blurb: "Conoce todos los escondites, y a qué sabe lo que hay dentro.", costume: "Un jersey cómodo y la merienda de otro."}
plumber: {name: "Don Gotera", blurb: "El fontanero. Prometió venir el martes, y no dijo cuál.", costume: "Un mono y un desatascador."}
cousin: {name: "Primo Brújula", blurb: "Vuelve del fin del mundo. Nadie recuerda de quién es primo.", costume: "Un sombrero de explorador y el mapa de otro sitio."}
reporter: {name: "Paca Primicia", blurb: "Siempre llega la primera. A veces, antes de que ocurra.", costume: "Un sombrero con un cartón que diga PRENSA."}
doctor: {name: "Don Jarabe", blurb: "Médico. Ha escrito una confesión completa, pero no hay quien la lea.", costume: "Bata blanca y un fonendo de juguete."}
painter: {name: "Doña Acuarela", blurb: "Dice que aquí no pinta nada.", costume: "Boina y una camisa llena de pintura."}
conjuror: {name: "Don Birlibirloque", blurb: "Vive de hacer desaparecer cosas, y prefiere cambiar de tema.", costume: "Chistera, y una carta en cada manga."}
cook: {name: "Doña Croqueta", blurb: "Bate, machaca y trocea, y sigue en libertad.", costume: "Gorro alto y delantal enharinado."}
judge: {name: "Don Veredicto", blurb: "Condena a todo el mundo. Así no hay que volver por la tarde.", costume: "Una bata negra con puñetas de papel."}
inventor: {name: "Eureka Chispas", blurb: "Inventó un detector de mentiras y dice que funciona. Ha pitado.", costume: "Gafas de bucear, y pelos de calambre."}
