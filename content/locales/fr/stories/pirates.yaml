premises:
  - thing: la carte au trésor
    title: La carte au trésor
    opening: Après sept ans de mer, l'île au trésor est en vue. L'amiral Bigorneau a cherché la carte sous son chapeau, et en a tiré une liste de lessive. L'équipage a déjà retourné deux plages pour trouver "trois caleçons".
    ending: La carte est revenue, et la croix est à sa place. À vos pelles, matelots, et parts égales pour tout le monde !
  - thing: la cloche du dîner
    picture: 🔔
    title: Pas de cloche, pas de soupe
    opening: Quelqu'un a pris la cloche du dîner, et la loi des pirates défend de manger avant qu'elle sonne. Les ventres grondent si fort que deux navires se sont déjà rendus.
    ending: La cloche sonne, et tout l'équipage se rue à table. C'est encore du poisson, et personne ne s'en plaint.
  - thing: la clé du coffre
    title: Le coffre têtu
    opening: "Le trésor est enfin à bord, et on doit le partager au coucher du soleil. Mais la clé du coffre a disparu. Le matelot Saumure a tout essayé : le pied-de-biche, le canon, et même la politesse."
    ending: La clé tourne, le couvercle grince. Ce n'est que de l'or, et sous l'or, ce n'est que du chocolat.
  - thing: la boussole d'or
    title: On tourne en rond
    opening: Quelqu'un a filé avec la boussole d'or, et le navire tourne en rond depuis mardi. Nous croisons toujours la même mouette.
    ending: L'aiguille pointe au nord, et le navire file enfin tout droit. La mouette est du voyage.
  - thing: le recueil de chants de marins
    picture: 📖
    title: Oh hisse, et après ?
    opening: Un pirate ne tire pas sur un cordage sans chanter, et on a volé le recueil de chants. L'équipage lance un "Oh...", puis reste planté là. L'ancre est à mi-hauteur.
    ending: "On ouvre le recueil : le mot suivant était \"hisse\". Et l'ancre remonte !"
openings-theft:
  - Tout le monde sur le pont ! Un rat de cale a raflé {thing}, et la terre est à cent milles. Voler, d'accord, mais pas entre pirates.
  - La vigie jure avoir surveillé {thing} toute la nuit, de son bon œil. À l'aube, on a vu que son bandeau était du mauvais côté. Mille sabords, on nous a dévalisés !
  - Nous avons bravé trois tempêtes et une pieuvre très fâchée pour rapporter {thing}. Il n'en reste qu'une trace de pas mouillée, et le chat du bord refuse de parler.
  - "Journal de bord, mardi. Vent : bon. Biscuits : durs. Un forban a fait main basse sur {thing}. Personne ne débarque avant les aveux, et la planche vient d'être cirée."
openings-deed:
  - "Aucune chaloupe n'a quitté le navire : la canaille est encore à bord. Chaque pirate jure qu'il est honnête, ce qui est déjà louche."
  - L'ancre est jetée, et elle le restera jusqu'aux aveux. Même les requins sont venus écouter.
cleared-suspect:
  - "{who} tournait dans son hamac comme un saucisson, sans pouvoir en sortir."
  - "{who} révisait ses nœuds, et il a fallu trois matelots pour tout défaire."
  - "{who} a écopé la chaloupe du début à la fin, et elle flotte toujours."
  - "{who} a chanté les quatre-vingt-dix couplets d'une chanson de marins. Tout l'équipage a compté."
cleared-weapon:
  - Un crabe a tenu {card} du début à la fin, et il pinçait quiconque approchait.
  - Une pieuvre a serré {card} dans ses huit bras pendant tout ce temps. Personne n'a pu approcher.
cleared-room:
  - Il y avait du goudron frais partout {card}. On y verrait les empreintes du coupable, et il n'y en a pas.
cleared-room-child:
  - Une mouette s'était posée {card}. Elle hurle dès que quelqu'un arrive, et elle n'a pas ouvert le bec.
witnesses:
  - name: Le matelot Saumure
    introduction: Le matelot Saumure le jure sur son deuxième plus beau chapeau.
  - name: Le rat de la cale
    introduction: Le rat de la cale veut bien parler, contre un bout de fromage.
  - name: Une sirène de passage
    introduction: Une sirène de passage sort la tête de l'eau et essore ses cheveux.
  - name: La figure de proue
    introduction: La figure de proue n'a pas fermé l'œil depuis quarante ans.
motives:
  - motive: Je suis pirate depuis des années, et je n'ai encore rien piraté.
    confession: C'est moi. Vous avez tous de terribles histoires à raconter, et j'en voulais une à moi.
  - motive: Pas une seule aventure depuis huit jours.
    confession: C'est moi. Pas de tempête, pas de naufrage, pas le moindre monstre marin. Il fallait bien qu'il se passe quelque chose.
  - motive: Je ne veux pas que ce voyage finisse.
    confession: C'est moi. Au port, chacun partira de son côté, et vous allez me manquer, bande de forbans.
secrets:
  - sign: "{who} a jeté une bouteille à la mer à minuit, avec un message dedans."
    truth: J'écris à ma maman toutes les semaines.
  - sign: "{who} cache un coffret fermé à clé sous sa couverture."
    truth: C'est du savon. J'aime être propre. Pas un mot à l'équipage.
costumes:
  - Un foulard à pois et une grande boucle d'oreille.
  - Un bandeau sur l'œil, qui change de côté dans la soirée.
  - Une marinière, et un perroquet en chaussette sur l'épaule.
  - Un tricorne en papier journal.
  - Une chemise à jabot et une large ceinture.
  - Une longue-vue en carton, pour observer vos voisins de table.
