"""Kits, boards and verdicts as the JSON that the page shows."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from kitgen import api
from kitgen.api import BIN_MINUTES, BOARD_PAGES, CARD_SIZES, PAPERS, Finding, Level, Verdict, is_vector, theme_names
from kitgen.kit.captions import caption
from kitgen.kit.effect_names import event_line, usual_event_name, usual_power_name
from kitgen.kit.effects import event_names, listed_events, power_names
from kitgen.kit.loading.card_keys import MONOGRAM
from kitgen.kit.loading.cards import most_cards
from kitgen.kit.loading.kit_files import kit_name
from kitgen.kit.loading.pictures import PICTURE_ENDINGS
from kitgen.kit.loading.spreadsheets import LIST_ENDINGS
from kitgen.kit.loading.themes import world_names
from kitgen.kit.mentions import sample_clue, with_little_words
from kitgen.kit.model.board import Board
from kitgen.kit.model.card import SYMBOLS, Card, Kind
from kitgen.kit.model.effect_card import NO_POWER, EffectCard
from kitgen.kit.model.game import Game
from kitgen.kit.model.kit import WORDS, Kit
from kitgen.kit.model.picture import PORTRAIT_STYLES, Picture
from kitgen.kit.model.theme import FLOORS
from kitgen.kit.own_words import own_words
from kitgen.kit.rulesets import house_rule_names, rule_set_names, rules_named
from kitgen.studio.answers import WISHES, shared_print_options
from kitgen.studio.effect_edits import given_powers, menu_value
from kitgen.studio.layout_edits import usual_storey_names
from kitgen.studio.open_games import game_key
from kitgen.studio.open_kit import OpenKit, Snapshot, is_built_in
from kitgen.studio.page_words import gathered, page_words, plainly
from kitgen.studio.persona_edits import persona_texts
from kitgen.studio.print_request import rooms_in_play
from kitgen.studio.printer import kept_corrections
from kitgen.studio.remarks import remarks_on
from kitgen.studio.request_guards import ALBUM_BYTES, UPLOAD_BYTES
from kitgen.studio.start_screen import kits_in, stock_kit, title_of
from kitgen.studio.stock_cards import is_example
from kitgen.studio.uploads import GROUP_AMONG_OTHERS
from kitgen.support import limits
from kitgen.support.cache import digest
from kitgen.support.complaints import Complaint
from kitgen.support.words.catalog import Message, entry
from kitgen.support.words.languages import known_languages, message_languages
from kitgen.support.words.text import Text
from kitgen.support.words.typography import typeset

Json = dict[str, Any]


def setup_view(language: str) -> Json:
    """All that stays the same while the page is open."""
    players = {name: rules_named(name) for name in rule_set_names()}
    return {
        "language": language,
        "languages": {code: entry(code, "language.name") for code in known_languages()},
        "pageLanguages": message_languages(),
        "singular": entry(language, "language.singular"),
        "words": page_words(language),
        "themes": sorted(theme_names(), key=lambda name: name not in world_names()),
        "rules": {name: [rules.fewest_players, rules.most_players] for name, rules in players.items()},
        "house": house_rule_names(),
        "powers": power_names(),
        "events": event_names(),
        "paper": api.print_options().paper,
        "papers": list(PAPERS),
        "cardSizes": list(CARD_SIZES),
        "products": [_product_view(product) for product in api.products().values()],
        "wishes": {wish: api.products()[product].options[name].initial for wish, (product, name) in WISHES.items()},
        "printer": kept_corrections(),
        "boardPages": BOARD_PAGES,
        "floors": FLOORS,
        "portraits": PORTRAIT_STYLES,
        "symbols": SYMBOLS,
        "listEndings": LIST_ENDINGS,
        "photoEndings": PICTURE_ENDINGS,
        "storeyNames": {code: usual_storey_names(code) for code in known_languages()},
        "usualWords": {key: {code: entry(code, f"words.{key}") for code in known_languages()} for key in WORDS},
        "limits": {
            "upload": UPLOAD_BYTES,
            "album": ALBUM_BYTES,
            "gameFile": limits.GAME_FILE_BYTES,
            "side": limits.MAP_SIDE,
            "groupAmongOthers": GROUP_AMONG_OTHERS,
            "starts": limits.STARTS,
            "kinds": limits.KINDS,
            "players": limits.PLAYERS,
        },
    }


def _product_view(product: api.Product) -> Json:
    """A product's declaration, from which the page builds its steps and its form."""
    options = product.options.items()
    return {key: getattr(product, key) for key in ("name", "symbol", "files", "steps", "tools")} | {
        "fields": [
            vars(option) | {"name": name, "initial": option.initial} for name, option in options if option.control
        ],
        "inQuery": shared_print_options(product),
        "canForce": "force" in product.options,
    }


