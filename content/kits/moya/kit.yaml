# The cards are in suspects.yaml, weapons.yaml and rooms.yaml; the map is in board.yaml.
format: 1
title:
  en: Bunnies Aboard Moya
  fr: Des lapins à bord de Moya
tagline:
  en: One living ship. Two enormous bunnies. Nobody saw a thing.
  fr: Un vaisseau vivant, deux lapins géants, et personne n'a rien vu.
story:
  en: |
    Moya is a living ship, and this morning she is ticklish. Something is hopping about between her ribs. There is fluff in the air vents, the cables have been nibbled, and breakfast has vanished, bowls and all.

    The paw prints leave no doubt: two bunnies, each six feet tall, are hiding on board. Bunnies do not cross deep space by accident. Somebody opened a hatch and tempted them in with an Irresistible Weapon, a lure that no rabbit could refuse.

    The whole crew is looking very innocent. Search the ship, question your friends and find out who did it, with which lure, and where the bunnies are hiding. Hurry, before there are more of them.
  fr: |
    Moya est un vaisseau vivant et, ce matin, quelque chose la chatouille. On entend bondir dans les coursives. Les aérations sont pleines de poils, les câbles sont grignotés et le petit déjeuner a disparu, bols compris.

    Les empreintes sont formelles : deux lapins d'un mètre quatre-vingts se cachent à bord. Or un lapin ne traverse pas l'espace par hasard. Quelqu'un leur a ouvert le sas et les a attirés avec une arme irrésistible, un appât à faire frémir toutes les moustaches.

    Bien sûr, tout l'équipage prend un air innocent. Fouillez le vaisseau et interrogez vos amis : qui a fait le coup, avec quel appât, et où se terrent les lapins ? Faites vite, avant qu'ils ne se multiplient.
missing:
  en: the crew's breakfast
  fr: le petit déjeuner de l'équipage
ending:
  en: "The bunnies are found fast asleep, and breakfast is under them. Moya has grown fond of the tickling, so they may stay. There are now five."
  fr: "On retrouve les lapins endormis sur le petit déjeuner. Moya a pris goût aux chatouilles, alors ils peuvent rester. Ils sont déjà cinq."
rules: moya
# How many of the cards one game uses. Every room is always in play.
play:
  suspects: 6
  weapons: 6
words:
  weapon:
    en: Irresistible Weapon
    fr: Arme irrésistible
  weapons:
    en: Irresistible Weapons
    fr: Armes irrésistibles
  suggestion:
    en: "I say {suspect} lured the bunnies {weapon} and hid them {room}."
    fr: "Selon moi, {suspect} a attiré les lapins {weapon} pour les cacher {room}."
# The suspect, weapon and room of the rulebook's worked example.
example: [traltixx, doll, terrace]
theme: living-ship
cover: art/cover.svg
back: art/back.svg
credit:
  en: An unofficial Farscape fan game, not for sale.
  fr: Jeu non officiel créé par des fans de Farscape, interdit à la vente.
