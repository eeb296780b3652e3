# Lo que se sabe de los nombres que se escriben. El archivo inglés explica cada clave.
articles: {"(?:el|un) (?=(?:aula|área|arma|ala|águila|hada|hacha|arca)\\b)": f, "(?:el|un) ": m, "(?:la|una) ": f, "los |las |unos |unas ": ""}
head: '^(?:(?:gran|viej[ao]|pequeñ[ao]|antigu[ao]) )?([\w-]+)'
compounds: false
words:
  m: >-
    abrebotellas abrecartas abridor acantilado acoplamiento adorno aeropatín aerosol afilalápices agitador ajo alargador alcázar alfanje
    alicate alisador almacén almohadón altar altillo ambientador ambulatorio amuleto anillo animal antecomedor antejardín anticucho antídoto
    aparcabicis aparcamiento apartamento arcabuz archivador archivo arenero armario aro arpón arrecife arsenal arsénico asador ascensor aseo
    aspirador asteroide astrolabio astronauta ataúd atizador atlas atomizador atraque auditorio autobús autodefinido autolavado avión
    ayuntamiento balcón balde balón banco banquete banquito bar barco barril barrio bastón bate batidor baño baúl bibliorato bicicletero
    bieldo billar blandiblú bloc bláster boli bolso bolígrafo bombón borrador bosque bote botellín botín brazo brebaje brincolín broche
    bufet buffet bufé burro busto buzón báculo búho cable café calabozo calcetín caldero calefactor callejón camarote camarín camerino
    camino camión campamento campanario camping campo camposanto canal canasto candelabro candelero candil caramelo cargador carné carpesano
    carretón carrito carro cartabón cartucho cascanueces casco castillo catalejo cayado cazamariposas cazo caño cañón celo celular
    cementerio cenador centro cepillo cerillo cerro cesto cetro chalé chiringuito chocolate chorizo chupete chupón churro cine cinturón
    cirio claustro cliente clip club clóset cobertizo coche cochecito coco cofre cohete cojín colador cole colega colegio colgante collar
    colmillo columpio comal comedero comedor compactador computador compás comunicador conducto congelador cono conservatorio consultorio
    contenedor control corbatín cordel corral corredor correo cortacésped cortador cortapizzas cortasetos coworking cracker crayón criosueño
    cristal croissant cruasán crucigrama cráneo cráter cuaderno cuartel cuartelillo cuarto cubo cubículo cucharón cuchillo cucurucho cuenco
    cuento cuerno cáliz cámper cátsup césped cóctel cómic dado delantal dentista dentífrico depósito descansillo descorchador desintegrador
    desodorante despacho destapador desván detective diario diccionario diente diploma dispensador distribuidor diúrex doblón dormitorio
    dron duelo duende día edredón elevador elixir embarcadero enanito enano encendedor encerado enigma escenario escobero escobón escondite
    escritorio escudo escurridor escáner esfero espejo espray espumillón espécimen esqueleto establo estacionamiento estadio estambre
    estanco estanque estuche estudiante estudio excusado expediente extinguidor extintor fantasma faro farol farolillo felpudo fibrón ficus
    flexo flexómetro florero florete fogón fortín foso fotomatón frasco frigo frigorífico fuerte fuet fusil futbolito futbolín fémur féretro
    fósforo gabinete gafete galeón gallinero galpón gancho garage garaje garfio garrafón garrote gas gato generador geranio gimnasio
    giratiempo gis globo gnomo gorrito gorro gran granero grial grimorio guacamayo guante guardarropa guardia guatero gym habitante hall
    hangar hechizo helado helecho hervidor hidrante hidromasaje holograma hongo horno hospital hostal hotel hueco huerto hueso huevo héroe
    informe inodoro insecticida instituto intercomunicador invernadero islote jacuzzi jardín jarrón jersey jetpack juego juguete juzgado
    kiosco kétchup kínder laberinto laboratorio lago lapicero laptop largavistas lavabo lavadero lavarropas libro limpiacristales living
    lobby local loro lugar lápiz láser macetero machacador machete maizal malecón maletín mandil mando manicomio mantel mantenimiento manual
    manzanal mapa mar marcador marketing martillo mascarón matafuego matamoscas mausoleo mazo mecate mechero medallón megáfono mensaje
    mercadillo mercado merendero mesón metegol meteorito meteoro metro microbio microondas mirador misil moco molde molinillo molino
    monopatín montacargas monte morral mosquete mostrador motor mouse muelle multicontacto murciélago museo muñeco mástil móvil naranjal
    naufragio navío neumático nido nivel núcleo observatorio océano office ojo orbe ordenador osito oso ovillo ovni pabellón pajar palacio
    palito palmeral palo pan pandero panel pantano panteón papagayo paquete paraguas parasol parche parking parque parqueadero parqueo
    parquímetro parásito pasadizo pasaje pasillo patinete patio patito pato patín país pañal paño pañol pañuelo pecio pegamento pegante
    peine pelador pelapapas pelapatatas peluche peluquín pendrive pergamino perico periódico personaje petardo pez photocall picadero pienso
    pijama pimentero pinar pincel pincho pintarrón pirata pisapapas piso pito pizarrón placar planeta platillo plato plumero plumier plumón
    polideportivo polvo polvorín popote porche portafolio portal portapapeles portátil pozo premio prensapatatas prismático probador
    problema programa propulsor proyector pub puchero pueblo puente puerto puesto puf puff pulverizador puntero punto pupitre puñal pórtico
    pósit quincho quiosco quitasol radar rallador ramo rancho rastrillo ratón rayo reactor recetario recibidor reciclaje recogedor
    recogehojas recreo refectorio refri refrigerador registro rellano reloj remo removedor repasador repelente resaltador restaurante
    restorán retrete revólver rifle rincón rizador robot rodillo ron ropero rotafolio rotulador río sable sacacorchos sacapuntas saco
    salabre salame salami salchichón saloncito saltador salón sanitario sapo sarcófago satélite secador sello semáforo sendero servicio
    servidor sextante silbato sillón simulador sistema skate skatepark slime smartphone sobrado sobre sofá soldadito sollado solárium
    sombrero soplador soplete soporte spa spray subrayador sujetapapeles supermercado suéter sótano súper tablón taburete tajador taladro
    talismán taller tanque tapanco tapete tazón teatro tebeo teclado telescopio teletransportador teletransporte televisor teléfono tema
    templo tendedero tenedor tentáculo termo terrado tesoro tiesto timón tintero tirachinas toallón tobogán tonel torpedo torreón tostador
    trabuco traductor traje trampolín transmisor transportador tranvía trapeador trapero trapo trasplantador trastero tren tricornio
    tridente tripulante trofeo trombón trompo tubo tupper tupperware táper táser tóner túnel ukelele uslero valle vaso veneno ventilador
    vergel vertedero vestidor vestuario vestíbulo veterinario videojuego virus vivero volcán váter walkie-talkie wok xilófono yacusi zaguán
    zapato zoo zoológico zócalo álbum ático
  f: >-
    abrochadora acampada acera acreditación actriz adivinación administración agarradera agenda agua aguja ala alacena alargadera alberca
    alcaldía alcoba aleta alfombra almena almohada alquimia amasadora ancla antena antimateria antorcha araña arboleda arca arma armería
    arpa asadera aspiradora atalaya aula autocaravana azotea babucha baguette bahía bala balanza bandana bandeja bandera banqueta barbacoa
    barbería barca barra barreta barrica base basura batería batidora baulera bayeta bañera biblioteca bici bicicleta boca bocha bodega bola
    bolsa bomba bombita bombona bombonería bota botella botica brocha brocheta brújula buhardilla butaca báscula caballeriza cabaña cabeza
    cabina cacerola cachava cadena cafetera cafetería caja cala calabaza calavera calceta calculadora caldera caleta calle cama campana
    canasta cancha canica cantimplora cantina capa capilla caracola caravana careta carga carne carnicería carpa carpeta carpintería
    carretilla carriola carta cartera cartuchera casa cascada caseta casita catacumba catarata catedral cava caverna cazuela cañería celda
    centrifugadora cera cerilla cervecería cesta chalupa charca charcutería charola chimenea chistera chocolatina choza chuche churrería
    cimitarra cinta ciudad cizalla ciénaga clase clínica cobija cochera cocina cocineta cocinita cofa cola coladera colcha colchoneta comba
    cometa comida comisaría computadora concha confitería conserjería conservadora consola consulta contabilidad copa copistería corbata
    corchetera corona correa cortadora cosedora cotorra crayola credencial criogenia criogenización cripta cuadra cuarentena cubeta cubierta
    cuchara cucharilla cucharita cuerda cueva cámara cápsula cárcel célula cúpula daga dentadura descompresión descontaminación despensa
    destructora dirección ducha dulcería duna enciclopedia energía enfermería engrapadora enmicadora ensenada entrada ermita escafandra
    escalera escalinata esclusa escoba escobilla escopeta escotilla escuadra escuela escultura esfera espada esposa espuma espumadera
    espátula estaca estación estatua estatuilla esterilla estufa farmacia farola feria fiambrera flauta flor florería floristería flotaflota
    fogata fonda fortaleza foto fotocopiadora frazada fregona freidora fresquera frutería fuente fábrica gafa galera galería galleta garra
    garrota gasolinera gelatina gente golosina goma grada granja grapadora gruta guadaña guardería guarida guillotina guirnalda guitarra
    gárgola güija habitación hacha hada hamaca harina heladera heladería herbología hibernación hidroponía hielera hoguera holocubierta
    honda horca hoz huerta huincha humita iglesia impresora informática ingeniería isla jarra jefatura juguetería jungla katiuska laca
    laguna lamparita lana lanza lanzadera lapicera lavadora lavandería leche lechucería lechuza leñera librería libreta licuadora linterna
    lista litera llanta llave lonchera longaniza ludoteca luna luz lámpara lápida maceta madeja magia mancuerna mandrágora manga manguera
    mano manopla mansión manta mantita manzana marmita maza mazmorra mecedora medalla media medialuna memoria mesa mesilla mesita miel
    mochila momia moneda montaña mopa morgue moto motosierra muestra mujer municipalidad muñeca máquina máscara navaja nave navegación
    nevera nieve noche noria nota novela nuez observación oficina olla orilla orquídea ouija paellera pajarera pajarita pajita pala palanca
    paleta paletina palita palmatoria palmera panadería pandereta pantufla papelera papelería papita parada pared parrilla parroquia
    pasarela pasta pastelería pata patata patineta pava peinilla pelota peluca peluquería peonza percha perforadora pesa pescadería petanca
    piedra pierna pieza pila pileta pinza pipa piruleta pirámide piscina pista pistola pizarra pizarrita pizzería plancha planchita planta
    plastificadora plataforma playa plaza pluma pocilga poción podadera podadora policía popa porra portería posada prisión proa puerta
    pérgola pócima pólvora quesería ración raclette radio rana raqueta raíz recepción rectoría recámara red redacción regadera regla regleta
    reposera reprografía resortera revista ristra robótica roca rosaleda rueda ruina runa sacristía sal sala salita salsa sangre
    santabárbara sartén secadora sección secretaría sede selva sentina servilleta seta señal sierra silla simulación soga sombrilla sonda
    sopladora sortija sudadera suite sábana taberna tabla tablet tableta tahona taladradora taquería taquilla tarjeta tartera tarántula
    tasca taza tela telaraña tele teletransportación televisión tenaza terraza tetera tibia tienda tijera tina tinta tiza toalla toldilla
    torre tostadora trascocina trituradora tubería tumba tumbona túnica vara varilla varita vela venda veranda verdulería verja veterinaria
    videoconsola zanahoria zapatilla zona águila área ópera órbita
endings:
  m: o or aje ón ín án és
  f: a ción sión dad tad tud umbre triz
prepositions: {en: ""}
plurals:
  - '(\S*[aeiou])( del? .+) -> \1s\2'
  - '(\S+)ón( del? .+|) -> \1ones\2'
  - '(\S+)ín( del? .+|) -> \1ines\2'
  - '(\S+)án( del? .+|) -> \1anes\2'
  - '(\S+)z -> \1ces'
  - '(\S*[aeiouáé]) -> \1s'
  - '(\S*[lrndjs])( del? .+|) -> \1es\2'
  - '(\S*[aeiou]) (\S*[aeiou]) -> \1s \2s'
  - '(\S*[lr]) (\S*[aeiou]) -> \1es \2s'
singulars: ['(\S+)ones -> \1ón', '(\S+)ines -> \1ín', '(\S*[aeiou][lrd])es -> \1', '(\S+)ces -> \1z', '(\S+)s -> \1', '(\S+)s (\S+)s -> \1 \2', '(\S+)s( del? .+) -> \1\2']
