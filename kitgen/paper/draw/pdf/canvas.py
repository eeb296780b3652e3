"""reportlab's canvas, extended with what it lacks. This is the only module that reaches below the canvas.

reportlab embeds text by character, so it cannot kern, join letters or use CFF fonts: here it is embedded by glyph.
"""

import re
import zlib
from io import BytesIO
from typing import Any

import uharfbuzz as hb
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFObject, PDFObjectReference, PDFStream
from reportlab.pdfbase.pdfdoc import format as formatted
from reportlab.pdfgen.canvas import Canvas

from kitgen.paper.draw.images.photo_cache import PreparedPhoto
from kitgen.paper.draw.pdf.font_subsets import font_subset
from kitgen.paper.draw.text.fonts import FontFile
from kitgen.support.cache import digest

_COMPRESSION = 4  # nearly twice as quick as the usual 6, for files a twentieth larger
# A form is clipped by whoever places it, not by its own box.
_FORM_BOX = b"[-30000 -30000 30000 30000]"
_JPEG_HEADER = 1024  # bytes that hold the size and colours of a JPEG with no metadata
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
%s
endcmap CMapName currentdict /CMap defineresource pop end end"""


class GlyphCodes(dict[tuple[int, str], tuple[str, int]]):
    """One font in one file: for a glyph id and the text it stands for, a hexadecimal code and a width in 1/1000 em."""

    def __init__(self, face: FontFile, name: str) -> None:
        self.face, self.name = face, name

    def __missing__(self, glyph: tuple[int, str]) -> tuple[str, int]:
        self[glyph] = (f"{len(self) + 1:04X}", round(1000 * self.face.advance(glyph[0])))
        return self[glyph]


class GlyphCanvas(Canvas):
    """A canvas that embeds fonts by glyph and JPEGs with transparency. The same drawing gives the same bytes."""

    _doc: Any
    _code: list[str]
    _formsinuse: list[str]
    _formData: Any
    _restartAccumulators: Any

    def __init__(self, language: str, compress: bool) -> None:
        self._file = BytesIO()
        super().__init__(self._file, invariant=True, pageCompression=0, pdfVersion=(1, 7), lang=language)
        self._compress = compress
        self._fonts: dict[FontFile, GlyphCodes] = {}
        self._page_streams: dict[bytes, PDFStream] = {}
        self._resources: dict[tuple[bool, frozenset[str]], PDFObjectReference] = {}

    def _make_preamble(self) -> None:
        self._preamble = ""  # reportlab's own would name Helvetica, unembedded, on every page

    def showPage(self) -> None:
        """End a page. Pages that are alike, as a class's sets are, share their operators and resources."""
        operators, resources = self._take_contents()
        super().showPage()
        if operators not in self._page_streams:
            self._page_streams[operators] = self._stream(operators)
        page = self._doc.Pages.pages[-1]
        page.Contents, page.Resources, page.Rotate, page.Trans = self._page_streams[operators], resources, None, None

    def endForm(self, **attributes: Any) -> None:
        operators, resources = self._take_contents()
        form = self._stream(operators, Subtype=b"/Form", BBox=_FORM_BOX, Resources=resources, **attributes)
        self._doc.addForm(self._formData[0], form)
        self._restartAccumulators()
        self.pop_state_stack()

    def _take_contents(self) -> tuple[bytes, PDFObjectReference]:
        """Remove and return the operators so far, with the fonts, forms and photos that they need.

        reportlab would pass the operators through a slow codec of its own, and list the resources anew each time.
        """
        operators, xobjects = "\n".join([*self._code, ""]).encode(), frozenset(self._formsinuse)
        self._code, self._formsinuse = [], []
        needs = (has_text := b" Tf " in operators, xobjects)
        if needs not in self._resources:
            fonts = {"Font": PDFObjectReference(BasicFonts)} if has_text else {}
            placed = _Entries(self._doc.xobjDict(sorted(xobjects)).dict)
            self._resources[needs] = self._doc.Reference(_dictionary(XObject=placed, **fonts))
        return operators, self._resources[needs]

    def _stream(self, data: bytes, **entries: object) -> PDFStream:
        """Compress at once, and not when the file is saved: that is the one step of a build that no other overlaps."""
        if self._compress:
            data, entries["Filter"] = zlib.compress(data, _COMPRESSION), b"/FlateDecode"
        return PDFStream(PDFDictionary(entries), data)

    def glyph_codes(self, face: FontFile) -> GlyphCodes:
        """The codes of a font's glyphs in this file. Each glyph that is looked up will be embedded."""
        if face not in self._fonts:
            self._fonts[face] = GlyphCodes(face, f"F{len(self._fonts)}")
        return self._fonts[face]

    def draw_photo(self, photo: PreparedPhoto) -> None:
        """Draw a photo in the unit square. Its JPEG is embedded as it is, once however often it is drawn."""
        drawn: dict[str, Any] = {"imgObj": None}
        self.drawImage(_Jpeg(photo), 0, 0, 1, 1, extraReturn=drawn)
        # Left to itself, reportlab adds ASCII85, which is slow and a quarter larger. Its switch for that is global,
        # and turning it off breaks the images inside SVG files.
        image = drawn["imgObj"]
        image.streamContent, image._filters = photo.jpeg, ["DCTDecode"]
        if photo.holes and not hasattr(image, "smask"):
            size = {"Width": photo.width, "Height": photo.height, "BitsPerComponent": 8}
            mask = _dictionary(Subtype="/Image", ColorSpace="/DeviceGray", Filter="/FlateDecode", **size)
            image.smask = PDFStream(mask, photo.holes)

    def move_last_page_to_front(self) -> None:
        self._doc.Pages.pages.insert(0, self._doc.Pages.pages.pop())

    def finish(self) -> bytes:
        """Embed the glyphs that were used, and return the file."""
        for codes in self._fonts.values():
            self._doc.idToObject[BasicFonts][codes.name] = self._doc.Reference(self._font(codes))
        self.save()
        return self._file.getvalue()

    def _font(self, codes: GlyphCodes) -> PDFDictionary:
        face = codes.face
        program, renumbered = font_subset(face, sorted({0, *(glyph for glyph, _ in codes)}))
        tag = "".join(chr(65 + byte % 26) for byte in bytes.fromhex(digest(program))[:6])
        family = face.source.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or face.path.stem
        name = f"/{tag}+{re.sub(r'[^A-Za-z0-9-]', '', family)}"
        descriptor = _dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,
            FontBBox="[-500 -400 1800 1200]",
            ItalicAngle=0,
            Ascent=800,
            Descent=-200,
            CapHeight=round(1000 * face.cap_height),
            StemV=80,
            FontFile2=self._stream(program, Length1=len(program)),
        )
        descendant = _dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo=_dictionary(Registry="(Adobe)", Ordering="(Identity)", Supplement=0),
            FontDescriptor=self._doc.Reference(descriptor),
            W=f"[1 [{' '.join(str(width) for _, width in codes.values())}]]",
            CIDToGIDMap=self._stream(b"\0\0" + b"".join(renumbered[glyph].to_bytes(2) for glyph, _ in codes)),
        )
        return _dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=PDFArray([self._doc.Reference(descendant)]),
            ToUnicode=self._stream(_to_unicode(codes).encode()),
        )


