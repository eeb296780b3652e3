# The floor and colour that each room of the picture library has on the board. Its drawing is rooms/<id>.svg.
# `school` marks those that give a school away. Where a name fits one and another room too, the kit's other rooms decide.

# Home
kitchen: {floor: tiles, colour: "#f2c14e"}
range-kitchen: {floor: checks, colour: "#e3b552"}
small-kitchen: {floor: tiles, colour: "#fbd35a"}
living-room: {floor: carpet, colour: "#e98a5b"}
lounge: {floor: carpet, colour: "#84578f"}
dining-room: {floor: planks, colour: "#a8323c"}
hall: {floor: checks, colour: "#cdb98c"}
entrance: {floor: checks, colour: "#e8c48a"}
hallway: {floor: planks, colour: "#e09a78"}
bedroom: {floor: stars, colour: "#6a58b8"}
double-bedroom: {floor: carpet, colour: "#5a6fb0"}
teen-bedroom: {floor: planks, colour: "#2f9d9a"}
nursery: {floor: stars, colour: "#a9dcd0"}
playroom: {floor: rings, colour: "#f58fa8"}
games-room: {floor: carpet, colour: "#7a58b0"}
bathroom: {floor: tiles, colour: "#4fc3dc"}
shower-room: {floor: tiles, colour: "#4f9fc8"}
toilet: {floor: tiles, colour: "#62b8a4"}
laundry: {floor: tiles, colour: "#9cc8e8"}
pantry: {floor: checks, colour: "#c9743f"}
dressing-room: {floor: carpet, colour: "#c77fa6"}
study: {floor: planks, colour: "#3f6796"}
library: {floor: planks, colour: "#a5602f"}
stairs: {floor: planks, colour: "#7d9cc8"}
attic: {floor: planks, colour: "#b07a4c"}
cellar: {floor: stone, colour: "#6f6788"}
garage: {floor: stone, colour: "#9aa3ad"}
workshop: {floor: planks, colour: "#4f7f86"}
balcony: {floor: tiles, colour: "#eeb27a"}
conservatory: {floor: hexes, colour: "#7dbfa5"}
ballroom: {floor: rings, colour: "#d98a80"}
billiard-room: {floor: carpet, colour: "#2f8a58"}
broom-cupboard: {floor: checks, colour: "#d4b070"}
porch: {floor: planks, colour: "#7fa8c8"}

# Garden
garden: {floor: grass, colour: "#6cc05a"}
terrace: {floor: planks, colour: "#d9a066"}
treehouse: {floor: planks, colour: "#d98336"}
shed: {floor: planks, colour: "#8a7a3c"}
greenhouse: {floor: hexes, colour: "#8fd4b8"}
vegetable-patch: {floor: grass, colour: "#94a83e"}
orchard: {floor: grass, colour: "#7ab648"}
swimming-pool: {floor: waves, colour: "#1f9fd8"}
pond: {floor: waves, colour: "#4aa8b0"}
barn: {floor: planks, colour: "#c8503c"}
henhouse: {floor: grass, colour: "#d8c060"}
stable: {floor: stone, colour: "#a5703f"}
driveway: {floor: stone, colour: "#b8bcc4"}
hot-tub: {floor: waves, colour: "#4a78b8"}
trampoline: {floor: grass, colour: "#62b8d8"}
courtyard: {floor: stone, colour: "#e6c48e"}
cottage: {floor: planks, colour: "#e0785c"}
bike-shed: {floor: stone, colour: "#4aa39c"}
maze: {floor: grass, colour: "#4fa85c"}

# School
classroom: {floor: planks, colour: "#f0c86a", school: true}
canteen: {floor: tiles, colour: "#8fcf9a", school: true}
gym: {floor: planks, colour: "#5b8fc9", school: true}
fitness-room: {floor: hexes, colour: "#e8743f"}
changing-room: {floor: tiles, colour: "#6fb8c8", school: true}
playground: {floor: hexes, colour: "#f0a070", school: true}
science-lab: {floor: tiles, colour: "#3b5a8f", school: true}
art-room: {floor: planks, colour: "#8d72c4"}
music-room: {floor: planks, colour: "#d9624f"}
computer-room: {floor: carpet, colour: "#5a60b8", school: true}
corridor: {floor: checks, colour: "#5cb0a8", school: true}
heads-office: {floor: carpet, colour: "#7fb39a", school: true}
staff-room: {floor: planks, colour: "#d9a05c", school: true}
covered-yard: {floor: stone, colour: "#d96a55", school: true}
nurses-room: {floor: tiles, colour: "#9fd8d8"}
stage: {floor: planks, colour: "#9c2f48"}
school-hall: {floor: planks, colour: "#e0c070", school: true}
sports-field: {floor: grass, colour: "#58b04e", school: true}

# Office
office: {floor: carpet, colour: "#5f93a8"}
open-plan: {floor: carpet, colour: "#a8c4e0"}
meeting-room: {floor: carpet, colour: "#2f8078"}
reception: {floor: checks, colour: "#d4b070"}
break-room: {floor: tiles, colour: "#e08a48"}
copy-room: {floor: carpet, colour: "#d98a90"}
server-room: {floor: tiles, colour: "#3a4a88"}
storeroom: {floor: stone, colour: "#8a9c70"}
archive: {floor: planks, colour: "#8fa3b8"}
mail-room: {floor: planks, colour: "#6f9cc0"}
lift: {floor: checks, colour: "#9a7cb0"}
car-park: {floor: stone, colour: "#7c8592"}
waiting-room: {floor: checks, colour: "#8fc7c0"}

# Holidays and outings
beach: {floor: waves, colour: "#f7d98a"}
harbour: {floor: waves, colour: "#3a88c4"}
campsite: {floor: grass, colour: "#3f8f78"}
forest: {floor: grass, colour: "#2f7a42"}
mountain: {floor: stone, colour: "#a8d4f0"}
park: {floor: grass, colour: "#8cc860"}
restaurant: {floor: checks, colour: "#c2483c"}
cafe: {floor: checks, colour: "#b88858"}
shop: {floor: tiles, colour: "#a8d8a0"}
bar: {floor: planks, colour: "#8a4470"}
church: {floor: stone, colour: "#c9bc9c"}
castle: {floor: stone, colour: "#a8a4b0"}
museum: {floor: checks, colour: "#a04458"}
cinema: {floor: carpet, colour: "#5a4890"}
caravan: {floor: grass, colour: "#4fb0a0"}
tennis-court: {floor: grass, colour: "#cf6a3f"}
boules-court: {floor: stone, colour: "#ecd29a"}
town-hall: {floor: stone, colour: "#dcc48c"}
marquee: {floor: planks, colour: "#f2b8a8"}
buffet: {floor: planks, colour: "#8a5a9c"}
photo-booth: {floor: checks, colour: "#d98aa8"}
street: {floor: stone, colour: "#8f9bb0"}
market: {floor: stone, colour: "#e8866a"}
bouncy-castle: {floor: rings, colour: "#f7c844"}
santas-grotto: {floor: stars, colour: "#b03a48"}
cavern: {floor: stone, colour: "#7a8498"}
