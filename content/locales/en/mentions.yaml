# How a card stands in a sentence, with its little words. All of it is printed.
#
# By the first `phrase` rule that matches all of the card's phrase, else by the first
# `name` rule that matches all of its name, else as `label`. A rule is `regular expression -> replacement`.
# A `name` rule with a group called `noun` counts only if pictures.yaml has a phrase for that noun. The card's phrase is
# then that phrase, followed by the replacement. A group called `lower` is put in lower case.
# A suspect without a phrase is mentioned in this way in a suggestion, too.
suspect:
  phrase: ['.+ -> \g<0>']
  name: ['The ([a-z].*) -> the \1', 'A(n? [a-z].*) -> a\1', 'My ([a-z].*) -> my \1', 'Our ([a-z].*) -> our \1']
  label: "{name}"
weapon:
  phrase: ['(?:with|using) (.+) -> \1', '(?:the|an?|some) .+ -> \g<0>']
  name:
    - '(?i:the|an?) (.+) -> the \1'
    - 'M(y .+) -> m\1'
    - 'O(ur .+) -> o\1'
    - 'S(ome .+) -> s\1'
    - '(?:my|our|some) .+ -> \g<0>'
    - '(?:[A-Z][\w.-]* )*[A-Z][\w-]*(?:’s|s’) .+ -> \g<0>'
    - '(?!(?i:l[ae]s?|une?|el|los|d(?:er|ie|as)|his|her|your|their|no|one|two|three) )[A-Za-z][A-Za-z0-9 -]+ -> the \g<0>'
  label: the object "{name}"
room:
  phrase: ['(?:in|inside|on|at|by|near|beside|under|behind|up|down|aboard|outside) .+ -> \g<0>']
  name:
    - '[Uu](pstairs) -> u\1'
    - '[Dd](ownstairs) -> d\1'
    - '[Oo](utside|utdoors) -> o\1'
    - '[Uu](nder the .+) -> u\1'
    - '[Bb](ehind the .+|y the .+) -> b\1'
    - '[Oo](n the .+) -> o\1'
    - '[Ii](n the .+) -> i\1'
    - '(?:[Tt]he )?((?:[A-Za-z]+ )?(?i:roof|rooftop|deck|patio|terrace|balcony|landing|lawn|porch|beach|stairs)) -> on the \1'
    - '[Tt]he (.*(?i:room|office|kitchen|shed|garage|den|study|hall|garden|attic|cellar|snug)) -> in the \1'
    - '[A-Z]\w+’s .*(?i:room|office|kitchen|shed|garage|den|study|garden|attic|cellar) -> in \g<0>'
    - '(?!(?i:my|our|your|his|her|their|an?) )(?:[A-Za-z-]+ )?(?:[A-Za-z-]+ )?[A-Za-z]*(?i:room|office|kitchen|shed|garage|hall|garden|attic|cellar|cupboard) -> in the \g<0>'
    - '[Tt]he (?P<noun>.+) -> '
  label: in "{name}"
motive: {label: '"{name}"'}
own: {label: '"{name}"'}
