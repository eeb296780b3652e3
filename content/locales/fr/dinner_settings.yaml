# Les répliques propres à un décor. Le fichier anglais donne les règles.
home:
  manners:
    - how: "Ce soir, jouez une star des réseaux à onze abonnés. Parlez à une caméra qui n'existe pas."
      costume: "Des lunettes de soleil sur la tête, et votre meilleur profil."
      hello: "Coucou tout le monde, c'est {who} ! Vous êtes super nombreux à me demander mon alibi."
      protest: "Waouh. Bon. Je gardais ça pour une vidéo très émouvante."
      retort: "Tu peux refaire l'accusation ? J'étais à contre-jour."
      plea: "Je filme mes tartines. Je filme mes chaussettes. Si c'était moi, vous l'auriez eu en trois épisodes, avec musique."
    - how: "Ce soir, jouez le service de sécurité de la famille. Signalez les dangers, éloignez les verres du bord."
      costume: "Un casque de vélo, un gilet fluo et un bloc-notes."
      hello: "Je suis {who}. Avant tout, les issues de secours sont ici et là, et cette sauce est un accident en puissance."
      protest: "Je te préviens, cette réponse n'est pas homologuée. Recule."
      retort: "On ne montre pas du doigt ! Tu vas éborgner quelqu'un."
      plea: "Je n'aurais jamais fait ça. Il n'y avait pas de rampe, et personne n'avait rempli le formulaire."
    - how: "Ce soir, jouez un ténor du barreau formé par les séries. Faites des effets de manche, et criez \"Objection !\""
      costume: "Un drap noir, et une serviette en papier pour rabat."
      hello: "Je suis {who}, et j'assure ma propre défense. Jamais je n'ai eu de client plus honnête."
      protest: "Objection ! Non ? Puis-je au moins m'approcher du gratin ?"
      retort: "Nous nous reverrons au tribunal. Ou au petit déjeuner."
      plea: "Mesdames et messieurs les jurés, regardez ce visage. Et rappelez-vous qui a les photos de vos vacances."
    - how: "Ce soir, jouez le chouchou de la famille. Souriez, tenez-vous bien, et rapportez."
      costume: "Une raie impeccable, et un bon point décerné par vous-même."
      hello: "Je suis {who}, l'exemple à suivre. J'ai les mains propres, et la liste de ceux qui ne les ont pas lavées."
      protest: "J'allais justement l'avouer, tellement je suis honnête."
      retort: "Je vais le dire. Je ne sais pas encore à qui, mais je vais le dire."
      plea: "Je n'ai jamais fait de bêtise. J'ai essayé une fois, et ça a rendu service."
    - how: "Ce soir, jouez la personne qui fait tout dans cette maison. Soupirez, et débarrassez ceux qui mangent encore."
      costume: "Un tablier, des gants de ménage et un torchon sur l'épaule."
      hello: "Je suis {who}. Non, ne bougez pas. Il faut aussi que je fasse le suspect ? Allons-y, je fais déjà tout le reste."
      protest: "Tiens, quelqu'un remarque donc ce que je fais ici."
      retort: "Très bien, j'irai en prison. Il paraît qu'on y est servi, et qu'on peut s'allonger."
      plea: "Ça ne peut pas être moi. Les lieux du crime seraient impeccables, et il y aurait une machine en route."
    - how: "Ce soir, commentez un documentaire animalier. Chuchotez, et décrivez les autres comme des espèces rares."
      costume: "Un bob, et des jumelles en rouleaux de carton."
      hello: "Je suis {who}. Au crépuscule, la famille se rassemble au point d'eau. L'un des individus a fait une bêtise. Fascinant."
      protest: "Le troupeau a senti ma présence. Surtout, pas de geste brusque."
      retort: "Voyez comme il gonfle son plumage. Il a plus peur que moi."
      plea: "J'observe sans jamais intervenir. C'est la règle du métier, et c'est pourquoi je ne fais pas la vaisselle."
    - how: "Ce soir, jouez les chefs de la télé. Humez chaque bouchée, et notez même ce qui ne se mange pas."
      costume: "Une toque en papier, et la serviette autour du cou."
      hello: "Je suis {who}. Alors là, on est sur un petit crime de famille, revisité, sur son lit de mensonges."
      protest: "Tu me cuisines ? Bien. Pense à me retourner à mi-cuisson."
      retort: "Cette accusation n'est pas cuite. Remporte-moi ça."
      plea: "Si c'était moi, il y aurait eu un brin de persil dessus. Y avait-il du persil ? Merci."
    - how: "Ce soir, jouez les coachs de vie. Respirez à fond, et remerciez les gens pour ce partage."
      costume: "Des vêtements amples, les pieds nus et une tisane."
      hello: "Je suis {who}. Inspirons. Et ne disons pas \"crime\". Disons \"occasion de grandir\"."
      protest: "Merci d'avoir partagé mon secret. Ce n'était pas mon projet."
      retort: "J'entends ta colère. Je la pose sur un petit bateau, et hop, elle s'en va."
      plea: "J'ai regardé tout au fond de moi, et c'était ravissant. Il n'y avait aucun coupable."
    - how: "Ce soir, jouez l'ado qu'on a forcé à venir. Avachissez-vous, levez les yeux au ciel, ayez honte de tout le monde."
      costume: "Une capuche, et un casque branché sur rien."
      hello: "Je suis {who}, genre. J'ai pas demandé à être dans l'enquête. On m'avait parlé de frites."
      protest: "Mais la honte. Voilà pourquoi je descends jamais."
      retort: "C'est trop pas juste. Dans les autres familles, ils ont le droit de faire des crimes."
      plea: "Réfléchissez. Pour faire ça, il aurait fallu que je me lève. Je peux sortir de table ?"
    - how: "Ce soir, jouez l'as du bricolage. Tapotez les meubles, et sifflez entre vos dents."
      costume: "Un crayon sur chaque oreille, et un mètre ruban."
      hello: "Je suis {who}. Ouh là. Qui c'est qui vous a fait ce crime ? Du travail de sagouin. Tout est à reprendre."
      protest: "Ah. J'espérais que tu ne regarderais pas là-derrière."
      retort: "Je peux avouer, mais pas avant jeudi. J'attends une pièce."
      plea: "Tout a été fait en un quart d'heure. Quand ai-je fini un chantier en un quart d'heure ?"
    - how: "Ce soir, jouez quelqu'un qui sort de la sieste. Bâillez, et ayez toujours un sujet de retard."
      costume: "Une robe de chambre, et un oreiller de secours."
      hello: "Je suis {who}, et je ne dormais pas. Je reposais mes yeux. Il s'est passé quelque chose ? C'est Noël ?"
      protest: "Hein ? Oui. Deux sucres. Ah, c'est une accusation."
      retort: "Volontiers, merci. Juste une petite part."
      plea: "On dit que les coupables ne trouvent pas le sommeil. Ma défense repose là-dessus. Moi aussi, bientôt."
    - how: "Ce soir, jouez les commentateurs sportifs. Décrivez ce que mangent les autres, d'une voix haletante."
      costume: "Une veste, et une brosse à cheveux en guise de micro."
      hello: "Bonsoir, ici {who}, en direct d'une table comble, où les conditions sont idéales pour accuser son prochain."
      protest: "Oh là là, personne ne l'a vue venir ! La défense est aux fraises !"
      retort: "Largement au-dessus ! C'est chez le voisin, il va falloir aller sonner."
      plea: "Un dîner en trois mi-temps. Mon bilan : zéro tir, zéro faute, deux pommes de terre. À vous les studios."
  quarrels:
    - ["Tu as remis le lait au frais avec une goutte dedans. Une goutte.", "J'en laissais pour les autres. Ça s'appelle la politesse."]
    - ["Tu as regardé le dernier épisode sans moi, puis joué la surprise.", "Le plus beau rôle de ma vie, et c'était pour toi."]
    - ["Tu as dit que le plat devait tremper. C'était en avril.", "Et il évolue très bien. Il ne faut pas le brusquer."]
    - ["Tu connaissais un raccourci. On a vu trois fois la même vache.", "C'étaient trois vaches. Elles étaient cousines."]
    - ["Tu as mon chargeur. Il y a mon nom dessus.", "C'est comme ça qu'il s'appelle. C'est très courant, chez les chargeurs."]
    - ["À notre dernière partie, tu tenais la banque, et tu as gagné d'un million.", "La banque avait fait une très bonne année."]
    - ["Tu empiles des choses sur la poubelle pour ne pas avoir à la sortir.", "Cette tour est l'œuvre de ma vie. On vient de loin pour la voir."]
    - ["Tu as dit \"Je ne veux pas de frites\", et tu as mangé les miennes.", "Je ne voulais pas de frites. Je voulais tes frites."]
    - ["Tu remets les papiers vides dans la boîte de chocolats.", "Je tenais à te laisser l'espoir."]
    - ["Tu as dit \"Je suis à deux minutes\". J'entendais couler le bain.", "J'étais à deux minutes. Du bain."]
    - ["Tu as signé mon cadeau, en disant qu'il venait de nous deux.", "C'est moi qui ai choisi le stylo."]
    - ["Tu as caché la dernière pièce du puzzle, pour la poser toi-même.", "Neuf cent quatre-vingt-dix-neuf pièces, et de qui se souvient-on ?"]
    - ["De toutes les vacances, tu as gardé une photo de moi. J'éternue.", "J'en ai pris quarante. C'est la bonne."]
    - ["Tu refais le lave-vaisselle derrière moi. J'entends tout.", "Tu avais mis un bol à l'endroit. J'en rêve encore."]
    - ["Tu as trouvé ma recette \"originale\", et le ficus est mort.", "Ce ficus n'allait pas bien depuis longtemps."]
    - ["Dimanche, tu as crié \"J'arrive !\" J'attends toujours.", "Et j'arrive. Je n'ai jamais parlé de cette semaine."]
  stunts:
    - "Imitez quelqu'un de la table. Si {other} devine qui, votre franchise est prouvée."
    - "Montrez comment vous ouvrez un paquet de biscuits sans bruit. {other} écoute, les yeux fermés."
    - "Déballez un cadeau imaginaire, et affreux. {other} dit ce que c'est, et vous devez l'adorer."
    - "Donnez votre meilleure excuse pour échapper à la vaisselle. {other} dit trois fois \"Et alors ?\", et vous continuez."
    - "Montrez comment vous allez au frigo la nuit. {other} fait le parquet qui craque."
    - "Présentez de magnifiques excuses pour une faute imaginaire. {other} choisit laquelle."
    - "Faites semblant de dormir dix secondes, pendant que {other} énumère les corvées."
    - "Vendez l'objet le plus proche en quinze secondes. {other} fait le client difficile."
    - "Répondez à la police, de votre plus belle voix de téléphone. {other} fait la police."
    - "Mimez une corvée si mal qu'on ne vous la confiera plus jamais. {other} doit la deviner."
    - "Recevez en larmes le César de l'innocence. {other} le remet, et ne le lâche pas."
    - "Posez pour la photo de famille, l'air de n'avoir rien à cacher. {other} règle la pose."
  bequests:
    - "Si l'on m'emmène, {other} aura mon coin du canapé. Qu'on respecte le creux."
    - "Si je vais en prison, {other} hérite de mon tour de vaisselle. De tous mes tours."
    - "En cas de malheur, {other} aura le tiroir aux vieux câbles. Il y en a un d'important."
    - "Si l'on m'arrête, {other} sortira les poubelles. La jaune, c'est mardi. Ou c'est l'autre."
    - "Si je ne reviens pas, {other} aura mes chaussettes orphelines. Ne cessez jamais les recherches."
    - "Si l'on m'enferme, {other} aura mon sac de sacs. Il est dans l'autre sac."
    - "Quoi qu'il arrive, {other} ne touche pas à mon bol. Je le saurai."
    - "Si l'on me condamne, {other} dira aux voisins que je fais des études."
    - "Si c'est un adieu, {other} peut finir mes restes. Les bleus n'ont pas toujours été bleus."
    - "Si l'on me coffre, {other} aura mes bonbons cachés. La cachette n'est un secret pour personne."
    - "En mon absence, {other} surveille le thermostat. Qu'on y touche, et je m'évade."
    - "Si je prends dix ans, {other} enregistrera mes émissions. Sans me dire qui gagne."
  pastimes:
    - "J'évitais les corvées. C'est tout un métier."
    - "J'essayais de retrouver un mot de passe."
    - "Je levais mon téléphone, en quête de réseau."
    - "Je me demandais où vont les chaussettes."
    - "J'attendais un conseiller. Il allait me répondre."
    - "Je prenais cinq minutes, trois fois de suite."
    - "J'allais commencer ma gymnastique."
    - "Je dépensais le gros lot, au cas où."
  grumbles:
    - "Au fait, {other} a encore pris toute l'eau chaude."
    - "Et {other} laisse des miettes dans le beurre. Je dis ça…"
    - "Et attention, {other} a des photos de vacances."
    - "Et je vois que {other} porte mes chaussettes."
    - "Puisque tout le monde est là, {other} ne ferme aucun placard."
    - "Je signale que {other} a eu une plus grosse part."
    - "Méfiance, {other} a des étagères à monter et recrute."
    - "J'ajoute que {other} répond \"ok\" à mes longs messages."
  together:
    - ["{other} était avec moi tout du long. Nous montions un tabouret en kit. Mes ordres étaient clairs, et je ne m'explique pas que ce soit une luge.", "{other} était avec moi tout du long. Nous montions un tabouret en kit. J'ai suivi les ordres, et il me reste onze vis dans la poche."]
    - ["{other} était avec moi tout du long. J'expliquais comment envoyer une photo. Il y a un seul bouton. J'ai gardé mon calme, et mangé ma manche.", "{other} était avec moi tout du long. Je donnais un cours de téléphone. Nous avons envoyé mon oreille à tous mes contacts."]
    - ["{other} était avec moi tout du long. Nous discutions calmement, entre gens raisonnables, du tour de poubelle. Ce n'est pas mon tour.", "{other} était avec moi tout du long. Nous nous écharpions pour la poubelle. J'avais apporté un tableau. Ce n'est pas mon tour non plus."]
  motive-questions:
    - "Je ne me fâche pas, je voudrais comprendre. Pourquoi tu aurais fait ça ?"
    - "Regarde-moi. Non, dans les yeux. Tu avais une raison ?"
    - "Je connais cette tête. C'est ta tête à mobile. Parle."
    - "Personne ne sort de table tant qu'on n'a pas ton mobile."
    - "Je compte jusqu'à trois, et je veux un mobile. Un. Deux."
    - "Tu rends service depuis ce matin, et ça nous inquiète. Qu'avais-tu à y gagner ?"
    - "Ton mobile, tu veux peut-être en faire profiter toute la famille ?"
    - "Dis-nous ton mobile, il ne t'arrivera rien. Enfin, si. Vas-y."
  denials:
    - "Mais je n'ai rien fait. J'attendais qu'on me le demande trois fois."
    - "Et pourquoi toujours moi ? Ce n'était moi que les quatre dernières fois."
    - "Ceci ne figurera pas sur les cartes de vœux."
    - "Mais c'était sur ma liste, et je ne fais jamais ce qui est sur ma liste."
    - "Je croyais que c'était une famille, ici, pas un tribunal."
    - "Et j'en sais long sur vous tous, alors restons prudents."
    - "Bon, qui reprend des légumes ? Quelqu'un ? Par pitié ?"
    - "Pas un mot aux voisins."
  secret-questions:
    - "Tu as quelque chose à dire à la famille ?"
    - "Et sous ce toit ! Alors ?"
    - "Je ne fouillais pas, je faisais la poussière. Explique-toi."
    - "On ne se fâche pas. On veut savoir, et se fâcher ensuite."
    - "Je n'en ai parlé à personne, sauf sur le groupe de la famille. Alors ?"
    - "Quand tu voudras. Ça refroidit."
    - "Que diraient les voisins ? Je leur ai demandé, mais à toi d'abord."
    - "Et ne réponds pas \"rien\"."
  secrets:
    - sign: "{who} a enfoui quelque chose tout au fond du bac de tri."
      truth: "C'est la boîte de ma fameuse tarte maison. La même maison la fabrique depuis des années."
    - sign: "{who} chuchotait au téléphone : \"Ils ne se doutent de rien. Passez par-derrière.\""
      truth: "C'était une pizza. J'avais vu le menu du soir."
    - sign: "{who} a fait le tour des animaleries, une photo à la main."
      truth: "Je gardais le poisson rouge des voisins. Il a un peu grandi, et c'est une fille."
    - sign: "{who} tient un carnet avec tous nos noms, et des chiffres."
      truth: "Je note vos cadeaux sur vingt. Certains vont redoubler."
    - sign: "{who} a essuyé ses empreintes sur un bouton."
      truth: "C'est moi qui monte le chauffage. Ensuite, je cherche le coupable avec vous."
    - sign: "{who} part en tenue de course, et rentre sans une goutte de sueur."
      truth: "Je cours jusqu'au banc. Il y a un canard qui compte sur moi."
    - sign: "{who} possède une boîte fermée à clé, qui fait gling."
      truth: "Ce sont toutes les petites cuillères. J'en ai pris une, puis c'est devenu gênant, et je ne peux plus m'arrêter."
    - sign: "{who} a blêmi quand on a déplacé la grande plante verte."
      truth: "Elle est en plastique. J'ai tué la vraie il y a deux ans, et je vous regarde l'arroser."
    - sign: "{who} a cherché en ligne \"comment avoir l'air surpris\"."
      truth: "J'ai trouvé tous mes cadeaux d'anniversaire. J'en porte déjà un."
    - sign: "{who} a débranché une prise, avec un sourire affreux."
      truth: "Quand je veux de la compagnie, je coupe le wifi. Vous sortez tous, comme des escargots après la pluie."
    - sign: "{who} a tassé quelque chose de mou derrière un radiateur."
      truth: "C'est le pull que j'ai dit adorer. Les manches n'ont pas la même longueur, et il y en a trois."
    - sign: "{who} a glissé dans sa poche une serviette pliée avec soin."
      truth: "Des endives. Je n'en ai jamais avalé une seule. Je les relâche dans la nature."
  held-back:
    - "Eh bien, {other} crie \"C'est pas Versailles !\", et laisse tout allumé."
    - "Puisque tu insistes, {other} lèche le couvercle et le remet."
    - "Tout ce que je sais, c'est que {other} a proposé de faire la vaisselle. Spontanément. Je te laisse conclure."
    - "Entre nous, {other} a un second paquet de biscuits. Des meilleurs."
    - "Je n'ai rien dit, mais {other} a mis le groupe de la famille en sourdine."
    - "Je sais que {other} range en fourrant tout dans un placard, puis en s'adossant."
    - "Si tu y tiens, {other} chante \"Joyeux anniversaire\" en play-back."
    - "Bon. {other} croit à la règle des cinq secondes, et compte très lentement."
  aims:
    - "Faites-vous dire de vous tenir mieux, ou d'enlever vos coudes de la table."
    - "Obtenez que {other} se charge d'une de vos corvées."
    - "Lancez un débat sur la bonne façon de remplir un lave-vaisselle."
    - "Dites deux fois \"Exactement comme en vacances\", et refusez d'expliquer."
    - "Faites dire à quelqu'un \"Parce que c'est comme ça\"."
    - "Faites passer quelque chose de votre assiette dans celle d'à côté, ni vu ni connu."
    - "Découvrez ce que {other} veut pour son anniversaire, sans le demander."
    - "Amenez deux personnes à se contredire sur l'année d'un souvenir."
    - "Racontez une blague consternante, et récoltez deux soupirs."
    - "Obtenez que {other} vous donne raison. Sur n'importe quoi."
    - "Trompez-vous de prénom avec trois personnes, en vous reprenant chaque fois."
    - "Faites raconter une histoire de famille que tout le monde connaît."
    - "Demandez \"Il ne fait pas un peu froid ?\" jusqu'à ce qu'on vous prête un vêtement."
    - "Obtenez que {other} vous serre la main, ou dans ses bras."
    - "Remerciez trois fois la personne qui a cuisiné, avec une émotion croissante."
    - "Faites dire à quelqu'un que vous êtes son chouchou."
    - "Proposez une nouvelle règle pour la maison, et faites-la mettre aux voix."
    - "Chaque fois que {other} lève son verre, levez le vôtre, jusqu'à ce que ça se voie."
    - "Faites vérifier par quelqu'un que vous n'avez rien entre les dents."
    - "Accusez un animal, réel ou non, et obtenez un hochement de tête."
    - "Commencez trois phrases par \"Quand ce sera moi qui commande\"."
    - "Obtenez que {other} vous promette la dernière part."
    - "Faites approcher tout le monde pour un secret, puis oubliez lequel."
    - "Pliez votre serviette en quelque chose, et faites-la admirer."
  theories:
    - "J'accuse le chat. Je sais ce que vous allez dire, mais avez-vous remarqué qu'il n'est jamais là pour répondre ?"
    - "Est-ce qu'on a bien cherché ? Avec les yeux ? Et a-t-on essayé d'éteindre le coupable, puis de le rallumer ?"
    - "Je n'ai rien remarqué. Je n'ai pas remarqué les nouveaux rideaux, et il paraît que je les ai choisis."
  timings:
    - "Il était {time} {when}. Je le sais, car ma montre venait de me conseiller de bouger, et je l'ai mal pris."
    - "Il était exactement {time} {when}. Je venais de regarder mon téléphone, pour la première fois depuis onze secondes."
    - "Il était {time} {when}. Je l'ai noté pour le conseil de famille. C'est le point dix-neuf, juste après les serviettes."
  sounds:
    - {heard: "du beatbox", habit: "{who} fait du beatbox. Longtemps, nous avons cru que c'était le lave-linge."}
    - {heard: "une flûte à bec", habit: "{who} joue encore de la flûte à bec. Nous avons pourtant caché l'instrument quatre fois."}
    - {heard: "une imitation de poule", habit: "{who} imite la poule en cas de stress. Jusqu'à l'œuf."}
    - {heard: "la table de neuf", habit: "{who} récite la table de neuf pour se calmer, et trouve chaque fois du nouveau."}
    - {heard: "du papier bulle qu'on éclate", habit: "{who} éclate du papier bulle, et ne commande des colis que pour l'emballage."}
    - {heard: "un bruit de formule 1", habit: "{who} fait un bruit de formule 1 dans les virages, et rétrograde dans l'escalier."}
    - {heard: "la météo marine", habit: "{who} récite la météo marine. Nous n'avons même pas de bouée."}
    - {heard: "un hurlement de loup", habit: "{who} hurle comme un loup après chaque petite corvée."}
    - {heard: "un ukulélé", habit: "{who} apprend le ukulélé. Le deuxième accord est prévu pour le printemps."}
    - {heard: "un rire diabolique", habit: "{who} travaille son rire diabolique, au cas où un poste se libérerait."}
    - {heard: "une berceuse", habit: "{who} chante des berceuses aux plantes vertes. Deux ne se sont jamais réveillées."}
    - {heard: "une voix de canard", habit: "{who} prend une voix de canard, et l'a fait une fois avec la banque."}
  mark-questions:
    - "Tu es aux premières loges. Que fabrique {who} ?"
    - "Allez, rapporte. Qu'a fait {who} ?"
    - "Personne n'a jamais osé demander. Que fait {who}, au juste ?"
    - "Je connais ce regard. Qu'a encore inventé {who} ?"
    - "Si on engageait un espion, que ferait {who} sous ses yeux ?"
    - "Avec tact, mais pas trop : comment {who} se distingue du commun ?"
  last-questions:
    - "Rien ne t'échappe, dans cette famille. Qu'est-ce que tu sais ?"
    - "Avale, puis dis-nous ce que tu as remarqué."
    - "Remonte dans tes souvenirs. Plus loin que le gratin. Alors ?"
    - "Tu me donnes des coups de pied sous la table. Qu'est-ce qu'il y a ?"
    - "Quelque chose à ajouter ? Pas la bouche pleine."
    - "Dis ce que tu sais, et tu auras du rab."
  owns-keys:
    - "Tant que j'y suis, j'avais la clé numéro {thing}. Elle n'a pas quitté ma pantoufle."
    - "Et j'avais la clé numéro {thing}. Je ne l'ai prêtée à personne. Je connais cette famille."
    - "Et la clé numéro {thing} est restée sur moi, avec son pompon."
    - "Oui, j'avais la clé numéro {thing}, rien qu'à moi. Pour une fois que je ne la perds pas."
  owns-objects:
    - "Tant que j'y suis, j'avais {thing}, et personne d'autre. J'avais dit \"prem's\"."
    - "Et j'avais {thing} tout du long. Je ne prête pas. Je connais cette famille."
    - "Et personne d'autre que moi n'avait {thing}. Ici, ce qu'on pose est rangé à jamais."
    - "Oui, j'avais {thing}, rien que pour moi. Ça donne l'air de travailler."
  sound-only:
    - "Personne d'autre ne fait ça, pas même {double}, qui a sa dignité."
    - "Ça ne peut être personne d'autre. Même {double} en reste sans voix."
    - "Personne d'autre n'y arrive, pas même {double}. Ça saute une génération."
    - "Une seule personne fait ça, et {double} n'a jamais essayé."
  hearings:
    - "Juste {when}, j'ai entendu {thing}. Ça se passait {room}. Et on dit que je n'écoute jamais."
    - "J'ai nettement entendu {thing}, {when}. C'était {room}. Les autres familles ont la radio."
    - "Pile {when}, j'ai entendu {thing}. Ça se passait {room}. J'ai songé à déménager."
    - "{when}, j'ai entendu {thing}. C'était {room}. J'espère que les voisins étaient sortis."
  openings:
    - "On range les téléphones, et personne ne donne de coups de pied. Chacun parlera à son tour, ce qui sera une première. Ouvrez à l'acte un."
    - "Très bien. Personne n'a levé le nez de son assiette. Cette famille n'a aucun secret, nous n'en aurons donc que pour une heure. Passez à l'acte deux."
    - "Pas de dessert tant que ce n'est pas réglé. Et si quelqu'un garde une vieille rancune au frais, c'est le moment. Passez à l'acte trois."
  greeting: "Quel bonheur de vous avoir tous à table, et quel dommage qu'il ait fallu un crime. Je ne me fâche pas. Je vais seulement trouver qui c'est."
