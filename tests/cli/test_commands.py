import json
import os
import re
import struct
import subprocess
import sys
import threading
import zlib
from itertools import takewhile

import click
import pytest
from click.testing import CliRunner

from kitgen import api
from kitgen.cli import main
from kitgen.support.resources import CONTENT
from tests.proofs import Proof

PARTY = """\
title: Who ate the birthday cake?
suspects: [Grandma, Uncle Bob, Zoé, Rex, Mum, The postman]
weapons: [Spoon, Ladder, Fishing rod, Skateboard, Umbrella, Drone]
rooms: [Kitchen, Garden, Garage, Attic, Bathroom, Den, Porch, Cellar, Treehouse]
"""
DOORLESS = """\
title: Shut in
suspects: [Ann, Bob, Cid]
weapons: [Spoon, Ladder, Drone]
rooms: [Kitchen, Garden, Garage, Attic]
board:
  rooms: {A: kitchen, B: garden, C: garage, D: attic}
  map: |
    AAA.1.BBB
    AAA..>BBB
    .........
    4..###..2
    .........
    CCC<.>DDD
    CCC.3.DDD
"""


@pytest.fixture
def kitgen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KITGEN_DEBUG", "1")
    (tmp_path / "party.yaml").write_text(PARTY, encoding="utf-8")
    (tmp_path / "doorless.yaml").write_text(DOORLESS)
    return lambda line, *more: CliRunner().invoke(main, [*line.split(), *more], catch_exceptions=False)


@pytest.mark.parametrize(("locale", "heading"), [("en_GB", "Usage:"), ("fr_FR", "Utilisation")])
@pytest.mark.parametrize("command", main.commands)
def test_help_explains_every_option(kitgen, monkeypatch, locale, heading, command):
    monkeypatch.setenv("LANG", locale)
    shown = kitgen(f"{command} --help").stdout
    assert shown.startswith(heading)
    assert all(option.opts[0] in shown for option in main.commands[command].params if isinstance(option, click.Option))