def start_view(home: Path, language: str) -> Json:
    stock = {name: stock_kit(name) for name in api.built_in_kits()}
    return {
        "home": str(home),
        "stock": [
            {"name": name} | {key: typeset(language, getattr(kit, key)(language)) for key in ("title", "tagline")}
            for name, kit in stock.items()
        ],
        "found": [{"name": name, "title": title_of(file)} for name, file in kits_in(home).items()],
    }


def state_view(open_kit: OpenKit, snapshot: Snapshot, language: str) -> Json:
    """The open kit, or the mistakes that keep it from loading."""
    return {
        "version": snapshot.version,
        "name": kit_name(snapshot.file),
        "file": str(snapshot.file),
        "game": game_key(snapshot.file),
        "answers": snapshot.answers.as_json(),
        "choices": snapshot.answers.as_released_json(),
        "builtIn": is_built_in(snapshot.file),
        "canUndo": bool(open_kit.history.done),
        "canRedo": bool(open_kit.history.undone),
        "complaints": [filed_view(complaint, language) for complaint in snapshot.complaints],
        "kit": _kit_view(snapshot, snapshot.kit, language) if snapshot.kit else None,
    }


def _initials(product: api.Product, kit: Kit) -> dict[str, str]:
    """What each of a product's fields holds until the user answers."""
    return {name: option.initial_for(kit) for name, option in product.options.items() if option.control}


def _kit_view(snapshot: Snapshot, kit: Kit, language: str) -> Json:
    answers, powers = snapshot.answers, given_powers(kit)
    who = kit.of(Kind.SUSPECT)[0]
    printed = [each for each in (answers.lang or language).split("+") if each in known_languages()]
    cover, back = kit.cover or Picture(), kit.back or Picture()

    def list_view(kind: Kind) -> Json:
        cards = kit.of(kind)
        files = [card.place.file for card in cards if card.place and card.place.file.suffix.lower() in LIST_ENDINGS]
        return {
            "word": own_words(kit, language).heading(kind.plural),
            "colour": kit.colour_of(kind),
            "symbol": kit.symbol_of(kind),
            "further": kind.is_further,
            "own": kind.is_own,
            "name": _wordings(kit.word(kind)),
            "plural": _wordings(kit.word(kind.plural)),
            "question": _wordings(kit.word(kind.question)),
            "sheet": next((file.name for file in files if not file.name.lower().endswith(".yaml.txt")), ""),
            "play": dict(kit.play).get(kind, 0),
            "most": most_cards(kind),
            "cards": [
                _card_view(snapshot, card) | _power_view(kit, card, powers.get(card)) | _clue_view(card, who, printed)
                for card in cards
            ],
        }

    return {
        **_texts(kit, "title", "tagline", "story", "dedication", "credit", "missing", "victim", "ending"),
        "words": {key: _wordings(kit.word(key)) for key in WORDS},
        "cover": _picture_name(snapshot, kit.cover),
        "back": _picture_name(snapshot, kit.back),
        "framed": {
            "cover": _photo_view(snapshot, cover) | {"whole": cover.whole or not cover.framing},
            "back": _photo_view(snapshot, back),
        },
        "portraits": kit.portraits,
        "history": kit.history,
        "captions": kit.captions,
        "usualWords": {key: {code: kit.theme.word(key, code) for code in known_languages()} for key in WORDS},
        "layout": kit.layout and [asdict(storey) for storey in kit.layout.storeys],
        "theme": kit.theme.base,
        "suggestedTheme": api.suggest_theme(kit),
        "rules": kit.rules.name,
        "house": kit.rules.house,
        "players": kit.players,
        "fewestPlayers": kit.rules.fewest_players,
        "events": [_event_view(snapshot, kit, event) for event in listed_events(kit.events)],
        "listsEvents": bool(kit.events),
        "look": look_of(snapshot, None),
        "boardLook": digest(snapshot.file, kit.board and plan_view(kit.board), kit.layout),
        "roomsInPlay": [card.id for card in rooms_in_play(answers.kit_for(answers.product, kit), answers.without)],
        "initials": {name: _initials(product, kit) for name, product in api.products().items()},
        "usesBoard": kit.rules.uses_board,
        "lists": {kind.value: list_view(kind) for kind in kit.kinds},
    }


