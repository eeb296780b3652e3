title: Extras
glue: Glue
envelope:
  holds: One card of each kind hides in here.
  make: "Envelope: fold the striped tabs behind the front, then glue the back down on them."
die: "Die: cut round the tabs, crease every dashed line, and glue the tabs inside. Close the 3 and the 4 last."
reminder: On your turn
box:
  facts: "{players} players · {minutes} min"
  make: "Box: crease the dashed lines. Glue the striped tab inside the far side, then tuck in both ends."
  join: "Box: crease the dashed lines. Glue each half's striped tab inside the other half, then tuck in both ends."
