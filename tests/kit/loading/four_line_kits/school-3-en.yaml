title: Who took Year 4's golden time?
suspects: [Miss Hargreaves, Mr Singh, Mrs O'Neill, The lollipop lady, Dave the caretaker, The supply teacher]
weapons: [Mini whiteboard, Bean bag, The laminator, Lost PE plimsoll, Tub of glitter, Mr Singh's guitar]
rooms: [Oak Class, The hall, Staffroom, Head's office, KS1 playground, The cloakroom, ICT suite, Forest school area, The school office]
