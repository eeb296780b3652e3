"""Time and memory of a dinner for twelve guests beside those of a build, for each built-in kit."""

from measure import show_beside_a_build

GUESTS = "Ann,Bob,Chloé,Dev,Emma,Farid,Gus,Hugo,Ines,Jo,Kwame,Lucy"
ROUNDS = 3

if __name__ == "__main__":
    show_beside_a_build(ROUNDS, {"dinner for twelve": f"dinner --guests {GUESTS}"})
