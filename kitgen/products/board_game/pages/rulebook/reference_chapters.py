"""The chapters for later: questions, tips, variants and the history."""

from dataclasses import replace

from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.game import Game
from kitgen.paper.artwork.ornament import medallion
from kitgen.paper.draw.flow.blocks import Block, abreast, set_text, stacked
from kitgen.paper.draw.flow.pages import Band
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Span, wrap
from kitgen.products.board_game.pages.rulebook import icons
from kitgen.products.board_game.pages.rulebook.effect_chapters import under_variant
from kitgen.products.board_game.pages.rulebook.styles import RulebookStyles
from kitgen.support.resources import content


def _entry(page: RulebookStyles, heading: str, text: list[Span]) -> Block:
    title = wrap([Span(heading, replace(page.bold, paint=page.strong))], page.column)
    return stacked([set_text(title, 1.2 * page.gap), set_text(wrap(text, page.column))])


def questions(page: RulebookStyles) -> list[Band]:
    rules = page.rules
    asked = {
        "pulled": rules.uses_board,
        "pulled_peek": rules.uses_board and rules.face_down,
        "stuck": rules.uses_board,
        "nearest": rules.uses_board and not (rules.suspects_are_pawns and rules.accuse_in_room),
        "own": rules.uses_board,
        "too_late": True,
        "cheat": True,
        "out": rules.uses_board,
        "last": True,
    }
    afterthoughts = {"stuck": ["accuse"] * (not rules.accuse_in_room), "pulled": ["already"] * (not rules.may_stay)}
    entries = []
    for key in (key for key, applies in asked.items() if applies):
        more = [f"faq.{key}.{each}" for each in afterthoughts.get(key, ())]
        entries.append(_entry(page, page.say(f"faq.{key}.ask"), page.spans(f"faq.{key}.answer", *more)))
    return [page.title("faq"), page.columns(*entries)]


def tips(page: RulebookStyles) -> list[Band]:
    keys = ["notes", "own_room", "bluff", "same_card", "patience", *(["pull"] if page.rules.uses_board else [])]
    faces, size = (*page.game.printed(Kind.SUSPECT), *page.game.deck), 3.8 * page.em

    def tip(key: str, card: Card) -> Block:
        def mark(sketch: Sketch, box: Box) -> None:
            sketch.place(icons.cameo(page.brief, card), box.x, box.y + 0.2 * page.em, size)

        return page.marked(mark, size + 0.8 * page.em, page.spans(f"tips.{key}"), least=size + 0.4 * page.em)

    blocks = [tip(key, faces[index % len(faces)]) for index, key in enumerate(keys)]
    return [page.title("tips"), page.columns(*blocks)]


def _changes_play(switch: str, game: Game, varied: Game) -> bool:
    """Whether a house rule would make a difference to this game, and can be played with its pieces."""
    if switch == "dice":
        return game.rules.uses_board
    if switch == "even_hands":
        return any(game.dealt_to(players) % players for players in game.tables)
    if switch == "face_down":
        seats_fewer = varied.rules.fewest_players < game.rules.fewest_players
        return seats_fewer and len(varied.face_down_rooms) == varied.rules.face_down and bool(varied.tables)
    return True


def variants(page: RulebookStyles) -> list[Band]:
    """The house rules that are not in force already. Each is described under its first switch."""
    game, texts = page.game, {}
    for name, switches in content("rules.yaml")["house"].items():
        switch, value = next(iter(switches.items()))
        if switch in ("powers", "events"):  # their cards are printed only when the rule is on
            continue
        varied = replace(game, rules=game.rules.with_house_rule(name, switches))
        if getattr(game.rules, switch) != value and _changes_play(switch, game, varied):
            places = [game.kit.card(room).name for room in varied.face_down_rooms]
            # The set-up table has no row for the smaller table that this variant seats.
            seated = switch == "face_down" and game.rules.uses_board
            starts = [start + 1 for start in varied.starts_for(varied.tables[0])] if seated else []
            keys = [f"variants.{switch}.{key}" for key in (("text", "starts") if seated else ("text",))]
            texts[switch] = page.spans(*keys, *under_variant(game, switch), count=value, places=places, starts=starts)
    rows, across = [], 1 + page.in_columns
    for first in range(0, len(texts), across):
        row = list(texts.items())[first : first + across]
        width = page.tile_width(len(row), page.measure.gutter)
        rows += page.tiles([_variant(page, *each, width) for each in row], len(row), page.measure.gutter)
    return [page.title("variants"), Band(rows)] if rows else []


def _variant(page: RulebookStyles, switch: str, text: list[Span], outside: float) -> Block:
    brief, size = page.brief, 3.6 * page.em
    picture = {
        "dice": icons.pair(icons.die(brief)),
        "even_hands": icons.pair(icons.fan([icons.unknown_card(brief, kind) for kind in page.game.kinds[:3]]), 0.52),
        "face_down": icons.pair(icons.card_back(brief)),
        "uses_board": icons.door(brief),
    }[switch]
    width = page.inside(outside) - size - page.em
    name = wrap([Span(page.say(f"variants.{switch}.name"), page.display.scaled(0.9))], width)
    words = stacked([set_text(name), set_text(wrap(text, width), 0.2 * page.gap)])
    icon = Block(size, lambda sketch, box: sketch.place(picture, box.x, box.y, size))
    return page.boxed(abreast([icon, words], [size, width], page.em))


def history(page: RulebookStyles) -> list[Band]:
    """Where the game comes from, in a kit that asks for it."""
    if not page.game.kit.history:
        return []
    size = min(6 * page.em, page.width / 5)
    width = page.width - size - page.em
    text = wrap(page.spans("history.text"), width)
    words = Block(text.height, lambda sketch, box: sketch.put(text, box, upright="middle"))

    def seal(sketch: Sketch, box: Box) -> None:
        sketch.place(medallion(page.brief, 30), box.x, box.centre[1] - size / 2, size / 30)

    return [page.title("history"), Band([abreast([Block(size, seal, page.gap), words], [size, width], page.em)])]
