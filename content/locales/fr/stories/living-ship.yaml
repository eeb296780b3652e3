premises:
  - thing: la berceuse du vaisseau
    title: Le vaisseau insomniaque
    opening: Un vaisseau vivant a besoin de sommeil, et celui-ci ne ferme pas un hublot sans sa berceuse. Quelqu'un a pris le seul enregistrement. Il bâille depuis trois jours, et chaque bâillement ouvre toutes les portes.
    ending: La berceuse s'élève, les lumières baissent, et un long ronflement de bonheur parcourt les coursives.
  - thing: la dernière caisse de rations
    title: Les dernières rations
    opening: Il restait une caisse de rations, les vertes, celles qui ont presque du goût. Elle a disparu. Ce grondement ne vient pas des moteurs.
    ending: La caisse est partagée. Tout le monde trouve les rations aussi fades qu'avant, et en reprend.
  - thing: la carte du retour
    title: Le chemin du retour
    opening: Il a fallu marchander un an pour obtenir la carte du retour. Quelqu'un l'a prise, et nous passons pour la quatrième fois devant la même lune. Elle commence à nous faire signe.
    ending: On déroule la carte, puis on la remet à l'endroit. La maison, c'est à gauche.
  - thing: le grand gratte-dos
    title: Ça gratte
    opening: Le vaisseau a une démangeaison derrière le troisième pont, et quelqu'un a pris le grand gratte-dos. Il essaie de se frotter contre un astéroïde. Accrochez-vous.
    ending: Un peu plus haut, un peu à gauche... là. Tout le vaisseau ronronne.
  - thing: le cristal traducteur
    title: Charabia à bord
    opening: "Quelqu'un a retiré le cristal traducteur, et plus personne à bord ne parle la même langue. L'un de nous a demandé le sel : il est provoqué en duel."
    ending: Le cristal est en place, et tout le monde se comprend. On va enfin pouvoir se disputer correctement.
cleared-suspect:
  - "{who} grattait le dos du vaisseau, qui n'a pas cessé de ronronner."
  - "{who} a passé tout ce temps à cajoler une porte endormie pour qu'elle s'ouvre."
  - "{who} a subi un lustrage complet, de la tête aux pieds, par six robots d'entretien."
  - "{who} a passé tout ce temps à marchander une cuillère avec un robot."
cleared-weapon:
  - Le vaisseau tenait {card} dans une de ses petites racines, et il n'a jamais lâché prise.
  - Un robot d'entretien a passé tout ce temps à inspecter {card}, sans aucune raison.
cleared-room-child:
  - Le vaisseau est si chatouilleux {card} que le moindre pas le fait rire. Il n'a pas ri une seule fois.
  - La mousse qui pousse {card} devient rose quand on marche dessus. Elle est encore toute verte.
witnesses:
  - name: Un petit robot d'entretien
    introduction: Un petit robot d'entretien agite ses deux antennes. C'est urgent.
  - name: Le vaisseau en personne
    introduction: Le vaisseau émet une longue note grave. En voici la traduction.
  - name: Un marchand de passage
    introduction: Un marchand de passage vous offre ce renseignement. C'est bien la première fois.
  - name: Un passager clandestin
    introduction: Une voix dans l'aération voudrait vous aider, mais elle n'est pas là.
motives:
  - motive: Je suis loin de chez moi, et les journées sont longues.
    confession: C'est moi. J'avais le mal du pays, et chez nous, on fait ce genre de choses tout le temps.
  - motive: Je trouve que le vaisseau a le droit de s'amuser.
    confession: C'est moi. Le vaisseau avait l'air si triste que j'ai voulu le faire rire. Vous avez senti le sol trembler ?
  - motive: J'avais un plan, et mes plans finissent toujours par marcher.
    confession: C'est moi. C'était la première étape d'un plan génial. Je n'avais pas encore réfléchi à la deuxième.
ruses:
  - J'ai sorti {weapon} en guise d'appât, et deux lapins géants ont bondi à bord. Dans la pagaille, personne ne me regardait.
secrets:
  - sign: "{who} chuchotait cette nuit dans une bouche d'aération."
    truth: Je raconte des histoires au vaisseau pour l'endormir. Il aime celles avec des remorqueurs.
  - sign: "{who} a une cachette derrière une cloison."
    truth: C'est là que je range les bons biscuits. Enfin, que je les rangeais.
costumes:
  - Un long manteau noir, et le regard qui va avec.
  - Du bleu, de la tête aux pieds.
  - Une combinaison de pilote avec un écusson fait maison.
  - Un manteau royal taillé dans un rideau.
  - Une ceinture avec beaucoup trop de gadgets.
  - Deux antennes sur un serre-tête.
