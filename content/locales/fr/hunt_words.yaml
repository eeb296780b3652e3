# De quoi sont faits les messages codés et les mots mêlés. Une lettre absente de l'alphabet perd son accent.
alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
# Au moins 12 mots de 5 à 10 lettres, dont aucun n'en contient un autre.
words:
  [secret, mystère, rideau, témoin, lanterne, empreinte, alibi, énigme, bandit, poche, murmure, fenêtre, miroir,
  bougie, lettre, manteau, trésor, échelle, minuit, tunnel, indice, détective, costume, cadenas]
spellings: ""
drawings: ["Je dessine {thing}", "Je colorie {thing}", "Je peins {thing}", "On dessine {thing}"]
passwords: ["Le mot secret est {name}", "Ce soir, dites {name}", "Notre signal est {name}", "Frappez et dites {name}"]
mimes:
  {juggle: Jongler, shiver: Avoir froid, guitar: Jouer de la guitare, ski: Skier, sneeze: Éternuer, trumpet: Jouer de la trompette,
  phone: Téléphoner, paint: Peindre, photo: Prendre une photo, fish: Pêcher, sweep: Balayer, drum: Jouer du tambour}
charades:
  {safe: Forcer un coffre-fort, tail: Filer un suspect, tent: Monter une tente, pancake: Faire sauter une crêpe,
  orchestra: Diriger un orchestre, dog: Promener un énorme chien, jar: Ouvrir un bocal rétif,
  needle: Enfiler une aiguille, umbrella: Un parapluie dans la tempête, spaghetti: Manger des spaghettis,
  cobweb: Traverser une toile d'araignée, suitcase: Fermer une valise trop pleine}
