"""A studio to talk to, in this process or in one of its own."""

import subprocess
import sys
import zipfile
from contextlib import contextmanager
from io import BytesIO

from PIL import Image

from kitgen.studio.open_kit import OpenKit
from kitgen.studio.routes import Studio

FOUR_LINES = """\
title: Who ate the cake?  # a working title
suspects: [Grandma, Uncle Bob, Zoé, Rex]
weapons: [Spoon, Ladder, Drone]
rooms: [Kitchen, Garden, Garage, Attic]
"""
BOARD = """\
board:
  rooms: {A: Kitchen, B: Garden, C: Garage, D: Attic}  # clockwise
  passages: [[Kitchen, Attic]]
  map: |
    AAA.1.BBB
    AAA<.>BBB
    .........
    4..###..2
    .........
    CCC<.>DDD
    CCC.3.DDD
"""
SERVE = "import sys; from kitgen.studio.server import serve; serve({kit!r}, 0, lambda url: print(url, flush=True))"


def photo(colour="red", size=(600, 800)):
    data = BytesIO()
    Image.new("RGB", size, colour).save(data, "JPEG")
    return data.getvalue()


def zipped(files):
    data = BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def files_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


class Tab:
    """What a page knows and sends."""

    def __init__(self, studio):
        self.studio, self.client = studio, studio.test_client()
        self.look()

    @classmethod
    def on(cls, home, kit=None):
        return cls(Studio(OpenKit(home, kit)))

    def look(self):
        self.state = self.client.get("/api/kit").json
        return self.state

    @property
    def kit(self):
        return self.studio.games.latest.current().loaded()

    @property
    def said(self):
        """The notes on the last edit."""
        return " ".join(f"{note['cause']} {note['cure']}" for note in self.state["notes"])

    def names(self, kind="suspect", language="en"):
        return [card.name(language) for card in self.kit.cards if card.kind == kind]

    def send(self, edit, **values):
        body = {"edit": edit, "version": self.state["version"], "kind": "suspect", "language": "en", **values}
        return self._noted(self.client.post("/api/edit", json=body))

    def edit(self, edit, **values):
        response = self.send(edit, **values)
        assert response.status_code == 200, response.json

    def rename(self, index, name, **values):
        self.edit("card-text", index=index, key="name", value=name, **values)

    def upload(self, name, data, route="photo", **values):
        query = {"name": name, "version": self.state["version"], "kind": "suspect", "language": "en", **values}
        return self._noted(self.client.post(f"/api/{route}", query_string=query, data=data))

    def _noted(self, response):
        self.state = response.json if response.status_code == 200 else self.state
        return response


def finished(tab, path, **query):
    while "progress" in (response := tab.client.get(path, query_string=query)).json:
        pass
    return response


def started(home, how, name=""):
    """A tab on a game from the start screen."""
    tab = Tab.on(home)
    tab.state = tab.client.post("/api/start", json={"how": how, "name": name}).json
    return tab


def refusal(response):
    """The status, and the key of the first complaint, which must have words."""
    first = response.json["complaints"][0]
    assert first["cause"] and first["cure"] and "{" not in first["cause"]
    return response.status_code, first["key"]


@contextmanager
def served(home, kit=None, prelude=""):
    """The address of a real server, and its process."""
    command = [sys.executable, "-c", f"{prelude}\n{SERVE.format(kit=kit)}"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip(), server
        finally:
            server.kill()
