title: Who ate Grandad's birthday cake?
suspects: [Nana Jean, Uncle Pete, Mum, Ollie, Baby Freya, Biscuit the cat]
weapons: [Mum's hair straighteners, The good scissors, Ollie's cricket bat, Soggy tea towel, Grandad's walking stick, The air fryer]
rooms: [The front room, Kitchen, Downstairs loo, Mum and Dad's room, Ollie's bedroom, The conservatory, Utility room, Under the stairs, Back garden]
