# Les suspects qui complètent une table plus grande que le kit.
fortune-teller: {name: "Madame Topaze", blurb: "Parle aux morts, qui ont du mal à en placer une.", costume: "Des châles, des perles et une bague à chaque doigt."}
pilot: {name: "Capitaine Ardoise", blurb: "A traversé l'Atlantique en solitaire. Il visait Deauville.", costume: "Un blouson de cuir, des lunettes et une écharpe blanche."}
nurse: {name: "Sœur Turquoise", blurb: "N'a jamais perdu un malade. Elle sait où chacun est enterré.", costume: "Une coiffe amidonnée et une montre épinglée."}
lawyer: {name: "Maître Sépia", blurb: "Notaire de la famille. Couché sur tous les testaments.", costume: "Un costume sombre, et une enveloppe marquée TESTAMENT."}
singer: {name: "Miss Corail", blurb: "Chante dans les cabarets. Fait chanter ailleurs.", costume: "Des paillettes, de longs gants et une plume."}
gardener: {name: "Anatole Lamousse", blurb: "Le jardinier. Creuse bien profond, pour des bégonias.", costume: "Une casquette, un tablier bleu et un pot de fleurs."}
neighbour: {name: "Madame Dacôté", blurb: "Venue emprunter un œuf en mars. N'a rien raté depuis.", costume: "Des bigoudis, des chaussons et une tasse vide."}
postman: {name: "Monsieur Timbre", blurb: "Le facteur. Ne lit jamais vos cartes, et regrette qu'il ait plu.", costume: "Une casquette et une sacoche de lettres."}
babysitter: {name: "Nounou Praline", blurb: "Connaît toutes les cachettes, et le goût de ce qu'on y met.", costume: "Un gros pull, et le goûter de quelqu'un d'autre."}
plumber: {name: "Monsieur Lafuite", blurb: "Le plombier. Avait promis de passer mardi, sans dire lequel.", costume: "Une salopette et une ventouse."}
cousin: {name: "Cousin Boussole", blurb: "Revient du bout du monde. Cousin de qui ? On cherche encore.", costume: "Un chapeau de brousse et la carte d'un autre pays."}
reporter: {name: "Lola Scoop", blurb: "Toujours la première sur les lieux. Parfois avant les faits.", costume: "Un chapeau avec un carton marqué PRESSE."}
doctor: {name: "Docteur Pastille", blurb: "A rédigé des aveux complets, mais personne n'arrive à les lire.", costume: "Une blouse blanche et un stéthoscope en plastique."}
painter: {name: "Madame Gouache", blurb: "Brosse de beaux portraits, et s'emmêle les pinceaux.", costume: "Un béret et une chemise pleine de peinture."}
conjuror: {name: "Monsieur Presto", blurb: "Fait disparaître les choses, et aimerait qu'on parle d'autre chose.", costume: "Un haut-de-forme, et une carte dans chaque manche."}
cook: {name: "Berthe Quenelle", blurb: "Bat les œufs, fouette la crème, et court toujours.", costume: "Une toque et un tablier enfariné."}
judge: {name: "Maître Verdict", blurb: "Condamne tout le monde. Cela évite de revenir après déjeuner.", costume: "Une robe de chambre rouge, bordée de coton."}
inventor: {name: "Irma Déclic", blurb: "A inventé un détecteur de mensonges, et dit qu'il marche. Il a sonné.", costume: "Des lunettes de piscine, et les cheveux en pétard."}