def _card_view(snapshot: Snapshot, card: Card) -> Json:
    picture = card.picture or Picture()
    return {
        "id": card.id,
        **_texts(card.as_written(), "name", "phrase", "blurb"),
        **{key: _wordings(text) for key, text in persona_texts(card.persona).items()},
        "pronoun": card.persona.pronoun,
        "printedPhrase": _wordings(card.phrase),
        "caption": _wordings(caption(snapshot.loaded(), card)),
        "colour": card.colour,
        "emoji": picture.emoji,
        "floor": card.as_written().floor,
        "chosenPicture": MONOGRAM if card.monogram else _picture_name(snapshot, card.as_written().picture),
        "appearance": card.appearance.traits,
        "pictured": bool(card.picture),
        **_photo_view(snapshot, picture),
        "standIn": is_example(card),
        "look": look_of(snapshot, card),
    }


def _effect_view(card: EffectCard, usual_name: Text, usual_text: Text) -> Json:
    usual = {"usualName": _wordings(usual_name), "usualText": _wordings(usual_text)}
    return {"does": menu_value(card), **_texts(card, "name", "text"), **usual}


def _power_view(kit: Kit, card: Card, given: EffectCard | None) -> Json:
    """A suspect's `power` as written, with the effect that it is `given`."""
    if given is None:
        return {}
    usual = usual_power_name(kit.theme, "" if given.does == NO_POWER else given.does)
    return {"power": _effect_view(card.power, usual, Text()) | {"given": given.does}}


def _event_view(snapshot: Snapshot, kit: Kit, event: EffectCard) -> Json:
    line = event_line(kit.theme, replace(event, text=Text())) if event.does else Text()
    picture = _picture_name(snapshot, event.picture)
    return _effect_view(event, usual_event_name(kit.theme, event.does), line) | {"picture": picture}


def _photo_view(snapshot: Snapshot, picture: Picture) -> Json:
    """A photo's framing. `photo` changes with its file, and is empty for any other picture."""
    file = picture.path
    photo = digest(file, snapshot.marks[file]) if file and not is_vector(file) else ""
    return {"photo": photo, "focus": picture.focus, "zoom": picture.zoom, "whole": picture.whole}


def _clue_view(card: Card, who: Card, languages: Sequence[str]) -> Json:
    """An object or a room in a clue of each language, and the languages in which its little words are unknown."""
    languages = languages if card.kind in (Kind.WEAPON, Kind.ROOM) else ()
    return {
        "clue": {language: sample_clue(card, who, language) for language in languages},
        "unphrased": [language for language in languages if not with_little_words(card, language)],
    }


def _picture_name(snapshot: Snapshot, picture: Picture | None) -> str:
    """A drawing's id, an emoji, or something that changes when the file does; empty for no picture."""
    if picture and picture.path and not picture.drawing:
        return digest(picture.path, snapshot.marks[picture.path])
    return picture.drawing or picture.emoji if picture else ""


