# Kits that say `theme: starship` were printed with the usual house, so the station is played on that.
# It is only drawn with smaller rooms, which leaves space for its docking arms and solar wings.
drawn:
  9:
    map: |
      #######3.BBBB..#######
      ##AAAAA..BBBB..CCCCC##
      ##AAAAA.>BBBB<.CCCCC##
      ##AAAAA<.BBBB.>CCCCC##
      ##AAAAA..BBBB..CCCCC##
      ##AAAAA..BBBB..CCCCC##
      ...^.....BBBB......^.4
      2...v.....BB......v...
      ##DDD............EEE##
      ##DDDD..........EEEE##
      ##DDDD...####...EEEE##
      ##DDDD<.######.>EEEE##
      ##DDDD..######..EEEE##
      ##FFFF..######..GGGG##
      ##FFFF<.######.>GGGG##
      ##FFFF..######..GGGG##
      #FFFFF..######..GGGGG#
      #FFFF....####....GGGG#
      ...^................^.
      1...v.......v....v...5
      ###HHHHHHH..IIIIIII###
      ###HHHHHHH<.IIIIIII###
      ###HHHHHHH..IIIIIII###
      ###HHHHHHH.>IIIIIII###
      ###HHHHHHH<.IIIIIII###
      ####HHHHHH.6IIIIII####
