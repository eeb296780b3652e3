title: Murder at Brightwell & Sons
suspects: [Denise (Payroll), Raj, Old Mr. Brightwell, Courtney from Legal, The IT guy, Marcus]
weapons: [Toner cartridge, Denise's space heater, Three-hole punch, Day-old donuts, Marcus's putter, Noise-cancelling headphones]
rooms: [Front lobby, Conference Room B, The corner office, Mailroom, Break room, Supply closet, Raj's cubicle, Loading dock, Ladies' restroom]
