title: Who Killed the Q4 Budget?
suspects: [Priya from Finance, Big Dave, Karen (HR), The Intern, Chip, Mr. Wolf]
weapons: [Red stapler, Dave's "World's Best Boss" mug, Laptop charger, Dead pot plant, Mouse mat, A 90-slide PowerPoint, Lanyard, Hole puncher]
rooms: [Reception, Boardroom, Server room, Break room, Open plan, Car park, Stationery cupboard, The lifts, CEO's corner office]
