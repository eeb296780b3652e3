"""Fonts embedded by glyph, not by character, so that text can be kerned and its letters joined."""

import re
from io import BytesIO

import uharfbuzz as hb

from kitgen.paper.draw.pdf.objects import Indirect, Stream, text_string
from kitgen.paper.draw.text.fonts import FontFile
from kitgen.paper.draw.text.shaping import Glyph
from kitgen.support.cache import digest

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""


class EmbeddedFont:
    """The glyphs of one face that one document uses, each under a code that also gives back its text."""

    def __init__(self, face: FontFile) -> None:
        self.face = face
        self.reference = Indirect()  # filled by `finish`, once all text is known
        self._codes: dict[tuple[int, str], tuple[str, int]] = {}

    def code(self, glyph: Glyph) -> tuple[str, int]:
        """A glyph's code in hexadecimal, and its width in thousandths of an em."""
        key = (glyph.id, glyph.text)
        if key not in self._codes:
            self._codes[key] = (f"{len(self._codes) + 1:04X}", round(1000 * self.face.advance(glyph.id)))
        return self._codes[key]

    def finish(self) -> None:
        """Fill in `reference` with a subset of the glyphs that were asked for."""
        glyphs = sorted({0, *(glyph for glyph, _ in self._codes)})
        program, renumbered = _subset(self.face, glyphs) or _redrawn(self.face, glyphs)
        tag = "".join(chr(65 + byte % 26) for byte in bytes.fromhex(digest(program))[:6])
        family = self.face.source.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or self.face.path.stem
        name = f"/{tag}+{re.sub(r'[^A-Za-z0-9-]', '', family)}"
        descriptor = Indirect(
            {
                "Type": "/FontDescriptor",
                "FontName": name,
                "Flags": 4,
                "FontBBox": [-500, -400, 1800, 1200],
                "ItalicAngle": 0,
                "Ascent": 800,
                "Descent": -200,
                "CapHeight": round(1000 * self.face.cap_height),
                "StemV": 80,
                "FontFile2": Stream(program, Length1=len(program)),
            }
        )
        system = {"Registry": text_string("Adobe"), "Ordering": text_string("Identity"), "Supplement": 0}
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": system,
            "FontDescriptor": descriptor,
            "W": [1, [width for _, width in self._codes.values()]],
            "CIDToGIDMap": Stream(b"\0\0" + b"".join(renumbered[glyph].to_bytes(2) for glyph, _ in self._codes)),
        }
        self.reference.update(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=[Indirect(descendant)],
            ToUnicode=Stream(self._to_unicode()),
        )

    def _to_unicode(self) -> str:
        pairs = [
            # A glyph that shares its text with a neighbour stands for a word joiner, which shows as nothing.
            f"<{code}> <{(text or chr(0x2060)).encode('utf-16-be').hex()}>"
            for (_, text), (code, _) in self._codes.items()
        ]
        batches = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
        return _TO_UNICODE % "\n".join(f"{len(batch)} beginbfchar {' '.join(batch)} endbfchar" for batch in batches)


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
    """A TrueType font of just these glyphs, for a face with other outlines."""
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
