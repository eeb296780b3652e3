"""A hurried user, at random. After each step, "Saved" means that the files hold what the page shows, and nothing that
the user made has changed without a word. A new field is one line in `TEXTS`, `OPTIONS` or `CHOICES`."""

import shutil
from collections.abc import Callable
from contextlib import contextmanager
from itertools import chain, count
from random import Random
from typing import NamedTuple

import pytest
import yaml
from playwright.sync_api import expect

from kitgen import api
from kitgen.kit.effects import listed_events
from kitgen.kit.model.card import Kind
from kitgen.studio import card_edits, card_imports, earlier, open_kit, previews, stock_cards
from kitgen.studio.answers import read_answers
from kitgen.studio.effect_edits import menu_value
from kitgen.studio.layout_edits import usual_storey_names
from kitgen.studio.routes import STATIC
from kitgen.support.complaints import KitError
from kitgen.support.words.catalog import say
from kitgen.support.words.languages import known_languages
from kitgen.support.words.text import Text
from tests.snapshots import snapshot
from tests.studio.browsers import drop
from tests.studio.studios import BOARD, files_in, photo
from tests.studio.users_work import UNANNOUNCED, Work, is_announced

KIT = """\
title: Who ate the cake?
story: {en: It was there at noon., fr: Il était là à midi.}
suspects:
  - Jean-Pierre
  - {name: {en: Granny, fr: Mémé}, blurb: Asleep all day, colour: teal}
  - {name: {en: Captain Fox, fr: Capitaine Renard}, picture: 🦊, example: true}
  - {name: {en: Doctor Owl, fr: Docteur Hibou}, picture: 🦉, example: true}
  - Zoé
weapons: [{name: Whisk, phrase: with my old whisk}, Ladder, {name: {en: Broom, fr: Balai}, example: true}]
rooms:
  - {name: {en: Kitchen, fr: Cuisine}, floor: stars}
  - {name: {en: Garden, fr: Jardin}, example: true}
  - Garage
  - {name: {en: Attic, fr: Grenier}, example: true}
motives: [Hunger, Revenge]
kinds: {time: {name: Hour, question: How late, cards: [Dawn, Noon]}}
words: {envelope: Cake tin}
house: [powers, events]
"""
EXAMPLES = {"Captain Fox", "Doctor Owl", "Broom", "Garden", "Attic"}
STOREYS = {name for language in known_languages() for name in usual_storey_names(language)}
UNWRITTEN = {Text.of(say(language, "effect_cards.to_write")) for language in known_languages()}
TIME = Kind.further("time")


class Field(NamedTuple):
    """`read` gives its value in the files: from the kit and the picked card for a text, else the kit and choices."""

    step: str
    selector: str
    read: Callable
    sets: str = ""  # the product's option, or the kit's key


def answer(kit, answers, name):
    return answers.of(answers.product).get(name, api.products()[answers.product].options[name].initial_for(kit))


