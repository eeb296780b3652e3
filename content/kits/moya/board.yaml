# Moya from above, nose at the top.
# A letter is a room, . a corridor, # nothing, a digit a start (1 is RED),
# and ^ v < > a corridor square with a door on the side that it points to.
rooms:
  A: terrace
  B: command
  C: galley
  D: apothecary
  E: pilots-den
  F: cells
  G: cargo-bay
  H: hangar
  I: starburst-chamber
passages:
  - [terrace, hangar]
  - [galley, cargo-bay]
map: |
  #########BBBB#########
  ########BBBBBB########
  ######6.BBBBBB.1######
  ###AAA..BBBBBB..CCC###
  ##AAAA.>BBBBBB<.CCCC##
  #AAAAA...BBBB...CCCCC#
  #AAAAA<...^....>CCCCC#
  #AAAAA..........CCCCC#
  #...^....####....^...#
  5........####........2
  DDDD.....####.....FFFF
  DDDDD<...####...>FFFFF
  DDDDD....####....FFFFF
  DDDDD......v.....FFFFF
  DDDDD...EEEEEE...FFFFF
  #..^...>EEEEEE<...^..#
  #4..v...EEEEEE...v..3#
  #GGGGG..EEEEEE..HHHHH#
  #GGGGG<........>HHHHH#
  #GGGGG....v.....HHHHH#
  ##GGGG.>IIIIII<.HHHH##
  ##GGGG##IIIIII##HHHH##
  ###GG###IIIIII###HH###
  #########IIII#########
