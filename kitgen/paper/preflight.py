"""The check, before anything is drawn, that every letter and every picture of a kit can be printed."""

from collections.abc import Iterator, Sequence

from kitgen.kit.effects import event_deck
from kitgen.kit.model.card import Card
from kitgen.kit.model.effect_card import EffectCard
from kitgen.kit.model.picture import Picture
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.draw.images.art_cache import is_svg, place_of, svg_root, vector_art
from kitgen.paper.draw.images.emoji import drawable_part
from kitgen.paper.draw.text.shaping import code_points, is_emoji, missing
from kitgen.support.complaints import Complaint, KitError
from kitgen.support.file_line import FileLine
from kitgen.support.words.text import Text

_EMOJI_LEFT_OUT = "preflight.emoji-left-out"


def preflight(brief: Brief, names: Sequence[tuple[str, FileLine]] = ()) -> list[Complaint]:
    """Warnings of what will print imperfectly. A `KitError` lists every letter and picture that cannot print.

    `names` are printed too but are not in the kit, such as guests; each comes with the place where it was typed.
    """
    lacking = list(_missing_letters(brief, names))
    mistakes = [complaint for complaint in lacking if complaint.key != _EMOJI_LEFT_OUT]
    warnings = [complaint for complaint in lacking if complaint.key == _EMOJI_LEFT_OUT]
    kit = brief.game.kit
    cards: list[Card | EffectCard] = [*brief.game.deck, *event_deck(brief.game)]
    for picture in dict.fromkeys(filter(None, [kit.cover, kit.back, *(card.picture for card in cards)])):
        try:
            warnings += _undrawn(picture)
        except KitError as error:
            mistakes += error.complaints
    if mistakes:
        raise KitError(mistakes)
    return warnings


def _missing_letters(brief: Brief, names: Sequence[tuple[str, FileLine]]) -> Iterator[Complaint]:
    kit = brief.game.kit
    main = FileLine(kit.files[0]) if kit.files else None
    texts = [(text, main) for text in kit.texts]
    texts += [(text, card.place) for card in brief.game.deck for text in card.texts]
    texts += [(Text.of(name), place) for name, place in names]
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
