# What is said on the screen rather than printed. Only these languages have it; the others borrow the English.
languages: [en, fr]
# Every other key of every topic is printed, and every language has it.
keys:
  - "*.cause"
  - "*.cure"
  - "*_product.*"
  - appearance.*
  - check.*
  - cli.*
  - designer.*
  - dinner_wishes.*
  - help.*
  - hunt_wishes.*
  - layout.*
  - lists.*
  - loading.*
  - notebook.*
  - preflight.*
  - program.*
  - puzzle_wishes.*
  - report.*
  - settings.*
  - starter.comment_*
  - studio*
