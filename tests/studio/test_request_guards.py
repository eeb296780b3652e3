import socket

import pytest

from kitgen.studio import routes, server
from kitgen.studio.request_guards import UPLOAD_BYTES
from kitgen.support.complaints import KitError
from tests.studio.studios import FOUR_LINES, files_in, photo, refusal


@pytest.mark.parametrize(
    ("headers", "key"),
    [
        ({"Host": "elsewhere.example"}, "studio.foreign_host"),
        ({"Host": "localhost.elsewhere.example:8000"}, "studio.foreign_host"),
        ({"Origin": "https://elsewhere.example"}, "studio.foreign_origin"),
        ({"Origin": "http://localhost:1"}, "studio.foreign_origin"),
        ({"Origin": "null"}, "studio.foreign_origin"),
        ({"Sec-Fetch-Site": "cross-site"}, "studio.foreign_origin"),
    ],
)
def test_another_site_can_neither_read_nor_change_the_kit(tab_on, headers, key):
    tab = tab_on()
    edit = {"edit": "add", "kind": "suspect", "language": "en", "version": tab.state["version"]}
    assert refusal(tab.client.get("/api/kit", headers=headers)) == (403, key)
    assert refusal(tab.client.post("/api/edit", json=edit, headers=headers)) == (403, key)
    assert tab.client.post("/api/edit", json=edit, headers={"Origin": "http://localhost"}).status_code == 200


def test_no_request_names_a_file_outside_the_kit(tab_on, tmp_path):
    tab = tab_on()
    (private := tmp_path / "private.jpg").write_bytes(photo())
    before = files_in(tmp_path)
    for name in ("../private.jpg", "..\\private.jpg", str(private)):
        assert refusal(tab.upload(name, photo("blue"))) == (403, "studio.outside")
        assert refusal(tab.send("emoji", index=0, value=name)) == (403, "studio.outside")
        assert refusal(tab.client.post("/api/start", json={"how": "copy", "name": name})) == (403, "studio.outside")
        assert refusal(tab.client.post("/api/start", json={"how": "open", "name": name})) == (403, "studio.not_offered")
    for folder in ("static", "fonts", "download"):
        assert refusal(tab.client.get(f"/{folder}/..%2Fapp.py")) == (403, "studio.outside")
    assert files_in(tmp_path) == before


def test_a_link_does_not_lead_an_upload_out_of_the_kit(tab_on, file, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    file.with_name("photos").symlink_to(tmp_path / "elsewhere")
    assert refusal(tab_on().upload("a.jpg", photo()))[1] == "studio.outside"
    assert not files_in(tmp_path / "elsewhere")


@pytest.mark.parametrize(
    ("name", "data", "refused"),
    [
        ("notes.txt", lambda: b"hello", (422, "studio.not_a_picture")),
        ("notes.jpg", lambda: b"hello", (422, "studio.not_a_picture")),
        ("half.jpg", lambda: photo()[:2000], (422, "draw.damaged")),
        ("half.svg", lambda: b"<svg", (422, "draw.damaged")),
        ("huge.jpg", lambda: photo().ljust(UPLOAD_BYTES + 1), (413, "studio.too_large")),
    ],
)
def test_an_upload_that_is_no_picture_or_too_large_is_refused(tab_on, file, name, data, refused):
    response = tab_on().upload(name, data())
    assert refusal(response) == refused
    assert ("50" if name == "huge.jpg" else name) in response.json["complaints"][0]["cause"]
    assert files_in(file.parent) == {file: FOUR_LINES.encode()}


def test_the_page_runs_only_its_own_scripts_and_parses_no_markup(tab_on):
    with tab_on().client.get("/") as response:
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    for script in routes.STATIC.glob("*.js"):
        assert "HTML" not in script.read_text(encoding="utf-8"), script.name


def test_the_server_listens_on_loopback_and_says_when_its_port_is_busy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with server.listener(0) as taken, pytest.raises(KitError) as error:
        host, port = taken.getsockname()
        server.serve(None, port, print)
    assert (host, taken.family) == ("127.0.0.1", socket.AF_INET)
    assert error.value.complaints[0].key == "studio.port_busy"
