"""The back of the box: the game laid out, its story, what is inside, and who can play for how long."""

from collections.abc import Sequence

from kitgen.kit.model.card import Kind
from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.cast import draw_row
from kitgen.paper.artwork.labels import fit_stacked, least_height
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.paint import decor, mix
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, SetText, Span, Style, fit
from kitgen.paper.press.pieces import Part
from kitgen.products.board_game.pages.effect_cards.decks import effect_decks
from kitgen.products.board_game.pages.extras.box_faces import title_spans
from kitgen.products.board_game.pages.gift_box.lid import USUAL_LENGTH
from kitgen.products.board_game.pages.preview import laid_out
from kitgen.products.board_game.pages.rulebook.cover import facts_block
from kitgen.products.board_game.pages.rulebook.setup_chapters import story_paragraphs

_PICTURE = 0.66  # of the length; the story has the rest
_PICTURE_SHAPE = 1.62
_LEAST_ORNAMENT = 20.0  # spare room of this height gets the cast's faces, or the emblem


def back_face(brief: Brief, parts: Sequence[Part], length: float, width: float) -> Sketch:
    """The title above; the picture and the contents beside the story; the players and minutes below."""
    sketch, unit = Sketch(), min(length / USUAL_LENGTH, width / 185)
    inner, gap = Box(0, 0, length, width).inset(11 * unit, 9 * unit), 4 * unit
    head, facts = inner._replace(height=17 * unit), facts_block(brief, inner.width, 12 * unit)
    sketch.put(fit_stacked(title_spans(brief, 34 * unit), head.width * 0.9, head.height), head, "centre", "middle")
    foot = Box(inner.x, inner.bottom - facts.height, inner.width, facts.height)
    facts.draw(sketch, foot)
    left = Box(inner.x, head.bottom + gap / 2, inner.width * _PICTURE, foot.y - head.bottom - 1.5 * gap)
    padding = 5 * unit
    contents = fit(_contents(brief, 10.5 * unit), left.width - 2 * padding, left.height * 0.3)
    below = contents.height + 2 * padding
    picture = left._replace(height=left.height - below - gap)
    if (spare := picture.height - picture.width / _PICTURE_SHAPE - gap) >= _LEAST_ORNAMENT:
        picture = picture._replace(height=picture.height - spare - gap)
        draw_row(sketch, brief, [Box(left.x, picture.bottom + gap, left.width, spare)])
    _picture(sketch, brief, parts, picture)
    label = Box(left.x, left.bottom - below, left.width, below)
    _plate(sketch, brief, label)
    sketch.put(contents, label, "centre", "middle")
    right = Box(left.right + gap, left.y, inner.width - left.width - gap, left.height)
    _plate(sketch, brief, right)
    room = right.inset(padding)
    story = _story(brief, room, 14 * unit)
    if (size := min(room.height - story.height - 2 * gap, room.width * 0.6)) >= _LEAST_ORNAMENT:
        top = room.centre[1] - (size + gap + story.height) / 2
        sketch.place(ornament.medallion(brief, size), room.centre[0] - size / 2, top)
        room = Box(room.x, top + size + gap, room.width, story.height)
    sketch.put(story, room, "left", "middle")
    sketch.place(ornament.frame(brief, length - 6, width - 6), 3, 3)
    return sketch


def _picture(sketch: Sketch, brief: Brief, parts: Sequence[Part], box: Box) -> None:
    table, colours, window = laid_out(brief, parts), brief.palette.colours, ornament.panel(brief, box, 3)
    held, cloth = table.covered.bounds.inset(-16), mix(colours.paper, colours.accent, 0.45)
    scene, shadow = Sketch(), decor(mix(cloth, colours.ink, 0.3))
    scene.shape(table.covered.placed(2, 3), shadow, shadow, 2)
    scene.place(table.sketch)
    scale = min(box.width / held.width, box.height / held.height)
    sketch.shape(window, decor(cloth), brief.palette.trim, 0.5)
    sketch.place(scene, box.centre[0] - held.centre[0] * scale, box.centre[1] - held.centre[1] * scale, scale)


def _plate(sketch: Sketch, brief: Brief, box: Box) -> None:
    sketch.shape(ornament.panel(brief, box, 3), brief.palette.paper, brief.palette.trim, 0.5)


def _story(brief: Brief, room: Box, size: float) -> SetText:
    """As many of its paragraphs as can be read; if not even the first, the story that suits any kit."""
    heading = Style(brief.typefaces.display, size * 1.1, brief.palette.heading, 1.2)
    body = Style(brief.typefaces.text, size, brief.palette.text, 1.25)

    def told(stories: Sequence[Sequence[str]]) -> list[Span]:
        spans = []
        for language, paragraphs in zip(brief.languages, stories, strict=True):
            spans.append(Span(brief.say(language, "gift_box.hook") + "\n", heading))
            for paragraph in paragraphs:
                spans += [Span(paragraph + "\n", body), Span("\n", Style(body.typeface, size, leading=0.5))]
        return spans[:-1]

    stories = [story_paragraphs(brief, language) for language in brief.languages]
    openings = (told([story[:count] for story in stories]) for count in range(max(map(len, stories)), 0, -1))
    usual = told([[brief.say(language, "gift_box.any_story")] for language in brief.languages])
    spans = next((each for each in openings if least_height(each, room.width, SMALLEST + 1) <= room.height), usual)
    return fit(spans, room.width, room.height)


def _contents(brief: Brief, size: float) -> list[Span]:
    game, spans = brief.game, []
    counts = {"board": 1} if game.rules.uses_board else {"signs": len(game.printed(Kind.ROOM))}
    counts |= {"cards": len(game.deck)} | {deck: len(cards) for deck, cards in effect_decks(game).items()}
    counts |= {"tokens": sum(card.kind.has_tokens for card in game.deck)}
    counts |= {"dice": game.rules.dice} if game.rules.uses_board else {}
    counts |= {"envelope": 1, "pad": 1, "rulebook": 1}
    for language in brief.languages:
        things = (brief.say(language, f"gift_box.contents.{key}", count=count) for key, count in counts.items())
        heading = brief.say(language, "gift_box.contents.title")
        spans.append(Span(f"{heading}\n", Style(brief.typefaces.display, size * 1.2, brief.palette.heading)))
        listing = "\u00a0· ".join(thing.replace(" ", "\u00a0") for thing in things)
        spans.append(Span(f"{listing}\n", Style(brief.typefaces.text, size, brief.palette.text)))
    return spans
