"""From a gesture to the next painted frame, in a real JupyterLab."""

from statistics import median
from tempfile import TemporaryDirectory

from outils.benchmarks import row
from tests.navigateur.labo import choose, click, fill, open_lab

TIMED = """(target, value) => new Promise((resolve) => {
    const screen = target.closest(".jp-OutputArea"), start = performance.now();
    const stop = () => resolve(performance.now() - start);
    const painted = () => requestAnimationFrame(() => setTimeout(stop));
    new MutationObserver((_, observer) => { observer.disconnect(); painted(); })
        .observe(screen, { subtree: true, attributeFilter: ["data-gestes", "title"] });
    if (value === null) return target.click();
    target.value = value;
    target.dispatchEvent(new Event("change", { bubbles: true }));
})"""
BARE = """from ipywidgets import Button
button = Button(description="x", tooltip="0")
button.on_click(lambda _: setattr(button, "tooltip", str(int(button.tooltip) + 1)))
button"""


def measure(name, gestures):
    times = []
    for target, value in gestures:
        target.page.wait_for_timeout(150)
        times.append(target.evaluate(TIMED, value))
    row(name, f"{median(times):.0f} ms", f"{max(times):.0f} ms")


def main():
    row("Gesture", "Median", "Worst")
    with TemporaryDirectory() as folder, open_lab(folder) as lab:

        def buttons(*names):
            return [(screen.get_by_role("button", name=name, exact=True), None) for name in names]

        lab.open("notebooks/table_de_tirage.ipynb")
        bare = lab.run_cell("table_de_tirage", BARE).get_by_role("button")
        measure("a bare ipywidgets button", [(bare, None)] * 20)
        screen = lab.screen("notebooks/table_de_tirage.ipynb")
        fill(screen, "Cartes par joueur", 13)
        measure("table: draw a card", buttons("Tirer une carte") * 20)
        measure("table: deal 4 × 13", buttons("Distribuer") * 20)
        screen = lab.screen("notebooks/jeu_de_nim.ipynb")
        choose(screen, "mode", "humain")
        measure("Nim: take a match", buttons("Enlever 1") * 19)
        measure("Nim: light up matches", buttons("Allumette 2", "Allumette 1") * 10)
        lab.screen("notebooks/remise.ipynb")
        lab.panel.locator(".widget-slider").wait_for()
        screen = lab.panel.locator(".cartes:has(.releve)")
        measure("replacement: enter a group's result", buttons("2 victoires sans remise") * 20)
        screen = lab.panel.locator(".cartes:has(.paliers)").first
        measure("replacement: one trial, card by card", buttons("+ 1") * 20)
        measure("replacement: 100,000 trials", buttons("100 000") * 10)
        screen = lab.panel.locator(".cartes:has(.calculs)")
        first = screen.get_by_role("button", name="Calculer").first
        measure("replacement: fill in a row", [(first, None)] * 6)
        screen = lab.screen("notebooks/entrainement.ipynb")

        def wrong_answers():
            for theme in screen.locator(".theme").all() * 4:
                theme.click()
                screen.locator("input").first.fill("1/999")
                yield from buttons("Vérifier")
                screen.locator("[data-pause]").wait_for(state="detached")
                click(screen, "← Thèmes")

        def new_problems():
            for theme in screen.locator(".theme").all() * 4:
                yield theme, None
                click(screen, "← Thèmes")

        screen.wait_for()
        measure("practice: a new problem", new_problems())
        measure("practice: the verdict on a wrong answer", wrong_answers())
        screen = lab.screen("notebooks/laboratoire.ipynb")
        menu = screen.locator("[name=nombre]")
        measure("lab: change the number of cards", [(menu, str(n)) for n in range(1, 14)])
        choose(screen, "nombre", "2")
        measure("lab: one trial, card by card", buttons("+ 1") * 20)
        measure("lab: a million trials of 2 cards", buttons("1 000 000") * 5)
        for field, value in {
            "jeu": "32",
            "nombre": "8",
            "sorte_a": "points cœur",
            "forme_b": ">=",
            "sorte_b": "carte rouge",
        }.items():
            choose(screen, field, value)
        menu = screen.locator("[name=seuil_a]")
        measure("lab: belote points, with a condition", [(menu, str(n)) for n in range(40, 60)])
        measure("lab: a million trials of belote points", buttons("1 000 000") * 5)
