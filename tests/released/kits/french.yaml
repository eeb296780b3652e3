titre : Zoé : l'enquête
accroche: Qui a pris le gâteau ?
histoire: |
  Il était là.

  Il n'y est plus.
règles: junior
variantes: [two-dice]
thème: {base: playroom, couleurs: {ground: bleu ciel}, polices: {display: Righteous}, ornement: ribs, dos: 🔍}
mots: {weapon: Ruse, weapons: Ruses, suggestion: "{suspect}, {room}, {weapon} !"}
suspects: [Mamie, No, 007, {nom: Rex, image: 🐶, couleur: #e91e63, légende: Suspect #1}]
armes: [Pain, {nom: Échelle, formule: avec l'échelle}, Cuillère, Ballon]
pièces: [Cave, {nom: Jardin, sol: grass}, Cuisine, Salon, Grenier, Garage]
