"""Un calcul rédigé : des phrases, des lignes d'égalités, et le nombre auquel elles mènent."""

from collections.abc import Sequence
from fractions import Fraction

from cartes.affichage.formules import Formule, aligner
from cartes.affichage.page import Affichage

Bloc = str | Formule  # une phrase, un tableau ou un dessin ; ou bien une ligne d'égalités


def en_affichage(bloc: Bloc) -> Affichage:
    if isinstance(bloc, Formule):
        return aligner([bloc])
    if isinstance(bloc, Affichage):
        return bloc
    return Affichage(bloc)


def composer(blocs: Sequence[Bloc]) -> Affichage:
    """L'un sous l'autre. Un texte vide ne prend pas de place."""
    affichages = [en_affichage(bloc) for bloc in blocs if bloc]
    return Affichage("\n".join(affichages), [affichage.html for affichage in affichages])


class Calcul(Affichage):
    """Il se montre comme au tableau, et sa `valeur` est exacte."""

    valeur: Fraction | int
    blocs: Sequence[Bloc]
    lignes: list[Formule]
    origine: object = None  # la question à laquelle il répond


def rediger(valeur: Fraction | int, blocs: Sequence[Bloc], origine: object = None) -> Calcul:
    """Le calcul que font ces blocs. Sa dernière ligne mène à cette valeur."""
    ensemble = composer(blocs)
    calcul = Calcul(ensemble, ensemble.html)
    calcul.valeur = valeur
    calcul.origine = origine
    calcul.blocs = blocs
    calcul.lignes = [bloc for bloc in blocs if isinstance(bloc, Formule)]
    return calcul
