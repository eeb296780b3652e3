"""YAML as people type it, and offsets into what they typed."""

import json
import random
from pathlib import Path

import pytest
import yaml

from kitgen.kit.yamltext.read import parse_document, read_document
from kitgen.kit.yamltext.tree import Scalar, Sequence
from kitgen.kit.yamltext.write import yaml_string
from kitgen.support.complaints import KitError

FILE = Path("kit.yaml")
BITS = [
    *" ,:#'\"-?[]{}\n\\*&!%|>@é🎂",
    ": ",
    " #",
    "- ",
    "\n\n",
    "{room}",
    "Zoé",
    "No",
    "007",
    "a long run of words to wrap",
]


def plain(node):
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return [plain(item) for item in node.items]
    return {entry.name: plain(entry.value) for entry in node.entries}


def read(text):
    return plain(parse_document(text, FILE).root)


NAMES = [
    *["No", "007", "null", "1.10", "12:30", "<b>Tom & Jerry", "#e91e63", "Suspect #1", "C# major", "Qui ?", "? Qui"],
    *["Zoé : l'enquête", "Zoé\xa0: l'enquête", "'Tis Bob", '"Big" Bob', "*Star*", "& Co", "!Boom", "@home", "100%"],
    *["“Big” and “Small”", "« Bonjour »", r"C:\Users\z.jpg", "-ish", "> 9000"],
]


@pytest.mark.parametrize("name", NAMES)
def test_bare_text_stays_as_typed_wherever_it_stands(name):
    text = f"title: {name}\nsuspects:\n  - {name}\nweapons: [{name}, Rex]\nstory: {{en: {name}, fr: x}}\n"
    assert read(text) == {"title": name, "suspects": [name], "weapons": [name, "Rex"], "story": {"en": name, "fr": "x"}}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("“Zoé : l’enquête”", "Zoé : l’enquête"),
        ("‘Zoé, l’enquête’", "Zoé, l’enquête"),
        ('“Half curled"', "Half curled"),
        ("'l'enquête'", "l'enquête"),
        ('"He said "no" twice"', 'He said "no" twice'),
        (r'"photos\new\tom.jpg"', r"photos\new\tom.jpg"),
        (r'"C:\Users\zo\u00e9.jpg"', r"C:\Users\zoé.jpg"),
        (r'"a\\b.jpg"', r"a\b.jpg"),
        (r'"two\nlines"', "two\nlines"),
        (r'"\ud83c\udf82"', "🎂"),
    ],
)
def test_quotes_and_backslashes(typed, meant):
    assert read(f"title: {typed}  # why\nrooms: [{typed}, Den]") == {"title": meant, "rooms": [meant, "Den"]}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("title: Cake # comment", "Cake"),
        ('title: "Cake" #comment', "Cake"),
        ("title:Cake", "Cake"),
        ("TITRE\xa0:\xa0Cake", "Cake"),
        ("title:\tCake", "Cake"),
        ("“title”: Cake", "Cake"),
        ("title: [Draft] Cake", "[Draft] Cake"),
        ("title: {suspect} did it", "{suspect} did it"),
        ("title: Why:\n  because : cake", "Why: because : cake"),
        ("title:\n  Il était une fois : un gâteau", "Il était une fois : un gâteau"),
        ("title: {en: Well, well, fr: I say {suspect}}", {"en": "Well, well", "fr": "I say {suspect}"}),
        ("title: {English:Cake, fr-CA: Gâteau}", {"en": "Cake", "fr": "Gâteau"}),
        ("title: #comment\n  en: Cake", {"en": "Cake"}),
        ("```yaml\ntitle: Cake\n```\n", "Cake"),
        ("---\ntitle: Cake\n---\n", "Cake"),
        ("title: |\n  #1: “a” # b\n", "#1: “a” # b\n"),
    ],
)
def test_loose_forms(typed, meant):
    assert read(typed) == {"title": meant}


@pytest.mark.parametrize(
    "typed",
    [
        "\t- name: Ann\n\t  colour: red\n\t- Bob",
        "\t- name: Ann\n\t\tcolour: red\n\t- Bob",
        "-\tname: Ann\n\tcolour: red\n-\tBob",
        "    - name: Ann\n      colour: red\n\t- Bob",
        "\xa0\xa0- name: Ann\n\xa0\xa0\xa0\xa0colour: red\n\t\n\xa0\xa0- Bob",
        "  -name: Ann\n    colour: red\n  -Bob",
        "  – name: Ann\n    colour: red\n  • Bob",
        "  - <<: {colour: red, name: Rex}\n    name: Ann\n  - Bob",
    ],
)
def test_tabs_and_dashes(typed):
    assert read(f"suspects:\n{typed}") == {"suspects": [{"name": "Ann", "colour": "red"}, "Bob"]}