TEXTS = [
    Field("cards", ".inspector [name=name]", lambda kit, card: card.name),
    Field("cards", ".inspector [name=blurb]", lambda kit, card: card.blurb),
    Field("cards", ".inspector [name=phrase]", lambda kit, card: card.as_written().phrase),
    Field("story", "[name=title]", lambda kit, card: kit.title),
    Field("story", "[name=tagline]", lambda kit, card: kit.tagline),
    Field("story", "[name=story]", lambda kit, card: kit.story),
    Field("story", "[name=dedication]", lambda kit, card: kit.dedication),
    Field("story", "[name=credit]", lambda kit, card: kit.credit),
    Field("story", "[name=suspects]", lambda kit, card: kit.word("suspects")),
    Field("story", "[name=envelope]", lambda kit, card: kit.word("envelope")),
    Field("cards", ".further [name=name]", lambda kit, card: kit.word(TIME)),
    Field("cards", ".further [name=plural]", lambda kit, card: kit.word(TIME.plural)),
    Field("cards", ".further [name=question]", lambda kit, card: kit.word(TIME.question)),
    Field("rules", ".powers-deck [name=effect-name]", lambda kit, card: (card or kit.cards[0]).power.name),
    Field("rules", ".powers-deck [name=effect-text]", lambda kit, card: (card or kit.cards[0]).power.text),
    Field("rules", ".events-deck [name=effect-name]", lambda kit, card: listed_events(kit.events)[0].name),
    Field("rules", ".events-deck [name=effect-text]", lambda kit, card: listed_events(kit.events)[0].text),
]
OPTIONS = [
    Field("story", "fieldset:has([value='en+fr'])", lambda kit, choices: [choices.lang or "en"], "lang"),
    Field("story", "fieldset:has([value=deco])", lambda kit, choices: [kit.theme.base], "theme"),
    Field("story", ".history", lambda kit, choices: ["history"] * kit.history, "history"),
    Field("story", ".captions", lambda kit, choices: ["captions"] * kit.captions, "captions"),
    Field("cards", ".portraits", lambda kit, choices: [kit.portraits], "portraits"),
    Field("rules", "fieldset:has([value=junior])", lambda kit, choices: [kit.rules.name], "rules"),
    Field("rules", "fieldset:has([value=two-dice])", lambda kit, choices: kit.rules.house, "rules"),
    Field("print", "fieldset:has([value=saver])", lambda kit, choices: [answer(kit, choices, "ink")], "ink"),
    Field("print", "fieldset:has([value=fold])", lambda kit, choices: [answer(kit, choices, "backs")], "backs"),
    Field("puzzles", "fieldset:has([value=hard])", lambda kit, choices: [answer(kit, choices, "level")], "level"),
    Field(
        "class", "fieldset:has([value='9'])", lambda kit, choices: [answer(kit, choices, "board_pages")], "board_pages"
    ),
]
# Boxes and menus that have one value, whatever the language.
CHOICES = [
    Field("hunt", "[name=age]", lambda kit, choices: answer(kit, choices, "age")),
    Field("hunt", "[name=teams]", lambda kit, choices: answer(kit, choices, "teams")),
    Field("hunt", "[name=minutes]", lambda kit, choices: answer(kit, choices, "minutes")),
    Field("dinner", "[name=minutes]", lambda kit, choices: answer(kit, choices, "minutes")),
    Field("hunt", "[name=places]", lambda kit, choices: answer(kit, choices, "places")),
    Field("hunt", "[name=guests]", lambda kit, choices: answer(kit, choices, "guests")),
    Field("hunt", "[name=culprit]", lambda kit, choices: answer(kit, choices, "culprit")),
    Field("puzzles", "[name=count]", lambda kit, choices: answer(kit, choices, "count")),
    Field("class", "[name=classroom]", lambda kit, choices: answer(kit, choices, "classroom")),
    Field("cards", ".further .row:last-child [name=symbol]", lambda kit, choices: kit.symbol_of(TIME)),
    Field("rules", "[name=players]", lambda kit, choices: str(kit.players)),
    Field("rules", "[name=powers-effect]", lambda kit, choices: menu_value(kit.cards[0].power)),
    Field("rules", "[name=events-effect]", lambda kit, choices: menu_value(listed_events(kit.events)[0])),
    Field("print", "[name=card_size]", lambda kit, choices: answer(kit, choices, "card_size")),
]
DIFFER = "the page and the files differ"
SHOWN = """([texts, options, choices]) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    step: document.body.dataset.screen,
    kind: document.querySelector(".kind[aria-pressed=true]")?.dataset.key,
    picked: all(".face").findIndex((face) => face.ariaPressed === "true"),
    tiles: all(".tile").map((tile) => [tile.querySelector(".name").textContent, tile.querySelector("input").checked]),
    texts: texts.map((selector) => Object.fromEntries(all(selector).map((box) => [box.lang, box.value]))),
    options: options.map((selector) => all(`${selector} input:checked`).map((input) => input.value)),
    choices: choices.map((selector) => document.querySelector(selector)?.value),
    floor: document.querySelector("[name=floor]")?.value,
    removable: all(".kit-picture").map((field) => !field.querySelector("button:last-of-type").hidden),
    storeys: all(".layout:not([hidden]) .storey").map((storey) => [
      storey.querySelector("input").value,
      [...storey.querySelectorAll(".cell:not(.rim)")].map((cell) => cell.dataset.room ?? ""),
    ]),
    product: document.querySelector(".product").value,
  };
}"""
SEEN = """() => [...document.querySelectorAll(".news li, .tile")].map((node) => node.textContent) +
  document.querySelector(".inspector .proof").wanted"""
