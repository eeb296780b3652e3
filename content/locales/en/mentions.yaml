# How a card stands in a sentence, with its little words. All of it is printed.
#
# By the first `phrase` rule that matches all of the card's phrase, else by the first
# `name` rule that matches all of its name, else as `label`. A rule is `regular expression -> replacement`.
# A `name` rule with a group called `noun` counts only if pictures.yaml has a phrase for that noun. The card's phrase is
# then that phrase, followed by the replacement.
# A rule with a group called `one` counts only if nouns.yaml lists its noun, and one with `many` only if that is the plural of one.
# The noun then settles `[masculine|feminine|neuter]`, {at} is its preposition, and `joins` are applied to the result.
# `{group}` is a named group with a small first letter.
# The studio shows a card in its `sample`.
# A suspect without a phrase is mentioned in this way in a suggestion, too.
suspect:
  phrase: ['.+ -> \g<0>']
  name: ['The ([a-z].*) -> the \1', 'A(n? [a-z].*) -> a\1', 'My ([a-z].*) -> my \1', 'Our ([a-z].*) -> our \1']
  label: "{name}"
weapon:
  sample: "{who} had {x}."
  phrase: ['(?:with|using) (.+) -> \1', '(?:the|an?|some) .+ -> \g<0>']
  name:
    - '(?i:the|an?) (.+) -> the \1'
    - '(?P<lower>(?i:my|our|your|his|her|their|some|that|this|these|those|two|three|four|five|six|ten) .+) -> {lower}'
    - '\d+ .+s -> \g<0>'
    - '(?:Captain|Witch|Wizard|Pirate|Teacher|Headteacher|Principal|Caretaker|Janitor|Doctor|Vet|Nurse|Chef|Cook|Butler|Maid|Gardener|Mayor|King|Queen|Boss|Manager|Vicar|Baby|Dog|Cat|Crow|Dragon|Vampire|Rubik|World|Shepherd|Sailor|Magician|Servant|Kid|Boy|Girl|Children|Men|Ladie|Officer|Keeper|Smuggler)(?:’s|s’) .+ -> the \g<0>'
    - '(?:[A-Z][\w.-]* (?:and |& )?)*[\w-]+(?:’s|s’) .+ -> \g<0>'
    # Things with a name of their own.
    - '(?:Mr|Mrs|Ms|Miss|Dr|Sir|Lady|Lord)\.? [A-Z].*|[A-Z]\w+ [Tt]he \w.*|Excalibur|Mjolnir|Monopoly|Scrabble|Alexa|Siri -> \g<0>'
    - '(?!(?i:l[ae]s?|une?|el|los|d(?:er|ie|as)|no|one) )[A-Za-z][A-Za-zÀ-ÿ0-9 &()’-]+ -> the \g<0>'
  label: the object "{name}"
