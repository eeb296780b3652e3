"""The opening speech, with the suspects. It is held up in front of the players, so no answer shares its page."""

from kitgen.kit.model.card import Kind
from kitgen.kit.story.plot import Plot
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.game_phrases import questions
from kitgen.paper.artwork.handout_pages import cells, kit_title, top_of
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hunt import Hunt
from kitgen.products.hunt.pages.card_entries import draw_entries
from kitgen.products.hunt.pages.page import Paragraph, draw_cover, for_age, in_line, open_page, set_script, write_script


def draw_speech(brief: Brief, hunt: Hunt) -> Sketch:
    sketch, suspects = Sketch(), hunt.cards[Kind.SUSPECT]
    room = open_page(sketch, brief, hunt, kit_title(brief), in_line(brief, "host.opening"))
    rows = -(-len(suspects) // 2)
    room, cast = top_of(room, room.height - min(24 * rows, 104) - 4)
    draw_entries(sketch, brief, hunt, suspects, cells(cast, len(suspects), 2, 2))
    scripts = {language: _script(brief, hunt, language) for language in brief.languages}
    column = cells(room.inset(2, 0), len(scripts), len(scripts), 8)[0]
    spare = room.height - max(set_script(brief, *each, column).height for each in scripts.items()) - 6
    if spare > 28:
        picture, room = top_of(room, spare, 5)
        draw_cover(sketch, brief, Box.around(*picture.centre, min(picture.width, 1.9 * spare), spare))
    write_script(sketch, brief, scripts, room)
    return sketch


def _script(brief: Brief, hunt: Hunt, language: str) -> list[Paragraph]:
    def say(key: str, /, **values: object) -> str:
        return brief.say(language, f"hunt.{key}", **values)

    opening = hunt.stories[language].case.opening.split("\n\n")
    sought = questions(brief, hunt.cards, language)
    if hunt.stories[language].plot is Plot.THEFT:
        sought += " " + say("speech.hiding-place")
    asked = say("speech.mission", questions=sought, count=len(hunt.stations))
    evidence = say("speech.pictures" if hunt.group is AgeGroup.PRE_READER else "speech.riddles")
    send_off = " ".join(say(for_age(hunt, key)) for key in ("safety.rules", "go"))
    said = (say(for_age(hunt, "welcome")), *opening, f"{asked} {evidence} {say('speech.signs')}", send_off)
    return [*map(Paragraph, said[:-2]), Paragraph(say("speech.cast"), "direction"), *map(Paragraph, said[-2:])]
