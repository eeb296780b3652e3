# See the English file.
first: "prénom, prénoms, premier prénom"
last: "nom de famille, nom d’usage, nom de naissance, patronyme, nom patronymique"
preferred: "prénom d’usage, prénom usuel, prénom préféré, surnom"
whole: "nom complet, nom et prénom, nom prénom, prénom nom, prénom et nom, noms et prénoms, identité"
name: "nom, noms"
person: "élève, élèves, enfant, enfants, étudiant, étudiante, étudiants, apprenant, invité, invitée, invités,
  invitées, convive, convives, participante, joueur, joueurs, joueuse, membre, personne, copain, copains, copine,
  copines, qui, inscrit, inscrits"
other_person: "responsable, resp, représentant, mère, père, maman, papa, tuteur, adulte, enseignant, enseignante,
  professeur, maîtresse, maître, urgence, payeur, acheteur, accompagnant, accompagnateur, conjoint, deuxième, troisième,
  utilisateur, identifiant"
filler: "le, la, les, l, de, du, des, d, et, ou, pour, à, au, un, une, e, votre, ton, mon, ma, mes, quel, est, voici,
  ans, ème, mme, m, cp, ce, cm"
details: "courriel, mél, téléphone, tél, portable, adresse, rue, ville, commune, code postal, pays, horodateur, heure,
  naissance, né, née, âge, sexe, genre, civilité, numéro, ine, classe, niveau, cycle, division, école, équipe, groupe,
  régime, allergie, repas, remarque, remarques, commentaire, commentaires, observations, cadeau, moyenne, nombre de,
  objet, envoyé, lieu, quand, où"
answer: "statut, état, réponse, présence, présent, présente, présents, participation, participe, vient, viendra,
  viens, venez, confirmation, confirmé"
accepted: "oui, o, vrai, peut-être, à confirmer, en attente, présent, présente, confirmé, confirmée, accepté,
  acceptée, vient, payé"
refused: "non, faux, désolé, désolée"
declined: "absent, absente, absents, absentes, refusé, refusée, refus, décliné, déclinée, décline, annulé, annulée,
  excusé, excusée, radié, radiée, vient pas, viennent pas, viendra pas, viendront pas, peut pas, peuvent pas, pourra
  pas, sera pas, participe pas, pas là, pas dispo, indisponible"
unanswered: "pas de réponse, sans réponse, non répondu, pas répondu, pas encore"
streets: "rue, boulevard, chemin, allée, impasse, route"
private: "poisson, fraises, fruits à coque, allergie, allergique, intolérant, intolérante, arachide, arachides,
  cacahuètes, noix, lait, œuf, œufs, porc, végétarien, végétarienne, asthme, pai, sans, aucune, aucun, ras, garçon,
  fille, masculin, féminin, ans, tél"
titles: "salle, liste, listes, invités, invitées, élèves, enfants, noms, prénoms, convives, joueurs, inscrits,
  présents, personnages, classe, équipe, groupe, filles, garçons, adultes, copains, copines, amis, cp, ce1, ce2, cm1,
  cm2"
occasions: "anniversaire, anniv, fête, goûter, mariage, dîner, école, collège, année, trimestre, édité, imprimé,
  lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche"
things: "lieux, pièces, endroits, cachettes, salles, objets, armes, mobiles, liste"
place: "lieu, pièce, endroit, cachette, salle, où, objet, arme"
chat: "née, bonjour, bonsoir, salut, coucou, merci, bises, bisous, cordialement, voici, voilà, tous, nous, je, vous,
  il y a, est, sont, sera, seront, viendra, viendront, viennent, aussi, avec, ne, envoyé, à bientôt"
names_too: "Sera"
weekdays: "lun, mer, jeu, ven, dim"
greetings: "bonjour, bonsoir, salut, coucou"
farewells: "cordialement, bien cordialement, bien à vous, amicalement, amitiés, merci, merci à tous, merci d’avance,
  bises, bisous, à bientôt, bonne journée, bonne soirée"
not_people: "moyenne, moyenne de la classe, moyenne générale, barème, coefficient, points possibles, élève test,
  inconnu, vous"
totals: "totaux, total général, effectif, nombre d’élèves"
joiners: "et"
particles: "de, du, des, la, le"
suffixes: "fils"
prepositions: "sous, derrière, dans, sur, près, à, au, entre, devant, contre, en"
recipients: "à, pour, cci"
first_names: "Adèle Agathe Alain Ambre Anaïs Anne Antoine Apolline Augustin Aurélie Axel Baptiste Camille Capucine
  Catherine Céline Clara Clémence Clément Éden Élise Éloïse Émile Émilie Enzo Éva Fanny François Gabin Gabriel Gaspard
  Hélène Hugo Inès Iris Isabelle Jade Jean Jeanne Jules Julie Julien Juliette Léa Léna Léon Léonie Lilou Lina Loïc Lola
  Lou Louis Louise Lucas Lucie Maël Maëlle Maëlys Malo Manon Margaux Margot Marie Marius Mathéo Mathilde Mathis Maxime
  Mehdi Mila Mohamed Nathalie Nicolas Nina Ninon Noé Noémie Nolan Océane Paul Pauline Philippe Pierre Quentin Raphaël
  Rayan Rémi Romain Romane Rose Sacha Sylvie Thomas Tiago Timéo Valentin Victor Yanis Yasmine"