def look_of(snapshot: Snapshot, card: Card | None) -> str:
    """A name for all that a card's front, or the back, is drawn from: the browser keeps a preview until it changes."""
    kit = snapshot.loaded()

    def seen(picture: Picture | None) -> object:
        return picture and (replace(picture, place=None), picture.path and snapshot.marks[picture.path])

    own = card and (replace(card, place=None, picture=None), seen(card.picture), kit.of(card.kind).index(card))
    ours = card and caption(kit, card)
    return digest(kit.theme, kit.title, kit.words, kit.further, kit.rules, kit.portraits, seen(kit.back), own, ours)


def _texts(owner: object, *keys: str) -> Json:
    return {key: _wordings(getattr(owner, key)) for key in keys}


def _wordings(text: Text) -> dict[str, str]:
    """With the translations that come with kitgen."""
    return dict(text.wordings) | {language: text.exactly(language) for language, _ in text.translations}


def plan_view(board: Board) -> Json:
    return {
        "rows": board.rows,
        "letters": dict(board.letters),
        "passages": board.passages,
        "closed": sorted(board.closed),
    }


def printout_view(printout: api.Printout, kit: Kit, language: str) -> Json:
    return {
        "files": {name: len(data) for name, data in printout.files.items()},
        "cardboard": printout.cardboard,
        "paper": printout.paper,
        "warnings": [complaint_view(_by_card(each, kit), language, Level.WARNING) for each in printout.warnings],
        "notes": [plainly(note, language) for note in printout.notes if note.key in gathered(language, "plainly")],
    } | ({"size": printout.size} if printout.size else {})


def _by_card(warning: Complaint, kit: Kit) -> Complaint:
    """On the page a picture is known by its card, and not by its file."""
    owners = (card for card in kit.cards if card.picture and warning.place and card.picture.place == warning.place)
    if warning.key == "draw.blurry" and (card := next(owners, None)):
        return Complaint.of(warning.key, **dict(warning.values) | {"file": card.name})
    return warning


def verdict_view(verdict: Verdict, language: str) -> Json:
    return {
        "playable": verdict.playable,
        "solutions": verdict.solutions,
        "estimate": asdict(verdict.estimate) if verdict.estimate else None,
        "binMinutes": BIN_MINUTES,
        "findings": [finding_view(finding, language) for finding in verdict.findings],
        "tables": [table.as_json() | {"histogram": table.histogram} for table in verdict.tables],
    }


def remarks_view(game: Game, language: str) -> list[Json]:
    return [finding_view(remark, language) for remark in remarks_on(game)]


def finding_view(finding: Finding, language: str) -> Json:
    view = complaint_view(finding.complaint, language, finding.level)
    tried = getattr(finding.complaint, "tried", None)
    # Here a map is painted and not typed, and whoever has removed a room does not want it back.
    is_apt = not any(change.marks for change in finding.changes) and finding.code != "room-without-card"
    if tried and is_apt:
        view["cure"] = plainly(tried, language)
    # A button offers only the house rule that the words beside it speak of.
    cures = (change.house for change in finding.changes if is_apt and change == type(change)(house=change.house))
    house = next(cures, None) or dict(finding.complaint.values).get("house")
    values = dict(finding.complaint.values)
    offer = {"seats": values["players"]} if finding.complaint.key == "check.more-people" else {}
    return view | {"code": finding.code, "squares": finding.squares, "house": house} | offer


def complaint_view(complaint: Complaint, language: str, level: Level = Level.ERROR) -> Json:
    """A complaint in the page's terms: where the usual words speak of files and flags, the studio has its own."""
    cause, cure = (
        plainly(Message(f"{complaint.key}.{half}", complaint.values), language) for half in ("cause", "cure")
    )
    return {"level": level.value, "key": complaint.key, "cause": cause, "cure": cure}


def filed_view(complaint: Complaint, language: str) -> Json:
    """A complaint about what was typed in a file, with its place."""
    return {"place": str(complaint.place or ""), "cause": complaint.cause(language), "cure": complaint.cure(language)}
