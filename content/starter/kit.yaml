# What `kitgen new` puts in a kit when the user gives nothing else.
title: {en: The Great House Mystery, fr: Mystère à la maison}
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
weapons:
  - name: {en: Umbrella, fr: Parapluie}
  - name: {en: Trumpet, fr: Trompette}
    phrase: {en: with the Trumpet, fr: avec la trompette}
  - name: {en: Banana, fr: Banane}
    phrase: {en: with the Banana, fr: avec la banane}
  - name: {en: Broom, fr: Balai}
  - name: {en: Teddy Bear, fr: Nounours}
  - name: {en: Frying Pan, fr: Poêle}
rooms:
  - name: {en: Kitchen, fr: Cuisine}
  - name: {en: Living Room, fr: Salon}
  - name: {en: Garden, fr: Jardin}
  - name: {en: Bathroom, fr: Salle de bains}
  - name: {en: Bedroom, fr: Chambre}
  - name: {en: Library, fr: Bibliothèque}
  - name: {en: Garage, fr: Garage}
  - name: {en: Attic, fr: Grenier}
  - name: {en: Pool, fr: Piscine}
    phrase: {en: by the Pool, fr: au bord de la piscine}
