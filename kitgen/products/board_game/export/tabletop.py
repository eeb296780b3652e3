"""A Tabletop Simulator save: the decks, the board, tokens, pawns, dice and the envelope."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from PIL import Image

from kitgen.kit.model.card import Kind
from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.card_pictures import portrait
from kitgen.paper.draw.geometry import Box, rectangle
from kitgen.paper.draw.paint import channels
from kitgen.paper.draw.sketch import Sketch
from kitgen.paper.draw.text.lines import Style
from kitgen.products.board_game.export.png import DPI, Side, face_image, faces, file_stems, png_bytes
from kitgen.products.board_game.pages.cards import card_back, card_front
from kitgen.products.board_game.pages.catalog import draw_part
from kitgen.products.board_game.pages.effect_cards.decks import POWERS, effect_decks
from kitgen.products.board_game.pages.effect_cards.faces import effect_back, effect_front
from kitgen.support.cache import digest
from kitgen.support.words.text import Text

MOST_PIXELS = 4096
MOST_COLUMNS, MOST_ROWS = 10, 7
_TOKEN = 30  # millimetres
_SEATS = ("Red", "Yellow", "Green", "Blue", "Purple", "White", "Orange", "Pink")
_USUAL_SEATS = 6
_IN_A_ROW = 12
_BOARD_HEIGHT = 2.0  # at which a board lies on the table, and not in it
_DROP_HEIGHT = 3.0  # loose things fall from above the board

Thing = dict[str, Any]


class _Card(NamedTuple):
    name: Text
    front: Sketch
    back: Sketch


def tabletop_files(brief: Brief, base_url: str) -> dict[str, bytes]:
    """File names and contents: the save, and the images that it expects at `base_url`."""
    table = _Table(brief, base_url.rstrip("/"))
    things = [
        *table.decks(),
        *table.board(),
        *table.tokens(),
        *table.pawns_and_dice(),
        *_hands(brief.game.most_players),
    ]
    things.append(_thing("Bag", table.name(brief.word("envelope")), -20, -6, ContainedObjects=[]))
    for number, thing in enumerate(every for top in things for every in (top, *top.get("ContainedObjects", ()))):
        thing["GUID"] = f"{number + 1:06x}"
    title = table.name(brief.game.kit.title)
    save = {"SaveName": title, "GameMode": title, "Table": "Table_RPG", "Gravity": 0.5, "PlayArea": 0.5}
    save |= {"Hands": {"Enable": True, "DisableUnused": False, "Hiding": 0}, "ObjectStates": things}
    (stem,) = file_stems([brief.game.kit.name])
    return {f"{stem}.json": json.dumps(save, indent=1, ensure_ascii=False).encode(), **table.images}


def _thing(
    name: str, nickname: str, x: float, z: float, scale: float = 1, face_down: bool = False, **more: Any
) -> Thing:
    position = {"posX": x, "posY": _DROP_HEIGHT, "posZ": z, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    transform = position | {"scaleX": scale, "scaleY": scale, "scaleZ": scale}
    return {"Name": name, "Nickname": nickname, "Transform": transform, **more}


def _hands(players: int) -> Iterator[Thing]:
    """Three seats along each long side, clockwise; four for a larger table."""
    seats = _SEATS if players > _USUAL_SEATS else _SEATS[:_USUAL_SEATS]
    for seat, colour in enumerate(seats):
        far, along = divmod(seat, len(seats) // 2)
        side, middle = 1 if far else -1, (len(seats) // 2 - 1) / 2
        hand = _thing("HandTrigger", "", side * 15 * (along - middle), side * 20, FogColor=colour, Locked=True)
        hand["Transform"] |= {"posY": 4.8, "rotY": 180 * far, "scaleX": 12, "scaleY": 9, "scaleZ": 4}
        yield hand


class _Table:
    """The things of one game, and the images that they have asked for."""

    def __init__(self, brief: Brief, base_url: str) -> None:
        self.brief, self.base_url = brief, base_url
        self.images: dict[str, bytes] = {}
        self.backs: dict[Sketch, str] = {}
        self.sheets = 0

    def name(self, text: Text) -> str:
        # The game reads square brackets as markup.
        return " / ".join(self.brief.texts(text)).replace("[", "(").replace("]", ")")

    def url(self, stem: str, image: Image.Image) -> str:
        data = png_bytes(image)
        # The game caches by address, so a changed picture needs a new one.
        name = f"{stem}-{digest(data)[:8]}.png"
        self.images[name] = data
        return f"{self.base_url}/{name}"

    def image(self, sketch: Sketch, box: Box, across: int = 1, down: int = 1) -> Image.Image:
        """At 300 dpi, or less if so many of it would be too large for the game."""
        dpi = min(DPI, (MOST_PIXELS // across) * 25.4 / box.width, (MOST_PIXELS // down) * 25.4 / box.height)
        return face_image(Side("", sketch, box), dpi, self.brief.options.ink)

    def decks(self) -> Iterator[Thing]:
        """A deck for each kind, face down; then the character cards, face up, and the events."""
        brief, game = self.brief, self.brief.game
        for index, kind in enumerate(game.kinds):
            cards = [_Card(card.name, card_front(brief, card), card_back(brief)) for card in game.printed(kind)]
            column, row = divmod(index, 3)
            yield from self.deck(self.name(brief.word(kind.plural)), cards, -20 - 4 * column, 10 - 5 * row)
        for name, effects in effect_decks(game).items():
            cards = [_Card(card.name, effect_front(brief, card), effect_back(brief, card)) for card in effects]
            title = " / ".join(brief.says(f"effect_cards.{name}.title"))
            yield from self.deck(title, cards, 25, 10 if name == POWERS else 5, face_down=name != POWERS)

    def deck(self, title: str, deck: Sequence[_Card], x: float, z: float, face_down: bool = True) -> Iterator[Thing]:
        cards = []
        sheets: dict[str, Thing] = {}
        for start in range(0, len(deck), MOST_COLUMNS * MOST_ROWS):
            batch = deck[start : start + MOST_COLUMNS * MOST_ROWS]
            sheet = self.sheet(batch)
            sheets |= sheet
            for slot, card in enumerate(batch):
                thing = _thing("Card", self.name(card.name), x, z, face_down=face_down, CardID=100 * self.sheets + slot)
                cards.append(thing | {"CustomDeck": sheet, "Hands": True, "HideWhenFaceDown": True})
        if len(cards) < 2:
            yield from cards  # the game has no deck of one card
        else:
            thing = _thing("DeckCustom", title, x, z, face_down=face_down, DeckIDs=[card["CardID"] for card in cards])
            yield thing | {"CustomDeck": sheets, "ContainedObjects": cards}

    def sheet(self, cards: Sequence[_Card]) -> dict[str, Thing]:
        """One image of many cards, under its number. The game wants at least two each way."""
        box = Box(0, 0, *self.brief.options.card)
        columns = min(MOST_COLUMNS, max(2, math.ceil(math.sqrt(len(cards) * box.height / box.width))))
        rows = max(2, math.ceil(len(cards) / columns))

        def grid(sides: Iterable[Sketch]) -> Image.Image:
            images = [self.image(side, box, columns, rows) for side in sides]
            width, height = images[0].size
            whole = Image.new("RGB", (columns * width, rows * height), self.brief.palette.colours.ground)
            for slot, image in enumerate(images):
                whole.paste(image, (slot % columns * width, slot // columns * height))
            return whole

        self.sheets += 1
        backs_differ = any(card.back is not cards[0].back for card in cards)
        if backs_differ:
            back = self.url(f"backs-{self.sheets}", grid(card.back for card in cards))
        elif not (back := self.backs.get(cards[0].back, "")):
            back = self.backs[cards[0].back] = self.url("back", self.image(cards[0].back, box))
        urls = {"FaceURL": self.url(f"cards-{self.sheets}", grid(card.front for card in cards)), "BackURL": back}
        slots = {"NumWidth": columns, "NumHeight": rows, "BackIsHidden": True, "UniqueBack": backs_differ}
        return {str(self.sheets): urls | slots}

    def board(self) -> Iterator[Thing]:
        if self.brief.game.rules.uses_board:
            face = next(faces(draw_part(self.brief, "board")))
            picture: Thing = {"ImageURL": self.url("board", self.image(face.sketch, face.box)), "ImageScalar": 1}
            picture["WidthScale"] = round(face.box.width / face.box.height, 4)
            board = _thing("Custom_Board", self.name(self.brief.game.kit.title), 0, 0, 1.6, CustomImage=picture)
            board["Transform"]["posY"] = _BOARD_HEIGHT
            yield board | {"Locked": True}

    def tokens(self) -> Iterator[Thing]:
        brief, box = self.brief, Box(0, 0, _TOKEN, _TOKEN)
        band = Box(0, _TOKEN * 0.76, _TOKEN, _TOKEN * 0.24)
        for index, card in enumerate(card for card in brief.game.deck if card.kind.has_tokens):
            token = Sketch()
            token.place(portrait(brief, card, _TOKEN, band.y))
            token.fill(rectangle(band), brief.palette.ground)
            style = Style(brief.typefaces.display, 12, brief.palette.text_on_ground, leading=1.05)
            token.write("\n".join(brief.texts(card.name)), band.inset(1, 0.5), style)
            url = self.url(f"token-{index + 1}", self.image(token, box))
            tile = {"Type": 0, "Thickness": 0.2, "Stackable": False, "Stretch": True}
            picture = {"ImageURL": url, "ImageSecondaryURL": url, "ImageScalar": 1, "CustomTile": tile}
            column, row = divmod(index, _IN_A_ROW)
            yield _thing(
                "Custom_Tile", self.name(card.name), 17 + 1.5 * column, 10 - 1.5 * row, 0.6, CustomImage=picture
            )

    def pawns_and_dice(self) -> Iterator[Thing]:
        game = self.brief.game
        if not game.rules.uses_board:
            return
        for index, card in enumerate(game.printed(Kind.SUSPECT)):
            row, column = divmod(index, _IN_A_ROW)
            tint = {name: round(level, 3) for name, level in zip("rgb", channels(card.colour), strict=True)}
            yield _thing("PlayerPawn", self.name(card.name), -26 + column, -10 - row, 0.7, ColorDiffuse=tint)
        for die in range(game.rules.dice):
            yield _thing("Die_6", "", 17 + 2 * die, -11)