OVERHEAR = """new MutationObserver(() => {
  for (const item of document.querySelectorAll(".news li")) (window.told ??= new Set()).add(item.textContent);
}).observe(document, { childList: true, subtree: true });"""


class User:
    def __init__(self, visit, seed):
        self.visit, self.page, self.dice, self.numbers = visit, visit.page, Random(seed), count(1)
        self.page.add_init_script(OVERHEAR)
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.reload()
        self.whole = self.texts()  # every text that somebody finished writing
        self.owed = self.texts()  # those that must be in the files, unless the page says otherwise
        self.start = self.work = Work(visit.file)  # the latter is all that they had made before this step
        self.asked, self.renamed = [], {}  # the facts and names that this step is meant to change
        self.claimed = set()  # the names of examples that they have had in a list
        self.written_in = dict.fromkeys(self.whole, "en")

    # What the files and the page hold

    def texts(self, cards=None):
        kit = self.visit.kit
        found = [field.read(kit, card) for field in TEXTS for card in kit.cards]
        found = (
            [text for card in cards for text in (card.name, card.blurb, card.as_written().phrase, *card.power.texts)]
            if cards
            else found
        )
        storeys = {storey.name for storey in kit.layout.storeys if storey.name} if kit.layout and not cards else set()
        storeys -= STOREYS
        found = [text for text in found if text not in UNWRITTEN]
        # A kind whose question is cleared is asked about by its name and a question mark.
        return storeys | {wording for text in found for _, wording in text.wordings if not wording.endswith("?")}

    def shown(self):
        return self.page.evaluate(SHOWN, [[field.selector for field in table] for table in (TEXTS, OPTIONS, CHOICES)])

    def picked(self):
        shown = self.shown()
        return self.visit.kit.of(Kind.further(shown["kind"]))[shown["picked"]] if shown["kind"] else None

    def check(self):
        self.visit.saved()
        shown, kit, card = self.shown(), self.visit.kit, self.picked()
        choices = read_answers(self.visit.file)[0].fitted(kit, {})
        languages = (choices.lang or "en").split("+")
        for field, boxes in zip(TEXTS, shown["texts"], strict=True):
            if field.step == shown["step"]:
                assert boxes == {each: field.read(kit, card).exactly(each) for each in languages}, (
                    "page and files differ"
                )
        for field, ticked in zip(OPTIONS, shown["options"], strict=True):
            if field.step == shown["step"]:
                assert sorted(ticked) == sorted(field.read(kit, choices)), DIFFER
        for field, value in zip(CHOICES, shown["choices"], strict=True):
            assert field.step != shown["step"] or value == field.read(kit, choices), DIFFER
        assert shown["product"] == choices.product, DIFFER
        if card:
            tiles = [[each.name(languages[0]), each.id not in choices.without] for each in kit.of(card.kind)]
            assert shown["tiles"] == tiles, DIFFER
            assert shown["floor"] == card.as_written().floor, DIFFER
        if shown["step"] == "story":
            assert shown["removable"] == [bool(kit.cover), bool(kit.back)], DIFFER
        if shown["step"] == "board" and kit.layout and kit.rules.uses_board:
            assert shown["storeys"] == [[it.name, [*chain(*it.rows)]] for it in kit.layout.storeys], DIFFER

        told, now = " ".join(self.page.evaluate("[...(window.told ?? [])]")), self.texts()
        self.owed -= self.texts(examples) if (examples := self.examples()) else set()
        self.check_work(told)
        assert not [text for text in self.owed - now if text not in told], "a text went without a word"
        assert not now - self.whole, "half a text was saved"
        self.owed = now
        if self.visit.news.inner_text():
            self.visit.news.get_by_role("button").dispatch_event("click")
        self.page.evaluate("window.told?.clear()")

    def check_work(self, told):
        now = Work(self.visit.file)
        changes = self.work.changes_to(now, self.renamed)
        unasked = [path for path in changes if not any(path[: len(asked)] == asked for asked in self.asked)]
        assert not [path for path in unasked if not is_announced(path, told)], UNANNOUNCED
        self.work, self.asked, self.renamed = now, [], {}

    def examples(self):
        """Before this step."""
        return self.work.examples(self.start, EXAMPLES - self.claimed)

    def asks(self, *path):
        self.asked.append(path)

    def asks_of(self, card, fact):
        self.asks("card", card.kind, card.name, fact)

    def asks_to_answer(self, control):
        product = self.shown()["product"]
        self.asks(*["culprit"] if control == "culprit" else ["answer", product, control])

    @contextmanager
    def adding_cards(self):
        """Whatever is dropped or pasted takes the place of examples alone, and makes nobody the culprit."""
        own = {card.name for card in self.work.kit.cards} - {card.name for card in self.examples()}
        before = self.texts()
        yield
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        self.visit.saved()
        now = Work(self.visit.file)
        assert own <= {card.name for card in now.kit.cards}, "a card of the user's was replaced"
        assert now.facts.get(("culprit",)) == self.work.facts.get(("culprit",)), "the guilt was passed on"
        self.whole |= self.texts() - before

    def fresh_text(self):
        letters = "".join(self.dice.choices("abcdefghijklmnopqrstuvwxyzé", k=6))
        self.whole.add(text := f"{letters.title()}{self.dice.choice([' ', '-', ': ', ' #'])}{next(self.numbers)}x")
        self.owed.add(text)
        return text

    def any_of(self, selector):
        found = self.page.locator(selector)
        return found.nth(self.dice.randrange(found.count()))

    def go(self, step):
        if not self.page.locator(f"nav a[href='#{step}']").count():
            self.page.locator(".product").select_option(step if step in api.products() else "game")
            self.page.wait_for_selector(f"nav a[href='#{step}']")
        if self.shown()["step"] != step:
            self.visit.go(step)
        self.page.evaluate(
            "for (const folded of document.querySelectorAll('.panel details, .more-kinds')) folded.open = true"
        )

    def pick_a_card(self):
        self.go("cards")
        for selector in ("button.kind", ".face")[self.dice.random() < 0.5 :]:
            (button := self.any_of(selector)).click()
            expect(button).to_have_attribute("aria-pressed", "true")

    def show_suspects(self):
        self.go("cards")
        (suspects := self.page.locator("button.kind.suspect")).click()
        expect(suspects).to_have_attribute("aria-pressed", "true")

    # Steps

    def type(self, text=None):
        field = self.dice.choice(TEXTS)
        self.pick_a_card() if field.step == "cards" else self.go(field.step)
        if not self.page.locator(f"{field.selector}:visible").count():
            return
        box, card = self.any_of(field.selector), self.picked()
        old, fresh = box.input_value(), text is None
        text = self.fresh_text() if fresh else text
        language, is_bilingual = box.get_attribute("lang"), self.page.locator(field.selector).count() > 1
        self.written_in[text] = language
        names_its_language = language in dict(field.read(self.visit.kit, card).wordings)
        if is_bilingual or names_its_language or self.written_in.get(old, language) == language:
            self.owed.discard(old)  # it is typed over on purpose
        box.press("End")
        for _ in range(2):
            box.press("Backspace")
        box.select_text()
        self.page.keyboard.press("Delete")
        self.page.keyboard.type(text)
        self.dice.choice(ENDINGS)(self)
        self.visit.saved()
        kit = self.visit.kit
        if fresh and card and (owners := [each for each in kit.cards if text in self.texts([each])]):
            self.renamed[card.name] = owners[0].name
            assert text in field.read(kit, owners[0]).all()
            assert owners[0].name == card.name or text in owners[0].name.all(), "a text landed on another card"
            assert len([each for each in kit.cards if each.name == card.name]) <= (owners[0].name == card.name)

    def clear(self):
        self.type("")

    def type_a_name_that_is_taken(self):
        self.pick_a_card()
        names = [name for name, _ in self.shown()["tiles"]]
        yielding = {name for card in self.examples() for name in card.name.all()} | {names[self.shown()["picked"]]}
        if others := [name for name in names if name not in yielding]:
            before = self.visit.kit.cards
            self.visit.name.select_text()
            self.page.keyboard.type(taken := self.dice.choice(others))
            self.page.keyboard.press("Tab")
            self.visit.saved()
            assert self.visit.kit.cards == before, "half a text was saved"
            assert taken in self.visit.news.inner_text(), "a text went without a word"

    def choose(self, field=None):
        field = field or self.dice.choice(OPTIONS)
        self.go(field.step)
        self.asks("kit", field.sets)
        self.asks_to_answer(field.sets)
        self.any_of(f"{field.selector} label").dispatch_event("click")  # the portraits' choice shows beside a photo

    def switch_language(self):
        self.choose(OPTIONS[0])

    def switch_product(self):
        self.page.locator(".product").select_option(self.dice.choice(list(api.products())))

    def choose_a_culprit(self):
        """An example if there is one, so that no child is blamed."""
        self.go("hunt")
        self.asks("culprit")
        menu, examples = self.page.locator("[name=culprit]"), {card.id for card in self.examples()}
        offered = menu.evaluate("(menu) => [...menu.options].map((option) => option.value).filter(Boolean)")
        menu.select_option(next((each for each in offered if each in examples), self.dice.choice(offered)))

    def untick_the_culprit(self):
        if culprit := next((card for card in self.work.kit.cards if self.work.of_card(card)["guilty"]), None):
            self.show_suspects()
            self.asks_of(culprit, "unticked")
            if (tick := self.page.locator(".tile input").nth(self.work.kit.cards.index(culprit))).is_enabled():
                tick.click()

    def fill_in(self, field=None):
        field = field or self.dice.choice(CHOICES)
        self.go(field.step)
        if not self.page.locator(field.selector).is_visible():  # its house rule is off
            return
        self.asks_to_answer(self.page.locator(field.selector).get_attribute("name"))
        if entries := (control := self.page.locator(field.selector)).locator("option").count():
            control.select_option(index=self.dice.randrange(entries))
            return
        typed = str(self.dice.randint(41, 60)) + "x70mm" * (control.get_attribute("type") != "number")
        product = self.shown()["product"]  # the user may leave for another
        control.fill(typed := self.dice.choice([typed, typed, ""]))
        self.dice.choice(ENDINGS)(self)
        self.visit.saved()
        answers = read_answers(self.visit.file)[0].turned_to(product)
        assert not typed or field.read(self.visit.kit, answers) == typed

    def change_a_picture(self):
        if self.dice.random() < 0.5:
            self.pick_a_card()
            field, offered = self.page.locator(".inspector"), ".drawing, .plain"
            for fact in ("picture", "floor"):
                self.asks_of(self.picked(), fact)
            if field.locator("[name=floor]").is_visible():
                field.locator("[name=floor]").select_option(index=self.dice.randrange(4))
        else:
            self.go("story")
            field, offered = self.any_of(".kit-picture"), ".drawing"
            self.asks("kit", field.locator("[type=file]").get_attribute("id").removesuffix("-photo"))
            if (remove := field.get_by_role("button", name="Remove")).count():
                remove.click()
                return
        field.get_by_role("button", name="Drawing").click()
        self.page.keyboard.insert_text("ladder")
        expect(self.page.locator(".drawing").first).to_have_attribute("value", "ladder")
        self.any_of(offered).click()

    def listed_names(self):
        """Two new ones, and now and then that of a card which is showing."""
        self.owed.update(names := [self.fresh_name(), self.fresh_name()])
        if self.dice.random() < 0.5:
            names.append(known := self.dice.choice(self.shown()["tiles"])[0])
            return names, {card.name("en") for card in self.work.kit.cards if known in card.name.all()}
        return names, set()

    def paste_names(self):
        self.pick_a_card()
        names, claimed = self.listed_names()
        with self.adding_cards():
            self.page.get_by_role("button", name="From a list of names").click()
            self.page.keyboard.insert_text("\n".join(names))
            self.page.get_by_role("button", name="Add these cards").dblclick()
        self.claimed |= claimed

    def drop(self, target, files):
        """Waits until the page has had its answer, or has refused the files itself."""
        version = self.page.evaluate(SEEN)
        drop(target, files)
        self.page.wait_for_function(f"(before) => ({SEEN})() !== before", arg=version)

    def drop_a_list(self):
        self.pick_a_card()
        names, claimed = self.listed_names()
        files, before = {"guests.txt": "\n".join(names).encode()}, files_in(self.visit.file.parent)
        if self.dice.random() < 0.3:
            self.drop(self.any_of(".tile"), files)
            self.visit.saved()
            assert files_in(self.visit.file.parent) == before, UNANNOUNCED
            self.owed -= set(names[:2])
            return
        with self.adding_cards():
            self.drop(self.page.locator(".dropzone"), files)
        self.claimed |= claimed

    def fresh_name(self):
        """Of letters alone, as lists and file names are rid of their numbers."""
        return "".join(self.dice.choices("abcdefghijklmnop", k=7)).title()

    def fresh_photo(self):
        return {f"{self.fresh_name()}.jpg": photo(f"#{self.dice.randrange(2**24):06x}", (300, 400))}

    def drop_photos(self):
        self.pick_a_card()
        with self.adding_cards():
            self.drop(self.page.locator(".dropzone"), self.fresh_photo() | self.fresh_photo())

    def drop_a_photo_on_a_card(self):
        self.pick_a_card()
        card, before = self.picked(), self.texts()
        self.asks_of(card, "picture")
        self.drop(self.page.locator(".inspector"), self.fresh_photo())
        self.visit.saved()
        self.whole |= self.texts() - before

    def drop_a_group_photo(self):
        self.show_suspects()
        file = snapshot(self.visit.file.parent.parent / "us.jpg", [(140, 110, 90), (400, 110, 90)], (540, 400))
        with self.adding_cards():
            drop(self.page.locator(".dropzone"), {"Family.jpg": file.read_bytes()})
            for number in (1, 2):
                self.page.get_by_label(f"Name of face {number}").fill(self.fresh_text())
            self.page.get_by_role("button", name="Add 2 suspects").click()

    def lay_out(self):
        self.go("rules")
        self.asks("kit", "rules")
        self.asks("plan")
        if not self.visit.kit.rules.uses_board:
            self.page.locator("[value=no-board]").click()
        self.go("board")
        if not self.visit.kit.layout:
            self.page.get_by_role("button", name="Lay out rooms in rows").click()
            self.visit.saved()
        if not self.visit.kit.layout:  # it has too few rooms
            return
        for selector in (".cell.room", self.dice.choice([".cell", "[data-key=wider]", "[data-key=deeper]"])):
            self.any_of(selector).dispatch_event("click")
            self.visit.saved()
        if len(self.visit.kit.layout.storeys) == 1 or self.dice.random() < 0.3:
            self.page.locator(".storey-count").dispatch_event("click")
            self.visit.saved()
        if len(self.visit.kit.layout.storeys) == 2:
            self.owed.discard((box := self.any_of("[name=storey]")).input_value())
            box.select_text()
            self.page.keyboard.type(self.fresh_text())
            self.dice.choice(ENDINGS)(self)

    def tick(self):
        self.pick_a_card()
        if (tick := self.page.locator(".tile:has([aria-pressed=true]) input")).is_enabled():
            self.asks_of(self.picked(), "unticked")
            tick.click()

    def reorder(self):
        self.pick_a_card()
        card = self.picked()
        self.asks("order", card.kind)
        for _ in range(self.dice.randint(1, 3)):
            self.any_of(".order button").dispatch_event("click")
        self.visit.saved()
        assert self.picked().name == card.name

    def add(self):
        self.pick_a_card()
        before = self.texts()
        self.page.get_by_role("button", name="Add a card").click()
        self.visit.saved()
        self.whole |= self.texts() - before

    def remove(self):
        self.pick_a_card()
        card, before = self.picked(), len(self.visit.kit.cards)
        self.owed -= self.texts([card]) - {self.shown()["tiles"][self.shown()["picked"]][0]}  # its name stands for all
        self.asks("card", card.kind, card.name)
        self.page.get_by_role("button", name="Remove", exact=True).dblclick()
        self.visit.saved()
        assert before - len(self.visit.kit.cards) <= 1

    def undo(self):
        """What is undone is not lost, as it can be redone."""
        if self.page.get_by_role("button", name="Undo").get_attribute("aria-disabled") == "true":
            return
        before = files_in(self.visit.file.parent)
        for way in ("Undo", "Redo", "Undo"):
            self.page.get_by_role("button", name=way).click()
            self.visit.saved()
            if way == "Undo" and "nothing more to undo" in self.visit.news.inner_text():  # after a restart
                assert files_in(self.visit.file.parent) == before
                return
            assert (files_in(self.visit.file.parent) == before) == (way == "Redo")
            expect(self.visit.news).to_contain_text("Undone: " if way == "Undo" else "Done again: ")
        self.asks()
        self.claimed.clear()
        self.owed = self.texts()

    def reload(self):
        self.page.reload()

    def restart(self):
        self.visit.stop()
        self.visit.start(self.visit.port)

    def restart_on_another_port(self):
        self.visit.move_to_another_port(self.shown()["step"])

    def edit_outside(self, noticed=True):
        kit = yaml.load(self.visit.file.read_bytes(), yaml.BaseLoader)
        suspects, text = kit["suspects"], self.fresh_text()
        at = self.dice.randrange(len(suspects))
        match self.dice.choice(["insert", "insert", "replace", "title", "story"]):
            case "insert":
                suspects.insert(0, text)
            case "replace":
                suspects[at] = text
            case key:
                kit[key] = text
        self.visit.file.write_text(
            yaml.safe_dump(kit, allow_unicode=True, width=999, sort_keys=False), encoding="utf-8"
        )
        if noticed:
            expect(self.visit.news).to_contain_text("another window")


