# Why a `layout` cannot be built.
and_board:
  cause: "This kit has a layout, and also a board in {file}."
  cure: "Keep one of the two: remove `layout` to play on that map, or `board` to have one built from these rows."
unknown_room:
  cause: "The layout has “{name}”, which is not one of the kit’s rooms."
  cure: "{hint}"
ambiguous_room:
  cause: "Several rooms are called “{name}”."
  cure: "Write the id of the one that you mean: {ids}."
missing_rooms:
  cause:
    one: "The layout has no place for {rooms}."
    other: "The layout has no place for these rooms: {rooms}."
  cure: "Write each room in a row, or take it off the list of rooms."
room_in_pieces:
  cause: "“{room}” is in two separate places in the layout."
  cure: "Write it once, or in cells that are side by side or one above the other."
on_two_storeys:
  cause: "“{room}” is on both storeys."
  cure: "Keep it on one. If there are two such rooms, list both, with different names."
ring:
  cause: "“{room}” goes all the way round other cells, so no corridor can reach them."
  cure: "Leave a gap: write - in one of its cells."
too_many_rows:
  cause: "The row of “{name}” is one too many: a layout has {most} at most, over all its storeys."
  cure: "Put more rooms in each row. Four rows of three or four make the best board."
long_row:
  cause: "There is no space for “{name}”: a row has {most} cells at most."
  cure: "Begin another row. Four rows of three or four make the best board."
too_many_storeys:
  cause: "“{name}” is a third storey, and a board holds two."
  cure: "Move its rooms to one of the others."
empty_storey:
  cause: "The storey “{name}” has no rooms."
  cure: "Give it a row, such as `- [Bedroom, Bathroom]`, or remove it."
storey_name:
  cause: "“{name}” cannot be printed as a storey’s name."
  cure: "Give the storey a name of 1 to {most} characters."
two_storeys:
  cause: "`storeys` needs two names."
  cure: "Name what lies above the stairs on the map, then what lies below: `storeys: [Upstairs, Ground floor]`."
too_many_rooms:
  cause: "There is no space for “{room}”: a layout holds {most} rooms at most."
  cure: "Take some rooms out of the layout and off the list of rooms."
too_few_rooms:
  cause: "A layout needs {fewest} rooms or more."
  cure: "Add rooms, to the list and to the layout."
no_seed:
  cause: "This kit’s board is built from its layout, so a seed cannot change it."
  cure: "Leave out `--seed`. For another board, move a room in `layout`."
