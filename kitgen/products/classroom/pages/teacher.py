"""One page for the teacher: the tables, a lesson plan, the sentences and the story."""

from collections import Counter

from kitgen.kit.model.classroom import GAME_MINUTES, Classroom
from kitgen.kit.story.casting import Story
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.game_phrases import questions
from kitgen.paper.artwork.handout_pages import banner, bold, cells, display, left_of, page_area, plate, top_of
from kitgen.paper.draw.geometry import Box, line
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, Style, fit
from kitgen.paper.press.pieces import Part
from kitgen.products.classroom.pages.sentences import draw_sayings, help_language, helping
from kitgen.products.classroom.pages.sheets import class_page

_STAGES = {"words": 10, "model": 5, "play": GAME_MINUTES, "close": 5}  # minutes
_HEADING = 7.5


def draw_teacher_page(brief: Brief) -> Part:
    assert brief.classroom
    sketch, area, title = Sketch(), page_area(brief), helping(brief, "parts.teacher")
    rest = banner(sketch, brief, area, title, brief.text(brief.game.kit.title, brief.language))
    unit = rest.height / 246
    aim, rest = top_of(rest, 15 * unit, 2)
    _prose(sketch, brief, aim, helping(brief, "teacher.aim"))
    facts, rest = top_of(rest, 17 * unit, 3)
    _facts(sketch, brief, brief.classroom, facts)
    both, rest = top_of(rest, 37 * unit, 1)
    seating, levels = left_of(both, both.width * 0.54, 7)
    _prose(sketch, brief, _headed(sketch, brief, "seating.title", seating), _seating(brief, brief.classroom))
    advice = "\n".join(helping(brief, f"teacher.levels.{key}") for key in ("easier", "harder"))
    _prose(sketch, brief, _headed(sketch, brief, "levels.title", levels), advice)
    lesson, rest = top_of(rest, 65 * unit, 2)
    _lesson(sketch, brief, brief.classroom, _headed(sketch, brief, "lesson.title", lesson))
    sayings, rest = top_of(rest, 34 * unit, 3)
    draw_sayings(sketch, brief, sayings, 11, worked=True)
    story, foot = top_of(rest, rest.height - 10, 1)
    story = _headed(sketch, brief, "story", story)
    sketch.write(_story(brief), story, Style(brief.typefaces.text, 13, brief.palette.text, 1.25), "left", "top")
    notes = [helping(brief, "teacher.timing"), brief.text(brief.game.kit.credit, help_language(brief))]
    sketch.write(" ".join(notes), foot, Style(brief.typefaces.italic, 8.5, brief.palette.quiet, 1.1), "left", "bottom")
    return class_page(brief, "teacher", sketch)


def _headed(sketch: Sketch, brief: Brief, key: str, box: Box) -> Box:
    """Put a heading on a box, and return the room under it."""
    head, rest = top_of(box, _HEADING, 0.5)
    used = sketch.write(helping(brief, f"teacher.{key}"), head, display(brief, 14), "left", lines=1)
    if used.right + 3 < head.right:
        sketch.stroke(line(used.right + 3, head.centre[1], head.right, head.centre[1]), brief.palette.trim, 0.35)
    return rest


def _prose(sketch: Sketch, brief: Brief, box: Box, text: str) -> None:
    style = Style(brief.typefaces.text, 11.5, brief.palette.text, 1.2, language=help_language(brief))
    sketch.put(fit([Span(text, style)], box.width, box.height), box, "left", "top")


def _facts(sketch: Sketch, brief: Brief, classroom: Classroom, box: Box) -> None:
    facts = {
        "pupils": sum(classroom.tables),
        "tables": len(classroom.tables),
        "cards": len(brief.game.deck),
        "minutes": classroom.minutes or "?",
    }
    for (key, figure), cell in zip(facts.items(), cells(box, len(facts), len(facts), 3), strict=True):
        plate(sketch, brief, cell, brief.palette.paper)
        over, under = top_of(cell.inset(2, 1.2), cell.height * 0.52, 0)
        sketch.write(str(figure), over, display(brief, 22))
        sketch.write(helping(brief, f"teacher.facts.{key}"), under, bold(brief, 9.5))


def _seating(brief: Brief, classroom: Classroom) -> str:
    sizes = Counter(classroom.tables)
    groups = [helping(brief, "teacher.seating.group", count=count, players=size) for size, count in sizes.items()]
    seated = helping(brief, f"teacher.seating.{'text' if len(classroom.tables) > 1 else 'alone'}", groups=groups)
    return f"{seated} {helping(brief, 'teacher.seating.absent')}"


def _lesson(sketch: Sketch, brief: Brief, classroom: Classroom, box: Box) -> None:
    stages = _STAGES | {"play": max(GAME_MINUTES, classroom.minutes)}
    for (key, minutes), row in zip(stages.items(), cells(box, len(stages), 1), strict=True):
        time, rest = left_of(row.inset(0, 0.6), 18, 2)
        title, text = left_of(rest, 36, 3)
        sketch.write(helping(brief, "teacher.lesson.minutes", minutes=minutes), time, display(brief, 12), "left")
        sketch.write(helping(brief, f"teacher.lesson.{key}.title"), title, bold(brief, 11), "left")
        style = Style(brief.typefaces.text, 10.5, brief.palette.text, 1.12, language=help_language(brief))
        sketch.write(helping(brief, f"teacher.lesson.{key}.text"), text, style, "left")
        if row.bottom < box.bottom - 1:
            sketch.stroke(line(row.x, row.bottom, row.right, row.bottom), brief.palette.rule, 0.15)


def _story(brief: Brief) -> str:
    asked = questions(brief, brief.game.kinds, brief.language)
    own = brief.text(brief.game.kit.story, brief.language)
    mission = brief.say(brief.language, "rulebook.story.mission", questions=asked)
    return (own or f"{Story(brief.game.kit, brief.language).case.opening}\n{mission}").strip().replace("\n\n", "\n")
