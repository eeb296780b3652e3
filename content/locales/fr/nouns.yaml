# Ce que l'on sait des noms que l'on tape. Le fichier anglais explique chaque clé.
articles: {"(?:le|un) ": m, "(?:la|une) ": f, "l['’]|les |des ": ""}
head: '^(?:(?:petite?|grande?|vieux|vieil|vieille|gros|grosse|beau|belle|ancien|ancienne) )?(\w+)'
compounds: false
words:
  m: >-
    lieu endroit site monde pays secteur quartier niveau local coin recoin repaire décor royaume territoire continent village module
    personnage suspect invité convive pirate astronaute membre élève joueur voisin habitant ami copain collègue sorcier monstre animal
    héros témoin enfant cousin prof professeur coupable complice lutin fantôme robot chevalier marin matelot passager voyageur
    objet outil indice accessoire ustensile jouet cadeau trésor gadget truc sort sortilège instrument dossier coffre coffret pli
    carnet journal livre grimoire rapport secret classeur sac message parchemin courrier mystère
    parc square marché supermarché magasin café bar bistrot restaurant hôtel hôpital cinéma théâtre musée lycée collège stade gymnase
    port phare pont quai bois lac étang champ pré verger potager jardin balcon toit palier couloir escalier salon bureau garage grenier
    cellier placard atelier studio chalet château manoir donjon moulin camping zoo cirque centre club commissariat kiosque parking
    terrain préau réfectoire dortoir vestiaire laboratoire labo cimetière temple bus train camion van tracteur vélo scooter
    abri hall hangar sauna spa pub pressing tabac bowling dojo rond fournil lavoir poulailler canapé lit arrêt carrefour sous
    téléphone portable parapluie verre casque masque peigne balai ballon doudou tournevis stylo crayon fer four gant disque
  f: >-
    pièce salle zone place île planète maison cabane cabine chambre classe ville rue région contrée escale étape destination boutique
    personne victime vedette star créature sorcière fée princesse invitée amie copine voisine habitante recrue peluche
    arme chose preuve potion baguette babiole relique farce enveloppe boîte lettre pochette malle valise chemise affaire archive énigme
    cour tour cave grange ferme plage forêt grotte mer rivière gare église école mairie poste banque piscine pharmacie bibliothèque
    médiathèque cantine crèche usine cuisine terrasse véranda serre remise pelouse allée route colline montagne clairière mare jetée
    auberge épicerie halle caserne clinique patinoire caravane tente voiture moto cale soute passerelle cage niche loge scène aire
    clé clef télécommande tasse poêle brosse montre bague lampe guitare console tondeuse perceuse louche gomme règle trousse écharpe
endings:
  m: ment age eau oir ier isme teur ard et ail ing um
  f: tion sion erie ette esse euse trice ière ance ence ure ade ienne onne thèque aine elle
prepositions:
  dans: ""
  sur: île planète place plage terrasse pelouse route colline scène pont quai toit balcon palier terrain parking jetée passerelle site aire canapé continent
  à: >-
    gare école mairie poste banque piscine pharmacie cantine crèche ferme boulangerie boucherie épicerie pâtisserie librairie friterie
    pizzeria crêperie patinoire marché supermarché café bistrot restaurant hôtel hôpital cinéma théâtre musée lycée collège stade port
    camping zoo cirque club commissariat bowling arrêt carrefour médiathèque étage niveau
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
