"""Le taux de victoire de la machine qui apprend, au fil de son entraînement."""

from collections.abc import Sequence

from cartes.affichage.francais import accorder, milliers, pourcent
from cartes.affichage.html import Html
from cartes.affichage.svg import VERT
from cartes.widgets.dessins.courbe import Repere, avec_des_axes, ligne_brisee
from cartes.widgets.elements import bloc

RECENTES = 100  # le taux ne porte que sur les dernières parties
POINTS_DE_LA_COURBE = 100


def taux_de_victoire(victoires: Sequence[bool], fin: int) -> float:
    """Celui de la machine, quand elle avait joué `fin` parties."""
    recentes = victoires[max(0, fin - RECENTES) : fin]
    return sum(recentes) / len(recentes)


def dessiner_les_progres(victoires: Sequence[bool]) -> Html:
    total = len(victoires)
    points = []
    abscisses = {0.0: "0"}
    resume = Html("Aucune partie pour l'instant.")
    if total:
        fins = {max(1, total * k // POINTS_DE_LA_COURBE) for k in range(POINTS_DE_LA_COURBE + 1)}
        points = [(fin, taux_de_victoire(victoires, fin)) for fin in sorted(fins)]
        abscisses[total] = milliers(total)
        base = accorder(total, "partie")
        if total > RECENTES:
            base = f"les {RECENTES} dernières"
        resume = bloc("vedette", pourcent(taux_de_victoire(victoires, total), 0))
        resume += bloc("discret", f"de victoires sur {base}")
    repere = Repere(0, max(total, 1), 0, 1)
    courbe = avec_des_axes(
        repere,
        ligne_brisee(repere, points),
        "Taux de victoire",
        abscisses,
        ordonnees={0: "0 %", 1: "100 %"},
    )
    return bloc("progres", bloc(None, resume, role="status"), courbe, style=f"--teinte:{VERT}")
