import base64

import numpy
import pytest
from PIL import Image

from kitgen.kit.model.picture import Picture
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.images import flat_svg, rich_svg
from kitgen.paper.draw.images.art_cache import vector_art
from kitgen.paper.draw.images.emoji import emoji_glyph
from kitgen.paper.draw.paint import Ink
from kitgen.paper.draw.pdf.document import Page, pdf_bytes, pixels
from kitgen.paper.draw.sketch import Sketch
from kitgen.support.complaints import KitError
from kitgen.support.resources import CONTENT

BOX = Box(0, 0, 25.4, 25.4)
WHITE = (255, 255, 255)


@pytest.fixture
def picture(tmp_path):
    def write(body, prologue=""):
        spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        (tmp_path / "a.svg").write_text(f'{prologue}<svg {spaces} viewBox="0 0 100 100">{body}</svg>')
        return Picture(tmp_path / "a.svg")

    return write


def sketch_of(picture):
    sketch = Sketch()
    sketch.picture(picture, BOX)
    return sketch


def shown(picture, ink=Ink.COLOUR):
    return pixels(sketch_of(picture), BOX, 100, ink)


def test_every_built_in_picture_is_vector_art():
    files = sorted(CONTENT.rglob("*.svg"))
    assert len(files) > 60
    assert [file.name for file in files if not vector_art(Picture(file))] == []


@pytest.mark.parametrize("file", sorted(CONTENT.rglob("*.svg"))[::25], ids=lambda file: file.stem)
def test_flat_art_looks_as_svglib_draws_it(file):
    theirs = rich_svg.rendered(flat_svg.parse(file.read_bytes()), 200)
    theirs = Image.alpha_composite(Image.new("RGBA", theirs.size, "white"), theirs).convert("RGB")
    box, sketch = Box(0, 0, theirs.width * 0.254, theirs.height * 0.254), Sketch()
    sketch.picture(Picture(file), box)
    difference = numpy.abs(numpy.asarray(pixels(sketch, box, 100), int) - numpy.asarray(theirs, int))
    assert (difference.max(axis=2) > 100).mean() < 0.01


def test_styles_transforms_clips_and_reuse(picture):
    image = shown(
        picture(
            '<defs><rect id="r" width="20" height="20"/>'
            '<clipPath id="c"><rect width="50" height="100"/></clipPath></defs>'
            '<g style="fill:red"><use xlink:href="#r" x="10" transform="rotate(90 50 50)"/></g>'
            '<rect y="60" width="100" height="20" fill="#00f" clip-path="url(#c)"/>'
        )
    )
    assert [image.getpixel(at) for at in ((90, 20), (25, 70), (75, 70))] == [(255, 0, 0), (0, 0, 255), WHITE]


@pytest.mark.parametrize("ink", [Ink.SAVER, Ink.MONO])
def test_ink_saving_drops_the_backdrop_and_traces_the_subject(picture, ink):
    art = picture(
        '<g id="backdrop"><rect width="100" height="100" fill="navy"/></g><circle cx="50" cy="50" r="30" fill="#fff"/>'
    )
    assert shown(art).getpixel((5, 5)) == (0, 0, 128)
    image = shown(art, ink)
    assert image.getpixel((5, 5)) == WHITE
    assert min(min(image.getpixel((x, 50))) for x in range(17, 24)) < 220


def test_a_fat_line_is_traced_as_boldly_as_a_shape(picture):
    def ink_across(body):
        image = pixels(sketch_of(picture(body)), BOX, 1000, Ink.MONO).convert("L")
        return (255 - numpy.asarray(image)[500].astype(int)).sum()

    shape = ink_across('<rect x="40" y="10" width="20" height="80" fill="#fff"/>')
    assert ink_across('<path d="M50 10V90" fill="none" stroke="#fff" stroke-width="20"/>') == pytest.approx(shape, 0.15)


def test_a_gradient_is_printed(picture):
    stops = '<stop offset="0" stop-color="red"/><stop offset="1" stop-color="blue"/>'
    image = shown(
        picture(f'<linearGradient id="g">{stops}</linearGradient><rect width="100" height="100" fill="url(#g)"/>')
    )
    assert image.getpixel((4, 50))[0] > 200 > 60 > image.getpixel((96, 50))[0]


@pytest.mark.parametrize("style", ["", 'font-family="serif" font-weight="bold"', 'style="font: italic 70px Arial"'])
def test_text_beyond_western_letters_is_not_printed_as_boxes(picture, style):
    def lettered(words):
        return picture(f'<text x="2" y="70" font-size="70" {style}><tspan>{words}</tspan></text>')

    assert len({shown(lettered(words)).tobytes() for words in ("Ł", "И", "Ж", "Ą")}) == 4
    unknown = lettered("花子")
    assert shown(unknown).getcolors() == [(shown(unknown).width * shown(unknown).height, WHITE)]
    assert rich_svg.left_out(flat_svg.parse(unknown.path.read_bytes())) == ["花子"]


def test_an_embedded_image_is_printed_and_a_linked_one_is_not_read(picture, tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "secret.png")
    inline = "data:image/png;base64," + base64.b64encode((tmp_path / "secret.png").read_bytes()).decode()
    image = '<image width="100" height="100" xlink:href="{}"/>'
    assert shown(picture(image.format(inline))).getpixel((50, 50))[1] < 20
    for address in ("secret.png", tmp_path / "secret.png", (tmp_path / "secret.png").as_uri()):
        linked = picture(image.format(address))
        assert shown(linked).getpixel((50, 50)) == WHITE
        assert rich_svg.left_out(flat_svg.parse(linked.path.read_bytes())) == [str(address)]


def test_an_entity_reads_no_file(picture, tmp_path):
    (tmp_path / "secret.txt").write_text("hidden")
    art = picture("<text>&x;</text>", f'<!DOCTYPE svg [<!ENTITY x SYSTEM "{(tmp_path / "secret.txt").as_uri()}">]>')
    assert "hidden" not in "".join(flat_svg.parse(art.path.read_bytes()).itertext())


@pytest.mark.parametrize("body", ['<g id="a"><use xlink:href="#a"/></g>', "<g>" * 200 + "</g>" * 200, "<rect"])
def test_an_endless_or_broken_drawing_is_refused_by_name(picture, body):
    with pytest.raises(KitError, match=r"a\.svg"):
        shown(picture(body))


@pytest.mark.parametrize("emoji", ["🎂", "❤️", "❤", "👩🏽‍🚀", "🇫🇷", "1️⃣"])
def test_an_emoji_is_coloured_vector_art(emoji):
    assert any(max(pixel) - min(pixel) > 100 for _, pixel in shown(Picture(emoji=emoji)).getcolors(10000))
    assert b"/Subtype /Image" not in pdf_bytes([Page(30, 30, sketch_of(Picture(emoji=emoji)))])


def test_two_emoji_are_not_a_picture():
    assert emoji_glyph("🎂") is not None and emoji_glyph("🎂🎂") is None
