# What happened, and each suspect's part in it.
page:
  part:
    caseFold: What happened
    missing: What is missing?
    missingHint: Such as “the birthday cake”. Leave it empty, and a case is made up for you.
    victim: The victim
    victimHint: A name here makes it a murder. If something is missing, it is only who was robbed.
    ending: How it ends
    endingHint: Read out when the case is solved, such as “The cake is in the oven. Go and get it!”
    suspectFold: Part in the story
    suspectHint: For hunts, puzzles and dinners. Whatever you leave empty is made up for you.
    pronoun: Pronoun
    noPronoun: Do without
    she: she
    he: he
    they: they
    traits: Traits
    traitsHint: With commas, such as “left-handed, afraid of spiders”.
    alibi: Alibi
    alibiHint: In their own words, such as “I was walking the dog.”
    secret: Secret
    secretHint: A harmless one, such as “I cannot whistle.”
    costume: Costume
    costumeHint: What to wear to a mystery dinner.
