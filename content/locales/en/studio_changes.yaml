# What the studio says of its examples, of undo, and of whatever it does beyond what was asked.
examples_replaced:
  cause: {one: "The example {names} has made way.", other: "These examples have made way: {names}."}
  cure: Undo takes it all back.
example_renamed:
  cause: The example that was called “{old}” is now “{new}”.
  cure: Give it a name of your own.
group_in_album:
  cause: “{name}” shows several people, and has become one card.
  cure: For a card each, choose that photo under “From a group photo”.
culprit_gone:
  cause: "{name} was your chosen culprit. Now any suspect may be guilty."
  cure: Choose another in the last step, or undo.
culprit_renamed:
  cause: "{new} is now the culprit, on the card that was {old}."
  cure: Choose another in the last step, or undo.
ticked_again:
  cause: "{name} is in play again, since no other card of its kind was."
  cure: Untick those that you do not want.
place_empty:
  cause: The place of {old} on the board is now empty.
  cure: In the Board step, paint over it or ask for another design. A new room would move into it.
storeys_translated:
  cause: The storeys are now called “{upper}” and “{lower}”.
  cure: You can rename them in the Board step.
undo:
  cause: "Undone: {changes}."
  cure: Redo brings it back.
redo:
  cause: "Done again: {changes}."
  cure: Undo takes it back.
elsewhere:
  cause: &elsewhere "The game was changed in another window or program, by {changes}."
  cure: Undo takes that back.
elsewhere_for_good:
  cause: *elsewhere
  cure: This page has caught up.

# What stands for {changes}. `of_card` and `of_kit` go by the fields of a Card and a Kit.
doing:
  name: “{name}”
  others: "{count} others"
  more: "{count} more changes"
  unseen: a change that does not show in the game
  added: adding {names}
  removed: removing {names}
  renamed: renaming {old} to {new}
  kept: keeping {names}
  order: changing the order of the cards
  ticked: ticking {names}
  unticked: unticking {names}
  culprit: changing the culprit
  product: changing what you are making
  language: changing the game's language
  answers: changing an answer in the last step
  of_card:
    picture: changing the picture of {names}
    framing: reframing {names}
    colour: changing the colour of {names}
    floor: changing the floor of {names}
    blurb: changing the line about {names}
    phrase: changing the phrase for {names}
    appearance: dressing {names}
    persona: changing the part of {names} in the story
    power: changing the power of {names}
    other: changing the card of {names}
  of_kit:
    title: changing the title
    tagline: changing the subtitle
    story: changing the story
    missing: changing what is missing
    victim: changing the victim
    ending: changing the ending
    dedication: changing the dedication
    credit: changing the credit
    words: changing the game's own words
    further: changing a kind of card
    rules: changing the rules
    play: changing how many cards a game uses
    players: changing the number of players
    events: changing the event cards
    theme: changing the look
    cover: changing the cover's picture
    back: changing the back of the cards
    portraits: changing the tint of the photos
    history: adding or removing the history of the game
    captions: turning the ready-made captions on or off
    board: changing the board
    layout: changing the rows of rooms
    other: changing a setting of the game

plainly:
  check.counted.weapon: {one: one object, other: "{count} objects"}
  check.empty-hand.cure: &more Play with more suspects, objects or rooms.
  check.too-short.cure: *more
  check.too-long.cure: Play with fewer suspects, objects or rooms.
  loading.too_many_kinds.cause: “{name}” goes past the limit of {most} kinds of card, with suspects, objects and rooms.

page:
  examples:
    mark: Example
    here: {one: "One of these is still an example.", other: "{count} of these are still examples."}
    left: {one: "An example will be printed: {names}.", other: "{count} examples will be printed: {names}."}
    keep: {one: Keep it, other: Keep them}
    remove: {one: Remove it, other: Remove them}
    others: "{count} others"
    show: Show the cards
    removed: "Removed: {names}. Undo takes that back."
  drops:
    notAPhoto: “{name}” is not a photo, so the card has not changed.
    notAPhotoCure: To make cards from a list, use “From a list of names”.
    unknown: “{name}” is not a photo, a list of names or a game file.
    unknownCure: Drop JPEG, PNG or HEIC photos, a folder or a zip of them, a text, CSV or XLSX list, or a .kitgen file.
    noPhotos: There is no photo in the folder “{name}”.
    hugeFolder: The folder “{name}” holds over {most} files. Drop only the photos that the game needs.
    leftOut: {one: "Left out, as it is no photo: {names}.", other: "Left out, as they are no photos: {names}."}
  group:
    whole: Use the photo as one card