def leave(user):
    user.page.evaluate("document.activeElement.blur()")


ENDINGS = [
    lambda user: user.page.keyboard.press("Tab"),
    lambda user: (user.page.keyboard.press("Enter"), leave(user)),
    lambda user: user.go("story" if user.shown()["step"] == "rules" else "rules"),
    User.pick_a_card,
    User.reload,
    lambda user: (user.edit_outside(), leave(user)),
    lambda user: (user.edit_outside(noticed=False), leave(user), expect(user.visit.news).to_contain_text("window")),
    lambda user: (user.visit.stop(), leave(user), user.visit.start(user.visit.port)),
]
STEPS = {
    User.type: 8,
    User.clear: 3,
    User.type_a_name_that_is_taken: 1,
    User.choose: 3,
    User.fill_in: 3,
    User.change_a_picture: 2,
    User.paste_names: 1,
    User.drop_a_list: 1,
    User.drop_photos: 1,
    User.drop_a_photo_on_a_card: 1,
    User.drop_a_group_photo: 1,
    User.choose_a_culprit: 1,
    User.untick_the_culprit: 1,
    User.switch_product: 1,
    User.switch_language: 1,
    User.lay_out: 1,
    User.tick: 1,
    User.reorder: 2,
    User.add: 1,
    User.remove: 1,
    User.undo: 2,
    User.reload: 1,
    User.restart: 1,
    User.restart_on_another_port: 1,
    User.edit_outside: 1,
}


