# What is known of the nouns that users type, for own_words.yaml and mentions.yaml. Patterns are regular expressions.

# Each article, with the gender that it shows: m, f, n or none.
articles: {"(?:the|an?) ": ""}
head: '(\w+)(?: of .*)?\W*$'  # finds the noun among the words that qualify it
compounds: false  # whether a noun that ends in a known one is like it
# By gender: nouns, and then endings. The longest that fits counts.
words: {}
endings: {}
# For being at a place and for going there, with the nouns that take them. The first is the usual one.
prepositions:
  in, into: ""
  on, onto: >-
    island isle planet moon deck floor level roof rooftop patio terrace balcony landing lawn porch beach stairs staircase bridge
    farm pitch court stage pier platform bus train boat ship ferry mountain hill common green road track path sofa trampoline
  at, to: >-
    stop station site location spot stall school airport market supermarket zoo harbour port dock seaside club gym
    cinema theatre stadium fair circus university college work home gate counter desk table reception crossroads
# Each is `pattern -> replacement`; the first that matches all of the words counts.
plurals:
  - '(.*)(p)erson -> \1\2eople'
  - '(.*child) -> \1ren'
  - '(.*(?<!hu)m)an -> \1en'
  - '(.*(?:el|thie|wol|dwar)|.*kni)(?:f|fe) -> \1ves'
  - '(.*hero) -> \1es'
  - '(\w+)( of .+) -> \1s\2'
  - '(.*[^aeiou])y -> \1ies'
  - '(.*(?:s|x|z|ch|sh)) -> \1es'
  - '(.+) -> \1s'
# Guesses, each kept only if `plurals` leads back.
singulars:
  - '(.*)(p)eople -> \1\2erson'
  - '(.*child)ren -> \1'
  - '(.*m)en -> \1an'
  - '(.*(?:el|thie|wol|dwar))ves -> \1f'
  - '(.*(?:zomb|cook|mov|pix|hood))ies -> \1ie'
  - '(.+)ies -> \1y'
  - '(.*(?:ss|x|ch|sh|hero))es -> \1'
  - '(\w+)s( of .+) -> \1\2'
  - '(.+)s -> \1'