class _Entries(PDFDictionary):
    """A dictionary of plain ASCII names and values, which need none of reportlab's slow escaping."""

    def format(self, document: Any, IND: bytes = b"") -> bytes:
        def written(value: object) -> bytes:
            return formatted(value, document) if isinstance(value, PDFObject) else str(value).encode()

        return b"<<%s>>" % b" ".join([b"/%s %s" % (key.encode(), written(value)) for key, value in self.dict.items()])


def _dictionary(**entries: object) -> PDFDictionary:
    return _Entries(entries)


def _to_unicode(codes: GlyphCodes) -> str:
    """The table by which a viewer turns glyph codes back into text, to search or copy it."""
    # A glyph that shares its text with a neighbour stands for a word joiner, which shows as nothing.
    pairs = [f"<{code}> <{(text or chr(0x2060)).encode('utf-16-be').hex()}>" for (_, text), (code, _) in codes.items()]
    batches = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    return _TO_UNICODE % "\n".join(f"{len(batch)} beginbfchar {' '.join(batch)} endbfchar" for batch in batches)


class _Jpeg(ImageReader):
    """A photo's name and header, for `drawImage`, which would otherwise decode it at every use to name it."""

    _dataA = None

    def __init__(self, photo: PreparedPhoto) -> None:
        self._photo = photo

    def getRGBData(self) -> bytes:
        return self._photo.digest.encode()

    def jpeg_fh(self) -> Any:
        return BytesIO(self._photo.jpeg[:_JPEG_HEADER])
