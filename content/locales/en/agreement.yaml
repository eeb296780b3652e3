# For a suspect who is several people. Sentences are written for one, and their verbs are then put in the plural.
# A rule is `regular expression -> replacement`.

# Each rule matches all of such a name, as typed and as the rule leaves it.
several:
  - '(?i:the) ((?:[a-z]+ )?(?:[a-z]+[^sui’\W]s|children|men|women|people|mice|geese)(?: next door)?) -> the \1'
  - '(?i:the) ((?!Mrs|James|Thomas)[A-Z]\w+[^sui’\W]s|\w+ (?i:twins|boys|girls|brothers|sisters)) -> the \1'
  - 'Twins -> the twins'
  - '[Mm]y ((?:\w+ )?[a-z]+[^sui’\W]s) -> my \1'
  - '[Oo]ur ((?:\w+ )?[a-z]+[^sui’\W]s) -> our \1'
  - '[A-Z][\w.]*(?: [A-Z]\w*)? (?:and|&) [A-Z][\w.]*(?: [A-Z]\w*)? -> \g<0>'
# What may stand between the subject and its verb, and between a verb and a subject that follows it.
before-verb: 'never |definitely |always |only |still '
after-verb: 'also '
# What brings in a further verb of the same subject.
joins: ' and| but| then|,(?= tries)'
# singular/plural. Only these are changed before the subject or after a join.
verbs: >-
  was/were wasn’t/weren’t is/are isn’t/aren’t has/have hasn’t/haven’t does/do doesn’t/don’t goes/go gives/give says/say sighs/sigh
  turns/turn tries/try lasts/last
# For any other word straight after the subject.
regular: ['(\w+[^aeiou])ies -> \1y', '(\w+(?:ss|sh|ch|x))es -> \1', '(\w\w+[^s’])s -> \1']
# Words that the rules above get wrong or do not reach.
phrases: {}
# One of them, who says the lines that are written for one person. The first rule that matches all of the name is used.
spokesperson: ['(.+) (?:and|&) .+ -> \1', '.+ -> one of \g<0>']
# How that one begins a confession.
confession: 'It was me|Yes, I did it -> It was us, and it was my idea'
# Words that are changed in all the puzzles of a kit that has such a suspect.
among-several: {the person: the suspect, that person: that suspect}
