premises:
  - thing: l'écharpe de madame le maire
    picture: 🏅
    title: L'écharpe du maire
    opening: Le défilé part à trois heures, et Mme Cocarde, notre maire, ne peut pas l'ouvrir sans son écharpe. On la lui a prise pendant qu'elle répétait son salut. Elle a mis un chapelet de saucisses, et les chiens l'ont remarqué.
    ending: Madame le maire ouvre le défilé avec son écharpe. Les chiens suivent quand même, on ne sait jamais.
  - thing: la clé de l'horloge
    picture: 🗝️
    title: La ville sans heure
    opening: Quelqu'un a pris la clé qui remonte la grande horloge, et l'horloge s'est arrêtée. Les magasins ne savent plus quand ouvrir, le bus ne sait plus quand être en retard, et la récréation dure depuis mardi.
    ending: Trois tours de clé, et l'horloge sonne. Il est justement l'heure du goûter.
  - thing: les ciseaux géants
    title: L'inauguration
    opening: La nouvelle aire de jeux est prête, avec un ruban rouge à l'entrée. Mais les ciseaux géants ont disparu, et on n'entre pas avant que le ruban soit coupé. Deux cents enfants regardent le toboggan.
    ending: Clac ! Le ruban tombe, et la première sur le toboggan, c'est madame le maire.
  - thing: la boîte à musique du glacier
    picture: 🎶
    title: Le camion muet
    opening: Quelqu'un a pris la boîte à musique du camion de glaces. M. Gelato fait sa tournée en chantant par la fenêtre, et les gens ferment les leurs.
    ending: La petite musique descend la rue, et toutes les portes s'ouvrent. Deux boules pour les détectives !
  - thing: le sac de cartes d'anniversaire
    picture: 💌
    title: Pas de courrier
    opening: Tout un sac de cartes d'anniversaire a disparu pendant la tournée. Sept personnes se croient oubliées, et font semblant de rien.
    ending: Les cartes sont distribuées, et on fête les sept anniversaires ensemble, au milieu de la rue.
openings-theft:
  - Il ne s'était rien passé en ville depuis qu'une chèvre avait pris le car. Et voilà qu'on a volé {thing} ! Tous les rideaux de la rue ont bougé, mais personne n'a rien vu.
  - Édition spéciale ! On a dérobé {thing}, le matin même de la kermesse. La fanfare est prête, les fanions sont accrochés, et le discours ne veut plus rien dire.
  - On venait de deux villages à la ronde pour admirer {thing}. Ce matin, il n'y a plus qu'un cône de chantier à la place, et l'un des voisins sifflote.
  - À huit heures, on avait volé {thing}. À huit heures cinq, tout le marché le savait. À huit heures dix, le car est reparti à vide. Le voleur est donc d'ici.
openings-deed:
  - "La nouvelle a fait le tour du marché en quatre minutes, record battu. Le car est reparti à vide : c'est donc l'un des voisins."
  - La gazette a refait sa une, et la courge géante attendra. Tout le monde se dit bonjour comme d'habitude, mais quelqu'un le dit un peu trop vite.
cleared-suspect:
  - "{who} faisait la queue à la poste, et a gagné deux places."
  - "{who} voulait sauver un chaton, et n'a pas pu redescendre de l'arbre. Le chaton est allé chercher du secours."
  - "{who} dormait dans le bus, et a fait trois fois le tour de la ville."
  - "{who} arrêtait les voitures pour laisser traverser une famille de canards."
cleared-weapon:
  - Quelqu'un avait déposé {card} aux objets trouvés, qui sont restés fermés tout ce temps.
  - Un pigeon a passé tout ce temps sur {card}, à piquer toutes les mains qui approchaient.
cleared-room:
  - Le balayeur a balayé {card} pendant tout ce temps, et il n'a vu personne.
  - Un agent a passé tout ce temps {card}, et personne n'est passé. Pas même un vélo.
witnesses:
  - name: La dame du passage piéton
    introduction: La dame du passage piéton regarde toujours des deux côtés.
  - name: Le livreur de journaux
    introduction: Le livreur de journaux connaît les nouvelles avant qu'on les imprime.
  - name: M. Gelato
    introduction: De son camion de glaces, M. Gelato voit toute la ville.
  - name: Un pigeon
    introduction: Un pigeon suit l'affaire de haut, depuis sa statue.
motives:
  - motive: J'aimerais qu'on parle de notre ville aux informations, pour une fois.
    confession: C'est moi. La ville d'à côté a son navet géant, et nous n'avions rien. Maintenant, nous avons un mystère !
  - motive: Je voudrais que les voisins se parlent davantage.
    confession: C'est moi. Vous avez passé la journée les uns chez les autres. Ce n'était pas agréable ?
  - motive: J'ai demandé onze fois qu'on répare le banc qui boite.
    confession: C'est moi. Je me disais qu'on allait enfin m'écouter. Alors, à propos de ce banc qui boite...
secrets:
  - sign: "{who} sort avant l'aube avec un sac et une lampe."
    truth: C'est moi qui plante les fleurs du rond-point.
  - sign: "{who} fait des allers-retours dans la ville voisine, avec des lunettes noires."
    truth: J'y achète mon pain. Ne le dites pas à notre boulanger.
costumes:
  - Un gilet fluo et un sifflet.
  - Un tablier, et de la farine sur le nez.
  - Une écharpe de maire en papier crépon.
  - Une casquette et une sacoche de lettres.
  - Un survêtement, pour trottiner sur place.
  - Un chapeau de paille, et un poireau sous le bras.
