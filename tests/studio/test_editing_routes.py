import pytest

from kitgen.kit.model.card import MOTIVE
from tests.studio.studios import FOUR_LINES, photo, refusal


def test_the_library_is_searched_in_the_language_of_the_page_and_of_the_game(tab_on):
    client = tab_on().client

    def first(query, page, game):
        url = f"/api/library?query={query}&lang={game}"
        return [
            (it["id"], it["name"]) for it in client.get(url, headers={"Accept-Language": page}).json["drawings"][:1]
        ]

    assert first("echelle", "fr", "fr") == first("ladder", "fr", "en") == [("ladder", "Échelle")]
    assert first("zzz", "en", "en") == []
    assert client.get("/proof/drawing/ladder").mimetype == "image/svg+xml"
    assert client.get("/proof/drawing/rooms.yaml").status_code == 404


@pytest.mark.parametrize("text", [FOUR_LINES, "extends: base.yaml\n"])
def test_a_card_takes_a_drawing_then_its_initial_then_its_automatic_picture(tab_on, text):
    tab = tab_on(text, base_yaml=FOUR_LINES.replace("Kitchen", "{name: Kitchen, picture: 🍳, floor: stars}"))
    for value, drawing, floor in (("garage", "garage", "grass"), ("monogram", None, "grass"), ("", "kitchen", "")):
        tab.edit("drawing", kind="room", index=0, value=value)
        tab.edit("floor", kind="room", index=0, value=floor)
        card, shown = tab.kit.card("kitchen"), tab.state["kit"]["lists"]["room"]["cards"][0]
        assert (card.picture and card.picture.drawing, card.as_written().floor) == (drawing, floor)
        assert (shown["chosenPicture"], shown["floor"]) == (value, floor)
    assert refusal(tab.send("drawing", index=0, value="../kit.yaml")) == (422, "studio.bad_request")


@pytest.mark.parametrize("key", ["cover", "back"])
def test_a_cover_or_back_is_set_and_removed_without_a_trace(tab_on, file, key):
    tab = tab_on()
    tab.upload("Us.jpg", photo(), "kit-photo", key=key)
    assert getattr(tab.kit, key).path == file.parent / "photos/us.jpg"
    for value in ("castle", "🎂"):
        tab.edit("kit-picture", key=key, value=value)
        assert tab.state["kit"][key] == value
    assert refusal(tab.send("kit-picture", key=key, value="kit.yaml")) == (422, "draw.no-emoji")
    tab.edit("kit-picture", key=key, value="")
    assert file.read_text(encoding="utf-8") == FOUR_LINES


def test_a_word_is_set_refused_and_cleared(tab_on, file):
    tab = tab_on()
    tab.edit("word", key="suspects", value="Pirates")
    assert tab.state["kit"]["lists"]["suspect"]["word"] == "Pirates"
    assert "{who}" in tab.send("word", key="suggestion", value="It was {who}").json["complaints"][0]["cause"]
    tab.edit("word", key="suspects", value="")
    assert file.read_text(encoding="utf-8") == FOUR_LINES


def test_one_word_of_ones_own_keeps_the_inherited_others(tab_on):
    tab = tab_on("extends: base.yaml\n", base_yaml=FOUR_LINES + "words: {room: Deck, envelope: Chest}\n")
    tab.edit("word", key="suspect", value="Pirate")
    tab.edit("word", key="room", value="")
    assert {key: text("en") for key, text in tab.kit.words} == {"suspect": "Pirate", "envelope": "Chest"}


@pytest.mark.parametrize("motives", ["motives: [Hunger, Envy]\n", "kinds: {motives: [Hunger, Envy]}\n"])
def test_a_further_kind_takes_a_symbol_and_a_colour(tab_on, motives):
    tab = tab_on(FOUR_LINES + motives)
    tab.edit("kind-mark", kind="motive", key="symbol", value="leaf")
    tab.edit("kind-mark", kind="motive", key="colour", value="#225588")
    assert (tab.kit.symbol_of(MOTIVE), tab.kit.colour_of(MOTIVE)) == ("leaf", "#225588")
    assert tab.names("motive") == ["Hunger", "Envy"]
