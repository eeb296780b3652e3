# How a kit's title tells its case. `thing` and `victim` are `regular expression -> replacement`: the first that matches
# the whole title names them, and an empty replacement names nothing. `murder` and `deed` are searched for.
thing:
  - '(?i).* (?:from|in|at|on|under|behind|with|and|off|out|up|to|for|during|last|this) .* ->'
  - '(?i)who(?: has|’s)? (?:took|taken|stole|stolen|hid|hidden|pinched|nicked|swiped|snatched|borrowed|kidnapped) (?:all )?((?:the|my|our|[\w ]+’s?) [^?!:,]+?) ?[?!]* -> \1'
  - '(?i)where(?: is| are|’s) ((?:the|my|our|[\w ]+’s?) [^?!:,]+?)(?: gone| hiding| hidden)? ?[?!]* -> \1'
  - '(?i)(?:(?:the )?(?:\w+ )?(?:case|mystery) of )?the (?:missing|stolen|lost|vanished|vanishing) ([^?!:,]+) -> the \1'
# As `thing`, for the dinner: what was eaten or drunk, and what came to harm.
eaten:
  - '(?i).* (?:from|in|at|on|under|behind|with|and|off|out|up|to|for|during|this) .* ->'
  - '(?i).*\w(?<!the)(?<!’s)(?<!our)(?<!my) last .* ->'
  - '(?i)who(?: has|’s)? (?:ate|eaten|drank|drunk|finished|scoffed|gobbled|devoured|guzzled) (?:all )?(?:the|my) ([^?!:,]+?)(?: up)? ?[?!]* -> the \1'
  - '(?i)who(?: has|’s)? (?:ate|eaten|drank|drunk|finished|scoffed|gobbled|devoured|guzzled) (?:all )?((?:our|[\w ]+’s?) [^?!:,]+?)(?: up)? ?[?!]* -> \1'
harmed:
  - '(?i).* (?:from|in|at|on|under|behind|with|and|off|out|up|to|for|during|this) .* ->'
  - '(?i).*\w(?<!the)(?<!’s)(?<!our)(?<!my) last .* ->'
  - '(?i)who(?: has|’s)? (?:broke|broken|spilled|spilt|smashed|ruined|wrecked|dropped|squashed|cracked|tore|torn|ripped|burnt|burned|scratched|dented|popped|spoiled|spoilt|damaged|destroyed|sabotaged|knocked over) (?:all )?(?:the|my) ([^?!:,]+?)(?: up)? ?[?!]* -> the \1'
  - '(?i)who(?: has|’s)? (?:broke|broken|spilled|spilt|smashed|ruined|wrecked|dropped|squashed|cracked|tore|torn|ripped|burnt|burned|scratched|dented|popped|spoiled|spoilt|damaged|destroyed|sabotaged|knocked over) (?:all )?((?:our|[\w ]+’s?) [^?!:,]+?)(?: up)? ?[?!]* -> \1'
# As `thing`, for a title that only names something worth stealing. It counts if the kit has no story of its own.
prize:
  - '(?i).*\b(?:from|in|at|on|under|behind|with|and|to|for|who|where)\b.* ->'
  - '(?i)(?:the (?:\w+ )?(?:case|mystery|secret|curse|legend) of )?((?:the|[\w. -]+’s?) (?:(?!of )[\w-]+ ){0,2}(?:treasure|gold|map|chest|crown|jewel|diamond|ruby|emerald|pearl|necklace|ring|amulet|key|compass|sword|wand|broom|broomstick|spellbook|book|potion|cauldron|crystal|crystal ball|hat|lantern|pumpkin|egg|cake|recipe|trophy|cup|medal|painting|statue|bell|violin|meteorite|teddy|candy|sweets)s?(?: of [^?!:,]+)?) -> \1'
# For any other title that tells of a case: the sentence that opens the story, and who is wanted for it.
news:
  - '[Ww]ho ((?!(?:is|was|are|were|will|can|did|does|done|has it|wants|knows|dunn?it)\b)[^?!:]+ [^?!:]+?) ?[?!]* -> Somebody \1!'
  - '(Sabotage (?:on|in|at|aboard) [^?!:.]+)[.!]* -> \1! Somebody has been loosening, unplugging and swapping things round, all on purpose.'
  - '(?i).*\bsabotage\b.* -> Sabotage! Somebody has been loosening, unplugging and swapping things round, all on purpose.'
  - '(.+\?) -> Everybody is asking the same thing: “\1”'
  - '(.+?)[.!]* -> The case already has a name: “\1”.'
wanted:
  - '(?i).*\bsabot.* -> the saboteur'
  - '(?i).*\b(?:robbery|heist|theft|thief|stolen?)\b.* -> the thief'
  - '.* -> the culprit'
victim:
  - '(?i).* (?:in|at|on|with) .* ->'
  - '(?i)who (?:killed|murdered) ([^?!:,]+?) ?[?!]* -> \1'
murder: '\b(?:murder(?:ed|er)?|killed|killer|death (?:at|in|on|of))\b'
deed: '\?|\b(?:who|missing|stolen|stole|lost|vanish\w*|disappear\w*|theft|thief|robbery|heist|caper|kidnap\w*|sabotage\w*|broken|(?:case|mystery|secret|curse|affair) of)\b'
unnamed-victim: the victim
articles: '(?:the|an?|my|our|your|his|her|their|some|all) '
the: [the]
# Where titles have a capital on every word: the topics whose lower-case words are known to be no names.
common-words: [pictures.objects, pictures.emoji, stories/shared.premises, stories/small_cases.cases]
