"""The host's pages: the set-up, then the opening speech, hints and answers, and the finale in each language."""

from dataclasses import replace

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.game_phrases import question, questions
from kitgen.paper.artwork.handout_pages import (
    banner,
    bold,
    cells,
    display,
    kit_title,
    left_of,
    page_area,
    plain,
    plate,
    top_of,
)
from kitgen.paper.draw.flow.blocks import Block, Opens, framed, paragraph, set_text, stacked
from kitgen.paper.draw.flow.pages import Band, Flow, Measure, fill
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, Style, fit, wrap
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hunt import Hunt, Station
from kitgen.products.hunt.pages.page import draw_cover, in_line, part_of
from kitgen.products.hunt.pages.pictograms import card_sign, put_sign, station_sign
from kitgen.products.hunt.pages.set_up import draw_set_up
from kitgen.products.hunt.pages.tasks.paths import draw_way
from kitgen.products.hunt.tasks.maze import Maze

_PADDING, _SIGN, _THUMB, _MAZE = 2.0, 11.0, 10.0, 34.0


def draw_host(brief: Brief, hunt: Hunt) -> Part:
    heading = Sketch()
    room = banner(heading, brief, page_area(brief), kit_title(brief), in_line(brief, "host.secret"))
    sizes = [[_Script(brief, hunt, each, room.width, size) for each in brief.languages] for size in (11, 10)]
    flows = (Flow([Band(script.answers()) for script in scripts], Measure(*room[2:])) for scripts in sizes)
    leaves = [
        Leaf(draw_set_up(brief, hunt), in_line(brief, "set-up.title")),
        Leaf(_speech_page(brief, sizes[0]), in_line(brief, "host.opening")),
    ]
    for blocks in min(flows, key=lambda flow: flow.fewest_pages).layout().pages:
        page = Sketch()
        page.place(heading)
        fill(page, blocks, room)
        leaves.append(Leaf(page, next((block.heading for block in blocks if block.heading), "")))
    return part_of(brief, "host", leaves)


def _speech_page(brief: Brief, scripts: list["_Script"]) -> Sketch:
    """It is held up in front of the players, so no answer shares it."""
    sketch = Sketch()
    room = banner(sketch, brief, page_area(brief), kit_title(brief), in_line(brief, "host.opening"))
    columns, speeches = cells(room.inset(2, 0), len(scripts), len(scripts), 8), []
    for script, column in zip(scripts, columns, strict=True):
        style = replace(plain(brief, 14), language=script.language, leading=1.3)
        pause = Span("\u00a0\n", replace(style, leading=0.6))
        spans = [span for text in script.speech() for span in (Span(f"{text}\n", style), pause)]
        speeches.append(fit(spans[:-1], column.width, column.height))
    spare = min(125, room.height - max(speech.height for speech in speeches) - 6)
    if spare > 50:
        picture, room = top_of(room, spare, 6)
        draw_cover(sketch, brief, Box.around(*picture.centre, min(picture.width, 1.9 * spare), spare))
    for speech, column in zip(speeches, columns, strict=True):
        sketch.put(speech, column._replace(y=room.y))
    return sketch


