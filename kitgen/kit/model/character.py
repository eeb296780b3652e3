"""What a drawn suspect looks like."""

from dataclasses import dataclass, fields

NONE = "none"  # as a trait: no hat, although the role has one


@dataclass(frozen=True)
class Appearance:
    """The traits of a bust, each the id of a role, a part or a colour under `content/characters`; empty if open."""

    role: str = ""
    age: str = ""
    gender: str = ""
    skin: str = ""
    hair: str = ""
    hair_colour: str = ""
    beard: str = ""
    glasses: str = ""
    headwear: str = ""
    clothes: str = ""
    prop: str = ""
    expression: str = ""
    head: str = ""

    @classmethod
    def of(cls, traits: dict[str, str]) -> "Appearance":
        """An appearance from traits keyed as a kit spells them, with hyphens."""
        return cls(**{key.replace("-", "_"): value for key, value in traits.items()})

    @property
    def traits(self) -> dict[str, str]:
        """The traits that are set, keyed as a kit spells them."""
        return {key: value for key in TRAITS if (value := getattr(self, key.replace("-", "_")))}

    def __bool__(self) -> bool:
        return bool(self.traits)


TRAITS = tuple(each.name.replace("_", "-") for each in fields(Appearance))


@dataclass(frozen=True)
class Character:
    """A suspect's bust with every trait decided."""

    appearance: Appearance
    disguised: bool = False  # nothing is known of this person, who wears a costume and an initial
    pose: int = 0  # neighbours in a cast tilt their heads differently, and have different features
    poster: bool = False  # printed in a poster's few inks, which tell nothing of anybody's skin
