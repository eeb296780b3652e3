"""A print shop's first look: can every letter and every drawing of the kit be printed?"""

from collections.abc import Collection, Iterator

from kitgen.kit.model.picture import Picture
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.images.art_cache import is_svg, place_of, svg_root, vector_art
from kitgen.paper.draw.images.emoji import drawable_part
from kitgen.paper.draw.text.shaping import code_points, is_emoji, missing
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine

ROOMY_SQUARE = 16  # millimetres: a coat button fits
_EMOJI_LEFT_OUT = "preflight.emoji-left-out"


def preflight(brief: Brief) -> list[Complaint]:
    """The warnings; or a `KitError` with all that would otherwise stop the drawing one mistake at a time."""
    lacking = list(_missing_letters(brief))
    mistakes = [complaint for complaint in lacking if complaint.key != _EMOJI_LEFT_OUT]
    warnings = [complaint for complaint in lacking if complaint.key == _EMOJI_LEFT_OUT]
    kit = brief.game.kit
    for picture in dict.fromkeys(filter(None, [kit.cover, kit.back, *(card.picture for card in brief.game.deck)])):
        try:
            warnings += _undrawn(picture)
        except KitError as error:
            mistakes += error.complaints
    if mistakes:
        raise KitError(mistakes)
    return warnings


def squeezes(brief: Brief, parts: Collection[str]) -> Iterator[Complaint]:
    """Warnings about what these parts had too little room for."""
    if "board" in parts and brief.game.rules.uses_board and not brief.options.travel:
        from kitgen.products.board_game.pages.board.poster import square_size

        if (size := square_size(brief)) < ROOMY_SQUARE:
            yield Complaint.of("preflight.small-squares", size=int(size * 10) / 10, usual=ROOMY_SQUARE)
    if "cards" in parts:
        from kitgen.products.board_game.pages.cards import blurbs_left_out

        for card in blurbs_left_out(brief):
            yield Complaint.of("preflight.long-blurb", card.place, name=card.name)


def _missing_letters(brief: Brief) -> Iterator[Complaint]:
    kit = brief.game.kit
    main = FileLine(kit.files[0]) if kit.files else None
    texts = [(text, main) for text in kit.texts]
    texts += [(text, card.place) for card in brief.game.deck for text in card.texts]
    for text, place in texts:
        for wording in dict.fromkeys(text(language) for language in brief.languages):
            for letter in sorted(missing(brief.typefaces.text, wording), key=is_emoji)[:1]:
                key = _EMOJI_LEFT_OUT if is_emoji(letter) else "draw.no-glyph"
                yield Complaint.of(key, place, character=letter, code=code_points(letter), text=wording[:60])


def _undrawn(picture: Picture) -> list[Complaint]:
    if picture.emoji and (part := drawable_part(picture.emoji)) != picture.emoji:
        key = "preflight.part-of-emoji" if part else "preflight.unknown-emoji"
        return [Complaint.of(key, picture.place, emoji=picture.emoji, part=part)]
    if picture.path and not is_svg(picture.path):
        from kitgen.paper.draw.images.photo_cache import pixel_size

        pixel_size(picture)
    elif vector_art(picture) is None and picture.path:
        from kitgen.paper.draw.images.rich_svg import left_out

        if what := left_out(svg_root(picture)):
            return [Complaint.of("draw.left-out", place_of(picture), file=picture.path.name, what=", ".join(what))]
    return []
