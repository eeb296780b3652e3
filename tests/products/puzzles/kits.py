"""Kits that are awkward for a puzzle, and puzzles as `puzzles.json` has them."""

from kitgen import api
from kitgen.products.puzzles.casebook import Casebook
from kitgen.products.puzzles.record import record_of
from kitgen.products.puzzles.solver import Difficulty

FAMILY = """title: Who Took the Cake?
suspects: [Mum, Dad, Grandma, Uncle Joe, Priya, Max]
weapons: [Umbrella, Torch, Wooden spoon, Skipping rope, Teddy bear, Watering can]
rooms: [Kitchen, Garden, Attic, Bathroom, Garage, Cellar]
"""
SMALLEST = "title: Three\nsuspects: [Ann, Bob, Cy]\nweapons: [Mop, Vase, Rope]\nrooms: [Den, Hall, Attic]\n"
WORDY = """
title: The Great Biscuit Robbery of Christmas Eve, or Who Emptied the Tin While We Were Out
suspects: [The plumber, Tom Jr., 'Al "Ace" {who}', Élodie, Anne-Charlotte de la Tour du Pin]
weapons: ["Tom's old skateboard", Rolling pin, La perceuse de papa, Whatsit]
rooms: [La chambre des parents, The Snug, Kitchen, Nowhere much]
motives: [Hunger, Revenge, A dare, Jealousy]
"""
TIMES = 'kinds:\n  time: {name: Time, question: "When?", cards: [Dawn, Noon, Midnight]}\n'
AWKWARD = {
    "smallest": SMALLEST,
    "family": FAMILY,
    "wordy": WORDY,
    "five-kinds": SMALLEST + "motives: [Hunger, Revenge, Envy]\n" + TIMES,
    "six-kinds": WORDY + TIMES + "  hat: [Beret, Fez, Dawn]\n",
}
LEVELS = [level.value for level in Difficulty]


def kit_called(name, folder):
    return written(AWKWARD[name], folder) if name in AWKWARD else api.load_kit(name)


def written(text, folder):
    (folder / "kit.yaml").write_text(text, encoding="utf-8")
    return api.load_kit(folder)


def casebook(kit, level, count, seed=0, is_book=False):
    return Casebook(kit, [kit.of(kind) for kind in kit.kinds], [Difficulty(level)] * count, seed, is_book)


def puzzles(kit, level, count, seed=0):
    return casebook(kit, level, count, seed).puzzles


def records(kit, level, count, seed=0, languages=("en",), is_book=False):
    made = casebook(kit, level, count, seed, is_book)
    return [record_of(made, puzzle, languages) for puzzle in made.puzzles]
