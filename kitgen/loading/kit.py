"""Files in, a well-formed kit out."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from kitgen.complaints import Complaint, KitError
from kitgen.loading.names import slug
from kitgen.loading.themes import built_in_theme
from kitgen.model.board import Board
from kitgen.model.card import Card, Kind
from kitgen.model.kit import Kit
from kitgen.model.picture import Picture
from kitgen.model.text import Text
from kitgen.resources import CONTENT, content
from kitgen.rulesets import rule_set_names, rules_named


@dataclass(frozen=True)
class Loaded:
    """A kit, and what its author should know about it."""

    kit: Kit
    warnings: tuple[Complaint, ...] = ()


def built_in_kits() -> tuple[str, ...]:
    """The kits that come with kitgen, the default one first."""
    names = sorted(file.parent.name for file in (CONTENT / "kits").glob("*/kit.yaml"))
    return tuple(sorted(names, key=lambda name: name != content("defaults.yaml")["kit"]))


def read_kit(source: str | Path) -> Loaded:
    """The kit of that built-in name, folder or YAML file."""
    path = CONTENT / "kits" / source if source in built_in_kits() else Path(source).absolute()
    file = path / "kit.yaml" if path.is_dir() else path
    if not file.is_file():
        raise KitError.of("loading.unknown_kit", name=str(source), hint="")
    top, files = yaml.load(file.read_bytes(), yaml.CBaseLoader), [file]
    for key in ("suspects", "weapons", "rooms", "board"):
        if key not in top and (part := file.with_name(f"{key}.yaml")).exists():
            top[key] = yaml.load(part.read_bytes(), yaml.CBaseLoader)
            files.append(part)

    def text(value: Any) -> Text:
        return Text.of(**{k: v.strip() for k, v in value.items()}) if isinstance(value, dict) else Text.of(value or "")

    def picture(value: Any) -> Picture | None:
        if value and "." not in value:
            return Picture(emoji=value)
        return Picture(file.parent / value) if value and (file.parent / value).exists() else None

    spare = ["#c8324b", "#f2c230", "#1f5fae", "#3a9d5d", "#5b2c83", "#f08a3c", "#7fcdee", "#f1a3c3", "#3b3b47"]
    cards = []
    for kind in Kind:
        for index, item in enumerate(top[kind.plural]):
            keys = item if isinstance(item, dict) else {"name": item}
            name = text(keys["name"])
            texts = text(keys.get("phrase")), text(keys.get("blurb"))
            card_id, colour = keys.get("id", slug(name("en"))), keys.get("colour", spare[index % len(spare)])
            cards.append(Card(card_id, kind, name, colour, *texts, picture(keys.get("picture")), keys.get("floor", "")))
    board = None
    if plan := top.get("board"):
        passages = tuple((one, other) for one, other in plan.get("passages", ()))
        board = Board(tuple(plan["map"].split()), tuple(plan["rooms"].items()), passages)
    return Loaded(
        Kit(
            path.stem,
            text(top["title"]),
            tuple(cards),
            rules_named(top.get("rules", rule_set_names()[0]), top.get("house", ())),
            built_in_theme(top.get("theme", content("defaults.yaml")["theme"])),
            text(top.get("tagline")),
            text(top.get("story")),
            text(top.get("credit")),
            tuple((key, text(value)) for key, value in top.get("words", {}).items()),
            tuple((Kind(key[:-1]), int(value)) for key, value in top.get("play", {}).items()),
            tuple(top.get("example", ())),
            board,
            picture(top.get("cover")),
            picture(top.get("back")),
            tuple(files),
        )
    )


def missing_languages(kit: Kit, languages: Iterable[str]) -> list[Complaint]:
    """One warning for each of these languages in which some texts will fall back on another."""
    texts = [kit.title, kit.story, *(card.name for card in kit.cards)]
    return [
        Complaint.of("loading.missing_language", language=language)
        for language in languages
        if any(text and not text.exactly(language) for text in texts)
    ]
