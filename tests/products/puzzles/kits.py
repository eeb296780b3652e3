"""Kits that are awkward for a puzzle, and puzzles as `puzzles.json` has them."""

from itertools import islice

from kitgen import api
from kitgen.products.puzzles.generator import generate
from kitgen.products.puzzles.record import record_of
from kitgen.products.puzzles.solver import Difficulty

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


def puzzles(kit, level, count, seed=0):
    return list(islice(generate([kit.of(kind) for kind in kit.kinds], Difficulty(level), seed), count))


def records(kit, level, count, seed=0, languages=("en",)):
    return [record_of(kit, puzzle, languages) for puzzle in puzzles(kit, level, count, seed)]
