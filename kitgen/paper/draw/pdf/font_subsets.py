"""Small TrueType fonts that hold only the glyphs that a PDF uses."""

from io import BytesIO

import uharfbuzz as hb

from kitgen.paper.draw.text.fonts import FontFile


def font_subset(face: FontFile, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """A TrueType font of just these glyphs, and the id that each of them has in it."""
    return _subset(face, glyphs) or _redrawn(face, glyphs)


def _subset(face: FontFile, glyphs: list[int]) -> tuple[bytes, dict[int, int]] | None:
    if "glyf" not in face.tables:
        return None
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    unused = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"gvar", b"fvar", b"avar", b"HVAR", b"MVAR")
    wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in unused)
    try:
        plan = hb.SubsetPlan(face.source, wanted)
        renumbered = plan.old_to_new_glyph_mapping
        return bytes(plan.execute().blob.data), {glyph: renumbered[glyph] for glyph in glyphs}
    except (RuntimeError, MemoryError):
        return None


def _redrawn(face: FontFile, glyphs: list[int]) -> tuple[bytes, dict[int, int]]:
    """Build the subset by converting each outline, for a font that is not TrueType or that HarfBuzz cannot cut."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    names = {glyph: f"g{glyph}" if glyph else ".notdef" for glyph in glyphs}
    shapes = {}
    for glyph, name in names.items():
        pen = TTGlyphPen(None)
        face.font.draw_glyph_with_pen(glyph, Cu2QuPen(pen, face.units / 1000, reverse_direction=True))
        shapes[name] = pen.glyph()
    builder = FontBuilder(face.units)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap({})
    builder.setupGlyf(shapes)
    builder.setupHorizontalMetrics(
        {
            name: (face.font.get_glyph_h_advance(glyph), getattr(shapes[name], "xMin", 0))
            for glyph, name in names.items()
        }
    )
    builder.setupHorizontalHeader(ascent=face.units, descent=0)
    builder.setupPost(keepGlyphNames=False)
    program = BytesIO()
    builder.save(program)
    return program.getvalue(), {glyph: index for index, glyph in enumerate(glyphs)}
