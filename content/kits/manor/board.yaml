# The ground floor of Tudor Close, with the porch at the bottom.
# A letter is a room, . a corridor, # nothing, a digit a start (1 is RED),
# and ^ v < > a corridor square with a door on the side that it points to.
rooms:
  A: conservatory
  B: kitchen
  C: ballroom
  D: dining-room
  E: library
  F: billiard-room
  G: study
  H: hall
  I: lounge
passages:
  - [lounge, conservatory]
  - [study, kitchen]
map: |
  ##AAAA##########BBBB##
  #AAAAAA########BBBBBB#
  AAAAAAAA##.2##BBBBBBBB
  AAAAAAAA#....#BBBBBBBB
  AAAAAAAA<....>BBBBBBBB
  #AAAAAA........BBBBBB#
  #1...^..........^....#
  #...v............v..3#
  #CCCCC..........DDDDD#
  CCCCCC..........DDDDDD
  CCCCCC<..####..>DDDDDD
  CCCCCC..######..DDDDDD
  #CCCCC..######..DDDDD#
  #EEEEE..######..FFFFF#
  EEEEEE<.######.>FFFFFF
  EEEEEE...####...FFFFFF
  EEEEEE..........FFFFFF
  #EEEEE..........FFFFF#
  #...^............^..4#
  #6.v....HHHHHH....v..#
  #GGGG..>HHHHHH<..IIII#
  GGGGGG..HHHHHH..IIIIII
  GGGGGG<.HHHHHH.>IIIIII
  GGGGGG..HHHHHH5.IIIIII
  #GGGG###HHHHHH###IIII#
  ##GG#####HHHH#####II##
