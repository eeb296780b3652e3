import pytest

from tests.studio.studios import BOARD, FOUR_LINES, files_in, photo, refusal

TIME = "kinds:\n  time: {question: 'When?', cards: [Dawn, Noon, Dusk]}\n"
SHAPES = {
    "motives": ("motive", FOUR_LINES + "mobiles: [Dawn, Noon, Dusk]\nplay: {motives: 2}\n", {}),
    "motives in a file": ("motive", FOUR_LINES, {"motives_yaml": "[Dawn, Noon, Dusk]"}),
    "motives under kinds": ("motive", FOUR_LINES + TIME.replace("time", "motive"), {}),
    "inherited motives": ("motive", "extends: base.yaml\n", {"base_yaml": FOUR_LINES + "motives: [Dawn, Noon, Dusk]"}),
    "own": ("time", FOUR_LINES + TIME + "example: [Rex, Noon]\nwords: {times: Hours}\n", {}),
    "own, a bare list": ("time_of_day", FOUR_LINES + "kinds:\n  Time of day: [Dawn, Noon, Dusk]\n", {}),
    "own, inherited": ("time", "extends: base.yaml\n", {"base_yaml": FOUR_LINES + TIME}),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_further_kind_takes_every_edit_however_it_is_written(tab_on, file, shape):
    kind, text, beside = SHAPES[shape]
    tab = tab_on(text, **beside)
    before = files_in(file.parent)
    tab.edit("card-text", kind=kind, id="dawn", key="name", value="Sunrise")
    tab.edit("remove", kind=kind, id="dusk")
    tab.upload("Midnight.jpg", photo(), kind=kind)
    tab.edit("move", kind=kind, id="midnight", to=0)
    tab.edit("play", kind=kind, value=3)
    assert tab.names(kind) == ["Midnight", "Sunrise", "Noon"]
    assert tab.state["kit"]["lists"][kind]["play"] == 3
    if kind != "motive":
        tab.edit("kind-text", kind=kind, key="question", value="At what hour?")
        assert tab.state["kit"]["lists"][kind]["question"][""] == "At what hour?"

    tab.edit("remove-kind", kind=kind)
    assert (len(tab.kit.kinds), tab.state["complaints"]) == (3, [])
    assert "Midnight, Sunrise and Noon" in tab.state["notes"][0]["cause"]
    while tab.state["canUndo"]:
        tab.edit("undo")
    assert files_in(file.parent).items() >= before.items()


def test_kinds_are_added_up_to_the_limit_and_played_as_ticked(tab_on):
    tab = tab_on(FOUR_LINES + BOARD)
    tab.edit("add-kind", name="Heure du crime", question="Quand ?")
    tab.edit("add-kind", language="fr")
    for name in ("Rooms", "mobile", "heure du crime"):
        assert refusal(tab.send("add-kind", name=name)) == (422, "studio.kind_exists")
    tab.edit("add-kind", name="🕒")
    assert refusal(tab.send("add-kind", name="Weather")) == (422, "studio.too_many_kinds")
    assert refusal(tab.send("remove-kind", kind="room")) == (422, "studio.bad_request")
    assert tab.names("motive") == ["Mobile 1", "Mobile 2", "Mobile 3"]
    assert tab.client.get("/proof/card/heure_du_crime/0").mimetype == "image/jpeg"
    findings = tab.client.get("/api/review?without=mobile-1,mobile-2").json["findings"]
    assert "known-solution" in [finding["code"] for finding in findings]
