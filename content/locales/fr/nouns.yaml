# Ce que l'on sait des noms que l'on tape. Le fichier anglais explique chaque clé.
articles: {"(?:le|un) ": m, "(?:la|une) ": f, "l['’]|les |des ": ""}
head: '^(?:(?:petite?s?|grande?s?|vieux|vieil|vieilles?|gros|grosses?|beau|belles?|ancien|ancienne|faux|fausses?) )?([\w-]+)'
compounds: false
words:
  m: >-
    abat-jour abri abribus accessoire accueil agenda agitateur aiguisoir ail airfryer album alpage amarrage ami amphi amphithéâtre animal
    anneau annuaire anti-moustiques antidote antre appareil appart appartement appentis apéritif ara armement arrimage arrosoir arrêt
    arsenal arsenic ascenseur asile aspi aspirateur astrolabe astronaute astéroïde atelier atlas atoll attaché-case atterrissage auditorium
    autel autocuiseur auvent aviron aérosol baby-foot bac badge bain bal balai balai-brosse balai-serpillière balcon ballon banc bandage
    bandana bandeau bar barbec barbecue baril barnum bassin bastingage bateau batteur bec beffroi biberon bic bicorne bidon billard biodôme
    biscuit bistrot bivouac blaster blender bloc bloc-notes bois bonbon bonnet bosquet boucleur bouclier boudoir bougeoir boulet boulodrome
    bouquet bouquin bowling boyau bracelet bras brasero briquet broc broyeur brumisateur buffet bungalow bureau bus buste butin bâton bébé
    bûcher cabanon cabas cabillot cabinet cache-œil cachot caddie caddy cadeau café cagibi cahier caillou caisson calepin calice calot
    camembert camion campement camping camping-car canal canapé canard candélabre canif canon canot caquelon cargo carnet carrefour carré
    cartable casier casque casse-noisette casse-tête caveau cdi ceinturon cellier centre centre-ville cerceau cercueil chai chalet chalumeau
    champ champignon chandail chandelier chapeau chapiteau chargement chargeur chariot chat chatterton chaudron chauffage chausson chevalier
    chien chocolat choixpeau chorizo château cierge cimeterre cimetière cintre ciné cinéma cirque ciseau classeur clavier clocher cloître
    club cochonnet cockpit cocktail cocotier coffre coffre-fort coffret coiffeur coin colis collier collège collègue comble commandement
    commissariat communicateur compacteur compas complice compost comptoir conduit congélateur conservatoire continent convive copain
    coquillage cordon cornet corridor couloir coupable coupe-papier coupe-pizza couperet courrier court cousin coussin couteau coutelas
    cracker crapaud cratère crayon cristal critérium croc crochet croissant cryosommeil crâne cube câble cône cœur dancefloor dentier
    dentifrice dentiste destructeur dico dictionnaire disque distributeur dojo domaine donjon dortoir dossier doublon doudou drap drapeau
    dressing drone duel duvet débarras décapsuleur décor découpeur dégagement déo déodorant désherbant désintégrateur désodorisant dévidoir
    dôme effaceur embarcadère emploi enclos encrier endroit enfant entrepont entrepôt escabeau escalier espace espadon essuie-mains
    extincteur fablab faitout fanal fantôme fauteuil faux fax fenil fer feu feutre ficus filet flacon flambeau fleuriste flingue fort fortin
    fouet foulard four fournil foyer frigidaire frigo fromage fumoir fusil fémur fût gadget gaillard galion gant garage garde-manger gaz
    gazon glacier glaive globe gobelet gourdin gouvernail graal grappin grenier gril grille-pain grimoire grog gréement guide gymnase gâteau
    générateur géranium gîte habitant hachoir hall haltère hamac hangar haras harpon haut-de-forme hibou holodeck hologramme horodateur
    hoverboard hypermarché héros hôpital hôtel indice insecticide instrument internat invité jacuzzi jardin jardinet jetpack jeu jouet
    joueur journal ketchup kettlebell kiosque labo laboratoire labyrinthe lac lagon lampadaire lance-pierre lancement landau laser lasso
    lavabos lave-linge lavoir lieu linceul lisseur lit living livre local lotissement lunch lustre lutin lycée magasin magazine maillet
    manga manoir manteau manuel marais marché marin marketing marqueur marteau marécage masque massicot massif matelot mausolée membre mess
    message micro-ondes microbe mini-club miroir missile mixer mixeur mobil-home module monde monstre monte-charge monument moteur moule
    moulin mousquet mug mur musée mystère mât mètre médaillon mégaphone métallophone météore nain naufrage navire nid nid-de-pie niveau
    nounours nœud objet océan opéra ordi ordinateur oreiller ouija ours ourson outil ouvre-bouteille ouvre-lettres ovni paddock paillasson
    pain palais palier palmier panier panneau paperboard paquet parapheur parapluie parasol parc parchemin parcmètre parking parquet parvis
    passage passager pastel patio pavillon pays peigne pendentif pense-bête percolateur perforateur perron perroquet personnage petit
    petit-beurre phare phaseur philtre photobooth photocopieur photomaton piano pic pichet pied-de-biche pieu pilotage pinceau pipeau
    pique-feu pirate pistolaser pistolet placard plaid plan plantoir plateau plateau-repas pli plot plumeau plumier plutonium pneu poids
    poignard pointeur poison poivrier polochon poney-club pont pont-levis ponton porche port portable portail porte-bloc porte-documents
    porte-manteaux porte-mine porte-voix porte-vues portique pot potager potiron pouf poulailler poupon poêlon presse-purée pressing primeur
    produit prof professeur projecteur propulseur pré préau préfabriqué pschitt pub puits pull pull-over pulvérisateur pupitre pyjama pétrin
    quai quartier radar radiateur rangement rapport rapporteur rayon recoin recyclage rempart repaire repas restaurant resto retourneur
    revolver rhum rivage robot rocher rocking-chair roman rooftop rouleau royaume ruban râteau réacteur récif réfectoire réfrigérateur
    réservoir rétroprojecteur réveil réverbère sablier sabre sac salami salon sang sarcophage sas satellite sauciflard saucisson sauna
    scanner scaphandre sceptre scooter scotch seau secret secrétariat secteur self sentier service sextant showroom sifflet simulateur site
    siège skate skateboard skatepark slime slip smartphone snack solarium soldat sommeil sorcier sort sortilège souffleur sous-bois sous-sol
    souterrain spa spatioport spray spécimen square squelette stade standard stationnement stock stockage studio stylo stylo-bille sucre
    supermarché surligneur suspect sweat sweat-shirt sèche-cheveux sèche-linge sécateur séchoir séjour tabac tabac-presse tableau tablier
    tabouret tafia taille-crayon taille-haie talisman talkie-walkie tambour tambourin tamis tampon tapis taser temple tennis tentacule
    terrain territoire thermos théâtre tibia tire-bouchon tisonnier toasteur toboggan toit toit-terrasse tombeau toner tonneau tonnelet
    torchon tournevis tracteur traducteur train trampoline transat transplantoir traversin tricorne tricot trident trieur tripot tromblon
    trombone trophée troquet trottoir truc trésor tube tue-mouches tunnel tuyau télescope téléphone téléphérique téléporteur télésiège
    téléviseur témoin ukulélé ustensile vaisseau van vaporisateur vase venin ventilateur ventilo verger verre vestiaire vestibule
    vide-ordures vidéoprojecteur village vin violon virus vivoir voisin volcan voyageur vélo vétérinaire wok xylophone zoo échantillon
    économat économe écrase-patates écu édredon égouttoir élixir élève émetteur épluche-légumes éplucheur établi étage étang étui îlot œil
    œuf
  f: >-
    abbaye administration affaire agrafe agrafeuse aiguille aile aire alchimie allumette allée amanite amie amulette ancre andouille
    animalerie annexe anse antenne antimatière araignée archive ardoise arme armurerie arquebuse arrière-cour arrière-cuisine assiette
    auberge baballe babiole bague baguette baie baignoire balance balançoire balayette balle banane bande bandelette banque barque barre
    barrique base basket basse-cour batte batterie baudruche bergerie bible bibli biblio bibliothèque bicyclette bille biscotte bombe
    bonbonne borne botanique botte bouche boucherie bougie bouilloire bouillotte boulangerie boulangerie-pâtisserie boule boussole bouteille
    boutique boîte brasserie brique brochette brocheuse brosse brouette broyeuse buanderie buvette bêche cabane cabine cachette cafetière
    cafète cafét cafétéria cage calanque calculatrice calculette cale cambuse caméra canine canne cantina cantine cantoche cape capsule
    carabine carafe caravane cargaison carotte carpette carte cartouche cascade caserne casquette casserole catacombe cathédrale cave
    caverne ceinture cellule centrale chaise chaloupe chambre chandelle chantilly chapelle charcuterie charentaise chaumière chaussette
    chaussure chauve-souris chaîne cheminée chemise chilienne chocolaterie chose chouette cisaille citadelle citrouille clairière classe
    clef clinique cloche clé cocotte cocotte-minute coiffeuse colle colline colonie combinaison communication composition compta
    comptabilité comète conciergerie confiserie conque console contrée copine coquerie corbeille corde cordelette corne couche
    couche-culotte couchette couette coulisse coupe coupole cour courette couronne coursive couverture couveuse craie cravate crique
    croquette cryogénie cryogénisation crypte crèche créature crémerie crêperie crêpière cuiller cuillère cuisine cuisinette dague dent
    destination direction divination douche douve dune dunette décharge déchetterie déchiqueteuse déchèterie décontamination dépendance
    détention eau encre encyclopédie entrée enveloppe escale essoreuse estrade fabrique falaise farce farine faucille ferme feuille ficelle
    figure fiole fleur fleuve flûte foire fontaine forteresse forêt fougère fourche fourchette fourniture friandise frite friterie friteuse
    fromagerie fronde frontale frégate fusée fée fête galerie gamelle garde-robe garderie gare gargouille gazette gelée gendarmerie geôle
    glace glacière gomme gourde gousse grand-place grande grange grenouille griffe grille grotte guinguette guirlande guitare habitante
    habitation hache hachette halle hibernation hune hutte image impasse imprimante infirmerie informatique intendance invitée jambe
    jardinerie jardinière jetée jumelle jungle kitchenette lagune laisse lampe lampe-tempête lance lanterne laque latrine laverie lettre
    librairie lingerie liste loge loggia longue-vue louche loupe ludothèque lune lunette machette machine machinerie main maintenance mairie
    maison maisonnette malle mallette manche mandragore manette manique mansarde mappemonde marche mare marina marmite masse massue
    maternelle matraque menotte menuiserie mer mezzanine momie montagne montre morgue moto moumoute mousse mouvette multiprise mygale
    médaille médecine médiathèque ménagerie métamorphose météorite nacelle nappe navette navigation niche noix nourriture nurserie nursery
    observation observatoire ombrelle orangerie orbite orchidée oubliette pagaie page paille paillote palme palmeraie pantoufle papillote
    parterre passerelle passoire pataugeoire patinoire peau peinture pelle pelote pelouse peluche penderie perceuse perforatrice perforeuse
    pergola permanence perruque personne petite pharmacie photo photocopieuse piaule pierre pile pince pinède pipe pique piscine piste pizza
    pizzeria pièce place plage planche planchette plante planète plaque plastifieuse plume pochette poissonnerie police pomme porcherie
    porte poste potion poubelle poudre poudrière poupe pouponnière poupée poussette poussière poêle preuve princesse prison propulsion proue
    pyramide pâte pâtisserie pâtée pétoire quarantaine racine radio rallonge rame rampe rapière raquette ration recrue refuge relique remise
    reprographie revue rivière robe robotique roche rogneuse roseraie roue roulette roulotte route rue ruelle ruine rune râpe règle
    réception récré région réparation réserve sacoche sacristie sainte-barbe salle sauce saucisse sauteuse savate scie sculpture scène
    sellerie sentine serpillière serre serviette simulation sonde sorcière soucoupe souillarde soupente souris soute spatule star stase
    station station-service statue statuette structure stèle sucette suite supérette table tablette tanière tapette tarentule tarte tasse
    taverne tenaille tente terrasse théière timonerie tisanerie toile toilette tomate tombe tondeuse tonnelle torche torpille touillette
    toupie tour tourelle tresse trompette tronçonneuse trottinette trouilloteuse trousse truelle tuque télé télécommande téléportation
    télévision tétine tête urgence usine vadrouille valise vedette veilleuse verrière veste victime vieille vigie villa ville visseuse
    voisine voiture volière véranda yourte zapette zone écharpe échelle école écoutille écuelle écurie église énergie énigme épave épicerie
    épingle éponge épuisette épée équerre étable étape étude île
