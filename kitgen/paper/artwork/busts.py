"""A character's bust: the parts under `content/characters`, stacked in layers, posed and coloured."""

import colorsys
from functools import cache, lru_cache
from typing import Any

from fontTools.misc.transform import Identity, Transform

from kitgen.kit.loading.characters.wardrobe import PARTS, part_facts, part_file
from kitgen.kit.model.character import Appearance, Character
from kitgen.paper.draw.geometry import IDENTITY, Box, Matrix, rectangle
from kitgen.paper.draw.images.flat_svg import group_strokes, parse
from kitgen.paper.draw.images.vector_art import Stroke
from kitgen.paper.draw.paint import BLACK, WHITE, Paint, channels, decor, luminance, mix
from kitgen.paper.draw.primitives import Drawing, Placed, Shape
from kitgen.support.resources import content

SIDE = 400  # a bust stands in a square of this side, about x = 0; its clothes run on below
_PERCH, _EYES, _CHIN, _PATCH_X = 96, 168, 246, -25
_POSES = ((-4, 4), (4, -3), (-2, -4), (5, 4), (0, 3), (-5, -3), (3, 0))  # the head's tilt, and how far the face turns
_BELOW_BRIM = rectangle(Box(-SIDE, 116, 2 * SIDE, SIDE))  # where hair shows when the crown is covered
_DETAIL = 620  # the area up to which a dark shape is solid in every ink mode: an eye, a button
_SHADOW, _BLUSH = "#24142e", "#e8505b"
_CARD_IN_SKIN = 0.06  # more of a blue or green card looks ill


@lru_cache(maxsize=512)
def bust(character: Character, colour: str, weight: float = 1) -> Drawing:
    """The figure in a card's colour, with nothing behind it. `weight` thickens its outlines, for a small frame."""
    look, drawing = character.appearance, Drawing()
    parts, inks, features = _parts(look), _inks(character, colour), _features(character)
    hidden = {layer for part in parts for layer in part_facts(*part).get("hides", ())}
    headwear = part_facts("headwear", look.headwear)
    hidden |= {"crown"} if look.head and headwear.get("perched") else set()
    hidden -= {"glasses"} if _patched_in_profile(look) else set()
    hidden |= set() if look.prop else {"sleeve"}
    opening = _layers("headwear", look.headwear).get("opening") if look.headwear else None
    outside = ("headwear", *headwear.get("lets-out", ()))
    for layer, follows in content("characters/parts.yaml")["layers"].items():
        for folder, part in parts:
            if layer not in hidden and folder not in hidden and (strokes := _strokes(folder, part, layer, features)):
                shapes = Drawing([_shape(stroke, inks, weight) for stroke in strokes])
                if opening and (follows == "head" or part_facts(folder, part).get("tucked")) and folder not in outside:
                    shapes = Drawing([Placed(shapes, IDENTITY, opening[0].outline)])
                elif "crown" in hidden and (folder == "hair" or (folder == "head" and _tucked_under_hat(look))):
                    shapes = Drawing([Placed(shapes, IDENTITY, _BELOW_BRIM)])
                elif fitting := _fitting(folder, look):
                    shapes = Drawing([Placed(shapes, fitting, None)])
                drawing.marks.append(Placed(shapes, _placing(follows, character), None))
    return drawing


def _tucked_under_hat(look: Appearance) -> bool:
    """Whether a creature's horns or tufts would otherwise show through its hat."""
    return bool(
        part_facts("head", look.head).get("tucked") and not part_facts("headwear", look.headwear).get("perched")
    )


def _is_yellow(colour: str) -> bool:
    return 0.06 < colorsys.rgb_to_hls(*channels(colour))[0] < 0.2


def _parts(look: Appearance) -> list[tuple[str, str]]:
    """The folder and name of each file."""
    parts = [(trait, look.traits[trait]) for trait in PARTS if trait in look.traits]
    return parts if look.head else [("face", f"{look.age}-{look.gender}"), *parts]


def _features(character: Character) -> dict[str, Any]:
    """The jaw, nose and brows that tell a grown-up from the rest of the cast."""
    look = character.appearance
    if look.head or look.age == "child" or character.disguised:  # a bare first name may be a child's
        return {}
    offered = content("characters/parts.yaml")["features"][look.gender]
    features = {name: values[character.pose % len(values)] for name, values in offered.items()}
    # Beards are cut to the plain face's jaw.
    return {name: value for name, value in features.items() if not (name == "jaw" and look.beard)}