manor:
  quarrels:
    - ["Vous avez coupé mon as au bridge, en 1926. Nous étions partenaires.", "J'y repense souvent. Cela me remonte le moral."]
    - ["En septembre, vous avez abattu mon chapeau.", "Il sortait des fougères d'un air très provocant."]
    - ["Vous avez débauché ma cuisinière.", "J'ai seulement laissé la grille ouverte. Elle a couru."]
    - ["À Longchamp, vous avez fait mine de ne pas me voir.", "Mille pardons. Je comptais le faire à Deauville."]
    - ["Vous avez dit à l'évêque que j'achetais mes meubles.", "Il me demandait ce que je savais de pire."]
    - ["Vous deviez passer chez nous un dimanche. Vous y étiez encore au carême.", "Et je n'ai jamais dit un mot sur les matelas."]
    - ["Vous avez poussé votre boule, au croquet. J'ai vu votre pied.", "Mon pied agit seul. Nous nous parlons à peine."]
    - ["Dans vos mémoires, vous m'appelez \"une personne\".", "Mon éditeur trouvait déjà que j'allais un peu loin."]
    - ["Vous avez mis mon automobile dans l'étang.", "Vous disiez qu'elle manquait d'eau."]
    - ["Au mariage de votre fille, ma place était derrière une fougère.", "La fougère s'est plainte aussi."]
    - ["Vous avez envoyé une couronne, alors que j'étais en Bretagne.", "On m'avait dit \"Nous ne l'avons plus parmi nous\". J'ai conclu."]
    - ["Vous avez qualifié mon récital d'\"inoubliable\".", "Et pourtant j'ai essayé. J'ai même voyagé."]
  stunts:
    - "Évanouissez-vous avec grâce sur votre chaise. {other} vous ranime, et vous demandez l'heure en anglais."
    - "Découvrez un cadavre sans déranger les domestiques. {other} fait le cadavre."
    - "Dictez un télégramme de dix mots qui vous innocente. {other} dit \"Stop\" aux pires endroits."
    - "Prononcez un éloge funèbre de trois phrases. {other} impose un mot."
    - "Faites tourner la table quinze secondes. {other} frappe un coup pour oui, deux pour non."
    - "Lancez une vacherie qui ait l'air d'un compliment. {other} doit dire merci."
    - "Dansez le charleston sans vous lever, la conscience tranquille. {other} fait l'orchestre."
    - "Criez trois fois \"Comment osez-vous !\", de plus en plus haut. {other} fournit les affronts."
  bequests:
    - "Si l'on me guillotine, {other} aura mes couverts à poisson. Les moins beaux, et c'est exprès."
    - "Si l'on m'arrête, {other} dira que je prends les eaux."
    - "S'il y a un procès, {other} n'y portera pas ce chapeau."
    - "Si je monte à l'échafaud, {other} hérite de mes dettes. Je les ai bâties à partir de rien."
    - "En cas de malheur, {other} brûlera mon journal. Après publication."
    - "Si c'est le bagne, {other} voudra bien demander une chambre avec vue."
    - "Je lègue mon brochet empaillé à qui lui ressemble le plus. {other} sait pourquoi je souris."
    - "Si l'on m'emmène, {other} aura ma tante. Il faut la sortir deux fois par jour."
  pastimes:
    - "Je m'ennuyais. Cela s'entretient."
    - "Je méditais une lettre au Figaro."
    - "Je prenais la pose, au cas où un peintre passerait."
    - "Je décidais qui ne plus saluer cette saison."
    - "Je comptais mes tantes. Il en manque une."
    - "J'attendais qu'on m'apporte quelque chose."
    - "Je désapprouvais diverses choses, dans l'ordre."
    - "Je songeais au Pérou. Il faut bien que quelqu'un y songe."
  grumbles:
    - "Pour comble, {other} parle de jouer aux charades."
    - "J'ajoute que {other} coupe sa salade au couteau."
    - "Au passage, {other} a eu la chambre où il ne pleut pas."
    - "Et depuis lundi, {other} ne parle que de ses gouttières."
    - "Je note que {other} a encore pris le nez du brie."
    - "Et {other} donne des conseils en guise de pourboire."
    - "Je ne dirai pas que {other} lit mes cartes postales."
    - "À propos, {other} dit \"bon appétit\". Tout se perd."
  together:
    - ["{other} était avec moi tout du long. Je lisais ma tragédie en vers. Jamais je n'ai vu un public si bouleversé, ni si immobile.", "{other} était avec moi tout du long, à me lire une tragédie en vers. Neuf morts au premier acte. Je les ai tous enviés."]
    - ["{other} était avec moi tout du long. Nous ne nous parlions pas. Nous ne nous parlons plus depuis 1921, et nous aimons le faire ensemble.", "{other} était avec moi tout du long. Nous gardions un silence glacial, comme chaque année. Je l'ai trouvé très réussi."]
  denials:
    - "Mais on ne tue pas son hôte. Pas avant le dimanche."
    - "Enfin, si je tuais tous ceux qui le méritent, avec qui dînerais-je ?"
    - "On m'a appris à garder rancune, pas à m'en servir."
    - "J'espère que cela ne sortira pas des journaux."
    - "Mais un meurtre, cela ressemble tellement à du travail."
    - "Je préparais bien plus cruel : une lettre très sèche."
    - "Vous m'obligerez en oubliant cela, par ordre de préséance."
    - "On rêve de vengeance. Mais je rêve aussi d'un yacht."
  reactions-murder:
    - "À la nouvelle, j'ai sonné pour que quelqu'un vienne crier. On n'est plus servi."
    - "{victim} devait me montrer ses orchidées demain. Tout n'est donc pas noir."
    - "Je n'ai rien de noir, à part un pyjama. On pourrait prévenir."
    - "{victim} n'avait pas un seul ennemi. Rien que des amis, comme nous."
    - "C'est ma troisième partie de campagne qui finit ainsi. Je commence à soupçonner le grand air."
    - "{victim} avait l'air si paisible que j'ai d'abord demandé qui c'était."
  held-back:
    - "Eh bien, {other} se renseigne sur les paquebots pour l'Argentine."
    - "J'ai remarqué que {other} avait déjà un brassard noir dans ses bagages."
    - "Puisque vous insistez, {other} a pris les mesures pour les rideaux."
    - "On dit que {other} a dû quitter Monte-Carlo. À la demande générale."
    - "Je sais que {other} a acheté ses ancêtres aux enchères."
    - "Seulement que {other} retourne les assiettes, pour voir la marque."
    - "Entre nous, {other} a déjà vendu l'histoire à deux journaux."
    - "Figurez-vous que {other} sauce son assiette. Après cela, pourquoi pas un meurtre ?"
  aims:
    - "Portez à la victime un toast de moins en moins aimable."
    - "Traitez quelqu'un en majordome jusqu'à ce qu'il vous apporte quelque chose."
    - "Laissez entendre que {other} vous doit beaucoup, depuis Le Caire. Faites-le confirmer."
    - "Faites-vous appeler par un titre que vous venez d'inventer."
    - "Provoquez quelqu'un en duel, et convenez d'une arme ridicule."
    - "Découvrez, avec tact, ce que {other} attend du testament."
    - "Dites \"Pas devant les domestiques\" à trois moments mal choisis."
    - "Faites dire à quelqu'un qu'il connaît votre ami Gontran, qui n'existe pas."
    - "Obtenez que {other} vous invite à Noël."
    - "Faites chanter quelqu'un avec ces mots : \"Je sais tout, pour le cygne\". Encaissez."
    - "Entendez un bruit dehors, et faites écouter toute la table."
    - "Pleurez la victime plus fort que tous, puis réclamez le fromage."
  theories:
    - "C'est toujours le majordome. S'il est innocent, je trouve qu'il manque à tous ses devoirs envers la maison."
    - "Je soupçonne un rôdeur. Ils sont faits pour cela, et l'on s'épargne bien de la gêne au petit déjeuner."
    - "Je n'ai rien observé. On m'a appris qu'il est vulgaire de remarquer des choses chez les autres."
  sounds:
    - {heard: "un cor de chasse", habit: "{who} sonne du cor à l'intérieur. Les cerfs trouvent cela reposant."}
    - {heard: "une cornemuse", habit: "{who} joue de la cornemuse. L'Écosse a protesté."}
    - {heard: "une tirade du Cid", habit: "{who} déclame Le Cid en privé, et attend les applaudissements."}
    - {heard: "une imitation de rossignol", habit: "{who} imite le rossignol. Les rossignols ont déménagé."}
    - {heard: "un banjo", habit: "{who} a un banjo. On n'en parle pas, dans la famille."}
    - {heard: "une leçon de suédois", habit: "{who} apprend le suédois à voix haute, et sait déjà commander un hareng."}
    - {heard: "une scie musicale", habit: "{who} joue de la scie musicale. Elle était plus musicale comme scie."}
    - {heard: "le cri de Tarzan", habit: "{who} pousse le cri de Tarzan, sur le conseil d'un spécialiste."}
  manners:
    - how: "Ce soir, jouez une idole du cinéma muet. Écarquillez les yeux, et tenez chaque pose un peu trop longtemps."
      costume: "Quelque chose qui brille, et beaucoup de khôl."
      hello: "Je suis {who}. Oui, en personne. J'avais un léger rhume ce soir, et voilà qu'on me vole la vedette."
      protest: "Il le faut ? Laissez-moi offrir mon bon profil au scandale."
      retort: "Quelle émotion ! Y aura-t-il des photographes ?"
      plea: "Tuer quelqu'un sans public ? Mes chéris. Quel gâchis."
    - how: "Ce soir, jouez une âme timide qui n'a jamais eu d'ennuis. Serrez votre tasse, et sursautez à votre nom."
      costume: "Un cache-nez, et une bouillotte à étreindre."
      hello: "Je suis {who}, si cela ne dérange pas. Je suis ici faute d'avoir osé dire non. C'est aussi comme cela que j'ai visité le Pérou."
      protest: "Ciel. Puis-je sortir de table ? Un an environ ?"
      retort: "Si cela vous arrange, je peux dire que c'est moi. Cela vous arrange ?"
      plea: "Un jour, j'ai écrasé un escargot. J'envoie encore une laitue à la famille, pour les étrennes."
    - how: "Ce soir, jouez un puits de science. Regardez par-dessus vos lunettes, et donnez le nom latin des choses."
      costume: "Une toge, ou un manteau noir qui en tienne lieu."
      hello: "Je suis {who}. Mon exposé comprendra trois parties, dont la deuxième en compte neuf. Il y aura une interrogation écrite."
      protest: "Le résultat est juste, mais la méthode déplorable. Onze sur vingt."
      retort: "Thèse intéressante. Qui l'a dirigée ?"
      plea: "Si j'avais commis un meurtre, il m'aurait pris onze ans, et il y manquerait encore l'index."
    - how: "Ce soir, jouez la jeunesse dorée. Trouvez tout absolument épatant."
      costume: "Une tenue de bal, un serpentin et les confettis d'hier."
      hello: "Youhou ! Je suis {who}. Un vrai meurtre, c'est épatant ! Chez les derniers, il n'y avait que du ping-pong."
      protest: "Oh, bien visé ! J'en reste baba."
      retort: "Moi ? C'est à mourir ! Oh. Pardon."
      plea: "Je n'aurais jamais pu monter un coup pareil. Il m'arrive de chercher la sortie de mon peignoir."
    - how: "Ce soir, jouez une vieille culotte de peau. Toussez fort, et refaites vos batailles avec les couverts."
      costume: "Des médailles, une écharpe et de quoi montrer une carte."
      hello: "Garde à vous. Je suis {who}. Vu la même chose en quatre-vingt-dix-huit. C'était un tigre. Pas de tigre ici ? Dommage."
      protest: "Une embuscade, sacrebleu ! Soit. Je sors les mains en l'air."
      retort: "Dans mon régiment, ce serait quinze jours de pluches."
      plea: "En quarante ans de service, je n'ai jamais touché ce que je visais. Demandez au ministère."
    - how: "Ce soir, jouez la gazette du canton. Commencez par \"Ce n'est pas mon genre de parler\", puis parlez."
      costume: "Des jumelles de théâtre, et un carnet pour plus tard."
      hello: "Je suis {who}, et ce n'est pas mon genre de parler. Si j'étais à genoux devant cette serrure, c'est par hasard."
      protest: "Eh bien ! Si l'on se met à écouter à ma porte, où va-t-on ?"
      retort: "Continuez. Si, si. Je veux le répéter sans faute."
      plea: "Faire taire quelqu'un qui en savait tant sur vous tous ? Je commençais à peine à le faire parler."
    - how: "Ce soir, jouez le plus grand nom de France. Regardez les autres comme s'ils venaient pour la fuite."
      costume: "Des perles, des gants et un regard."
      hello: "Je suis {who}. Restez assis. J'ai fréquenté bien des maisons, mais aucune où l'hôte partît le premier."
      protest: "On me pose une question ? Cela se fait, à présent ?"
      retort: "On ne nous a pas présentés, et je comprends pourquoi."
      plea: "Quand je veux la mort de quelqu'un, je cesse de l'inviter. C'est bien plus radical."
    - how: "Ce soir, jouez un médium. Entendez des voix, et priez-les d'attendre leur tour."
      costume: "Des voiles, des perles, et un saladier retourné pour boule de cristal."
      hello: "Je suis {who}. J'ai déjà parlé à la victime. Elle regardait de l'autre côté, et se plaint des courants d'air."
      protest: "Oui, oui, les esprits m'avaient dit que vous en parleriez. Quels rapporteurs."
      retort: "Votre grand-tante est derrière vous, et elle a honte."
      plea: "Pourquoi tuerais-je quelqu'un ? Cela ne les empêche pas de me parler. Au contraire."
    - how: "Ce soir, jouez un oiseau de malheur. Prévoyez le pire, et savourez-le quand il arrive."
      costume: "Du noir de la tête aux pieds, et une mine assortie."
      hello: "Je suis {who}. J'avais dit que ce dimanche finirait mal. Je le dis chaque dimanche, et cela fait plaisir d'avoir raison."
      protest: "Voilà. Je savais que cela retomberait sur moi, et avec ces souliers."
      retort: "C'est cela, guillotinez-moi. Il pleuvra."
      plea: "Je n'aurais pas pris cette peine. Nous y passerons tous, et je n'aime pas qu'on double."
    - how: "Ce soir, jouez un célèbre détective amateur. Joignez les doigts, et déduisez de travers."
      costume: "Une casquette à carreaux, et une pipe à bulles."
      hello: "Je suis {who}. Partout où je séjourne, on assassine quelqu'un. Je ne m'explique pas qu'on m'invite si peu."
      protest: "Excellent ! J'avais laissé cet indice exprès, pour voir si vous suiviez."
      retort: "J'y avais pensé avant vous. Le dossier m'a paru mince."
      plea: "Une fois l'impossible éliminé, il reste l'un de vous. Or je suis impossible. Tout le monde le dit."
    - how: "Ce soir, jouez une âme sensible qui fait des vers. Languissez, et souffrez du moindre bruit."
      costume: "Une lavallière, et un lis à respirer."
      hello: "Je suis {who}. La mort est entrée chez nous, telle une grosse mite. J'ai déjà six strophes, que vous aurez après le fromage."
      protest: "Vous marchez sur mon âme. Non, ne bougez pas, vous y êtes encore."
      retort: "Enfin, l'on ne me comprend pas ! J'ai tant attendu."
      plea: "La vie est un potage, et le sien a pris froid. Accusez qui vous plaît, pourvu que ce ne soit moi."
    - how: "Ce soir, jouez un as de tous les sports. Tapez sur la table, et appelez chacun \"vieille branche\"."
      costume: "Un blazer rayé, et une raquette que vous ne lâchez pas."
      hello: "Je suis {who}. Pas de chance, pour la victime. Enfin, elle a fait un beau match, et cela libère le court."
      protest: "Joli coup ! En plein tibia."
      retort: "Dites donc ! Ce n'est pas sport."
      plea: "Frapper quelqu'un en salle, et sans arbitre ? Je n'oserais plus paraître au club."
  openings:
    - "Les domestiques sont allés se coucher, derrière la porte. Chacun de vous va rendre des comptes. Ouvrez à l'acte un."
    - "J'espère que personne n'a trouvé un goût d'amande. Toute bonne maison a un squelette dans le placard, et vous avez chacun apporté le vôtre. Passez à l'acte deux."
    - "Les chandelles baissent, et le niveau aussi. Voici l'heure des vieux comptes et des derniers mots. Passez à l'acte trois."
  greeting: "Bonsoir. Comme c'est aimable de vous être habillés. Il s'est produit un léger désagrément, et je dois vous prier de ne pas partir, ni de compter les cuillères."