room:
  sample: "{who} was {x}."
  phrase: ['(?:in|inside|on|at|by|near|beside|under|behind|up|down|aboard|outside|next to|a?round|over|above|below|beneath|among|between|opposite) .+ -> \g<0>']
  name:
    - '(?P<lower>(?i:upstairs|downstairs|outside|outdoors|indoors|backstage|downtown|next door|below decks?)) -> {lower}'
    - '(?P<lower>(?i:under|behind|by|on|in|at|near|beside|inside|outside|up) (?:(?i:the|an?|my|our)|\w+’s) .+) -> {lower}'
    - '(?P<lower>Home|Work|School|College|University|Church|Sea|Nursery|Preschool|Kindergarten) -> at {lower}'
    - '(?P<lower>Space|Outer [Ss]pace|Orbit|Town|Bed|Detention|Assembly) -> in {lower}'
    - '(?:Room|Year|Class|Grade|Flat|Cabin|Lab|Studio|Ward|Sector) [A-Z]?\d\w* -> in \g<0>'
    - '(?:Deck|Level|Floor|Platform) (?:\d+|[A-Z])|Mars|Venus|Jupiter|Saturn|Pluto|Earth -> on \g<0>'
    # Pubs and shops.
    - '(?:[Tt]he )?(.+ (?:Arms|Inn|Tavern)|.+’s Head) -> at the \1'
    - '(?:[Tt]he )?((?i:baker|butcher|barber|chemist|dentist|doctor|florist|(?:green)?grocer|hairdresser|newsagent|fishmonger|vet)’?s) -> at the \1'
    - '(?!The |My |Our )(?:[A-Z][\w.]* (?:and |& )?)*[A-Z]\w+’s(?: (?i:house|flat|place|apartment))? -> at \g<0>'
    - 'Tesco|Asda|Aldi|Lidl|Ikea|IKEA|Walmart|Costco|Starbucks|Greggs|Hogwarts|Disneyland|Legoland -> at \g<0>'
    # An owner or a pointing word stands in for the article.
    - '(?P<lower>(?i:my|our|your|his|her|their|that|this)) (?P<one>.+) -> {at} {lower} \g<one>'
    - '(?P<lower>(?i:my|our|your|his|her|their|that|this) .+) -> in {lower}'
    - '(?P<one>(?:Captain|Witch|Wizard|Pirate|Teacher|Headteacher|Principal|Caretaker|Janitor|Doctor|Vet|Nurse|Chef|Cook|Butler|Maid|Gardener|Mayor|King|Queen|Boss|Manager|Vicar|Baby|Dog|Cat|Crow|Dragon|Vampire|Rubik|World|Shepherd|Sailor|Magician|Servant|Kid|Boy|Girl|Children|Men|Ladie|Officer|Keeper|Smuggler)(?:’s|s’) .+) -> {at} the \g<0>'
    - '(?![Tt]he )(?P<one>.+(?:’s|s’) .+) -> {at} \g<0>'
    - '(?![Tt]he )[A-Z].*(?:’s|s’) .+ -> in \g<0>'
    # Proper names that end in a common noun.
    - '(?:High|Main) [Ss]treet -> on the \g<0>'
    - '(?!(?:The|Car|Skate|Theme|Water|Dog|Play|Bouncy|Haunted|Spooky|Old|Ruined|Sand|Desert|Back|Dark|Bowling|Town|Village|Market|Cargo|Docking|Sick|Med|Shuttle|Loading|Launch|Royal|Ice|Kitchen|Secret|Country) )(?P<one>(?:[A-Z]\w+ )+(?:Street|Road|Lane|Avenue|Alley|Square|Park|Palace|Castle|Manor|Island|Bay|Cove)) -> {at} \g<0>'
    - '[Tt]he (?P<noun>.+) -> '
    - '(?:(?i:the|an?) )?(?!(?i:l[ae]s?|el|los|d(?:er|ie|as)) )(?P<one>[A-Za-z][\w &’-]*) -> {at} the \g<one>'
    - '(?:[Tt]he )?(?P<many>[A-Za-z][\w &’-]*) -> {at} the \g<many>'
    - '(?:[Tt]he )?((?:[A-Za-z-]+ ){0,2}[A-Za-z]*(?:room|house|yard)) -> in the \1'
    - '[Tt]he ((?:[A-Z][\w’]* (?:and |& )?)+[A-Z]\w*) -> at the \1'
    - '[Tt]he (.+) -> in the \1'
  label: in "{name}"
joins: []
motive: {label: '"{name}"'}
own: {label: '"{name}"'}
# In a story, a common noun loses its capitals, unless this is found in it.
proper: '’|[A-Z]{2}|\b[A-Z]\b|Christmas|Easter|Halloween|Santa|Advent|Sunday|Lego|Xbox|Nintendo|Playstation|Kindle|Barbie|Nerf|Rubik|Thermos|Tardis|Marmite|Nutella|Wendy|Yorkshire|Cornish|Moon|Earth|(?:ish|ese|[ic]an|French|Swiss|Dutch|Greek|Roman|German) '
# How a suspect at a dinner speaks of their own things. Every rule is applied wherever it matches in a sentence.
# OWNER is the speaker's name, and * the edge of a card's name.
mine:
  - '(?<=at \*)OWNER’s(?=\*) -> my place'
  - '\b(?:[Tt]he )?(\*?)OWNER(?:’s|(?<=s)’) (?=\w) -> \1my '
# What `mine` gave, as it is said of that suspect: [he|she|anybody else]. An empty choice keeps the name.
theirs: ['\bmy place -> home', '\bmy\b -> [his|her|their] own']
