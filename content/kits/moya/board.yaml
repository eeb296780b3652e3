# Moya from above, nose at the top.
# A letter is a room, . a corridor, # nothing, a digit a start (1 is RED),
# and ^ v < > a corridor square with a door on the side that it points to.
# RED moves first, so it starts with the longest walk. After a change, run `kitgen check`.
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
  ######1.BBBBBB.2######
  ####AA..BBBBBB..CC####
  ###AAA..BBBBBB..CCC###
  ##AAAA..BBBBBB..CCCC##
  #AAAAA..>BBBB<..CCCCC#
  #AAAAA<........>CCCCC#
  #AAAAA..........CCCCC#
  ....^............^....
  6..v.....####.....v..3
  DDDD.....####.....FFFF
  DDDDD....####....FFFFF
  DDDDD....####....FFFFF
  DDDDD<..........>FFFFF
  DDDDD....EEEE....FFFFF
  #.....>EEEEEEEE<.....#
  #5..v..EEEEEEEE..v..4#
  #GGGGG...EEEE...HHHHH#
  #GGGGG<..^..^..>HHHHH#
  ##GGGG...v..v...HHHH##
  ##GGGG.>IIIIII<.HHHH##
  ##GGGG##IIIIII##HHHH##
  ###GGG##IIIIII##HHH###
  ####GG###IIII###HH####
  ##########II##########
