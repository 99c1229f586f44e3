"""Ce que l'écran de Nim dit d'une partie : sa règle, à qui le tour, le dernier coup, le score."""

from collections import Counter

from cartes.affichage.html import Contenu, Html, Morceaux, balise, prose
from cartes.nim import phrases
from cartes.nim.marienbad import Position
from cartes.nim.phrases import phrase_de_la_regle
from cartes.nim.rencontre import Rencontre
from cartes.widgets.elements import bloc
from cartes.widgets.nim.allumettes import SIGNES, siege
from cartes.widgets.nim.joueurs import abreger


def dire_la_regle(partie: Position) -> Html:
    return prose(phrase_de_la_regle(partie))


def bandeau_du_tour(partie: Position, gagnants: tuple[str, ...]) -> Html:
    """Il est aux couleurs de qui doit jouer, ou de qui a gagné."""
    if gagnants:
        numero = partie.joueurs.index(gagnants[0])
        annonce = phrases.phrase_de_victoire(partie, gagnants)
    else:
        numero = siege(partie)
        annonce = f"{SIGNES[numero]} {phrases.phrase_du_tour(partie)}"
    unite = " allumettes" if partie.allumettes > 1 else " allumette"
    return bloc(
        f"tour joueur{numero}",
        bloc("annonce", prose(annonce)),
        bloc(None, "Il reste ", balise("b", partie.allumettes), unite),
        role="status",
    )


def dire_le_dernier_coup(rencontre: Rencontre) -> Morceaux:
    partie = rencontre.partie
    if rencontre.coups() and partie.allumettes:
        avant = rencontre.positions[-2]
        yield phrases.phrase_du_coup(avant.joueur, avant, partie)
    if partie.terminee:
        yield [" ", balise("b", phrases.phrase_de_la_derniere(partie))]


def ligne_du_score(rencontre: Rencontre, victoires_passees: Counter[str]) -> Html:
    """Ceux qui jouent, puis ceux qui ont gagné avant eux."""
    victoires = victoires_passees + Counter(rencontre.gagnants)
    points: list[Contenu] = []
    for nom in dict.fromkeys([*rencontre.sieges, *victoires]):
        points += [" · ", balise("span", f"{abreger(nom)} : {victoires[nom]}")]
    return bloc("score", balise("b", "Score "), points[1:], data_defile="")