ship:
  quarrels:
    - ["À cause de vous, j'ai passé un an sur une île déserte. C'était une farce.", "Et vous n'avez pas ri une seule fois."]
    - ["Vous avez appris à mon perroquet à dire \"Encore raté\".", "Je ne l'ai dit qu'une fois. C'est lui qui trouve les occasions."]
    - ["Vous avez emballé un sandwich dans ma carte au trésor.", "Et la croix tombait sur le cornichon. Une carte très exacte."]
    - ["Vous avez crié \"Terre !\", et j'ai débarqué. C'était une baleine.", "Elle avait une forme de terre, et elle allait dans notre sens."]
  stunts:
    - "Poussez votre cri d'abordage le plus féroce, puis le plus innocent. {other} doit les distinguer."
    - "Essuyez une tempête sur votre chaise. {other} annonce les vagues."
    - "Faites subir la planche à deux de vos doigts, avec leurs derniers mots. {other} fait le requin."
    - "Lâchez un terrible juron de pirate, tout en légumes. {other} doit s'en offusquer."
  bequests:
    - "Si je passe à la planche, {other} aura mon trésor. Il est sous un palmier, c'est facile."
    - "Si l'on me met aux fers, {other} nourrira mon perroquet, sans croire un mot de ce qu'il dit."
    - "Si je nourris les poissons, {other} aura mon hamac. C'est surtout des trous."
    - "Si l'on m'abandonne, {other} m'écrira. N'importe quelle bouteille fera l'affaire."
  pastimes:
    - "Je travaillais ma démarche de forban."
    - "Je révisais bâbord et tribord."
    - "Je me cherchais un nom plus terrible."
  grumbles:
    - "Au fait, {other} se trompe dans toutes les chansons de marins."
    - "Et {other} appelle la proue \"le bout pointu\"."
    - "Et {other} a encore mangé ma part de charançons."
    - "J'ajoute que {other} dit \"pardon\" pendant les abordages."
  aims:
    - "Lancez une mutinerie pour une broutille, et faites une recrue."
    - "Obtenez que {other} vous réponde \"Oui, capitaine\"."
    - "Enterrez quelque chose sous votre serviette, et vendez la carte."
    - "Faites tanguer toute la table."
  sounds:
    - {heard: "une gigue", habit: "{who} danse la gigue en cas de souci. Deux ponts y sont passés."}
    - {heard: "un accordéon", habit: "{who} joue de l'accordéon. On l'a jeté deux fois à la mer, mais il flotte."}
    - {heard: "une imitation de morse", habit: "{who} imite le morse, et a déjà reçu deux demandes en mariage."}
    - {heard: "une conque", habit: "{who} souffle dans une conque, et croit que la mer répond."}
