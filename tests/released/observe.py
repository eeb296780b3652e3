"""What a user's script could see of kitgen. It uses nothing but what was released.

The first five observers run on any version, and the others since 56b8979.
To record a release, run this file with that release installed: `python observe.py > COMMIT.json`.
"""

import dataclasses
import inspect
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir, contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from click.testing import CliRunner
from PIL import Image

import kitgen
from kitgen import api
from kitgen.cli import main

KITS = Path(__file__).parent / "kits"
SAVED = ("four-lines.yaml", "french.yaml", "extended", "folder", "started", "moya", "manor", "junior")
CARD = {"kind": "suspect", "index": 0, "language": "en"}
COMMANDS = (
    "build folder --lang fr --paper letter --backs duplex --ink saver --out whole",
    "build french.yaml --only cards,pad --card-size mini --house no-board --rules moya",
    "build folder --cards ann --lang en+fr",
    "build nowhere",
    "build folder --paper napkin",
    "check folder --players 9",
    "check folder --games 20 --jobs 1 --report report.pdf",
    "new fresh --from folder",
    "new fresh",
    "list",
    "list folder",
    "board four-lines.yaml",
    "calibrate --paper letter",
    "export folder --to tts --out table",
)
EDITS = (
    {"edit": "text", "key": "title", "value": "Ours", "language": "en"},
    {"edit": "card-text", "key": "name", "value": "Mamie", **CARD},
    {"edit": "card-text", "key": "blurb", "value": "Asleep", **CARD},
    {"edit": "colour", "value": "#112233", **CARD},
    {"edit": "emoji", "value": "🐸", **CARD},
    {"edit": "move", "to": 2, **CARD},
    {"edit": "remove", **CARD},
    {"edit": "undo"},
    {"edit": "redo"},
    {"edit": "add", **CARD},
    {"edit": "play", "kind": "weapon", "value": 5},
    {"edit": "theme", "value": "deco"},
    {"edit": "rules", "value": "classic"},
    {"edit": "house", "value": ["two-dice"]},
    {"edit": "design", "seed": 0},
    {"edit": "card-text", "key": "name", "value": "", **CARD},
)
PRODUCT_COMMANDS = (
    "hunt house --teams 2 --age 8 --minutes 45 --guests Ann,Bob --culprit Dad --seed 3 --lang en --ink mono --out hunt",
    "puzzle house --level easy --count 2 --seed 3 --choose time=Dawn,Noon,Midnight --lang de --out puzzles",
    "build school --classroom 8 --lang es+en --out class",
    "build bungalow.yaml --only gift-box --out box",
    "hunt house --age 2",
    "puzzle house --level impossible",
    "pack house --out post",
    "unpack sent.kitgen --out received",
)
PRODUCT_EDITS = (
    {"edit": "choose", "making": "puzzles", "wishes": {"count": "1", "level": "hard"}},
    {"edit": "choose", "wishes": {"unheard-of": "1"}},
    {"edit": "tick", "value": False, "kind": "weapon", "id": "mop"},
    {"edit": "word", "key": "room", "value": "Place", "language": "en"},
    {"edit": "kit-picture", "key": "cover", "value": "🎂"},
    {"edit": "portraits", "value": "duotone"},
    {"edit": "drawing", "value": "teapot", "kind": "weapon", "index": 0},
    {"edit": "floor", "value": "tiles", "kind": "room", "index": 0},
    {"edit": "storey", "storey": 0, "value": "Loft"},
    {"edit": "kind-text", "kind": "time", "key": "question", "value": "At what time?", "language": "en"},
    {"edit": "kind-mark", "kind": "time", "key": "symbol", "value": "gem"},
    {"edit": "remove-kind", "kind": "time"},
    {"edit": "add-kind", "name": "Hat", "question": "Wearing what?", "language": "en"},
    {"edit": "lay-out"},
)
PRODUCT_PAGES = (
    *(f"api/make/{name}?lang=en" for name in ("hunt", "puzzles", "class", "calibration", "game-file", "nothing")),
    *("api/make/lost-cards?cards=dad", "made/hunt/host.pdf?lang=en", "made/class/kit.pdf?lang=en"),
    *("made/puzzles/preview.png?lang=en", "api/library?query=tea", "proof/drawing/teapot", "proof/back"),
)
PAGES = (
    *("", "api/setup", "api/start", "api/kit", "api/review?without=mop", "api/framing/suspect/0"),
    *("proof/card/room/1", "proof/theme/deco/back", "proof/part/cover", "proof/stock/suspect?name=junior"),
    *("proof/photo/suspect/0", "proof/card/room/99", "download/pad.pdf?lang=fr&paper=letter"),
    "api/build?lang=fr&paper=letter",
)


def shape(value):
    """The keys and types of some JSON. The items of a list are merged."""
    if isinstance(value, dict):
        return {key: shape(inner) for key, inner in value.items()}
    if isinstance(value, list):
        shapes = [shape(item) for item in value]
        if shapes and all(isinstance(each, dict) for each in shapes):
            return {"each": {key: inner for each in shapes for key, inner in each.items() if inner}}
        return {"each": shapes[0]} if shapes else {}
    return {} if value is None else "number" if type(value) in (int, float) else type(value).__name__


