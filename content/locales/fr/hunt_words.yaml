# De quoi sont faits les messages codés et les mots mêlés. Une lettre absente de l'alphabet perd son accent.
alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
# Au moins 12 mots de 5 à 10 lettres, dont aucun n'en contient un autre.
words:
  [secret, mystère, rideau, témoin, lanterne, empreinte, alibi, énigme, bandit, poche, murmure, fenêtre, miroir,
  bougie, lettre, manteau, trésor, échelle, minuit, tunnel, indice, détective, costume, cadenas]
# Chacune ne doit convenir qu'à son image, pour un enfant de sept ans, en 20 signes au plus.
riddles:
  elephant: Gris avec une trompe
  giraffe: Le plus long cou
  snail: Lent et baveux
  fish: Il a des nageoires
  butterfly: Il était chenille
  train: Roule sur des rails
  rocket: Va sur la Lune
  anchor: Retient le bateau
  guitar: Elle a six cordes
  glasses: Posées sur le nez
  duck: Fait coin coin
  cactus: Plante qui pique
  bicycle: Il a deux pédales
  hammer: Tape sur les clous
  trumpet: On souffle dedans
  camel: Il a deux bosses
  bell: Fait ding dong
  crown: Le roi la porte
  crab: Marche de côté
  rooster: Fait cocorico
