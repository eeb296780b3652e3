# Ce que kitgen dit des options de `kitgen hunt`. Rien de tout cela n'est imprimé.
adult: [adulte, adultes]
age:
  cause: --age ne peut pas valoir « {value} ».
  cure: Donnez l’âge des joueurs en années, à partir de {least}, ou « adulte ».
teams-stations:
  cause: Il y aurait {teams} équipes pour {stations} étapes seulement, or deux équipes ne sont jamais à la même.
  cure: Donnez --teams {stations} ou moins, ou --minutes {least} ou plus.
teams-minutes:
  cause: "{teams} équipes demandent autant d’étapes, qui ne tiennent pas en {minutes} minutes."
  cure: Donnez --minutes {least} ou plus.
teams-cards:
  cause: Il y aurait {teams} équipes, mais ces cartes ne suffisent qu’à {stations} étapes.
  cure: Donnez --teams {stations} ou moins, ou prenez plus de cartes.
teams-places:
  cause: "Les équipes partent de lieux différents, et il y a plus d’équipes ({teams}) que de lieux pour les étapes ({places})."
  cure: Donnez --teams {places} ou moins, ou nommez plus de lieux avec --places.
teams-guests:
  cause: "Il y a plus d’équipes ({teams}) que d’invités ({guests})."
  cure: Donnez --teams {guests} ou moins, ou nommez plus d’invités.
many-guests:
  cause: "--guests nomme {guests} personnes."
  cure: Nommez-en {most} au plus, ou faites deux jeux de piste.
absent-culprit:
  cause: "Le coupable, {name}, ne fait pas partie des suspects que vous avez choisis."
  cure: Choisissez un autre coupable, ou ajoutez ce suspect.
lone-card:
  cause: "Il y a trop peu de cartes : avec une seule dans « {kind} », il n’y a rien à découvrir."
  cure: Prenez au moins deux cartes de chaque sorte.
many-cards:
  cause: Il y a trop de cartes choisies dans « {kind} » pour la feuille d’une étape.
  cure: Choisissez-en {most} au plus.
too-short:
  cause: Ces cartes demandent {stations} étapes, qui ne tiennent pas en {minutes} minutes.
  cure: Donnez --minutes {least} ou plus, ou choisissez moins de cartes.
too-long:
  cause: Un jeu de piste a {stations} étapes au plus, qui ne remplissent pas {minutes} minutes.
  cure: Donnez --minutes {most} ou moins.
few-cards:
  cause: Il y a trop peu de cartes pour {minutes} minutes. Chaque étape en écarte au moins une, il ne peut donc y en avoir que {stations}.
  cure: Donnez --minutes {most} ou moins, ou prenez plus de cartes.
left-out:
  cause: "Le temps ne permet de garder que {kept} cartes dans « {kind} » : ce jeu de piste laisse de côté {names}."
  cure: Augmentez --minutes, ou choisissez vous-même les cartes avec {option}.
kind-too-large:
  cause: "La feuille d’une étape ne peut montrer que {kept} cartes dans « {kind} » : ce jeu de piste laisse de côté {names}."
  cure: Choisissez vous-même les cartes avec {option}, si cela compte.
unused-places:
  cause: "Ce jeu de piste a {stations} étapes ; ces lieux n’en ont donc pas : {names}."
  cure: Augmentez --minutes pour les utiliser tous.
party-sheets: "Ce total comprend {sheets} pour party.pdf (badges, invitations, diplômes, pancartes). Seules les pancartes sont nécessaires, et on peut les faire à la main."
case-number: "C’est l’enquête n° {number}. Pour en avoir une autre, donnez un autre nombre à --seed."
