"""What a first visit to each part of the site weighs, and how long it takes beside bare Pyodide."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from cartes.commandes import main as cartes
from outils.benchmarks import row
from tests.enseignant.site.visite import SLOW, chromium, hosted, megabytes, visitor

BARE_PAGE = """<script>new Worker("bare.js", {type: "module"}).onmessage =
() => document.body.append(document.createElement("output"))</script><body>"""
BARE_WORKER = """import {loadPyodide} from "./python/%spyodide.js";
const plain = fetch;
self.fetch = async (url, options) => !String(url).endsWith(".wasm") ? plain(url, options) :
  new Response((await plain(url)).body, {headers: {"content-type": "application/wasm"}});
postMessage((await loadPyodide({lockFileContents: %s})).runPython("1"));"""
FOUND = "(selector) => document.querySelector(selector)"
LIVE = ".cartes:not([inert])"
PAGES = {
    "bare.html": "output",
    "index.html": ".qr svg",
    "table/": LIVE,
    "nim/": LIVE,
    "entrainement/?theme=remise": f"{LIVE} .enonce",
    "laboratoire/": LIVE,
    "lecons/conditionnelles/": LIVE,
    "fiches/belote/": "body[data-python=pret]",
}


def main():
    with TemporaryDirectory() as name:
        assert cartes(["site", name]) == 0
        engine = json.loads(Path(name, "python/moteur.json").read_text())
        worker = BARE_WORKER % (engine["dossier"], json.dumps(engine["inventaire"]))
        Path(name, "bare.js").write_text(worker)
        Path(name, "bare.html").write_text(BARE_PAGE)
        times, sizes = {address: [] for address in PAGES}, {}
        with hosted(name) as server, chromium() as browser:
            for address, ready in [*PAGES.items()] * 4:
                with visitor(browser, server) as page:
                    server.sent.clear()
                    start = perf_counter()
                    page.goto(server.url + address, wait_until="commit")
                    page.wait_for_function(FOUND, arg=ready, polling=20, timeout=SLOW)
                    times[address].append(perf_counter() - start)
                sizes[address] = megabytes(server)
    for address, seen in times.items():
        ratio = min(seen) / min(times["bare.html"])
        row(address, f"{sizes[address]:.2f} MB", f"{min(seen):.1f} s", f"{ratio:.2f}")