space:
  quarrels:
    - ["Vous avez compté les têtes, et décollé de cette lune sans moi.", "Quelqu'un à bord en avait deux. L'erreur est humaine."]
    - ["Vous avez appuyé sur le bouton \"Ne jamais appuyer\".", "Il n'y avait pas écrit \"s'il vous plaît\"."]
    - ["Vous avez ouvert mon caisson quatre-vingts ans trop tôt, pour demander où était le sel.", "Et vous ne le saviez même pas."]
    - ["Vous avez dit aux extraterrestres que j'étais la mascotte.", "Et qui a eu tous les biscuits ?"]
  stunts:
    - "Mangez une bouchée en apesanteur. {other} fait la tour de contrôle."
    - "Clamez votre innocence en extraterrestre. {other} traduit."
    - "Prouvez que vous n'êtes pas un robot. {other} fait passer le test."
    - "Comptez à rebours depuis cinq, et décollez de votre chaise. {other} signale une panne à deux."
  bequests:
    - "Si l'on m'éjecte, {other} aura ma couchette. C'est celle du plafond."
    - "Si je prends mille ans, {other} me réveillera pour déjeuner."
    - "Si l'on m'exile, {other} hérite de ma planète. Il faudra l'aérer."
    - "Si l'on m'emmène, {other} s'occupera de mon clone. Vous ne verrez pas la différence."
  pastimes:
    - "Je calculais mon anniversaire sur Jupiter."
    - "Je regrettais la pluie."
    - "Je cherchais où est le haut."
  grumbles:
    - "Au fait, {other} prend plus que sa part d'oxygène."
    - "Et {other} demande \"Quand est-ce qu'on arrive ?\" depuis Neptune."
    - "Et {other} laisse la gravité allumée toute la nuit."
    - "J'ajoute que {other} a encore garé la navette sur une comète."
  aims:
    - "Faites-vous expliquer la fourchette, en touriste sur cette planète."
    - "Finissez trois phrases par \"À vous\", et obtenez un \"Bien reçu\"."
    - "Obtenez que {other} vous rende un salut que vous venez d'inventer."
    - "Scannez quelqu'un avec un couvert, et prenez l'air soucieux."
  sounds:
    - {heard: "un chant de baleine", habit: "{who} chante comme une baleine, au cas où il y en aurait dehors."}
    - {heard: "un bruit de laser", habit: "{who} fait \"piou, piou\" en montrant les choses du doigt."}
    - {heard: "un compte à rebours", habit: "{who} compte à rebours avant de faire quoi que ce soit, même s'asseoir."}
    - {heard: "une romance martienne", habit: "{who} roucoule des romances martiennes. Il faut trois gorges, mais tant pis."}
