import codecs
import random
import re

import pytest
import yaml

from kitgen.kit.yamltext.patch import PatchedFile
from kitgen.kit.yamltext.write import plain
from kitgen.support.complaints import KitError


@pytest.fixture
def patchable(tmp_path):
    file = tmp_path / "kit.yaml"

    def written(text):
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return PatchedFile(file)

    return written


@pytest.mark.parametrize(
    ("before", "patch", "after"),
    [
        ("title: A  # why\n", ("put", ("title",), "B"), "title: B  # why\n"),
        ("Titre : A\r\n# end", ("put", ("title",), "B"), "Titre : B\r\n# end"),
        ("title: A\r\n", ("put", ("play", "rooms"), 4), "title: A\r\nplay:\r\n  rooms: 4\r\n"),
        ("title: A", ("put", ("rules",), "junior"), "title: A\nrules: junior"),
        ("# only\n", ("put", ("title",), "A"), "# only\n\ntitle: A\n"),
        ("story:  # soon\n", ("put", ("story",), "One.\n\nTwo."), "story: |  # soon\n  One.\n\n  Two.\n"),
        ("story: |  # c\n  # One\nid: x\n", ("put", ("story",), "Two"), "story: Two  # c\nid: x\n"),
        ("rooms: [A, B]\n", ("put", ("rooms", 2), "C, D"), 'rooms: [A, B, "C, D"]\n'),
        ("rooms: [A, B, C]\n", ("remove", ("rooms", 0)), "rooms: [B, C]\n"),
        ("rooms: [A,  # a\n  B]\n", ("remove", ("rooms", 1)), "rooms: [A # a\n         ]\n"),
        ("rooms: [A, B, C]\n", ("move", ("rooms", 0), 2), "rooms: [B, C, A]\n"),
        ("- A  # a\n- B\n", ("replace", (0,), {"name": "A", "zoom": 2}), "- name: A  # a\n  zoom: 2\n- B\n"),
        ("- zoom: 2\n  name: A\n", ("remove", (0, "zoom")), "- name: A\n"),
        ("- A\n\n- B\n\n- C\n", ("remove", (1,)), "- A\n\n- C\n"),
        ("- A\n\n- B\n", ("put", (2,), "C"), "- A\n\n- B\n\n- C\n"),
        ("# top\n- A\n# b\n- B  # bb\n", ("move", (1,), 0), "# top\n# b\n- B  # bb\n- A\n"),
        ("rooms:\n\t- name: A\n", ("put", ("rooms", 0, "id"), "a"), "rooms:\n\t- name: A\n\t  id: a\n"),
        ("colour: #e91e63\n", ("put", ("colour",), "#000000"), 'colour: "#000000"\n'),
        ("title: “A”\n", ("put", ("title",), "No"), 'title: "No"\n'),
        ("title:A\n", ("put", ("title",), "B"), "title: B\n"),
    ],
)
def test_a_patch_touches_only_what_it_must(patchable, before, patch, after):
    patched = patchable(before)
    getattr(patched, patch[0])(*patch[1:])
    assert patched.text == after


@pytest.mark.parametrize(
    ("mark", "encoding", "written"),
    [
        (codecs.BOM_UTF8, "utf-8", '"Léa 🎂"'),
        (codecs.BOM_UTF16_LE, "utf-16-le", '"Léa 🎂"'),
        (b"", "cp1252", r'"Léa \U0001F382"'),
    ],
)
def test_a_file_keeps_its_encoding(patchable, mark, encoding, written):
    patched = patchable(mark + "# Zoé\r\ntitle: A\r\n".encode(encoding))
    patched.put(("title",), "Léa 🎂")
    assert patched.data == mark + f"# Zoé\r\ntitle: {written}\r\n".encode(encoding)


def test_a_value_that_an_alias_shares_is_not_changed_behind_the_authors_back(patchable):
    patched = patchable("title: &same A\ntagline: *same\nrules: moya\n")
    for key in ("title", "tagline"):
        with pytest.raises(KitError) as error:
            patched.put((key,), "B")
        assert error.value.complaints[0].key == "studio.cannot_patch"
    patched.put(("rules",), "junior")
    assert patched.text == "title: &same A\ntagline: *same\nrules: junior\n"


SAMPLE = """\
# c1
title: {en: A, fr: B}  # c2
story: |
  Once.

  Twice.
suspects:
# c3
- name: C  # c4
  blurb:
    en: D
    # c5
    fr: E

- F  # c6
-
  name: G
weapons: [H,  # c7
  {name: I, focus: [1, 2]}, J]
board:
    passages:
        - [K, L]  # c8
"""
VALUES = ["x", "No", "007", "a: b # d", '"q" \\n', "é ?", "<b>", "One.\n\nTwo.", ["p", "q"], {"en": "r", "fr": "s"}]


def routes(value, route=()):
    steps = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [found for step in steps for found in [(value, (*route, step)), *routes(value[step], (*route, step))]]


def stripped(value):
    if isinstance(value, dict):
        return [(key, stripped(inner)) for key, inner in value.items()]
    return [stripped(item) for item in value] if isinstance(value, list) else value.strip()


@pytest.mark.parametrize("seed", range(40))
def test_after_any_patches_another_reader_finds_the_values_meant_and_every_comment(patchable, seed):
    dice = random.Random(seed)
    patched = patchable(SAMPLE.replace("\n", dice.choice(["\n", "\r\n"])))
    for _ in range(12):
        meant = plain(patched.document.root)
        holder, route = dice.choice(routes(meant))
        value, action = dice.choice(VALUES), dice.choice(["replace", "add", "remove", "move"])
        if action == "remove" and len(holder) > 1:
            patched.remove(route)
            del holder[route[-1]]
        elif action == "move" and isinstance(holder, list):
            patched.move(route, to := dice.randrange(len(holder)))
            holder.insert(to, holder.pop(route[-1]))
        elif action == "add" and isinstance(holder, list):
            patched.put((*route[:-1], len(holder)), value)
            holder.append(value)
        elif action == "add" and "phrase" not in holder:
            patched.put((*route[:-1], "phrase"), value)
            holder["phrase"] = value
        else:
            patched.replace(route, value)
            holder[route[-1]] = value
        assert stripped(yaml.load(patched.text, yaml.CBaseLoader)) == stripped(meant)
        assert sorted(re.findall(r"# c\d", patched.text)) == re.findall(r"# c\d", SAMPLE)
