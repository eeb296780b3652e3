"""The host's pages: the set-up, the speech, hints and answers, the finale, and what is to be cut out."""

from dataclasses import replace

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import (
    bold,
    cells,
    left_of,
    plain,
    plate,
)
from kitgen.paper.draw.flow.blocks import Block, framed, paragraph
from kitgen.paper.draw.flow.pages import Band, Flow, Measure, fill
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, wrap
from kitgen.paper.press.pieces import Leaf, Part
from kitgen.products.hunt.ages import AgeGroup
from kitgen.products.hunt.hunt import Hunt, Station
from kitgen.products.hunt.pages.accessories import accessory_leaves
from kitgen.products.hunt.pages.evidence import evidence_leaves
from kitgen.products.hunt.pages.finale import draw_finale
from kitgen.products.hunt.pages.page import in_line, open_page, part_of
from kitgen.products.hunt.pages.pictograms import card_sign, put_sign, station_sign
from kitgen.products.hunt.pages.set_up import set_up_leaves
from kitgen.products.hunt.pages.speech import draw_speech
from kitgen.products.hunt.pages.tasks.paths import draw_way
from kitgen.products.hunt.props import CARD, prop_name
from kitgen.products.hunt.tasks.maze import Maze

_PADDING, _SIGN, _THUMB, _MAZE = 2.0, 11.0, 10.0, 34.0


def draw_host(brief: Brief, hunt: Hunt) -> Part:
    heading = Sketch()
    room = open_page(heading, brief, hunt, in_line(brief, "host.secret"), in_line(brief, "host.answers"))
    sizes = ([_Answers(brief, hunt, each, room.width, size) for each in brief.languages] for size in (10.5, 9))
    flows = (Flow([Band(each.blocks()) for each in answers], Measure(*room[2:])) for answers in sizes)
    leaves = [*set_up_leaves(brief, hunt), Leaf(draw_speech(brief, hunt), in_line(brief, "host.opening"))]
    for number, blocks in enumerate(min(flows, key=lambda flow: flow.fewest_pages).layout().pages):
        page = Sketch()
        page.place(heading)
        fill(page, blocks, room)
        leaves.append(Leaf(page, "" if number else in_line(brief, "host.answers")))
    leaves.append(Leaf(draw_finale(brief, hunt), in_line(brief, "host.finale")))
    return part_of(brief, "host", [*leaves, *accessory_leaves(brief, hunt), *evidence_leaves(brief, hunt)])


class _Answers:
    """The hint and the answer for each station, in one language."""

    def __init__(self, brief: Brief, hunt: Hunt, language: str, width: float, size: float) -> None:
        self.brief, self.hunt, self.language, self.width = brief, hunt, language, width
        self.plain, self.bold = (replace(style(brief, size), language=language, leading=1.2) for style in (plain, bold))

    def say(self, key: str, /, **values: object) -> str:
        return self.brief.say(self.language, f"hunt.{key}", **values)

    def blocks(self) -> list[Block]:
        advice = self.say("host.young-hints" if self.hunt.group is AgeGroup.PRE_READER else "host.hints")
        return [*paragraph([Span(advice, self.plain)], self.width, 4), *map(self._answer, self.hunt.stations)]

    def _name_of(self, prop: str) -> str:
        if prop.startswith(CARD):
            return self.brief.game.kit.card(prop.removeprefix(CARD)).name(self.language)
        return prop_name(prop, self.language)

    def _answer(self, station: Station) -> Block:
        brief, language, task = self.brief, self.language, station.task
        working = {"count": len(station.clears), **task.working(language, self._name_of)}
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