def names(values):
    return dict.fromkeys(sorted(values), True)


def saved_kit(name):
    """All that the author wrote, and the board that was printed. What kitgen chooses for a card may improve."""
    kit = kitgen.load_kit(name)
    game, written = api.game_of(kit), "".join(file.read_text("utf-8") for file in kit.files)

    def texts(holder, *keys):
        return {key: dict(getattr(holder, key).wordings) for key in keys}

    def card_of(card):
        seen = {"kind": card.kind.value, **texts(card, "name", "phrase", "blurb")}
        seen |= {"floor": card.floor} if card.floor else {}
        seen |= {"colour": card.colour} if card.colour in written else {}
        if picture := card.picture:
            seen["picture"] = [picture.emoji, bool(picture.path), list(picture.focus or ()), picture.zoom]
        return seen

    return {
        **texts(kit, "title", "tagline", "story"),
        "words": {key: dict(text.wordings) for key, text in kit.words},
        "cards": {card.id: card_of(card) for card in kit.cards},
        "deck": " ".join(card.id for card in game.deck),
        "counts": {kind.plural: count for kind, count in game.counts},
        "rules": " ".join([game.rules.name, *game.rules.house]),
        "theme": [kit.theme.name, kit.theme.ornament, kit.theme.fonts.display.name, bool(kit.cover), bool(kit.back)],
        "board": api.board_text(game.board),
        "closed": sorted(game.board.closed),
    }


def kits():
    return {name: saved_kit(name) for name in SAVED}


def commands():
    seen = {name: names(flag for param in each.params for flag in param.opts) for name, each in main.commands.items()}
    return seen | written_by(COMMANDS)


def written_by(lines):
    seen = {}
    for line in lines:
        before = set(Path().rglob("*"))
        status = CliRunner().invoke(main, line.split(), catch_exceptions=False).exit_code
        made = (path.as_posix() for path in set(Path().rglob("*")) - before if path.is_file())
        seen[line] = {"status": status, "files": names(re.sub(r"-[0-9a-f]{8}\.", ".", name) for name in made)}
    return seen


def checks():
    seen = {}
    for name in ("moya", "manor", "junior"):
        line = f"check {name} --players 3 --games 60 --seed 7 --jobs 1 --json --trace games.jsonl"
        verdict = json.loads(CliRunner().invoke(main, line.split(), catch_exceptions=False).stdout)
        games = [json.loads(game) for game in Path("games.jsonl").read_text("utf-8").splitlines()]
        seen[name] = {"json": shape(verdict), "figures": verdict["tables"][0], "trace": shape(games)}
    return seen


