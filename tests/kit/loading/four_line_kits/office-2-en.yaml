title: Who killed the Christmas party budget?
suspects: [Priya from Finance, Big Steve, Karen in HR, The new intern, Tomasz, Our CEO]
weapons: [Steve's protein shaker, Red stapler, Tangled HDMI cable, Laser pointer, World's Best Boss mug, Expired lanyard]
rooms: [Reception, The big boardroom, Kitchenette, Server room, Hot desks, Stationery cupboard, Breakout area, The lift, Staff car park]
