"""A character's bust: the parts under `content/characters`, stacked in layers and posed."""

from functools import cache, lru_cache
from typing import Any

from fontTools.misc.transform import Identity, Transform

from kitgen.kit.loading.characters.wardrobe import PARTS, part_facts, part_file
from kitgen.kit.model.character import Appearance, Character
from kitgen.paper.artwork.bust_inks import area, is_stand_in, poster_inks, printed
from kitgen.paper.draw.geometry import IDENTITY, Box, Matrix, Outline, joined, rectangle
from kitgen.paper.draw.images.flat_svg import group_strokes, parse
from kitgen.paper.draw.images.vector_art import Stroke
from kitgen.paper.draw.paint import BLACK, BLANK, Paint, decor, luminance, mix
from kitgen.paper.draw.primitives import Drawing, Placed, Shape
from kitgen.support.resources import content

SIDE = 400  # a bust stands in a square of this side, about x = 0; its clothes run on below
_PERCH, _EYES, _NOSE, _CHIN, _PATCH_X = 96, 168, 184, 246, -25
_FLATTER = 7  # how far below a person's skull an animal's begins
_HOODED = (0.88, 0, 0)  # how a creature's face shrinks and moves to fit a hood
_POSES = ((-4, 4), (4, -3), (-2, -4), (5, 4), (0, 3), (-5, -3), (3, 0))  # the head's tilt, and how far the face turns
_BELOW_BRIM = rectangle(Box(-SIDE, 116, 2 * SIDE, SIDE))  # where head and hair show when the crown is covered
_BELOW_RIMS = rectangle(Box(-SIDE, 188, 2 * SIDE, SIDE))  # where a person's nose shows under glasses
_DETAIL = 620  # the area up to which a dark shape is solid in every ink mode: an eye, a button
_KEYLINE = 4.5  # the width of the white edge that parts a prop from what is behind it
_REPLACING = {"face": ("jaw", "nose"), "expression": ("eyes", "brows")}  # the features that redraw a folder's layers


@lru_cache(maxsize=512)
def bust(character: Character, colour: str, weight: float = 1) -> Drawing:
    """The figure in a card's colour, with nothing behind it. `weight` thickens its outlines, for a small frame."""
    look, drawing = character.appearance, Drawing()
    features, hidden = _features(character), _hidden(look)
    parts = {part: _layers(*part).keys() - hidden for part in _parts(look) if part[0] not in hidden}
    headwear = part_facts("headwear", look.headwear)
    opening = _opening(look)
    outside = ("headwear", *headwear.get("lets-out", ()))
    placings = {follows: _placing(follows, character, features) for follows in ("body", "head", "face")}
    for layer, follows in content("characters/parts.yaml")["layers"].items():
        if layer == "keyline" and look.prop:
            drawing.marks.append(Placed(_keyline(look.prop), placings[follows], None))
        for (folder, part), shown in parts.items():
            if layer in shown:
                strokes = _strokes(folder, part, layer, features)
                tucked = follows == "head" and folder not in outside and not part_facts(folder, part).get("over-hood")
                on_top = folder == "hair" or folder == layer == "head"
                shapes = Drawing([_shape(stroke, character, colour, weight) for stroke in strokes])
                if opening and tucked:
                    shapes = Drawing([Placed(shapes, IDENTITY, opening)])
                elif "crown" in headwear.get("hides", ()) and on_top:
                    shapes = Drawing([Placed(shapes, IDENTITY, _BELOW_BRIM)])
                elif (folder, layer) == ("face", "nose") and "lifts-brows" in part_facts("glasses", look.glasses):
                    shapes = Drawing([Placed(shapes, IDENTITY, _BELOW_RIMS)])
                elif fitting := _fitting(folder, layer, look):
                    shapes = Drawing([Placed(shapes, fitting, None)])
                drawing.marks.append(Placed(shapes, placings[follows], None))
    return drawing


@cache
def _keyline(prop: str) -> Drawing:
    """A white edge to draw under a prop: its lines again, wider."""
    lines = [stroke for stroke in _layers("prop", prop)["prop"] if stroke.stroke and not stroke.backdrop]
    widths = sorted({line.width for line in lines})
    outlines = {width: joined(line.outline for line in lines if line.width == width) for width in widths}
    return Drawing([Shape(outline, None, BLANK, width + 2 * _KEYLINE, cap=1) for width, outline in outlines.items()])


def _opening(look: Appearance) -> Outline | None:
    """Where the face shows in a hood or helmet; None for other headwear."""
    strokes = _layers("headwear", look.headwear).get("opening") if look.headwear else None
    return strokes[0].outline if strokes else None


def _hidden(look: Appearance) -> set[str]:
    """The layers and folders that are not drawn."""
    hidden = {layer for part in _parts(look) for layer in part_facts(*part).get("hides", ())}
    hidden |= {"high-ears", "topknot"} if "crown" in hidden else set()
    hidden |= set() if "high-ears" in hidden else {"low-ears"}
    hidden |= {"crown"} if look.head and part_facts("headwear", look.headwear).get("perched") else set()
    hidden |= set() if "crown" in hidden else {"horn"}
    hidden |= {"tuft"} if look.headwear else set()
    hidden |= {"forehead"} if look.headwear and not (look.head and _opening(look)) else set()
    hidden |= {"big-eyes"} if look.glasses else {"small-eyes"}
    hidden -= {"glasses"} if _patched_in_profile(look) else set()
    return hidden | {"free-wing" if look.prop else "sleeve"}


