"""The sealed solution. It is upside down, with no picture and no large name, so a glimpse of it tells nothing."""

from kitgen.kit.mentions import unstressed
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import plate
from kitgen.paper.draw.flow.blocks import Block, framed, stacked
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.dinner.dinner import Dinner
from kitgen.products.dinner.pages.page import Type, part_of, pour, sealed, upside_down
from kitgen.products.dinner.reasoning import confession, steps, what_happened


def draw_solution(brief: Brief, dinner: Dinner) -> Part:
    say, story, culprit = dinner.words.say, dinner.words.story, dinner.telling.case.culprit
    sketch, room = sealed(brief, dinner, say("parts.solution"), f"{say('solution.sealed')} {say('exhibits.fold')}")

    def blocks(type_: Type) -> list[Block]:
        inner = Type(brief, type_.width - 8, type_.size)
        speech = inner.speech(unstressed(confession(dinner.telling)))
        confessed = stacked([inner.label(say("solution.confession")), speech])
        return [
            type_.heading(dinner.words.question),
            *(type_.text(f"{at}. {unstressed(step)}") for at, step in enumerate(steps(dinner.telling), 1)),
            type_.text(story.unmasking(culprit)),
            type_.heading(say("solution.story")),
            type_.text(unstressed(what_happened(dinner.telling))),
            framed(confessed, 4, lambda on, box: plate(on, brief, box, brief.palette.paper)),
            type_.text(dinner.words.ending, gap=0.3),
            Type(brief, type_.width, min(type_.size, 9)).aside(say("solution.footnote")),
        ]

    text = Sketch()
    pour(text, brief, room.inset(2, 0), 13.5, blocks)
    upside_down(sketch, text, room)
    return part_of(brief, "solution", [Leaf(sketch)])
