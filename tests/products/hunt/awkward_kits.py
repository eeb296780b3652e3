"""Kits that strain a hunt."""

ROOMS = "rooms: [Kitchen, Garden, Garage, Attic, Bathroom, Den, Porch, Cellar, Shed, Hall, Study, Laundry]\n"
AWKWARD = {
    "tiny": "title: Tiny\nsuspects: [Ann, Bob, Cid]\nweapons: [Mop, Guitar]\nrooms: [Den, Hall, Shed, Attic]\n",
    "class": "title: Class 4B\n"
    f"suspects: [{', '.join(f'Pupil {number}' for number in range(1, 31))}]\n"
    "weapons: [Ruler, Globe, Eraser, Whistle, Crayons, Stapler]\n" + ROOMS,
    "names": """\
title: The extraordinarily long and winding affair of the vanished ceremonial teaspoons
suspects: [Maximiliane-Wilhelmine von Hohenzollern-Sigmaringen, Αλέξανδρος, Дмитрий, Nguyễn Thị Minh, "<b>{x}</b>"]
weapons: [Qzx, Wvq, A thing with no name that anybody could remember, Zzt]
rooms: [Zork, Blip, The room at the very far end of the upstairs corridor, Quux, Frob]
""",
    "kinds": """\
title: Six kinds
suspects: [Ann, Bob, Cid, Dee, Eve, Fay]
weapons: [Mop, Ladder, Kettle, Torch, Sock]
rooms: [Kitchen, Garden, Garage, Attic, Bathroom, Cellar]
motives: [Hunger, Revenge, A dare]
kinds:
  time: {name: Time, question: "When?", cards: [Dawn, Noon, Midnight]}
  hat: {name: Hat, cards: [Cap, Beret]}
""",
}


def write_kits(folder):
    for name, text in AWKWARD.items():
        (folder / f"{name}.yaml").write_text(text, "utf-8")
    return {name: folder / f"{name}.yaml" for name in AWKWARD}
