"""Time and memory of 30 hard puzzles, and of a book of 50 cases, beside those of a build, for each built-in kit."""

from measure import show_beside_a_build

ROUNDS = 3

if __name__ == "__main__":
    show_beside_a_build(
        ROUNDS, {"30 hard puzzles": "puzzle --level hard --count 30", "50-case book": "puzzle --book --count 50"}
    )
