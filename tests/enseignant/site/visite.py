"""A plain static host, and a browser that can reach no other. The benchmark uses them too."""

import gzip
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.navigateur.labo import find_browser

PREFIX = "/lycée Curie/maths/"
SLOW = 120_000


@cache
def compressed_size(path):
    return len(gzip.compress(path.read_bytes(), 6))


class Host(SimpleHTTPRequestHandler):
    """Serves under a sub-path, and knows neither .mjs nor .wasm, like an old web server."""

    extensions_map = dict.fromkeys([".mjs", ".wasm"], "application/octet-stream")

    def translate_path(self, path):
        local = super().translate_path(path).replace("\\", "/")
        name = local.removeprefix(Path(self.directory).as_posix() + PREFIX)
        if name == local or any(word in name for word in self.server.broken):
            return ""
        return f"{self.directory}/{name}"

    def copyfile(self, source, output):
        self.server.sent.append(Path(source.name))
        super().copyfile(source, output)

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    """Yields the server. `sent` lists the files it gave; `broken` names some that it refuses."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=str(folder))) as server:
        server.origin = f"http://127.0.0.1:{server.server_port}"
        server.url, server.sent, server.broken = server.origin + PREFIX, [], []
        server.handle_error = lambda *_: None  # a page that closes in mid-download
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def megabytes(server):
    """What the host has sent, had it compressed each file."""
    return sum(map(compressed_size, server.sent)) / 1e6


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        blocked = (
            "--host-resolver-rules=MAP lycee.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        )
        browser = playwright.chromium.launch(executable_path=find_browser(), args=[blocked])
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def visitor(browser, server, width=1024, height=768, **options):
    """A page in a new profile. Any request to another host fails the test."""
    size = {"width": width, "height": height}
    context, requests = browser.new_context(viewport=size, **options), []
    context.on("request", lambda request: requests.append(request.url))
    try:
        yield context.new_page()
    finally:
        context.close()
    here = (server.origin, "blob:", "data:", "attachment:")
    assert [url for url in requests if not url.startswith(here)] == []


def live_screen(page, within=""):
    screen = page.locator(f"{within} .cartes:not([inert])").first
    screen.wait_for(timeout=SLOW)
    return screen


class Sheet:
    """A worksheet, driven with the keyboard."""

    def __init__(self, page, address=None):
        self.page = page
        if address:
            page.goto(address)
        self.ready()

    def ready(self):
        self.page.wait_for_selector("body[data-python=pret]", state="attached", timeout=SLOW)

    def reload(self):
        self.page.wait_for_function("!jupyterapp.shell.currentWidget.model.dirty")
        self.page.reload()
        self.ready()

    def cell(self, containing):
        index = self.page.evaluate(
            """(text) => [...jupyterapp.shell.currentWidget.model.cells].findIndex(
                (cell) => cell.type == "code" && cell.sharedModel.source.includes(text))""",
            containing,
        )
        assert index >= 0, containing
        return self.page.locator(".jp-Cell").nth(index)

    def type(self, containing, source=None):
        cell = self.cell(containing)
        cell.locator(".cm-content").click()
        if source:
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(source)
        return cell

    def run(self, containing, source=None, wait=True):
        """Returns the cell's output."""
        cell = self.type(containing, source)
        prompt = cell.locator(".jp-InputPrompt")
        before = prompt.inner_text()
        self.page.keyboard.press("ControlOrMeta+Enter")
        if wait:
            cell.page.wait_for_timeout(100)
            expect(prompt).not_to_have_text(before if before == "[ ]:" else "[*]:", timeout=SLOW)
            expect(prompt).not_to_have_text("[*]:", timeout=SLOW)
        return cell.locator(".jp-OutputArea")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
