"""What is printed on a box: its front, its back and its narrow sides."""

from dataclasses import replace
from functools import lru_cache

from kitgen.paper.artwork import ornament
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import kind_badge
from kitgen.paper.artwork.cover_window import cover_window
from kitgen.paper.artwork.game_phrases import questions
from kitgen.paper.artwork.labels import fit_stacked, least_height, stacked
from kitgen.paper.draw.geometry import Box, circle, rectangle
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, Style, fit
from kitgen.products.board_game.pages.cards import card_miniature
from kitgen.products.board_game.pages.extras.label_panel import plate

_POKER_BOX = 65.0  # the width for which the sizes below are given


def title_spans(brief: Brief, size: float) -> list[Span]:
    """The title in each language, for the ground colour."""
    style = Style(brief.typefaces.display, size, brief.palette.title_on_ground, 1.08)
    return stacked(
        brief.texts(brief.game.kit.title), style, replace(style.scaled(0.72), paint=brief.palette.text_on_ground)
    )


def front_face(brief: Brief, width: float, height: float) -> Sketch:
    """The title over the cover picture, and who can play for how long."""
    sketch, unit, palette = Sketch(), width / _POKER_BOX, brief.palette
    gold, border = palette.keyline._replace(colour=palette.colours.accent), Box(0, 0, width, height).inset(2.5 * unit)
    sketch.place(ornament.frame(brief, border.width, border.height, gold), border.x, border.y)
    inside = border.inset(2 + 2 * unit)
    facts = stacked(_facts(brief), Style(brief.typefaces.bold, max(7, 6.5 * unit), palette.text_on_ground, 1.15))
    foot = fit(facts, inside.width - 2, least_height(facts, inside.width - 2) + 3 * unit)
    title = title_spans(brief, 20 * unit)
    tall = min(max(25 * unit, least_height(title, inside.width - 2)), inside.height / 2)
    head = fit_stacked(title, inside.width - 2, tall)
    top = inside.y + head.height + 6 * unit
    scene = Box(inside.x, top, inside.width, inside.bottom - top - foot.height - 3 * unit * bool(facts))
    # A wide picture loses its subject if it is cropped to a tall window.
    scene = Box.around(*scene.centre, scene.width, min(scene.height, scene.width * 0.76))
    scene = cover_window(brief.game.kit.cover, scene)
    window = ornament.panel(brief, scene, 2.5 * unit)
    sketch.place(ornament.cover(brief, scene.width, scene.height), scene.x, scene.y, clip=window)
    sketch.stroke(window, gold, 0.4)
    sketch.put(head, inside._replace(height=scene.y - inside.y - unit), "centre", "middle")
    sketch.put(foot, Box(inside.x, scene.bottom, inside.width, inside.bottom - scene.bottom + unit), "centre", "middle")
    return sketch


def _facts(brief: Brief) -> list[str]:
    if (estimate := brief.estimate) is None:
        return []
    players, minutes = (
        "–".join(map(str, dict.fromkeys(ends)))
        for ends in (
            (estimate.fewest_players, estimate.most_players),
            (estimate.shortest_minutes, estimate.longest_minutes),
        )
    )
    return list(brief.says("extras.box.facts", players=players, minutes=minutes))


def back_face(brief: Brief, width: float, height: float) -> Sketch:
    """A hand of one card of each kind, over the questions that they answer."""
    sketch, unit, palette = Sketch(), width / _POKER_BOX, brief.palette
    style = Style(brief.typefaces.display, 13 * unit, palette.heading, 1.15)
    kinds = brief.game.kinds
    asked = [questions(brief, kinds, language) for language in brief.languages]
    caption = fit_stacked(stacked(asked, style), width - 6 * unit - 7, height * 0.3, 1)
    label = Box(3 * unit, height - 3 * unit - caption.height - 6, width - 6 * unit, caption.height + 6)
    plate(sketch, brief, caption, label)
    card = Box(0, 0, *brief.options.card)
    scale = min(0.4 * width / card.width, 0.72 * label.y / card.height)
    for at, kind in enumerate(kinds):
        step = 2 * at / (len(kinds) - 1) - 1
        for shown in brief.game.printed(kind)[:1]:
            held, outline = Sketch(), rectangle(card, 3)
            held.fill(outline, palette.ground)
            held.place(card_miniature(brief, shown), clip=outline)
            held.stroke(outline, palette.keyline._replace(colour=palette.colours.paper), 0.3 / scale)
            centred = Sketch()
            centred.place(held, -card.width / 2, -card.height / 2)
            x, y = width / 2 + step * card.width * scale * 0.56, label.y / 2 + (abs(step) * 3 - 1) * unit
            sketch.place(centred, x, y, scale, step * 11)
    return sketch


@lru_cache(maxsize=16)
def spine(brief: Brief, length: float, depth: float, titled: bool, turn: float = 0) -> Sketch:
    """A narrow side, lying along x: the title where it can be read, else the kinds' badges, turned as told."""
    sketch, room = Sketch(), Box(0, 0, length, depth).inset(3, max(1.5, depth * 0.18))
    title = title_spans(brief, min(22, depth * 1.15))
    if titled and least_height(title, room.width) <= room.height:
        sketch.put(fit_stacked(title, room.width, room.height), room, "centre", "middle")
        return sketch
    kinds = brief.game.kinds
    size = min(depth * 0.56, length / 2 / len(kinds))
    for at, kind in enumerate(kinds):
        x = length / 2 + (at - (len(kinds) - 1) / 2) * size * 1.5
        sketch.fill(circle(x, depth / 2, size * 0.55), brief.palette.paper)
        centred = Sketch()
        centred.place(kind_badge(brief, kind, size), -size / 2, -size / 2)
        sketch.place(centred, x, depth / 2, turn=turn)
    return sketch
