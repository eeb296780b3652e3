"""The colours of a bust: lifelike, or a poster's few inks."""

import colorsys
from functools import cache, lru_cache
from itertools import pairwise
from math import dist

from kitgen.kit.loading.characters.wardrobe import part_facts
from kitgen.kit.model.character import Character
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, channels, luminance, mix
from kitgen.support.resources import content

_COLOURS = "characters/colours.yaml"
_SHADOW, _BLUSH = "#24142e", "#e8505b"
_GREYISH = 0.2  # the most that a colour's channels differ
_RAMP = (("night", 0.16), ("deep", 0.36), ("ink", 0.56), ("tint", 0.78), ("paper", 0.95))  # each with its brightness


@cache
def poster_inks(colour: str) -> dict[str, str]:
    """The inks of `colours.yaml` that go with a card's colour, by name."""
    posters = content(_COLOURS)["posters"]
    nearest = min(posters["cards"], key=lambda card: dist(channels(card), channels(colour)))
    inks: dict[str, str] = posters["all"] | posters["cards"][nearest]
    return inks | {"face": mix(inks["tint"], inks["paper"], 0.2), "shade": mix(inks["tint"], inks["ink"], 0.55)}


def printed(drawn: str, character: Character, colour: str) -> str:
    """The colour to print for one that a part is drawn in, on a card of this colour."""
    return _stand_ins(character, colour).get(drawn) or (_inked(drawn, colour) if character.poster else drawn)


@cache
def is_stand_in(drawn: str | None) -> bool:
    """Whether a colour of a part stands for skin, hair or clothes."""
    return any(drawn in shades for shades in content(_COLOURS)["stand-ins"].values())


@lru_cache(maxsize=64)
def _stand_ins(character: Character, colour: str) -> dict[str, str]:
    """The colour to print for each of the stand-in colours of skin, hair and clothes."""
    look, named = character.appearance, content(_COLOURS)
    hue, light, vivid = colorsys.rgb_to_hls(*channels(colour))
    yellow = 0.06 < hue < 0.2
    hue = min(hue, 0.1) if yellow else hue  # yellow turns olive when darkened, unless it leans to orange
    # Clothes stand out from a backdrop in the card's colour: darker, unless that is dark already.
    light, most_vivid = (light + 0.2, 0.6) if luminance(colour) < 0.1 else (min(light * 0.74, 0.44), 0.72)
    skin = part_facts("head", look.head).get("skin") or named["skin"].get(look.skin)
    if skin and character.poster and max(channels(skin)) - min(channels(skin)) < _GREYISH and look.head:
        skin = _inked(skin, colour)  # to match a robot's or a ghost's body
    hair, dark_hair = named["hair-colour"].get(look.hair_colour), named["nobodys-hair"]
    shades = {
        "cloth": _shades(_from_hls(hue, light, min(vivid, most_vivid))),
        "trim": _shades(named["trims"]["cool" if yellow else "warm"]),
        "hair": _shades(hair or dark_hair[character.pose % len(dark_hair)]),
    }
    if character.poster:
        inks, posters = poster_inks(colour), named["posters"]
        unsaid = {"skin": posters["skin"], "cloth": posters["cloth"]} | ({} if hair else {"hair": posters["hair"]})
        shades |= {name: tuple(inks[ink] for ink in chosen) for name, chosen in unsaid.items()}
        shades["trim"] = tuple(_inked(shade, colour) for shade in shades["trim"])
    shades["fur"] = _shades(skin) if skin and look.head else shades["cloth"]
    if skin:
        shades["skin"] = (*_shades(skin)[:3], mix(skin, _BLUSH, 0.3))
    return {
        drawn: shade for name in shades for drawn, shade in zip(named["stand-ins"][name], shades[name], strict=True)
    }


def _shades(base: str) -> tuple[str, ...]:
    """A colour, its shadow, its outline and its highlight."""
    return base, mix(base, _SHADOW, 0.17), mix(base, _SHADOW, 0.58), mix(base, WHITE, 0.28)


@cache
def _inked(drawn: str, colour: str) -> str:
    """A colour as a poster prints it: yellows and oranges as they are, and all else as bright, in the card's ink."""
    inks, (hue, light, vivid) = poster_inks(colour), colorsys.rgb_to_hls(*channels(drawn))
    if 0.06 < hue < 0.17 and vivid > 0.5 and 0.4 < light < 0.8:
        return drawn
    brightness = luminance(drawn) ** (1 / 2.2)
    for (darker, low), (lighter, high) in pairwise(_RAMP):
        if brightness <= high:
            return mix(inks[darker], inks[lighter], max(0, brightness - low) / (high - low))
    return inks["paper"]


@cache
def area(colour: str, detail: bool) -> Paint:
    """The paint for an area of a bust: a tint in saver and a grey in mono, so that dark skin and hair stay darker."""
    light = luminance(colour)
    grey = "#9a9a9a" if light < 0.035 else "#c4c4c4" if light < 0.1 else "#e1e1e1" if light < 0.3 else WHITE
    if detail:
        return Paint(colour, colour, BLACK if light < 0.06 else "#9a9a9a" if light < 0.3 else WHITE)
    # Stirring in white would turn brown skin grey.
    hue, lightness, vivid = colorsys.rgb_to_hls(*channels(colour))
    return Paint(colour, _from_hls(hue, 0.55 + 0.45 * lightness, min(vivid, 0.3 + 0.6 * lightness)), grey)


def _from_hls(hue: float, lightness: float, vivid: float) -> str:
    return "#" + bytes(round(255 * channel) for channel in colorsys.hls_to_rgb(hue, lightness, vivid)).hex()
