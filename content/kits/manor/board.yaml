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
  AAAAAAAA##.1##BBBBBBBB
  AAAAAAAA#....#BBBBBBBB
  AAAAAAAA<....>BBBBBBBB
  #AAAAAA........BBBBBB#
  #6...^..........^....#
  #...v............v..2#
  #CCCCC..........DDDDD#
  CCCCCC..........DDDDDD
  CCCCCC<..####..>DDDDDD
  CCCCCC..######..DDDDDD
  #CCCCC..######..DDDDD#
  #EEEEE..######..FFFFF#
  EEEEEE..######..FFFFFF
  EEEEEE<..####..>FFFFFF
  EEEEEE..........FFFFFF
  #EEEEE..........FFFFF#
  #5..^....v..v....^...#
  #..v....HHHHHH....v.3#
  #GGGG...HHHHHH...IIII#
  GGGGGG..HHHHHH..IIIIII
  GGGGGG<.HHHHHH.>IIIIII
  GGGGGG4.HHHHHH..IIIIII
  #GGGG###HHHHHH###IIII#
  ##GG#####HHHH#####II##