@pytest.fixture
def edit_at_random(visit_to, monkeypatch):
    def refuse(*_):
        raise KitError.of("studio.failed")

    monkeypatch.setattr(previews, "drawn", refuse)  # laying out the pages is not what is tried here

    def run(seed, rounds, script=()):
        """A round takes each step as often as its weight, in any order; or those of a script, in its order."""
        user = User(visit_to(KIT + BOARD), seed)
        user.check()
        steps = [step for step, weight in STEPS.items() for _ in range(weight * rounds)]
        user.dice.shuffle(steps)
        for number, step in enumerate([*script] * rounds or steps):
            print(number, step.__name__)
            step(user)
            user.check()

    return run


def test_saved_means_saved_and_nothing_changes_unannounced(edit_at_random):
    edit_at_random(seed=0, rounds=1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 5))
def test_a_long_evening(edit_at_random, seed):
    edit_at_random(seed, rounds=4)


FAULTS = {
    "saving each key": ("text_field.js", "finish };", "finish };\nfinish();", "half a text"),
    "removing in silence": ("saving.js", "tell(saved.notes);", "", "without a word|Undone: "),
    "keeping a refused value": ("text_field.js", "waiting -= 1;", "", "differ"),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_found(edit_at_random, monkeypatch, tmp_path, fault):
    script, old, new, complaint = FAULTS[fault]
    planted = shutil.copytree(STATIC, tmp_path / "static")
    source = (planted / script).read_text(encoding="utf-8")
    assert old in source
    (planted / script).write_text(source.replace(old, new), encoding="utf-8")
    monkeypatch.setattr("kitgen.studio.routes.STATIC", planted)
    with pytest.raises(AssertionError, match=complaint):
        edit_at_random(seed=1, rounds=4)


# What to plant in the server, the steps that can meet it, and what is then found.
SERVER_FAULTS = {
    "telling examples by their names": (
        [(module, "is_example", stock_cards.has_example_name) for module in (card_edits, card_imports)],
        [User.paste_names, User.drop_photos],
        "was replaced",
    ),
    "replacing the culprit": (
        [(card_edits, "culprits_of", lambda _: set())],
        [User.choose_a_culprit, User.drop_a_group_photo],
        "was replaced",
    ),
    "dropping the culprit in silence": (
        [(open_kit, "culprit_notes", lambda *_: ())],
        [User.choose_a_culprit, User.untick_the_culprit],
        UNANNOUNCED,
    ),
    "typing over another language": (
        [(earlier.Earlier, "language_of", lambda *_: "")],
        [User.switch_language, User.type, User.type],
        "without a word",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", SERVER_FAULTS)
def test_a_fault_planted_in_the_server_is_found(edit_at_random, monkeypatch, fault):
    patches, steps, complaint = SERVER_FAULTS[fault]
    for patch in patches:
        monkeypatch.setattr(*patch)
    with pytest.raises(AssertionError, match=complaint):
        edit_at_random(seed=1, rounds=12, script=steps)