@pytest.mark.parametrize(
    ("typed", "key", "line"),
    [
        ('title: "Cake\nstory: "Gone"\n', "open_quote", 1),
        ('title: x\nrooms: ["Den" "Attic"]', "open_quote", 2),
        ('title: x\nrooms: ["Den, "Attic"]', "open_quote", 2),
        ("title: x\nrooms: [Den, Attic\nweapons: [Rope]\n", "open_bracket", 2),
        ("rooms:\n  - Den\n    - Attic", "indentation", 3),
        ("rooms:\n  - name: Den\n      colour: red", "indentation", 3),
        ("rooms:\n  - name: Den\n   colour: red", "indentation", 3),
        ("map: |\n  #AAA#\n##AA#\n", "indentation", 3),
        ("title: x\nrooms [Den]\nweapons: [Rope]", "missing_colon", 2),
        ("title: x\n---\ntitle: y", "second_document", 3),
        ("title: &a [*a]", "bad_alias", 1),
        ("title: !!python/name:os.getcwd x", "syntax", 1),
    ],
)
def test_what_cannot_be_mended_is_named_with_its_line(desk, typed, key, line):
    with pytest.raises(KitError) as error:
        read(typed)
    assert desk.summary(error.value.complaints) == [(key, line)]


def test_valid_yaml_and_json_keep_their_meaning():
    chance = random.Random(1)

    def value(depth):
        if depth > 2 or chance.random() < 0.4:
            return "".join(chance.choices(BITS, k=chance.randint(0, 6)))
        if chance.random() < 0.5:
            return [value(depth + 1) for _ in range(chance.randint(0, 3))]
        return {key: value(depth + 1) for key in chance.sample(["name", "en", "A", "story"], chance.randint(0, 3))}

    for _ in range(300):
        data = {"title": value(0), "rooms": value(0)}
        style = {"default_flow_style": chance.choice([None, False, True]), "width": chance.choice([40, 80])}
        assert read(yaml.safe_dump(data, allow_unicode=chance.random() < 0.7, **style)) == data
        assert read(json.dumps(data, indent=chance.choice([None, "\t"]), separators=(",", ":"))) == data


def test_a_written_string_reads_back_here_and_elsewhere():
    chance = random.Random(2)
    for name in [*NAMES, *("".join(chance.choices([*BITS, "“", "\x85", "."], k=4)) for _ in range(200))]:
        text = f"title: {yaml_string(name)}\nrooms: [{yaml_string(name)}]\n"
        assert read(text) == yaml.safe_load(text) == {"title": name, "rooms": [name]}


def test_offsets_point_into_the_authors_text(desk):
    text = "# 🎂\r\nTitre:Zoé : l'enquête # c\r\nsuspects:\r\n\t-Bob\r\n\t- nom: “Rex”\r\n"
    text += "\r\n# end\r\nstory: |\r\n\ta\r\n\r\n"
    file = desk.write("kit.yaml", text.encode("utf-16"))
    document = read_document(file)
    root, suspects = document.root, document.root.get("suspects")
    nodes = [root.entries[0].key, root.get("title"), *suspects.items, suspects.items[1].get("name"), root.get("story")]
    spans = ["Titre", "Zoé : l'enquête", "Bob", "nom: “Rex”", "“Rex”", "|\r\n\ta"]
    assert [document.text[node.start : node.end] for node in nodes] == spans
    assert [node.place.line for node in nodes] == [2, 2, 4, 5, 5, 8]
    assert document.text[suspects.start : suspects.end] == "-Bob\r\n\t- nom: “Rex”"
    assert document.text.encode(document.encoding) == file.read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(desk, encoding, newline):
    file = desk.write("kit.yaml", f"titre: Le cœur de Zoé{newline}pièces: [L’entrée]{newline}".encode(encoding))
    assert plain(read_document(file).root) == {"title": "Le cœur de Zoé", "rooms": ["L’entrée"]}


@pytest.mark.parametrize(
    ("data", "mistake"),
    [
        (b"{\\rtf1 title: x}", ("not_text", 0)),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", ("not_text", 0)),
        (b"title: x\nstory: \x07", ("control_character", 2)),
        ("title: x\nstory: ZoÃ©".encode(), ("garbled", 2)),
        ("title: x\nstory: Привет".encode("cp1251"), ("garbled", 2)),
        (b"title: x\n#" + b"x" * 2**20, ("too_big", 0)),
        (b"title: " + b"[" * 200_000, ("too_deep", 1)),
        (b"- " * 200_000, ("too_deep", 1)),
        (b"".join(b" " * depth + b"a:\n" for depth in range(21)), ("too_deep", 21)),
        (b"a: &a [[[[[[[[[[x]]]]]]]]]]\nb: [[[[[[[[[[*a]]]]]]]]]]", ("too_deep", 2)),
        (b"a: &a " + b"x" * 300_000 + b"\nb: [*a, *a, *a]", ("too_many_values", 2)),
        (
            b"a0: &a0 [x]\n" + b"".join(b"a%d: &a%d [%s]\n" % (n + 1, n + 1, b"*a%d," % n * 9) for n in range(9)),
            ("too_many_values", 6),
        ),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_files_that_are_refused_whole(desk, data, mistake):
    assert desk.mistakes(desk.write("party.yaml", data)) == [mistake]
