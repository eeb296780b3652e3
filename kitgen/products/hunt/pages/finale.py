"""The host's last page: what happened and why, the confession, and the search for what is missing."""

from kitgen.kit.mentions import finished, mention_of, unstressed
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.story.plot import Plot
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.game_phrases import question
from kitgen.paper.artwork.handout_pages import cells, display, plate, top_of, write_all
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hunt import Hunt
from kitgen.products.hunt.pages.page import Paragraph, in_line, open_page, write_script
from kitgen.products.hunt.pages.pictograms import draw_named


def draw_finale(brief: Brief, hunt: Hunt) -> Sketch:
    sketch = Sketch()
    room = open_page(sketch, brief, hunt, in_line(brief, "host.secret"), in_line(brief, "host.finale"))
    solution, room = top_of(room, 56 if len(brief.languages) == 1 else 42, 6)
    _solution(sketch, brief, hunt, solution)
    write_script(sketch, brief, {language: _script(brief, hunt, language) for language in brief.languages}, room)
    return sketch


def _solution(sketch: Sketch, brief: Brief, hunt: Hunt, box: Box) -> None:
    cards = hunt.solution[::-1]
    plate(sketch, brief, box, brief.palette.paper)
    for card, cell in zip(cards, cells(box.inset(3), len(cards), len(cards), 2), strict=True):
        asked, rest = top_of(cell, 7, 1)
        questions = dict.fromkeys(question(brief, card.kind, language) for language in brief.languages)
        write_all(sketch, list(questions), asked, display(brief, 14))
        draw_named(sketch, brief, card, rest)


def _script(brief: Brief, hunt: Hunt, language: str) -> list[Paragraph]:
    story, culprit = hunt.stories[language], hunt.culprit
    is_adult = hunt.group is AgeGroup.ADULT

    def say(key: str, /, **values: object) -> str:
        return finished(brief.say(language, f"hunt.finale.{key}", **values))

    def mention(card: Card) -> str:
        return unstressed(mention_of(card, language))

    slots = {card.kind.value: mention(card) for card in hunt.solution if card.kind in (Kind.WEAPON, Kind.ROOM)}
    others = [
        brief.say(language, "wording.answer", question=brief.word(card.kind.question), name=card.name)
        for card in hunt.solution
        if card.kind.is_further
    ]
    script = []
    if story.plot is Plot.THEFT:
        is_own = brief.game.kit.missing or brief.game.kit.ending
        hide = [say("hide", thing=story.case.thing, place=hunt.hiding_place.name)]
        hide += [say("own-ending")] * bool(brief.game.kit.ending) + [say("stand-in")] * (not is_own)
        script.append(Paragraph(" ".join(hide), "direction"))
    script.append(Paragraph(say("gather"), "direction"))
    # Only the author's own secrets are told: they are the family's jokes.
    innocent = (card for card in hunt.cards[Kind.SUSPECT] if card != culprit and card.persona.secret)
    if secrets := [say("secret", who=mention(card), secret=story.secret(card).truth) for card in innocent]:
        script.append(Paragraph("\n".join([say("secrets"), *secrets])))
    account = say(f"account.{story.plot}", thing=story.case.thing, **slots)
    script.append(Paragraph(" ".join([say("reveal"), account, *others, say("no-alibi")])))
    unmasking = [story.unmasking(culprit)]
    if alibi := brief.text(culprit.persona.alibi, language):
        unmasking.append(say("false-alibi", alibi=alibi))
    script.append(Paragraph(" ".join(unmasking)))
    script.append(Paragraph(say("confession"), "direction"))
    script.append(Paragraph(story.confession(culprit, hunt.solution), "confession"))
    if culprit.persona.secret:
        script.append(Paragraph(say("last-secret", secret=story.secret(culprit).truth)))
    if story.search:
        start = "" if brief.game.kit.ending else say("start-here", place=hunt.hiding_place.name)
        script += [Paragraph(f"{story.search} {start}".strip()), Paragraph(say("searching"), "direction")]
    script.append(Paragraph(story.case.ending(culprit)))
    return [*script, Paragraph(brief.say(language, "hunt.adult.bravo" if is_adult else "hunt.bravo"))]
