# The door signs and team sheets that take the board's place under the no-board rule.
title: Door signs and team sheets
here: Did it happen here?
face_down: Only two teams? A card lies face down here. Look at it in secret!
team: Team
members: Detectives
answer: Who showed what?
accusation: Our accusation
