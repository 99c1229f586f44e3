"""A real JupyterLab, started by `cartes ouvrir`, in a headless browser.

The benchmark and the README's screenshot use it too.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)
BROWSERS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
]
PANEL = ".jp-NotebookPanel:not(.lm-mod-hidden)"


def find_browser():
    return next(filter(None, map(shutil.which, BROWSERS)), None)


@contextmanager
def running_lab(folder, python=sys.executable):
    """Yields the server's own description: url, token, and so on."""
    config, runtime = Path(folder, ".jupyter-cartes"), Path(folder, ".runtime")
    config.mkdir(parents=True, exist_ok=True)
    options = {"LabApp": {"expose_app_in_browser": True, "open_browser": False}}
    (config / "jupyter_server_config.json").write_text(json.dumps(options))
    with open(config / "log", "w") as log:
        process = subprocess.Popen(
            [python, "-m", "cartes", "ouvrir", folder],
            env=os.environ | {"JUPYTER_RUNTIME_DIR": str(runtime)},
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        deadline = time.monotonic() + 90
        while not list(runtime.glob("jpserver-*-open.html")):
            assert process.poll() is None and time.monotonic() < deadline, (
                config / "log"
            ).read_text()
            time.sleep(0.1)
        time.sleep(0.5)
        yield json.loads(next(runtime.glob("jpserver-*.json")).read_text())
    finally:
        if os.name == "nt":
            subprocess.call(["taskkill", "/T", "/F", "/PID", str(process.pid)])
        else:
            process.send_signal(signal.SIGTERM)
        process.wait(30)


@contextmanager
def open_lab(folder, width=1024, height=768, python=sys.executable):
    with running_lab(folder, python) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        try:
            yield Lab(browser.new_page(viewport={"width": width, "height": height}), server)
        finally:
            browser.close()


class Lab:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.requests, self.errors = [], []
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(f"{server['url']}?token={server['token']}", timeout=90_000)
        page.wait_for_selector(f"{PANEL} h1", timeout=90_000)
        page.evaluate("async () => { await jupyterapp.restored }")
        self.panel = page.locator(PANEL)

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments]
        )

    def open(self, path):
        """Closes the current notebook without saving, and opens this one with a new kernel."""
        self.page.evaluate(
            """async (path) => {
                for (const old of [...jupyterapp.shell.widgets("main")].filter((w) => w.context)) {
                    await old.context.sessionContext.ready;
                    await old.context.sessionContext.shutdown();
                    old.dispose();
                }
                const panel = await jupyterapp.commands.execute("docmanager:open", { path });
                await panel.context.ready;
                await panel.sessionContext.ready;
                await panel.sessionContext.session.kernel.info;
                jupyterapp.shell.activateById(panel.id);
                window.notebook = panel.content;
            }""",
            path,
        )
        self.page.wait_for_function("jupyterapp.shell.currentWidget?.content === notebook")

    def run_all(self):
        self.command("notebook:run-all-cells")

    def run_cell(self, containing, source=None):
        """Runs the first code cell that holds this text, after retyping it if `source` is given."""
        index = self.page.evaluate(
            """([text, source]) => {
                const cells = notebook.widgets.map((cell) => cell.model.sharedModel);
                const i = cells.findIndex((c) => c.cell_type == "code" && c.source.includes(text));
                if (source) cells[i].source = source;
                notebook.deselectAll();
                return (notebook.activeCellIndex = i);
            }""",
            [containing, source],
        )
        self.command("notebook:run-cell")
        return self.panel.locator(".jp-Cell").nth(index).locator(".jp-OutputArea")

    def screen(self, path):
        """Opens a notebook, runs it, and returns its first screen that is not a vote."""
        self.open(path)
        self.run_all()
        screen = self.panel.locator(".cartes:not(:has(.urne))").first
        screen.scroll_into_view_if_needed()
        return screen

    def project(self, path, whole=True):
        """Leaves JupyterLab for the projected page, and waits until it runs."""
        self.page.goto("about:blank")  # or a change of step alone would not reload
        self.page.goto(f"{self.server['url']}voila/render/{path}", wait_until="commit")
        return projected(self.page, whole)

    def theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_selector(
            f"body[data-jp-theme-name='JupyterLab {name}']", state="attached"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")


@contextmanager
def answered(screen):
    """Waits, on leaving the block, until the kernel has redrawn the widget."""
    inner = screen.locator(".ecran")
    before = inner.get_attribute("data-gestes")
    yield
    expect(inner).not_to_have_attribute("data-gestes", before)


def click(screen, name):
    with answered(screen):
        screen.get_by_role("button", name=name, exact=True).click()


def choose(screen, field, value):
    with answered(screen):
        screen.locator(f"[name={field}]").select_option(value)


def fill(screen, label, text):
    with answered(screen):
        screen.get_by_label(label, exact=True).fill(str(text))
        screen.page.keyboard.press("Tab")


def press(screen, key):
    with answered(screen):
        screen.page.keyboard.press(key)


def projected(page, whole=True):
    """Waits for all its steps, or just the first, and returns whichever is showing."""
    page.wait_for_selector(
        "html.complete" if whole else "html.prete", state="attached", timeout=120_000
    )
    return page.locator(".etape.courante")


def legibility_faults(page):
    """What the back row could not read: small text, or anything cut, overlapping or out of view."""
    return page.evaluate(Path(__file__).with_name("legibility.js").read_text(encoding="utf-8"))
