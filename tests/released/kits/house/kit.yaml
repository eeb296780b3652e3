title: Who hid the remote?
dedication: For Gran
suspects: [Gran, Dad, Zoé, {name: Rex, picture: key.svg}, Aunt May]
weapons: [Cushion, Slipper, Teapot, Mop]
rooms: [Kitchen, Hall, Lounge, Bedroom, Bathroom, Playroom]
motives: [Hunger, Revenge, A dare]
kinds:
  time: {name: Time, plural: Times, question: "When?", cards: [Dawn, Noon, Midnight]}
story: |
  The remote was on the sofa at six.
  Secret : nobody saw a thing.
layout:
  Upstairs:
    - [Bedroom, Bathroom, Playroom]
  Ground floor:
    - [Kitchen, Hall, Lounge]
