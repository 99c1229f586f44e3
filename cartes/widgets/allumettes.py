"""Le plateau du jeu de Nim, commun au jeu et à la machine qui apprend."""

from collections.abc import Callable, Collection

from cartes.affichage.francais import accorder
from cartes.affichage.html import Html, balise
from cartes.affichage.schemas import ALLUMETTE
from cartes.nim.phrases import phrase_du_reste
from cartes.nim.rencontre import Rencontre
from cartes.widgets.ecran import Action, bloc, bouton


def plateau(
    rencontre: Rencontre,
    enlever: Callable[[int], Action],
    perdantes: Collection[int] = (),
    hauteur: int = 90,
) -> Html:
    """Cliquer sur une allumette l'enlève, avec toutes celles qui sont à sa droite."""
    total, partie = rencontre.positions[0].allumettes, rencontre.partie
    avant, a_vous = rencontre.positions[-2:][0].allumettes, rencontre.attend_une_personne
    dessin = balise("svg", ALLUMETTE, viewBox="0 0 20 90", height=hauteur if total <= 50 else 48)

    def allumette(n: int) -> Html:
        coup, classes = partie.allumettes - n + 1, []
        if coup <= 0:
            classes.append("recente" if n <= avant else "prise")
        elif a_vous and coup in partie.coups_possibles():
            classes.append("libre")
        if n in perdantes:
            classes.append("perdante")
        return balise(
            "button",
            dessin,
            balise("span", n),
            classe=" ".join(classes),
            **(enlever(coup) if a_vous and coup > 0 else {}),
            tabindex=-1,  # au clavier, on emploie les boutons « Enlever »
            aria_label=f"Allumette {n}",
        )

    return bloc(
        "tapis allumettes",
        bloc("compteur", f"{phrase_du_reste(partie)}."),
        map(allumette, range(1, total + 1)),
        role="group",
        aria_label=accorder(partie.allumettes, "allumette"),
        style=f"--pas:min(36px,{100 / min(total, 25):.2f}% - .1px)",
    )


def boutons_d_enlevement(rencontre: Rencontre, enlever: Callable[[int], Action]) -> Html:
    """Un bouton, et une touche, par coup de 1 à 9."""
    partie, a_vous = rencontre.partie, rencontre.attend_une_personne
    return Html(
        bouton(
            f"Enlever {coup}" if partie.maximum <= 3 or coup == 1 else str(coup),
            enlever(coup),
            touche=str(coup),
            actif=a_vous and coup in partie.coups_possibles(),
            fort=True,
        )
        for coup in range(1, min(partie.maximum, 9) + 1)
    )
