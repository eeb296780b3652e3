# What a hunt's ciphers and word searches are made of. A letter outside the alphabet loses its accent.
alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ
# At least 12 words of 5 to 10 letters, none of which is part of another or holds one of any `rude_words.yaml`.
words:
  [secret, mystery, curtain, witness, lantern, footprint, alibi, enigma, bandit, pocket, whisper, window, mirror,
  candle, letter, overcoat, treasure, ladder, midnight, tunnel, evidence, detective, costume, padlock]
spellings: ""  # letters that a crossword writes otherwise, such as Ä=AE Ö=OE
# Four messages of each sort, for a cipher. {name} is a prop's bare name; {thing} has its article (in German, the dative's).
# None sends anybody to look for the real thing.
drawings: ["We drew {thing}", "Our spy drew {thing}", "We painted {thing}", "We sketched {thing}"]
passwords: ["The code word is {name}", "Tonight we say {name}", "Our signal is the {name}", "Whisper this: {name}"]
# What is acted by children, whose pictures are in hunt_props.yaml; then by older players. None belongs to a room.
mimes:
  {juggle: Juggling, shiver: Shivering, guitar: Playing the guitar, ski: Skiing, sneeze: Sneezing, trumpet: Playing the trumpet,
  phone: Phoning, paint: Painting, photo: Taking a photo, fish: Fishing, sweep: Sweeping, drum: Drumming}
charades:
  {safe: Cracking a safe, tail: Shadowing a suspect, tent: Putting up a tent, pancake: Tossing a pancake,
  orchestra: Conducting an orchestra, dog: Walking a very large dog, jar: Opening a stubborn jar,
  needle: Threading a needle, umbrella: An umbrella in a gale, spaghetti: Eating spaghetti, cobweb: Walking into a cobweb,
  suitcase: Closing a full suitcase}
