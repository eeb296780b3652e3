# Little Mouse's house and garden.
# A letter is a room, . a corridor, # nothing, a digit a start (1 is RED),
# and ^ v < > a corridor square with a door on the side that it points to.
rooms:
  A: bedroom
  B: treehouse
  C: bathroom
  D: garden
  E: kitchen
  F: playroom
passages:
  - [bedroom, playroom]
  - [treehouse, kitchen]
map: |
  #AAAA########BBBB#
  AAAAAA##.2##BBBBBB
  AAAAAA......BBBBBB
  AAAAAA......BBBBBB
  AAAAAA<....>BBBBBB
  #AAAA........BBBB#
  #................#
  #1...............#
  #CCCC..####..DDDD#
  CCCCC<.####.>DDDDD
  CCCCC..####..DDDDD
  CCCCC..####..DDDDD
  CCCCC..####..DDDDD
  #CCCC..####..DDDD#
  #...^........^...#
  #...............3#
  #EEEE........FFFF#
  EEEEEE......FFFFFF
  EEEEEE......FFFFFF
  EEEEEE<....>FFFFFF
  EEEEEE##4.##FFFFFF
  #EEEE########FFFF#
