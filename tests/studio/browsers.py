"""A studio in a tab of Chromium."""

import base64
import threading

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from werkzeug.serving import WSGIRequestHandler, make_server

from kitgen import api
from kitgen.studio.open_kit import OpenKit
from kitgen.studio.routes import Studio

PATIENCE_MS = 60_000
DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))], name));
  }
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
MIDDLE_OF = """(map, [row, column]) => {
  const { x, y } = new DOMPoint(column + 0.5, row + 0.5).matrixTransform(map.getScreenCTM());
  return [x, y];
}"""
WITHIN_PLAN = f"""(map, square) => {{
  const [[x, y], {{ left, top }}] = [({MIDDLE_OF})(map, square), map.getBoundingClientRect()];
  return {{ x: x - left, y: y - top }};
}}"""
# The page draws a task after each change.
SETTLED = """async () => {
  await new Promise((resolve) => setTimeout(resolve));
  return document.querySelector(".status")?.dataset.state === "saved";
}"""


class Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class Visit:
    """A page on a kit, with a server in this process that can be stopped and started again."""

    def __init__(self, page, file):
        self.page, self.file, self.server, self.port = page, file, None, 0
        self.name, self.news = page.locator(".inspector [name=name]").first, page.locator(".news")
        self.status, self.plan = page.locator(".status"), page.locator(".editor[aria-busy=false] .map")

    @property
    def kit(self):
        return api.load_kit(self.file)

    def start(self, port=0):
        studio = Studio(OpenKit(self.file.parent.parent, self.file))
        self.server = make_server("127.0.0.1", port, studio, threaded=True, request_handler=Quiet)
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    def open(self, step="cards"):
        self.page.goto(f"http://127.0.0.1:{self.port}/#{step}")
        self.saved()

    def move_to_another_port(self, step="cards"):
        old = self.server
        self.start()
        self.open(step)
        old.shutdown()
        old.server_close()

    def saved(self):
        """Wait until the page says "Saved"."""
        while True:
            expect(self.status).to_have_attribute("data-state", "saved")
            if self.page.evaluate(SETTLED):
                return

    def go(self, step):
        self.page.click(f"nav a[href='#{step}']")
        expect(self.page.locator("body")).to_have_attribute("data-screen", step)

    def pick(self, name):
        face = self.page.get_by_role("button", name=name, exact=True)
        face.click()
        expect(face).to_have_attribute("aria-pressed", "true")

    def rewrite(self, old, new):
        """Change the kit's file, as an editor does."""
        text = self.file.read_text(encoding="utf-8")
        assert old in text
        self.file.write_text(text.replace(old, new), encoding="utf-8")

    def paint(self, tool, square):
        self.page.get_by_role("radio", name=tool, exact=True).check()
        click_square(self.plan, square)


def click_square(plan, square):
    """Unlike a bare click of the mouse, this scrolls the square clear of the news, and fails if it stays covered."""
    plan.click(position=plan.evaluate(WITHIN_PLAN, square))


def drop(target, files):
    target.evaluate(DROP, [[name, base64.b64encode(data).decode()] for name, data in files.items()])


def drop_from_disk(page, path):
    """Drop a real file or folder in the middle of the window, as the system does."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    middle = {"x": page.viewport_size["width"] / 2, "y": page.viewport_size["height"] / 2}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "data": data, **middle})


def audit(page):
    found = Axe().run(page).response["violations"]
    assert not [(each["id"], each["nodes"][0]["html"]) for each in found]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
