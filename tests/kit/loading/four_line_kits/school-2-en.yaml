title: The Case of the Missing Class Hamster
suspects: [Mrs. Alvarez, Principal Okafor, Coach Dan, Mr. Lee, Nurse Patty, Custodian Joe]
weapons: [Glue stick, Dry-erase marker, Coach's whistle, Overdue library book, Lunch tray, Jump rope]
rooms: [Room 12, Cafeteria, Gym, Principal's office, Media center, Nurse's office, Art room, Teachers' lounge, The blacktop]
