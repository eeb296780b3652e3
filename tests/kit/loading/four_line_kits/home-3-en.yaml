title: Who left the freezer open?
suspects: [Auntie Shaz, Jayden, Pop, Mei-Ling, The babysitter, Bluey the budgie]
weapons: [Pop's thongs, Jayden's Nerf gun, Frozen lamb chop, The pool skimmer, Mum's yoga block, A very blunt bread knife]
rooms: [The rumpus room, Back verandah, Walk-in pantry, The twins' room, Ensuite, Carport, Pop's shed, The chook pen, Laundry]
