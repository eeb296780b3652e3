"""The sealed solution. It is upside down, with no picture and no large name, so a glimpse of it tells nothing."""

from kitgen.kit.mentions import unstressed
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import plate
from kitgen.paper.draw.flow.blocks import Block, framed, stacked
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.dinner.dinner import Dinner
from kitgen.products.dinner.pages.page import Type, part_of, pour, sealed, upside_down
from kitgen.products.dinner.reasoning import confession, sound_alibis, unmasking


def draw_solution(brief: Brief, dinner: Dinner) -> Part:
    say = dinner.words.say
    sketch, room = sealed(brief, dinner, say("parts.solution"), f"{say('solution.sealed')} {say('exhibits.fold')}")

    def blocks(type_: Type) -> list[Block]:
        inner, small = Type(brief, type_.width - 8, type_.size), Type(brief, type_.width, min(type_.size, 9))
        speeches = map(inner.speech, unstressed(confession(dinner.telling)).split("\n\n"))
        confessed = stacked([inner.label(say("solution.confession")), *speeches])
        return [
            type_.heading(dinner.words.question),
            *(type_.text(unstressed(paragraph), gap=0.2) for paragraph in unmasking(dinner.telling)),
            framed(confessed, 4, lambda on, box: plate(on, brief, box, brief.palette.paper)),
            type_.text(dinner.words.ending, gap=0.3),
            small.label(say("solution.checks")),
            *(small.aside(text) for text in (*sound_alibis(dinner.telling), say("solution.footnote"))),
        ]

    text = Sketch()
    pour(text, brief, room.inset(2, 0), 13.5, blocks)
    upside_down(sketch, text, room)
    return part_of(brief, "solution", [Leaf(sketch)])
