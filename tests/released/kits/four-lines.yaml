title: Who hid the remote?
suspects: [Gran, Dad, Zoé, Biscuit, Aunt May, The plumber]
weapons: [Cushion, Slipper, Teapot, Newspaper, Mop, Torch]
rooms: [Lounge, Kitchen, Shed, Loft, Bathroom, Hall, Study, Garden, Cellar]
