"""What the last steps make is what the commands make."""

import json
import zipfile
from io import BytesIO

import pytest

from kitgen import api
from kitgen.game.check import USUAL_GAMES
from kitgen.studio.page_words import gathered
from kitgen.support.words.catalog import entry
from tests.proofs import Proof
from tests.studio.studios import BOARD, FOUR_LINES, Tab, files_in, finished, photo, refusal


def made(tab, product, name, **query):
    response = tab.client.get(f"/made/{product}/{name}", query_string=query)
    assert response.status_code == 200, response.json
    return response.data


def text_of(pdf, tmp_path):
    (file := tmp_path / "made.pdf").write_bytes(pdf)
    proof = Proof(file)
    return " ".join(proof.text(page) for page in range(len(proof)))


def test_wishes_outlive_the_studio_and_the_culprit_follows_its_card(tab_on, file):
    tab = tab_on()
    tab.edit("choose", making="hunt", wishes={"teams": "2", "culprit": "rex"})
    tab.edit("card-text", id="rex", key="name", value="Max")
    choices = Tab.on(file.parent, file).state["choices"]
    assert (choices["making"], choices["wishes"]) == ("hunt", {"teams": "2", "culprit": "max"})
    tab.edit("tick", id="max", value=False)
    assert tab.state["choices"]["wishes"] == {"teams": "2"}
    for wrong in ({"making": "soup"}, {"wishes": {"out": "elsewhere"}}, {"wishes": {"teams": 2}}):
        assert refusal(tab.send("choose", **wrong)) == (422, "studio.bad_request")


def test_a_guest_is_a_name_even_if_a_file_is_called_so(tab_on, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.txt").write_text("Hidden\nNames\n")
    tab = tab_on()
    tab.edit("choose", wishes={"guests": "list.txt", "culprit": "rex", "age": "12", "hunt_seed": "2"})
    expected = api.render_hunt(tab.kit, guests=["list.txt"], culprit="Rex", age=12, seed=2, ink="mono")
    assert made(tab, "hunt", "kit.pdf", ink="mono") == expected.files["kit.pdf"]
    assert "Hidden" not in text_of(expected.files["party.pdf"], tmp_path)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_refusal_of_a_wish_speaks_of_flags(language):
    plain = gathered(language, "plainly")
    topics = {topic: entry(language, topic) for topic in ("hunt_wishes", "puzzle_wishes", "dinner_wishes")}
    topics["settings"] = {key: entry(language, f"settings.{key}") for key in ("classroom-cards", "classroom-too-long")}
    sentences = [
        plain.get(f"{topic}.{key}.{half}", sentence)
        for topic, entries in topics.items()
        for key, halves in entries.items()
        for half, sentence in (halves.items() if isinstance(halves, dict) else ())
    ]
    assert len(sentences) > 30 and not [each for each in sentences if "--" in each or "{option}" in each]


@pytest.mark.parametrize(
    ("product", "wishes", "query", "words"),
    [
        ("hunt", {"minutes": "2.5"}, {}, "“Minutes” cannot be"),
        ("hunt", {"teams": "3", "guests": "Ann, Bob"}, {}, "more teams (3) than guests (2)"),
        ("puzzles", {}, {"without": "spoon"}, "Too few objects"),
        ("class", {"pupils": "1"}, {}, "“Number of pupils” cannot be"),
        ("lost-cards", {}, {}, "No card is ticked"),
        ("png", {}, {"bleed": "wide"}, "The bleed cannot be"),
        ("tts", {}, {"base_url": "../elsewhere"}, "not a web address"),
    ],
)
def test_a_refusal_is_in_the_terms_of_the_page(tab_on, product, wishes, query, words):
    tab = tab_on()
    tab.edit("choose", wishes=wishes)
    response = finished(tab, f"/api/make/{product}", **query)
    assert refusal(response)[0] == 422 and words in response.json["complaints"][0]["cause"]
    assert "--" not in json.dumps(response.json)


def test_lost_cards_come_alone_with_the_backs_where_they_were(tab_on):
    tab, printing = tab_on(FOUR_LINES + BOARD), {"backs": "duplex", "back_offset": "1,5;-2"}
    expected = api.render(tab.kit, cards="Rex, Attic", **printing).files["cards.pdf"]
    assert made(tab, "lost-cards", "lost-cards.pdf", cards="rex,attic", sets="5", **printing) == expected


def test_the_printer_is_kept_for_every_game(tab_on, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "settings"))
    tab = tab_on()
    tab.client.post("/api/printer", json={"back_offset": "2;-1,5"})
    assert refusal(tab.client.post("/api/printer", json={"margin": "99"})) == (422, "settings.number")
    assert Tab.on(tmp_path / "other").client.get("/api/setup").json["printer"] == {"back_offset": "2;-1,5"}
    assert made(tab, "calibration", "calibration.pdf", back_offset="2;-1,5") == api.calibrate(out=tmp_path).read_bytes()
    (tmp_path / "settings" / "kitgen" / "printer.json").write_text('{"margin": "wide"}')
    assert tab.client.get("/api/setup").json["printer"] == {}


def test_only_the_page_gives_code_names(tab_on):
    tab = tab_on()
    for name in ("IMG_1.jpg", "IMG_2.jpg"):
        tab.upload(name.replace("_", "_100"), photo(), batch="IMG_1001.jpg/IMG_1002.jpg")
    assert tab.state["notes"][0]["key"] == "studio_making.code_named"
    tab.upload("IMG_1003.jpg", photo())
    assert tab.names()[-3:] == ["Bingo", "Domino", "Suspect 7"]


def test_a_damaged_game_file_leaves_the_open_game_and_the_disk_alone(tab_on, tmp_path):
    tab = tab_on()
    before, game = files_in(tmp_path), tab.state["game"]
    assert refusal(tab.client.post("/api/game-file?name=a.kitgen", data=b"PK")) == (422, "game_file.damaged")
    assert refusal(tab.client.post("/api/game-file?name=../a.kitgen", data=b"PK")) == (403, "studio.outside")
    assert files_in(tmp_path) == before and tab.look()["game"] == game


@pytest.mark.slow
def test_the_report_and_the_exports(tab_on, tmp_path, monkeypatch):
    monkeypatch.setitem(USUAL_GAMES, "casual", 50)
    tab = tab_on(FOUR_LINES + BOARD)
    assert "Who ate the cake?" in text_of(made(tab, "report", "fairness.pdf"), tmp_path)
    images = zipfile.ZipFile(BytesIO(made(tab, "png", "png.zip", bleed="3")))
    expected = api.render_export(tab.kit, to="png", bleed=3).files
    assert {name.partition("/")[2]: images.read(name) for name in images.namelist()} == expected
    table = zipfile.ZipFile(BytesIO(made(tab, "tts", "tts.zip")))
    (save,) = (table.read(name).decode() for name in table.namelist() if name.endswith(".json"))
    written = list((tmp_path / "output" / "party-en-tts").rglob("*.png"))
    assert written and all(image.as_uri() in save for image in written)


def test_a_blurred_photo_is_called_by_its_card(tab_on):
    tab = tab_on(FOUR_LINES + BOARD)
    tab.upload("IMG_1234.jpg", photo(size=(60, 80)), id="rex")
    (warning,) = finished(tab, "/api/make/lost-cards", cards="rex").json["warnings"]
    assert warning["cause"] == "The picture “Rex” will look blurred."
