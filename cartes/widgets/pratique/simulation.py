"""Le nombre de l'élève, à côté de ce que donne l'expérience quand on la répète."""

from fractions import Fraction
from math import log10

from cartes.affichage.francais import milliers
from cartes.affichage.html import Html, Morceaux, balise, prose
from cartes.probabilites.origine import Nature
from cartes.problemes.estimation import Estimation
from cartes.problemes.resolution import Reponse
from cartes.verification.nombres import en_chiffres
from cartes.widgets.dessins.courbe import Repere, avec_des_axes, graduer, ligne_brisee
from cartes.widgets.elements import bloc

OBSERVE = {
    Nature.PROBABILITE: "Fréquence observée",
    Nature.COMPTE: "Fréquence × nombre d'issues",
    Nature.ESPERANCE: "Moyenne observée",
    Nature.VARIANCE: "Variance observée",
}
REFUTE = "Le hasard n'explique pas un tel écart : votre nombre est {sens}."
INDECISE = (
    "Le hasard pourrait expliquer un tel écart : il faudrait plus d'essais pour distinguer "
    "votre nombre du bon. Cette simulation ne tranche donc pas ; le calcul, si."
)


def arrondi(nombre: float) -> str:
    """Trois chiffres significatifs, mais tous ceux de sa partie entière."""
    exact = Fraction(nombre)
    return en_chiffres(round(exact, 0) if abs(exact) >= 100 else exact, 3)


def tracer(estimation: Estimation, nombre: float) -> Html:
    """D'une graduation à la suivante, il y a dix fois plus d'essais."""
    points = [(log10(essais), valeur) for essais, valeur in estimation.points.items()]
    # Les premiers essais peuvent sortir du cadre : on voit mieux la suite.
    valeurs = [nombre, *(valeur for _, valeur in points[len(points) // 3 :])]
    bord = max(max(valeurs) - min(valeurs), estimation.marge) / 4
    repere = Repere(1, points[-1][0], min(valeurs) - bord, max(valeurs) + bord)
    droite = balise("path", d=repere.horizontale(nombre), classe="propose")
    essais: dict[float, str] = {k: milliers(10**k) for k in range(1, int(repere.droite) + 1)}
    return avec_des_axes(
        repere,
        [droite, ligne_brisee(repere, points)],
        f"{OBSERVE[estimation.nature]} au fil des essais, et votre nombre",
        abscisses={**essais, 1: "10 essais"},
        ordonnees={v: en_chiffres(Fraction(v)) for v in graduer(repere.bas, repere.haut)},
    )


def montrer_la_simulation(estimation: Estimation, erreur: Reponse) -> Morceaux:
    simulation = estimation.simulation
    annonce = f"L'ordinateur a répété l'expérience {milliers(simulation.essais)} fois."
    if simulation.retenus < simulation.essais:
        annonce += f" Il garde les {milliers(simulation.retenus)} où la condition est réalisée."
    if estimation.nature is Nature.COMPTE:
        annonce += f" Elle a {milliers(estimation.issues)} issues équiprobables."
    yield bloc(
        "titre", prose(f"Simulation : {erreur.case.titre}" if erreur.case.lettre else "Simulation")
    )
    yield bloc(None, prose(annonce))
    yield tracer(estimation, float(erreur.nombre))
    yield bloc("observe", prose(f"{OBSERVE[estimation.nature]} : {arrondi(estimation.valeur)}"))
    yield bloc("propose", prose(f"Votre nombre : {en_chiffres(erreur.nombre)}"))
    if estimation.refute(erreur.nombre, erreur.case.valeur):
        sens = "trop grand" if erreur.nombre > estimation.valeur else "trop petit"
        yield bloc(None, prose(REFUTE.format(sens=sens)))
    else:
        yield bloc(None, prose(INDECISE))
