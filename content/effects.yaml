# The effects of powers and events, in the order in which they are given out, with what each needs to be of use:
# a `board`, secret `passages`, or a `third-player`, without whom a power is played as `peek`.
powers:
  peek: []
  dash: [board]
  suggest-twice: []
  eavesdrop: [third-player]
  from-afar: [board]
  interview: [third-player]
  extra-turn: [board]  # with no walking to do, it would beat every other power
  ask-on: [third-player]
events:
  all-show: []
  face-up: []
  gather: [board]
  passages-shut: [board, passages]
  full-speed: [board]
  any-room: [board]
  open-answer: []
  trade: []
  roll-call: []
