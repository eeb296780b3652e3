# What was read from a list of people or places
read:
  guests: {one: "1 guest: {names}", other: "{count} guests: {names}"}
  places: {one: "1 place: {names}", other: "{count} places: {names}"}
  names: {one: "1 name: {names}", other: "{count} names: {names}"}
all_columns: All of them
not_unicode:
  cause: "This file is not saved as Unicode, so its accents were guessed: it was read as “{text}”."
  cure: "If that is wrong, save it as UTF-8 (in Excel, “CSV UTF-8”)."
which_column:
  cause: "It is not clear which column holds the names: {columns}."
  cure: "Write “{heading}” above the right column, or give one name on each line."
  ask: Which column holds the names?
heading: {people: First name, things: Name}
declined:
  cause: "Left out, as not coming: {names}."
  cure: "To keep somebody, change or remove their answer."
not_names:
  cause:
    one: "Left out, as it is not a name: {lines}."
    other: "Left out, as they are not names: {lines}."
  cure: "To keep one, write the name alone on its line."
shortened:
  cause:
    one: "Read without what follows the name: {lines}."
    other: "Read without what follows the names: {lines}."
  cure: "If that is part of a name, join it on with a hyphen, as in Henry-8."
only_addresses:
  cause: "This list holds addresses or numbers, such as “{text}”, but no names."
  cure: "Write one name on each line."
surname_first:
  cause: "“{text}” is read as one person, {name}."
  cure: "If these are two people, put each on a line."
conversation:
  cause: "This is a conversation, and kitgen cannot tell from it who is coming."
  cure: "Copy only the message that lists the names, or write one name on each line."
document:
  cause: "This is a document or a web page, not a list."
  cure: "Copy its names into a text file, one on each line, or paste them."
bad_contacts:
  cause: "These contacts cannot be read: the file is damaged or cut short."
  cure: "Export them again, or write one name on each line."
too_long:
  cause: "This list goes past the limit of {most} rows or names."
  cure: "Copy the names that you need into a new list."
