"""Change les figures d'une fiche en pièces jointes : ouvert, leur texte tient en une ligne.

JupyterLab refuse une pièce jointe en SVG : on les photographie donc dans Chromium.
"""

import re
from base64 import b64encode
from hashlib import sha256
from html import unescape
from io import BytesIO

from cartes.affichage.html import balise

FINESSE, TEINTES = 2, 128  # les pixels par point, et le nombre de couleurs gardées
PAGE = '<div id="figure" style="display:inline-block;font:15px Arial;{fond}">{html}</div>'


def texte_hors_des_images(html):
    return unescape(re.sub(r"<[^>]*>", "", html)).strip()


def photographier(html):
    """Une image PNG, et sa largeur à l'écran."""
    from PIL import Image

    from tests.enseignant.site.visite import chromium

    fond = "background:#fff;padding:6px 12px;border-radius:8px"
    with chromium() as navigateur:
        page = navigateur.new_page(device_scale_factor=FINESSE)
        page.set_content(PAGE.format(fond=fond if texte_hors_des_images(html) else "", html=html))
        photo = Image.open(BytesIO(page.locator("#figure").screenshot(omit_background=True)))
    fichier = BytesIO()
    photo.quantize(TEINTES, Image.Quantize.FASTOCTREE).save(fichier, "png", optimize=True)
    return fichier.getvalue(), photo.width // FINESSE


def nom_de_la_figure(html):
    """Il change avec elle : un test voit ainsi qu'une fiche est à refaire."""
    return f"figure-{sha256(html.encode()).hexdigest()[:8]}.png"


def est_une_figure(cellule):
    return cellule.cell_type == "markdown" and "data:image/" in cellule.source


def joindre_les_figures(fiche):
    for cellule in filter(est_une_figure, fiche.cells):
        html, nom = cellule.source, nom_de_la_figure(cellule.source)
        png, largeur = photographier(html)
        textes = [*map(unescape, re.findall(r'(?s)alt="(.*?)"', html)), texte_hors_des_images(html)]
        description = " ".join(", ".join(filter(None, textes)).split())
        image = balise("img", src=f"attachment:{nom}", width=largeur, alt=description)
        cellule.source, cellule.metadata = str(image), {"editable": False}
        cellule.attachments = {nom: {"image/png": b64encode(png).decode()}}