magic:
  quarrels:
    - ["À cause de vous, j'ai passé mon anniversaire en triton.", "Vous disiez avoir besoin de changement."]
    - ["Vous avez emprunté ma cape invisible, et vous ne la retrouvez plus.", "Je l'ai rendue. Prouvez le contraire."]
    - ["Votre hibou a mangé mes devoirs.", "Et depuis, il se trompe sur tout."]
    - ["Vous m'aviez prédit une semaine merveilleuse.", "Je n'ai jamais dit laquelle."]
  stunts:
    - "Jetez-vous un sort de vérité, en vers. {other} dit ce qui a raté."
    - "Changez-vous lentement en animal. {other} choisit lequel, et change d'avis à mi-chemin."
    - "Faites disparaître un objet de la table. {other} doit s'émerveiller, quoi qu'il arrive."
    - "Lisez l'avenir dans une assiette. {other} fournit l'assiette, et veut de bonnes nouvelles."
  bequests:
    - "Si l'on me change en statue, {other} chassera les pigeons."
    - "Si l'on me bannit, {other} aura mon crapaud. C'est peut-être un prince, alors frappez avant."
    - "Si je finis en grenouille, {other} n'essaiera pas le coup du baiser."
    - "Si c'est le cachot, {other} aura mon grimoire. La page neuf mord."
  pastimes:
    - "Je lévitais. D'un centimètre, mais ça compte."
    - "J'essayais de désensorceler mon pied gauche."
    - "Je dressais mon ombre."
  grumbles:
    - "Au fait, {other} me doit toujours une paire de sourcils."
    - "Et {other} lit dans mes pensées, en corrigeant les fautes."
    - "Et {other} ne rince jamais un chaudron. Qu'on le note."
    - "J'ajoute que {other} nourrit ma gargouille entre les repas."
  aims:
    - "Faites répéter à quelqu'un une formule magique de votre invention."
    - "Prédisez un tout petit malheur, que {other} subira grâce à vous."
    - "Faites venir un objet par magie, en le fixant jusqu'à ce qu'on vous le passe."
    - "Faites comme si vous étiez invisible, jusqu'à ce qu'on joue le jeu."
  sounds:
    - {heard: "une formule à l'envers", habit: "{who} dit les formules à l'envers, et a déjà décuit un œuf."}
    - {heard: "un ricanement sinistre", habit: "{who} prend des cours de ricanement, et passe en deuxième année."}
    - {heard: "une harpe", habit: "{who} joue de la harpe. La harpe a demandé que ça cesse."}
    - {heard: "quelqu'un parler serpent", habit: "{who} parle serpent, avec un accent qui fait se tordre les couleuvres."}