class _Script:
    """All that the host says and checks, in one language."""

    def __init__(self, brief: Brief, hunt: Hunt, language: str, width: float, size: float) -> None:
        self.brief, self.hunt, self.language, self.width = brief, hunt, language, width
        self.plain, self.bold = (
            replace(style(brief, size), language=language, leading=1.25) for style in (plain, bold)
        )
        self.spoken = replace(self.plain, typeface=brief.typefaces.italic, size=size + 0.5)

    def say(self, key: str, /, **values: object) -> str:
        return self.brief.say(self.language, f"hunt.{key}", **values)

    def speech(self) -> list[str]:
        brief, hunt = self.brief, self.hunt
        story = brief.text(brief.game.kit.story, self.language) or self.say("host.story")
        return [
            self.say("host.welcome"),
            *(" ".join(part.split()) for part in story.split("\n\n") if part.strip()),
            self.say("host.mission", questions=questions(brief, hunt.cards, self.language), count=len(hunt.stations)),
            self.say("host.go"),
        ]

    def answers(self) -> list[Block]:
        hunt = self.hunt
        is_young = hunt.group is AgeGroup.PRE_READER
        return [
            self._heading("answers"),
            *self._text(self.say("host.young-hints" if is_young else "host.hints"), self.plain),
            *map(self._answer, hunt.stations),
            self._heading("finale"),
            stacked(
                [*self._text(self.say("host.gather"), self.plain), *self._text(self.say("host.reveal"), self.spoken)]
            ),
            self._solution(),
            *self._text(self.say("host.bravo"), self.spoken),
        ]

    def _text(self, text: str, style: Style) -> list[Block]:
        return paragraph([Span(text, style)], self.width, 1.8)

    def _heading(self, key: str) -> Block:
        title = self.say(f"host.{key}")
        block = set_text(wrap([Span(title, display(self.brief, 17))], self.width), 5)
        return replace(block, keep=True, opens=Opens.CHAPTER, heading=title)

    def _answer(self, station: Station) -> Block:
        brief, language, task = self.brief, self.language, station.task
        working = {"count": len(station.clears), **task.working(language)}
        title = brief.say(language, f"hunt_tasks.titles.{task.name}")
        name = self.say("station", letter=station.id.upper(), place=station.place.name)
        spans = [Span(f"{name} · {title}\n", replace(self.bold, paint=brief.palette.heading))]
        told = {key: brief.say(language, f"hunt_tasks.{task.variant}.{key}", **working) for key in ("hint", "answer")}
        told["cleared"] = self.say("host.cards", cards=[card.name for card in station.clears])
        for key, text in told.items():
            spans += [Span(self.say(f"host.{key}") + " ", self.bold), Span(f"{text}\n", self.plain)] * bool(text)
        maze = _MAZE if isinstance(task, Maze) else 0
        pictures = 2 * _THUMB + maze + 2
        words = wrap(spans, self.width - 2 * _PADDING - _SIGN - pictures - 6)

        def draw(sketch: Sketch, box: Box) -> None:
            sign, rest = left_of(box, _SIGN, 3)
            put_sign(sketch, station_sign(brief, self.hunt, station), *sign.centre, _SIGN)
            text, rest = left_of(rest, rest.width - pictures, 0)
            sketch.put(words, text, "left", "middle")
            way, rest = left_of(rest, maze, 2)
            if isinstance(task, Maze):
                draw_way(sketch, brief, task, way)
            count = len(station.clears)
            thumbs = Box.around(*rest.centre, rest.width, _THUMB * -(-count // 2))
            for card, cell in zip(station.clears, cells(thumbs, count, 2), strict=True):
                put_sign(sketch, card_sign(brief, card), *cell.centre, _THUMB - 1)

        height = max(words.height, maze * 0.85, _THUMB * -(-len(station.clears) // 2))
        return replace(framed(Block(height, draw), _PADDING, lambda sketch, box: plate(sketch, brief, box)), gap=1.6)

    def _solution(self) -> Block:
        brief, cards = self.brief, self.hunt.solution[::-1]

        def draw(sketch: Sketch, box: Box) -> None:
            plate(sketch, brief, box, brief.palette.paper)
            for card, cell in zip(cards, cells(box.inset(3), len(cards), len(cards), 2), strict=True):
                asked, rest = top_of(cell, 6, 1)
                picture, name = top_of(rest, 18, 1)
                sketch.write(question(brief, card.kind, self.language), asked, display(brief, 13))
                put_sign(sketch, card_sign(brief, card), *picture.centre, picture.height)
                sketch.write(brief.text(card.name, self.language), name, bold(brief, 12))

        return Block(39, draw, 2.5, keep=True)