def test_help_loads_no_heavy_library():
    script = "import sys, kitgen.cli; kitgen.cli.main(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "click" in loaded
    assert not {"reportlab", "PIL", "rich", "flask", "uharfbuzz", "kitgen.api"} & set(loaded)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("biuld", "Did you mean build?"),
        ("build --lnag fr", "Did you mean --lang?"),
        ("build --lang", "needs a value"),
        ("build --out --force", "--out needs a value"),
        ("check --trace party.yaml", "would replace"),
        ("check --report party.yaml", "would replace"),
        ("check --trace out --report ./out", "both name"),
        ("build --force=yes", "takes no value"),
        ("build --lang it", "en+fr"),
        ("build --paper a5", "letter"),
        ("build --only crads", "cards"),
        ("build --sets 0", "from 1 to 100"),
        ("build --margin nan", "--margin"),
        ("build --back-offset 2", "two numbers"),
        ("build --suspects Traltix", "traltixx"),
        ("build moya --suspects Aeryn Sun", "quotes"),
        ("build nowhere", "nowhere"),
        ("build --only pad --out party.yaml", "party.yaml"),
        ("check --games many", "whole number"),
        ("check --skill guru", "expert"),
        ("export", "--to"),
        ("export --to gif", "tts"),
        ("new", "FOLDER"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(kitgen, tmp_path, line, said):
    result = kitgen(line)
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert said.lower() in result.stderr.lower()
    assert not (tmp_path / "output").exists()


def test_a_french_locale_gets_french_messages_and_a_french_kit(kitgen, tmp_path, french):
    assert "Il faut" in kitgen("build --only pad").stdout
    assert "Terrasse" in Proof(tmp_path / "output/moya-fr/pad.pdf").text()
    assert "n’existe pas" in kitgen("build --nope").stderr


@pytest.mark.parametrize(("lang", "folder"), [("FR", "fr"), ("fr-CA", "fr"), ("fr_FR", "fr"), ("fr,en", "en+fr")])
def test_lang_as_people_type_it(kitgen, tmp_path, lang, folder):
    kitgen(f"build junior --only pad --lang {lang}")
    assert [file.name for file in (tmp_path / f"output/junior-{folder}").iterdir()] == ["pad.pdf"]


def test_canada_gets_letter(kitgen, tmp_path, monkeypatch):
    monkeypatch.setenv("LANG", "en_CA.UTF-8")
    kitgen("build --only pad --out out")
    assert set(Proof(tmp_path / "out/pad.pdf").sizes) == {(215.9, 279.4)}


def test_a_broken_kit_leaves_earlier_output_as_it_was(kitgen, tmp_path):
    assert "3 sheets of cardboard" in kitgen("build party.yaml --only cards --out out").stdout
    before = (tmp_path / "out/cards.pdf").read_bytes()
    (tmp_path / "party.yaml").write_text(PARTY + "rulez: classic\nplay: {suspects: lots}\n", encoding="utf-8")
    result = kitgen("build party.yaml --only cards --out out")
    assert result.exit_code == 2
    assert [line.split()[1] for line in result.stderr.splitlines()] == ["party.yaml:5:", "party.yaml:6:"]
    assert [file.read_bytes() for file in (tmp_path / "out").iterdir()] == [before]


def test_all_damaged_pictures_are_named_in_one_run(kitgen, tmp_path):
    for name in ("a.svg", "b.jpg"):
        (tmp_path / name).write_bytes(b"\xff\xd8\xff\xe0 cut short" if name.endswith("jpg") else b"<svg><g></svg>")
    kit = PARTY.replace("Rex", "{name: Rex, picture: a.svg}").replace("Spoon", "{name: Spoon, picture: b.jpg}")
    (tmp_path / "party.yaml").write_text(kit, encoding="utf-8")
    result = kitgen("build party.yaml")
    assert result.exit_code == 2
    assert [line.split()[1] for line in result.stderr.splitlines()] == ["party.yaml:2:", "party.yaml:3:"]


def test_an_unplayable_game_is_printed_only_by_force(kitgen, tmp_path):
    refused = kitgen("build doorless.yaml --out out")
    assert (refused.exit_code, (tmp_path / "out").exists()) == (1, False)
    assert "Kitchen has no door" in refused.stderr
    assert kitgen("build doorless.yaml --out out --force").exit_code == 0
    assert len(Proof(tmp_path / "out/board.pdf")) == 4


def test_cards_reprints_only_those(kitgen, tmp_path):
    kitgen("build --out out --backs duplex --cards", "T'raltixx, poupee")
    assert [file.name for file in (tmp_path / "out").iterdir()] == ["cards.pdf"]
    proof = Proof(tmp_path / "out/cards.pdf")
    assert len(proof) == 2
    assert {"Traltixx", "Doll", "Terrace"} & set(proof.text().split()) == {"Traltixx", "Doll"}


def test_check_writes_json_a_trace_and_a_report(kitgen, tmp_path):
    result = kitgen("check --players 3 --games 30 --json --trace t.jsonl --report r.pdf --lang fr")
    verdict = json.loads(result.stdout)
    assert (result.exit_code, verdict["solutions"], verdict["tables"][0]["games"]) == (0, 324, 30)
    assert [len(json.loads(line)["seats"]) for line in (tmp_path / "t.jsonl").read_text().splitlines()] == [3] * 30
    assert Proof(tmp_path / "r.pdf").language == "fr"


def test_check_says_why_a_game_cannot_be_played(kitgen):
    result = kitgen("check doorless.yaml")
    assert result.exit_code == 1
    assert "doorless.yaml:" in result.stdout
    assert "Kitchen has no door" in result.stdout


def test_check_shows_a_row_for_each_table(kitgen):
    rows = [
        line.split()[:4] for line in kitgen("check junior --games 20").stdout.splitlines() if line[:3].strip().isdigit()
    ]
    assert [row[:3] for row in rows] == [["2", "6", "6"], ["3", "4", "4"], ["4", "3", "3"]]


def test_check_shows_each_power_and_what_events_do(kitgen):
    lines = kitgen("check --house powers,events --players 3 --games 20").stdout.splitlines()
    assert len([line for line in lines if line.strip().startswith(("peek (", "dash (", "fair share"))]) == 3
    assert lines[lines.index("What the event cards do:") + 2].split()[0] == "3"


def test_list(kitgen):
    assert {"moya", "manor", "junior"} <= set(kitgen("list").stdout.split())
    assert "Terrace / Terrasse" in kitgen("list moya").stdout


def test_a_designed_board_can_be_pasted_into_its_kit(kitgen, tmp_path):
    designed = api.game_of(api.load_kit("party.yaml")).board
    (tmp_path / "party.yaml").write_text(PARTY + kitgen("board party.yaml").stdout, encoding="utf-8")
    assert api.load_kit("party.yaml").board == designed


def test_a_new_kit_builds(kitgen, tmp_path):
    assert "kitgen build mine" in kitgen("new mine").stdout
    assert kitgen("build mine --only cards").exit_code == 0
    assert kitgen("new mine").exit_code == 2


def test_a_fault_of_our_own_is_one_line(kitgen, monkeypatch):
    monkeypatch.delenv("KITGEN_DEBUG")
    monkeypatch.setattr(api, "make", lambda *_, **__: 1 / 0)
    result = kitgen("build")
    assert (result.exit_code, result.stderr.count("\n")) == (70, 1)


def test_watch_rebuilds_on_each_save_and_outlives_a_mistake(kitgen, tmp_path):
    command = [sys.executable, "-u", "-m", "kitgen", "build", "party.yaml", "--only", "pad", "--out", "out", "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8") as watcher:
        overdue = threading.Timer(90, watcher.kill)
        overdue.start()

        def said_after(text):
            if text:
                (tmp_path / "party.yaml").write_text(text, encoding="utf-8")
            return "".join(takewhile(lambda line: "Watching" not in line, watcher.stdout))

        try:
            assert "pad.pdf" in said_after("")
            assert "party.yaml:5" in said_after(PARTY + "rulez: classic\n")
            assert "pad.pdf" in said_after(PARTY.replace("Rex", "Médor"))
            assert "Médor" in Proof(tmp_path / "out/pad.pdf").text()
        finally:
            overdue.cancel()
            watcher.kill()


def test_a_check_never_writes_over_a_file_of_its_kit(kitgen, tmp_path):
    (tmp_path / "guests.csv").write_text("name\nAnn\nBob\nCid\n")
    (tmp_path / "guests.yaml").write_text("extends: junior\nsuspects: guests.csv\n")
    assert kitgen("check guests.yaml --trace guests.csv").exit_code == 2
    assert (tmp_path / "guests.csv").read_text() == "name\nAnn\nBob\nCid\n"


@pytest.mark.parametrize("rooms", ["kitchen,den,porch", "kitchen,den,porch,attic,cellar"])
def test_rooms_left_out_of_a_designed_board_are_closed_on_it(kitgen, tmp_path, rooms):
    kitgen(f"check party.yaml --rooms {rooms} --players 3 --games 1 --trace t.jsonl")
    game, whole = json.loads((tmp_path / "t.jsonl").read_text()), api.design("party.yaml")
    assert set(game["room_letters"].values()) == set(rooms.split(","))
    for room, floor in whole.floors.items():
        assert {game["map"][row][column] == "#" for row, column in floor} == {room not in rooms.split(",")}


@pytest.mark.parametrize("command", ["build", "check", "board", "list", "export --to png"])
def test_every_command_refuses_a_vast_picture_before_it_designs_a_board(kitgen, tmp_path, monkeypatch, command):
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", 20_000, 20_000, 1, 0, 0, 0, 0), b"IDAT")
    framed = ((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks)
    (tmp_path / "vast.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))
    (tmp_path / "party.yaml").write_text(PARTY + "cover: vast.png\n", encoding="utf-8")
    monkeypatch.setattr("kitgen.game.designer.design.design_board", None)
    result = kitgen(f"{command} party.yaml")
    assert result.exit_code == 2
    assert "250 megapixels" in result.stderr


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("build junior --only PAD.PDF --out ~draft", "~draft/pad.pdf"),
        ("calibrate --out ~/sheets", "home/sheets/calibration.pdf"),
        ("check junior --games 1 --trace ~/t.jsonl", "home/t.jsonl"),
        ("new ~/class --names ~/names.txt", "home/class/kit.yaml"),
    ],
)
def test_a_tilde_that_the_shell_left_alone(kitgen, tmp_path, monkeypatch, line, written):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    (tmp_path / "home/names.txt").write_text("Ann\nBob\nCid\n")
    assert kitgen(line).exit_code == 0
    assert (tmp_path / written).is_file()


def test_python_gets_the_warnings_that_the_command_shows(kitgen, tmp_path):
    (tmp_path / "party.yaml").write_text(PARTY + "play: {weapons: 7}\n", encoding="utf-8")
    (warning,) = api.build("party.yaml", only="pad").warnings
    assert kitgen("build party.yaml --only pad").stderr == f"Warning: {warning('en')}\n"


def test_an_old_console_gets_the_nearest_characters_and_sound_json(kitgen):
    def run(*arguments):
        environment = {**os.environ, "PYTHONIOENCODING": "cp850", "LANG": "fr_FR"}
        return subprocess.run([sys.executable, "-m", "kitgen", *arguments], capture_output=True, env=environment)

    assert "Aucune carte ne s'appelle « Lódz »" in run("check", "--rooms", "Ĺódź").stderr.decode("cp850")
    assert (
        "connaît d’avance"
        in json.loads(run("check", "--weapons", "doll", "--json").stdout.decode("cp850"))["findings"][0]["cause"]
    )


def test_new_needs_no_keyboard(kitgen, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    main.commands["new"].main(["mine"], standalone_mode=False)
    assert (tmp_path / "mine/kit.yaml").is_file()


def test_the_next_command_can_be_pasted(kitgen):
    assert kitgen("new", "Zoé's").stdout.endswith('kitgen build "Zoé\'s"\n')


def test_no_french_line_begins_with_its_punctuation(french):
    for width in range(50, 80):
        shown = CliRunner().invoke(main, ["build", "--help"], terminal_width=width).stdout
        assert " : " in shown
        assert not re.search(r"^ *[:;»]|«$", shown, re.M)


@pytest.mark.parametrize("topic", ["check", "cli", "designer", "draw", "help", "loading", "settings", "starter"])
def test_messages_have_one_kind_of_apostrophe(topic):
    for file in CONTENT.glob(f"locales/*/{topic}.yaml"):
        assert not re.findall(r"\w+'[\w{]", file.read_text("utf-8"))


@pytest.mark.parametrize(("more", "said"), [("", "where they are"), ("--base-url https://example.org/a", "upload")])
def test_a_tabletop_save_comes_with_what_to_do_with_its_images(kitgen, tmp_path, monkeypatch, more, said):
    monkeypatch.setattr(api, "export", lambda *_, **__: api.Built(tmp_path, (tmp_path / "party.json",)))
    assert said in kitgen(f"export party.yaml --to tts {more}").stdout
