title: The Mystery of the Missing Class Hamster
suspects: [Mrs Patel, Mr Baker, Miss Fox, The Caretaker, Coach Williams, The Head]
weapons: [Glue sticks, Metre ruler, PE whistle, Lunchbox, Whiteboard marker, Jump rope, Recorder]
rooms: [Year 4 classroom, Library, Dinner hall, Playground, Staff room, Head's office, Gym, Art room, Room 12]
