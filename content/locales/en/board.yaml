# What is printed on the board. Space is tight: keep these short.
title: Board
tagline: Who did it? Where? And with what?
red: RED
closed: CLOSED
door: Door
passage: Secret passage
passage_to: Passage to
passage_note: "A secret passage joins {one} and {other}"
storeys_note: "Above the stairs: {upper}. Below: {lower}"
face_down: Face-down card (2 players)
players: "{fewest}–{most} players"
table: "{most} players"
minutes: "{least}–{most} minutes"