endings:
  m: ment age eau oir ier isme teur ard et ail ing um
  f: tion sion erie ette esse euse trice ière ance ence ure ade ienne onne thèque aine elle
prepositions:
  dans: ""
  sur: >-
    île planète place plage terrasse pelouse route colline scène pont quai toit balcon palier terrain parking jetée passerelle site aire canapé continent
    mezzanine lune trottoir sentier piste ponton parvis dune falaise estrade trampoline toboggan balançoire bateau navire
  à: >-
    gare école mairie poste banque piscine pharmacie cantine crèche ferme boulangerie boucherie épicerie pâtisserie librairie friterie
    pizzeria crêperie patinoire marché supermarché café bistrot restaurant hôtel hôpital cinéma théâtre musée lycée collège stade port
    camping zoo cirque club commissariat bowling arrêt carrefour médiathèque étage niveau sous-sol cdi self snack resto brasserie buvette bibliothèque cafétéria infirmerie
    garderie maternelle foire supérette hypermarché gendarmerie caserne clinique auberge charcuterie accueil réception opéra bar pub ciné
plurals:
  - '(\S*(?:eau|eu))( (?:de |du |des |d[’''])\S.*) -> \1x\2'
  - '(\S+)( (?:de |du |des |d[’''])\S.*|(?: à .+)) -> \1s\2'
  - '(\S*(?:eau|eu|ijou)) -> \1x'
  - '(\S+)al -> \1aux'
  - '(\S*[sxz]) -> \1'
  - '(\S+) -> \1s'
  - '(\S*(?:eau|eu)) (\S*[^sx]) -> \1x \2s'
  - '(\S*[^sx]) (\S*[^sx]) -> \1s \2s'
singulars: ['(\S*(?:eau|eu|ijou))x -> \1', '(\S+)aux -> \1al', '(\S+)s -> \1', '(\S+)[sx] (\S+)s -> \1 \2', '(\S+)s( .+) -> \1\2', '(héros|pays) -> \1']
