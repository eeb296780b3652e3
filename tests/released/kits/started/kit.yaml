# yaml-language-server: $schema=kit.schema.json
# Votre jeu. Modifiez, enregistrez, puis lancez `kitgen build` sur ce dossier.
# Un texte s’écrit tel quel, ou une fois par langue : {en: ..., fr: ...}
format: 1
title: {en: The Great House Mystery, fr: Mystère à la maison}

# Pour activer l’une de ces lignes, retirez le # et l’espace qui la précèdent.
# story: "Quelqu’un nous a joué un tour. Mais qui, avec quoi, et où ?"
# theme: parlour   # deco, parlour, playroom ou starship
# rules: moya   # moya, classic ou junior

# Seul le nom est obligatoire.
# On peut ajouter picture (un fichier ou un émoji), colour (sa couleur) et blurb (sa légende).
suspects:
  - name: {en: Captain Fox, fr: Capitaine Renard}
    picture: 🦊
  - name: {en: Doctor Owl, fr: Docteur Hibou}
    picture: 🦉
  - name: {en: Madam Cat, fr: Madame Chat}
    picture: 🐱
  - name: {en: Agent Frog, fr: Agent Grenouille}
    picture: 🐸
  - name: {en: Chef Panda, fr: Chef Panda}
    picture: 🐼
  - name: {en: Baron Lion, fr: Baron Lion}
    picture: 🦁

# La phrase sert à citer la carte dans une suggestion. Changez-la en même temps que le nom, ou supprimez-la.
weapons:
  - name: {en: Umbrella, fr: Parapluie}
    phrase: {en: with the Umbrella, fr: avec le parapluie}
    picture: ☂️
  - name: {en: Trumpet, fr: Trompette}
    phrase: {en: with the Trumpet, fr: avec la trompette}
    picture: 🎺
  - name: {en: Banana, fr: Banane}
    phrase: {en: with the Banana, fr: avec la banane}
    picture: 🍌
  - name: {en: Broom, fr: Balai}
    phrase: {en: with the Broom, fr: avec le balai}
    picture: 🧹
  - name: {en: Teddy Bear, fr: Nounours}
    phrase: {en: with the Teddy Bear, fr: avec le nounours}
    picture: 🧸
  - name: {en: Frying Pan, fr: Poêle}
    phrase: {en: with the Frying Pan, fr: avec la poêle}
    picture: 🍳

# kitgen dessine un plateau équitable pour ces pièces.
rooms:
  - name: {en: Kitchen, fr: Cuisine}
    phrase: {en: in the Kitchen, fr: dans la cuisine}
    picture: 🍲
    floor: checks
  - name: {en: Living Room, fr: Salon}
    phrase: {en: in the Living Room, fr: dans le salon}
    picture: 🛋️
    floor: carpet
  - name: {en: Garden, fr: Jardin}
    phrase: {en: in the Garden, fr: dans le jardin}
    picture: 🌻
    floor: grass
  - name: {en: Bathroom, fr: Salle de bains}
    phrase: {en: in the Bathroom, fr: dans la salle de bains}
    picture: 🛁
    floor: tiles
  - name: {en: Bedroom, fr: Chambre}
    phrase: {en: in the Bedroom, fr: dans la chambre}
    picture: 🛏️
    floor: stars
  - name: {en: Library, fr: Bibliothèque}
    phrase: {en: in the Library, fr: dans la bibliothèque}
    picture: 📚
    floor: planks
  - name: {en: Garage, fr: Garage}
    phrase: {en: in the Garage, fr: dans le garage}
    picture: 🚗
    floor: stone
  - name: {en: Attic, fr: Grenier}
    phrase: {en: in the Attic, fr: dans le grenier}
    picture: 📦
    floor: planks
  - name: {en: Pool, fr: Piscine}
    phrase: {en: by the Pool, fr: au bord de la piscine}
    picture: 🏊
    floor: waves
