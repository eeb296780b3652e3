"""What the commands say when they are done."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kitgen.cli.console import columns, complain, tell, words
from kitgen.kit.loading.spreadsheets import LIST_ENDINGS
from kitgen.kit.model.card import Card, Kind
from kitgen.kit.model.kit import Kit
from kitgen.kit.own_words import own_words
from kitgen.products.product import Product
from kitgen.support.printout import sheets_in_words
from kitgen.support.words.catalog import Message, entry
from kitgen.support.words.languages import message_languages, user_language

if TYPE_CHECKING:
    from kitgen.api import Built, Started


def show_built(built: "Built", kit: Kit, product: Product) -> None:
    """The files that were written, the sheets that they take, and the product's closing advice."""
    complain("warning", built.warnings)
    tell("built", title=kit.title, folder=built.folder)
    click.echo("  " + "  ".join(file.name for file in built.files))
    if needed := sheets_in_words(built.cardboard, built.paper):
        tell("takes", sheets=needed)
    for note in (*_lists_read(kit), *built.notes):
        click.echo(note(user_language()))
    if any(file.name == "kit.pdf" for file in built.files):
        tell("start-with-guide")
    elif needed:
        tell("actual-size")
    if advice := entry(user_language(), product.topic).get("done"):
        click.echo(advice)


def _lists_read(kit: Kit) -> Iterator[Message]:
    """The names that each of a kit's lists gave."""
    from kitgen.kit.loading.lists.listing import summary

    for file in (file for file in kit.files if file.suffix.lower() in LIST_ENDINGS and ".yaml" not in file.suffixes):
        if names := [card.name(user_language()) for card in kit.cards if card.place and card.place.file == file]:
            yield summary("names", names)


def show_started(started: "Started", folder: str) -> None:
    complain("warning", started.warnings)
    counts = [words(f"counts.{kind.plural}", count=getattr(started, kind.plural)) for kind in Kind]
    tell("started", file=Path(folder, started.file.name), counts=counts)
    if started.names_read:
        click.echo(started.names_read(user_language()))
    if started.photos:
        tell("photos", count=started.photos)
    if started.skipped:
        tell("skipped", count=started.skipped)
    if started.suggested_theme:
        tell("suggest-theme", theme=started.suggested_theme)
    tell("next", folder=folder if re.fullmatch(r"[\w./\\:~+-]+", folder) else f'"{folder}"')


def show_kits(kits: Sequence[Kit], language: str) -> None:
    tell("kits")
    counted = [", ".join(words(f"counts.{kind.plural}", count=len(kit.of(kind))) for kind in Kind) for kit in kits]
    columns([(kit.name, kit.title(language), counts) for kit, counts in zip(kits, counted, strict=True)])
    tell("list-cards", kit=kits[0].name)


def show_cards(kit: Kit, languages: Sequence[str], suggested_theme: str = "") -> None:
    """Each card's id, names and picture. Names are in these languages, else in the user's and then the others."""
    languages = languages or sorted(message_languages(), key=lambda language: language != user_language())
    click.echo(kit.title(languages[0]))
    for kind in kit.kinds:
        heading = own_words(kit, languages[0]).heading(kind.plural)
        click.echo(f"\n{click.style(heading, bold=True)}")
        names = [" / ".join(dict.fromkeys(map(card.name, languages))) for card in kit.of(kind)]
        columns([(card.id, name, _picture(card)) for card, name in zip(kit.of(kind), names, strict=True)])
    if any("picture" in card.defaults or not card.picture for card in kit.cards):
        click.echo()
        tell("change-picture")
    if suggested_theme:
        tell("suggest-theme", theme=suggested_theme)


def _picture(card: Card) -> str:
    from kitgen.api import picture_source

    source, value = picture_source(card)
    return words(f"pictures.{source}", value=Path(value).name if source == "file" else value)
