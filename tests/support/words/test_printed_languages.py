"""Languages that are only printed: they need no code, and no English or French shows through them."""

import json
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
import yaml
from pypdfium2 import PdfDocument

import kitgen
from kitgen import api
from kitgen.kit.loading.translations import original_folders
from kitgen.support.resources import CONTENT, FONTS, content
from kitgen.support.words.languages import known_languages, message_languages
from tests.support.words.printed_words import printed_topics, translatable

FURTHER = [language for language in known_languages() if language not in message_languages()]
# The made-up language is English with other vowels, which leaves hardly a word as it was.
VOWELS = str.maketrans("aeiouAEIOU", "äëïöüÄËÏÖÜ")
SHORTEST_SENTENCE = 3
ALSO_SPANISH = {"en anthony pratt", "fin de la"}


def made_up(entry):
    if isinstance(entry, dict):
        return {key: made_up(inner) for key, inner in entry.items()}
    if isinstance(entry, list):
        return [made_up(inner) for inner in entry]
    return re.sub(r"\{[\w:]+\}|.", lambda found: found[0] if found[0][1:] else found[0].translate(VOWELS), entry)


def strings(entry):
    if isinstance(entry, dict | list):
        return [text for inner in (entry.values() if isinstance(entry, dict) else entry) for text in strings(inner)]
    return [str(entry)]


def runs_of_words(texts):
    parts = [re.findall(r"[^\W\d]+", part.lower()) for text in texts for part in re.split(r"\{[\w:]+\}", text)]
    runs = (words[at : at + SHORTEST_SENTENCE] for words in parts for at in range(len(words) - SHORTEST_SENTENCE + 1))
    return {" ".join(run) for run in runs if min(map(len, run)) > 1}


@cache
def english_and_french():
    """Their runs of words. Those that both have are names and commands, which no language translates."""
    english, french = (
        runs_of_words(
            strings([topic for name, topic in printed_topics(language).items() if not name.startswith("pictures")])
            + strings([translatable(kit, language) for kit in original_folders()])
        )
        for language in ("en", "fr")
    )
    return (english ^ french) - ALSO_SPANISH


def printed_text(*pdfs):
    return "\n".join(page.get_textpage().get_text_range() for pdf in pdfs for page in PdfDocument(pdf))


def foreign(text):
    return sorted(runs_of_words([text]) & english_and_french())


def test_an_english_or_french_sentence_is_noticed():
    assert foreign("Tira el dado. Pick any room you like.") and foreign("Qui a pris le gâteau ?")


def pdfs(printout):
    return [data for name, data in printout.files.items() if name.endswith(".pdf")]


PRINTOUTS = {
    "junior": lambda lang: api.render("junior", lang=lang, only="cards,rulebook"),
    "hunt": lambda lang: api.render_hunt("junior", lang=lang),
    "puzzle": lambda lang: api.render_puzzle("junior", lang=lang, count=2),
    "classroom": lambda lang: api.render("school", lang=lang, classroom=4, only="kit"),
}
SLOW_PRINTOUTS = {
    **{kit: lambda lang, kit=kit: api.render(kit, lang=lang) for kit in api.built_in_kits()},
    "starter": lambda lang: api.render(CONTENT / "starter", lang=lang, house="no-board", tuck_box=True),
    "gift-box": lambda lang: api.render("manor", lang=lang, only="gift-box"),
    "hard-puzzles": lambda lang: api.render_puzzle("manor", lang=lang, level="hard", count=6),
    "dinner": lambda lang: api.render_dinner("manor", lang=lang, guests=list("ABCDEFGH")),
    "puzzle-book": lambda lang: api.render_puzzle("junior", lang=lang, book=True, count=8),
    "adult-hunt": lambda lang: api.render_hunt("manor", lang=lang, age="adult"),
    "calibration": lambda lang: api.render_calibration(lang=lang),
}


@pytest.mark.parametrize("language", FURTHER)
@pytest.mark.parametrize(
    "render",
    [
        *(pytest.param(render, id=name) for name, render in PRINTOUTS.items()),
        *(pytest.param(render, id=f"all-{name}", marks=pytest.mark.slow) for name, render in SLOW_PRINTOUTS.items()),
    ],
)
def test_nothing_printed_holds_an_english_or_french_sentence(language, render):
    printout = render(language)
    assert foreign(printed_text(*pdfs(printout))) == []
    assert "loading.missing_language" not in [warning.key for warning in printout.warnings]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs a copy of kitgen that has one more folder of locales, in that language's locale."""
    root = tmp_path_factory.mktemp("fifth")
    for folder in (Path(kitgen.__file__).parent, CONTENT, FONTS):
        shutil.copytree(folder, root / folder.name)
    topics = {
        name: topic if name.startswith(("language", "pictures", "mentions", "nouns", "own_words")) else made_up(topic)
        for name, topic in printed_topics("en").items()
    }
    topics["language"] = content("locales/en/language.yaml") | {
        "name": "Ümlaut",
        "and": "{first} y {last}",
        "list_rewrites": [" y (?=I) ->  e "],
    }
    topics |= {f"kits/{kit}": made_up(translatable(kit)) for kit in original_folders()}
    (root / "content/locales/xx/kits").mkdir(parents=True)
    for name, topic in topics.items():
        (root / f"content/locales/xx/{name}.yaml").write_text(yaml.safe_dump(topic))

    def run(*arguments):
        env = os.environ | {"PYTHONPATH": str(root), "LANG": "xx_XX.UTF-8", "PYTHONUTF8": "1"}
        done = subprocess.run([sys.executable, *arguments], cwd=root, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout + done.stderr

    run.root = root
    return run


def test_a_new_language_prints_a_kit_from_files_alone_and_speaks_english(run):
    said = run("-m", "kitgen", "build", "junior", "--only", "kit")
    text = printed_text(run.root / "output/junior-xx/kit.pdf")
    assert "Whö Töök thë Cäkë?" in text and "Yöür türn ät ä gläncë" in text
    assert foreign(text) == []
    assert "sheets" in said and "arning" not in said


def test_a_kit_that_extends_or_copies_ours_has_its_translations_until_reworded(run):
    shutil.copytree(CONTENT / "kits/junior", run.root / "copy")
    (run.root / "own.csv").write_text("name_en,name_xx\nTuba,Tubala\n", encoding="utf-8")
    (run.root / "mine.yaml").write_text(
        "extends: copy\ntitle: {en: Ours, fr: Le nôtre}\nweapons: {add: own.csv}\n"
        "suspects: {add: [{id: fox, name: {en: Rex, fr: Rex}}, {name: {en: Ann, xx: Anni}}]}\n",
        encoding="utf-8",
    )
    listing = json.loads(run("-m", "kitgen", "list", "mine.yaml", "--json", "--lang", "xx+en"))
    names = {card["id"]: card["name"] for card in listing["cards"]}
    assert listing["title"] == "Ours"
    assert [names[card] for card in ("kitchen", "fox", "ann", "tuba")] == ["Kïtchën", "Rex", "Anni", "Tubala"]


def test_a_list_word_may_change_before_some_sounds(run):
    script = "from kitgen.support.words.catalog import listed; print(listed('xx', ['A', 'Inés']), listed('xx', 'ABC'))"
    assert run("-c", script).strip() == "A e Inés A, B y C"
