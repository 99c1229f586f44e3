"""Refait l'image du README : python -m outils.capture"""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from cartes import solution
from tests.navigateur.labo import choose, click, fill, open_lab, press

LARGEUR, MARGE = 1600, 16


def photo(element):
    element.page.wait_for_timeout(1000)
    return Image.open(BytesIO(element.screenshot()))


def belote(labo):
    labo.open("exercises/belote.ipynb")
    main = photo(labo.panel.get_by_alt_text("54 points"))
    labo.run_cell("VALEURS_ATOUT = {", solution("VALEURS_ATOUT"))
    faux = solution("calculer_points").replace("couleur_carte()", "couleur")
    sortie = labo.run_cell(
        "def calculer", f'{faux}\n\nverifier("calculer_points", calculer_points)'
    )
    return main, photo(sortie.locator(".jp-OutputArea-output"))


def remise(labo):
    ecran = labo.project("notebooks/remise.ipynb#4").locator(".cartes")
    click(ecran, "1 000")
    click(ecran, "Dévoiler la réponse")
    return photo(ecran)


def nim(labo):
    ecran = labo.project("notebooks/jeu_de_nim.ipynb").locator(".cartes")
    choose(ecran, "mode", "humain")
    fill(ecran, "Nom du joueur 1", "Alice")
    fill(ecran, "Nom du joueur 2", "Bob")
    for coup in "321":
        press(ecran, coup)
    click(ecran, "Allumette 14")
    return photo(ecran)


def assembler(*rangs):
    """Deux images par rang, à la même largeur."""
    demi = (LARGEUR - 3 * MARGE) // 2
    planche, haut = Image.new("RGB", (LARGEUR, LARGEUR), "white"), MARGE
    for rang in rangs:
        images = [image.resize((demi, image.height * demi // image.width)) for image in rang]
        for colonne, image in enumerate(images):
            planche.paste(image, (MARGE + colonne * (demi + MARGE), haut))
        haut += max(image.height for image in images) + MARGE
    return planche.crop((0, 0, LARGEUR, haut))


with TemporaryDirectory() as dossier, open_lab(dossier, 1280, 768) as labo:
    planche = assembler(belote(labo), (remise(labo), nim(labo)))
    planche.save(Path(__file__).parent.parent / "docs" / "apercu.png", optimize=True)
