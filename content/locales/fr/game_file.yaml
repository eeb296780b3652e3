missing:
  cause: Le fichier « {name} » n'existe pas.
  cure: Donnez le chemin du fichier .kitgen que vous avez reçu.
damaged:
  cause: « {name} » est abîmé, ou n'est pas un jeu enregistré par kitgen.
  cure: Rien n'a été écrit. Demandez qu'on l'enregistre et vous l'envoie à nouveau.
newer:
  cause: « {name} » a été enregistré par une version plus récente de kitgen.
  cure: Mettez kitgen à jour, puis rouvrez-le.
too_large:
  cause: « {name} » dépasse ce que peut contenir un fichier de jeu, soit {most} Mo.
  cure: Rien n'a été écrit. Demandez une copie avec des photos plus légères.
too_large_to_send:
  cause: Les photos de ce jeu dépassent {most} Mo, ce qui est trop pour un seul fichier.
  cure: Remplacez les plus lourdes par des copies réduites.