def _parts(look: Appearance) -> list[tuple[str, str]]:
    """The folder and name of each file."""
    parts = [(trait, look.traits[trait]) for trait in PARTS if trait in look.traits]
    return parts if look.head else [("face", f"{look.age}-{look.gender}"), *parts]


def _features(character: Character) -> dict[str, Any]:
    """The build, jaw, nose, eyes and brows that tell a person from the rest of the cast."""
    look = character.appearance
    if look.head:
        return {}
    young = look.age == "child" or character.disguised  # a bare first name may be a child's
    offered = content("characters/parts.yaml")["features"]["child" if young else look.gender]
    features = {name: values[character.pose % len(values)] for name, values in offered.items()}
    kept = part_facts("expression", look.expression).get("keeps", ())
    # Beards are cut to the plain face's jaw.
    return {name: value for name, value in features.items() if name not in kept and not (name == "jaw" and look.beard)}


def _strokes(folder: str, part: str, layer: str, features: dict[str, Any]) -> list[Stroke]:
    """One layer of a part, as these features change it."""
    strokes = _layers(folder, part).get(layer, [])
    for feature in _REPLACING.get(folder, ()):
        if feature in features:
            strokes = _layers(feature, features[feature]).get(layer, strokes)
    if layer == "brows" and "brows" not in features:
        return [stroke._replace(width=stroke.width * features.get("frown", 1)) for stroke in strokes]
    return strokes


@cache
def _layers(folder: str, part: str) -> dict[str, list[Stroke]]:
    return group_strokes(parse(part_file(folder, part).read_bytes()))


def _fitting(folder: str, layer: str, look: Appearance) -> Matrix | None:
    """How brows clear a rim, glasses move to a creature's eyes, and small headwear sits on its head, or on hair."""
    head = part_facts("head", look.head)
    if layer == "brows" and (lift := part_facts("glasses", look.glasses).get("lifts-brows")):
        return 1, 0, 0, 1, 0, -lift
    if folder == "glasses" and _patched_in_profile(look):
        x, y = head["profile-eye"]
        return -1, 0, 0, 1, x + _PATCH_X, y - _EYES
    if folder == "glasses" and "eyes" in head:
        y, scale = head["eyes"]
        return scale, 0, 0, scale, 0, y - scale * _EYES
    if folder == "headwear" and "perch" in head and part_facts(folder, look.headwear).get("perched"):
        if "high-ears" in _hidden(look) & _layers("head", look.head).keys():
            return 1, 0, 0, 1, 0, _FLATTER
        scale = head["perch"]
        return scale, 0, 0, scale, 0, _PERCH * (1 - scale)
    if folder == "headwear" and not look.head and part_facts(folder, look.headwear).get("rides-hair"):
        return 1, 0, 0, 1, 0, -part_facts("hair", look.hair).get("height", 0)
    return None


def _patched_in_profile(look: Appearance) -> bool:
    """Whether a bird, which shows one eye and so wears no other glasses, has an eyepatch."""
    return look.glasses == "eyepatch" and "profile-eye" in part_facts("head", look.head)


def _placing(follows: str, character: Character, features: dict[str, Any]) -> Matrix:
    """Where a layer goes that follows the `body`, the `head` or the `face`. A child is smaller, but for its head."""
    look = character.appearance
    child = look.age == "child"
    tilt, turn = _POSES[character.pose % len(_POSES)]
    wide, tall = features.get("build", (1, 1))
    matrix: Transform = Identity.translate(0, _CHIN + (24 if child else 12))
    if follows == "body":
        across = -1 if look.prop and "profile-eye" in part_facts("head", look.head) else min(wide, 1)
        matrix = matrix.scale(0.86 if child else 1).scale(across, 1).translate(0, -9)
    else:
        matrix = matrix.rotate(tilt / 57.3).scale(1.12 if child else 1.09).scale(wide, tall)
    if follows == "face" and not _opening(look):
        matrix = matrix.translate(turn, 0)
    elif follows == "face" and look.head:
        scale, across, down = part_facts("head", look.head).get("hooded", _HOODED)
        matrix = matrix.translate(across, down + (_NOSE - _CHIN) * (1 - scale)).scale(scale)
    a, b, c, d, e, f = matrix.translate(0, -_CHIN)
    return a, b, c, d, e, f


def _shape(stroke: Stroke, character: Character, colour: str, weight: float) -> Shape:
    fill, line = (printed(drawn, character, colour) if drawn else None for drawn in (stroke.fill, stroke.stroke))
    if stroke.backdrop:
        return Shape(stroke.outline, decor(fill) if fill else None, decor(line) if line else None, stroke.width, cap=1)
    line = poster_inks(colour)["night"] if character.poster and fill and line else line
    bounds = stroke.outline.bounds
    inside = area(fill, bounds.width * bounds.height < _DETAIL and not is_stand_in(stroke.fill)) if fill else None
    edge = Paint(line, mix(line, BLACK, 0.35 * luminance(line)), BLACK) if line else None
    return Shape(stroke.outline, inside, edge, stroke.width * (weight if fill else 1), cap=1, even_odd=stroke.even_odd)
