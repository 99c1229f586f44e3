"""Un nom manque : est-ce parce que sa cellule n'a pas été exécutée ?"""

import linecache
import re
from collections.abc import Iterable
from traceback import walk_stack, walk_tb
from types import FrameType

from cartes.carnet.historique import HISTORIQUE
from cartes.carnet.modele import Cellule
from cartes.carnet.suivi import SUIVI

REPRENDRE = "Pour reprendre : menu Exécution, « Exécuter toutes les cellules »."


def cellule_en_cours(cadres: Iterable[FrameType] = ()) -> Cellule:
    """Sans IPython, on la retrouve dans la pile des appels."""
    if HISTORIQUE.en_cours:
        return HISTORIQUE.en_cours
    for cadre in [*cadres, *(cadre for cadre, _ in walk_stack(None))]:
        if cadre.f_code.co_name == "<module>" and cadre.f_globals.get("__name__") == "__main__":
            return Cellule("".join(linecache.getlines(cadre.f_code.co_filename)))
    return Cellule()


def nom_manquant(erreur: BaseException) -> str:
    """Le nom global que Python n'a pas trouvé, si c'est de cela qu'il s'agit."""
    trouve = type(erreur) is NameError and re.match(r"name '(\w+)' is not defined", str(erreur))
    return trouve[1] if trouve else ""


def cellule_oubliee(erreur: BaseException) -> str:
    """Quoi faire, si c'est le cas."""
    nom = nom_manquant(erreur)
    cadres = [cadre for cadre, _ in walk_tb(erreur.__traceback__)]
    if not nom or (cadres and cadres[-1].f_globals.get("__name__") != "__main__"):
        return ""
    courante = cellule_en_cours(cadres)
    if nom in courante.noms:
        return ""
    if nom in HISTORIQUE.anciennes:
        return HISTORIQUE.anciennes[nom]
    if nom in courante.reponses.values() and courante.noms:
        return ""  # la réponse est ici, sous un autre nom
    lieu = d_apres_le_carnet(nom, courante) or d_apres_la_fiche(nom, courante)
    return lieu and f"Le nom `{nom}` vient de {lieu}, qui n'a pas été exécutée. {REPRENDRE}"


def d_apres_le_carnet(nom: str, courante: Cellule) -> str:
    """La cellule, plus haut, qui crée ce nom et n'a jamais été lancée."""
    cellules = [c for c in HISTORIQUE.carnet_enregistre().cellules if c.source.strip()]
    for rang, cellule in enumerate(cellules):
        if cellule.identifiant and cellule.identifiant == courante.identifiant:
            break
        if cellule.identifiant not in HISTORIQUE.derniers and nom in cellule.noms:
            return cellule.designation if rang else "la première cellule"
    return ""


def d_apres_la_fiche(nom: str, courante: Cellule) -> str:
    """Quand on ne peut pas lire le carnet, on sait du moins quels noms sont des questions."""
    if nom not in SUIVI.questions or HISTORIQUE.carnet_enregistre().cellules:
        return ""
    fiche, numero = SUIVI.questions[nom]
    en_cours = {SUIVI.questions.get(question, ("", 0))[0] for question in courante.reponses}
    return f"la cellule de la question {numero}" if fiche in (en_cours or {SUIVI.fiche}) else ""
