"""Time and memory of a 60-minute hunt for three teams beside those of a build, for each built-in kit."""

from measure import show_beside_a_build

AGES = ("5", "8", "adult")
ROUNDS = 3

if __name__ == "__main__":
    show_beside_a_build(ROUNDS, {f"hunt --age {age}": f"hunt --teams 3 --minutes 60 --age {age}" for age in AGES})
