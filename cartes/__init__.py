"""Cartes, probabilités et jeu de Nim pour le lycée.

Pour lire le code, commencez par carte.py, melange.py, paquet.py et belote.py.
"""

# Rien n'est importé d'avance, pas même le module typing : « python -m cartes » passe par ici
# avant d'avoir pu écarter le random.py qu'un élève aurait laissé dans le dossier.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from cartes.affichage.ecriture import ecrire
    from cartes.affichage.page import devoiler
    from cartes.belote import VALEURS, VALEURS_ATOUT, calculer_points, detailler_points
    from cartes.carte import COULEURS, HAUTEURS, Carte
    from cartes.exercices import (
        avancement,
        essayer,
        exercice,
        indice,
        probleme,
        question,
        saisies,
        solution,
        sujet,
        verifier,
    )
    from cartes.melange import fisher_yates
    from cartes.nim import Marienbad, Nim
    from cartes.paquet import Paquet
    from cartes.probabilites import (
        Arbre,
        Tirage,
        Urne,
        differents,
        en_position,
        identiques,
        nombre_de,
        nommer,
        points_belote,
        somme,
    )

__all__ = [
    "COULEURS",
    "HAUTEURS",
    "VALEURS",
    "VALEURS_ATOUT",
    "Arbre",
    "Carte",
    "Marienbad",
    "Nim",
    "Paquet",
    "Tirage",
    "Urne",
    "avancement",
    "calculer_points",
    "detailler_points",
    "devoiler",
    "differents",
    "ecrire",
    "en_position",
    "essayer",
    "exercice",
    "fisher_yates",
    "identiques",
    "indice",
    "nombre_de",
    "nommer",
    "points_belote",
    "probleme",
    "question",
    "saisies",
    "solution",
    "somme",
    "sujet",
    "verifier",
]


def __getattr__(nom: str) -> object:
    """Chaque partie du kit est chargée à son premier emploi."""
    partie: object
    match nom:
        case "COULEURS" | "HAUTEURS" | "Carte":
            import cartes.carte as partie
        case "devoiler":
            import cartes.affichage.page as partie
        case "ecrire":
            import cartes.affichage.ecriture as partie
        case "fisher_yates":
            import cartes.melange as partie
        case "Paquet":
            import cartes.paquet as partie
        case "VALEURS" | "VALEURS_ATOUT" | "calculer_points" | "detailler_points":
            import cartes.belote as partie
        case "Marienbad" | "Nim" | "nim":
            import cartes.nim as partie
        case (
            "Arbre"
            | "Tirage"
            | "Urne"
            | "differents"
            | "en_position"
            | "identiques"
            | "nombre_de"
            | "nommer"
            | "points_belote"
            | "somme"
        ):
            import cartes.probabilites as partie
        case (
            "avancement"
            | "essayer"
            | "exercice"
            | "indice"
            | "probleme"
            | "sujet"
            | "question"
            | "saisies"
            | "solution"
            | "verifier"
        ):
            import cartes.exercices as partie
        case "widgets":
            import cartes.widgets as partie
        case _:
            raise AttributeError(f"Le module cartes n'a pas de « {nom} » : voyez dir(cartes).")
    return getattr(partie, nom) if nom in __all__ else partie


def __dir__() -> list[str]:
    return __all__
