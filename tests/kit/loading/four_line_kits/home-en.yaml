title: Who Ate Dad's Birthday Cake?
suspects: [Mum, Grandpa Joe, Auntie Rose, Tom, Daisy, Rex the dog]
weapons: [Tom's old skateboard, The TV remote, Nan's knitting needles, Frying pan, Smelly socks, Rubber ducky]
rooms: [Kitchen, The Snug, Mum and Dad's bedroom, Downstairs loo, Back garden, Garage, Loft, Utility room, Daisy's room]
