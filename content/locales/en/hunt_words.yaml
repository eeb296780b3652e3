# What a hunt's ciphers and word searches are made of. A letter outside the alphabet loses its accent.
alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
# At least 12 words of 5 to 10 letters, none of which is part of another or holds one of any `rude_words.yaml`.
words:
  [secret, mystery, curtain, witness, lantern, footprint, alibi, enigma, bandit, pocket, whisper, window, mirror,
  candle, letter, overcoat, treasure, ladder, midnight, tunnel, evidence, detective, costume, padlock]
# Each must fit its own picture and no other, for a child of seven, in 20 signs at most.
riddles:
  elephant: Has a long trunk
  giraffe: The tallest animal
  snail: Slow and slimy
  fish: Swims with fins
  butterfly: Was a caterpillar
  train: Runs on rails
  rocket: Flies to the moon
  anchor: Holds a ship still
  guitar: Has six strings
  glasses: Worn on your nose
  duck: It says quack
  cactus: A prickly plant
  bicycle: Has two pedals
  hammer: It hits nails
  trumpet: Blow it for music
  camel: Has two humps
  bell: Goes ding dong
  crown: A king wears it
  crab: Walks sideways
  rooster: Crows at dawn
