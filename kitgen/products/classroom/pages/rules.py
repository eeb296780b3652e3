"""The whole of the rules on half a sheet, for each table."""

from collections.abc import Iterator
from typing import NamedTuple

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.game_phrases import kind_words, turn_summary
from kitgen.paper.artwork.handout_pages import bold, display, left_of, plain, plate, top_of
from kitgen.paper.draw.geometry import Box, circle, line, polygon
from kitgen.paper.draw.paint import BLANK
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import SMALLEST, SetText, Span, Style, wrap
from kitgen.paper.press.pieces import Part
from kitgen.products.board_game.pages.rulebook import icons
from kitgen.products.classroom.pages.sentences import help_language, helping, sayings
from kitgen.products.classroom.pages.sheets import EDGE, paper_piece, sheet_for

_LARGEST, _INDENT, _SPACE = 11.0, 12.0, 1.6


class _Rule(NamedTuple):
    """A paragraph beside its picture, and what is said aloud."""

    icon: Sketch
    title: str
    text: str
    said: str = ""


def draw_rules(brief: Brief) -> Part:
    sketch, sheet = Sketch(), sheet_for(brief)
    head, body = top_of(sheet.inset(EDGE + 1, EDGE), 10, 2)
    title, name = left_of(head, head.width * 0.42)
    sketch.write(helping(brief, "rules.title"), title, display(brief, 20), "left")
    sketch.write(brief.text(brief.game.kit.title, brief.language), name, display(brief, 13), "right")
    sketch.stroke(line(head.x, head.bottom, head.right, head.bottom), brief.palette.trim, 0.5)
    left, right = left_of(body, body.width * 0.41, 5)
    left, order = top_of(left, left.height - 15, 1)
    columns = {"before": (left, list(_before(brief))), "turn": (right, list(_turn(brief)))}
    size = _LARGEST
    while size > SMALLEST and any(_spare(brief, box, rules, size) < 0 for box, rules in columns.values()):
        size -= 0.25
    for key, (box, rules) in columns.items():
        _column(sketch, brief, helping(brief, f"rules.{key}"), box, rules, size)
    _order_of_turns(sketch, brief, order)
    rules_sheet = paper_piece(brief, "rules", sheet, sketch, brief.options.sets)
    return Part("rules", helping(brief, "parts.rules"), (rules_sheet,))


def _from_rulebook(brief: Brief, *keys: str) -> str:
    language, laid = help_language(brief), brief.game.rules.face_down
    words = kind_words(brief, language)
    return " ".join(brief.say(language, f"rulebook.summary.{key}", count=laid, **words) for key in keys)


def _before(brief: Brief) -> Iterator[_Rule]:
    game = brief.game
    if game.rules.uses_board:
        laid = ["face_down"] if game.rules.at(game.rules.fewest_players).face_down else []
        yield _Rule(icons.envelope(brief), "", _from_rulebook(brief, "places", "envelope", *laid))
    else:
        yield _Rule(icons.card_back(brief), "", helping(brief, "rules.hide"))
    dealing = [helping(brief, "rules.deal")]
    for size in game.tables:
        dealing.append(helping(brief, "rules.hands", players=size, count=game.hand_sizes(size)[0]))
        if game.rules.uses_board:
            starts = [start + 1 for start in game.starts_for(size)]
            dealing.append(brief.say(help_language(brief), "rulebook.variants.face_down.starts", starts=starts))
    if any(game.dealt_to(size) % size for size in game.tables):
        dealing.append(helping(brief, "rules.face_up"))
    yield _Rule(icons.pad_sheet(brief), "", " ".join(dealing))
    first = helping(brief, "rules.first_red" if game.rules.uses_board else "rules.first")
    yield _Rule(icons.pawn(brief, brief.palette.colours.trim), "", f"{first} {helping(brief, 'rules.there_and_back')}")


def _turn(brief: Brief) -> Iterator[_Rule]:
    rules, said = brief.game.rules, sayings(brief, worked=True)
    texts = {key: helping(brief, f"rules.{key}") for key in said}
    texts["accuse"] = " ".join(
        helping(brief, f"rules.{key}") for key in ("accuse_after" if rules.accuse_in_room else "accuse", "end")
    )
    if rules.uses_board:
        move, suggest, *_ = turn_summary(brief, help_language(brief))
        yield _Rule(icons.die(brief), move.title, f"{move.text} {_from_rulebook(brief, 'move')}")
        pull = _from_rulebook(brief, "pull_pawn" if rules.suspects_are_pawns else "pull_tokens")
        texts["suggest"] = f"{suggest.text} {pull}"
    pictures = (icons.speech, icons.shown_card, icons.card_back, icons.envelope)
    for (key, saying), picture in zip(said.items(), pictures, strict=True):
        yield _Rule(picture(brief), saying.title, texts[key], saying.words[0])


def _paragraph(brief: Brief, rule: _Rule, width: float, size: float) -> SetText:
    text = Style(brief.typefaces.text, size, brief.palette.text, 1.14, language=help_language(brief))
    spans = [Span(f"{rule.title}  ", display(brief, size))] if rule.title else []
    spans.append(Span(rule.text, text))
    if rule.said:
        quoted = brief.say(brief.language, "rulebook.example.quote", sentence=rule.said)
        spans.append(Span(f"\n{quoted}", Style(brief.typefaces.bold, size, brief.palette.heading, 1.2)))
    return wrap(spans, width - _INDENT)


def _spare(brief: Brief, box: Box, rules: list[_Rule], size: float) -> float:
    """The height that a column has left under its heading."""
    heights = (max(_INDENT - 2, _paragraph(brief, rule, box.width, size).height) + _SPACE for rule in rules)
    return box.height - 7 - sum(heights)


def _column(sketch: Sketch, brief: Brief, heading: str, box: Box, rules: list[_Rule], size: float) -> None:
    sketch.write(heading, box._replace(height=6), display(brief, 13), "left")
    space = _SPACE + min(4, max(0, _spare(brief, box, rules, size)) / len(rules))
    y = box.y + 7 + (space - _SPACE) / 2
    for rule in rules:
        block = _paragraph(brief, rule, box.width, size)
        icons.put(sketch, rule.icon, Box(box.x, y, _INDENT - 2.5, _INDENT - 2.5))
        sketch.put(block, Box(box.x + _INDENT, y, box.width - _INDENT, block.height))
        y += max(_INDENT - 2, block.height) + space


def _order_of_turns(sketch: Sketch, brief: Brief, box: Box) -> None:
    """1 2 3 4 4 3 2 1 1, for the largest table."""
    seats = range(1, brief.game.rules.most_players + 1)
    turns = [*seats, *reversed(seats), 1]
    plate(sketch, brief, box, brief.palette.paper)
    step, y = (box.width - 4) / (len(turns) + 0.6), box.centre[1]
    for at, seat in enumerate(turns):
        x, radius = box.x + 2 + (at + 0.5) * step, min(3.2, step * 0.35)
        sketch.shape(circle(x, y, radius), BLANK, brief.palette.heading, 0.3)
        sketch.write(str(seat), Box.around(x, y, 2 * radius), bold(brief, 10))
        tip = x + step / 2
        sketch.fill(polygon([(tip - 0.5, y - 0.9), (tip + 0.7, y), (tip - 0.5, y + 0.9)]), brief.palette.heading)
    sketch.write("…", Box(box.right - 2 - step * 0.5, y - 3, step * 0.5, 6), plain(brief, 9))
