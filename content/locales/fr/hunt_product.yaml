help:
  summary: Créer un jeu de piste dans de vraies pièces, pour une fête.
  --teams: [NOMBRE, "De {least} à {most}. Par défaut : 3, ou une pour quatre invités."]
  --age: [ANNÉES, "À partir de {least}, ou adulte. Avant 7 ans, rien à lire. Par défaut : {default}."]
  --minutes: [NOMBRE, "Fixe le nombre d’étapes. Par défaut : 60, ou 45 avant 7 ans."]
  --places: ["A,B,...", "Les lieux des étapes. Par défaut : les pièces du kit."]
  --culprit: [NOM, "Le suspect qui a fait le coup. Par défaut : au hasard."]
  --guests: ["FICHIER|A,B,...", "Les noms pour les équipes, invitations, badges et diplômes."]
  --seed: [NOMBRE, Un autre nombre donne une autre enquête.]
  examples:
    - [kitgen hunt junior --age 5, Pour des enfants qui ne lisent pas encore.]
    - [kitgen hunt fete --guests classe.txt, "Vos personnages, et les noms de vos invités."]
done: "Gardez pour vous les pages du meneur et hunt.json : ils dévoilent la solution."