def python():
    kit = kitgen.load_kit("folder")
    game, verdict = api.game_of(kit, api.Choice(rules="moya")), kitgen.check(kit, games=10, jobs=1)
    built, brief = kitgen.build(kit, only=["pad"], lang="fr", card_size="mini"), api.brief_for(game, "en")
    notes = kitgen.Notebook(["ann", "bob"], ["rope", "vase"], ["hall", "den", "loft"], hand_sizes=[2, 2])
    notes.has(0, "ann")
    notes.not_solution(["bob", "vase", "den"])
    objects = [kit, kit.cards[0], kit.cards[0].kind, kit.title, kit.theme, kit.rules, game, game.board, verdict]
    objects += [verdict.tables[0], built, brief, api.print_options(), api.read_kit("folder"), api.Choice(), notes]

    def attributes(value):
        fields = [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
        return names(name for name in {*dir(type(value)), *fields} if name[0] != "_" and not hasattr("", name))

    def by_position(function):
        parameters = inspect.signature(function).parameters.values()
        return {str(at): each.name for at, each in enumerate(parameters) if each.kind is each.POSITIONAL_OR_KEYWORD}

    return {
        "kitgen": names(name for name in kitgen.__all__ if getattr(kitgen, name)),
        "api": {name: by_position(each) for name in api.__all__ if inspect.isfunction(each := getattr(api, name))},
        "classes": names(name for name in api.__all__ if inspect.isclass(getattr(api, name))),
        "objects": {type(value).__name__: attributes(value) for value in objects},
        "holders": sorted(map(str, notes.holders("bob"))),
        "images": [list(api.card_image(brief, kit.cards[0], 30).size), api.part_image(brief, "pad", 10).mode],
    }


@contextmanager
def studio(kit="four-lines.yaml"):
    command = [sys.executable, "-u", "-m", "kitgen", "studio", kit, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(word for line in server.stdout for word in line.split() if word.startswith("http")).rstrip(".")
        finally:
            server.kill()


def asked(address, page, body=None):
    sort = "application/json" if isinstance(body, dict) else "application/octet-stream"
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    try:
        answer = build_opener(ProxyHandler({})).open(Request(address + page, data, {"Content-Type": sort}))
    except HTTPError as refusal:
        answer = refusal
    with answer:
        sort = answer.headers.get_content_type()
        return answer.status, json.load(answer) if sort == "application/json" else sort


def routes():
    photo = BytesIO()
    Image.new("RGB", (900, 900), "teal").save(photo, "JPEG")
    with studio() as address:
        ask = partial(asked, address)

        def noted(page, body=None):
            status, answer = ask(page, body)
            if isinstance(answer, dict) and "version" in answer and body:
                kit = kitgen.load_kit("four-lines.yaml")
                return {"status": status, "keys": names(answer), "then": [card.name("en") for card in kit.cards[:3]]}
            if page == "api/setup":  # the page's own labels come and go with it
                answer["words"] = {}
            return {"status": status, "answer": shape(answer) if isinstance(answer, dict) else answer}

        def version():
            return ask("api/kit")[1]["version"]

        seen = {json.dumps(edit): noted("api/edit", edit | {"version": version()}) for edit in EDITS}
        seen["stale"] = noted("api/edit", {"edit": "undo", "version": "old"})
        upload = f"api/photo?name=a.jpg&kind=suspect&index=0&language=en&version={version()}"
        seen["photo"] = noted(upload, photo.getvalue())
        seen |= {f"/{page}": noted(page) for page in PAGES}
        return seen | {"start": noted("api/start", {"how": "copy", "name": "junior"})}


def layouts_and_packed_games():
    api.unpack("sent.kitgen", out="received")
    return {name: saved_kit(name) for name in ("house", "bungalow.yaml", "received/sent")}


def products():
    seen = written_by(PRODUCT_COMMANDS)
    hunt, puzzles = (json.loads(Path(file).read_bytes()) for file in ("hunt/hunt.json", "puzzles/puzzles.json"))
    for station in hunt["stations"]:  # what these hold depends on the task that was drawn
        station["given"] = station["key"] = {}
    for puzzle in puzzles["puzzles"]:
        puzzle["clues"] = [clue | {"claim": None} for clue in puzzle["clues"]]
    built = kitgen.puzzle("house", level="easy", count=1, lang="en", out="by-python")
    printout = api.render_hunt("house", teams=1, age="adult", places=["Hall", "Shed"], guests=["Ann"], lang="en")
    return seen | {
        "hunt.json": shape(hunt),
        "hunt": {"culprit": hunt["solution"][0], "teams": hunt["teams"], "seed": hunt["seed"], "age": hunt["age"]},
        "puzzles.json": {"puzzle": names(puzzles["puzzles"][0]), "clue": names(puzzles["puzzles"][0]["clues"][0])},
        "kitgen.puzzle": names(file.name for file in built.files),
        "api.render_hunt": names(printout.files),
    }


def product_routes():
    with studio("house") as address:

        def ask(page, body=None):
            while True:
                status, answer = asked(address, page, body)
                if not isinstance(answer, dict) or "progress" not in answer:
                    return status, answer

        def noted(page, body=None):
            status, answer = ask(page, body)
            return {"status": status, "answer": names(answer) if isinstance(answer, dict) else answer}

        def downloaded(page):
            return json.load(build_opener(ProxyHandler({})).open(address + page))

        def version():
            return ask("api/kit")[1]["version"]

        seen = {"saved answers": ask("api/kit")[1]["choices"]} | {f"/{page}": noted(page) for page in PRODUCT_PAGES}
        hunt = downloaded("made/hunt/hunt.json?lang=en")
        seen["saved hunt"] = [hunt["age"], hunt["seed"], hunt["teams"], hunt["solution"][0], hunt["cards"]["suspects"]]
        seen["saved puzzles"] = [each["level"] for each in downloaded("made/puzzles/puzzles.json?lang=en")["puzzles"]]
        seen |= {json.dumps(edit): noted("api/edit", edit | {"version": version()}) for edit in PRODUCT_EDITS}
        seen["new puzzles"] = [each["level"] for each in downloaded("made/puzzles/puzzles.json?lang=en")["puzzles"]]
        seen["names"] = noted(f"api/names?name=a.txt&kind=suspect&language=en&version={version()}", b"Eve\nFay\n")
        seen["named"] = names(card.name("en") for card in kitgen.load_kit("house").cards if card.id in ("eve", "fay"))
        return seen | {"game file": noted("api/game-file?name=sent.kitgen", Path("sent.kitgen").read_bytes())}


OBSERVERS = {
    each.__name__: each
    for each in (kits, commands, checks, python, routes, layouts_and_packed_games, products, product_routes)
}


def observe(name):
    """What one observer sees, in a copy of the saved kits."""
    with tempfile.TemporaryDirectory() as folder, chdir(shutil.copytree(KITS, Path(folder, "kits"))):
        return json.loads(json.dumps(OBSERVERS[name]()))


if __name__ == "__main__":
    os.environ["LANG"] = "C.UTF-8"
    lines = {
        name: ",\n".join(f"{json.dumps(key)}: {json.dumps(seen)}" for key, seen in observe(name).items())
        for name in OBSERVERS
    }
    print("{" + ",\n".join(f'"{name}": {{\n{seen}\n}}' for name, seen in lines.items()) + "}")
