rooms: {A: lounge, B: pool-room, C: shed, D: loft}
passages: [[lounge, loft]]
map: |
  AAAA..1..BBBB
  AAAA<...>BBBB
  ..^.......^..
  4....###....2
  ..v.......v..
  CCCC<...>DDDD
  CCCC..3..DDDD
