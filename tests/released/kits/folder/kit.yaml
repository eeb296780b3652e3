format: 1
title: {en: The lost key, fr: La clé perdue}
credit: Made by class 4
rules: classic
theme: deco
cover: key.svg
play: {suspects: 3, weapons: 3}
example: [ann, rope, loft]
suspects: guests.csv
weapons: [Rope, Pool, {name: Key, picture: key, focus: 50% 30%, zoom: 1.5}]
rooms: [Lounge, Pool, Shed, Loft]
