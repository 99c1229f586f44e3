"""Tout un paquet en petit, rangé par couleur."""

from collections.abc import Callable, Iterable
from functools import cache

from cartes.affichage.faces import SYMBOLES, initiale
from cartes.affichage.html import Contenu, Html, balise
from cartes.affichage.svg import adresse
from cartes.carte import Carte, face
from cartes.widgets.elements import bloc


@cache
def style_de_la_couleur(couleur: str) -> str:
    teinte, forme = SYMBOLES[couleur]
    enseigne = balise("g", Html.brut(forme), fill=teinte, transform="translate(11 11)")
    return f"--encre-de-carte:{teinte};--enseigne:url({adresse(enseigne, 22, 22)})"


def miniature(carte: Carte, classe: str, legende: Contenu = None) -> Html:
    """Une carte `absente`, `eteinte` ou `allumee`. Sa légende, même vide, prend une ligne."""
    dessous = None if legende is None else balise("span", legende)
    dessin = balise("b", initiale(face(carte)))
    return bloc(f"miniature {classe}", dessin, dessous, title=str(carte))


def miniatures(cartes: Iterable[Carte], dessiner: Callable[[Carte], Html], resume: str) -> Html:
    """`resume` décrit le tout à qui ne le voit pas."""
    couleurs: dict[str, list[Html]] = {}
    for carte in cartes:
        couleurs.setdefault(carte.couleur_carte(), []).append(dessiner(carte))
    rangees = (
        bloc(None, dessins, style=style_de_la_couleur(couleur))
        for couleur, dessins in couleurs.items()
    )
    return bloc("miniatures", rangees, role="img", aria_label=resume)