haunt:
  quarrels:
    - ["Au bal, vous avez pris un raccourci à travers moi, sans un mot d'excuse.", "Je me disais aussi qu'il faisait frais."]
    - ["Vous avez emprunté mon cercueil, et il est plein de miettes.", "J'aime le petit déjeuner au lit."]
    - ["Vous avez épousseté mes toiles d'araignée. Trois siècles de travail !", "J'ai éternué. J'ai écrit à l'araignée."]
    - ["Vous avez dit partout que je ne faisais pas peur.", "J'ai dit \"pas très\". Je prenais votre défense."]
  stunts:
    - "Poussez votre pire gémissement, puis celui pour les visites. {other} fait la visite."
    - "Sortez lentement de la tombe, un lundi. {other} fait le réveil."
    - "Racontez une histoire d'horreur en dix mots. {other} doit hurler au bon endroit."
    - "Changez-vous en monstre à la pleine lune. {other} fait la lune, et passe derrière des nuages."
  bequests:
    - "Si l'on me condamne, {other} aura ma visite à minuit. Le lundi, et un vendredi sur deux."
    - "Si l'on m'enferme, {other} aura ma tombe. Elle a très peu servi."
    - "Si l'on me bannit, {other} nourrira la chose sous mon lit."
    - "Si l'on me traîne au soleil, {other} aura mes araignées. Elles ont toutes un prénom."
  pastimes:
    - "Je rôdais sur place. J'ai le diplôme."
    - "Je me faisais peur, pour m'entraîner."
    - "Je prenais la poussière. C'est un loisir."
  grumbles:
    - "Au fait, {other} a huilé ma plus belle porte qui grince."
    - "Et {other} a souri à un chaton. Il y a des témoins."
    - "Et {other} m'empêche de dormir toute la journée."
    - "J'ajoute que {other} dit \"Bouh\" sans aucune conviction."
  aims:
    - "Faites sursauter quelqu'un, rien qu'en chuchotant."
    - "Obtenez que {other} trouve aussi qu'il fait soudain très froid."
    - "Saluez quelqu'un qui n'est pas là, et faites-lui faire une place."
    - "Admirez le cou de deux personnes."
  sounds:
    - {heard: "un bruit de chaînes", habit: "{who} secoue des chaînes, sur un rythme de valse."}
    - {heard: "un hurlement de loup", habit: "{who} hurle à la lune, ou à toute lampe un peu ronde."}
    - {heard: "un xylophone", habit: "{who} joue du xylophone sur une cage thoracique d'emprunt."}
    - {heard: "un rire dément", habit: "{who} a un rire dément, et le travaille dix minutes par jour."}
