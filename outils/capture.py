"""Refait la capture d'écran du README : python -m outils.capture"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.navigateur.labo import click, open_lab

with TemporaryDirectory() as dossier, open_lab(dossier) as labo:
    ecran = labo.project("notebooks/remise.ipynb").locator(".cartes:has(.scene)")
    while not ecran.count():
        labo.page.keyboard.press("PageDown")
        labo.page.wait_for_timeout(500)
    for bouton in ("+ 10 000", "Dévoiler la réponse", "+ 1"):
        click(ecran, bouton)
    labo.page.wait_for_timeout(3500)
    labo.page.screenshot(path=Path(__file__).parent.parent / "docs" / "projection.png")
