"""The host's last page: what happened and why, the confession, and the search for what is missing."""

from kitgen.kit.mentions import finished, mention_in_story
from kitgen.kit.model.card import MOTIVE, Card, Kind
from kitgen.kit.story.plot import Plot
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.game_phrases import question
from kitgen.paper.artwork.handout_pages import cells, display, plate, top_of, write_all
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hazards import safe_spot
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
        return mention_in_story(card, language)

    weapon, room = (next(card for card in hunt.solution if card.kind is kind) for kind in (Kind.WEAPON, Kind.ROOM))
    others = [
        brief.say(language, "wording.answer", question=brief.word(card.kind.question), name=card.name)
        for card in hunt.solution
        if card.kind.is_further
    ]
    script, place, ending = [], hunt.hiding_place.name, brief.game.kit.ending
    # Only our own endings have translations, and none of those names a hiding place.
    may_name_place = bool(ending) and not ending.translations
    if spot := safe_spot(hunt.hiding_place, brief.languages):
        hide_there, look_there = (say(f"{key}-{spot}", place=place) for key in ("hide", "start"))
    else:
        hide_there, look_there = say("hide", place=place), say("start-here", place=place)
    if story.plot is Plot.THEFT:
        hide = [say("keep", thing=story.case.thing), say("stand-in"), hide_there, *[say("own-ending")] * may_name_place]
        script.append(Paragraph(" ".join([*hide, say("hide-safely")]), "direction"))
    script.append(Paragraph(say("gather"), "direction"))
    # Only the author's own secrets are told: they are the family's jokes.
    innocent = (card for card in hunt.cards[Kind.SUSPECT] if card != culprit and card.persona.secret)
    if secrets := [say("secret", who=mention(card), secret=story.secret(card).truth) for card in innocent]:
        script.append(Paragraph("\n".join([say("secrets"), *secrets])))
    account = say(f"account.{story.plot}", weapon=mention(weapon), room=mention(room))
    traces = story.traces(hunt.solution)[:2]
    proof = [*[say("traces")] * bool(traces), *traces]
    script.append(Paragraph(" ".join([say("reveal"), account, *proof, *others, say("no-alibi")])))
    unmasking = [story.unmasking(culprit)]
    if MOTIVE not in hunt.cards:
        unmasking.append(say("motive", motive=story.motive(culprit)))
    if alibi := brief.text(culprit.persona.alibi, language):
        unmasking.insert(0, say("false-alibi", who=mention(culprit), alibi=alibi))
    script.append(Paragraph(" ".join(unmasking)))
    script.append(Paragraph(say("confession"), "direction"))
    why, how = story.confession(culprit, hunt.solution), story.method(weapon, room)
    script.append(Paragraph(f"{why}\n{how} {story.apology}", "confession"))
    if culprit.persona.secret:
        script.append(Paragraph(say("last-secret", secret=story.secret(culprit).truth)))
    if story.search:
        start = [say("moved")] * (hunt.hiding_place not in hunt.solution) + [look_there]
        warning = brief.say(language, "hunt.safety.search")
        script += [
            Paragraph(" ".join([story.search, *([] if may_name_place else start), warning])),
            Paragraph(say("searching"), "direction"),
        ]
    script.append(Paragraph(story.case.ending(culprit)))
    return [*script, Paragraph(brief.say(language, "hunt.adult.bravo" if is_adult else "hunt.bravo"))]