def _strokes(folder: str, part: str, layer: str, features: dict[str, Any]) -> list[Stroke]:
    """One layer of a part, as these features change it. A face's own blush or wrinkles beat a jaw's lines."""
    strokes = _layers(folder, part).get(layer, [])
    if layer == "brows":
        return [stroke._replace(width=stroke.width * features.get("brows", 1)) for stroke in strokes]
    if folder == "face" and not (layer == "cheeks" and strokes):
        for feature in ("jaw", "nose"):
            if feature in features:
                strokes = _layers(feature, features[feature]).get(layer, strokes)
    return strokes


@cache
def _layers(folder: str, part: str) -> dict[str, list[Stroke]]:
    return group_strokes(parse(part_file(folder, part).read_bytes()))


def _fitting(folder: str, look: Appearance) -> Matrix | None:
    """How glasses move to a creature's eyes, and small headwear shrinks between its ears; None if they fit as drawn."""
    head = part_facts("head", look.head)
    if folder == "glasses" and _patched_in_profile(look):
        x, y = head["profile-eye"]
        return -1, 0, 0, 1, x + _PATCH_X, y - _EYES
    if folder == "glasses" and "eyes" in head:
        y, scale = head["eyes"]
        return scale, 0, 0, scale, 0, y - scale * _EYES
    if folder == "headwear" and "perch" in head and part_facts(folder, look.headwear).get("perched"):
        scale = head["perch"]
        return scale, 0, 0, scale, 0, _PERCH * (1 - scale)
    return None


def _patched_in_profile(look: Appearance) -> bool:
    """Whether a bird, which shows one eye and so wears no other glasses, has an eyepatch."""
    return look.glasses == "eyepatch" and "profile-eye" in part_facts("head", look.head)


def _placing(follows: str, character: Character) -> Matrix:
    """Where a layer goes that follows the `body`, the `head` or the `face`. A child is smaller, but for its head."""
    child = character.appearance.age == "child"
    tilt, turn = _POSES[character.pose % len(_POSES)]
    matrix: Transform = Identity.translate(0, _CHIN + (24 if child else 12))
    if follows == "body":
        matrix = matrix.scale(0.86 if child else 1).translate(0, -9)
    else:
        matrix = matrix.rotate(tilt / 57.3).scale(1.12 if child else 1.09).translate(turn * (follows == "face"), 0)
    a, b, c, d, e, f = matrix.translate(0, -_CHIN)
    return a, b, c, d, e, f


def _inks(character: Character, colour: str) -> dict[str, str]:
    """The colour to print for each of the stand-in colours that parts are drawn in."""
    look, named = character.appearance, content("characters/colours.yaml")
    hue, light, vivid = colorsys.rgb_to_hls(*channels(colour))

    yellow, dark_hair = _is_yellow(colour), named["nobodys-hair"]

    def tone(lightness: float, most_vivid: float) -> str:
        # Yellow turns olive when darkened, unless it leans to orange.
        return _from_hls(min(hue, 0.1) if yellow else hue, lightness, min(vivid, most_vivid))

    skin = part_facts("head", look.head).get("skin") or named["skin"].get(look.skin)
    bases = {
        "skin": skin or mix(named["nobodys-skin"], colour, _CARD_IN_SKIN),
        "hair": named["hair-colour"].get(look.hair_colour) or dark_hair[character.pose % len(dark_hair)],
        # Clothes stand out from a backdrop in the card's colour: darker, unless that is dark already.
        "cloth": tone(light + 0.2, 0.6) if luminance(colour) < 0.1 else tone(min(light * 0.74, 0.44), 0.72),
        "trim": named["trims"]["cool" if yellow else "warm"],
    }
    bases["fur"] = bases["skin" if look.head else "cloth"]
    inks: dict[str, str] = {}
    for name, base in bases.items():
        highlight = mix(base, _BLUSH, 0.3) if name == "skin" else mix(base, WHITE, 0.28)
        shadow = mix(base, _SHADOW, 0.17)
        shades = (base, shadow, mix(base, _SHADOW, 0.58), highlight)
        inks |= dict(zip(named["stand-ins"][name], shades, strict=True))
    return inks


def _shape(stroke: Stroke, inks: dict[str, str], weight: float) -> Shape:
    fill, line = (inks.get(colour, colour) if colour else None for colour in (stroke.fill, stroke.stroke))
    if stroke.backdrop:
        return Shape(stroke.outline, decor(fill) if fill else None, decor(line) if line else None, stroke.width, cap=1)
    bounds = stroke.outline.bounds
    area = _area(fill, bounds.width * bounds.height < _DETAIL and fill == stroke.fill) if fill else None
    edge = Paint(line, mix(line, BLACK, 0.35 * luminance(line)), BLACK) if line else None
    return Shape(stroke.outline, area, edge, stroke.width * (weight if fill else 1), cap=1, even_odd=stroke.even_odd)


@cache
def _area(colour: str, detail: bool) -> Paint:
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
