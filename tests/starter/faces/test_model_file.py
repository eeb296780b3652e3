import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from kitgen import api
from kitgen.starter.faces import model_file
from tests.snapshots import snapshot

WEIGHTS = b"the weights of a model"


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """A local stand-in for the hub, which serves `body`, and nothing at all while that is None."""
    state, ended = SimpleNamespace(body=WEIGHTS, status=200, asked=[]), threading.Event()

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            state.asked.append(self.path)
            if state.body is None:
                ended.wait()
                return
            self.send_response(state.status)
            self.end_headers()
            self.wfile.write(state.body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "cache"))
        monkeypatch.delenv("HF_HUB_OFFLINE")
        monkeypatch.delenv("KITGEN_MODELS", raising=False)
        monkeypatch.setattr(model_file, "DIGEST", hashlib.sha256(WEIGHTS).hexdigest())
        yield state
        ended.set()
        server.shutdown()


def next_run():
    model_file.weights.cache_clear()
    return model_file.weights(), [warning.key for warning in model_file.take_warnings()]


def test_the_model_is_downloaded_once(hub):
    assert next_run() == next_run() == (WEIGHTS, [])
    assert hub.asked == ["/opencv/face_detection_yunet/resolve/main/face_detection_yunet_2023mar.onnx"]


@pytest.mark.parametrize(("status", "body"), [(200, b"<html>Sign in</html>"), (403, WEIGHTS), (200, None)])
def test_a_wrong_refused_or_stalled_download_is_said_once_and_not_waited_for_again(hub, monkeypatch, status, body):
    hub.status, hub.body = status, body
    if body is None:
        monkeypatch.setattr(model_file, "_PATIENCE_SECONDS", 0.3)
    assert next_run() == (None, ["starter.model_offline"])
    assert next_run() == (None, [])
    assert len(hub.asked) <= 1
    hub.status, hub.body = 200, WEIGHTS
    monkeypatch.setattr(model_file, "_PATIENCE_SECONDS", 30)
    monkeypatch.setattr(model_file, "_RETRY_SECONDS", 0)
    assert next_run() == (WEIGHTS, [])


def test_a_damaged_copy_in_the_cache_is_replaced(hub, tmp_path):
    next_run()
    (tmp_path / "cache/models" / model_file.NAME).write_bytes(b"half")
    assert next_run() == (WEIGHTS, [])


def test_with_a_named_folder_or_offline_nothing_is_fetched(hub, monkeypatch, tmp_path):
    monkeypatch.setenv("KITGEN_MODELS", str(tmp_path))
    assert next_run() == (None, ["starter.model_not_in_folder"])
    (tmp_path / model_file.NAME).write_bytes(WEIGHTS)
    assert next_run() == (WEIGHTS, [])
    monkeypatch.delenv("KITGEN_MODELS")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert next_run() == (None, [])
    assert hub.asked == []


def test_offline_a_new_kit_still_gets_portraits_and_one_line(hub, tmp_path):
    hub.status = 503
    for name in ("Ann", "Bob"):
        snapshot(tmp_path / f"photos/{name}.jpg", [(500, 300, 200)], (1000, 800))
    started = api.new(tmp_path / "party", photos=tmp_path / "photos")
    assert [warning.key for warning in started.warnings].count("starter.model_offline") == 1
    assert api.load_kit(tmp_path / "party").card("ann").picture.face > 0
